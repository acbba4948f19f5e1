"""The three test spheres of the lighting literature (diffuse, matte metal and mirror), lit by an environment map."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats, Mask
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import centres
from roomlight.shared.results.lighting import Vector

COLOUR = 0.8
_LIGHT_HEIGHT = 32


@dataclass(frozen=True)
class Material:
    albedo: float
    reflectance: float  # at normal incidence
    roughness: float


MATERIALS = {"diffuse": Material(COLOUR, 0.04, 0.364), "matte": Material(0, COLOUR, 0.3271)}


@cache
def _normals(size: int, eye: Vector) -> tuple[Floats, Mask, Floats]:
    """Normals, outline and unit view vector. Pixels outside the outline repeat the rim, so that resizing is clean."""
    view = sphere.unit(np.array(eye, np.float32))
    right = sphere.unit(np.cross(np.array([0, 1, 0], np.float32), view))
    x, y = np.meshgrid(2 * centres(size) - 1, 1 - 2 * centres(size))
    squared = 1 - x * x - y * y
    normals = np.dstack([x, y, np.sqrt(squared.clip(min=1e-6))]) @ np.stack([right, np.cross(view, right), view])
    return sphere.unit(normals), squared > 0, view


def outline(size: int) -> Mask:
    return _normals(size, (0, 0, 1))[1]


@cache
def _transport(material: Material, size: int, eye: Vector) -> Floats:
    """Sphere pixels × map pixels: Lambert, plus GGX with Smith's correlated shadowing and Schlick's Fresnel."""
    normals, _, view = _normals(size, eye)
    normals, light = normals.reshape(-1, 3), sphere.directions(_LIGHT_HEIGHT).reshape(-1, 3)
    halfway, alpha2 = sphere.unit(light + view), material.roughness**4
    fresnel = material.reflectance + (1 - material.reflectance) * (1 - halfway @ view) ** 5

    def rows(normals: Floats) -> Floats:
        to_light, to_eye = (normals @ light.T).clip(min=0), (normals @ view)[:, None]
        facets = alpha2 / (np.pi * np.square(1 - (1 - alpha2) * np.square(normals @ halfway.T)))
        lean_light, lean_eye = (np.sqrt(alpha2 + (1 - alpha2) * cosine * cosine) for cosine in (to_light, to_eye))
        specular = facets * fresnel / (2 * (to_light * lean_eye + to_eye * lean_light))
        return (material.albedo / np.pi + specular) * to_light * sphere.solid_angles(_LIGHT_HEIGHT).ravel()

    return np.concatenate(list(map(rows, np.split(normals, size))))  # One row at a time stays in the cache.


def render(environment: Floats, eye: Vector, size: int, mirror_size: int) -> dict[str, Floats]:
    """Square pictures of the spheres, seen from far off in the direction `eye`."""
    light = panorama.resize(environment, _LIGHT_HEIGHT).reshape(-1, 3)
    rough = {name: (_transport(each, size, eye) @ light).reshape(size, size, 3) for name, each in MATERIALS.items()}
    normals, _, view = _normals(mirror_size, eye)
    return rough | {"mirror": COLOUR * panorama.look_up(environment, 2 * (normals @ view)[..., None] * normals - view)}
