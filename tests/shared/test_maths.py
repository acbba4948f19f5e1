import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roomlight.services.files.hdr_files import encode_exr, encode_hdr, read_radiance
from roomlight.services.maps import panorama
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, black_body, temperature, to_bytes
from roomlight.shared.results.lights import dominant_lights

angles = st.floats(-180, 180)
rotations = st.builds(sphere.rotation, angles, angles, angles)
seeds = st.integers(0, 2**32)


def disc(direction, degrees, radiance, height=128):
    inside = sphere.directions(height) @ direction > np.cos(np.radians(degrees / 2))
    return (inside[..., None] * np.asarray(radiance)).astype(np.float32)


@pytest.mark.parametrize("height", [4, 32, 256])
def test_solid_angles_cover_the_sphere(height):
    assert sphere.solid_angles(height).sum(dtype=float) == pytest.approx(4 * np.pi, rel=1e-5)


def test_the_documented_test_vector():
    direction = np.array([2, 3, 6]) / 7
    expected = [0.2821, 0.2094, 0.4188, 0.1396, 0.1338, 0.4013, 0.3798, 0.2676, -0.0557]
    assert sh.basis(direction) == pytest.approx(expected, abs=1e-4)
    row, column = sphere.coordinates(direction, 100)
    assert (row / 100, column / 200) == pytest.approx((0.3590, 0.9488), abs=1e-4)
    light = np.outer(sh.basis(direction), np.ones(3))
    assert sh.irradiance(light, np.stack([direction, -direction]))[:, 0] == pytest.approx([1.0625, 0.0625], abs=1e-4)


@given(seeds)
def test_projection_recovers_coefficients(seed):
    coefficients = np.random.default_rng(seed).normal(size=(9, 3))
    assert sh.project(sh.basis(sphere.directions(64)) @ coefficients) == pytest.approx(coefficients, abs=5e-3)


@given(rotations, seeds)
def test_rotating_coefficients_moves_the_light(rotation, seed):
    direction = sphere.unit(np.random.default_rng(seed).normal(size=3))
    moved = sh.rotate(sh.basis(direction)[:, None], rotation)[:, 0]
    assert moved == pytest.approx(sh.basis(rotation @ direction), abs=1e-4)


@given(st.floats(10, 160), st.floats(0.4, 2.5), st.floats(0, 1), st.floats(0, 1))
def test_a_lens_projects_its_own_rays(hfov, aspect, u, v):
    lens = Lens.from_hfov(hfov, aspect)
    assert np.ravel(lens.project(3 * lens.rays(np.array(u), np.array(v)))) == pytest.approx([u, v], abs=1e-5)


@given(seeds, st.integers(1, 31))
def test_enlarging_has_no_seam(seed, columns):
    small = np.random.default_rng(seed).random((16, 32, 3), np.float32)
    for enlarge in panorama.resize, panorama.enlarge_smoothly:
        turned = enlarge(np.roll(small, columns, 1), 64)
        assert abs(turned - np.roll(enlarge(small, 64), 4 * columns, 1)).max() < 1e-4


@given(rotations, st.floats(8, 35))
def test_a_disc_becomes_one_light(rotation, size):
    source = disc(rotation[:, 0], size, [400, 200, 100])
    (light,) = dominant_lights(source + 0.01, np.ones(source.shape[:2]))
    assert sphere.degrees_between(np.array(light.direction), rotation[:, 0]) < 1
    assert light.angular_size == pytest.approx(size, rel=0.12)
    assert light.colour == pytest.approx((1, 0.5, 0.25), abs=0.01)
    assert light.intensity == pytest.approx(4 * np.pi * panorama.mean(source)[0], rel=0.07)


def test_at_most_four_lights_and_none_in_an_even_map():
    many = sum(disc(direction, 10, [100 + 20 * i] * 3) for i, direction in enumerate(sphere.fibonacci(7)))
    intensities = [light.intensity for light in dominant_lights(many, np.ones(many.shape[:2]))]
    assert len(intensities) == 4 and intensities == sorted(intensities, reverse=True)
    assert dominant_lights(np.ones((16, 32, 3), np.float32), np.ones((16, 32))) == ()


@pytest.mark.parametrize(
    ("rgb", "kelvin"),
    [
        ((2.313, 0.718, 0.065), 2223),
        ((1.933, 0.82, 0.19), 2730),
        ((1.414, 0.942, 0.534), 4031),
        ((1.044, 1.003, 1.036), 6490),
        ((0.871, 1.015, 1.429), 9850),
    ],
)
def test_colour_temperature_agrees_with_ohnos_method_in_colour_science(rgb, kelvin):
    assert temperature(np.array(rgb)) == pytest.approx(kelvin, rel=0.015)
    assert temperature(black_body(kelvin)) == pytest.approx(kelvin, rel=0.002)


def test_srgb_round_trips():
    assert to_bytes(BYTE_TO_LINEAR).tolist() == list(range(256))


@pytest.mark.parametrize(("suffix", "encode", "error"), [(".hdr", encode_hdr, 0.006), (".exr", encode_exr, 0)])
def test_hdr_files_round_trip_without_bias(tmp_path, suffix, encode, error):
    radiance = np.exp(np.random.default_rng(0).normal(0, 4, (16, 32, 1))).astype(np.float32) * np.float32([1, 0.7, 0.4])
    (path := tmp_path / f"käse {suffix}").write_bytes(encode(radiance))
    relative = (read_radiance(path) - radiance) / radiance.max(-1, keepdims=True)
    assert abs(relative).max() <= error and abs(relative.mean()) <= error / 10
