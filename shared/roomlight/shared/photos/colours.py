"""From the colour that a file states, as an ICC profile, H.273 code points or PNG's chunks, to ours."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.maths import colour
from roomlight.shared.photos.resizing import resize_floats

Curve = Callable[[Floats], Floats]

# By their numbers in ITU-T H.273. Any other is taken for sRGB's, as browsers take BT.709's curve.
_PRIMARIES = {9: colour.REC2020, 11: (*colour.DISPLAY_P3[:6], 0.314, 0.351), 12: colour.DISPLAY_P3}
_CURVES: dict[int, Curve] = {8: lambda codes: codes, 16: colour.pq_to_linear, 18: colour.hlg_to_linear}
_PNG_CODE_POINTS = re.compile(rb"\0\0\0\x04cICP(.)(.)", re.DOTALL)
_ICC_CODE_POINTS = re.compile(rb"cicp\0\0\0\0(.)([\x10\x12])", re.DOTALL)  # PQ and HLG, which LittleCMS cannot keep
_MODES = {"GRAY": "L", "CMYK": "CMYK", "RGB ": "RGB"}


@dataclass(frozen=True)
class Encoding:
    curve: Curve  # from codes in [0, 1] to linear light, where 1.0 is white
    chromaticities: Sequence[float]

    @property
    def headroom(self) -> float:
        """How many stops above white the top code is."""
        return float(np.log2(self.curve(np.ones(1))[0]))

    def shrunk(self, codes: NDArray[Any], size: tuple[int, int]) -> tuple[Bytes, Floats]:
        """(h, w, C) 8- or 16-bit codes as an sRGB image of this size, and its gain.

        They are averaged in linear light, so that a small lamp keeps its power.
        """
        table = self.curve(np.linspace(0, 1, np.iinfo(codes.dtype).max + 1)).astype(np.float32)
        linear = resize_floats(codes[..., : 3 if codes.shape[2] >= 3 else 1], size, np.tile(table, (3, 1)))
        matrix = colour.to_rec709(self.chromaticities).astype(np.float32)
        return colour.split_highlights(np.broadcast_to(linear, (size[1], size[0], 3)) @ matrix.T)


def stated_encoding(image: Image.Image, data: bytes) -> Encoding | None:
    """None for a file that is sRGB, or that its ICC profile describes."""
    info, profile = image.info, image.info.get("icc_profile")
    chunk = _PNG_CODE_POINTS.search(data, 0, data.find(b"IDAT")) if image.format == "PNG" else None
    if found := chunk or _ICC_CODE_POINTS.search(profile or b""):
        return from_code_points(ord(found[1]), ord(found[2]))
    if profile or "srgb" in info:
        return None
    if image.format == "AVIF":  # Pillow does not tell its code points.
        import pillow_heif

        with suppress(ValueError, SyntaxError, RuntimeError, EOFError):
            info = pillow_heif.open_heif(data).info
    if box := info.get("nclx_profile"):
        return from_code_points(box["color_primaries"], box["transfer_characteristics"])
    if not (gamma := info.get("gamma")):
        return None
    white_first = info.get("chromaticity", ())
    is_usable = len(white_first) == 8 and min(white_first[1::2]) > 0
    # Writers put 1/2.2 for sRGB.
    curve: Curve = colour.to_linear if abs(gamma - 1 / 2.2) < 0.01 else lambda codes: codes ** (1 / gamma)
    return Encoding(curve, (*white_first[2:], *white_first[:2]) if is_usable else colour.REC709)


def from_code_points(primaries: int, transfer: int) -> Encoding | None:
    """None for sRGB."""
    if primaries not in _PRIMARIES and transfer not in _CURVES:
        return None
    return Encoding(_CURVES.get(transfer, colour.to_linear), _PRIMARIES.get(primaries, colour.REC709))


def to_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode whose pixels can be averaged."""
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip
        return Image.fromarray((np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def to_srgb(image: Image.Image, profile: bytes | None, encoding: Encoding | None) -> Bytes:
    if image.mode == "RGBA":
        # Transparent pixels say nothing of the room, so they take the mean colour of the rest.
        rgb, alpha = np.split(np.asarray(image, np.float32), [3], -1)
        mean = (rgb * alpha).sum((0, 1)) / max(float(alpha.sum()), 1)
        image = Image.fromarray((mean + (rgb - mean) * alpha / 255).round().astype(np.uint8))
    if encoding:
        return encoding.shrunk(np.asarray(image.convert("RGB")), image.size)[0]
    # Viewers pass over a profile that is damaged, or that an editor left in a file whose mode it changed.
    with suppress(OSError, ValueError, ImageCms.PyCMSError):
        source = profile and ImageCms.ImageCmsProfile(BytesIO(profile))
        if source and _MODES.get(source.profile.xcolor_space) == image.mode:
            image = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), image.mode, "RGB").apply(image)
    return np.asarray(image.convert("RGB"))
