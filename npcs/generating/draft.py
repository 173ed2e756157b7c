"""A new NPC while the GM is still rolling and rewriting it."""

from collections.abc import Collection, Set
from dataclasses import asdict, dataclass, replace
from typing import Self

from campaign.models import Campaign
from npcs.generating.forms import CastingForm, WordsForm
from npcs.generating.previews import seal, unseal
from npcs.random_tables.library import RandomTableLibrary
from rulebook.core import limits
from rulebook.core.people.casting import Casting, allowed_levels
from rulebook.core.people.decks import Hand
from rulebook.core.people.person import Person
from rulebook.core.people.stand_ins import with_stand_ins
from rulebook.core.people.suiting import calling_for, cast_anyone, cast_as, suits
from rulebook.core.state.profile import TIERS, Profile, Sheet

WORDS = frozenset(WordsForm.base_fields)
PARTS = WORDS | {"sheet"}
TRIES = 6
"""A short list may deal the same again, which would look as if Reroll had done nothing."""


@dataclass
class NpcDraft:
    """`words` are as the page's fields hold them, and `rolled` as the dice left them."""

    campaign: Campaign
    hand: Hand
    casting: Casting
    sheet: Sheet
    words: dict[str, str]
    rolled: dict[str, str]

    @classmethod
    def deal(cls, campaign: Campaign, asked: CastingForm, hand: Hand) -> Self:
        casting, calling = cast_anyone(campaign.rules, hand, **asked.wishes())
        person = _roll(campaign, casting, calling, hand)
        return cls(campaign, hand, casting, person.sheet, _words(person), _words(person))

    @classmethod
    def resume(cls, campaign: Campaign, sealed: str, words: dict[str, str]) -> Self:
        shown = unseal(campaign, "person", sealed)
        sheet = campaign.rules.sheet_type.model_validate(shown["sheet"])
        hand, casting = Hand(**shown["hand"]), Casting(**shown["casting"])
        return cls(campaign, hand, casting, sheet, words, shown["rolled"])

    @property
    def sealed(self) -> str:
        shown = {"hand": asdict(self.hand), "casting": asdict(self.casting), "rolled": self.rolled}
        return seal(self.campaign, "person", shown | {"sheet": self.sheet.model_dump(mode="json")})

    def reroll(self, parts: Set[str], kept: Collection[str], asked: CastingForm) -> None:
        """A new sheet takes the tier and role now asked for. A wolf gets a wolf's words, too."""
        for _ in range(TRIES):
            self.hand = self.hand.next
            person = self._next(parts, kept, asked)
            fresh = _words(person)
            if all(fresh[part] != self.words[part] for part in WORDS & parts):
                break
        changing = WORDS & parts | self._no_longer_suiting(person).difference(kept)
        for words in (self.words, self.rolled):
            words.update({part: fresh[part] for part in changing})
        if "sheet" in parts:
            self.casting, self.sheet = person.casting, person.sheet
        else:
            self._refile(asked.chosen("rank"))

    def _next(self, parts: Set[str], kept: Collection[str], asked: CastingForm) -> Person:
        system, hand = self.campaign.rules, self.hand
        casting, calling = self.casting, self.words["calling"]
        if parts >= {"sheet", "calling"}:
            casting, calling = cast_anyone(system, hand, **asked.wishes())
        elif "calling" in parts:
            calling = calling_for(system, casting, hand)
        elif "sheet" in parts:
            casting = cast_as(system, calling, hand.dice("casting"), **asked.wishes())
            is_free = "calling" not in kept and calling == self.rolled["calling"]
            if is_free and not suits(system, calling, casting):
                calling = calling_for(system, casting, hand)
        return _roll(self.campaign, casting, calling, hand)

    def _no_longer_suiting(self, person: Person) -> set[str]:
        """Words that were rolled for another calling or another nature, and not since rewritten."""
        nature = self.campaign.rules.roles.nature
        stale = WORDS if nature(person.casting.role) != nature(self.casting.role) else frozenset()
        if person.calling != self.words["calling"]:
            stale |= {"calling", "manner", "want", "secret"}
        return {it for it in stale if self.words[it].split() == self.rolled[it].split()}

    def _refile(self, rank: str) -> None:
        """The same sheet goes under the tier asked for, unless the tier decides its numbers."""
        for tier in TIERS:
            if tier == rank and self.casting.level in allowed_levels(self.campaign.rules, tier):
                self.casting = replace(self.casting, tier=tier)

    def profile(self, words: WordsForm) -> Profile:
        person = Person(self.casting, sheet=self.sheet, **words.cleaned_data)
        return person.profile(self.campaign.rules)

    @property
    def numbers(self) -> Profile:
        """The sheet alone, for its stat block."""
        system = self.campaign.rules
        sheet = system.roles.with_calling(self.sheet, self.words["calling"][: limits.NAME])
        profile: Profile = system.profile_type(
            name="NPC", tier=self.casting.tier, level=self.casting.level, sheet=sheet
        )
        return profile


def _roll(campaign: Campaign, casting: Casting, calling: str, hand: Hand) -> Person:
    person = Person.roll(campaign.rules, casting, calling, hand)
    is_a_person = campaign.rules.roles.nature(casting.role) == "person"
    return with_stand_ins(person, RandomTableLibrary(campaign), hand) if is_a_person else person


def _words(person: Person) -> dict[str, str]:
    return {part: getattr(person, part) for part in WORDS} | {"tags": "\n".join(person.tags)}
