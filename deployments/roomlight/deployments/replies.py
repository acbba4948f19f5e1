"""What the gateway and the proxy in front of it both put in replies: errors, request ids and CORS headers."""

import re
import secrets

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp

from roomlight.deployments.access.policy import Policy
from roomlight.shared.errors import AccessError, RoomlightError, UnavailableError

REQUEST_HEADERS = ("authorization", "cache-control", "content-type", "if-none-match", "x-request-id")


def refusal(error: RoomlightError) -> JSONResponse:
    """The one shape of errors: {"detail": "the cause"}."""
    headers = {"Cache-Control": "no-store"}
    if isinstance(error, UnavailableError):
        headers["Retry-After"] = f"{error.retry_after or 1:g}"
    elif isinstance(error, AccessError):
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse({"detail": str(error)}, error.status, headers)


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
