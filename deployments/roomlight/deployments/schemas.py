"""The request messages, checked and turned into frames and requests. docs/http.md describes them."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, StrictBytes, ValidationError

from roomlight.deployments.replies import explain
from roomlight.shared import wire
from roomlight.shared.arrays import Bytes
from roomlight.shared.capture.depth import Depth, decode_grid
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.pixels import Pixels, Yuv, plane
from roomlight.shared.capture.sensors import Ambient, AmbientUnit, Exposure
from roomlight.shared.capture.view import Tracking, View
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.maths.poses import Convention, MatrixOrder
from roomlight.shared.photos.files import file_pixels
from roomlight.shared.photos.metadata import Metadata
from roomlight.shared.request import CANDIDATES, Probe, Request, Setting, Tap, check_frame_count

MAX_REQUEST_PIXELS = 400_000_000  # 32 frames of 12 megapixels fit
_LINEAR_FORMATS = {"linear16": "<f2", "linear32": "<f4"}

Size = Annotated[int, Field(ge=0, le=2**20)]
Matrix = list[float] | list[list[float]]
MaxTint = Annotated[float | None, Field(description="Caps the light's colour cast: 0 is white light")]


def checked_pixel_count(count: int) -> int:
    if count > MAX_REQUEST_PIXELS:
        raise TooLargeError(f"the images have {count:,} pixels in all, more than {MAX_REQUEST_PIXELS:,}")
    return count


def _blank_examples(schema: dict[str, Any]) -> None:
    """For a field without a default, /docs would make up a value such as 0 or "string", and send it."""
    for name, field in schema["properties"].items():
        if field.get("default") is None and name not in schema.get("required", ()):
            field["example"] = ""


class Fields(BaseModel):
    """A form or a query."""

    model_config = ConfigDict(extra="forbid", json_schema_extra=_blank_examples)


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @classmethod
    def read(cls, data: bytes) -> Self:
        try:
            return cls.model_validate(wire.unpack(data))
        except ValidationError as error:
            raise InputError(explain(error.errors(include_input=False))) from None


class Grid(Message):
    """Rows from the top. A row_stride of 0 means that rows have no padding."""

    data: StrictBytes
    width: Size = 0
    height: Size = 0
    row_stride: Size = 0

    def cells(self, name: str, size: int) -> Bytes:
        return plane(name, self.data, (self.height, self.width, size), (self.row_stride or self.width * size, size, 1))

    def values(self, name: str, dtype: str = "u1") -> Any:
        return self.tuples(name, dtype, 1)[..., 0]

    def tuples(self, name: str, dtype: str, count: int) -> Any:
        return np.ascontiguousarray(self.cells(name, count * np.dtype(dtype).itemsize)).view(dtype)


class ImageMessage(Grid):
    format: Literal["file", "rgb", "rgba", "bgra", "nv12", "nv21", "yuv420", "linear16", "linear32"]
    full_range: bool = True
    u: StrictBytes = b""
    v: StrictBytes = b""
    uv_row_stride: Size = 0
    uv_pixel_stride: Size = 1

    def pixels(self) -> Pixels:
        if self.format == "yuv420":
            layout = self.model_dump(include={"row_stride", "uv_row_stride", "uv_pixel_stride", "full_range"})
            return Yuv.planes(self.data, self.u, self.v, self.width, self.height, **layout)
        if self.format in ("nv12", "nv21"):
            read = Yuv.nv12 if self.format == "nv12" else Yuv.nv21
            return read(self.data, self.width, self.height, row_stride=self.row_stride, full_range=self.full_range)
        if self.format in _LINEAR_FORMATS:
            return self.tuples("image", _LINEAR_FORMATS[self.format], 3)
        cells = self.cells("image", len(self.format))
        return cells[..., 2::-1] if self.format == "bgra" else cells


class DepthMessage(Grid):
    format: Literal["float32", "float16", "uint16", "png"]
    metres_per_unit: float | None = None
    intrinsics: Matrix | None = None
    uv_transform: Matrix | None = None
    confidence: Grid | None = None

    def depth(self) -> Depth:
        if self.format == "png":
            values = decode_grid("depth", self.data)
        else:
            values = self.values("depth", np.dtype(self.format).newbyteorder("<").str)
        confidence = None if self.confidence is None else self.confidence.values("confidence")
        fields = self.model_dump(include={"metres_per_unit", "intrinsics", "uv_transform"})
        return Depth(values, confidence=confidence, **fields)


class GainMessage(Grid):
    """Little-endian half floats: log2 factors over the linear image."""

    channels: Literal[1, 3] = 1
    top: float | None = None


class MetadataMessage(Message):
    hfov: float | None = None
    pitch: float | None = None
    roll: float | None = None
    flash: bool = False


class ExposureMessage(Message):
    ev: float = 0.0
    seconds: float | None = None
    iso: float | None = None
    f_number: float | None = None


class AmbientMessage(Message):
    unit: AmbientUnit
    intensity: float = 0.0
    kelvin: float | None = None
    colour: tuple[float, float, float] | None = None


class FrameMessage(Message):
    image: ImageMessage
    hfov: float | None = None
    intrinsics: Matrix | None = None
    projection: Matrix | None = None
    resolution: tuple[Size, Size] | None = None
    pose: Matrix | None = None
    pitch: float | None = None
    roll: float | None = None
    metadata: MetadataMessage | None = None
    gain: GainMessage | None = None
    anchor: Matrix | None = None
    convention: Convention = "opengl"
    matrix_order: MatrixOrder | None = None
    rotation: int = 0
    bottom_up: bool = False
    depth: DepthMessage | None = None
    labels: Grid | None = None
    exposure: ExposureMessage = ExposureMessage()
    ambient: AmbientMessage | None = None
    timestamp: float | None = None
    tracking: Tracking = "normal"

    def pixel_count(self) -> int:
        """Without decoding any."""
        grids: list[ImageMessage | DepthMessage] = [self.image, self.depth] if self.depth else [self.image]
        return sum(file_pixels(g.data) if g.format in ("file", "png") else g.width * g.height for g in grids)

    def frame(self) -> Frame:
        (frame,) = self.frames()
        return frame

    def frames(self) -> list[Frame]:
        """One, unless the image is a panorama's file."""
        fields: dict[str, Any] = {name: value for name, value in self if name != "image" and value is not None}
        fields |= {
            "depth": self.depth and self.depth.depth(),
            "labels": None if self.labels is None else self.labels.values("labels"),
            "exposure": Exposure(**dict(self.exposure)),
            "ambient": self.ambient and Ambient(**dict(self.ambient)),
        }
        if self.metadata:
            fields["metadata"] = Metadata(**dict(self.metadata))
        if self.gain:
            fields |= {"gain": self.gain.tuples("gain", "<f2", self.gain.channels), "gain_top": self.gain.top}
        if self.image.format == "file":
            return Frame.decode_all(self.image.data, **fields)
        return [Frame(self.image.pixels(), linear=self.image.format in _LINEAR_FORMATS, **fields)]


