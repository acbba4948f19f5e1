"""The load tests. Locust patches its whole process for gevent, so it runs only in subprocesses."""

import asyncio
import csv
import importlib
import json
import os
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import redis
from fastapi import FastAPI, Request, Response

from roomlight.bench.scene import HEADINGS
from roomlight.client._refine.refiner import Refiner
from roomlight.client._refine.trigger import Trigger
from roomlight.shared import wire
from scenes import frame
from serving import KEY, hosted

ROOT = Path(__file__).parents[2]
LENIENT = [word for name in ("estimate-p99", "read-p99", "probe-p99", "deadline") for word in (f"--{name}", 60_000)]


@pytest.fixture
def module(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    return lambda name: importlib.import_module(f"loadtests.{name}")


def load(out, *arguments, key=""):
    command = [sys.executable, "-m", "loadtests", *map(str, arguments), "--out", out]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"ROOMLIGHT_KEY": key}, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    with (out / "requests.csv").open() as file:
        return done, json.loads((out / "report.json").read_text()), list(csv.DictReader(file))


def test_a_phase_is_held_only_if_it_meets_every_objective(module):
    r = module("results")

    def misses(*extra, usual=200):
        records = [r.Record(0, r.PAN, 500, "right")] * usual + [r.Record(0, *each) for each in extra]
        return r.Phase("", 5, 0, 1, r.tallies(records)).misses(r.Objectives())

    assert misses() == misses((r.PAN, 9000, "right")) == misses((r.PAN, 1, "refused")) == []
    assert misses(*[(r.ROOM, 9000, "right")] * 3) == ["any estimate p99"]
    assert misses((r.READ, 300, "right")) == ["cached read p99"]
    assert misses(*[(r.PAN, 1, "refused")] * 3, *[(r.READ, 1, "right")] * 900) == ["refusals"]
    assert misses((r.DELETE, 1, "failed")) == ["failures"] and misses(usual=0) == ["no estimates"]


def test_a_leak_is_told_from_noise_and_from_redis(module):
    r, noise = module("results"), np.random.default_rng(0).normal(0, 40e6, 144)

    def trend(leak, redis=0):
        memory = ({"gateway": 2e9 + leak * i + each, "Redis": redis * i} for i, each in enumerate(noise))
        return r.memory_trend([r.Sample(5 * i, 1, each, [], []) for i, each in enumerate(memory)], 0.05).met

    assert trend(0) and trend(0, redis=5e6) and trend(1e6) is False
    assert r.memory_trend([r.Sample(i, 1, {}, [], []) for i in range(9)], 0.05).met is None


def test_a_visit_queues_a_frame_as_often_as_the_real_client_does_in_a_pan(module):
    views = module("visit").Visit.planned(np.random.default_rng(0), 60).frames
    refiner, trigger, queued, degrees = Refiner(), Trigger(), 0, 360 / HEADINGS / views[1][0]
    for tick in range(int(10 * views[5][0]) + 1):
        refiner.update(seen := frame(degrees * tick / 10, -8, size=(48, 64), fields={"timestamp": tick / 10}))
        queued += trigger.fires(refiner.memory, seen, refiner.clock.step)
    assert 5 <= queued <= 7  # where the visit has six


def test_users_with_tokens_send_new_frames_clean_up_and_leave_no_secret_in_the_report(make_app, redis_url, tmp_path):
    app, paths, credentials = make_app(api_keys=KEY, limits={"wait": 600}), set(), Counter()

    async def watched(scope, receive, send):
        if scope["type"] == "http":
            paths.add(scope["path"])
            credentials[dict(scope["headers"])[b"authorization"].decode(), scope["path"] == "/v1/tokens"] += 1
        await app(scope, receive, send)

    with hosted(watched) as url:
        options = "--url", url, "--users", 5, "--seconds", 4, "--hold", 6
        done, report, requests = load(tmp_path, "step", *options, *LENIENT, key=KEY)
    assert done.returncode == 1 and [check["met"] for check in report["checks"]] == [False, True]  # 6 were not tried.
    assert {each["outcome"] for each in requests} == {"right"}
    assert not any(each["cached"] == "True" for each in requests if each["kind"] in ("first estimate", "pan estimate"))
    assert all((credential == f"Bearer {KEY}") == minting for credential, minting in credentials)
    assert len(credentials) >= 7 and any("/rooms/" in path for path in paths)
    ids = {id for path in paths for id in re.findall(r"s/([\w-]{24})", path)}
    with redis.Redis.from_url(redis_url) as store:
        left = [set(store.hkeys(f"roomlight:{kind}:{id}")) for kind in ("session", "room") for id in ids]
    assert set().union(*left) == {b"holder"}  # Only tombstones remain.
    written = done.stdout + done.stderr + "".join(path.read_text("latin-1") for path in tmp_path.iterdir())
    assert not any(secret in written for secret in (*ids, *(each.split()[1] for each, _ in credentials)))
    assert (tmp_path / "plots.png").stat().st_size > 10_000


