"""The terms on which a retainer works, and money to the copper."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from rulebook.bx.treasure import COPPERS
from rulebook.core.model import Amount, Count, Key, Model

type Wage = Literal["gp", "sp", "cp"]
WAGES: tuple[Wage, ...] = ("gp", "sp", "cp")

type Share = Literal["none", "quarter", "half", "whole"]
SHARES: dict[Share, Fraction] = {
    "none": Fraction(0),
    "quarter": Fraction(1, 4),
    "half": Fraction(1, 2),
    "whole": Fraction(1),
}
SHARE_NAMES: dict[Share, str] = {
    "none": "no share",
    "quarter": "a quarter share",
    "half": "a half share",
    "whole": "a whole share",
}

Charisma = Annotated[int, Field(ge=3, le=18)]
Loyalty = Annotated[int, Field(ge=2, le=12)]
USUAL_CHARISMA = 10


class Employment(Model):
    """`employer` is a character's own key, which is the same in every scene."""

    employer: Key
    loyalty: Loyalty
    fee: Count = 1
    coin: Wage = "gp"
    share: Share = "half"
    hp: Amount | None = None
    """For one who has no sheet to give them any."""

    @property
    def terms(self) -> str:
        fee = f"{self.fee:,} {self.coin} a day" if self.fee else "no fee"
        return f"{fee} and {SHARE_NAMES[self.share]}"

    def fees(self, days: int) -> int:
        """In copper."""
        return days * self.fee * COPPERS[self.coin]


def money(coppers: int) -> str:
    parts = []
    for coin in WAGES:
        number, coppers = divmod(coppers, COPPERS[coin])
        parts += [f"{number:,} {coin}"] if number else []
    return " ".join(parts) or "nothing"
