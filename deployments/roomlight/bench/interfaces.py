"""The two clients, and exports."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from itertools import count
from statistics import median
from urllib.parse import urlencode

import numpy as np

from roomlight.bench.rig import Rig
from roomlight.bench.scene import HFOV, Camera
from roomlight.bench.sweeps import grid
from roomlight.bench.tables import Table
from roomlight.bench.timing import Call, interleaved
from roomlight.client import Client, ExportOptions, Frame
from roomlight.services.exports import export, zipped
from roomlight.shared.errors import RoomlightError
from roomlight.shared.request import Request

_UPDATES = 60  # in a turn
_EXPORTS = {
    "three.js, one map": ExportOptions("three"),
    "EXR, lights apart": ExportOptions(format="exr", lights="separate"),
    "Unity, six faces": ExportOptions("unity", "cube"),
    "Filament, six faces with mips": ExportOptions("filament", "cube", mips=True),
}


def _python(rig: Rig, turns: list[list[Frame]]) -> dict[str, float]:
    assert rig.server
    with Client(rig.server.url, key=rig.server.key) as client, client.session() as read, client.session() as live:
        first, camera, ticks, inputs = Camera(room=0).frame(0, 640), Camera(room=0), count(), iter(turns)
        read.estimate(first)
        live.estimate(first)
        live.delete()
        sessions = []

        def update(frames: list[Frame]) -> None:
            for frame in frames * (_UPDATES // len(frames)):
                live.update(replace(frame, timestamp=next(ticks) / 30))

        def contenders() -> dict[str, Call]:
            frames = next(inputs)
            sessions.extend(fresh := [client.session(), client.session()])
            assert all(session.id for session in fresh)
            return {
                "`estimate`, five maps": partial(fresh[0].estimate, frames[0]),
                "`estimate`, SH only": partial(fresh[1].estimate, frames[1], probe=camera.probe(), candidates=0),
                "`latest`": read.latest,
                "`export`": read.export,
                "`update`": partial(update, frames),
            }

        times = {name: each.ms for name, each in interleaved(contenders, len(turns) - 1).items()}
        for session in sessions:
            session.delete()
    return times | {"`update`": times["`update`"] / _UPDATES}


def _typescript(rig: Rig, turns: list[list[Frame]]) -> dict[str, float]:
    assert rig.server
    with tempfile.TemporaryDirectory() as folder:
        frames = [frame for turn in turns for frame in turn]
        for index, frame in enumerate(frames):
            rgba = np.pad(np.asarray(frame.rgb), ((0, 0), (0, 0), (0, 1)), constant_values=255)
            rgba.tofile(f"{folder}/{index}.rgba")
            np.asarray(frame.depth, "<f4").tofile(f"{folder}/{index}.depth")
        poses = [frame.camera_to_room.T.ravel().tolist() for frame in frames]
        job = {"url": rig.server.url, "folder": folder, "hfov": HFOV, "poses": poses, "updates": _UPDATES}
        done = subprocess.run(
            ["node", "bench/client.js"],
            cwd=rig.plan.typescript,
            env=os.environ | {"ROOMLIGHT_KEY": rig.server.key or ""},
            input=json.dumps(job),
            capture_output=True,
            text=True,
        )
    if done.returncode:
        cause = next((line for line in done.stderr.splitlines() if re.match(r"\w*Error\b", line)), done.stderr[-200:])
        raise RoomlightError(f"the TypeScript client failed: {cause}")
    return {name: median(each) for name, each in json.loads(done.stdout).items()}


def clients(rig: Rig) -> Iterator[Table]:
    turns = rig.plan.turns // 2 + 1

    def inputs() -> list[list[Frame]]:
        return [[Camera(room=0).frame(0, 640) for _ in range(2)] for _ in range(turns + 1)]

    columns = {"Python": _python(rig, inputs())}
    note = (
        "A 640×480 frame with depth, shrunk, sent, and its answer decoded. `update` is offline, with the camera held "
        f"still. Medians of {turns}."
    )
    needed = (rig.plan.typescript / name for name in ("dist/index.js", "node_modules", "bench/client.js"))
    if shutil.which("node") and all(path.exists() for path in needed):
        columns["TypeScript, in Node.js"] = _typescript(rig, inputs())
    else:
        note += " TypeScript was skipped: it needs Node.js, and `npm ci && npm run build` in `client_sdk/typescript`."
    rows = {row: {name: times[row] for name, times in columns.items()} for row in columns["Python"]}
    yield Table("Clients, ms", rows, note)


def exports(rig: Rig) -> Iterator[Table]:
    def contenders() -> dict[tuple[str, str], Call]:
        frame, session = Camera(room=0).frame(0), rig.api.session()
        estimate, calls = rig.estimator.estimate(frame), dict[tuple[str, str], Call]()
        rig.api.estimate(session, [frame], Request())()
        for name, options in _EXPORTS.items():
            query = urlencode({key: value for key, value in asdict(options).items() if value is not None})
            calls[name, "in process"] = partial(lambda options: zipped(export(estimate, options)), options)
            calls[name, "HTTP"] = rig.api.get(f"{session}/export?{query}")
        return calls

    note = f"From a finished estimate to a zip; medians of {rig.plan.few_turns}."
    yield Table("Exports, ms", grid(interleaved(contenders, rig.plan.few_turns)), note)
