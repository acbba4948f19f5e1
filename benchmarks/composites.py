"""Refresh docs/images/demo.jpg and composites.jpg from a running server's demo, with nothing typed in or picked out.

The sheet's photos are rendered rooms of a seed that is not for training, as a person standing in each would take it.
"""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.colour import LUMA, to_bytes
from roomlight.training.rooms.interior.layout import random_interior
from roomlight.training.rooms.tracer import Camera, Tracer

ROOT = Path(__file__).parents[1]
SEED, ROWS, COLUMNS = 2027, 1, 3
HEIGHT, WIDTH = 288, 384
MEDIAN = 0.16  # the luminance that a photo is exposed to


def photograph(number: int) -> Image.Image:
    """A view down the room's longest direction."""
    rng = np.random.default_rng([SEED, number])
    interior = random_interior(rng)
    tracer, yaws = Tracer(interior, rng), range(0, 360, 15)
    depths, _ = tracer.cast(interior.eye, np.stack([-sphere.rotation(yaw, -20)[:, 2] for yaw in yaws]))
    turn = sphere.rotation(yaws[int(depths.argmax())], rng.uniform(-28, -8), rng.normal(0, 2))
    camera = Camera(poses.transform(turn, interior.eye), rng.uniform(62, 78), HEIGHT, WIDTH)
    radiance = tracer.filtered(camera, tracer.cast(interior.eye, camera.rays())[0], grid=2)
    return Image.fromarray(to_bytes(radiance * MEDIAN / np.median(radiance @ LUMA)))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.composites", description=__doc__)
    parser.add_argument("photos", type=Path, nargs="*", help="in place of the rendered rooms")
    parser.add_argument("--url", default="http://localhost:8000")
    parser.add_argument("--out", type=Path, default=ROOT / "docs/images")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        folder, photos = Path(name), options.photos
        for number in range(0 if photos else ROWS * COLUMNS):
            photos.append(folder / f"room-{number}.png")
            photograph(number).save(photos[-1])
        script = ROOT / "client_sdk/typescript/bench/composites.js"
        subprocess.run(["node", script, options.url, folder, *photos], check=True)
        Image.open(folder / "page.png").convert("RGB").save(options.out / "demo.jpg", quality=88)
        sheet = Image.new("RGB", (COLUMNS * WIDTH, -(-len(photos) // COLUMNS) * HEIGHT))
        for index in range(len(photos)):
            tile = Image.open(folder / f"{index}.png")
            tile.thumbnail((WIDTH, HEIGHT))
            sheet.paste(tile, (index % COLUMNS * WIDTH, index // COLUMNS * HEIGHT))
        sheet.save(options.out / "composites.jpg", quality=88)


if __name__ == "__main__":
    main()
