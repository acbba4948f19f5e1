"""Limits, overload, and clients that wait when they are told to."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from email.utils import formatdate

import httpx
import pytest
from PIL import Image

from roomlight.client import Client, QuotaError, UnavailableError
from roomlight.deployments.access.keys import Caller, Key
from roomlight.deployments.access.policy import Policy
from roomlight.deployments.serve import edge
from roomlight.deployments.store import leases
from roomlight.deployments.store.places import Store
from roomlight.shared import wire
from scenes import frame, saved, shot
from serving import hosted, until

SMALL = frame(size=(24, 32), depth=True)


@pytest.fixture
def key(request):
    """Limits are counted in the shared Redis, so each test has its own."""
    return request.node.name.replace("[", "").replace("]", "")


def test_a_users_rate_is_shared_by_gateways_and_spares_the_key(make_app, key):
    policy = {"api_keys": key, "limits": {"user_rate": 0.01, "rate": 0.6}}
    with hosted(make_app(**policy)) as first, hosted(make_app(**policy)) as second:

        def start(url, user):
            token = Caller(Key.parse(key)).token(user, 60)
            return httpx.post(f"{url}/v1/sessions", headers={"Authorization": f"Bearer {token}"})

        assert start(first, "ann").status_code == 201
        for url in second, first, second, first:
            refusal = start(url, "ann")
            assert refusal.status_code == 429 and "this user" in refusal.text
            assert 80 < int(refusal.headers["Retry-After"]) <= 100
        assert start(second, "bob").status_code == 201
        assert any("this key is past 0.6" in start(first, f"user {n}").text for n in range(20))


def test_the_number_of_sessions_is_limited_for_users_and_keys(make_app, key):
    with hosted(make_app(api_keys=key, limits={"user_sessions": 2, "sessions": 3})) as url, Client(url, key=key) as own:
        ann, bob = (Client(url, token=own.create_token()) for _ in range(2))
        first, _ = ann.session().id, ann.room().id
        with pytest.raises(QuotaError, match="this user has 2"):
            ann.session().add([])
        bob.session().add([])
        with pytest.raises(QuotaError, match="this key has 3"):
            bob.session().add([])
        own.session(first).delete()
        assert ann.session().add([]) == 0


def test_expired_sessions_do_not_count_but_those_in_use_do(make_app, key):
    with hosted(make_app(ttl=2, api_keys=key, limits={"sessions": 1})) as url, Client(url, key=key) as client:
        session = client.session()
        for _ in range(8):
            session.add([])
            time.sleep(0.3)
        with pytest.raises(QuotaError):
            client.session().add([])
        time.sleep(2.1)
        assert client.session().add([]) == 0


def test_a_50_megapixel_photo_works_and_bombs_are_refused_from_their_headers(gateway):
    photo = saved(Image.new("RGB", (8192, 6144), "tan"), "JPEG")
    with httpx.Client(base_url=gateway.url, timeout=60) as http, Client(gateway.url) as client:
        assert http.post("/v1/estimate", files={"photo": photo}, data={"candidates": 0}).status_code == 200
        # Cut short, so that decoding them would give 422.
        large, bomb = (saved(Image.new("1", (side, side)))[:200] for side in (8000, 17000))
        assert http.post("/v1/estimate", files={"photo": bomb}).status_code == 413
        progressive = saved(shot()[0], "JPEG", progressive=True)[:-2]
        rescanned = progressive + progressive[progressive.rindex(b"\xff\xda") :] * 100 + b"\xff\xd9"
        assert "100 scans" in http.post("/v1/estimate", files={"photo": rescanned}).text
        tiny = {"format": "rgb", "data": bytes(3), "width": 1, "height": 1}
        for frames, cause in [
            ([{"image": {"format": "file", "data": large}}] * 7, "pixels in all"),
            ([{"image": tiny, "depth": {"format": "png", "data": large}}] * 7, "pixels in all"),
            ([{"image": tiny}] * 33, "at most 32 frames"),
        ]:
            response = http.post(f"/v1/sessions/{client.session().id}/frames", content=wire.pack({"frames": frames}))
            assert response.status_code == 413 and cause in response.json()["detail"]


@contextmanager
def stalled(app):
    """Yield the list of generations that have started. None finishes until the block ends."""
    scenes, started, go = app.state.resources.lighting, [], threading.Event()
    complete = scenes.pipeline.complete

    async def held(item):
        if item.candidates:
            started.append(item)
        while item.candidates and not go.is_set():
            await asyncio.sleep(0.01)
        return await complete(item)

    scenes.pipeline = replace(scenes.pipeline, complete=held)
    try:
        yield started
    finally:
        go.set()


def test_while_generation_is_full_it_refuses_and_the_rest_is_served(make_app):
    app = make_app(limits={"generations": 2, "wait": 0.2})
    with (
        hosted(app) as url,
        Client(url, retries=0) as client,
        client.session() as session,
        ThreadPoolExecutor() as pool,
    ):
        first = session.estimate(SMALL, candidates=1)
        with stalled(app) as started:
            running = [pool.submit(session.estimate, candidates=1, seed=seed) for seed in (1, 2)]
            until(lambda: len(started) == 2)
            with pytest.raises(UnavailableError, match="generation queue is full") as refusal:
                session.estimate(candidates=1, seed=3)
            assert refusal.value.retry_after >= 1 and len(started) == 2
            assert session.latest()[0].to_json() == first.to_json() == session.estimate(candidates=1).to_json()
            assert session.estimate(probe=(0, 0, -1), candidates=0).positional
            assert session.estimate(candidates=0).sh.any()
        assert all(each.result().candidates for each in running) and session.estimate(candidates=1, seed=3)


def test_one_user_cannot_fill_a_queue(make_app, key):
    app = make_app(api_keys=key, limits={"generations": 8})
    with hosted(app) as url, Client(url, key=key) as own, ThreadPoolExecutor(4) as pool, stalled(app) as started:
        session = Client(url, token=own.create_token(), retries=0).session()
        session.add(SMALL)
        for seed in range(4):
            pool.submit(session.estimate, candidates=1, seed=seed)
        until(lambda: len(started) == 4)
        with pytest.raises(QuotaError, match="in progress"):
            session.estimate(candidates=1, seed=9)


def test_no_request_outlasts_the_timeout(make_app):
    app = make_app(timeout=0.5)
    with hosted(app) as url, stalled(app):
        response = httpx.post(f"{url}/v1/estimate", files={"photo": saved(shot()[0])}, data={"seed": 404})
    assert response.status_code == 503 and "out of time" in response.text


def test_a_lease_lasts_while_its_holder_lives_and_no_longer(redis_url, monkeypatch):
    monkeypatch.setattr(leases, "LEASE", 0.6)

    async def check():
        redis = Store(redis_url, 60, "test").redis
        async with leases.leased(redis, "job", "a"):
            await asyncio.sleep(1)
            assert 0 < await redis.pttl("{job}:a:lock") <= 600
        assert not await redis.exists("{job}:a:lock")
        await redis.aclose()

    asyncio.run(check())


def test_the_proxy_bounds_the_bodies_that_it_holds(make_app, monkeypatch):
    monkeypatch.setattr(edge, "ALL_BODIES", 1000)
    monkeypatch.setattr(edge, "UPLOAD_SECONDS", 0.3)
    policy = Policy(cors_origins="https://a.example")

    def slowly():
        yield b"x"
        time.sleep(0.6)

    with hosted(edge.Edge(make_app(), policy)) as url, httpx.Client(headers={"Origin": "https://a.example"}) as http:
        for body, cause in (bytes(1001), "too many large bodies"), (slowly(), "did not arrive"):
            response = http.post(f"{url}/v1/sessions", content=body)
            assert response.status_code == 503 and cause in response.text
            assert response.headers["Access-Control-Allow-Origin"] == "https://a.example"
        assert http.post(f"{url}/v1/sessions", content=bytes(1000)).status_code == 201


@pytest.mark.parametrize("as_date", [False, True])
def test_the_client_waits_as_long_as_it_is_told(monkeypatch, as_date):
    pauses, asked = [], formatdate(time.time() + 6, usegmt=True) if as_date else "5"
    monkeypatch.setattr("roomlight.client._connection.time.sleep", pauses.append)
    transport = httpx.MockTransport(lambda _: httpx.Response(429, headers={"Retry-After": asked}))
    with Client(transport=transport) as client, pytest.raises(QuotaError):
        client.session().add([])
    assert len(pauses) == 2 and all(4 < pause <= 9 for pause in pauses)


def test_background_requests_wait_as_long_as_they_are_told():
    asked = []

    def refuse(_):
        asked.append(second)
        return httpx.Response(503, headers={"Retry-After": "40"})

    with Client(transport=httpx.MockTransport(refuse)) as client:
        session = client.session()
        for second in range(60):
            session.update(replace(SMALL, timestamp=second))
            session.wait()
    assert len(asked) == 2 and asked[1] - asked[0] >= 40
