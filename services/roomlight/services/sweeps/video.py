"""A video's key frames: one each time that the camera has moved on by a quarter of its view."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import av
import cv2
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.photos.colours import from_code_points
from roomlight.shared.photos.resizing import LONG_SIDE, small_size

MAX_VIDEO_BYTES = 256 * 2**20
MAX_SECONDS = 60
MAX_VIDEO_PIXELS = 4096 * 2304
_MOST_DECODED, _MOST_KEY_FRAMES = 240 * MAX_SECONDS, 160
# MP4 and QuickTime, whose boxes HEIC, AVIF and CR3 photos share; then Matroska and WebM; then AVI.
_SIGNATURE = re.compile(rb"(?s).{4}(ftyp(?!he[iv]|m[is]f|avi|crx)|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF.{4}AVI ")
# No playlist may send FFmpeg to other files or hosts, and only cameras' codecs see a stranger's bytes.
_CONTAINERS = {"format_whitelist": "mov,matroska,avi", "protocol_whitelist": "none"}
_CODECS = {"codec_whitelist": "h264,hevc,vp8,vp9,libdav1d,mpeg4,mjpeg,prores", "max_pixels": str(MAX_VIDEO_PIXELS)}
_STEP = 0.25  # of the picture's width or height
_THUMBNAIL = 64
_FEW = 24
_LOST = 0.15  # the phase correlation's peak, below which two thumbnails are unrelated


def is_video(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data))


def key_frames(data: bytes, hfov: float | None) -> tuple[dict[float, Frame], list[str]]:
    """Upright frames by their time in seconds, with the first and the last; and what could not be read."""
    if len(data) > MAX_VIDEO_BYTES:
        raise TooLargeError(f"the video is larger than {MAX_VIDEO_BYTES >> 20} MB; trim it to one turn")
    kept: dict[float, Frame] = {}
    newest, before, moved, unread = None, None, np.zeros(2), []
    try:
        with av.open(BytesIO(data), "r", options=_CONTAINERS | _CODECS) as container:
            # The frames of a time lapse are too far apart to follow, and few enough to keep.
            few = any(0 < stream.frames <= _FEW for stream in container.streams.video)
            for sample in _samples(container):
                now = _thumbnail(sample[1])
                shift, peak = ((0, 0), 0) if before is None else cv2.phaseCorrelate(before, now)
                moved = moved + shift
                distance = abs(moved).max() / _THUMBNAIL if peak > _LOST and not few else 1
                if newest and newest[0] not in kept and distance > 1.5 * _STEP:  # A jerk must leave no gap.
                    kept[newest[0]] = _frame(newest[1], hfov)
                if distance > _STEP:
                    kept[sample[0]], moved = _frame(sample[1], hfov), np.zeros(2)
                newest, before = sample, now
                if len(kept) > _MOST_KEY_FRAMES:
                    raise TooLargeError("the video moves or shakes too much; film one or two steady turns")
    except (av.FFmpegError, EOFError) as error:
        if newest is None:
            raise InputError("the video is damaged, or is not H.264, HEVC, VP9 or AV1") from error
        unread.append(f"the video after {newest[0]:.1f} s: it is damaged or cut short")
    if newest is None:
        raise InputError("the video has no frames")
    return kept | {newest[0]: _frame(newest[1], hfov)}, unread


def _samples(container: InputContainer) -> Iterator[tuple[float, av.VideoFrame]]:
    """Ten frames a second, or more of a short video, each with its time; and the last."""
    if not container.streams.video:
        raise InputError("the file has no video track")
    stream, seconds = container.streams.video[0], (container.duration or 0) / av.time_base
    too_long = TooLargeError(f"the video is longer than {MAX_SECONDS} s; trim it to one turn")
    if round(seconds) > MAX_SECONDS:
        raise too_long
    decoder = stream.codec_context
    if decoder is None:
        raise InputError("the video is not H.264, HEVC, VP9 or AV1")
    if decoder.width * decoder.height > MAX_VIDEO_PIXELS:
        raise TooLargeError(f"the video is {decoder.width}×{decoder.height}, larger than 4K")
    # The frames are shrunk, so they need no deblocking.
    decoder.options = {**_CODECS, "skip_loop_filter": "all"}
    decoder.thread_type = "AUTO"
    if seconds > 4 and (stream.average_rate or 0) > 20:
        decoder.skip_frame = "NONREF"
    gap, start, passed = min(0.1, seconds / 60), None, None
    time = due = 0.0
    for count, frame in enumerate(container.decode(stream)):
        start = frame.time if start is None else start
        time = (frame.time or 0) - (start or 0)
        if round(time) > MAX_SECONDS or count > _MOST_DECODED:
            raise too_long
        passed = (time, frame) if time < due else None
        if passed is None:
            due = time + 0.99 * gap
            yield time, frame
    if passed:
        yield passed
    if seconds - time > 0.5 + 1 / (stream.average_rate or 1):
        raise EOFError


def _thumbnail(frame: av.VideoFrame) -> Floats:
    grey = _pixels(frame, (_THUMBNAIL, _THUMBNAIL), "gray").astype(np.float32)
    window = cv2.createHanningWindow((_THUMBNAIL, _THUMBNAIL), cv2.CV_32F)
    return (grey - grey.mean()) * window


def _frame(frame: av.VideoFrame, hfov: float | None) -> Frame:
    size, turns = small_size(frame.width, frame.height), round(frame.rotation / 90)
    encoding = from_code_points(frame.color_primaries, frame.color_trc)
    if encoding is None:
        return Frame(np.rot90(_pixels(frame, size, "rgb24"), turns).copy(), hfov)
    # The last of the shrinking is done in linear light, so that a lamp keeps its power.
    codes = _pixels(frame, small_size(frame.width, frame.height, 3 * LONG_SIDE), "rgb48le")
    rgb, gain = (np.rot90(each, turns).copy() for each in encoding.shrunk(codes, size))
    return Frame(rgb, hfov, gain=gain, gain_top=encoding.headroom) if encoding.headroom > 0.1 else Frame(rgb, hfov)


def _pixels(frame: av.VideoFrame, size: tuple[int, int], layout: str) -> NDArray[Any]:
    return frame.reformat(*size, layout, interpolation="AREA", threads=1).to_ndarray()
