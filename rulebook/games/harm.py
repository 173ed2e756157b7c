"""Hit points in a game: armour, damage that goes on to another track, and setting them."""

from contextlib import suppress
from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.commands.health import SetByHand, lose_hp, meet_fate
from rulebook.core.commands.targets import ForFigures
from rulebook.core.engine import move as moves
from rulebook.core.formula import Formula
from rulebook.core.model import Amount
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt
from rulebook.games.definition import SheetTrack
from rulebook.games.models import Figure, Move
from rulebook.games.tracks import numbers_now, own_track


class Overflowed(WithWorking, kind="game.overflowed"):
    who: Who
    amount: Public[int]
    label: Public[str]
    save: Public[str] = ""

    def words(self) -> Template:
        then = f", and must make a {self.save}" if self.save else ""
        return t"{self.who} loses {self.amount} {self.label}{then}"


def armour_of(figure: Figure) -> int:
    """A character's one number is their armour, in a game that has no defence."""
    game = figure.profile.game
    if not game.armour or (figure.is_character and game.defence):
        return 0
    armour = figure.pc.defence if figure.is_character else numbers_now(figure)[game.armour]
    return max(armour or 0, 0)


def defence_of(figure: Figure) -> int | None:
    if not (key := figure.profile.game.defence):
        return None
    defence: int | None = figure.pc.defence if figure.is_character else numbers_now(figure)[key]
    return defence


def hurt(move: Move, figure: Figure, amount: int, direct: bool) -> None:
    armour = 0 if direct else armour_of(figure)
    note = f"{amount}, less {armour} for armour. " if armour else ""
    wound(move, figure, max(amount - armour, 0), note)


def wound(move: Move, figure: Figure, amount: int, note: str = "") -> None:
    health, before = move.scene.game.health, figure.hp or 0
    lose_hp(move, figure, amount, note=note)
    then = move.scene.game.parts.get(health.then) if health else None
    if isinstance(then, SheetTrack) and amount > before:
        _overflow(move, figure, then, amount - before)


def _overflow(move: Move, figure: Figure, then: SheetTrack, amount: int) -> None:
    """A character's own track is on paper, so their player is only told."""
    track, working = own_track(figure, then), ""
    if before := track.maximum(figure) and track.left(figure):
        track.spend(figure, amount)
        working = f"{then.label} {before} → {track.left(figure)}"
    is_slain = bool(before) and not track.left(figure)
    saves = (it.label for it in move.scene.game.rolls if it.save and it.field == then.id)
    save = "" if is_slain else next(saves, "")
    numbers = figure.numbers(working)
    move.tell(
        Overflowed(who=figure.who, amount=amount, label=then.label, save=save, working=numbers)
    )
    if is_slain:
        meet_fate(move, figure, "dead")


def roll_hit_points(move: Move, figure: Figure) -> None:
    """Each copy rolls its own, unless its sheet has other hit points than its dice would give."""
    game, sheet = move.scene.game, figure.profile.sheet
    is_wanted = move.scene.house_rules.hit_points == "rolled" and figure.kind == "extra"
    if is_wanted and sheet and game.health and game.hit_dice and sheet[game.hit_dice.id]:
        with suppress(Refusal):
            dice = Formula.read(sheet[game.hit_dice.id])
            if abs(dice.average - (figure.max_hp or 0)) <= 1:
                rolled = dice.roll(move.dice).total
                setattr(sheet, game.health.id, min(max(rolled, 1), limits.NUMBER))


class SetHitPoints(ForFigures):
    """For extras. They then have that many, and are unhurt. One who fell at 0 gets up again."""

    for_prep = True
    any_round = True

    hp: Amount = 1

    def _key(self, sight: moves.Sight) -> str:
        if not (health := getattr(sight.scene, "game").health):  # noqa: B009
            raise Refusal("This game has no hit points.")
        return str(health.id)

    def require(self, sight: moves.Sight) -> None:
        super().require(sight)
        self._key(sight)
        for figure in self.chosen(sight):
            if figure.kind != "extra":
                raise Refusal(f"Change {figure.name}’s sheet on the roster.")

    def prompt(self, sight: moves.Sight) -> Prompt:
        title = f"Set the hit points of {self.names(sight)}"
        return self.form(title, self.input("hp", "Hit points when unhurt"), submit="Set")

    def apply(self, move: moves.Move) -> None:
        for figure in self.chosen(move):
            fell = figure.hp == 0 and figure.lasting.fate == "out"
            sheet = figure.profile.sheet or move.ruleset.system.sheet_type()
            figure.profile.sheet = sheet.model_copy(update={self._key(move): self.hp})
            figure.lasting.damage = 0
            move.tell(SetByHand(who=figure.who, changes=figure.numbers(f"{self.hp} HP")))
            if fell:
                meet_fate(move, figure, "active")
