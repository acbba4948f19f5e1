"""The gateway and the Python client, on a real Redis."""

import json
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import av
import cv2
import httpx
import numpy as np
import pillow_heif
import pytest
import redis
from PIL import Image

from roomlight.bench.server import free_port
from roomlight.client import Client, Frame, InputError, NotFoundError, Tap, UnavailableError
from roomlight.deployments import schemas
from roomlight.deployments.gateway import guards
from roomlight.services.files.hdr_files import read_radiance
from roomlight.services.maps import panorama
from roomlight.shared import wire
from roomlight.shared.maths import sphere
from roomlight.shared.maths.camera import Lens
from roomlight.shared.results.tint import tint
from scenes import frame, saved, shot
from serving import hosted

PHOTO = saved(shot()[0])


@pytest.fixture
def http(gateway):
    with httpx.Client(base_url=gateway.url, timeout=60) as client:
        yield client


@pytest.fixture
def session(gateway):
    with Client(gateway.url) as client, client.session() as session:
        yield session


@pytest.fixture
def database(redis_url):
    with redis.Redis.from_url(redis_url) as client:
        yield client


def post(http, photo=PHOTO, accept="*/*", **fields):
    return http.post("/v1/estimate", files={"photo": photo}, data=fields, headers={"Accept": accept})


def test_one_photo_in_each_format(http, estimator, tmp_path):
    expected = estimator.estimate(Frame.decode(PHOTO, hfov=75), seed=3)
    assert post(http, hfov=75, seed=3).json()["sh"] == expected.sh.tolist()
    for kind, name in ("image/vnd.radiance", "a.hdr"), ("application/json;q=0.1, image/x-exr", "a.exr"):
        (tmp_path / name).write_bytes(post(http, accept=kind, hfov=75, seed=3).content)
        assert panorama.mean(read_radiance(tmp_path / name)) == pytest.approx(
            panorama.mean(expected.environment), 0.002
        )
    assert post(http, accept="image/png").content.startswith(b"\x89PNG")
    assert len(wire.estimates_from(wire.unpack(post(http, accept=wire.MEDIA_TYPE).content))[0].candidates) == 5
    assert post(http, accept="text/csv").status_code == 406


def test_the_form_takes_every_option_of_the_library(http, estimator):
    camera, options = {"hfov": 60, "pitch": -20, "roll": 7}, {"setting": "outdoors", "max_tint": 0.02, "candidates": 1}
    served = post(http, **camera, **options, surfaces=True).json()
    expected = estimator.estimate(Frame.decode(PHOTO, **camera), **options, surfaces=True)
    assert served == {"version": 1} | json.loads(json.dumps(expected.to_json()))
    assert served["outdoors"] and served["surfaces"] and served["camera"]["roll"] == pytest.approx(7)


@pytest.mark.parametrize(("path", "form"), [("/v1/estimate", "PhotoForm"), ("/v1/export", "ExportForm")])
def test_the_docs_pages_form_works_as_it_first_stands(http, path, form):
    """Swagger UI fills each field with its example or its default, and makes one up where there is neither."""
    fields = http.get("/openapi.json").json()["components"]["schemas"][form]["properties"]
    filled = {name: each.get("example", each.get("default", "string")) for name, each in fields.items()}
    assert fields["photo"]["format"] == "binary" and filled.pop("photo")
    assert http.post(path, files={"photo": PHOTO}, data=filled).status_code == 200


def textured_turn(yaws):
    """The test room's walls are too plain to register, so these look round a panorama of blotches."""
    blotches = np.random.default_rng(0).integers(30, 220, (120, 240, 3), np.uint8)
    world = cv2.resize(blotches, (1440, 720), interpolation=cv2.INTER_CUBIC)
    for yaw in yaws:
        x, y, z = np.moveaxis(
            sphere.unit(Lens.from_hfov(70, 4 / 3).pixel_rays(240, 320)) @ sphere.rotation(yaw).T, -1, 0
        )
        columns, rows = (np.arctan2(x, -z) / np.pi + 1) * 720, np.arccos(y) / np.pi * 720
        yield cv2.remap(world, columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_LINEAR)


