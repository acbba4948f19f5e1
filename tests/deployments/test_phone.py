"""The demo for a phone, and the banners. Nothing here listens beyond loopback."""

import re
import socket
import ssl
import subprocess
from ipaddress import IPv4Address
from types import SimpleNamespace

import cv2
import httpx
import numpy as np
import psutil
import pytest
from cryptography import x509

from roomlight.bench.checkouts import COMMAND
from roomlight.bench.server import free_port
from roomlight.deployments.access.keys import Keyring
from roomlight.deployments.access.policy import Policy
from roomlight.deployments.local import banners
from roomlight.deployments.local.phone import certificate_for, network_address
from roomlight.shared.errors import InputError
from scenes import saved, shot
from serving import KEY

KEYED = Policy(api_keys=KEY)


def test_the_address_is_the_real_networks_and_needs_no_socket(monkeypatch):
    def has(down=(), **interfaces):
        addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in interfaces.items()}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n not in down) for n in addresses})

    monkeypatch.setattr(socket, "socket", pytest.fail)
    has(["eth0"], lo="127.0.0.1", docker0="172.17.0.1", eth0="10.0.0.2", eth1="169.254.3.3", wlan0="192.168.1.7")
    assert network_address() == IPv4Address("192.168.1.7")
    has(lo="127.0.0.1", eth0="1.2.3.4")
    with pytest.raises(InputError, match="--host"):
        network_address()


def test_the_certificate_names_the_address_and_does_not_outlive_the_server():
    with certificate_for(address := IPv4Address("127.0.0.1")) as path:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path)
        names = x509.load_pem_x509_certificate(path.read_bytes()).extensions[0].value
        assert names.get_values_for_type(x509.IPAddress) == [address] and path.parent.stat().st_mode & 0o77 == 0
    assert not path.exists()


def scanned(banner):
    """Each character is two modules, one above the other, and ink is light as on a dark terminal."""
    lines = [line for line in banner.splitlines() if "█" in line or "▀" in line]
    modules = np.array([[each in inked for each in line] for line in lines for inked in ("█▀", "█▄")], np.uint8)
    return cv2.QRCodeDetector().detectAndDecode(np.kron(modules, np.full((6, 6), 255, np.uint8)))[0]


def test_the_qr_code_carries_a_token_and_not_the_key():
    url, _, token = scanned(banner := banners.for_phone("https://127.0.0.1:8000", KEYED)).partition("/#token=")
    assert url == "https://127.0.0.1:8000" and KEY not in banner
    assert Keyring(KEYED.api_keys).identify(f"Bearer {token}").user == "demo"


def test_with_keys_the_banners_say_how_to_get_in():
    assert "/#token=TOKEN" in banners.for_server("URL", KEYED) and "/#token=ey" in banners.for_demo("URL", KEYED)
    assert "token" not in banners.for_server("URL", Policy()) + banners.for_demo("URL", Policy())


@pytest.mark.slow
def test_the_command_serves_https_to_whoever_has_the_link():
    port = free_port()
    command = [*COMMAND, "demo", "--phone", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, token = re.search(r"(\S+)/#token=(\S+)", next(x for x in server.stdout if "ready at" in x)).groups()
            trust = ssl.create_default_context(cadata=ssl.get_server_certificate(("127.0.0.1", port)))
            with httpx.Client(base_url=url, verify=trust, timeout=60) as http:
                assert url.startswith("https://") and "roomlight" in http.get("/").text
                for headers, status in ({}, 401), ({"Authorization": f"Bearer {token}"}, 200):
                    reply = http.post("/v1/estimate", files={"photo": saved(shot()[0])}, headers=headers)
                    assert reply.status_code == status
        finally:
            server.terminate()
    assert server.returncode == 0
