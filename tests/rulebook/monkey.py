"""A random player who knows no system: it presses the buttons it finds, and fills in prompts.

Requests are the dicts that buttons carry, `{"do": kind, **fields}`, so they suit the app too.
"""

import dataclasses
import json
import random
from contextlib import suppress

from pydantic import ValidationError

from rulebook import registry
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.core.refusals import Refusal
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Prompt
from rulebook.core.view.board import board
from rulebook.core.view.desk import desk
from rulebook.core.view.menus import menu, strip

WORDS = ("Fog", "Prone", "d6", "2d6+1", "3 4", "6 6 1", "20", "<b>&é", "")
NUMBERS = (1, 1, 1, 2, 2, 3, 4, 6, 12, 0, -1, 99)


def parts(view, kind):
    """Everything of one kind in a board, a menu or any other view, however deep."""
    if isinstance(view, kind):
        yield view
    if dataclasses.is_dataclass(view):
        view = [getattr(view, field.name) for field in dataclasses.fields(view)]
    if isinstance(view, tuple | list):
        for part in view:
            yield from parts(part, kind)


def buttons(view):
    return [action for action in parts(view, Action) if action.does in {"give", "ask"}]


def command(ruleset, request):
    """The command for a request, or for the JSON that a button or a prompt carries."""
    fields = dict(json.loads(request) if isinstance(request, str) else request)
    return registry.commands(ruleset.system)[fields.pop("do")].model_validate(fields)


def front_page(sight):
    return [board(sight), desk(sight) if sight.is_gm else strip(sight)]


def pages(sight):
    """All that this person can look at without pressing anything but a figure."""
    return [*front_page(sight), *(menu(sight, figure.key) for figure in sight.figures())]


def prompts(sight, view):
    """The prompts that a view holds, and those that its enabled buttons open."""
    asked = {it.value for it in buttons(view) if it.does == "ask" and not it.refusal}
    commands = (command(sight.ruleset, value) for value in sorted(asked))
    return [*parts(view, Prompt), *(it.prompt(sight) for it in commands if not sight.objection(it))]


class Monkey:
    def __init__(self, table=None, seed=0):
        self.table, self.chance, self.dice = table, random.Random(seed), Dice(seed)
        self.shown = []

    def anyone(self):
        """The GM two times in three, and otherwise any player."""
        return self.chance.choice([GM, GM, self.chance.choice(self.table.players or [GM])])

    def step(self, by=None, view=None):
        """Make one move at the table. Returns its request if that was accepted."""
        by = by or self.anyone()
        request = self.request(self.table.sight(by), view)
        return request if request and self.give(request, by) else None

    def give(self, request, by=GM):
        """The GM sometimes overrules. `shown` gains the refusal, if there is one."""
        try:
            asked = command(self.table.ruleset, request)
        except ValidationError:
            return False
        try:
            overrule = by == GM and self.chance.random() < 0.3
            self.table.play(asked, by, dice=self.dice, overrule=overrule)
        except Refusal as refusal:
            self.shown.append((by, str(refusal)))
            return False
        return True

    def request(self, sight, view=None):
        """Something that this person might send, from this view or any. It needs no table."""
        view = view or self._page(sight)
        found = [*buttons(view), *parts(view, Prompt)]
        enabled = [it for it in found if not getattr(it, "refusal", "")]
        if not found:
            return None
        chosen = self._any_kind(enabled if enabled and self.chance.random() < 0.9 else found)
        if isinstance(chosen, Prompt):
            return self._answer(sight, chosen)
        return self._press(sight, chosen)

    def _any_kind(self, found):
        """Each kind of command is as likely as the next, however many buttons give it."""
        kinds = {}
        for it in found:
            carried = it.command if isinstance(it, Prompt) else it.value
            kinds.setdefault(json.loads(carried)["do"], []).append(it)
        return self.chance.choice(self.chance.choice(list(kinds.values())))

    def _page(self, sight):
        if sight.figures() and self.chance.random() < 0.4:
            return menu(sight, self.chance.choice(sight.figures()).key)
        return front_page(sight)

    def _press(self, sight, action):
        request = json.loads(action.value)
        takes_selection = (
            "figures" in registry.commands(sight.ruleset.system)[request["do"]].model_fields
        )
        if takes_selection and "figures" not in request:
            request["figures"] = self._some([figure.key for figure in sight.figures()])
        prompt = action.does == "ask" and self._ask(sight, request)
        return self._answer(sight, prompt) if prompt else request

    def _ask(self, sight, request):
        with suppress(ValidationError):
            asked = command(sight.ruleset, request)
            return self._prompt(sight, asked)
        return None

    def _prompt(self, sight, asked):
        try:
            sight.validate(asked, overruled=sight.is_gm)
            prompt = asked.prompt(sight)
        except Refusal as refusal:
            self.shown.append((sight.actor, str(refusal)))
            return None
        except ValidationError as error:
            raise AssertionError(f"The prompt of {asked!r} failed.") from error
        self.shown.append((sight.actor, prompt))
        return prompt

    def _answer(self, sight, prompt):
        options = buttons(prompt)
        if options and (not prompt.submits or self.chance.random() < 0.4):
            return self._press(sight, self.chance.choice(options))
        request = json.loads(prompt.command)
        for field in prompt.inputs:
            _put(request, field.name, self._value(field))
        if prompt.live:
            self._ask(sight, request)
        if prompt.submits and (submit := self.chance.choice(prompt.submits)).name:
            _put(request, submit.name, submit.value)
        return request

    def _value(self, field):
        """Mostly what a careful user would answer. None is a number left empty."""
        chance, keys = self.chance, [key for key, _ in field.choices]
        match field.control:
            case "switch":
                return bool(field.value) ^ (chance.random() < 0.25)
            case "one":
                kept = field.value in keys and chance.random() < 0.5
                return field.value if kept else chance.choice(keys or [None])
            case "many":
                return self._some(keys)
            case "number" if chance.random() < 0.6:
                return None if field.value == "" else field.value
            case "number":
                return chance.choice(NUMBERS)
        if ("dice" in field.name or field.value) and chance.random() < 0.85:
            return field.value
        return chance.choice(WORDS)

    def _some(self, keys):
        return self.chance.sample(keys, min(len(keys), self.chance.choice([0, 1, 1, 1, 1, 2, 3])))


def _put(request, name, value):
    outer, _, inner = name.partition(".")
    place = request.setdefault(outer, {}) if inner else request
    if value is None:
        place.pop(inner or outer, None)
    else:
        place[inner or outer] = value
