"""The metadata that cameras put in photo files."""

import struct
from io import BytesIO

import numpy as np
import pillow_heif
from PIL import ExifTags, Image


def exif(orientation=1, make=None, **exposure_tags):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    if make:
        tags[ExifTags.Base.Make] = make
    for name, value in exposure_tags.items():
        tags.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base[name]] = value
    return tags.tobytes()


def apple_note(fractions):
    """An iPhone's maker note, from lists of numbers by tag."""
    entries, values = b"", b""
    for tag, numbers in fractions.items():
        entries += struct.pack(">HHII", tag, 10, len(numbers), 16 + 12 * len(fractions) + len(values))
        values += b"".join(struct.pack(">ii", round(number * 1e6), 10**6) for number in numbers)
    return b"Apple iOS\0\0\1MM" + len(fractions).to_bytes(2) + entries + values


def xmp(prefix, **properties):
    attributes = " ".join(f'{prefix}:{name}="{value}"' for name, value in properties.items())
    return f"<x:xmpmeta><rdf:RDF><rdf:Description {attributes}/></rdf:RDF></x:xmpmeta>".encode()


def segment(marker, body):
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def with_second_picture(first, second):
    """Two JPEGs under one multi-picture index."""

    def index(size):
        entries = struct.pack(">8I", 0x030000, size, 0, 0, 0, len(second), max(0, size - 10), 0)
        tags = struct.pack(">HHHIIHHIII", 2, 0xB001, 4, 1, 2, 0xB002, 7, len(entries), 38, 0)
        return segment(0xE2, b"MPF\0MM\0*\0\0\0\x08" + tags + entries)

    return first[:2] + index(len(first) + len(index(0))) + first[2:] + second


def apple_heic(base, codes, tags):
    """A HEIC with a gain map. libheif writes an alpha channel as an auxiliary image, so that is renamed."""
    pixels = np.dstack([base] * 3 + [codes])
    pillow_heif.encode("RGBA", base.shape[::-1], pixels.tobytes(), stream := BytesIO(), exif=tags, quality=-1)
    alpha, gain = b"urn:mpeg:hevc:2015:auxid:1", b"urn:com:apple:photo:2020:aux:hdrgainmap"
    data = bytearray(stream.getvalue().replace(alpha, gain))
    sizes = [data.index(box) - 4 for box in (b"meta", b"iprp", b"ipco", b"auxC")]
    offsets = [data.index(b"iloc") + 16 + 18 * item for item in range(3)]  # of the picture, the map and the tags
    for place in sizes + offsets:
        struct.pack_into(">I", data, place, struct.unpack_from(">I", data, place)[0] + len(gain) - len(alpha))
    return bytes(data)
