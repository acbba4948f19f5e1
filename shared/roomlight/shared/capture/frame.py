"""A camera frame, described in the device's own terms."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.capture.ade20k import checked_labels
from roomlight.shared.capture.depth import Depth
from roomlight.shared.capture.pixels import Pixels, size_of, small_gain, small_linear, small_srgb
from roomlight.shared.capture.sensors import Ambient, Exposure, Reading
from roomlight.shared.capture.view import CAMERA_ANGLES, Source, Tracking, View
from roomlight.shared.checks import numbers, one_of, within
from roomlight.shared.errors import InputError
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import FIELD_OF_VIEW_RANGE, Lens
from roomlight.shared.maths.colour import MOST_STOPS
from roomlight.shared.photos import panoramas
from roomlight.shared.photos.decoding import Photo, decode_photo
from roomlight.shared.photos.metadata import Metadata, hfov_of
from roomlight.shared.request import check_frame_count

_NARROWEST = 3.2  # just over pi, so that an angle in radians is refused
_ABOUT_STORED_PIXELS = {"pose", "intrinsics", "projection", "resolution", "depth", "labels", "gain"}
_ABOUT_ONE_CAMERA = {*CAMERA_ANGLES, "metadata", "convention", "rotation", "bottom_up"}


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
    rest_of_panorama: tuple[Frame, ...] = field(default=(), repr=False)  # sent wherever this frame is

    def __post_init__(self) -> None:
        one_of("convention", self.convention, poses.CONVENTIONS)
        one_of("matrix_order", self.order, get_args(poses.MatrixOrder))
        one_of("rotation", self.rotation, (0, 90, 180, 270))
        one_of("tracking", self.tracking, get_args(Tracking))
        if self.timestamp is not None:
            within("timestamp", self.timestamp, -9e18, 9e18)
        if self.gain_top is not None:
            within("gain_top", self.gain_top, 0, MOST_STOPS, " stops")
        if self.linear and (self.gain is not None or np.asarray(self.rgb).dtype.kind != "f"):
            raise InputError("a linear frame's rgb must be floats, and it takes no gain")
        _ = self.lens, self.camera_to_room, self.reading

    @classmethod
    def open(cls, path: str | PathLike[str], **fields: Any) -> Self:
        """Read a photo file. Its metadata gives the camera unless a field does, and the rotation unless a pose does.

        A panorama gives the frame at its centre, which brings the rest with it. `hfov=360` says that it is one.
        """
        try:
            data = Path(path).read_bytes()
        except OSError as error:
            raise InputError(f"cannot read the file: {error.strerror}") from error
        return cls.decode(data, **fields)

    @classmethod
    def decode(cls, data: bytes, **fields: Any) -> Self:
        """As `open`, from the file's bytes."""
        fields = {name: value for name, value in fields.items() if value is not None}
        photo = decode_photo(data, upright="pose" not in fields, standalone=not fields.keys() & _ABOUT_STORED_PIXELS)
        if extent := photo.extent(fields.get("hfov")):
            return cls._from_panorama(photo, extent, {k: v for k, v in fields.items() if k not in _ABOUT_ONE_CAMERA})
        own: dict[str, Any] = {"resolution": photo.size, "metadata": photo.metadata}
        if not fields.keys() & {"intrinsics", "projection"}:
            own["hfov"] = fields.get("metadata", photo.metadata).hfov
        if photo.gain is not None:
            own |= {"gain": photo.gain, "gain_top": photo.gain_top}
        return cls(photo.rgb, **own | fields)

    @classmethod
    def open_all(cls, path: str | PathLike[str], **fields: Any) -> list[Frame]:
        """As `open`, but a list: one frame for a photo, and several posed ones for a panorama."""
        return as_frames(cls.open(path, **fields))

    @classmethod
    def decode_all(cls, data: bytes, **fields: Any) -> list[Frame]:
        """As `open_all`, from the file's bytes."""
        return as_frames(cls.decode(data, **fields))

    @classmethod
    def _from_panorama(cls, photo: Photo, extent: panoramas.Extent, fields: dict[str, Any]) -> Self:
        frames = []
        for tile in panoramas.tiles(extent, size_of(photo.rgb)):
            gain = None if photo.gain is None else photo.gain[tile.pixels]
            own: dict[str, Any] = {"pose": poses.transform(tile.rotation), "gain": gain, "gain_top": photo.gain_top}
            frames.append(cls(photo.rgb[tile.pixels], tile.hfov, **fields | own))
        return replace(frames[-1], rest_of_panorama=tuple(frames[:-1]))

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
        image, gain = self._small_pixels()
        depth = self.depth if self.depth is None or isinstance(self.depth, Depth) else Depth(self.depth)
        metres = depth and depth.aligned(self.lens, self.convention, self.order)
        return View(
            image=image,
            lens=self.lens,
            pose=self.camera_to_room,
            depth=metres if isinstance(metres, np.ndarray) and metres.any() else None,
            labels=None if self.labels is None else checked_labels("labels", self.labels),
            exposure=self.settings,
            size=self.size,
            world_to_room=self.world_to_room,
            reading=self.reading,
            timestamp=None if self.timestamp is None else float(self.timestamp),
            tracking=self.tracking,
            posed=self.pose is not None,
            sources={name: self._angle(name)[1] for name in CAMERA_ANGLES},
            flash=self.metadata.flash,
            gain=gain,
            gain_top=None if gain is None else self.gain_top,
        )

    def _small_pixels(self) -> tuple[Bytes, Floats | None]:
        """The image and its gain, from the top row down."""
        gain: Floats | None
        if self.linear:
            image, gain = small_linear(np.asarray(self.rgb))
        else:
            image = small_srgb(self.rgb)
            gain = None if self.gain is None else small_gain(self.gain, size_of(image))
        rows = slice(None, None, -1 if self.bottom_up else 1)
        return np.ascontiguousarray(image[rows]), None if gain is None else gain[rows]


def as_frames(frames: Frame | Sequence[Frame]) -> list[Frame]:
    listed = list(frames) if isinstance(frames, Sequence) else [frames]
    if not all(isinstance(frame, Frame) for frame in listed):
        raise InputError("frames must be a Frame, or a list of them")
    whole: list[Frame] = []
    for frame in listed:
        whole += [*frame.rest_of_panorama, replace(frame, rest_of_panorama=())] if frame.rest_of_panorama else [frame]
    check_frame_count(len(whole))
    return whole
