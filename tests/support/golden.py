"""The golden vectors that both clients must pass. Running this file writes them again, after a change of method.

Each case gives a session's options, fields to add to the server's one reply, and runs of frames, each with the lighting
after it.
"""

import base64
import itertools
import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from replay import Oracle, ahead, estimate_of, play
from roomlight.client import Client, Frame, without_lights
from roomlight.services.maps import panorama
from roomlight.shared import wire
from roomlight.shared.maths import poses, sphere
from scenes import WINDOW, shot, true_map

PATH = Path(__file__).parents[2] / "client_sdk" / "typescript" / "test" / "golden.json"
WIDTH, HEIGHT = 32, 24
ANGLES = "hfov", "pitch", "roll"
PIXELS = [(10, 20), (120, 287), (128, 200), (140, 500), (250, 0)]


def run_case(case, reply):
    """What the Python client makes of a case."""
    server, ticks, results = Oracle(), itertools.count(), []
    (estimate,) = wire.unpack(base64.b64decode(reply))["estimates"]
    server.answer = lambda _: wire.pack({"estimates": [estimate | case.get("adds", {})]})
    with Client(transport=server) as client, client.session(max_tint=case.get("maxTint")) as session:
        for run in case["runs"]:
            fields = {name.replace("Up", "_up"): value for name, value in run["frame"].items()}
            rgb = np.frombuffer(base64.b64decode(fields.pop("image")), np.uint8).reshape(HEIGHT, WIDTH, 3)
            frame, server.online = Frame(rgb, convention="webxr", **fields), case["online"]
            if run.get("estimate"):
                session.estimate(frame)
            frames = [replace(frame, timestamp=next(ticks) / 32) for _ in range(run["times"])]
            lighting = play(session, frames, probe=run.get("probe"))[-1]
            rest = without_lights(lighting.environment, lighting.lights)
            exact = {name: getattr(lighting, name) for name in ("source", "candidate")}
            exact |= {"nextEv": lighting.next_view and lighting.next_view.ev, "measuredShare": lighting.measured_share}
            results.append(
                {
                    "exact": exact | {"framesSent": [len(each.frames) for each in server.asked]},
                    "exposure": [lighting.exposure],
                    "sh": lighting.sh.ravel().tolist(),
                    "shWithoutLights": lighting.sh_without_lights.ravel().tolist(),
                    "lights": [x for a in lighting.lights for x in (*a.direction, *a.irradiance, a.confidence)],
                    "pixels": [float(x) for at in PIXELS for x in lighting.environment[at]],
                    "meanWithoutLights": panorama.mean(rest).tolist(),
                    "probe": [x for each in server.asked[-1:] for x in each.probes[0].position or ()],
                }
            )
    return results


def _run(times, *view, gain=1, position=(0, 0, 0), estimate=False, probe=None, **fields):
    rgb, _, pose = shot(*view, position=position, gain=np.array(gain), size=(HEIGHT, WIDTH))
    image = base64.b64encode((rgb[::-1] if fields.get("bottomUp") else rgb).tobytes()).decode()
    anchor = fields.get("anchor", np.eye(4))
    fields = {"hfov": 75, "pose": anchor @ pose, **fields}
    fields = {k: np.ravel(v, "F").tolist() if np.ndim(v) else v for k, v in fields.items() if v is not None}
    return {"times": times, "estimate": estimate, "probe": probe, "frame": {"image": image, **fields}}


def _cases():
    anchor, focal = poses.transform(sphere.rotation(70), (4, 0, 1)), 1 / np.tan(np.radians(37.5))
    projection = np.array([[focal, 0, 0.04, 0], [0, focal * 4 / 3, -0.06, 0], [0, 0, -1, -0.2], [0, 0, -1, 0]])
    webxr = {"hfov": None, "projection": projection, "anchor": anchor, "bottomUp": True}
    dark = _run(8)
    dark["frame"]["image"] = base64.b64encode(base64.b64decode(dark["frame"]["image"]).replace(b"\xff", b"n")).decode()
    return {
        "offline": {
            "online": False,
            "runs": [_run(2, gain=0), _run(1, 150), _run(4, 170, gain=0.5), _run(9, 170, position=(0.4, 0, 0))],
        },
        "walking": {
            "online": True,
            "runs": [
                _run(1, estimate=True),
                *(_run(3, -4 * i, position=(0.11 * i, 0, 0), gain=0.8) for i in (1, 2, 3)),
            ],
        },
        "no pose": {"online": False, "runs": [_run(2, pose=None, pitch=-20, hfov=None), _run(3, gain=99, pose=None)]},
        "light, exposure and tracking": {
            "online": True,
            "runs": [
                _run(1, estimate=True),
                _run(2, gain=0.5),
                _run(6, 10, gain=(0.7, 0.5, 0.3)),
                _run(9, gain=2, exposure=1),
                _run(3, 90, tracking="lost"),
                dark,
            ],
        },
        "fades and choices": {
            "online": True,
            "runs": [_run(10), _run(6, 35), _run(12, 70, -10), _run(30, 105), _run(20, 140, 10, 30), _run(70, 140)],
        },
        "a window comes into view": {"online": False, "runs": [_run(1, 180), _run(2, 100), _run(2, 60), _run(30, 25)]},
        "measurements": {
            "online": True,
            "adds": {"next_view": {"direction": sphere.unit(WINDOW).tolist(), "ev": -4}, "measured_share": 0.25},
            "runs": [
                _run(1, -8, estimate=True),
                _run(70, 22),
                _run(20, 22, gain=0.65, exposure=-0.8),
                _run(70, 22, gain=1 / 11),
                _run(70, 22, gain=2**-8, exposure=-7),
                _run(70, 22),
            ],
        },
        "a camera found from pixels": {
            "online": True,
            "adds": {"camera": {"hfov": 75, "pitch": -14, "roll": 9, "sources": dict.fromkeys(ANGLES, "pixels")}},
            "runs": [_run(times, 0, -14, 9, gain=gain, pose=None, hfov=None) for times, gain in ((90, 1), (9, 0.5))],
        },
        "WebXR with a probe and a cap on tint": {
            "online": True,
            "maxTint": 0.05,
            "runs": [
                _run(8, 10, gain=(1, 0.8, 0.5), probe=[3, 0, 1], **webxr),
                _run(70, 10, position=(0, 0, 1.1), hfov=None, intrinsics=[21, 21, 16.5, 12], anchor=anchor),
            ],
        },
    }


def write():
    wrong = np.where(ahead(50)[..., None], true_map(), np.roll(true_map(), 200, 1) * np.float32([0.4, 0.3, 0.2]))
    reply = base64.b64encode(wire.pack_estimates([estimate_of(wrong, true_map(), seen=ahead(50))])).decode()
    cases = _cases()
    for case in cases.values():
        case["expected"] = json.loads(json.dumps(run_case(case, reply)), parse_float=lambda x: float(f"{float(x):.5g}"))
    vectors = {"version": 1, "width": WIDTH, "height": HEIGHT, "pixels": PIXELS, "reply": reply, "cases": cases}
    PATH.write_text(json.dumps(vectors) + "\n")


if __name__ == "__main__":
    write()
