"""Hit points, and what becomes of a figure."""

from string.templatelib import Template

from rulebook.core.commands.targets import ForFigures
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Amount
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import VITAL, Bookkeeping, Event, Numbers, Public, Who, WithWorking
from rulebook.core.state.figure import FATES, Fate, Figure
from rulebook.core.ui.prompts import Prompt, Submit


class Damaged(WithWorking, kind="damaged"):
    who: Who
    amount: Public[int]

    def words(self) -> Template:
        return t"{self.who} is hit for {self.amount}"


class Healed(WithWorking, kind="healed"):
    who: Who
    amount: Public[int]

    def words(self) -> Template:
        return t"{self.who} is healed for {self.amount}"


class SetByHand(Bookkeeping, kind="set_by_hand"):
    who: Who
    changes: Numbers = Numbers()

    def words(self) -> Template:
        return t"The GM sets {self.who}’s numbers by hand"

    def detail(self) -> str:
        return str(self.changes)


class FateMet(Event, kind="fate_met"):
    importance = VITAL

    who: Who
    fate: Public[Fate]
    aside: Public[str] = ""

    def words(self) -> Template:
        told = {
            "active": "is back in action",
            "dying": "falls",
            "out": "is out of action",
            "surrendered": "surrenders",
            "captured": "is captured",
            "fled": "flees",
            "dead": "is dead",
        }
        return t"{self.who} {told[self.fate]}{self.aside and ', '}{self.aside}"


def meet_fate(move: Move, figure: Figure, fate: Fate, aside: str = "") -> None:
    if figure.lasting.fate != fate:
        figure.lasting.fate = fate
        move.tell(FateMet(who=figure.who, fate=fate, aside=aside))
        for rules in move.ruleset.layers:
            rules.fate_changed(move, figure)


def lose_hp(
    move: Move, figure: Figure, amount: int, *, at_zero: Fate = "out", note: str = ""
) -> None:
    """An NPC at 0 falls. What 0 means for a character is for its player to say."""
    before = _tracked(move, figure)
    figure.lasting.damage += min(amount, before)
    working = figure.numbers(f"{note}HP {before} → {figure.hp}")
    move.tell(Damaged(who=figure.who, amount=amount, working=working))
    if figure.hp == 0 and figure.can_fall and not (figure.can_stand or figure.is_character):
        meet_fate(move, figure, at_zero)


def regain_hp(move: Move, figure: Figure, amount: int) -> None:
    """An NPC who fell at 0 gets up again."""
    before = _tracked(move, figure)
    figure.lasting.damage = max((figure.max_hp or 0) - before - amount, 0)
    working = figure.numbers(f"HP {before} → {figure.hp}")
    move.tell(Healed(who=figure.who, amount=amount, working=working))
    fell = before == 0 and figure.lasting.fate in {"dying", "out"}
    if fell and figure.can_stand and not figure.is_character:
        meet_fate(move, figure, "active")


def _tracked(sight: Sight, figure: Figure) -> int:
    if figure.hp is None:
        raise Refusal(f"{sight.name(figure)} has no hit points to track.")
    return figure.hp


class ChangeHp(ForFigures):
    for_players = True

    amount: Amount = 1
    heals: bool = False
    direct: bool = False

    def prompt(self, sight: Sight) -> Prompt:
        inputs = [self.input("amount", "Amount")]
        label = sight.ruleset.system.direct_damage
        has_npcs = not all(figure.is_character for figure in self.chosen(sight))
        if label and (has_npcs or sight.ruleset.system.armour):
            # The log gives a hit on a character with their armour already off.
            inputs.append(self.model_copy(update={"direct": not has_npcs}).input("direct", label))
        return self.form(
            f"Hurt or heal {self.names(sight)}",
            *inputs,
            submits=(Submit("Damage", "heals", "false"), Submit("Heal", "heals", "true")),
        )

    def in_words(self, sight: Sight) -> str:
        return f"{self.amount} {'healing for' if self.heals else 'damage to'} {self.names(sight)}"

    def apply(self, move: Move) -> None:
        rules = move.ruleset.rules
        for figure in self.chosen(move):
            if figure.is_character and not move.ruleset.system.armour:
                (regain_hp if self.heals else lose_hp)(move, figure, self.amount)
            elif self.heals:
                (rules.heal or regain_hp)(move, figure, self.amount)
            elif rules.hurt:
                rules.hurt(move, figure, self.amount, self.direct)
            else:
                lose_hp(move, figure, self.amount)


class SetFate(ForFigures):
    for_players = True

    fate: Fate = "active"

    def prompt(self, sight: Sight) -> Prompt:
        labels = dict(FATES)
        if all(figure.is_character for figure in self.chosen(sight)):
            labels["out"] = "Defeated"
        options = tuple(
            sight.button(label, SetFate(figures=self.figures, fate=fate))
            for fate, label in labels.items()
        )
        return self.form(
            f"What has become of {self.names(sight)}?",
            options=options,
            rulings="Every system: Hit points",
        )

    def in_words(self, sight: Sight) -> str:
        return f"Mark {self.names(sight)} as {FATES[self.fate].lower()}"

    def apply(self, move: Move) -> None:
        for figure in self.chosen(move):
            meet_fate(move, figure, self.fate)
