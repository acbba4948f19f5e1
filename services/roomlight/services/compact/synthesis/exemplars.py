"""Sharp panoramas of other places, which lend their detail to the soft samples.

An exemplar travels as it is stored: a JPEG of log radiance over its median, and a PNG of its parts.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from roomlight.services.lighting.expected import GAMMA
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Bytes, Floats, frozen
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA

_STOPS = (-6, 6)
_SHADES = frozen(np.exp2(np.linspace(*_STOPS, 256, dtype=np.float32) / GAMMA))
_HEIGHT = panorama.SHADING_HEIGHT
_LIKENESS = 0.08  # of correlation, for each standard deviation of likeness to the photo


@dataclass(frozen=True)
class Exemplar:
    """A stored panorama, and how to place it: first mirrored, then rolled to the right."""

    image: Bytes
    parts: Bytes
    mirrored: bool
    columns: int


class Part(IntEnum):
    OTHER = 0
    WALL = 1
    FLOOR = 2
    CEILING = 3


def layout(radiance: Floats) -> Floats:
    """Where a panorama is bright and dark."""
    return np.log(panorama.resize(radiance, _HEIGHT) @ LUMA + 1e-6)


def _pattern(layout: Floats) -> Floats:
    """A layout's soft light, less most of what all rooms share: a bright top and a dark bottom."""
    soft = np.log(panorama.blur(np.exp(layout), 15))
    return soft - 0.6 * soft.mean(1, keepdims=True)


def stored(radiance: Floats, parts: Bytes, summary: Floats, outdoors: bool) -> dict[str, NDArray[Any]]:
    """One exemplar's arrays. `summary` is the encoder's, for photos of the place."""
    radiance = radiance / max(float(np.median(radiance @ LUMA)), 1e-9)
    codes = np.interp(np.log2(radiance + 1e-9), _STOPS, (0.5, 255.5)).astype(np.uint8)
    return {
        "image": np.asarray(cv2.imencode(".jpg", codes[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 92])[1]),
        "parts": np.asarray(cv2.imencode(".png", parts, [cv2.IMWRITE_PNG_COMPRESSION, 9])[1]),
        "layout": layout(radiance).astype(np.float16),
        "summary": summary.astype(np.float16),
        "outdoors": np.array([outdoors]),
    }


@lru_cache(32)
def _decoded(image: bytes, parts: bytes) -> tuple[Bytes, ...]:
    files = (image, cv2.IMREAD_COLOR_RGB), (parts, cv2.IMREAD_GRAYSCALE)
    return tuple(frozen(np.asarray(cv2.imdecode(np.frombuffer(data, np.uint8), flag))) for data, flag in files)


def opened(exemplar: Exemplar) -> tuple[Floats, Bytes]:
    """Radiance ** (1 / GAMMA) and parts, mirrored and turned as chosen."""
    codes, parts = (
        np.roll(np.asarray(cv2.flip(image, 1), np.uint8) if exemplar.mirrored else image, exemplar.columns, 1)
        for image in _decoded(exemplar.image.tobytes(), exemplar.parts.tobytes())
    )
    return np.asarray(cv2.LUT(codes, _SHADES), np.float32), parts


@dataclass(frozen=True)
class _Group:
    members: list[dict[str, NDArray[Any]]]
    spectra: NDArray[Any]  # conjugate, along each row, of the layouts and their squares: (2, members, 2, rows, ...)
    centre: Floats
    summaries: Floats


def _group(members: list[dict[str, NDArray[Any]]]) -> _Group:
    layouts, summaries = (np.array([each[name] for each in members], np.float32) for name in ("layout", "summary"))
    layouts = np.array(list(map(_pattern, layouts)))
    layouts, centre = np.stack([layouts, layouts[..., ::-1]], 1), summaries.mean(0)
    return _Group(members, np.fft.rfft(np.stack([layouts, layouts**2])).conj(), centre, sphere.unit(summaries - centre))


class Exemplars:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        """From arrays named NUMBER/FIELD."""
        members: dict[int, dict[str, NDArray[Any]]] = {}
        for key, array in sorted(arrays.items()):
            number, _, field = key.partition("/")
            members.setdefault(int(number), {})[field] = array
        kinds = {kind: [each for each in members.values() if each["outdoors"][0] == kind] for kind in (False, True)}
        self._groups = {kind: _group(each) for kind, each in kinds.items() if each}

    def choose(self, layouts: Sequence[Floats], unseen: Floats, summary: Floats, outdoors: bool) -> list[Exemplar]:
        """For each layout a different exemplar, at the yaw that correlates best with it where nothing was seen.

        Only places of the photo's kind count, indoors or out; if there are none, the list is empty.
        """
        if (group := self._groups.get(outdoors)) is None:
            return []
        weights = panorama.resize(unseen, _HEIGHT) * sphere.solid_angles(_HEIGHT) + 1e-6
        weights /= weights.sum()

        def at_every_yaw(spectra: NDArray[Any], image: Floats) -> Floats:
            return np.fft.irfft((spectra * np.fft.rfft(image)).sum(-2))

        mean, square = at_every_yaw(group.spectra, weights)
        spread = np.sqrt((square - mean**2).clip(min=1e-6))
        likeness = group.summaries @ (summary - group.centre)
        bonus, chosen = _LIKENESS * likeness / (likeness.std() + 1e-9), []
        for wanted in map(_pattern, layouts):
            wanted = wanted - (weights * wanted).sum()
            correlation = at_every_yaw(group.spectra[0], weights * wanted) / spread
            scores = correlation / np.sqrt((weights * wanted**2).sum() + 1e-9) + bonus[:, None, None]
            index, mirrored, turn = map(int, np.unravel_index(scores.argmax(), scores.shape))
            bonus[index] -= 10
            member = group.members[index]
            chosen.append(
                Exemplar(member["image"], member["parts"], bool(mirrored), turn * sphere.MAP_HEIGHT // _HEIGHT)
            )
        return chosen