def test_several_photos_or_a_video_in_one_call(http, monkeypatch):
    photos = [("photo", (f"{index}.png", saved(each))) for index, each in enumerate(textured_turn((0, 30, 60)))]
    with av.open(video := BytesIO(), "w", "mp4") as container:
        stream = container.add_stream("mpeg4", 10, width=320, height=240, bit_rate=4_000_000)
        for each in [*textured_turn(range(0, 61, 5)), None]:
            container.mux(stream.encode(None if each is None else av.VideoFrame.from_ndarray(each)))

    def ask(files, **fields):
        return http.post("/v1/estimate", files=files, data={"candidates": 1} | fields)

    one = ask(photos[:1], hfov=70).json()["seen_share"]
    several, filmed = ask([*photos, ("photo", ("<b>.txt", b"notes"))]).json(), ask({"photo": video.getvalue()}).json()
    assert [several["seen_share"], filmed["seen_share"]] == pytest.approx([1.9 * one] * 2, rel=0.15)
    assert [each.partition(":")[0] for each in several["left_out"]] == ["<b>.txt"] and filmed["left_out"] == []
    assert "only hfov" in ask(photos, pitch=5).text and ask(photos * 22).status_code == 413
    monkeypatch.setattr(schemas, "MAX_REQUEST_PIXELS", 200_000)
    assert "pixels in all" in ask(photos).text


def test_a_heic_comes_back_as_an_upright_jpeg(http):
    heic = BytesIO()
    pillow_heif.from_pillow(Image.new("RGB", (64, 1700), (200, 100, 50))).save(heic)
    picture = Image.open(BytesIO(http.post("/v1/picture", files={"photo": heic.getvalue()}).content))
    assert (picture.format, picture.size) == ("JPEG", (60, 1600))
    assert picture.getpixel((9, 9)) == pytest.approx((200, 100, 50), abs=4)
    assert http.post("/v1/picture", files={"photo": b"hello"}).status_code == 422


