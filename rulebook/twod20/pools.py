"""Threat and Momentum: the only way that either changes, and the command that does it by hand."""

from string.templatelib import Template
from typing import Literal

from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Label
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.state.events import Bookkeeping, Numbers, Public, Who
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.twod20.scene import MOST_MOMENTUM, Figure, Move, Scene, Sight

type PoolName = Literal["threat", "momentum"]

USUAL_REASONS: dict[PoolName, tuple[str, ...]] = {
    "momentum": ("Surplus successes", "Buying dice", "A question", "A new trait", "More severity"),
    "threat": ("Buying dice", "A complication", "A deadly attack", "A hazard", "A new trait"),
}


class PoolChanged(Bookkeeping, kind="twod20.pool_changed"):
    pool: Public[PoolName]
    before: Public[int]
    after: Public[int]
    who: Who | None = None
    reason: Public[str] = ""
    particulars: Numbers = Numbers()
    lost: Public[int] = 0

    def words(self) -> Template:
        change = t"{self.pool.title():b} {self.before} → {self.after:b}"
        if self.who:
            return t"{change}: {self.who} {self.reason}"
        return t"{change}: {self.reason}" if self.reason else change

    def detail(self) -> str:
        lost = f"{self.lost} lost: the group holds {MOST_MOMENTUM} at most" if self.lost else ""
        return ". ".join(filter(None, [str(self.particulars), lost]))


def held(scene: Scene, pool: PoolName) -> int:
    return scene.lasting.threat if pool == "threat" else scene.lasting.momentum


def shortfall(name: str, cost: int, has: int) -> str:
    return f"{name} is {cost - has} short: that takes {cost}, and there is {has or 'none'}."


def change(
    move: Move,
    pool: PoolName,
    by: int,
    reason: str,
    figure: Figure | None = None,
    *,
    particulars: str = "",
    secret: bool = False,
) -> None:
    """No pool goes below 0, and Momentum stops at 6. Players always see the new number."""
    if not by:
        return
    before = held(move.scene, pool)
    wanted = max(before + by, 0)
    after = min(wanted, MOST_MOMENTUM) if pool == "momentum" else wanted
    setattr(move.scene.lasting, pool, after)
    move.scene.lasting.in_use = True
    event = PoolChanged(pool=pool, before=before, after=after, reason=reason, lost=wanted - after)
    if figure:
        event.who, event.particulars = figure.who, move.scene.numbers(figure, particulars)
    if secret or (figure and figure.hidden):
        move.events.append(event)
        _tell_only_the_number(move, pool, before, after)
    else:
        move.tell(event)


def _tell_only_the_number(move: Move, pool: PoolName, before: int, after: int) -> None:
    """One net change for the whole move, since its steps would tell what happened."""
    told = move.players_events
    for event in told:
        if isinstance(event, PoolChanged) and event.pool == pool and not event.reason:
            before = event.before
            told.remove(event)
            break
    if before != after:
        told.append(PoolChanged(pool=pool, before=before, after=after))


class ChangePool(Command[Scene]):
    """Players add to Momentum, spend it and add Threat. The rest is the GM's."""

    for_players = True
    any_round = True
    repeats = True

    pool: PoolName
    how: Literal["add", "spend", "set"] = "add"
    amount: Count = 1
    reason: Label = ""
    secret: bool = False

    def require(self, sight: Sight) -> None:
        gms = self.secret or self.how == "set" or (self.pool, self.how) == ("threat", "spend")
        if gms and not sight.is_gm:
            raise Forbidden("Only the GM can do that.")
        has = held(sight.scene, self.pool)
        if self.how == "spend" and self.amount > has:
            raise Refusal(shortfall(self.pool.title(), self.amount, has))
        if self.how == "set" and self.pool == "momentum" and self.amount > MOST_MOMENTUM:
            raise Refusal(f"Momentum holds {MOST_MOMENTUM} at most.")

    def prompt(self, sight: Sight) -> Prompt:
        inputs = [
            self.input("amount", "How much"),
            self.input("reason", "What for", suggestions=USUAL_REASONS[self.pool]),
        ]
        submits = [Submit("Add", "how", "add")]
        if sight.is_gm or self.pool == "momentum":
            submits.insert(0, Submit("Spend", "how", "spend"))
        if sight.is_gm:
            inputs.append(self.input("secret", "Keep the reason from the players"))
            submits.append(Submit("Set to this", "how", "set"))
        return self.form(
            self.pool.title(), *inputs, submits=tuple(submits), rulings="2d20: Pools and tasks"
        )

    def in_words(self, sight: Sight) -> str:
        reason = f" ({self.reason})" if self.reason else ""
        return f"{self.how.title()} {self.amount} {self.pool.title()}{reason}"

    def apply(self, move: Move) -> None:
        has = held(move.scene, self.pool)
        by = {"add": self.amount, "spend": -self.amount, "set": self.amount - has}[self.how]
        if not by:
            raise Refusal(f"That would leave {self.pool.title()} as it is.")
        deed = "sets it" if self.how == "set" else f"{self.how}s {self.amount}"
        deed += f" ({self.reason})" if self.reason else ""
        character = move.scene.find_ref(move.actor.character)
        reason = deed if character else f"{'the GM' if move.is_gm else 'a player'} {deed}"
        change(move, self.pool, by, reason, character, secret=self.secret)
