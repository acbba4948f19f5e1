"""The sections that time requests to a server."""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import httpx
import numpy as np

from roomlight.bench import targets
from roomlight.bench.api import Api, Send
from roomlight.bench.checkouts import Worker
from roomlight.bench.photos import photo, photo_sphere, video
from roomlight.bench.rig import TYPESCRIPT, Reading, Rig, stopwatch
from roomlight.bench.scene import HFOV, Camera
from roomlight.bench.tables import Cell, Table
from roomlight.shared import wire
from roomlight.shared.errors import RoomlightError, UnavailableError
from roomlight.shared.request import CANDIDATES, MAX_FRAMES, MAX_PROBES, Request

_PATIENCE = 300  # seconds for which a user tries again
_EXPORTS = {
    "three.js, one map": "engine=three",
    "EXR, lights apart": "format=exr&lights=separate",
    "Filament, six faces with mips": "engine=filament&layout=cube&mips=true",
}


def _asking(api: Api, known: int, new: int, probes: int = 1, candidates: int = CANDIDATES) -> Send:
    """A request with `new` frames, in a session that has had `known` and an estimate from them."""
    camera, session = Camera(room=0), api.session()
    frames = list(map(camera.frame, range(known + new)))
    if known:
        api.estimate(session, frames[:known], Request([camera.probe()], candidates=1))()
    return api.estimate(session, frames[known:], Request([camera.probe() for _ in range(probes)], 0, candidates))


