"""How often `placeInPhoto` chooses a spot on the floor, in photos whose floors are labelled."""

import argparse
import json
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

from roomlight.services.local import Estimator
from roomlight.shared.capture.frame import Frame

PACKAGE = Path(__file__).parents[1] / "client_sdk/typescript"
NYU_FLOOR = 5
SHOWS_FLOOR = 0.05  # of the photo
FIXED_SPOT = 0.5, 0.84  # where 0.2.0's demo stood its objects in any photo


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.placement", description=__doc__)
    parser.add_argument("folder", type=Path, help="with images/NAME.jpg and labels/NAME.png")
    parser.add_argument("--floor", type=int, default=NYU_FLOOR, help="the floor's label")
    options = parser.parse_args()

    estimator, floors, estimates = Estimator(), [], []
    for path in sorted((options.folder / "images").iterdir()):
        floor = np.asarray(Image.open(options.folder / "labels" / f"{path.stem}.png")) == options.floor
        if not floor.any():
            continue
        estimate = estimator.estimate(Frame.open(path), candidates=0, surfaces=True)
        assert estimate.camera and estimate.surfaces is not None
        floors.append(floor)
        estimates.append({"camera": vars(estimate.camera), "rows": estimate.surfaces.tolist()})

    subprocess.run(["npm", "run", "--silent", "build"], cwd=PACKAGE, check=True)
    spots = json.loads(
        subprocess.check_output(["node", "bench/spots.js"], cwd=PACKAGE, input=json.dumps(estimates).encode())
    )
    for least in 0, 0.02, SHOWS_FLOOR, 0.1:
        shown = [(floor, spot) for floor, spot in zip(floors, spots, strict=True) if floor.mean() > least]
        chosen = np.mean([_is_on(floor, *spot) for floor, spot in shown])
        fixed = np.mean([_is_on(floor, *FIXED_SPOT) for floor, _ in shown])
        print(f"{len(shown)} photos with over {least:.0%} floor: on it in {chosen:.0%}; a fixed spot, {fixed:.0%}")


def _is_on(floor: np.ndarray, x: float, y: float) -> bool:
    return bool(floor[int(y * floor.shape[0]), int(x * floor.shape[1])])


if __name__ == "__main__":
    main()
