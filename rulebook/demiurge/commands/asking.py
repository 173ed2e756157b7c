"""The story's one box: what is typed there decides which roll answers it."""

from rulebook.core.engine.move import Move
from rulebook.core.model import Label
from rulebook.core.words import bare_words
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands.questions import AskOracle, TryChance
from rulebook.demiurge.happenings import Chance

_BEGINS_A_QUESTION = {
    *("am", "is", "are", "was", "were", "do", "does", "did", "has", "have", "had"),
    *("can", "could", "will", "would", "should", "any"),
}


class AskAnything(WorldCommand):
    """A question gets a yes or a no, and anything else is an attempt."""

    any_round = True

    text: Label = ""
    chance: Chance = 3

    def apply(self, move: Move) -> None:
        words, text = bare_words(self.text), self.text
        if not words or text.endswith(("?", "？", "؟")):
            AskOracle(question=text, chance=self.chance).apply(move)
        elif words[0] in _BEGINS_A_QUESTION and not text.endswith("."):
            AskOracle(question=f"{text}?", chance=self.chance).apply(move)
        else:
            TryChance(what=text.rstrip(".!"), chance=self.chance).apply(move)
