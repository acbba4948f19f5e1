"""One call, from files to lighting: a photo, a panorama, a video of a turn, or several overlapping photos."""

import json
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import Annotated

from fastapi import APIRouter, Form, Header, HTTPException, Response, UploadFile
from mimeparse import MimeTypeParseException, best_match
from PIL import Image
from pydantic import Field, WithJsonSchema

from roomlight.deployments.access.keys import Caller
from roomlight.deployments.gateway.resources import Resources, Served, Who, reply
from roomlight.deployments.gateway.routes.exporting import EXPORTED, ExportFields, exported
from roomlight.deployments.schemas import Fields, MaxTint, checked_pixel_count
from roomlight.deployments.store.leases import Answer
from roomlight.deployments.store.places import digest
from roomlight.services import sweeps
from roomlight.services.delivery import Maps
from roomlight.services.files.outputs import JSON, OUTPUTS
from roomlight.services.runtime.stages import work
from roomlight.shared import wire
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.maths.poses import Convention, MatrixOrder
from roomlight.shared.photos.decoding import decode_photo
from roomlight.shared.photos.files import file_pixels
from roomlight.shared.request import CANDIDATES, Request, Setting
from roomlight.shared.text import number_list

_PICTURE_SIDE = 1600
_MAPS: dict[str, Maps] = {JSON: "none", wire.MEDIA_TYPE: "packed"}  # The other types show the best candidate's.

router = APIRouter(tags=["One call"])
CacheControl = Annotated[str, Header(description="With no-store, the server keeps nothing")]
Files = Sequence[tuple[str, bytes]]


class PhotoForm(Fields):
    photo: Annotated[list[UploadFile], WithJsonSchema({"type": "string", "format": "binary"})] = Field(
        description="A photo, a panorama or a video. Repeat the field for several overlapping photos."
    )
    hfov: float | None = Field(None, description="Degrees across the upright photo; by default, found")
    pitch: float | None = Field(None, description="Degrees above the horizon; by default, found")
    roll: float | None = Field(None, description="Degrees that the camera is tipped clockwise; by default, found")
    pose: str | None = Field(None, description="The 16 numbers of a camera-to-world matrix, in place of pitch and roll")
    convention: Convention = "opengl"
    matrix_order: MatrixOrder | None = None
    seed: int = 0
    candidates: int = CANDIDATES
    segment: bool = False
    setting: Setting | None = Field(None, description="By default, found")
    max_tint: MaxTint = None
    surfaces: bool = Field(False, description="Add a mask of the floor and the tops of tables")

    def request(self) -> Request:
        return Request(**self.model_dump(include={"seed", "candidates", "segment", "setting", "max_tint", "surfaces"}))

    def sweep(self, files: Files) -> sweeps.Sweep:
        fields = self.model_dump(include={"hfov", "pitch", "roll", "convention", "matrix_order"})
        return sweeps.frames_of(files, pose=self.pose and number_list("pose", self.pose, 16), **fields)


class ExportForm(ExportFields, PhotoForm):
    pass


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
    Image.fromarray(decode_photo(data, standalone=True, long_side=_PICTURE_SIDE).rgb).save(stream, "JPEG", quality=90)
    return stream.getvalue()


def _media_type(accept: str) -> str:
    try:
        # Among equals the last wins, and JSON is the default.
        chosen = best_match(list(reversed(OUTPUTS)), accept or "*/*")
    except MimeTypeParseException as error:
        raise InputError("the Accept header is malformed") from error
    if not chosen:
        raise HTTPException(406, f"Accept must allow one of {', '.join(OUTPUTS)}")
    return chosen


async def _answer(form: PhotoForm, media_type: str, resources: Resources, caller: Caller, cache_control: str) -> Answer:
    if len(form.photo) > sweeps.MAX_PHOTOS:
        raise TooLargeError(f"a request takes at most {sweeps.MAX_PHOTOS} photos, not {len(form.photo)}")
    files = [((each.filename or "photo")[:100], await each.read()) for each in form.photo]
    request = form.request()
    lane = resources.lane(request.candidates)

    async def encoded(sweep: sweeps.Sweep) -> bytes:
        views = await work("decode", lambda: [frame.view() for frame in sweep.frames])
        estimate = await resources.lighting.of_views(views, request, _MAPS.get(media_type, "first"))
        return await work("encode", OUTPUTS[media_type], sweep.frames[-1], sweep.described(estimate))

    async def from_one_image() -> bytes:
        pixels = file_pixels(files[0][1])
        async with lane.turn(caller):
            async with resources.decoding(caller, pixels):
                sweep = await work("decode", form.sweep, files)
            return await encoded(sweep)

    async def from_a_sweep() -> bytes:
        """Finding the poses takes seconds, which must not hold up other estimates."""
        lane.check(caller)
        async with resources.lanes["sweep"].turn(caller):
            await work("decode", _check_pixels, files)
            sweep = await work("register", form.sweep, files)
        async with lane.turn(caller):
            return await encoded(sweep)

    compute = from_a_sweep if len(files) > 1 or sweeps.is_video(files[0][1]) else from_one_image
    # Each caller has a cache of its own, or a hit would tell one that another had sent the same photo.
    options = [caller.holder, media_type, form.model_dump(include=PhotoForm.model_fields.keys() - {"photo"})]
    options += [name for name, _ in files] if len(files) > 1 else []  # `left_out` quotes them.
    question = await work("hash", digest, *(data for _, data in files), json.dumps(options).encode())
    if "no-store" in cache_control.lower():
        return Answer(question, await compute(), cached=False)
    return await resources.photo_cache.answer(caller, resources.store.answer_id(question), compute)


def _check_pixels(files: Files) -> None:
    pixels = 0
    for _, data in files:
        with suppress(InputError):  # A video has limits of its own, and a bad photo is left out and named.
            pixels += file_pixels(data)
    checked_pixel_count(pixels)
