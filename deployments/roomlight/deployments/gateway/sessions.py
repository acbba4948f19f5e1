"""Sessions: frames that accumulate, and estimates that are cached. Bodies are msgpack."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response

from roomlight.deployments.gateway.backend import Served, reply
from roomlight.deployments.schemas import EstimateMessage, FrameMessage, FramesMessage, Message
from roomlight.deployments.store import Store, digest
from roomlight.shared import wire


class Packed(Response):
    media_type = wire.MEDIA_TYPE


router = APIRouter(prefix="/v1/sessions", tags=["Sessions"], default_response_class=Packed)
BODIES = (FramesMessage, EstimateMessage)


def _takes(body: type[Message]) -> dict[str, Any]:
    version = {"required": ["version"], "properties": {"version": {"const": wire.VERSION}}}
    schema = {"allOf": [version, {"$ref": f"#/components/schemas/{body.__name__}"}]}
    return {"requestBody": {"required": True, "content": {wire.MEDIA_TYPE: {"schema": schema}}}}


def _describe(store: Store, session: str, frames: int, status: int = 200) -> Response:
    return Packed(wire.pack({"id": session, "frames": frames, "ttl": store.ttl, "model": store.model_version}), status)


@router.post("", status_code=201)
async def create_session(backend: Served) -> Response:
    """Start a session. Its `id` is a secret: whoever has it can read and delete the session."""
    return _describe(backend.store, await backend.store.create(), 0, 201)


@router.get("/{session}")
async def describe_session(session: str, backend: Served) -> Response:
    """The session's `id`, its number of `frames`, its `ttl` in seconds, and the `model` version."""
    return _describe(backend.store, session, len(await backend.store.add_frames(session)))


@router.delete("/{session}", status_code=204)
async def delete_session(session: str, backend: Served) -> None:
    """Remove the session with all its frames and estimates."""
    await backend.store.delete(session)


@router.post("/{session}/frames", openapi_extra=_takes(FramesMessage))
async def add_frames(session: str, http: Request, backend: Served) -> Response:
    """Add frames, all or none. The session keeps its newest 32."""
    message = await asyncio.to_thread(FramesMessage.read, await http.body())
    ids = await backend.store.add_frames(session, await asyncio.to_thread(message.stored))
    return _describe(backend.store, session, len(ids))


@router.post("/{session}/estimate", openapi_extra=_takes(EstimateMessage))
async def estimate(session: str, http: Request, backend: Served) -> Response:
    """Add any frames, then answer with `estimates`, one for each probe."""
    message = await asyncio.to_thread(EstimateMessage.read, await http.body())
    request = message.request()
    ids = await backend.store.add_frames(session, await asyncio.to_thread(message.stored))

    async def compute() -> bytes:
        stored = await backend.store.frames(session, ids)
        frames = await asyncio.to_thread(lambda: [FrameMessage.read(each).frame() for each in stored])
        return await asyncio.to_thread(wire.pack_estimates, await backend.pipeline.estimate(frames, request))

    question = digest("".join(ids).encode(), wire.pack(wire.request_message(request)))
    return reply(await backend.store.session_answer(session, question, compute), wire.MEDIA_TYPE)


@router.get("/{session}/estimate", responses={304: {"description": "The ETag is still current"}})
async def latest_estimate(session: str, backend: Served, if_none_match: Annotated[str, Header()] = "") -> Response:
    """The session's latest `estimates`, with no model work."""
    response = reply(await backend.store.latest(session), wire.MEDIA_TYPE)
    tag = response.headers["ETag"]
    return Response(status_code=304, headers={"ETag": tag}) if tag in if_none_match else response
