"""A room's floor plan, and the book-keeping that stops things from overlapping."""

from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Floats
from roomlight.training.rooms.interior.materials import log_uniform
from roomlight.training.rooms.interior.meshes import Builder

CORRIDOR_SHARE, HALL_SHARE, L_SHAPED_SHARE = 0.07, 0.13, 0.35

Span = tuple[float, float, float, float]  # low and high along one axis, then along the other


def overlaps(a: Span, others: list[Span]) -> bool:
    """Whether a rectangle cuts into any of the others."""
    return any(a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3] for b in others)


@dataclass
class Wall:
    """A wall, whose frame starts at its left foot as seen from inside."""

    frame: Builder
    length: float
    outer: bool  # nothing of the room lies behind it
    holes: list[Span] = field(default_factory=list)
    taken: list[Span] = field(default_factory=list)

    def fits(self, span: Span) -> bool:
        """Whether a patch of the wall is free."""
        return span[0] >= 0 and span[1] <= self.length and not overlaps(span, self.taken)


@dataclass
class Plan:
    """A rectangle from the origin to (width, depth), less perhaps a notch at the far corner."""

    frame: Builder
    width: float
    depth: float
    height: float
    notches: list[Span]
    walls: list[Wall]
    taken: list[Span] = field(default_factory=list)

    @property
    def area(self) -> float:
        """Square metres of floor."""
        return self.width * self.depth - sum((n[1] - n[0]) * (n[3] - n[2]) for n in self.notches)

    def contains(self, span: Span) -> bool:
        """Whether a patch of floor is inside the room."""
        within = span[0] >= 0 and span[2] >= 0 and span[1] <= self.width and span[3] <= self.depth
        return within and not overlaps(span, self.notches)

    def claim(self, b: Builder, width: float, depth: float) -> bool:
        """Reserve the floor in front of a frame, if it is free."""
        corners: Floats = np.array([[x, 0, z] for x in (-width / 2, width / 2) for z in (0.01, depth)])
        x, _, z = ((corners @ b.axes.T + b.origin - self.frame.origin) @ self.frame.axes).T
        span = (x.min(), x.max(), z.min(), z.max())
        free = self.contains(span) and not overlaps(span, self.taken)
        if free:
            self.taken.append(span)
        return free

    def random_wall(self) -> Wall:
        """A wall, the longer the likelier."""
        lengths = np.array([wall.length for wall in self.walls])
        return self.walls[int(self.frame.rng.choice(len(lengths), p=lengths / lengths.sum()))]


def _dimensions(rng: Generator) -> tuple[float, float, float]:
    draw = rng.random()
    if draw < CORRIDOR_SHARE:
        return rng.uniform(1.7, 2.6), rng.uniform(6, 14), rng.uniform(2.3, 3.2)
    if draw < CORRIDOR_SHARE + HALL_SHARE:
        return rng.uniform(6.5, 11), rng.uniform(7.5, 14), rng.uniform(2.8, 4.5)
    return log_uniform(rng, 2.7, 6), log_uniform(rng, 3.2, 7.5), 2.35 + 1.3 * rng.beta(1.2, 3)


def random_plan(frame: Builder) -> Plan:
    """A room, a corridor or a hall, rectangular or L-shaped."""
    rng = frame.rng
    width, depth, height = _dimensions(rng)
    far, notches = [(width, depth)], []
    if min(width, depth) > 3.8 and rng.random() < L_SHAPED_SHARE:
        x, z = width * rng.uniform(0.55, 0.8), depth * rng.uniform(0.55, 0.8)
        far, notches = [(width, z), (x, z), (x, depth)], [(x, width, z, depth)]
    corners = [(0.0, 0.0), (width, 0.0), *far, (0.0, depth)]
    walls = []
    for (x0, z0), (x1, z1) in zip(corners, corners[1:] + corners[:1], strict=True):
        outer = (x0 == x1 and x0 in (0, width)) or (z0 == z1 and z0 in (0, depth))
        yaw = np.degrees(np.arctan2(z1 - z0, x1 - x0))
        walls.append(Wall(frame.at(x0, 0, z0, yaw), abs(x1 - x0) + abs(z1 - z0), outer))
    return Plan(frame, width, depth, height, notches, walls)
