"""Finding the views that do not show the room as it is now."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from roomlight.services.scene import config
from roomlight.services.scene.geometry import in_view, nearest
from roomlight.services.scene.layer import Layer
from roomlight.services.scene.overlap import Overlap, Overlaps, Verdict
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.request import check_frame_count

# From views, oldest first, and their overlaps, to those that must go.
Rule = Callable[[list[Layer], list[Overlap]], Sequence[Layer]]
_VOTES = {Verdict.ALIKE: 1, Verdict.RELIT: 1, Verdict.NOTHING: 0, Verdict.UNLIKE: -1}


def sifted(
    layers: Sequence[Layer], overlaps: Overlaps, switches: config.SceneConfig, *, shared: bool
) -> tuple[list[Layer], dict[Layer, str]]:
    """The views to use, oldest first, and why each of the others is left out. One is always kept."""
    if not layers:
        raise InputError("there are no frames to estimate from; send one first")
    check_frame_count(len(layers))
    kept = list(layers)
    causes: dict[Layer, str] = {}
    if all(layer.view.timestamp is not None for layer in kept):
        kept.sort(key=lambda layer: layer.view.timestamp or 0)
    rules: dict[str, Rule | None] = {
        "tracking was lost": lambda layers, _: [each for each in layers if each.view.tracking == "lost"],
        "it is black": _black if switches.covered_lens else None,
        "the flash lit it": lambda layers, _: [each for each in layers if each.view.flash],
        "it has no pose, so a later frame replaced it": lambda layers, _: [e for e in layers if not e.view.posed][:-1],
        "the lens was covered": _covered if switches.covered_lens else None,
        "it was taken in another room": _elsewhere if switches.other_rooms and not shared else None,
        "the light has changed since": _outdated if switches.changed_light else None,
        "other frames contradict its pose": _contradicted if switches.bad_poses and shared else None,
    }
    among = overlaps.among(kept)
    for cause, rule in rules.items():
        if rule and len(kept) > 1 and (gone := set(rule(kept, among))):
            if len(gone) == len(kept):
                gone = set() if cause == "the flash lit it" else gone - {kept[-1]}
            kept, causes = [each for each in kept if each not in gone], causes | dict.fromkeys(gone, cause)
            among = overlaps.among(kept)
    return kept, causes


def _black(layers: list[Layer], overlaps: list[Overlap]) -> list[Layer]:
    """But for those that show a black part of the room, which a view that is not black shows too."""
    true = [each for each in overlaps if each.older.black != each.newer.black and each.equal]
    return [layer for layer in layers if layer.black and not any(layer in (e.older, e.newer) for e in true)]


def _covered(layers: list[Layer], overlaps: list[Overlap]) -> list[Layer]:
    """Featureless views that are dim, or red as a finger is, or at odds with a view that has features.

    A deliberately darker view stays: it says so, or others saw the same things, or saw a light where it does.
    """
    detailed = [layer for layer in layers if not layer.featureless]
    if not detailed:
        return []
    usual = np.median([layer.mean for layer in detailed], 0) + 1e-6

    def is_covered(layer: Layer) -> bool:
        own = {
            each.newer if each.older is layer else each.older: each
            for each in overlaps
            if layer in (each.older, each.newer)
        }
        # Frames from behind one finger bear each other out, so they are no witnesses.
        judged = [each for other, each in own.items() if other.device != layer.device or not other.featureless]
        if any(each.equal or _VOTES[each.verdict] > 0 for each in judged):
            return False
        before = [each for each in judged if each.newer is layer and each.older.device == layer.device and each.aligned]
        relative = layer.mean / usual
        if relative[0] > config.RED * relative[1:].max() or any(each.verdict is Verdict.UNLIKE for each in before):
            return True
        darker = (
            [e.view.exposure.stops_over(layer.view.exposure) for e in each] for each in (own or detailed, detailed)
        )
        stated = max(float(np.median(each)) for each in darker)  # than its neighbours, or than the usual
        spot, others = layer.highlight, (other for other in layers if other is not layer)
        measures = spot is not None and any(other.is_bright(spot, layer.origin) for other in others)
        return bool(relative @ LUMA < config.DIM) and not (measures or stated > config.DELIBERATE)

    return [layer for layer in layers if layer.featureless and is_covered(layer)]


def _elsewhere(layers: list[Layer], overlaps: list[Overlap]) -> list[Layer]:
    """Views from too far away. How far that is depends on what the views here and there say of each other."""
    positions = np.array([layer.view.position for layer in layers])
    distances = np.linalg.norm(positions[:, None] - positions, axis=-1)
    if distances[-1].max() < config.REACH_PAST_A_WALL:
        return []
    votes = np.zeros_like(distances)
    for each in overlaps:
        votes[layers.index(each.older), layers.index(each.newer)] = _VOTES[each.verdict]
    for index, layer in enumerate(layers):  # Is another camera in plain sight of this one, or behind a wall?
        if layer.depth is not None:
            others, u, v, depth = in_view(layer.view, positions.astype(np.float32), np.zeros(3))
            votes[index, others] += np.where(depth < nearest(layer.depth, u, v), 1, -1)
    votes, beside = votes + votes.T, distances < config.ONE_SPOT
    total, count = (beside @ each @ beside[-1] for each in (votes, abs(votes)))
    agreement = total / (count + 1)
    if layers[-1].depth is None:
        reach = np.where(agreement > 0.3, np.inf, config.REACH)
    else:
        reach = np.select([agreement > 0, agreement < -0.4], [np.inf, config.REACH_PAST_A_WALL], 2 * config.REACH)
    # Those who step round a table look down at one thing, from however far apart.
    forward = -np.array([layer.view.rotation[:, 2] for layer in layers])
    subjects = positions + config.SUBJECT * forward
    circling = (np.linalg.norm(subjects - subjects[-1], axis=1) < config.SUBJECT) & (forward[:, 1] < -0.1)
    far = (distances[-1] > reach) & ~beside[circling].any(0)
    return [layers[index] for index in np.flatnonzero(far)]


def _outdated(layers: list[Layer], overlaps: list[Overlap]) -> list[Layer]:
    """All the views before the moment across which the overlaps most plainly show a change, if any does."""
    order = {layer: index for index, layer in enumerate(layers)}
    overlaps = [each for each in overlaps if each.aligned]
    relit = {each for each in overlaps if each.verdict is Verdict.RELIT} | _dimmed(overlaps)
    alike = {each for each in overlaps if each.verdict is Verdict.ALIKE} - relit
    # A passer-by is unlike what came before and after, and those are like each other.
    unlike = {
        each
        for each in overlaps
        if each.verdict is Verdict.UNLIKE
        and not (each.older.featureless or each.newer.featureless)
        and not any(other.older is each.older and order[other.newer] > order[each.newer] for other in alike)
        and not any(other.newer is each.newer and order[other.older] < order[each.older] for other in alike)
    }
    moments = []
    for cut in range(1, len(layers) if relit or unlike else 0):
        across = {each for each in overlaps if order[each.older] < cut <= order[each.newer]}
        earlier = [each for each in alike if order[each.newer] < cut]
        changed = across & (relit | unlike if _believed(across & unlike, earlier) else relit)
        noticed = any(order[each.newer] < cut + config.NOTICED_WITHIN for each in changed)
        if noticed and len(changed) - config.ALIKE_WEIGHT * len(across & alike) > 1:
            # Even a slight relighting helps to tell when.
            slight = [each.relighting / config.RELIT - 0.4 for each in across & alike if each.relighting is not None]
            moments.append((len(changed) + math.fsum(slight), cut))
    return layers[: max(moments)[1]] if moments else []


def _dimmed(overlaps: list[Overlap]) -> set[Overlap]:
    """Those whose brightness changed by much more than the exposure did, on a device that states its exposure well."""
    found: set[Overlap] = set()
    for device in {each.older.device for each in overlaps}:
        own = [e for e in overlaps if e.older.device == device == e.newer.device and e.verdict is Verdict.ALIKE]
        stating = [each for each in own if each.stated and each.relighting is not None]
        errors = np.array([abs(each.stops - each.stated) for each in stating])
        if len(stating) > max(2, len(own) / 3) and np.quantile(errors, 0.4) < config.DIMMED / 4:
            # A tone curve stretches or squeezes a change, but does not make one.
            errors -= [0.8 * min(abs(each.stops), abs(each.stated)) for each in stating]
            found |= {stating[index] for index in np.flatnonzero(errors > config.DIMMED)}
    return found


def _believed(unlike: set[Overlap], earlier: list[Overlap]) -> bool:
    """Whether new views that look nothing like the old ones mean a change, and not a device that is lost.

    It takes two devices, or one that contradicts only itself, or one that others bore out `earlier` and that insists.
    """
    old, new = {each.older for each in unlike}, {each.newer for each in unlike}
    if len(old) < 2 or len(new) < 2:
        return False
    devices = {layer.device for layer in new}
    pairs = [{each.older.device, each.newer.device} for each in earlier]
    known = any(len(pair) > 1 and devices < pair for pair in pairs) or any(layer.device in devices for layer in old)
    alone = all(layer.device in devices for layer in old)
    return len(devices) > 1 or alone or (known and len(new) >= config.INSISTENT)


def _contradicted(layers: list[Layer], overlaps: list[Overlap]) -> list[Layer]:
    """Each device has one vote on a frame, so a device that is lost cannot outvote the others by sending more.

    The most contradicted frame goes first. In a tie, the device that has been there longer is believed, then the
    earlier frame.
    """
    verdicts: dict[Layer, dict[Layer, int]] = {layer: {} for layer in layers}
    for each in overlaps:
        vote = 0 if each.verdict is Verdict.UNLIKE and not each.aligned else _VOTES[each.verdict]
        verdicts[each.older][each.newer] = verdicts[each.newer][each.older] = vote
    devices, gone = [layer.device for layer in layers], []

    def standing(layer: Layer) -> tuple[int, int, int]:
        votes: Counter[str] = Counter()
        for other, vote in verdicts[layer].items():
            votes[other.device] += vote
        return int(np.sign(list(votes.values())).sum()), -devices.index(layer.device), -layers.index(layer)

    while disputed := [layer for layer, votes in verdicts.items() if -1 in votes.values()]:
        if standing(worst := min(disputed, key=standing))[0] > 0:
            break
        for other in verdicts.pop(worst):
            del verdicts[other][worst]
        gone.append(worst)
    return gone
