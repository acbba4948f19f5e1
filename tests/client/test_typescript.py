"""The golden vectors in Python; and the TypeScript client's own tests, in Node and Chromium, against a real gateway."""

import json

import numpy as np
import pytest

import golden
from replay import candidate, spot_map
from roomlight.client import ExportOptions
from roomlight.services.exports import export
from serving import KEY, hosted

VECTORS = json.loads(golden.PATH.read_text())


@pytest.mark.parametrize("name", VECTORS["cases"])
def test_python_passes_the_golden_vectors(name):
    case = VECTORS["cases"][name]
    for result, expected in zip(golden.run_case(case, VECTORS["reply"]), case["expected"], strict=True):
        assert result.pop("exact") == expected["exact"]
        for field, values in result.items():
            assert values == pytest.approx(expected[field], abs=0.01 * np.abs(expected[field]).max(initial=0)), field


def test_typescript_passes_the_golden_vectors(node):
    node("golden")


def test_the_typescript_client_against_a_server(node, gateway, make_app):
    with hosted(make_app(api_keys=KEY)) as keyed:
        node("client", ROOMLIGHT_URL=gateway.url, ROOMLIGHT_KEYED_URL=keyed, ROOMLIGHT_KEY=KEY)


@pytest.mark.slow
def test_exports_in_the_engines(node, chromium, tmp_path):
    spot = candidate(spot_map(degrees=3))
    for engine in "three", "babylon":
        for name, options in {
            "hdr": ExportOptions(engine),
            "exr": ExportOptions(engine, format="exr"),
            "half": ExportOptions(engine, format="half"),
            "cube": ExportOptions(engine, "cube", "half"),
            "separate": ExportOptions(engine, lights="separate"),
        }.items():
            (folder := tmp_path / engine / name).mkdir(parents=True)
            for file, data in export(spot, options).items():
                (folder / file).write_bytes(data)
    (tmp_path / "spot.f32").write_bytes(spot.environment.tobytes())
    (tmp_path / "spot.json").write_text(json.dumps(spot.to_json()))
    node("engines", CHROMIUM=chromium, EXPORTS=str(tmp_path))
