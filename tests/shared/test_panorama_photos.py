"""A panorama becomes posed frames that show what it showed, in the same directions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from photo_files import xmp
from roomlight.services.scene.stitching import Scene
from roomlight.shared.capture.frame import Frame, as_frames
from roomlight.shared.maths import sphere
from roomlight.shared.maths.colour import to_bytes
from roomlight.shared.photos import panoramas
from roomlight.shared.request import MAX_FRAMES
from scenes import saved, shot, true_map

SPHERE = to_bytes(true_map(height=128))


def stitched(frames):
    return Scene([frame.view() for frame in frames]).stitch(None, 64)


def placed(left, top, width, height, scale=1, **fields):
    """A part of the sphere, whose XMP counts the pixels of a copy at another scale."""
    pixels = {"FullPanoWidth": 256, "FullPanoHeight": 128, "CroppedAreaLeft": left, "CroppedAreaTop": top}
    pixels |= {"CroppedAreaImageWidth": width, "CroppedAreaImageHeight": height}
    fields |= {f"{name}Pixels": value * scale for name, value in pixels.items()}
    part = np.roll(SPHERE, -left, 1)[top : top + height, :width]
    return saved(part, "JPEG", quality=95, xmp=xmp("GPano", ProjectionType="equirectangular", **fields))


@pytest.mark.parametrize("part", [(0, 0, 256, 128), (64, 44, 128, 40, 20), (200, 20, 120, 60), (0, 30, 256, 50)])
def test_gpano_places_a_panorama(part):
    left, top, width, height = (number // 2 for number in part[:4])
    shown = np.zeros((64, 128), bool)
    shown[top : top + height, :width] = True
    shown, result = np.roll(shown, left, 1), stitched(Frame.decode_all(placed(*part), pitch=0))
    assert result.seen[shown].mean() > 0.99 and result.seen.sum() < 1.1 * shown.sum()
    truth = true_map(height=64).clip(max=1)
    assert abs(result.radiance.clip(max=1) - truth)[shown].mean() < 0.06 * truth[shown].mean()


def test_the_last_frame_faces_the_centre_as_the_camera_was_tilted():
    frames = Frame.decode_all(placed(0, 0, 256, 128, PosePitchDegrees=10, PoseRollDegrees=-5))
    assert frames[-1].view().rotation == pytest.approx(sphere.rotation(0, 10, -5))


def test_a_plain_sphere_is_told_from_a_photo_of_its_shape():
    plain, photo = saved(SPHERE), saved(shot(20, size=(128, 256))[0])
    assert stitched(as_frames(Frame.decode(plain))).seen.all()
    assert len(Frame.decode_all(photo)) == len(Frame.decode_all(plain, hfov=70)) == 1
    assert len(Frame.decode_all(photo, hfov=360)) > 1


@given(st.floats(5, 360), st.floats(-90, 85), st.floats(5, 180))
def test_any_panorama_fits_in_a_request(width, bottom, height):
    extent = panoramas.Extent(-180, width - 180, bottom, min(90, bottom + height))
    cells = list(panoramas._cells(extent))
    assert len(cells) <= MAX_FRAMES
    for cell in cells[0], cells[-1]:
        tile = panoramas._tile(extent, (256, 128), *cell)
        assert Frame(SPHERE[tile.pixels], tile.hfov).lens.hfov < 130
