"""The log: one JSON object a line. No pixel, key, token, id or path reaches it."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from roomlight.deployments.policy import Policy

_logger = logging.getLogger("roomlight")


def configure(policy: Policy) -> None:
    _logger.handlers = [logging.FileHandler(policy.log_file) if policy.log_file else logging.StreamHandler()]
    _logger.setLevel(policy.log_level.upper())
    _logger.propagate = False


def log(level: int, event: str, **fields: Any) -> None:
    if _logger.isEnabledFor(level):
        head = {"time": datetime.now(UTC).isoformat(timespec="milliseconds"), "level": logging.getLevelName(level)}
        _logger.log(level, "%s", json.dumps(head | {"event": event} | fields))


def described(error: BaseException) -> dict[str, Any]:
    """An error's kind and place. Its message is left out, because libraries quote their arguments in theirs."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    return {"error": type(error).__name__, "at": [f"{each.filename}:{each.lineno}" for each in frames]}
