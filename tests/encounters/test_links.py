"""`[[Links]]`: how they are written, where they lead, and what players get of them."""

import json

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from tests.encounters.places import Place, text_of
from tests.npcs.roster_pages import opened, url


@pytest.fixture
def duke(road):
    return road.npcs.get(name="Duke Aldemar")


@pytest.fixture
def knight(road):
    return road.npcs.get(name="Toll Knight")


def save(gm_client, npc, **typed):
    return gm_client.post(url("edit", npc), opened(gm_client, npc) | typed)


def links_on(response):
    return {it.text: it["href"] for it in BeautifulSoup(response.text, "html.parser").select("a")}


def answers(response):
    page = BeautifulSoup(response.text, "html.parser")
    at_the_table = {it.text: it["data-answer"] for it in page.select("[data-answer]")}
    return at_the_table | {
        it.parent.text.strip(): it["value"] for it in page.select("[name=answer]")
    }


def test_a_link_leads_to_its_page_and_follows_a_rename(gm_client, knight, duke):
    save(gm_client, knight, private_notes="Fears [[duke aldemar]].", want="to please [[Pip]]")
    save(gm_client, duke, name="Duke *Osric*")
    found = links_on(gm_client.get(knight.get_absolute_url()))
    assert (found["Duke *Osric*"], "Pip" in found) == (duke.get_absolute_url(), True)
    assert opened(gm_client, knight)["private_notes"] == "Fears [[Duke *Osric*]]."


def test_a_link_to_nobody_stays_text(gm_client, knight):
    save(gm_client, knight, private_notes="Ask [[<b>Nobody</b>]].")
    assert "Ask [[<b>Nobody</b>]]." in text_of(gm_client.get(knight.get_absolute_url()))


def test_a_link_to_someone_in_the_bin_is_their_name_until_they_are_back(gm_client, knight, duke):
    save(gm_client, knight, secret="Robs [[Duke Aldemar]].")
    duke.bin()
    assert "Robs Duke Aldemar." in gm_client.get(knight.get_absolute_url()).text
    save(gm_client, knight, manner="Stiff.")
    duke.restore()
    assert "Duke Aldemar" in links_on(gm_client.get(knight.get_absolute_url()))


def test_two_of_one_name_are_told_apart(gm_client, road, knight):
    smith, _ = (road.npcs.create(name="Tom", calling=it) for it in ("Smith", "Drover"))
    refused = save(gm_client, knight, private_notes="Owes [[Tom]].")
    assert "[[Tom]] could mean any of 2." in refused.text
    offered = gm_client.get(reverse("npcs:suggest_links", args=[road.key]), {"q": "tom"})
    assert text_of(offered) == "Tom Smith Tom Drover"
    written = BeautifulSoup(offered.text, "html.parser").div["data-written"]
    save(gm_client, knight, private_notes=f"Owes {written}.")
    assert links_on(gm_client.get(knight.get_absolute_url()))["Tom"] == smith.get_absolute_url()


def test_a_page_lists_what_links_to_it(gm_client, road, screen, knight, duke):
    save(gm_client, knight, private_notes="Tall.\n\nFears [[Duke Aldemar]].")
    screen.give("remember", figure=screen.key("Pip"), text="Hid from [[Duke Aldemar]].")
    screen.give("set_notes", notes="Watch [[Duke Aldemar]].")
    page = gm_client.get(reverse("archives:linked_from", args=[road.key, duke.key]))
    assert [*(it.title for it in page.context["backlinks"])] == [
        *("Toll Knight", "The Tollmen", "Pip remembers", "The Toll Gate")
    ]
    assert "Toll Knight Fears Duke Aldemar. The Tollmen" in text_of(page)


def test_a_linked_line_is_among_their_appearances_after_a_rename(gm_client, road, screen):
    finch = road.npcs.get(name="Finch")
    screen.give("narrate", text="[[Finch]] runs off.", secret=True)
    save(gm_client, finch, name="Wren")
    page = gm_client.get(reverse("archives:appearances", args=[road.key, finch.key]))
    assert "Finch runs off." in text_of(page)


