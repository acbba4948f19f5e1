"""Middleware for Ray Serve's proxy, which by itself buffers any body, and answers 500 when a gateway dies."""

import asyncio
import os
import secrets
from collections import Counter
from contextlib import suppress

import httpx
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roomlight.deployments.access.keys import Caller, Keyring
from roomlight.deployments.access.policy import MAX_BODY, Policy
from roomlight.deployments.replies import REQUEST_HEADERS, for_origins, refusal, request_id
from roomlight.shared.errors import AccessError, QuotaError, UnavailableError

ALL_BODIES = 8 * MAX_BODY  # bytes that one proxy holds
USER_BODIES = MAX_BODY + 2**24
UPLOAD_SECONDS = 120
DRAIN = "/-/drain"
_GRACE = 3  # seconds past the gateway's own deadline
# Other headers could steer Ray, as x-request-timeout-seconds does.
_PASSED = {*REQUEST_HEADERS, "accept", "accept-encoding", "content-length", "host", "if-modified-since", "origin"}
_PASSED |= {"access-control-request-headers", "access-control-request-method"}


def middleware() -> list[Middleware]:
    return [Middleware(Edge, Policy())]


def _is_rays_token(authorization: str) -> bool:
    token = os.environ.get("RAY_AUTH_TOKEN")
    return bool(token) and secrets.compare_digest(authorization, f"Bearer {token}")


def drain(http: httpx.Client, seconds: float) -> None:
    """Have a proxy refuse new requests, and wait for those that it has. Ray itself would cut them off."""
    with suppress(httpx.HTTPError):
        headers = {"Authorization": f"Bearer {os.environ['RAY_AUTH_TOKEN']}"}
        http.post(DRAIN, headers=headers, timeout=seconds)


class Edge:
    """It takes a whole body before it asks a gateway, so a slow upload occupies none."""

    def __init__(self, app: ASGIApp, policy: Policy) -> None:
        self.app, self.policy, self.keyring = app, policy, Keyring(policy.api_keys)
        self._held: Counter[str] = Counter()
        self._requests, self._draining = 0, False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        if scope["type"] != "http" or (scope["path"] == "/-/healthz" and not self._draining):  # Ray's own check
            return await self.app(scope, receive, send)
        scope["headers"] = [pair for pair in scope["headers"] if pair[0].decode() in _PASSED and pair[1].isascii()]
        headers = MutableHeaders(scope=scope)
        headers["x-request-id"] = request_id(headers)
        if scope["path"] == DRAIN and _is_rays_token(headers.get("authorization", "")):
            self._draining = True
            while self._requests:
                await asyncio.sleep(0.05)
            return await Response(status_code=204)(scope, receive, send)
        held: Counter[str] = Counter()
        self._requests += 1
        try:
            if self._draining:
                raise UnavailableError("this server is stopping")
            await self._forward(scope, await self._body(scope, receive, headers, held), receive, send)
        except UnavailableError as error:
            response = refusal(error)
            response.headers["X-Request-Id"] = headers["x-request-id"]
            response.headers["Connection"] = "close"
            await for_origins(response, self.policy)(scope, receive, send)
        except ClientDisconnect:
            pass
        finally:
            self._held -= held
            self._requests -= 1

    async def _body(self, scope: Scope, receive: Receive, headers: MutableHeaders, held: Counter[str]) -> bytes:
        """A body that the gateway will refuse from the headers alone is not kept."""
        if not scope["path"].startswith("/v1/") or int(headers.get("content-length", 0)) > MAX_BODY:
            return b""
        chunks = []
        try:
            caller = self.keyring.identify(headers.get("authorization", ""))
            if caller.key:
                scope["caller"] = caller
            async with asyncio.timeout(UPLOAD_SECONDS):
                async for chunk in Request(scope, receive).stream():
                    chunks.append(chunk)
                    self._hold(caller, held, len(chunk))
                    if held.total() > MAX_BODY:
                        headers["content-length"] = str(held.total())
                        return b""
        except AccessError:
            return b""
        except TimeoutError:
            raise UnavailableError(f"the body did not arrive within {UPLOAD_SECONDS} s") from None
        return b"".join(chunks)

    def _hold(self, caller: Caller, held: Counter[str], size: int) -> None:
        for counter in held, self._held:
            counter[caller.holder] += size
        if size and caller.user and self._held[caller.holder] > USER_BODIES:
            raise QuotaError("this user is sending too many large bodies at once")
        if size and self._held.total() > ALL_BODIES:
            raise UnavailableError("the server is receiving too many large bodies at once")

    async def _forward(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        # Otherwise the gateway fetches the body in a second call, through Ray's object store, which spills to disk.
        scope["body"] = body
        reply: list[Message] = []

        async def departure() -> Message:
            while (message := await receive())["type"] != "http.disconnect":
                pass
            return message

        async def kept(message: Message) -> None:
            reply.append(message)

        try:
            async with asyncio.timeout(self.policy.timeout + _GRACE):
                await self.app(scope, departure, kept)
        except TimeoutError:
            reply.clear()
        # Only a gateway's replies have this header. The others, and broken ones, are Ray's.
        whole = len(reply) > 1 and not reply[-1].get("more_body")
        if not whole or "server-timing" not in Headers(raw=reply[0]["headers"]):
            raise UnavailableError("no gateway can answer now")
        MutableHeaders(scope=reply[0])["X-Request-Id"] = Headers(scope=scope)["x-request-id"]  # Ray repeats it.
        for message in reply:
            await send(message)
