"""The GM sets any of an NPC's numbers."""

from rulebook.core.commands.health import SetByHand, meet_fate
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Prompt
from rulebook.osrplus.scene import Move, Scene, Sight


class SetNumbers(Command[Scene]):
    """Any of an NPC's numbers, by hand. Those left empty stay as they are."""

    figure: Key
    hp: Count | None = None
    ap: Count | None = None
    clock: Count | None = None
    wounds: Count | None = None
    stance_back: bool = False

    def require(self, sight: Sight) -> None:
        sight.npc(self.figure)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        sheet, lasting = figure.sheet, figure.lasting
        clock = self.input("clock", "Clock", hint=f"Now {figure.clock} of {figure.segments}.")
        return self.form(
            f"Set {figure.name}’s numbers",
            self.input("hp", "HP", hint=f"Now {figure.hp} of {sheet.hp}."),
            self.input("ap", "AP", hint=f"Now {figure.ap} of {sheet.ap}."),
            *([clock] if figure.has_clock else []),
            self.input("wounds", "Wounds", hint=f"Now {lasting.wounds}."),
            *([self.input("stance_back", "Give back the stance")] if lasting.stance_spent else []),
            submit="Set",
            help="Leave empty whatever should stay as it is.",
            rulings="OSR+: Harm and rest",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        lasting, stood = figure.lasting, figure.can_stand
        if self.hp is not None:
            lasting.damage = _lost("HP", self.hp, figure.sheet.hp)
        if self.ap is not None:
            lasting.ap_lost = _lost("AP", self.ap, figure.sheet.ap)
        if self.clock is not None:
            lasting.segments_lost = _lost("The clock", self.clock, figure.segments)
        if self.wounds is not None:
            lasting.wounds = self.wounds
        lasting.stance_spent &= not self.stance_back
        move.tell(SetByHand(who=figure.who, changes=figure.numbers(self._changes())))
        if stood != figure.can_stand and lasting.fate in {"active", "dying", "out"}:
            meet_fate(move, figure, "active" if figure.can_stand else "dying")

    def _changes(self) -> str:
        numbers = {"HP": self.hp, "AP": self.ap, "clock": self.clock, "wounds": self.wounds}
        changes = [f"{name} {value}" for name, value in numbers.items() if value is not None]
        changes += ["the stance is back"] * self.stance_back
        if not changes:
            raise Refusal("Fill in at least one number.")
        return ", ".join(changes)


def _lost(name: str, value: int, most: int) -> int:
    if value > most:
        raise Refusal(f"{name} can be {most} at most. To go higher, change the sheet.")
    return most - value
