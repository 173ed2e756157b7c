"""A whole NPC, in parts that are rolled separately."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from rulebook.core.engine.base_system import AnyBaseSystem
from rulebook.core.people.callings import calling_named
from rulebook.core.people.casting import Casting
from rulebook.core.people.decks import Hand
from rulebook.core.people.suiting import cast_anyone
from rulebook.core.people.vocabulary import vocabulary
from rulebook.core.state.profile import Profile, Sheet, Tier
from rulebook.core.state.roles import Nature

TAGS: dict[Tier, int] = {"minor": 1, "notable": 2, "major": 3}


@dataclass(frozen=True)
class Person:
    """To reroll one part, take it from the same casting and calling, and another hand."""

    casting: Casting
    name: str
    calling: str
    look: str
    manner: str
    want: str
    secret: str
    tags: list[str]
    sheet: Sheet

    @classmethod
    def roll(
        cls,
        system: AnyBaseSystem,
        casting: Casting,
        calling: str,
        hand: Hand,
        nature: Nature | None = None,
    ) -> Person:
        words = vocabulary(system.genre, nature or system.roles.nature(casting.role))
        known = calling_named(system.genre, calling)
        return cls(
            casting,
            name=words.name(hand, calling),
            calling=calling,
            look=words.look(hand),
            manner=words.manner(hand, known),
            want=words.want(hand, known),
            secret=words.secret(hand, known),
            tags=words.tags(hand, TAGS[casting.tier]),
            sheet=system.generate(casting.level, casting.role, hand.dice("sheet")),
        )

    def profile(self, system: AnyBaseSystem) -> Profile:
        profile: Profile = system.profile_type(
            name=self.name,
            calling=self.calling,
            manner=self.manner,
            want=self.want,
            secret=self.secret,
            tier=self.casting.tier,
            level=self.casting.level,
            tags=self.tags,
            public_notes=self.look,
        )
        profile.sheet = system.roles.with_calling(self.sheet, profile.calling)
        return profile


def people(
    system: AnyBaseSystem, seed: str, *, tier: str = "", level: int | None = None, role: str = ""
) -> Iterator[Profile]:
    """NPCs without end, the same ones in the same order for the same seed."""
    for number in count():
        hand = Hand(seed, number)
        casting, calling = cast_anyone(system, hand, tier=tier, level=level, role=role)
        yield Person.roll(system, casting, calling, hand).profile(system)
