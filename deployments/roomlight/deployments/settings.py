"""The server's settings. Each is also an environment variable, such as ROOMLIGHT_COMPLETION__REPLICAS."""

from pathlib import Path
from typing import Any

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError
from redis.connection import parse_url

from roomlight.deployments.scaling import ModelReplicas, Replicas
from roomlight.deployments.schemas import explain
from roomlight.services.controlnet.options import ControlNetOptions
from roomlight.services.models import Family, Models, RegressorName
from roomlight.shared.errors import InputError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ROOMLIGHT_", env_nested_delimiter="__", env_ignore_empty=True)

    port: int = Field(default=8000, ge=1, le=65535)
    redis_url: SecretStr | None = None
    ttl: int = Field(default=1800, ge=1)  # seconds that a session outlives its last use

    weights: Path | None = None
    segmenter: str | None = None
    regressor: RegressorName = "compact"
    family: Family = "compact"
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
            parse_url(url.get_secret_value())
        return url

    def models(self) -> Models:
        weights = self.weights and self.weights.absolute()
        return Models(weights, self.segmenter, self.regressor, self.family, self.controlnet, self.tuned)


def load_settings(**given: Any) -> Settings:
    """The environment's settings, overridden by the given values that are not None."""
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        raise InputError(f"bad setting: {explain(error.errors())}") from None
    except SettingsError as error:
        raise InputError(f"bad setting: {error}") from None
