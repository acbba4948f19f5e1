"""Lighting as an engine's files. docs/exports.md describes them."""

import json
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from roomlight.services.files.hdr_files import encode_exr, encode_hdr
from roomlight.services.maps import panorama
from roomlight.services.maps.prefilter import prefiltered
from roomlight.shared.arrays import Floats
from roomlight.shared.errors import InputError
from roomlight.shared.maths.camera import centres
from roomlight.shared.maths.sphere import MAP_HEIGHT, directions, solid_angles
from roomlight.shared.results.lighting import Candidate, Estimate
from roomlight.shared.results.lights import without_lights
from roomlight.shared.results.presets import PRESETS, ExportOptions, Preset

VERSION = 1
MANIFEST = "export.json"
LEVELS = 7
_HALF_MAX = float(np.finfo(np.float16).max)
_MOST_PEAKS = 200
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
    """Little-endian RGBA half floats, as a GPU takes them."""
    rgba = np.pad(radiance.clip(0, _HALF_MAX), ((0, 0), (0, 0), (0, 1)), constant_values=1)
    return rgba.astype("<f2").tobytes()


def within_half(environment: Floats) -> Floats:
    """The same light in values that half floats hold: each peak becomes the mean of the smallest disc that fits."""
    height = len(environment)
    rgb, area, rays = environment.reshape(-1, 3), solid_angles(height).reshape(-1, 1), directions(height).reshape(-1, 3)
    for _ in range(_MOST_PEAKS):
        if rgb.max() <= _HALF_MAX:
            return rgb.reshape(environment.shape)
        nearest = np.argsort(rays @ -rays[rgb.argmax() // 3])
        means = np.cumsum((rgb * area)[nearest], 0, float) / np.cumsum(area[nearest], 0, float)
        fits = means.max(1) <= _HALF_MAX
        if not fits.any():
            break
        rgb = rgb.copy()
        rgb[nearest[: fits.argmax() + 1]] = means[fits.argmax()]
    raise InputError(f"too much of the map is above {_HALF_MAX:.0f}, the most that half floats hold; scale it down")


_ENCODERS = {"hdr": encode_hdr, "exr": encode_exr, "half": encode_half}


def _cube(environment: Floats, size: int, preset: Preset) -> dict[str, Floats]:
    fine = max(2 * size, len(environment))  # Oversampled, so that no small lamp falls between texels.
    s, t = np.meshgrid(*[2 * centres(fine) - 1] * 2)
    plane = np.dstack([np.ones_like(s), s, t])
    rays = {name: plane @ np.multiply(axes, preset.cube_axes, dtype=np.float32) for name, axes in FACES.items()}
    return {name: panorama.shrink(panorama.look_up(environment, each), size, size) for name, each in rays.items()}


def export(lighting: Estimate | Candidate, options: ExportOptions | None = None) -> dict[str, bytes]:
    """The files by name. export.json lists the others, and holds the SH and the lights."""
    options = options or ExportOptions()
    preset, separate = PRESETS[options.engine], options.lights == "separate"
    kind = options.format or preset.format
    environment = panorama.resize(lighting.environment, MAP_HEIGHT)
    environment = without_lights(environment, lighting.lights) if separate else environment
    environment = within_half(environment) if kind == "half" or preset.half_floats else environment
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
