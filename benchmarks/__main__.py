"""Measure live lighting against a running server, on a folder of HDR panoramas that the models never saw."""

import argparse
from pathlib import Path

from benchmarks import pans, sharing, speed
from roomlight.training.data.corpus import find_panoramas

_ALL = speed.speed, speed.steadiness, pans.pans, pans.selection, sharing.sharing, sharing.bad_poses, speed.size
PARTS = {part.__name__: part for part in _ALL}

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("panoramas", type=Path, nargs="+", help="files or folders")
parser.add_argument("--url", default="http://localhost:8000")
parser.add_argument("--only", choices=PARTS, action="append")
options = parser.parse_args()
if not (paths := [path for each in options.panoramas for path in find_panoramas(each)]):
    parser.error("there are no panoramas there")
for name in options.only or PARTS:
    PARTS[name](paths, options.url)
