"""The GM rewrites an extra's sheet at the table."""

from rulebook.bx import armour
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.bx.sheet import Morale
from rulebook.core.commands.health import SetByHand, meet_fate
from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Key, Label, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Prompt


class SetNumbers(Command[Scene]):
    """An extra's numbers by hand, which is how one goblin becomes their king."""

    for_prep = True
    any_round = True

    figure: Key
    hp: Amount | None = None
    ac: Signed | None = None
    morale: Morale | None = None
    dice: Label = ""

    def require(self, sight: Sight) -> None:
        if (figure := sight.figure(self.figure)).kind != "extra":
            raise Refusal(f"Change {figure.name}’s sheet on the roster.")

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        hit_dice = HitDice.read(figure.sheet.hit_dice)
        hint = f"Its {hit_dice.count}d{hit_dice.die}, for its hit points." if hit_dice else ""
        return self.form(
            f"Numbers of {figure.name}",
            self.input("hp", "Hit points when unhurt", hint=f"Now {figure.max_hp or 'untracked'}."),
            self.input(
                "ac",
                f"Armour class, {sight.scene.armour_runs}",
                hint=f"Now {sight.scene.shown_armour(figure.sheet.ac)}.",
            ),
            self.input("morale", "Morale", hint=f"Now {figure.sheet.morale or 'none'}."),
            *([self.dice_input(hint=hint)] if hit_dice else []),
            submit="Set numbers",
            help="What you leave empty stays as it is.",
            rulings="B/X: Monsters",
        )

    def apply(self, move: Move) -> None:
        figure, changes = move.figure(self.figure), []
        sheet = figure.sheet.model_copy(deep=True)
        if hp := self._hit_points(move, figure):
            sheet.hp = hp
            changes.append(f"{hp} HP")
        if self.ac is not None:
            sheet.ac = armour.typed(self.ac, move.scene.armour_runs)
            changes.append(move.scene.shown_armour(sheet.ac))
        if self.morale:
            sheet.morale = self.morale
            changes.append(f"morale {self.morale}")
        if not changes:
            raise Refusal("Type at least one number.")
        figure.profile.sheet = sheet
        move.tell(SetByHand(who=figure.who, changes=figure.numbers(", ".join(changes))))
        if figure.hp == 0:
            meet_fate(move, figure, "dead")

    def _hit_points(self, move: Move, figure: Figure) -> int | None:
        if not self.dice:
            return self.hp
        if self.hp:
            raise Refusal("Type the hit points or the dice for them, but not both.")
        if not (hit_dice := HitDice.read(figure.sheet.hit_dice)):
            raise Refusal(f"{figure.name} has no Hit Dice to roll. Type its hit points.")
        with move.rolling(self.dice) as dice:
            return hit_dice.roll(dice)
