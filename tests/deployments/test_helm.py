"""The Helm chart: what it renders, and what a real kube-apiserver makes of it.

With KUBERAY_CRD set to the path of KubeRay's ray.io_rayservices.yaml, the RayService is validated against that too.
"""

import asyncio
import json
import os
import re
import tomllib
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest
import redis
import yaml
from prometheus_client.parser import text_string_to_metric_families
from pydantic.alias_generators import to_snake

from charts import (
    CHART,
    EXAMPLES,
    GCS_PASSWORD,
    HELM,
    KEY,
    LEAST,
    METRICS_KEY,
    REDIS_PASSWORD,
    SECRETS,
    Refused,
    answers,
    api_server,
    environment,
    groups,
    of_kind,
    pods,
    redis_pod,
    render,
    run,
    service,
)
from roomlight.deployments.access.keys import Keyring
from roomlight.deployments.access.policy import MAX_BODY
from roomlight.deployments.logs import RAY_LOGGING
from roomlight.deployments.metrics import Metrics
from roomlight.deployments.scaling import GROUP_LABEL, ModelReplicas, Replicas
from roomlight.deployments.serve.environment import RAY_ENVIRONMENT
from roomlight.deployments.settings import Settings, load_settings
from serving import until

CRD = os.environ.get("KUBERAY_CRD")
SCHEMA = json.loads((CHART / "values.schema.json").read_text())
EXISTING = {"api-keys": KEY, "metrics-key": METRICS_KEY, "redis-password": "x", "redis-url": "rediss://elsewhere:6380"}
CASES = EXAMPLES | {
    "least": {},
    "most": {
        "image": {"repository": "example/roomlight", "tag": "2", "pullSecrets": ["pull"]},
        "settings": {"TTL": 1_000_000, "LIMITS__WAIT": 0.5, "TUNED": False, "SEGMENTER": 'a "b": $(HOME)\n$$'},
        "weights": {"volume": {"persistentVolumeClaim": {"claimName": "weights"}}, "folder": "v2"},
        "deployments": {"completion": {"initialReplicas": 3, "upDelay": 0, "downDelay": 60, "target": 1.5}},
        "workers": {"cpu": {"minAvailable": 2}, "no": {"minReplicas": 0, "maxReplicas": 1, "cpus": 1, "memory": "1Gi"}},
        "head": {"pod": {"nodeSelector": {"pool": "steady"}}},
        "podAnnotations": {"keys": "2"},
        "extraEnv": [{"name": "HF_HUB_OFFLINE", "value": "1"}],
        "faultTolerance": {"storageClassName": "fast"},
        "disruptionBudgets": {"head": True, "redis": True},
        "service": {"annotations": {"a": "b"}},
        "ingress": {"enabled": True, "host": "*.example.com", "controller": "other", "tls": False},
        "networkPolicy": {
            "clients": [{"namespaceSelector": {"matchLabels": {"role": "edge"}}}],
            "operatorNamespace": "kuberay",
            "downloads": True,
            "extraEgress": [{"to": [{"ipBlock": {"cidr": "10.1.0.0/16"}}]}],
        },
        "serviceMonitor": {"enabled": True, "labels": {"release": "prometheus"}},
    },
    "external": {
        "secrets": SECRETS | {"redisUrl": "rediss+cluster://user:p%40ss@sessions:6380,other:6380"},
        "redis": {"bundled": False},
        "faultTolerance": {"address": "rediss://state:7000", "username": "ray"},
    },
    "sentinel": {
        "secrets": SECRETS | {"redisUrl": "redis+sentinel://:pass@one,two:26379/sessions"},
        "redis": {"bundled": False},
    },
    "bare": {
        "faultTolerance": {"enabled": False},
        "networkPolicy": {"enabled": False},
        "disruptionBudgets": {"workers": False},
    },
}


@pytest.fixture(scope="module")
def rendered():
    return {name: render(values) for name, values in CASES.items()}


def settings_of(objects, monkeypatch):
    with monkeypatch.context() as patch:
        for name, value in environment(objects, "cpu", None if of_kind(objects, "Secret") else EXISTING).items():
            patch.setenv(name, value)
        return load_settings()


