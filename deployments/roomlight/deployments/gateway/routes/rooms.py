"""Shared rooms: several devices' frames round one anchor."""

import asyncio

from fastapi import Request, Response

from roomlight.deployments.gateway.backend import Served, Who, reply
from roomlight.deployments.gateway.routes.places import received, router_for, takes
from roomlight.deployments.gateway.schemas import RoomEstimateMessage, RoomFrame, RoomFramesMessage
from roomlight.deployments.store.places import OWNER_LENGTH, Place, digest
from roomlight.services.pipeline import Surveyed
from roomlight.services.runtime.stages import stage, work
from roomlight.services.scene import sharing
from roomlight.shared import wire
from roomlight.shared.capture.packing import pack_view

BODIES = (RoomFramesMessage, RoomEstimateMessage)
GATHER = 0.2  # seconds that a request with frames waits, so that those sent with it share its generation


def _items(message: RoomFramesMessage) -> list[tuple[str, bytes]]:
    owner, frames = (
        digest(message.device.encode())[:OWNER_LENGTH],
        message.stored(lambda frame: pack_view(sharing.in_room(frame.view()))),
    )
    tags = [message.tag if index == len(frames) else "" for index in range(1, len(frames) + 1)]
    return [
        (owner + digest(frame)[OWNER_LENGTH:], wire.pack({"frame": frame, "tag": tag}))
        for frame, tag in zip(frames, tags, strict=True)
    ]


router = router_for("room", RoomFramesMessage, _items, "The room keeps 32, and a share of them for each device.")


@router.post("/{id}/estimate", openapi_extra=takes(RoomEstimateMessage))
async def estimate(id: str, http: Request, backend: Served, caller: Who) -> Response:
    """Add any frames, then answer with `estimates` from every device's frames."""
    place = Place("room", id, caller)
    message, items = await received(http, backend, place, RoomEstimateMessage, _items)
    request = sharing.for_room(message.request())
    asked = wire.pack(wire.request_message(request))
    await backend.store.add_frames(place, items)
    if items:
        with stage("gather"):
            await asyncio.sleep(GATHER)

    async def survey() -> tuple[Surveyed, wire.Message]:
        stored = await backend.store.frames(place, ids)
        entries = list(map(RoomFrame.read, stored.values()))
        views = await work("decode", lambda: [entry.decoded() for entry in entries])
        devices = [each[:OWNER_LENGTH] for each in stored]
        surveyed = await backend.pipeline.survey(views, segment=request.segment, devices=devices)
        tagged = zip((entries[index].tag for index in surveyed.survey.kept), surveyed.survey.gains, strict=True)
        fields = {"gains": [{"tag": tag, "gain": gain} for tag, gain in tagged if tag]}
        return surveyed, fields | {"revision": revision, "rejected": len(views) - len(surveyed.survey.kept)}

    async def compute() -> bytes:
        async with backend.lane(request.candidates).turn(caller):
            surveyed, fields = await backend.surveys.get(place.key, ids, request.segment, survey)
            estimates = await backend.pipeline.light(surveyed, request)
            return await work("encode", lambda: wire.pack_estimates(estimates, **fields))

    # Whoever waits here reads the frames afterwards, so all who queued behind one generation share the next.
    async with backend.store.turn(place, digest(asked)):
        ids = await backend.store.add_frames(place)
        revision = digest("".join(ids).encode())
        return reply(await backend.store.answer(place, digest(revision.encode(), asked), compute), wire.MEDIA_TYPE)
