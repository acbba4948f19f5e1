"""Render one room, or a folder of them."""

import json
import signal
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np

from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.errors import InputError, RoomlightError
from roomlight.shared.maths.colour import LUMA
from roomlight.shared.maths.poses import transform
from roomlight.shared.maths.sphere import degrees_between, directions, solid_angles
from roomlight.training.rooms.cubemap import FACES, to_panorama
from roomlight.training.rooms.interior.layout import random_interior
from roomlight.training.rooms.store import MEDIAN_LUMINANCE, Room, room_number, room_path, save_room
from roomlight.training.rooms.tracer import Camera, Tracer, flash_irradiance, use_one_thread
from roomlight.training.rooms.viewpoints import CLOSE_UPS, choose_cameras, choose_close_up, choose_probes

SAMPLES = 4  # paths a pixel, in the views and the panorama's faces
PANORAMA_HEIGHT, PANORAMA_FACE, PANORAMA_PASSES = 128, 84, 6
PROBE_HEIGHT, PROBE_FACE, FLASH_FACE = 32, 40, 16
SOURCE_PIXELS = 0.8  # the radius at which the sun or a flash is drawn in a panorama
PROBE_EMITTER_SCALE = 2  # small lamps need more rays than the walls do
MANIFEST = "rooms.json"


def render_room(number: int, seed: int = 0, quality: float = 1.0, outdoors: Sequence[Path] = ()) -> Room:
    """The room that (seed, number) stands for. `quality` multiplies the sample counts and changes nothing else."""
    _check(seed, quality)
    tracer, eye, rng = _build(number, seed, outdoors)
    distances, panorama_labels = tracer.cast(eye, directions(PANORAMA_HEIGHT))
    close_ups = [choose_close_up(rng, tracer, eye, distances, panorama_labels) for _ in range(CLOSE_UPS)]
    cameras = choose_cameras(rng, tracer, eye) + close_ups
    depths, labels = zip(*(tracer.cast(camera.pose[:3, 3], camera.rays()) for camera in cameras), strict=True)
    probes = np.array([choose_probes(rng, tracer, *view) for view in zip(cameras, depths, labels, strict=True)])

    grid = max(1, round((SAMPLES * quality) ** 0.5))
    images = [tracer.filtered(camera, depth, grid) for camera, depth in zip(cameras, depths, strict=True)]
    panorama = _panorama(tracer, eye, grid)
    probe_panoramas = [_probe(tracer, probe, quality) for probe in probes.reshape(-1, 3)]
    close_up_panoramas = [_probe(tracer, camera.pose[:3, 3], quality) for camera in close_ups]
    flash_view = int(rng.integers(len(cameras)))
    flash_image, flash_panoramas = _flash(tracer, cameras[flash_view], probes[flash_view], grid)

    gain, flash_gain = _gain(panorama), _gain(flash_image)
    return Room(
        images=_half(gain * np.array(images)),
        depths=_half(np.array(depths)),
        labels=np.array(labels),
        poses=np.array([camera.pose for camera in cameras], np.float32),
        intrinsics=np.array([camera.intrinsics for camera in cameras], np.float32),
        panorama=_half(gain * panorama),
        panorama_labels=panorama_labels,
        panorama_distances=_half(distances),
        probes=probes.reshape(-1, 3).astype(np.float32),
        probe_views=np.arange(len(cameras)).repeat(probes.shape[1]),
        probe_panoramas=_half(gain * np.array(probe_panoramas)),
        close_up_panoramas=_half(gain * np.array(close_up_panoramas)),
        flash_views=np.array([flash_view]),
        flash_images=_half(flash_gain * flash_image[None]),
        flash_panoramas=_half(flash_gain * flash_panoramas[None]),
    )


def render_full_panorama(path: Path) -> tuple[Floats, Bytes]:
    """The panorama and labels of a stored room's seed and number, at twice the size and with drawn outlooks."""
    tracer, eye, _ = _build(room_number(path), _recorded_seed(path.parent))
    return _panorama(tracer, eye, round(SAMPLES**0.5), 2), tracer.cast(eye, directions(2 * PANORAMA_HEIGHT))[1]