def selects(selector, pod):
    labels = pod["metadata"]["labels"]
    return selector["matchLabels"].items() <= labels.items() and all(
        labels.get(each["key"]) in each["values"] for each in selector.get("matchExpressions", ())
    )


def allows(objects, pod, direction, peer, port):
    """Whether the network policies let a pod hear from, or speak to, another pod or an address."""
    everyone = pods(objects)

    def matches(entry):
        if block := entry.get("ipBlock"):
            inside = lambda network: peer not in everyone and ip_address(peer) in ip_network(network)  # noqa: E731
            return inside(block["cidr"]) and not any(map(inside, block.get("except", ())))
        if peer not in everyone or entry.get("namespaceSelector"):  # The tests' selectors name other namespaces.
            return False
        return "podSelector" not in entry or selects(entry["podSelector"], everyone[peer])

    policies = [each["spec"] for each in of_kind(objects, "NetworkPolicy")]
    policies = [each for each in policies if selects(each["podSelector"], everyone[pod])]
    assert policies and all(direction.title() in each["policyTypes"] for each in policies)
    side = "from" if direction == "ingress" else "to"
    return any(
        (not rule.get(side) or any(map(matches, rule[side])))
        and (not rule.get("ports") or port in [each["port"] for each in rule["ports"]])
        for policy in policies
        for rule in policy.get(direction) or ()
    )


@pytest.mark.parametrize("case", CASES)
def test_every_pod_has_rays_environment_and_the_same_valid_settings(rendered, case, monkeypatch):
    objects = rendered[case]
    settings = settings_of(objects, monkeypatch)
    assert settings.redis_url and Keyring(settings.api_keys).identify(f"Bearer {KEY}").key
    variables = [environment(objects, name, EXISTING) for name in groups(objects)]
    assert all(RAY_ENVIRONMENT.items() <= each.items() for each in variables)
    own = [{name: value for name, value in each.items() if name.startswith("ROOMLIGHT_")} for each in variables]
    assert all(each == own[0] for each in own)
    assert {name.lower().removeprefix("roomlight_").split("__")[0] for name in own[0]} <= Settings.model_fields.keys()
    labels = [group["labels"][GROUP_LABEL] for name, group in groups(objects).items() if name != "head"]
    assert all(value.group in labels for _, value in settings if isinstance(value, Replicas))


def test_values_arrive_as_they_were_written(rendered, monkeypatch):
    most = settings_of(rendered["most"], monkeypatch)
    assert (most.ttl, most.limits.wait, most.tuned) == (1_000_000, 0.5, False)
    assert (most.segmenter, most.weights) == (CASES["most"]["settings"]["SEGMENTER"], Path("/weights/v2"))
    assert (most.completion.initial_replicas, most.completion.up_delay, most.completion.target) == (3, 0, 1.5)
    assert most.redis_url.get_secret_value() == f"redis://:{REDIS_PASSWORD}@light-roomlight-redis:6379"
    assert Keyring(most.api_keys).identify(f"Bearer {METRICS_KEY}").key.name == "prometheus"
    external = settings_of(rendered["external"], monkeypatch)
    assert external.redis_url.get_secret_value() == CASES["external"]["secrets"]["redisUrl"]
    gpus = settings_of(rendered["multi-gpu"], monkeypatch)
    assert (gpus.family, gpus.intensity.gpus + gpus.segmentation.gpus) == ("controlnet", 1)


def test_the_schema_has_every_setting_and_no_other():
    the_charts_own = {"host", "port", "redis_url", "api_keys", "weights", "log_file"}
    names = set()
    for name, default in Settings.model_construct().model_dump().items():
        if name not in the_charts_own and not isinstance(Settings.model_fields[name].default, Replicas):
            names |= {f"{name}__{each}" for each in default} if isinstance(default, dict) else {name}
    assert set(SCHEMA["properties"]["settings"]["properties"]) == set(map(str.upper, names))
    for definition, model in ("gateway", Replicas), ("model", ModelReplicas):
        assert set(map(to_snake, SCHEMA["definitions"][definition]["properties"])) == set(model.model_fields)


