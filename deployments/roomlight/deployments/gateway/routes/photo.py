"""One photo in, lighting out."""

import json
from typing import Annotated

from fastapi import APIRouter, Form, Header, HTTPException, Response, UploadFile
from mimeparse import MimeTypeParseException, best_match
from pydantic import BaseModel, ConfigDict, Field

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.gateway.backend import Served, Who, reply
from roomlight.deployments.gateway.routes.exporting import EXPORTED, ExportFields, exported
from roomlight.deployments.gateway.schemas import file_pixels
from roomlight.deployments.store.places import Answer, digest
from roomlight.services.files.outputs import OUTPUTS
from roomlight.services.runtime.stages import work
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError
from roomlight.shared.maths.poses import Convention, MatrixOrder
from roomlight.shared.request import CANDIDATES, Request
from roomlight.shared.text import number_list

router = APIRouter(tags=["One photo"])
CacheControl = Annotated[str, Header(description="With no-store, the server keeps nothing")]


class PhotoForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    photo: UploadFile = Field(description="JPEG, HEIC, PNG, WebP, AVIF or TIFF")
    hfov: float | None = Field(None, description="Degrees across the upright photo; by default, from EXIF")
    pitch: float | None = Field(None, description="Degrees above the horizon")
    pose: str | None = Field(None, description="The 16 numbers of a camera-to-world matrix, in place of pitch")
    convention: Convention = "opengl"
    matrix_order: MatrixOrder | None = None
    seed: int = 0
    candidates: int = CANDIDATES
    segment: bool = False


class ExportForm(ExportFields, PhotoForm):
    pass


def _media_type(accept: str) -> str:
    try:
        # Among equals the last wins, and JSON is the default.
        chosen = best_match(list(reversed(OUTPUTS)), accept or "*/*")
    except MimeTypeParseException as error:
        raise InputError("the Accept header is malformed") from error
    if not chosen:
        raise HTTPException(406, f"Accept must allow one of {', '.join(OUTPUTS)}")
    return chosen


@router.post("/v1/estimate", response_class=Response, responses={200: {"content": {kind: {} for kind in OUTPUTS}}})
async def estimate_photo(
    form: Annotated[PhotoForm, Form(media_type="multipart/form-data")],
    backend: Served,
    caller: Who,
    accept: Annotated[str, Header(include_in_schema=False)] = "",
    cache_control: CacheControl = "",
) -> Response:
    """The light at the camera. The Accept header chooses JSON, a .hdr or EXR map, a preview, or every candidate."""
    media_type = _media_type(accept)
    return reply(await _answer(form, media_type, backend, caller, cache_control), media_type)


@router.post("/v1/export", response_class=Response, responses=EXPORTED)
async def export_photo(
    form: Annotated[ExportForm, Form(media_type="multipart/form-data")],
    backend: Served,
    caller: Who,
    cache_control: CacheControl = "",
) -> Response:
    """The light at the camera as a zip of an engine's files, or as one of those files."""
    answer = await _answer(form, wire.MEDIA_TYPE, backend, caller, cache_control)
    async with backend.lanes["export"].turn(caller):
        return await work("export", exported, answer.body, form)


async def _answer(form: PhotoForm, media_type: str, backend: Served, caller: Caller, cache_control: str) -> Answer:
    data = await form.photo.read()
    request = Request(seed=form.seed, candidates=form.candidates, segment=form.segment)
    fields = form.model_dump(include={"hfov", "pitch", "convention", "matrix_order"})
    fields["pose"] = form.pose and number_list("pose", form.pose, 16)

    async def compute() -> bytes:
        pixels = file_pixels(data)
        async with backend.lane(request.candidates).turn(caller):
            async with backend.decoding(caller, pixels):
                frame = await work("decode", lambda: Frame.decode(data, **fields))
            (estimate,) = await backend.pipeline.estimate([await work("decode", frame.view)], request)
            return await work("encode", OUTPUTS[media_type], frame, estimate)

    # Each caller has a cache of its own, or a hit would tell one that another had sent the same photo.
    options = [caller.holder, media_type, form.model_dump(include=PhotoForm.model_fields.keys() - {"photo"})]
    question = await work("hash", digest, data, json.dumps(options).encode())
    if "no-store" in cache_control.lower():
        return Answer(question, await compute(), cached=False)
    return await backend.store.photo_answer(question, compute)
