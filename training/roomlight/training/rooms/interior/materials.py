"""Surfaces, and the procedural textures that dress them. Colours are linear reflectances."""

import colorsys
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.maths.colour import LUMA, black_body, to_linear

TEXELS = 192
MAX_REFLECTANCE = 0.9

_V, _U = (np.mgrid[:TEXELS, :TEXELS] + 0.5) / TEXELS


@dataclass(frozen=True, eq=False)
class Material:
    """A colour (3,) or a texture (H, W, 3). It is radiance in nits if the material glows, else reflectance."""

    colour: Floats
    repeat: float = 1.0  # metres that one copy of the texture covers
    roughness: float | None = None  # of a clear coat; None is matt
    mirror: bool = False
    glows: bool = False


def log_uniform(rng: Generator, low: float, high: float) -> float:
    """A draw that is even in stops."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def hsv(hue: float, saturation: float, value: float) -> Floats:
    """The linear colour of an sRGB hue, saturation and value."""
    return to_linear(np.array(colorsys.hsv_to_rgb(hue % 1, saturation, value)))


def pale(rng: Generator) -> Floats:
    """White, cream or a faint pastel."""
    hue = rng.normal(0.11, 0.03) if rng.random() < 0.7 else rng.random()
    return hsv(hue, 0.3 * rng.beta(1, 2.6), rng.uniform(0.8, 0.94))


def muted(rng: Generator) -> Floats:
    """A colour of furnishings: mostly greys and browns, sometimes bold."""
    hue = rng.normal(0.07, 0.04) if rng.random() < 0.55 else rng.random()
    return hsv(hue, 0.9 * rng.beta(1.1, 2.2), rng.uniform(0.2, 0.88))


def vivid(rng: Generator) -> Floats:
    """A strong colour of any hue."""
    return hsv(rng.random(), rng.uniform(0.5, 0.95), rng.uniform(0.45, 0.9))


def timber(rng: Generator) -> Floats:
    """From walnut to birch."""
    value = rng.uniform(0.28, 0.85)
    return hsv(rng.normal(0.05 + 0.05 * value, 0.008), rng.uniform(0.45, 0.8) - 0.25 * value, value)


def lamp_colour(rng: Generator, saturated: float = 0.03) -> Floats:
    """A lamp's colour at luminance one, which is saturated with the given probability."""
    if rng.random() < saturated:
        colour = hsv(rng.random(), rng.uniform(0.5, 0.9), 1)
        return colour / (colour @ LUMA)
    return black_body(rng.uniform(2400, 6500)) * np.array([1, rng.normal(1, 0.02), 1])


def noise(rng: Generator, rows: int, columns: int) -> Floats:
    """Smooth noise of about unit spread that tiles, (TEXELS, TEXELS)."""
    grid = rng.standard_normal((rows, columns), np.float32)
    x, y = (_U * columns).astype(np.float32), (_V * rows).astype(np.float32)
    return np.asarray(cv2.remap(grid, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP), np.float32)


def clouds(rng: Generator) -> Floats:
    """Noise at several scales."""
    return 0.6 * noise(rng, 4, 4) + 0.5 * noise(rng, 12, 12) + 0.4 * noise(rng, 40, 40)


def _shaded(colour: Floats, stops: Floats) -> Floats:
    return colour * np.exp2(stops)[..., None]


def _courses(rng: Generator, rows: int, columns: int, offsets: Floats | Ints) -> tuple[Floats, Floats]:
    """Rows of blocks, each shifted by its offset: a random tone for each block, and a mask of the joints."""
    row = (_V * rows).astype(int)
    along = _U * columns + offsets[row]
    joints = (_V * rows % 1 < rows / TEXELS) | (along % 1 < columns / TEXELS)
    return rng.standard_normal((rows, columns))[row, along.astype(int) % columns], joints.astype(np.float32)


def _coat(rng: Generator, chance: float) -> float | None:
    return rng.uniform(0.08, 0.3) if rng.random() < chance else None


