"""Request ids, Server-Timing, the log and the metrics."""

import json
from dataclasses import replace

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from roomlight.client import Client
from roomlight.deployments import logs
from roomlight.deployments.access.policy import Policy
from roomlight.deployments.gateway import app as gateway_app
from scenes import frame, saved, shot
from serving import KEY, hosted, until

PHOTO = {"photo": saved(shot()[0])}


@pytest.fixture
def log(tmp_path):
    logs.configure(Policy(log_file=tmp_path / "log"))
    yield tmp_path / "log"
    logs.configure(Policy(log_level="error"))


def total(url, series, **labels):
    samples = (s for family in text_string_to_metric_families(httpx.get(f"{url}/metrics").text) for s in family.samples)
    return sum(s.value for s in samples if s.name == series and labels.items() <= s.labels.items())


def test_replies_have_an_id_and_each_stages_time(gateway):
    reply = httpx.post(f"{gateway.url}/v1/estimate", files=PHOTO, data={"seed": 808}, headers={"X-Request-Id": "a-1"})
    times = {
        name: float(ms) for name, ms in (each.split(";dur=") for each in reply.headers["Server-Timing"].split(", "))
    }
    assert {"queue", "decode", "stitch", "completion", "intensity", "result", "encode"} < times.keys()
    assert 0 < times["completion"] < times["total"] and reply.headers["X-Request-Id"] == "a-1"
    assert httpx.get(f"{gateway.url}/no", headers={"X-Request-Id": '"<b>'}).headers["X-Request-Id"].isalnum()


def test_any_gateway_gives_the_metrics_of_all(make_app, redis_url, monkeypatch):
    monkeypatch.setattr(gateway_app, "PUBLISH_SECONDS", 0.05)
    own = f"{redis_url}?db=6"
    with hosted(make_app(url=own)) as first, hosted(make_app(url=own)) as second:
        for url in first, second, first:
            with Client(url) as client:
                client.session().add([])
            httpx.post(f"{url}/v1/estimate", files=PHOTO, data={"candidates": 0})
        for url in first, second:
            until(lambda url=url: total(url, "roomlight_cache_total", result="hit") == 2)
            until(lambda url=url: total(url, "roomlight_requests_total", route="/v1/sessions/{id}/frames") == 3)
            assert total(url, "roomlight_stage_seconds_count", stage="completion") == 1


def test_metrics_outlive_redis(make_app, tmp_path):
    with hosted(make_app(url=f"unix://{tmp_path}/absent")) as url:
        httpx.post(f"{url}/v1/sessions")
        assert total(url, "roomlight_requests_total", status="503") == 1


def test_the_log_names_routes_and_failures_but_no_secret(make_app, log):
    async def fail(item):
        raise KeyError(f"{KEY} {item}")

    app = make_app(api_keys=f"shop:{KEY}")
    scenes = app.state.resources.lighting
    scenes.pipeline = replace(scenes.pipeline, complete=fail)
    with hosted(app) as url, Client(url, key=KEY) as own:
        token = own.create_token("ann@example.com")
        session = Client(url, token=token).session()
        session.add(frame())
        httpx.get(f"{url}/v1/sessions/{session.id}/misspelt?key={KEY}")
        failed = httpx.post(f"{url}/v1/estimate", files=PHOTO, headers={"Authorization": f"Bearer {token}"})
    entries = list(map(json.loads, log.read_text().splitlines()))
    assert [each["route"] for each in entries][2:] == ["/v1/sessions/{id}/frames", "none", "/v1/estimate"]
    assert [entries[-1][name] for name in ("id", "key", "error")] == [
        failed.headers["X-Request-Id"],
        "shop",
        "KeyError",
    ]
    assert not any(secret in log.read_text() + failed.text for secret in (KEY, token, session.id, "ann@", "array"))
