import asyncio
import errno

import pytest

from retinue import body_caps
from retinue.body_caps import MB, BodyCaps

FORM = "application/x-www-form-urlencoded"
UPLOAD = "multipart/form-data; boundary=x"


async def read_it_all(scope, receive, send):
    while (await receive())["more_body"]:
        pass
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b""})


def post(path, content_type, megabytes, declared=True, application=read_it_all):
    """The status, the text, and how many megabytes were read."""
    headers = [(b"content-type", content_type.encode())]
    if declared:
        headers.append((b"content-length", b"%d" % (megabytes * MB)))
    chunk, read, sent = bytes(MB), [], []

    async def receive():
        read.append(chunk)
        return {"type": "http.request", "body": chunk, "more_body": len(read) < megabytes}

    async def send(event):
        sent.append(event)

    asyncio.run(BodyCaps(application)({"path": path, "headers": headers}, receive, send))
    return sent[0]["status"], sent[1]["body"].decode(), len(read)


@pytest.fixture
def signed_in(monkeypatch):
    monkeypatch.setattr(body_caps, "is_signed_in", lambda cookies: asyncio.sleep(0, True))


@pytest.mark.parametrize(
    ("path", "content_type", "cap"),
    [
        ("/npcs/", FORM, 2),
        ("/campaigns/import/", FORM, 2),
        ("/npcs/", UPLOAD, 25),
        ("/campaigns/import/", UPLOAD, 500),
    ],
)
def test_a_body_past_its_cap_is_refused_unread(signed_in, path, content_type, cap):
    assert post(path, content_type, cap) == (200, "", cap)
    status, text, read = post(path, content_type, cap + 1)
    assert (status, read) == (413, 0)
    assert f"more than the {cap} MB" in text


def test_a_body_of_undeclared_length_is_cut_off_at_the_cap():
    status, _, read = post("/npcs/", FORM, 1000, declared=False)
    assert (status, read) == (413, 3)


def test_a_stranger_cannot_send_an_archive():
    status, text, _ = post("/campaigns/import/", UPLOAD, 26)
    assert status == 413
    assert "25 MB" in text


def test_a_signed_in_gm_is_known_by_their_cookie(transactional_db, client, django_user_model):
    client.force_login(django_user_model.objects.create(username="ilse"))
    cookie = f"retinue_session={client.session.session_key}"
    assert asyncio.run(body_caps.is_signed_in(cookie))
    assert not asyncio.run(body_caps.is_signed_in("retinue_session=made-up-key"))


def test_an_upload_that_finds_the_disk_full_says_so():
    async def no_room(scope, receive, send):
        raise OSError(errno.ENOSPC, "No space left on device")

    status, text, _ = post("/npcs/", UPLOAD, 5, application=no_room)
    assert status == 503
    assert "disk is full" in text
