"""Counting taps: every command that someone can give by pressing buttons alone.

Forms are sent as they open. Whatever needs a choice from a list is out of reach.
"""

import json
from dataclasses import replace

from pydantic import ValidationError

from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Prompt
from rulebook.core.view.menus import menu
from tests.rulebook.monkey import command, front_page, parts


def within_reach(sight, most=2):
    """Each command that takes no more taps than that, with their number, fewest first."""
    page = front_page(sight)
    openers = [it.value for it in parts(page, Action) if it.does == "open"]
    if own := sight.scene.find_ref(sight.actor.character):
        openers.append(own.key)
    views = [page]
    for taps in range(1, most + 1):
        yield from ((taps, it) for it in _given(sight, views))
        asked = {it.value for it in _enabled(views, "ask")} if taps < most else ()
        commands = (command(sight.ruleset, it) for it in sorted(asked))
        views = [it.prompt(sight) for it in commands if not sight.objection(it)]
        views += [_unfolded(sight, menu(sight, key)) for key in openers if taps == 1]


def _unfolded(sight, opened):
    """What a menu shows before another tap. In talk, a GM's has its numbers folded away too."""
    folded = {"stat_block": None, "prompts": ()} if sight.is_gm and not sight.is_fight else {}
    return replace(opened, more=(), **folded)


def _enabled(views, does):
    return [it for it in parts(views, Action) if it.does == does and not it.refusal]


def _given(sight, views):
    yield from (command(sight.ruleset, it.value) for it in _enabled(views, "give"))
    for prompt in parts(views, Prompt):
        request = json.loads(prompt.command) | _answers(prompt)
        for submit in prompt.submits:
            pressed = {submit.name: submit.value} if submit.name else {}
            try:
                yield command(sight.ruleset, request | pressed)
            except ValidationError:
                continue


def _answers(prompt):
    """A list shows its first choice unless another is chosen."""
    answers = {it.name: it.value for it in prompt.inputs if it.value != "" and "." not in it.name}
    for field in prompt.inputs:
        if field.control == "one" and field.value not in dict(field.choices):
            answers[field.name] = field.choices[0][0]
    return answers