def requests(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    def small() -> bytes:
        return photo(Camera(room=0), 640)

    def cases(api: Api) -> dict[str, Reading]:
        api.clear()
        api.send(repeated := api.upload(small()))
        sends: dict[str, Send] = {
            targets.PHOTO: api.one_shot(small()),
            "The same, with all five maps": api.one_shot(small(), wire.MEDIA_TYPE),
            "The same, SH only": api.one_shot(small(), candidates=0),
            "A photo that was sent before": partial(api.send, repeated, "hit"),
            "A session's second frame, SH only at a probe": _asking(api, 1, 1, candidates=0),
        }
        return {name: stopwatch(send) for name, send in sends.items()}

    yield rig.compared(targets.REQUESTS, "From one client, to the reply's last byte.", apis, cases, 9)
    stages: dict[str, dict[str, Cell]] = {}
    for api in apis:
        for name, ms in re.findall(r"([\w.-]+);\s*dur=([\d.]+)", api.one_shot(small())().headers["Server-Timing"]):
            stages.setdefault(name, {})[api.name] = float(ms)
    yield Table("Stages of one photo's request, ms", stages, "From the reply's `Server-Timing`.")


def photos(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    width = 1024 if rig.quick else 4032

    def cases(api: Api) -> dict[str, Reading]:
        camera = Camera(room=0)
        sends = {f"A {kind} {width} wide": api.one_shot(photo(camera, width, kind)) for kind in ("JPEG", "HEIC")}
        if api is apis[0]:  # Older checkouts take none of these.
            sends |= {
                "A 640×480 JPEG, with `surfaces`": api.one_shot(photo(camera, 640), surfaces=True),
                f"A photo sphere {width} wide": api.one_shot(photo_sphere(camera, width), hfov=360),
                "A 640×480 video of a full turn": api.one_shot(video(camera, 640)),
            }
        return {name: stopwatch(send) for name, send in sends.items()}

    yield rig.compared(targets.FILES, "From the file's bytes to the JSON of five candidates.", apis, cases, 2)


def views(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    def cases(api: Api) -> dict[str, Reading]:
        api.clear()
        return {str(count): stopwatch(_asking(api, 0, count)) for count in ((1, 4) if rig.quick else (1, 4, 12, 32))}

    yield rig.compared("Views, ms", "Five maps at a probe, from that many new frames with depth.", apis, cases)


def probes(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    def cases(api: Api) -> dict[str, Reading]:
        api.clear()
        return {str(count): stopwatch(_asking(api, 0, 4, count)) for count in (1, MAX_PROBES)}

    yield rig.compared(targets.PROBES, "Five maps at that many probes, from four new frames with depth.", apis, cases)


def session(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    """The CPU time of all the server's processes. It is counted in hundredths of a second, so several are summed."""
    if not apis[0].server.pids:
        return
    count = 2 if rig.quick else 5

    def cpu(api: Api, sends: list[Send]) -> float:
        before = sum(api.server.cpu().values())
        for send in sends:
            send()
        return 1000 * (sum(api.server.cpu().values()) - before) / len(sends)

    def cases(api: Api) -> dict[str, Reading]:
        api.clear()
        camera, long = Camera(room=0), api.session()
        frames, request = list(map(camera.frame, range(MAX_FRAMES - 1 + count))), Request([camera.probe()])
        short = [_asking(api, 3, 1) for _ in range(count)]
        api.estimate(long, frames[: MAX_FRAMES - 1], request)()
        next_frames = [api.estimate(long, [frame], request) for frame in frames[MAX_FRAMES - 1 :]]
        return {"4": partial(cpu, api, short), str(MAX_FRAMES): partial(cpu, api, next_frames)}

    note = f"A frame with depth that brings the session to that many, and five maps at a probe; the mean of {count}."
    yield rig.compared(targets.SESSION, note, apis, cases, 2)


def _answered(api: Api, request: httpx.Request) -> None:
    start = time.monotonic()
    while (response := api.http.send(request)).status_code in (429, 503):
        if time.monotonic() - start > _PATIENCE:
            raise UnavailableError(f"the server refused a request for {_PATIENCE} s")
        time.sleep(float(response.headers.get("Retry-After", 1)))
    response.raise_for_status()


def users(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    def rate(api: Api, count: int) -> float:
        uploads = [api.upload(photo(Camera(room=0), 640)) for _ in range(count if rig.quick else max(count, 16))]
        with ThreadPoolExecutor(count) as threads:
            return 1000 * len(uploads) / stopwatch(lambda: list(threads.map(partial(_answered, api), uploads)))()

    def cases(api: Api) -> dict[str, Reading]:
        return {str(count): partial(rate, api, count) for count in ((2,) if rig.quick else (1, 4, 16, 64))}

    note = "That many users send 640×480 JPEGs at once, and obey any `Retry-After`."
    yield rig.compared("Users, estimates a second", note, apis, cases, 1)


def _in_node(package: Path, api: Api, rgb: np.ndarray, turns: int) -> dict[str, list[float]]:
    rgba = np.pad(rgb, ((0, 0), (0, 0), (0, 1)), constant_values=255).tobytes()
    script, module = Path(__file__).with_name("client.mjs"), (package / "dist" / "index.js").absolute().as_uri()
    done = subprocess.run(
        ["node", str(script), module, api.server.url, str(HFOV), str(turns)],
        env=os.environ | {"ROOMLIGHT_KEY": api.server.key or ""},
        input=rgba,
        stdout=subprocess.PIPE,
    )
    if done.returncode:
        raise RoomlightError("the TypeScript client failed, as it says above")
    return json.loads(done.stdout)


def clients(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    rgb, turns = Camera(room=0).image(0, 640), rig.turns(7)
    rows: dict[str, dict[str, Cell]] = {}
    note = f"Each checkout's own clients, with a 640×480 frame. `update` is offline. Medians of {turns}."
    for api in apis:
        with Worker(api.checkout) as worker:
            times = {"Python": worker.call("time_client", api.server.url, api.server.key, rgb, HFOV, 1 + turns)}
        here = rig.typescript or Path(__file__).parents[3] / TYPESCRIPT
        package = api.checkout.path / TYPESCRIPT if api.checkout.path else here
        if shutil.which("node") and (package / "dist").is_dir():
            times["Node.js"] = _in_node(package, api, rgb, 1 + turns)
        else:
            note += f" For {api.name}, TypeScript needs Node.js, and `npm ci && npm run build` in `{TYPESCRIPT}`."
        for client, calls in times.items():
            for call, each in calls.items():
                rows.setdefault(f"{client}: {call}", {})[api.name] = median(each[1:])
    yield Table(targets.CLIENTS, rows, note)


def exports(rig: Rig, apis: list[Api]) -> Iterator[Table]:
    def cases(api: Api) -> dict[str, Reading]:
        api.estimate(path := api.session(), [Camera(room=0).frame(0)], Request())()
        return {name: stopwatch(api.get(f"{path}/export?{query}")) for name, query in _EXPORTS.items()}

    yield rig.compared("Exports, ms", "From a session's latest estimate to a zip.", apis, cases)
