import logging
import sys
from collections import Counter
from dataclasses import dataclass, replace

import hypothesis
import pytest

from roomlight.cli import main
from roomlight.deployments.access.policy import Policy
from roomlight.deployments.gateway import Resources, create_app
from roomlight.deployments.local.redis_process import private_redis
from roomlight.deployments.scenes import Scenes
from roomlight.deployments.store.places import Store
from roomlight.services.local import Estimator
from roomlight.services.messages import Observation
from serving import hosted

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def estimator():
    return Estimator()


@pytest.fixture(scope="session")
def redis_url():
    with private_redis() as url:
        yield url


@dataclass
class Gateway:
    url: str
    calls: Counter  # of each model


@pytest.fixture(scope="session")
def make_app(estimator, redis_url):
    """The real gateway on a real Redis, with the models in this process."""

    def make(calls=None, url=redis_url, ttl=600, version="test", **policy):
        def counted(name, model):
            async def call(item):
                if calls is not None:
                    calls["observe" if isinstance(item, Observation) else name] += 1
                return await model(item)

            return call

        async def ready():
            pass

        services = ("segment", "complete", "expand", "regress")
        pipeline = replace(
            estimator.pipeline, **{name: counted(name, getattr(estimator.pipeline, name)) for name in services}
        )
        store, policy = Store(url, ttl, version), Policy(**policy)
        return create_app(Resources(Scenes(pipeline, store, policy.limits.scene_frames), store, ready, policy))

    return make


@pytest.fixture(scope="session")
def gateway(make_app):
    calls = Counter()
    with hosted(make_app(calls)) as url:
        yield Gateway(url, calls)


@pytest.fixture(autouse=True)
def own_log(monkeypatch):
    """A test that configures the log must not leave it writing to a captured stream that has since been closed."""
    logger = logging.getLogger("roomlight")
    monkeypatch.setattr(logger, "handlers", logger.handlers)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process. Gives its exit status and all that it printed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["roomlight", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        code, printed = stop.value.code, "".join(capsys.readouterr())
        return (1, printed + code) if isinstance(code, str) else (code or 0, printed)

    return run
