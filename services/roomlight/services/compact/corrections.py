"""Blending two networks' expected light, and correcting it by what the photo plainly shows."""

import numpy as np

from roomlight.services.config.expectation import ExpectationConfig
from roomlight.services.lighting.expected import COMPLETION_HEIGHT, GAMMA, Expected
from roomlight.services.maps import panorama
from roomlight.services.scene.stitched import Partial
from roomlight.shared.arrays import Floats
from roomlight.shared.maths.colour import LUMA


def corrected(
    completed: Expected, glanced: Expected, partial: Partial, outdoors: bool, config: ExpectationConfig
) -> Expected:
    expected = _blended(completed, glanced, partial, config)
    if config.doubt:
        expected = _with_doubt(expected, partial, config)
    surfaces = _levelled(expected.surfaces, partial) if outdoors and config.levelling else expected.surfaces
    if config.continuation:
        surfaces = _continued(surfaces, partial, config)
    colour = colourfulness(partial) if config.grey_stays_grey else 1
    return Expected(panorama.saturated(surfaces, colour), panorama.saturated(expected.highlights, colour))


def colourfulness(partial: Partial) -> float:
    """0 for a grey or wholly clipped photo, which is no evidence of any tint; 1 for any ordinary one."""
    grey = partial.ldr.mean(-1, keepdims=True)
    spread = panorama.mean(abs(partial.ldr - grey) / (grey + 1e-3), partial.coverage).mean()
    return min(1.0, float(spread) / 0.02)


def _with_doubt(expected: Expected, partial: Partial, config: ExpectationConfig) -> Expected:
    """A featureless photo is no evidence of where other light comes from, so the room is taken to be as even as it."""
    inside = partial.coverage >= 0.5 * partial.coverage.max()
    colours = partial.ldr[inside & (partial.clipped < 0.01)] + 1e-4
    if len(colours) < 0.7 * inside.sum():  # More is clipped than a lamp would explain.
        return expected
    middle = np.median(colours, 0)
    trust = np.float32(np.interp(np.percentile(abs(np.log(colours / middle)).max(1), 90), config.contrasts, (0, 1)))
    return Expected(
        expected.surfaces**trust * middle ** (1 - trust), expected.highlights * max(trust, np.float32(1e-3))
    )


def _levelled(surfaces: Floats, partial: Partial) -> Floats:
    """Outdoors, sky and ground look much the same all round, so each row leans to the nearest seen row's colour."""
    totals, halves = partial.coverage.sum(1), []
    means = (partial.ldr * partial.coverage[..., None]).sum(1) / (totals[:, None] + 1e-6) + 1e-3
    for rows in np.split(np.arange(COMPLETION_HEIGHT), 2):
        own, seen = surfaces[rows], rows[totals[rows] > 2]
        if len(seen) > 1:
            nearest = seen[abs(rows[:, None] - seen).argmin(1)]
            rough = np.exp(np.log(own).mean(1))
            hue = means[nearest] / rough
            hue /= (np.exp(np.log(hue).mean(1)))[:, None]
            level = (means[nearest] @ LUMA / (rough[nearest - rows[0]] @ LUMA)).clip(0.25, 4)[:, None]
            own = own * (hue.clip(0.2, 5) ** 0.6 * level**0.4)[:, None]
        halves.append(own)
    return np.concatenate(halves)


def _blended(own: Expected, other: Expected, partial: Partial, config: ExpectationConfig) -> Expected:
    """A weighted geometric mean. Beside the seen pixels, the completion network knows better."""
    known = partial.coverage if partial.semantics is None else np.maximum(partial.coverage, partial.semantics.sum(-1))
    share = float(np.interp(panorama.mean(known)[0], config.known_shares, (config.glance_trust, 0)))
    nearness = panorama.resize(panorama.blur(partial.coverage, config.near), COMPLETION_HEIGHT)[..., None]
    pairs = (
        (own.surfaces, other.surfaces, share * (1 - 2.5 * nearness).clip(0, 1)),
        (own.highlights, other.highlights, share),
    )
    return Expected(*(a ** (1 - t) * panorama.resize(b, COMPLETION_HEIGHT) ** t for a, b, t in pairs))


def _continued(surfaces: Floats, partial: Partial, config: ExpectationConfig) -> Floats:
    """With the seen colours fading out into them, so that no frame shows round a photo."""
    weights = partial.coverage[..., None]
    nearness = panorama.blur(weights, config.near)[..., None]
    seen, own = (panorama.blur(weights * each ** (1 / GAMMA), config.near) + 1e-4 for each in (partial.ldr, surfaces))
    ratio = (seen / own).clip(0.6, 1.3) ** (GAMMA * (3 * nearness).clip(0, 1))
    return surfaces * panorama.resize(ratio, COMPLETION_HEIGHT)
