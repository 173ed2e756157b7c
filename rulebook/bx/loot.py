"""Rolling monsters' treasure, in secret."""

import re
from itertools import groupby
from string.templatelib import Template

from rulebook.bx.finds import hide
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.bx.sheet import Book
from rulebook.bx.treasure import Treasure
from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.model import Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import GmOnly
from rulebook.core.ui.prompts import Prompt, Submit

_LETTER = re.compile(r"\b[A-V]\b")


class TreasureRolled(GmOnly, kind="bx.treasure_rolled"):
    source: str
    treasure: str
    working: str = ""

    def words(self) -> Template:
        return t"Treasure of {self.source:b}: {self.treasure}"

    def detail(self) -> str:
        return self.working


def names_a_type(text: str) -> bool:
    return bool(_LETTER.search(text))


def has_treasure(figure: Figure) -> bool:
    return names_a_type(figure.sheet.treasure_type)


def letters_of(figure: Figure) -> tuple[list[str], ...]:
    """The types that each of its kind carries, that they share, and that their lair holds."""
    from rulebook.bx import library

    outside, _, inside = figure.sheet.treasure_type.partition("(")
    return library.treasure_letters(*map(_LETTER.findall, (outside, inside)))


class _RecordedDice(Dice):
    """Dice that note what they show, since the library reports only what was found."""

    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self._dice = dice
        self._throws: list[tuple[int, int]] = []

    def roll(self, sides: int) -> int:
        self._throws.append((sides, face := self._dice.roll(sides)))
        return face

    def __str__(self) -> str:
        runs = groupby(self._throws, key=lambda throw: throw[0])
        return " · ".join(f"d{sides}: {' '.join(str(n) for _, n in run)}" for sides, run in runs)


def note_the_fallen(scene: Scene, figure: Figure) -> None:
    if figure.lasting.fate in {"active", "fled"}:
        scene.fallen.pop(figure.key, None)
    elif has_treasure(figure) and not (figure.hidden or figure.lasting.searched):
        scene.fallen[figure.key] = figure.profile.name


def _carriers(scene: Scene, figure: Figure) -> set[str]:
    """Those of its kind who have not fled. Any still in hiding are another encounter."""
    name = figure.profile.name
    alike = (it for it in scene.figures if it.profile.name == name and it.lasting.fate != "fled")
    present = {it.key for it in alike if figure.hidden or scene.in_prep or not it.hidden}
    return present | {key for key, kind in scene.fallen.items() if kind == name}


def _unsearched(scene: Scene, figure: Figure) -> set[str]:
    earlier = (it.key for it in scene.figures if it.lasting.searched)
    return _carriers(scene, figure).difference(scene.searched, earlier)


class RollTreasure(Command[Scene]):
    """For all of one kind: types P to T once each, U and V once, or the lair's A to O."""

    for_prep = True
    any_round = True

    figure: Key
    lair: bool = False
    dice: Sentence = ""

    def require(self, sight: Sight) -> None:
        if not has_treasure(figure := sight.figure(self.figure)):
            raise Refusal(f"{figure.name} has no treasure type.")
        if len(sight.scene.unfound) >= limits.ROWS:
            raise Refusal(f"{limits.ROWS} treasures wait to be found. Discard some first.")

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        hint = "Each chance’s d100, then its amount. You are told if another die is needed."
        return self.form(
            f"Treasure of {figure.profile.name}: {figure.sheet.treasure_type}",
            self.dice_input(hint=hint),
            submits=(Submit("Carried", "lair", "false"), Submit("In the lair", "lair", "true")),
            help="Types P to V are carried, and A to O lie in the lair.",
            rulings="B/X: Treasure and experience",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        count = self._search(move.scene, figure)
        with move.rolling(self.dice) as dice:
            treasure = self._roll(figure, count, recorded := _RecordedDice(dice))
        where = "lair" if self.lair else f"carried by {count}"
        source = f"{figure.profile.name} (type {figure.sheet.treasure_type}, {where})"
        if treasure != Treasure():
            hide(move, treasure, source)
        told = TreasureRolled(source=source, treasure=str(treasure), working=str(recorded))
        move.tell(told)

    def is_new(self, sight: Sight) -> bool:
        """Whether it looks anywhere that has not been searched."""
        scene, figure = sight.scene, sight.figure(self.figure)
        if self.lair:
            return figure.profile.name not in scene.lairs_searched
        return bool(_unsearched(scene, figure))

    def _search(self, scene: Scene, figure: Figure) -> int:
        """How many are searched: those who have not been yet, or else all of them afresh."""
        if self.lair:
            scene.lairs_searched = sorted({*scene.lairs_searched, figure.profile.name})
            return 0
        fresh = _unsearched(scene, figure)
        scene.searched += sorted(fresh)
        for carrier in filter(None, map(scene.find, fresh)):
            carrier.lasting.searched = True
        return len(fresh or _carriers(scene, figure))

    def _roll(self, figure: Figure, count: int, dice: Dice) -> Treasure:
        from rulebook.bx import library

        text = figure.sheet.treasure_type
        each, group, lair = letters_of(figure)
        times = int(match[1]) if (match := re.search(r"[×x] ?([1-9])\b", text)) else 1
        gold = re.search(r"\+ ?([0-9][0-9,]{0,8}) ?gp", text) if self.lair else None
        extra = Treasure(coins={"gp": int(gold[1].replace(",", ""))} if gold else {})
        letters = (lair if self.lair else each * count + group) * times
        kind: Book = "basic" if figure.profile.level <= 3 else "expert"
        return sum((library.roll_treasure(it, kind, dice) for it in letters), extra)


def treasure_rolls(figure: Figure) -> dict[str, RollTreasure]:
    """The rolls that could find anything, by where they look."""
    if not has_treasure(figure):
        return {}
    each, group, lair = letters_of(figure)
    places = {"carried": each or group, "in lair": lair}
    return {
        place: RollTreasure(figure=figure.key, lair=place == "in lair")
        for place, letters in places.items()
        if letters
    }
