from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse

from npcs import status
from npcs.models import NPC
from rulebook.core import limits
from tests.npcs.factories import NPCFactory
from tests.npcs.roster_pages import HTMX, reloaded, texts, url


@pytest.fixture
def npc(campaign):
    return NPCFactory(campaign=campaign, name="Pip", alias="A child", level=2, sheet={"hp": 3})


def fate_url(npc):
    return reverse("archives:fate", args=[npc.campaign.key, npc.key])


def test_one_click_joins_the_party_and_a_double_click_is_the_same(gm_client, npc):
    for _ in range(2):
        row = gm_client.post(url("status", npc), {"in_party": "true"}, **HTMX)
    assert texts(row, "button") == ["Put on the table: Pip", "Leave the party: Pip"]
    gm_client.post(url("status", npc), {"in_party": "false"})
    assert not reloaded(npc).in_party


def test_a_party_never_outgrows_a_scene(gm_client, npc, monkeypatch):
    monkeypatch.setattr(limits, "COMPANIONS", 1)
    NPCFactory(campaign=npc.campaign, in_party=True)
    answer = gm_client.post(url("status", npc), {"in_party": "true"}, **HTMX)
    assert (answer.status_code, reloaded(npc).in_party) == (409, False)


@pytest.mark.parametrize(
    ("name", "seen"), [("met", {"aliases_seen": ["A child"]}), ("unmasked", {})]
)
def test_each_button_changes_only_its_own_thing(gm_client, npc, name, seen):
    NPC.objects.update(lasting={"wounds": 1})
    gm_client.post(url("status", npc), {name: "true"})
    assert reloaded(npc).lasting == {"wounds": 1, name: True, **seen}


def test_a_move_made_since_the_npc_was_read_is_kept(npc):
    NPC.objects.update(lasting={"damage": 2})
    status.set_fate(npc, "fled")
    assert reloaded(npc).lasting == {"damage": 2, "fate": "fled"}


def test_someone_put_back_in_play_can_stand(gm_client, npc):
    NPC.objects.update(lasting={"fate": "dying", "damage": 3, "segments_lost": 2})
    gm_client.post(fate_url(npc), {"fate": "active"})
    assert reloaded(npc).lasting == {"damage": 2, "segments_lost": 1}


def test_an_unknown_fate_is_refused(gm_client, npc):
    page = gm_client.post(fate_url(npc), {"fate": "ascended"}, follow=True)
    assert texts(page, "main .error") == ["That is not one of the fates."]


def test_their_page_shows_their_state_and_notes(gm_client, npc):
    NPC.objects.update(
        lasting={"damage": 1, "conditions": [{"name": "Prone"}]}, public_notes="*Sly*"
    )
    page = gm_client.get(url("npc", npc))
    assert texts(page, "fieldset p.cluster") == ["Hurt 2 of 3 HP Prone"]
    assert texts(page, ".prose em") == ["Sly"]


@pytest.mark.django_db(transaction=True)
def test_changes_made_at_the_same_moment_all_count(npc):
    def wound(_):
        with status.changing(NPC.objects.get()) as figure:
            figure.lasting.wounds += 1
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(wound, range(12)))
    assert reloaded(npc).lasting == {"wounds": 12}
