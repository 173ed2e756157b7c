"""The handler overrides methods that Django does not document, so this checks what they do."""

import asyncio
import threading

import pytest
from asgiref.testing import ApplicationCommunicator
from django.http import HttpResponse
from django.urls import path

pytestmark = [
    pytest.mark.urls(__name__),
    pytest.mark.django_db(transaction=True),
    pytest.mark.filterwarnings("ignore:No directory at"),  # Tests collect no static files.
]


def name_the_thread(request):
    return HttpResponse(threading.current_thread().name)


urlpatterns = [path("page/", name_the_thread), path("stream/", name_the_thread)]


def threads_that_answer(address, *, at_once):
    from retinue.asgi import Handler

    async def answer():
        scope = {
            "type": "http",
            "method": "GET",
            "path": address,
            "headers": [(b"host", b"localhost")],
        }
        browser = ApplicationCommunicator(Handler(), scope)
        await browser.send_input({"type": "http.request"})
        assert (await browser.receive_output(30))["status"] == 200
        body = (await browser.receive_output(30))["body"]
        await browser.wait(30)
        return body

    async def answer_all():
        return await asyncio.gather(*(answer() for _ in range(at_once)))

    return set(asyncio.run(answer_all()))


def test_pages_that_are_asked_for_at_once_have_a_thread_each():
    assert len(threads_that_answer("/page/", at_once=6)) == 6


def test_only_a_few_threads_are_kept_for_later_pages():
    first, second = (threads_that_answer("/page/", at_once=6) for _ in range(2))
    assert len(first & second) == 4


def test_streams_share_one_thread():
    assert len(threads_that_answer("/stream/", at_once=3)) == 1
