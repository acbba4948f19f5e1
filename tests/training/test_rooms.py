import multiprocessing.connection
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

from roomlight.services.files.hdr_files import encode_exr
from roomlight.shared.capture.ade20k import UNLABELLED, Label
from roomlight.shared.errors import InputError, RoomlightError
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.colour import LUMA
from roomlight.training.rooms import cubemap, render
from roomlight.training.rooms.denoise import denoise
from roomlight.training.rooms.interior import meshes
from roomlight.training.rooms.interior.daylight import Sun
from roomlight.training.rooms.interior.layout import Interior, random_interior
from roomlight.training.rooms.interior.materials import Material
from roomlight.training.rooms.render import render_room, render_rooms
from roomlight.training.rooms.sheet import contact_sheet
from roomlight.training.rooms.store import FORMAT_VERSION, Room, load_room, room_path, room_paths, save_room
from roomlight.training.rooms.tracer import Camera, Tracer, use_one_thread

NUMBER, DRAFT = 1, 0.1


@pytest.fixture(scope="module")
def room():
    use_one_thread()
    return render_room(NUMBER, quality=DRAFT)


def same(a, b):
    return all(np.array_equal(getattr(a, field.name), getattr(b, field.name)) for field in fields(Room))


def view_rays(room, view):
    fx, fy, cx, cy = room.intrinsics[view]
    row, column = np.indices(room.depths[view].shape) + 0.5
    return np.stack([(column - cx) / fx, (cy - row) / fy, -np.ones_like(row)], -1) @ room.poses[view, :3, :3].T


def test_shapes_types_and_scale(room):
    assert {name: (array.shape, array.dtype.name) for name, array in vars(room).items()} == {
        "images": ((6, 144, 192, 3), "float16"),
        "depths": ((6, 144, 192), "float16"),
        "labels": ((6, 144, 192), "uint8"),
        "poses": ((6, 4, 4), "float32"),
        "intrinsics": ((6, 4), "float32"),
        "panorama": ((128, 256, 3), "float16"),
        "panorama_labels": ((128, 256), "uint8"),
        "panorama_distances": ((128, 256), "float16"),
        "probes": ((18, 3), "float32"),
        "probe_views": ((18,), "int64"),
        "probe_panoramas": ((18, 32, 64, 3), "float16"),
        "close_up_panoramas": ((2, 32, 64, 3), "float16"),
        "flash_views": ((1,), "int64"),
        "flash_images": ((1, 144, 192, 3), "float16"),
        "flash_panoramas": ((1, 3, 32, 64, 3), "float16"),
    }
    assert all(np.isfinite(array).all() for array in vars(room).values())
    assert np.median(room.panorama @ LUMA) == pytest.approx(0.18, rel=0.01)
    assert room.panorama.max() > 10 * 0.18
    assert {Label.WALL, Label.FLOOR, Label.CEILING} <= set(np.unique(room.panorama_labels)) <= {*Label, UNLABELLED}


@pytest.mark.parametrize("view", range(4))
def test_views_agree_with_the_panorama(room, view):
    rays = view_rays(room, view)
    index = sphere.pixel_index(rays, 128)
    distances = room.depths[view] * np.linalg.norm(rays, axis=-1)
    assert np.median(abs(distances - room.panorama_distances.ravel()[index])) < 0.03
    assert (room.labels[view] == room.panorama_labels.ravel()[index]).mean() > 0.9
    seen, expected = room.images[view] @ LUMA, (room.panorama @ LUMA).ravel()[index]
    assert np.median(abs(np.log2((seen + 1e-3) / (expected + 1e-3)))) < 0.5  # stops, at draft quality


def test_the_floor_is_at_zero(room):
    points = room.poses[0, :3, 3] + sphere.directions(128) * room.panorama_distances[..., None]
    assert abs(points[room.panorama_labels == Label.FLOOR, 1]).max() < 0.01


def test_cube_faces_land_where_sphere_says():
    faces = np.array([sphere.unit(Camera(poses.transform(axes), 90, 96, 96).rays()) for axes in cubemap.FACES])
    panorama = cubemap.to_panorama(faces.astype(np.float32), 32)
    assert sphere.degrees_between(panorama, sphere.directions(32))[1:-1].max() < 0.6


