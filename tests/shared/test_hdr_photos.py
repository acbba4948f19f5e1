"""Highlights that a photo or a frame holds reach its view, through the wire and the store."""

import struct
from io import BytesIO

import numpy as np
import pillow_heif
import pytest

from photo_files import apple_heic, apple_note, exif, segment, with_second_picture, xmp
from roomlight.deployments.schemas import FrameMessage
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.capture.packing import pack_view, unpack_view
from roomlight.shared.errors import InputError
from roomlight.shared.maths.colour import BYTE_TO_LINEAR
from scenes import saved

# Four stripes: middle grey, then three that are white in the base image, with no gain, some, and all that there is.
BASE = np.repeat(np.uint8([[118, 255, 255, 255]]), 32, 1).repeat(96, 0)
CODES = np.repeat(np.uint8([[0, 0, 170, 255]]), 16, 1).repeat(48, 0)
GREY = BYTE_TO_LINEAR[118]
TO_REC2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])


def stripes(frame):
    """The radiance and clipping of each, as the pipeline gets them from a client."""
    received = FrameMessage.read(wire.pack(wire.frame_message(frame))).frame()
    radiance, clipped = unpack_view(pack_view(received.view())).linear()
    row, columns = len(radiance) // 2, (np.arange(1, 8, 2) * radiance.shape[1]) // 8
    return radiance[row, columns], clipped[row, columns].tolist()


def ultra_hdr(**fields):
    return saved(CODES, "JPEG", quality=100, xmp=xmp("hdrgm", **{"OffsetSDR": 0, "OffsetHDR": 0} | fields))


def iso(flags, *numbers):
    body = b"urn:iso:std:iso:ts:21496:-1\0" + struct.pack(f">HHB{len(numbers)}i", 0, 0, flags, *numbers)
    return saved(CODES, "JPEG", quality=100, extra=segment(0xE2, body))


def apple(**fields):
    kind = xmp("apdi", AuxiliaryImageType="urn:com:apple:photo:2020:aux:hdrgainmap")
    return saved(CODES, "JPEG", quality=100, xmp=kind + xmp("HDRGainMap", **fields))


APPLE = [GREY, 1, 1 + 7 * BYTE_TO_LINEAR[170], 8]
MAPS = {
    "ultra": (ultra_hdr(GainMapMax=3), [GREY, 1, 4, 8]),
    "curved": (ultra_hdr(GainMapMin=-1, GainMapMax=3, Gamma=0.5), [GREY / 2, 0.5, 2 ** (16 / 9 - 1), 8]),
    "offset": (ultra_hdr(GainMapMax=3, OffsetSDR=0.25, OffsetHDR=0.25), [GREY, 1, 4.75, 9.75]),
    "iso": (iso(0x40, 0, 1, 3, 1, 0, 1, 6, 2, 1, 1, 0, 1, 0, 1), [GREY, 1, 4, 8]),
    "iso-draft": (iso(0x48, 2, 0, 6, 0, 6, 2, 0, 0), [GREY, 1, 4, 8]),
    "apple-note": (apple(), APPLE),
    "apple-xmp": (apple(HDRGainMapHeadroom=4), [GREY, 1, 1 + 3 * BYTE_TO_LINEAR[170], 4]),
}


@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("orientation", [1, 3])
def test_gain_maps(name, orientation):
    gain_map, expected = MAPS[name]
    tags = exif(orientation, MakerNote=apple_note({33: [1.5], 48: [0]}))
    radiance, clipped = stripes(Frame.decode(with_second_picture(saved(BASE, "JPEG", exif=tags), gain_map)))
    order = slice(None, None, 1 if orientation == 1 else -1)
    assert radiance[order, 1] == pytest.approx(expected, rel=0.02) and clipped[order] == [0, 0, 0, 1]


def test_apples_heic_gain_map():
    data = apple_heic(BASE, CODES.repeat(2, 0).repeat(2, 1), exif(MakerNote=apple_note({33: [1.5], 48: [0]})))
    radiance, clipped = stripes(Frame.decode(data))
    assert radiance[:, 1] == pytest.approx(APPLE, rel=0.02) and clipped == [0, 0, 0, 1]


