"""The routes that sessions and rooms have in common. Bodies are msgpack."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Response
from pydantic import Field

from roomlight.deployments.gateway.backend import Served, reply
from roomlight.deployments.gateway.exporting import EXPORTED, ExportFields, exported
from roomlight.deployments.schemas import Message
from roomlight.deployments.store import Kind, Place, Store
from roomlight.shared import wire


class Packed(Response):
    media_type = wire.MEDIA_TYPE


class ExportQuery(ExportFields):
    probe: int = Field(0, ge=0, description="Which of the latest answer's probes")


def takes(body: type[Message]) -> dict[str, Any]:
    version = {"required": ["version"], "properties": {"version": {"const": wire.VERSION}}}
    schema = {"allOf": [version, {"$ref": f"#/components/schemas/{body.__name__}"}]}
    return {"requestBody": {"required": True, "content": {wire.MEDIA_TYPE: {"schema": schema}}}}


def description(store: Store, place: Place, frames: int, status: int = 200) -> Response:
    message = {"id": place.secret, "frames": frames, "ttl": store.ttl, "model": store.model_version}
    return Packed(wire.pack(message), status, {"Cache-Control": "no-store"})


def router_for(kind: Kind) -> APIRouter:
    router = APIRouter(prefix=f"/v1/{kind}s", tags=[f"{kind.title()}s"], default_response_class=Packed)

    @router.post("", status_code=201)
    async def create(backend: Served) -> Response:
        """Start one. Its `id` is a secret: whoever has it can add to it, read it and delete it."""
        return description(backend.store, await backend.store.create(kind), 0, 201)

    @router.get("/{id}")
    async def describe(id: str, backend: Served) -> Response:
        """Its `id`, its number of `frames`, its `ttl` in seconds, and the `model` version."""
        place = Place(kind, id)
        return description(backend.store, place, len(await backend.store.add_frames(place)))

    @router.delete("/{id}", status_code=204)
    async def delete(id: str, backend: Served) -> None:
        """Remove it with all its frames and estimates."""
        await backend.store.delete(Place(kind, id))

    @router.get("/{id}/estimate", responses={304: {"description": "The ETag is still current"}})
    async def latest_estimate(id: str, backend: Served, if_none_match: Annotated[str, Header()] = "") -> Response:
        """The latest `estimates`, with no model work."""
        answer = await backend.store.latest(Place(kind, id), unless=if_none_match)
        response = reply(answer, wire.MEDIA_TYPE)
        return response if answer.body else Response(status_code=304, headers={"ETag": response.headers["ETag"]})

    @router.get("/{id}/export", response_class=Response, responses=EXPORTED)
    async def export(id: str, query: Annotated[ExportQuery, Query()], backend: Served) -> Response:
        """The latest estimate as a zip of an engine's files, or as one of those files."""
        answer = await backend.store.latest(Place(kind, id))
        return await asyncio.to_thread(exported, answer.body, query, query.probe)

    return router
