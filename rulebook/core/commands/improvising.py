"""Rolling a whole person at the table, or the rest of one for an extra."""

from string.templatelib import Template
from typing import Any

from rulebook.core.commands.identity import Renamed
from rulebook.core.commands.targets import ForNpc
from rulebook.core.engine.move import Move, Sight
from rulebook.core.people.callings import calling_named, is_a_calling
from rulebook.core.people.decks import Hand
from rulebook.core.people.person import Person
from rulebook.core.people.role_matching import nature_of
from rulebook.core.people.stand_ins import with_stand_ins
from rulebook.core.people.suiting import cast_anyone, cast_as
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, GmOnly, Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import Profile, Tier
from rulebook.core.words import capitalized

WORDS = ("name", "calling", "manner", "want", "secret", "public_notes", "tags")
NUMBERS = ("tier", "level", "sheet")


class FleshedOut(GmOnly, Bookkeeping, kind="fleshed_out"):
    who: Who
    want: str

    def words(self) -> Template:
        return t"{self.who}: {self.want}"


def usual_tier(sight: Sight, calling: str) -> Tier:
    return calling_named(sight.ruleset.system.genre, calling).tiers[0]


def someone(move: Move, calling: str) -> dict[str, Any]:
    """The fields of a new extra of that calling, or of any."""
    rolled = [part for part in (*WORDS, *NUMBERS) if not (part == "calling" and calling)]
    profile = _person(move, calling, usual_tier(move, calling))
    return {"profile": profile.model_dump(), "rolled": rolled}


def _person(move: Move, calling: str, tier: Tier, figure: Figure | None = None) -> Profile:
    """A wolf gets a wolf's words, whether its sheet or only its name says what it is."""
    system, hand = move.ruleset.system, Hand(move.dice.key())
    if not calling:
        casting, calling = cast_anyone(system, hand, tier=tier)
    else:
        casting = cast_as(system, calling, hand.dice("casting"), tier=tier)
    role = system.roles.of(figure.profile) if figure and "sheet" not in figure.rolled else ""
    nature = system.roles.nature(role) if role else nature_of(calling_named(system.genre, calling))
    person = Person.roll(system, casting, calling, hand, nature)
    if (nature or system.roles.nature(casting.role)) == "person":
        person = with_stand_ins(person, move.ruleset.library, hand)
    return person.profile(system)


def _roll_parts(move: Move, figure: Figure, calling: str) -> None:
    was, person = figure.who, _person(move, calling, figure.profile.tier, figure)
    parts = {part: getattr(person, part) for part in figure.rolled}
    figure.profile = figure.profile.model_copy(update=parts)
    if "name" in parts:
        figure.letter, figure.number = "", figure.number if figure.masked else 0
        move.tell(Renamed(was=was, who=figure.who), secret=figure.masked)
    move.tell(FleshedOut(who=figure.who, want=figure.profile.want_in_brief))


class FleshOut(ForNpc):
    """An extra gets whatever they lack, and their own in place of what came with their template."""

    for_prep = True
    any_round = True

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if figure.kind != "extra":
            raise Refusal("They are on the roster. Use Edit person.")
        if figure.rolled:
            raise Refusal("They have just been rolled.")
        if all(getattr(figure.profile, it) for it in WORDS) and not self._parts(sight):
            raise Refusal(f"{figure.name} is a whole person already.")

    def _parts(self, sight: Sight) -> list[str]:
        figure, library = sight.figure(self.figure), sight.ruleset.library
        profile, listing = figure.profile, library.named(figure.profile.name, ["extra"])
        common = library.peek(listing)["profile"] if listing else {}
        parts = [it for it in WORDS if not getattr(profile, it)]
        parts += [it for it in ("manner", "want") if getattr(profile, it) == common.get(it)]
        if self._is_one_of_a_sort(sight, figure, is_a_template=bool(listing)):
            parts = ["name", *(it for it in parts if it != "calling")]
        parts += NUMBERS if profile.sheet is None and not figure.lasting.damage else ()
        return list(dict.fromkeys(parts))

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.rolled = self._parts(move)
        if "name" in figure.rolled:
            figure.profile.calling = capitalized(figure.profile.name.removeprefix("The "))
        _roll_parts(move, figure, figure.profile.calling)

    def _is_one_of_a_sort(self, sight: Sight, figure: Figure, *, is_a_template: bool) -> bool:
        """A Guard needs a name, as does the mayor. Silas and The Eel have theirs."""
        name = figure.profile.name
        if name.startswith("The "):
            return name[4].islower()
        is_common = is_a_template or is_a_calling(sight.ruleset.system.genre, name)
        return is_common or figure.name != name


class Reroll(ForNpc):
    """Only what the dice gave, and only until the GM keeps or changes them, or the round ends."""

    for_prep = True
    any_round = True

    def require(self, sight: Sight) -> None:
        if not sight.npc(self.figure).is_just_rolled:
            raise Refusal("It is too late to reroll them.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        _roll_parts(move, figure, "" if "calling" in figure.rolled else figure.profile.calling)
