"""Draw a random room: its shell, openings, furniture and lights."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path

import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.maths.sphere import rotation
from roomlight.training.rooms.interior import furniture as f
from roomlight.training.rooms.interior import lamps, materials, openings
from roomlight.training.rooms.interior.daylight import PANE_TEXELS, Daylight, Sun, outlook, random_daylight
from roomlight.training.rooms.interior.materials import Material, log_uniform
from roomlight.training.rooms.interior.meshes import Builder, rectangle
from roomlight.training.rooms.interior.plan import Plan, Wall, random_plan

ATTEMPTS = 14
WALL_CLEARANCE = 0.7
STANDING_ROOM = 0.9
WINDOWLESS_SHARE = 0.13

# What a room of each use holds, in order of importance.
USES = (
    (f.SOFA, f.MEDIA_UNIT, f.COFFEE_TABLE, f.ARMCHAIR, f.FLOOR_LAMP, f.BOOKCASE, f.PLANT, f.NIGHTSTAND, f.CHEST),
    (f.BED, f.NIGHTSTAND, f.CHEST, f.WARDROBE, f.BAGGAGE, f.DESK, f.ARMCHAIR, f.BOOKCASE, f.FLOOR_LAMP),
    (f.COUNTER, f.COUNTER, f.DINING_SET, f.WARDROBE, f.BAGGAGE, f.ISLAND, f.PLANT),
    (f.DESK, f.BOOKCASE, f.DESK, f.BAGGAGE, f.WARDROBE, f.DINING_SET, f.BOOKCASE, f.PLANT),
    (f.DINING_SET, f.CHEST, f.PLANT, f.DINING_SET, f.FLOOR_LAMP, f.SOFA, f.BOOKCASE),
)
# Ceiling fittings, with the square metres that each one lights.
FITTINGS = (
    (lamps.dome, 16),
    (lamps.dome, 12),
    (lamps.downlight, 4),
    (lamps.panel, 6),
    (lamps.tube, 7),
    (lamps.pendant, 10),
    (lamps.chandelier, 24),
)


@dataclass(frozen=True)
class Interior:
    """Everything to render, and a clear place to hold a camera."""

    built: Builder
    sun: Sun | None
    eye: Floats


def random_interior(rng: Generator, outdoors: Sequence[Path] = ()) -> Interior:
    """A furnished and lit room, at a random yaw, with its floor at y = 0 and perhaps one of `outdoors` outside."""
    plan = random_plan(Builder(rng, rotation(rng.uniform(0, 360)), np.zeros(3)))
    daylight = random_daylight(rng.spawn(1)[0], outdoors)
    style = f.Style(
        trim=Material(0.4 * materials.pale(rng) + 0.48) if rng.random() < 0.75 else materials.wood(rng),
        woods=[materials.joinery(rng) for _ in range(3)],
        cloths=[materials.fabric(rng) for _ in range(4)],
        trinkets=[Material(materials.pale(rng) if i < 2 else materials.muted(rng)) for i in range(7)],
        lamp=materials.lamp_colour(rng) * rng.uniform(300, 1000),
        lamps_on=0.3 if daylight.is_day else 0.8,
    )
    floor = materials.floor_finish(rng)
    eye = _stand(plan)
    sunny_wall = plan.random_wall()
    daylight = _shining_on(sunny_wall, daylight, rng.uniform(-55, 55))
    walls = [sunny_wall, plan.random_wall()][: 1 + (rng.random() < 0.4)]
    glazed = rng.random() > WINDOWLESS_SHARE and _add_windows(plan, walls, style, daylight, eye)
    _add_doors(plan, style, floor)
    _add_shell(plan, style, floor)
    _furnish(plan, style)
    _decorate(plan, style)
    sunlit = daylight.is_day and glazed
    lamplit = any(material.glows and label in (Label.LAMP, Label.SCONCE) for material, label in plan.frame.parts)
    _add_ceiling_lights(plan, eye, on=rng.random() < (0.42 if sunlit else 0.75 if lamplit else 1))
    return Interior(plan.frame, daylight.sun if glazed else None, plan.frame.at(*eye).origin)


def _shining_on(wall: Wall, daylight: Daylight, slant: float) -> Daylight:
    """Turn the outside until the sun, if there is one, comes through a wall at a slant in degrees."""
    if daylight.sun is None:
        return daylight
    wanted, now = (np.degrees(np.arctan2(x, -z)) for x, _, z in (wall.frame.axes[:, 2], daylight.sun.direction))
    return daylight.turned(wanted + slant - now)


def _stand(plan: Plan) -> Floats:
    """Reserve a place for the camera, in the plan's frame."""
    rng, half = plan.frame.rng, STANDING_ROOM / 2
    while True:
        x, z = rng.beta(2.5, 2.5, 2) * [plan.width, plan.depth]
        if plan.contains((x - WALL_CLEARANCE, x + WALL_CLEARANCE, z - WALL_CLEARANCE, z + WALL_CLEARANCE)):
            plan.taken.append((x - half, x + half, z - half, z + half))
            return np.array([x, rng.uniform(1.1, 1.7), z])


