"""Whatever a frame is accepted with can be sent, stored, read again and estimated from."""

from dataclasses import fields

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from roomlight.deployments.schemas import FrameMessage
from roomlight.shared import wire
from roomlight.shared.capture import packing
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.sensors import Ambient, Exposure
from roomlight.shared.errors import InputError, RoomlightError
from roomlight.shared.maths import poses, sphere
from scenes import frame

SIDES = st.sampled_from([1, 2, 3, 20, 47, 321, 2000])
ANGLES = st.sampled_from([-90, 90]) | st.floats(-90, 90)
PLACES = st.fixed_dictionaries({}, optional={"pitch": ANGLES, "roll": ANGLES}) | st.builds(
    lambda angles, x: {"pose": poses.transform(sphere.rotation(*angles), (x, 0, 0))},
    st.tuples(ANGLES, ANGLES, ANGLES),
    st.floats(-1e4, 1e4),
)
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "hfov": st.sampled_from([3.2, 10, 70, 170]),
        "rotation": st.sampled_from([90, 180]),
        "convention": st.sampled_from(poses.CONVENTIONS),
        "exposure": st.builds(Exposure, st.floats(-30, 30), st.none() | st.floats(1e-6, 100)),
        "ambient": st.builds(Ambient, st.sampled_from(["arkit", "radiance"]), st.floats(0, 1e6), st.just(1000)),
        "timestamp": st.sampled_from([-(10**18) - 1, np.float32(1.5)]),
        "tracking": st.just("lost"),
        "labels": st.just(np.ones((1, 700), int)),
        "gain": st.sampled_from([np.full((2, 3), 24.0), np.full((1, 1, 3), -24.0)]),
    },
)


@st.composite
def odd_frames(draw):
    height, width = draw(st.tuples(SIDES, SIDES).filter(lambda shape: min(shape) < 2000))
    rgb = np.random.default_rng(0).integers(*draw(st.sampled_from([(0, 1), (255, 256), (0, 256)])), (height, width, 3))
    metres = draw(st.sampled_from([None, 0.05, 2.0, 200.0]))
    depth = metres and np.full((height, width), metres)
    try:
        return Frame(rgb.astype(np.uint8), depth=depth, **draw(PLACES), **draw(OPTIONS))
    except InputError:
        assume(False)


THIN = Frame(np.full((2000, 20, 3), 99, np.uint8), 5, depth=np.full((2000, 20), 2.0))


def assert_equal(a, b):
    for field in fields(a):
        ours, theirs = getattr(a, field.name), getattr(b, field.name)
        np.testing.assert_equal(*((vars(ours), vars(theirs)) if field.name == "reading" and ours else (ours, theirs)))


@given(odd_frames())
@example(THIN)
@settings(max_examples=25)
def test_any_frames_view_survives_the_wire_and_the_store(sent):
    message = wire.pack(wire.frame_message(sent))
    packed = packing.pack_view(FrameMessage.read(message).frame().view())
    assert_equal(packing.unpack_view(packed), sent.view())
    assert packing.is_packed_view(packed) and not packing.is_packed_view(message)


@given(odd=odd_frames())
@example(odd=THIN)
@settings(max_examples=4)
def test_any_frame_can_be_estimated_from_alone_or_before_another(estimator, odd):
    for frames in [odd], [odd, frame(size=(48, 64), depth=True)]:
        estimate = estimator.estimate(frames, candidates=1)
        assert np.isfinite(estimate.sh).all() and np.isfinite(estimate.candidates[0].environment).all()


def test_a_packed_view_is_smaller_than_its_frames_message():
    sent = frame(depth=True)
    assert len(packing.pack_view(sent.view())) < len(wire.pack(wire.frame_message(sent))) / 2


def test_a_later_version_is_refused(monkeypatch):
    packed = packing.pack_view(frame().view())
    monkeypatch.setattr(packing, "VERSION", packing.VERSION - 1)
    with pytest.raises(RoomlightError, match="version"):
        packing.unpack_view(packed)
