"""The constant arrays of the tensor code, by name. Graphs hold none of them, so they stay small and take any config."""

from collections.abc import Callable
from dataclasses import astuple

import numpy as np

from roomlight.services.config import SynthesisConfig
from roomlight.services.lighting.expected import COMPLETION_HEIGHT, INTENSITY_HEIGHT
from roomlight.services.maps import panorama
from roomlight.services.maps.panorama import SHADING_HEIGHT
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.camera import centres
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.maths.sphere import MAP_HEIGHT
from roomlight.shared.results import lights

PATCH = 32  # cells along a side of a patch of ground
_PATCH_SIZE, _PATCH_DISTANCES = 0.7, (0.0, 0.4, 0.8, 1.2, 1.6)  # in camera heights, ahead of the newest camera


def _filter(
    name: str, source: int, target: int, kernel: Callable[[Floats], Floats], wide: float = 1
) -> dict[str, Floats]:
    """NAME_rows @ panorama @ NAME_columns has the target's height. The kernel takes a distance in source pixels.

    It reaches `wide` times as far across as down.
    """
    down, across = (abs(centres(n * target)[:, None] - centres(n * source)) * n * source for n in (1, 2))
    weights = kernel(down), kernel(np.minimum(across, 2 * source - across) / wide)
    # Without the least weights, whose products would be subnormal and slow.
    rows, columns = (np.where(each > 1e-9, each, 0) / each.sum(1, keepdims=True) for each in weights)
    return {f"{name}_rows": rows, f"{name}_columns": columns.T}


def _tent(distance: Floats) -> Floats:
    return (1 - distance).clip(min=0)


def _bell(width: float) -> Callable[[Floats], Floats]:
    return lambda distance: np.exp(-0.5 * (distance / width) ** 2)


def _streak(distance: Floats) -> Floats:
    """Its sharp peak and long tail carry a picture's edge outwards, more blurred the farther it goes."""
    return (0.1 + distance**2) ** -1.5


def _mirrored(cells: Floats) -> Floats:
    return np.minimum(cells % (2 * PATCH), -cells % (2 * PATCH)).clip(max=PATCH - 1) // 1


