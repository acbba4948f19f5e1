"""The time of day, and what is seen through a window."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from roomlight.services.files.hdr_files import read_radiance
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA, black_body
from roomlight.training.rooms.interior.materials import TEXELS, clouds, hsv, log_uniform, noise

DAY_SHARE, DUSK_SHARE = 0.64, 0.12
SUNNY_SHARE = 0.42  # of days
PHOTOGRAPHED_SHARE = 0.75  # of rooms, when there are panoramas to put outside
FOLIAGE = np.array([0.2, 0.27, 0.11])
PANE_TEXELS = 64
SUN_RADIUS = 4.0  # degrees round a panorama's brightest pixel
BRIGHTEST_OUTLOOK = 12.0  # times a panorama's mean. A pane shines every way, so it must not hold the sun.


@dataclass(frozen=True)
class Sun:
    """The way that sunlight travels, and its irradiance in lux."""

    direction: Floats
    irradiance: Floats


@dataclass(frozen=True)
class Daylight:
    """The sky's radiance in nits, the sun if it shines, and a panorama of the outside in nits if there is one."""

    sky: Floats
    sun: Sun | None = None
    is_day: bool = False
    is_night: bool = False
    scenery: Floats | None = None

    def turned(self, degrees: float) -> Daylight:
        """The sun and the scenery, turned to the right."""
        sun = self.sun and Sun(sphere.rotation(degrees) @ self.sun.direction, self.sun.irradiance)
        if self.scenery is None:
            return replace(self, sun=sun)
        return replace(self, sun=sun, scenery=np.roll(self.scenery, round(degrees / 360 * self.scenery.shape[1]), 1))


def random_daylight(rng: Generator, outdoors: Sequence[Path] = ()) -> Daylight:
    """Day, dusk or night. Of the `outdoors` panoramas, those with "night" in their names are for the nights."""
    draw = rng.random()
    if draw < DAY_SHARE:
        nits = log_uniform(rng, 1200, 8000)
        lux = black_body(rng.uniform(4200, 6000)) * nits * rng.uniform(2, 7)
        sun = Sun(sphere.rotation(0, rng.uniform(15, 55))[:, 2], lux) if rng.random() < SUNNY_SHARE else None
        daylight = Daylight(black_body(log_uniform(rng, 5800, 10000)) * nits, sun, is_day=True)
    elif draw < DAY_SHARE + DUSK_SHARE:
        daylight = Daylight(black_body(log_uniform(rng, 3500, 15000)) * log_uniform(rng, 60, 600))
    else:
        daylight = Daylight(black_body(12000) * log_uniform(rng, 0.5, 10), is_night=True)
    fitting = [path for path in outdoors if ("night" in path.stem.lower()) == daylight.is_night]
    if rng.random() < PHOTOGRAPHED_SHARE and fitting:
        return _photographed(daylight, fitting[rng.integers(len(fitting))])
    return daylight


def _photographed(daylight: Daylight, path: Path) -> Daylight:
    """A real panorama, as bright on average as the sky was, with its own sun taken out to be traced."""
    radiance = panorama.resize(read_radiance(path), sphere.MAP_HEIGHT)
    rays, steradians = sphere.directions(sphere.MAP_HEIGHT), sphere.solid_angles(sphere.MAP_HEIGHT)
    luminance = radiance @ LUMA + 1e-9
    mean = np.average(np.minimum(luminance, np.percentile(luminance, 99)), weights=steradians)
    scenery = radiance * np.minimum(1, BRIGHTEST_OUTLOOK * mean / luminance)[..., None]
    brightest = rays.reshape(-1, 3)[luminance.argmax()]
    disc = sphere.degrees_between(rays, brightest) < SUN_RADIUS
    irradiance = steradians[disc] @ (radiance - scenery)[disc]
    nits = float(daylight.sky @ LUMA) / mean
    shines = daylight.is_day and brightest[1] > 0 and irradiance @ LUMA > 0.3 * mean
    return replace(daylight, sun=Sun(-brightest, nits * irradiance) if shines else None, scenery=nits * scenery)


