import json

import pytest
from bs4 import BeautifulSoup

from encounters import running
from rulebook.core.commands.goals import GoalWorked
from tests.archives.chronicle.pages import get, only_result, read, search
from tests.encounters.places import Place, text_of
from tests.forms import submitted
from tests.npcs.roster_pages import opened, reloaded, texts, url


def worked(screen):
    events = screen.table.entries.filter(undone=False).newest_first().first().told(for_gm=True)
    return [it for it in events if isinstance(it, GoalWorked)]


def test_strength_3_with_one_opponent_rolls_two_dice_and_a_6_fills_two(screen, sluice):
    screen.give("time_passes", dice="6 3")
    assert (worked(screen)[0].faces, reloaded(sluice).value) == ([6, 3], 4)


@pytest.mark.parametrize(("dice", "value"), [("1 3", 2), ("4 1", 3), ("5 5", 3), ("6 6", 4)])
def test_only_the_highest_die_counts(screen, sluice, dice, value):
    screen.give("time_passes", dice=dice)
    assert reloaded(sluice).value == value


def test_strength_1_with_two_opponents_still_rolls_one_die(screen, town, guild, sluice):
    town.groups.filter(pk=guild.pk).update(strength=1)
    town.groups.create(name="The Choir").against.add(guild)
    screen.give("time_passes")
    assert len(worked(screen)[0].faces) == 1


def test_an_npc_rolls_by_tier_and_the_odds_are_shown(screen, town):
    for tier in ("minor", "notable", "major"):
        town.goals.create(npc=town.npcs.create(name=tier, tier=tier), name="Rise")
    odds = "minor: Rise · 1d6, 50% notable: Rise · 2d6, 75% major: Rise · 3d6, 88%"
    assert odds in text_of(screen.ask("time_passes"))


def test_a_6_at_5_of_6_fills_the_clock_once_and_asks_for_the_next(screen, town, sluice):
    town.goals.update(value=5)
    screen.give("time_passes", dice="6 6")
    assert reloaded(sluice).value == 6
    assert all(it in read(screen, "tonight/") for it in ("Now: It floods.", "want next?"))
    assert "Nobody has a goal to work on" in text_of(screen.send("time_passes"))


def test_undo_restores_every_clock_and_redo_moves_them_again(screen, town, sedge, sluice):
    town.goals.create(npc=sedge, name="Retire")
    screen.give("time_passes", dice="6 1 4")
    for step, values in (screen.undo, [2, 0]), (screen.redo, [4, 1]):
        step()
        assert list(town.goals.values_list("value", flat=True)) == values


@pytest.mark.parametrize("fate", ["dead", "captured"])
def test_the_dead_and_the_captured_do_nothing(screen, town, sedge, sluice, fate):
    town.goals.create(npc=sedge, name="Retire")
    screen.give("set_fate", figures=[screen.key("Mother Sedge")], fate=fate)
    screen.give("time_passes")
    assert [it.goal.name for it in worked(screen)] == ["Seize the sluice"]


def test_a_goal_can_be_left_out(screen, town, sedge, sluice):
    other = town.goals.create(npc=sedge, name="Retire")
    screen.give("time_passes", goals=[other.key], dice="6")
    assert (reloaded(sluice).value, reloaded(other).value) == (2, 2)


def test_too_few_real_dice_change_nothing_and_the_form_keeps_them(screen, sluice):
    command = {"_command": json.dumps({"do": "time_passes"}), "goals": sluice.key}
    page = screen.post("move", **command, dice="6")
    assert BeautifulSoup(page.text, "html.parser").select_one("[name=dice]")["value"] == "6"
    assert reloaded(sluice).value == 2


def test_restart_leaves_a_goal_alone(screen, sluice):
    screen.give("tick_goal", goal=sluice.key)
    running.restart(screen.table.encounter)
    assert reloaded(sluice).value == 3


def test_a_goal_is_at_the_table_when_a_member_is(screen, sluice):
    assert "Seize the sluice" in screen.board()
    screen.give("remove", figures=[screen.key("Mother Sedge")])
    assert "Seize the sluice" not in screen.board()


def test_players_see_a_goal_only_as_it_was_shown(screen, ysolde, sluice):
    before = ysolde.board()
    screen.give("time_passes", dice="4 1")
    assert ysolde.board() == before
    screen.give("show_goal", goal=sluice.key)
    screen.give("time_passes", dice="6 1")
    assert "Seize the sluice 3 of 6" in read(ysolde, "people/")
    assert "5 of 6" not in ysolde.sees()
    assert "Hide Seize the sluice" in screen.board()
    screen.give("show_goal", goal=sluice.key, shown=False)
    assert "Seize the sluice" not in read(ysolde, "people/")


def test_the_dead_start_no_rumours(screen, sluice):
    screen.give("set_fate", figures=[screen.key("Mother Sedge")], fate="dead")
    screen.give("time_passes", dice="4 1")
    assert "Sedge" not in worked(screen)[0].rumour


