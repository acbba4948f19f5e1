"""The demo and the camera readers in a browser, against a real gateway."""

import json
import struct
from functools import partial

import cv2
import httpx
import numpy as np
import pillow_heif
import pytest

from roomlight.shared.maths import poses, sphere
from roomlight.shared.maths.colour import to_bytes
from scenes import saved, shot, true_map
from serving import KEY, hosted

READERS_HFOV = 67.3


def green_glb():
    """An upright triangle, far from its own origin, whose colour is in a texture."""
    corners = np.array([[4.5, 3, 0], [5.5, 3, 0], [5, 4, 0]], np.float32)
    parts = [corners.tobytes(), bytes(24), saved(np.full((2, 2, 3), (0, 255, 0), np.uint8))]
    starts = np.cumsum([0, *map(len, parts)]).tolist()
    floats = {"componentType": 5126, "count": 3}
    gltf = {
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_materials_unlit"],
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [
            {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "extensions": {"KHR_materials_unlit": {}}}
        ],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 2, "mimeType": "image/png"}],
        "accessors": [
            {"bufferView": 0, "type": "VEC3", "min": [4.5, 3, 0], "max": [5.5, 4, 0], **floats},
            {"bufferView": 1, "type": "VEC2", **floats},
        ],
        "bufferViews": [{"buffer": 0, "byteOffset": starts[i], "byteLength": len(p)} for i, p in enumerate(parts)],
        "buffers": [{"byteLength": starts[-1]}],
    }
    body = b""
    for kind, data, filler in (b"JSON", json.dumps(gltf).encode(), b" "), (b"BIN\0", b"".join(parts), b"\0"):
        padded = data + filler * (-len(data) % 4)
        body += struct.pack("<I", len(padded)) + kind + padded
    return b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body


@pytest.fixture
def demo(node, make_app, tmp_path):
    for name, data in {
        "room.json": json.dumps(true_map(height=64).astype(float).round(4).tolist()).encode(),
        "wide.png": saved(shot(size=(64, 160))[0]),
        "panorama.png": saved(to_bytes(true_map(height=128))),
        "green.glb": green_glb(),
        "text.glb": b"text",
        "text.jpg": b"text",
    }.items():
        (tmp_path / name).write_bytes(data)
    pillow_heif.encode("RGB", (96, 128), shot(size=(128, 96))[0].tobytes(), tmp_path / "upright.heic")
    with hosted(make_app(api_keys=KEY)) as keyed:
        token = httpx.post(f"{keyed}/v1/tokens", json={}, headers={"Authorization": f"Bearer {KEY}"}).json()["token"]
        yield partial(node, FOLDER=str(tmp_path), ROOMLIGHT_URL=keyed, ROOMLIGHT_TOKEN=token)


def test_the_demo(demo, chromium):
    demo("demo", CHROMIUM=chromium)


@pytest.mark.slow
@pytest.mark.parametrize("camera", ["darkening", "plain"])
def test_following_the_demos_arrow_to_the_end_measures_the_room(demo, chromium, tmp_path, camera):
    demo("scan", CHROMIUM=chromium, CAMERA=camera)
    scanned = cv2.imread(str(tmp_path / "scan.hdr"), cv2.IMREAD_UNCHANGED)[..., 1]
    truth, areas = true_map()[..., 1], sphere.solid_angles(256)
    scanned = scanned / np.median(scanned / truth)
    right = np.average(abs(np.log2(scanned / truth)) < 0.25, weights=np.broadcast_to(areas, truth.shape))
    window = cv2.dilate((truth > 1).astype(np.uint8), np.ones((15, 15))) > 0
    stops = np.log2((scanned * areas)[window].sum() / (truth * areas)[window].sum())
    print(f"{right:.0%} of the map is right, and the window's light is {stops:+.2f} stops out")
    assert right > 0.8
    assert abs(stops) < 0.5 or camera == "plain"  # which sees a twelfth of it, and leaves the rest to the estimate


def sensor_angles(camera, screen):
    """Device to earth is Rz(alpha) Rx(beta) Ry(gamma), with z up. North is 130 degrees from the room's -Z."""
    turn = sphere.rotation(pitch=90) @ sphere.rotation(yaw=130) @ camera @ sphere.rotation(roll=-screen)
    side = np.sign(turn[2, 2])  # of cos(beta): the standard keeps gamma within 90 degrees
    alpha = np.arctan2(-side * turn[0, 1], side * turn[1, 1]) % (2 * np.pi)
    beta = np.arctan2(turn[2, 1], side * np.hypot(turn[2, 0], turn[2, 2]))
    gamma = np.arctan(-turn[2, 0] / turn[2, 2])
    return dict(zip(("alpha", "beta", "gamma"), np.degrees([alpha, beta, gamma]).tolist(), strict=True))


def test_the_camera_readers(node, chromium, gateway, tmp_path):
    held = [(0, -5, 0, 0), (55, 10, 12, 90), (-60, -35, 0, 270), (175, 50, -20, 0), (20, -80, 0, 90)]
    video, shots = b"YUV4MPEG2 W256 H192 F10:1 Ip A1:1 C420jpeg\n", []
    for number, (yaw, pitch, roll, screen) in enumerate(held):
        rgb = shot(yaw, pitch, roll, hfov=READERS_HFOV)[0].copy()
        rgb[:4, :4] = 40 * number
        video += b"FRAME\n" + cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420).tobytes()
        camera = sphere.rotation(yaw, pitch, roll)
        shots.append(
            sensor_angles(camera, screen) | {"screen": screen, "pose": poses.transform(camera).T.ravel().tolist()}
        )
    (tmp_path / "room.y4m").write_bytes(video)
    (tmp_path / "shots.json").write_text(json.dumps(shots))
    node("readers", CHROMIUM=chromium, ROOMLIGHT_URL=gateway.url, FOLDER=str(tmp_path))

    found, truth = np.array(json.loads((tmp_path / "map.json").read_text()), float), true_map()[4::8, 4::8, 1]
    seen = np.isfinite(found)
    right = np.where(truth > 1, found > 0.9, abs(np.log2(found / truth)) < 0.25)
    assert seen.mean() > 0.3 and right[seen].mean() > 0.93 and right[seen & (truth > 1)].mean() > 0.7
