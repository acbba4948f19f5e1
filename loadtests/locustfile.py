"""The AR users, for Locust's own web page and its distributed mode: locust -f loadtests/locustfile.py"""

from argparse import ArgumentParser

import gevent
from locust import events
from locust.env import Environment
from locust.runners import WorkerRunner

from loadtests.users import RoomUser, SessionUser

__all__ = ["RoomUser", "SessionUser"]

LONGEST = 3600  # seconds


def _stay_on_loopback(parser: ArgumentParser) -> None:
    parser.set_defaults(web_host="127.0.0.1", master_bind_host="127.0.0.1")


def _bound(environment: Environment) -> None:
    """A run that was given no time still ends."""
    runner = environment.runner
    if runner and not isinstance(runner, WorkerRunner) and not getattr(environment.parsed_options, "run_time", None):
        timer = gevent.spawn_later(LONGEST, runner.stop if environment.web_ui else runner.quit)
        events.test_stop.add_listener(lambda **_: timer is gevent.getcurrent() or timer.kill(block=False))


events.init_command_line_parser.add_listener(_stay_on_loopback)
events.test_start.add_listener(_bound)
