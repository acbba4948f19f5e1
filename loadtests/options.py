"""The command line. Every number has a bound."""

from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path

from loadtests.results import Objectives
from loadtests.visit import VISIT

# Each profile's summary, its users and their meaning, and its seconds and their meaning.
_PROFILES = {
    "step": ("how many users are held", [5, 10, 15, 20, 30, 40, 50], "at each step", 45, "of each step"),
    "spike": ("a sudden crowd, and recovery", [5, 60], "usually, and in the crowd", 40, "of the crowd; 3× in all"),
    "soak": ("whether memory stays flat", [10], "throughout", 900, "in all, before the long session"),
    "overload": ("goodput at twice capacity", [2, 4, 8, 16], "at once, to find the peak", 22, "of each of those"),
}


def _within(kind: type[int] | type[float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise ArgumentTypeError(f"it must be from {least:g} to {most:g}")
        return value

    return number


def parser() -> ArgumentParser:
    top, users = ArgumentParser("python -m loadtests"), _within(int, 1, 2000)
    profiles = top.add_subparsers(dest="profile", required=True)
    for name, (summary, counts, of_counts, seconds, of_seconds) in _PROFILES.items():
        each = profiles.add_parser(name, help=summary, formatter_class=ArgumentDefaultsHelpFormatter)
        add = each.add_argument
        server = each.add_mutually_exclusive_group().add_argument
        server("--checkout", type=Path, help="start this other checkout's server")
        server("--url", help="a server of yours, with any key in ROOMLIGHT_KEY; without it, one is started on loopback")
        add("--out", type=Path, default=Path("out/loadtests", name), help="the report's folder")
        how_many: int | str = len(counts) if name in ("spike", "soak") else "+"
        add("--users", type=users, nargs=how_many, default=counts, metavar="N", help=of_counts)
        add("--seconds", type=_within(float, 1, 86400), default=seconds, help=of_seconds)
        add("--visit", type=_within(float, 1, 1800), default=VISIT, help="seconds that a person stays")
        if name == "step":
            add("--hold", type=users, help="users that must be held, if not the first step's")
        elif name == "soak":
            add("--frames", type=_within(int, 1, 3200), default=320, help="for the long session")
        elif name == "overload":
            add("--most-users", type=users, default=500, help="that may take part at twice capacity")
        group = each.add_argument_group("objectives")
        for field in fields(Objectives):
            flag, limit = f"--{field.name.replace('_', '-')}", _within(float, 0, 600_000)
            group.add_argument(flag, type=limit, default=field.default, metavar="X", help=field.metadata["help"])
    return top
