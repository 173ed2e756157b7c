import re

import pytest

from archives.chronicle.prose import escaped
from campaign.templatetags.markdown import markdown
from encounters import running
from encounters.demos import load_demo
from rulebook.registry import SYSTEMS
from tests.archives.chronicle.pages import editor
from tests.encounters.places import Place
from tests.factories import CampaignFactory


def draft(screen, *, players=True):
    return editor(screen, screen.table.night, players=players)["text"]


def section(screen, title, **whose):
    return draft(screen, **whose).partition(f"### {title}\n\n")[2].partition("\n\n###")[0]


def test_a_week_later_it_has_tags_rolls_and_defeats_under_the_names_used_then(played, screen, road):
    road.npcs.filter(name="Pip").update(name="Philippa")
    assert draft(screen).splitlines() == [
        "### The Toll Gate",
        "",
        "- Toll Knight, Guard 1, Guard 2 and Hooded man appear.",
        "- Ilse calls on Pip’s Light Fingers: +2.",
        "- The GM rolls d20 for the weather: 17.",
        "- Guard 1 is hit for 20. Guard 1 falls.",
        "- Éowyn’s horn sounds beyond the gate.",
        "",
        "### People met",
        "",
        "Toll Knight, Guard × 2 and Hooded man.",
        "",
        "### Who fell",
        "",
        "- On death’s door: Guard 1.",
    ]


def test_the_gms_draft_has_the_secrets(played, screen):
    assert section(screen, "Clocks that ran out", players=False) == "“Riders arrive”."
    assert "Duke Aldemar" in section(screen, "People met", players=False)


def test_a_mask_that_came_off_is_named_with_its_wearer(screen):
    screen.give("unmask", figure=screen.key("Duke Aldemar"))
    assert section(screen, "People met").endswith("and Duke Aldemar (met as Hooded man).")


def test_loose_ends_are_the_open_scene_its_clocks_and_whoever_got_away(screen):
    screen.give("next_round")
    screen.give("tick", clock=screen.key("Riders arrive"))
    screen.give("set_fate", figures=[screen.key("Toll Knight")], fate="fled")
    assert section(screen, "Loose ends").splitlines() == [
        "- The Toll Gate is unfinished, in round 2.",
        "- Toll Knight got away.",
        "- “The gate closes” stands at 5 of 6.",
    ]


def test_a_campaign_clock_is_still_a_loose_end_when_its_scene_is_over(screen, toll_gate):
    screen.give("add_clock", name="Winter", segments=8, lasts=True)
    screen.give("next_round")
    running.end(toll_gate)
    assert section(screen, "Loose ends") == "- “Winter” stands at 0 of 8."


def test_a_starred_secret_is_only_in_the_gms_draft(screen):
    screen.give("narrate", text="The mule bows")
    screen.give("narrate", text="The mule is a spy", secret=True)
    screen.table.entries.filter(words__contains="mule").update(starred=True)
    assert section(screen, "Starred moments") == "- The mule bows."
    assert "The mule is a spy" in section(screen, "Starred moments", players=False)


def test_a_call_that_the_gm_gave_back_is_not_retold(screen, ilse):
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    screen.give("veto", figure=screen.key("Pip"))
    assert "Light Fingers" not in draft(screen)


def test_a_long_scene_is_cut_short_but_keeps_every_turning_point(screen):
    for total in range(1, 16):
        screen.give("roll", formula="d20", dice=str(total))
    screen.give("change_hp", figures=[screen.key("Guard 2")], amount=20)
    assert section(screen, "The Toll Gate").endswith("Guard 2 falls.\n\n*And 5 more moves.*")


def test_a_crowds_fall_and_flight_are_each_told_once(screen):
    screen.give("add", text="6 wasps")
    wasps = [screen.key(f"Wasp {number}") for number in range(1, 7)]
    screen.give("change_hp", figures=wasps[:4], amount=3)
    screen.give("set_fate", figures=wasps[4:], fate="fled")
    assert section(screen, "The Toll Gate").splitlines()[-2:] == [
        "- Wasp is hit for 3. (×4) Wasp falls. (×4)",
        "- Wasp flees. (×2)",
    ]
    assert section(screen, "Who fell") == "- On death’s door: Wasp × 4."
    assert "- Wasp × 2 got away." in section(screen, "Loose ends")


def test_people_whose_names_end_in_capitals_are_not_taken_for_copies(screen):
    for name in ("Agent J", "Agent K"):
        screen.give("add", text=name)
    screen.give("set_fate", figures=[screen.key("Agent J"), screen.key("Agent K")], fate="dead")
    assert section(screen, "The Toll Gate").endswith("- Agent J is dead. Agent K is dead.")
    assert section(screen, "Who fell") == "- Dead: Agent J and Agent K."


def test_those_who_gave_up_are_listed_and_a_captive_is_a_loose_end(screen):
    screen.give("set_fate", figures=[screen.key("Toll Knight")], fate="captured")
    screen.give("set_fate", figures=[screen.key("Guard 2")], fate="surrendered")
    assert section(screen, "Who fell") == "- Captured: Toll Knight.\n- Surrendered: Guard 2."
    assert "- Toll Knight ended the night in captivity." in section(screen, "Loose ends")


def test_the_whole_of_a_worlds_turn_is_retold(gm, gm_client):
    rules = {"addons": {"demiurge": {"mode": "gmless"}}}
    screen = Place.gm(gm_client, CampaignFactory(gms=[gm], system="plain", house_rules=rules))
    screen.give("set_aspect", name="The fog")
    screen.give("add_entity", name="Old Meg")
    screen.give("worlds_turn")
    assert re.search(r"^- The fog .+\. Old Meg .+\.$", draft(screen), re.MULTILINE)


def test_loot_and_experience_are_gathered(gm, gm_client):
    screen = Place.gm(gm_client, load_demo(gm, SYSTEMS["bx"]))
    foe = next(it for it in screen.scene.figures if it.side == "foe" and not it.hidden)
    screen.give("set_fate", figures=[foe.key], fate="dead")
    running.end(screen.table.encounter)
    assert "XP for 1 foe defeated" in section(screen, "Loot and experience")


@pytest.mark.parametrize(
    "text",
    ["*Bob* _the_ `Bold`", "[a](b) ![c](d)", "# One", "1. Two", "- x", "+ y", "a|b ~~c~~ \\"],
)
def test_escaped_text_reads_back_as_itself(text):
    assert markdown(escaped(text)) == f"<p>{text}</p>\n"