def test_the_chart_and_the_image_follow_the_package(rendered):
    project = tomllib.loads((HELM.parent / "pyproject.toml").read_text())
    version = service(rendered["least"])["rayClusterConfig"]["rayVersion"]
    assert f"ray[serve]=={version}" in project["project"]["optional-dependencies"]["server"]
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == project["project"]["version"]
    context = re.findall(r"^!(.+)", (HELM.parent / ".dockerignore").read_text(), re.MULTILINE)
    assert set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]) < set(context)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"ingres": {}}, "ingres"),
        ({"settings": {"LIMITS__RATES": 5}}, "LIMITS__RATES"),
        ({"settings": {"API_KEYS": KEY}}, "API_KEYS"),
        ({"extraEnv": [{"name": "ROOMLIGHT_API_KEYS", "value": KEY}]}, "extraEnv"),
        ({"deployments": {"completion": {"maxReplica": 2}}}, "maxReplica"),
        ({"deployments": {"gateway": {"gpus": 1}}}, "gpus"),
        ({"deployments": {"completion": {"replicas": 9}}}, "replicas is more than maxReplicas"),
        ({"deployments": {"completion": {"initialReplicas": 9}}}, "initialReplicas"),
        ({"deployments": {"completion": {"group": "gpu"}}}, "no workers.gpu"),
        ({"deployments": {"completion": {"gpus": 0.5}}}, "more gpus"),
        ({"workers": {"cpu": {"minReplicas": 9}}}, "minReplicas is more than maxReplicas"),
        ({"workers": {"cpu": {"minReplicas": 1, "maxReplicas": 1}}}, "perNode"),
        ({"workers": {"cpu": {"maxReplicas": 2, "cpus": 2}}}, "too few cpus"),
        ({"image": {}}, "image.repository"),
        ({"secrets": {}}, "secrets.apiKeys"),
        ({"secrets": SECRETS | {"apiKeys": ["short"]}}, "apiKeys"),
        ({"secrets": SECRETS | {"redisPassword": "a/b@" * 8}}, "redisPassword"),
        ({"secrets": SECRETS | {"existing": "mine"}}, "not both"),
        ({"secrets": SECRETS, "serviceMonitor": {"enabled": True}}, "secrets.metricsKey"),
        ({"redis": {"bundled": False}}, "secrets.redisUrl"),
        ({"weights": {"folder": "v2"}}, "weights.volume"),
        ({"ingress": {"enabled": True}}, "ingress.host"),
    ],
)
def test_bad_values_are_named(values, cause):
    with pytest.raises(Refused, match=cause):
        render(values)


def test_a_name_too_long_for_kuberay_is_refused():
    with pytest.raises(Refused, match="46 characters"):
        render(release="a" * 37)


def test_secrets_are_in_the_secret_alone_and_the_same_every_time(rendered):
    objects = rendered["most"]
    assert render(CASES["most"]) == objects
    others = json.dumps([each for (kind, _), each in objects.items() if kind != "Secret"])
    for value in KEY, METRICS_KEY, REDIS_PASSWORD, GCS_PASSWORD, *of_kind(objects, "Secret")[0]["data"].values():
        assert value not in others
    assert GCS_PASSWORD not in environment(objects, "cpu").values() and not of_kind(rendered["cpu"], "Secret")


@pytest.mark.parametrize(
    "change",
    [
        {"image": {"repository": "example/roomlight", "tag": "next"}},
        {"weights": CASES["most"]["weights"]},
        {"settings": {"FAMILY": "controlnet"}},
        {"secrets": SECRETS | {"apiKeys": [METRICS_KEY]}},
        {"workers": {"cpu": {"maxReplicas": 9}}},
    ],
)
def test_a_change_makes_a_new_cluster_and_leaves_the_sessions(rendered, change):
    before, after = rendered["least"], render(change)
    assert pods(after)["head"] != pods(before)["head"]
    assert service(after)["serveConfigV2"] == service(before)["serveConfigV2"]
    assert of_kind(after, "StatefulSet") == of_kind(before, "StatefulSet")


