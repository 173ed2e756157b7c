import pytest

from rulebook.core import limits
from tests.npcs.factories import NPCFactory
from tests.npcs.roster_pages import reloaded, texts, url

CARDS = """Korg
Half-orc Fighter (L: 3)
M: 5, D: 3, S: 2
HP: 5/10, DEF: +3
“Friend of the Forest”
Hums when nervous

Toll Knight
Human Paladin (L: 7)
M: 6, D: 4, S: 2
"""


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


def test_several_cards_are_pasted_at_once_and_unknown_lines_kept(gm_client, campaign):
    gm_client.post(url("paste", campaign), {"text": CARDS})
    korg, knight = campaign.npcs.all()
    assert (korg.name, korg.level, korg.tags) == ("Korg", 3, ["Friend of the Forest"])
    assert korg.sheet["lines"] == "Hums when nervous"
    assert (knight.name, knight.tier) == ("Toll Knight", "major")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("Eggs, milk", "no OSR+ stat block"), (CARDS.replace("L: 7", "L: 700"), "Toll Knight")],
)
def test_a_paste_that_fails_adds_nobody_and_keeps_the_text(gm_client, campaign, text, reason):
    page = gm_client.post(url("paste", campaign), {"text": text})
    assert reason in texts(page, "main .error")[0]
    assert texts(page, "textarea") == [" ".join(text.split())]
    assert not campaign.npcs.exists()


def test_a_paste_that_would_overfill_the_roster_is_refused_whole(gm_client, campaign, monkeypatch):
    monkeypatch.setattr(limits, "ROSTER", 2)
    NPCFactory(campaign=campaign)
    assert "room for 1 more, not 2" in gm_client.post(url("paste", campaign), {"text": CARDS}).text
    assert campaign.npcs.count() == 1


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
