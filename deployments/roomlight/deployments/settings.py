"""The server's settings. Each is also an environment variable, such as ROOMLIGHT_COMPLETION__REPLICAS."""

import os
import re
from difflib import get_close_matches
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream
from pydantic import Field, IPvAnyAddress, SecretStr, ValidationError, field_validator
from pydantic_settings import SettingsError

from roomlight.deployments.access.policy import Policy
from roomlight.deployments.replies import explain
from roomlight.deployments.scaling import CompletionReplicas, ModelReplicas, Replicas
from roomlight.deployments.store.connection import FAULTS, connect
from roomlight.services.controlnet.options import ControlNetOptions
from roomlight.services.models import FamilyName, Models, RegressorName
from roomlight.shared.errors import InputError

_REDIS_URLS = "redis://, rediss://, unix://, redis+cluster://HOST,HOST or redis+sentinel://HOST,HOST/NAME"
# Other programs read these from a shared file. None of them can leave the server open.
_COMMON_NAMES = {"host", "port", "redis_url", "timeout", "log_level", "log_file"}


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
    completion: CompletionReplicas = CompletionReplicas()
    intensity: ModelReplicas = ModelReplicas()
    regression: ModelReplicas = ModelReplicas()

    @field_validator("redis_url")
    @classmethod
    def _is_redis_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            try:
                connect(url.get_secret_value())
            except (ValueError, TypeError, *FAULTS):  # Its message can quote the password.
                raise ValueError(f"expected {_REDIS_URLS}, with any password percent-encoded") from None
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


def _meant(variable: str, *, in_file: bool) -> str | None:
    """The right name of a variable that is plainly meant for us, but that we would not read."""
    fields, name = Settings.model_fields, variable.lower()
    if _field_of(name) in fields:
        return None
    words = re.split(r"([_.-])", name)
    for count in 1, 3:  # The prefix may be in two words.
        if get_close_matches("".join(words[:count]), ["roomlight"], 1, 0.8):
            field, *nested = "".join(words[count:]).lstrip("_.-").replace("-", "_").partition("__")
            if close := get_close_matches("api_keys" if field == "keys" else field, fields, 1, 0.9):
                return "".join(["roomlight_", close[0], *nested]).upper()
    field, *nested = name.partition("__")
    if in_file and (close := get_close_matches(field, fields, 1, 0.9)) and close[0] not in _COMMON_NAMES:
        return "".join(["roomlight_", close[0], *nested]).upper()
    return None


def read_env_file(path: Path) -> None:
    """Add a file of NAME=value lines to the environment, where Ray's processes find them too."""
    try:
        with path.open(encoding="utf-8-sig") as stream:
            lines = list(parse_stream(stream))
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    names = {key.upper() for key, *_ in lines if key}
    for key, value, (text, number), error in lines:
        number += text[: len(text) - len(text.lstrip())].count("\n")
        meant = key and _meant(key, in_file=True)
        if meant and meant not in names:
            raise InputError(f"{path}, line {number}: roomlight would not read this name; use {meant}")
        unknown = key and key.lower().startswith("roomlight") and _field_of(key) not in Settings.model_fields
        if error or unknown or "\0" in text or (key and value is None):
            raise InputError(f"{path}, line {number}: expected NAME=value, with a name from docs/serving.md")
    if not (given := {key: value or "" for key, value, *_ in lines if key}):
        raise InputError(f"{path} holds no settings")
    os.environ.update(given | dict(os.environ))


def load_settings(**given: Any) -> Settings:
    """The environment's settings, overridden by the given values that are not None."""
    for name in os.environ:  # A misspelt ROOMLIGHT_API_KEYS would leave the server open.
        if meant := _meant(name, in_file=False):
            raise InputError(f"bad setting: there is no {name}; use {meant}")
    if os.environ.get("ROOMLIGHT_API_KEYS") == "":  # So would a secret that did not load.
        raise InputError("bad setting: ROOMLIGHT_API_KEYS is set, but holds no key")
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        raise InputError(f"bad setting: {explain(error.errors())}") from None
    except SettingsError as error:
        raise InputError(f"bad setting: {error}") from None
