"""Faults on the real stack (Ray, Redis, keys), while several users keep asking. The tests run in order."""

import itertools
import json
import os
import re
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
import numpy as np
import psutil
import pytest
import redis

import poisoned_server
from roomlight.bench.server import launched, survivors
from roomlight.client import Client, Frame
from roomlight.deployments.local.redis_process import private_redis
from roomlight.shared import wire
from scenes import saved, shot
from serving import KEY, replicas, until

TINTS = [(1, 0.5, 0.5), (0.5, 1, 0.5), (0.5, 0.5, 1)]
SECRETS = [KEY]


@dataclass
class User:
    token: str
    frame: Frame
    sh: np.ndarray
    session: str = ""
    right: int = 0


@pytest.fixture(scope="module")
def store():
    with private_redis() as url, redis.Redis.from_url(url) as database:
        database.url = url
        yield database


@pytest.fixture(scope="module")
def server(store, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "settings.env").write_text(f"ROOMLIGHT_API_KEYS=shop:{KEY}\nROOMLIGHT_LIMITS__USER_RATE=100\n")
    arguments = "serve", "--redis-url", store.url, "--env-file", folder / "settings.env"
    command = [sys.executable, poisoned_server.__file__]
    with (folder / "log").open("w") as log, launched(*arguments, command=command, stderr=log) as process:
        process.log = folder / "log"
        yield process


@pytest.fixture(scope="module")
def users(server, estimator):
    frames = [Frame(shot(gain=np.array(tint), size=(48, 64))[0], 75) for tint in TINTS]
    with Client(server.url, key=KEY) as client:
        users = [User(client.create_token(), each, estimator.estimate(each, candidates=1).sh) for each in frames]
    SECRETS.extend(user.token for user in users)
    return users


def connect(server, secret=KEY):
    return httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {secret}"}, timeout=70)


_places = itertools.count(1)


def ask(http, user):
    """One question that no cache has. The answer must be this user's, or a refusal that says when to come back."""
    place, started = next(_places) / 1024, not user.session
    message = {"frames": [wire.frame_message(user.frame)], "probes": [{"position": [place, 0, 0]}], "candidates": 1}
    response = http.post(
        "/v1/sessions" if started else f"/v1/sessions/{user.session}/estimate", content=wire.pack(message)
    )
    if response.status_code == 201:
        SECRETS.append(session := wire.unpack(response.content)["id"])
        user.session = session
    elif response.status_code == 200:
        (estimate,) = wire.estimates_from(wire.unpack(response.content))
        assert estimate.position[0] == pytest.approx(place) and estimate.sh == pytest.approx(user.sh, abs=0.01)
        user.right += 1
    elif response.status_code == 404 and "expired" in response.json()["detail"]:
        user.session = ""
    else:
        assert response.status_code == 503, response.text
        assert int(response.headers["Retry-After"]) >= 1 and response.json()["detail"]
    return response


@contextmanager
def load(server, users):
    """Yield the replies so far. Afterwards, every user must get right answers again, unaided."""
    replies, stop = [], threading.Event()

    def keep_asking(user):
        with connect(server, user.token) as http:
            while not stop.is_set():
                replies.append(reply := ask(http, user))
                time.sleep(0 if reply.is_success else 0.2)

    def served():
        before = [user.right for user in users]
        until(lambda: any(run.done() for run in runs) or all(map(lambda u, n: u.right > n, users, before, strict=True)))

    with ThreadPoolExecutor(len(users)) as pool:
        runs = [pool.submit(keep_asking, user) for user in users]
        try:
            served()
            yield replies
            served()
        finally:
            stop.set()
    for run in runs:
        run.result()


def refused(replies, cause):
    return any(reply.status_code == 503 and cause in reply.text for reply in replies)


def redis_process(store):
    return psutil.Process(store.info()["process_id"])


def test_one_bad_item_fails_alone(server, users):
    photo, fields = {"photo": saved(shot()[0])}, {"seed": poisoned_server.BAD_SEED, "candidates": 1}
    with load(server, users) as replies, connect(server) as http:
        bad = [http.post("/v1/estimate", files=photo, data=fields) for _ in range(4)]
    assert all(refused([each], "failed on this request") for each in bad) and all(each.is_success for each in replies)


def test_clients_that_leave_mid_request_hold_nothing(server, users):
    user = users[0]
    body = wire.pack({"seed": 77, "candidates": 1})
    with load(server, users) as replies, connect(server, user.token) as http:
        head = (
            f"POST /v1/sessions/{user.session}/estimate HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {user.token}\r\n"
        )
        whole = f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body
        for sent, patience in [(whole[:-5], 0), (whole, 0), *[(whole, 0.03 * n) for n in range(1, 7)]]:
            with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port)) as connection:
                connection.sendall(sent)
                time.sleep(patience)
        assert http.post(f"/v1/sessions/{user.session}/estimate", content=body).status_code == 200
    assert all(each.is_success for each in replies)


