"""Rendering the Helm chart, and standing in for Kubernetes round it."""

import base64
import json
import re
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import redis
import yaml

from roomlight.bench.server import free_port
from roomlight.deployments.local.redis_process import executable
from serving import need, until

HELM = Path(__file__).parents[2] / "helm"
CHART = HELM / "roomlight"
EXAMPLES = {path.stem: yaml.safe_load(path.read_text()) for path in sorted(HELM.glob("examples/*.yaml"))}
KEY, METRICS_KEY, REDIS_PASSWORD, GCS_PASSWORD = (secrets.token_hex(16) for _ in range(4))
SECRETS = {"apiKeys": [f"app:{KEY}"], "redisPassword": REDIS_PASSWORD, "gcsPassword": GCS_PASSWORD}
LEAST = {"image": {"repository": "example/roomlight"}, "secrets": SECRETS | {"metricsKey": METRICS_KEY}}


class Refused(Exception):
    pass


def tool(name):
    need(found := shutil.which(name), f"{name}; see docs/kubernetes.md")
    return found


def run(name, *arguments, stdin=None):
    done = subprocess.run([tool(name), *map(str, arguments)], input=stdin, capture_output=True, text=True, timeout=120)
    if done.returncode:
        raise Refused(done.stderr)
    return done.stdout


def render(values=(), release="light"):
    """The chart's objects by kind and name."""
    text = run("helm", "template", release, CHART, "-n", "ar", "-f", "-", stdin=json.dumps(LEAST | dict(values)))
    objects = filter(None, yaml.load_all(text, yaml.CSafeLoader))
    return {(each["kind"], each["metadata"]["name"]): each for each in objects}


def of_kind(objects, kind):
    return [each for (its_kind, _), each in objects.items() if its_kind == kind]


def service(objects):
    return of_kind(objects, "RayService")[0]["spec"]


def groups(objects):
    cluster = service(objects)["rayClusterConfig"]
    return {"head": cluster["headGroupSpec"]} | {each["groupName"]: each for each in cluster["workerGroupSpecs"]}


def pods(objects):
    """Pod templates, with the labels that KubeRay adds, by worker group or else by component."""
    found = {}
    for name, group in groups(objects).items():
        found[name] = template = json.loads(json.dumps(group["template"]))
        labels = template["metadata"]["labels"]
        labels |= group.get("labels", {}) | {"ray.io/node-type": "head" if name == "head" else "worker"}
    for each in of_kind(objects, "StatefulSet"):
        template = each["spec"]["template"]
        found[template["metadata"]["labels"]["app.kubernetes.io/component"]] = template
    return found


def expanded(text, variables):
    return re.sub(r"\$\$|\$\((\w+)\)", lambda match: variables[match[1]] if match[1] else "$", text)


def environment(objects, pod, secret=None):
    """A pod's variables, as the kubelet would resolve them."""
    secret = secret or {key: base64.b64decode(v).decode() for key, v in of_kind(objects, "Secret")[0]["data"].items()}
    variables = {}
    for each in pods(objects)[pod]["spec"]["containers"][0]["env"]:
        source = each.get("valueFrom")
        variables[each["name"]] = (
            secret[source["secretKeyRef"]["key"]] if source else expanded(each["value"], variables)
        )
    return variables


@contextmanager
def background(name, *arguments):
    command = [tool(name), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def answers(call, *errors):
    try:
        return call()
    except errors:
        return None


@contextmanager
def redis_pod(objects, pod, folder):
    """Yield a client of a real Redis on loopback, which has one of the chart's command lines."""
    variables, port = environment(objects, pod), free_port()
    arguments = [expanded(each, variables) for each in pods(objects)[pod]["spec"]["containers"][0]["args"]]
    arguments = [folder if each == "/data" else each for each in arguments]
    with (
        background(executable(), *arguments, "--bind", "127.0.0.1", "--port", port),
        redis.Redis("127.0.0.1", port, password=variables["REDISCLI_AUTH"], retry=None) as client,
    ):
        until(lambda: answers(client.ping, redis.ConnectionError))
        client.port = port
        yield client


@contextmanager
def api_server(folder):
    """Yield the kubeconfig of a real kube-apiserver and etcd on loopback."""
    token, (store, peers, port) = secrets.token_hex(16), (free_port() for _ in range(3))
    (folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
    run("openssl", "ecparam", "-name", "prime256v1", "-genkey", "-noout", "-out", folder / "key")
    store, peers, url = f"http://127.0.0.1:{store}", f"http://127.0.0.1:{peers}", f"https://127.0.0.1:{port}"
    etcd = {
        "data-dir": folder / "etcd",
        "listen-client-urls": store,
        "advertise-client-urls": store,
        "listen-peer-urls": peers,
        "initial-advertise-peer-urls": peers,
        "initial-cluster": f"default={peers}",
    }
    api = {
        "etcd-servers": store,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "secure-port": port,
        "endpoint-reconciler-type": "none",
        "cert-dir": folder,
        "token-auth-file": folder / "tokens",
        "authorization-mode": "RBAC",
        "service-account-issuer": url,
        "service-account-key-file": folder / "key",
        "service-account-signing-key-file": folder / "key",
        "service-cluster-ip-range": "10.0.0.0/24",
        "disable-admission-plugins": "ServiceAccount",  # No controller makes the default account.
    }
    config = {
        "clusters": [{"name": "it", "cluster": {"server": url, "insecure-skip-tls-verify": True}}],
        "users": [{"name": "it", "user": {"token": token}}],
        "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
        "current-context": "it",
    }
    (folder / "config").touch(0o600)
    (folder / "config").write_text(json.dumps(config))
    with (
        background("etcd", *(f"--{name}={value}" for name, value in etcd.items())),
        background("kube-apiserver", *(f"--{name}={value}" for name, value in api.items())),
        httpx.Client(verify=False, trust_env=False, headers={"Authorization": f"Bearer {token}"}) as http,
    ):
        until(lambda: answers(lambda: http.get(f"{url}/readyz").is_success, httpx.TransportError), 120)
        yield folder / "config"
