from itertools import permutations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rulebook.core import limits
from tests.forms import submitted
from tests.npcs.factories import NPCFactory, tie
from tests.npcs.roster_pages import HTMX, reloaded, texts, url

ROUTES = {"NPC": "npcs:npc", "Character": "campaign:character", "Group": "npcs:group"}


def ties_on(client, end):
    page = reverse(ROUTES[type(end).__name__], args=[end.campaign.key, end.key])
    return texts(client.get(page), "#ties li p")


def form_for(client, end, made):
    return submitted(client.get(url("edit_tie", end, made.key)).text)


def test_any_two_are_tied_by_one_sentence_at_both_ends(gm_client, campaign, pip, guild, character):
    for one, other in permutations([pip, guild, character], 2):
        gm_client.post(url("add_tie", one), {"text": "robbed", "who": other.key})
        assert ties_on(gm_client, one) == ties_on(gm_client, other) == [f"{one} robbed {other}"]
        assert not campaign.ties.get().known
        campaign.ties.all().delete()


def test_a_tie_can_be_written_from_its_far_end(gm_client, pip, duke):
    gm_client.post(url("add_tie", pip), {"text": "robbed", "who": duke.key, "backwards": "on"})
    assert ties_on(gm_client, pip) == ["Duke robbed Pip"]


def test_the_same_tie_is_made_once_and_stays_known(gm_client, campaign, pip, duke):
    tie(pip, "robbed", duke, known=True)
    gm_client.post(url("add_tie", pip), {"text": " robbed", "who": duke.key})
    assert campaign.ties.get().known


def test_it_is_corrected_from_either_end(gm_client, pip, duke, guild):
    made = tie(pip, "robed", duke)
    form = form_for(gm_client, duke, made)
    gm_client.post(url("edit_tie", duke, made.key), form | {"text": "robbed"})
    assert ties_on(gm_client, duke) == ["Pip robbed Duke"]
    form = form_for(gm_client, pip, made)
    gm_client.post(url("edit_tie", pip, made.key), form | {"who": guild.key})
    assert (ties_on(gm_client, pip), ties_on(gm_client, duke)) == (["Pip robbed The Guild"], [])


def test_a_correction_does_not_undo_another_gms_marking(gm_client, pip, duke):
    made = tie(pip, "robed", duke, known=True)
    form = form_for(gm_client, pip, made)
    gm_client.post(url("mark_tie", duke, made.key), {"known": "false"})
    gm_client.post(url("edit_tie", pip, made.key), form | {"text": "robbed"})
    assert (reloaded(made).text, made.known) == ("robbed", False)


def test_two_corrections_clash_and_both_are_shown(gm_client, pip, duke):
    made = tie(pip, "knows", duke)
    form, address = form_for(gm_client, pip, made), url("edit_tie", pip, made.key)
    gm_client.post(address, form | {"text": "loves"})
    page = gm_client.post(address, form | {"text": "hates"})
    assert (submitted(page.text)["text"], texts(page, "pre")) == ("hates", ["Pip loves Duke"])
    gm_client.post(address, submitted(page.text))
    assert reloaded(made).text == "hates"


def test_a_removed_tie_waits_in_the_bin(gm_client, campaign, pip, duke):
    made = tie(pip, "robbed", duke)
    gm_client.post(url("remove_tie", duke, made.key))
    assert ties_on(gm_client, pip) == []
    page = gm_client.get(reverse("encounters:bin", args=[campaign.key]))
    assert texts(page, "li strong") == ["Pip robbed Duke"]
    gm_client.post(url("restore_tie", made))
    assert ties_on(gm_client, pip) == ["Pip robbed Duke"]


@pytest.mark.parametrize("end", ["duke", "guild", "character"])
def test_a_tie_waits_while_an_end_is_in_the_bin_and_goes_with_it(
    gm_client, campaign, pip, end, request
):
    end, page = request.getfixturevalue(end), reverse("encounters:bin", args=[campaign.key])
    tie(pip, "robbed", end)
    kept = tie(NPCFactory(campaign=campaign, name="Odo"), "likes", pip)
    end.bin()
    assert ties_on(gm_client, pip) == ["Odo likes Pip"]
    end.restore()
    assert len(ties_on(gm_client, pip)) == 2
    end.bin()
    shown_at = gm_client.get(page).context["emptying"]["shown_at"].value()
    gm_client.post(f"{page}empty/", {"shown_at": shown_at})
    assert list(campaign.ties.all()) == [kept]


def test_nobody_is_tied_to_themselves_or_to_another_campaign(gm_client, campaign, pip):
    for other in (pip, NPCFactory()):
        page = gm_client.post(url("add_tie", pip), {"text": "robbed", "who": other.key})
        assert submitted(page.text)["text"] == "robbed"
        assert "Choose someone else" in page.text
    assert not campaign.ties.exists()


def test_the_picker_searches_by_name_and_tells_namesakes_apart(gm_client, pip, duke):
    NPCFactory(campaign=pip.campaign, name="Duke", calling="Dog")
    page = gm_client.get(url("add_tie", pip), {"find": "DÜ"}, **HTMX)
    assert texts(page, "option") == ["Duke (Landlord)", "Duke (Dog)"]


@pytest.mark.parametrize(
    ("limit", "refusal"), [("TIES", "A campaign holds 1 ties."), ("TIES_EACH", "Pip has 1 ties,")]
)
def test_a_tie_past_a_limit_is_refused(gm_client, pip, duke, guild, monkeypatch, limit, refusal):
    monkeypatch.setattr(limits, limit, 1)
    made, binned = tie(pip, "robed", duke), tie(pip, "left", guild)
    binned.bin()
    page = gm_client.post(url("add_tie", guild), {"text": "hunts", "who": pip.key})
    assert (refusal in page.text, submitted(page.text)["text"]) == (True, "hunts")
    assert refusal in gm_client.post(url("restore_tie", binned), follow=True).text
    form = form_for(gm_client, pip, made)
    gm_client.post(url("edit_tie", pip, made.key), form | {"text": "robbed"})
    assert ties_on(gm_client, pip) == ["Pip robbed Duke"]


def test_a_page_takes_no_more_queries_for_more_ties(gm_client, campaign, pip):
    counts = set()
    for more in (1, 8):
        for other in NPCFactory.create_batch(more, campaign=campaign):
            tie(pip, "knows", other)
        with CaptureQueriesContext(connection) as queries:
            gm_client.get(url("npc", pip))
        counts.add(len(queries))
    assert len(counts) == 1
