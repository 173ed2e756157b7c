"""Who the monsters that can talk are, by the library's names for them. These words are ours."""

from rulebook.bx.speakers import folk, peoples, wonders
from rulebook.core.state.profile import person_from


def speakers() -> dict[str, dict[str, str]]:
    decks = (folk.CARDS, peoples.CARDS, wonders.CARDS)
    cards = (card.splitlines() for deck in decks for card in deck.split("\n\n"))
    return {name: person_from(lines) for name, *lines in cards}
