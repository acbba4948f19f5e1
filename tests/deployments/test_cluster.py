"""Autoscaling and the cluster's builder. The slow tests run the rendered chart on a real Ray; -s shows their times."""

import itertools
import json
import os
import re
import threading
import time
from collections import Counter
from contextlib import contextmanager

import httpx
import pytest
from pydantic import ValidationError

from charts import GCS_PASSWORD, KEY, METRICS_KEY, REDIS_PASSWORD, answers, environment, pods, render
from nodes import cluster
from roomlight.bench.server import free_port
from roomlight.client import Client, Tap
from roomlight.deployments import cluster as builder
from roomlight.deployments.scaling import ModelReplicas, Replicas, deployment_options, spare_gpu_share
from roomlight.shared.errors import InputError, UnavailableError
from scenes import frame, saved, shot
from serving import until

DEPLOYMENTS = ("gateway", "completion", "intensity", "regression", "segmentation")
PHOTO = saved(shot()[0], "JPEG")
SEEDS = itertools.count()


def test_a_deployment_autoscales_only_when_it_has_room_to():
    assert deployment_options(Replicas(replicas=2, max_replicas=2))["num_replicas"] == 2
    options = deployment_options(ModelReplicas(replicas=2, max_replicas=5))
    config = options["autoscaling_config"]
    assert "num_replicas" not in options and (config["min_replicas"], config["max_replicas"]) == (2, 5)


@pytest.mark.parametrize(
    "fields", [{"replicas": 3, "max_replicas": 2}, {"initial_replicas": 2}, {"target": 0}, {"down_delay": "inf"}]
)
def test_bad_scaling_is_refused(fields):
    with pytest.raises(ValidationError, match=next(iter(fields))):
        Replicas(**fields)


def test_the_even_share_of_a_gpu_leaves_room_to_scale():
    assert spare_gpu_share([ModelReplicas(max_replicas=3), ModelReplicas()], 1) == pytest.approx(0.25, abs=1e-3)


@pytest.fixture
def pod(monkeypatch, redis_url):
    monkeypatch.setenv("ROOMLIGHT_API_KEYS", KEY)
    monkeypatch.setenv("ROOMLIGHT_REDIS_URL", redis_url)
    monkeypatch.setattr(builder, "REDIS_RETRIES", 0)
    return monkeypatch


@pytest.mark.parametrize("name", ["ROOMLIGHT_API_KEYS", "ROOMLIGHT_REDIS_URL"])
def test_the_builder_needs_keys_and_a_redis(pod, name):
    pod.delenv(name)
    with pytest.raises(InputError, match=name):
        builder.app({})


def test_the_builder_takes_no_arguments_and_no_unknown_setting(pod):
    with pytest.raises(InputError, match="arguments"):
        builder.app({"api_keys": KEY})
    pod.setenv("ROOMLIGHT_CONTROLNET__STEP", "4")
    with pytest.raises(InputError, match=r"controlnet\.step"):
        builder.app({})


def test_a_cluster_that_cannot_reach_its_redis_does_not_start(pod):
    pod.setenv("ROOMLIGHT_REDIS_URL", f"redis://:{REDIS_PASSWORD}@127.0.0.1:{free_port()}")
    with pytest.raises(UnavailableError, match="Redis") as refusal:
        builder.app({})
    assert REDIS_PASSWORD not in str(refusal.value)


def test_the_builder_gives_ray_the_charts_numbers_and_patches_nothing(pod, redis_url):
    from ray._private.node import Node

    gpus = {"gpu": {"minReplicas": 1, "maxReplicas": 4, "cpus": 4, "memory": "8Gi", "gpus": 1}}
    values = {"workers": gpus, "deployments": {"completion": {"group": "gpu", "gpus": 0.5, "maxReplicas": 4}}}
    for name, value in environment(render(values), "head").items():
        if name.startswith("ROOMLIGHT_") and name != "ROOMLIGHT_REDIS_URL":
            pod.setenv(name, value)
    before = dict(os.environ), Node.start_api_server
    gateway = builder.app({})._bound_deployment
    completion = gateway.init_args[-1]._bound_deployment
    others = [each._bound_deployment for each in completion.init_args[-1]]
    found = {each.name: each for each in [gateway, completion, *others]}
    actors = {name: each.ray_actor_options for name, each in found.items()}
    assert {name: each["num_gpus"] for name, each in actors.items()} == dict.fromkeys(DEPLOYMENTS, 0) | {
        "completion": 0.5
    }
    assert actors["completion"]["label_selector"] == {"roomlight/group": "gpu"}
    assert found["completion"]._deployment_config.autoscaling_config.max_replicas == 4
    assert not any(each.logging_config["enable_access_log"] for each in found.values())
    assert (dict(os.environ), Node.start_api_server) == before


@contextmanager
def users(url, count, pause=0, timings=None):
    """Each asks for one new estimate after another. Yields the count of each status."""
    statuses, stop = Counter(), threading.Event()

    def user():
        with httpx.Client(headers={"Authorization": f"Bearer {KEY}"}, timeout=120) as http:
            while not stop.wait(pause):
                try:
                    reply = http.post(f"{url}/v1/estimate", files={"photo": PHOTO}, data={"seed": next(SEEDS)})
                    statuses[reply.status_code] += 1
                    if timings is not None:
                        timings.append(reply.headers.get("Server-Timing", ""))
                except httpx.TransportError as error:
                    statuses[repr(error)] += 1
                    stop.wait(0.5)

    threads = [threading.Thread(target=user) for _ in range(count)]
    for thread in threads:
        thread.start()
    try:
        yield statuses
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def status(url, path):
    return answers(lambda: httpx.get(url + path, timeout=30).status_code, httpx.TransportError)


