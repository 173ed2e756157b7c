"""Who may fight whom: what engaging and moving a clock both ask."""

from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.words import listed
from rulebook.osrplus.scene import Figure, Sight


def require_command_of(sight: Sight, figure: Figure) -> None:
    if figure.is_character:
        raise Refusal("Characters fight with their own rolls, not with clocks.")
    if not (sight.is_gm or figure.is_companion):
        raise Forbidden("You can only send a companion.")


def require_target(sight: Sight, actor: Figure, target: Figure) -> None:
    if target.is_character:
        raise Refusal("Characters fight with their own rolls, not with clocks.")
    if target.sheet.boss:
        raise Refusal(f"{sight.name(target)} is a boss: no clock, and no engaging them.")
    if target.friendly == actor.friendly:
        raise Refusal(f"{sight.name(actor)} and {sight.name(target)} are on the same side.")
    if target.hidden and not actor.hidden:
        raise Refusal(f"Reveal {target.name} first.")
    if not target.in_action:
        raise Refusal(f"{sight.name(target)} is already out of the fight.")


def targets_for(sight: Sight, actor: Figure) -> list[Figure]:
    return [
        figure
        for figure in sight.figures()
        if figure.has_clock and figure.in_action and not figure.hidden
        if figure.friendly != actor.friendly
    ]


def check_free(sight: Sight, figure: Figure) -> None:
    """While engaged, an NPC can do nothing but move an opponent's clock."""
    if opponents := sight.scene.opponents(figure):
        names = listed(map(sight.name, opponents))
        raise AgainstTheRules(f"{sight.name(figure)} is engaged with {names}.")


def with_level(sight: Sight, figure: Figure) -> str:
    return f"{sight.name(figure)} (level {figure.level})"
