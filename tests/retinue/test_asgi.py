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


def threads_that_answer(address):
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

    return {asyncio.run(answer()) for _ in range(3)}


def test_each_page_has_a_thread_of_its_own():
    assert len(threads_that_answer("/page/")) == 3


def test_streams_share_one_thread():
    assert len(threads_that_answer("/stream/")) == 1
