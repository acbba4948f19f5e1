"""Run a profile. The exit status is 1 if it misses an objective."""

import locust  # noqa: F401  It must patch the standard library before anything else uses it.

# isort: split
import signal
import sys
from argparse import Namespace
from dataclasses import fields

from loadtests import profiles
from loadtests.options import parser
from loadtests.overload import overload
from loadtests.plots import plot
from loadtests.report import Report
from loadtests.results import Objectives
from loadtests.trial import Trial
from loadtests.users import Visitor
from roomlight.bench.checkouts import Checkout
from roomlight.bench.server import reached
from roomlight.shared.errors import RoomlightError

PROFILES = {each.__name__: each for each in (profiles.step, profiles.spike, profiles.soak, overload)}


def run(options: Namespace) -> bool:
    objectives = Objectives(**{each.name: getattr(options, each.name) for each in fields(Objectives)})
    public = {name: value for name, value in vars(options).items() if name not in ("url", "out", "checkout")}
    report, Visitor.seconds = Report(options.profile, options.out, objectives, public), options.visit
    options.out.mkdir(parents=True, exist_ok=True)
    print("Reaching the server...", file=sys.stderr, flush=True)
    checkout = Checkout.at(options.checkout) if options.checkout else Checkout()
    with reached(options.url, options.out / "server.log", checkout, keyed=True) as server:
        trial = Trial(server, report)
        try:
            profiles.warm_up(trial, options.seconds)
            PROFILES[options.profile](trial, options)
            report.finished = True
        finally:
            trial.close()
            report.write()
            report.write_requests()
            print(report.markdown(), flush=True)
            plot(report)
    return report.passed


signal.signal(signal.SIGTERM, signal.default_int_handler)  # The users still leave, and the report is written.
try:
    sys.exit(0 if run(parser().parse_args()) else 1)
except (RoomlightError, OSError) as error:
    sys.exit(f"error: {error}")
except KeyboardInterrupt:
    sys.exit(130)
