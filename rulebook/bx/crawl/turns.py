"""Turns of ten minutes, which are counted apart from a fight's rounds."""

from string.templatelib import Template

from pydantic import Field

from rulebook.bx import wandering
from rulebook.bx.crawl.lights import burn
from rulebook.bx.crawl.state import REST_EVERY, Crawl
from rulebook.bx.morale import standing
from rulebook.bx.scene import Move, Scene, Sight
from rulebook.core import limits
from rulebook.core.commands.conditions import wear_off
from rulebook.core.commands.mode import SetFight
from rulebook.core.engine.command import Command
from rulebook.core.model import Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import COLOUR, Bookkeeping, Event, Public
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted

ROUNDS_IN_A_TURN = 60
WEARY = "−1 to attack and damage"


class TurnPassed(Bookkeeping, kind="bx.turn_passed"):
    turn: Public[int]
    resting: Public[bool] = False
    fighting: Public[bool] = False

    def words(self) -> Template:
        if self.fighting:
            return t"{f'Turn {self.turn}':b}: the fight takes ten minutes"
        passed = "the party rests for ten minutes" if self.resting else "ten minutes pass"
        return t"{f'Turn {self.turn}':b}: {passed}"


class Wearied(Event, kind="bx.wearied"):
    def words(self) -> Template:
        return t"The party is {'weary':b}: {WEARY} until it rests for a turn"


class DelveEnded(Event, kind="bx.delve_ended"):
    importance = COLOUR

    turns: Public[int]

    def words(self) -> Template:
        return t"The party leaves the dungeon after {counted(self.turns, 'turn')}"


def _pass_turn(move: Move, *, resting: bool = False, fighting: bool = False) -> None:
    scene, crawl = move.scene, move.scene.lasting.crawl
    crawl.turn += 1
    crawl.since_rest = 0 if resting else crawl.since_rest + 1
    crawl.check_due += scene.house_rules.checks_at(crawl.turn)
    scene.approach = None
    move.tell(TurnPassed(turn=crawl.turn, resting=resting, fighting=fighting))
    if crawl.since_rest == REST_EVERY:
        move.tell(Wearied())
    for figure in scene.figures:
        wear_off(move, figure, ROUNDS_IN_A_TURN)
    burn(move)


def count_the_fight(move: Move, *, is_over: bool) -> None:
    """During a delve a fight takes one turn, however many rounds and parleys it has.

    Fighting that starts again is another fight only if every foe is new.
    """
    scene = move.scene
    if not scene.lasting.crawl.is_under_way:
        return
    if scene.is_open_fight:
        foes = {it.key for it in standing(scene, "foe")}
        if scene.fight_turn != "counted" or (foes and foes.isdisjoint(scene.fought)):
            scene.fight_turn = "running"
        scene.fought = sorted(foes.union(scene.fought))
    if is_over and scene.fight_turn == "running":
        scene.fight_turn = "counted"
        _pass_turn(move, fighting=True)


def count_the_rest(move: Move) -> None:
    """During a delve the whole party's rest takes a turn. In a fight, the weary stay weary."""
    scene = move.scene
    if scene.lasting.crawl.is_under_way and not scene.is_open_fight:
        scene.fight_turn, scene.fought = "", []
        _pass_turn(move, resting=True)


class TenMinutes(Command[Scene]):
    """A turn passes: lights burn down, the party tires or rests, and monsters may wander up.

    In a fight, it ends the fight, and is the turn that the fight took.
    """

    any_round = True

    resting: bool = False
    level: int | None = Field(default=None, ge=1, le=limits.LEVEL)
    dice: Label = ""

    def require(self, sight: Sight) -> None:
        if self.resting and sight.scene.is_open_fight:
            raise Refusal("End the fight before the party rests.")

    def check(self, sight: Sight) -> None:
        if sight.scene.is_open_fight and standing(sight.scene, "foe"):
            raise AgainstTheRules("The fight is still on. It takes one turn, once it is over.")

    def prompt(self, sight: Sight) -> Prompt:
        scene = sight.scene
        now = self.model_copy(update={"level": self.level or scene.lasting.dungeon_level})
        dice = self.dice_input(hint=wandering.DICE_HINT)
        leave = sight.button("Leave the dungeon", LeaveDungeon())
        return self.form(
            f"Turn {scene.lasting.crawl.turn + 1}",
            now.input("level", "Dungeon level"),
            *([] if scene.is_open_fight else [self.input("resting", "The party rests")]),
            *([dice] if is_check_next(scene) else []),
            submit="Ten minutes pass",
            options=() if leave.refusal else (leave,),
            lines=(wandering.chances(scene, checks_next(scene)),),
            help="Lights burn down, and wandering monsters are checked for in secret.",
            rulings="B/X: The crawl",
        )

    def apply(self, move: Move) -> None:
        scene = move.scene
        if self.dice and not is_check_next(scene):
            raise Refusal("There is no wandering check this turn, so leave the dice empty.")
        fighting = scene.is_open_fight and scene.fight_turn != "counted"
        if scene.is_open_fight:
            SetFight(on=False).apply(move)
        scene.fight_turn, scene.fought = "", []
        scene.lasting.dungeon_level = self.level or scene.lasting.dungeon_level
        had_light = scene.lasting.crawl.has_light
        _pass_turn(move, resting=self.resting, fighting=fighting)
        if scene.lasting.crawl.check_due:
            wandering.check(move, self.dice, has_light=had_light)


def checks_next(scene: Scene) -> int:
    """Those that fell during fights have waited for this turn."""
    crawl = scene.lasting.crawl
    return crawl.check_due + scene.house_rules.checks_at(crawl.turn + 1)


def is_check_next(scene: Scene) -> bool:
    return checks_next(scene) > 0


class LeaveDungeon(Command[Scene]):
    """The next delve begins at turn 0 on level 1, rested and with no lights."""

    any_round = True

    def require(self, sight: Sight) -> None:
        if not sight.scene.lasting.crawl.is_under_way:
            raise Refusal("The party is not in a dungeon.")

    def apply(self, move: Move) -> None:
        scene = move.scene
        move.tell(DelveEnded(turns=scene.lasting.crawl.turn))
        scene.lasting.crawl, scene.lasting.dungeon_level = Crawl(), 1
        scene.approach, scene.fight_turn, scene.fought = None, "", []
