"""What is found once for each view, and what the pipeline reports besides the light."""

import asyncio
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roomlight.client import Frame
from roomlight.services import backends, observing
from roomlight.services.messages import Glimpse
from roomlight.shared.capture.ade20k import Label
from roomlight.shared.errors import UnavailableError
from roomlight.shared.maths import poses, sh, sphere
from roomlight.shared.request import Request
from roomlight.shared.results.lighting import FLOOR, TABLE_TOP
from roomlight.shared.results.tint import tint
from scenes import frame, light_direction, shot


@given(st.floats(30, 100), st.floats(-80, 80), st.floats(-40, 40), st.integers(-1, 2))
def test_angles_from_pixels_describe_the_upright_image(hfov, pitch, roll, turns):
    view = Frame(np.zeros((48, 64, 3), np.uint8)).view()
    view = observing.with_camera(
        replace(view, pose=poses.transform(sphere.rotation(roll=90 * turns))), (hfov, pitch, roll)
    )
    glimpse, camera = Glimpse.of(view), observing.camera_of(view)
    assert glimpse.lens.hfov == pytest.approx(hfov) and glimpse.rotation == pytest.approx(
        sphere.rotation(0, pitch, roll), abs=1e-6
    )
    assert (camera.pitch, camera.roll) == pytest.approx((pitch, roll), abs=1e-3)
    assert set(camera.sources.values()) == {"pixels"}


def test_stated_angles_are_kept():
    camera = observing.camera_of(observing.with_camera(Frame(shot()[0], 50, roll=-20).view(), (80, 10, 5)))
    assert (camera.hfov, camera.pitch, camera.roll) == pytest.approx((50, 10, -20))
    assert camera.sources == {"hfov": "given", "pitch": "pixels", "roll": "given"}


def test_a_view_is_encoded_and_segmented_once_and_regression_needs_neither(estimator):
    counts = Counter()

    def counted(service):
        def call(message):
            counts[type(message).__name__] += len(getattr(message, "images", [0]))
            return service(message)

        return call

    pipeline = estimator.pipeline
    pipeline = replace(pipeline, segment=counted(pipeline.segment), complete=counted(pipeline.complete))
    views = [frame(yaw, depth=True).view() for yaw in (0, 30, 60)]

    async def session():
        await pipeline.estimate(views, Request([(0, 0, -1)], candidates=0))
        assert not counts
        surveyed = None
        for count in 1, 2, 3:
            surveyed = await pipeline.survey(views[:count], segment=True, earlier=surveyed)
            await pipeline.light(surveyed, Request([None, None], candidates=0, surfaces=True))

    asyncio.run(session())
    assert counts == {"ndarray": 3, "Observation": 3, "CompletionRequest": 6}


@pytest.mark.parametrize("turns", range(4))
def test_surfaces_are_found_upright_and_given_as_the_frame_lies(estimator, turns):
    async def segment(image):
        """It knows only upright images: the floor is at the bottom, with a table on a thin leg to the left."""
        labels = np.full(image.shape[:2], Label.WALL, np.uint8)
        labels[120:], labels[80:110, :100], labels[110:120, 50:54] = Label.FLOOR, Label.TABLE, Label.TABLE
        assert np.array_equal(image, shot()[0])
        return labels

    view = Frame(np.rot90(shot()[0], turns), 75, pose=poses.transform(sphere.rotation(roll=90 * turns))).view()
    pipeline = replace(estimator.pipeline, segment=segment)
    (estimate,) = asyncio.run(pipeline.estimate([view], Request(candidates=0, surfaces=True)))
    assert np.rot90(estimate.surfaces, -turns)[[10, 47, 57, 90], 26].tolist() == [0, TABLE_TOP, 0, FLOOR]


def test_the_request_states_the_setting_and_caps_the_tint(estimator):
    plain = estimator.estimate(frame(), candidates=1, setting="indoors")
    other = estimator.estimate(frame(), candidates=1, setting="outdoors", max_tint=0.02)
    assert (plain.outdoors, other.outdoors) == (False, True) and plain.surfaces is None
    assert tint(plain.sh) > 0.03 > tint(other.sh) and 0 < plain.measured_share < 1
    assert (plain.camera.hfov, plain.camera.sources["pitch"]) == (pytest.approx(75), "given")


@pytest.mark.parametrize("candidates", [0, 1])
@pytest.mark.parametrize("probe", [None, (0.5, -0.5, 1)])
def test_a_flash_is_the_main_light(estimator, candidates, probe):
    view = replace(frame(150, -10, depth=True).view(), flash=True)
    (estimate,) = asyncio.run(estimator.pipeline.estimate([view], Request([probe], candidates=candidates)))
    camera = view.rotation[:, 2] if probe is None else -sphere.unit(np.array(probe))
    assert sphere.degrees_between(light_direction(estimate.sh), camera) < 25
    if candidates:
        assert sphere.degrees_between(np.array(estimate.lights[0].direction), camera) < 3
        assert estimate.lights[0].confidence > 0.8


def test_measured_light_above_white_arrives_at_full_strength(estimator):
    rays = sphere.unit(frame().lens.pixel_rays(192, 256))
    lamp = rays[..., 2] < -np.cos(np.radians(6))
    estimate = estimator.estimate(
        Frame(np.where(lamp, 400, 0.1)[..., None] * np.ones(3, np.float32), 75, pitch=0, roll=0, linear=True),
        candidates=1,
    )
    irradiance = 400 * np.pi * np.sin(np.radians(6)) ** 2
    assert estimate.lights[0].intensity == pytest.approx(irradiance, rel=0.06)
    assert sh.irradiance(estimate.sh, np.float32([0, 0, -1])).min() > irradiance


@pytest.mark.skipif(backends.has_gpu(), reason="there is a GPU")
def test_a_missing_gpu_is_named():
    assert backends.device_name() == "cpu"
    with pytest.raises(UnavailableError, match="the GPU cannot be used"):
        backends.require_gpu()
