"""Opening a command's prompt, and drawing a live one again as it is filled in."""

from dataclasses import replace

from django.http import QueryDict

from encounters.parsing import parse_command
from encounters.viewers import Viewer
from rulebook.core.engine.move import Sight
from rulebook.core.refusals import AgainstTheRules
from rulebook.core.ui.prompts import Prompt

type Asked = tuple[Prompt, AgainstTheRules | None]
"""A prompt, and the rule that its command would break as it stands."""


def opened(viewer: Viewer, sight: Sight, posted: QueryDict) -> Asked:
    """The GM is asked even what the rules forbid, and can overrule on answering."""
    prompt, broken = _asked(viewer, sight, posted)
    if broken and not viewer.is_gm:
        raise broken
    return prompt, broken


def refreshed(viewer: Viewer, sight: Sight, posted: QueryDict) -> Asked:
    """What a form shows is what it does, so an answer counts only while the form offers it.

    For the same reason, the form keeps the command that it was opened with.
    """
    prompt, broken = _asked(viewer, sight, posted)
    answers = posted.copy()
    for name, values in posted.lists():
        if not (name.startswith("_") or prompt.offers(name, values[-1])):
            del answers[name]
    if len(answers) < len(posted):
        return refreshed(viewer, sight, answers)
    return replace(prompt, command=posted.get("_command", "")), broken


def _asked(viewer: Viewer, sight: Sight, posted: QueryDict) -> Asked:
    command = parse_command(viewer, posted)
    try:
        sight.validate(command)
    except AgainstTheRules as broken:
        return command.prompt(sight), broken
    return command.prompt(sight), None
