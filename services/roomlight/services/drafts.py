"""Sharp, full-size drafts of the unseen room, in the 1/GAMMA domain. Their light is set afterwards."""

import cv2
import numpy as np

from roomlight.services import continuation, panorama
from roomlight.services.exemplars import Part, opened
from roomlight.services.messages import GAMMA, INTENSITY_HEIGHT, Completion, Exemplar
from roomlight.services.panorama import resize
from roomlight.services.stitched import Stitched
from roomlight.shared.arrays import Floats
from roomlight.shared.colour import LUMA
from roomlight.shared.sphere import MAP_HEIGHT, solid_angles

_SIDEWAYS_DEGREES = 40.0  # that the photo is carried on before an exemplar takes over
_BRIGHTEST_COPY = 1.5  # times the expected shade, so that a lamp is never repeated
_SATURATION = 0.7  # of an exemplar's own colours


def _recoloured(exemplar: Exemplar, wanted: Floats, weights: Floats, ground: Floats | None) -> Floats:
    """An exemplar with the expected colours on its walls, floor and ceiling, and the seen floor's texture."""
    shade, parts = opened(exemplar)
    sparse = np.s_[2::4, 2::4]
    members = (parts[sparse].ravel() == np.arange(len(Part))[:, None]) * weights.ravel()
    own, target = (members @ each.reshape(-1, 3) + 1e-6 for each in (shade[sparse], wanted))
    gains = target.sum(0) / own.sum(0) * np.ones_like(own)
    tints = target / own / gains
    # Each part takes the expected hue, but keeps half of its contrast with the others.
    gains[1:] *= (tints / np.sqrt(tints @ LUMA)[:, None])[1:].clip(0.5, 2) ** (members.sum(1, keepdims=True)[1:] > 0.05)
    shade *= cv2.blur(gains.astype(np.float32).take(parts, 0), (3, 3))
    if ground is not None:
        lower, floor = shade[MAP_HEIGHT // 2 :], (parts[MAP_HEIGHT // 2 :] == Part.FLOOR).astype(np.float32)
        plain = resize(wanted, MAP_HEIGHT)[MAP_HEIGHT // 2 :]
        lower += cv2.blur(floor, (3, 3))[..., None] * (plain * ground - lower)
    return shade


def _enlarged(sample: Floats, wanted: Floats, ground: Floats | None) -> Floats:
    soft = np.sqrt((sample ** (1 / GAMMA) + 1e-3) * resize(wanted, len(sample)))
    shade = panorama.enlarge_smoothly(soft, MAP_HEIGHT).clip(min=1e-3)
    if ground is not None:
        shade[MAP_HEIGHT // 2 :] *= ground
    return shade


def drafts(stitched: Stitched, completion: Completion) -> list[Floats]:
    """One for each sample: its exemplar, or else the sample itself, under the photo's own continuation."""
    if not len(completion.samples):
        return []
    photo = panorama.power(np.minimum(stitched.radiance, 1), 1 / GAMMA)
    wanted = resize(completion.expected.surfaces ** (1 / GAMMA), INTENSITY_HEIGHT)
    weights = solid_angles(INTENSITY_HEIGHT) * (1.001 - resize(stitched.seen.astype(np.float32), INTENSITY_HEIGHT))
    ground = continuation.ground(photo, stitched.seen)
    copy, opacity = continuation.sideways(photo, stitched.seen, _SIDEWAYS_DEGREES if completion.exemplars else 1000)
    copy = np.minimum(copy, _BRIGHTEST_COPY * resize(wanted, MAP_HEIGHT)) + 1e-3
    grey = completion.colourfulness < 1
    mix = np.float32(completion.colourfulness) * (np.eye(3, dtype=np.float32) - LUMA) + LUMA
    bases = [_recoloured(each, wanted, weights, ground) for each in completion.exemplars]
    bases = bases or [_enlarged(sample, wanted, ground) for sample in completion.samples]
    blended = (np.asarray(cv2.blendLinear(copy, base, opacity, 1 - opacity), np.float32) for base in bases)
    return [draft @ mix.T if grey else draft for draft in blended]
