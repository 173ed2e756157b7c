"""A marker word is planted in every secret, and looked for in all that a player can get."""

import json
from contextlib import suppress

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ValidationError

from rulebook.core.commands.notes import SetNotes
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, WATCHER
from rulebook.core.state.clock import Clock
from rulebook.core.state.scene import Reminder, Trait
from rulebook.core.view.menus import menu
from rulebook.registry import SYSTEMS
from tests.rulebook.monkey import Monkey, front_page, pages, prompts
from tests.rulebook.table import Table

pytestmark = pytest.mark.parametrize("system", SYSTEMS)
quick = settings(max_examples=4, phases=[Phase.generate])
seeds = st.integers(0, 10**6)


def mark(model, marker):
    """Write the marker in every field of a sheet that takes free text."""
    for name, value in model:
        if isinstance(value, str):
            with suppress(ValidationError):
                setattr(model, name, f"{value} {marker}")
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, BaseModel):
                mark(part, marker)


def plant(table, key, marker, seed, **state):
    system, dice = table.ruleset.system, Dice(seed)
    sheeted = [it for it in (*system.starters(), *system.demo().roster) if it.sheet]
    profile = dice.pick(sheeted or [system.profile_type(name="Nobody")]).model_copy(deep=True)
    mark(profile.sheet or [], marker)
    told = {"tags": [f"Tag {marker}"], "public_notes": marker, "portrait": marker, "alias": ""}
    told |= {"private_notes": "zzprivate", "note": "zzprivate", "in_party": False, "ref": marker}
    told |= {"calling": marker} | dict.fromkeys(("manner", "want", "secret"), "zzprivate")
    table.add(f"Lord {marker}", profile=profile, key=key, **told | state)


def planted(system, seed):
    table = Table.demo(system)
    plant(table, "lurker", "zzlurker", seed, hidden=True)
    plant(table, "duke", "zzduke", seed + 1, alias="Veiled woman")
    plant(table, "guide", "zzguide", seed + 2, alias="The guide", in_party=True)
    scene = table.scene
    scene.clocks.append(
        Clock(key="doom", name="zzdoom", segments=4, each_round=True, visibility="secret")
    )
    scene.traits.append(Trait(key="trap", name="zztrap", secret=True))
    scene.reminders.append(Reminder(key="later", round=2, text="zzprivate"))
    table.play(SetNotes(notes="zzprivate", read_aloud="zzaloud"))
    return table


def revealed(scene):
    if scene.showing and scene.showing.text:
        yield "zzaloud"
    lurker = scene.find("lurker")
    if lurker and not lurker.hidden:
        yield "zzlurker"
    yield from (f"zz{f.key}" for f in scene.figures if not (f.masked or f.hidden))
    yield from (it.name for it in scene.clocks if it.visibility != "secret")
    yield from (it.name for it in scene.traits if not it.secret)


def everything_players_get(table):
    sights = [table.sight(actor) for actor in (WATCHER, *table.players[:1])]
    return [(seen := pages(sight), prompts(sight, seen)) for sight in sights]


def assert_kept(secrets, received, request):
    text = repr(received).lower()
    for marker in secrets:
        at = text.find(marker)
        assert at < 0, f"After {request}: …{text[max(at - 200, 0) : at + 60]}"


@quick
@given(seed=seeds)
def test_no_secret_reaches_a_player_until_the_gm_reveals_it(system, seed):
    play_with_secrets(system, seed)


def play_with_secrets(system, seed):
    table = planted(system, seed)
    monkey = Monkey(table, seed)
    secrets = {"zzlurker", "zzduke", "zzguide", "zzdoom", "zztrap", "zzprivate", "zzaloud"}
    assert all(marker in repr(pages(table.sight(GM))) for marker in secrets)
    for move in range(30):
        if move % 15 == 0:
            assert_kept(secrets, everything_players_get(table), f"{move} moves")
        monkey.shown.clear()
        request = monkey.step()
        secrets -= set(revealed(table.scene))
        told = [(it.stored(), it.line()) for it in table.outcome.players_events]
        shown = [it for actor, it in monkey.shown if actor != GM]
        assert_kept(secrets, [told, shown, table.board()], request)


@quick
@given(seed=seeds)
def test_a_players_forged_request_learns_nothing_from_its_refusal(system, seed):
    table = planted(system, seed)
    monkey, player = Monkey(table, seed), table.players[0]
    for _ in range(20):
        view = menu(table.sight(GM), monkey.chance.choice(["lurker", "duke", "guide"]))
        request = monkey.request(table.sight(GM), view)
        if "zz" not in json.dumps(request):
            monkey.give(request, player)
    refusals = [it for actor, it in monkey.shown if actor != GM]
    assert len(refusals) >= 5
    assert_kept({"zz"}, [table.players_log, refusals], "forged requests")


@quick
@given(seed=seeds, order=st.sampled_from(["acted", "numeric", "sides"]))
def test_a_secret_move_shows_players_nothing_but_a_public_pool(system, seed, order):
    table = planted(system, seed)
    table.scene.chosen_order = order
    monkey = Monkey(table, seed)
    in_sight = [figure.key for figure in table.scene.figures if not figure.hidden]
    compared = 0
    for _ in range(15):
        scene, (board, strip) = table.scene, front_page(table.sight(table.players[0]))
        request = monkey.step(GM, menu(table.sight(GM), "lurker"))
        lurker = table.scene.find("lurker")
        if not (lurker and lurker.hidden) or any(key in json.dumps(request) for key in in_sight):
            table.scene = scene
        elif "lurker" in json.dumps(request):
            now, strip_now = front_page(table.sight(table.players[0]))
            if now.pools == board.pools:
                assert (now, strip_now, table.outcome.players_events) == (board, strip, []), request
                compared += 1
            assert now.opposition == board.opposition, request
    assert compared
