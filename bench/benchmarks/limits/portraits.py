"""The largest portrait of each format, and those that are too large."""

import io
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PIL import Image

from bench.processes import cost_of_program
from bench.trial import MEGABYTES, Trial
from campaign.portraits import SHRINK

MILLISECONDS = 2_000
# Two flat colours, in tiles and on its side as an iPhone's are. pi-heif cannot write one.
HEIC = Path(__file__).with_name("24-megapixels.heic")


def run(trial: Trial) -> None:
    send = partial(trial.upload, f"{trial.campaign.get_absolute_url()}characters/", "picture", "it")
    trial.refused("a portrait of 21 MB", send(bytes(21 * 2**20)), "20 MB")
    trial.refused("a 49-megapixel PNG", send(_square(7000, "RGBA", "PNG")), "25 megapixels")
    trial.refused("a 16-megapixel WebP", send(_square(4000, "RGBA", "WEBP")), "13 megapixels")
    largest = {
        "a 49-megapixel JPEG": _square(7000, "RGB", "JPEG"),
        "a 25-megapixel progressive JPEG": _square(5000, "CMYK", "JPEG", progressive=True),
        "a 25-megapixel PNG": _square(5000, "RGBA", "PNG"),
        "a 25-megapixel GIF": _square(5000, "P", "GIF"),
        "a 24-megapixel HEIC": HEIC.read_bytes(),
        "a 13-megapixel WebP": _square(3605, "RGBA", "WEBP", lossless=True),
        "a 13-megapixel AVIF": _square(3605, "RGBA", "AVIF", subsampling="4:4:4", speed=10),
    }
    for name, file in largest.items():
        trial.answered(f"{name} as a portrait", send(file), at_most=MILLISECONDS)
        peak = cost_of_program(SHRINK, file).megabytes
        trial.report.figure("  the process that reads it", peak, "MB", at_most=MEGABYTES)
    with ThreadPoolExecutor() as pool:
        list(pool.map(send, largest.values()))
    if trial.campaign.portraits.count() != 2 * len(largest):
        raise RuntimeError("A portrait within the limits was not stored.")


def _square(side: int, mode: str, kind: str, **options: object) -> bytes:
    Image.new(mode, (side, side)).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
