"""Shared rooms: several devices' frames round one anchor."""

import asyncio

from fastapi import Request, Response

from roomlight.deployments.gateway.backend import Served, reply
from roomlight.deployments.gateway.places import description, router_for, takes
from roomlight.deployments.schemas import RoomEstimateMessage, RoomFrame, RoomFramesMessage
from roomlight.deployments.store import OWNER_LENGTH, Place, digest
from roomlight.services import sharing
from roomlight.shared import wire

router = router_for("room")
BODIES = (RoomFramesMessage, RoomEstimateMessage)
GATHER = 0.2  # seconds that a request with frames waits, so that those sent with it share its generation


async def _add(place: Place, message: RoomFramesMessage, backend: Served) -> list[str]:
    def items() -> list[tuple[str, bytes]]:
        owner, frames = digest(message.device.encode())[:OWNER_LENGTH], message.stored(sharing.in_room)
        tags = [message.tag if index == len(frames) else "" for index in range(1, len(frames) + 1)]
        return [
            (owner + digest(frame)[OWNER_LENGTH:], wire.pack({"frame": frame, "tag": tag}))
            for frame, tag in zip(frames, tags, strict=True)
        ]

    return await backend.store.add_frames(place, await asyncio.to_thread(items))


@router.post("/{id}/frames", openapi_extra=takes(RoomFramesMessage))
async def add_frames(id: str, http: Request, backend: Served) -> Response:
    """Add frames, all or none. The room keeps 32, and a share of them for each device."""
    place, message = Place("room", id), await asyncio.to_thread(RoomFramesMessage.read, await http.body())
    return description(backend.store, place, len(await _add(place, message, backend)))


@router.post("/{id}/estimate", openapi_extra=takes(RoomEstimateMessage))
async def estimate(id: str, http: Request, backend: Served) -> Response:
    """Add any frames, then answer with `estimates` from every device's frames."""
    place, message = Place("room", id), await asyncio.to_thread(RoomEstimateMessage.read, await http.body())
    request = sharing.for_room(message.request())
    asked = wire.pack(wire.request_message(request))
    await _add(place, message, backend)
    await asyncio.sleep(GATHER if message.frames else 0)

    async def compute() -> bytes:
        stored = await backend.store.frames(place, ids)
        entries = list(map(RoomFrame.read, stored.values()))
        frames = await asyncio.to_thread(lambda: [entry.decoded() for entry in entries])
        agreed = await asyncio.to_thread(sharing.reconcile, frames, [each[:OWNER_LENGTH] for each in stored])
        estimates = await backend.pipeline.estimate([frames[index] for index in agreed.kept], request)
        tagged = zip((entries[index].tag for index in agreed.kept), agreed.gains, strict=True)
        fields = {"revision": revision, "gains": [{"tag": tag, "gain": gain} for tag, gain in tagged if tag]}
        return await asyncio.to_thread(
            wire.pack_estimates, estimates, **fields, rejected=len(frames) - len(agreed.kept)
        )

    # Whoever waits here reads the frames afterwards, so all who queued behind one generation share the next.
    async with backend.store.turn(place, digest(asked)):
        ids = await backend.store.add_frames(place)
        revision = digest("".join(ids).encode())
        return reply(await backend.store.answer(place, digest(revision.encode(), asked), compute), wire.MEDIA_TYPE)
