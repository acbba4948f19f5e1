"""A photo as people save it gives the clean photo's pixels."""

import contextlib

import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageCms

from roomlight.shared import parallel
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, to_bytes
from roomlight.shared.photos import jpeg
from roomlight.shared.photos.decoding import decode_photo
from scenes import saved, shot

RGB = shot()[0]
IMAGE = Image.fromarray(RGB)
pillow_heif.register_heif_opener()


def difference(data, expected=RGB):
    return abs(decode_photo(data).rgb.astype(float) - expected).mean()


def exif(orientation=1, focal_length=None):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    if focal_length is not None:
        tags.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = focal_length
    return tags.tobytes()


@pytest.mark.parametrize(
    ("mode", "format"),
    [("RGB", each) for each in ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF")]
    + [("CMYK", "JPEG"), ("RGBA", "PNG"), ("P", "PNG")],
)
def test_formats(mode, format):
    assert difference(saved(IMAGE.convert(mode, palette=Image.Palette.ADAPTIVE), format)) < 2.5


def test_grey_in_8_and_16_bits():
    grey = RGB[..., 1]
    assert difference(saved(grey), grey[..., None]) == 0
    assert difference(saved(grey.astype(np.uint16) * 257), grey[..., None]) == 0


def test_transparent_pixels_take_the_mean_of_the_rest():
    rgba = np.dstack([np.full((8, 8, 3), 100, np.uint8), np.full((8, 8), 255, np.uint8)])
    rgba[:4] = 255, 0, 0, 0
    assert difference(saved(rgba), 100) == 0


STORED = {
    2: np.fliplr,
    3: lambda a: np.rot90(a, 2),
    4: np.flipud,
    5: lambda a: a.swapaxes(0, 1),
    6: np.rot90,
    7: lambda a: np.rot90(a, 2).swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF"])
@pytest.mark.parametrize("orientation", STORED)
def test_exif_rotation(orientation, format):
    data = saved(STORED[orientation](RGB), format, exif=exif(orientation))
    assert decode_photo(data).size == (256, 192) and difference(data) < 2.5


def test_a_pose_describes_the_image_as_stored():
    assert Frame.decode(saved(np.rot90(RGB), "JPEG", exif=exif(6)), pose=np.eye(4)).size == (192, 256)


def test_display_p3_is_converted():
    # Display P3 is sRGB's profile with other primaries, given here in D50 XYZ.
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {b"rXYZ": (0.51512, 0.2412, -0.00105), b"gXYZ": (0.29198, 0.69225, 0.04189)}
    for tag, xyz in (primaries | {b"bXYZ": (0.1571, 0.06657, 0.78407)}).items():
        start = int.from_bytes(profile[profile.index(tag) + 4 :][:4]) + 8
        profile[start : start + 12] = (np.array(xyz) * 65536).astype(">i4").tobytes()
    to_p3 = np.array([[0.8225, 0.1774, 0], [0.0332, 0.9669, 0], [0.0171, 0.0724, 0.9108]])
    p3 = to_bytes(BYTE_TO_LINEAR[RGB] @ to_p3.T)
    assert difference(saved(p3, icc_profile=bytes(profile))) < 0.5 < 2 < difference(saved(p3))


def test_the_field_of_view_comes_from_exif_unless_given():
    wide, plain = saved(RGB, "JPEG", exif=exif(focal_length=13)), saved(RGB, "JPEG", exif=exif(focal_length=0))
    assert Frame.decode(wide).hfov == pytest.approx(106.2, abs=0.1)
    assert Frame.decode(saved(RGB, "JPEG", exif=exif(6, 13))).hfov == pytest.approx(89.9, abs=0.1)
    assert Frame.decode(plain).lens.hfov == pytest.approx(67.3, abs=0.1)
    assert Frame.decode(wide, hfov=50).hfov == 50


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"])
def test_truncated_files(format):
    data = saved(RGB, format)
    with pytest.raises(InputError, match=r"truncated|damaged"):
        decode_photo(data[: len(data) * 2 // 3])


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"<html>", "not an image"), (b"%!PS-Adobe", "not an")])
def test_other_files(data, cause):
    with pytest.raises(InputError, match=cause):
        decode_photo(data)


def test_a_decompression_bomb_is_refused():
    with pytest.raises(TooLargeError, match="80,000,000"):
        decode_photo(saved(Image.new("1", (9000, 9000))))


LARGE = IMAGE.resize((1001, 755))


@pytest.mark.parametrize("subsampling", ["4:4:4", "4:2:2", "4:2:0"])
@pytest.mark.parametrize(
    "options", [{"restart_marker_rows": 1}, {"restart_marker_blocks": 9}, {"progressive": True}], ids=str
)
def test_a_large_jpegs_short_cuts_give_its_own_pixels(monkeypatch, options, subsampling):
    monkeypatch.setattr(parallel, "cores", lambda: 3)
    data = saved(LARGE, "JPEG", exif=exif(6, 50), subsampling=subsampling, **options)
    assert jpeg.eighth(data, *LARGE.size).size == (126, 95)
    quick = decode_photo(data, long_side=120)
    monkeypatch.setattr(jpeg, "eighth", lambda *_: None)
    whole = decode_photo(data, long_side=120)
    assert (quick.size, quick.metadata) == (whole.size, whole.metadata) and quick.size == (755, 1001)
    # Without its finer scans, a progressive file's subsampled colour is a little softer.
    softer = "progressive" in options and subsampling == "4:2:0"
    assert abs(quick.rgb.astype(int) - whole.rgb).mean() <= (0.5 if softer else 0)


@pytest.mark.parametrize("options", [{"restart_marker_rows": 1}, {"progressive": True}], ids=str)
def test_a_large_jpegs_short_cuts_hide_no_damage(monkeypatch, options):
    monkeypatch.setattr(parallel, "cores", lambda: 3)
    data, rng = saved(LARGE, "JPEG", **options), np.random.default_rng(0)
    with pytest.raises(InputError, match="truncated"):
        decode_photo(data[: len(data) * 3 // 4], long_side=120)
    for _ in range(60):
        damaged = np.frombuffer(data, np.uint8).copy()
        damaged[rng.integers(170, 900, 2)] = rng.choice([0, 0xFF, 0xD9, 0xDA, 0xC0, 7], 2)
        with contextlib.suppress(InputError):
            assert decode_photo(damaged.tobytes(), long_side=120).rgb.shape[1:] == (120, 3)
