"""Handing a whisper to the seats that held its character when it was sent, and to no other."""

from dataclasses import dataclass

from encounters.models.log import EntryQuerySet
from rulebook.core import links
from rulebook.core.commands.showing import Whispered

MOST = 50


@dataclass(frozen=True)
class HeardWhisper:
    key: str
    text: str


def whispers(
    entries: EntryQuerySet, character_key: str, seat_key: str | None
) -> list[HeardWhisper]:
    """The latest first. With no seat, it is a GM who is looking, and gets them all."""
    theirs = entries.filter(filed_under=character_key, undone=False, superseded=False)
    return [
        HeardWhisper(entry.key, links.plain(event.text))
        for entry in (theirs.newest_first().only("key", "events")[:MOST] if character_key else ())
        for event in entry.told(for_gm=True)
        if isinstance(event, Whispered) and (seat_key is None or seat_key in event.seats)
    ]