def test_probes_are_in_free_space(room):
    rng, noise = np.random.default_rng([0, NUMBER]).spawn(2)
    tracer = Tracer(random_interior(rng), noise)
    for view, eye in enumerate(room.poses[:, :3, 3]):
        reach = tracer.cast(eye, room.probes[room.probe_views == view] - eye)[0]
        assert reach[:2] == pytest.approx(1 / 0.95, rel=1e-3)
        assert reach[2] > 1
    assert ((room.probe_panoramas @ LUMA).mean((1, 2)) > 0.01).all()


def test_close_ups_look_down_at_a_table_from_near(room):
    pitches = np.degrees(np.arcsin(-room.poses[4:, 1, 2]))
    assert ((pitches >= -85) & (pitches <= -25)).all()
    assert (room.depths[4:, 72, 96] < 1.3).all()
    assert (room.labels[4:] == Label.TABLE).mean() > 0.2
    assert room.light_at_camera(3) is room.panorama
    assert np.array_equal(room.light_at_camera(5), room.close_up_panoramas[1])


def upward_irradiance(panorama):
    weights = sphere.solid_angles(len(panorama)) * sphere.directions(len(panorama))[..., 1].clip(0)
    return ((panorama @ LUMA) * weights).sum()


def test_a_probe_records_the_sun_and_the_flash_that_light_the_floor_beside_it():
    rng = np.random.default_rng(0)
    built = meshes.Builder(rng, np.eye(3), np.zeros(3))
    built.at(pitch=-90).add(meshes.rectangle(-5, 5, -5, 5), Material(np.full(3, 0.5)), Label.FLOOR)
    built.box((1, 0.1, 1), (3, 0.5, 0), Material(np.zeros(3)), Label.TABLE)
    built.glow(meshes.ball(0.01), np.full(3, 1e-6), Label.LAMP, (0, 9, 0))
    sun = Sun(sphere.rotation(40, 60)[:, 2], np.full(3, 1000.0))
    tracer, probe = Tracer(Interior(built, sun, np.zeros(3)), rng), np.array([0, 0.01, 0])

    sunlit = render._probe(tracer, probe, DRAFT)
    assert upward_irradiance(sunlit) == pytest.approx(1000 * np.sin(np.radians(60)), rel=0.02)
    assert sunlit[-4:].mean() == pytest.approx(0.5 / np.pi * upward_irradiance(sunlit), rel=0.02)
    assert upward_irradiance(render._probe(tracer, np.array([3, 0.4, 0]), DRAFT)) < 1

    camera = Camera(poses.transform(sphere.rotation(0, -70), (0.3, 1, 1)), 80, 48, 64)
    _, (flashlit,) = render._flash(tracer, camera, probe[None], 1)
    assert flashlit[-4:].mean() == pytest.approx(0.5 / np.pi * upward_irradiance(flashlit), rel=0.06)


def test_a_flash_changes_only_its_own_view_and_probes(room):
    flashed, (view,) = room.with_flash(2.0), room.flash_views
    assert np.flatnonzero((flashed.images != room.images).any((1, 2, 3))).tolist() == [view]
    assert np.array_equal((flashed.probe_panoramas != room.probe_panoramas).any((1, 2, 3)), room.probe_views == view)


def test_windows_show_an_outdoor_panorama_and_let_its_sun_in(tmp_path):
    """The scenery is red below the horizon and blue above, and its sun is green."""
    scenery = np.where(sphere.directions(64)[..., 1:2] > 0, np.float32([0, 0, 1]), np.float32([1, 0, 0]))
    scenery[21, 40] = (0, 5000, 0)
    (path := tmp_path / "park.exr").write_bytes(encode_exr(scenery))
    interiors = (random_interior(np.random.default_rng(seed), [path]) for seed in range(20))
    interior = next(each for each in interiors if each.sun and each.sun.irradiance[0] < each.sun.irradiance[1] / 10)
    panes = [screen for screen in interior.built.screens if screen.label == Label.WINDOW]
    assert np.degrees(np.arcsin(-interior.sun.direction[1])) == pytest.approx(29.5, abs=1.5)
    assert any(pane.pose[:3, 2] @ interior.sun.direction > 0.4 for pane in panes)
    for pane in panes:
        assert pane.radiance[-1].sum(0).argmax() == 2
        assert pane.radiance[0].sum(0).argmax() == 0


