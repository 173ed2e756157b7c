"""What OSR+ adds to figures' menus and stat blocks: shortcuts for each roll, and then its form."""

from rulebook.core.ui.parts import Action
from rulebook.core.ui.stat_blocks import StatBlock
from rulebook.osrplus import rolls
from rulebook.osrplus.checks import Check
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Disengage, Engage
from rulebook.osrplus.fighters import for_each_target
from rulebook.osrplus.harm import SetNumbers
from rulebook.osrplus.scene import Figure, Sight


def menu(sight: Sight, figure: Figure) -> list[Action]:
    if figure.is_character:
        return [sight.prompt_button("Check…", Check.of(sight.scene, figure))]
    if sight.is_gm:
        check = sight.prompt_button("Check…", Check(figure=figure.key))
        return [*_fights(sight, figure), check, *_upkeep(sight, figure)]
    return _fights(sight, figure) if figure.is_companion else []


def stat_block(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    checks = {
        key: sight.button(approach.name, Check(figure=figure.key, approach=key))
        for key, approach in rolls.approaches(figure.sheet).items()
    }
    targets = [it for it in _fights(sight, figure) if it.does == "give"]
    return block.with_buttons(checks).with_row(targets)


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
    if sight.scene.engagement_of(figure):
        actions.append(sight.button("Disengage", Disengage(figure=key)))
    if figure.ap < figure.sheet.ap:
        repair = SetNumbers(figure=key, left={"ap": figure.sheet.ap})
        actions.append(sight.button("Repair armour", repair))
    return [*actions, sight.prompt_button("Set numbers…", SetNumbers(figure=key))]
