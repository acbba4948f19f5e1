"""The routes that sessions and rooms have in common. Bodies are msgpack."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Request, Response
from pydantic import Field

from roomlight.deployments import stored
from roomlight.deployments.gateway.resources import Resources, Served, Who, reply
from roomlight.deployments.gateway.routes.exporting import EXPORTED, ExportFields, exported
from roomlight.deployments.schemas import EstimateMessage, FramesMessage, MaxTint, Message
from roomlight.deployments.store.places import Item, Kind, Place, Store, digest
from roomlight.services.runtime.stages import work
from roomlight.shared import wire
from roomlight.shared.request import Request as LightRequest
from roomlight.shared.results.tint import checked_max_tint


class Packed(Response):
    media_type = wire.MEDIA_TYPE


class ExportQuery(ExportFields):
    probe: int = Field(0, ge=0, description="Which of the latest answer's probes")
    max_tint: MaxTint = None


def takes(body: type[Message]) -> dict[str, Any]:
    schema = {"$ref": f"#/components/schemas/{body.__name__}"}
    return {"requestBody": {"required": True, "content": {wire.MEDIA_TYPE: {"schema": schema}}}}


async def received[Body: FramesMessage](
    http: Request, resources: Resources, place: Place, kind: type[Body]
) -> tuple[Body, list[Item]]:
    """A request's message, and its frames as they are stored."""

    def read(data: bytes) -> tuple[Body, int]:
        message = kind.read(data)
        return message, message.pixel_count()

    data = await http.body()
    message, pixels = read(data) if len(data) < 4096 else await work("decode", read, data)
    if not message.frames:
        return message, []
    if isinstance(message, EstimateMessage):  # A refusal must cost little, so it comes before the frames are stored.
        resources.lane(message.candidates).check(place.caller)
    async with resources.decoding(place.caller, pixels):
        return message, await work("decode", stored.items, message)


async def answered(resources: Resources, place: Place, ids: Sequence[str], request: LightRequest) -> Response:
    """The estimates from the frames with these ids: cached, or else computed."""

    async def compute() -> bytes:
        async with resources.lane(request.candidates).turn(place.caller):
            return await resources.lighting.of_place(place, ids, request)

    question = digest("".join(ids).encode(), wire.pack(wire.request_message(request)))
    return reply(await resources.store.answer(place, question, compute), wire.MEDIA_TYPE)


def _with_max_tint(packed: bytes, max_tint: float) -> bytes:
    message = wire.unpack(packed)
    estimates = [each.with_max_tint(max_tint) for each in wire.estimates_from(message)]
    del message["estimates"]
    return wire.pack_estimates(estimates, **message)


def _description(store: Store, place: Place, frames: int, status: int = 200) -> Response:
    message = {"id": place.secret, "frames": frames, "ttl": store.ttl, "model": store.model_version}
    return Packed(wire.pack(message), status, {"Cache-Control": "no-store"})


def router_for(kind: Kind, frames: type[FramesMessage], kept: str) -> APIRouter:
    """`frames` is the message that adds frames, and `kept` tells the API's reader which of them stay."""
    router = APIRouter(prefix=f"/v1/{kind}s", tags=[f"{kind.title()}s"], default_response_class=Packed)

    @router.post("", status_code=201)
    async def create(resources: Served, caller: Who) -> Response:
        """Start one. Its `id` is a secret: on a server without keys, it is all that protects it."""
        place = await resources.store.create(kind, caller, resources.policy.limits)
        return _description(resources.store, place, 0, 201)

    @router.get("/{id}")
    async def describe(id: str, resources: Served, caller: Who) -> Response:
        """Its `id`, its number of `frames`, its `ttl` in seconds, and the `model` version."""
        place = Place(kind, id, caller)
        return _description(resources.store, place, len(await resources.store.add_frames(place)))

    @router.delete("/{id}", status_code=204)
    async def delete(id: str, resources: Served, caller: Who) -> None:
        """Remove it with all its frames and estimates. Its other routes then answer 410."""
        await resources.store.delete(Place(kind, id, caller))

    @router.get("/{id}/estimate", responses={304: {"description": "The ETag is still current"}})
    async def latest_estimate(
        id: str, resources: Served, caller: Who, max_tint: MaxTint = None, if_none_match: Annotated[str, Header()] = ""
    ) -> Response:
        """The latest `estimates`, with no model work."""
        variant = "" if checked_max_tint(max_tint) is None else f"-{max_tint}"
        etags = re.findall(r"[\w.-]+", if_none_match)
        answer = await resources.store.latest(Place(kind, id, caller), lambda id: id + variant in etags)
        body = answer.body
        if body and variant:
            async with resources.lanes["export"].turn(caller):
                body = await work("encode", _with_max_tint, body, max_tint)
        return reply(replace(answer, id=answer.id + variant, body=body), wire.MEDIA_TYPE)

    @router.get("/{id}/export", response_class=Response, responses=EXPORTED)
    async def export(id: str, query: Annotated[ExportQuery, Query()], resources: Served, caller: Who) -> Response:
        """The latest estimate as a zip of an engine's files, or as one of those files."""
        answer = await resources.store.latest(Place(kind, id, caller))
        async with resources.lanes["export"].turn(caller):
            return await work("export", exported, answer.body, query, query.probe, checked_max_tint(query.max_tint))

    @router.post("/{id}/frames", description=f"Add frames, all or none. {kept}", openapi_extra=takes(frames))
    async def add_frames(id: str, http: Request, resources: Served, caller: Who) -> Response:
        place = Place(kind, id, caller)
        _, items = await received(http, resources, place, frames)
        return _description(resources.store, place, len(await resources.store.add_frames(place, items)))

    return router
