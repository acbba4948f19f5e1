"""Radiance and OpenEXR files as other programs save them."""

import struct
import subprocess
import sys

import numpy as np
import OpenEXR
import pytest

from roomlight.services.files.hdr_files import encode_hdr, read_radiance
from roomlight.shared.errors import InputError
from scenes import saved, shot, true_map

MAP = true_map(height=16)
FORMAT = b"FORMAT=32-bit_rle_rgbe\n"


def file(header=b"#?RADIANCE\n" + FORMAT + b"\n", size=b"-Y 16 +X 32\n", image=MAP):
    return header + size + encode_hdr(image).partition(b"+X 32\n")[2]


def read(folder, data):
    (folder / "Café 1.HDR").write_bytes(data)
    return read_radiance(folder / "Café 1.HDR")


@pytest.mark.parametrize(
    "data",
    [
        file(b"#?RGBE\n# Made with an editor\nGAMMA=1\n" + FORMAT + b"EXPOSURE=1.0\n\n"),
        file(b"#?RADIANCE\n#" + b"x" * 126 + b"\n" + FORMAT + b"\n"),
        file(b"#?RADIANCE\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n", b"-Y 16 +X 32\r\n"),
        file(b"#?RADIANCE\n\n"),
        file(b"#?RADIANCE\nEXPOSURE=0\nPRIMARIES=0 0 0 0 0 0 0 0\n\n"),
        file(size=b"+Y 16 +X 32\n", image=MAP[::-1]),
        file(size=b"-Y 16 -X 32\n", image=MAP[:, ::-1]),
        file() + b"\n\0",
    ],
    ids=["comments", "long line", "crlf", "no format", "zeros", "bottom up", "mirrored", "padded"],
)
def test_each_gives_the_plain_files_map(tmp_path, data):
    assert np.array_equal(read(tmp_path, data), read(tmp_path, file()))
    assert read(tmp_path, data) == pytest.approx(MAP, rel=0.03)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (saved(shot()[0], "JPEG"), "not a Radiance picture"),
        (file().replace(b"rgbe", b"xyze"), "rows of RGB"),
        (file()[:-100], "not a whole"),
        (file()[:-3], "not a whole"),
        (file(b"#?RADIANCE\nEXPOSURE=-1\n\n"), "not a positive number"),
        (file(size=b"-Y 20000 +X 40000\n"), "more than"),
    ],
    ids=["renamed", "xyz", "cut short", "cut in the last row", "negative", "huge"],
)
def test_others_are_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, data)


ORANGE, ACES_ORANGE = np.array([0.6, 0.2, 0.05]), np.array([0.43813, 0.22607, 0.07777])
ACES_CG = (0.713, 0.293, 0.165, 0.83, 0.128, 0.044, 0.32168, 0.33767)


@pytest.mark.parametrize(
    ("lines", "stored"),
    [
        ("EXPOSURE=4", 4 * ORANGE),
        ("EXPOSURE= 2.5e-1\r\n#EXPOSURE=9\nEXPOSURE=2\nCOLORCORR=1 2 4", ORANGE * [0.5, 1, 2]),
        ("PRIMARIES=" + " ".join(map(str, ACES_CG)), ACES_ORANGE),
    ],
)
def test_a_headers_exposure_and_primaries_are_undone(tmp_path, lines, stored):
    data = file(f"#?RADIANCE\n{lines}\n\n".encode(), image=np.full((16, 32, 3), stored))
    assert abs(read(tmp_path, data) - ORANGE).max() < 0.004


def planes(names, colour=ORANGE, prefix=""):
    return {prefix + name: np.full((4, 8), value, np.float32) for name, value in zip(names, colour, strict=True)}


def read_exr(folder, *parts):
    basics = {"type": OpenEXR.scanlineimage, "compression": OpenEXR.ZIP_COMPRESSION}
    named = [OpenEXR.Part(basics | header, channels, f"part{n}") for n, (header, channels) in enumerate(parts)]
    OpenEXR.File(named).write(str(folder / "map.exr"))
    return read_radiance(folder / "map.exr")