@pytest.mark.parametrize("mesh", [meshes.box((1, 2, 3)), meshes.box((1, 2, 3), 0.1), meshes.ball(1)])
def test_solids_face_outwards(mesh):
    a, b, c = mesh.points[mesh.faces.T]
    centre = mesh.points.mean(0)
    assert ((np.cross(b - a, c - a) * (a - centre)).sum(-1) > -1e-6).all()
    assert ((mesh.normals * (mesh.points - centre)).sum(-1) > 0).all()


def test_denoising_keeps_energy_and_depth_edges():
    light = np.where(np.arange(64) < 32, 1.0, 4.0)[:, None] * np.ones((64, 64, 3))
    noisy = light * np.random.default_rng(0).exponential(size=(64, 64, 1))
    points = Camera(np.eye(4), 60, 64, 64).rays() * light[..., :1]
    clean = denoise(noisy, np.full_like(light, 0.5), points)
    assert clean.mean() == pytest.approx(noisy.mean(), rel=0.01)
    assert abs(clean / light - 1).max() < 0.3


def test_resumes_and_rebuilds_the_same_room_in_a_worker(room, tmp_path):
    room_path(tmp_path, 0).write_bytes(b"kept")
    paths = list(render_rooms(tmp_path, 2, workers=1, quality=DRAFT))
    assert paths == room_paths(tmp_path)
    assert paths[0].read_bytes() == b"kept"
    assert same(load_room(paths[NUMBER]), room)
    assert list(render_rooms(tmp_path, 2)) == paths
    assert contact_sheet(paths[1:]).shape == (144, 1632, 3)
    with pytest.raises(InputError, match="seed 0, not 7"):
        list(render_rooms(tmp_path, 2, seed=7))


def started(folder):
    """A render that has begun, and its worker."""
    room_path(folder, 0).touch()
    others = set(multiprocessing.active_children())
    rooms = render_rooms(folder, 3, workers=1)
    next(rooms)
    (worker,) = set(multiprocessing.active_children()) - others
    return rooms, worker


def test_an_interrupt_ends_the_workers(tmp_path):
    rooms, worker = started(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        rooms.throw(KeyboardInterrupt)
    assert multiprocessing.connection.wait([worker.sentinel], 60) and not room_path(tmp_path, 2).exists()


def test_a_dead_worker_is_reported(tmp_path):
    rooms, worker = started(tmp_path)
    worker.kill()
    with pytest.raises(RoomlightError, match="worker died"):
        next(rooms)


@pytest.mark.parametrize("options", [{"seed": -1}, {"quality": 0}, {"quality": np.nan}, {"workers": 0}])
def test_bad_options_are_refused(tmp_path, options):
    with pytest.raises(InputError, match=next(iter(options))):
        list(render_rooms(tmp_path, 1, **options))


def test_split_is_by_room_number(tmp_path):
    for number in (21, 0, 10, 1, 2, 19):
        room_path(tmp_path, number).touch()
    (tmp_path / "notes.npz").touch()
    for split, numbers in {"test": [0, 10], "validation": [1, 21], "train": [2, 19]}.items():
        assert room_paths(tmp_path, split) == [room_path(tmp_path, number) for number in numbers]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-500], lambda data: data[:900] + bytes(200) + data[1100:]]
)
def test_a_damaged_file_is_named(room, tmp_path, damage):
    path = room_path(tmp_path, 5)
    save_room(room, path)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=path.name):
        load_room(path)


def test_a_room_of_version_1_opens_whole():
    """Release 0.2.0 wrote the file, from a room that was cut down to a few pixels."""
    path = Path(__file__).parent / "data/room-version-1.npz"
    room, stored = load_room(path), dict(np.load(path))
    assert stored.pop("version") == 1
    assert all(np.array_equal(getattr(room, name), array) for name, array in stored.items())
    assert room.light_at_camera(3) is room.panorama
    assert np.array_equal(room.with_flash(1.0).images, room.images)


def test_a_newer_format_is_refused(tmp_path):
    np.savez(path := room_path(tmp_path, 5), version=FORMAT_VERSION + 1)
    with pytest.raises(InputError, match="newer"):
        load_room(path)


def test_reading_needs_no_mitsuba():
    code = "import sys, roomlight.training.rooms.store; assert 'mitsuba' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
