"""An import between its upload and its end. Its files and their readings wait in the database."""

import json
import zlib
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import lru_cache, partial

from django.utils import timezone
from pydantic import TypeAdapter

from npcs.importing.choices import Choices
from npcs.importing.destinations import Destination
from npcs.importing.plan import Plan
from npcs.importing.reading import read_all
from npcs.importing.records import Reading
from npcs.importing.sources import Source
from npcs.models import Import
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem

WAITS_FOR = timedelta(days=1)
MOST_WAITING = 10


def read(destination: Destination, sources: Sequence[Source], choices: Choices) -> list[Reading]:
    likely, systems = destination.home.key if destination.home else "", destination.systems
    readings = read_all(sources, lambda at: choices.hints(likely, at, systems))
    for reading in readings:
        reading.games = _games(destination, reading)
    return readings


def _games(destination: Destination, reading: Reading) -> str:
    """A fingerprint of the games that it was read with."""
    used = sorted({it.system for it in reading.records} - {""})
    return " ".join(_fingerprint(destination.systems.get(key)) for key in used)


@lru_cache(maxsize=100)
def _fingerprint(system: AnySystem | None) -> str:
    return str(zlib.crc32(repr(getattr(system, "game", bool(system))).encode()))


def _still_fits(destination: Destination, reading: Reading) -> bool:
    return reading.games in {"", _games(destination, reading)}


def begin(
    destination: Destination,
    sources: Sequence[Source],
    choices: Choices,
    readings: Sequence[Reading],
) -> Import:
    """Previews that were walked away from make room for it."""
    Import.objects.filter(stored_at=None, created_at__lt=timezone.now() - WAITS_FOR).delete()
    surplus = destination.imports().filter(stored_at=None).values_list("pk", flat=True)
    destination.imports().filter(pk__in=list(surplus[MOST_WAITING - 1 :])).delete()
    others = f" and {len(sources) - 1:,} more" if len(sources) > 1 else ""
    return Import.objects.create(
        **destination.owner,
        title=sources[0].name[: limits.NAME - len(others)] + others,
        sources=_packed([[it.name, it.data.decode("latin-1"), it.zipped] for it in sources]),
        readings=_packed(readings),
        choices=choices.made,
    )


def choose(pending: Import, destination: Destination, posted: Mapping[str, str]) -> None:
    """The files are read again only for a choice that bears on how they read."""
    before = Choices(pending.choices)
    after = before.updated(posted)
    if after == before:
        return
    changes: dict[str, object] = {"choices": after.made}
    if not after.reads_like(before):
        changes["readings"] = pending.readings = _read_again(pending, destination, after)
    pending.choices = after.made
    Import.objects.filter(pk=pending.pk, stored_at=None).update(**changes)


def plan_of(pending: Import, destination: Destination) -> Plan:
    """Readings hold sheets as they were, so an upgrade or a game's edit has them made again."""
    choices = Choices(pending.choices)
    readings = _unpacked(bytes(pending.readings)) if pending.readings else []
    if not (readings and all(map(partial(_still_fits, destination), readings))):
        readings = _unpacked(_read_again(pending, destination, choices))
    return Plan(
        readings,
        choices,
        destination.home,
        destination.existing(),
        pending.key,
        destination.systems,
    )


def _read_again(pending: Import, destination: Destination, choices: Choices) -> bytes:
    sources = [
        Source(name, data.encode("latin-1"), zipped)
        for name, data, zipped in json.loads(zlib.decompress(pending.sources))
    ]
    return _packed(read(destination, sources, choices))


def _unpacked(packed: bytes) -> list[Reading]:
    return TypeAdapter(list[Reading]).validate_json(zlib.decompress(packed))


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value, default=vars).encode(), level=1)