def test_a_large_upload_is_not_spooled_to_disk(http, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/absent")
    assert post(http, PHOTO + bytes(2**23), candidates=0).status_code == 200


def test_the_latest_answer_and_its_export_take_max_tint(http, session, tmp_path):
    assert tint(session.estimate(frame(gain=np.array([2, 1, 0.5])), candidates=1).sh) > 0.2
    path, capped = f"/v1/sessions/{session.id}", {"max_tint": 0.02}
    plain, reply = http.get(f"{path}/estimate"), http.get(f"{path}/estimate", params=capped)
    (estimate,) = wire.estimates_from(wire.unpack(reply.content))
    assert tint(estimate.sh) == pytest.approx(0.02, abs=1e-3) and np.ptp(panorama.mean(estimate.environment)) < 0.02
    for earlier, status in (plain, 200), (reply, 304):
        known = {"If-None-Match": earlier.headers["ETag"]}
        assert http.get(f"{path}/estimate", params=capped, headers=known).status_code == status
    exported = http.get(f"{path}/export", params=capped | {"file": "environment.hdr", "format": "hdr"})
    (tmp_path / "map.hdr").write_bytes(exported.content)
    assert np.ptp(panorama.mean(read_radiance(tmp_path / "map.hdr"))) < 0.02
    assert http.get(f"{path}/export", params={"max_tint": -1}).status_code == 422


def test_a_repeated_photo_does_no_model_work(http, gateway):
    first, calls = post(http, seed=11), gateway.calls.copy()
    second = post(http, seed=11)
    assert second.content == first.content and gateway.calls == calls
    assert [each.headers["Roomlight-Cache"] for each in (first, second, post(http, seed=12))] == ["miss", "hit", "miss"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"photo": PHOTO[:999]}, "truncated"),
        ({"photo": b"hello"}, "not an image"),
        ({"hfov": 200}, "field of view"),
        ({"hfov": "nan"}, "field of view"),
        ({"hfov": "wide"}, "hfov"),
        ({"fov": 60}, "fov"),
        ({"seed": -1}, "seed"),
        ({"pose": json.dumps(np.diag([2, 2, 2, 1]).tolist())}, "not rigid"),
        ({"candidates": 0, "accept": "image/png"}, "SH-only"),
    ],
)
def test_bad_input_gets_422_and_its_cause(http, fields, cause):
    response = post(http, **fields)
    assert response.status_code == 422 and cause in response.json()["detail"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(http, session, monkeypatch, chunked):
    monkeypatch.setattr(guards, "MAX_BODY", 1000)
    body = iter([bytes(600)] * 2) if chunked else bytes(1200)
    assert http.post(f"/v1/sessions/{session.id}/frames", content=body).status_code == 413
    assert post(http).status_code == 413


def test_a_session_agrees_with_the_library(session, estimator):
    frames, probes = [frame(-40, depth=True), frame(depth=True)], [None, Tap(200, 100), (0, -1, -2)]
    assert session.add(frames[0]) == 1
    answers = session.estimate_many(frames[1], probes=probes, seed=5, candidates=2)
    for remote, local in zip(
        answers, estimator.estimate_many(frames, probes=probes, seed=5, candidates=2), strict=True
    ):
        assert remote.to_json() == local.to_json() and np.array_equal(remote.seen, local.seen)
        assert panorama.irradiance(remote.environment) == pytest.approx(panorama.irradiance(local.environment), 0.01)


def test_repeating_a_request_does_no_model_work(session, gateway):
    first = session.estimate(frame())
    other, calls = session.estimate(candidates=2), gateway.calls.copy()
    assert session.latest()[0].to_json() == other.to_json() != first.to_json()
    assert session.estimate(frame()).to_json() == first.to_json() == session.latest()[0].to_json()
    assert gateway.calls == calls
    assert session.estimate(frame(90)).seen.sum() > 1.9 * first.seen.sum()


def test_simultaneous_requests_cause_one_generation(session, gateway):
    session.add(frame(7))
    calls = gateway.calls.copy()
    with ThreadPoolExecutor(4) as pool:
        assert len({answer.sh.tobytes() for answer in pool.map(lambda _: session.estimate(), range(4))}) == 1
    assert (gateway.calls - calls)["complete"] == 1


def test_an_sh_only_request_skips_generation_and_segmentation_waits_to_be_asked(session, gateway):
    calls = gateway.calls.copy()
    session.estimate_many(frame(depth=True), probes=[(0, 0, -1), (1, 0, -1)], candidates=0)
    assert gateway.calls - calls == Counter(regress=2)
    session.estimate(segment=True)
    assert (gateway.calls - calls)["segment"] == 1


def test_etags(http, session):
    session.estimate(frame(), candidates=1)
    path = f"/v1/sessions/{session.id}/estimate"
    headers = {"If-None-Match": http.get(path).headers["ETag"]}
    assert http.get(path, headers=headers).status_code == 304
    session.estimate(candidates=1, seed=1)
    assert http.get(path, headers=headers).status_code == 200


def test_a_session_is_bounded_expires_and_is_deleted_whole(session, database):
    counts = [session.add(frame(yaw, size=(6, 8))) for yaw in range(40)]
    (key,) = database.keys(f"*{session.id}*")
    assert counts[-1] == 32 and database.hlen(key) == 33
    assert 0 < database.ttl(key) <= 600 and all(database.ttl(each) != -1 for each in database.scan_iter())
    session.delete()
    assert database.keys(f"*{session.id}*") == [key] and database.hgetall(key) == {b"holder": b"deleted:"}
    assert database.ttl(key) > 600


def test_model_versions_share_frames_but_not_estimates(session, make_app):
    session.estimate(frame(), candidates=1)
    calls = Counter()
    with hosted(make_app(calls, version="next")) as url, Client(url) as client:
        with pytest.raises(NotFoundError, match="no estimate"):
            client.session(session.id).latest()
        client.session(session.id).estimate(candidates=1)
    assert calls["complete"] == 1


def test_a_bad_frame_spoils_nothing(http, session):
    good = wire.frame_message(frame())
    response = http.post(f"/v1/sessions/{session.id}/frames", content=wire.pack({"frames": [good, good | {"hfov": 0}]}))
    assert response.status_code == 422 and response.json()["detail"].startswith("frames.1: hfov")
    with pytest.raises(InputError, match="no frames"):
        session.estimate()


@pytest.mark.parametrize("layout", ["file", "bgra", "nv12", "nv21", "yuv420"])
def test_devices_can_send_their_own_buffers(http, session, layout):
    size, luma = {"width": 8, "height": 6}, bytes([124] * 48)
    image = {
        "file": {"data": saved(np.full((6, 8, 3), (200, 100, 50), np.uint8))},
        "bgra": {"data": bytes([50, 100, 200, 0] * 48), **size},
        "nv12": {"data": luma + bytes([86, 182] * 12), **size},
        "nv21": {"data": luma + bytes([182, 86] * 12), **size},
        "yuv420": {"data": luma, "u": bytes([86] * 12), "v": bytes([182] * 12), **size},
    }[layout]
    depth = {"format": "uint16", "data": np.full((6, 10), 2000, "<u2").tobytes(), "row_stride": 20, **size}
    depth["confidence"] = {"data": bytes([2] * 48), **size}
    sent = {"image": {"format": layout, **image}, "depth": depth, "pitch": 0}
    message = {"frames": [sent], "probes": [{"pixel": [3.5, 2.5]}]}
    response = http.post(f"/v1/sessions/{session.id}/estimate", content=wire.pack(message | {"candidates": 1}))
    (estimate,) = wire.estimates_from(wire.unpack(response.content))
    assert estimate.position == pytest.approx((0, 0, -1.9), abs=0.01)
    assert estimate.environment[128, 256] == pytest.approx([0.578, 0.127, 0.032], rel=0.08)


def test_an_id_is_only_an_id(gateway):
    with Client(gateway.url) as client, pytest.raises(NotFoundError):
        client.session("*").latest()


def test_without_redis_the_answer_is_503(make_app, tmp_path):
    with hosted(make_app(url=f"unix://{tmp_path}/absent")) as url, Client(url) as client:
        assert [httpx.get(f"{url}/{path}").status_code for path in ("healthz", "readyz")] == [200, 503]
        with pytest.raises(UnavailableError, match="store"):
            client.session().add(frame())


def test_without_a_server_the_client_says_so():
    with Client(f"http://127.0.0.1:{free_port()}") as client, pytest.raises(UnavailableError, match="cannot reach"):
        client.session().estimate(frame())


def test_only_named_origins_may_call_from_a_browser(make_app, gateway, monkeypatch):
    def allowed(url, origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        headers["Access-Control-Request-Headers"] = "content-type, if-none-match"
        return httpx.options(f"{url}/v1/sessions", headers=headers).is_success

    monkeypatch.setenv("ROOMLIGHT_CORS_ORIGINS", "https://a.example, https://b.example/")
    with hosted(make_app()) as url:
        assert allowed(url, "https://b.example") and not allowed(url, "https://c.example")
    assert not allowed(gateway.url, "https://b.example")


def test_the_api_describes_itself_without_other_hosts(http):
    spec = http.get("/openapi.json").json()
    assert "pose" in spec["components"]["schemas"]["FrameMessage"]["properties"] and "/v1/estimate" in spec["paths"]
    assert "https://" not in http.get("/docs").text
