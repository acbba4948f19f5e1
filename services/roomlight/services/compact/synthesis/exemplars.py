"""A user's own panoramas, which stand in for the procedural scenery. None is shipped.

An exemplar is stored as a JPEG of log radiance over its median, with its layout, summary and setting.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from roomlight.services.maps import panorama
from roomlight.shared.arrays import Floats, frozen
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import LUMA

_STOPS = (-6, 6)
_CONTRAST, _SATURATION, _BRIGHTEST = 0.7, 0.6, 1.5  # of the log colours; its own lamps must not light the room
_LOGS = frozen(np.linspace(*_STOPS, 256, dtype=np.float32).clip(max=_BRIGHTEST) * np.float32(_CONTRAST * np.log(2)))
_CHOICES = 5  # the best few, among which the seed picks
_HEIGHT = panorama.SHADING_HEIGHT
_LIKENESS = 0.08  # of correlation, for each standard deviation of likeness to the photo


def _layout(radiance: Floats) -> Floats:
    """Where a panorama is bright and dark."""
    return np.log(panorama.resize(radiance, _HEIGHT) @ LUMA + 1e-6)


def _pattern(layout: Floats) -> Floats:
    """A layout's soft light, less most of what all rooms share: a bright top and a dark bottom."""
    soft = np.log(panorama.blur(np.exp(layout), 15))
    return soft - 0.6 * soft.mean(1, keepdims=True)


def stored(radiance: Floats, summary: Floats, outdoors: bool) -> dict[str, NDArray[Any]]:
    """One exemplar's arrays. `summary` is the encoder's, for photos of the place."""
    radiance = radiance / max(float(np.median(radiance @ LUMA)), 1e-9)
    codes = np.interp(np.log2(radiance + 1e-9), _STOPS, (0.5, 255.5)).astype(np.uint8)
    return {
        "image": np.asarray(cv2.imencode(".jpg", codes[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 92])[1]),
        "layout": _layout(radiance).astype(np.float16),
        "summary": summary.astype(np.float16),
        "outdoors": np.array([outdoors]),
    }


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

    def draft(self, light: Floats, unseen: Floats, summary: Floats, outdoors: bool, seed: int) -> Floats | None:
        """The log colours of an exemplar, at the yaw that correlates best with the light where nothing was seen.

        Only places of the photo's kind count, indoors or out, and there may be none.
        """
        if (group := self._groups.get(outdoors)) is None:
            return None
        weights = panorama.resize(unseen, _HEIGHT) * sphere.solid_angles(_HEIGHT) + 1e-6
        weights /= weights.sum()

        def at_every_yaw(spectra: NDArray[Any], image: Floats) -> Floats:
            return np.fft.irfft((spectra * np.fft.rfft(image)).sum(-2))

        mean, square = at_every_yaw(group.spectra, weights)
        spread = np.sqrt((square - mean**2).clip(min=1e-6))
        likeness = group.summaries @ (summary[: len(group.centre)] - group.centre)
        wanted = _pattern(_layout(light))
        wanted -= (weights * wanted).sum()
        scores = at_every_yaw(group.spectra[0], weights * wanted) / spread / np.sqrt((weights * wanted**2).sum() + 1e-9)
        scores += (_LIKENESS * likeness / (likeness.std() + 1e-9))[:, None, None]
        best = np.argsort(-scores.max((1, 2)))[:_CHOICES]
        index = best[seed % len(best)]
        mirrored, turn = np.unravel_index(scores[index].argmax(), scores.shape[1:])
        codes = np.asarray(cv2.imdecode(group.members[index]["image"], cv2.IMREAD_COLOR_RGB))
        codes = np.roll(codes[:, :: -1 if mirrored else 1], turn * sphere.MAP_HEIGHT // _HEIGHT, 1)
        return panorama.saturated(np.asarray(cv2.LUT(codes, _LOGS), np.float32), _SATURATION)
