"""The numbers of a B/X monster or classed NPC."""

from typing import Annotated, Literal

from pydantic import Field

from rulebook.bx.hit_dice import HitDice
from rulebook.bx.treasure import Treasure
from rulebook.core import limits
from rulebook.core.model import Amount, Key, Label, Model, Name, Note, Sentence
from rulebook.core.state import profile as core
from rulebook.core.state.levels import Levels

type Book = Literal["basic", "expert"]
"""The rule book that a party or a treasure is rolled from."""

type Danger = Literal["death", "wands", "paralysis", "breath", "spells"]
DANGERS: dict[Danger, str] = {
    "death": "Death or poison",
    "wands": "Wands",
    "paralysis": "Paralysis or stone",
    "breath": "Breath",
    "spells": "Spells",
}

ArmourClass = Annotated[int, Field(ge=-20, le=20)]
Bonus = Annotated[int, Field(ge=-20, le=20)]
Morale = Annotated[int, Field(ge=2, le=12)]
MOST_POINTS = 9_999_999
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]
Score = Annotated[int, Field(ge=1, le=25)]
Target = Annotated[int, Field(ge=1, le=20)]
Thac0 = Annotated[int, Field(ge=-10, le=25)]


class Saves(Model):
    death: Target = Field(title="Death")
    wands: Target = Field(title="Wands")
    paralysis: Target = Field(title="Paralysis")
    breath: Target = Field(title="Breath")
    spells: Target = Field(title="Spells")

    def __str__(self) -> str:
        return " ".join(f"{danger[0].upper()}{number}" for danger, number in self)


class Scores(Model):
    strength: Score = Field(title="STR")
    intelligence: Score = Field(title="INT")
    wisdom: Score = Field(title="WIS")
    dexterity: Score = Field(title="DEX")
    constitution: Score = Field(title="CON")
    charisma: Score = Field(title="CHA")

    def __str__(self) -> str:
        return " ".join(f"{ability[:3].upper()} {score}" for ability, score in self)


class Attack(Model):
    name: Name = Field(title="Attack")
    count: int = Field(default=1, ge=1, le=20, title="How many")
    damage: Label = Field(default="", title="Damage")
    bonus: Bonus = Field(default=0, title="To hit")
    effect: Label = Field(default="", title="Also")
    instead: bool = Field(default=False, title="Instead")


class Spell(Model):
    name: Name = Field(title="Spell")
    level: int = Field(default=1, ge=1, le=9, title="Level")


class Ability(Model):
    name: Name = Field(title="Ability")
    text: Note = Field(default="", title="What it does")


class Membership(Model):
    """A place in a rival band. Each member knows its one treasure, since any may be the last."""

    key: Key
    name: Name
    size: Amount
    place: Amount
    treasure: Treasure = Treasure()


class Sheet(core.Sheet):
    """An empty THAC0, saves or XP follows from the Hit Dice, or from the class and level."""

    calling: Label = Field(default="", title="Class, if any")
    alignment: Label = Field(default="", title="Alignment")
    movement: Label = Field(default="", title="Movement")

    ac: ArmourClass | None = Field(default=9, title="AC")
    hit_dice: Label = Field(default="", title="HD")
    hp: Amount = Field(default=2, title="HP")
    thac0: Thac0 | None = Field(default=None, title="THAC0")
    morale: Morale | None = Field(default=None, title="Morale")
    xp: Points | None = Field(default=None, title="XP value")
    fixed_hp: bool = Field(default=False, title="Every copy has these hit points, never rolled")

    attacks: list[Attack] = Field(default=[], title="Attacks", max_length=limits.ROWS)
    saves: Saves | None = None
    save_as: Label = Field(default="", title="Saves as")
    magic_save: Bonus = Field(default=0, title="Bonus to saves against magic")

    ac_note: Label = Field(default="", title="Other AC")
    morale_note: Label = Field(default="", title="Other morale")
    xp_note: Label = Field(default="", title="Other XP")
    appearing: Label = Field(default="", title="Number appearing")
    treasure_type: Label = Field(default="", title="Treasure type")
    harmed_only_by: Label = Field(default="", title="Harmed only by")
    abilities: list[Ability] = Field(default=[], title="Abilities", max_length=limits.ROWS)

    scores: Scores | None = None
    experience: Points | None = Field(default=None, title="Experience earned")
    gear: Sentence = Field(default="", title="Gear")
    magic_items: list[Sentence] = Field(default=[], title="Magic items", max_length=limits.ROWS)
    spells: list[Spell] = Field(default=[], title="Prepared spells", max_length=limits.ROWS)
    band: Membership | None = None

    @property
    def routines(self) -> list[list[Attack]]:
        """The sets of attacks that it chooses between each round."""
        routines: list[list[Attack]] = []
        for attack in self.attacks:
            if attack.instead or not routines:
                routines.append([])
            routines[-1].append(attack)
        return routines


class Profile(core.Profile):
    sheet: Sheet | None = None

    @property
    def fighting_level(self) -> int:
        """A monster is as strong as its Hit Dice. Under one, all but a normal human still fight."""
        sheet = self.sheet
        if sheet is None or sheet.calling:
            return self.level
        hit_dice = HitDice.read(sheet.hit_dice)
        like_a_human = (sheet.ac, sheet.attacks) == (NORMAL_HUMAN.ac, NORMAL_HUMAN.attacks)
        fights = bool(sheet.attacks) and not like_a_human
        return max(self.level, hit_dice.level if hit_dice else 0, int(fights))


# Classes stop at 14, as random major NPCs do. Monsters go on to 36 Hit Dice.
LEVELS = Levels({"minor": range(3), "notable": range(3, 8), "major": range(8, 15)}, highest=36)
NORMAL_HUMAN = Sheet(
    hit_dice="½",
    thac0=20,
    morale=6,
    xp=5,
    attacks=[Attack(name="weapon", damage="1d6")],
    saves=Saves(death=14, wands=15, paralysis=16, breath=17, spells=18),
)