def outlook(rng: Generator, daylight: Daylight, rays: Floats) -> Floats:
    """A pane's radiance, with the lowest row first. `rays` go from the eye through its texels."""
    drawn = _drawn_outlook(rng, daylight)  # Even if it is not used, so that the rest of the room is the same.
    if daylight.scenery is None:
        return drawn
    row, column = sphere.coordinates(rays.astype(np.float32), len(daylight.scenery))
    scenery = daylight.scenery.astype(np.float32)
    return np.asarray(cv2.remap(scenery, column - 0.5, row - 0.5, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))


def _drawn_outlook(rng: Generator, daylight: Daylight) -> Floats:
    """Sky, buildings, trees and ground. At night some of the buildings' windows are lit, and so is the street."""
    up: Floats = np.linspace(0, 1, TEXELS)[:, None]
    view = np.exp2(0.2 * clouds(rng) + 0.4 * up)[..., None] * (1 + (up[..., None] - 0.5) * [-0.25, 0, 0.25])
    lamps = np.zeros_like(view)
    horizon = rng.uniform(0, 0.45)
    for _ in range(rng.integers(4) + daylight.is_night):
        left, roof = rng.integers(TEXELS), int(TEXELS * (horizon + rng.uniform(0.1, 0.5)))
        front = np.s_[:roof, left : left + rng.integers(30, 100)]
        rows, columns = np.indices(view[front].shape[:2])
        glazing = np.expand_dims((rows % 20 < 9) & (columns % 16 < 8), -1)
        view[front] = hsv(0.08, rng.uniform(0, 0.35), rng.uniform(0.55, 0.95)) * (1 - 0.6 * glazing)
        lit = (rng.random((TEXELS, TEXELS)) < 0.4)[rows // 20, columns // 16, None]
        lamps[front] = glazing * lit * black_body(rng.uniform(2700, 5000)) * rng.uniform(15, 80)
    trees = np.expand_dims(up < horizon + rng.uniform(-0.1, 0.25) + 0.1 * noise(rng, 5, 5) + 0.05 * clouds(rng), -1)
    view = np.where(trees, FOLIAGE * np.exp2(0.7 * noise(rng, 36, 36))[..., None], view)
    ground = hsv(rng.uniform(0.07, 0.22), rng.uniform(0, 0.3), rng.uniform(0.55, 0.85))
    view = np.where(up[..., None] < horizon - 0.08, ground * np.exp2(0.25 * noise(rng, 24, 5))[..., None], view)
    radiance = view * daylight.sky * rng.uniform(0.7, 1.2)
    if daylight.is_night:
        radiance += lamps * ~trees + _street_lamps(rng, view, horizon)
    return np.asarray(cv2.resize(radiance, (PANE_TEXELS, PANE_TEXELS), interpolation=cv2.INTER_AREA), float)


def _street_lamps(rng: Generator, reflectance: Floats, horizon: float) -> Floats:
    """Sodium or LED lamps in nits, each with a pool of light below it."""
    up, across = np.mgrid[:TEXELS, :TEXELS] / TEXELS
    radiance = np.zeros_like(reflectance)
    colour = black_body(int(rng.choice([2000, 2200, 3000, 4500]))) * log_uniform(rng, 4, 30)
    for x, y in rng.uniform((0, horizon + 0.1), (1, horizon + 0.45), (rng.integers(4), 2)):
        head = 150 * np.exp(-((across - x) ** 2 + (up - y) ** 2) / 0.015**2)
        pool = np.exp(-((across - x) ** 2 + (up - horizon + 0.1) ** 2) / 0.25**2)
        radiance += colour * (head[..., None] + pool[..., None] * reflectance)
    return radiance
