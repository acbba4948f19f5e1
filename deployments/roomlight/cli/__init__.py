"""The roomlight command. Each subcommand imports what it needs when it runs, so that --help is quick."""

import sys

from roomlight.shared.errors import RoomlightError


def main() -> None:
    try:
        from roomlight.cli.app import app

        app(prog_name="roomlight")
    except ModuleNotFoundError as error:
        extra = "train" if error.name in ("mitsuba", "drjit") else "server"
        sys.exit(f"error: this command needs {error.name}; install roomlight with its [{extra}] extra")
    except RoomlightError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
