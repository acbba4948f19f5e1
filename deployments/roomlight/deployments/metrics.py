"""Prometheus metrics. Each gateway and completion replica leaves its own in Redis, so any gateway answers for all."""

import asyncio
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgpack
import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.registry import Collector

from roomlight.deployments.store.connection import FAULTS

_KEY = "roomlight:metrics"
PUBLISH_SECONDS = 5.0
_STALE = 20  # seconds
_PUBLISH = "redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) redis.call('EXPIRE', KEYS[1], ARGV[3])"
_SILENCE = 600  # seconds after which a model's replica that has not been heard from is no longer listed
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class _Merged(Collector):
    def __init__(self, snapshots: dict[str, Any]) -> None:
        self._snapshots = snapshots

    def collect(self) -> Iterable[Metric]:
        families: dict[str, Metric] = {}
        for gateway, snapshot in self._snapshots.items():
            for name, documentation, kind, samples in snapshot:
                family = families.setdefault(name, Metric(name, documentation, kind))
                for series, labels, value in samples:
                    family.add_sample(series, labels | {"gateway": gateway}, value)
        return families.values()


class Metrics:
    def __init__(self, deployment: str) -> None:
        self._name, self._registry = f"{deployment}-{secrets.token_hex(4)}", CollectorRegistry()
        own: dict[str, Any] = {"namespace": "roomlight", "registry": self._registry}
        self.requests = Counter("requests", "Replies", ["route", "method", "status"], **own)
        self.latency = Histogram("request_seconds", "Time in the gateway", ["route"], buckets=_SECONDS, **own)
        self.stages = Histogram("stage_seconds", "A request's time in each stage", ["stage"], buckets=_SECONDS, **own)
        self.depth = Gauge("queue_depth", "Requests waiting for a lane, or items sent to a model", ["queue"], **own)
        self.batches = Histogram(
            "batch_size", "The batch that an item ran in", ["model"], buckets=(1, 2, 3, 4, 6, 8, 16, 32, 64), **own
        )
        self.cache = Counter("cache", "Answers from the cache, and computed ones", ["result"], **own)
        for result in "hit", "miss":
            self.cache.labels(result)
        memory = Gauge("memory_bytes", "Resident memory", **own)
        memory.set_function(lambda: psutil.Process().memory_info().rss)
        self.replicas = Gauge("replica_info", "The device of each model replica", ["model", "replica", "device"], **own)
        self._last_heard: dict[tuple[str, str, str], float] = {}

    def heard_from(self, model: str, replica: str, device: str) -> None:
        self._last_heard[model, replica, device] = time.monotonic()

    def _snapshot(self) -> list[Any]:
        self._last_heard = {who: when for who, when in self._last_heard.items() if when > time.monotonic() - _SILENCE}
        self.replicas.clear()
        for who in self._last_heard:
            self.replicas.labels(*who).set(1)
        return [
            (each.name, each.documentation, each.type, [s[:3] for s in each.samples if not s.name.endswith("_created")])
            for each in self._registry.collect()
        ]

    async def publish(self, redis: Any) -> None:
        await redis.eval(_PUBLISH, 1, _KEY, self._name, msgpack.packb([time.time(), self._snapshot()]), _STALE)

    async def text(self, redis: Any) -> bytes:
        """Without Redis, this gateway's alone."""
        snapshots = {}
        with suppress(*FAULTS):
            for name, entry in (await redis.hgetall(_KEY)).items():
                when, snapshot = msgpack.unpackb(entry)
                if when > time.time() - _STALE:
                    snapshots[name.decode()] = snapshot
                else:
                    await redis.hdel(_KEY, name)
        return await asyncio.to_thread(generate_latest, _Merged(snapshots | {self._name: self._snapshot()}))
