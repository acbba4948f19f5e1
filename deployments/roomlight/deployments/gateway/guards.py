"""The limit on bodies, and the one shape of errors: {"detail": "the cause"}."""

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from redis import RedisError
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roomlight.deployments.schemas import explain
from roomlight.shared.errors import InputError, RoomlightError, UnavailableError

MAX_BODY = 64 * 2**20


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stated = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""
        received = 0

        async def limited() -> Message:
            nonlocal received
            if not stated.isdecimal() or int(stated) <= MAX_BODY:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= MAX_BODY:
                    return message
            raise HTTPException(413, f"the body is larger than {MAX_BODY // 2**20} MiB")

        await self.app(scope, limited, send)


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        error = InputError(explain(error.errors()))
    elif not isinstance(error, RoomlightError):
        error = UnavailableError("the session store cannot answer now")
    headers = {"Retry-After": "1"} if isinstance(error, UnavailableError) else None
    return JSONResponse({"detail": str(error)}, error.status, headers)


def guard(app: FastAPI) -> None:
    app.add_middleware(BodyLimit)
    for kind in RoomlightError, RequestValidationError, RedisError:
        app.add_exception_handler(kind, _refuse)
