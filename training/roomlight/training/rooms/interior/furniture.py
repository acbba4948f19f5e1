"""Furniture. Each piece is built with its back on z = 0, centred on x = 0, to a (width, height, depth)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import UNLABELLED, Label
from roomlight.training.rooms.interior import materials, tabletop
from roomlight.training.rooms.interior.lamps import METAL, standing_lamp
from roomlight.training.rooms.interior.materials import Material
from roomlight.training.rooms.interior.meshes import Builder, Triple, ball, lathe, rectangle, surface

BLACK_GLASS = Material(np.full(3, 0.015), roughness=0.1)
MIRROR = Material(np.full(3, 0.9), mirror=True)


@dataclass(frozen=True)
class Style:
    """The materials and lamps that one room's furniture shares."""

    trim: Material
    woods: list[Material]
    cloths: list[Material]
    trinkets: list[Material]
    lamp: Floats  # lumens of red, green and blue
    lamps_on: float  # probability

    def lumens(self, rng: Generator) -> Floats | None:
        """The output of one small lamp, or None if it is off."""
        if rng.random() >= self.lamps_on:
            return None
        return self.lamp if rng.random() < 0.75 else 600 * materials.lamp_colour(rng, saturated=0.2)


def pick(rng: Generator, choices: list[Material]) -> Material:
    """One of several materials."""
    return choices[rng.integers(len(choices))]


def _legs(b: Builder, size: Triple, thickness: float, material: Material, label: int) -> None:
    width, height, depth = size
    for x, z in product((0.05 - width / 2, width / 2 - 0.05), (0.05, depth - 0.05)):
        b.box((thickness, height, thickness), (x, 0, z), material, label)


def sofa(b: Builder, style: Style, size: Triple) -> None:
    """A sofa or, if narrow, an armchair."""
    rng, (width, height, depth) = b.rng, size
    cloth, label = pick(rng, style.cloths[:2]), Label.SOFA if width > 1.2 else Label.CHAIR
    arm, soft, arm_height = rng.uniform(0.1, 0.24), rng.uniform(0.03, 0.1), rng.uniform(0.45, 0.58)
    _legs(b, (width, 0.09, depth), 0.05, METAL, label)
    b.box((width - 0.02, 0.22, depth - 0.04), (0, 0.08, depth / 2), cloth, label, 0.03)
    b.box((width - 0.04, height - 0.2, 0.2), (0, 0.1, 0.11), cloth, label, soft)
    for side in (-1, 1):
        b.box((arm, arm_height, depth), (side * (width - arm) / 2, 0.08, depth / 2), cloth, label, soft)
    seats = max(1, round(width / 0.8))
    seat = (width - 2 * arm) / seats
    for x in (np.arange(seats) - (seats - 1) / 2) * seat:
        b.box((seat, 0.16, depth - 0.2), (x, 0.3, depth / 2 + 0.1), cloth, label, 0.06)
        b.at(x, 0.43, 0.32, pitch=-12).box((seat, height - 0.4, 0.19), (0, 0, 0), cloth, label, 0.08)
        if rng.random() < 0.55:
            cushion = b.at(x + rng.normal(0, 0.07), 0.46, 0.53, rng.normal(0, 15), -25)
            cushion.box((0.42, 0.38, 0.14), (0, 0, 0), pick(rng, style.cloths[2:]), Label.CUSHION, 0.07)


def bed(b: Builder, style: Style, size: Triple) -> None:
    """A bed with pillows and a rumpled cover."""
    rng, (width, height, depth) = b.rng, size
    frame, sheet, top = pick(rng, style.woods), Material(materials.pale(rng)), rng.uniform(0.48, 0.62)
    b.box((width, height, 0.07), (0, 0, 0.04), frame, Label.BED, 0.025)
    b.box((width - 0.06, 0.22, depth - 0.06), (0, 0.06, depth / 2), frame, Label.BED, 0.01)
    b.box((width - 0.1, top - 0.28, depth - 0.14), (0, 0.28, depth / 2), sheet, Label.BED, 0.07)
    z, x = np.meshgrid(np.linspace(0.6, depth, 32), np.linspace(-width / 2, width / 2, 32))
    hem = np.exp(-np.minimum(width / 2 - abs(x), depth - z) / 0.015)
    folds = rng.uniform(0.004, 0.016) * materials.noise(rng, 9, 14)[::6, ::6]
    cover = surface(np.stack([x, top + 0.045 + folds - 0.35 * hem, z], -1))
    b.add(replace(cover, uvs=cover.points[:, ::2]), style.cloths[2], Label.BED)
    for centre in (-width / 4, width / 4) if width > 1.3 else (0,):
        pillow = b.at(centre, top + 0.06, 0.3, rng.normal(0, 5), rng.uniform(10, 40))
        pillow.box((0.62, 0.15, 0.42), (0, 0, 0), sheet, Label.CUSHION, 0.07)


