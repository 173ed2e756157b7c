"""Makes a small WebP of a picture. As a program, it reads and writes the standard streams."""

import io
import math
import struct
import sys
import warnings
from collections.abc import Callable
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:  # Pillow takes 8 MB, which the server does not need.
    from PIL import Image

# No decoder needs much over 200 MB for these. Only a plain JPEG's can shrink as it reads.
MAX_MEGAPIXELS = {
    **dict.fromkeys(("JPEG", "MPO"), 50),
    **dict.fromkeys(("progressive JPEG", "PNG", "GIF", "BMP", "HEIC"), 25),
    **dict.fromkeys(("WEBP", "AVIF", "HEIC with full colour or transparency"), 13),
}
MAX_SIDE = 20_000
SIDE = 512
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
SIGNS_OF_DAMAGE = (
    EOFError,
    OSError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
    struct.error,
)
DAMAGED = "That file is damaged, or is not a JPEG, HEIC, PNG, WebP, GIF, AVIF or BMP picture."
REFUSED = 3
"""The program's exit status when what it has written is the reason, and no picture."""


class Unusable(Exception):
    """Its text is for whoever chose the picture."""


def shrink(data: bytes) -> bytes:
    """At most 512 px a side, upright, and without the original's metadata."""
    from PIL import Image

    try:
        picture = _read(io.BytesIO(data))
    except Image.DecompressionBombError as error:
        raise Unusable("That picture has more than 50 megapixels. Use a smaller copy.") from error
    except SIGNS_OF_DAMAGE as error:
        raise Unusable(DAMAGED) from error
    picture.save(encoded := io.BytesIO(), "WEBP", quality=82)
    return encoded.getvalue()


def _read(upload: IO[bytes]) -> Image.Image:
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            original = Image.open(upload, formats=FORMATS)
    except UnidentifiedImageError:
        return _read_heic(upload)
    kind = "progressive JPEG" if original.info.get("progressive") else original.format
    _require_small_enough(original.size, kind or "")
    original.draft("RGB", (SIDE, SIDE))
    width, height = original.size
    picture = _shrunk(width, height, lambda top, rows: original.crop((0, top, width, top + rows)))
    picture.info = original.info
    return ImageOps.exif_transpose(picture)


def _read_heic(upload: IO[bytes]) -> Image.Image:
    """It comes out upright. Pillow's plugin would make a second copy of the whole picture."""
    import pi_heif
    from PIL import Image

    upload.seek(0)
    photo = pi_heif.open_heif(upload, remove_stride=False)
    is_rich = photo.has_alpha or photo.info["bit_depth"] > 8 or photo.info.get("chroma", 0) > 420
    _require_small_enough(
        photo.size, "HEIC with full colour or transparency" if is_rich else "HEIC"
    )
    pixels, mode, stride, (width, height) = photo.data, photo.mode, photo.stride, photo.size

    def strip(top: int, rows: int) -> Image.Image:
        return Image.frombytes(mode, (width, rows), pixels[top * stride :], "raw", mode, stride)

    return _shrunk(width, height, strip)


def _require_small_enough(size: tuple[int, int], kind: str) -> None:
    (width, height), most = size, MAX_MEGAPIXELS[kind]
    if width * height > most * 1_000_000:
        raise Unusable(
            f"That picture has more than {most} megapixels, the most for its format ({kind}). "
            "Use a smaller copy."
        )
    if max(size) > MAX_SIDE:
        raise Unusable(f"That picture is over {MAX_SIDE:,} pixels long. Use a smaller copy.")


def _shrunk(width: int, height: int, strip: Callable[[int, int], Image.Image]) -> Image.Image:
    """A strip at a time, since converting or resizing the whole would copy it at its full size."""
    from PIL import Image

    factor = max(1, max(width, height) // (2 * SIDE))
    picture = Image.new("RGBA", (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, 16 * factor):
        part = strip(top, min(16 * factor, height - top))
        if part.mode == "I;16":  # Converting 16-bit grey would clip it to white.
            part = part.point(lambda grey: grey / 257)
        picture.paste(part.convert("RGBA").reduce(factor), (0, top // factor))
    picture.thumbnail((SIDE, SIDE))
    return picture


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(shrink(sys.stdin.buffer.read()))
    except Unusable as reason:
        sys.stdout.buffer.write(str(reason).encode())
        sys.exit(REFUSED)
