"""Letting a phone on the same network in. Its browser gives the camera and the sensors only to an HTTPS page."""

import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path

import psutil
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from roomlight.shared.errors import InputError

_VIRTUAL = (
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tap",
    "tun",
    "utun",
    "veth",
    "virbr",
    "vmnet",
    "wg",
)


def network_address() -> IPv4Address:
    """This machine's address on a private network, from its interfaces. Containers' and VPNs' come last."""
    states, found = psutil.net_if_stats(), []
    for name, entries in psutil.net_if_addrs().items():
        for address in (IPv4Address(each.address) for each in entries if each.family == socket.AF_INET):
            is_up = name in states and states[name].isup
            if is_up and address.is_private and not address.is_loopback and not address.is_link_local:
                found.append((name.startswith(_VIRTUAL), address))
    if not found:
        raise InputError("this machine is on no private network; join the phone's Wi-Fi, or give --host")
    return min(found, key=lambda each: each[0])[1]


@contextmanager
def certificate_for(address: IPv4Address | IPv6Address) -> Iterator[Path]:
    """Yield a PEM file with a new self-signed certificate and its key, in a folder that only this user can open."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "roomlight demo")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=30))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(address)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)  # iOS needs it.
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    with tempfile.TemporaryDirectory(prefix="roomlight-") as folder:
        (path := Path(folder, "demo.pem")).write_bytes(certificate.public_bytes(pem) + secret)
        yield path
