"""CPU time and peak memory of Frame.open, for small and large files of each kind.

python -m benchmarks.decoding FOLDER writes the files there if they are missing, and reads each in a new process.
"""

import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pillow_heif
from PIL import Image

_SMALL, _LARGE = (640, 480), (4032, 3024)
_X265 = {"enc_params": {"preset": "ultrafast"}}
_KINDS: dict[str, dict[str, Any]] = {
    "baseline.jpg": {"quality": 92},
    "progressive.jpg": {"quality": 92, "progressive": True},
    "plain.heic": _X265,
    "thumbnail.heic": _X265 | {"thumbnails": [320]},
    "pq.heic": _X265 | {"color_primaries": 9, "transfer_characteristics": 16},
    "rgb.png": {"compress_level": 1},
    "lossy.webp": {"method": 0},
    "lossy.avif": {"speed": 10},
    "lzw.tif": {"compression": "tiff_lzw"},
}
_HUGE = {"200mp.jpg": ("RGB", (16320, 12240)), "79mp-grey16.png": ("I;16", (10240, 7680))}
_READER = """
import re, sys, time, PIL.Image
from roomlight.client import Frame, InputError
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1e3
try:
    PIL.Image.init()
    Frame.open(sys.argv[2])
    before, start = peak(), time.process_time()
    Frame.open(sys.argv[1]).view()
    print(f"{(time.process_time() - start) * 1e3:.0f} | {peak() - before:.0f}")
except InputError:
    print("refused | ")
"""


def _picture(size: tuple[int, int]) -> Image.Image:
    """Blotches with grain."""
    rng = np.random.default_rng(0)
    blotches = np.asarray(Image.fromarray(rng.integers(0, 240, (24, 32, 3), np.uint8)).resize(size))
    return Image.fromarray(blotches + rng.integers(0, 8, (size[1], size[0], 1), np.uint8))


def _files(folder: Path) -> list[Path]:
    pillow_heif.register_heif_opener()
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for name, options in _KINDS.items():
        for size in _SMALL, _LARGE:
            paths.append(folder / f"{size[0]}-{name}")
            if not paths[-1].exists():
                _picture(size).save(paths[-1], **options)
    for name, (mode, size) in _HUGE.items():
        paths.append(folder / name)
        if not paths[-1].exists():
            Image.new(mode, size, 90).save(paths[-1])
    return paths


def main(folder: Path) -> None:
    paths = _files(folder)
    print("| File | CPU, ms | Peak, MB |\n|---|---|---|")
    for path in paths:
        done = subprocess.run([sys.executable, "-c", _READER, path, paths[0]], stdout=subprocess.PIPE, text=True)
        print(f"| {path.name} | {done.stdout.strip()} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
