"""Settings, from the environment and from files as people save them."""

import os
import pickle

import pytest

from roomlight.bench.server import free_port
from roomlight.deployments.settings import load_settings, read_env_file
from roomlight.shared.errors import InputError
from serving import KEY

CLEAN = f"# Café\nROOMLIGHT_API_KEYS=shop:{KEY}\nROOMLIGHT_LIMITS__RATE=7\nROOMLIGHT_REDIS_URL=redis://:a${{b}}@x\n"


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(data):
        monkeypatch.setattr(os, "environ", {"ROOMLIGHT_TTL": "60"})
        (tmp_path / "file.env").write_bytes(data)
        read_env_file(tmp_path / "file.env")
        return load_settings()

    return read


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.partition("\n")[2],
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n").rstrip(),
        CLEAN.replace("ROOMLIGHT", "export ROOMLIGHT").replace("=7", ' = "7"  # a second'),
        CLEAN + "ROOMLIGHT_TTL=5\nROOMLIGHT_PORT=\n",
        CLEAN + "HF_TOKEN=x\nPORT=3000\nROOM_COUNT=2\nAPI_KEY=of-another-program\n",
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_files_settings(read, text):
    clean = read(CLEAN.encode())
    assert (clean.limits.rate, clean.api_keys[0].name, clean.ttl) == (7, "shop", 60)
    assert clean.redis_url.get_secret_value() == "redis://:a${b}@x" and read(text.encode()) == clean


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN.encode("utf-16"), "UTF-8"),
        (f"\n\nROOMLIGHT_API_KEYS {KEY}".encode(), "line 3"),
        (f"A=1\nROOMLIGHT_KEYS={KEY}".encode(), "line 2"),
        (KEY.encode(), "line 1"),
        *[
            (f"A=1\n{name}={KEY}".encode(), "line 2: .* use ROOMLIGHT_API_KEYS")
            for name in ("API_KEYS", "api_key", "ROOMLIGT_API_KEYS", "ROOM_LIGHT_API_KEYS", "ROOMLIGHT__API_KEYS")
        ],
        (b"API_KEYS=", "use ROOMLIGHT_API_KEYS"),
        (b"LIMITS__RATE=5", "use ROOMLIGHT_LIMITS__RATE"),
        (b"", "no settings"),
        (b"ROOMLIGHT_API_KEYS=", "no key"),
    ],
)
def test_a_bad_file_is_refused_without_quoting_it(read, data, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(data)
    assert KEY not in str(refusal.value)


def test_settings_keep_no_key(read):
    assert KEY.encode() not in pickle.dumps(read(CLEAN.encode()))


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("HOST", "0.0.0.0", "needs ROOMLIGHT_API_KEYS"),
        ("HOST", "::", "needs ROOMLIGHT_API_KEYS"),
        ("API_KEYS", "secret", "24 or more"),
        ("API_KEYS", " , ", "no key"),
        ("API_KEY", "secret" * 5, "use ROOMLIGHT_API_KEYS"),
        ("CORS_ORIGINS", "shop.example", "scheme"),
        ("LIMITS__RATE", "0", "limits.rate"),
        ("COMPLETION__REPLICAS", "0", "completion.replicas"),
        ("COMPLETION__REPLICA", "2", "completion.replica"),
        ("REDIS_URL", "redis://:secret#1@x", "redis_url"),
        ("REDIS_URL", "redis+sentinel://:secret@x", "redis_url"),
        ("REDIS_URL", "redis+cluster://:secret@x:port", "redis_url"),
        ("WEIGHTS", "/absent", "no roomlight weights"),
    ],
)
def test_bad_settings_are_named(cli, monkeypatch, name, value, cause):
    monkeypatch.setattr("roomlight.deployments.local.server._on_stop_signals", pytest.fail)  # Nothing may start.
    monkeypatch.setenv(f"ROOMLIGHT_{name}", value)
    status, printed = cli("serve", "--port", free_port())
    assert status == 1 and cause in printed and "secret" not in printed


@pytest.mark.parametrize("name", ["API_KEYS", "ROOMLIGT_API_KEYS", "ROOMLIGHT_KEYS"])
def test_keys_under_a_wrong_name_in_the_environment_start_nothing(cli, monkeypatch, name):
    monkeypatch.setattr("roomlight.deployments.local.server._on_stop_signals", pytest.fail)
    monkeypatch.setenv(name, KEY)
    status, printed = cli("serve", "--port", free_port())
    assert status == 1 and "use ROOMLIGHT_API_KEYS" in printed and KEY not in printed
