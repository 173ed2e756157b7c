"""The attitude that a reaction roll proposes, on the GM's card of whoever reacted."""

from rulebook.core.commands.attitudes import AnswerReaction, reacting
from rulebook.core.engine.move import Sight
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import ATTITUDES
from rulebook.core.ui.parts import Banner, Card
from rulebook.core.view.people import TONES
from rulebook.core.words import roll_call


def with_proposal(sight: Sight, figure: Figure, card: Card) -> Card:
    """When several reacted, the first who is still there carries it."""
    reaction, figures = sight.scene.reaction, [it for it in reacting(sight.scene) if it.can_fall]
    if not (reaction and figures and figures[0] is figure):
        return card
    attitude = reaction.attitude
    accept = sight.button("Accept", AnswerReaction(attitude=attitude), "primary")
    dismiss = AnswerReaction(attitude=attitude, accept=False)
    answers = accept, sight.button("×", dismiss, "quiet", spoken="Dismiss the reaction")
    whose = roll_call(it.name for it in figures) if figures[1:] else ""
    banner = Banner("Reaction:", ATTITUDES[attitude], TONES[attitude], whose, answers)
    return card._replace(banner=banner)
