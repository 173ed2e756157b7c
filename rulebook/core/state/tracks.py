"""Numbers that are spent and come back: a figure's tracks, and the campaign's pools."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from operator import attrgetter
from typing import Any, Literal

from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Scene

type Moment = Literal["round", "scene", "rest"]


@dataclass(frozen=True)
class Track[F: Figure = Any]:
    """Something that an NPC spends. One whose maximum is 0 does not have it."""

    key: str
    label: str
    most: int | str | Callable[[F], int]
    """A number, the name of a sheet's field, or a function of the figure."""
    _: KW_ONLY
    least: int = 0
    resets: Sequence[Moment] = ()
    seen_by: Literal["gm", "open", "everyone"] | Callable[[Any, F], bool] = "open"
    """With "open", players see it once the GM has opened the figure's numbers."""
    shown_as: Literal["pips", "meter", "nothing"] = "pips"
    spent_by: Literal["gm", "rules"] = "gm"
    """With "rules", the system's own commands spend it, and the core offers no buttons."""
    stored_in: str = ""
    """The field that holds what is spent, such as "lasting.damage", if it has one of its own."""

    def maximum(self, figure: F) -> int:
        if figure.is_character:
            return 0
        if isinstance(self.most, str):
            return max(getattr(figure.profile.sheet, self.most, None) or 0, 0)
        return self.most if isinstance(self.most, int) else self.most(figure)

    def left(self, figure: F) -> int:
        return max(self.maximum(figure) - self._spent(figure), self.least)

    def reset(self, figure: F, moment: Moment) -> None:
        """Fill it, if it comes back at this moment."""
        if moment in self.resets:
            self.set_left(figure, self.maximum(figure))

    def set_left(self, figure: F, left: int) -> None:
        most = self.maximum(figure)
        spent = most - min(max(left, self.least), most)
        if self.stored_in:
            owner, _, name = self.stored_in.rpartition(".")
            setattr(getattr(figure, owner) if owner else figure, name, spent)
            return
        for ledger in (figure.spent, figure.lasting.spent):
            ledger.pop(self.key, None)
        if spent:
            self._ledger(figure)[self.key] = spent

    def spend(self, figure: F, amount: int = 1) -> None:
        self.set_left(figure, self.left(figure) - amount)

    def players_see(self, scene: Scene, figure: F) -> bool:
        """Never for someone hidden, or under an alias, which the number would give away."""
        if figure.hidden or figure.masked:
            return False
        if callable(self.seen_by):
            return self.seen_by(scene, figure)
        return self.seen_by == "everyone" or (self.seen_by == "open" and figure.is_open)

    def _spent(self, figure: F) -> int:
        if self.stored_in:
            return int(attrgetter(self.stored_in)(figure))
        # A game may have changed when it resets, and so where it is kept, since it was spent.
        return figure.spent.get(self.key) or figure.lasting.spent.get(self.key, 0)

    def _ledger(self, figure: F) -> dict[str, int]:
        """What a round or a scene gives back need not outlast the scene."""
        return figure.spent if {"round", "scene"} & {*self.resets} else figure.lasting.spent


@dataclass(frozen=True)
class PoolTrack:
    """A number that belongs to the campaign. Whoever sees it may add to it."""

    key: str
    label: str
    most: int | None = None
    _: KW_ONLY
    starts_at: int = 0
    resets: Sequence[Moment] = ()
    seen_by: Literal["gm", "everyone"] = "everyone"
    spent_by: Literal["gm", "players"] = "gm"
    reasons: Sequence[str] = ()
    """What it is usually changed for, which its prompt suggests."""
    rulings: str = ""
    stored_in: str = ""
    """The field of the campaign's state that holds it, if it has one of its own."""

    def held(self, scene: Scene) -> int:
        if self.stored_in:
            return int(getattr(scene.lasting, self.stored_in))
        held = scene.lasting.pools.get(self.key, self.starts_at)
        return held if self.most is None else min(held, self.most)

    def set_held(self, scene: Scene, held: int) -> None:
        held = max(held if self.most is None else min(held, self.most), 0)
        if self.stored_in:
            setattr(scene.lasting, self.stored_in, held)
        else:
            scene.lasting.pools[self.key] = held
