"""The server's settings. Each is also an environment variable, such as ROOMLIGHT_COMPLETION__REPLICAS."""

import os
from difflib import get_close_matches
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream
from pydantic import Field, IPvAnyAddress, SecretStr, ValidationError, field_validator
from pydantic_settings import SettingsError
from redis.connection import parse_url

from roomlight.deployments.access.policy import Policy
from roomlight.deployments.gateway.schemas import explain
from roomlight.deployments.scaling import ModelReplicas, Replicas
from roomlight.services.controlnet.options import ControlNetOptions
from roomlight.services.models import FamilyName, Models, RegressorName
from roomlight.shared.errors import InputError


class Settings(Policy):
    host: IPvAnyAddress = IPv4Address("127.0.0.1")
    port: int = Field(default=8000, ge=1, le=65535)
    redis_url: SecretStr | None = None
    ttl: int = Field(default=1800, ge=1)  # seconds that a session outlives its last use

    weights: Path | None = None
    segmenter: str | None = None
    regressor: RegressorName = "compact"
    family: FamilyName = "compact"
    controlnet: ControlNetOptions = ControlNetOptions()
    tuned: bool = True

    gateway: Replicas = Replicas()
    segmentation: ModelReplicas = ModelReplicas()
    completion: ModelReplicas = ModelReplicas()
    intensity: ModelReplicas = ModelReplicas()
    regression: ModelReplicas = ModelReplicas()

    @field_validator("redis_url")
    @classmethod
    def _is_redis_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            try:
                parse_url(url.get_secret_value())
            except ValueError:  # Its message can quote the password.
                raise ValueError("expected redis://, rediss:// or unix://, with any password percent-encoded") from None
        return url

    @field_validator("host", mode="before")
    @classmethod
    def _localhost(cls, host: Any) -> Any:
        return "127.0.0.1" if host == "localhost" else host

    def models(self) -> Models:
        weights = self.weights and self.weights.absolute()
        return Models(weights, self.segmenter, self.regressor, self.family, self.controlnet, self.tuned)


def _field_of(variable: str) -> str:
    prefix, _, rest = variable.lower().partition("_")
    return rest.partition("__")[0] if prefix == "roomlight" else ""


def read_env_file(path: Path) -> None:
    """Add a file of NAME=value lines to the environment, where Ray's processes find them too."""
    try:
        with path.open(encoding="utf-8-sig") as stream:
            lines = list(parse_stream(stream))
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    for key, value, (text, number), error in lines:
        unknown = key and _field_of(key) not in ("", *Settings.model_fields)
        if error or unknown or "\0" in text or (key and value is None):
            number += text[: len(text) - len(text.lstrip())].count("\n")
            raise InputError(f"{path}, line {number}: expected NAME=value, with a name from docs/serving.md")
    if not (given := {key: value or "" for key, value, *_ in lines if key}):
        raise InputError(f"{path} holds no settings")
    os.environ.update(given | dict(os.environ))


def load_settings(**given: Any) -> Settings:
    """The environment's settings, overridden by the given values that are not None."""
    for name in map(_field_of, os.environ):  # A misspelt ROOMLIGHT_API_KEYS would leave the server open.
        if name not in Settings.model_fields and (meant := get_close_matches(name, Settings.model_fields, 1, 0.9)):
            raise InputError(f"bad setting: there is no ROOMLIGHT_{name.upper()}; use ROOMLIGHT_{meant[0].upper()}")
    if os.environ.get("ROOMLIGHT_API_KEYS") == "":  # So would a secret that did not load.
        raise InputError("bad setting: ROOMLIGHT_API_KEYS is set, but holds no key")
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        raise InputError(f"bad setting: {explain(error.errors())}") from None
    except SettingsError as error:
        raise InputError(f"bad setting: {error}") from None
