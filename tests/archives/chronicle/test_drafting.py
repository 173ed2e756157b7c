import pytest

from archives.chronicle import drafting
from archives.chronicle.prose import escaped
from campaign.templatetags.markdown import markdown
from encounters import running
from encounters.demos import load_demo
from rulebook.core.state.events import COLOUR, NEWS
from rulebook.registry import SYSTEMS
from tests.archives.chronicle.pages import editor, only_result
from tests.encounters.places import Place, act_on
from tests.factories import CampaignFactory


def draft(screen, *, players=True):
    return editor(screen, screen.table.night, players=players)["text"]


def section(screen, title, **whose):
    return draft(screen, **whose).partition(f"### {title}\n\n")[2].partition("\n\n###")[0]


@pytest.fixture
def solo(gm, gm_client):
    rules = {"addons": {"demiurge": {"mode": "gmless"}}}
    campaign = CampaignFactory(gms=[gm], system="plain", house_rules=rules)
    running.improvise(campaign, "The marsh")
    screen = Place.gm(gm_client, campaign)
    screen.give("add_entity", name="Old Meg")
    return screen


def test_it_tells_what_mattered_and_leaves_out_rolls_and_what_was_undone(played, screen):
    assert " ".join(section(screen, "The Toll Gate").split()) == (
        "The party meets [[Toll Knight]], two Guards and Hooded man. "
        "Ilse calls on [[Pip]]’s “Light Fingers”. "
        "A fight breaks out, and lasts two rounds. One Guard is left on death’s door. "
        "Éowyn’s horn sounds beyond the gate."
    )
    assert section(screen, "People met") == "[[Toll Knight]], two Guards and Hooded man."


def test_those_just_met_are_not_named_again_as_the_foes(solo):
    solo.give("narrate", text="Reeds part")
    solo.give("add", text="3 robbers")
    solo.give("set_fight")
    solo.give("set_side", figures=[solo.key(f"Robber {it}") for it in (1, 2, 3)])
    solo.give("set_fight", on=False)
    assert "A fight breaks out with them." in section(solo, "The marsh")


def test_what_is_written_during_a_fight_comes_between_its_start_and_its_end(screen):
    screen.give("change_hp", figures=[screen.key("Guard 1")], amount=1)
    screen.give("narrate", text="Maud cuts the rope")
    screen.give("set_fate", figures=[screen.key("Toll Knight")], fate="surrendered")
    told = "A fight breaks out. Maud cuts the rope. [[Toll Knight]] surrenders."
    assert " ".join(section(screen, "The Toll Gate").split()).endswith(told)


def test_a_talk_is_what_was_said_remembered_and_found_out(screen, road):
    running.start(road.encounters.get(name="Supper at the Last Well"))
    screen.give("roll")
    screen.give("narrate", text="The soup arrives")
    promise = {"text": "Promised Ilse a boat.", "promise": True, "known": True}
    screen.give("remember", figure=screen.key("Hesper Quill"), **promise)
    screen.give("reveal", figures=[screen.key("Finch")])
    screen.give("add", text="Old Tom")
    screen.give("tick_clue", clue=road.clues.first().key)
    assert section(screen, "Supper at the Last Well").endswith(
        "The soup arrives. [[Hesper Quill]] promised Ilse a boat. [[Finch]] and Old Tom arrive. "
        "Found out: No order since spring has borne the Duke’s seal."
    )


def test_a_clue_that_is_taken_back_is_not_told(screen, road):
    for found, times in (True, 1), (False, 0), (True, 1):
        screen.give("tick_clue", clue=road.clues.first().key, found=found)
        assert draft(screen).count("Found out") == times


def test_a_knock_and_a_change_of_heart_are_no_fight(screen):
    knight = [screen.key("Toll Knight")]
    screen.give("change_hp", figures=knight, amount=1)
    for fate in ("surrendered", "active"):
        screen.give("set_fate", figures=knight, fate=fate)
    assert section(screen, "The Toll Gate").endswith("and Hooded man.")


def test_a_fight_lasts_until_it_is_marked_as_over(screen):
    screen.give("change_hp", figures=[screen.key("Guard 1")], amount=20)
    for _ in range(4):
        screen.give("next_round")
    screen.give("set_fight", on=False)
    assert "lasts five rounds" in draft(screen)


def test_the_gms_draft_has_the_secrets(played, screen):
    assert "Riders arrive" in draft(screen, players=False)
    assert "Duke Aldemar" in section(screen, "People met", players=False)
    assert not any(secret in draft(screen) for secret in ("Riders arrive", "Aldemar"))


def test_a_mask_that_came_off_is_listed_once_as_its_wearer(screen):
    screen.give("unmask", figure=screen.key("Duke Aldemar"))
    assert "Hooded man turns out to be [[Duke Aldemar]]." in section(screen, "The Toll Gate")
    assert section(screen, "People met") == "[[Toll Knight]], two Guards and [[Duke Aldemar]]."


