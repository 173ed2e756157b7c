"""What players get of ties and groups, in their notebook, in search and in a keepsake."""

import io
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from npcs.status import set_met, set_unmasked
from tests.npcs.factories import GroupFactory, NPCFactory, tie
from tests.npcs.roster_pages import texts, url

KNOWN = {"known": True}


def cards(client, campaign, **query):
    """Each page of the notebook, as its heading and what the party knows there."""
    index = BeautifulSoup(client.get(url("people", campaign), query).text, "html.parser")
    pages = [client.get(it["href"]) for it in index.select("main a[href*='/people/page/']")]
    return [" ".join(texts(it, "main header .grow, main .known p")) for it in pages]


def hits(client, campaign, words, page="archives:players:search"):
    return texts(client.get(reverse(page, args=[campaign.key]), {"q": words}), ".hits b")


def keepsake(gm_client, campaign, edition, form):
    response = gm_client.get(reverse("archives:keepsake", args=[campaign.key, edition, form]))
    zipped = ZipFile(io.BytesIO(b"".join(response)))
    return "".join(zipped.read(name).decode() for name in zipped.namelist())


@pytest.fixture
def secrets(campaign, pip, guild, character):
    unmet = NPCFactory(campaign=campaign, name="MARKER unmet")
    masked = NPCFactory(campaign=campaign, name="MARKER masked", alias="Hooded man")
    binned = NPCFactory(campaign=campaign, name="MARKER binned", lasting={"met": True})
    cabal = GroupFactory(campaign=campaign, name="MARKER cabal")
    set_met(masked, True)
    binned.bin()
    guild.known = True
    guild.save()
    for end in (unmet, masked, binned, cabal):
        for known_end in (pip, guild, character):
            tie(known_end, "MARKER known", end, **KNOWN)
    tie(pip, "MARKER secret", character)
    tie(pip, "MARKER removed", guild, **KNOWN).bin()
    cabal.members.add(pip, through_defaults=KNOWN)
    guild.members.add(unmet, masked, binned, through_defaults=KNOWN)
    guild.members.add(pip)


def test_players_get_nothing_that_is_secret_or_has_an_unknown_end(
    gm_client, player_client, campaign, secrets
):
    assert cards(player_client, campaign) == ["Hooded man", "Pip", "The Guild"]
    assert hits(player_client, campaign, "marker") == []
    for form in ("site", "notes"):
        assert "MARKER" not in keepsake(gm_client, campaign, "players", form)
        assert "MARKER secret" in keepsake(gm_client, campaign, "gm", form)


def test_players_get_what_is_known(gm_client, player_client, campaign, pip, guild, character):
    gm_client.post(url("mark_group", guild), {"known": "true"})
    guild.members.add(pip, through_defaults=KNOWN)
    tie(pip, "robbed", character, **KNOWN)
    tie(character, "spies on", guild, **KNOWN)
    tie(character, "trusts", campaign.characters.create(name="Maud"), **KNOWN)
    of_the_guild = "The Guild Members: Pip Ilse spies on The Guild"
    assert cards(player_client, campaign) == ["Pip The Guild Pip robbed Ilse", of_the_guild]
    assert cards(player_client, campaign, q="guild") == [of_the_guild]
    assert texts(player_client.get(url("people", campaign)), ".known p") == ["Ilse trusts Maud"]
    assert hits(player_client, campaign, "guild") == ["The Guild", "Ilse spies on The Guild"]
    for form in ("site", "notes"):
        kept = keepsake(gm_client, campaign, "players", form)
        assert all(words in kept for words in ("robbed", "spies on", "trusts"))


def test_an_alias_has_no_ties_until_it_comes_off(player_client, campaign, pip):
    duke = NPCFactory(campaign=campaign, name="Duke", alias="Hooded man")
    set_met(duke, True)
    tie(duke, "pays", pip, **KNOWN)
    assert cards(player_client, campaign) == ["Hooded man", "Pip"]
    set_unmasked(duke, True)
    assert cards(player_client, campaign) == ["Duke Duke pays Pip", "Pip Duke pays Pip"]


def test_someone_known_twice_over_has_ties_only_as_the_self_they_saw(player_client, campaign, pip):
    seen = {"met": True, "last_seen": {"name": "Fenn"}, "aliases_seen": ["Hooded man"]}
    prince = NPCFactory(campaign=campaign, name="Prince", alias="Hooded man", lasting=seen)
    tie(prince, "pays", pip, **KNOWN)
    expected = ["Fenn Fenn pays Pip", "Hooded man", "Pip Fenn pays Pip"]
    assert cards(player_client, campaign) == expected


def test_a_gm_finds_a_tie_by_its_words_and_its_ends(gm_client, campaign, pip, duke):
    tie(duke, "blackmails", pip)
    assert hits(gm_client, campaign, "pip BLACKMAIL", "archives:search") == ["Duke blackmails Pip"]
