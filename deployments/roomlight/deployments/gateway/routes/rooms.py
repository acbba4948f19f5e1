"""Shared rooms: several devices' frames round one anchor."""

import asyncio

from fastapi import Request, Response

from roomlight.deployments.gateway.resources import Served, Who
from roomlight.deployments.gateway.routes.places import answered, received, router_for, takes
from roomlight.deployments.schemas import RoomEstimateMessage, RoomFramesMessage
from roomlight.deployments.store.places import Place, digest
from roomlight.services.runtime.stages import stage
from roomlight.services.scene import sharing
from roomlight.shared import wire

BODIES = (RoomFramesMessage, RoomEstimateMessage)
GATHER = 0.2  # seconds that a request with frames waits, so that those sent with it share its generation

router = router_for("room", RoomFramesMessage, "The room keeps 32, and a share of them for each device.")


@router.post("/{id}/estimate", openapi_extra=takes(RoomEstimateMessage))
async def estimate(id: str, http: Request, resources: Served, caller: Who) -> Response:
    """Add any frames, then answer with `estimates` from every device's frames."""
    place, store = Place("room", id, caller), resources.store
    message, items = await received(http, resources, place, RoomEstimateMessage)
    request = sharing.for_room(message.request())
    await store.add_frames(place, items)
    if items:
        with stage("gather"):
            await asyncio.sleep(GATHER)
    # Whoever waits here reads the frames afterwards, so all who queued behind one generation share the next.
    async with store.turn(place, digest(wire.pack(wire.request_message(request)))):
        return await answered(resources, place, await store.add_frames(place, renew=False), request)
