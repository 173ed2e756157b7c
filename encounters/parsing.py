"""Reading a command out of a request: a button's JSON, with a prompt's answers laid over it."""

import json
from contextlib import suppress
from typing import Any, get_args, get_origin

from django.http import QueryDict
from pydantic import ValidationError

from campaign.models import Campaign
from encounters.moves import CommandRequest
from encounters.viewers import Viewer
from rulebook import registry
from rulebook.core.engine.command import Command
from rulebook.core.model import explain
from rulebook.core.refusals import Refusal

GARBLED = "Retinue could not read that request. Reload the page and try again."


def parse_request(viewer: Viewer, posted: QueryDict) -> CommandRequest:
    key, scene, round_ = (posted.get(f"_{name}", "") for name in ("request", "scene", "round"))
    if not (round_.isascii() and round_.isdigit() and len(round_) < 10):
        raise Refusal(GARBLED)
    if not (key.isascii() and key.isalnum() and len(key) <= 64):
        raise Refusal(GARBLED)
    command, overrule = parse_command(viewer, posted), "_overrule" in posted
    return CommandRequest(command, key, scene, int(round_), overrule, viewer.gm_session)


def parse_command(viewer: Viewer, posted: QueryDict) -> Command[Any]:
    kind, given = decode(viewer.campaign, posted.get("_overrule") or posted.get("_command", ""))
    try:
        return kind.model_validate(given | _answers(kind, posted))
    except ValidationError as error:
        raise Refusal(explain(error, _labels(viewer, kind, given))) from error


def decode(campaign: Campaign, text: str) -> tuple[type[Command[Any]], dict[str, Any]]:
    """The kind of command that a button carries, and the fields that it gives."""
    try:
        given = json.loads(text)
        return registry.commands(campaign.rules)[given.pop("do")], given
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        raise Refusal(GARBLED) from error


def _answers(kind: type[Command[Any]], posted: QueryDict) -> dict[str, Any]:
    """An empty box is no answer, which for text is empty text."""
    answers: dict[str, Any] = {}
    for path, values in posted.lists():
        name, _, key = path.partition(".")
        if (field := kind.model_fields.get(name)) is None:
            continue
        if get_origin(field.annotation) is dict:
            answers[name] = answers.get(name, {}) | ({key: values[-1]} if values[-1] else {})
        elif list in map(get_origin, (field.annotation, *get_args(field.annotation))):
            answers[name] = [value for value in values if value]
        else:
            is_text = field.annotation is str or isinstance(field.default, str)
            answers[name] = values[-1] if values[-1] or is_text else None
    return answers


def _labels(viewer: Viewer, kind: type[Command[Any]], given: dict[str, Any]) -> dict[str, str]:
    """What the prompt calls each field, so that an error can use the same words."""
    with suppress(Refusal, ValidationError):
        sight, command = viewer.sight(), kind.model_validate(given)
        sight.validate(command)
        return {field.name: field.label for field in command.prompt(sight).inputs}
    return {}
