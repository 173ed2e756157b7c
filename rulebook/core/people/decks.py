"""Dealing from word lists as from decks of cards, so that nothing comes back before its time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from rulebook.core.dice import Dice


@dataclass(frozen=True)
class Hand:
    """The seed shuffles every list, and the number says how far down each to deal."""

    seed: str
    number: int = 0

    @property
    def next(self) -> Hand:
        return Hand(self.seed, self.number + 1)

    def card(self, words: str) -> str:
        return self.cards(words, 1)[0]

    def cards(self, words: str, count: int) -> list[str]:
        """Several come from far apart, to leave the next hands theirs."""
        size = len(entries(words))
        times_through, place = divmod(self.number, size)
        deck = _shuffled(words, f"{self.seed} {times_through}")
        return [deck[(place + nth * size // count) % size] for nth in range(count)]

    def blended(self, own: str, common: str, takes_own: Sequence[bool]) -> str:
        """From a short list or a long one, by a pattern that repeats as the hands go by."""
        times_through, place = divmod(self.number, len(takes_own))
        if not (own and takes_own[place]):
            return self.card(common)
        deck = _shuffled(own, self.seed)
        return deck[(times_through * sum(takes_own) + sum(takes_own[:place])) % len(deck)]

    def dice(self, purpose: str) -> Dice:
        return Dice(f"{self.seed} {self.number} {purpose}")


@cache
def entries(words: str) -> tuple[str, ...]:
    return tuple(re.split(r"\s*[|\n]\s*", words.strip()))


@lru_cache(maxsize=64)
def _shuffled(words: str, seed: str) -> list[str]:
    """Lists of one length would fall in step if the seed alone shuffled them."""
    deck = entries(words)
    return Dice(f"{seed} {deck[0]}").shuffled(deck)
