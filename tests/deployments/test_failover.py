"""Redis that fails over: a plain replica, Sentinel and Cluster, each as real processes on loopback."""

import itertools
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest
import redis
from redis.crc import key_slot

from roomlight.deployments.local.redis_process import executable
from roomlight.deployments.store.connection import connect, reached
from roomlight.shared import wire
from roomlight.shared.errors import UnavailableError
from scenes import frame, saved, shot
from serving import KEY, hosted, until

PASSWORD = "p@ss/word"
LOGIN = ":p%40ss%2Fword@"
FRAME = wire.frame_message(frame(size=(6, 8), depth=True))
_ports = itertools.count(21000)


def unused_port():
    """A Cluster's node also takes the port 10,000 above its own."""
    while True:
        port = next(_ports)
        with suppress(OSError):
            for each in port, port + 10_000:
                socket.create_server(("127.0.0.1", each)).close()
            return port


@pytest.fixture
def start(tmp_path):
    """Starts a server with the given lines of configuration, and gives a client of it."""

    def start(*lines, sentinel=False):
        (folder := tmp_path / str(port := unused_port())).mkdir()
        lines = [f"port {port}", "bind 127.0.0.1", f"requirepass {PASSWORD}", *lines]
        if not sentinel:
            lines += [f"masterauth {PASSWORD}", 'save ""', "repl-diskless-sync-delay 0", "unixsocket socket"]
        (folder / "conf").write_text("\n".join(lines))
        command = [executable(), folder / "conf", *["--sentinel"] * sentinel]
        process = stack.enter_context(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL))
        stack.callback(process.kill)
        node = stack.enter_context(redis.Redis.from_url(f"redis://{LOGIN}127.0.0.1:{port}"))
        node.port, node.address, node.process, node.socket = port, f"127.0.0.1:{port}", process, folder / "socket"

        def answers():
            with suppress(redis.ConnectionError):
                return node.ping()

        until(answers)
        return node

    with ExitStack() as stack:
        yield start


def caught_up(replica, primary):
    offset = primary.info("replication")["master_repl_offset"]

    def has_it():
        state = replica.info("replication")
        return state.get("master_link_status") == "up" and state["slave_repl_offset"] >= offset

    until(has_it)


class Users:
    """Each keeps adding to a session of its own, and asking for its light."""

    def __init__(self, http, count):
        self.http, self.statuses, self.served, self.stop = http, [], [0] * count, threading.Event()
        self.ids = [wire.unpack(http.post("/v1/sessions").content)["id"] for _ in range(count)]
        for id in self.ids:  # a frame that must still be there at the end
            http.post(f"/v1/sessions/{id}/frames", content=wire.pack({"frames": [FRAME | {"hfov": 60}]}))

    def keep_asking(self, index):
        for step in itertools.count():
            place = [index / 8, step / 4096, -1]
            body = wire.pack({"frames": [FRAME], "probes": [{"position": place}], "candidates": 0})
            reply = self.http.post(f"/v1/sessions/{self.ids[index]}/estimate", content=body)
            self.statuses.append(reply.status_code)
            if reply.is_success:
                assert wire.unpack(reply.content)["estimates"][0]["position"] == pytest.approx(place, abs=1e-5)
                self.served[index] += 1
            if self.stop.wait(0.1):
                return

    def all_served_again(self):
        before = list(self.served)
        until(
            lambda: (
                any(run.done() for run in self.runs)
                or all(map(lambda a, b: a > b + 1, self.served, before, strict=True))
            )
        )

    def outlive(self, primary, replica):
        caught_up(replica, primary)
        primary.process.kill()
        killed = time.monotonic()
        until(lambda: 503 in self.statuses)
        self.all_served_again()
        print(f"all were served again {time.monotonic() - killed:.1f} s after the kill")


@contextmanager
def under_load(make_app, url, count=3):
    """Afterwards every user must be served again, with nothing lost, and every route must work."""
    app = make_app(url=reached(url, "it"), api_keys=KEY)
    with hosted(app) as address, ThreadPoolExecutor(count) as pool:
        http = httpx.Client(base_url=address, headers={"Authorization": f"Bearer {KEY}"}, timeout=60)
        users = Users(http, count)
        users.runs = [pool.submit(users.keep_asking, index) for index in range(count)]
        try:
            users.all_served_again()
            yield users
            users.all_served_again()
        finally:
            users.stop.set()
        for run in users.runs:
            run.result()
        assert set(users.statuses) <= {200, 503} and http.get("/readyz").is_success and http.get("/metrics").is_success
        form = {"files": {"photo": saved(shot(size=(24, 32))[0])}, "data": {"candidates": 0}}
        assert [http.post("/v1/estimate", **form).headers["Roomlight-Cache"] for _ in range(2)] == ["miss", "hit"]
        for path in (f"/v1/sessions/{id}" for id in users.ids):
            assert wire.unpack(http.get(path).content)["frames"] == 2
            assert [http.delete(path).status_code, http.get(path).status_code] == [204, 410]
        until(lambda: not app.state.resources.lighting.frame_count)
        http.close()