class FramesMessage(Message):
    frames: list[FrameMessage] = []

    def pixel_count(self) -> int:
        return checked_pixel_count(sum(self._each(FrameMessage.pixel_count)))

    def views(self, prepare: Callable[[View], View] = lambda view: view) -> list[View]:
        """Every frame, decoded and checked. A panorama's file counts as the frames that it becomes."""
        views: list[View] = []

        def add(message: FrameMessage) -> None:
            views.extend(prepare(frame.view()) for frame in message.frames())
            check_frame_count(len(views))

        self._each(add)
        return views

    def _each[Result](self, function: Callable[[FrameMessage], Result]) -> list[Result]:
        check_frame_count(len(self.frames))
        results = []
        for index, message in enumerate(self.frames):
            try:
                results.append(function(message))
            except InputError as error:
                raise type(error)(f"frames.{index}: {error}") from error
        return results


class ProbeMessage(Message):
    """A position or a pixel; with neither, the camera."""

    position: tuple[float, float, float] | None = None
    pixel: tuple[float, float] | None = None

    def probe(self) -> Probe:
        if self.position and self.pixel:
            raise InputError("a probe has either a position or a pixel, not both")
        return Tap(*self.pixel) if self.pixel else self.position


class EstimateMessage(FramesMessage):
    probes: list[ProbeMessage] = [ProbeMessage()]
    seed: int = 0
    candidates: int = CANDIDATES
    segment: bool = False
    semantic_map: Grid | None = None
    setting: Setting | None = None
    max_tint: float | None = None
    surfaces: bool = False

    def request(self) -> Request:
        labels = None if self.semantic_map is None else self.semantic_map.values("semantic_map")
        options = self.model_dump(include={"seed", "candidates", "segment", "setting", "max_tint", "surfaces"})
        return Request([each.probe() for each in self.probes], semantic_map=labels, **options)


class RoomFramesMessage(FramesMessage):
    device: str = Field(min_length=1, max_length=64, description="Any name that stays the same for one device")
    tag: str = Field("", max_length=64, description="Names the last of these frames in the `gains` of later answers")


class RoomEstimateMessage(EstimateMessage, RoomFramesMessage):
    pass
