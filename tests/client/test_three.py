"""The three.js helpers in Chromium. With -s, it prints the catcher's darkening beside Mitsuba's."""

import json

import numpy as np
import pytest

from replay import candidate, spot_map
from roomlight.shared.maths import sphere
from scenes import true_map

SIZE, HALF = 64, 1.5  # of the floor's picture, in pixels and metres
ALBEDO = 0.3


def skies():
    up = sphere.directions(256)[..., 1:2].repeat(3, 2)
    overcast = np.where(up > 0, (1 + 2 * up) / 3, 0.15).astype(np.float32)
    return {
        "room": true_map(),
        "sun": 0.1 * overcast + 2 * spot_map(sphere.unit(np.array([-0.7, 0.6, -0.3]))),
        "overcast": overcast,
        "lamp": 0.1 * overcast + spot_map(sphere.unit(np.array([0.4, 0.7, 0.6])), degrees=10),
    }


def traced_loss(environment, triangles, folder):
    """The share of the floor's light that the objects take in Mitsuba, with their own bounce light."""
    import mitsuba as mi

    mi.set_variant("scalar_rgb")
    corners = [f"v {x} {y} {z}" for x, y, z in np.reshape(triangles, (-1, 3))]
    faces = [f"f {i + 1} {i + 2} {i + 3}" for i in range(0, len(corners), 3)]
    (folder / "objects.obj").write_text("\n".join(corners + faces))
    grey, place = {"type": "diffuse", "reflectance": ALBEDO}, mi.ScalarTransform4f()
    empty = {
        "type": "scene",
        "integrator": {"type": "path", "max_depth": 5},
        # Mitsuba has +Z at a map's centre.
        "sky": {"type": "envmap", "bitmap": mi.Bitmap(environment), "to_world": place.rotate([0, 1, 0], 180)},
        "floor": {"type": "rectangle", "to_world": place.rotate([1, 0, 0], -90).scale(10), "bsdf": grey},
        "sensor": {
            "type": "orthographic",
            "near_clip": 1e-4,
            "to_world": place.look_at([0, 2e-3, 0], [0, 0, 0], [0, 0, -1]).scale([HALF, HALF, 1]),
            "film": {"type": "hdrfilm", "width": SIZE, "height": SIZE, "rfilter": {"type": "box"}},
        },
    }
    objects = {"type": "obj", "filename": str(folder / "objects.obj"), "face_normals": True, "bsdf": grey}
    bare = np.mean(mi.render(mi.load_dict(empty, parallel=False), spp=2))
    return 1 - np.mean(mi.render(mi.load_dict(empty | {"objects": objects}, parallel=False), spp=32), -1) / bare


def regions():
    """Under the chair and the ball, and the four strips of 30 cm beside the chair."""
    z, x = (np.indices((SIZE, SIZE)) + 0.5) / SIZE * 2 * HALF - HALF
    along_x, along_z = abs(x) < 0.35, abs(z) < 0.31
    return {
        "under": along_x & along_z,
        "under the ball": np.hypot(x - 0.75, z - 0.3) < 0.14,
        "left": along_z & (abs(x + 0.5) < 0.15),
        "right": along_z & (abs(x - 0.5) < 0.15),
        "behind": along_x & (abs(z + 0.46) < 0.15),
        "in front": along_x & (abs(z - 0.46) < 0.15),
    }


def write(folder, name, environment):
    (folder / f"{name}.f32").write_bytes(environment.astype(np.float32).tobytes())
    (folder / f"{name}.json").write_text(json.dumps(candidate(environment).to_json()))


@pytest.mark.slow
@pytest.mark.parametrize("three", ["three", "three-oldest"])
def test_the_helper_counts_a_light_once(node, chromium, tmp_path, three):
    write(tmp_path, "spot", spot_map(degrees=3))
    node("three", CHROMIUM=chromium, FOLDER=str(tmp_path), THREE=three)


@pytest.mark.parametrize(
    ("three", "lights"),
    [
        ("three", ["room", "sun"]),
        pytest.param("three", ["overcast", "lamp"], marks=pytest.mark.slow),
        pytest.param("three-oldest", ["room", "sun"], marks=pytest.mark.slow),
    ],
)
def test_the_catcher_darkens_the_floor_as_mitsuba_does(node, chromium, tmp_path, three, lights):
    maps = skies()
    for name in lights:
        write(tmp_path, name, maps[name])
    node("shadows", CHROMIUM=chromium, FOLDER=str(tmp_path), THREE=three, LIGHTS=",".join(lights))
    shadows = json.loads((tmp_path / "shadows.json").read_text())
    misses = []
    for name in lights:
        caught, traced = np.array(shadows[name]), traced_loss(maps[name], shadows["triangles"], tmp_path)
        for region, mask in regions().items():
            print(f"{name}, {region}: {caught[mask].mean():.0%}; Mitsuba {traced[mask].mean():.0%}")
            misses.append(abs(caught[mask].mean() - traced[mask].mean()))
    assert max(misses) < 0.1


def test_placing_an_object_in_a_photo(node):
    node("placement")
