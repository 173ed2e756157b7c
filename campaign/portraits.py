"""Turning an upload into a portrait, and serving one."""

import io
import struct
import warnings
from typing import IO, TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.cache import patch_cache_control

from campaign.models import Portrait

if TYPE_CHECKING:  # Pillow takes 8 MB, which most evenings never need.
    from PIL import Image

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
SIDE = 512
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
SIGNS_OF_DAMAGE = (OSError, RuntimeError, SyntaxError, TypeError, ValueError, struct.error)
A_YEAR = 365 * 24 * 60 * 60

TOO_MANY_PIXELS = "That picture has more than 50 megapixels. Use a smaller copy."


def encode_portrait(upload: IO[bytes]) -> bytes:
    """A WebP of at most 512 px a side, upright, and without the original's metadata."""
    from PIL import Image

    if upload.seek(0, io.SEEK_END) > MAX_BYTES:
        raise ValidationError("That file is over 20 MB. Use a smaller copy.")
    upload.seek(0)
    try:
        picture = _shrunk(upload)
    except Image.DecompressionBombError as error:
        raise ValidationError(TOO_MANY_PIXELS) from error
    except SIGNS_OF_DAMAGE as error:
        raise ValidationError(
            "That file is damaged, or is not a JPEG, PNG, WebP, GIF, AVIF or BMP picture."
        ) from error
    encoded = io.BytesIO()
    picture.save(encoded, "WEBP", quality=82)
    return encoded.getvalue()


def _shrunk(upload: IO[bytes]) -> Image.Image:
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        original = Image.open(upload, formats=FORMATS)
    if original.width * original.height > MAX_PIXELS:
        raise ValidationError(TOO_MANY_PIXELS)
    original.draft("RGB", (SIDE, SIDE))
    # Converting 16-bit grey would clip it to white.
    picture = original.point(lambda grey: grey / 257) if original.mode == "I;16" else original
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((SIDE, SIDE))
    return ImageOps.exif_transpose(picture)


def portrait_response(portrait: Portrait) -> HttpResponse:
    """For a caller that has checked who is asking."""
    response = HttpResponse(bytes(portrait.data), content_type="image/webp")
    patch_cache_control(response, private=True, immutable=True, max_age=A_YEAR)
    return response
