"""The GM changes what a rival band carries."""

import re
from string.templatelib import Template

from rulebook.bx.bands import ForBand, treasure_of
from rulebook.bx.scene import BandRecord, Move, Sight
from rulebook.bx.sheet import Points
from rulebook.bx.treasure import COPPERS, Coin, Treasure
from rulebook.core import limits
from rulebook.core.model import Note, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, GmOnly
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.words import plain_lines

_VALUE = re.compile(r"[1-9][0-9]{0,8}|[1-9],[0-9]{3}|[1-9][0-9]{1,2},000")


class TreasureSet(GmOnly, Bookkeeping, kind="bx.treasure_set"):
    band: str
    treasure: str

    def words(self) -> Template:
        return t"{self.band:b} now carry {self.treasure}"


class SetTreasure(ForBand):
    """All of it at once, so whatever is left empty is gone."""

    coins: dict[Coin, Points] = {}
    gems: Sentence = ""
    jewellery: Sentence = ""
    magic_items: Note = ""

    def require(self, sight: Sight) -> None:
        self.require_treasure(sight)

    def prompt(self, sight: Sight) -> Prompt:
        band, _ = self.found(sight)
        now, hint = treasure_of(sight.scene, band), "What each is worth in gold, like “50 50 100”."
        return self.form(
            f"Treasure of {band.name}",
            *(Input(f"coins.{it}", it, "number", now.coins.get(it, "")) for it in COPPERS),
            Input("gems", "Gems", "text", " ".join(map(str, now.gems)), hint=hint),
            Input("jewellery", "Jewellery", "text", " ".join(map(str, now.jewellery)), hint=hint),
            Input("magic_items", "Magic items, one to a line", "long", "\n".join(now.magic_items)),
            submit="Save",
            rulings="B/X: Treasure and experience",
        )

    def apply(self, move: Move) -> None:
        band, _ = self.found(move)
        if len(magic_items := plain_lines(self.magic_items)) > limits.ROWS:
            raise Refusal(f"A band can carry {limits.ROWS} magic items at most.")
        treasure = Treasure(
            coins={coin: number for coin, number in self.coins.items() if number},
            gems=_values(self.gems),
            jewellery=_values(self.jewellery),
            magic_items=magic_items,
        )
        move.scene.lasting.bands.setdefault(band.key, BandRecord()).treasure = treasure
        move.tell(TreasureSet(band=band.name, treasure=str(treasure)))


def _values(text: str) -> list[int]:
    """1,200 and 10,000 are one value each. 100,500 could be one or two, so it is refused."""
    words = re.sub(r"[,;](?= |$)", "", text).split()
    if odd := next((it for it in words if not _VALUE.fullmatch(it)), None):
        raise Refusal(f"“{odd}” is not a value in gold. Put spaces between them: “50 50 100”.")
    return [int(it.replace(",", "")) for it in words]
