"""Exports of a white light of irradiance 1, rendered by Mitsuba, Blender, Filament and <model-viewer> themselves."""

import json
import os
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from replay import TEST_DIRECTION, candidate, spot_map
from roomlight.client import ExportOptions
from roomlight.services.exports import export
from roomlight.shared.maths import sphere
from serving import need

SPOT = candidate(spot_map(degrees=3))
SIDES = [sign * axis for axis in np.eye(3) for sign in (1, -1)]


def write(folder, **exports):
    for name, options in exports.items():
        (folder / name).mkdir()
        for file, data in export(SPOT, options).items():
            (folder / name / file).write_bytes(data)


def check(radiances, direction):
    """From a white ball's radiance on each of SIDES. A distant light gives E·d = π (L(+axis) - L(-axis))."""
    light = np.pi * np.array(radiances) @ SIDES
    print(f"{sphere.degrees_between(light, direction):.2f}° off, at {np.linalg.norm(light):.3f}")
    assert sphere.degrees_between(light, direction) < 5 and np.linalg.norm(light) == pytest.approx(1, abs=0.1)


def test_in_mitsuba(tmp_path):
    import mitsuba as mi

    mi.set_variant("scalar_rgb")
    load = partial(mi.load_dict, parallel=False)  # It would hang once another test has left Mitsuba one thread.
    write(tmp_path, map=ExportOptions("mitsuba"), separate=ExportOptions("mitsuba", lights="separate"))
    (light,) = json.loads((tmp_path / "separate/export.json").read_text())["lights"]
    environment = {"type": "envmap", "filename": str(tmp_path / "map/environment.exr")}
    irradiance = {"type": "rgb", "value": light["intensity"]}
    for emitter in environment, {"type": "directional", "direction": light["direction"], "irradiance": irradiance}:
        ball = {"type": "sphere", "bsdf": {"type": "diffuse", "reflectance": {"type": "rgb", "value": 1}}}
        scene = load({"type": "scene", "integrator": {"type": "direct"}, "light": emitter, "ball": ball})
        film = {"type": "hdrfilm", "width": 1, "height": 1, "filter": {"type": "box"}}
        meters = ({"type": "radiancemeter", "origin": 3 * side, "direction": -side, "film": film} for side in SIDES)
        check([np.mean(mi.render(scene, sensor=load(each), spp=1024)) for each in meters], TEST_DIRECTION)


@pytest.mark.slow
def test_in_blender(tmp_path):
    need(python := os.environ.get("BLENDER_PYTHON"), "BLENDER_PYTHON, a Python that has bpy")
    write(tmp_path, map=ExportOptions("blender"), separate=ExportOptions("blender", lights="separate"))
    script = Path(__file__).parents[1] / "support/blender_scene.py"
    subprocess.run([Path(python).absolute(), "-I", script], cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
    x, y, z = TEST_DIRECTION
    for radiances in json.loads((tmp_path / "sides.json").read_text()):
        check(radiances, np.array([x, -z, y]))


@pytest.mark.slow
def test_in_filament_and_model_viewer(node, chromium, tmp_path):
    write(
        tmp_path,
        cube=ExportOptions("filament", "cube", "half", mips=True),
        separate=ExportOptions("filament", lights="separate"),
        three=ExportOptions("three"),
    )
    node("viewers", CHROMIUM=chromium, EXPORTS=str(tmp_path))
