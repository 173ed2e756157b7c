"""What is kept of a delve: its turns, its lights, and who has just wandered up."""

from typing import Literal

from rulebook.core.model import Key, Model, Note

type LightKind = Literal["torch", "lantern"]
BURNS: dict[LightKind, int] = {"torch": 6, "lantern": 24}
"""In turns. A lantern's are for one flask of oil."""
REST_EVERY = 6


class Light(Model):
    key: Key
    kind: LightKind
    left: int
    lit: bool = True


class Crawl(Model):
    turn: int = 0
    since_rest: int = 0
    lights: list[Light] = []
    check_due: int = 0
    """How many wandering checks have come round, and are yet to be rolled."""

    @property
    def is_under_way(self) -> bool:
        return bool(self.turn or self.lights)

    @property
    def has_light(self) -> bool:
        return any(light.lit for light in self.lights)

    @property
    def is_weary(self) -> bool:
        """Six turns have gone by, and none of them was a rest."""
        return self.since_rest >= REST_EVERY


class Approach(Model):
    """Wandering monsters as they are first met."""

    figures: list[Key]
    row: Note = ""
    """What the GM's own table gave. It may name nobody."""
    feet: int
    party_surprised: bool = False
    monsters_surprised: bool = False

    @property
    def surprise(self) -> str:
        if self.party_surprised:
            return f"{'Both sides are' if self.monsters_surprised else 'The party is'} surprised"
        return "They are surprised" if self.monsters_surprised else "Nobody is surprised"
