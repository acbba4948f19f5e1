"""Videos and sets of photos of a room with faintly mottled walls, filmed with known poses that are then withheld."""

import json
from dataclasses import replace
from fractions import Fraction
from io import BytesIO

import av
import cv2
import numpy as np
import pytest

from roomlight.services import sweeps
from roomlight.services.sweeps import frames_of, frames_of_photos, frames_of_video
from roomlight.shared.capture.frame import Frame
from roomlight.shared.errors import InputError, TooLargeError
from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.maths.colour import to_bytes
from roomlight.shared.photos.metadata import Metadata
from scenes import cast, saved

HFOV, SIZE = 46, (160, 120)  # The lens that is assumed for this shape is 53° across.
_WAVES = np.random.default_rng(0).normal(0, 10, (2, 3, 24)).astype(np.float32)


def radiance(yaw, pitch=0, roll=0, arm=0):
    """`arm` is how far the camera is held out from the axis of the turn, in metres."""
    rotation = sphere.rotation(yaw, pitch, roll).astype(np.float32)
    rays, origin = Lens.from_hfov(HFOV, 3 / 4).pixel_rays(*SIZE) @ rotation.T, -arm * rotation[:, 2]
    light, distance = cast(origin, rays)
    points = origin + rays * distance[..., None]
    return light * (1 + 0.1 * np.sin(points @ _WAVES[0] + _WAVES[1, 0]).mean(-1, keepdims=True) * 5)


def photos(angles, **options):
    """Each has its own exposure."""
    images = (to_bytes(radiance(*each, **options) * (1 + n % 3 / 2)) for n, each in enumerate(angles))
    return [(f"{n}.jpg", saved(image, "JPEG", quality=85)) for n, image in enumerate(images)]


