"""Sessions: one device's frames, which accumulate, and estimates that are cached."""

import asyncio

from fastapi import Request, Response

from roomlight.deployments.gateway.backend import Served, reply
from roomlight.deployments.gateway.places import description, router_for, takes
from roomlight.deployments.schemas import EstimateMessage, FrameMessage, FramesMessage
from roomlight.deployments.store import Place, digest
from roomlight.shared import wire

router = router_for("session")
BODIES = (FramesMessage, EstimateMessage)


async def _add(place: Place, message: FramesMessage, backend: Served) -> list[str]:
    frames = await asyncio.to_thread(message.stored)
    return await backend.store.add_frames(place, [(digest(frame), frame) for frame in frames])


@router.post("/{id}/frames", openapi_extra=takes(FramesMessage))
async def add_frames(id: str, http: Request, backend: Served) -> Response:
    """Add frames, all or none. The session keeps its newest 32."""
    place, message = Place("session", id), await asyncio.to_thread(FramesMessage.read, await http.body())
    return description(backend.store, place, len(await _add(place, message, backend)))


@router.post("/{id}/estimate", openapi_extra=takes(EstimateMessage))
async def estimate(id: str, http: Request, backend: Served) -> Response:
    """Add any frames, then answer with `estimates`, one for each probe."""
    place, message = Place("session", id), await asyncio.to_thread(EstimateMessage.read, await http.body())
    request = message.request()
    ids = await _add(place, message, backend)

    async def compute() -> bytes:
        stored = await backend.store.frames(place, ids)
        frames = await asyncio.to_thread(lambda: [FrameMessage.read(each).frame() for each in stored.values()])
        return await asyncio.to_thread(wire.pack_estimates, await backend.pipeline.estimate(frames, request))

    question = digest("".join(ids).encode(), wire.pack(wire.request_message(request)))
    return reply(await backend.store.answer(place, question, compute), wire.MEDIA_TYPE)
