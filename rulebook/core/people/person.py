"""A whole NPC, in parts that are rolled separately."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from rulebook.core.dice import Dice
from rulebook.core.people.casting import Casting, cast, nature_of
from rulebook.core.people.vocabulary import vocabulary
from rulebook.core.profile import Profile, Sheet, Tier
from rulebook.core.system import AnySystem

TAGS: dict[Tier, int] = {"minor": 1, "notable": 2, "major": 3}


@dataclass(frozen=True)
class Person:
    """To reroll one part, take it from the same casting rolled with another seed."""

    casting: Casting
    name: str
    look: str
    manner: str
    want: str
    tags: list[str]
    sheet: Sheet

    @classmethod
    def roll(cls, system: AnySystem, casting: Casting, seed: str) -> Person:
        """Each part has dice of its own, so that none depends on another."""
        words = vocabulary(system.genre, nature_of(system, casting.role))
        return cls(
            casting,
            name=words.name(Dice(f"{seed} name")),
            look=words.look(Dice(f"{seed} look")),
            manner=words.manner(Dice(f"{seed} manner")),
            want=words.want(Dice(f"{seed} want")),
            tags=words.tags(Dice(f"{seed} tags"), TAGS[casting.tier]),
            sheet=system.generate(casting.level, casting.role, Dice(f"{seed} sheet")),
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
        own_seed = f"{seed} {number}"
        casting = cast(system, Dice(own_seed), tier=tier, level=level, role=role)
        yield Person.roll(system, casting, own_seed).profile(system)
