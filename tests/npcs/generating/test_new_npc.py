import pytest
from django.urls import reverse

from npcs.models import NPC
from rulebook.core import limits
from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory
from tests.npcs.generating.page import Page
from tests.stat_blocks import block_of

WORDS = ("name", "calling", "look", "manner", "want", "secret", "tags")
OF_A_CALLING = {"calling", "manner", "want", "secret"}


@pytest.fixture
def page(gm_client, campaign):
    return Page(gm_client, reverse("npcs:generate", args=[campaign.key]))


def changed(page, **changes):
    before = page.fields
    after = page.post(**changes).fields
    return {part for part in WORDS if before[part] != after[part]}


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_is_shown_is_what_is_saved(gm, gm_client, system):
    campaign = CampaignFactory(gms=[gm], system=system)
    page = Page(gm_client, reverse("npcs:generate", args=[campaign.key]) + "?rank=major")
    shown, blocks = page.fields, page.blocks
    page.post(save="roster")
    npc = campaign.npcs.get()
    assert (npc.name, npc.tier, npc.public_notes) == (shown["name"], "major", shown["look"])
    assert all(getattr(npc, part) == shown[part] for part in OF_A_CALLING)
    assert npc.tags == shown["tags"].splitlines()
    assert blocks == [block_of(npc.rules, npc.profile)]


def test_after_a_save_comes_another_of_the_same_kind(page):
    first = page.post(rank="3", role="thief").fields["name"]
    page.post(save="roster")
    assert (page.fields["rank"], page.fields["role"]) == ("3", "thief")
    assert page.fields["name"] != first
    assert page.html.select_one(".notice.success a").text == first


@pytest.mark.parametrize("part", [it for it in WORDS if it != "calling"])
def test_one_part_is_rerolled_by_itself(page, part):
    sheet = page.blocks
    assert changed(page, reroll=part) == {part}
    assert page.blocks == sheet


def test_what_is_kept_outlasts_a_roll_of_everything(page):
    sheet = page.post(role="thief").blocks
    assert changed(page, reroll="all", keep=["name", "sheet"]) == set(WORDS) - {"name"}
    assert (page.blocks, page.fields["keep"]) == (sheet, ["name", "sheet"])


def test_another_level_or_role_changes_only_the_sheet_of_one_whose_calling_is_kept(page):
    assert changed(page, rank="9", role="mage", keep=["calling"]) == set()
    assert "Level 9 Mage" in page.html.text


def test_a_calling_follows_the_role_and_brings_whatever_was_not_rewritten(page):
    page.post(role="thief")
    assert changed(page, role="paladin", want="a quiet life") == OF_A_CALLING
    assert page.fields["want"] == "a quiet life"


def test_a_calling_that_was_typed_stays_and_the_sheet_suits_it(page):
    page.post(reroll="sheet", calling="Ferryman")
    assert page.fields["calling"] == "Ferryman"
    assert "Ferryman" in page.html.select_one("p.heading").text


def test_a_kept_sheet_is_filed_under_another_tier_and_not_rerolled(page, campaign):
    sheet = page.post(rank="2").blocks
    assert page.post(rank="major", keep=["sheet"]).blocks == sheet
    page.post(save="roster")
    assert campaign.npcs.values_list("tier", "level").get() == ("major", 2)


@pytest.mark.parametrize("asked", [{"rank": "major"}, {"role": "beast"}])
def test_a_kept_sheet_that_cannot_be_what_is_asked_stays_and_says_so(gm, gm_client, asked):
    campaign = CampaignFactory(gms=[gm], system="2d20")
    page = Page(gm_client, reverse("npcs:generate", args=[campaign.key]) + "?rank=minor")
    sheet = page.blocks
    assert changed(page, keep=["sheet"], **asked) == set()
    assert page.blocks == sheet
    assert "This sheet is kept as it was." in page.html.text
    assert page.post(reroll="sheet").blocks != sheet
    assert "This sheet is kept" not in page.html.text


def test_a_beast_does_not_keep_a_persons_words(page):
    assert changed(page, role="beast", keep=["name"]) == set(WORDS) - {"name"}


def test_the_bestiary_gets_a_private_template_in_the_gms_own_words(page, gm):
    page.post(save="bestiary", name="<b>Ferryman</b>", tags="Strong\r\n\r\nSilent")
    template = gm.templates.get()
    assert (template.tags, template.shared) == (["Strong", "Silent"], False)
    assert page.html.select_one(".notice.success a").text == "<b>Ferryman</b>"


@pytest.mark.parametrize("place", ["roster", "bestiary"])
def test_a_double_click_saves_once(page, gm, place):
    shown = page.fields
    page.post(save=place).post(save=place, **shown)
    assert NPC.objects.count() + gm.templates.count() == 1


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"name": " "}, "This field is required"),
        ({"name": "a\0"}, "Null characters"),
        ({"tags": "x" * 201}, "200 characters at most"),
        ({"tags": "x\n" * 101}, "100 story tags at most"),
        ({"shown": "stale"}, "out of date"),
    ],
)
def test_bad_input_is_explained_and_keeps_what_was_typed(page, typed, message):
    page.post(save="roster", want="Revenge", **typed)
    assert message in page.html.text
    assert (page.fields["want"], NPC.objects.count()) == ("Revenge", 0)


def test_a_full_roster_says_so_and_keeps_the_npc_on_the_page(page, monkeypatch):
    monkeypatch.setattr(limits, "ROSTER", 0)
    assert changed(page, save="roster") == set()
    assert "is full" in page.html.text


def test_a_level_that_makes_no_sense_gets_the_range(page):
    assert "a number from 0 to 12" in page.post(rank="40").html.text


@pytest.mark.parametrize("who", ["stranger_client", "player_client", "other_gm_client"])
def test_only_the_campaigns_gms_get_in(request, page, who):
    client = request.getfixturevalue(who)
    assert client.post(page.url, page.fields | {"save": "roster"}).status_code == 404
