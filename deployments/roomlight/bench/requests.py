"""Each kind of HTTP request, beside what the targets compare it with."""

from collections.abc import Iterator
from functools import partial

from roomlight.bench.library import stage_table
from roomlight.bench.photos import photo
from roomlight.bench.rig import Rig
from roomlight.bench.scene import Camera
from roomlight.bench.tables import Table
from roomlight.bench.timing import Call, interleaved
from roomlight.services.files.outputs import JSON, OUTPUTS
from roomlight.services.runtime.stages import stage
from roomlight.shared import wire
from roomlight.shared.capture.frame import Frame
from roomlight.shared.request import CANDIDATES, Request

# Each kind's description, and the kind that it is compared with.
KINDS = {
    "in process": ("In process: a 640×480 JPEG's bytes to the JSON of five candidates", None),
    "photo": ("One-shot: the same, over HTTP", "in process"),
    "maps": ("One-shot: with all five maps, as msgpack", "photo"),
    "12 MP": ("One-shot: a 12-megapixel JPEG", "photo"),
    "photo again": ("One-shot: a photo that was sent before", "photo"),
    "photo SH": ("One-shot: SH only, so without depth", "photo"),
    "frame": ("Session: a fourth frame with depth, and five maps at a probe", None),
    "frame SH": ("Session: the same, SH only", "frame"),
    "probe": ("Session: no new frame, and five maps at a new probe", None),
    "probe SH": ("Session: the same, SH only", "probe"),
    "read": ("Session: reading the latest five maps", "frame"),
    "unchanged": ("Session: the same with a current ETag", "frame"),
}


def in_process(rig: Rig, data: bytes) -> bytes:
    """What the one-shot route does."""
    with stage("decode"):
        frame = Frame.decode(data)
    estimate = rig.estimator.estimate(frame)
    with stage("encode"):
        return OUTPUTS[JSON](frame, estimate)


def requests(rig: Rig) -> Iterator[Table]:
    api, camera = rig.api, Camera(room=0)
    api.send(repeated := api.upload(photo(camera, 640)))
    # Segmentation loads on first use, and the server's memory should count it.
    api.one_shot(photo(camera, 640), segment=True)()
    etag = api.estimate(read := api.session(), _frames(4), Request([camera.probe()]))().headers["ETag"]

    def in_session(known: int, candidates: int) -> Call:
        session, frames = api.session(), _frames(4)
        api.estimate(session, frames[:known], Request([camera.probe()], candidates=0))()
        return api.estimate(session, frames[known:], Request([camera.probe()], candidates=candidates))

    def contenders() -> dict[str, Call]:
        def small() -> bytes:
            return photo(camera, 640)

        return {
            "in process": partial(in_process, rig, small()),
            "photo": api.one_shot(small()),
            "12 MP": api.one_shot(photo(camera, 4032)),
            "maps": api.one_shot(small(), wire.MEDIA_TYPE),
            "photo again": partial(api.send, repeated, "hit"),
            "photo SH": api.one_shot(small(), candidates=0),
            "frame": in_session(3, CANDIDATES),
            "frame SH": in_session(3, 0),
            "probe": in_session(4, CANDIDATES),
            "probe SH": in_session(4, 0),
            "read": api.get(f"{read}/estimate"),
            "unchanged": api.get(f"{read}/estimate", etag),
        }

    times = interleaved(contenders, rig.plan.turns)
    rig.figures |= {name: each.ms for name, each in times.items()}
    rows = {
        f"{number}. {label}": {
            "ms": times[name].ms,
            "ratio": base and times[name].ms / times[base].ms,
            "to row": base and list(KINDS).index(base) + 1,
        }
        for number, (name, (label, base)) in enumerate(KINDS.items(), 1)
    }
    yield Table("Requests", rows, f"Medians of {rig.plan.turns}, from one client.")
    chosen = {f"row {number}": times[name] for number, name in enumerate(KINDS, 1) if times[name].stages}
    note = "Over HTTP they are the replies' `Server-Timing`, whose *total* is the time in the gateway."
    yield stage_table("Stages of those requests, ms", chosen, note)


def _frames(count: int) -> list[Frame]:
    return list(map(Camera(room=0).frame, range(count)))
