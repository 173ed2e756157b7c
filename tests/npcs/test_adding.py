import pytest

from rulebook.core import limits
from tests.npcs.factories import NPCFactory
from tests.npcs.roster_pages import reloaded, texts, url


def test_a_name_is_enough(gm_client, campaign):
    page = gm_client.post(url("roster", campaign), {"name": " Old  Wenna "}, follow=True)
    assert texts(page, ".roster h2") == ["Old Wenna"]
    assert campaign.npcs.get().sheet is None


@pytest.mark.parametrize("name", ["", "  ", "x" * 201, "a\0b"])
def test_a_bad_name_is_refused_beside_the_field(gm_client, campaign, name):
    assert texts(gm_client.post(url("roster", campaign), {"name": name}), ".errorlist")
    assert not campaign.npcs.exists()


def test_markup_in_a_name_stays_text(gm_client, campaign):
    page = gm_client.post(url("roster", campaign), {"name": "<b>Pip</b>"}, follow=True)
    assert "<b>Pip" not in page.text
    assert texts(page, ".notice a") == ["<b>Pip</b>"]


def test_the_bin_can_be_taken_back(gm_client, campaign):
    npc = NPCFactory(campaign=campaign, name="Pip")
    assert "Pip is in the bin" in gm_client.post(url("bin", npc), follow=True).text
    assert texts(gm_client.get(url("roster", campaign)), ".roster h2") == []
    gm_client.post(url("restore", npc))
    assert texts(gm_client.get(url("roster", campaign)), ".roster h2") == ["Pip"]


def test_a_full_roster_takes_nobody_back_from_the_bin(gm_client, campaign, monkeypatch):
    monkeypatch.setattr(limits, "ROSTER", 1)
    binned, _ = NPCFactory.create_batch(2, campaign=campaign)
    binned.bin()
    assert "is full" in gm_client.post(url("restore", binned), follow=True).text
    assert reloaded(binned).deleted_at