def chair(b: Builder, material: Material, cloth: Material, slatted: bool) -> None:
    """A dining or desk chair."""
    _legs(b, (0.45, 0.42, 0.45), 0.035, material, Label.CHAIR)
    b.box((0.45, 0.06, 0.45), (0, 0.42, 0.225), cloth, Label.CHAIR, 0.025)
    back = b.at(y=0.45, z=0.03, pitch=-8)
    for x in np.linspace(-0.19, 0.19, 5 if slatted else 2):
        back.box((0.03, 0.42, 0.025), (x, 0, 0), material, Label.CHAIR)
    rail = 0.08 if slatted else 0.3
    back.box((0.44, rail, 0.045), (0, 0.48 - rail, 0), material if slatted else cloth, Label.CHAIR, 0.02)


def table(b: Builder, style: Style, size: Triple) -> None:
    """A table with things on it."""
    rng, (width, height, depth) = b.rng, size
    top = pick(rng, style.woods)
    base = top if rng.random() < 0.65 else METAL
    _legs(b, (width, height - 0.03, depth), rng.uniform(0.035, 0.075), base, Label.TABLE)
    b.box((width - 0.1, 0.07, depth - 0.1), (0, height - 0.1, depth / 2), base, Label.TABLE)
    b.box((width, 0.035, depth), (0, height - 0.035, depth / 2), materials.table_top(rng, top), Label.TABLE, 0.01)
    tabletop.lay(b.at(y=height), width, depth)


def dining_set(b: Builder, style: Style, size: Triple) -> None:
    """A table with chairs along both sides."""
    rng, (width, height, depth) = b.rng, size
    table(b.at(z=0.4), style, (width, height, depth - 0.8))
    frame, cloth, slatted = pick(rng, [*style.woods, METAL]), pick(rng, style.cloths), rng.random() < 0.5
    count = max(1, int(width / 0.6))
    for x, (z, yaw) in product((np.arange(count) - (count - 1) / 2) * 0.6, ((0.1, 0), (depth - 0.1, 180))):
        chair(b.at(x, 0, z + rng.normal(0, 0.04), yaw + rng.normal(0, 8)), frame, cloth, slatted)


def television(b: Builder, width: float) -> None:
    """A screen on a foot, on or off."""
    height = width * 9 / 16
    b.box((width / 3, 0.02, 0.16), (0, 0, 0), METAL, Label.TELEVISION)
    b.box((0.06, 0.1, 0.03), (0, 0, 0), METAL, Label.TELEVISION)
    b.box((width, height, 0.04), (0, 0.09, 0), BLACK_GLASS, Label.TELEVISION, 0.008)
    if b.rng.random() < 0.4:
        b.at(y=0.11, z=0.023).screen(width - 0.04, height - 0.04, materials.display(b.rng), Label.TELEVISION)


def desk(b: Builder, style: Style, size: Triple) -> None:
    """A desk with a monitor and a chair."""
    rng, (width, height, depth) = b.rng, size
    table(b, style, (width, height, depth - 0.4))
    television(b.at(rng.normal(0, 0.1), height, 0.18, rng.normal(0, 10)), rng.uniform(0.45, 0.65))
    chair(b.at(rng.normal(0, 0.15), 0, depth, rng.normal(180, 20)), METAL, pick(rng, style.cloths), False)


