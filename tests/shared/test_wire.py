import base64
import json
import pickle
from dataclasses import fields, replace
from io import BytesIO

import msgpack
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from replay import estimate_of, spot_map
from roomlight.deployments.schemas import EstimateMessage, FrameMessage
from roomlight.services.maps import panorama
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.sensors import Ambient
from roomlight.shared.errors import InputError
from roomlight.shared.maths.poses import CONVENTIONS
from roomlight.shared.photos.metadata import Metadata
from roomlight.shared.request import Request, Tap
from roomlight.shared.results.lighting import Camera, NextView
from roomlight.shared.results.map_codec import decode_map, decode_mask, encode_map, encode_mask
from scenes import frame, shot, true_map

SCALARS = st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=8) | st.binary()
VALUES = st.recursive(
    SCALARS, lambda v: st.lists(v, max_size=16) | st.dictionaries(st.text(max_size=8), v), max_leaves=16
)


@given(
    st.sampled_from([(48, 64), (480, 640), (641, 363)]),
    st.sampled_from(CONVENTIONS),
    st.sampled_from([0, 90, 180, 270]),
    st.floats(-180, 180),
    st.booleans(),
)
def test_a_frame_keeps_its_view(size, convention, rotation, yaw, bottom_up):
    rgb, depth, pose = shot(yaw, -20, size=size)
    options = {"convention": convention, "rotation": rotation, "bottom_up": bottom_up, "exposure": yaw / 100}
    sent = Frame(rgb, 75, pose=pose, depth=depth, labels=rgb[..., 0] // 2, ambient=Ambient("arkit", 900), **options)
    same_view(sent)


def same_view(sent):
    a, b = sent.view(), FrameMessage.read(wire.pack(wire.frame_message(sent))).frame().view()
    for field in fields(a):
        assert np.array_equal(getattr(a, field.name), getattr(b, field.name)), field.name
    return b


@pytest.mark.parametrize(
    ("stated", "sources"),
    [
        ({}, ("default", "default", "default")),
        ({"hfov": 60, "roll": 7}, ("given", "default", "given")),
        ({"metadata": Metadata(50, -20, 3, flash=True)}, ("metadata", "metadata", "metadata")),
    ],
)
def test_a_photo_keeps_what_is_known_of_its_camera_and_gains_nothing(stated, sources):
    view = same_view(Frame(shot(size=(48, 64))[0], **stated))
    assert tuple(view.sources.values()) == sources and view.flash == ("metadata" in stated)


@pytest.mark.parametrize("channels", [1, 3])
def test_a_gain_map_survives(channels):
    gain = np.random.default_rng(0).uniform(0, 3, (48, 64, channels)).astype(np.float16)
    assert same_view(Frame(shot(size=(48, 64))[0], gain=gain, gain_top=3)).linear()[0].max() > 7


def test_a_linear_frame_keeps_its_highlights():
    radiance = np.exp2(np.random.default_rng(0).uniform(-6, 13, (48, 64, 1)), dtype=np.float32) * np.float32([1, 1, 1])
    decoded, clipped = same_view(Frame(radiance, linear=True)).linear()
    assert decoded == pytest.approx(radiance, rel=0.04) and not clipped.any()


def test_an_estimate_round_trips():
    camera = Camera(60, -30, 2, {"hfov": "metadata", "pitch": "pixels", "roll": "pixels"})
    added = {"camera": camera, "outdoors": False, "next_view": NextView((0, 1, 0), -3), "measured_share": 0.4}
    mask, causes = np.arange(12, dtype=np.uint8).reshape(3, 4) % 3, tuple(map(str, range(100)))
    sent = replace(estimate_of(), surfaces=mask, left_out=causes, **added)
    (received,) = wire.estimates_from(wire.unpack(wire.pack_estimates([sent])))
    assert {name: getattr(received, name) for name in added} == added and np.array_equal(received.surfaces, mask)
    assert received.left_out == (*causes[:63], "and 37 more")
    png = base64.b64decode(json.loads(json.dumps(sent.to_json()))["surfaces"])
    assert np.array_equal(Image.open(BytesIO(png)), mask)


def test_a_packed_map_is_small_between_processes_and_is_not_encoded_twice():
    sent = estimate_of()
    pickled = pickle.dumps(sent.candidates[0].packed())
    arrived = replace(sent, candidates=(pickle.loads(pickled),))
    assert len(pickled) < 50_000 and panorama.mean(arrived.environment) == pytest.approx(
        panorama.mean(true_map()), 0.01
    )
    assert wire.pack_estimates([arrived]) == wire.pack_estimates([sent])


def test_a_request_round_trips():
    sent = Request(
        [None, Tap(3, 4), (1.0, 2.0, 3.0)], 2**63 - 1, 2, True, np.ones((4, 8), np.uint8), "outdoors", 0, True
    )
    received = EstimateMessage.read(wire.pack(wire.request_message(sent))).request()
    assert all(np.array_equal(getattr(received, f.name), getattr(sent, f.name)) for f in fields(sent)[1:])
    assert received.probes == sent.probes


@given(st.floats(-12, 12), st.floats(0, 5), st.integers(0, 2**32))
def test_a_map_keeps_its_irradiance_within_one_percent(stops, sun, seed):
    radiance, rng = true_map(height=128) * np.float32(2**stops), np.random.default_rng(seed)
    radiance[rng.integers(128), rng.integers(256)] *= 10**sun
    decoded = decode_map(wire.unpack(wire.pack(encode_map(radiance))))
    assert panorama.irradiance(decoded) == pytest.approx(panorama.irradiance(radiance), rel=0.01)
    assert np.array_equal(decode_mask(encode_mask(radiance[..., 0] > 0.2)), radiance[..., 0] > 0.2)


@pytest.mark.parametrize("degrees", [0.5, 4, 15])
@pytest.mark.parametrize("strength", [1e4, 1e5])
def test_a_measured_lamp_keeps_its_strength_and_leaves_the_walls_their_detail(degrees, strength):
    walls, lamp = true_map().clip(max=1) / 8, spot_map(degrees=degrees) > spot_map(degrees=degrees).max() / 2
    decoded = decode_map(encode_map(radiance := np.where(lamp, np.float32(strength), walls)))
    assert panorama.mean(decoded) == pytest.approx(panorama.mean(radiance), rel=0.002)
    assert panorama.irradiance(decoded) == pytest.approx(panorama.irradiance(radiance), rel=0.06), "in its shade too"
    assert np.median(decoded[lamp]) == pytest.approx(strength, rel=0.03)
    assert np.percentile(abs(np.log2(decoded / walls))[~lamp], 95) < 0.2


def test_five_maps_full_of_detail_fit_in_250_kb():
    grain = np.random.default_rng(0).normal(0, 0.7, (256, 512, 1))
    radiance = true_map() * np.exp2(grain, dtype=np.float32)
    message = encode_map(radiance)
    assert 5 * len(wire.pack(message)) < 240_000
    assert panorama.irradiance(decode_map(message)) == pytest.approx(panorama.irradiance(radiance), rel=0.01)


def test_a_map_of_pure_noise_can_be_sent():
    radiance = np.exp2(np.random.default_rng(0).choice([-6, 6], (256, 512, 3)), dtype=np.float32)
    assert panorama.mean(decode_map(encode_map(radiance))) == pytest.approx(panorama.mean(radiance), rel=0.01)


def test_a_black_map_stays_black():
    assert decode_map(encode_map(np.zeros((32, 64, 3), np.float32))).max() < 1e-6


@pytest.mark.parametrize("message", [{}, {"version": 2}, {"version": "1"}, [1]])
def test_other_versions_are_refused(message):
    with pytest.raises(InputError, match=r"version|map"):
        wire.unpack(msgpack.packb(message))


def read_or_refused(data):
    try:
        view = FrameMessage.read(data).frame().view()
    except InputError as error:
        return bool(str(error))
    return np.isfinite(view.pose).all() and view.image.ndim == 3


@given(st.binary())
def test_any_bytes_are_refused_cleanly(data):
    assert read_or_refused(data)


@pytest.mark.parametrize("path", [*FrameMessage.model_fields, "image.width", "image.format", "depth.uv_transform"])
@given(value=VALUES)
def test_any_value_in_any_field_is_read_or_refused_cleanly(path, value):
    message = wire.frame_message(frame(size=(6, 8), depth=True))
    assert FrameMessage.read(wire.pack(message)).frame().view().depth is not None
    *parent, name = path.split(".")
    (message[parent[0]] if parent else message)[name] = value
    assert read_or_refused(wire.pack(message))
