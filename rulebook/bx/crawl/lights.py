"""Torches and lanterns."""

from string.templatelib import Template

from rulebook.bx.crawl.state import BURNS, Light, LightKind
from rulebook.bx.scene import Move, Scene, Sight
from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, Public
from rulebook.core.words import counted

MOST_LIGHTS = 12


class LightTended(Bookkeeping, kind="bx.light_tended"):
    light: Public[LightKind]
    lit: Public[bool]
    left: Public[int]

    def words(self) -> Template:
        done = "lit" if self.lit else "put out" if self.left else "thrown away"
        return t"A {self.light:b} is {done}"

    def detail(self) -> str:
        return f"{counted(self.left, 'turn')} left" if self.left else ""


class BurntOut(Event, kind="bx.burnt_out"):
    light: Public[LightKind]
    dark: Public[bool]

    def words(self) -> Template:
        return t"A {self.light:b} burns out{', and the party is in the dark' if self.dark else ''}"


def burn(move: Move) -> None:
    """Each light that is lit has one turn less."""
    crawl = move.scene.lasting.crawl
    for light in [it for it in crawl.lights if it.lit]:
        light.left -= 1
        if light.left <= 0:
            crawl.lights.remove(light)
            move.tell(BurntOut(light=light.kind, dark=not crawl.has_light))


class KindleLight(Command[Scene]):
    """A torch burns for 6 turns, and a lantern for 24 on a flask of oil."""

    for_players = True
    any_round = True

    light: LightKind = "torch"

    def require(self, sight: Sight) -> None:
        if len(sight.scene.lasting.crawl.lights) >= MOST_LIGHTS:
            raise Refusal(f"A party carries {MOST_LIGHTS} lights at most. Throw one away first.")

    def apply(self, move: Move) -> None:
        light = Light(key=move.dice.key(), kind=self.light, left=BURNS[self.light])
        move.scene.lasting.crawl.lights.append(light)
        move.tell(LightTended(light=light.kind, lit=True, left=light.left))


class ForLight(Command[Scene]):
    for_players = True
    any_round = True

    light: Key

    def found(self, sight: Sight) -> Light:
        for light in sight.scene.lasting.crawl.lights:
            if light.key == self.light:
                return light
        raise Refusal("That light is gone.")

    def require(self, sight: Sight) -> None:
        self.found(sight)


class TendLight(ForLight):
    """One that is put out keeps the turns that it has left."""

    lit: bool = False

    def require(self, sight: Sight) -> None:
        if (light := self.found(sight)).lit == self.lit:
            raise Refusal(f"That {light.kind} is already {'lit' if self.lit else 'out'}.")

    def apply(self, move: Move) -> None:
        light = self.found(move)
        light.lit = self.lit
        move.tell(LightTended(light=light.kind, lit=light.lit, left=light.left))


class DiscardLight(ForLight):
    def apply(self, move: Move) -> None:
        light = self.found(move)
        move.scene.lasting.crawl.lights.remove(light)
        move.tell(LightTended(light=light.kind, lit=False, left=0))
