"""Exports, against one test vector: a white light of irradiance 1 from (2, 3, 6) / 7."""

import json
from io import BytesIO
from zipfile import ZipFile

import httpx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replay import TEST_DIRECTION, candidate, spot_map
from roomlight.client import PRESETS, Client, ExportOptions, InputError, without_lights
from roomlight.services.exports import export
from roomlight.services.files.hdr_files import encode_hdr, read_radiance
from roomlight.services.maps import panorama
from roomlight.services.maps.prefilter import prefiltered
from roomlight.shared.maths import sh, sphere
from roomlight.shared.results.lighting import Candidate
from scenes import frame, saved, shot, true_map

VECTORS = {
    ("roomlight", "sh"): [0.2821, 0.2094, 0.4188, 0.1396, 0.1338, 0.4013, 0.3798, 0.2676, -0.0557],
    ("filament", "sh_radiance"): [0.2821, -0.2094, 0.4188, -0.1396, 0.1338, -0.4013, 0.3798, -0.2676, -0.0557],
    ("filament", "sh"): [0.0796, 0.0682, 0.1364, 0.0455, 0.0365, 0.1096, 0.0299, 0.0731, -0.0076],
    ("unity", "sh"): [0.0796, 0.0682, -0.1364, 0.0455, 0.0365, -0.1096, 0.0299, -0.0731, -0.0076],
    ("babylon", "sh"): [0.2821, -0.1396, -0.2792, -0.0931, 0.0334, 0.1003, 0.0949, 0.0669, -0.0139],
}
VECTORS["three", "sh"] = VECTORS["realitykit", "sh"] = VECTORS["mitsuba", "sh"] = VECTORS["roomlight", "sh"]
VECTORS["blender", "sh"] = [0.2821, -0.4188, 0.2094, 0.1396, -0.2676, -0.4013, -0.1416, 0.1338, -0.3567]
SPOT = candidate(spot_map())


def opened(files, level=0):
    manifest = json.loads(files["export.json"])
    about = manifest["levels"][level]
    shape = about["height"], about["width"], 4
    images = [np.frombuffer(files[name], "<f2").reshape(shape)[..., :3].astype(np.float32) for name in about["files"]]
    return manifest, [each[::-1] if manifest["first_row"] == "bottom" else each for each in images]


def centroid(image):
    weights = image[..., 0] / image[..., 0].sum()
    return [(weights.sum(1 - axis) @ (np.arange(n) + 0.5)) / n for axis, n in enumerate(weights.shape)]


@pytest.mark.parametrize(("engine", "name"), VECTORS)
def test_sh_matches_the_vector(engine, name):
    manifest = json.loads(export(SPOT, ExportOptions(engine))["export.json"])
    assert manifest[name] == pytest.approx(np.repeat(VECTORS[engine, name], 3).reshape(9, 3), abs=0.001)
    assert manifest["lights"] == [], "lights that are in the map must not be listed as well"


@pytest.mark.parametrize(
    ("engine", "u", "direction", "intensity", "face", "row", "column"),
    [
        ("roomlight", 0.9488, (2, 3, 6), 1, 4, 1 / 4, 2 / 3),
        ("three", 0.6988, (2, 3, 6), 1, 4, 1 / 4, 1 / 3),
        ("babylon", 0.9488, (-2, -3, 6), 1, 5, 1 / 4, 1 / 3),
        ("filament", 0.4488, (-2, -3, -6), 1, 4, 1 / 4, 2 / 3),
        ("unity", 0.6988, (-2, -3, 6), 1 / np.pi, 5, 1 / 4, 1 / 3),
        ("realitykit", 0.9488, (-2, -3, -6), 683, 5, 1 / 4, 1 / 3),
        ("blender", 0.6988, (2, -6, 3), 1, 4, 1 / 4, 2 / 3),
        ("mitsuba", 0.4488, (-2, -3, -6), 1, 4, 1 / 4, 2 / 3),
    ],
)
def test_the_light_is_where_each_engine_expects(engine, u, direction, intensity, face, row, column):
    assert centroid(opened(export(SPOT, ExportOptions(engine, format="half")))[1][0]) == pytest.approx(
        (0.3590, u), abs=0.001
    )
    _, faces = opened(export(SPOT, ExportOptions(engine, "cube", "half")))
    assert np.argmax([each.sum() for each in faces]) == face
    assert centroid(faces[face]) == pytest.approx((row, column), abs=0.003)
    manifest, (rest,) = opened(export(SPOT, ExportOptions(engine, format="half", lights="separate")))
    (light,) = manifest["lights"]
    assert sphere.degrees_between(np.array(light["direction"]), np.array(direction)) < 0.5
    assert light["intensity"] == pytest.approx(intensity, rel=0.01)
    assert abs(np.array(manifest["sh"])).max() < 0.005 and panorama.mean(rest).max() < 0.001


def test_cube_faces_meet_at_their_edges():
    ramp = sphere.directions(256) + 1
    _, (px, nx, py, ny, pz, nz) = opened(
        export(Candidate(SPOT.sh, (), ramp), ExportOptions("roomlight", "cube", "half"))
    )
    for a, b in (pz, px), (px, nz), (nz, nx), (nx, pz):
        assert a[:, -1] == pytest.approx(b[:, 0], abs=0.02)
    assert py[-1] == pytest.approx(pz[0], abs=0.02) and pz[-1] == pytest.approx(ny[0], abs=0.02)


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_the_lights_and_the_rest_add_up_to_the_whole(seed):
    rng = np.random.default_rng(seed)
    lamps = (
        spot_map(sphere.unit(rng.normal(size=3)), rng.uniform(2, 9), 64) * rng.uniform(0.2, 2, 3) for _ in range(4)
    )
    whole = candidate((true_map(height=64) + sum(lamps)).astype(np.float32))
    rest, wanted = without_lights(whole.environment, whole.lights), panorama.irradiance(whole.environment)
    direct = sum(np.outer((panorama.NORMALS @ a.direction).clip(min=0), a.irradiance) for a in whole.lights)
    # A light gathers up to 25° round it into one direction, so single normals can differ by more.
    assert abs(panorama.irradiance(rest) + direct - wanted).mean() < 0.05 * wanted.mean()
    assert rest.min() >= 0
    assert sh.project(rest)[0] == pytest.approx(whole.sh_without_lights[0], rel=0.001)


