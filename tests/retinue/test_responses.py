import gzip
import logging

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from retinue.middleware import GzipPages
from retinue.secret_links import RedactingFormatter


def through_gzip(rf, response):
    return GzipPages(lambda request: response)(rf.get("/", headers={"accept-encoding": "gzip"}))


def test_pages_are_gzipped(rf):
    assert gzip.decompress(through_gzip(rf, HttpResponse("tick " * 99)).content) == b"tick " * 99


def test_streams_are_not(rf):
    assert list(through_gzip(rf, StreamingHttpResponse(["tick"]))) == [b"tick"]


def test_every_response_carries_the_strict_policy(db, client):
    response = client.get("/healthz")
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["Referrer-Policy"] == "same-origin"


@pytest.mark.parametrize("prefix", ["join", "setup", "invitation"])
def test_a_secret_link_is_never_a_referrer(db, client, prefix):
    assert client.get(f"/{prefix}/marker/")["Referrer-Policy"] == "strict-origin"


@pytest.mark.parametrize("prefix", ["join", "setup", "invitation"])
def test_a_secret_link_is_left_out_of_the_log_and_its_tracebacks(prefix):
    error = ValueError(f"at /{prefix}/marker/")
    record = logging.makeLogRecord(
        {
            "msg": "Lost %s",
            "args": (f"/{prefix}/marker/tv/",),
            "exc_info": (ValueError, error, None),
        }
    )
    written = RedactingFormatter().format(record)
    assert written == f"Lost /{prefix}/[secret]/tv/\nValueError: at /{prefix}/[secret]/"


def test_an_unknown_host_is_told_how_to_become_known(client):
    response = client.get("/healthz", headers={"host": "elsewhere.test"})
    assert response.status_code == 400
    assert "RETINUE_HOSTS" in response.text
