"""How each engine wants SH, lights and maps. docs/exports.md says which of these were run in the engine itself."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import numpy as np

from roomlight.shared.arrays import Floats
from roomlight.shared.checks import one_of
from roomlight.shared.maths import sh, sphere
from roomlight.shared.results.lighting import Light, Vector

Engine = Literal["roomlight", "three", "babylon", "filament", "unity", "realitykit", "blender", "mitsuba"]
Layout = Literal["equirect", "cube"]
Format = Literal["hdr", "exr", "half"]
Lights = Literal["included", "separate"]

_LOBE = sh.COSINE_LOBE / np.pi
_CONDON_SHORTLEY = np.array([1, -1, 1, -1, 1, -1, 1, -1, 1])
_MIRROR_Z = np.array([1, 1, -1, 1, 1, -1, 1, -1, 1])
_Z_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
# A rotation is linear in SH, so any nine or more directions d give it: Y(R d) = M Y(d).
_SAMPLES = sphere.fibonacci(32)
_SH_Z_UP = np.linalg.lstsq(sh.basis(_SAMPLES), sh.basis(_SAMPLES @ _Z_UP.T))[0].T.round(6)


@dataclass(frozen=True, eq=False)
class Preset:
    target: str  # the engine and version that this is for
    sh_factors: dict[str, Floats] = field(default_factory=lambda: {"sh": np.ones(9)})
    axes: Vector = (1, 1, 1)  # from ours to the engine's world
    cube_axes: Vector = (1, 1, 1)  # from ours to the vector that looks up a cube map in OpenGL's layout
    turn: float = 0  # of a whole turn, added to an equirectangular map's u
    bottom_up: bool = False  # the row order of a raw equirectangular texture
    light_sign: int = -1  # 1 if a light's direction is towards its source
    light_scale: float = 1
    mip_curve: float = 0  # c, where roughness r is read at r (1 + c - c r) of the way down the mips
    format: Format = "hdr"
    half_floats: bool = True  # the engine holds a map in half floats, whatever the file's format
    z_up: bool = False  # its world is ours turned about x, so that our +Y is its +Z and our -Z its +Y

    def sh(self, coefficients: Floats) -> dict[str, Floats]:
        """Nine RGB triples for each of the engine's SH inputs."""
        coefficients = _SH_Z_UP @ coefficients if self.z_up else coefficients
        return {name: coefficients * factors[:, None] for name, factors in self.sh_factors.items()}

    def light(self, light: Light) -> dict[str, Any]:
        direction = np.multiply(light.direction, self.axes) * self.light_sign
        direction = _Z_UP @ direction if self.z_up else direction
        return vars(light) | {"direction": direction.tolist(), "intensity": light.intensity * self.light_scale}

    def equirect(self, panorama: Floats) -> Floats:
        return np.roll(panorama, round(self.turn * panorama.shape[1]), 1)

    def roughness(self, share: float) -> float:
        """The perceptual roughness that the engine expects at a share of the way down the mips."""
        slope = 1 + self.mip_curve
        return 2 * share / (slope + max(slope**2 - 4 * self.mip_curve * share, 0) ** 0.5)


PRESETS: dict[Engine, Preset] = {
    "roomlight": Preset("roomlight's own convention", light_sign=1, half_floats=False),
    "three": Preset("three.js r188", cube_axes=(-1, 1, 1), turn=-0.25, bottom_up=True, light_sign=1),
    "babylon": Preset(
        "Babylon.js 9, left-handed", {"sh": _CONDON_SHORTLEY * _LOBE * _MIRROR_Z}, axes=(1, 1, -1), cube_axes=(1, 1, -1)
    ),
    "filament": Preset(
        "Filament 1.x", {"sh": _LOBE * sh.NORMS, "sh_radiance": 1.0 * _CONDON_SHORTLEY}, turn=-0.5, mip_curve=1
    ),
    "unity": Preset(
        "Unity 6",
        {"sh": _LOBE * sh.NORMS * _MIRROR_Z},
        axes=(1, 1, -1),
        cube_axes=(1, 1, -1),
        turn=-0.25,
        bottom_up=True,
        light_scale=1 / np.pi,
        mip_curve=0.7,
        format="half",
    ),
    # Its lights are in lux, at 683 lm/W: the default light, 683π lux, gives a white surface a radiance of one.
    "realitykit": Preset("RealityKit 4", cube_axes=(1, 1, -1), light_scale=683, format="exr"),
    "blender": Preset("Blender 4.5", turn=-0.25, light_sign=1, format="exr", half_floats=False, z_up=True),
    "mitsuba": Preset("Mitsuba 3", turn=-0.5, format="exr", half_floats=False),
}


@dataclass(frozen=True)
class ExportOptions:
    engine: Engine = "roomlight"
    layout: Layout = "equirect"
    format: Format | None = None  # by default, one that the engine loads at run time
    lights: Lights = "included"  # "separate" takes the lights out of the map and the SH, and lists them
    mips: bool = False  # add GGX-prefiltered levels

    def __post_init__(self) -> None:
        for name, kind in ("engine", Engine), ("layout", Layout), ("lights", Lights):
            one_of(name, getattr(self, name), get_args(kind))
        one_of("format", self.format or "hdr", get_args(Format))
