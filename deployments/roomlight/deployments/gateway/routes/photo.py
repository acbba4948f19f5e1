"""One photo in, lighting out."""

import json
from io import BytesIO
from typing import Annotated

from fastapi import APIRouter, Form, Header, HTTPException, Response, UploadFile
from mimeparse import MimeTypeParseException, best_match
from PIL import Image
from pydantic import Field

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.gateway.resources import Served, Who, reply
from roomlight.deployments.gateway.routes.exporting import EXPORTED, ExportFields, exported
from roomlight.deployments.gateway.schemas import Fields, MaxTint, file_pixels
from roomlight.deployments.store.leases import Answer
from roomlight.deployments.store.places import digest
from roomlight.services.files.outputs import OUTPUTS
from roomlight.services.runtime.stages import work
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError
from roomlight.shared.maths.poses import Convention, MatrixOrder
from roomlight.shared.photos.decoding import decode_photo
from roomlight.shared.request import CANDIDATES, Request, Setting
from roomlight.shared.text import number_list

_PICTURE_SIDE = 1600

router = APIRouter(tags=["One photo"])
CacheControl = Annotated[str, Header(description="With no-store, the server keeps nothing")]


class PhotoForm(Fields):
    photo: UploadFile = Field(description="JPEG, HEIC, PNG, WebP, AVIF or TIFF")
    hfov: float | None = Field(None, description="Degrees across the upright photo; by default, from EXIF")
    pitch: float | None = Field(None, description="Degrees above the horizon")
    roll: float | None = Field(None, description="Degrees that the camera is tipped clockwise")
    pose: str | None = Field(None, description="The 16 numbers of a camera-to-world matrix, in place of pitch")
    convention: Convention = "opengl"
    matrix_order: MatrixOrder | None = None
    seed: int = 0
    candidates: int = CANDIDATES
    segment: bool = False
    setting: Setting | None = Field(None, description="By default, found from the pixels")
    max_tint: MaxTint = None
    surfaces: bool = Field(False, description="Add a mask of the floor and the tops of tables")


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
    resources: Served,
    caller: Who,
    accept: Annotated[str, Header(include_in_schema=False)] = "",
    cache_control: CacheControl = "",
) -> Response:
    """The light at the camera. The Accept header chooses JSON, a .hdr or EXR map, a preview, or every candidate."""
    media_type = _media_type(accept)
    return reply(await _answer(form, media_type, resources, caller, cache_control), media_type)


@router.post("/v1/export", response_class=Response, responses=EXPORTED)
async def export_photo(
    form: Annotated[ExportForm, Form(media_type="multipart/form-data")],
    resources: Served,
    caller: Who,
    cache_control: CacheControl = "",
) -> Response:
    """The light at the camera as a zip of an engine's files, or as one of those files."""
    answer = await _answer(form, wire.MEDIA_TYPE, resources, caller, cache_control)
    async with resources.lanes["export"].turn(caller):
        return await work("export", exported, answer.body, form)


@router.post("/v1/picture", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}})
async def picture(photo: UploadFile, resources: Served, caller: Who) -> Response:
    """The photo as any browser can show it: an upright sRGB JPEG of 1600 pixels at most. Nothing is kept."""
    async with resources.lanes["intake"].turn(caller):
        jpeg = await work("decode", _as_jpeg, await photo.read())
    return Response(jpeg, headers={"Cache-Control": "no-store"}, media_type="image/jpeg")


def _as_jpeg(data: bytes) -> bytes:
    stream = BytesIO()
    Image.fromarray(decode_photo(data, long_side=_PICTURE_SIDE).rgb).save(stream, "JPEG", quality=90)
    return stream.getvalue()


async def _answer(form: PhotoForm, media_type: str, resources: Served, caller: Caller, cache_control: str) -> Answer:
    data = await form.photo.read()
    request = Request(**form.model_dump(include={"seed", "candidates", "segment", "setting", "max_tint", "surfaces"}))
    fields = form.model_dump(include={"hfov", "pitch", "roll", "convention", "matrix_order"})
    fields["pose"] = form.pose and number_list("pose", form.pose, 16)

    async def compute() -> bytes:
        pixels = file_pixels(data)
        async with resources.lane(request.candidates).turn(caller):
            async with resources.decoding(caller, pixels):
                frame = await work("decode", lambda: Frame.decode(data, **fields))
            (estimate,) = await resources.pipeline.estimate([await work("decode", frame.view)], request)
            return await work("encode", OUTPUTS[media_type], frame, estimate)

    # Each caller has a cache of its own, or a hit would tell one that another had sent the same photo.
    options = [caller.holder, media_type, form.model_dump(include=PhotoForm.model_fields.keys() - {"photo"})]
    question = await work("hash", digest, data, json.dumps(options).encode())
    if "no-store" in cache_control.lower():
        return Answer(question, await compute(), cached=False)
    return await resources.photo_cache.answer(caller, resources.store.answer_id(question), compute)
