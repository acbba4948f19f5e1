"""Small things to put on a table. Each is built on the origin, and about half are white, grey or black."""

from itertools import product

import numpy as np

from roomlight.shared.capture.ade20k import UNLABELLED, Label
from roomlight.training.rooms.interior import materials
from roomlight.training.rooms.interior.materials import Material
from roomlight.training.rooms.interior.meshes import Builder, ball, lathe, rectangle

THINGS_PER_SQUARE_METRE = (3.0, 18.0)
KEYS = Material(np.full(3, 0.03))


def _book(b: Builder, cover: Material) -> None:
    b.box((b.rng.uniform(0.12, 0.24), b.rng.uniform(0.005, 0.06), 0.2), (0, 0, 0), cover, Label.BOOK)


def _carton(b: Builder, material: Material) -> None:
    width, height, depth = b.rng.uniform(0.04, (0.22, 0.2, 0.14))
    b.box((width, height, depth), (0, 0, 0), material, Label.BOX, 0.004)


def _bottle(b: Builder, material: Material) -> None:
    radii = b.rng.uniform(0.025, 0.06) * np.array([0.8, 1, 1, b.rng.uniform(0.3, 1.2), b.rng.uniform(0.3, 1.3)])
    b.add(lathe(*zip(radii, np.linspace(0, b.rng.uniform(0.08, 0.3), 5), strict=True)), material, UNLABELLED)


def _crockery(b: Builder, material: Material) -> None:
    """A mug, a bowl or a plate."""
    foot, rim, height = ((0.036, 0.042, 0.09), (0.04, 0.08, 0.06), (0.07, 0.12, 0.018))[b.rng.integers(3)]
    profile = (foot, 0), (rim, height), (rim - 0.005, height), (foot - 0.004, 0.006), (0, 0.005)
    b.add(lathe(*profile), material, UNLABELLED)


def _ball(b: Builder, material: Material) -> None:
    radius = b.rng.uniform(0.02, 0.05)
    b.add(ball(radius), material, UNLABELLED, (0, radius, 0))


def _pen(b: Builder, material: Material) -> None:
    b.box((0.14, 0.009, 0.009), (0, 0, 0), material, UNLABELLED, 0.004)


def _paper(b: Builder, _: Material) -> None:
    """A printed sheet."""
    sheet = b.at(y=b.rng.uniform(0.001, 0.004), pitch=-90)
    sheet.add(rectangle(0, 0.21, 0, 0.297), materials.print_work(b.rng), Label.BOOK, (-0.1, -0.15, 0))


def _keyboard(b: Builder, case: Material) -> None:
    """A keyboard, or a laptop whose screen may be on."""
    b.box((0.3, 0.012, 0.2), (0, 0, 0), case, UNLABELLED, 0.004)
    for x, z in product(np.linspace(-0.125, 0.125, 12), np.linspace(-0.075, 0.01, 4)):
        b.box((0.018, 0.003, 0.022), (x, 0.012, z), KEYS, UNLABELLED)
    if b.rng.random() < 0.6:
        lid = b.at(y=0.01, z=-0.1, pitch=-b.rng.uniform(5, 30))
        lid.box((0.3, 0.2, 0.006), (0, 0, 0), KEYS, Label.TELEVISION)
        if b.rng.random() < 0.6:
            lid.at(y=0.01, z=0.004).screen(0.28, 0.18, materials.display(b.rng), Label.TELEVISION)


_THINGS = (_book, _carton, _bottle, _crockery, _ball, _pen, _paper, _keyboard)
_CHANCES = (0.15, 0.13, 0.14, 0.2, 0.1, 0.09, 0.15, 0.04)


def lay(b: Builder, width: float, depth: float) -> None:
    """Scatter things over a top that reaches `depth` from z = 0, centred on x = 0."""
    rng = b.rng
    for _ in range(rng.poisson(materials.log_uniform(rng, *THINGS_PER_SQUARE_METRE) * width * depth)):
        x, z = rng.uniform((0.12 - width / 2, 0.12), (width / 2 - 0.12, depth - 0.12))
        thing = _THINGS[rng.choice(len(_THINGS), p=_CHANCES)]
        thing(b.at(x, 0, z, rng.uniform(0, 360)), materials.plastic(rng))
