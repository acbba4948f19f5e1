"""Scoring whole sessions, as an upright phone films them in a true panorama."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

import numpy as np
from PIL import Image

from roomlight.client._refine.plate import Plate
from roomlight.client._refine.refiner import Refiner
from roomlight.services.maps import panorama
from roomlight.services.sweeps import frames_of_photos
from roomlight.shared.arrays import Floats
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError
from roomlight.shared.estimating import Estimating
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens, margin
from roomlight.training.evaluation.phone import HEIGHT, WIDTH, Phone
from roomlight.training.evaluation.scores import OURS, Measured, Methods, Table, mean_table

GUIDED_FRAMES = 16
BRACKETED_VIEWS, BRACKET_STOPS = 4, (-3.2, -6.5)
PICK_TURN = range(0, 121, 10)  # degrees, at 30 a second
CAMERA_VIEWS = 8
CAMERA_HFOV, CAMERA_PITCH, CAMERA_ROLL = (40, 75), (-50, 15), (-10, 10)
_BASELINE_HEIGHT = 128

Aim = tuple[float, float, float]  # yaw from where the session began, pitch, and exposure compensation


def _ring(count: int, pitch: float, ev: float = 0) -> list[Aim]:
    return [(360 * index / count, pitch, ev) for index in range(count)]


@dataclass(frozen=True)
class Session:
    aims: Sequence[Aim]
    states_exposure: bool = True
    states_camera: bool = True
    registered: bool = False  # Its frames are plain photos, whose poses are found from their overlaps.
    bracketed: bool = False  # Before the last of `aims`, it takes its most clipped views again, darker.
    guided: bool = False  # After `aims`, it looks wherever `next_view` says.


_DOWN: Aim = (0, -30, 0)
_TURN = [*_ring(12, -12), (0, -12, 0)]
_ROOM = [*_ring(12, -12), *_ring(9, 42), (0, 85, 0)]
SESSIONS = {
    "photo": Session([_DOWN]),
    "bare-photo": Session([_DOWN], states_camera=False),
    "place": Session([(40 * np.sin(t), 12 * np.cos(2 * t) - 40, 0) for t in np.linspace(0, 2 * np.pi, 8)]),
    "turn": Session(_TURN),
    "unposed-turn": Session(_TURN, states_exposure=False, registered=True),
    "scan": Session([*_ROOM, _DOWN]),
    "silent-scan": Session([*_ROOM, _DOWN], states_exposure=False),
    "bracket": Session([*_ROOM, _DOWN], bracketed=True),
    "fixed-plan": Session([*_ring(8, 10, -4), *_ring(6, 60, -4), (0, 89, -4), _DOWN]),
    "guided": Session([_DOWN], guided=True),
}


def _follow(guide: Estimating, phone: Phone, room: Floats, frames: list[Frame]) -> None:
    while len(frames) < GUIDED_FRAMES and (asked := guide.estimate(frames, candidates=1).next_view):
        x, y, z = asked.direction
        yaw, pitch = np.degrees([np.arctan2(x, -z), np.arctan2(y, np.hypot(x, z))])
        frames.append(phone.film(room, yaw, pitch, asked.ev))


def _registered(frames: Sequence[Frame]) -> tuple[list[Frame], int]:
    """The frames as JPEGs give them, and the index of the newest that was used. If none overlap, the last is alone."""
    photos = {str(index): BytesIO() for index in range(len(frames))}
    for frame, file in zip(frames, photos.values(), strict=True):
        Image.fromarray(np.asarray(frame.rgb)).save(file, "JPEG", quality=95)
    try:
        sweep = frames_of_photos((name, file.getvalue()) for name, file in photos.items())
    except InputError:
        return [Frame(frames[-1].rgb)], len(frames) - 1
    used = photos.keys() - {cause.partition(":")[0] for cause in sweep.left_out}
    return sweep.frames, max(map(int, used))


def _pasted(frames: Sequence[Frame]) -> Floats:
    """The baseline: each frame in its place, scaled by its stated exposure, and their mean colour everywhere else."""
    rays = sphere.directions(_BASELINE_HEIGHT)
    radiance, seen = np.zeros_like(rays), np.zeros(rays.shape[:2], bool)
    for frame in frames:
        u, v = frame.lens.project(rays @ frame.camera_to_room[:3, :3].astype(np.float32))
        inside = margin(u, v) > 0
        rows, columns = (HEIGHT * v[inside]).astype(int), (WIDTH * u[inside]).astype(int)
        pixels = panorama.linear(np.asarray(frame.rgb))[rows.clip(max=HEIGHT - 1), columns.clip(max=WIDTH - 1)]
        radiance[inside], seen[inside] = pixels * 2 ** frames[-1].settings.stops_over(frame.settings), True
    return np.where(seen[..., None], radiance, panorama.mean(radiance, seen.astype(np.float32)))


def score_session(
    room: Floats, session: Session, phone: Phone, methods: Methods, seed: int = 0, *, spheres: bool = True
) -> Table:
    """Each method's first candidate against the truth, in the newest frame's exposure and white balance.

    Every method gets the same frames, so in a guided session all get those that ours asked for.
    """
    start = phone.rng.uniform(0, 360)
    *aims, last = [(start + yaw, pitch, ev) for yaw, pitch, ev in session.aims]
    frames = [phone.film(room, *aim) for aim in aims]
    if session.bracketed:
        clipped = np.argsort([-(np.asarray(frame.rgb).min(-1) >= 240).sum() for frame in frames])[:BRACKETED_VIEWS]
        frames += [phone.film(room, *aims[index][:2], ev) for index in clipped for ev in BRACKET_STOPS]
    frames.append(phone.film(room, *last))
    if session.guided:
        _follow(methods[OURS], phone, room, frames)
    if not session.states_exposure:
        frames = [replace(frame, exposure=0.0) for frame in frames]
    given, newest = _registered(frames) if session.registered else (frames, len(frames) - 1)
    if not session.states_camera:
        given = [Frame(frames[-1].rgb)]
    pose = frames[newest].camera_to_room
    truth, maps = (
        Measured(room * phone.gains[newest], pose),
        {"stitched": Measured(_pasted(frames[: newest + 1]), pose)},
    )
    for name, method in methods.items():
        maps[name] = Measured(method.estimate(given, seed=seed, candidates=1).environment, given[-1].camera_to_room)
    return {name: each.against(truth, spheres=spheres) | {"frames": len(given)} for name, each in maps.items()}


def score_candidates(room: Floats, phone: Phone, estimator: Estimating, seed: int = 0) -> Table:
    """Five candidates from one frame, and the one that the client picks once it has turned with no new estimate."""
    start = phone.rng.uniform(0, 360)
    first = phone.film(room, start, -12)
    truth, estimate = Measured(room * phone.gain, first.camera_to_room), estimator.estimate(first, seed=seed)
    refiner = Refiner()
    refiner.memory.see(first)
    refiner.memory.mark_sent()
    refiner.adopt(Plate(estimate, refiner.memory.moment), at_once=True)
    for turn in PICK_TURN:
        lighting = refiner.update(replace(phone.film(room, start + turn, -12), timestamp=turn / 30))
        if chore := refiner.chore:
            chore()
    maps = (Measured(each.environment, first.camera_to_room) for each in estimate.candidates)
    scores = [each.against(truth, spheres=False) for each in maps]
    return {
        "the first": scores[0],
        **mean_table({"a random one": each} for each in scores),
        "the best in stops, in hindsight": min(scores, key=lambda each: each["stops"]),
        f"the client's pick after {PICK_TURN[-1]}°": scores[lighting.candidate],
    }


def camera_errors(room: Floats, phone: Phone, methods: Methods) -> Mapping[str, Floats]:
    """Each view's error in pitch, roll and field of view in degrees, when only its pixels are given."""
    errors: dict[str, list[Floats]] = defaultdict(list)
    for view in range(CAMERA_VIEWS):
        truth = phone.rng.uniform(*np.transpose([CAMERA_PITCH, CAMERA_ROLL, CAMERA_HFOV]))
        height, width = (HEIGHT, WIDTH) if view % 2 else (WIDTH, HEIGHT)
        turn = sphere.rotation(phone.rng.uniform(0, 360), truth[0], truth[1])
        rays = Lens.from_hfov(truth[2], width / height).pixel_rays(height, width) @ turn.T
        frame = Frame(phone.develop(panorama.look_up(room, rays)))
        errors["level, at the default width"].append(abs((0.0, 0.0, frame.lens.hfov) - truth))
        for name, method in methods.items():
            if camera := method.estimate(frame, candidates=0).camera:
                errors[name].append(abs((camera.pitch, camera.roll, camera.hfov) - truth))
    return {name: np.array(each) for name, each in errors.items()}