@pytest.mark.parametrize(
    ("choice", "read"),
    [("Use the alias", "Hooded man yawns."), ("Name them anyway", "Duke Aldemar yawns.")],
)
def test_the_gm_is_asked_before_players_get_a_masked_name(screen, ilse, duke, choice, read):
    asked = screen.send("narrate", text="[[Duke Aldemar]] yawns.")
    assert "Duke Aldemar is going as “Hooded man”." in asked.text
    assert "yawns" not in ilse.sees()
    screen.give("narrate", {"answer": answers(asked)[choice]}, text="[[Duke Aldemar]] yawns.")
    assert read in ilse.sees()
    assert duke.key not in json.dumps(screen.table.entries.last().players_events)


def test_public_notes_ask_too_and_keep_the_alias_for_players(gm_client, screen, ilse, knight, duke):
    typed = {"public_notes": "Bows to [[Duke Aldemar]]."}
    asked = save(gm_client, knight, **typed)
    assert "Bows to [[Duke Aldemar]]." in asked.text
    save(gm_client, knight, **typed, answer=answers(asked)["Use the alias"])
    screen.give("next_round")
    pages = [ilse.client.get(f"{ilse.path}{it}") for it in ("people/", "search/?q=bows")]
    for page in (*pages, ilse.post("open", _command=screen.key("Toll Knight"))):
        assert "Bows to Hooded man." in text_of(page)
        assert ("Aldemar" in page.text, duke.key in page.text) == (False, False)
    assert "Bows" not in ilse.client.get(f"{ilse.path}search/?q=aldemar").text


def test_marking_a_memory_as_known_asks_about_whom_it_names(gm_client, road, screen, knight):
    screen.give("remember", figure=screen.key("Toll Knight"), text="Pays [[Finch]].")
    memory = knight.memories.get()
    page = reverse("archives:memory", args=[road.key, knight.key, memory.key])
    typed = {"memory-text": "Pays [[Finch]].", "memory-night": 1, "memory-is_known": "on"}
    assert "They do not know of Finch yet." in gm_client.post(page, typed).text
    assert not knight.memories.get().is_known


def test_players_keep_the_name_that_they_were_told(gm_client, screen, ilse, knight):
    screen.give("narrate", text="[[Toll Knight]] spits.")
    screen.give("hide", figures=[screen.key("Toll Knight")])
    save(gm_client, knight, name="Sir Osric")
    assert ("Toll Knight spits." in ilse.sees(), "Osric" in ilse.sees()) == (True, False)


def test_a_players_links_find_nobody(screen, ilse, duke):
    ilse.give("narrate", text=f"[[Duke Aldemar]], [[Nobody]], [[Him @{duke.key}]]")
    assert screen.log()[-1] == "Ilse: [[Duke Aldemar]], [[Nobody]], Him"


def test_a_template_and_an_export_hold_no_keys(gm_client, gm, road, knight, duke):
    save(gm_client, knight, want="to please [[Duke Aldemar]]")
    gm_client.post(url("save_as_template", knight))
    assert gm.templates.get().want == "to please Duke Aldemar"
    exported = gm_client.get(f"{road.get_absolute_url()}roster/export/", {"as": "json"}).text
    assert ("to please [[Duke Aldemar]]" in exported, f"@{duke.key}" in exported) == (True, False)


def test_a_link_in_a_scene_that_is_only_prepared_leads_back(gm_client, road, duke):
    supper = road.encounters.get(name="Supper at the Last Well")
    Place.prep(gm_client, supper).give("set_notes", notes="[[Duke Aldemar]] is outside.")
    page = gm_client.get(reverse("archives:linked_from", args=[road.key, duke.key]))
    assert supper.name in [it.title for it in page.context["backlinks"]]
