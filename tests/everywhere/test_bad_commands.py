"""Every command of every system, given bad input by the GM and by a player."""

import json
from uuid import uuid4

import pytest

from encounters.loading import LoadedScene
from rulebook import registry
from rulebook.core.commands.catalogue import COMMANDS
from rulebook.core.engine.move import GM, Actor
from tests.everywhere.mischief import BAD_JSON, BAD_TEXT, ODD_TEXT, THOROUGH, Harm, ration
from tests.everywhere.pages import readable
from tests.everywhere.visits import undone
from tests.everywhere.world import make_world
from tests.rulebook.monkey import Monkey, buttons, pages, prompts

MOVES = 150 if THOROUGH else 12


def post(harm, place, page, request, scene, answers=None):
    """The GM overrules, to get as far into the rules as bad input can."""
    carrier = "_overrule" if place.path.startswith("/c/") else "_command"
    data = {"_request": uuid4().hex, "_scene": scene.key, "_round": scene.round}
    data |= {carrier: json.dumps(request), **(answers or {})}
    return harm.attempt(place.client, "post", f"{place.path}{page}/", data, (answers, request))


def examples(sight):
    """For each kind of command, what a button on the table would send, or else nothing."""
    view = pages(sight)
    carried = [it.value for it in buttons([view, prompts(sight, view)])]
    offered = {request["do"]: request for request in map(json.loads, carried)}
    return {
        kind: offered.get(kind, {"do": kind}) for kind in registry.commands(sight.ruleset.system)
    }


def own_commands(system):
    """Those that all systems share are tried with one of them."""
    if system == "plain":
        return list(registry.commands(registry.find_system(system)).values())
    return [it for it in registry.SYSTEMS[system].commands if it not in COMMANDS]


@pytest.mark.parametrize("system", registry.SYSTEMS)
def test_no_command_is_hurt_by_a_bad_field_or_a_bad_answer(gm, system):
    world, harm = make_world(gm, system), Harm()
    screen, tracker = world.screen, world.tracker
    sight = LoadedScene.of(screen.table).sight(GM)
    sound, fields, answers = examples(sight), ration(BAD_JSON), ration(BAD_TEXT)
    for command in own_commands(system):
        request, names = sound[command.kind()], list(command.model_fields)
        alone = names if THOROUGH else names[-1:]
        tries = [(request | {name: it}, {}) for name in alone for it in fields()]
        tries += [(request | dict.fromkeys(names, it), {}) for it in fields()]
        tries += [(request, {name: it}) for name in names for it in answers() if THOROUGH]
        tries += [(request, dict.fromkeys(names, it)) for it in answers()]
        post(harm, screen, "ask", request, sight.scene, dict.fromkeys(names, ODD_TEXT))
        for at, (given, answered) in enumerate(tries):
            place = tracker if command.for_players and at % 3 == 1 else screen
            with undone(place.client):
                for page in ("ask", "give") if THOROUGH else ("give",):
                    post(harm, place, page, given, sight.scene, answered)
    harm.check()


class Imp(Monkey):
    """It gives the worst answers that a prompt might accept."""

    def _value(self, field):
        if field.control == "number" and self.chance.random() < 0.3:
            return self.chance.choice([9999, -9999, 999, 100, 99, 24, 0])
        if field.control in {"text", "long"} and "dice" not in field.name:
            return self.chance.choice([ODD_TEXT, ODD_TEXT, "ﷺ" * 200, "100d1000!", field.value])
        return super()._value(field)


@pytest.mark.parametrize("system", registry.SYSTEMS)
def test_every_page_still_shows_after_an_evening_of_the_worst_answers(gm, system):
    world, harm, imp = make_world(gm, system), Harm(), Imp(seed=9)
    screen, tracker = world.screen, world.tracker
    seats = [(screen, GM), (screen, GM), (tracker, Actor("player", world.parts["character_key"]))]
    for move in range(MOVES):
        place, actor = seats[move % 3]
        sight = LoadedScene.of(screen.table).sight(actor)
        post(harm, place, "give", imp.request(sight), sight.scene)
        if THOROUGH:
            harm.attempt(place.client, "get", place.path)
    for client, path in readable(world):
        if THOROUGH or path in {screen.path, tracker.path} or "/chronicle/" in path:
            harm.attempt(client, "get", path)
    harm.check()
    assert screen.table.revision > MOVES / 3
