"""Where the cameras look, and where the light probes go."""

import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.maths.sphere import fibonacci, rotation
from roomlight.training.rooms.tracer import Camera, Tracer

VIEWS, VIEW_HEIGHT, VIEW_WIDTH = 4, 144, 192
LOOKING_UP_SHARE = 0.25
TAP_REACH = 0.95
TAP_ON_TOP_SHARE = 0.7
FLOAT_RANGE = (0.2, 1.0)
FLOAT_CLEARANCE = 0.08
FLOAT_ATTEMPTS = 60
UP = np.array([0.0, 1, 0])


def pose_at(position: Floats, axes: Floats) -> Floats:
    """A 4×4 camera-to-world matrix."""
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = axes, position
    return pose


def choose_cameras(rng: Generator, tracer: Tracer, eye: Floats) -> list[Camera]:
    """One view in each sector of the compass, turned towards the deeper of two yaws as a person would."""
    cameras = []
    for sector in rng.permutation(VIEWS) + rng.random():
        yaws = (sector + rng.uniform(-0.42, 0.42, 2)) * 360 / VIEWS
        depths, _ = tracer.cast(eye, np.array([-rotation(yaw)[:, 2] for yaw in yaws]))
        pitch = rng.uniform(0, 22) if rng.random() < LOOKING_UP_SHARE else rng.triangular(-40, -15, 5)
        pose = pose_at(eye, rotation(yaws[depths.argmax()], pitch, rng.normal(0, 2)))
        cameras.append(Camera(pose, rng.uniform(55, 80), VIEW_HEIGHT, VIEW_WIDTH))
    return cameras


def choose_probes(rng: Generator, tracer: Tracer, camera: Camera, depth: Floats, labels: Bytes) -> list[Floats]:
    """Two tapped probes and a floating one. All are in sight of the eye, so none is inside anything."""
    eye = camera.pose[:3, 3]
    offsets = camera.rays() * depth[..., None]
    normals = np.cross(np.gradient(offsets, axis=0), np.gradient(offsets, axis=1))
    level = normals[..., 1] > 0.95 * np.linalg.norm(normals, axis=-1)
    surfaces, tops = offsets[depth > 0], offsets[level & (depth > 0) & (labels != Label.CEILING)]
    tapped = [
        eye + TAP_REACH * rng.choice(tops if len(tops) and rng.random() < TAP_ON_TOP_SHARE else surfaces)
        for _ in range(2)
    ]
    for _ in range(FLOAT_ATTEMPTS if len(tops) else 0):
        offset = rng.choice(tops) + UP * rng.uniform(*FLOAT_RANGE)
        if tracer.cast(eye, offset)[0] > 1 and tracer.cast(eye + offset, fibonacci(32))[0].min() > FLOAT_CLEARANCE:
            return [*tapped, eye + offset]
    # The view shows nothing to float above.
    return [*tapped, eye + rng.uniform(0.4, 0.8) * rng.choice(surfaces)]