def _cut(wall: Wall, x: float, width: float, bottom: float, top: float, margin: float) -> Builder | None:
    """Cut a hole if there is room, and give the frame at the middle of its sill."""
    left, right = x - width / 2, x + width / 2
    if not wall.fits((left - margin, right + margin, 0, top)):
        return None
    wall.holes.append((left, right, bottom, top))
    wall.taken.append((left - margin, right + margin, bottom, np.inf))
    return wall.frame.at(x, bottom)


def _rays_through(pane: Builder, width: float, height: float, eye: Floats) -> Floats:
    """From a point in the world to each texel of a pane, lowest row first."""
    y, x = (np.mgrid[:PANE_TEXELS, :PANE_TEXELS] + 0.5) / PANE_TEXELS
    return np.stack([(x - 0.5) * width, y * height], -1) @ pane.axes[:, :2].T + pane.origin - eye


def _add_windows(plan: Plan, walls: list[Wall], style: f.Style, daylight: Daylight, eye: Floats) -> bool:
    """Rows of matching windows in some walls. False if none fitted."""
    rng = plan.frame.rng
    sill = rng.uniform(0.75, 1.1) if rng.random() < 0.75 else rng.uniform(0.1, 0.4)
    top = plan.height - rng.uniform(0.2, 0.2 + 0.3 * (plan.height - 2))
    frame = style.trim if rng.random() < 0.8 else lamps.METAL
    bars, dressing = (rng.uniform(0.4, 1.2), int(rng.integers(1, 4))), rng.random()
    glazed = False
    for wall in walls:
        width = min(log_uniform(rng, 0.85, 3), wall.length - 0.7)
        if width < 0.5:
            continue
        count = int(rng.integers(1, max(1, int(wall.length / (width + 0.7))) + 1))
        bay = wall.length / count
        for x in (np.arange(count) + 0.5) * bay + rng.uniform(-0.5, 0.5) * (bay - width - 0.65):
            if b := _cut(wall, x, width, sill, top, 0.3):
                glazed = True
                rays = _rays_through(b, width, top - sill, plan.frame.at(*eye).origin)
                openings.window(b, width, top - sill, frame, bars, outlook(rng, daylight, rays))
                if dressing < 0.45:
                    openings.curtains(b, width, top - sill, sill - 0.04, style.cloths[3])
                elif dressing < 0.62:
                    openings.blind(b, width, top - sill, style.trim)
    return glazed


def _add_doors(plan: Plan, style: f.Style, floor: Material) -> None:
    rng, wanted = plan.frame.rng, 1 + plan.frame.rng.poisson(0.1 * max(plan.width, plan.depth))
    for _ in range(ATTEMPTS):
        wall = plan.random_wall()
        is_open = wall.outer and rng.random() < 0.4
        width, height = rng.uniform(0.75, 1.6 if is_open else 0.95), rng.uniform(1.98, 2.1)
        if wanted and (b := _cut(wall, rng.uniform(0, wall.length), width, 0, height, 0.16)):
            wanted -= 1
            plan.claim(b, width, 0.6)
            if is_open:
                openings.doorway(b, style, width, height, floor)
            else:
                openings.door(b, style, width, height)


def _add_shell(plan: Plan, style: f.Style, floor: Material) -> None:
    """The floor, the ceiling, and the walls around their holes, with skirting, cornices and beams."""
    b, rng, height = plan.frame, plan.frame.rng, plan.height
    ceiling = materials.ceiling_finish(rng)
    b.at(pitch=-90).add(rectangle(0, plan.width, -plan.depth, 0), floor, Label.FLOOR)
    b.at(y=height, pitch=90).add(rectangle(0, plan.width, 0, plan.depth), ceiling, Label.CEILING)
    finish, accent = materials.wall_finish(rng, plain=0.7), materials.wall_finish(rng, plain=0.1)
    skirting, cornice, dado = rng.uniform(0.06, 0.16), rng.random() < 0.3, rng.random() < 0.13
    for wall in plan.walls:
        material = accent if rng.random() < 0.18 else finish
        edges = sorted({0, wall.length, *(x for hole in wall.holes for x in hole[:2])})
        for left, right in pairwise(edges):
            bottom, top = next((hole[2:] for hole in wall.holes if hole[0] == left), (height, height))
            for low, high in ((0, bottom), (top, height)):
                if high > low:
                    wall.frame.add(rectangle(left, right, low, high), material, Label.WALL)
            length, x = right - left, (left + right) / 2
            if bottom > 0:
                wall.frame.box((length, min(skirting, bottom), 0.03), (x, 0, 0), style.trim, Label.WALL, 0.006)
            if dado and bottom > 0.7:
                wall.frame.add(rectangle(left, right, 0, min(bottom, 0.95)), accent, Label.WALL, (0, 0, 0.004))
                wall.frame.box((length, 0.04, 0.03), (x, min(bottom, 0.95) - 0.04, 0), style.trim, Label.WALL)
        if cornice:
            wall.frame.box((wall.length, 0.16, 0.14), (wall.length / 2, height - 0.08, 0), style.trim, Label.WALL, 0.06)
    if height > 2.6 and rng.random() < 0.25:
        beam = style.woods[0] if rng.random() < 0.5 else ceiling
        for z in np.arange(0.6, plan.depth, rng.uniform(1, 2.5)):
            b.box((plan.width, 0.16, 0.14), (plan.width / 2, height - 0.15, z), beam, Label.CEILING)
    for _ in range(rng.poisson(plan.area / 45)):
        pillar = b.at(rng.uniform(0, plan.width), 0, rng.uniform(0, plan.depth))
        if plan.area > 45 and plan.claim(pillar, 0.4, 0.4):
            pillar.box((0.4, height, 0.4), (0, 0, 0.2), finish, Label.WALL)


