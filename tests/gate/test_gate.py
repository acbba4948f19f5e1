"""The default pipeline is as accurate as recorded. After a change that is meant to move a figure: make record-gate"""

from dataclasses import replace

import numpy as np
import pytest

from gate import PHONES, measure, worse
from roomlight.services.scene.survey import Survey


@pytest.mark.parametrize("case", [*PHONES, "probe"])
def test_the_light_is_no_worse_than_recorded(estimator, case):
    assert not worse(case, measure(case, estimator))


def spoil_stitching(monkeypatch, change):
    stitch = Survey.stitch
    monkeypatch.setattr(Survey, "stitch", lambda *arguments: change(stitch(*arguments)))


@pytest.mark.slow
def test_the_gate_fails_when_views_are_stitched_20_degrees_off(estimator, monkeypatch):
    def turned(stitched):
        maps = {name: each for name, each in vars(stitched).items() if isinstance(each, np.ndarray)}
        return replace(stitched, **{name: np.roll(each, len(each) // 9, 1) for name, each in maps.items()})

    spoil_stitching(monkeypatch, turned)
    assert "direction" in worse("turn", measure("turn", estimator))


@pytest.mark.slow
def test_the_gate_fails_when_clipped_highlights_are_taken_at_face_value(estimator, monkeypatch):
    spoil_stitching(monkeypatch, lambda stitched: replace(stitched, clipped=np.zeros_like(stitched.clipped)))
    assert "stops" in worse("turn", measure("turn", estimator))
