"""Lighting as an engine's files. docs/exports.md describes them."""

import json
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from roomlight.client._refine.look import Lighting
from roomlight.services.files.hdr_files import encode_exr, encode_hdr
from roomlight.services.maps import panorama
from roomlight.services.maps.prefilter import prefiltered
from roomlight.shared.arrays import Floats
from roomlight.shared.errors import InputError
from roomlight.shared.maths.camera import centres
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.shared.results.lighting import Candidate, Estimate
from roomlight.shared.results.lights import without_lights
from roomlight.shared.results.presets import PRESETS, ExportOptions, Preset

VERSION = 1
MANIFEST = "export.json"
LEVELS = 7
# OpenGL's layout: each face's centre, then the directions of its columns and of its rows.
FACES = {
    "px": [(1, 0, 0), (0, 0, -1), (0, -1, 0)],
    "nx": [(-1, 0, 0), (0, 0, 1), (0, -1, 0)],
    "py": [(0, 1, 0), (1, 0, 0), (0, 0, 1)],
    "ny": [(0, -1, 0), (1, 0, 0), (0, 0, -1)],
    "pz": [(0, 0, 1), (1, 0, 0), (0, -1, 0)],
    "nz": [(0, 0, -1), (-1, 0, 0), (0, -1, 0)],
}


def encode_half(radiance: Floats) -> bytes:
    """Little-endian RGBA half floats, as a GPU takes them. Values past their range are clamped, not infinite."""
    rgba = np.pad(radiance.clip(0, np.finfo(np.float16).max), ((0, 0), (0, 0), (0, 1)), constant_values=1)
    return rgba.astype("<f2").tobytes()


_ENCODERS = {"hdr": encode_hdr, "exr": encode_exr, "half": encode_half}


def _cube(environment: Floats, size: int, preset: Preset) -> dict[str, Floats]:
    fine = max(2 * size, len(environment))  # Oversampled, so that no small lamp falls between texels.
    s, t = np.meshgrid(*[2 * centres(fine) - 1] * 2)
    plane = np.dstack([np.ones_like(s), s, t])
    rays = {name: plane @ np.multiply(axes, preset.cube_axes, dtype=np.float32) for name, axes in FACES.items()}
    return {name: panorama.shrink(panorama.look_up(environment, each), size, size) for name, each in rays.items()}


def export(lighting: Estimate | Candidate | Lighting, options: ExportOptions | None = None) -> dict[str, bytes]:
    """The files by name. export.json lists the others, and holds the SH and the lights."""
    options = options or ExportOptions()
    preset, separate = PRESETS[options.engine], options.lights == "separate"
    kind = options.format or preset.format
    environment = panorama.resize(lighting.environment, MAP_HEIGHT)
    environment = without_lights(environment, lighting.lights) if separate else environment
    bottom_up = preset.bottom_up and kind == "half" and options.layout == "equirect"
    files: dict[str, bytes] = {}
    levels: list[dict[str, Any]] = []
    for level in range(LEVELS if options.mips else 1):
        roughness, height = preset.roughness(level / (LEVELS - 1)), MAP_HEIGHT >> level
        source = prefiltered(environment, roughness) if level else environment
        stem = f"environment_m{level}" if level else "environment"
        if options.layout == "cube":
            images = {f"{stem}_{face}.{kind}": each for face, each in _cube(source, height // 2, preset).items()}
        else:
            images = {f"{stem}.{kind}": preset.equirect(panorama.resize(source, height))}
        files |= {name: _ENCODERS[kind](each[::-1] if bottom_up else each) for name, each in images.items()}
        rows, columns, _ = next(iter(images.values())).shape
        levels.append({"roughness": roughness, "width": columns, "height": rows, "files": list(images)})
    coefficients = preset.sh(lighting.sh_without_lights if separate else lighting.sh)
    manifest = {
        "version": VERSION,
        "engine": options.engine,
        "target": preset.target,
        **{name: each.tolist() for name, each in coefficients.items()},
        "lights": list(map(preset.light, lighting.lights)) if separate else [],
        "layout": options.layout,
        "format": kind,
        "first_row": "bottom" if bottom_up else "top",
        "levels": levels,
    }
    return {MANIFEST: json.dumps(manifest, indent=1).encode() + b"\n"} | files


def candidate_of(estimate: Estimate, index: int) -> Candidate:
    if not 0 <= index < len(estimate.candidates):
        raise InputError(f"there is no candidate {index}: the estimate has {len(estimate.candidates)}, counted from 0")
    return estimate.candidates[index]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 1)
    return stream.getvalue()
