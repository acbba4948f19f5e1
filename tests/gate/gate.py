"""The accuracy gate's figures. `make record-gate` runs this file, which records them again.

`python tests/gate/gate.py --checkout PATH` prints another checkout's figures, and `--render` makes the rooms again.
"""

import argparse
import json
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from roomlight.bench.checkouts import Checkout, Worker
from roomlight.client import Frame
from roomlight.services.local import Estimator
from roomlight.shared.maths.colour import LUMA
from roomlight.training.data.capture import phone_depth
from roomlight.training.evaluation.phone import Phone
from roomlight.training.evaluation.scores import OURS, Measured, mean_table
from roomlight.training.evaluation.sessions import SESSIONS, score_session
from roomlight.training.rooms.store import MEDIAN_LUMINANCE, load_room, room_paths, save_room

RECORDED, ROOMS = Path(__file__).with_name("figures.json"), Path(__file__).with_name("rooms")
ROOM_SEED, ROOM_COUNT = 1000, 4  # Nothing is trained on this seed.
VIEWS = [0, 4]  # of those rendered: one from eye level, and a close-up
PHONES = {"photo": 4, "place": 2, "turn": 1, "scan": 1}  # that film each room
# Two or three times what float32 in place of the tuned networks changes, as another processor's arithmetic might.
NOISE = {"stops": 0.02, "direction": 2.5, "hue": 0.1, "detail": 0.05}


@cache
def rooms():
    return [load_room(path) for path in room_paths(ROOMS)]


def _sessions(name, estimator, seed):
    for number, room in enumerate(rooms()):
        for phone in range(PHONES[name]):
            truth = room.panorama.astype(np.float32)
            table = score_session(truth, SESSIONS[name], Phone(number, phone), {OURS: estimator}, seed, spheres=False)
            yield {name: {score: table[OURS][score] for score in NOISE}}


def _probes(estimator, seed):
    """The true maps are too small and speckled to judge detail by."""
    for number, room in enumerate(rooms()):
        for view, image in enumerate(room.images):
            phone, own = Phone(number, view), room.probe_views == view
            depth = phone_depth(room.depths[view], room.labels[view], phone.rng)
            frame = Frame(phone.develop(image), intrinsics=room.intrinsics[view], pose=room.poses[view], depth=depth)
            estimates = estimator.estimate_many(frame, probes=list(room.probes[own]), seed=seed, candidates=1)
            for estimate, truth in zip(estimates, room.probe_panoramas[own], strict=True):
                scores = Measured(estimate.environment).against(Measured(truth * phone.gain), spheres=False)
                yield {"probe": {score: scores[score] for score in ("stops", "direction", "hue")}}


def measure(case, estimator, seed=0):
    """The mean scores of "probe", or of one of the sessions in PHONES."""
    return mean_table(_probes(estimator, seed) if case == "probe" else _sessions(case, estimator, seed))[case]


def worse(scores, before):
    """Each score that is worse than before by more than noise. Detail is best at 1, and the rest at 0."""
    best = {score: float(score == "detail") for score in before}
    return {
        score: f"{scores[score]:.3f}, and was {was:.3f}"
        for score, was in before.items()
        if not abs(scores[score] - best[score]) <= abs(was - best[score]) + NOISE[score]
    }


def _rounded(values):
    """To six bits of mantissa, which halves the files."""
    return ((values.astype(np.float16).view(np.uint16) + 8) & 0xFFF0).view(np.float16)


def render():
    """Rendering takes a minute, so the rooms are kept, with a sharper panorama and fewer views than usual."""
    from roomlight.training.rooms.render import render_full_panorama, render_rooms

    with tempfile.TemporaryDirectory() as folder:
        for path in render_rooms(Path(folder), ROOM_COUNT, seed=ROOM_SEED, workers=1):
            room, (panorama, labels) = load_room(path), render_full_panorama(path)
            probes = np.isin(room.probe_views, VIEWS)
            kept = replace(
                room,
                **{name: getattr(room, name)[VIEWS] for name in ("depths", "labels", "poses", "intrinsics")},
                **{name: getattr(room, name)[:0] for name in ("flash_views", "flash_images", "flash_panoramas")},
                images=_rounded(room.images[VIEWS]),
                panorama=_rounded(np.minimum(panorama * MEDIAN_LUMINANCE / np.median(panorama @ LUMA), 6e4)),
                panorama_labels=labels,
                panorama_distances=room.panorama_distances[:0],
                probes=room.probes[probes],
                probe_views=np.searchsorted(VIEWS, room.probe_views[probes]),
                probe_panoramas=_rounded(room.probe_panoramas[probes]),
                close_up_panoramas=_rounded(room.close_up_panoramas[:1]),
            )
            save_room(kept, ROOMS / path.name)


def figures(estimator, seed=0):
    return {
        case: {score: round(value, 4) for score, value in measure(case, estimator, seed).items()}
        for case in (*PHONES, "probe")
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkout", type=Path)
    parser.add_argument("--render", action="store_true")
    options = parser.parse_args()
    if options.render:
        render()
    if options.checkout:
        with Worker(Checkout.at(options.checkout)) as worker:
            print(json.dumps(figures(worker), indent=1))
    else:
        RECORDED.write_text(json.dumps(figures(Estimator()), indent=1) + "\n")
        print(RECORDED.read_text())
