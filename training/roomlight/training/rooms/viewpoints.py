"""Where the cameras look, and where the light probes go."""

import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Bytes, Floats, Mask
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.maths.poses import transform
from roomlight.shared.maths.sphere import directions, fibonacci, rotation
from roomlight.training.rooms.interior.materials import log_uniform
from roomlight.training.rooms.tracer import Camera, Tracer

VIEWS, CLOSE_UPS = 4, 2
VIEW_HEIGHT, VIEW_WIDTH, VIEW_HFOV = 144, 192, (55, 88)
LOOKING_UP_SHARE = 0.22
CLOSE_UP_PITCH, CLOSE_UP_METRES = (-85, -25), (0.3, 1.2)
TABLE_SHARE = 0.8  # of close-ups; the rest look at the floor or another level top
SUNLIT_SHARE, SUNLIT_TRIES = 0.4, 40  # how often a spot is sought in a sunbeam, and among how many
TAP_REACH = 0.95
TAP_ON_TOP_SHARE = 0.7
FLOAT_RANGE = (0.2, 1.0)  # metres, or less in a view that is nearer than that
FLOAT_CLEARANCE = 0.08
FLOAT_ATTEMPTS = 60
UP = np.array([0.0, 1, 0])


def _camera(rng: Generator, position: Floats, yaw: float, pitch: float) -> Camera:
    roll = rng.normal(0, 3 if rng.random() < 0.7 else 10)
    return Camera(transform(rotation(yaw, pitch, roll), position), rng.uniform(*VIEW_HFOV), VIEW_HEIGHT, VIEW_WIDTH)


def _is_top(offsets: Floats, labels: Bytes) -> Mask:
    """Which of an image of offsets from the eye lie on a level surface below it."""
    normals = np.cross(np.gradient(offsets, axis=0), np.gradient(offsets, axis=1))
    level = abs(normals[..., 1]) > 0.95 * np.linalg.norm(normals, axis=-1)
    return level & (offsets[..., 1] < 0) & (labels != Label.CEILING)


def _spot(rng: Generator, tracer: Tracer, eye: Floats, offsets: Floats) -> Floats:
    """One of some offsets to surfaces. Sunbeams are rare, so one in the sun is often preferred."""
    tries = rng.choice(offsets, SUNLIT_TRIES if rng.random() < SUNLIT_SHARE else 1)
    return next((offset for offset in tries if tracer.sun_at(eye + TAP_REACH * offset)), tries[0])


def _is_clear(tracer: Tracer, start: Floats, offset: Floats) -> bool:
    """Whether start + offset is in sight of start, with nothing close to it."""
    in_sight = tracer.cast(start, offset)[0] > 1
    return bool(in_sight and tracer.cast(start + offset, fibonacci(32))[0].min() > FLOAT_CLEARANCE)


def choose_cameras(rng: Generator, tracer: Tracer, eye: Floats) -> list[Camera]:
    """One view in each sector of the compass, turned towards the deeper of two yaws as a person would."""
    cameras = []
    for sector in rng.permutation(VIEWS) + rng.random():
        yaws = (sector + rng.uniform(-0.42, 0.42, 2)) * 360 / VIEWS
        depths, _ = tracer.cast(eye, np.array([-rotation(yaw)[:, 2] for yaw in yaws]))
        pitch = rng.uniform(0, 25) if rng.random() < LOOKING_UP_SHARE else rng.triangular(-55, -18, 5)
        cameras.append(_camera(rng, eye, yaws[depths.argmax()], pitch))
    return cameras


def choose_close_up(rng: Generator, tracer: Tracer, eye: Floats, distances: Floats, labels: Bytes) -> Camera:
    """A view down at a table or the floor that the eye's panorama shows, from a position of its own."""
    offsets = directions(len(distances)) * distances[..., None]
    tops = _is_top(offsets, labels)
    tables = tops & (labels == Label.TABLE)
    for _ in range(FLOAT_ATTEMPTS):
        offset = _spot(rng, tracer, eye, offsets[tables if tables.any() and rng.random() < TABLE_SHARE else tops])
        target, yaw, pitch = eye + offset + 0.01 * UP, rng.uniform(0, 360), rng.uniform(*CLOSE_UP_PITCH)
        back = rotation(yaw, pitch)[:, 2] * log_uniform(rng, *CLOSE_UP_METRES)
        if _is_clear(tracer, target, back):
            return _camera(rng, target + back, yaw, pitch)
    return _camera(rng, eye, yaw, pitch)


def choose_probes(rng: Generator, tracer: Tracer, camera: Camera, depth: Floats, labels: Bytes) -> list[Floats]:
    """Two tapped probes and a floating one. All are in sight of the camera, so none is inside anything."""
    eye = camera.pose[:3, 3]
    offsets = camera.rays() * depth[..., None]
    surfaces, tops = offsets[depth > 0], offsets[_is_top(offsets, labels) & (depth > 0)]
    tapped = [
        eye + TAP_REACH * _spot(rng, tracer, eye, tops if len(tops) and rng.random() < TAP_ON_TOP_SHARE else surfaces)
        for _ in range(2)
    ]
    nearness = min(1.0, float(np.median(depth)) / 2)
    for _ in range(FLOAT_ATTEMPTS if len(tops) else 0):
        offset = rng.choice(tops) + UP * nearness * rng.uniform(*FLOAT_RANGE)
        if _is_clear(tracer, eye, offset):
            return [*tapped, eye + offset]
    # The view shows nothing to float above.
    return [*tapped, eye + rng.uniform(0.4, 0.8) * rng.choice(surfaces)]
