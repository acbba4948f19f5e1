"""What the gateway and the proxy in front of it both put in replies: errors, request ids and CORS headers."""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp

from roomlight.deployments.access.policy import Policy
from roomlight.shared.errors import AccessError, DeletedError, RoomlightError, UnavailableError

REQUEST_HEADERS = ("authorization", "cache-control", "content-type", "if-none-match", "x-request-id")


def refusal(error: RoomlightError) -> JSONResponse:
    """The one shape of errors: {"detail": "the cause"}."""
    headers = {"Cache-Control": "no-store"}
    if isinstance(error, UnavailableError):
        headers["Retry-After"] = f"{error.retry_after or 1:g}"
    elif isinstance(error, AccessError):
        headers["WWW-Authenticate"] = "Bearer"
    kind = {"type": "deleted"} if isinstance(error, DeletedError) else {}
    return JSONResponse({"detail": str(error)} | kind, error.status, headers)


def explain(errors: Sequence[Mapping[str, Any]]) -> str:
    """Pydantic's first complaints as one line. It names fields, and never repeats their values."""
    places = (".".join(str(part)[:40] for part in error["loc"] if part != "body") for error in errors)
    return "; ".join(f"{place}: {error['msg']}" for place, error in zip(places, errors[:3], strict=False))


def request_id(headers: Headers) -> str:
    """The caller's own, if it is plain."""
    given = headers.get("x-request-id", "")
    return given if re.fullmatch(r"[\w.:-]{1,64}", given, re.ASCII) else secrets.token_hex(8)


def for_origins(app: ASGIApp, policy: Policy) -> ASGIApp:
    """Let the listed origins' pages call the API. By default, none may."""
    if not policy.cors_origins:
        return app
    return CORSMiddleware(
        app,
        allow_origins=policy.cors_origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=REQUEST_HEADERS,
        expose_headers=["ETag", "Retry-After", "Roomlight-Cache", "Server-Timing", "X-Request-Id"],
    )