def scripted(answer):
    """A server without models, whose estimates are `answer(path, message, honest reply)`."""
    app = FastAPI()
    candidate = {"environment": {"jpeg": b"\xff\xd8"}}

    def honest(asked):
        position = asked["probes"][0].get("position", [0, 0, 0])
        estimate = {"sh": [[1, 1, 1]] * 9, "position": position, "candidates": [candidate] * asked["candidates"]}
        return {"estimates": [estimate]}

    @app.api_route("/v1/{path:path}", methods=["GET", "POST", "DELETE"])
    async def route(path: str, request: Request):
        if not path.endswith("/estimate"):
            return Response(wire.pack({"id": os.urandom(12).hex(), "frames": 1}))
        asked = wire.unpack(await request.body()) if request.method == "POST" else {"probes": [{}], "candidates": 5}
        reply = await answer(path, asked, honest(asked))
        return reply if isinstance(reply, Response) else Response(wire.pack(reply))

    return app


def test_overload_offers_twice_the_peak_obeys_retry_after_and_fails_on_a_500_or_a_wrong_answer(tmp_path):
    busy, refused_at, gaps, counts = asyncio.Lock(), {}, [], Counter()

    async def answer(path, asked, reply):
        if path in refused_at:
            gaps.append(time.monotonic() - refused_at.pop(path))
        counts[kind := "maps" if asked.get("frames") else "read" if asked["candidates"] else "SH"] += 1
        if kind == "SH" and counts[kind] == 3:
            reply["estimates"][0]["position"] = [9, 9, 9]
        if kind != "maps":
            return reply
        if counts[kind] == 5:
            return Response(status_code=500)
        if busy.locked():
            refused_at[path] = time.monotonic()
            return Response(status_code=503, headers={"Retry-After": "1"})
        async with busy:
            await asyncio.sleep(0.1)
        return reply

    with hosted(scripted(answer)) as url:
        done, report, requests = load(tmp_path, "overload", "--url", url, "--users", 1, 2, "--seconds", 1.5)
    causes = {each["cause"] for each in requests if each["outcome"] != "right"}
    assert done.returncode == 1 and causes == {"503", "status 500", "an answer for another probe"}
    *_, ladder, twice = report["phases"]
    assert twice["kinds"]["any estimate"]["refused"] and twice["users"] > ladder["users"]
    assert gaps and min(gaps) >= 0.99  # Load can only lengthen these.


def test_runs_are_bounded(module, capsys):
    for arguments in ["step", "--users", "1000000"], ["soak", "--seconds", "inf"], ["spike", "--seconds", "nan"]:
        with pytest.raises(SystemExit):
            module("options").parser().parse_args(arguments)
        assert "it must be from" in capsys.readouterr().err


@pytest.mark.slow
def test_a_soak_on_its_own_server_weighs_every_deployment_and_the_long_session(tmp_path):
    _, report, _ = load(tmp_path, "soak", "--users", 2, "--seconds", 20, "--frames", 64, *LENIENT)
    checks = report["checks"]
    assert len(checks) == 5 and all(check["measured"] for check in checks) and checks[2]["met"] and checks[4]["met"]
    assert {"gateway", "completion", "proxy", "Redis"} <= report["phases"][-1]["cores"].keys()
    assert report["phases"][-1]["session_bytes"] > 100_000


@pytest.mark.slow
def test_the_locustfile_runs_under_locust(gateway):
    command = [sys.executable, "-m", "locust", "-f", "loadtests/locustfile.py", "--headless", "--json"]
    command += ["--host", gateway.url, "--users", "2", "--spawn-rate", "2", "--run-time", "5"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "first estimate" in {each["name"] for each in json.loads(done.stdout)}
