"""Running this roomlight or another checkout of it, such as the last release, in a process of its own."""

import os
import pickle
import subprocess
import sys
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from roomlight.shared.capture.frame import Frame, as_frames
from roomlight.shared.errors import InputError, RoomlightError
from roomlight.shared.estimating import Estimating, Frames
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import Candidate, Estimate

COMMAND = sys.executable, "-m", "roomlight.cli"
_SOURCE_FOLDERS = "shared", "client_sdk", "services", "deployments", "training"
_FRAME_FIELDS = "rgb", "hfov", "intrinsics", "pose", "depth", "exposure", "timestamp"  # Every release has them.

Job = tuple[list[dict[str, Any]], dict[str, Any]]  # the fields of each frame, and of a request


@dataclass(frozen=True)
class Checkout:
    """By default, the roomlight that is running. Any other uses this one's Python and libraries."""

    name: str = "roomlight"
    path: Path | None = None

    @classmethod
    def at(cls, path: Path) -> Self:
        """Named by its version."""
        with suppress(OSError, ValueError, KeyError):
            project = tomllib.loads((path / "pyproject.toml").read_text("utf-8"))["project"]
            if project["name"] == "roomlight":
                return cls(project["version"], path.resolve())
        raise InputError(f"{path} is not a checkout of roomlight")

    def environment(self) -> dict[str, str]:
        if self.path is None:
            return dict(os.environ)
        return os.environ | {"PYTHONPATH": os.pathsep.join(str(self.path / name) for name in _SOURCE_FOLDERS)}


def job(frames: list[Frame], request: Request) -> Job:
    """In plain values, which mean the same to any checkout."""
    fields = [{name: getattr(frame, name) for name in _FRAME_FIELDS} for frame in frames]
    return fields, {name: getattr(request, name) for name in ("probes", "seed", "candidates", "segment")}


class Worker(Estimating):
    """A checkout's process, which runs the functions in worker.py. Its estimates have maps and SH, but no lights."""

    def __init__(self, checkout: Checkout, **variables: str) -> None:
        command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
        self.name = checkout.name
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=checkout.environment() | variables
        )

    def call(self, function: str, *arguments: object) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((function, arguments), self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except EOFError, BrokenPipeError:
            raise RoomlightError(f"the process of checkout {self.name!r} failed, as it says above") from None

    def run(self, frames: Frames, request: Request) -> list[Estimate]:
        return [
            Estimate(sh, (), position, positional, tuple(Candidate(own, (), radiance) for own, radiance in candidates))
            for sh, position, positional, candidates in self.call("estimate", job(as_frames(frames), request))
        ]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()
