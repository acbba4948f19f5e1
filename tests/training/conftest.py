import pytest

from roomlight.services.files.hdr_files import encode_exr, encode_hdr
from roomlight.shared.maths.colour import to_bytes
from roomlight.training.rooms.render import render_room
from roomlight.training.rooms.store import room_path, save_room
from scenes import saved, true_map


@pytest.fixture(scope="session")
def panoramas(tmp_path_factory):
    folder, radiance = tmp_path_factory.mktemp("panoramas"), true_map(height=64)
    (folder / "a.exr").write_bytes(encode_exr(radiance))
    (folder / "b.HDR").write_bytes(encode_hdr(true_map((1, 0, -1), 64)))
    (folder / "c.jpg").write_bytes(saved(to_bytes(radiance), "JPEG"))
    (folder / "._a.exr").write_bytes(b"a macOS companion")
    return folder


@pytest.fixture(scope="session")
def rooms(tmp_path_factory):
    """One test room, which also stands in for a training room."""
    folder, room = tmp_path_factory.mktemp("rooms"), render_room(10, quality=0.25)
    for number in 10, 12:
        save_room(room, room_path(folder, number))
    return folder