def test_a_primary_that_becomes_a_replica_is_left(make_app, start, tmp_path):
    old = start()
    new = start(f"replicaof 127.0.0.1 {old.port}")
    (endpoint := tmp_path / "primary").symlink_to(old.socket)  # as a managed Redis's name points at its primary
    with under_load(make_app, url := f"unix://{LOGIN}{endpoint}") as users:
        caught_up(new, old)
        new.replicaof("NO", "ONE")
        old.replicaof("127.0.0.1", new.port)
        assert [users.http.get(path).status_code for path in ("/readyz", f"/v1/sessions/{users.ids[0]}")] == [503, 503]
        with pytest.raises(UnavailableError, match="read-only replica"):
            reached(url, "it")
        (tmp_path / "next").symlink_to(new.socket)
        (tmp_path / "next").replace(endpoint)


def test_sentinel_replaces_a_killed_primary(make_app, start):
    primary = start()
    replica = start(f"replicaof 127.0.0.1 {primary.port}")
    caught_up(replica, primary)
    watch = [f"monitor light 127.0.0.1 {primary.port} 1", f"auth-pass light {PASSWORD}"]
    watch += ["down-after-milliseconds light 1000", "failover-timeout light 3000"]
    sentinel = start(*(f"sentinel {line}" for line in watch), sentinel=True)
    until(lambda: sentinel.sentinel_slaves("light"))
    hosts = f"127.0.0.1:{unused_port()},{sentinel.address}"  # The first Sentinel is down.
    with under_load(make_app, f"redis+sentinel://{LOGIN}{hosts}/light/2?sentinel_password={LOGIN[1:-1]}") as users:
        users.outlive(primary, replica)
    assert list(replica.info("keyspace")) == ["db2"]


def cluster(node, *words):
    return node.execute_command("CLUSTER", *words)


def test_a_cluster_moves_a_slot_and_replaces_a_killed_primary(make_app, start):
    *primaries, replica = nodes = [start("cluster-enabled yes", "cluster-node-timeout 1000") for _ in range(4)]
    for index, node in enumerate(primaries):
        cluster(node, "SET-CONFIG-EPOCH", index + 1)
        cluster(node, "ADDSLOTS", *range(16384 * index // 3, 16384 * (index + 1) // 3))
    for node, other in itertools.combinations(nodes, 2):
        cluster(node, "MEET", "127.0.0.1", other.port)
    until(lambda: all(b"cluster_state:ok" in cluster(node, "INFO") for node in nodes))
    doomed, name = primaries[0], {node: cluster(node, "MYID") for node in nodes}
    cluster(replica, "REPLICATE", name[doomed])
    caught_up(replica, doomed)

    def move(users, id, source, target):
        slot = _slot(id)
        cluster(target, "SETSLOT", slot, "IMPORTING", name[source])
        cluster(source, "SETSLOT", slot, "MIGRATING", name[target])
        users.all_served_again()
        while keys := cluster(source, "GETKEYSINSLOT", slot, 10):
            source.migrate("127.0.0.1", target.port, keys, 0, 5000, auth=PASSWORD)
        users.all_served_again()  # Until the next line, the source answers ASK.
        for node in target, source:
            cluster(node, "SETSLOT", slot, "NODE", name[target])
        users.all_served_again()
        assert target.exists(f"roomlight:session:{id}")

    with under_load(make_app, f"redis+cluster://{LOGIN}{doomed.address},{primaries[1].address}") as users:
        id = users.ids[0]
        owner = next(node for node in primaries if cluster(node, "GETKEYSINSLOT", _slot(id), 1))
        if owner is doomed:
            move(users, id, doomed, owner := primaries[1])
        move(users, id, owner, doomed)
        assert set(users.statuses) == {200}
        users.outlive(doomed, replica)
    assert replica.info("replication")["role"] == "master"


def _slot(id):
    return key_slot(f"roomlight:session:{id}".encode())


def test_urls_with_several_hosts_carry_tls_and_logins():
    pool = connect(
        "rediss+sentinel://ann:a%2Cb@one,[::1]:7/light?sentinel_password=own&ssl_ca_certs=ca"
    ).connection_pool
    first, second = (each.connection_pool.connection_kwargs for each in pool.sentinel_manager.sentinels)
    assert (first["port"], first["password"], first["ssl_ca_certs"], second["host"]) == (26379, "own", "ca", "::1")
    assert (
        issubclass(pool.connection_class, redis.asyncio.SSLConnection) and pool.connection_kwargs["password"] == "a,b"
    )
    nodes = connect("rediss+cluster://one,two:7").startup_nodes
    assert [(each.port, each.connection_class) for each in nodes] == [
        (6379, redis.asyncio.SSLConnection),
        (7, redis.asyncio.SSLConnection),
    ]
