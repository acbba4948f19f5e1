"""Three devices in one room, against each alone."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.filming import Rows, by_room, compare, errors, exposed, film
from roomlight.client import Client, Session
from roomlight.services.scene.survey import Survey
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame

# The (yaw, pitch) of each device's frames, about its own heading.
SWEEPS = {
    "each looks over its third, down and up": [(yaw, pitch) for pitch in (25, -25) for yaw in (-40, 0, 40)],
    "each pans level over its third": [(-40, 0), (0, 0), (40, 0)],
}


def _light(session: Session, frame: Frame) -> Floats:
    session.estimate()
    session.close()  # No more requests: the figure is for these frames alone.
    return session.update(frame).environment


def sharing(paths: list[Path], url: str) -> None:
    """The devices stand together, 120° apart in heading. Each has its own unstated exposure and white balance."""
    for name, sweep in SWEEPS.items():
        rows: Rows = defaultdict(list)
        for index, path in enumerate(paths):
            rng, truth = np.random.default_rng(index), exposed(path)
            stops = rng.uniform(-1, 1, (3, 1)) + rng.uniform(-0.3, 0.3, (3, 1)) * [1, 0, -1]
            truths, start = [truth * gain for gain in np.exp2(stops, dtype=np.float32)], rng.uniform(0, 360)
            shots = [[film(own, start + 120 * i + a, b) for a, b in sweep] for i, own in enumerate(truths)]
            with Client(url) as client:
                host = client.room()
                devices = [client.room(host.token) for _ in shots]
                for device, frames in zip(devices, shots, strict=True):
                    device.add(frames)
                for device, frames, own in zip(devices, shots, truths, strict=True):
                    (alone := client.session()).add(frames)
                    rows["alone"].append(errors(_light(alone, frames[-1]), own))
                    rows["in the room"].append(errors(_light(device, frames[-1]), own))
                host.delete()
        print(f"Shared rooms: {len(paths)} rooms; {name}")
        compare(by_room(rows, len(paths)))
        by_device = {row: np.reshape(values, (-1, 3, 2)).mean(0) for row, values in rows.items()}
        changes = by_device["in the room"] / by_device["alone"] - 1
        print("  by device: " + "; ".join(f"{a:+.1%}, {b:+.1%}" for a, b in changes))


def bad_poses(paths: list[Path], _: str) -> None:
    """Three devices pan level. Then one sends a frame whose heading is wrong by 45° to 315°."""
    caught = wronged = 0
    for index, path in enumerate(paths):
        rng, truth = np.random.default_rng(index), exposed(path)
        good = [film(truth * 2 ** rng.uniform(-1, 1), yaw, 0) for yaw in range(0, 360, 40)]
        for yaw in rng.uniform(0, 360, 5):
            bad = replace(film(truth, yaw, 0), pose=film(truth, yaw + rng.uniform(45, 315), 0).pose)
            kept = Survey([frame.view() for frame in (*good, bad)], "aaabbbcccb").kept
            caught, wronged = caught + (9 not in kept), wronged + len(set(range(9)) - set(kept))
    print(f"Bad poses: {caught} of {5 * len(paths)} were left out, and {wronged} of {45 * len(paths)} good frames")
