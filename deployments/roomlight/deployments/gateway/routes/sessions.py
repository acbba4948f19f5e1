"""Sessions: one device's frames, which accumulate, and estimates that are cached."""

from fastapi import Request, Response

from roomlight.deployments.gateway.backend import Served, Who, reply
from roomlight.deployments.gateway.routes.places import received, router_for, takes
from roomlight.deployments.gateway.schemas import EstimateMessage, FrameMessage, FramesMessage
from roomlight.deployments.store.places import Place, digest
from roomlight.services.pipeline import Surveyed
from roomlight.services.runtime.stages import work
from roomlight.shared import wire

BODIES = (FramesMessage, EstimateMessage)


def _items(message: FramesMessage) -> list[tuple[str, bytes]]:
    return [(digest(frame), frame) for frame in message.stored()]


router = router_for("session", FramesMessage, _items, "The session keeps its newest 32.")


@router.post("/{id}/estimate", openapi_extra=takes(EstimateMessage))
async def estimate(id: str, http: Request, backend: Served, caller: Who) -> Response:
    """Add any frames, then answer with `estimates`, one for each probe."""
    place = Place("session", id, caller)
    message, items = await received(http, backend, place, EstimateMessage, _items)
    request = message.request()
    ids = await backend.store.add_frames(place, items)

    async def survey() -> Surveyed:
        stored = await backend.store.frames(place, ids)
        views = await work("decode", lambda: [FrameMessage.read(each).frame().view() for each in stored.values()])
        return await backend.pipeline.survey(views, segment=request.segment)

    async def compute() -> bytes:
        async with backend.lane(request.candidates).turn(caller):
            surveyed = await backend.surveys.get(place.key, ids, request.segment, survey)
            return await work("encode", wire.pack_estimates, await backend.pipeline.light(surveyed, request))

    question = digest("".join(ids).encode(), wire.pack(wire.request_message(request)))
    return reply(await backend.store.answer(place, question, compute), wire.MEDIA_TYPE)
