"""Triangle meshes, and a builder that places them in nested frames."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Floats, Ints
from roomlight.shared.maths.sphere import rotation, unit
from roomlight.training.rooms.interior.materials import Material

LATHE_SIDES = 14

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Mesh:
    """Vertices with normals and texture coordinates in metres, and triangles that wind anticlockwise."""

    points: Floats
    normals: Floats
    uvs: Floats
    faces: Ints

    def area(self) -> float:
        """Square metres."""
        a, b, c = self.points[self.faces.T]
        return float(np.linalg.norm(np.cross(b - a, c - a), axis=-1).sum() / 2)


def merge(meshes: list[Mesh]) -> Mesh:
    """Join meshes into one."""
    starts = np.cumsum([0] + [len(mesh.points) for mesh in meshes[:-1]])
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uvs for mesh in meshes]),
        np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=True)]),
    )


@cache
def _grid_faces(rows: int, columns: int) -> Ints:
    index = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return np.stack([a, b, c, a, c, d], -1).reshape(-1, 3)


def surface(points: Floats) -> Mesh:
    """A smooth sheet through a (rows, columns, 3) grid. It faces +z if columns run along x and rows along y."""
    normals = unit(np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)))
    flat = points.reshape(-1, 3)
    return Mesh(flat, normals.reshape(-1, 3), flat[:, :2], _grid_faces(*points.shape[:2]))


def rectangle(left: float, right: float, bottom: float, top: float) -> Mesh:
    """A rectangle that faces +z."""
    points = np.array([[left, bottom, 0], [right, bottom, 0], [left, top, 0], [right, top, 0]], float)
    return Mesh(points, np.tile([0.0, 0, 1], (4, 1)), points[:, :2], _grid_faces(2, 2))


@cache
def _cube(rounded: bool) -> tuple[Mesh, Ints]:
    """A cube whose points are the signs of its corners, and the two axes that texture each vertex."""
    ticks = [(-1, -1), (-1, 0), (1, 0), (1, 1)] if rounded else [(-1, 0), (1, 0)]
    sides, axes = [], []
    for axis, (u, v) in enumerate([(2, 1), (0, 2), (0, 1)]):
        for sign in (-1, 1):
            order = np.argsort([u, v, axis])
            grid = np.array([(a, b, (sign, sign)) for b in ticks for a in ticks], float)[:, order]
            faces = _grid_faces(len(ticks), len(ticks))
            outward = (sign > 0) == (axis == 2)
            sides.append(Mesh(grid[..., 0], unit(grid[..., 1]), grid[:, :2, 0], faces if outward else faces[:, ::-1]))
            axes += [(u, v)] * len(grid)
    return merge(sides), np.array(axes)


def box(size: Triple, radius: float = 0) -> Mesh:
    """A box that stands on the origin, with edges rounded to a radius."""
    cube, axes = _cube(radius > 0)
    half = np.array(size) / 2
    radius = min(radius, 0.98 * half.min())
    points = cube.points * (half - radius) + cube.normals * radius + [0, half[1], 0]
    return Mesh(points, cube.normals, np.take_along_axis(points, axes, 1), cube.faces)


def lathe(*profile: tuple[float, float]) -> Mesh:
    """A profile of (radius, height) turned about y. It faces out where it rises and down where it widens."""
    radius, height = np.array(profile, float).T[..., None]
    turn = np.linspace(0, 2 * np.pi, LATHE_SIDES + 1)
    radius = np.maximum(radius, 1e-4)
    return surface(np.stack(np.broadcast_arrays(radius * np.sin(turn), height, radius * np.cos(turn)), -1))


def ball(radius: float, squash: float = 1) -> Mesh:
    """A ball about the origin, its height scaled by `squash`."""
    return lathe(*((radius * np.sin(a), -squash * radius * np.cos(a)) for a in np.linspace(0, np.pi, 7)))


@dataclass(frozen=True)
class Screen:
    """A glowing picture: a window pane or a television. `pose` maps the square [-1, 1]² to the world."""

    pose: Floats
    radiance: Floats
    label: int


@dataclass(frozen=True)
class Builder:
    """A frame to build in: x along the wall, y up and z into the room. Nested frames share what is built."""

    rng: Generator
    axes: Floats
    origin: Floats
    parts: dict[tuple[Material, int], list[Mesh]] = field(default_factory=lambda: defaultdict(list))
    screens: list[Screen] = field(default_factory=list)

    def at(self, x: float = 0, y: float = 0, z: float = 0, yaw: float = 0, pitch: float = 0) -> Builder:
        """A frame inside this one. A pitch of 90 turns +z to face down."""
        axes = self.axes @ rotation(yaw, pitch) if yaw or pitch else self.axes
        return replace(self, axes=axes, origin=self.origin + self.axes @ [x, y, z])

    def add(self, mesh: Mesh, material: Material, label: int, at: Triple = (0, 0, 0)) -> None:
        """Place a mesh."""
        points = (mesh.points + at) @ self.axes.T + self.origin
        self.parts[material, label].append(Mesh(points, mesh.normals @ self.axes.T, mesh.uvs, mesh.faces))

    def box(self, size: Triple, at: Triple, material: Material, label: int, radius: float = 0) -> None:
        """Place a box by the centre of its underside."""
        self.add(box(size, radius), material, label, at)

    def glow(self, mesh: Mesh, lumens: Floats, label: int, at: Triple = (0, 0, 0)) -> None:
        """Place a mesh that gives off so many lumens of red, green and blue."""
        self.add(mesh, Material(lumens / (np.pi * mesh.area()), glows=True), label, at)

    def screen(self, width: float, height: float, radiance: Floats, label: int) -> None:
        """Stand a glowing picture on the origin, facing +z. Its first row is the lowest."""
        pose = np.eye(4)
        pose[:3, :3] = self.axes * [width / 2, height / 2, 1]
        pose[:3, 3] = self.origin + self.axes[:, 1] * height / 2
        self.screens.append(Screen(pose, radiance, label))
