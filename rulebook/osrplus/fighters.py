"""Who may act, and who may fight whom."""

from collections.abc import Callable

from rulebook.core.commands.tags import check_in_action
from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.ui.parts import Action
from rulebook.core.view.crowds import shortlist
from rulebook.core.words import roll_call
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


def for_each_target(
    sight: Sight, actor: Figure, button: Callable[[Figure], Action]
) -> list[Action]:
    """Only those that the rules allow. The form beside them says why the others are not."""
    allowed = [it for it in targets_for(sight, actor) if not button(it).refusal]
    return [button(it) for it in shortlist(sight, allowed)]


def check_free(sight: Sight, figure: Figure) -> None:
    """While engaged, an NPC can do nothing but move an opponent's clock."""
    if opponents := sight.scene.opponents(figure):
        names = roll_call(map(sight.name, opponents))
        raise AgainstTheRules(f"{sight.name(figure)} is engaged with {names}.")


def check_character_can_act(sight: Sight, by: str) -> None:
    """The one whom the GM names, or a player's own. The board that players share has neither."""
    if character := sight.caller(by) if by else sight.scene.find_ref(sight.actor.character):
        check_in_action(sight, character)


def with_level(sight: Sight, figure: Figure) -> str:
    return f"{sight.name(figure)} (level {figure.level})"
