"""The Demiurge as the core sees it."""

from collections.abc import Sequence

from rulebook.core.engine.addon import Addon, StoryRules
from rulebook.core.engine.move import CommandLike, Move, Sight
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import Action, Panel
from rulebook.demiurge import audience, leaving, panels, quick_rolls
from rulebook.demiurge.commands import (
    asking,
    aspects,
    beginning,
    cast,
    decisions,
    entities,
    fights,
    gmless,
    opening,
    questions,
    reactions,
    redoing,
    story_tools,
    strangers,
    tokens,
    turn,
)
from rulebook.demiurge.state import Settings, World
from rulebook.demiurge.story import clear_last_result, story


def _entrusts(sight: Sight, command: CommandLike) -> bool:
    return audience.is_gmless(sight) and gmless.is_shared(sight, command)


def _begin_round(move: Move) -> None:
    if audience.is_on(move):
        fights.pause_if_due(move)


def _settle(move: Move) -> None:
    """Even while it is switched off, so that no entity outlives its figure's new alias."""
    fights.schedule_pause(move)
    with World.changing(move.scene) as world:
        for entity in list(world.entities):
            if figure := audience.figure_of(move.scene, entity):
                cast.sync_with_figure(move, world, entity, figure)
    leaving.remove_those_gone(move)
    clear_last_result(move)


def _menu(sight: Sight, figure: Figure) -> Sequence[Action]:
    if figure.is_character or not audience.runs_it(sight):
        return ()
    reaction, group = reactions.RollAttitude(who=figure.key), "Roll a reaction to"
    actions = [
        sight.button("The party", reaction, group=group),
        *reaction.shortcuts(sight, group),
        sight.prompt_button("Someone else…", reaction, "quiet", group=group),
    ]
    if entity := cast.entity_for(sight, World.of(sight.scene), figure):
        actions.append(sight.prompt_button("As an entity…", entities.EditEntity.of(entity)))
    elif not figure.in_party:
        enlist = entities.AddEntity(
            figure=figure.key, stance="foe" if figure.side == "foe" else "friend"
        )
        actions.append(sight.prompt_button("Make an entity…", enlist))
    return actions if sight.is_gm else [*actions, *gmless.npc_menu(sight, figure)]


def _panels(sight: Sight) -> Sequence[Panel]:
    return panels.panels(sight) if audience.is_on(sight) else ()


DEMIURGE = Addon(
    name="The d6 Demiurge",
    credit=(
        "The world’s turn follows “The d6 Demiurge”, parts 2 and 3, from Lizard Man Diaries. "
        "The wording, the twists and the yes/no oracle are Retinue’s own."
    ),
    settings=Settings,
    commands=(
        *(turn.WorldsTurn, turn.ShowResults, turn.ShowAnswer),
        *(redoing.ReviewTurn, redoing.RedoResult, decisions.DecideResult),
        *(aspects.SetAspect, entities.AddEntity, entities.EditEntity, cast.DropSubject),
        *(tokens.AddToken, tokens.ChangeToken, fights.RerollPause),
        *(questions.AskOracle, questions.TryChance, questions.JudgeOutcome, reactions.RollAttitude),
        *(strangers.BringStrangers, gmless.ReadSheet),
        *(asking.AskAnything, asking.AskOpenly, story_tools.StoryTools),
        *(beginning.MakeWorld, opening.OpenWorld),
    ),
    rules=StoryRules(
        entrusts=_entrusts,
        counts_turns_in_talk=audience.is_on,
        begin_round=_begin_round,
        settle=_settle,
        talk_card=quick_rolls.with_reaction,
        menu=_menu,
        panels=_panels,
        story=story,
    ),
)
