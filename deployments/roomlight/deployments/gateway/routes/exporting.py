"""Answering with an engine's files."""

from typing import Any

from fastapi import Response
from pydantic import Field

from roomlight.deployments.schemas import Fields
from roomlight.services.exports import candidate_of, export, zipped
from roomlight.services.files import outputs
from roomlight.shared import wire
from roomlight.shared.errors import InputError
from roomlight.shared.results.presets import Engine, ExportOptions, Format, Layout, Lights

_TYPES = {
    "zip": "application/zip",
    "json": outputs.JSON,
    "hdr": outputs.HDR,
    "exr": outputs.EXR,
    "half": "application/octet-stream",
}
EXPORTED: dict[int | str, dict[str, Any]] = {200: {"content": {kind: {} for kind in _TYPES.values()}}}


class ExportFields(Fields):
    engine: Engine = "roomlight"
    layout: Layout = "equirect"
    format: Format | None = Field(None, description="By default, one that the engine loads at run time")
    lights: Lights = Field("included", description="`separate` takes them out of the map and SH, and lists them")
    mips: bool = Field(False, description="Add GGX-prefiltered levels")
    candidate: int = 0
    file: str | None = Field(None, description="One file, such as environment.hdr, in place of the zip")


def exported(packed: bytes, fields: ExportFields, probe: int = 0, max_tint: float | None = None) -> Response:
    chosen = wire.unpack(packed)["estimates"][probe : probe + 1]
    if not chosen:
        raise InputError(f"the latest answer has no probe {probe}; they are counted from 0")
    (estimate,) = wire.estimates_from({"estimates": chosen})
    options = ExportOptions(fields.engine, fields.layout, fields.format, fields.lights, fields.mips)
    files = export(candidate_of(estimate.with_max_tint(max_tint), fields.candidate), options)
    if fields.file is not None and fields.file not in files:
        raise InputError(f"file must be one that this export has, such as {' or '.join(list(files)[:2])}")
    name, body = (fields.file, files[fields.file]) if fields.file else (f"roomlight-{fields.engine}.zip", zipped(files))
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "private, no-cache"}
    return Response(body, media_type=_TYPES[name.rpartition(".")[2]], headers=headers)
