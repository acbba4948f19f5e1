"""Who may call the server, and how much. Ray's proxy reads these settings too, so they import no models."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from roomlight.deployments.access.keys import Key

MAX_BODY = 64 * 2**20


class Limits(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    rate: float = Field(default=200, ge=0.01)  # requests a second, for each key with all its tokens
    user_rate: float = Field(default=10, ge=0.01)
    sessions: int = Field(default=10_000, ge=1)  # with rooms
    user_sessions: int = Field(default=16, ge=1)
    cache_mb: float = Field(default=32, ge=0)  # of one-shot answers, for each key
    generations: int = Field(default=4, ge=1)  # at once, on each gateway
    scene_frames: int = Field(default=640, ge=1)  # that each completion replica keeps worked out
    wait: float = Field(default=5, ge=0)  # seconds in a queue


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


class Policy(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ROOMLIGHT_", env_nested_delimiter="__", env_ignore_empty=True, hide_input_in_errors=True
    )

    api_keys: Annotated[tuple[Key, ...], NoDecode] = ()
    cors_origins: Annotated[tuple[str, ...], NoDecode] = ()
    limits: Limits = Limits()
    timeout: float = Field(default=50, gt=0, allow_inf_nan=False)  # seconds for a request, once its body has arrived
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    log_file: Path | None = None

    @field_validator("api_keys", mode="before")
    @classmethod
    def _keys(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if not (entries := _words(value)):
            raise ValueError("it is set, but holds no key")
        return list(map(Key.parse, entries))

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _origins(cls, value: Any) -> Any:
        origins = [each.rstrip("/").lower() for each in (_words(value) if isinstance(value, str) else value)]
        if not all(re.fullmatch(r"\*|null|[\w+.-]+://[^/*]+", each) for each in origins):
            raise ValueError("each must be * or a scheme and host with no path, such as https://shop.example")
        return origins
