"""`roomlight serve` itself, with real Ray and its own Redis."""

import ipaddress
import os
import shutil
import signal
import socket
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
import psutil
import pytest

from roomlight.bench.checkouts import COMMAND
from roomlight.bench.server import free_port, launched, survivors
from roomlight.client import Client, Frame, InputError, Tap, UnavailableError
from roomlight.deployments.serve.graph import unchanged
from roomlight.deployments.serve.replica import loaded
from roomlight.services.compact.weight_files import SHIPPED
from roomlight.services.files.hdr_files import read_radiance
from roomlight.services.models import Models
from roomlight.services.runtime.batching import answer_each
from roomlight.shared import wire
from scenes import frame, saved, shot

PHOTO = saved(shot()[0], "JPEG")


@pytest.fixture(scope="module")
def server():
    with launched("demo", env=os.environ | {"ROOMLIGHT_COMPLETION__REPLICAS": "2"}) as process:
        yield process


def post(server, photo=PHOTO, accept="*/*", **fields):
    url = f"{server.url}/v1/estimate"
    return httpx.post(url, files={"photo": photo}, data=fields, headers={"Accept": accept}, timeout=120)


def test_it_is_ready_and_lights_the_demos_sample(server):
    assert httpx.get(f"{server.url}/readyz", timeout=30).json()["status"] == "ready"
    assert "roomlight" in httpx.get(server.url).text
    assert post(server, httpx.get(f"{server.url}/demo/sample.jpg").content).json()["lights"]


def test_the_command_the_library_and_the_server_agree(server, estimator, cli, tmp_path):
    (tmp_path / "room.jpg").write_bytes(PHOTO)
    assert cli("estimate", tmp_path / "room.jpg", "--hfov", 75, "--seed", 4, "--exr", "--out", tmp_path)[0] == 0
    (tmp_path / "served.exr").write_bytes(post(server, accept="image/x-exr", hfov=75, seed=4).content)
    library = estimator.estimate(Frame.decode(PHOTO, hfov=75), seed=4)
    for path in tmp_path / "room/environment.exr", tmp_path / "served.exr":
        assert abs(read_radiance(path) - library.environment).mean() < 1e-4
    with Client(server.url) as client, client.session() as session:
        assert session.estimate(Frame.decode(PHOTO, hfov=75), seed=4).sh == pytest.approx(library.sh, abs=1e-3)


def test_all_four_deployments_answer(server, estimator):
    options = {"probe": Tap(200, 90), "segment": True}
    with Client(server.url, timeout=120) as client, client.session() as session:
        served = session.estimate(frame(depth=True), **options)
    assert served.sh == pytest.approx(estimator.estimate(frame(depth=True), **options).sh, abs=0.01)


def test_each_deployment_has_its_own_replicas(server):
    titles = ("".join(member.cmdline()) for member in survivors(server))
    names = Counter(title.split(":")[4].split(".")[0] for title in titles if title.startswith("ray::ServeReplica"))
    assert names == {"gateway": 1, "segmentation": 1, "completion": 2, "intensity": 1, "regression": 1}


def test_a_session_stays_with_the_replica_that_has_its_scene(server):
    with Client(server.url, timeout=120) as client, client.session() as session:
        session.estimate(frame(size=(48, 64)), candidates=0)
        for seed in range(1, 9):
            body = wire.pack({"seed": seed, "candidates": 0})
            reply = httpx.post(f"{server.url}/v1/sessions/{session.id}/estimate", content=body, timeout=120)
            assert "stitch" in reply.headers["Server-Timing"] and "observation" not in reply.headers["Server-Timing"]


def test_nothing_of_a_users_is_in_rays_files(server):
    mark = bytes(range(100, 200))
    assert post(server, PHOTO + mark * 30_000, candidates=1).is_success
    pixels = Frame(np.frombuffer(mark * 90, np.uint8).reshape(50, 60, 3), 70)
    with Client(server.url, timeout=120) as client, client.session() as session:
        session.estimate(pixels, candidates=1)
    opened = (Path(file.path) for member in survivors(server) for file in member.open_files())
    (folder,) = {path.parents[1] for path in opened if path.name == "raylet.out"}
    written = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert written and mark not in written and session.id.encode() not in written


def test_simultaneous_users_get_their_own_answers_beside_a_bad_one(server, estimator):
    photos = [saved(shot(60 * index)[0]) for index in range(6)]
    with ThreadPoolExecutor(7) as pool:
        bad, *responses = pool.map(lambda photo: post(server, photo), [PHOTO[:500], *photos])
    assert bad.status_code == 422
    for photo, response in zip(photos, responses, strict=True):
        assert response.json()["sh"] == pytest.approx(estimator.estimate(Frame.decode(photo)).sh, abs=2e-3)


def test_one_bad_item_does_not_spoil_its_batch():
    half, error, quarter = answer_each(lambda items: [1 / item for item in items], [2, 0, 4])
    assert (half, quarter) == (0.5, 0.25) and isinstance(error, ZeroDivisionError)


def test_a_model_that_does_not_load_is_not_the_clients_fault(tmp_path):
    (tmp_path / "intensity.safetensors").write_bytes(b"damaged")
    with pytest.raises(UnavailableError) as refusal:
        loaded(Models(tmp_path).intensity)
    assert str(tmp_path) not in str(refusal.value)


def test_a_later_replica_refuses_weights_that_have_changed(tmp_path):
    shutil.copy(SHIPPED / "intensity.safetensors", tmp_path)
    version = (models := Models(tmp_path)).version()
    assert unchanged(models, version, lambda: "loaded") == "loaded"
    (tmp_path / "intensity.safetensors").write_bytes(b"newer")
    with pytest.raises(InputError, match="have changed"):
        unchanged(models, version, models.intensity)


def test_every_socket_is_on_loopback(server):
    members = [psutil.Process(server.pid), *survivors(server)]
    ends = [end for member in members for each in member.net_connections() for end in (each.laddr, each.raddr) if end]
    assert len(ends) > 20
    assert [end for end in ends if not ipaddress.ip_address(end.ip.removeprefix("::ffff:")).is_loopback] == []
    # Ray's API server is the process that would ask cloud metadata addresses.
    assert not any("dashboard.py" in " ".join(member.cmdline()) for member in members)


def test_ctrl_c_leaves_nothing_behind(server):
    os.killpg(server.pid, signal.SIGINT)
    assert server.wait(90) == 0 and survivors(server) == []


@pytest.mark.slow
def test_a_replica_that_cannot_use_its_gpu_stops_the_start_with_the_cause():
    env = {"RAY_OVERRIDE_RESOURCES": '{"GPU": 1}', "CUDA_VISIBLE_DEVICES": "99"}  # Ray counts one that is not there.
    env |= {f"ROOMLIGHT_{name}__GPUS": "0" for name in ("SEGMENTATION", "COMPLETION", "INTENSITY")}
    command = [*COMMAND, "serve", "--port", str(free_port())]
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=300)
    last = done.stderr.strip().splitlines()[-1]
    assert done.returncode == 1 and "the GPU cannot be used" in last and "ROOMLIGHT_REGRESSION__GPUS=0" in last


def test_without_redis_it_says_what_to_install(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    status, printed = cli("demo", "--port", free_port())
    assert status == 1 and "apt install redis-server" in printed


def test_a_busy_port_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, printed = cli("serve", "--port", taken.getsockname()[1])
    assert status == 1 and "--port" in printed
