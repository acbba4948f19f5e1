"""A photo as people save it gives the clean photo's pixels, and its camera."""

import contextlib
import struct
import subprocess
import sys
from itertools import product

import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from photo_files import apple_note, exif
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import BYTE_TO_LINEAR, to_bytes
from roomlight.shared.photos import files
from roomlight.shared.photos.decoding import decode_photo
from scenes import saved, shot

RGB = shot()[0]
IMAGE = Image.fromarray(RGB)
TO_P3 = np.array([[0.8225, 0.1774, 0], [0.0332, 0.9669, 0], [0.0171, 0.0724, 0.9108]])
SRGB_PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
pillow_heif.register_heif_opener()


def difference(data, expected=RGB):
    return abs(Frame.decode(data).view().image.astype(float) - expected).mean()


def chunk(name, body):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(name, body)
    return chunks


@pytest.mark.parametrize(
    ("mode", "format"),
    [("RGB", each) for each in ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF")]
    + [("CMYK", "JPEG"), ("RGBA", "PNG"), ("P", "PNG"), ("LAB", "TIFF")],
)
def test_formats(mode, format):
    assert difference(saved(IMAGE.convert(mode, palette=Image.Palette.ADAPTIVE), format)) < 2.5


def test_grey_in_8_and_16_bits():
    grey = RGB[..., 1]
    assert difference(saved(grey), grey[..., None]) == 0
    assert difference(saved(grey.astype(np.uint16) * 257), grey[..., None]) == 0


def test_shrinking_in_strips_gives_the_whole_images_pixels():
    large = IMAGE.resize((2011, 1507))
    assert difference(saved(large, "BMP"), Frame(np.asarray(large), 75).view().image) == 0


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


@pytest.mark.parametrize(
    ("orientation", "format"), [*product(STORED, ["JPEG", "HEIF", "TIFF"]), (6, "PNG"), (6, "WEBP")]
)
def test_orientation_is_applied_unless_a_pose_describes_the_image_as_stored(orientation, format):
    rgb = RGB[::3, ::4][:48]
    stored = STORED[orientation](rgb)
    data = saved(stored, format, exif=exif(orientation), **{} if format == "TIFF" else {"quality": 95})
    for frame, expected in (Frame.decode(data), rgb), (Frame.decode(data, pose=np.eye(4)), stored):
        assert frame.size == expected.shape[1::-1] and abs(frame.rgb.astype(float) - expected).mean() < 2.5


def test_display_p3_is_converted_however_it_is_stated():
    # Display P3 is sRGB's profile with other primaries, given here in D50 XYZ.
    profile = bytearray(SRGB_PROFILE)
    primaries = {b"rXYZ": (0.51512, 0.2412, -0.00105), b"gXYZ": (0.29198, 0.69225, 0.04189)}
    for tag, xyz in (primaries | {b"bXYZ": (0.1571, 0.06657, 0.78407)}).items():
        start = int.from_bytes(profile[profile.index(tag) + 4 :][:4]) + 8
        profile[start : start + 12] = (np.array(xyz) * 65536).astype(">i4").tobytes()
    p3 = to_bytes(BYTE_TO_LINEAR[RGB] @ TO_P3.T)
    assert difference(saved(p3, icc_profile=bytes(profile))) < 0.5 < 2 < difference(saved(p3))
    assert difference(saved(p3, pnginfo=chunk(b"cICP", bytes([12, 13, 0, 1])))) < 0.5
    assert difference(saved(p3, "HEIF", quality=-1, chroma=444, color_primaries=12, transfer_characteristics=13)) < 1


@pytest.mark.parametrize("gamma", [1, 1 / 1.8])
def test_a_pngs_gamma_is_decoded(gamma):
    codes = (BYTE_TO_LINEAR[RGB] ** gamma * 255).round().astype(np.uint8)
    assert difference(saved(codes, pnginfo=chunk(b"gAMA", round(gamma * 1e5).to_bytes(4)))) < 1


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("odd", [{"exif": b"Exif\0\0II*\0\x08"}, {"icc_profile": SRGB_PROFILE[:100]}], ids=list)
def test_damaged_metadata_leaves_the_pixels(format, odd):
    assert difference(saved(RGB, format, **odd)) < 2.5


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize("colour", [0, 16, 200, 255])
@pytest.mark.parametrize(
    "margins", [((30, 30), (0, 0)), ((170, 190), (0, 0)), ((0, 0), (43, 43)), ((24, 24), (24, 24))]
)
def test_bars_are_cut_off(margins, colour, format):
    padded = np.pad(RGB, (*margins, (0, 0)), constant_values=colour)
    if margins[0][0] > 100:
        padded[8:20, 10:40] = 255 - colour  # a screenshot's clock
    data = saved(padded, format, **{"quality": 95} if format == "JPEG" else {})
    frame = Frame.decode(data)
    assert frame.size == pytest.approx((256, 192), abs=2) and frame.rgb.mean() == pytest.approx(RGB.mean(), abs=1)
    assert Frame.decode(data, pose=np.eye(4)).size == padded.shape[1::-1]


def not_bars():
    rng, rows = np.random.default_rng(0), np.linspace(-1, 1, 192)[:, None, None]
    night, wall, door, sky = np.zeros_like(RGB), np.full_like(RGB, 200), np.full_like(RGB, 200), RGB.copy()
    night[40:150, 50:210] = RGB[40:150, 50:210]
    wall[40:150, 50:200] = RGB[40:150, 50:200] // 2
    door[:, 80:180] = 60
    sky[:50] = 255
    grainy = np.pad(RGB[40:-40], ((40, 40), (0, 0), (0, 0))) + rng.normal(8, 4, RGB.shape)
    fading = RGB * (1 - 1.4 * abs(rows)).clip(0)
    scenes = {"night": night, "wall": wall, "door": door, "sky": sky, "grainy": grainy, "fading": fading}
    return [pytest.param(rgb.clip(0, 255).astype(np.uint8), id=name) for name, rgb in scenes.items()]


@pytest.mark.parametrize("rgb", not_bars())
def test_a_dark_scene_or_a_plain_wall_is_not_bars(rgb):
    assert Frame.decode(saved(rgb)).size == (256, 192)


def plane_tags(focal_length, sensor, width, height):
    tags = {"FocalLength": focal_length, "FocalPlaneXResolution": width / sensor * 25.4}
    return tags | {"ExifImageWidth": width, "ExifImageHeight": height}


@pytest.mark.parametrize(
    ("size", "tags", "hfov"),
    [
        ((64, 48), {"FocalLengthIn35mmFilm": 13}, 106.2),
        ((64, 48), {"FocalLengthIn35mmFilm": 13, "orientation": 6}, 89.9),
        ((64, 48), {"FocalLengthIn35mmFilm": 0}, None),
        ((64, 48), {"FocalLengthIn35mmFilm": 26, "DigitalZoomRatio": 4.0}, 18.9),
        ((64, 48), {"FocalLengthIn35mmFilm": 104, "DigitalZoomRatio": 4.0}, 18.9),
        ((64, 48), {"FocalLengthIn35mmFilm": 26, "DigitalZoomRatio": 2.0, "make": "Apple"}, 67.3),
        ((64, 64), {"FocalLengthIn35mmFilm": 26, "ExifImageWidth": 4032, "ExifImageHeight": 3024}, None),
        ((72, 48), plane_tags(24.0, 36, 6000, 4000), 73.7),
        ((72, 48), plane_tags(24.0, 36 / 3, 2000, 1333), None),
        ((64, 48), plane_tags(6.17, 6.17, 4000, 3000), 53.1),
    ],
)
def test_the_field_of_view_comes_from_exif_where_it_can_be_trusted(size, tags, hfov):
    data = saved(IMAGE.resize(size), "JPEG", exif=exif(**tags))
    view, given = Frame.decode(data).view(), Frame.decode(data, hfov=50).view()
    assert view.sources["hfov"] == ("metadata" if hfov else "default")
    assert hfov is None or view.lens.hfov == pytest.approx(hfov, abs=0.1)
    assert given.sources["hfov"] == "given" and given.lens.hfov == pytest.approx(50)


@pytest.mark.parametrize(("orientation", "held"), [(6, 0), (1, -90), (3, 90), (8, 180), (1, 0)])
def test_an_iphones_gravity_gives_pitch_and_roll(orientation, held):
    # The phone's axes are those of its rear camera when it is held upright.
    gravity = sphere.rotation(40, -25, 7 + held).T @ [0, -1, 0]
    data = saved(RGB, "JPEG", exif=exif(orientation, MakerNote=apple_note({8: gravity})))
    view, level = Frame.decode(data).view(), Frame.decode(data, pitch=0).view()
    assert view.rotation == pytest.approx(sphere.rotation(0, -25, 7), abs=1e-3)
    assert (view.sources["pitch"], view.sources["roll"], view.posed) == ("metadata", "metadata", False)
    assert level.rotation == pytest.approx(np.eye(3)) and level.sources["pitch"] == level.sources["roll"] == "given"


def test_a_selfie_looks_the_other_way_and_a_swung_phone_says_nothing():
    def metadata(gravity, **tags):
        return Frame.decode(saved(RGB, "JPEG", exif=exif(MakerNote=apple_note({8: gravity}), **tags))).metadata

    selfie = metadata([0, -(0.75**0.5), -0.5], LensModel="iPhone front camera")
    assert selfie.pitch == pytest.approx(30, abs=0.01) and selfie.roll is None
    assert metadata([0, -1.6, 0]).pitch is None


@pytest.mark.parametrize(("code", "fired"), [(0, False), (1, True), (16, False), (24, False), (25, True)])
def test_flash(code, fired):
    assert Frame.decode(saved(RGB, "JPEG", exif=exif(Flash=code))).view().flash is fired


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"])
def test_truncated_files(format):
    data = saved(RGB, format)
    with pytest.raises(InputError, match=r"truncated|damaged"):
        decode_photo(data[: len(data) * 2 // 3])


@pytest.mark.parametrize("options", [{}, {"restart_marker_rows": 1}, {"optimize": True}], ids=str)
@pytest.mark.parametrize("ending", [b"", b"\0\0\x01\nImage_UTC_Data\xff\xd8\xff\xc0\0\0", b"\xff\xd9"])
def test_a_jpeg_needs_all_its_pixels_but_no_end_marker(options, ending):
    data = saved(RGB, "JPEG", **options)
    assert np.array_equal(decode_photo(data[:-2] + ending).rgb, decode_photo(data).rgb)
    with pytest.raises(InputError, match="truncated"):
        decode_photo(data[: len(data) * 9 // 10] + ending)


def test_a_jpeg_of_endless_scans_is_refused():
    data = saved(RGB, "JPEG", progressive=True)
    last = data[data.rindex(b"\xff\xda") : -2]
    assert difference(data) < 2.5
    with pytest.raises(TooLargeError, match="scans"):
        decode_photo(data[:-2] + last * files.MAX_SCANS + data[-2:])


DNG = saved(RGB[:16, :16], "TIFF", tiffinfo={ExifTags.Base.DNGVersion: b"\1\4\0\0"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"<html>", "not an image"), (b"%!PS-Adobe", "not an")]
    + [(raw, "raw files are not supported") for raw in (DNG, b"FUJIFILMCCD-RAW 0201", b"\0\0\0\x18ftypcrx \0")],
    ids=range(6),
)
def test_other_files(data, cause):
    with pytest.raises(InputError, match=cause):
        decode_photo(data)


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("format", ["JPEG", "WEBP", "TIFF"])
def test_any_damage_gives_a_view_or_an_input_error(format):
    tags = exif(6, FocalLengthIn35mmFilm=26, Flash=1, MakerNote=apple_note({8: [0, -1, 0]}))
    data, rng, read = saved(RGB[:24, :32], format, exif=tags, icc_profile=SRGB_PROFILE), np.random.default_rng(0), 0
    for _ in range(30):
        damaged = np.frombuffer(data, np.uint8).copy()
        damaged[rng.integers(0, min(len(data), 700))] = rng.choice([0, 0xFF, 0xD9, 1, 7])
        with contextlib.suppress(InputError):
            read += Frame.decode(damaged.tobytes()).view().image.ndim == 3
    assert read


def with_size(jpeg, width, height):
    at = max(jpeg.find(b"\xff\xc0"), jpeg.find(b"\xff\xc2")) + 5
    return jpeg[:at] + struct.pack(">HH", height, width) + jpeg[at + 4 :]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_what_would_cost_too_much_is_refused_from_its_header():
    with pytest.raises(TooLargeError, match="256,000,000 pixels"):
        decode_photo(with_size(saved(RGB, "JPEG"), 20000, 15000))
    with pytest.raises(TooLargeError, match="1,207 MB"):
        decode_photo(with_size(saved(RGB, "JPEG", progressive=True, subsampling=0), 16320, 12200))


CAPPED = """
import re, resource, sys
from roomlight.shared.capture.frame import Frame
data = sys.stdin.buffer.read()
used = int(re.search(r"VmData:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + int(sys.argv[1]) * 10**6,) * 2)
print(Frame.decode(data).view().image.mean())
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("mode", "colour", "size", "format", "megabytes"),
    [("RGB", (90,) * 3, (16320, 12240), "JPEG", 100), ("I;16", 90 * 257, (10240, 7680), "PNG", 250)],
)
def test_a_huge_photo_decodes_under_a_memory_cap(mode, colour, size, format, megabytes):
    data = saved(Image.new(mode, size, colour), format)
    done = subprocess.run([sys.executable, "-c", CAPPED, str(megabytes)], input=data, capture_output=True)
    assert done.stdout.strip() == b"90.0", done.stderr
