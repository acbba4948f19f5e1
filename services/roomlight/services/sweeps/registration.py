"""Each picture's rotation, and the lens, from the points that the pictures share (Brown and Lowe 2007)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from roomlight.services.sweeps.matching import Features, Overlap, overlap
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere

Links = dict[tuple[int, int], Overlap]

# Unrelated pictures share a few points by chance. Neighbours in the given order need less proof than the rest.
_FEWEST_FOR_NEIGHBOURS, _FEWEST = 8, 14
_ALL_PAIRS = 48  # Of more pictures than this, only some are compared with distant ones.
_POINTS = 24  # of each link, in the adjustment
_WIDEST_GAP = 90  # degrees that a wrong lens, or a phone at arm's length, can leave where a turn closes
_WORST_MISFIT = 4  # degrees; a link that the others contradict by more is false
# What a change of the lens costs, beside the points' squared errors in radians. A closed turn outweighs either.
_STATED_LENS, _GUESSED_LENS = 1.0, 0.002


@dataclass(frozen=True)
class Registration:
    rotations: dict[int, Floats]  # camera to common axes, by index, for the largest group that overlaps
    zoom: float  # the focal length, as a multiple of the one that the features assume


def register(pictures: Sequence[Features], *, lens_stated: bool) -> Registration:
    stiffness = _STATED_LENS if lens_stated else _GUESSED_LENS
    found = _solved(_links(pictures), len(pictures), stiffness)
    if not 0.95 < found.zoom < 1.05:  # Through the wrong lens, some true matches missed.
        again = _solved(_links([each.zoomed(found.zoom) for each in pictures]), len(pictures), stiffness)
        found = Registration(again.rotations, found.zoom * again.zoom)
    return found


def _links(pictures: Sequence[Features]) -> Links:
    """The pairs that overlap, surest first."""
    stride, links = math.ceil(len(pictures) / _ALL_PAIRS), {}
    for i, j in combinations(range(len(pictures)), 2):
        wanted = j - i <= 2 or i % stride == j % stride == 0
        if wanted and (found := overlap(pictures[i], pictures[j], _FEWEST if j - i > 1 else _FEWEST_FOR_NEIGHBOURS)):
            links[i, j] = found
    order = sorted(links, key=lambda pair: -len(links[pair].first) * (3 if pair[1] - pair[0] == 1 else 1))
    return {pair: links[pair] for pair in order}


def _solved(links: Links, count: int, stiffness: float) -> Registration:
    """Chain the surest links into a tree, then let those that close loops correct it."""
    groups, chained, loops = np.arange(count), np.tile(np.eye(3), (count, 1, 1)), set()
    for (i, j), link in list(links.items()):
        correction = chained[i] @ link.rotation() @ chained[j].T
        if groups[i] != groups[j]:
            chained[groups == groups[j]] = correction @ chained[groups == groups[j]]
            groups[groups == groups[j]] = groups[i]
        elif np.trace(correction) > 1 + 2 * np.cos(np.radians(_WIDEST_GAP)):
            loops.add((i, j))
        else:
            del links[i, j]
    largest = max(groups[::-1], key=lambda group: (groups == group).sum())
    links = {pair: link for pair, link in links.items() if groups[pair[0]] == largest}
    rotations: Floats = chained
    zoom = 1.0
    while links:
        rotations, zoom, misfits = _adjusted(links, chained, stiffness)
        suspects = {pair: misfit for pair, misfit in zip(links, misfits, strict=True) if pair in loops}
        limit = max(_WORST_MISFIT, 0.7 * max(suspects.values(), default=0))
        if not (false := {pair for pair, misfit in suspects.items() if misfit > limit}):
            break
        links = {pair: link for pair, link in links.items() if pair not in false}
    return Registration({int(index): rotations[index] for index in np.flatnonzero(groups == largest)}, zoom)


def _adjusted(links: Links, rotations: Floats, stiffness: float) -> tuple[Floats, float, Floats]:
    """Bundle adjustment by Gauss-Newton: the rotations, the zoom, and each link's mean misfit in degrees.

    It minimises the sum of |R_i a - R_j b|² over the links' rays a and b. Those are scaled to keep their spread, or the
    error would fall with any lens that drew them together.
    """
    pairs, count, zoom = np.array(list(links)), len(rotations), 1.0
    samples = [np.linspace(0, len(link.first) - 1, _POINTS).astype(int) for link in links.values()]
    points = np.array([(link.first[n], link.second[n]) for link, n in zip(links.values(), samples, strict=True)])
    weights = np.minimum([len(link.first) / _POINTS for link in links.values()], 2)[:, None, None]
    # Each link's seven unknowns: a small turn of either camera, and last of all log(zoom).
    unknowns = np.c_[(3 * pairs[..., None] + np.arange(3)).reshape(-1, 6), np.full(len(pairs), 3 * count)]

    def spread(unit: Floats) -> Floats:
        return np.sqrt(unit.var(2).sum((1, 2)))[:, None, None]

    def rays(zoom: float) -> Floats:
        """(2, links, points, 3)"""
        unit = sphere.unit(points * (1, 1, zoom))
        return (unit @ rotations[pairs].mT).swapaxes(0, 1) * (spread(sphere.unit(points)) / spread(unit))

    for _ in range(12):
        a, b = rays(zoom)
        by_zoom = (np.subtract(*rays(zoom * 1.001)) - (a - b)) / 0.001
        by_turns = np.cross(a[..., None, :], np.eye(3)), -np.cross(b[..., None, :], np.eye(3))
        jacobian = np.concatenate([*(-each.mT for each in by_turns), by_zoom[..., None]], -1).reshape(len(pairs), -1, 7)
        normal, gradient = 1e-6 * np.eye(3 * count + 1), np.zeros(3 * count + 1)
        np.add.at(normal, (unknowns[..., None], unknowns[:, None]), weights * jacobian.mT @ jacobian)
        np.add.at(gradient, unknowns, (weights * jacobian.mT @ (a - b).reshape(len(pairs), -1, 1))[..., 0])
        # The worse the points fit, as with parallax, the less they say of the lens.
        prior = stiffness + (weights * (a - b) ** 2).sum()
        normal[-1, -1] += prior
        gradient[-1] += prior * math.log(zoom)
        step = -np.linalg.solve(normal, gradient)
        rotations = np.array([cv2.Rodrigues(turn)[0] for turn in step[:-1].reshape(-1, 3)]) @ rotations
        zoom = float(np.clip(zoom * math.exp(step[-1].clip(-0.2, 0.2)), 0.3, 3))
        if abs(step).max() < 1e-3:
            break
    return rotations, zoom, sphere.degrees_between(*rays(zoom)).mean(-1)


def levelled(rotations: Floats, ups: Sequence[Floats | None]) -> Floats:
    """Turn (n, 3, 3) rotations together, so that +Y is up and the last one faces -Z.

    `ups` is the vertical in each camera's axes, where a sensor gave it. With none, up is the axis of the turn.
    """
    if sensed := [rotation @ up for rotation, up in zip(rotations, ups, strict=True) if up is not None]:
        up = sphere.unit(np.median(sensed, 0))
    else:
        # The cameras' x axes circle the vertical, and are nearly level. Where neither tells, the cameras look level.
        right, top, back = rotations.transpose(2, 0, 1)
        swing = right - right.mean(0)
        up = np.linalg.eigh(swing.T @ swing + 0.1 * right.T @ right + 0.001 * back.T @ back)[1][:, 0]
        up = up if top.sum(0) @ up >= 0 else -up
    x, y, z = up @ rotations[-1]
    last = sphere.rotation(pitch=math.degrees(math.atan2(-z, math.hypot(x, y))), roll=math.degrees(math.atan2(-x, y)))
    return last @ rotations[-1].T @ rotations