def test_ray_reads_every_key_of_the_serve_config_and_logs_no_paths(rendered):
    from ray.serve.schema import ServeDeploySchema

    written = yaml.safe_load(service(rendered["least"])["serveConfigV2"])
    config = ServeDeploySchema.model_validate(written)
    assert config.model_dump(mode="json", exclude_unset=True) == written
    assert written["logging_config"] == RAY_LOGGING and not config.logging_config.enable_access_log


def test_rays_autoscaler_would_add_workers_of_the_right_group_for_each_replica(rendered, monkeypatch):
    from ray._raylet import IMPLICIT_RESOURCE_PREFIX
    from ray.autoscaler._private.kuberay.autoscaling_config import _derive_autoscaling_config_from_ray_cr
    from ray.autoscaler.v2.instance_manager.config import AutoscalingConfig
    from ray.autoscaler.v2.scheduler import ResourceDemandScheduler, SchedulingRequest
    from ray.autoscaler.v2.utils import ResourceRequestUtil
    from ray.core.generated.common_pb2 import LabelSelectorOperator

    settings, spec = settings_of(rendered["multi-gpu"], monkeypatch), service(rendered["multi-gpu"])["rayClusterConfig"]
    derived = _derive_autoscaling_config_from_ray_cr({"metadata": {"name": "light", "namespace": "ar"}, "spec": spec})
    types = AutoscalingConfig(derived, skip_content_hash=True).get_node_type_configs()

    def workers(**replicas):
        requests = []
        for name, count in replicas.items():
            each = getattr(settings, name)
            needs = {
                "CPU": each.cpus,
                "GPU": getattr(each, "gpus", 0),
                IMPLICIT_RESOURCE_PREFIX + name: 1 / each.per_node,
            }
            selector = [(GROUP_LABEL, LabelSelectorOperator.LABEL_OPERATOR_IN, [each.group])]
            needs = {unit: amount for unit, amount in needs.items() if amount}
            requests += [ResourceRequestUtil.make(needs, label_selectors=[selector])] * count
        request = SchedulingRequest(True, types, resource_requests=ResourceRequestUtil.group_by_count(requests))
        launches = ResourceDemandScheduler().schedule(request).to_launch
        return {each.instance_type: each.count for each in launches}

    least = {"cpu": 2, "gpu-large": 2, "gpu-small": 2}
    assert workers(gateway=2, regression=2, completion=4, intensity=2, segmentation=2) == least
    assert workers(completion=7) == least | {"gpu-large": 4}
    assert workers(gateway=5) == least | {"cpu": 5}
    assert workers(intensity=4, segmentation=4) == least | {"gpu-small": 4}


def test_one_redis_evicts_and_writes_nothing_and_the_other_keeps_everything(rendered, tmp_path):
    objects = rendered["least"]
    with redis_pod(objects, "redis", tmp_path) as sessions:
        wanted = {"save": "", "appendonly": "no", "maxmemory-policy": "allkeys-lru", "maxmemory": str(2**31)}
        assert wanted.items() <= sessions.config_get().items()
        with pytest.raises(redis.AuthenticationError):
            redis.Redis("127.0.0.1", sessions.port, retry=None).ping()
    assert "volumeMounts" not in pods(objects)["redis"]["spec"]["containers"][0]
    with redis_pod(objects, "gcs", tmp_path) as state:
        assert state.config_get()["maxmemory-policy"] == "noeviction" and state.set("kept", "yes")
    with redis_pod(objects, "gcs", tmp_path) as state:
        assert state.get("kept") == b"yes"


@pytest.mark.parametrize("case", sorted(CASES.keys() - {"bare"}))
def test_no_pod_may_reach_a_metadata_service_and_only_the_api_is_open(rendered, case):
    objects = rendered[case]
    for pod in pods(objects):
        for address in "169.254.169.254", "169.254.170.2", "168.63.129.16", "100.100.100.200", "fd00:ec2::254":
            assert not any(allows(objects, pod, "egress", address, port) for port in (80, 443, 6379))
        assert not any(allows(objects, pod, "ingress", "10.2.0.1", port) for port in (6379, 8080, 8265, 10001, 52365))
    assert allows(objects, "cpu", "ingress", "10.2.0.1", 8000) == (case != "most")