def test_the_proxy_keeps_no_body_past_the_limit_or_without_a_key(server):
    (proxy,) = [each for each in survivors(server) if "ProxyActor" in "".join(each.cmdline())]
    before, peaks = proxy.memory_info().rss, []

    def body():
        for _ in range(300):
            peaks.append(proxy.memory_info().rss - before)
            yield bytes(2**20)

    for secret, status, most in ("wrong", 401, 30), (KEY, 413, 120):
        with connect(server, secret) as http:
            assert http.post("/v1/sessions", content=body()).status_code == status
        assert max(peaks) < most * 2**20


def test_headers_cannot_steer_or_break_ray(server):
    headers = {"x-request-timeout-seconds": "0.00001", "serve_multiplexed_model_id": "x", "X-Request-Id": b"\xff"}
    with connect(server) as http:
        assert http.get("/readyz", headers=headers).status_code == 200
        assert http.get("/healthz", headers={"X-Request-Id": "mine"}).headers["X-Request-Id"] == "mine"


def test_a_restarted_redis(server, users, store):
    with load(server, users) as replies:
        redis_process(store).kill()
        until(lambda: sum(each.status_code == 404 for each in replies) >= len(users))


def test_an_unreachable_redis(server, users, store):
    process = redis_process(store)
    with load(server, users) as replies, connect(server) as http:
        process.suspend()
        try:
            assert [http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
            until(lambda: refused(replies, "store cannot answer"))
        finally:
            process.resume()


def test_a_full_redis_still_reads_and_deletes(server, users, store):
    with load(server, users) as replies, connect(server) as http:
        spare = wire.unpack(http.post("/v1/sessions").content)["id"]
        store.config_set("maxmemory-policy", "noeviction")
        store.config_set("maxmemory", "1")
        try:
            until(lambda: refused(replies, "store is full"))
            frames = wire.pack({"frames": [wire.frame_message(users[0].frame)]})
            assert http.post(f"/v1/sessions/{spare}/frames", content=frames).status_code == 503
            assert http.get(f"/v1/sessions/{users[0].session}/estimate").status_code == 200
            assert http.delete(f"/v1/sessions/{spare}").status_code == 204
        finally:
            store.config_set("maxmemory", "1gb")
    assert all(store.ttl(key) != -1 for key in store.scan_iter())


@pytest.mark.parametrize(
    "deployment", [*(pytest.param(name, marks=pytest.mark.slow) for name in ("completion", "intensity")), "gateway"]
)
def test_a_killed_replica(server, users, deployment):
    (victim,) = replicas(server, deployment)
    with load(server, users) as replies:
        victim.kill()
        until(lambda: set(replicas(server, deployment)) - {victim})
    assert not any(each.status_code == 404 for each in replies), "sessions must outlive it"


def test_metrics_cover_the_models(server):
    with connect(server) as http:
        until(lambda: http.get("/readyz").is_success)
        text = http.get("/metrics").text
    assert 'roomlight_batch_size_count{gateway="' in text and 'queue="completion"' in text
    assert len(set(re.findall(r'roomlight_replica_info{device="cpu",.*model="(\w+)"', text))) == 4


def test_sigterm_lets_requests_finish_and_leaves_nothing_but_the_given_redis(server, users, store):
    server.family += psutil.Process(server.pid).children(recursive=True)
    photo = saved(shot()[0])

    def estimate(seed):
        with connect(server) as http:
            return http.post("/v1/estimate", files={"photo": photo}, data={"seed": seed, "candidates": 2})

    def is_stopping():
        with connect(server) as http:
            return refused([http.get("/healthz")], "stopping")

    (model,) = replicas(server, "completion")
    model.suspend()  # so that all three are in flight when the signal comes
    with ThreadPoolExecutor(3) as pool:
        try:
            runs = [pool.submit(estimate, seed) for seed in range(3)]
            until(lambda: len(store.keys("*photos*:lock")) == 3)
            os.kill(server.pid, 15)
            until(is_stopping)
            assert not any(run.done() for run in runs)
        finally:
            model.resume()
    assert [len(run.result().json()["candidates"]) for run in runs] == [2] * 3
    assert server.wait(90) == 0 and survivors(server) == [] and store.ping()


def test_the_log_is_json_and_holds_no_secret(server):
    text = server.log.read_text()
    entries = [json.loads(line) for line in text.splitlines() if line.startswith("{")]
    assert {"request", "a model failed"} <= {entry.get("event") for entry in entries}
    assert {entry["device"] for entry in entries if entry.get("event") == "a replica is starting"} == {"cpu"}
    assert {entry["key"] for entry in entries if entry.get("status") == 200} == {"shop"}
    assert 500 not in {entry.get("status") for entry in entries}
    assert len(SECRETS) > 6 and not any(secret in text for secret in [*SECRETS, "array("])
