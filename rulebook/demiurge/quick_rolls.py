"""The single rolls, at one tap each. Their prompts take a question, a margin or real dice."""

from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Sight
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import Action, Card, Fact
from rulebook.demiurge import audience
from rulebook.demiurge.commands.questions import LIKELIHOODS, AskOracle, JudgeOutcome, TryChance
from rulebook.demiurge.commands.reactions import RollAttitude

BY_CHANCE = "Yes or no? Does it work?"


def cards(sight: Sight) -> tuple[Card, ...]:
    """A story has the chances under its box, so it needs no card for them."""
    how_well = _card(
        sight,
        "How well?",
        JudgeOutcome(),
        sight.button("A success", JudgeOutcome()),
        sight.button("A failure", JudgeOutcome(success=False)),
    )
    return (how_well,) if audience.has_story(sight) else (_by_chance(sight), how_well)


def buttons(sight: Sight) -> tuple[Action, ...]:
    """For the rolls that have no card. A story has a stranger's reaction in its menu."""
    if not audience.has_story(sight):
        return (sight.button("Reaction", RollAttitude(), spoken="Reaction of a stranger"),)
    oracle = sight.prompt_button("Yes or no…", AskOracle())
    return oracle, sight.prompt_button("Attempt…", TryChance())


def _by_chance(sight: Sight) -> Card:
    """Both are n in 6 on one die, so a yes also says that it works."""
    taps = (
        sight.button(str(n), AskOracle(chance=n), spoken=f"Yes or no? {n} in 6")
        for n in LIKELIHOODS
    )
    card = _card(sight, BY_CHANCE, AskOracle(), *taps)
    attempt = sight.prompt_button("Attempt…", TryChance(), "quiet")
    return card.with_corner(attempt)._replace(facts=(Fact("Tap its chance in 6"),))


def _card(sight: Sight, name: str, roll: Command, *taps: Action) -> Card:
    more = sight.prompt_button("⋯", roll, "quiet", spoken=f"More for “{name}”")
    return Card(roll.kind(), name, "dim", badge="⚄", corner=(more,), actions=taps)


def with_reaction(sight: Sight, figure: Figure, card: Card) -> Card:
    """In talk. It takes the place of a system's own, which stays in the menu."""
    if (
        figure.in_party
        or not figure.in_action
        or sight.scene.in_prep
        or not audience.runs_it(sight)
    ):
        return card
    spoken = f"Reaction of {sight.name(figure)}"
    card = card._replace(corner=tuple(it for it in card.corner if it.label != "Reaction"))
    return card.with_corner(sight.button("Reaction", RollAttitude(who=figure.key), spoken=spoken))