def _place(plan: Plan, style: f.Style, piece: f.Piece) -> None:
    """Put a piece against a wall or in the open, unless it fits nowhere."""
    rng = plan.frame.rng
    for _ in range(ATTEMPTS):
        width, height, depth = rng.uniform(piece.smallest, piece.largest)
        if rng.random() < piece.free_standing:
            yaw = 90 * rng.integers(4) + rng.normal(0, 6)
            b = plan.frame.at(rng.uniform(0, plan.width), 0, rng.uniform(0, plan.depth), yaw)
            if not plan.claim(b.at(z=-0.15), width + 0.3, depth + 0.3):
                continue
        else:
            wall = plan.random_wall()
            x = rng.uniform(0, wall.length)
            b, patch = wall.frame.at(x, 0, 0.03), (x - width / 2, x + width / 2, 0, height - 0.1)
            if not (wall.fits(patch) and plan.claim(b, width, depth)):
                continue
            wall.taken.append((*patch[:3], height + 0.15))
        piece.build(b, style, (width, height, depth))
        return


def _furnish(plan: Plan, style: f.Style) -> None:
    rng = plan.frame.rng
    pieces = USES[rng.integers(len(USES))]
    fullness = rng.uniform(0.7, 1.4) if rng.random() < 0.9 else 0.2
    _place(plan, style, f.WORK_TABLE if rng.random() < 0.7 else f.COFFEE_TABLE)  # for the close-ups
    for index in range(int(fullness * min(5 + plan.area / 4, 24))):
        _place(plan, style, pieces[index % len(pieces)])
    if rng.random() < 0.35:
        width, depth = (rng.uniform(0.3, 0.6, 2) * [plan.width, plan.depth]).clip(max=3.5)
        x, z = rng.uniform(0.35, 0.65, 2) * [plan.width, plan.depth]
        if plan.contains((x - width / 2, x + width / 2, z - depth / 2, z + depth / 2)):
            plan.frame.box((width, 0.01, depth), (x, 0, z), materials.fabric(rng), Label.RUG)


def _decorate(plan: Plan, style: f.Style) -> None:
    """Paintings, mirrors, sconces and switches."""
    rng = plan.frame.rng

    def hang(width: float, bottom: float, height: float) -> Builder | None:
        wall = plan.random_wall()
        x = rng.uniform(0, wall.length)
        patch = (x - width / 2 - 0.05, x + width / 2 + 0.05, bottom, bottom + height)
        if not wall.fits(patch):
            return None
        wall.taken.append(patch)
        return wall.frame.at(x, bottom)

    for _ in range(rng.integers(2, 14)):
        width, height = log_uniform(rng, 0.3, 1.4), rng.uniform(0.3, 0.95)
        if b := hang(width, rng.uniform(1.45, 1.75) - height / 2, height):
            f.wall_hanging(b, style, width, height)
    sconce = style.lumens(rng)
    for _ in range(6 if rng.random() < 0.2 else 0):
        if b := hang(0.4, 1.85, 0.25):
            lamps.sconce(b, None if sconce is None else 0.5 * sconce)
    for bottom in (0.3, 0.3, 1.15, 1.15):
        if b := hang(0.08, bottom, 0.1):
            b.box((0.08, 0.1, 0.02), (0, 0, 0), lamps.OPAL, Label.WALL)


def _add_ceiling_lights(plan: Plan, eye: Floats, on: bool) -> None:
    """A grid of one kind of fitting. One that would hang in front of the camera's face is flush instead."""
    rng = plan.frame.rng
    fitting, area = FITTINGS[rng.integers(len(FITTINGS))]
    spacing = max(area, plan.area / 14) ** 0.5
    xs, zs = ((np.arange(n := max(1, round(side / spacing))) + 0.5) * side / n for side in (plan.width, plan.depth))
    spots = [(x, z) for x, z in product(xs, zs) if plan.contains((x - 0.35, x + 0.35, z - 0.35, z + 0.35))]
    spots = spots or [(eye[0], eye[2])]
    lumens = materials.lamp_colour(rng) * log_uniform(rng, 60, 400) * plan.area / len(spots)
    size = rng.random()
    for x, z in spots:
        crowded = np.linalg.norm(eye - [x, plan.height - 0.5, z]) < 0.65
        (lamps.dome if crowded else fitting)(plan.frame.at(x, plan.height, z), size, lumens if on else None)
