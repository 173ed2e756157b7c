"""The Demiurge on the board: the world's turn, the tokens, the PCs' turn and the world itself."""

from rulebook.core.commands.notes import Narrate
from rulebook.core.engine.move import Sight
from rulebook.core.ui.parts import Action, Fact, Panel, Style, Tone
from rulebook.core.words import listed
from rulebook.demiurge import audience, cards, quick_rolls, results
from rulebook.demiurge.commands.aspects import SetAspect
from rulebook.demiurge.commands.cast import entity_for
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.commands.fights import RerollPause
from rulebook.demiurge.commands.reactions import RollAttitude
from rulebook.demiurge.commands.redoing import ReviewTurn
from rulebook.demiurge.commands.tokens import AddToken, ChangeToken
from rulebook.demiurge.commands.turn import ShowAnswer, ShowResults, WorldsTurn, unshown
from rulebook.demiurge.state import Aspect, Entity, Pace, Result, World


def panels(sight: Sight) -> list[Panel]:
    """A world that is still being made comes first, since nothing can roll without it."""
    if sight.scene.in_prep:
        pause = _fight(sight) if sight.is_gm else ()
        return [Panel("fight", "The world’s turn", actions=pause)] if pause else []
    world = World.of(sight.scene)
    *others, cast = (draw(sight, world) for draw in (_worlds_turn, _tokens, _pcs_turn, _world))
    being_made = cast.lines and not world.turns
    drawn = [cast._replace(leads=_leads(sight)), *others] if being_made else [*others, cast]
    return [panel for panel in drawn if panel.lines or panel.cards or panel.actions]


def _leads(sight: Sight) -> bool:
    """Whether the panels come before the figures, as they do for players with no story."""
    return not (sight.is_gm or audience.has_story(sight))


def _worlds_turn(sight: Sight, world: World) -> Panel:
    if sight.is_gm:
        lines = tuple(_told_to_gm(sight, world, result) for result in world.results)
    else:
        lines = tuple(map(Fact, world.heard_lines))
    if not audience.runs_it(sight):
        return Panel("worlds-turn", "The world’s turn", lines, leads=_leads(sight))
    if not world.turns:
        lines = (Fact("The surroundings move first, then the NPCs. Then the party reacts.", "dim"),)
    is_fight, turn = sight.scene.is_open_fight, WorldsTurn(after=world.turns)
    key, has_story, actions = "g" if sight.is_gm else "", audience.has_story(sight), []
    if sight.is_fight or not has_story:
        style: Style = "" if is_fight or has_story else "primary"
        actions.append(sight.button("World’s turn", turn, style, shortcut=key))
    if sight.is_gm and unshown(sight, world):
        actions.append(sight.button("Show the players", ShowResults()))
    actions.append(sight.prompt_button("Dice and rerolls", ReviewTurn()))
    title = "The world’s turn" + (" · in a fight" if is_fight else "")
    questions = () if has_story else cards.decisions(sight, world)
    return Panel("worlds-turn", title, lines, questions, tuple(actions), leads=_leads(sight))


def _told_to_gm(sight: Sight, world: World, result: Result) -> Fact:
    text = str(results.event(sight, world, result).line())
    return Fact(text) if result.key in world.heard else Fact(f"{text} (private)", "secret")


def _pcs_turn(sight: Sight, world: World) -> Panel:
    lines = (*_latest_answer(sight, world), *_who_has_gone(sight, world))
    if not audience.runs_it(sight):
        return Panel("pcs-turn", "The party’s turn", lines, leads=_leads(sight))
    actions = (
        *quick_rolls.buttons(sight),
        sight.prompt_button("Between NPCs…", RollAttitude()),
        *(
            [sight.prompt_button("Write at length…", Narrate())]
            if audience.has_story(sight)
            else []
        ),
        *_fight(sight),
        *_after_an_answer(sight, world),
    )
    rolls = quick_rolls.cards(sight)
    return Panel("pcs-turn", "The party’s turn", lines, rolls, actions, leads=_leads(sight))


def _latest_answer(sight: Sight, world: World) -> list[Fact]:
    if sight.is_gm and (answer := world.answer):
        return [Fact(f"{answer.text} (private)", "secret") if answer.private else Fact(answer.text)]
    return [Fact(world.heard_answer)] if world.heard_answer else []


def _after_an_answer(sight: Sight, world: World) -> list[Action]:
    if not (sight.is_gm and (answer := world.answer)):
        return []
    actions = [sight.button("Show the answer", ShowAnswer())] if answer.unshown else []
    figure = sight.scene.find(answer.figure)
    if figure and not figure.in_party and not entity_for(sight, world, figure):
        enlist = AddEntity(figure=figure.key, stance=answer.stance)
        actions.append(sight.button(f"Make {figure.name} a {answer.stance.capitalize()}", enlist))
    return actions


def _who_has_gone(sight: Sight, world: World) -> list[Fact]:
    """Players who only follow are told once there is something to react to."""
    party = [it for it in sight.scene.characters if it.takes_turns]
    if not party or not (audience.runs_it(sight) or world.heard):
        return []
    gone, waiting = ([it.name for it in party if it.acted is acted] for acted in (True, False))
    if not waiting:
        return [Fact("Everyone has gone.", "dim")]
    so_far = f" Gone: {listed(gone)}." if gone else ""
    return [Fact(f"Still to go: {listed(waiting)}.{so_far}", "dim")]


def _fight(sight: Sight) -> tuple[Action, ...]:
    if audience.is_gmless(sight) or not sight.is_fight:
        return ()
    after = Pace.of(sight.scene).pause_after
    label = f"Pause after round {after}" if after else "Set the pause…"
    return (sight.prompt_button(label, RerollPause(), aside="private"),)


def _tokens(sight: Sight, world: World) -> Panel:
    runs_it, pills = audience.runs_it(sight), []
    for token in sorted(world.tokens, key=lambda it: it.kind == "bane"):
        aside = token.kind + (", running out" if token.fading else "")
        tone: Tone = "ally" if token.kind == "boon" else "foe"
        pills.append(
            sight.prompt_button(
                token.name, ChangeToken(token=token.key), "pill", aside=aside, tone=tone
            )
            if runs_it
            else Action(token.name, style="pill", aside=aside, tone=tone)
        )
    if runs_it:
        label = "Add a boon or a bane"
        pills.append(sight.prompt_button("+" if pills else label, AddToken(), spoken=label))
    return Panel("tokens", "Boons and banes", actions=tuple(pills), leads=_leads(sight))


def _world(sight: Sight, world: World) -> Panel:
    shown = cards.subjects(sight, world)
    if not audience.runs_it(sight):
        return Panel("world", "The world", cards=shown)
    actions = (
        sight.prompt_button("New aspect", SetAspect()),
        sight.prompt_button("New entity", AddEntity()),
    )
    return Panel("world", "The world", _hints(sight, world), shown, actions)


def _hints(sight: Sight, world: World) -> tuple[Fact, ...]:
    active = audience.active(sight, world)
    advice = {
        Aspect: "Keep 2 to 4 aspects: the weather, the tide, the mood of the town.",
        Entity: "Keep 2 to 4 entities: a person, a beast or a group, near or far.",
    }
    return tuple(
        Fact(text, "dim")
        for kind, text in advice.items()
        if not 2 <= sum(isinstance(it, kind) for it in active) <= 4
    )
