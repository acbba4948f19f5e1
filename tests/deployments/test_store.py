"""What Redis keeps, what it gives up first, and what 0.2.0 left in it."""

import asyncio
import gzip
import subprocess
import sys
from pathlib import Path

import httpx
import msgpack
import numpy as np
import psutil
import pytest
import redis

from roomlight.client import Ambient, Client, Exposure, Frame
from roomlight.deployments import stored
from roomlight.deployments.access.keys import Caller, Key
from roomlight.deployments.access.policy import Limits, Policy
from roomlight.deployments.local.redis_process import private_redis
from roomlight.deployments.store.eviction import MEASURING, surplus
from roomlight.deployments.store.photo_cache import PhotoCache
from roomlight.deployments.store.places import Store
from roomlight.shared import wire
from scenes import frame
from serving import KEY, hosted, until

OTHER = "a-key-of-some-other-developer"
SHOP, STRANGER = Caller(Key.parse(KEY)), Caller(Key.parse(OTHER))
MEGABYTE = bytes(10**6)


def on_its_own_redis(check, **limits):
    async def run(url):
        store = Store(url, 600, "test")
        cache = PhotoCache(store.redis, 600, Policy(api_keys=f"{KEY} {OTHER}", limits=limits))

        async def cached(caller, id):
            return (await cache.answer(caller, str(id).zfill(32), lambda: asyncio.sleep(0, MEGABYTE))).cached

        async with store.redis:
            await check(store, cache, cached)

    with private_redis() as url:
        asyncio.run(run(url))


def test_each_keys_cache_keeps_its_newest_answers_within_its_own_budget():
    async def check(store, cache, cached):
        assert not any([await cached(STRANGER, 0), *[await cached(SHOP, id) for id in range(20)]])
        assert [await cached(SHOP, id) for id in (19, 17, 16)] == [True, True, False] and await cached(STRANGER, 0)
        cache._ttl = 0  # Every answer is now too old.
        await cache.trim()
        assert await store.redis.dbsize() == 0

    on_its_own_redis(check, cache_mb=3.5)


def test_cached_answers_never_displace_sessions():
    async def check(store, cache, cached):
        async def fill(count):
            for _ in range(count):
                await store.add_frames(await store.create("session", STRANGER, Limits()), [("frame", MEGABYTE)])

        await store.redis.config_set("maxmemory", 60 * 10**6)
        await fill(20)
        for id in range(100):
            await cached(SHOP, id)
        assert await cached(SHOP, 99)
        await fill(26)
        await cache.trim()
        assert not await cached(SHOP, 99) and not await store.redis.keys("roomlight:photos:*")
        assert (await store.redis.info("stats"))["evicted_keys"] == 0

    on_its_own_redis(check, cache_mb=1000)


def test_a_session_keeps_fewer_answers_when_they_are_large():
    async def check(store, *_):
        place = await store.create("session", SHOP, Limits())
        for question in range(8):
            await store.answer(place, str(question) * 32, lambda: asyncio.sleep(0, 2 * MEGABYTE))
        assert len((await store.redis.hget(place.key, "estimates")).split()) == 2

    on_its_own_redis(check)


def views_in(database, session):
    key = f"roomlight:session:{session.id}"
    return [
        stored.read("session", database.hget(key, b"frames:" + id)).view for id in database.hget(key, "frames").split()
    ]


@pytest.mark.parametrize("stated", [True, False])
def test_a_full_session_spares_the_darker_frames_of_a_scan_and_drops_black_ones(gateway, redis_url, stated):
    def shots(yaws, **options):
        return [frame(yaw, size=(24, 32), **options) for yaw in yaws]

    dark = shots(range(8), gain=1 / 16, fields={"exposure": -4} if stated else {})
    with Client(gateway.url) as client, client.session() as session, redis.Redis.from_url(redis_url) as database:
        assert session.add(dark + shots(range(0, 360, 15))) == session.add(later := shots(range(1, 31))) == 32
        assert session.add(shots(range(20), gain=0) + later[-1:]) == 32
        kept = [view.image.tobytes() for view in views_in(database, session)]
    assert kept == [each.rgb.tobytes() for each in dark + later[-24:]]


def test_a_darker_frame_is_no_longer_spared_once_an_estimate_has_left_it_out():
    ids = ["stale" + MEASURING, "true" + MEASURING, *map(str, range(32))]
    assert surplus(ids, [], shared=False) == ["0", "1"] and surplus(ids, ids[:1], shared=False) == [ids[0], "0"]