def more_answers(statuses, count):
    before = statuses.total()
    until(lambda: statuses.total() >= before + count, 200)


@pytest.mark.slow
def test_on_two_nodes_the_busy_models_scale_out_and_back_and_the_others_stay():
    # All five may scale, by the default targets. Only the wait before scaling down is shortened.
    scaling = {"replicas": 1, "maxReplicas": 2, "downDelay": 20}
    with cluster(render({"deployments": dict.fromkeys(DEPLOYMENTS, scaling)})) as ray:
        first = ray.node("first", "cpu", head=True)
        ray.node("second", "cpu")
        ray.deploy()
        until(lambda: status(first.url, "/readyz") == 200, 120)
        others = ray.state()["replicas"]
        busy = "completion", "intensity"
        for name in busy:
            del others[name]
        start, timings = time.monotonic(), []

        def in_progress(stage):  # Little's law
            milliseconds = re.findall(rf"{stage};dur=([\d.]+)", " ".join(timings))
            return round(sum(map(float, milliseconds)) / 1000 / (time.monotonic() - start), 2)

        def reach(event, target, running):
            def reached():
                state = ray.state()
                counts = {(state["targets"][name], len(state["replicas"].pop(name))) for name in busy}
                assert state["replicas"] == others
                assert [name for name in others if state["targets"][name] != 1] == []
                return counts == {(target, running)}

            until(reached, 180)
            means = {name: in_progress(name) for name in busy}
            print(f"{time.monotonic() - start:5.0f} s: {event}; mean requests in progress so far: {means}")

        with users(first.url, 1, 1, timings) as light:
            with users(first.url, 3, 0, timings) as heavy:
                reach("four users start", 1, 1)
                reach("each has a second replica", 2, 2)
                assert len(set(ray.state()["replicas"]["completion"].values())) == 2
                more_answers(heavy, 60)
                ray.check_loopback()
            reach("three users leave", 2, 2)
            reach("back to one replica", 1, 1)
            more_answers(light, 3)
        print(dict(heavy + light))
        assert set(heavy + light) == {200}


@pytest.fixture(scope="class")
def default():
    """The default values: a head and two workers, each with one replica of everything."""
    with cluster(render({"serviceMonitor": {"enabled": True}})) as ray:
        ray.node("head", "head", head=True)
        for name in "one", "two":
            # Nothing here adds a worker, so a drain would take all of its time.
            ray.node(name, "cpu", RAY_GRACEFUL_SHUTDOWN_DRAIN_TIMEOUT_S="45")
        ray.deploy()
        until(lambda: all(status(ray.pods[name].url, "/readyz") == 200 for name in ("one", "two")), 120)
        yield ray


@pytest.mark.slow
class TestTheDefaultCluster:
    def test_it_answers_its_probes_its_clients_and_prometheus(self, default):
        assert all(len(set(nodes.values())) == 2 for nodes in default.state()["replicas"].values())
        for name, group in ("head", "head"), ("one", "cpu"):
            container, node = pods(default.objects)[group]["spec"]["containers"][0], default.pods[name]
            for probe in container["livenessProbe"]["httpGet"], container["readinessProbe"]["httpGet"]:
                assert status({8000: node.url, 52365: node.agent}[probe["port"]], probe["path"]) == 200
        one, two = default.pods["one"].url, default.pods["two"].url
        assert httpx.post(f"{one}/v1/sessions").status_code == 401
        with Client(one, key=KEY, timeout=120) as client, client.session() as session:
            assert session.estimate(frame(depth=True), probe=Tap(200, 90)).sh.any()
            assert httpx.get(
                f"{two}/v1/sessions/{session.id}/estimate", headers={"Authorization": f"Bearer {KEY}"}
            ).is_success
        url, headers = f"{default.pods['head'].url}/metrics", {"Authorization": f"Bearer {METRICS_KEY}"}
        # Each gateway publishes its own every few seconds.
        until(lambda: httpx.get(url, headers=headers).text.count('roomlight_memory_bytes{gateway="gateway') == 2, 30)
        default.check_loopback()

        lines = [line for name in ("one", "two") for line in default.log(name).splitlines() if line.startswith("{")]
        assert any("/v1/sessions" in json.dumps(json.loads(line)) for line in lines)
        logs = b"".join(
            path.read_bytes() for path in default.folder.rglob("*") if path.suffix in (".log", ".out", ".err")
        )
        assert not any(secret.encode() in logs for secret in (session.id, KEY, REDIS_PASSWORD, GCS_PASSWORD))

    def test_the_workers_serve_while_a_lost_head_is_replaced(self, default):
        replicas = default.state()["replicas"]
        with users(default.pods["one"].url, 1, pause=1) as statuses:
            default.kill("head", "operator")
            start = time.monotonic()
            more_answers(statuses, 5)
            print(f"{time.monotonic() - start:5.0f} s: a new head starts")
            default.node("new head", "head", head=True)
            default.deploy("new operator")
            print(f"{time.monotonic() - start:5.0f} s: it has recovered")
            more_answers(statuses, 2)
        print(dict(statuses))
        assert set(statuses) == {200} and default.state()["replicas"] == replicas
        default.check_loopback()

    def test_a_worker_that_is_evicted_fails_no_request(self, default):
        one, two = default.pods["one"], default.pods["two"]
        with users(one.url, 1, pause=1) as statuses:
            two.terminate()
            until(lambda: status(two.url, "/-/healthz") == 503)
            with users(two.url, 1) as late:  # before Kubernetes has taken it out of the Service
                more_answers(late, 2)
            two.wait(120)
            more_answers(statuses, 3)
        print(dict(statuses + late))
        assert set(statuses + late) == {200}
