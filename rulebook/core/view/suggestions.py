"""What quick add offers as the GM types, and which of those Enter would take."""

from contextlib import suppress
from dataclasses import dataclass

from rulebook.core.commands.adding import Add, Meant
from rulebook.core.engine.library import GroupListing, Listing
from rulebook.core.engine.move import Sight
from rulebook.core.people.naming import matches
from rulebook.core.refusals import Refusal
from rulebook.core.words import counted

MOST = 8


@dataclass(frozen=True)
class Suggestion:
    """Its button sets one `field` of `Add`."""

    label: str
    about: str
    field: str
    value: str
    is_default: bool


def suggestions(sight: Sight, text: str) -> list[Suggestion]:
    add, library = Add(text=text), sight.ruleset.library
    default: list[Meant] = []
    with suppress(Refusal):
        default.append(add.meant(sight))
    found: list[Meant] = [*library.groups(text), *matches(library, text)]
    others = [it for it in found if it not in default and not _is_here(sight, it)][:MOST]
    made: list[Meant] = [it for it in ("extra", "person") if it not in default]
    return [_suggestion(sight, add, it, it in default) for it in (*default, *others, *made)]


def _is_here(sight: Sight, meant: Meant) -> bool:
    return isinstance(meant, Listing) and bool(sight.scene.find_ref(meant.key))


def _suggestion(sight: Sight, add: Add, meant: Meant, is_default: bool) -> Suggestion:
    if meant == "extra":
        return Suggestion(add.name, "An extra with no sheet", "make", "extra", is_default)
    if meant == "person":
        about = "A whole person of that calling"
        return Suggestion(f"Roll: {add.name}", about, "make", "person", is_default)
    return Suggestion(meant.name, _about(sight, meant), "source", meant.key, is_default)


def _about(sight: Sight, listing: Listing | GroupListing) -> str:
    if isinstance(listing, GroupListing):
        return f"Group · {counted(len(listing.members), 'member')}"
    if _is_here(sight, listing):
        return "Already here"
    if listing.kind == "character":
        return "Character"
    place = "Roster" if listing.kind == "npc" else listing.origin or "Bestiary"
    return f"{sight.ruleset.system.levels.rank(listing.level)} · {place}"
