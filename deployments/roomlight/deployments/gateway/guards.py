"""What every request passes before its body is read, and what becomes of every error."""

import asyncio

from fastapi import HTTPException, Request
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roomlight.deployments.access.keys import Keyring
from roomlight.deployments.access.policy import MAX_BODY
from roomlight.deployments.gateway.resources import Resources
from roomlight.deployments.logs import described
from roomlight.deployments.replies import explain, refusal
from roomlight.deployments.store.connection import FAULTS, is_full
from roomlight.shared.errors import AccessError, InputError, RoomlightError, TooLargeError, UnavailableError


def _too_large() -> TooLargeError:
    return TooLargeError(f"the body is larger than {MAX_BODY // 2**20} MiB")


def _for_client(error: Exception) -> RoomlightError:
    if isinstance(error, RoomlightError):
        return error
    if is_full(error):
        return UnavailableError("the session store is full", 5)
    if isinstance(error, FAULTS):
        return UnavailableError("the session store cannot answer now")
    if isinstance(error, TimeoutError):
        return UnavailableError("the server ran out of time for this request")
    return RoomlightError("the server failed; its log has this reply's X-Request-Id")


async def invalid(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    return refusal(InputError(explain(error.errors())))


class Guard:
    def __init__(self, app: ASGIApp, resources: Resources) -> None:
        self.app, self.resources, self.keyring = app, resources, Keyring(resources.policy.api_keys)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        received = 0

        async def limited() -> Message:
            nonlocal received
            # The edge puts the whole body in the scope.
            message: Message = (
                {"type": "http.request", "body": scope.pop("body")} if "body" in scope else await receive()
            )
            received += len(message.get("body", b""))
            if received > MAX_BODY:
                raise HTTPException(413, str(_too_large()))  # the only kind that FastAPI's form parser lets through
            return message

        try:
            async with asyncio.timeout(self.resources.policy.timeout):
                await self._admit(scope)
                await self.app(scope, limited, send)
        except ClientDisconnect:
            pass
        except Exception as error:
            shown = _for_client(error)
            if shown is not error:
                scope["entry"] |= described(error)
            if isinstance(shown, UnavailableError):  # Other causes can quote what the client sent.
                scope["entry"]["cause"] = str(shown)
            await refusal(shown)(scope, receive, send)

    async def _admit(self, scope: Scope) -> None:
        headers, api = Headers(scope=scope), scope["path"].startswith("/v1/")
        if api or scope["path"] == "/metrics":
            if "caller" not in scope:  # The edge puts it there once it has checked the credential.
                scope["caller"] = self.keyring.identify(headers.get("authorization", ""))
            caller = scope["caller"]
            if caller.key:
                scope["entry"]["key"] = caller.key.name
            if api:
                await self.resources.store.quotas.spend(caller, self.resources.policy.limits)
            elif caller.user:
                raise AccessError("only an API key can read the metrics")
        if int(headers.get("content-length", 0)) > MAX_BODY:
            raise _too_large()
