"""What 2d20 adds to figures' menus and stat blocks."""

from rulebook.core.commands.tracks import tracks_of
from rulebook.core.ui.parts import Action
from rulebook.core.ui.stat_blocks import StatBlock
from rulebook.twod20 import entrances
from rulebook.twod20.abilities import THREAT_FROM_A_VALUE, HandOver, Spend, UseValue
from rulebook.twod20.assists import Assist
from rulebook.twod20.cards import runs
from rulebook.twod20.corrections import SetNumbers
from rulebook.twod20.hits import Repair, is_kept_by_players
from rulebook.twod20.scene import Figure, Sight
from rulebook.twod20.sheet import SYSTEMS, SpecialRule
from rulebook.twod20.ship_turns import TakeTurn
from rulebook.twod20.tasks import Task


def menu(sight: Sight, figure: Figure) -> list[Action]:
    if figure.is_character:
        return [sight.prompt_button("Task…", Task(figure=figure.key))] if sight.is_gm else []
    actions = _npc_actions(sight, figure) if runs(sight, figure) else []
    if figure.scale and (sight.is_gm or is_kept_by_players(figure)):
        actions.append(sight.prompt_button("Repair…", Repair(figure=figure.key)))
    return [*actions, *_gm_only_actions(sight, figure)] if sight.is_gm else actions


def stat_block(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    """A rating opens a task that uses it. The keys are those of `stat_block.typeset`."""
    if not runs(sight, figure):
        return block
    key, sheet = figure.key, figure.sheet
    tasks = {
        **{f"Attributes {it}": Task(figure=key, attribute=it) for it in sheet.attributes},
        **{f"Skills {it}": Task(figure=key, skill=it) for it in sheet.skills},
        **{f"Systems {it.title()}": Task(figure=key, system=it) for it in SYSTEMS if figure.scale},
    }
    buttons = {
        at: sight.prompt_button(f"Task with {at.partition(' ')[2]}", task)
        for at, task in tasks.items()
    }
    for at, rule in enumerate(sheet.special_rules):
        if rule.cost and rule.effect == "custom":
            buttons[f"rule {at}"] = _ability(sight, figure, rule)._replace(aside="")
    for value in sheet.values if figure.profile.personal_threat else ():
        buttons[f"value {value}"] = sight.button("Use", UseValue(figure=key, value=value))
    for option in sheet.escalations:
        take = option.name not in figure.escalations
        escalate = entrances.Escalate(figure=key, option=option.name, take=take)
        label = option.name if take else f"Give up {option.name}"
        button = sight.button(label, escalate, "" if take else "quiet")
        buttons[f"escalation {option.name}"] = button
    assist = Assist(figure=key)
    helping = sight.button("Assist", assist, aside=assist.working(figure), group="Help a task")
    return block.with_buttons(buttons).with_row([helping])


def _ability(sight: Sight, figure: Figure, rule: SpecialRule) -> Action:
    """Paid for in the usual way. "Spend…" offers the others."""
    spend = Spend(figure=figure.key, amount=rule.cost, what=rule.title)
    return sight.button(rule.title, spend, aside=str(spend.split_cost(sight)))


def _npc_actions(sight: Sight, figure: Figure) -> list[Action]:
    key, assist = figure.key, Assist(figure=figure.key)
    abilities = [
        _ability(sight, figure, it)
        for it in figure.special_rules
        if it.cost and it.effect == "custom"
    ]
    refill = f"refills {THREAT_FROM_A_VALUE}"
    values = [
        sight.button(f"“{value}”", UseValue(figure=key, value=value), aside=refill)
        for value in figure.sheet.values
        if figure.profile.personal_threat
    ]
    return [
        *abilities,
        *values,
        sight.prompt_button("Spend…", Spend(figure=key, is_momentum_spend=figure.friendly)),
        sight.button("Assist", assist, aside=assist.working(figure)),
        sight.prompt_button("Assist…", assist),
        *([sight.button("Take a turn", TakeTurn(figure=key))] if figure.scale else []),
    ]


def _gm_only_actions(sight: Sight, figure: Figure) -> list[Action]:
    scene, key, actions = sight.scene, figure.key, []
    if figure.sheet.escalations:
        actions.append(sight.prompt_button("Escalate…", entrances.Escalate(figure=key)))
    if not figure.in_party and entrances.is_entering(scene, figure):
        actions.append(sight.prompt_button("As a reinforcement…", entrances.SetPrice(figure=key)))
    if figure.friendly and not figure.is_players_ship:
        allowed = figure.players_roll or scene.players_run(figure)
        label = "Roll for them myself" if allowed else "Let players roll"
        actions.append(sight.button(label, HandOver(figure=key, to_players=not allowed)))
    if figure.scale or tracks_of(sight, figure):
        actions.append(sight.prompt_button("Set numbers…", SetNumbers(figure=key)))
    return actions
