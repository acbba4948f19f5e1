"""The tensor code that turns hypotheses into maps, on hypotheses whose light is known."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from roomlight.services.backends.plain import Plain, outputs
from roomlight.services.backends.tracing import examples
from roomlight.services.compact.synthesis import catalogue
from roomlight.services.config import Config, EvidenceConfig, SynthesisConfig
from roomlight.services.lighting.evidence import Evidence
from roomlight.services.lighting.expected import Expected
from roomlight.services.maps import panorama
from roomlight.services.messages import Completion, Glimpse, SynthesisRequest
from roomlight.services.models import Models
from roomlight.services.scene.stitching import Scene
from roomlight.shared.errors import InputError
from roomlight.shared.maths import sh, sphere
from roomlight.shared.results.lights import dominant_lights
from scenes import frame

VIEW = frame(180).view()  # a plain wall, with nothing clipped
STITCHED = Scene([VIEW]).stitch(None)


@pytest.fixture(scope="module")
def synthesise():
    return Models().intensity()


def towards(yaw, pitch):
    return (sphere.rotation(yaw, pitch) @ [0, 0, -1]).astype(np.float32)


def hypothesis(direction, sharpness=15, strength=6):
    lobe = np.exp(sharpness * (sphere.directions(32) @ direction - 1))
    highlights = strength * lobe[..., None] * np.float32([1, 0.9, 0.7])
    return Expected(np.full((32, 64, 3), 0.2, np.float32), highlights)


def request(*hypotheses, outdoors=False):
    completion = Completion(hypotheses, outdoors, np.zeros((16, 32, 3), np.float32), 0)
    evidence = Evidence(EvidenceConfig(), np.full(3, 0.2))
    return SynthesisRequest(STITCHED, completion, evidence, Glimpse.of(VIEW), np.zeros(384), 0, *[len(hypotheses)] * 2)


@settings(max_examples=8)
@given(st.floats(-100, 100), st.floats(10, 60), st.booleans())
def test_each_candidate_has_its_own_hypothesis_light_at_full_strength(synthesise, yaw, pitch, outdoors):
    directions = towards(yaw, pitch), towards(-60, 20)
    hypotheses = list(map(hypothesis, directions))
    (lit,) = synthesise([request(*hypotheses, outdoors=outdoors)])
    unseen = 1 - panorama.resize(STITCHED.seen.astype(np.float32), 32)[..., None]
    for candidate, own, direction in zip(lit.candidates, hypotheses, directions, strict=True):
        wanted = panorama.irradiance(panorama.resize(STITCHED.radiance, 32) + unseen * (own.surfaces + own.highlights))
        stops = np.log2(panorama.irradiance(candidate.environment) / wanted)
        assert abs(stops.mean()) < 0.06 and abs(stops).mean() < 0.1
        assert sphere.degrees_between(np.array(candidate.lights[0].direction), direction) < 15
        assert np.array_equal(candidate.environment[STITCHED.seen], STITCHED.radiance[STITCHED.seen])


def test_the_batched_lights_and_sh_are_those_of_the_map(synthesise):
    first, second = hypothesis(towards(-70, 10)), hypothesis(towards(70, 50), strength=3)
    (lit,) = synthesise([request(replace(first, highlights=first.highlights + second.highlights))])
    (candidate,) = lit.candidates
    small = panorama.resize(candidate.environment, 64)
    assert candidate.sh == pytest.approx(sh.project(small), abs=1e-3)
    wanted = dominant_lights(small, np.ones((64, 128)))
    assert len(candidate.lights) == len(wanted) > 1
    for light, other in zip(candidate.lights, wanted, strict=True):
        assert light.direction == pytest.approx(other.direction, abs=0.01)
        assert light.irradiance == pytest.approx(other.irradiance, rel=0.01)
        assert light.angular_size == pytest.approx(other.angular_size, abs=0.5)


def test_the_main_light_follows_broad_highlights_without_a_jump(synthesise):
    lits = synthesise([request(hypothesis(towards(yaw, 35), 1.5, 1)) for yaw in range(-60, 61, 10)])
    directions = np.array([lit.candidates[0].lights[0].direction for lit in lits])
    assert sphere.degrees_between(directions[1:], directions[:-1]).max() < 15


@pytest.mark.parametrize("maps", [0, 1])
def test_only_the_maps_that_are_read_are_made_and_the_light_is_the_same(synthesise, maps):
    whole = request(hypothesis(towards(0, 20)), hypothesis(towards(90, 20)))
    some, every = (synthesise([each])[0].candidates for each in (replace(whole, maps=maps), whole))
    assert [each.environment.size > 0 for each in some] == [maps > 0, False]
    assert all(np.array_equal(a.sh, b.sh) and a.lights == b.lights for a, b in zip(some, every, strict=True))


def test_an_answer_does_not_depend_on_its_batch(synthesise):
    one, two = hypothesis(towards(0, 20)), hypothesis(towards(90, 20))
    requests = [request(one), replace(request(two), candidates=0), request(two, one, outdoors=True), request(two)]
    for lit, alone in zip(synthesise(requests), requests, strict=True):
        assert lit.sh == pytest.approx(synthesise([alone])[0].sh, abs=1e-4)


@pytest.mark.parametrize("name", catalogue.INPUTS)
def test_a_graph_is_its_module_which_batches_and_never_reads_a_value_back(name):
    """After a change to the tensor code, `python -m roomlight.services.export_graphs` mends this."""
    config = SynthesisConfig(room_contrast=0.7, rim_degrees=7)
    module, inputs = catalogue.module(name, config), examples(catalogue.INPUTS[name], {"candidates": 3, "maps": 2})
    batch = [torch.cat([each, each.flip(-1)]).numpy() ** 4 for each in inputs]
    for tuned, plain in zip(catalogue.network(name, config, tuned=True)(*batch), Plain(module)(*batch), strict=True):
        assert np.linalg.norm(tuned - plain) <= 1e-3 * np.linalg.norm(plain)
    # Reading a value back, which would spoil a CUDA graph, fails on a device that has none.
    assert outputs(module.to("meta"), [each.to("meta") for each in inputs])[0].is_meta


def test_each_correction_has_a_switch_that_changes_the_version():
    versions = {Models(config=Config().without(name)).version() for name in Config.corrections()}
    assert len(versions - {Models().version()}) == len(Config.corrections()) > 0
    with pytest.raises(InputError, match=r"synthesis\.one_sun"):
        Config().without("magic")
