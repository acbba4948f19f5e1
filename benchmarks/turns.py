"""Turns with no poses: their light beside the same frames with poses, and the CPU time of finding the poses.

python -m benchmarks.turns score PANORAMAS
python -m benchmarks.turns time PANORAMA FOLDER writes videos and photos there if they are missing, and reads each.
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import av
import numpy as np
from PIL import Image

from roomlight.services import sweeps
from roomlight.services.local import Estimator
from roomlight.services.maps import panorama
from roomlight.shared.arrays import Bytes, Floats
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes
from roomlight.training.data.corpus import hdr_panoramas, read_panorama
from roomlight.training.evaluation.phone import Phone
from roomlight.training.evaluation.scores import Measured, mean_table
from roomlight.training.evaluation.sessions import SESSIONS

_RATE = 30
_VIDEOS = {  # width, height, seconds and codec
    "360p-6s.mp4": (640, 360, 6, "libx264"),
    "1080p-10s.mp4": (1920, 1080, 10, "libx264"),
    "4k-hlg-5s.mov": (3840, 2160, 5, "libx265"),
}
_PHOTOS = {"12-small": (12, 240, 320), "12-large": (12, 3024, 4032), "64-small": (64, 240, 320)}


def _jpeg(image: Image.Image) -> bytes:
    image.save(stream := BytesIO(), "JPEG", quality=90)
    return stream.getvalue()


def score(folder: Path) -> None:
    """Neither is told the exposures, which files from a camera app do not give either."""
    estimator, tables = Estimator(), []
    for index, path in enumerate(hdr_panoramas(folder)):
        room, phone = read_panorama(path, 256), Phone(index)
        frames = [replace(phone.film(room, *aim), exposure=0.0) for aim in SESSIONS["turn"].aims]
        truth = Measured(room * phone.gain, frames[-1].camera_to_room)
        photos = [(str(n), _jpeg(Image.fromarray(np.asarray(frame.rgb)))) for n, frame in enumerate(frames)]
        table = {}
        for name, given in ("with poses", frames), ("withheld", sweeps.frames_of_photos(photos).frames):
            light = Measured(estimator.estimate(given, candidates=1).environment, given[-1].camera_to_room)
            table[name] = light.against(truth) | {"frames": len(given)}
        tables.append(table)
    for name, scores in mean_table(tables).items():
        print(name, {key: round(value, 3) for key, value in scores.items()})


def _turn(room: Floats, count: int, hfov: float, height: int, width: int) -> Iterator[Bytes]:
    rays = Lens.from_hfov(hfov, width / height).pixel_rays(height, width)
    for yaw in np.arange(count) * 360 / count:
        yield to_bytes(panorama.look_up(room, rays @ sphere.rotation(yaw, -10).T.astype(np.float32)))


def _write_video(path: Path, room: Floats, width: int, height: int, seconds: int, codec: str) -> None:
    with av.open(path, "w") as file:
        track = file.add_stream(codec, _RATE, {"preset": "superfast"})
        assert isinstance(track, av.VideoStream)
        coder = track.codec_context
        coder.width, coder.height, coder.bit_rate = width, height, 6 * width * height  # as much as phones spend
        if codec == "libx265":
            coder.pix_fmt, coder.color_primaries, coder.color_trc = "yuv420p10le", 9, 18
        for image in _turn(room, _RATE * seconds, 65, 180, 320):
            file.mux(track.encode(av.VideoFrame.from_ndarray(image, "rgb24")))
        file.mux(track.encode())


def timings(source: Path, folder: Path) -> None:
    room = read_panorama(source, 512)
    room = room * (0.18 / panorama.mean(room).mean())
    for name, video in _VIDEOS.items():
        if not (folder / name).exists():
            (folder / name).mkdir(parents=True)
            _write_video(folder / name / name, room, *video)
    for name, (count, width, height) in _PHOTOS.items():
        if not (folder / name).exists():
            (folder / name).mkdir(parents=True)
            for index, image in enumerate(_turn(room, count, 52, 320, 240)):
                (folder / name / f"{index:02}.jpg").write_bytes(_jpeg(Image.fromarray(image).resize((width, height))))
    print("| Input | MB | Frames used | CPU, s |\n|---|---|---|---|")
    for name in *_VIDEOS, *_PHOTOS:
        files = [(path.name, path.read_bytes()) for path in sorted((folder / name).iterdir())]
        start, megabytes = time.process_time(), sum(len(data) for _, data in files) / 1e6
        frames = sweeps.frames_of(files).frames
        print(f"| {name} | {megabytes:.1f} | {len(frames)} | {time.process_time() - start:.2f} |")


if __name__ == "__main__":
    command, *paths = sys.argv[1:]
    (score if command == "score" else timings)(*map(Path, paths))
