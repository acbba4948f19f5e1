"""The routes that sessions and rooms have in common. Bodies are msgpack."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Header, Query, Request, Response
from pydantic import Field

from roomlight.deployments.gateway.backend import Backend, Served, Who, reply
from roomlight.deployments.gateway.routes.exporting import EXPORTED, ExportFields, exported
from roomlight.deployments.gateway.schemas import EstimateMessage, FramesMessage, Message
from roomlight.deployments.store.places import Kind, Place, Store
from roomlight.services.runtime.stages import work
from roomlight.shared import wire

Body = TypeVar("Body", bound=FramesMessage)
Items = list[tuple[str, bytes]]


class Packed(Response):
    media_type = wire.MEDIA_TYPE


class ExportQuery(ExportFields):
    probe: int = Field(0, ge=0, description="Which of the latest answer's probes")


def takes(body: type[Message]) -> dict[str, Any]:
    schema = {"$ref": f"#/components/schemas/{body.__name__}"}
    return {"requestBody": {"required": True, "content": {wire.MEDIA_TYPE: {"schema": schema}}}}


async def received(
    http: Request, backend: Backend, place: Place, kind: type[Body], prepare: Callable[[Body], Items]
) -> tuple[Body, Items]:
    """A request's message, and its frames as they are stored."""

    def read(data: bytes) -> tuple[Body, int]:
        message = kind.read(data)
        return message, message.pixel_count()

    data = await http.body()
    message, pixels = read(data) if len(data) < 4096 else await work("decode", read, data)
    if not message.frames:
        return message, []
    if isinstance(message, EstimateMessage):  # A refusal must cost little, so it comes before the frames are stored.
        backend.lane(message.candidates).check(place.caller)
    async with backend.decoding(place.caller, pixels):
        return message, await work("decode", prepare, message)


def description(store: Store, place: Place, frames: int, status: int = 200) -> Response:
    message = {"id": place.secret, "frames": frames, "ttl": store.ttl, "model": store.model_version}
    return Packed(wire.pack(message), status, {"Cache-Control": "no-store"})


def router_for(kind: Kind, frames: type[Body], prepare: Callable[[Body], Items], kept: str) -> APIRouter:
    """`frames` and `prepare` are as for `received`, and `kept` tells the API's reader which frames stay."""
    router = APIRouter(prefix=f"/v1/{kind}s", tags=[f"{kind.title()}s"], default_response_class=Packed)

    @router.post("", status_code=201)
    async def create(backend: Served, caller: Who) -> Response:
        """Start one. Its `id` is a secret: on a server without keys, it is all that protects it."""
        return description(backend.store, await backend.store.create(kind, caller, backend.policy.limits), 0, 201)

    @router.get("/{id}")
    async def describe(id: str, backend: Served, caller: Who) -> Response:
        """Its `id`, its number of `frames`, its `ttl` in seconds, and the `model` version."""
        place = Place(kind, id, caller)
        return description(backend.store, place, len(await backend.store.add_frames(place)))

    @router.delete("/{id}", status_code=204)
    async def delete(id: str, backend: Served, caller: Who) -> None:
        """Remove it with all its frames and estimates."""
        place = Place(kind, id, caller)
        await backend.store.delete(place)
        backend.surveys.forget(place.key)

    @router.get("/{id}/estimate", responses={304: {"description": "The ETag is still current"}})
    async def latest_estimate(
        id: str, backend: Served, caller: Who, if_none_match: Annotated[str, Header()] = ""
    ) -> Response:
        """The latest `estimates`, with no model work."""
        return reply(await backend.store.latest(Place(kind, id, caller), unless=if_none_match), wire.MEDIA_TYPE)

    @router.get("/{id}/export", response_class=Response, responses=EXPORTED)
    async def export(id: str, query: Annotated[ExportQuery, Query()], backend: Served, caller: Who) -> Response:
        """The latest estimate as a zip of an engine's files, or as one of those files."""
        answer = await backend.store.latest(Place(kind, id, caller))
        async with backend.lanes["export"].turn(caller):
            return await work("export", exported, answer.body, query, query.probe)

    @router.post("/{id}/frames", description=f"Add frames, all or none. {kept}", openapi_extra=takes(frames))
    async def add_frames(id: str, http: Request, backend: Served, caller: Who) -> Response:
        place = Place(kind, id, caller)
        _, items = await received(http, backend, place, frames, prepare)
        return description(backend.store, place, len(await backend.store.add_frames(place, items)))

    return router
