"""Points spent against what the Difficulty allows. It is advice, and never blocks."""

from dataclasses import dataclass

from rulebook.core.state.profile import Guideline
from rulebook.qstar.abilities import ATTRIBUTE_OF, skill_cost, steps
from rulebook.qstar.features import Purchase
from rulebook.qstar.sheet import Sheet

MOST_TRAITS = 2


@dataclass(frozen=True)
class Budget:
    spent: int
    allowed: int

    @property
    def left(self) -> int:
        return self.allowed - self.spent

    def __str__(self) -> str:
        balance = f", {abs(self.left)} {'left' if self.left > 0 else 'over'}" if self.left else ""
        return f"{self.spent} of {self.allowed}{balance}"


def _bought(sheet: Sheet, purchase: Purchase) -> int:
    return sum(flaw.buys == purchase for flaw in sheet.flaws)


def attribute_points(sheet: Sheet) -> Budget:
    """2 + D, and one for each flaw spent on it."""
    extra = _bought(sheet, "attribute") + sheet.change_to("attribute_points")
    spent = sum(steps(sides) for _, sides in sheet.attributes)
    return Budget(spent, 2 + sheet.difficulty + extra)


def skill_points(sheet: Sheet) -> Budget:
    """2 + 3D, and three for each flaw spent on them."""
    extra = 3 * _bought(sheet, "skills") + sheet.change_to("skill_points")
    spent = sum(skill_cost(sides, sheet.die(ATTRIBUTE_OF[name])) for name, sides in sheet.skills)
    return Budget(spent, 2 + 3 * sheet.difficulty + extra)


def perks(sheet: Sheet) -> Budget:
    """One for every 2 D, and one for each flaw spent on it."""
    return Budget(len(sheet.perks), sheet.difficulty // 2 + _bought(sheet, "perk"))


def guidelines(sheet: Sheet) -> list[Guideline]:
    budgets = {
        "Attribute points": attribute_points(sheet),
        "Skill points": skill_points(sheet),
        "Perks": perks(sheet),
        "Traits": Budget(len(sheet.traits), MOST_TRAITS),
    }
    return [Guideline(name, str(budget), budget.left >= 0) for name, budget in budgets.items()]