def test_prefiltering_agrees_with_importance_sampled_ggx():
    environment, roughness = true_map(), 0.5
    count, normal = 100_000, sphere.directions(32)[13, 36].astype(float)
    first, turn = (np.arange(count) + 0.5) / count, np.arange(count) * 2.399963
    cosine = np.sqrt((1 - first) / (1 + (roughness**4 - 1) * first))[:, None]
    side = sphere.unit(np.cross(normal, (0, 1, 0)))
    around = np.outer(np.cos(turn), side) + np.outer(np.sin(turn), np.cross(normal, side))
    rays = 2 * cosine * (cosine * normal + np.sqrt(1 - cosine**2) * around) - normal
    weights = (rays @ normal).clip(min=0)
    expected = weights @ environment.reshape(-1, 3)[sphere.pixel_index(rays, 256)] / weights.sum()
    assert prefiltered(environment, roughness)[13, 36] == pytest.approx(expected, rel=0.03)


def test_mips_halve_keep_their_energy_and_end_as_irradiance():
    files = export(candidate(true_map()), ExportOptions(format="half", mips=True))
    levels = [opened(files, level)[1][0] for level in range(7)]
    assert [len(each) for each in levels] == [256, 128, 64, 32, 16, 8, 4]
    assert all(panorama.mean(each) == pytest.approx(panorama.mean(true_map()), rel=0.04) for each in levels)
    assert [each.max() for each in levels] == sorted((each.max() for each in levels), reverse=True)
    cosines = (sphere.directions(32) @ TEST_DIRECTION).clip(min=0)
    assert prefiltered(spot_map(), 1)[..., 0] == pytest.approx(cosines / np.pi, abs=0.01)


@given(st.sampled_from(list(PRESETS.values())), st.floats(0, 1))
def test_a_levels_roughness_inverts_the_engines_curve(preset, share):
    r = preset.roughness(share)
    assert r * (1 + preset.mip_curve * (1 - r)) == pytest.approx(share, abs=1e-6) and 0 <= r <= 1 + 1e-9


def test_suns_too_bright_for_half_floats_keep_their_light():
    sky = np.full((256, 512, 3), 0.5, np.float32)
    sky[60, 0], sky[2, 300] = (9e6, 6e6, 3e6), 5e7
    _, (image,) = opened(export(Candidate(SPOT.sh, (), sky), ExportOptions(format="half")))
    assert sh.project(image) == pytest.approx(sh.project(sky), abs=0.01 * float(sh.project(sky).max()))
    with pytest.raises(InputError, match="half floats"):
        export(Candidate(SPOT.sh, (), sky + 1e5), ExportOptions("unity"))


def test_the_command_line(cli, tmp_path):
    source = tmp_path / "room"
    source.mkdir()
    (source / "environment.hdr").write_bytes(encode_hdr(SPOT.environment))
    (source / "lighting.json").write_text(json.dumps(SPOT.to_json()))
    for given_source in source, source / "environment.hdr":
        assert cli("export", given_source, "--out", tmp_path / "out", "--engine", "three", "--format", "exr")[0] == 0
        assert centroid(read_radiance(tmp_path / "out/environment.exr")) == pytest.approx((0.3590, 0.6988), abs=0.001)
    assert cli("export", source, "--out", tmp_path / "cube", "--layout", "cube", "--mips")[0] == 0
    assert len(list((tmp_path / "cube").iterdir())) == 6 * 7 + 1
    assert "overwrite" in cli("export", source / "environment.hdr", "--out", source)[1]
    assert "neither" in cli("export", tmp_path / "absent.hdr", "--out", tmp_path / "out")[1]
    (source / "lighting.json").write_text("[]")
    assert "lighting.json is not as" in cli("export", source, "--out", tmp_path / "out")[1]


def test_over_http(gateway):
    options = ExportOptions("unity", "cube", lights="separate")
    with Client(gateway.url) as client, client.session() as session:
        estimate = session.estimate(frame(), candidates=2)
        assert session.export(options, candidate=1) == export(estimate.candidates[1], options)
        for wrong in "candidate", "probe":
            with pytest.raises(InputError, match=f"no {wrong} 2"):
                session.export(**{wrong: 2})
        one = httpx.get(f"{gateway.url}/v1/sessions/{session.id}/export?file=environment.hdr")
        assert one.headers["Content-Type"] == "image/vnd.radiance" and one.content == encode_hdr(estimate.environment)

    def post(**fields):
        return httpx.post(f"{gateway.url}/v1/export", files={"photo": saved(shot()[0])}, data=fields, timeout=60)

    assert ZipFile(BytesIO(post(engine="three").content)).namelist() == ["export.json", "environment.hdr"]
    calls = gateway.calls.copy()
    assert post(engine="babylon", file="export.json").json()["engine"] == "babylon" and gateway.calls == calls
    for fields in {"engine": "unreal"}, {"file": "../a"}:
        assert post(**fields).status_code == 422 and next(iter(fields)) in post(**fields).json()["detail"]
    with pytest.raises(InputError, match="engine must be one of"):
        ExportOptions("unreal")