def paint(rng: Generator, colour: Floats) -> Material:
    """Paint, faintly uneven."""
    return Material(_shaded(colour, clouds(rng) * rng.uniform(0, 0.035)), 3.0)


def wood(rng: Generator) -> Material:
    """Veneer."""
    grain = 0.16 * noise(rng, 3, 70) + 0.12 * noise(rng, 2, 12)
    return Material(_shaded(timber(rng), grain), 1.0, _coat(rng, 0.3))


def planks(rng: Generator) -> Material:
    """Floorboards or panelling."""
    rows = int(rng.choice([12, 16, 24]))
    tones, joints = _courses(rng, rows, int(rng.integers(1, 4)), rng.random(rows))
    stops = tones * rng.uniform(0.06, 0.3) + 0.14 * noise(rng, 150, 8) - joints * rng.uniform(0.2, 1)
    return Material(_shaded(timber(rng), stops), rng.uniform(1.6, 2.6), _coat(rng, 0.65))


def tiles(rng: Generator, colour: Floats, size: float, gloss: float) -> Material:
    """Square tiles of a size in metres, plain, marbled or chequered."""
    count = 4
    tones, joints = _courses(rng, count, count, np.zeros(count))
    stops = tones * rng.uniform(0, 0.12) + clouds(rng) * rng.uniform(0, 0.14) - joints * rng.uniform(0.5, 1.6)
    if rng.random() < 0.1 * gloss:
        stops -= rng.uniform(0.7, 3) * (((_U * count).astype(int) + (_V * count).astype(int)) % 2)
    return Material(_shaded(colour, stops), size * count, _coat(rng, gloss))


def bricks(rng: Generator) -> Material:
    """Bare or painted brick."""
    tones, joints = _courses(rng, 16, 6, np.arange(16) / 2)
    if rng.random() < 0.4:
        return Material(_shaded(pale(rng), 0.05 * tones - 0.5 * joints), rng.uniform(1.3, 2.6))
    clay = _shaded(hsv(rng.uniform(0.02, 0.08), 0.55, rng.uniform(0.45, 0.7)), 0.3 * tones + 0.2 * clouds(rng))
    return Material(np.where(joints[..., None] > 0, 0.42, clay), 1.3)


def carpet(rng: Generator) -> Material:
    """Carpet or concrete."""
    stops = noise(rng, TEXELS, TEXELS) * rng.uniform(0.05, 0.3) + clouds(rng) * rng.uniform(0.03, 0.12)
    return Material(_shaded(0.75 * (vivid(rng) if rng.random() < 0.2 else muted(rng)) + 0.04, stops), 2.0)


def pattern(rng: Generator, ground: Floats, ink: Floats, repeat: float) -> Material:
    """Stripes, checks, a lattice or a floral print."""
    u, v = np.sin(8 * np.pi * _U), np.sin(8 * np.pi * _V)
    floral = noise(rng, 18, 18)
    motifs = (u, (np.sign(u) + np.sign(v)) / 8, 0.3 - abs(u + v), floral + floral[:, ::-1] - 0.5, u * v - 0.5)
    cover = (0.5 + 2 * motifs[rng.integers(len(motifs))]).clip(0, 1)[..., None]
    return Material(ground + (ink - ground) * cover, repeat)


def fabric(rng: Generator) -> Material:
    """Upholstery, bedding or curtain cloth."""
    colour = (pale, muted, vivid)[rng.choice(3, p=[0.2, 0.62, 0.18])](rng)
    if rng.random() < 0.3:
        return pattern(rng, colour, muted(rng), rng.uniform(0.3, 1))
    return Material(_shaded(colour, 0.1 * clouds(rng)), 0.8)


def picture(rng: Generator) -> Floats:
    """Blotches of a few colours, which pass for a painting or a screen."""
    palette = np.array([pale(rng), *(muted(rng) for _ in range(5))])
    field = noise(rng, 3, 3) + 0.5 * clouds(rng) + rng.uniform(0, 4) * (_V - 0.5)
    return _shaded(palette[(1.3 * field).astype(int) % len(palette)], 0.2 * clouds(rng))


