"""Windows and doors. Each is built around the middle of its sill, in a hole of (width, height)."""

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import Label
from roomlight.training.rooms.interior import lamps, materials
from roomlight.training.rooms.interior.furniture import Style, pick
from roomlight.training.rooms.interior.materials import Material
from roomlight.training.rooms.interior.meshes import Builder, ball, rectangle, surface

REVEAL = 0.14
CASING = 0.07


def _casing(b: Builder, width: float, height: float, material: Material, label: int) -> None:
    """The lining of a hole's sides and top."""
    depth, z = REVEAL + 0.04, -REVEAL / 2
    for side in (-1, 1):
        b.box((CASING, height, depth), (side * (width / 2 + 0.025), 0, z), material, label, 0.006)
    b.box((width + 0.122, CASING, depth + 0.002), (0, height - 0.01, z), material, label, 0.006)


def window(b: Builder, width: float, height: float, frame: Material, bars: tuple[float, int], view: Floats) -> None:
    """A glowing pane behind a frame. `bars` is the mullions' spacing and the number of rows of panes."""
    _casing(b, width, height, frame, Label.WINDOW)
    b.box((width + 0.16, 0.04, REVEAL + 0.1), (0, -0.03, 0.03 - REVEAL / 2), frame, Label.WINDOW, 0.01)
    spacing, rows = bars
    for x in np.linspace(0.025 - width / 2, width / 2 - 0.025, max(1, round(width / spacing)) + 1):
        b.box((0.05, height, 0.03), (x, 0, 0.02 - REVEAL), frame, Label.WINDOW)
    for y in np.linspace(0.01, height - 0.045, rows + 1):
        b.box((width, 0.035, 0.026), (0, y, 0.02 - REVEAL), frame, Label.WINDOW)
    b.at(z=-REVEAL).screen(width, height, view, Label.WINDOW)


def curtains(b: Builder, width: float, height: float, drop: float, cloth: Material) -> None:
    """A pair of pleated curtains on a pole, which end `drop` below the sill."""
    b.box((width + 0.6, 0.025, 0.025), (0, height + 0.1, 0.13), lamps.METAL, Label.CURTAIN)
    for side in (-1, 1):
        span = 0.3 + width * b.rng.uniform(0.03, 0.27)
        x, y = np.meshgrid(np.linspace(-span / 2, span / 2, int(span * 60)), np.linspace(-drop, height + 0.1, 4))
        pleats = 0.03 * np.sin(45 * x + 1.5 * np.sin(13 * x + 0.7 * y + side))
        at = (side * (width / 2 + 0.28 - span / 2), 0, 0.13)
        b.add(surface(np.stack([x, y, pleats], -1)), cloth, Label.CURTAIN, at)


def blind(b: Builder, width: float, height: float, material: Material) -> None:
    """Slats, partly lowered."""
    for y in np.arange(height * b.rng.uniform(0.2, 0.8), height - 0.03, 0.06):
        b.at(0, y, -0.04, pitch=50).add(rectangle(-width / 2, width / 2, 0, 0.05), material, Label.WINDOW)


def door(b: Builder, style: Style, width: float, height: float) -> None:
    """A closed door, flush or panelled."""
    leaf = pick(b.rng, [style.trim, *style.woods])
    _casing(b, width, height, style.trim, Label.DOOR)
    b.box((width, height, 0.04), (0, 0.008, -0.05), leaf, Label.DOOR)
    b.add(ball(0.03), lamps.METAL, Label.DOOR, (width / 2 - 0.08, 1.0, 0))
    if b.rng.random() < 0.6:
        for x in (-0.2 * width, 0.2 * width):
            for y, tall in ((0.2, 0.65), (1.02, height - 1.2)):
                b.box((0.28 * width, tall, 0.03), (x, y, -0.03), leaf, Label.DOOR, 0.014)


def doorway(b: Builder, style: Style, width: float, height: float, floor: Material) -> None:
    """An open doorway to a bare room, lit or dark."""
    _casing(b, width, height, style.trim, Label.DOOR)
    half, depth, top = width / 2 + 0.15, b.rng.uniform(1.2, 3), height + 0.25
    plaster = Material(materials.pale(b.rng))
    b.add(rectangle(-half, half, 0, top), plaster, Label.WALL, (0, 0, -depth))
    for side in (-1, 1):
        b.at(side * half, 0, -depth / 2, 90 * side).add(rectangle(-depth / 2, depth / 2, 0, top), plaster, Label.WALL)
    b.at(pitch=-90).add(rectangle(-half, half, 0, depth), floor, Label.FLOOR)
    b.at(y=top, pitch=90).add(rectangle(-half, half, -depth, 0), plaster, Label.CEILING)
    if b.rng.random() < 0.6:
        lamps.dome(b.at(y=top, z=-depth / 2), 0.5, materials.lamp_colour(b.rng) * b.rng.uniform(200, 900))
