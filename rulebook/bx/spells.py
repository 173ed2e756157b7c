"""Prepared spells, ticked off when cast."""

from collections import Counter
from string.templatelib import Template

from rulebook.bx.scene import Move, Scene, Sight
from rulebook.core.engine.command import Command
from rulebook.core.model import Key, Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import Bookkeeping, Event, GmOnly, Numbers, Who
from rulebook.core.ui.prompts import Prompt


class SpellCast(Event, kind="bx.spell_cast"):
    who: Who
    spell: Numbers = Numbers()

    def words(self) -> Template:
        return t"{self.who} casts {self.spell:b}" if self.spell else t"{self.who} casts a spell"


class SpellReturned(GmOnly, Bookkeeping, kind="bx.spell_returned"):
    who: Who
    spell: str

    def words(self) -> Template:
        return t"{self.who} has {self.spell:b} prepared again"


class Cast(Command[Scene]):
    """Each prepared copy of a spell is cast once, and returns with a rest."""

    figure: Key
    spell: Label = ""
    back: bool = False

    def require(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if self.spell and self.spell not in {it.name for it in figure.sheet.spells}:
            raise Refusal(f"{figure.name} has not prepared that spell.")
        if self.back and self.spell not in figure.lasting.cast:
            raise Refusal(f"{figure.name} has not cast that spell.")

    def check(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if self.back or not self.spell:
            return
        if not figure.in_action:
            raise AgainstTheRules(f"{figure.name} is in no state to cast.")
        if self.spell not in figure.spells_left:
            raise AgainstTheRules(f"{figure.name} has cast {self.spell}. It returns with a rest.")

    def prompt(self, sight: Sight) -> Prompt:
        figure, key = sight.figure(self.figure), self.figure
        prepared, left = Counter(it.name for it in figure.sheet.spells), Counter(figure.spells_left)
        ready = [
            sight.button(name, Cast(figure=key, spell=name), "pill", aside=f"× {n}" * (n > 1))
            for name, n in left.items()
        ]
        spent = [
            sight.button(
                f"✓ {name}", Cast(figure=key, spell=name, back=True), "spent", aside="cast"
            )
            for name in prepared - left
        ]
        return self.form(
            f"Spells of {figure.name}",
            options=(*ready, *spent),
            help="Tap a spell to cast it, or a ticked one to give it back. A rest returns all.",
            rulings="B/X: Saves and spells",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        if not self.spell:
            raise Refusal("Choose a spell.")
        if self.back:
            figure.lasting.cast.remove(self.spell)
            move.tell(SpellReturned(who=figure.who, spell=self.spell))
            return
        if self.spell in figure.spells_left:
            figure.lasting.cast.append(self.spell)
        move.tell(SpellCast(who=figure.who, spell=figure.numbers(self.spell)))
