"""What every system must do. A new one is tested here as soon as it is in the registry."""

import json

import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.catalogue import COMMANDS
from rulebook.core.commands.rounds import NextRound, Rest
from rulebook.core.commands.scenes import End
from rulebook.core.commands.tags import UseTag
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, PLAYERS, WATCHER
from rulebook.core.play import play
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event
from rulebook.core.ui.prompts import Input
from rulebook.registry import ADDONS, SYSTEMS, commands
from tests.rulebook.monkey import Monkey, buttons, command, pages, parts, prompts
from tests.rulebook.table import Table


@pytest.fixture(params=SYSTEMS)
def system(request):
    return SYSTEMS[request.param]


def reloaded(model):
    return type(model).model_validate(json.loads(model.model_dump_json()))


def draw_everything(table):
    for actor in (GM, PLAYERS, WATCHER, *table.players[:1]):
        sight = table.sight(actor)
        for prompt in prompts(sight, pages(sight)):
            fields = type(command(table.ruleset, prompt.command)).model_fields
            assert {it.name.partition(".")[0] for it in parts(prompt, Input)} <= fields.keys()


def test_starters_have_unique_names(system):
    names = [profile.name.casefold() for profile in system.starters()]
    assert len(names) == len(set(names))


def test_everyone_named_in_a_demo_is_a_person_and_no_two_built_in_people_are_alike(system):
    named = system.demo().roster
    assert [it.name for it in named if not (it.calling and it.manner and it.want)] == []
    people = [it for it in (*system.starters(), *named) if it.calling or it.manner or it.want]
    assert len(people) >= len(named) + 10
    assert len({it.manner for it in people}) == len({it.want for it in people}) == len(people)
    assert [it.name for it in people if it.want_in_brief != f"Wants {it.want}."] == []


def test_starters_and_the_demos_cast_are_legal_and_survive_storing(system):
    for profile in (*system.starters(), *system.demo().roster, *system.demo().extras):
        assert not system.faults(profile), profile.name
        assert reloaded(profile) == profile
        assert system.summary(profile)
        assert profile.name.casefold() in system.stat_block(profile).casefold()


def test_every_role_and_level_generates_a_legal_sheet_and_a_seed_repeats_it(system):
    for role in system.roles.labels:
        for level in system.levels.all:
            sheet = system.generate(level, role, Dice(level))
            fields = {"name": "Vess", "level": level, "sheet": sheet}
            tier = system.suggested_tier(system.profile_type(**fields))
            profile = system.profile_type(**fields, tier=tier)
            assert not system.faults(profile), (role, level)
            assert reloaded(profile) == profile
            assert system.generate(level, role, Dice(level)) == sheet


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n\n\t",
        "Mother Sedge",
        "The ferryman owes the guild 30 crowns, and has not slept in 2 days.",
        "# Session 12\n\n- Buy rope (50 feet)\n- Ask about level 3 of the mine\n",
        "Name,Town,Age\nOda,Saltmarsh,41\n",
        '{"name": "Oda", "level": 3}',
        "Wants: a quiet life\nFears: the tide",
    ],
)
def test_text_that_is_no_stat_block_reads_as_nobody(system, text):
    assert system.read(text) == []


def test_each_command_of_the_core_the_system_and_the_add_ons_has_its_own_kind(system):
    listed = [*COMMANDS, *system.commands, *(it for addon in ADDONS for it in addon.commands)]
    assert list(commands(system).values()) == listed


def test_npcs_with_no_sheet_can_be_in_a_scene(system):
    table = Table(system.key)
    table.add("Barmaid", in_party=True, tags=["Hears Everything"])
    table.play(Add(text="2 strangers"), dice=Dice(1))
    assert [card.name for card in table.board().opposition] == ["Stranger 1", "Stranger 2"]
    draw_everything(table)
    monkey = Monkey(table)
    assert any([monkey.step() for _ in range(60)])  # noqa: C419


def test_an_empty_table_draws_and_plays(system):
    table = Table(system.key, characters=())
    draw_everything(table)
    for step in (NextRound(), Rest(), End()):
        table.play(step, dice=Dice(1))
    assert table.scene.round == 2


@pytest.mark.parametrize("begun", [False, True], ids=["in prep", "running"])
def test_each_demo_encounter_draws_for_every_audience(system, begun):
    for encounter in range(len(system.demo().encounters) or 1):
        draw_everything(Table.demo(system.key, encounter, begun=begun))


def test_a_watcher_has_no_button_to_press(system):
    assert buttons(pages(Table.demo(system.key).sight(WATCHER))) == []


@pytest.mark.parametrize("moves", [0, 40])
def test_a_button_is_enabled_exactly_when_its_command_is_accepted(system, moves):
    assert True in press_every_button(system, moves)


def test_that_check_also_meets_buttons_that_are_disabled():
    assert press_every_button(SYSTEMS["osrplus"], 40) == {True, False}


def press_every_button(system, moves):
    """Returns whether each was enabled."""
    table = Table.demo(system.key)
    monkey = Monkey(table)
    for _ in range(moves):
        monkey.step()
    enabled = set()
    for actor in (GM, *table.players[:1]):
        sight = table.sight(actor)
        seen = pages(sight)
        for button in {*buttons([seen, prompts(sight, seen)])}:
            asked = command(table.ruleset, button.value)
            if button.does == "give" and getattr(asked, "figures", None) != []:
                assert refusal_of(sight, asked) == button.refusal, button
                enabled.add(not button.refusal)
    return enabled


def refusal_of(sight, asked):
    try:
        play(sight, asked, Dice(1))
    except Refusal as refusal:
        return str(refusal)
    return ""


class CountedDice(Dice):
    rolled = 0

    def roll(self, sides):
        self.rolled += 1
        return super().roll(sides)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_is_stored_whole_and_a_refusal_costs_nothing(system, seed):
    table = Table.demo(system.key)
    monkey, accepted = Monkey(table, seed), 0
    for _ in range(70):
        scene, stored = table.scene, table.scene.model_dump()
        monkey.dice = CountedDice(monkey.chance.random())
        request = monkey.step()
        assert scene.model_dump() == stored, "the scene passed in was changed"
        if request is None:
            assert (table.scene, monkey.dice.rolled) == (scene, 0), monkey.shown[-1]
            continue
        accepted += 1
        assert reloaded(table.scene) == table.scene, request
        for event in (*table.outcome.events, *table.outcome.players_events):
            assert Event.load(json.loads(json.dumps(event.stored()))).line() == event.line()
    assert 30 < accepted < 70
    draw_everything(table)


def test_a_companions_tags_work_once_a_round(system):
    table = Table(system.key)
    table.add("Pip", in_party=True, tags=["Quick", "Quiet"])
    table.play(UseTag(figure="pip", tag="Quick"), "ilse")
    assert [it.label for it in table.card("pip").actions if it.style == "lit"] == ["Quick"]
    assert table.refusal(UseTag(figure="pip", tag="Quiet"), "corvin") == (
        "Ilse has already called on Pip this round."
    )
    table.play(NextRound(), dice=Dice(1))
    assert table.objection(UseTag(figure="pip", tag="Quiet"), "corvin") == ""