def render_rooms(
    out: Path,
    count: int,
    *,
    seed: int = 0,
    workers: int | None = None,
    quality: float = 1.0,
    outdoors: Sequence[Path] = (),
) -> Generator[Path]:
    """Render whichever of rooms 0 to count - 1 a folder lacks, and yield every one's path in order.

    `outdoors` are HDR panoramas to put behind the windows.
    """
    _check(seed, quality)
    if count < 0 or (workers is not None and workers < 1):
        raise InputError(f"count must be 0 or more and workers 1 or more, not {count} and {workers}")
    if (recorded := _recorded_seed(out, seed)) != seed:
        raise InputError(f"{out} holds rooms of seed {recorded}, not {seed}: choose another folder")
    paths = [room_path(out, number) for number in range(count)]
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)
    try:
        jobs = {path: pool.submit(_render_to, path, seed, quality, outdoors) for path in paths if not path.exists()}
        for path in paths:
            if path in jobs:
                jobs[path].result()
            yield path
    except BrokenExecutor:
        raise RoomlightError("a render worker died: run again to resume") from None
    finally:
        pool.terminate_workers()


def _build(number: int, seed: int, outdoors: Sequence[Path] = ()) -> tuple[Tracer, Floats, np.random.Generator]:
    rng, noise = np.random.default_rng([seed, number]).spawn(2)
    interior = random_interior(rng, outdoors)
    return Tracer(interior, noise), interior.eye, rng


def _cube(position: Floats, size: int) -> list[Camera]:
    return [Camera(transform(axes, position), 90.0, size, size) for axes in FACES]


def _distant_light(towards: Floats, irradiance: Floats, height: int) -> Floats:
    """A panorama of one small source: a Gaussian about a pixel wide, whose integral is the irradiance."""
    pixels = degrees_between(directions(height), towards) * height / 180
    shape = np.exp(-((pixels / SOURCE_PIXELS) ** 2))
    return (shape / (shape * solid_angles(height)).sum())[..., None] * irradiance


def _with_sun(tracer: Tracer, position: Floats, panorama: Floats) -> Floats:
    sun = tracer.sun_at(position)
    return panorama + _distant_light(-sun.direction, sun.irradiance, len(panorama)) if sun else panorama


def _panorama(tracer: Tracer, eye: Floats, grid: int, scale: int = 1) -> Floats:
    cube, passes = _cube(eye, scale * PANORAMA_FACE), PANORAMA_PASSES + scale - 1
    faces = [tracer.filtered(face, tracer.cast(eye, face.rays())[0], grid, passes) for face in cube]
    return _with_sun(tracer, eye, to_panorama(np.array(faces), scale * PANORAMA_HEIGHT))


def _probe(tracer: Tracer, position: Floats, quality: float) -> Floats:
    faces = [tracer.raw(face.scaled(quality**0.5), PROBE_EMITTER_SCALE) for face in _cube(position, PROBE_FACE)]
    return _with_sun(tracer, position, to_panorama(np.array(faces), PROBE_HEIGHT))


def _flash(tracer: Tracer, camera: Camera, probes: Floats, grid: int) -> tuple[Floats, Floats]:
    """What a camera's flash adds to its view, and to each of its probes."""
    cubes = [face for probe in probes for face in _cube(probe, FLASH_FACE)]
    image, *faces = tracer.flashlit(camera, [camera.scaled(grid), *cubes])
    panoramas = [
        to_panorama(cube, PROBE_HEIGHT)
        + _distant_light(camera.pose[:3, 3] - probe, np.full(3, flash_irradiance(camera, probe)), PROBE_HEIGHT)
        for probe, cube in zip(probes, np.split(np.array(faces), len(probes)), strict=True)
    ]
    image = np.asarray(cv2.resize(image, (camera.width, camera.height), interpolation=cv2.INTER_AREA), np.float32)
    return image, np.array(panoramas)


def _gain(radiance: Floats) -> float:
    return MEDIAN_LUMINANCE / max(float(np.median(radiance @ LUMA)), 1e-6)


def _half(values: Floats) -> Floats:
    return values.clip(0, np.finfo(np.float16).max).astype(np.float16)


def _check(seed: int, quality: float) -> None:
    if seed < 0 or not 0 < quality < np.inf:
        raise InputError(f"seed must be 0 or more and quality above 0, not {seed} and {quality}")


def _recorded_seed(folder: Path, new: int | None = None) -> int:
    """A folder's seed. One that has none gets `new`, if that is given."""
    manifest = folder / MANIFEST
    try:
        if new is not None and not manifest.exists():
            folder.mkdir(parents=True, exist_ok=True)
            manifest.write_text(json.dumps({"seed": new}))
        return int(json.loads(manifest.read_bytes())["seed"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"cannot use {manifest}: {error}") from error


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    cv2.setNumThreads(1)
    use_one_thread()


def _render_to(path: Path, seed: int, quality: float, outdoors: Sequence[Path]) -> None:
    save_room(render_room(room_number(path), seed, quality, outdoors), path)
