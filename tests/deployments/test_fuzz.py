"""Generated and damaged requests. Each gets an answer or a refusal that names its cause."""

import copy
import os
import random
import subprocess
import sys
from pathlib import Path

import httpx
import msgpack
import numpy as np
import pytest

from roomlight.client import Ambient, Client, Exposure, InputError
from roomlight.deployments.schemas import EstimateMessage
from roomlight.shared import wire
from scenes import frame, saved, shot
from serving import KEY, hosted

EFFORT = int(os.environ.get("FUZZ_EFFORT", 1))
ODD = [None, True, "", "\0", "x" * 300, b"", b"\xff" * 48, [], {}, [[]], msgpack.ExtType(1, b"x"), msgpack.Timestamp(1)]
NUMBERS = [0, 1, -1, 2, 7, 90, 179.99, 2**20, 2**31, 2**64 - 1, -(2**63), 1e-320, 1e-30, 1e-6, 1e6, 1e30, 1e300, -1e300]
NUMBERS += [float("nan"), float("inf")]


@pytest.fixture(scope="module")
def http(make_app):
    app = make_app(api_keys=KEY, limits={"rate": 1e4})
    with hosted(app) as url, httpx.Client(base_url=url, headers={"Authorization": f"Bearer {KEY}"}, timeout=60) as http:
        yield http


def valid_messages():
    extras = {"exposure": Exposure(seconds=0.01, iso=100, f_number=2), "ambient": Ambient("arkit", 900, 5000)}
    full = wire.frame_message(frame(size=(6, 8), depth=True, fields=extras | {"timestamp": 1.0, "anchor": np.eye(4)}))
    grid = {"width": 8, "height": 6, "row_stride": 8, "data": bytes(range(48))}
    yuv = {"format": "yuv420", **grid, "u": bytes(12), "v": bytes(12), "uv_row_stride": 4, "uv_pixel_stride": 1}
    depth = {"format": "png", "data": saved(np.full((6, 8), 2000, np.uint16)), "metres_per_unit": 0.001}
    posed = {"pose": np.eye(4).tolist(), "rotation": 90, "bottom_up": True, "labels": grid}
    frames = [
        full,
        {"image": yuv, "intrinsics": [8, 8, 4, 3], "resolution": [8, 6], "depth": depth | {"confidence": grid}} | posed,
        {"image": {"format": "file", "data": saved(shot(size=(6, 8))[0], "JPEG")}, "pitch": 5, "exposure": {"ev": 1}},
        posed
        | {"image": {"format": "nv12", **grid, "data": bytes(72)}, "depth": depth | {"uv_transform": np.eye(4)}}
        | {"projection": [[1, 0, 0, 0], [0, 1.3, 0, 0], [0, 0, -1, -0.2], [0, 0, -1, 0]]},
        full | {"depth": depth | {"intrinsics": [8, 8, 4, 3]}},
    ]
    asked = {"probes": [{"position": [0, 0, -1]}], "seed": 1, "candidates": 0}
    messages = [{"frames": [each], **asked} for each in frames]
    messages.append(
        {"frames": frames[:2], **asked, "probes": [{"pixel": [1, 1]}], "semantic_map": grid | {"height": 4}}
    )
    return [msgpack.unpackb(wire.pack(each)) for each in messages]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def damaged(data, chance):
    data = bytearray(data or b"x")
    for _ in range(chance.randint(1, 3)):
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data[: chance.choice([len(data), chance.randrange(len(data))])])


def mutated(message, chance):
    message = copy.deepcopy(message)
    holder, key = chance.choice(list(slots(message)))
    if chance.random() < 0.15:
        holder[key] = chance.choice(ODD)
    elif isinstance(holder[key], bytes):
        holder[key] = damaged(holder[key], chance)
    elif isinstance(holder[key], int | float):
        holder[key] = chance.choice(NUMBERS)
    else:
        del holder[key]
    return msgpack.packb(message)


def test_the_decoder_raises_only_input_errors():
    chance, messages, outcomes = random.Random(1), valid_messages(), set()
    for _ in range(1500 * EFFORT):
        message = chance.choice(messages)
        data = mutated(message, chance) if chance.random() < 0.6 else damaged(msgpack.packb(message), chance)
        try:
            decoded = EstimateMessage.read(data)
            decoded.pixel_count(), decoded.views(), decoded.request()
            outcomes.add("accepted")
        except InputError:
            outcomes.add("refused")
    assert len(outcomes) == 2


@pytest.mark.parametrize("kind", ["sessions", "rooms"])
def test_odd_values_give_finite_light_or_a_refusal(http, kind):
    chance, statuses = random.Random(kind), set()
    messages = [each | ({"device": "a"} if kind == "rooms" else {}) for each in valid_messages()]
    for _ in range(50 * EFFORT):
        path = f"/v1/{kind}/{wire.unpack(http.post(f'/v1/{kind}').content)['id']}"
        body = mutated(chance.choice(messages), chance)
        response = http.post(f"{path}/estimate", content=body)
        statuses.add(response.status_code)
        assert response.status_code in (200, 413, 422), msgpack.unpackb(body)
        if response.is_success:
            for each in wire.estimates_from(wire.unpack(response.content)):
                assert np.isfinite([*each.sh.ravel(), *each.position]).all(), msgpack.unpackb(body)
    assert {200, 422} <= statuses


def test_damaged_photos(http):
    chance = random.Random(2)
    photos = [saved(shot(size=(16, 24))[0], kind) for kind in ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")]
    for _ in range(25 * EFFORT):
        photo = damaged(chance.choice(photos), chance)
        assert http.post("/v1/estimate", files={"photo": photo}, data={"candidates": 0}).status_code in (200, 413, 422)


@pytest.mark.parametrize("phase", ["fuzzing", pytest.param("coverage", marks=pytest.mark.slow)])
def test_schemathesis(http, tmp_path, phase):
    url, variables = str(http.base_url), {"SCHEMATHESIS_HOOKS": "schemathesis_hooks"}
    variables["PYTHONPATH"] = os.pathsep.join([*sys.path])
    with Client(url, key=KEY) as client:
        for name, place in ("SESSIONS", client.session()), ("ROOMS", client.room()):
            place.estimate(frame(size=(6, 8)), candidates=1)
            variables[name] = place.id
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = {"header": f"Authorization: Bearer {KEY}", "checks": checks, "phases": phase, "seed": 1}
    options |= {"max-examples": 6 * EFFORT, "suppress-health-check": "all", "request-timeout": 60}
    command = [Path(sys.executable).with_name("st"), "run", f"{url}/openapi.json"]
    command += [f"--{name}={value}" for name, value in options.items()]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0 and "Tested: 21" in done.stdout, done.stdout + done.stderr
    print(done.stdout[-400:])
