"""Light fittings. Each takes its output in lumens of red, green and blue, or None when it is switched off."""

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import Label
from roomlight.training.rooms.interior.materials import Material
from roomlight.training.rooms.interior.meshes import Builder, Mesh, ball, box, lathe, merge, rectangle

OPAL = Material(np.full(3, 0.8))
METAL = Material(np.array([0.07, 0.065, 0.06]))
SHADE_TINT = np.array([1.1, 1.0, 0.75])


def _diffuser(b: Builder, mesh: Mesh, lumens: Floats | None, label: int) -> None:
    if lumens is None:
        b.add(mesh, OPAL, label)
    else:
        b.glow(mesh, lumens, label)


def _shade(b: Builder, radius: float, height: float, lumens: Floats | None, label: int) -> None:
    """A cloth shade that glows, and throws most of its light up and down."""
    top = radius * b.rng.uniform(0.6, 1)
    _diffuser(b, lathe((radius, 0), (top, height)), None if lumens is None else 0.45 * lumens * SHADE_TINT, label)
    ends = merge([lathe((0, 0.02), (0.85 * radius, 0.02)), lathe((0.85 * top, height - 0.02), (0, height - 0.02))])
    _diffuser(b, ends, None if lumens is None else 0.55 * lumens, label)


def standing_lamp(b: Builder, height: float, lumens: Floats | None) -> None:
    """A table lamp or, if tall, a floor lamp."""
    belly = 0.012 if height > 1 else b.rng.uniform(0.015, 0.09)
    stem = lathe((0.1, 0), (0.09, 0.02), (0.015, 0.03), (belly, 0.3 * height), (0.01, height - 0.22))
    b.add(stem, METAL, Label.LAMP)
    _shade(b.at(y=height - 0.22), b.rng.uniform(0.13, 0.2), 0.24, lumens, Label.LAMP)


def sconce(b: Builder, lumens: Floats | None) -> None:
    """A shaded lamp on a wall bracket."""
    b.box((0.05, 0.04, 0.2), (0, -0.08, 0.1), METAL, Label.SCONCE)
    _shade(b.at(z=0.19), 0.1, 0.17, lumens, Label.SCONCE)


def dome(b: Builder, size: float, lumens: Floats | None) -> None:
    """A flush ceiling light. As for every ceiling fitting, `size` runs from 0 to 1."""
    radius = 0.14 + 0.14 * size
    b.add(lathe((0, -0.05), (radius, -0.05), (radius, 0)), OPAL, Label.LIGHT)
    _diffuser(b, lathe((0, -0.15), (0.6 * radius, -0.125), (0.95 * radius, -0.055)), lumens, Label.LIGHT)


def downlight(b: Builder, size: float, lumens: Floats | None) -> None:
    """A recessed disc."""
    _diffuser(b, lathe((0, -0.005), (0.08 + 0.04 * size, -0.005)), lumens, Label.LIGHT)


def panel(b: Builder, size: float, lumens: Floats | None) -> None:
    """An office ceiling panel."""
    length = 0.3 if size < 0.5 else 0.6
    b.box((0.64, 0.02, 2 * length + 0.04), (0, -0.02, 0), OPAL, Label.LIGHT)
    _diffuser(b.at(y=-0.022, pitch=90), rectangle(-0.29, 0.29, -length, length), lumens, Label.LIGHT)


def tube(b: Builder, size: float, lumens: Floats | None) -> None:
    """A fluorescent batten."""
    width = 0.06 + 0.12 * size
    b.box((width + 0.04, 0.06, 1.26), (0, -0.06, 0), OPAL, Label.LIGHT)
    _diffuser(b.at(y=-0.1), box((width, 0.039, 1.2)), lumens, Label.LIGHT)


def pendant(b: Builder, size: float, lumens: Floats | None) -> None:
    """A globe, or a metal cone that shines down."""
    b.box((0.012, 0.3, 0.012), (0, -0.3, 0), METAL, Label.LAMP)
    if size < 0.55:
        radius = 0.1 + 0.2 * size
        _diffuser(b.at(y=-0.3 - 0.8 * radius), ball(radius, 0.8), lumens, Label.LAMP)
    else:
        b.add(lathe((0.26 * size, -0.5), (0.18 * size, -0.37), (0.02, -0.3)), METAL, Label.LAMP)
        _diffuser(b, lathe((0, -0.49), (0.23 * size, -0.49)), lumens, Label.LAMP)


def chandelier(b: Builder, size: float, lumens: Floats | None) -> None:
    """A ring of small globes."""
    b.box((0.025, 0.48, 0.025), (0, -0.48, 0), METAL, Label.CHANDELIER)
    arms = 3 + int(3 * size)
    for yaw in np.arange(arms) * 360 / arms:
        arm = b.at(y=-0.48, yaw=yaw)
        arm.box((0.015, 0.015, 0.3), (0, 0, 0.15), METAL, Label.CHANDELIER)
        _diffuser(arm.at(y=0.085, z=0.3), ball(0.07), None if lumens is None else lumens / arms, Label.CHANDELIER)