def test_hdr_frames_survive_the_wire_and_the_store(gateway, redis_url):
    radiance = np.full((24, 32, 3), 0.2, np.float32)
    radiance[8:12, 8:12] = 300
    image = {"format": "linear32", "width": 32, "height": 24, "data": radiance.astype("<f4").tobytes()}
    with Client(gateway.url) as client, client.session() as session, redis.Redis.from_url(redis_url) as database:
        session.add(Frame(radiance, 70, linear=True))
        body = wire.pack({"frames": [{"image": image, "hfov": 60}]})
        assert httpx.post(f"{gateway.url}/v1/sessions/{session.id}/frames", content=body).is_success
        sent, raw = (view.linear()[0] for view in views_in(database, session))
    assert sent == pytest.approx(radiance, rel=0.02) and raw == pytest.approx(radiance, rel=0.02)


@pytest.mark.parametrize("kind", ["sessions", "rooms"])
@pytest.mark.parametrize(("width", "height", "hfov"), [(20, 2000, 4), (2000, 20, 150), (1, 1, 60), (700, 2, 90)])
def test_an_odd_frame_is_refused_at_the_door_or_else_can_be_read(gateway, kind, width, height, hfov):
    size, device = {"width": width, "height": height}, {"device": "a"} if kind == "rooms" else {}
    depth = {"format": "uint16", "data": np.full((height, width), 2000, "<u2").tobytes(), **size}
    odd = {"image": {"format": "rgb", "data": bytes([128]) * (3 * width * height), **size}, "hfov": hfov}
    frames = [wire.frame_message(frame(size=(6, 8), depth=True)), odd | {"depth": depth, "pose": np.eye(4)}]
    with httpx.Client(base_url=f"{gateway.url}/v1/{kind}") as http:
        id = wire.unpack(http.post(f"{gateway.url}/v1/{kind}").content)["id"]
        added = [http.post(f"{id}/frames", content=wire.pack({"frames": [each]} | device)) for each in frames]
        assert added[0].status_code == 200 and added[1].status_code in (200, 422)
        assert http.post(f"{id}/estimate", content=wire.pack({"candidates": 0} | device)).status_code == 200


def test_what_0_2_0_stored_opens_whole(make_app, redis_url, estimator):
    """0.2.0's gateway wrote these hashes. `spoilt` has a 20×2000 frame with depth, which it could not read."""
    dumped = msgpack.unpackb(gzip.decompress((Path(__file__).parent / "data/stored-by-0.2.0.msgpack.gz").read_bytes()))
    ids = {name: each["key"].rpartition(":")[2] for name, each in dumped.items()}
    with redis.Redis.from_url(own := f"{redis_url}?db=7") as database:
        for each in dumped.values():
            database.hset(each["key"], mapping=each["fields"])
    exposure = Exposure(seconds=0.01, iso=100, f_number=2)
    extras = {"ambient": Ambient("arkit", 900), "labels": np.full((3, 4), 3, np.uint8)}
    frames = [
        frame(yaw, size=(12, 16), depth=True, fields={"timestamp": time, "exposure": exposure} | more)
        for yaw, time, more in [(0, 1.0, {}), (50, 2.0, extras)]
    ]
    asked = {"probe": (0, 0, -1), "candidates": 0}
    expected = pytest.approx(estimator.estimate(frames, **asked).sh, abs=2e-3)
    with hosted(make_app(url=own, version="0.2.0", api_keys=f"shop:{KEY}")) as url, Client(url, key=KEY) as client:
        for place in client.session(ids["session"]), client.room(ids["room"]):
            assert place.latest()[0].sh.any()
            old = place.estimate(**asked)
            assert old.sh == expected and old.left_out == ()
            assert place.add(frame(90, size=(12, 16))) == 3 and place.estimate(**asked).sh.any()
        assert client.session(ids["spoilt"]).estimate(**asked).positional


def test_an_old_frame_that_cannot_be_read_is_left_out_and_named(gateway, redis_url):
    with Client(gateway.url) as client, client.session() as session, redis.Redis.from_url(redis_url) as database:
        old = wire.pack(wire.frame_message(frame(size=(6, 8))) | {"hfov": 0})
        database.hset(f"roomlight:session:{session.id}", mapping={"frames": "old ", "frames:old": old})
        (cause,) = session.estimate(frame(size=(24, 32)), candidates=0).left_out
    assert cause.startswith("frame 0: hfov")


def test_a_request_renews_its_quota_once(make_app, monkeypatch):
    app, renewals = make_app(api_keys=OTHER), []
    monkeypatch.setattr(app.state.resources.store.quotas, "renew", lambda *_: asyncio.sleep(0, renewals.append(1)))
    with hosted(app) as url, Client(url, key=OTHER) as client:
        for place in client.session(), client.room():
            place.estimate(frame(size=(6, 8)), candidates=0)
    assert len(renewals) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ties a process to its parent")
def test_the_private_redis_dies_with_a_killed_server():
    script = f"from {private_redis.__module__} import *\nwith private_redis(): print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        (store,) = psutil.Process(server.pid).children()
        server.kill()

    def gone():
        try:
            return store.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(gone, 10)