def test_a_gain_map_with_a_range_for_each_colour():
    ranges = b"<hdrgm:GainMapMax><rdf:Seq><rdf:li>3</rdf:li><rdf:li>2.0</rdf:li><rdf:li>1</rdf:li></rdf:Seq>"
    gain_map = saved(CODES, "JPEG", xmp=ranges + b"</hdrgm:GainMapMax>")
    radiance, _ = stripes(Frame.decode(with_second_picture(saved(BASE, "JPEG"), gain_map)))
    assert radiance[3] == pytest.approx([8, 4, 2], rel=0.02)


@pytest.mark.parametrize(
    "second",
    [
        saved(CODES, "JPEG"),
        ultra_hdr(GainMapMax=3)[:-60],
        ultra_hdr(GainMapMax=900),
        iso(0x40, 0),
        iso(0x40, *[0] * 14),
    ],
    ids=range(5),
)
def test_a_second_picture_that_is_no_usable_gain_map_leaves_the_base(second):
    radiance, clipped = stripes(Frame.decode(with_second_picture(saved(BASE, "JPEG"), second)))
    assert radiance[:, 1] == pytest.approx([GREY, 1, 1, 1], rel=0.02) and clipped == [0, 1, 1, 1]


def pq(light):
    power = (light * 0.0203) ** 0.1593017578125
    return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375


def hlg(light):
    scene = light * 0.26496
    curved = 0.17883277 * np.log((12 * scene - 0.28466892).clip(1e-6)) + 0.55991073
    return np.where(scene <= 1 / 12, (3 * scene) ** 0.5, curved)


@pytest.mark.parametrize(("curve", "transfer", "top"), [(pq, 16, 49.26), (hlg, 18, 3.774)])
def test_pq_and_hlg(curve, transfer, top):
    light = np.array([[0.18] * 3, [0.6, 0.2, 0.05], [3, 2, 1], [top] * 3])
    codes = (curve(light @ TO_REC2020.T).clip(0, 1) * 65535).astype("<u2")[None].repeat(16, 1).repeat(48, 0)
    codes = np.pad(codes, ((16, 16), (0, 0), (0, 0)))  # a screenshot's bars
    options = {"color_primaries": 9, "transfer_characteristics": transfer, "matrix_coefficients": 9, "quality": -1}
    pillow_heif.encode("RGB;16", (64, 80), codes.tobytes(), stream := BytesIO(), **options)
    frame = Frame.decode(stream.getvalue())
    radiance, clipped = stripes(frame)
    assert frame.size == (64, 48)
    assert radiance == pytest.approx(light, rel=0.03, abs=0.003) and clipped == [0, 0, 0, 1]


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_a_linear_frame_keeps_its_light_and_clips_nowhere(dtype):
    light = np.array([[0.18] * 3, [1, 1, 1], [30, 20, 10], [5000] * 3], dtype)
    rgb = light[None].repeat(160, 1).repeat(480, 0)
    rgb[:100] = 0
    rgb[30, 50] = 40000  # a lamp smaller than a pixel of the view
    radiance, clipped = stripes(Frame(rgb, linear=True))
    assert radiance == pytest.approx(light, rel=0.02) and clipped == [0, 0, 0, 0]
    flipped = Frame(rgb[::-1], linear=True, bottom_up=True).view()
    assert flipped.linear()[0][:40].mean() == pytest.approx(rgb[:80].mean(dtype=float), rel=0.02)


@pytest.mark.parametrize(
    ("rgb", "fields", "cause"),
    [
        (BASE, {"linear": True}, "floats"),
        (BASE * np.nan, {"linear": True}, "NaN"),
        (BASE / 10, {}, "linear"),
        (BASE, {"gain": CODES}, "gain must be"),
        (BASE, {"gain": CODES * np.nan}, "gain must hold"),
        (BASE, {"gain": CODES / 255, "gain_top": np.nan}, "gain_top"),
    ],
)
def test_bad_highlights_are_named(rgb, fields, cause):
    with pytest.raises(InputError, match=cause):
        Frame(rgb, **fields).view()


def test_the_estimate_keeps_what_a_gain_map_measured_and_guesses_only_past_its_top(estimator):
    frame = Frame.decode(with_second_picture(saved(BASE, "JPEG"), MAPS["ultra"][0]), hfov=70, pitch=0)
    horizon = estimator.estimate(frame, candidates=1).candidates[0].environment[128, :, 1]
    white, some, top = horizon[[242, 270, 295]]
    assert [white, some] == pytest.approx([1, 4], rel=0.1) and top > 7.9
