"""The GM's own parts of a 2d20 board."""

from rulebook.core.ui.parts import Action, Fact, Panel
from rulebook.twod20 import adventures, entrances
from rulebook.twod20.reinforcements import Reinforce
from rulebook.twod20.scene import Sight


def tools(sight: Sight) -> tuple[Action, ...]:
    """Reinforcements come only once there is trouble, and an adventure begins before any."""
    if sight.is_fight or sight.scene.under_way:
        return (sight.prompt_button("Reinforcements", Reinforce()),)
    return (sight.prompt_button("New adventure", adventures.NewAdventure()),)


def panels(sight: Sight) -> tuple[Panel, ...]:
    if not sight.is_gm:
        return ()
    return _balance(sight) if sight.scene.in_prep else _first_adventure(sight)


def _first_adventure(sight: Sight) -> tuple[Panel, ...]:
    """For a GM who plays on without starting a scene, which would have begun it."""
    if not adventures.first_is_due(sight.scene):
        return ()
    threat = adventures.THREAT_PER_PC * len(sight.scene.characters)
    begin = sight.button("Begin the adventure", adventures.NewAdventure(), aside=f"{threat} Threat")
    note = Fact("Both are empty until you begin it, or start your first scene.", "dim")
    return (Panel("adventure", "The pools", (note,), actions=(begin,), leads=True),)


def _balance(sight: Sight) -> tuple[Panel, ...]:
    """Scale is the measure of balance between ships."""
    figures, lines = [it for it in sight.scene.figures if it.in_action], []
    allied = sum(it.scale for it in figures if it.friendly)
    opposed = sum(it.scale for it in figures if not it.friendly)
    if sight.is_fight and (allied or opposed):
        lines.append(Fact(f"Total Scale: {allied} with the party, {opposed} against it"))
    if due := sum(entrances.due(it) for it in figures if not it.friendly):
        lines.append(Fact(f"Escalation and reinforcements will take {due} Threat"))
    return (Panel("balance", "Balance", tuple(lines), leads=True),) if lines else ()