def test_a_rumour_is_drafted_from_what_players_know(screen, town, guild, sedge, sluice):
    guild.members.add(town.npcs.create(name="Unmet"), through_defaults={"known": True})
    screen.give("time_passes", dice="4 1")
    [step] = worked(screen)
    assert all(it in step.rumour for it in ("The Eel Guild", "seize the sluice", "Mother Sedge"))
    town.groups.update(known=False)
    screen.give("time_passes", dice="4 1")
    [step] = worked(screen)
    assert "someone" in step.rumour
    assert not any(it in step.rumour for it in ("Eel", "Sedge"))


def test_only_tell_them_makes_a_rumour_public_and_only_once(screen, ysolde, guild, sedge, sluice):
    screen.give("time_passes", dice="4 1")
    assert "Nothing matches" in search(ysolde, "sluice")
    told = {"draft": worked(screen)[0].draft, "text": "[[The Eel Guild]] is buying keys."}
    screen.give("tell_rumour", **told)
    assert "buying keys" in read(ysolde, f"people/page/{guild.key}/")
    assert "buying keys" not in read(ysolde, f"people/page/{sedge.key}/")
    assert "They have been told that one" in text_of(screen.send("tell_rumour", **told))
    screen.undo()
    assert "buying keys" not in read(ysolde, "people/")


def test_a_goal_is_made_on_its_owners_page(gm_client, town, guild):
    goal = {"name": "Drain the fen", "segments": 4, "value": 5}
    assert "only 4 segments" in gm_client.post(url("add_goal", town, guild.key), goal).text
    page = gm_client.post(url("add_goal", town, guild.key), goal | {"value": 1}, follow=True)
    assert "Drain the fen" in page.text
    assert guild.goals.get().value == 1


def test_a_factions_standing_is_edited_and_several_join_in_one_step(gm_client, town, guild):
    rival, joining = town.groups.exclude(pk=guild.pk).get(), ("Osk", "Pell")
    standing = {"colour": "red", "attitude": "wary", "strength": 4, "works_against": [rival.key]}
    gm_client.post(url("edit_group", guild), opened(gm_client, guild, "edit_group") | standing)
    gm_client.post(url("group", guild), {"who": [town.npcs.create(name=it).key for it in joining]})
    assert (reloaded(guild).colour, guild.attitude, guild.strength) == ("red", "wary", 4)
    assert (guild.against.get(), guild.members.count()) == (rival, 3)


def test_a_far_entity_works_on_its_goal_and_a_reroll_takes_that_back(gm_client, town, sluice):
    town.house_rules = {"addons": {"demiurge": {"mode": "gmless"}}}
    town.save()
    screen = Place.gm(gm_client, town)
    screen.give("add_entity", name="the eel guild", distance="far", chance=6)
    screen.give("worlds_turn", dice="3 6 1")
    assert reloaded(sluice).value == 4
    screen.give("redo_result", result=only_result(screen), face=6)
    assert reloaded(sluice).value == 2


def test_a_filled_goal_asks_for_the_next_until_there_is_one(screen, town, guild, sluice):
    screen.give("tick_goal", goal=sluice.key, by=4)
    tonight = read(screen, "tonight/")
    assert "Seize the sluice. Now: It floods." in tonight
    assert (tonight.count("want next?"), tonight.count("What do they want?")) == (1, 1)
    town.goals.create(group=guild, name="Sell boats")
    assert "want next?" not in read(screen, "tonight/")


def test_tonight_leaves_out_the_goals_of_the_dead_and_the_binned(
    screen, town, guild, sedge, sluice
):
    town.goals.create(npc=sedge, name="Retire")
    screen.give("set_fate", figures=[screen.key("Mother Sedge")], fate="dead")
    screen.give("time_passes", dice="6 6")
    guild.bin()
    assert texts(get(screen, "tonight/"), ".step, .media h3") == ["The Reeve’s Men Neutral"]


def test_undo_still_restores_a_goal_whose_words_were_edited_since(screen, town, sluice):
    screen.give("time_passes", dice="6 1")
    page = url("goal", town, sluice.key)
    screen.client.post(page, submitted(screen.client.get(page).text) | {"outcome": "It drains."})
    screen.undo()
    assert (reloaded(sluice).value, sluice.outcome) == (2, "It drains.")


def test_a_draft_names_nobody_secret_who_is_in_the_goal(screen, town, sluice):
    town.npcs.create(name="Reeve Crane", alias="The Heron")
    town.groups.create(name="The Drowned Choir")
    town.goals.update(name="Sell Reeve Crane’s boat to the Drowned Choir and Mother Sedge")
    screen.give("time_passes", dice="4 1")
    assert "sell someone’s boat to someone and Mother Sedge" in worked(screen)[0].rumour