@pytest.mark.parametrize(
    "parts",
    [
        [({"chromaticities": ACES_CG}, planes("RGB", ACES_ORANGE))],
        [({"colorInteropID": "lin_ap1_scene"}, planes("RGB", ACES_ORANGE))],
        [({}, planes(["Y", "RY", "BY"], (0.27421, 1.188104, -0.817658)))],
        [({}, planes("RGB", prefix="View.Combined.") | planes("RGB", (1, 1, 1), "View.AO."))],
        [({}, planes(["red", "green", "blue"], prefix="sky.") | planes("XYZ", prefix="normal."))],
        [({}, planes("Z", [3])), ({}, planes("RGBA", (*ORANGE, 1)))],
    ],
    ids=["chromaticities", "interop id", "luma and chroma", "passes", "one layer", "second part"],
)
def test_each_exr_is_orange(tmp_path, parts):
    assert read_exr(tmp_path, *parts) == pytest.approx(np.full((4, 8, 3), ORANGE), abs=0.001)


def test_chroma_at_half_resolution(tmp_path):
    """As OpenEXR's C++ library writes it. The Python one cannot, so the file is put together here."""
    channels = [(b"BY", 2), (b"RY", 2), (b"Y", 1)]
    listed = b"".join(name + struct.pack("<x4i", 1, 0, step, step) for name, step in channels) + b"\0"
    window = struct.pack("<4i", 0, 0, 7, 3)
    attributes = {
        b"channels\0chlist": listed,
        b"compression\0compression": b"\0",
        b"dataWindow\0box2i": window,
        b"displayWindow\0box2i": window,
        b"lineOrder\0lineOrder": b"\0",
        b"pixelAspectRatio\0float": struct.pack("<f", 1),
        b"screenWindowCenter\0v2f": bytes(8),
        b"screenWindowWidth\0float": struct.pack("<f", 1),
    }
    header = b"v/1\1\2\0\0\0" + b"".join(k + struct.pack("<xi", len(v)) + v for k, v in attributes.items()) + b"\0"
    orange_then_grey = [[-0.817658] * 4 + [1.188104] * 4, [], [0] * 8, []]
    rows = [np.array(chroma + [0.27421] * 8, "<f2").tobytes() for chroma in orange_then_grey]
    chunks = [struct.pack("<2i", y, len(row)) + row for y, row in enumerate(rows)]
    offsets = np.cumsum([len(header) + 8 * 4, *map(len, chunks[:-1])], dtype="<i8")
    (tmp_path / "map.exr").write_bytes(header + offsets.tobytes() + b"".join(chunks))
    image = read_radiance(tmp_path / "map.exr")
    assert abs(image[:2] - ORANGE).max() < 0.002 and abs(image[2:] - 0.27421).max() < 0.002


@pytest.mark.parametrize(("x", "y"), [(3, 1), (-2, -1), (12, 6), (40, 0)], ids=["inside", "before", "past", "apart"])
def test_the_data_window_is_placed_in_the_display_window(tmp_path, x, y):
    def box(*corners):
        return tuple(np.array(corner, np.int32) for corner in corners)

    header = {"dataWindow": box((x + 5, y + 5), (x + 12, y + 8)), "displayWindow": box((5, 5), (20, 12))}
    expected = np.zeros((8, 16, 3))
    expected[max(y, 0) : y + 4, max(x, 0) : x + 8] = ORANGE
    assert read_exr(tmp_path, (header, planes("RGB"))) == pytest.approx(expected)


def test_an_exr_with_no_one_picture_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"several pictures \(day, night\)"):
        read_exr(tmp_path, ({}, planes("RGB", prefix="day.") | planes("RGB", prefix="night.")))
    with pytest.raises(InputError, match="no RGB"):
        read_exr(tmp_path, ({}, planes("Z", [3])))


def test_no_format_passes_through_the_disk(tmp_path):
    """The process may not write one byte to any file, wherever a library keeps its temporary ones."""
    script = """if True:
        import pathlib, resource, signal, sys
        from roomlight.services.files import hdr_files
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
        for path in pathlib.Path(sys.argv[1]).iterdir():
            image = hdr_files.read_radiance(path)
            print(len(hdr_files.encode_hdr(image)) > 50, len(hdr_files.encode_exr(image)) > 50)
    """
    read(tmp_path, file()), read_exr(tmp_path, ({}, planes("RGB")))
    assert subprocess.check_output([sys.executable, "-B", "-c", script, tmp_path]).split() == [b"True"] * 4
