"""Sessions: one device's frames, which accumulate, and estimates that are cached."""

from fastapi import Request, Response

from roomlight.deployments.gateway.resources import Served, Who
from roomlight.deployments.gateway.routes.places import answered, received, router_for, takes
from roomlight.deployments.schemas import EstimateMessage, FramesMessage
from roomlight.deployments.store.places import Place

BODIES = (FramesMessage, EstimateMessage)

router = router_for("session", FramesMessage, "The session keeps 32: its newest, and those that measure lights.")


@router.post("/{id}/estimate", openapi_extra=takes(EstimateMessage))
async def estimate(id: str, http: Request, resources: Served, caller: Who) -> Response:
    """Add any frames, then answer with `estimates`, one for each probe."""
    place = Place("session", id, caller)
    message, items = await received(http, resources, place, EstimateMessage)
    request = message.request()
    return await answered(resources, place, await resources.store.add_frames(place, items), request)
