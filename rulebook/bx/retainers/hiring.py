"""Making someone an offer."""

from string.templatelib import Template
from typing import Literal

from pydantic import Field

from rulebook.bx import odds
from rulebook.bx.retainers.employers import Leadership
from rulebook.bx.retainers.state import Charisma
from rulebook.bx.retainers.terms import WithTerms
from rulebook.bx.scene import Figure, Move, Sight
from rulebook.core import limits
from rulebook.core.commands.identity import join_party, require_may_join
from rulebook.core.dice import Dice
from rulebook.core.model import Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import COLOUR, Numbers, Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted, percent

type Answer = Literal["ill will", "refuses", "accepts"]
OFFERS = {-2: "Insulting, −2", -1: "Poor, −1", 0: "Fair", 1: "Good, +1", 2: "Generous, +2"}
MOST_ILL_WILL = 10


class OfferAnswered(WithWorking, kind="bx.offer_answered"):
    importance = COLOUR

    who: Who
    employer: Who
    answer: Public[Answer]

    def words(self) -> Template:
        verb = "accepts" if self.answer == "accepts" else "refuses"
        ill_will = ", and speaks ill of the party" if self.answer == "ill will" else ""
        return t"{self.who} {verb} {self.employer}’s offer{ill_will}"


def candidates(sight: Sight) -> list[Figure]:
    """Those who take no side against the party come first."""
    met = (it for it in sight.scene.figures if it.can_fall and not (it.in_party or it.hidden))
    return sorted(met, key=lambda it: it.side == "foe")


class Hire(WithTerms):
    """2d6 + the employer's Charisma modifier + up to 2 either way for the offer.

    2 or less refuses with ill will, 3 to 5 refuses, 6 to 8 is rolled again, 9 to 11 accepts,
    and 12 or more accepts with 1 more loyalty.
    """

    charisma: Charisma | None = None
    offer: int = Field(default=0, ge=-2, le=2)
    ill_will: int | None = Field(default=None, ge=0, le=MOST_ILL_WILL)
    dice: Label = ""

    def candidate(self, sight: Sight) -> Figure:
        if self.figure:
            return sight.npc(self.figure)
        if not (found := candidates(sight)):
            raise Refusal("There is nobody here to hire. Add them to the scene first.")
        return found[0]

    def leadership(self, sight: Sight) -> Leadership:
        return Leadership.of(self.charisma or self.chosen_employer(sight).lasting.charisma)

    def town_ill_will(self, sight: Sight) -> int:
        return sight.scene.lasting.ill_will if self.ill_will is None else self.ill_will

    def modifier(self, sight: Sight) -> int:
        return self.leadership(sight).modifier + self.offer - self.town_ill_will(sight)

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if (figure := self.candidate(sight)).in_party:
            raise Refusal(f"{figure.name} is already in the party.")
        if not figure.can_fall:
            raise Refusal(f"{figure.name} is in no state to be hired.")
        require_may_join(sight, figure)

    def check(self, sight: Sight) -> None:
        """A button names no employer, so that the GM can still choose one who has room."""
        if self.employer:
            employer, most = self.chosen_employer(sight), self.leadership(sight).most
            if len(sight.scene.retainers_of(employer)) >= most:
                limit = counted(most, "retainer")
                raise AgainstTheRules(f"{employer.name}’s Charisma allows {limit} at most.")

    def prompt(self, sight: Sight) -> Prompt:
        now = self.model_copy(update={"ill_will": self.town_ill_will(sight)})
        ill_will = now.input("ill_will", "Ill will in this town", hint="Type 0 in a new town.")
        return self.form(
            "Hire a retainer",
            self.input("figure", "Who", {it.key: it.name for it in candidates(sight)}),
            self.employer_input(sight),
            self.input("charisma", "Employer’s Charisma", hint="Empty keeps it as it is."),
            self.input("offer", "The offer", OFFERS, narrow=True),
            *self.terms_inputs(self.candidate(sight)),
            *([ill_will] if sight.scene.lasting.ill_will else []),
            self.dice_input(hint="2d6, and 2d6 again after a total of 6 to 8. Empty rolls here."),
            submit="Make the offer",
            lines=self._lines(sight),
            help="5 or less refuses, 6 to 8 is rolled again, and 9 or more accepts.",
            live=True,
            rulings="B/X: Retainers",
        )

    def _lines(self, sight: Sight) -> tuple[str, ...]:
        employer, leadership = self.chosen_employer(sight), self.leadership(sight)
        charisma = self.charisma or employer.lasting.charisma or "9 to 12"
        has = f"{len(sight.scene.retainers_of(employer))} of {counted(leadership.most, 'retainer')}"
        chance = percent(odds.to_hire(self.modifier(sight)))
        return (
            f"{employer.name}: Charisma {charisma}, {has}",
            f"{chance} to accept, with loyalty {leadership.loyalty}",
        )

    def apply(self, move: Move) -> None:
        figure, employer = self.candidate(move), self.chosen_employer(move)
        if figure.kind == "extra" and move.ruleset.library.roster_is_full():
            raise Refusal(f"A roster holds {limits.ROSTER:,} NPCs at most.")
        with move.rolling(self.dice) as dice:
            total, working = _haggle(dice, self.modifier(move))
        answer: Answer = "ill will" if total <= 2 else "refuses" if total <= 5 else "accepts"
        loyalty = self.leadership(move).loyalty + (total >= 12)
        employer.lasting.charisma = self.charisma or employer.lasting.charisma
        ill_will = self.town_ill_will(move) + (answer == "ill will")
        move.scene.lasting.ill_will = min(ill_will, MOST_ILL_WILL)
        rolled = Numbers(text=f"{working}. Loyalty {loyalty}" if answer == "accepts" else working)
        move.tell(
            OfferAnswered(who=figure.who, employer=employer.who, answer=answer, working=rolled)
        )
        if answer == "accepts":
            figure.fleeing, figure.reaction = False, ""
            join_party(move, figure)
            self.employ(move, figure, loyalty)


def _haggle(dice: Dice, modifier: int) -> tuple[int, str]:
    throws = []
    while True:
        faces = [dice.roll(6), dice.roll(6)]
        throws.append(odds.two_dice(faces, modifier))
        if (total := sum(faces) + modifier) not in odds.UNDECIDED:
            return total, ", then ".join(throws)
