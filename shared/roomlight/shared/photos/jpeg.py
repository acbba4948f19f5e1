"""Decoding a large JPEG at an eighth of its size, where nearly all the time goes on its Huffman codes.

At that size a pixel is one block's mean. So a progressive file's finer scans can be skipped, and a file with restart
markers, as cameras write, can be cut into strips for several cores. Any other file, or a damaged one, is left whole.
"""

import math
import re
import struct
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import islice, pairwise

import numpy as np
from PIL import Image

from roomlight.shared import parallel
from roomlight.shared.arrays import Ints

_BASELINE, _PROGRESSIVE, _STEPS, _INTERVAL, _SCAN, _END = 0xC0, 0xC2, 0xDB, 0xDD, 0xDA, 0xD9
_METADATA = range(0xE1, 0xEE)  # EXIF, ICC and the like, but not what says how colour is coded
_MOST_SEGMENTS = 256
_MOST_STRIPS = 8
MOST_SCANS = 100  # Encoders write about ten.
_SCAN_HEADER = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")


@dataclass(frozen=True)
class _Segment:
    marker: int
    body: bytes
    codes: bytes | memoryview = b""  # those of a scan
    restarts: Ints | None = None  # where its restart markers begin


def has_too_many_scans(data: bytes) -> bool:
    """A scan of a few bytes costs a pass over every pixel, so a small file could take minutes."""
    return any(islice(_SCAN_HEADER.finditer(data), MOST_SCANS, None))


def _segments(data: bytes) -> list[_Segment]:
    """Empty unless the file is plainly made, and whole."""
    array = np.frombuffer(data, np.uint8)
    marks = np.flatnonzero(array[:-1] == 0xFF)
    marks = marks[array[marks + 1] != 0]
    is_restart = array[marks + 1] >> 3 == 0xD0 >> 3
    restarts, others = marks[is_restart], np.append(marks[~is_restart], len(data))
    segments: list[_Segment] = []
    at = 2
    for _ in range(_MOST_SEGMENTS):
        if at + 2 > len(data) or data[at] != 0xFF or data[at + 1] == 0xFF:
            break
        if (marker := data[at + 1]) == _END:
            return segments
        end = min(len(data), at + 2 + int.from_bytes(data[at + 2 : at + 4]))
        body, at = data[at + 4 : end], int(others[others.searchsorted(end)]) if marker == _SCAN else end
        if marker not in _METADATA:
            inside = restarts[restarts.searchsorted(end) : restarts.searchsorted(at)]
            segments.append(_Segment(marker, body, memoryview(data)[end:at], inside - end))
    return []


def _decoded(segments: list[_Segment]) -> Image.Image:
    parts = (part for s in segments for part in (struct.pack(">BBH", 0xFF, s.marker, len(s.body) + 2), s.body, s.codes))
    image = Image.open(BytesIO(b"".join([b"\xff\xd8", *parts, b"\xff\xd9"])), formats=["JPEG"])
    image.draft(None, (1, 1))
    image.load()
    return image


def _strips(segments: list[_Segment], width: int, height: int) -> list[list[_Segment]]:
    """Files that are each some rows of this one. A cut falls where a row and a cycle of eight markers both end."""
    by_marker, scan = {segment.marker: segment for segment in segments}, segments[-1]
    if not by_marker.keys() >= {_BASELINE, _INTERVAL} or [s.marker for s in segments].count(_SCAN) != 1:
        return []
    frame, interval = by_marker[_BASELINE], int.from_bytes(by_marker[_INTERVAL].body)
    if not interval or scan.marker != _SCAN or scan.restarts is None or not frame.body[5:6] == scan.body[:1] == b"\3":
        return []
    wide, high = (8 * max(1, *(factors >> shift & 15 for factors in frame.body[7::3])) for shift in (4, 0))
    across, down = math.ceil(width / wide), math.ceil(height / high)
    if len(scan.restarts) != math.ceil(across * down / interval) - 1:
        return []
    step, count = math.lcm(across, 8 * interval) // across, min(parallel.cores(), _MOST_STRIPS)
    starts = [0, *(scan.restarts + 2).tolist()]
    rows = sorted({0, down} | {round(down * k / count / step) * step for k in range(1, count)})
    strips = []
    for top, bottom in pairwise(row for row in rows if row < down - 1 or row == down):
        end = starts[bottom * across // interval] - 2 if bottom < down else None
        body = frame.body[:1] + (min(bottom * high, height) - top * high).to_bytes(2) + frame.body[3:]
        header = [replace(each, body=body) if each is frame else each for each in segments[:-1]]
        strips.append([*header, replace(scan, codes=scan.codes[starts[top * across // interval] : end])])
    return strips


def _means_only(segments: list[_Segment]) -> list[_Segment]:
    """A progressive file without the scans that begin past the first coefficient."""
    kept = [each for each in segments if each.marker != _SCAN or each.body[-3:-2] == b"\0"]
    # libjpeg blurs such a file, unless an 8-bit table's step for the second coefficient is zero.
    return [
        replace(each, body=each.body[:2] + b"\0" + each.body[3:])
        if each.marker == _STEPS and each.body < b"\x10"
        else each
        for each in kept
    ]


def eighth(data: bytes, width: int, height: int) -> Image.Image | None:
    """The pixels of a file of this size, without its metadata, if there is a quicker way than decoding all of it."""
    segments = _segments(data)
    if any(segment.marker == _PROGRESSIVE for segment in segments):
        return _decoded(_means_only(segments))
    if not segments or len(strips := _strips(segments, width, height)) < 2:
        return None
    images = parallel.each(_decoded, strips)
    whole, top = Image.new(images[0].mode, (images[0].width, sum(image.height for image in images))), 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height
    return whole
