"""Writing a campaign's archive."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import batched
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.db import connection, transaction
from django.utils import timezone
from pydantic_core import to_json

from archives.portable import records
from archives.portable.progress import BatchCounter, Work
from archives.portable.reading import MAX_LINE, MAX_UNPACKED, MB
from archives.portable.sections import PORTRAITS, SECTIONS, Section, portrait_file
from campaign.models import Campaign
from rulebook.core.refusals import Refusal
from rulebook.core.versions import VERSION

TOO_LARGE = (
    f"An archive holds {MAX_UNPACKED // MB} MB, and {MAX_LINE // MB} MB in one encounter. "
    "This campaign is larger, so it could not be imported again. Back up the server instead."
)


def export(campaign: Campaign, file: IO[bytes]) -> Work[None]:
    with _one_moment(), ZipFile(file, "w") as archive:
        counts = {section.name: section.rows(campaign).count() for section in SECTIONS}
        archive.writestr(_member(records.MANIFEST), _manifest(campaign, counts))
        counter = BatchCounter(counts)
        for section in SECTIONS:
            with archive.open(_member(section.file), "w", force_zip64=True) as lines:
                for batch in batched(_lines(section, campaign), section.at_once, strict=False):
                    lines.write(b"".join(batch))
                    yield counter.after(section, len(batch))
        pictures = PORTRAITS.rows(campaign).values_list("key", "data")
        for key, data in pictures.iterator(PORTRAITS.at_once):
            archive.writestr(_member(portrait_file(key), ZIP_STORED), bytes(data))
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise Refusal(TOO_LARGE)


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every query sees the database as the first one did, and no writer waits for them."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take SQLite's one write lock.
            try:
                yield
            finally:
                connection.connection.rollback()


def _member(name: str, compression: int = ZIP_DEFLATED) -> ZipInfo:
    member = ZipInfo(name, timezone.now().timetuple()[:6])
    member.compress_type = compression
    return member


def _manifest(campaign: Campaign, counts: dict[str, int]) -> bytes:
    settings = Campaign.objects.filter(pk=campaign.pk).values(*records.CampaignRecord.model_fields)
    manifest: dict[str, Any] = {
        "format": records.FORMAT,
        "version": VERSION,
        "exported_at": timezone.now(),
        "campaign": settings.get(),
        "counts": counts,
    }
    return to_json(manifest, indent=2)


def _lines(section: Section, campaign: Campaign) -> Iterator[bytes]:
    fields = list(section.record.model_fields)
    columns = [f"{name}__key" if name in section.links else name for name in fields]
    for values in section.rows(campaign).values_list(*columns).iterator(section.at_once):
        line = to_json(dict(zip(fields, values, strict=True))) + b"\n"
        if len(line) > MAX_LINE:
            raise Refusal(TOO_LARGE)
        yield line
