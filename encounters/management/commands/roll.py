"""Rolling a formula, or printing its odds, with no server and no database."""

import json
from argparse import ArgumentParser
from fractions import Fraction
from typing import Any

from campaign.management.base import RefusingCommand
from rulebook.core.dice import Dice, real_or
from rulebook.core.formula import Formula
from rulebook.core.formula.summary import at_least, spread
from rulebook.core.refusals import TooCostly


class Command(RefusingCommand):
    help = "Roll dice, or print their exact odds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("formula", nargs="+", help="such as 2d6+1, 4d6dl1 or '6d10>=8'")
        either = parser.add_mutually_exclusive_group()
        either.add_argument("--odds", action="store_true", help="print each total's chance instead")
        either.add_argument("--dice", default="", metavar="FACES", help="what real dice showed")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, odds: bool, dice: str, **options: Any) -> str:
        formula, as_json = Formula.read(" ".join(options["formula"])), options["json"]
        if odds:
            try:
                return _odds_as_json(formula.odds()) if as_json else _odds_as_text(formula.odds())
            except TooCostly as refusal:
                self.stderr.write(f"{refusal} Here is a roll of it.")
        with real_or(Dice(), dice) as thrown:
            rolled = formula.roll(thrown)
        if not as_json:
            return rolled.working
        facts = {"formula": formula.text, "total": rolled.total, "working": rolled.working}
        return json.dumps({**facts, "odds": None} if odds else facts, ensure_ascii=False)


def _odds_as_json(odds: dict[int, Fraction]) -> str:
    written = {total: f"{it.numerator}/{it.denominator}" for total, it in odds.items()}
    return json.dumps({"odds": written})


def _odds_as_text(odds: dict[int, Fraction]) -> str:
    or_more = at_least(odds)
    rows = (f"{total:>8} {chance:>9.2%} {or_more[total]:>9.2%}" for total, chance in odds.items())
    return "\n".join([spread(odds), f"{'Total':>8} {'Chance':>9} {'Or more':>9}", *rows])