def test_each_pod_may_reach_what_it_needs(rendered):
    least, external = rendered["least"], rendered["external"]
    for client, server, port in (
        ("cpu", "head", 6379),
        ("head", "cpu", 10002),
        ("cpu", "redis", 6379),
        ("head", "gcs", 6379),
    ):
        assert allows(least, client, "egress", server, port) and allows(least, server, "ingress", client, port)
    assert not allows(least, "gcs", "ingress", "cpu", 6379)
    assert allows(least, "head", "egress", "10.0.0.1", 443) and not allows(least, "cpu", "egress", "10.0.0.1", 443)
    assert allows(external, "cpu", "egress", "10.3.0.1", 6380) and allows(external, "head", "egress", "10.3.0.1", 7000)
    assert all(allows(rendered["sentinel"], "cpu", "egress", "10.3.0.1", port) for port in (6379, 26379))


def test_budgets_and_services_select_the_right_pods(rendered):
    def selected(objects, selector):
        return [name for name, pod in pods(objects).items() if selects(selector, pod)]

    def budgets(objects):
        specs = [each["spec"] for each in of_kind(objects, "PodDisruptionBudget")]
        return {" ".join(selected(objects, each["selector"])): each["minAvailable"] for each in specs}

    assert budgets(rendered["multi-gpu"]) == {"cpu": 1, "gpu-large": 1, "gpu-small": 1}
    assert budgets(rendered["most"]) == {"cpu": 2, "head": 1, "redis": 1}
    most = rendered["most"]
    for name, pod in ("redis", "redis"), ("gcs", "gcs"), ("metrics", "head"):
        assert selected(most, {"matchLabels": most["Service", f"light-roomlight-{name}"]["spec"]["selector"]}) == [pod]
    monitor = of_kind(most, "ServiceMonitor")[0]["spec"]["selector"]
    assert [each["metadata"]["name"] for each in of_kind(most, "Service") if selects(monitor, each)] == [
        "light-roomlight-metrics"
    ]


def test_the_ingress_has_tls_the_servers_body_limit_and_no_access_log(rendered):
    (nginx,), (traefik,) = of_kind(rendered["multi-gpu"], "Ingress"), of_kind(rendered["cpu"], "Ingress")
    for ingress in nginx, traefik:
        assert ingress["spec"]["tls"][0]["hosts"] == ["light.example.com"]
        backend = ingress["spec"]["rules"][0]["http"]["paths"][0]["backend"]["service"]["name"]
        assert backend == service(rendered["cpu"])["serveService"]["metadata"]["name"]
        assert [value for name, value in ingress["metadata"]["annotations"].items() if "access" in name] == ["false"]
    assert nginx["metadata"]["annotations"]["nginx.ingress.kubernetes.io/proxy-body-size"] == f"{MAX_BODY // 2**20}m"
    assert rendered["cpu"]["Middleware", "light-roomlight-body"]["spec"]["buffering"]["maxRequestBodyBytes"] == MAX_BODY
    assert "ar-light-roomlight-body@kubernetescrd" in traefik["metadata"]["annotations"].values()


