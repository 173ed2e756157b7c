"""A whole NPC, in parts that are rolled separately."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from rulebook.core.engine.system import AnySystem
from rulebook.core.people.casting import Casting, cast
from rulebook.core.people.decks import Hand
from rulebook.core.people.vocabulary import vocabulary
from rulebook.core.state.profile import Profile, Sheet, Tier

TAGS: dict[Tier, int] = {"minor": 1, "notable": 2, "major": 3}


@dataclass(frozen=True)
class Person:
    """To reroll one part, take it from the same casting and another hand."""

    casting: Casting
    name: str
    look: str
    manner: str
    want: str
    tags: list[str]
    sheet: Sheet

    @classmethod
    def roll(cls, system: AnySystem, casting: Casting, hand: Hand) -> Person:
        words = vocabulary(system.genre, system.roles.nature(casting.role))
        return cls(
            casting,
            name=words.name(hand),
            look=words.look(hand),
            manner=words.manner(hand),
            want=words.want(hand),
            tags=words.tags(hand, TAGS[casting.tier]),
            sheet=system.generate(casting.level, casting.role, hand.dice("sheet")),
        )

    def profile(self, system: AnySystem) -> Profile:
        """Anyone can see a look and a manner. The want is the GM's secret."""
        profile: Profile = system.profile_type(
            name=self.name,
            tier=self.casting.tier,
            level=self.casting.level,
            tags=self.tags,
            public_notes="\n\n".join(filter(None, [self.look, self.manner])),
            private_notes=self.want,
            sheet=self.sheet,
        )
        return profile


def people(
    system: AnySystem, seed: str, *, tier: str = "", level: int | None = None, role: str = ""
) -> Iterator[Profile]:
    """NPCs without end, the same ones in the same order for the same seed."""
    for number in count():
        hand = Hand(seed, number)
        casting = cast(system, hand.dice("casting"), tier=tier, level=level, role=role)
        yield Person.roll(system, casting, hand).profile(system)
