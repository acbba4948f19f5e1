"""The roomlight command. Each subcommand imports what it needs when it runs, so that --help is quick."""

import os
import sys

from roomlight.shared.errors import RoomlightError

# The pipeline spreads its own work over the cores. These libraries' idle threads would spin, and take time from it.
_QUIET_POOLS = {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1", "OMP_WAIT_POLICY": "PASSIVE"}
# Rooms are traced without Mitsuba's LLVM backend, which would complain of an old LLVM in every worker.
_NO_LLVM = {"DRJIT_LIBLLVM_PATH": ""}


def main() -> None:
    for name, value in (_QUIET_POOLS | _NO_LLVM).items():
        os.environ.setdefault(name, value)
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
