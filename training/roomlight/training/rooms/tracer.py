"""An interior as Mitsuba sees it. This is the only module that talks to Mitsuba.

Window panes are opaque emitters, which are cheap to sample but stop the sun. So direct sunlight is traced in a second
scene without them, and its first bounce enters the main scene as small lights spread over the sunlit patches.
A third scene, in which everything glows with its own colour, gives albedo far faster than Mitsuba's `aov` integrator.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import cv2
import drjit as dr
import mitsuba as mi
import numpy as np
from numpy.random import Generator

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import UNLABELLED, Label
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.maths.sphere import degrees_between
from roomlight.training.rooms.denoise import PASSES, denoise
from roomlight.training.rooms.interior.daylight import Sun
from roomlight.training.rooms.interior.layout import Interior
from roomlight.training.rooms.interior.materials import MAX_REFLECTANCE, Material
from roomlight.training.rooms.interior.meshes import Mesh, Screen, merge

mi.set_variant("scalar_rgb")

MAX_DEPTH, ROULETTE_DEPTH = 6, 3
SUN_GRID = 7  # bounce lights along each side of a window
BOUNCE_LIFT = 0.1  # metres off the surface, which tames the hot spots in corners
COSINE_SPOT = {"type": "spot", "beam_width": 26.0, "cutoff_angle": 89.9}  # a falloff that integrates to pi
FLASH_BEAM, FLASH_CUTOFF = 20.0, 70.0  # degrees off the axis at which the flash starts and ends its fading
FLASH_OFFSET = (0.015, 0.0, 0.0)  # metres from the lens, in the camera's axes
BACK_FACE_ALBEDO = 0.2
BLOCK = 32  # pixels; fixed, since the noise follows the blocks and their default size follows the thread count
HALF_TURN = np.diag([-1.0, 1, -1, 1])  # Mitsuba's cameras look along +z

Plugin = dict[str, Any]


@dataclass(frozen=True)
class Camera:
    """A pinhole with square pixels and a central principal point."""

    pose: Floats
    hfov: float
    height: int
    width: int

    @property
    def intrinsics(self) -> Floats:
        """fx, fy, cx, cy."""
        focal = self.width / 2 / np.tan(np.radians(self.hfov / 2))
        return np.array([focal, focal, self.width / 2, self.height / 2])

    def scaled(self, factor: float) -> Camera:
        """The same view with more or fewer pixels."""
        return replace(self, height=max(1, round(self.height * factor)), width=max(1, round(self.width * factor)))

    def rays(self) -> Floats:
        """World directions through the pixel centres, of length one along the optical axis, (H, W, 3)."""
        fx, fy, cx, cy = self.intrinsics
        row, column = np.indices((self.height, self.width)) + 0.5
        return np.stack([(column - cx) / fx, (cy - row) / fy, -np.ones_like(row)], -1) @ self.pose[:3, :3].T


def flash_irradiance(holder: Camera, position: Floats) -> float:
    """Lux at a point that a camera sees, from its flash. Mitsuba's spot fades linearly with the angle."""
    offset = position - holder.pose[:3, 3]
    angle = degrees_between(offset, -holder.pose[:3, 2])
    return float(np.interp(angle, (FLASH_BEAM, FLASH_CUTOFF), (1, 0)) / (offset @ offset))


def use_one_thread() -> None:
    """Keep Mitsuba to the calling thread's core."""
    dr.set_thread_count(1)


def _load(plugin: Plugin, *, optimize: bool = True) -> Any:
    """Mitsuba's parallel loading never ends when it has one thread."""
    return mi.load_dict(plugin, parallel=False, optimize=optimize)


def _spectrum(colour: Floats) -> Plugin:
    if colour.ndim == 1:
        return {"type": "rgb", "value": colour.tolist()}
    return {"type": "bitmap", "bitmap": mi.Bitmap(np.ascontiguousarray(colour, np.float32)), "raw": True}


def _bsdf(material: Material) -> Plugin:
    colour = _spectrum(np.zeros(3) if material.glows else material.colour.clip(0, MAX_REFLECTANCE))
    if material.mirror:
        return {"type": "conductor", "specular_reflectance": colour}
    side: Plugin = {"type": "diffuse", "reflectance": colour}
    if material.roughness is not None:
        side = {"type": "roughplastic", "diffuse_reflectance": colour, "alpha": material.roughness}
    return {"type": "twosided", "side": side}


