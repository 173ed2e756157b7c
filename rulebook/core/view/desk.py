"""The tools and notes that the GM has beside the board."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.conditions import AddCondition, EndCondition
from rulebook.core.commands.goals import TimePasses
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.initiative import OrderSides, RollInitiative, SetOrder
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import (
    AddReminder,
    AddTrait,
    Narrate,
    RemoveReminder,
    SetNotes,
)
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.commands.rounds import NextRound, NextTurn, Rest
from rulebook.core.commands.rumours import TellRumour
from rulebook.core.commands.secrecy import Hide, Reveal
from rulebook.core.commands.showing import ShowReadAloud, TakeDown
from rulebook.core.commands.sides import SetSide
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import CommandLike, Sight
from rulebook.core.state.turns import up_now
from rulebook.core.ui.parts import Action, Card, Fact
from rulebook.core.view.goals import clues
from rulebook.core.view.last_result import ResultStrip, result_strip


@dataclass(frozen=True)
class Desk:
    advance: tuple[Action, ...]
    dice: Action
    roll_on: Action
    last_result: ResultStrip | None
    write: Action
    tools: tuple[Action, ...]
    for_list: tuple[Action, ...]
    for_selected: tuple[Action, ...]
    new_clocks: tuple[Action, ...]
    jottings: tuple[Action, ...]
    reminders: tuple[Card, ...]
    clues: tuple[Action, ...]
    show: Action | None
    read_aloud: str
    notes: str
    strength: str


def desk(sight: Sight) -> Desk:
    scene = sight.scene
    return Desk(
        advance=_advance(sight),
        dice=sight.prompt_button("Dice", Roll(), shortcut="r"),
        roll_on=sight.prompt_button("Roll on…", RollOn(), shortcut="o"),
        last_result=result_strip(sight),
        write=sight.prompt_button(
            "Longer, or secret…", Narrate(), "quiet", spoken="Write in the log", shortcut="w"
        ),
        tools=_usable(sight, (it for rules in sight.ruleset.layers for it in rules.tools(sight))),
        for_list=_for_list(sight),
        for_selected=_for_selected(sight),
        new_clocks=(
            sight.prompt_button("New clock", AddClock(), "quiet", shortcut="c"),
            sight.prompt_button("New counter", AddClock(segments=None), "quiet"),
        ),
        jottings=(
            sight.prompt_button("Notes", SetNotes(), "quiet"),
            sight.prompt_button("Trait", AddTrait(), "quiet", spoken="Add a trait"),
            sight.prompt_button("Reminder", AddReminder(round=scene.round + 1), "quiet"),
        ),
        reminders=_reminders(sight),
        clues=clues(sight),
        show=_show(sight),
        read_aloud=scene.read_aloud,
        notes=scene.notes,
        strength=_strength(sight),
    )


def rare_tools(*, in_prep: bool) -> tuple[Action, ...]:
    """The menu comes with the page and not with the board, so these are checked when pressed."""
    order = Action("Turn order", SetOrder().encoded(), "ask")
    in_play = (
        Action("Rest", Rest().encoded(), "give"),
        Action("Time passes…", TimePasses().encoded(), "ask"),
        Action("Tell a rumour…", TellRumour().encoded(), "ask"),
    )
    return (order,) if in_prep else (order, *in_play)


def _show(sight: Sight) -> Action | None:
    if sight.scene.showing:
        return sight.button("Stop showing", TakeDown(), "quiet")
    show = sight.button("Show the players", ShowReadAloud(), "quiet")
    return None if show.refusal else show


def _advance(sight: Sight) -> tuple[Action, ...]:
    """The last is the one that is usually wanted."""
    scene = sight.scene
    switch = SetFight(on=not scene.is_fight)
    if scene.in_prep:
        return (sight.button(f"Prepare as {'talk' if scene.is_fight else 'a fight'}", switch),)
    next_round = sight.button("Next round", NextRound(after=scene.round), shortcut="n")
    if not scene.is_fight:
        return next_round, sight.button("Fight", switch, "primary", shortcut="f")
    if scene.is_ambush:
        spring = sight.button("Spring the ambush", SetFight(), "primary", shortcut="f")
        return sight.button("Back to talk", switch), next_round, spring
    end = sight.button("End the fight", switch, shortcut="f")
    if scene.order == "acted":
        return end, next_round._replace(style="primary")
    up = up_now(scene)
    next_turn = NextTurn(up=up[0].key if up else "")
    return end, next_round, sight.button("Next turn", next_turn, "primary", shortcut="t")


def _for_list(sight: Sight) -> tuple[Action, ...]:
    scene, actions = sight.scene, []
    if len(hidden := [figure.key for figure in scene.figures if figure.hidden]) > 1:
        actions.append(sight.button("Reveal all", Reveal(figures=hidden), "quiet"))
    strangers = [it for it in scene.figures if not it.friendly]
    if scene.is_fight and strangers and all(it.side == "neutral" for it in strangers):
        everyone = SetSide(figures=[it.key for it in strangers])
        actions.append(sight.button("All against the party", everyone, "quiet"))
    if scene.is_fight and scene.order == "numeric":
        actions.append(sight.button("Roll initiative", RollInitiative(), "quiet"))
        spoken = "Initiative with real dice"
        actions.append(sight.prompt_button("⋯", RollInitiative(), "quiet", spoken=spoken))
    if scene.is_fight and scene.order == "sides":
        actions.append(sight.button("Roll initiative", OrderSides(), "quiet"))
        spoken = "Initiative with real dice"
        actions.append(sight.prompt_button("⋯", OrderSides(), "quiet", spoken=spoken))
    return _usable(sight, actions)


def _usable(sight: Sight, actions: Iterable[Action]) -> tuple[Action, ...]:
    return tuple(it for it in actions if not (sight.scene.in_prep and it.refusal))


def _for_selected(sight: Sight) -> tuple[Action, ...]:
    """The page adds the figures, so these are checked only when they are given."""
    asked = ({} if sight.scene.in_prep else _asked_for_selected(sight)) | {"Side": SetSide()}
    given = {"Reveal": Reveal(), "Hide": Hide(), "Remove": Remove()}
    return (
        *(Action(label, it.encoded(), "ask") for label, it in asked.items()),
        *(Action(label, it.encoded(), "give") for label, it in given.items()),
    )


def _asked_for_selected(sight: Sight) -> dict[str, CommandLike]:
    asked: dict[str, CommandLike] = {"Hurt or heal": ChangeHp(), "Condition": AddCondition()}
    if any(figure.lasting.conditions for figure in sight.scene.figures):
        asked["End a condition"] = EndCondition()
    for rules in sight.ruleset.layers:
        asked |= rules.for_selected
    return asked | {"Fate": SetFate()}


def _reminders(sight: Sight) -> tuple[Card, ...]:
    scene = sight.scene
    return tuple(
        Card(
            key=it.key,
            name=it.text,
            tone="secret",
            badge=str(it.round),
            facts=(Fact(f"Round {it.round}"),),
            corner=(sight.button("×", RemoveReminder(reminder=it.key), "quiet", spoken="Remove"),),
            up=it.round == scene.round and not scene.in_prep,
        )
        for it in sorted(scene.reminders, key=lambda it: it.round)
        if it.round >= scene.round
    )


def _strength(sight: Sight) -> str:
    npcs = [f for f in sight.scene.figures if not f.is_character and f.in_action]
    friends = [f.profile for f in npcs if f.friendly]
    foes = [f.profile for f in npcs if not f.friendly and f.side == "foe"]
    return sight.ruleset.system.strength(friends, foes)
