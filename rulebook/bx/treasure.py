"""Coins, gems, jewellery and magic, as one bundle."""

from collections import Counter
from typing import Literal

from rulebook.core.model import Model, Sentence
from rulebook.core.words import counted

type Coin = Literal["pp", "gp", "ep", "sp", "cp"]
COPPERS: dict[Coin, int] = {"pp": 500, "gp": 100, "ep": 50, "sp": 10, "cp": 1}


class Treasure(Model):
    """Gems and jewellery are listed by what each is worth in gold."""

    coins: dict[Coin, int] = {}
    gems: list[int] = []
    jewellery: list[int] = []
    magic_items: list[Sentence] = []

    def __add__(self, other: Treasure) -> Treasure:
        return Treasure(
            coins=Counter(self.coins) + Counter(other.coins),
            gems=self.gems + other.gems,
            jewellery=self.jewellery + other.jewellery,
            magic_items=self.magic_items + other.magic_items,
        )

    def __str__(self) -> str:
        return "; ".join([*self._riches(), *self.magic_items]) or "nothing"

    @property
    def unidentified(self) -> str:
        """As its finders see it: they do not know what the magic items are."""
        curios = [counted(len(self.magic_items), "curious item")] if self.magic_items else []
        return "; ".join([*self._riches(), *curios]) or "nothing"

    @property
    def worth(self) -> int:
        """In whole gold pieces, leaving out the magic."""
        coppers = sum(COPPERS[coin] * number for coin, number in self.coins.items())
        return coppers // 100 + sum(self.gems) + sum(self.jewellery)

    def _riches(self) -> list[str]:
        coins = ", ".join(f"{self.coins[it]:,} {it}" for it in COPPERS if self.coins.get(it))
        gems = _valued(self.gems, "gem", "gems")
        jewellery = _valued(self.jewellery, "piece of jewellery", "pieces of jewellery")
        return [part for part in (coins, gems, jewellery) if part]


def _valued(values: list[int], one: str, many: str) -> str:
    lots = sorted(Counter(values).items(), reverse=True)
    each = " + ".join(f"{n} × {gp:,}" if n > 1 else f"{gp:,}" for gp, n in lots)
    return f"{counted(len(values), one, many)} ({each} gp)" if values else ""