def display(rng: Generator) -> Floats:
    """What a screen shows, in nits: a picture, or mostly one strong colour."""
    shown = picture(rng)[::4, ::4] * np.array([0.8, 1, 1.3])
    if rng.random() < 0.4:
        shown = 0.15 * shown + vivid(rng)
    return shown * rng.uniform(100, 350)


def print_work(rng: Generator) -> Material:
    """White paper with lines of text, a chequerboard or a picture."""
    text = (_V * 40 % 1 < 0.4) & (noise(rng, 40, 30) > -0.6)
    chequer = ((_U * 10).astype(int) + (_V * 10).astype(int)) % 2
    prints = (0.8 - 0.55 * text[..., None], 0.8 - 0.76 * chequer[..., None], picture(rng))
    margin = (abs(_U - 0.35) > 0.3) | (abs(_V - 0.5) > 0.43)
    return Material(np.where(margin[..., None], np.full(3, 0.8), prints[rng.choice(3, p=[0.6, 0.15, 0.25])]), 0.3)


def plastic(rng: Generator) -> Material:
    """What a small thing is made of: white, grey, black or coloured."""
    colours = (np.full(3, rng.uniform(0.7, 0.88)), np.full(3, log_uniform(rng, 0.02, 0.5)), muted(rng), vivid(rng))
    return Material(colours[rng.choice(4, p=[0.3, 0.2, 0.2, 0.3])], roughness=_coat(rng, 0.4))


def table_top(rng: Generator, usual: Material) -> Material:
    """The room's own joinery, strongly coloured lacquer, a cloth or boards."""
    draw = rng.random()
    if draw < 0.45:
        return usual
    if draw < 0.72:
        return Material(_shaded(vivid(rng), clouds(rng) * rng.uniform(0, 0.08)), 0.7, _coat(rng, 0.4))
    return fabric(rng) if draw < 0.86 else planks(rng)


def joinery(rng: Generator) -> Material:
    """What furniture and doors are made of: veneer, or white or coloured lacquer."""
    if rng.random() < 0.55:
        return wood(rng)
    return Material(pale(rng) if rng.random() < 0.65 else muted(rng))


def wall_finish(rng: Generator, plain: float) -> Material:
    """Pale paint with probability `plain`; otherwise bold paint, wallpaper, brick, tiles or panelling."""
    if rng.random() < plain:
        return paint(rng, pale(rng))
    ground = pale(rng)
    finishes = (
        lambda: paint(rng, vivid(rng)),
        lambda: paint(rng, 0.7 * muted(rng) + 0.2 * ground),
        lambda: pattern(rng, ground, 0.6 * ground + 0.4 * muted(rng), rng.uniform(0.4, 1.2)),
        lambda: bricks(rng),
        lambda: tiles(rng, ground, rng.uniform(0.12, 0.35), 0.4),
        lambda: planks(rng),
    )
    return finishes[int(rng.choice(len(finishes), p=[0.36, 0.22, 0.14, 0.1, 0.1, 0.08]))]()


def floor_finish(rng: Generator) -> Material:
    """Boards, carpet or tiles."""
    draw = rng.random()
    if draw < 0.4:
        return planks(rng)
    if draw < 0.68:
        return carpet(rng)
    colour = pale(rng) * rng.uniform(0.4, 0.9) if rng.random() < 0.7 else muted(rng)
    return tiles(rng, colour, rng.uniform(0.25, 0.7), 0.75)


def ceiling_finish(rng: Generator) -> Material:
    """Mostly white paint; sometimes tiles, boards or a dark colour."""
    white = 0.5 * pale(rng) + 0.4
    draw = rng.random()
    if draw < 0.68:
        return paint(rng, white)
    if draw < 0.9:
        return tiles(rng, white, 0.6, 0)
    return planks(rng) if draw < 0.95 else paint(rng, 0.5 * muted(rng) + 0.1)