def _emitter(radiance: Floats, area: float) -> Plugin:
    """An area light that is sampled in proportion to its power."""
    return {"type": "area", "radiance": _spectrum(radiance), "sampling_weight": area * float((radiance @ LUMA).mean())}


def _mesh(mesh: Mesh, material: Material, bsdf: Any, emitter: Plugin | None) -> Any:
    properties = mi.Properties()
    properties["bsdf"] = bsdf
    if emitter:
        properties["emitter"] = _load(emitter)
    shape, fields = mi.Mesh(properties), (mesh.points, mesh.normals, mesh.uvs / material.repeat)
    shape.from_fields(mi.TensorXu(mesh.faces.astype(np.uint32)), *(mi.TensorXf(np.float32(each)) for each in fields))
    return shape


def _screen_area(screen: Screen) -> float:
    return 4 * float(np.linalg.norm(screen.pose[:3, :2], axis=0).prod())


def _screen(screen: Screen) -> Any:
    return _load(
        {
            "type": "rectangle",
            "to_world": mi.ScalarTransform4f(screen.pose.tolist()),
            "bsdf": _bsdf(Material(screen.radiance, glows=True)),
            "emitter": _emitter(screen.radiance, _screen_area(screen)),
        }
    )


def _integrator(depth: int) -> Any:
    return _load({"type": "path", "max_depth": depth, "rr_depth": ROULETTE_DEPTH, "block_size": BLOCK})


def _scene(children: list[Any]) -> Any:
    named = {f"child{index:04d}": child for index, child in enumerate(children)}
    return _load({"type": "scene", **named}, optimize=False)


def _sun_bounce(scene: Any, sun: Sun, pane: Screen) -> list[Plugin]:
    """Lights that give back the sunlight which a window lets in."""
    facing = float(pane.pose[:3, 2] @ sun.direction)
    if pane.label != Label.WINDOW or facing <= 0:
        return []
    flux = sun.irradiance * facing * _screen_area(pane) / SUN_GRID**2
    lights = []
    for x, y in product((np.arange(SUN_GRID) + 0.5) * 2 / SUN_GRID - 1, repeat=2):
        start = (pane.pose @ [x, y, 0, 1])[:3].tolist()
        hit = scene.ray_intersect(mi.Ray3f(start, sun.direction.tolist()))
        if not hit.is_valid() or hit.t < 0.4 or scene.ray_test(mi.Ray3f(start, (-sun.direction).tolist())):
            continue
        normal = -hit.n * float(np.sign(np.array(hit.n) @ sun.direction))
        intensity = flux * np.array(hit.bsdf().eval_features(hit).diffuse_albedo) / np.pi
        origin = hit.p + BOUNCE_LIFT * normal
        pose = mi.ScalarTransform4f().look_at(origin, origin + normal, mi.coordinate_system(normal)[0])
        weight = float(intensity @ LUMA)
        lights.append({**COSINE_SPOT, "to_world": pose, "intensity": _spectrum(intensity), "sampling_weight": weight})
    return lights


