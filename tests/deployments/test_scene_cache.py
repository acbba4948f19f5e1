"""A frame is paid for once, and what a replica keeps of it is only a cache."""

import asyncio
import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from roomlight.client import Client
from roomlight.deployments import scenes
from roomlight.shared.request import Request
from scenes import frame
from serving import hosted, until

FRAMES = [frame(yaw, size=(48, 64), depth=True) for yaw in (0, 30, 60, 90)]


def held(app):
    return app.state.resources.lighting.frame_count


def test_each_frame_is_paid_for_once_and_any_replica_gives_the_same_answer(make_app):
    calls, asked = Counter(), {"candidates": 0, "segment": True}
    # Another version has answers of its own, and with no room it keeps no scene.
    first, second = make_app(calls), make_app(version="other", limits={"scene_frames": 3})
    with hosted(first) as url, hosted(second) as other, Client(url) as client, Client(other) as elsewhere:
        session = client.session()
        grown = [session.estimate(each, **asked) for each in FRAMES]
        assert (calls["segment"], calls["observe"], held(first)) == (4, 4, 4)
        assert elsewhere.session(session.id).estimate(**asked).to_json() == grown[-1].to_json()
        assert held(second) == 0


def test_different_questions_at_once_share_one_survey(make_app):
    with hosted(make_app(calls := Counter())) as url, Client(url) as client, ThreadPoolExecutor(4) as pool:
        (session := client.session()).add(FRAMES)
        list(
            pool.map(lambda seed: client.session(session.id).estimate(candidates=0, segment=True, seed=seed), range(4))
        )
    assert (calls["segment"], calls["observe"], calls["complete"]) == (4, 1, 4)


def test_the_scene_idle_longest_goes_first(make_app):
    app = make_app(calls := Counter(), limits={"scene_frames": 2})
    with hosted(app) as url, Client(url) as client:
        sessions = [client.session() for _ in range(3)]
        for session in sessions:
            session.add(FRAMES[0])
        for seed, (index, observed) in enumerate([(0, 1), (1, 2), (0, 2), (2, 3), (0, 3), (1, 4)]):
            sessions[index].estimate(candidates=0, seed=seed)
            assert calls["observe"] == observed and held(app) <= 2


def test_a_scene_goes_when_any_gateway_deletes_it_or_when_it_is_idle(make_app, gateway, monkeypatch):
    monkeypatch.setattr(scenes, "SWEEP_SECONDS", 0.05)
    with hosted(app := make_app()) as url, Client(url) as client, Client(gateway.url) as elsewhere:
        deleted, idle = client.session(), client.session()
        deleted.estimate(FRAMES[:2], candidates=0)
        idle.estimate(FRAMES[0], candidates=0)
        assert held(app) == 3
        elsewhere.session(deleted.id).delete()
        until(lambda: held(app) == 1, 10)
        monkeypatch.setattr(scenes, "IDLE_SECONDS", 0)
        until(lambda: held(app) == 0, 10)


@pytest.mark.parametrize(("maps", "most_kb"), [("none", 60), ("packed", 200), ("first", 1700)])
def test_only_the_wanted_maps_leave_the_high_intensity_service(estimator, maps, most_kb):
    sizes = []

    async def expand(message):
        sizes.append(len(data := pickle.dumps(await estimator.pipeline.expand(message))))
        return pickle.loads(data)

    views, request = [frame(70).view()], Request(candidates=3, max_tint=0.01)
    (whole,) = asyncio.run(estimator.pipeline.estimate(views, request))
    (sent,) = asyncio.run(replace(estimator.pipeline, expand=expand).estimate(views, request, maps))
    assert sent.to_json() == whole.to_json() and sizes[0] < 1000 * most_kb
    assert np.allclose(sent.sh, sent.candidates[0].sh, atol=1e-6)
    if maps != "none":
        assert sent.environment.mean((0, 1)) == pytest.approx(whole.environment.mean((0, 1)), rel=0.01)
