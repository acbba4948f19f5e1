"""Radiance files as other programs save them."""

import numpy as np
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
        file(size=b"+Y 16 +X 32\n", image=MAP[::-1]),
        file(size=b"-Y 16 -X 32\n", image=MAP[:, ::-1]),
        file() + b"\n\0",
    ],
    ids=["comments", "long line", "crlf", "no format", "bottom up", "mirrored", "padded"],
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
        (file(size=b"-Y 20000 +X 40000\n"), "more than"),
    ],
    ids=["renamed", "xyz", "cut short", "huge"],
)
def test_others_are_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, data)
