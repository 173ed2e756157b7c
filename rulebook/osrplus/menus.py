"""What OSR+ adds to figures' menus and stat blocks: shortcuts for each roll, and then its form."""

from rulebook.core.commands.tracks import SpendTrack
from rulebook.core.ui.parts import Action
from rulebook.core.ui.stat_blocks import StatBlock
from rulebook.osrplus import attack_buttons, rolls
from rulebook.osrplus.attacks import Attack
from rulebook.osrplus.checks import Check
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Disengage, Engage
from rulebook.osrplus.fighters import for_each_target
from rulebook.osrplus.harm import SetNumbers, Stabilize
from rulebook.osrplus.scene import MP, Figure, Sight

USUAL_MP = (1, 2, 3)


def menu(sight: Sight, figure: Figure) -> list[Action]:
    if figure.is_character:
        check = sight.prompt_button("Check…", Check.of(sight.scene, figure))
        attacks = attack_buttons.strikes if sight.is_gm else attack_buttons.other_damage
        return [*attacks(sight, figure), check]
    if sight.is_gm:
        check = sight.prompt_button("Check…", Check(figure=figure.key))
        return [*_stabilize(sight, figure), *_fights(sight, figure), check, *_upkeep(sight, figure)]
    if figure.is_companion:
        return _fights(sight, figure)
    if figure.can_fall:
        return [attack_buttons.strike(sight, figure, "Attack…")]
    return _stabilize(sight, figure)


def _stabilize(sight: Sight, figure: Figure) -> list[Action]:
    """A dying friend has this button on their card."""
    if figure.lasting.fate != "dying" or figure.friendly:
        return []
    return [sight.prompt_button("Stabilize…", Stabilize(figure=figure.key))]


def stat_block(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    known = rolls.approaches(figure.sheet)
    buttons = {
        key: sight.button(approach.name, Check(figure=figure.key, approach=key))
        for key, approach in known.items()
    }
    if not figure.is_companion and sight.scene.characters:
        for key in rolls.weapons(figure.sheet):
            attack = Attack(figure=figure.key, approach=key)
            buttons[key] = sight.prompt_button(known[key].name, attack)
    best = Attack(figure=figure.key)
    characters = () if sight.objection(best) else best.shortcuts(sight, "Attack")
    attacking = [*characters, *attack_buttons.in_stat_block(sight, figure)]
    targets = [it for it in _fights(sight, figure) if it.does == "give"]
    block = block.with_buttons(buttons).with_row(attacking, "attack").with_row(targets)
    return _with_mp(sight, figure, block) if figure.sheet.mp else block


def _with_mp(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    """The usual costs take one tap, and the number opens the form for any other."""
    left = MP.left(figure)
    spends = (
        SpendTrack(figure=figure.key, track=MP.key, amount=it) for it in USUAL_MP if it <= left
    )
    row = [
        sight.button(str(it.amount), it, spoken=f"Spend {it.amount} MP", group="Spend MP")
        for it in spends
    ]
    form = sight.prompt_button("MP", SpendTrack(figure=figure.key, track=MP.key, regains=not left))
    return block.with_buttons({MP.key: form}).with_row(row)


def _fights(sight: Sight, figure: Figure) -> list[Action]:
    clocks = _clocks(sight, figure)
    return clocks if figure.sheet.boss else [*_engagements(sight, figure), *clocks]


def _engagements(sight: Sight, figure: Figure) -> list[Action]:
    key, group = figure.key, "Engage"

    def engage(target: Figure) -> Action:
        command = Engage(figure=key, targets=[target.key])
        return sight.button(sight.name(target), command, group=group)

    form = sight.prompt_button("Engage…", Engage(figure=key), "quiet", group=group)
    return [*for_each_target(sight, figure, engage), form]


def _clocks(sight: Sight, figure: Figure) -> list[Action]:
    key, group = figure.key, "Move the clock of"

    def contest(target: Figure) -> Action:
        command = MoveClock(figure=key, target=target.key)
        return sight.button(sight.name(target), command, group=group)

    form = sight.prompt_button("Move a clock…", MoveClock(figure=key), "quiet", group=group)
    return [*for_each_target(sight, figure, contest), form]


def _upkeep(sight: Sight, figure: Figure) -> list[Action]:
    key, actions = figure.key, []
    if not figure.is_companion:
        actions.append(sight.prompt_button("Attack a character…", Attack(figure=key)))
    if sight.scene.engagement_of(figure):
        actions.append(sight.button("Disengage", Disengage(figure=key)))
    if figure.ap < figure.sheet.ap:
        repair = SetNumbers(figure=key, left={"ap": figure.sheet.ap})
        actions.append(sight.button("Repair armour", repair))
    return [*actions, sight.prompt_button("Set numbers…", SetNumbers(figure=key))]