def _carcass(b: Builder, material: Material, size: Triple, rows: int) -> None:
    """A cupboard with rows of doors or drawers."""
    width, height, depth = size
    b.box((width - 0.04, 0.07, depth - 0.08), (0, 0, depth / 2), material, Label.CABINET)
    b.box((width, height - 0.07, depth - 0.03), (0, 0.07, depth / 2 - 0.01), material, Label.CABINET, 0.006)
    columns = max(1, round(width / 0.52))
    across, up = width / columns, (height - 0.1) / rows
    handle = (0.12, 0.015, 0.03) if rows > 1 else (0.015, 0.13, 0.03)
    for column, row in product(range(columns), range(rows)):
        x, y = (column + 0.5) * across - width / 2, 0.08 + row * up
        b.box((across - 0.018, up - 0.018, 0.024), (x, y, depth - 0.014), material, Label.CABINET, 0.008)
        offset = 0 if rows > 1 else (-1) ** column * 0.36 * across
        b.box(handle, (x + offset, y + up / 2, depth + 0.01), METAL, Label.CABINET)


def cabinet(b: Builder, style: Style, size: Triple) -> None:
    """A wardrobe, a chest of drawers or a bedside table, with a lamp or a television if it is low."""
    rng, (width, height, depth) = b.rng, size
    _carcass(b, pick(rng, style.woods), size, 1 if height > 1.5 or rng.random() < 0.3 else round(height / 0.25))
    if height < 0.8 and width > 1:
        television(b.at(y=height, z=depth / 2), width * rng.uniform(0.6, 0.9))
    elif height < 1.2 and rng.random() < 0.65:
        standing_lamp(b.at(rng.uniform(-1, 1) * (width / 2 - 0.2), height, 0.25), 0.55, style.lumens(rng))
    tabletop.lay(b.at(y=height), width, depth)


def counter(b: Builder, style: Style, size: Triple) -> None:
    """Kitchen units with a worktop, a splashback and wall cupboards."""
    rng, (width, height, depth) = b.rng, size
    _carcass(b, style.woods[0], (width, 0.87, depth - 0.02), int(rng.choice([1, 1, 3])))
    b.box((width, 0.04, depth), (0, 0.87, depth / 2), materials.carpet(rng), UNLABELLED, 0.01)
    splashback = materials.tiles(rng, materials.pale(rng), 0.13, 0.5)
    b.add(rectangle(-width / 2, width / 2, 0.9, 1.5), splashback, Label.WALL, (0, 0, -0.02))
    _carcass(b.at(y=1.38), style.woods[0], (width, height - 1.38, 0.34), 1)
    tabletop.lay(b.at(y=0.91), width, depth)


def bookcase(b: Builder, style: Style, size: Triple) -> None:
    """Shelves, partly filled with books."""
    rng, (width, height, depth) = b.rng, size
    material = pick(rng, style.woods)
    b.box((width, height, 0.015), (0, 0, 0.01), material, Label.SHELF)
    for side in (-1, 1):
        b.box((0.03, height, depth), (side * (width / 2 - 0.014), 0, depth / 2), material, Label.SHELF)
    levels = np.linspace(0.05, height - 0.024, round(height / 0.36) + 1)
    for y in levels:
        b.box((width - 0.01, 0.025, depth - 0.01), (0, y, depth / 2), material, Label.SHELF)
    for y in levels[:-1] + 0.025:
        x = 0.04 - width / 2
        while x < width / 2 - 0.11:
            book = (rng.uniform(0.025, 0.07), rng.uniform(0.16, 0.27), depth * rng.uniform(0.6, 0.8))
            b.box(book, (x + book[0] / 2, y, depth / 2), pick(rng, style.trinkets), Label.BOOK)
            x += book[0] + (rng.uniform(0.1, 0.4) if rng.random() < 0.12 else 0.002)


def plant(b: Builder, style: Style, size: Triple) -> None:
    """A pot with arching leaves."""
    rng, (width, height, depth) = b.rng, size
    b = b.at(z=depth / 2)
    b.add(lathe((0.11, 0), (0.16, 0.3), (0.14, 0.3), (0, 0.27)), pick(rng, style.trinkets), UNLABELLED)
    b.box((0.02, height - 0.4, 0.02), (0, 0.2, 0), METAL, Label.PLANT)
    green = Material(materials.hsv(rng.uniform(0.22, 0.36), rng.uniform(0.5, 0.8), rng.uniform(0.28, 0.5)))
    along, half = np.linspace(0, 1, 5), np.array([0.05, 0.6, 1, 0.75, 0.05]) * rng.uniform(0.025, 0.07)
    edges = [np.stack([side * half, -0.15 * along**2, 0.7 * width * along], -1) for side in (-1, 1)]
    leaf = surface(np.stack(edges))
    for _ in range(int(45 * height)):
        b.at(0, rng.uniform(0.35, height - 0.2), 0, rng.uniform(0, 360), -rng.uniform(10, 75)).add(
            leaf, green, Label.PLANT
        )


