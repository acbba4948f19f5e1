"""What a frame costs in each client, how quickly and steadily the light follows, and the size of a reply."""

import itertools
import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import paper
from benchmarks.filming import FPS, HFOV, exposed, film
from roomlight.bench.rig import TYPESCRIPT
from roomlight.bench.timing import interleaved
from roomlight.client import Client, Frame
from roomlight.services.local import Estimator
from roomlight.services.maps import panorama
from roomlight.shared import wire
from roomlight.shared.maths import poses, sh
from roomlight.shared.maths.colour import LUMA

_STILL = 10 * FPS  # frames


def _milliseconds(contenders: dict[str, tuple[int, Callable[[int], object]]]) -> dict[str, float]:
    """The median CPU time of a call. The contenders take turns, each making its number of calls."""
    ticks = {name: itertools.count() for name in contenders}

    def turn(name: str) -> None:
        count, call = contenders[name]
        for index in itertools.islice(ticks[name], count):
            call(index)

    times = interleaved(lambda: {name: partial(turn, name) for name in contenders}, 15, clock=time.process_time)
    return {name: each.ms / contenders[name][0] for name, each in times.items()}


def _report(client: str, times: dict[str, float]) -> None:
    print(f"Speed, {client}, 640×480:")
    for name, each in times.items():
        print(f"  {name:34}{each:9.3f} ms {each / times['update']:8.1f}× update")


def speed(paths: list[Path], url: str) -> None:
    truth = exposed(paths[0], 512)
    frames = [film(truth, yaw, 0, 640) for yaw in (*range(0, 40, 2), *range(40, 0, -2))]
    Image.fromarray(np.asarray(frames[0].rgb)).save(jpeg := BytesIO(), "JPEG", quality=85)

    # A camera that travels costs more than one that only turns.
    swaying = [poses.transform(np.eye(3), (0.1 + i / 400, 0, 0)) @ each.camera_to_room for i, each in enumerate(frames)]

    def fresh(index: int) -> Frame:
        return Frame(frames[index % 40].rgb, HFOV, pose=swaying[index % 40], timestamp=index / FPS)

    with Client(url) as client, client.session() as session:
        estimate = session.estimate(frames[0])
        session.delete()
        contenders = {
            "update": (40, lambda index: session.update(fresh(index))),
            "update and the full map": (4, lambda index: session.update(fresh(index)).environment),
            "decoding the JPEG": (20, lambda _: np.asarray(Image.open(BytesIO(jpeg.getvalue())))),
            "the paper's refinement": (1, lambda index: paper.refine(estimate, frames[index % 40])),
        }
        _report("Python", _milliseconds(contenders))
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "frame.jpg").write_bytes(jpeg.getvalue())
        command = ["node", "bench/run.js", url, f"{folder}/frame.jpg"]
        printed = subprocess.run(command, cwd=TYPESCRIPT, check=True, stdout=subprocess.PIPE).stdout
    _report("TypeScript in Chromium", json.loads(printed))


def steadiness(paths: list[Path], url: str) -> None:
    """Hold still, with hand shake that tracking misses and sensor noise; then halve the light, with no server."""
    steps, ratios, rng = [], [], np.random.default_rng(0)
    for path in paths:
        truth = exposed(path)
        pose, values = film(truth, 0, 0).pose, []
        with Client(url) as client, client.session() as session:
            for tick in range(_STILL + FPS // 5):
                if tick == _STILL:
                    truth = truth / 2
                    session.delete()
                clean = np.asarray(film(truth, rng.normal(0, 0.2), rng.normal(0, 0.2)).rgb)
                rgb = (clean + rng.normal(0.5, 2, clean.shape)).clip(0, 255).astype(np.uint8)
                lighting = session.update(Frame(rgb, HFOV, pose=pose, timestamp=tick / FPS))
                values.append(sh.irradiance(lighting.sh, panorama.NORMALS) @ LUMA)
                session.wait()
        still = np.array(values[:_STILL])
        steps.append((abs(np.diff(still, axis=0)) / np.maximum(still[:-1], 0.2 * still[:-1].mean(1)[:, None])).max(1))
        ratios.append(values[-1].mean() / still[-1].mean())
    print(f"Steadiness: {len(paths)} rooms; the largest change of irradiance in one frame, over 96 normals")
    print(f"  from the first frame, through the first estimate's arrival: {np.max(steps):.2%}")
    print(f"  in the last second: {np.max(np.array(steps)[:, -FPS:]):.2%}")
    print(f"  200 ms after the light halves, the output is {min(ratios):.3f} to {max(ratios):.3f} of what it was")


def size(paths: list[Path], _: str) -> None:
    """This runs the models in process, to have the maps as they were before encoding."""
    estimator, sizes, worst = Estimator(), [], 0.0
    for path in paths:
        truth = exposed(path, 512)
        for views in [(0, 0)], [(yaw, pitch) for yaw in range(0, 360, 60) for pitch in (-25, 25)]:
            sent = estimator.estimate([film(truth, *view, 320) for view in views])
            sizes.append(len(packed := wire.pack_estimates([sent])) / 1000)
            for a, b in zip(sent.candidates, wire.estimates_from(wire.unpack(packed))[0].candidates, strict=True):
                worst = max(
                    worst, abs(panorama.irradiance(b.environment) / panorama.irradiance(a.environment) - 1).max()
                )
    print(f"Five candidates, {len(paths)} rooms; irradiance is within {worst:.2%}; as half floats they are 3,932 KB")
    for name, each in ("one view", sizes[::2]), ("twelve views", sizes[1::2]):
        print(f"  from {name}: median {np.median(each):.0f} KB, largest {max(each):.0f} KB")
