"""The tools and notes that the GM has beside the board."""

from dataclasses import dataclass

from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.conditions import AddCondition, EndCondition
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.initiative import OrderSides, RollInitiative, SetOrder
from rulebook.core.commands.notes import (
    AddReminder,
    AddTrait,
    Narrate,
    RemoveReminder,
    SetNotes,
)
from rulebook.core.commands.rounds import NextRound, NextTurn, Rest
from rulebook.core.commands.secrecy import Hide, Reveal
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import CommandLike, Sight
from rulebook.core.state.turns import up_now
from rulebook.core.ui.parts import Action, Card, Fact


@dataclass(frozen=True)
class Desk:
    advance: tuple[Action, ...]
    tools: tuple[Action, ...]
    for_selected: tuple[Action, ...]
    reveal_all: Action | None
    new_clocks: tuple[Action, ...]
    jottings: tuple[Action, ...]
    reminders: tuple[Card, ...]
    read_aloud: str
    notes: str
    strength: str


def desk(sight: Sight) -> Desk:
    scene = sight.scene
    hidden = [figure.key for figure in scene.figures if figure.hidden]
    return Desk(
        advance=() if scene.in_prep else _advance(sight),
        tools=_tools(sight),
        for_selected=_for_selected(sight),
        reveal_all=sight.button("Reveal all", Reveal(figures=hidden), "quiet")
        if hidden[1:]
        else None,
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
        read_aloud=scene.read_aloud,
        notes=scene.notes,
        strength=_strength(sight),
    )


def _advance(sight: Sight) -> tuple[Action, ...]:
    next_round = NextRound(after=sight.scene.round)
    if sight.scene.order == "acted":
        return (sight.button("Next round", next_round, "primary", shortcut="n"),)
    up = up_now(sight.scene)
    return (
        sight.button("Next turn", NextTurn(up=up[0].key if up else ""), "primary", shortcut="t"),
        sight.button("Next round", next_round, shortcut="n"),
    )


def _tools(sight: Sight) -> tuple[Action, ...]:
    tools = [
        sight.prompt_button("Dice", Roll(), shortcut="r"),
        sight.prompt_button("Write", Narrate(), spoken="Write in the log", shortcut="w"),
        sight.prompt_button("Turn order", SetOrder()),
    ]
    if sight.scene.order == "numeric":
        tools.append(sight.button("Roll initiative", RollInitiative()))
    if sight.scene.order == "sides":
        tools.append(sight.prompt_button("Roll initiative", OrderSides()))
    tools.append(sight.button("Rest", Rest()))
    tools += [tool for rules in sight.ruleset.layers for tool in rules.tools(sight)]
    return tuple(tool for tool in tools if not (sight.scene.in_prep and tool.refusal))


def _for_selected(sight: Sight) -> tuple[Action, ...]:
    """The page adds the figures, so these are checked only when they are given."""
    asked = {} if sight.scene.in_prep else _asked_for_selected(sight)
    given = {"Reveal": Reveal(), "Hide": Hide(), "Remove": Remove()}
    return (
        *(Action(label, it.encoded(), "ask") for label, it in asked.items()),
        *(Action(label, it.encoded(), "give") for label, it in given.items()),
    )


def _asked_for_selected(sight: Sight) -> dict[str, CommandLike]:
    asked: dict[str, CommandLike] = {"Hurt or heal": ChangeHp(), "Condition": AddCondition()}
    if any(figure.lasting.conditions for figure in sight.scene.figures if not figure.in_party):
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
