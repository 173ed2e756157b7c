"""The story's one box: what is typed there decides which roll answers it."""

from rulebook.core import limits
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Label
from rulebook.core.random_tables.shipped import KEYS
from rulebook.core.words import bare_words
from rulebook.demiurge.audience import WorldCommand, is_gmless
from rulebook.demiurge.commands.questions import AskOracle, TryChance
from rulebook.demiurge.happenings import Chance

_QUESTION_MARKS = ("?", "\N{FULLWIDTH QUESTION MARK}", "\N{ARABIC QUESTION MARK}")
_ASKS_YES_OR_NO = {
    *("am", "is", "are", "was", "were", "do", "does", "did", "has", "have", "had"),
    *("can", "could", "will", "would", "should", "any"),
}
_ASKS_OPENLY = {"what", "who", "whose", "where", "when", "why", "how", "which"}
_OF_WANTS = {"want", "wants", "need", "needs"}
_OF_A_PLACE = {"here", "there", "inside", "behind", "find", "see"}


class AskAnything(WorldCommand):
    """An open question gets a random table, any other a yes or a no, and the rest is an attempt."""

    any_round = True

    text: Label = ""
    chance: Chance = 3

    def apply(self, move: Move) -> None:
        question = _as_question(self.text)
        if question and (source := _source(move, question)):
            AskOpenly(text=question, source=source).apply(move)
        elif question or not self.text:
            AskOracle(question=question, chance=self.chance).apply(move)
        else:
            TryChance(what=self.text.rstrip(".!"), chance=self.chance).apply(move)


def _as_question(text: str) -> str:
    """With its question mark, or nothing if it asks nothing."""
    if text.endswith(_QUESTION_MARKS):
        return text
    first = next(iter(bare_words(text)), "")
    return f"{text}?" if first in _ASKS_YES_OR_NO | _ASKS_OPENLY and text[-1] not in ".!" else ""


def _source(sight: Sight, question: str) -> str:
    """The key of the random table that answers it, if any does. A GM may name one of their own."""
    find = sight.ruleset.library.random_table_named
    if sight.is_gm and (named := find(question) or find(question[:-1])):
        return named.key
    words = bare_words(question)
    if not words or words[0] not in _ASKS_OPENLY:
        return ""
    if _OF_WANTS.intersection(words):
        return KEYS["wants"]
    is_of_a_place = words[0] in {"what", "who"} and _OF_A_PLACE.intersection(words)
    return KEYS["here" if is_of_a_place else "sparks"]


class AskOpenly(WorldCommand):
    """Roll on a random table, and tell the row as the answer to a question."""

    any_round = True

    source: Key = KEYS["sparks"]
    text: Label = ""

    def apply(self, move: Move) -> None:
        question = _as_question(self.text)[: limits.NAME] or self.text.rstrip(".!")
        RollOn(source=self.source, question=question, private=not is_gmless(move)).apply(move)
