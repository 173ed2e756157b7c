"""Damage, lost segments, wounds, and recovering from them."""

from dataclasses import replace
from string.templatelib import Template

from rulebook.core.commands.health import Damaged, meet_fate
from rulebook.core.commands.tags import caller_input
from rulebook.core.commands.tracks import SetTracks
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key, Label
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Public, Who
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted, percent
from rulebook.osrplus import odds
from rulebook.osrplus.fighters import check_character_can_act
from rulebook.osrplus.rolls import DICE_HINT, Approach, rolled
from rulebook.osrplus.scene import Figure, Move, Scene, Sight
from rulebook.osrplus.sheet import Bonus

STABILIZE_AT = 7


class ClockMoved(Event, kind="osrplus.clock_moved"):
    who: Who
    before: Public[int]
    after: Public[int]

    def words(self) -> Template:
        return t"{self.who}’s clock: {self.before} → {self.after}"


class Tended(Event, kind="osrplus.tended"):
    who: Who
    by: Who | None = None
    stable: Public[bool]
    working: Public[str]

    def words(self) -> Template:
        verb = "stabilizes" if self.stable else "fails to stabilize"
        return t"{self.by or 'The GM':b} {verb} {self.who}"

    def detail(self) -> str:
        return f"{self.working}, needing {STABILIZE_AT}"


def take_damage(move: Move, figure: Figure, amount: int, *, bypass_armour: bool) -> None:
    """Damage loses the soak, then comes off AP, then HP."""
    ap, hp = figure.ap, figure.hp or 0
    through = _past_soak(figure, amount)
    on_armour = 0 if bypass_armour else min(through, ap)
    figure.lasting.ap_lost += on_armour
    figure.lasting.damage += min(through - on_armour, hp)
    steps = [
        f"{amount - through} soaked" if through < amount else "",
        f"AP {ap} → {figure.ap}" if on_armour else "",
        f"HP {hp} → {figure.hp}" if through > on_armour else "",
    ]
    working = figure.numbers(", ".join(filter(None, steps)))
    move.tell(Damaged(who=figure.who, amount=amount, working=working))
    if through > on_armour and figure.hp == 0 and figure.lasting.fate != "dead":
        meet_fate(move, figure, "dying")


def _past_soak(figure: Figure, amount: int) -> int:
    """Soak cancels a hit entirely only every other time. The times between, 1 gets through."""
    if amount > figure.sheet.soak:
        return amount - figure.sheet.soak
    figure.soaked_last_time = not figure.soaked_last_time
    return 0 if figure.soaked_last_time else 1


def lose_segments(move: Move, figure: Figure, segments: int) -> None:
    """At 0 the NPC is on death's door. Segments past 0 are wounds."""
    if not (segments and figure.has_clock):
        return
    before = figure.clock
    figure.lasting.segments_lost += min(segments, before)
    figure.lasting.wounds += max(segments - before, 0)
    move.tell(ClockMoved(who=figure.who, before=before, after=figure.clock))
    if figure.clock == 0 and figure.lasting.fate != "dead":
        wounds = figure.lasting.wounds
        meet_fate(move, figure, "dying", f"with {counted(wounds, 'wound')}" if wounds else "")


def rest(move: Move, figure: Figure) -> None:
    """The stance comes back. Anyone not on death's door wakes, with 1 HP more and a whole clock."""
    lasting = figure.lasting
    lasting.stance_spent = figure.has_engaged = figure.has_contested = False
    if lasting.fate in {"dying", "dead"}:
        return
    lasting.damage = max(min(lasting.damage, figure.max_hp or 0) - 1, 0)
    lasting.segments_lost = lasting.wounds = 0
    if lasting.fate == "out":
        meet_fate(move, figure, "active")


def stand_up(figure: Figure) -> None:
    """An NPC whom the GM brings back has at least 1 HP and 1 segment."""
    lasting = figure.lasting
    lasting.damage = min(lasting.damage, figure.sheet.hp - 1)
    lasting.segments_lost = min(lasting.segments_lost, figure.segments - 1)


class Stabilize(Command[Scene]):
    """A check that needs 7, at -1 per wound. Success ends death's door; they stay unconscious."""

    for_players = True

    figure: Key
    bonus: Bonus = 0
    by: Key = ""
    dice: Label = ""

    def require(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if figure.lasting.fate != "dying":
            raise Refusal(f"{sight.name(figure)} is not on death’s door.")

    def check(self, sight: Sight) -> None:
        check_character_can_act(sight, self.by)

    def approach(self, figure: Figure) -> Approach:
        return Approach("Stabilize", self.bonus - figure.lasting.wounds)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        chance = percent(odds.to_meet(self.approach(figure), STABILIZE_AT))
        return self.form(
            f"Stabilize {sight.name(figure)}",
            self.input("bonus", "The healer’s bonus", hint="Their attribute, and 2 for a skill."),
            *caller_input(sight, self),
            self.dice_input(hint=DICE_HINT),
            submit="Roll to stabilize",
            lines=(f"{chance} to succeed, with {counted(figure.lasting.wounds, 'wound')}",),
            help=f"It needs {STABILIZE_AT}, at −1 for each wound. They stay unconscious.",
            live=True,
            rulings="OSR+: Harm and rest",
        )

    def apply(self, move: Move) -> None:
        figure, by = move.figure(self.figure), move.caller_who(self.by)
        result = rolled(move, self.approach(figure), self.dice)
        stable = result.meets(STABILIZE_AT)
        move.tell(Tended(who=figure.who, by=by, stable=stable, working=str(result)))
        if stable:
            meet_fate(move, figure, "out", "stable but unconscious")


class SetNumbers(SetTracks[Scene]):
    """An NPC left with no HP or no clock falls, and one given them back gets up."""

    wounds: Count | None = None
    stance_back: bool = False

    def prompt(self, sight: Sight) -> Prompt:
        form, lasting = super().prompt(sight), sight.figure(self.figure).lasting
        inputs = [*form.inputs, self.input("wounds", "Wounds", hint=f"Now {lasting.wounds}.")]
        if lasting.stance_spent:
            inputs.append(self.input("stance_back", "Give back the stance"))
        return replace(form, inputs=tuple(inputs), rulings="OSR+: Harm and rest")

    def apply(self, move: Move) -> None:
        figure, more = move.figure(self.figure), []
        lasting, stood = figure.lasting, figure.can_stand
        if self.wounds is not None:
            lasting.wounds = self.wounds
            more.append(f"wounds {self.wounds}")
        if self.stance_back:
            lasting.stance_spent = False
            more.append("the stance is back")
        self.set_tracks(move, figure, more)
        if stood != figure.can_stand and lasting.fate in {"active", "dying", "out"}:
            meet_fate(move, figure, "active" if figure.can_stand else "dying")