def _ground() -> dict[str, Floats]:
    x, z = np.meshgrid(*[(centres(PATCH) - 0.5) * _PATCH_SIZE] * 2)
    rays = np.vstack([np.dstack([x, -np.ones_like(x), z - distance]) for distance in _PATCH_DISTANCES])
    row, column = sphere.coordinates(rays, MAP_HEIGHT)
    x, y, z = sphere.directions(MAP_HEIGHT)[MAP_HEIGHT // 2 :].transpose(2, 0, 1)
    across, along = (_mirrored(each / -y * PATCH / _PATCH_SIZE + PATCH / 2) for each in (x, z))
    cells = np.arange(PATCH, dtype=np.float32)
    smooth = _bell(3)(cells[:, None] - cells)
    return {
        "patch_grid": np.dstack([column / MAP_HEIGHT - 1, 2 * row / MAP_HEIGHT - 1])[None],
        "patch_blur": smooth / smooth.sum(1, keepdims=True),
        "tiling": (along * PATCH + across).ravel(),
        "ground_fade": (-y[:, :1] / 0.45).clip(0, 1) ** 2,  # Far off, a texture is finer than a pixel.
    }


def _room(config: SynthesisConfig) -> dict[str, Floats]:
    _, height, depth = sphere.directions(MAP_HEIGHT)[:, MAP_HEIGHT].T
    boards = np.random.default_rng(0).normal(0, 0.12, PATCH // 4).repeat(4) - 0.15 * (np.arange(PATCH) % 4 == 0)
    return _ground() | {
        "slopes": (height / -depth)[:, None],
        "across": 2 * centres(2 * MAP_HEIGHT) - 1,
        "plain_ground": np.tile(boards, PATCH),
        "contrast": np.array([config.room_contrast]),
    }


def _landscape(config: SynthesisConfig) -> dict[str, Floats]:
    heights, half = sphere.directions(MAP_HEIGHT)[:, :1, 1], MAP_HEIGHT // 2
    # The horizon stays sharp. Farther from it, a stripe in the photo is some object's, and is blurred away.
    rows = (centres(MAP_HEIGHT)[:, None] - centres(half)) * half / (1 + 30 * abs(heights))
    return _ground() | {
        "row_fill": _streak(rows) ** 1.5,
        "heights": heights,
        "plain_ground": np.random.default_rng(0).normal(0, 0.1, PATCH**2),
        "contrast": np.array([config.landscape_contrast]),
    }


def _circles(height: int) -> tuple[Floats, Floats]:
    """Unit vectors for a panorama's columns, as (x, z), and for its rows, as (level, y)."""
    rays = sphere.directions(height)
    return sphere.unit(rays[height // 2, :, ::2]), np.stack([np.hypot(*rays[:, 0, ::2].T), rays[:, 0, 1]], 1)


def _fusing(config: SynthesisConfig) -> dict[str, Floats]:
    small, rays = INTENSITY_HEIGHT, sphere.directions(SHADING_HEIGHT).reshape(-1, 3)
    # Emitters are centred on the pixels of the small map that gives the SH, so that it shows them where they are.
    (headings, elevations), (column_axes, row_axes) = _circles(MAP_HEIGHT), _circles(small)
    # Round the mean direction of the highlights: itself, a ring at 65° and one at 125°.
    away, turn = np.radians([[0, 65, 65, 65, 65, 65, 125, 125], [0, 0, 72, 144, 216, 288, 70, 290]])
    return (
        _filter("enlarge", COMPLETION_HEIGHT, MAP_HEIGHT, _tent)
        | _filter("smooth", COMPLETION_HEIGHT, MAP_HEIGHT, _bell(0.7))
        | _filter("small", COMPLETION_HEIGHT, small, _bell(0.7))
        | _filter("far", COMPLETION_HEIGHT, COMPLETION_HEIGHT, _bell(config.blend_degrees / 180 * COMPLETION_HEIGHT))
        | _filter("double", SHADING_HEIGHT, COMPLETION_HEIGHT, _tent)
        | _filter(
            "local", COMPLETION_HEIGHT, COMPLETION_HEIGHT, _bell(config.detail_degrees / 180 * COMPLETION_HEIGHT), 3
        )
        | _filter("streak", 2 * small, 2 * small, _streak)
        | _filter("near", small, 2 * small, _bell(config.rim_degrees / 180 * small))
        | {
            "luma": LUMA,
            "rays": rays,
            "areas": sphere.solid_angles(SHADING_HEIGHT).ravel(),
            "normals": panorama.NORMALS,
            "cosines": panorama.cosine_matrix(SHADING_HEIGHT).T,
            "starts": np.stack([np.cos(away), np.sin(away) * np.sin(turn), np.sin(away) * np.cos(turn)], 1),
            "headings": headings.T,
            "elevations": elevations.T,
            "column_axes": column_axes,
            "row_axes": row_axes,
            "row_areas": sphere.solid_angles(MAP_HEIGHT)[:, 0],
            "emitters": np.array(astuple(config.emitters)),
            "small_rays": sphere.directions(small).reshape(-1, 3),
            "small_areas": sphere.solid_angles(small).ravel(),
            "basis": sh.basis(sphere.directions(small)).reshape(-1, 9),
            "seeds": lights.SEEDS,
            "seed_nearness": (rays @ lights.SEEDS.T - lights.REACH).clip(min=0),
        }
    )


def tables(graph: str, config: SynthesisConfig) -> dict[str, Floats]:
    arrays = {"room": _room, "landscape": _landscape, "fusing": _fusing}[graph](config)
    return {name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()}
