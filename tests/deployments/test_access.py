"""Keys, tokens, and who can reach what."""

import time

import httpx
import jwt
import pytest
import redis

from roomlight.client import AccessError, Client, InputError
from roomlight.deployments.access.keys import Caller, Key
from roomlight.shared import wire
from roomlight.shared.errors import DeletedError
from scenes import frame, saved, shot
from serving import KEY, hosted, until

NEXT, OTHER = "the-next-key-of-the-same-shop", "a-key-of-some-other-developer"
SMALL = frame(size=(6, 8))


@pytest.fixture(scope="module")
def url(make_app):
    with hosted(make_app(api_keys=f"shop:{KEY}, shop:{NEXT}\n{OTHER}", limits={"user_rate": 500})) as url:
        yield url


def app_of(url, user=None, key=KEY):
    with Client(url, key=key) as backend:
        return Client(url, token=backend.create_token(user))


def every_route(url, kind, id, secret):
    routes = [("GET", ""), ("GET", "/estimate"), ("GET", "/export"), ("POST", "/frames"), ("POST", "/estimate")]
    body = wire.pack({"device": "x"} if kind == "rooms" else {})
    with httpx.Client(base_url=f"{url}/v1/{kind}", headers={"Authorization": f"Bearer {secret}"}) as http:
        return {http.request(verb, id + end, content=body).status_code for verb, end in [*routes, ("DELETE", "")]}


def test_every_route_but_the_probes_and_pages_needs_a_credential(url):
    for path, methods in httpx.get(f"{url}/openapi.json").json()["paths"].items():
        for method in methods:
            response = httpx.request(method, url + path)
            assert response.status_code == (200 if path in ("/healthz", "/readyz") else 401), path
    assert httpx.post(f"{url}/v1/sessions").headers["WWW-Authenticate"] == "Bearer"
    assert httpx.get(url).status_code == 200


def test_a_session_opens_only_to_its_user_and_its_keys(url, gateway):
    with app_of(url, "ann") as ann, ann.session() as session, Client(url, key=KEY) as shop:
        session.estimate(SMALL, candidates=0)
        with Client(url, key=OTHER) as other:
            for stranger in shop.create_token("bob"), other.create_token("ann"), OTHER:
                assert every_route(url, "sessions", session.id, stranger) == {404}
        assert every_route(gateway.url, "sessions", session.id, "a server without keys") == {404}
        for friend in app_of(url, "ann", NEXT), Client(url, key=NEXT):
            with friend:
                assert friend.session(session.id).latest()


def test_a_room_opens_to_its_keys_users_who_have_its_token(url):
    with app_of(url) as ann, app_of(url) as bob:
        room = ann.room()
        assert [room.add(SMALL), bob.room(room.token).add(frame(9, size=(6, 8)))] == [1, 2]
        assert every_route(url, "rooms", room.token, OTHER) == {404}


@pytest.mark.parametrize("kind", ["sessions", "rooms"])
def test_a_deleted_one_is_gone_for_its_owner_and_never_was_for_a_stranger(url, kind):
    with httpx.Client(base_url=f"{url}/v1", headers={"Authorization": f"Bearer {KEY}"}) as http:
        id = wire.unpack(http.post(kind).content)["id"]
        assert http.delete(f"{kind}/{id}").status_code == 204
        assert http.get(f"{kind}/{id}").json()["type"] == "deleted"
    assert every_route(url, kind, id, KEY) == {410, 204} and every_route(url, kind, id, OTHER) == {404}


def test_sessions_from_before_the_keys_still_open(url, gateway):
    with Client(gateway.url) as client, client.session() as session, app_of(url) as app:
        session.add(SMALL)
        assert app.session(session.id).add([]) == 1


def test_forged_expired_and_revoked_tokens_are_refused(url):
    key = Key.parse(KEY)
    good = Caller(key).token("ann", 60)
    header, claims = jwt.get_unverified_header(good), {"sub": "ann", "exp": time.time() + 60}
    for token, cause in [
        (Caller(key).token("ann", -1), "expired"),
        (Caller(Key.parse("a-key-that-has-been-removed")).token("ann", 60), "not valid"),
        (jwt.encode(claims, Key.parse(OTHER).signer(), "HS256", headers=header), "not valid"),
        (jwt.encode(claims, None, "none", {"kid": header["kid"]}), "not valid"),
        (KEY[:-1], "not valid"),
    ]:
        with Client(url, token=token) as client, pytest.raises(AccessError, match=cause):
            client.session().add(SMALL)


def test_a_token_makes_no_tokens_and_reads_no_metrics(url, gateway):
    with app_of(url) as app, pytest.raises(AccessError, match="only an API key"):
        app.create_token()
    with Client(gateway.url) as client, pytest.raises(AccessError, match="no keys"):
        client.create_token()
    secrets = Caller(Key.parse(KEY)).token("ann", 60), KEY
    replies = [httpx.get(f"{url}/metrics", headers={"Authorization": f"Bearer {each}"}) for each in secrets]
    assert [each.status_code for each in replies] == [401, 200]


def test_the_client_fetches_a_new_token_when_its_own_expires(url):
    caller = Caller(Key.parse(KEY))
    tokens = [caller.token("ann", 60), caller.token("ann", -1)]
    with Client(url, token=tokens.pop) as client, client.session() as session:
        assert [session.add(SMALL), session.add([])] == [1, 1] and not tokens
    with pytest.raises(InputError, match="ASCII"):
        Client(url, key="two\r\nlines")


def test_a_photos_answer_is_cached_for_its_sender_alone_and_on_request_not_at_all(url):
    def cache(key, seed, **headers):
        form = {"files": {"photo": saved(shot()[0])}, "data": {"seed": seed, "candidates": 0}}
        reply = httpx.post(f"{url}/v1/estimate", **form, headers=headers | {"Authorization": f"Bearer {key}"})
        return reply.headers["Roomlight-Cache"]

    assert [cache(KEY, 1), cache(OTHER, 1), cache(KEY, 1)] == ["miss", "miss", "hit"]
    assert [cache(KEY, 2, **{"Cache-Control": "no-store"}), cache(KEY, 2)] == ["miss", "miss"]


def test_everything_expires_and_deletion_leaves_only_a_tombstone(make_app, redis_url):
    own = f"{redis_url}?db=5"
    app = make_app(url=own, api_keys=KEY)
    with hosted(app) as url, app_of(url, "ann@example.com") as client, redis.Redis.from_url(own) as database:
        places = client.session(), client.room()
        for place in places:
            place.estimate(SMALL, candidates=0)
        assert all(database.ttl(key) != -1 and b"ann" not in key for key in database.scan_iter())
        for place in places:
            place.delete()
            with pytest.raises(DeletedError):
                place.latest()
        left = [key for key in database.scan_iter() if key.split(b":")[1] not in (b"metrics", b"rate")]
        assert [database.hkeys(key) for key in left] == [[b"holder"]] * 2
        until(lambda: not app.state.resources.lighting.frame_count, 10)
