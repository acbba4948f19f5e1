"""Where to point the camera next, and how much darker to expose.

What is only guessed may be wrong by about as much as it is. The advice is the frame that turns the most of it into a
measurement, with each direction counted by its share of the shading of surfaces that face it.
"""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from roomlight.services.maps import panorama
from roomlight.services.scene import config
from roomlight.services.scene.geometry import in_view
from roomlight.services.scene.stitched import Stitched
from roomlight.services.scene.survey import Survey
from roomlight.shared.arrays import Floats, frozen
from roomlight.shared.capture.sensors import Exposure
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.results.lighting import NextView

_HEIGHT = 32
_AIMS = frozen(sphere.fibonacci(400))
_CELLS = sphere.directions(_HEIGHT).reshape(-1, 3)
_AREAS = sphere.solid_angles(_HEIGHT).ravel()
_LAMP_ODDS = np.interp(_CELLS[:, 1], (-0.5, 0), (0.1, 1))  # Few lights are far below the camera.


@dataclass(frozen=True)
class Advice:
    next_view: NextView | None  # in the result's axes
    measured_share: float


def advise(survey: Survey, stitched: Stitched, excess: Floats, unseen_light: Floats) -> Advice:
    """`excess` is what clipped pixels are expected to add, and `unseen_light` what the unseen ones are, at any size."""
    luminance = stitched.radiance @ LUMA
    measured, bound, clipped, seen = (
        panorama.resize(each, _HEIGHT).ravel()
        for each in (luminance, luminance * stitched.clipped, stitched.clipped, stitched.seen.astype(np.float32))
    )
    above, unseen = (panorama.resize(each @ LUMA, _HEIGHT).ravel() for each in (excess, unseen_light))
    light = measured + above + unseen + 1e-9
    share = float(_AREAS @ measured / (_AREAS @ light))

    cosines, frames = panorama.cosine_matrix(_HEIGHT), _frames(_upright(survey))
    shading = (1 / (cosines @ light)) @ cosines / len(cosines)  # so that light @ shading is 1
    hidden_lamps = survey.config.hidden_lamps * config.HIDDEN_LAMPS * _LAMP_ODDS * np.average(light, weights=_AREAS)
    exploring = frames @ (shading * (unseen + (1 - seen) * hidden_lamps))
    # If exposures are not stated, a frame must be close enough to the last for their pixels to give the ratio.
    step = config.STEP_IF_STATED if _states_exposures(survey) else config.STEP
    doubt = shading * np.maximum(above, config.CLIPPED_DOUBT * bound) * (_dark_looks(survey) < config.TRIES)
    measuring, ev = _measuring(step, frames, light, doubt, bound / (clipped + 1e-9))
    # A darker frame explores as well. Any frame needs something in common with the rest, to be related to them.
    worth = np.stack([exploring, (measuring + exploring) * (measuring > config.WORTH / 2)])
    worth *= (frames @ (_AREAS * seen) / (frames @ _AREAS) / config.LEAST_SHARED).clip(0.2, 1)
    if _cannot_darken(survey, _AIMS[worth[1].argmax()]):
        worth[1] = 0
    darker, aim = np.unravel_index(worth.argmax(), worth.shape)
    if worth[darker, aim] < config.WORTH:
        return Advice(None, share)
    x, y, z = (survey.to_room[:3, :3] @ _AIMS[aim]).tolist()
    return Advice(NextView((x, y, z), round(float(ev[aim]), 1) if darker else 0.0), share)


def _measuring(step: float, frames: Floats, light: Floats, doubt: Floats, bounds: Floats) -> tuple[Floats, Floats]:
    """For each aim, how much of the clipped lights' doubt a darker frame would settle, and its compensation."""
    metered = frames @ (_AREAS * np.log2(light + 0.01 * np.median(light))) / (frames @ _AREAS)
    total = frames @ doubt
    clips_at = frames @ (doubt * np.log2(bounds + 1e-9)) / (total + 1e-12)
    as_dark = metered + config.HEADROOM - clips_at  # the compensation at which it would clip as it has
    ev = (as_dark - step).clip(config.DARKEST_EV, -1)
    return total * ((as_dark - ev - 1) / (step - 1)).clip(0, 1), ev


def _states_exposures(survey: Survey) -> bool:
    """Automatic exposure seldom repeats itself, so a device that mostly does is stating only its compensation."""
    return 2 * len({view.exposure for view in survey.views} - {Exposure()}) > len(survey.views)


def _dark_looks(survey: Survey) -> Floats:
    """How many darkened frames have shown each cell. The sun clips in all, and asking must end."""
    looks = np.zeros(len(_CELLS))
    for index in set(range(len(survey.views))) - set(survey.ordinary):
        looks[in_view(survey.views[index], _CELLS, None)[0]] += 1
    return looks


def _cannot_darken(survey: Survey, aim: Floats) -> bool:
    """Whether the camera has looked there twice, and has never exposed darker. Many browsers cannot."""
    forward = -np.array([view.rotation[:, 2] for view in survey.views])
    looks = (sphere.degrees_between(forward, aim) < config.AIMED).sum()
    return bool(looks > 1) and len(survey.ordinary) == len(survey.views)


def _upright(survey: Survey) -> Lens:
    """The newest view's lens as the user holds it, rounded so that few are ever needed."""
    lens = survey.newest.lens
    across, up = (lens.fy, lens.fx) if survey.newest.quarter_turns % 2 else (lens.fx, lens.fy)
    return Lens(*(1.1 ** round(math.log(min(focal, 3), 1.1)) for focal in (across, up)))


@cache
def _slopes() -> Floats:
    """(2, aims, cells): how far across and up each cell is from a level frame's centre, at depth one."""
    right = sphere.unit(np.cross(_AIMS, [0, 1, 0]))
    across, up, depth = np.array([right, np.cross(right, _AIMS), _AIMS], np.float32) @ _CELLS.T
    return frozen(np.where(depth > 0, np.abs([across, up]) / depth.clip(min=1e-6), np.float32(1e3)))


@lru_cache(8)
def _frames(lens: Lens) -> Floats:
    """(aims, cells): how surely a level frame holds each cell. Nobody aims exactly, so its border counts less."""
    across, up = _slopes()
    inside = (0.5 - np.maximum(lens.fx * across, lens.fy * up)).clip(min=0)
    return frozen(np.minimum(inside / config.AIM_ERROR, 1) * (0.95 + 0.1 * inside))
