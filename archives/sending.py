"""Responses that are sent a piece at a time."""

import io
from collections.abc import AsyncIterator, Generator
from typing import IO

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header

PIECE = 256 * 1024


def stream(
    request: HttpRequest, pieces: Generator[bytes], content_type: str
) -> StreamingHttpResponse:
    """Under ASGI, Django would read a plain generator to its end before sending any of it."""
    content = _as_made(pieces) if isinstance(request, ASGIRequest) else pieces
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(content, content_type=content_type, headers=headers)


def attachment(
    request: HttpRequest, pieces: Generator[bytes], name: str, content_type: str = "application/zip"
) -> StreamingHttpResponse:
    """A stream that the browser saves under this name."""
    response = stream(request, pieces, content_type)
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def download(
    request: HttpRequest, file: IO[bytes], name: str, content_type: str = "application/zip"
) -> StreamingHttpResponse:
    """Send the whole of an open file, and close it."""
    response = attachment(request, _pieces(file), name, content_type)
    response["Content-Length"] = file.seek(0, io.SEEK_END)
    return response


def _pieces(file: IO[bytes]) -> Generator[bytes]:
    with file:
        file.seek(0)
        while piece := file.read(PIECE):
            yield piece


async def _as_made(pieces: Generator[bytes]) -> AsyncIterator[bytes]:
    try:
        while piece := await sync_to_async(lambda: next(pieces, b""))():
            yield piece
    finally:
        await sync_to_async(pieces.close)()
