"""Play with no GM: the story, one box under it, and the next step."""

from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import Narrate
from rulebook.core.commands.random_tables import RolledOn
from rulebook.core.commands.rounds import NextRound, RoundBegan
from rulebook.core.engine.move import Move, Sight
from rulebook.core.random_tables.shipped import KEYS
from rulebook.core.ui.parts import Action
from rulebook.core.ui.story import Story
from rulebook.core.view.desk import desk
from rulebook.demiurge import audience, cards, quick_rolls
from rulebook.demiurge.commands.asking import AskAnything, AskOpenly
from rulebook.demiurge.commands.beginning import MakeWorld
from rulebook.demiurge.commands.questions import LIKELIHOODS
from rulebook.demiurge.commands.story_tools import StoryTools
from rulebook.demiurge.commands.turn import WorldsTurn
from rulebook.demiurge.state import World

IDEAS = {
    "What is here?": KEYS["here"],
    "What do they want?": KEYS["wants"],
    "Spark": KEYS["sparks"],
}


def story(sight: Sight) -> Story | None:
    if not audience.has_story(sight):
        return None
    world = World.of(sight.scene)
    return Story(
        cards=(*cards.decisions(sight, world), *cards.named(sight), *cards.opening(sight, world)),
        hint=_hint(sight, world),
        write=Narrate().encoded(),
        ask=sight.button("Ask", AskAnything()),
        chances_label=quick_rolls.BY_CHANCE.replace("? ", "?\n"),
        chances=tuple(
            sight.button(
                str(n), AskAnything(chance=n), aside="in 6", spoken=f"{likelihood}, {n} in 6"
            )
            for n, likelihood in LIKELIHOODS.items()
        ),
        ideas=tuple(sight.button(label, AskOpenly(source=key)) for label, key in IDEAS.items()),
        more=sight.prompt_button("⋯", StoryTools(), spoken="More rolls and tools"),
        steps=_steps(sight, world),
    )


def clear_last_result(move: Move) -> None:
    """An answer is in the story, so its strip goes as soon as the story moves on.

    One that is secret, or that names someone to bring in, waits until the round is over.
    """
    last, told = move.scene.last_result, set(map(type, move.events))
    if last and audience.is_gmless(move) and move.players_events and RolledOn not in told:
        is_waiting = last.mentions or not last.is_shown
        if RoundBegan in told or not is_waiting:
            move.scene.last_result = None


def _hint(sight: Sight, world: World) -> str:
    if sight.is_fight:
        return ""
    if not audience.active(sight, world):
        return "Nothing moves in this world yet. Give it some weather, a friend and a foe."
    if not world.turns:
        return "The world moves first, and then you. Write what you do, or ask and tap its chance."
    return ""


def _steps(sight: Sight, world: World) -> tuple[Action, ...]:
    """Outside a fight, a round begins with the world's turn. In one, the world calls its pause."""
    if sight.is_fight:
        return _in_a_fight(sight)
    fight_key, turn_key = ("f", "g") if sight.is_gm else ("", "")
    fight = sight.button("Fight", SetFight(), shortcut=fight_key)
    if not audience.active(sight, world):
        return fight, sight.prompt_button("Make the world…", MakeWorld(), "primary")
    turn = WorldsTurn(after=world.turns)
    return fight, sight.button("World’s turn", turn, "primary", shortcut=turn_key)


def _in_a_fight(sight: Sight) -> tuple[Action, ...]:
    """Of the GM's usual buttons there is room for the way out, and for the one most wanted."""
    if sight.is_gm:
        way_out, *_, usual = desk(sight).advance
        return way_out, usual
    next_round = sight.button("Next round", NextRound(after=sight.scene.round), "primary")
    return sight.button("End the fight", SetFight(on=False)), next_round
