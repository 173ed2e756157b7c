import io
import sys
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from campaign import portraits
from campaign.portraits import encode_portrait
from campaign.shrinking import Unusable, shrink
from tests.factories import PortraitFactory, picture

HEIC = Path(__file__).with_name("red-over-blue.heic").read_bytes()  # Stored on its side.


def encoded(data):
    return Image.open(io.BytesIO(encode_portrait(io.BytesIO(data))))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP"])
def test_a_picture_becomes_a_small_webp(kind):
    portrait = encoded(picture((1024, 256), kind))
    assert (portrait.format, portrait.size) == ("WEBP", (512, 128))


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.ImageDescription] = "The Duke"
    portrait = encoded(picture((40, 20), "JPEG", exif=exif))
    assert portrait.size == (20, 40)
    assert not portrait.getexif()


def test_an_iphones_heic_photo_is_read_upright_and_loses_its_metadata():
    portrait = encoded(HEIC)
    assert portrait.size == (64, 128)
    assert portrait.getpixel((32, 10)) == pytest.approx((255, 0, 0), abs=8)
    assert portrait.getpixel((32, 118)) == pytest.approx((0, 0, 255), abs=8)
    assert not portrait.getexif()


def test_a_large_picture_is_shrunk_with_no_seam_or_gap():
    portrait = encoded(picture((3100, 1033), colour="white"))
    assert (portrait.size, portrait.getextrema()) == ((512, 171), ((255, 255),) * 3)


@pytest.mark.parametrize(
    ("size", "kind", "options"),
    [((4032, 3024), "WEBP", {"method": 0}), ((6000, 4000), "JPEG", {"progressive": True})],
)
def test_a_photo_at_a_cameras_full_size_is_taken(size, kind, options):
    assert encoded(picture(size, kind, **options)).width == 512


def test_a_palettes_transparent_colour_stays_transparent():
    assert encoded(saved(Image.new("P", (4, 4)), "GIF", transparency=0)).getpixel((0, 0))[3] == 0


def test_a_sixteen_bit_scan_keeps_its_greys():
    grey, _, _ = encoded(saved(Image.new("I;16", (8, 8), 32896))).getpixel((0, 0))
    assert grey == pytest.approx(128, abs=2)


def test_a_token_keeps_its_transparency():
    assert encoded(saved(Image.new("RGBA", (4, 4)))).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    ("upload", "complaint"),
    [
        (lambda: bytes(20 * 1024 * 1024 + 1), "over 20 MB"),
        (lambda: saved(Image.new("L", (8000, 6251)), "JPEG"), "50 megapixels"),
        (lambda: saved(Image.new("1", (5000, 5001))), r"25 megapixels.*\(PNG\)"),
        (lambda: picture((5000, 5001), "JPEG", progressive=True), "25 megapixels"),
        (lambda: picture((4000, 3251), "WEBP", method=0), "13 megapixels"),
        (lambda: saved(Image.new("1", (1, 20_001))), "20,000 pixels long"),
        (lambda: HEIC[:-20], "damaged"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a JPEG"),
        (lambda: picture((300, 300))[:200], "damaged"),
    ],
)
def test_what_cannot_be_a_portrait_is_refused_with_the_cause(upload, complaint):
    with pytest.raises(ValidationError, match=complaint):
        encoded(upload())


@given(
    st.sampled_from(["JPEG", "PNG", "WEBP", "GIF", "BMP", "HEIC"]),
    st.integers(0),
    st.integers(0, 255),
)
def test_a_file_with_a_wrong_byte_is_read_or_refused(kind, place, byte):
    data = bytearray(HEIC if kind == "HEIC" else picture(kind=kind))
    data[place % len(data)] = byte
    try:
        outcome = Image.open(io.BytesIO(shrink(bytes(data)))).format
    except Unusable:
        outcome = "refused"
    assert outcome in ("WEBP", "refused")


@pytest.mark.parametrize(
    ("decoder", "complaint"),
    [
        ("import os; os.kill(os.getpid(), 9)", "damaged"),
        ("import time; time.sleep(60)", "too long"),
    ],
)
def test_a_decoder_that_dies_or_hangs_costs_only_that_portrait(monkeypatch, decoder, complaint):
    monkeypatch.setattr(portraits, "SHRINK", [sys.executable, "-c", decoder])
    if complaint == "too long":
        monkeypatch.setattr(portraits, "PATIENCE_SECONDS", 0.1)
    with pytest.raises(ValidationError, match=complaint):
        encoded(picture())


def test_a_portrait_never_changes(db):
    with pytest.raises(ValueError, match="never changes"):
        PortraitFactory().save()


def test_a_gm_gets_their_campaigns_portraits_only(gm_client, campaign):
    ours, theirs = PortraitFactory(campaign=campaign), PortraitFactory()
    response = gm_client.get(f"/c/{campaign.key}/portraits/{ours.key}/")
    assert (response.content, response["Content-Type"]) == (ours.data, "image/webp")
    assert "private" in response["Cache-Control"]
    assert gm_client.get(f"/c/{campaign.key}/portraits/{theirs.key}/").status_code == 404
