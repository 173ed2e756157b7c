"""What is stored about attacks: those under way, and how each character last rolled."""

from pydantic import ConfigDict, Field

from rulebook.core.model import Count, Key, Label, Model, Name, Note
from rulebook.osrplus.sheet import Bonus

OWN_TAGS_KEPT = 5


class Total(Model):
    """A roll that has been made, and waits to be compared with another."""

    total: int
    critical: bool = False


class OpenAttack(Model):
    """It waits for the target's defence, and then, if it hits, for its damage."""

    key: Key
    attacker: Key
    target: Key
    roll: Total
    round: int = 1
    in_fight: bool = False
    attacker_was_up: bool = True
    """The GM can overrule, and attack with someone who is down."""
    working: Note = ""
    damage: Label = ""
    has_hit: bool = False


class Usual(Model):
    model_config = ConfigDict(frozen=True)

    attribute: Bonus = 0
    skill: bool = False
    starred: bool = False


class Habit(Model):
    """A character's numbers as their player last gave them."""

    check: Usual = Usual()
    attack: Usual = Usual(skill=True)
    damage: Label = ""
    defence: Bonus | None = None
    listed_defence: int | None = None
    """The GM's number for their defence at the time. If the GM changes it, it replaces theirs."""
    ap: Count = 0
    tags: list[Name] = Field(default_factory=list)

    def remember_tag(self, tag: str) -> None:
        self.tags = [tag, *(it for it in self.tags if it != tag)][:OWN_TAGS_KEPT]
