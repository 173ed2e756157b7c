"""Pay day: fees, shares of the haul, and who stays on."""

from dataclasses import dataclass
from string.templatelib import Template

from pydantic import Field

from rulebook.bx import experience
from rulebook.bx.retainers.loyalty import check_loyalty
from rulebook.bx.retainers.state import SHARES, money
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.bx.sheet import Points
from rulebook.bx.treasure import COPPERS
from rulebook.core import limits
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import COLOUR, Event, Public, Reward, Who
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted, listed

GOLD = COPPERS["gp"]


class HaulShared(Reward, kind="bx.haul_shared"):
    haul: Public[int]
    each: Public[int]
    left_over: Public[int]
    xp: Public[str]

    def words(self) -> Template:
        rest = f", and {self.left_over:,} gp over" if self.left_over else ""
        return t"{f'{self.haul:,} gp':b} is shared: {self.each:,} gp for each character{rest}"

    def detail(self) -> str:
        return f"XP for the haul: {self.xp}"


class RetainerPaid(Event, kind="bx.retainer_paid"):
    importance = COLOUR

    who: Who
    coppers: Public[int]
    paid: Public[bool]
    working: Public[str]

    def words(self) -> Template:
        return t"{self.who} is {'paid' if self.paid else 'owed'} {money(self.coppers):b}"

    def detail(self) -> str:
        return self.working


@dataclass(frozen=True)
class Due:
    """Each of the `parts` is a sum in copper, by what it is for."""

    figure: Figure
    parts: dict[str, int]

    @property
    def coppers(self) -> int:
        return sum(self.parts.values())

    @property
    def working(self) -> str:
        return " + ".join(f"{money(part)} {why}" for why, part in self.parts.items() if part)


def payees(scene: Scene) -> list[Figure]:
    """The retainers, and anyone alive who left or fled with pay owing."""
    serving = {it.key for it in scene.retainers}
    alive = (it for it in scene.figures if it.lasting.fate != "dead")
    return [it for it in alive if it.key in serving or it.lasting.owed]


class PayRetainers(Command[Scene]):
    """Each character takes a whole share of the haul, and each retainer their part of one.

    An employer pays the fee. Whatever is not paid is owed, and each retainer checks loyalty.
    Its form names the pay day that it comes `after`, so that a second copy pays nobody twice.
    """

    any_round = True

    after: int | None = None
    days: Count = 1
    haul: Points = 0
    unpaid: list[Key] = Field(default=[], max_length=limits.FIGURES)
    checks: bool = True
    dice: Sentence = ""

    def require(self, sight: Sight) -> None:
        if self.after not in {None, sight.scene.lasting.pay_days}:
            raise Refusal("There has been a pay day since this form was opened. Open it again.")
        if not payees(sight.scene):
            raise Refusal("There is no retainer here to pay.")

    def shares(self, scene: Scene) -> tuple[int, dict[Key, int]]:
        """In whole gold pieces: a character's, and each retainer's by their key."""
        jobs = {it.key: it.lasting.employment for it in scene.retainers}
        parts = {key: SHARES[job.share] for key, job in jobs.items() if job}
        whole = len(scene.survivors) + sum(parts.values())
        one = self.haul / whole if whole else 0
        return int(one), {key: int(one * part) for key, part in parts.items()}

    def dues(self, scene: Scene) -> list[Due]:
        _, shares = self.shares(scene)
        dues = []
        for figure in payees(scene):
            parts = {}
            if figure.key in shares and (job := figure.lasting.employment):
                employer = scene.employer_of(figure)
                payer = f" from {employer.name}" if employer else ""
                parts["of the haul"] = shares[figure.key] * GOLD
                parts[f"for {counted(self.days, 'day')}{payer}"] = job.fees(self.days)
            dues.append(Due(figure, parts | {"already owed": figure.lasting.owed}))
        return dues

    def shared(self, scene: Scene) -> HaulShared:
        each, theirs = self.shares(scene)
        left_over = self.haul - each * len(scene.survivors) - sum(theirs.values())
        xp = experience.divided(self.haul, len(scene.survivors), len(scene.retainers))
        return HaulShared(haul=self.haul, each=each, left_over=left_over, xp=xp)

    def prompt(self, sight: Sight) -> Prompt:
        scene = sight.scene
        names = {it.key: it.name for it in payees(scene)}
        order = listed(it.name for it in scene.retainers)
        lines = [
            f"{it.figure.name}: {money(it.coppers)}{it.working and f' ({it.working})'}"
            for it in self.dues(scene)
        ]
        return self.model_copy(update={"after": scene.lasting.pay_days}).form(
            "Pay the retainers",
            self.input("days", "Days"),
            self.input("haul", "The haul, in gp"),
            self.input("unpaid", "Not paid today", names, hint="It is kept as owed."),
            self.input("checks", "The adventure is over, so each checks loyalty"),
            self.dice_input(hint=f"2d6 each for {order}. Leave empty to roll here."),
            submit="Pay them",
            lines=(*([str(self.shared(scene).line())] if self.haul else []), *lines),
            help="The haul begins as the worth of the treasure found since the last pay day.",
            live=True,
            rulings="B/X: Retainers",
        )

    def apply(self, move: Move) -> None:
        scene = move.scene
        if self.dice and not self.checks:
            raise Refusal("Nobody is checking loyalty, so leave the dice empty.")
        scene.lasting.pay_days += 1
        if self.checks:
            experience.award(move)  # Now, so that one who is about to leave has their share.
        if self.haul:
            move.tell(self.shared(scene))
            experience.credit_retainers(scene, self.haul)
            scene.lasting.haul = 0
        for due in self.dues(scene):
            figure, paid = due.figure, due.figure.key not in self.unpaid
            figure.lasting.owed = 0 if paid else due.coppers
            told = RetainerPaid(who=figure.who, coppers=due.coppers, paid=paid, working=due.working)
            move.tell(told)
        if self.checks:
            check_loyalty(move, scene.retainers, self.dice, in_peril=False)
