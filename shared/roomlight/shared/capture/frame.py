"""A camera frame, described in the device's own terms."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from roomlight.shared.arrays import Floats
from roomlight.shared.capture.ade20k import checked_labels
from roomlight.shared.capture.depth import Depth
from roomlight.shared.capture.pixels import Pixels, size_of, small_srgb
from roomlight.shared.capture.sensors import Ambient, Exposure, Reading
from roomlight.shared.capture.view import CAMERA_ANGLES, Source, Tracking, View
from roomlight.shared.checks import numbers, one_of, within
from roomlight.shared.errors import InputError
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import FIELD_OF_VIEW_RANGE, Lens
from roomlight.shared.photos.decoding import Photo, decode_photo, hfov_of
from roomlight.shared.photos.metadata import Metadata
from roomlight.shared.request import check_frame_count

_NARROWEST = 3.2  # just over pi, so that an angle in radians is refused


@dataclass(frozen=True, eq=False)
class Frame:
    """One camera image. Only `rgb` is needed; a bad field raises InputError naming it.

    The lens, depth, labels and tapped pixels all refer to the image as stored, before `rotation`.
    """

    rgb: Pixels  # sRGB, as an array or Yuv planes
    hfov: float | None = None  # degrees across the image's width
    _: KW_ONLY
    intrinsics: ArrayLike | None = None  # (fx, fy, cx, cy) or 3×3, in place of hfov
    projection: ArrayLike | None = None  # WebXR's 4×4, in place of hfov
    resolution: tuple[int, int] | None = None  # the width and height that intrinsics and taps refer to
    pose: ArrayLike | None = None  # 4×4 camera to world, +Y up
    pitch: float | None = None  # degrees above the horizon, in place of a pose
    roll: float | None = None  # degrees that the camera is tipped clockwise, in place of a pose
    anchor: ArrayLike | None = None  # 4×4 anchor to world; results are relative to it
    convention: poses.Convention = "opengl"
    matrix_order: poses.MatrixOrder | None = None  # of flat lists; "row" for opengl and opencv, else "column"
    rotation: int = 0  # degrees to turn the image clockwise so that it agrees with the pose
    bottom_up: bool = False  # the first row of rgb is the bottom one, as WebGL reads it back
    depth: NDArray[Any] | Depth | None = None
    labels: NDArray[Any] | None = None  # ADE20K ids over the image, at any size
    exposure: float | Exposure = 0.0  # a number is in stops
    ambient: Ambient | None = None
    timestamp: float | None = None  # seconds
    tracking: Tracking = "normal"
    metadata: Metadata = field(default_factory=Metadata)  # from the file; the fields above come first
    linear: bool = False  # rgb holds linear floats, where 1.0 is white, and may go far above it
    gain: NDArray[Any] | None = None  # (h, w, 1 or 3) log2 factors over the linear image, as in an HDR photo
    gain_top: float | None = None  # the stops at which the gain itself clips

    def __post_init__(self) -> None:
        one_of("convention", self.convention, poses.CONVENTIONS)
        one_of("matrix_order", self.order, get_args(poses.MatrixOrder))
        one_of("rotation", self.rotation, (0, 90, 180, 270))
        one_of("tracking", self.tracking, get_args(Tracking))
        if self.timestamp is not None:
            within("timestamp", self.timestamp, -1e19, 1e19)
        _ = self.lens, self.camera_to_room, self.reading

    @classmethod
    def open(cls, path: str | PathLike[str], **fields: Any) -> Self:
        """Read a photo file. EXIF gives the field of view unless a field does, and the rotation unless a pose does."""
        return cls.decode(_read(path), **fields)

    @classmethod
    def open_all(cls, path: str | PathLike[str], **fields: Any) -> list[Self]:
        """As `open`, but a panorama becomes several posed frames."""
        return cls.decode_all(_read(path), **fields)

    @classmethod
    def decode_all(cls, data: bytes, **fields: Any) -> list[Self]:
        """As `open_all`, from the file's bytes."""
        return [cls.decode(data, **fields)]

    @classmethod
    def decode(cls, data: bytes, **fields: Any) -> Self:
        """As `open`, from the file's bytes."""
        return cls.from_photo(decode_photo(data, upright=fields.get("pose") is None), **fields)

    @classmethod
    def from_photo(cls, photo: Photo, **fields: Any) -> Self:
        fields = {name: value for name, value in fields.items() if value is not None}
        if not fields.keys() & {"hfov", "intrinsics", "projection"}:
            fields["hfov"] = photo.metadata.hfov
        return cls(photo.rgb, **{"resolution": photo.size, "metadata": photo.metadata, **fields})

    @property
    def order(self) -> poses.MatrixOrder:
        return self.matrix_order or ("row" if self.convention in ("opengl", "opencv") else "column")

    @cached_property
    def size(self) -> tuple[int, int]:
        own = size_of(self.rgb)
        if self.resolution is None:
            return own
        width, height = numbers("resolution", self.resolution, (2,)).astype(int).tolist()
        if min(width, height) < 1 or abs(own[0] * height - own[1] * width) > 0.02 * own[0] * height + max(
            width, height
        ):
            raise InputError(f"resolution {width}×{height} is not the shape of the {own[0]}×{own[1]} image")
        return width, height

    @cached_property
    def lens(self) -> Lens:
        width, height = self.size
        if sum(each is not None for each in (self.hfov, self.intrinsics, self.projection)) > 1:
            raise InputError("give only one of hfov, intrinsics and projection")
        if self.intrinsics is not None:
            return Lens.from_intrinsics("intrinsics", self.intrinsics, width, height)
        if self.projection is not None:
            return Lens.from_projection(poses.matrix("projection", self.projection, 4, self.order))
        hfov = self._angle("hfov")[0]
        hfov = hfov_of(self.size) if hfov is None else hfov
        hfov = within("hfov, the horizontal field of view,", hfov, _NARROWEST, FIELD_OF_VIEW_RANGE[1], " degrees")
        return Lens.from_hfov(hfov, width / height).checked("hfov")

    @cached_property
    def world_to_room(self) -> Floats:
        anchor = None if self.anchor is None else poses.rigid("anchor", self.anchor, self.order)
        return poses.world_to_room(self.convention, anchor)

    @cached_property
    def camera_to_room(self) -> Floats:
        """The pose of the image as stored, in our convention."""
        to_room, turn = self.world_to_room, poses.transform(sphere.rotation(roll=self.rotation))
        if self.pose is None:
            pitch = within("pitch", self._angle("pitch")[0] or 0, -90, 90, " degrees")
            roll = within("roll", self._angle("roll")[0] or 0, -180, 180, " degrees")
            return poses.transform(sphere.rotation(pitch=pitch, roll=roll)) @ turn
        if self.pitch is not None or self.roll is not None:
            raise InputError("give either pose or pitch and roll, not both")
        return to_room @ poses.rigid("pose", self.pose, self.order) @ poses.camera_axes(self.convention) @ turn

    def _angle(self, name: str) -> tuple[float | None, Source]:
        """The hfov, pitch or roll if it is stated as an angle, and where it comes from."""
        own, filed = getattr(self, name), getattr(self.metadata, name)
        implied_by = {
            "hfov": (self.intrinsics, self.projection),
            "pitch": (self.pose,),
            "roll": (self.pose, self.pitch),
        }
        if own is not None:
            return own, "metadata" if name == "hfov" and own == filed else "given"
        if any(each is not None for each in implied_by[name]):
            return None, "given"
        return filed, "default" if filed is None else "metadata"

    @cached_property
    def settings(self) -> Exposure:
        return self.exposure if isinstance(self.exposure, Exposure) else Exposure(self.exposure)

    @cached_property
    def reading(self) -> Reading | None:
        if self.ambient is not None and not isinstance(self.ambient, Ambient):
            raise InputError("ambient needs its unit, as in Ambient('arkit', 1000, kelvin=6500)")
        return self.ambient.reading(self.settings) if self.ambient else None

    def view(self) -> View:
        """A small copy of the frame in our convention."""
        image = small_srgb(self.rgb)
        depth = self.depth if self.depth is None or isinstance(self.depth, Depth) else Depth(self.depth)
        metres = depth and depth.aligned(self.lens, self.convention, self.order)
        return View(
            image=np.ascontiguousarray(image[::-1] if self.bottom_up else image),
            lens=self.lens,
            pose=self.camera_to_room,
            depth=metres if isinstance(metres, np.ndarray) and metres.any() else None,
            labels=None if self.labels is None else checked_labels("labels", self.labels),
            exposure=self.settings,
            size=self.size,
            world_to_room=self.world_to_room,
            reading=self.reading,
            timestamp=self.timestamp,
            tracking=self.tracking,
            posed=self.pose is not None,
            sources={name: self._angle(name)[1] for name in CAMERA_ANGLES},
            flash=self.metadata.flash,
            gain=self.gain,
            gain_top=self.gain_top,
        )


def _read(path: str | PathLike[str]) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from error


def as_frames(frames: Frame | Sequence[Frame]) -> list[Frame]:
    listed = list(frames) if isinstance(frames, Sequence) else [frames]
    if not all(isinstance(frame, Frame) for frame in listed):
        raise InputError("frames must be a Frame, or a list of them")
    check_frame_count(len(listed))
    return listed
