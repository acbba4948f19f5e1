"""The default pipeline is as accurate as recorded. After a change that is meant to move a figure: make record-gate"""

import json
from dataclasses import replace

import numpy as np
import pytest

from gate import PHONES, RECORDED, measure, worse
from roomlight.services.compact.synthesis.belief import Belief
from roomlight.services.scene.survey import Survey


@pytest.mark.parametrize("case", [*PHONES, "probe"])
def test_the_light_is_as_good_as_recorded(estimator, case):
    scores, recorded = measure(case, estimator), json.loads(RECORDED.read_text())[case]
    assert not worse(scores, recorded)
    assert not worse(recorded, scores), "better than recorded: if that is meant, tighten the gate"


def stitched_20_degrees_off(stitched):
    columns = stitched.seen.shape[1] * 20 // 360
    maps = {name: each for name, each in vars(stitched).items() if isinstance(each, np.ndarray)}
    return replace(stitched, **{name: np.roll(each, columns, 1) for name, each in maps.items()})


def highlights_at_face_value(stitched):
    return replace(stitched, clipped=np.zeros_like(stitched.clipped))


def anchored_upside_down(belief):
    flipped = [replace(h, surfaces=h.surfaces[::-1], highlights=h.highlights[::-1]) for h in belief.hypotheses]
    return replace(belief, hypotheses=flipped)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "method", "fault", "case", "score"),
    [
        (Survey, "stitch", stitched_20_degrees_off, "turn", "direction"),
        (Survey, "stitch", highlights_at_face_value, "scan", "stops"),
        (Belief, "of", anchored_upside_down, "photo", "direction"),
    ],
)
def test_the_gate_catches_a_fault(estimator, monkeypatch, owner, method, fault, case, score):
    """Against the same run without the fault, so that stale figures cannot make this pass."""
    before, sound = measure(case, estimator), getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *arguments: fault(sound(*arguments)))
    after = measure(case, estimator)
    assert score in worse(after, before) | worse(before, after)
