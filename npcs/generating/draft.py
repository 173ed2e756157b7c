"""A new NPC while the GM is still rolling and rewriting it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from typing import Self

from campaign.models import Campaign
from npcs.generating.forms import CastingForm, WordsForm
from npcs.generating.previews import seal, unseal
from rulebook.core.people.casting import Casting, allowed_levels
from rulebook.core.people.decks import Hand
from rulebook.core.people.person import Person
from rulebook.core.state.profile import TIERS, Profile, Sheet

WORDS = frozenset(WordsForm.base_fields)
PARTS = WORDS | {"sheet"}


@dataclass
class NpcDraft:
    """`words` are as the page's fields hold them."""

    campaign: Campaign
    hand: Hand
    casting: Casting
    sheet: Sheet
    words: dict[str, str]

    @classmethod
    def deal(cls, campaign: Campaign, casting: Casting, hand: Hand) -> Self:
        person = Person.roll(campaign.rules, casting, hand)
        words = {part: getattr(person, part) for part in WORDS} | {"tags": "\n".join(person.tags)}
        return cls(campaign, hand, casting, person.sheet, words)

    @classmethod
    def resume(cls, campaign: Campaign, sealed: str, words: dict[str, str]) -> Self:
        shown = unseal(campaign, "draft", sealed)
        sheet = campaign.rules.sheet_type.model_validate(shown["sheet"])
        return cls(campaign, Hand(**shown["hand"]), Casting(**shown["casting"]), sheet, words)

    @property
    def sealed(self) -> str:
        sheet = self.sheet.model_dump(mode="json")
        shown = {"hand": asdict(self.hand), "casting": asdict(self.casting), "sheet": sheet}
        return seal(self.campaign, "draft", shown)

    def reroll(self, parts: Collection[str], kept: Collection[str], asked: CastingForm) -> None:
        """A new sheet takes the tier and role now asked for. A wolf gets a wolf's words, too."""
        system, self.hand = self.campaign.rules, self.hand.next
        casting = asked.cast(self.hand.dice("casting")) if "sheet" in parts else self.casting
        if system.roles.nature(casting.role) != system.roles.nature(self.casting.role):
            parts = {*parts, *WORDS.difference(kept)}
        fresh = self.deal(self.campaign, casting, self.hand)
        self.words |= {part: fresh.words[part] for part in WORDS.intersection(parts)}
        if "sheet" in parts:
            self.casting, self.sheet = casting, fresh.sheet
        else:
            self._refile(asked.chosen("rank"))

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
        profile: Profile = self.campaign.rules.profile_type(
            name="NPC", tier=self.casting.tier, level=self.casting.level, sheet=self.sheet
        )
        return profile