def test_loose_ends_are_the_open_scene_its_clocks_and_whoever_got_away(screen):
    screen.give("next_round")
    screen.give("tick", clock=screen.key("Riders arrive"))
    screen.give("set_fate", figures=[screen.key("Toll Knight")], fate="fled")
    assert section(screen, "Loose ends").splitlines() == [
        "- The Toll Gate is unfinished.",
        "- Toll Knight got away.",
        "- “The gate closes” stands at 5 of 6.",
    ]


def test_starting_the_next_scene_from_end_scene_finishes_this_one(screen, road, toll_gate):
    supper = road.encounters.get(name="Supper at the Last Well")
    screen.client.post(f"{supper.get_absolute_url()}start/", {"ending": toll_gate.key})
    act_on(screen.client, supper, "end")
    assert "unfinished" not in draft(screen)


def test_a_campaign_clock_is_still_a_loose_end_when_its_scene_is_over(screen, toll_gate):
    screen.give("add_clock", name="Winter", segments=8, lasts=True)
    screen.give("next_round")
    running.end(toll_gate)
    assert section(screen, "Loose ends") == "- “Winter” stands at 0 of 8."


def test_a_starred_roll_is_told_and_a_starred_secret_only_to_the_gm(screen):
    screen.give("roll", formula="d20", purpose="the mule", dice="20")
    screen.give("narrate", text="The mule is a spy", secret=True)
    screen.table.entries.filter(words__contains="mule").update(starred=True)
    assert section(screen, "The Toll Gate").endswith("The GM rolls d20 for the mule: 20.")
    assert "The mule is a spy. *(secret)*" in draft(screen, players=False)


def test_a_call_that_the_gm_gave_back_is_not_retold(screen, ilse):
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    screen.give("veto", figure=screen.key("Pip"))
    assert "Light Fingers" not in draft(screen)


def test_a_crowds_fall_and_flight_are_each_told_once(screen):
    screen.give("add", text="6 wasps")
    wasps = [screen.key(f"Wasp {number}") for number in range(1, 7)]
    screen.give("change_hp", figures=wasps[:4], amount=3)
    screen.give("set_fate", figures=wasps[4:], fate="fled")
    ending = "Four Wasps are left on death’s door and two Wasps get away."
    assert section(screen, "The Toll Gate").endswith(ending)


def test_people_whose_names_end_in_capitals_are_not_taken_for_copies(screen):
    for name in ("Agent J", "Agent K"):
        screen.give("add", text=name)
    screen.give("set_fate", figures=[screen.key("Agent J"), screen.key("Agent K")], fate="dead")
    assert section(screen, "The Toll Gate").endswith("Agent J and Agent K die.")


def test_a_captive_is_a_loose_end(screen):
    screen.give("set_fate", figures=[screen.key("Toll Knight")], fate="captured")
    assert "- Toll Knight ended the night in captivity." in section(screen, "Loose ends")


def test_a_result_that_was_set_by_hand_replaces_the_one_taken_back(solo):
    solo.give("worlds_turn", dice="6")
    assert "comes closer" in draft(solo)
    solo.give("redo_result", result=only_result(solo), face=1)
    assert section(solo, "The marsh") == "Old Meg draws off, and is now far."


def test_a_clock_that_ticks_each_round_does_not_hide_the_worlds_turn(solo):
    solo.give("add_clock", name="Dusk", segments=8, each_round=True)
    solo.give("worlds_turn", dice="6")
    assert section(solo, "The marsh") == "Old Meg comes closer, and is now close."
    assert section(solo, "People met") == "Old Meg."


def test_a_solo_game_is_told_to_its_end(solo):
    for turn in range(1, 6):
        solo.give("narrate", text=f"Step {turn}")
        solo.give("worlds_turn", dice="6" if turn % 2 else "1")
    solo.give("narrate", text="I go home")
    told = section(solo, "The marsh")
    assert (told.count("Step"), told.count("Old Meg")) == (5, 5)
    assert told.endswith("I go home.")


def test_a_recap_that_must_be_shorter_loses_its_least_important_lines_first(solo, monkeypatch):
    monkeypatch.setattr(drafting, "ROOM", drafting.ROOM | {COLOUR: 0, NEWS: 0})
    for turn in range(1, 4):
        solo.give("worlds_turn", dice="6" if turn % 2 else "1")
        solo.give("narrate", text=f"Step {turn}")
    assert " ".join(section(solo, "The marsh").split()) == "Step 1. Step 2. Step 3."


def test_experience_is_told(gm, gm_client):
    screen = Place.gm(gm_client, load_demo(gm, SYSTEMS["bx"]))
    foe = next(it for it in screen.scene.figures if it.side == "foe" and not it.hidden)
    screen.give("set_fate", figures=[foe.key], fate="dead")
    running.end(screen.table.encounter)
    assert "XP for 1 foe defeated" in section(screen, "The Goblin Door")


@pytest.mark.parametrize(
    "text",
    ["*Bob* _the_ `Bold`", "[a](b) ![c](d)", "# One", "1. Two", "- x", "+ y", "a|b ~~c~~ \\"],
)
def test_escaped_text_reads_back_as_itself(text):
    assert markdown(escaped(text)) == f"<p>{text}</p>\n"
