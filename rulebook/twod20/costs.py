"""Who pays for what an NPC does: an adversary takes from Threat, and an ally adds to it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import Field

from rulebook.core.commands.pools import change_pool
from rulebook.core.commands.tracks import TrackChanged, change_track, shortfall
from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.state.events import Public
from rulebook.core.ui.prompts import Input
from rulebook.twod20.pools import MOMENTUM, THREAT
from rulebook.twod20.scene import PERSONAL_THREAT, Figure, Move, Scene, Sight

Payment = Annotated[str, Field(pattern=r"^(|personal|pool|momentum|mixed|both|[0-9]{1,2})$")]
"""What pays a cost before Threat does. Empty means `usual_payment`.

- `pool`: nothing, so it all falls on Threat.
- `personal`: Personal Threat, as far as it goes.
- A number: that much Personal Threat.
- `momentum`: the group's Momentum, for all that Momentum can buy.
- `mixed`: the group's Momentum, as far as it goes.
- `both`: the group's Momentum as far as it goes, and then Personal Threat.
"""


class PersonalThreatChanged(TrackChanged, kind="twod20.personal_threat_changed"):
    """Only in logs that version 1 wrote."""

    label: Public[str] = "Personal Threat"


@dataclass(frozen=True)
class Cost:
    """`threat` is for abilities, and `momentum` for what a PC would buy with Momentum."""

    threat: int = 0
    momentum: int = 0

    @property
    def total(self) -> int:
        return self.threat + self.momentum


@dataclass(frozen=True)
class SplitCost:
    figure: Figure
    personal: int = 0
    momentum: int = 0
    threat: int = 0

    @classmethod
    def of(cls, scene: Scene, figure: Figure, cost: Cost, payment: str) -> SplitCost:
        personal = momentum = 0
        match payment or usual_payment(scene, figure, cost):
            case "momentum" if figure.friendly:
                momentum = cost.momentum
            case "mixed" if figure.friendly:
                momentum = min(cost.momentum, scene.lasting.momentum)
            case "both" if figure.friendly:
                momentum = min(cost.momentum, scene.lasting.momentum)
                personal = min(cost.total - momentum, figure.personal_threat)
            case "personal":
                personal = min(cost.total, figure.personal_threat)
            case share if share.isdigit():
                personal = min(cost.total, int(share))
        return cls(figure, personal, momentum, cost.total - personal - momentum)

    def __str__(self) -> str:
        threat = "added to Threat" if self.figure.friendly else "Threat"
        parts = {"Personal Threat": self.personal, "Momentum": self.momentum, threat: self.threat}
        return " + ".join(f"{n} {name}" for name, n in parts.items() if n) or "nothing"

    def shortfall(self, scene: Scene) -> str:
        drawn = (
            ("Personal Threat", self.personal, self.figure.personal_threat),
            ("Momentum", self.momentum, scene.lasting.momentum),
            ("Threat", 0 if self.figure.friendly else self.threat, scene.lasting.threat),
        )
        short = next((it for it in drawn if it[1] > it[2]), None)
        if short and short[0] == "Threat" and self.personal:
            return f"{shortfall(*short)[:-1]}, once {self.personal} Personal Threat is spent."
        return shortfall(*short) if short else ""

    def check(self, scene: Scene) -> None:
        if short := self.shortfall(scene):
            raise AgainstTheRules(short)

    def pay(self, move: Move, reason: str, particulars: str = "", *, secret: bool = False) -> None:
        """If the GM has overruled a shortfall, each pool gives what it has."""
        figure, threat = self.figure, self.threat if self.figure.friendly else -self.threat
        change_track(move, figure, PERSONAL_THREAT, -self.personal, reason, secret=secret)
        numbers = move.scene.numbers(figure, particulars)
        for pool, by in ((MOMENTUM, -self.momentum), (THREAT, threat)):
            change_pool(move, pool, by, reason, figure, particulars=numbers, secret=secret)


def usual_payment(scene: Scene, figure: Figure, cost: Cost) -> str:
    if figure.friendly and 0 < cost.momentum <= scene.lasting.momentum:
        return "momentum"
    return "personal" if figure.personal_threat else "pool"


def ways_to_pay(scene: Scene, figure: Figure, cost: Cost, chosen: str) -> dict[str, str]:
    """A label for each payment that splits the cost differently, always in the same order."""
    shares = map(str, range(min(cost.total, figure.personal_threat) - 1, 0, -1))
    group = ["momentum", "mixed", "both"] if figure.friendly and cost.momentum else []
    payments: dict[str, str] = {}
    for payment in (*group, "personal", *shares, "pool"):
        payments.setdefault(str(SplitCost.of(scene, figure, cost, payment)), payment)
    payments[str(SplitCost.of(scene, figure, cost, chosen))] = chosen
    return {payment: split for split, payment in payments.items()}


class ByNpc(Command[Scene]):
    """The base of whatever an NPC does: the GM's to give, or the players' for an ally they run."""

    characters_too: ClassVar[bool] = False

    figure: Key

    def require(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if figure.is_character and self.characters_too:
            sight.own(self.figure)
        elif not (sight.is_gm or sight.scene.players_run(figure)):
            raise Forbidden(f"The GM rolls and spends for {sight.name(figure)}.")
        elif figure.is_character or figure.is_players_ship:
            raise Refusal(f"That is for NPCs. The players run {sight.name(figure)} themselves.")


class Paid(ByNpc):
    pay: Payment = ""

    def cost(self, figure: Figure) -> Cost:
        raise NotImplementedError

    def split_cost(self, sight: Sight) -> SplitCost:
        figure = sight.figure(self.figure)
        return SplitCost.of(sight.scene, figure, self.cost(figure), self.pay)

    def check(self, sight: Sight) -> None:
        self.split_cost(sight).check(sight.scene)

    def payment_input(self, sight: Sight, label: str = "Paid with") -> tuple[Input, ...]:
        """Asked only when there is a choice."""
        scene, figure = sight.scene, sight.figure(self.figure)
        chosen = self.pay or usual_payment(scene, figure, self.cost(figure))
        ways = ways_to_pay(scene, figure, self.cost(figure), chosen)
        shown = self.model_copy(update={"pay": chosen})
        return (shown.input("pay", label, ways),) if len(ways) > 1 else ()