class Tracer:
    """Casts rays and renders cameras in one interior. Radiance is in nits."""

    def __init__(self, interior: Interior, rng: Generator) -> None:
        self._rng = rng
        built = interior.built
        bsdfs = {material: _load(_bsdf(material)) for material in dict.fromkeys(m for m, _ in built.parts)}
        self._labels: dict[Any, int] = {}
        swatches, plain = [], _load({"type": "diffuse"})
        for (material, label), meshes in built.parts.items():
            mesh = merge(meshes)
            emitter = _emitter(material.colour, mesh.area()) if material.glows else None
            self._labels[_mesh(mesh, material, bsdfs[material], emitter)] = label
            if not material.glows:
                swatch = {"type": "area", "radiance": _spectrum(material.colour.clip(0, MAX_REFLECTANCE))}
                swatches.append(_mesh(mesh, material, plain, swatch))
        self._albedo = _scene(swatches)
        self._labels |= {_screen(screen): screen.label for screen in built.screens}
        self._solids = [shape for shape in self._labels if not shape.is_emitter()]
        self._sun, self._sunlit, bounce = interior.sun, None, []
        if sun := interior.sun:
            light = {
                "type": "directional",
                "direction": sun.direction.tolist(),
                "irradiance": _spectrum(sun.irradiance),
            }
            self._sunlit = _scene([light, *self._solids])
            bounce = [light for pane in built.screens for light in _sun_bounce(self._sunlit, sun, pane)]
        self._scene = _scene([*self._labels, *bounce])
        self._path, self._direct, self._emitted = (_integrator(depth) for depth in (MAX_DEPTH, 2, 1))

    def cast(self, origin: Floats, rays: Floats) -> tuple[Floats, Bytes]:
        """How many of its own lengths each of (..., 3) rays travels (0 if for ever), and the label that it hits."""
        ray: Any = mi.Ray3f(origin.tolist(), mi.Vector3f(0, 0, 1))
        intersect = self._scene.ray_intersect_preliminary
        lengths, labels = [], []
        for direction in rays.reshape(-1, 3).tolist():
            ray.d = direction
            hit = intersect(ray)
            lengths.append(hit.t)
            labels.append(self._labels.get(hit.shape, UNLABELLED))
        shape = rays.shape[:-1]
        return np.nan_to_num(np.reshape(lengths, shape), posinf=0), np.array(labels, np.uint8).reshape(shape)

    def sun_at(self, position: Floats) -> Sun | None:
        """The sun, if it reaches a point."""
        if self._sun is None or self._sunlit is None:
            return None
        return (
            None if self._sunlit.ray_test(mi.Ray3f(position.tolist(), (-self._sun.direction).tolist())) else self._sun
        )

    def flashlit(self, holder: Camera, cameras: list[Camera]) -> list[Floats]:
        """What cameras see by the direct light of one camera's flash, which is one candela along its axis."""
        pose = holder.pose.copy()
        pose[:3, 3] += pose[:3, :3] @ FLASH_OFFSET
        spot = {
            "type": "spot",
            "beam_width": FLASH_BEAM,
            "cutoff_angle": FLASH_CUTOFF,
            "intensity": _spectrum(np.ones(3)),
        }
        scene = _scene([{**spot, "to_world": mi.ScalarTransform4f((pose @ HALF_TURN).tolist())}, *self._solids])
        return [self._render(scene, self._direct, camera, self._seed()) for camera in cameras]

    def raw(self, camera: Camera, emitter_scale: int) -> Floats:
        """Unfiltered radiance from one path a pixel, enlarged by a factor at which the emitters are traced afresh."""
        seed = self._seed()
        reflected = self._reflected(camera, seed)[0] + self._sunlight(camera, seed)
        emitted = self._render(self._scene, self._emitted, camera.scaled(emitter_scale), seed)
        return reflected.repeat(emitter_scale, 0).repeat(emitter_scale, 1) + emitted

    def filtered(self, camera: Camera, depth: Floats, grid: int, passes: int = len(PASSES)) -> Floats:
        """Radiance from grid² paths a pixel, denoised. Emitters and sun patches stay as traced."""
        fine, seed = camera.scaled(grid), self._seed()
        reflected, emitted = self._reflected(fine, seed)
        albedo = self._render(self._albedo, self._emitted, fine, seed)
        albedo[~albedo.any(-1)] = BACK_FACE_ALBEDO
        sharp = emitted + self._sunlight(fine, seed)
        glowing = emitted.any(-1)
        albedo[glowing], sharp[glowing] = 0, emitted[glowing]
        reflected, albedo, sharp = (
            np.asarray(cv2.resize(layer, (camera.width, camera.height), interpolation=cv2.INTER_AREA), np.float32)
            for layer in (reflected, albedo, sharp)
        )
        return denoise(reflected, albedo, (camera.rays() * depth[..., None]).astype(np.float32), passes) + sharp

    def _seed(self) -> int:
        return int(self._rng.integers(2**31))

    def _reflected(self, camera: Camera, seed: int) -> tuple[Floats, Floats]:
        """Reflected and emitted radiance. With one path a pixel and one seed, both renders follow the same rays."""
        emitted = self._render(self._scene, self._emitted, camera, seed)
        return np.maximum(self._render(self._scene, self._path, camera, seed) - emitted, 0), emitted

    def _sunlight(self, camera: Camera, seed: int) -> Floats | float:
        return 0.0 if self._sunlit is None else self._render(self._sunlit, self._direct, camera, seed)

    def _render(self, scene: Any, integrator: Any, camera: Camera, seed: int) -> Floats:
        sensor = {
            "type": "perspective",
            "fov": camera.hfov,
            "near_clip": 1e-3,
            "to_world": mi.ScalarTransform4f((camera.pose @ HALF_TURN).tolist()),
            "film": {"type": "hdrfilm", "width": camera.width, "height": camera.height, "filter": {"type": "box"}},
            "sampler": {"type": "independent", "sample_count": 1},
        }
        image = integrator.render(scene, _load(sensor), seed=seed)
        return np.nan_to_num(np.array(image), posinf=0, neginf=0)