def video(images, rate=10, codec="libx264", container="mp4", turn=0, options=None, **colour):
    with av.open(stream := BytesIO(), "w", format=container, options=options or {}) as file:
        quiet = {"x265-params": "log-level=none"} if codec == "libx265" else {}
        track = file.add_stream(codec, Fraction(rate), {"preset": "ultrafast", "crf": "14"} | quiet)
        coder = track.codec_context
        coder.height, coder.width = np.rot90(images[0], -turn // 90).shape[:2]
        track.set_display_rotation(turn)
        for name, value in ({"pix_fmt": "yuv420p"} | colour).items():
            setattr(coder, name, value)
        for image in images:
            pixels = np.ascontiguousarray(np.rot90(image, -turn // 90))
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24" if image.dtype == np.uint8 else "rgb48le")
            matrix = "BT2020" if colour else None
            file.mux(track.encode(frame.reformat(format=coder.pix_fmt, dst_colorspace=matrix, dst_color_range="MPEG")))
        file.mux(track.encode())
    return stream.getvalue()


def errors(frames, angles):
    """In degrees, with the last frame's heading taken as forward."""
    true = [sphere.rotation(yaw - angles[-1][0], *rest) for yaw, *rest in angles]
    pairs = zip(frames, true, strict=True)
    return [np.degrees(np.linalg.norm(cv2.Rodrigues(frame.camera_to_room[:3, :3].T @ r)[0])) for frame, r in pairs]


TURN = [(yaw, -20 + 5 * np.sin(yaw), 4) for yaw in range(0, 360, 24)]
PAN = [to_bytes(radiance(yaw, -15)) for yaw in range(0, 121, 5)]


@pytest.mark.parametrize("order", [range(15), np.random.default_rng(1).permutation(15)], ids=["in order", "shuffled"])
def test_a_turn_is_placed_and_levelled_and_gives_its_lens(order):
    angles = [TURN[n] for n in order]
    sweep = frames_of_photos(photos(angles))
    assert max(errors(sweep.frames, angles)) < 2.5 and sweep.left_out == ()
    assert sweep.frames[0].lens.hfov == pytest.approx(HFOV, abs=1)


def test_a_turn_at_arms_length_still_closes():
    sweep = frames_of_photos(photos(TURN, arm=0.3), hfov=HFOV)
    assert max(errors(sweep.frames, TURN)) < 8 and sweep.frames[0].hfov == HFOV


def test_what_cannot_be_placed_is_named_and_the_rest_is_used():
    files = photos([*TURN[:4], (200, 0)])
    files[2:2] = [("notes.txt", b"hello"), ("covered.png", saved(np.zeros((160, 120, 3), np.uint8)))]
    sweep = frames_of_photos(files)
    assert max(errors(sweep.frames, TURN[:4])) < 15
    assert [cause.partition(":")[0] for cause in sweep.left_out] == ["notes.txt", "covered.png", "4.jpg"]


def test_gravity_levels_what_the_turn_cannot(monkeypatch):
    """A sweep straight up has no axis that tells its pitch."""
    angles = [(0, pitch, 0) for pitch in (10, 35, 60)]
    decoded = [Frame.decode(data) for _, data in photos(angles)]
    decoded[1] = replace(decoded[1], metadata=Metadata(hfov=HFOV, pitch=35, roll=0))
    monkeypatch.setattr(Frame, "decode", lambda data, hfov: replace(decoded[data[0]], hfov=hfov))
    sweep = frames_of_photos([(str(n), bytes([n])) for n in range(3)], hfov=HFOV)
    assert max(errors(sweep.frames, angles)) < 1.5 and sweep.sources["pitch"] == "metadata"


def test_more_photos_than_a_request_takes_are_thinned_evenly(monkeypatch):
    monkeypatch.setattr(sweeps, "MAX_FRAMES", 3)
    sweep = frames_of_photos(photos([(yaw, 0) for yaw in (0, 5, 10, 20, 35, 40)]), hfov=HFOV)
    assert [poses.heading(frame.camera_to_room) for frame in sweep.frames] == pytest.approx([-40, -20, 0], abs=2)
    assert len(sweep.left_out) == 3


@pytest.mark.parametrize(("container", "turn"), [("mp4", 0), ("mov", -90), ("mov", 180), ("matroska", 90)])
def test_a_video_is_stood_upright_and_followed_to_its_end(container, turn):
    sweep = frames_of([("turn", video(PAN, container=container, turn=turn))])
    assert 5 < len(sweep.frames) < 15 and sweep.left_out == ()
    assert max(errors([sweep.frames[0], sweep.frames[-1]], [(0, -15), (120, -15)])) < 6
    assert abs(sweep.frames[-1].view().image.astype(int) - PAN[-1]).mean() < 3


def test_hlg_keeps_its_colours_and_highlights():
    light = radiance(15).clip(max=3)
    light[120:, :40] = 0.6, 0.2, 0.05
    to_rec2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])
    scene = 0.265 * light @ to_rec2020.T
    codes = np.where(scene < 1 / 12, np.sqrt(3 * scene), 0.17883 * np.log(abs(12 * scene - 0.28467)) + 0.55991)
    colour = {"pix_fmt": "yuv420p10le", "color_primaries": 9, "color_trc": 18, "colorspace": 9}
    data = video([(65535 * codes).astype(np.uint16)] * 2, codec="libx265", container="mov", turn=-90, **colour)
    decoded, clipped = frames_of_video(data).frames[0].view().linear()
    assert decoded[140, 20] == pytest.approx((0.6, 0.2, 0.05), abs=0.01)
    assert np.median(decoded[light[..., 0] == 3]) == pytest.approx(3, rel=0.03) and clipped.mean() < 0.01


def test_a_video_that_loses_its_way_says_when():
    (cause,) = frames_of_video(video([*PAN, *[0 * PAN[0]] * 5, *(to_bytes(radiance(y)) for y in (220, 240))])).left_out
    assert cause.startswith("the video from 2.5 to 3.1 s")


def test_a_time_lapse_keeps_every_frame():
    sweep = frames_of_video(video([to_bytes(radiance(*angles)) for angles in TURN], rate=30))
    assert max(errors(sweep.frames, TURN)) < 2.5


def test_a_still_video_is_a_photo():
    (frame,) = frames_of_video(video(PAN[:1] * 5)).frames
    assert frame.pose is None


def test_a_video_that_is_cut_short_gives_what_it_has():
    data = video(PAN, options={"movflags": "frag_keyframe+empty_moov"})
    sweep = frames_of_video(data[: len(data) * 2 // 3])
    assert len(sweep.frames) > 3 and "cut short" in sweep.left_out[0]


@pytest.mark.parametrize(
    ("files", "fields", "kind", "cause"),
    [
        (lambda: [("a", video(PAN)[:2000])], {}, InputError, "video is damaged"),
        (lambda: [("a", video(PAN[:7], rate=Fraction(1, 10)))], {}, TooLargeError, "longer than 60 s"),
        (lambda: [("a", video([np.zeros((2400, 4096, 3), np.uint8)]))], {}, TooLargeError, "larger than 4K"),
        (lambda: [("a", video(PAN[:2]))], {"pitch": 0, "pose": np.eye(4)}, InputError, "only hfov, not pitch, pose"),
        (lambda: [("a", b"")] * 65, {}, TooLargeError, "at most 64"),
        (lambda: [("a", b""), ("b", b"")], {}, InputError, r"no photo to use \(a: the file is empty"),
        (lambda: photos([(0, 0), (180, 0)]), {}, InputError, "no two of the photos overlap"),
    ],
    ids=["damaged", "long", "large", "fields", "many", "no photos", "apart"],
)
def test_refusals_name_the_cause(files, fields, kind, cause):
    with pytest.raises(kind, match=cause):
        frames_of(files(), **fields)


def test_a_playlist_cannot_reach_other_files(tmp_path, monkeypatch):
    (tmp_path / "private.mp4").write_bytes(video(PAN))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="video is damaged"):
        frames_of_video(b"ffconcat version 1.0\nfile private.mp4\n")


def test_the_command_gives_the_light_of_the_same_frames_with_their_poses(cli, estimator, tmp_path, monkeypatch):
    monkeypatch.setattr("roomlight.services.local.Estimator", lambda models: estimator)
    (folder := tmp_path / "turn").mkdir()
    files = photos(TURN)
    for name, data in [*files, (".DS_Store", b""), ("notes.txt", b"hello")]:
        (folder / name).write_bytes(data)
    (tmp_path / "pan.MOV").write_bytes(video(PAN))
    status, printed = cli("estimate", folder, tmp_path / "pan.MOV", "--out", tmp_path)
    assert status == 0 and "left out: notes.txt" in printed and "DS_Store" not in printed
    assert json.loads((tmp_path / "pan/lighting.json").read_text())["seen_share"] > 0.15

    lighting = json.loads((tmp_path / "turn-2/lighting.json").read_text())  # "turn" is the input itself
    true = (poses.transform(sphere.rotation(yaw - TURN[-1][0], *rest)) for yaw, *rest in TURN)
    posed = estimator.estimate([Frame.decode(data, hfov=HFOV, pose=next(true)) for _, data in files])
    assert np.array(lighting["sh"]) == pytest.approx(posed.sh, abs=0.15 * float(posed.sh.max()))
