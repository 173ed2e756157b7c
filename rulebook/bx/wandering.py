"""Wandering monsters."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from string.templatelib import Template

from pydantic import Field

from rulebook.bx import rivals
from rulebook.bx.crawl.state import Approach
from rulebook.bx.names import name_in_play
from rulebook.bx.scene import Move, Scene, Sight
from rulebook.bx.sheet import Profile
from rulebook.core import limits
from rulebook.core.commands.arrivals import bring_in
from rulebook.core.commands.random_tables import bring_in_named, roll_on
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.model import Key, Label
from rulebook.core.state.events import Bookkeeping, GmOnly
from rulebook.core.state.scene import Mention
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import percent

SURPRISED_ON = 2
DICE_HINT = (
    "A d6 for each check. If they come: the d20, the number appearing, 2d6 for distance, the "
    "party’s d6 for surprise and, in the dark, theirs. Leave empty to roll here."
)


class Wandered(GmOnly, kind="bx.wandered"):
    dungeon_level: int
    working: str

    def words(self) -> Template:
        return t"Wandering monsters on dungeon level {self.dungeon_level}"

    def detail(self) -> str:
        return self.working


class WanderingChecked(GmOnly, Bookkeeping, kind="bx.wandering_checked"):
    face: int
    chance: int

    def words(self) -> Template:
        return t"Wandering check: {'something comes' if self.face <= self.chance else 'nothing'}"

    def detail(self) -> str:
        return f"d6 = {self.face}, with a chance of {self.chance} in 6"


class Approached(GmOnly, kind="bx.approached"):
    feet: int
    surprise: str
    working: str

    def words(self) -> Template:
        return t"They are {f'{self.feet} feet':b} away. {self.surprise}"

    def detail(self) -> str:
        return self.working


@dataclass(frozen=True)
class Wanderers:
    """A profile for each who comes, and the working for the log."""

    profiles: list[Profile]
    working: str
    row: str = ""
    """From the GM's own table, in place of profiles. It may name nobody."""
    named: Sequence[Mention] = ()


def who_wanders(move: Move, level: int, dice: Dice) -> Wanderers:
    """A d20 on the dungeon level's table, then the number appearing. Adventurers are a band."""
    from rulebook.bx import library

    if own := move.ruleset.library.stand_in("wandering", level):
        result, named = roll_on(move, own, dice, stands_in=True)
        return Wanderers([], f"{own.name}: {result.text}. {result.working}", result.text, named)
    working, count, met = library.wanderers(level, dice)
    if isinstance(met, str):
        band = rivals.roll_band(met, rivals.new_seed(move.dice), count)
        return Wanderers(band.members, f"{working}. {band.name}, seed {band.seed}")
    return Wanderers(met, working)


def _arrive(move: Move, wanderers: Wanderers, *, hidden: bool) -> list[Key]:
    move.tell(Wandered(dungeon_level=move.scene.lasting.dungeon_level, working=wanderers.working))
    if wanderers.row:
        return [it.key for it in bring_in_named(move, wanderers.named, hidden=hidden)]
    met, keys = wanderers.profiles, list[Key]()
    for profile in {it.name: it for it in met}.values():
        fields = {"profile": profile.model_dump() | {"name": name_in_play(profile.name)}}
        arrived = bring_in(move, met.count(profile), fields, hidden=hidden)
        if profile.sheet and profile.sheet.band:  # An extra, but no copy of anyone.
            move.figure(arrived[0].key).sheet.band = profile.sheet.band
        keys += [it.key for it in arrived]
    return keys


def chances(scene: Scene, checks: int) -> str:
    if not checks:
        return "No check this turn"
    chance = scene.house_rules.wandering_chance
    several = f", with {checks} checks" if checks > 1 else ""
    comes = 1 - (1 - Fraction(chance, 6)) ** checks
    return f"Wandering monsters on {chance} in 6{several}: {percent(comes)}"


def _something_comes(move: Move, dice: Dice) -> bool:
    """Each check that is due is rolled, until one brings something. The rest wait a turn."""
    crawl, chance = move.scene.lasting.crawl, move.scene.house_rules.wandering_chance
    while crawl.check_due > 0:
        crawl.check_due -= 1
        move.tell(WanderingChecked(face=(face := dice.roll(6)), chance=chance))
        if face <= chance:
            return True
    return False


def check(move: Move, typed: str, *, has_light: bool) -> None:
    """Monsters come on 1 in 6, hidden, and 2d6 × 10 feet away.

    Each side is surprised on 1 or 2 in 6, but a party with a light surprises nobody.
    """
    scene = move.scene
    with move.rolling(typed) as dice:
        if not _something_comes(move, dice):
            return
        wanderers = who_wanders(move, scene.lasting.dungeon_level, dice)
        near, far, ours = dice.roll(6), dice.roll(6), dice.roll(6)
        theirs = None if has_light else dice.roll(6)
    scene.approach = approach = Approach(
        figures=_arrive(move, wanderers, hidden=True),
        row=wanderers.row,
        feet=(near + far) * 10,
        party_surprised=ours <= SURPRISED_ON,
        monsters_surprised=theirs is not None and theirs <= SURPRISED_ON,
    )
    theirs_said = f"theirs = {theirs}" if theirs else "they see its light"
    working = f"({near} + {far}) × 10. Surprise on 1 or 2: the party’s d6 = {ours}, {theirs_said}"
    move.tell(Approached(feet=approach.feet, surprise=approach.surprise, working=working))


class Wander(Command[Scene]):
    """An encounter with no check, for when the GM knows that something comes."""

    for_prep = True
    any_round = True

    level: int = Field(default=1, ge=1, le=limits.LEVEL)
    hidden: bool = True
    dice: Label = ""

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Wandering monsters",
            self.input("level", "Dungeon level"),
            self.dice_input(hint="The d20, then the number appearing. Leave empty to roll here."),
            *([] if sight.scene.in_prep else [self.input("hidden", "They arrive hidden")]),
            submit="Roll the encounter",
            help="Makes no check: rolls who comes and how many, and adds them to the scene.",
            rulings="B/X: Monsters",
        )

    def apply(self, move: Move) -> None:
        with move.rolling(self.dice) as dice:
            wanderers = who_wanders(move, self.level, dice)
        move.scene.lasting.dungeon_level = self.level
        _arrive(move, wanderers, hidden=self.hidden)