def test_the_dashboard_asks_only_for_series_and_labels_that_the_server_exports(rendered, redis_url):
    async def scrape():
        async with redis.asyncio.from_url(redis_url) as client:
            return (await metrics.text(client)).decode()

    metrics = Metrics("gateway")
    for each in vars(metrics).values():
        if names := getattr(each, "_labelnames", None):
            each.labels(*names)  # A series appears with its first use.
    metrics.heard_from("completion", "a", "cpu")
    families = text_string_to_metric_families(asyncio.run(scrape()))
    exported = {sample.name: set(sample.labels) for family in families for sample in family.samples}
    dashboard = json.loads(rendered["cpu"]["ConfigMap", "light-roomlight-dashboard"]["data"]["roomlight.json"])
    asked = set()
    for query in (target["expr"] for panel in dashboard["panels"] for target in panel["targets"]):
        labels = {*re.findall(r'(\w+)=~?"', query), *re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", query)))}
        for name in re.findall(r"(\w+)\{", query):
            assert labels <= exported[name] | {"namespace", "job"}, query
            asked.add(name)
    assert all(any(name.startswith(each.rpartition("_")[0]) for name in asked) for each in exported)


def open_crd(group, version, kind):
    """A definition that accepts any fields."""
    plural, schema = f"{kind.lower()}s", {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    versions = [{"name": version, "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}]
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": versions,
        },
    }


@pytest.fixture(scope="module")
def kubernetes(tmp_path_factory):
    """Runs kubectl or helm in a namespace that enforces the restricted Pod Security level."""
    with api_server(tmp_path_factory.mktemp("kubernetes")) as config:

        def call(name, *arguments, objects=None, stdin=None):
            stdin = "\n".join(map(json.dumps, objects)) if objects else stdin
            cache = ["--cache-dir", config.parent / "cache"] if name == "kubectl" else []
            return run(name, "--kubeconfig", config, "-n", "ar", *cache, *arguments, stdin=stdin)

        labels = {"pod-security.kubernetes.io/enforce": "restricted", "pod-security.kubernetes.io/warn": "restricted"}
        objects = [
            {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "ar", "labels": labels}},
            open_crd("monitoring.coreos.com", "v1", "ServiceMonitor"),
            open_crd("traefik.io", "v1alpha1", "Middleware"),
            yaml.load(Path(CRD).read_text(), yaml.CSafeLoader) if CRD else open_crd("ray.io", "v1", "RayService"),
        ]
        call("kubectl", "create", "-f", "-", objects=objects)
        established = 'jsonpath={.items[*].status.conditions[?(@.type=="Established")].status}'
        until(lambda: answers(lambda: call("kubectl", "get", "crd", "-o", established), Refused) == "True True True")
        yield call


def validate(kubernetes, objects):
    options = "--dry-run=server", "--validate=strict", "--warnings-as-errors"
    return kubernetes("kubectl", "create", *options, "-f", "-", objects=objects).splitlines()


def as_pod(name, template):
    pod = json.loads(json.dumps({"apiVersion": "v1", "kind": "Pod"} | template))
    pod["metadata"]["name"] = name
    if name == "gcs":
        pod["spec"]["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    return pod


@pytest.mark.parametrize("case", CASES)
def test_the_api_server_accepts_every_object_and_every_pod(kubernetes, rendered, case):
    objects = [*rendered[case].values(), *(as_pod(*each) for each in pods(rendered[case]).items())]
    api = service(rendered[case])["serveService"] | {"apiVersion": "v1", "kind": "Service"}
    objects.append(api | {"spec": {"ports": [{"port": 8000}]}})
    assert len(validate(kubernetes, objects)) == len(objects)


def test_the_api_server_would_refuse_a_root_pod_or_a_misspelt_field(kubernetes, rendered):
    root, misspelt = (as_pod(name, pods(rendered["least"])["cpu"]) for name in ("root", "misspelt"))
    root["spec"]["securityContext"]["runAsUser"] = 0
    misspelt["spec"]["nodeSelecter"] = {}
    objects, causes = [root, misspelt], ["PodSecurity", "nodeSelecter"]
    if CRD:
        objects.append(
            json.loads(json.dumps(of_kind(rendered["least"], "RayService")[0]).replace("rayVersion", "rayV"))
        )
        causes.append("rayV")
    with pytest.raises(Refused, match="(?s)" + ".*".join(causes)):
        validate(kubernetes, objects)


def test_it_installs_upgrades_and_uninstalls(kubernetes):
    def versions():
        found = json.loads(kubernetes("kubectl", "get", "rayservices,statefulsets", "-o", "json"))["items"]
        return {each["metadata"]["name"]: each["metadata"]["generation"] for each in found}

    install = "helm", "upgrade", "--install", "roomlight", CHART, "-f", "-"
    assert "rayservice/roomlight" in kubernetes(*install, stdin=json.dumps(LEAST))
    kubernetes(*install, "--set", "image.tag=next", stdin=json.dumps(LEAST))
    assert versions() == {"roomlight": 2, "roomlight-redis": 1, "roomlight-gcs": 1}
    kubernetes("helm", "uninstall", "roomlight")
    assert versions() == {}
