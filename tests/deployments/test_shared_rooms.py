"""Several devices in one room, on a real Redis."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import numpy as np
import pytest
import redis

from replay import irradiance, play, still
from roomlight.client import Client, InputError, NotFoundError, Tap
from roomlight.deployments.gateway.routes import rooms
from roomlight.services.scene.survey import Survey
from roomlight.shared import wire
from roomlight.shared.errors import DeletedError
from roomlight.shared.maths import poses, sphere
from scenes import frame, true_map
from serving import hosted


@pytest.fixture
def client(gateway):
    with Client(gateway.url) as client:
        yield client


@pytest.fixture
def room(client):
    with client.room() as room:
        yield room
        room.delete()


def on_device(shot, yaw, position):
    """The same frame from a device whose world has the anchor somewhere else."""
    anchor = poses.transform(sphere.rotation(yaw), position)
    return replace(shot, pose=anchor @ shot.pose, anchor=anchor, timestamp=1000.0 * position[0])


def error_in_seen_surfaces(estimate, gain=1):
    truth = true_map() * gain
    where = estimate.seen & (truth.max(-1) < 0.9)
    return np.percentile(abs(np.log2(estimate.environment[where] / truth[where])), 90)


def test_devices_with_their_own_worlds_exposures_and_tints_see_one_room(client, room):
    gains = [np.array(each) for each in ((1, 1, 1), (2.4, 2, 1.3), (0.4, 0.5, 0.7))]
    devices = [room, client.room(room.token), client.room(room.token)]
    for index, (device, gain) in enumerate(zip(devices, gains, strict=True)):
        device.add(
            [on_device(frame(120 * index + turn, gain=gain), 50 * index, (index, 0, 2)) for turn in (-40, 0, 40)]
        )
    for device, gain in zip(devices, gains, strict=True):
        estimate = device.estimate(candidates=1)
        assert estimate.seen[128].all() and error_in_seen_surfaces(estimate, gain) < 0.1


def test_a_late_joiner_gets_the_cached_estimate_in_its_own_exposure(client, room, gateway):
    estimate = room.estimate(frame(), candidates=1)
    calls = gateway.calls.copy()
    with client.room(room.token) as late:
        assert late.latest()[0].to_json() == estimate.to_json()
        unsent = still(gain=0.5, fields={"tracking": "limited"})
        results = play(late, [replace(unsent, timestamp=second) for second in range(9)])
    assert results[1].source == "server" and gateway.calls == calls
    assert irradiance(results[-1]) == pytest.approx(irradiance(estimate) / 2, rel=0.05)
    assert room.latest(), "a device that leaves must not take the room with it"


def test_a_device_learns_of_anothers_frames_by_etag(client, room, gateway):
    def idle(start):
        return play(room, [replace(still(), timestamp=second) for second in range(start, start + 12)])[-1]

    first = idle(0)
    path = f"{gateway.url}/v1/rooms/{room.token}/estimate"
    headers, calls = {"If-None-Match": httpx.get(path).headers["ETag"]}, gateway.calls.copy()
    assert idle(12).revision == first.revision and gateway.calls == calls
    assert httpx.get(path, headers=headers).status_code == 304
    client.room(room.token).estimate(frame(180, gain=np.array([0.1, 0.1, 3])))
    assert httpx.get(path, headers=headers).status_code == 200
    red, _, blue = idle(24).environment[128, 0]
    assert blue > 10 * red and room.error is None and (gateway.calls - calls)["complete"] == 1


def test_across_replicas_simultaneous_frames_are_all_kept_and_cause_one_generation(room, make_app, monkeypatch):
    monkeypatch.setattr(rooms, "GATHER", 1.5)  # for a busy machine
    calls, start = Counter(), threading.Barrier(6)

    def ask(index):
        with Client(urls[index % 2]) as client:
            start.wait()
            return client.room(token).estimate(still(60 * index), candidates=1)

    token = room.token
    with hosted(make_app(calls)) as first, hosted(make_app(calls)) as second, ThreadPoolExecutor(6) as pool:
        urls = first, second
        answers = list(pool.map(ask, range(6)))
    assert calls["complete"] == 1 and room.add([]) == 6 and all(each.seen[128].all() for each in answers)


@pytest.mark.parametrize(
    ("depth", "wrong"),
    [
        (False, poses.transform(sphere.rotation(150))),
        (False, poses.transform(sphere.rotation(150, roll=180))),
        (True, poses.transform(sphere.rotation(150), (0, 0, 0))),
        (True, poses.transform(sphere.rotation(), (0, 0, 1.5))),
    ],
)
def test_a_bad_pose_is_left_out(depth, wrong):
    good = [frame(yaw, depth=depth) for yaw in (-30, 0, 30, 120, 150, 180)]
    bad = [replace(frame(yaw, depth=depth), pose=wrong @ frame(yaw).pose) for yaw in (0, 5, 10)]
    assert Survey([each.view() for each in good + bad], "aaabbbccc").kept == list(range(6))
    assert Survey([each.view() for each in (bad[0], *good)], "cabacbc").kept == list(range(1, 7))


@pytest.mark.parametrize("depth", [False, True])
def test_true_frames_from_far_apart_are_all_believed(depth):
    rng = np.random.default_rng(0)
    places = rng.uniform(-1.3, 1.3, (12, 3)) * [1, 0.3, 1]
    frames = [frame(30 * i, -10, position=at, gain=rng.uniform(0.5, 2), depth=depth) for i, at in enumerate(places)]
    assert Survey([each.view() for each in frames], "abcabcabcabc").kept == list(range(12))


def test_a_bad_pose_does_not_spoil_the_room(client, room):
    before = room.estimate([frame(-25), frame(25)], candidates=1)
    lost = client.room(room.token)
    lost.estimate(replace(frame(170, gain=4), pose=np.eye(4)), candidates=1)
    after = room.estimate(candidates=1)
    assert np.array_equal(after.environment, before.environment) and "contradict its pose" in after.left_out[0]
    for fields, cause in [
        ({"pose": poses.transform(np.eye(3), (900, 0, 0))}, "900 m from the anchor"),
        ({"pose": None}, "needs a pose"),
        ({"tracking": "lost"}, "tracking is lost"),
    ]:
        with pytest.raises(InputError, match=cause):
            lost.add(replace(frame(), **fields))
    with pytest.raises(InputError, match="relative to the anchor"):
        room.estimate(probe=Tap(1, 1))


def test_a_room_is_bounded_and_a_busy_device_cannot_push_the_others_out(client, room, redis_url):
    def tiny(count, pitch):
        return [frame(yaw, pitch, size=(6, 8)) for yaw in range(count)]

    def stored():
        return Counter(each[:8] for each in database.hget(key, "frames").split())

    with redis.Redis.from_url(redis_url) as database:
        room.add(tiny(8, 0))
        (key,), busy = database.keys(f"*{room.token}*"), client.room(room.token)
        assert [busy.add(tiny(32, pitch)) for pitch in range(3)] == [32] * 3
        assert sorted(stored().values()) == [8, 24]
        for _ in range(34):
            client.room(room.token).add(tiny(1, 0))
        busy.add(tiny(30, 9))
        assert max(stored().values()) >= 27, "devices that have left must give way"
        room.add([replace(each, depth=np.full((6, 8), 2.0)) for each in tiny(1, 20)])
        for seed in range(9):
            room.estimate(candidates=0, seed=seed)
        assert database.hlen(key) == 32 + 8 + 3 and database.keys(f"*{room.token}*") == [key] and database.ttl(key) > 0


def test_only_the_token_opens_a_room(client, room, gateway):
    with client.session() as session:
        for token in "A" * 24, session.id, "*":
            with pytest.raises(NotFoundError, match="no such room"):
                client.room(token).add(frame())
    assert len(room.token) == 24 and room.token != client.room().token
    refused = httpx.post(f"{gateway.url}/v1/rooms/{room.token}/frames", content=wire.pack({}))
    assert refused.status_code == 422 and "device" in refused.json()["detail"]


def test_a_device_keeps_its_light_when_the_room_has_gone(client, room):
    guest = client.room(room.token)
    room.delete()
    assert play(guest, [still()])[0].ambient_intensity > 0.05 and isinstance(guest.error, DeletedError)
