"""Turning an upload into a portrait, and serving one."""

import io
import subprocess
import sys
import threading
import warnings
from contextlib import suppress
from typing import IO

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.cache import patch_cache_control

from campaign import shrinking
from campaign.models import Portrait

MAX_BYTES = 20 * 1024 * 1024
SHRINK = [sys.executable, "-P", shrinking.__file__]
PATIENCE_SECONDS = 30
A_YEAR = 365 * 24 * 60 * 60

_one_at_a_time = threading.Lock()


def encode_portrait(upload: IO[bytes]) -> bytes:
    """In a subprocess, so that the server keeps no decoder's memory, and outlives its crash."""
    if upload.seek(0, io.SEEK_END) > MAX_BYTES:
        raise ValidationError("That file is over 20 MB. Use a smaller copy.")
    upload.seek(0)
    try:
        with _one_at_a_time:
            return subprocess.check_output(SHRINK, input=upload.read(), timeout=PATIENCE_SECONDS)  # noqa: S603
    except subprocess.TimeoutExpired as error:
        raise ValidationError("That picture takes too long to read. Use a smaller copy.") from error
    except subprocess.CalledProcessError as error:
        was_refused = error.returncode == shrinking.REFUSED
        raise ValidationError(
            error.output.decode() if was_refused else shrinking.DAMAGED
        ) from error


def portrait_response(portrait: Portrait) -> HttpResponse:
    """For a caller that has checked who is asking."""
    response = HttpResponse(bytes(portrait.data), content_type="image/webp")
    patch_cache_control(response, private=True, immutable=True, max_age=A_YEAR)
    return response


def is_as_retinue_makes_them(data: bytes) -> bool:
    """Encoding such a picture again would only blur it."""
    from PIL import Image

    with (
        suppress(Image.DecompressionBombError, *shrinking.SIGNS_OF_DAMAGE),
        warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
        Image.open(io.BytesIO(data), formats=["WEBP"]) as picture,
    ):
        is_still = not getattr(picture, "is_animated", False)
        if is_still and max(picture.size) <= shrinking.SIDE and len(data) <= 2**20:
            picture.load()
            return True
    return False
