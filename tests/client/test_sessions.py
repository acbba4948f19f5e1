"""The Python client against a real gateway."""

import copy
import gc
import json
import time
import weakref
from types import SimpleNamespace

import httpx
import numpy as np
import pytest
import redis

from replay import play, still, video
from roomlight.client import Client, DeletedError, ExportOptions, Frame, InputError, NotFoundError
from roomlight.shared.results import map_codec
from roomlight.shared.results.tint import tint
from scenes import saved, shot

WARM = np.array([1.3, 0.9, 0.4])


class Spy(httpx.HTTPTransport):
    def __init__(self):
        super().__init__()
        self.requests = []

    def handle_request(self, request):
        self.requests.append(request.url.path)
        return super().handle_request(request)


@pytest.fixture
def spy():
    return Spy()


@pytest.fixture
def client(gateway, spy):
    with Client(gateway.url, transport=spy) as client:
        yield client


@pytest.fixture
def expire(redis_url):
    with redis.Redis.from_url(redis_url) as database:
        yield lambda session: database.delete(*database.keys(f"*{session.id}*"))


@pytest.mark.parametrize("kind", ["session", "room"])
@pytest.mark.parametrize("learns_by", ["add", "latest", "update"])
def test_what_a_backend_deleted_is_never_uploaded_again(gateway, client, spy, kind, learns_by):
    place = getattr(client, kind)()
    assert place.add([still(yaw) for yaw in range(0, 150, 30)]) == 5
    httpx.delete(f"{gateway.url}/v1/{kind}s/{place.id}").raise_for_status()
    spy.requests.clear()
    if learns_by == "update":
        play(place, video(still(200)))
    else:
        with pytest.raises(DeletedError, match="deleted"):
            place.add(still()) if learns_by == "add" else place.latest()
    for call in place.estimate, place.export, lambda: place.add(still()):
        with pytest.raises(NotFoundError, match="frames dropped"):
            call()
    assert play(place, video(still(270), times=90))[-1].ambient_intensity > 0
    place.delete()
    assert len(spy.requests) == 1 and isinstance(place.error, DeletedError)
    assert not place._remote._kept and not place._unsent


def test_a_deleted_session_holds_no_picture_even_in_its_error(gateway, client, monkeypatch):
    copies, deepcopy = weakref.WeakSet(), copy.deepcopy

    def watched(frame):
        copies.add(made := deepcopy(frame))
        return made

    monkeypatch.setattr("roomlight.client._session.copy", SimpleNamespace(deepcopy=watched))
    session = client.session()
    play(session, video(still(), still(90)))
    assert len(copies) == 1, "one waits for its turn"
    httpx.delete(f"{gateway.url}/v1/sessions/{session.id}")
    play(session, video(still(180), times=70))
    gc.collect()
    assert isinstance(session.error, DeletedError) and not copies


def test_an_expired_session_starts_again_with_its_frames(client, expire):
    with client.session() as session:
        first, old = session.estimate(still(), candidates=1), session.id
        expire(session)
        play(session, video(still(180), times=2))
        assert session.error is None and session.id != old
        assert session.latest()[0].seen.sum() > 1.9 * first.seen.sum()


def test_frames_are_not_kept_for_longer_than_a_server_remembers_a_deletion(client, expire, monkeypatch):
    with client.session() as session:
        session.add([still(), still(90)])
        expire(session)
        monkeypatch.setattr("roomlight.client._remote.time", SimpleNamespace(time=lambda: time.time() + 86_400))
        assert session.add(still(180)) == 1


def exported_tint(files):
    return tint(np.array(json.loads(files["export.json"])["sh"]))


@pytest.mark.parametrize("kind", ["session", "room"])
def test_the_cap_on_tint_holds_wherever_light_comes_out(client, kind):
    warm = still(gain=WARM)
    with getattr(client, kind)(max_tint=0.02) as place:
        for given, cap in ({}, 0.02), ({"max_tint": 0.1}, 0.1):
            estimate = place.estimate(() if given else warm, candidates=2, **given)
            results = [estimate, *estimate.candidates, *place.latest(), place.update(warm)]
            tints = [*(tint(each.sh) for each in results), exported_tint(place.export())]
            assert tints == pytest.approx([cap] * 6, rel=0.02)
        assert np.ptp(place.estimate(candidates=2, max_tint=0).environment, axis=-1).max() < 1e-3
        assert exported_tint(place.export(max_tint=10)) > 0.15


def test_a_file_in_one_call(client, tmp_path):
    (path := tmp_path / "warm.png").write_bytes(saved(shot(gain=WARM)[0]))
    estimate = client.estimate_photo(path, pitch=-10, candidates=1, max_tint=0.02, setting="outdoors", surfaces=True)
    assert tint(estimate.sh) < 0.021 and estimate.outdoors and estimate.surfaces is not None
    assert estimate.camera.pitch == pytest.approx(-10) and estimate.camera.sources["pitch"] == "given"
    assert exported_tint(client.export_photo(path.read_bytes(), ExportOptions(), candidates=1, max_tint=0)) < 1e-3
    with pytest.raises(InputError, match=r"cannot read .*missing"):
        client.estimate_photo([path, tmp_path / "missing.jpg"])
    with pytest.raises(InputError, match="path or bytes, not Frame"):
        client.estimate_photo(still())


def test_a_linear_frame_keeps_its_lamp_through_the_server_and_the_refinement(client):
    radiance = np.full((120, 160, 3), 0.2, np.float32)
    radiance[50:70, 70:90] = 1e4
    with client.session() as session:
        estimate = session.estimate(linear := Frame(radiance, 75, linear=True, pitch=0, roll=10), candidates=1)
        assert estimate.camera.roll == pytest.approx(10) and set(estimate.camera.sources.values()) == {"given"}
        lighting = play(session, video(linear, times=9))[-1]
    assert (lighting.next_view, lighting.measured_share) == (estimate.next_view, estimate.measured_share)
    assert lighting.measured_share > 0.5
    for each in estimate, lighting:
        assert each.environment[128, 256] == pytest.approx([1e4] * 3, rel=0.1)


def test_a_map_is_decoded_only_when_it_is_read(client, monkeypatch):
    decoded, decode = [], map_codec.decode_map
    monkeypatch.setattr(map_codec, "decode_map", lambda message: decoded.append(message) or decode(message))
    with client.room(max_tint=0.02) as room:
        estimate = room.estimate(still(), candidates=3)
        assert play(room, video(still(), times=30))[-1].environment.any() and room.latest()[0].lights
        assert len(decoded) == 1, "the first, for `update`"
        assert estimate.candidates[2].environment is estimate.candidates[2].environment and len(decoded) == 2