def floor_lamp(b: Builder, style: Style, size: Triple) -> None:
    """A tall shaded lamp."""
    standing_lamp(b.at(z=size[2] / 2), size[1], style.lumens(b.rng))


def baggage(b: Builder, style: Style, size: Triple) -> None:
    """A carton, a pouffe or a bag."""
    rng, draw = b.rng, b.rng.random()
    b = b.at(z=size[2] / 2, yaw=rng.normal(0, 15))
    if draw < 0.5:
        b.box(size, (0, 0, 0), pick(rng, style.trinkets), Label.BOX, 0.01)
    elif draw < 0.8:
        b.box(size, (0, 0, 0), pick(rng, style.cloths), UNLABELLED, 0.1)
    else:
        b.add(ball(size[0] / 2, 0.7), pick(rng, style.cloths), UNLABELLED, (0, 0.3 * size[0], 0))


def wall_hanging(b: Builder, style: Style, width: float, height: float) -> None:
    """A framed painting or mirror."""
    rng, border = b.rng, b.rng.uniform(0.015, 0.06)
    label = Label.MIRROR if rng.random() < 0.14 else Label.PAINTING
    b.box((width, height, 0.03), (0, 0, 0.015), pick(rng, [*style.woods, METAL]), label, 0.006)
    inside = rectangle(border - width / 2, width / 2 - border, border, height - border)
    if label == Label.MIRROR:
        b.add(inside, MIRROR, label, (0, 0, 0.032))
        return
    b.add(inside, style.trim, label, (0, 0, 0.032))
    border += rng.choice([0, 0.06])
    canvas = rectangle(border - width / 2, width / 2 - border, border, height - border)
    b.add(canvas, Material(materials.picture(rng)[::2, ::2], max(width, height)), label, (0, 0, 0.034))


@dataclass(frozen=True)
class Piece:
    """A kind of furniture: how it is built, its range of sizes, and how often it stands clear of the walls."""

    build: Callable[[Builder, Style, Triple], None]
    smallest: Triple
    largest: Triple
    free_standing: float = 0


SOFA = Piece(sofa, (1.5, 0.78, 0.85), (2.5, 0.98, 1.0), 0.2)
ARMCHAIR = Piece(sofa, (0.8, 0.8, 0.8), (1.05, 1.05, 0.9), 0.5)
BED = Piece(bed, (1.0, 0.8, 1.95), (1.9, 1.35, 2.15))
COFFEE_TABLE = Piece(table, (0.6, 0.38, 0.5), (1.3, 0.5, 0.7), 1)
WORK_TABLE = Piece(table, (0.9, 0.7, 0.6), (1.7, 0.78, 0.95), 0.5)
DINING_SET = Piece(dining_set, (0.9, 0.73, 1.55), (2.2, 0.78, 1.8), 1)
DESK = Piece(desk, (1.1, 0.72, 1.0), (1.8, 0.77, 1.15), 0.2)
NIGHTSTAND = Piece(cabinet, (0.42, 0.5, 0.42), (0.6, 0.68, 0.48))
CHEST = Piece(cabinet, (0.7, 0.8, 0.42), (1.7, 1.25, 0.52))
MEDIA_UNIT = Piece(cabinet, (1.1, 0.42, 0.4), (1.9, 0.7, 0.5))
WARDROBE = Piece(cabinet, (0.7, 1.7, 0.5), (2.0, 2.1, 0.65))
COUNTER = Piece(counter, (1.4, 2.0, 0.6), (3.4, 2.25, 0.66))
ISLAND = Piece(cabinet, (1.1, 0.88, 0.6), (1.9, 0.95, 0.9), 1)
BOOKCASE = Piece(bookcase, (0.6, 0.9, 0.28), (1.6, 2.1, 0.36))
PLANT = Piece(plant, (0.45, 0.8, 0.55), (0.65, 1.7, 0.65), 0.1)
FLOOR_LAMP = Piece(floor_lamp, (0.45, 1.4, 0.5), (0.5, 1.8, 0.6))
BAGGAGE = Piece(baggage, (0.28, 0.2, 0.28), (0.55, 0.5, 0.45), 0.3)
