"""The campaign's pools: the only way that one changes, and the command that does it by hand."""

from string.templatelib import Template
from typing import Any, Literal

from rulebook.core.commands.tracks import shortfall
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Count, Key, Label
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.state.events import Bookkeeping, Numbers, Public, Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.tracks import Moment, PoolTrack
from rulebook.core.ui.prompts import Prompt, Submit


class PoolChanged(Bookkeeping, kind="pool_changed"):
    pool: Public[str]
    label: Public[str] = ""
    before: Public[int]
    after: Public[int]
    who: Who | None = None
    reason: Public[str] = ""
    particulars: Numbers = Numbers()
    lost: Public[int] = 0

    def words(self) -> Template:
        change = t"{self.label or self.pool.title():b} {self.before} → {self.after:b}"
        if self.who:
            return t"{change}: {self.who} {self.reason}"
        return t"{change}: {self.reason}" if self.reason else change

    def detail(self) -> str:
        lost = f"{self.lost} lost: the group holds {self.after} at most" if self.lost else ""
        return ". ".join(filter(None, [str(self.particulars), lost]))


def pools_in_sight(sight: Sight[Any]) -> list[PoolTrack]:
    return [it for it in sight.ruleset.system.pools if sight.is_gm or it.seen_by == "everyone"]


def change_pool(
    move: Move[Any],
    pool: PoolTrack,
    by: int,
    reason: str,
    figure: Figure | None = None,
    *,
    particulars: Numbers | None = None,
    secret: bool = False,
) -> None:
    """It stays within its bounds. If the reason is `secret`, players still get the new number."""
    if not by:
        return
    before = pool.held(move.scene)
    pool.set_held(move.scene, before + by)
    after = pool.held(move.scene)
    event = PoolChanged(pool=pool.key, label=pool.label, before=before, after=after, reason=reason)
    event.lost = max(before + by - after, 0)
    if figure:
        event.who, event.particulars = figure.who, particulars or Numbers()
    if pool.seen_by == "gm":
        move.tell(event, secret=True)
    elif secret or (figure and figure.hidden):
        move.events.append(event)
        _tell_only_the_number(move, pool, before, after)
    else:
        move.tell(event)


def _tell_only_the_number(move: Move[Any], pool: PoolTrack, before: int, after: int) -> None:
    """One net change for the whole move, since its steps would tell what happened."""
    told = move.players_events
    for event in told:
        if isinstance(event, PoolChanged) and event.pool == pool.key and not event.reason:
            before = event.before
            told.remove(event)
            break
    if before != after:
        told.append(PoolChanged(pool=pool.key, label=pool.label, before=before, after=after))


def reset_pools(move: Move[Any], moment: Moment) -> None:
    for pool in move.ruleset.system.pools:
        if moment in pool.resets:
            change_pool(move, pool, pool.starts_at - pool.held(move.scene), "it resets")


class ChangePool(Command):
    """Players add to a pool that they see, and spend one that is theirs. The rest is the GM's."""

    for_players = True
    any_round = True
    repeats = True

    pool: Key
    how: Literal["add", "spend", "set"] = "add"
    amount: Count = 1
    reason: Label = ""
    secret: bool = False

    def _pool(self, sight: Sight) -> PoolTrack:
        for pool in pools_in_sight(sight):
            if pool.key == self.pool:
                return pool
        raise Refusal("There is no such pool.")

    def require(self, sight: Sight) -> None:
        pool = self._pool(sight)
        gms = self.secret or self.how == "set" or (self.how, pool.spent_by) == ("spend", "gm")
        if gms and not sight.is_gm:
            raise Forbidden("Only the GM can do that.")
        has = pool.held(sight.scene)
        if self.how == "spend" and self.amount > has:
            raise Refusal(shortfall(pool.label, self.amount, has))
        if self.how == "set" and pool.most is not None and self.amount > pool.most:
            raise Refusal(f"{pool.label} holds {pool.most} at most.")

    def prompt(self, sight: Sight) -> Prompt:
        pool = self._pool(sight)
        inputs = [
            self.input("amount", "How much"),
            self.input("reason", "What for", suggestions=pool.reasons),
        ]
        submits = [Submit("Add", "how", "add")]
        if sight.is_gm or pool.spent_by == "players":
            submits.insert(0, Submit("Spend", "how", "spend"))
        if sight.is_gm:
            submits.append(Submit("Set to this", "how", "set"))
        if sight.is_gm and pool.seen_by == "everyone":
            inputs.append(self.input("secret", "Keep the reason from the players"))
        return self.form(pool.label, *inputs, submits=tuple(submits), rulings=pool.rulings)

    def in_words(self, sight: Sight) -> str:
        reason = f" ({self.reason})" if self.reason else ""
        return f"{self.how.title()} {self.amount} {self._pool(sight).label}{reason}"

    def apply(self, move: Move) -> None:
        pool = self._pool(move)
        has = pool.held(move.scene)
        by = {"add": self.amount, "spend": -self.amount, "set": self.amount - has}[self.how]
        if not by:
            raise Refusal(f"That would leave {pool.label} as it is.")
        deed = "sets it" if self.how == "set" else f"{self.how}s {self.amount}"
        deed += f" ({self.reason})" if self.reason else ""
        character = move.scene.find_ref(move.actor.character)
        reason = deed if character else f"{'the GM' if move.is_gm else 'a player'} {deed}"
        change_pool(move, pool, by, reason, character, secret=self.secret)
