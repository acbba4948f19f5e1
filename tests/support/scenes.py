"""Analytic scenes whose true light is known."""

from io import BytesIO

import numpy as np
from PIL import Image

from roomlight.shared.capture.frame import Frame
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes

# A box room round the origin. The wall ahead (-Z) is red on the left and has a window on the right.
LOW, HIGH = np.array([-2.5, -1.4, -3.0]), np.array([2.5, 1.2, 2.0])
WINDOW = np.array([1.2, 0.3, -3.0])


def cast(origin, rays):
    """The radiance along rays of any length, and how many lengths away the surface is."""
    with np.errstate(divide="ignore"):
        steps = np.maximum((LOW - origin) / rays, (HIGH - origin) / rays)
    distance, axis = steps.min(-1), steps.argmin(-1)
    points = origin + rays * distance[..., None]
    pattern = 1 + 0.25 * np.sin(3 * points).sum(-1, keepdims=True) / 3
    radiance = np.array([[0.2, 0.19, 0.17], [0.12, 0.09, 0.06], [0.22, 0.22, 0.2]])[axis] * pattern
    ahead = (axis == 2) & (points[..., 2] < 0)
    radiance[ahead & (points[..., 0] < -0.5)] *= [1.2, 0.2, 0.2]
    radiance[ahead & (abs(points - WINDOW)[..., :2].max(-1) < 0.45)] = 12
    return radiance.astype(np.float32), distance.astype(np.float32)


def true_map(position=(0, 0, 0), height=256):
    return cast(np.asarray(position, float), sphere.directions(height))[0]


def shot(yaw=0, pitch=0, roll=0, position=(0, 0, 0), gain=1, hfov=75, size=(192, 256)):
    """The image, depth and pose of a camera in the room."""
    rotation = sphere.rotation(yaw, pitch, roll)
    rays = Lens.from_hfov(hfov, size[1] / size[0]).pixel_rays(*size) @ rotation.T
    radiance, depth = cast(np.asarray(position, float), rays)
    return to_bytes(radiance * gain), depth, poses.transform(rotation, position)


def frame(*args, depth=False, hfov=75, fields=None, **kwargs):
    rgb, metres, pose = shot(*args, hfov=hfov, **kwargs)
    return Frame(rgb, hfov, pose=pose, depth=metres if depth else None, **fields or {})


def saved(image, format="PNG", **options):
    stream = BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(stream, format, **options)
    return stream.getvalue()


def light_direction(coefficients):
    return sphere.unit(coefficients[[3, 1, 2]].sum(1))
