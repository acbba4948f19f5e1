"""The log: one JSON object a line. No pixel, key, token, id or path reaches it."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from roomlight.deployments.access.policy import Policy

# The gateway writes the line for each request.
RAY_LOGGING = {"enable_access_log": False, "log_level": "WARNING", "encoding": "JSON"}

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
    places = [f"{frame.f_globals.get('__name__')}:{line}" for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [each for each in places[:-1] if each.startswith("roomlight")]
    return {"error": type(error).__name__, "at": own[-4:] + places[-1:]}
