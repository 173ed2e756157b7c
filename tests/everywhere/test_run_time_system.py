"""A system that is in no source file is made while Retinue runs, and played through the pages."""

import pytest
from django.test import Client
from django.urls import reverse
from pydantic import Field, create_model

from campaign.models import Campaign
from rulebook import registry
from rulebook.core.commands.health import meet_fate
from rulebook.core.engine.command import Command
from rulebook.core.engine.demo import Demo
from rulebook.core.engine.move import Rules
from rulebook.core.engine.system import System
from rulebook.core.model import Key
from rulebook.core.state.figure import Figure
from rulebook.core.state.levels import Levels
from rulebook.core.state.profile import Profile, Sheet
from rulebook.core.state.scene import HouseRules, Scene
from tests.archives.portable.parcels import exported, imported
from tests.encounters.places import Place, act_on, text_of
from tests.factories import CampaignFactory, CharacterFactory, seat_client
from tests.forms import submitted
from tests.npcs.generating.page import Page
from tests.npcs.roster_pages import opened, texts, url


class Banish(Command):
    figure: Key

    def apply(self, move):
        meet_fate(move, move.npc(self.figure), "fled", "banished")


def make_system(name, number):
    """A game whose sheets hold one number, and whose one rule is that NPCs can be banished."""
    sheet = create_model("Sheet", __base__=Sheet, number=(int, Field(default=1, title=number)))
    profile = create_model("Profile", __base__=Profile, sheet=(sheet | None, None))
    figure = create_model("Figure", __base__=Figure, profile=(profile, ...))
    levels = Levels({"minor": range(2), "notable": range(2, 4), "major": range(4, 6)}, "Rank")
    return System(
        key=name.lower(),
        name=name,
        house_rules=HouseRules,
        sheet_type=sheet,
        profile_type=profile,
        figure_type=figure,
        scene_type=Scene[figure],
        levels=levels,
        suggested_tier=levels.tier_of,
        summary=lambda it: f"Rank {it.level}",
        stat_block=lambda it: f"{it.name}: {number} {(it.sheet or sheet()).number}",
        generate=lambda level, role, dice: sheet(number=10 * level),
        tag_grant=lambda scene: "a light",
        commands=(Banish,),
        rules=Rules(menu=lambda sight, it: [sight.button("Banish", Banish(figure=it.key))]),
        demo=lambda: Demo("The Crypt", characters=(), roster=()),
    )


@pytest.fixture
def lantern():
    return make_system("Lantern", "Dread")


@pytest.fixture
def registered(lantern):
    registry.register(lantern)
    yield lantern
    del registry.SYSTEMS[lantern.key]


@pytest.fixture(params=["registered", "known only to its campaign"])
def crypt(request, lantern, gm, gm_client, monkeypatch):
    """The second way proves that no page looks a campaign's system up for itself."""
    if request.param == "registered":
        request.getfixturevalue("registered")
        gm_client.post("/campaigns/new/", {"name": "The Crypt", "system": "lantern"})
        return gm.campaigns.get()
    monkeypatch.setattr(Campaign, "rules", lantern)
    return CampaignFactory(name="The Crypt", system="lantern", gms=[gm])


def add_ghoul(gm_client, campaign):
    gm_client.post(url("roster", campaign), {"name": "Ghoul"})
    ghoul = campaign.npcs.get()
    typed = {"level": "2", "has_sheet": "on", "sheet-number": "7"}
    gm_client.post(url("edit", ghoul), opened(gm_client, ghoul) | typed)
    return ghoul


def test_its_sheet_is_edited_in_a_form_made_from_its_schema(gm_client, crypt):
    ghoul = add_ghoul(gm_client, crypt)
    editor = gm_client.get(url("edit", ghoul))
    assert texts(editor, "label[for=id_level], label[for=id_sheet-number]") == ["Rank", "Dread"]
    assert texts(gm_client.get(url("npc", ghoul)), "#stat-block") == ["Ghoul: Dread 7"]


def test_its_generator_rolls_an_npc(gm_client, crypt):
    Page(gm_client, reverse("npcs:generate", args=[crypt.key]) + "?rank=3").post(save="roster")
    assert crypt.npcs.get().sheet == {"number": 30}


def test_an_encounter_is_prepared_and_played_by_its_rules(gm_client, crypt):
    add_ghoul(gm_client, crypt)
    ilse = Place.player(seat_client(Client(), crypt, CharacterFactory(campaign=crypt)), crypt)
    screen = Place.gm(gm_client, crypt)
    screen.post("encounters", name="The Stair")
    stair = crypt.encounters.get()
    Place.prep(gm_client, stair).give("add", text="Ghoul")
    assert "Ghoul: Dread 7" in text_of(gm_client.get(f"{stair.get_absolute_url()}sheet/"))

    act_on(gm_client, stair, "start")
    ghoul = screen.key("Ghoul")
    screen.give("reveal", figures=[ghoul])
    assert "Banish" in text_of(screen.post("open", _command=ghoul))
    screen.give("banish", figure=ghoul)
    assert "Ghoul flees, banished" in ilse.sees()
    assert "Dread" not in ilse.sees()
    screen.undo()
    assert screen.figure("Ghoul").in_action

    act_on(gm_client, stair, "end")
    assert "The Stair" in text_of(gm_client.get(f"{screen.path}chronicle/"))


def test_it_has_a_bestiary(gm, gm_client, registered):
    add = "/bestiary/minor/add/?system=lantern"
    gm_client.post(add, submitted(gm_client.get(add).text) | {"name": "Wisp", "sheet-number": "4"})
    assert gm.templates.get().stat_block == "Wisp: Dread 4"


def test_its_campaign_comes_back_from_an_archive(gm, gm_client, registered):
    campaign = CampaignFactory(system="lantern", gms=[gm])
    add_ghoul(gm_client, campaign)
    assert imported(exported(campaign), gm).npcs.get().sheet == {"number": 7}
