"""What the routes share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response

from roomlight.deployments.store import Answer, Store
from roomlight.services.pipeline import Pipeline


@dataclass(frozen=True)
class Backend:
    pipeline: Pipeline
    store: Store
    models_ready: Callable[[], Awaitable[None]]  # raises UnavailableError if they are not


async def _backend(request: Request) -> Backend:
    return request.app.state.backend


Served = Annotated[Backend, Depends(_backend)]


def reply(answer: Answer, media_type: str) -> Response:
    headers = {"ETag": f'"{answer.id}"', "Roomlight-Cache": "hit" if answer.cached else "miss"}
    return Response(answer.body, media_type=media_type, headers=headers | {"Cache-Control": "private, no-cache"})
