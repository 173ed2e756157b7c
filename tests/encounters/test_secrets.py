import pytest
from django.db import transaction
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from encounters.demos import load_demo
from encounters.loading import LoadedScene
from npcs.acquaintances import acquaintances, known_groups
from rulebook.core.engine.move import GM, Actor
from rulebook.registry import SYSTEMS
from tests.encounters.places import Place, text_of
from tests.factories import PortraitFactory, seat_client
from tests.npcs.factories import tie
from tests.rulebook.monkey import Monkey

MARKER = "Zanzibar"
KNOWN = {"known": True}
TELLING = {"reveal", "unmask", "set_alias", "change_trait", "edit_clock", "show_read_aloud"}
TELLING |= {"show_portrait", "show_goal", "tick_clue"}


def test_a_hidden_figures_turn_and_clock_change_nothing_for_players(screen, ilse, tv):
    crossbow = screen.key("Crossbow on the roof")
    before = ilse.board(), tv.board()
    screen.give("mark_acted", figure=crossbow)
    screen.give("set_numbers", figure=crossbow, left={"clock": 1})
    screen.give("tick", clock=screen.key("Riders arrive"))
    screen.give("add", text="2 guards", hidden=True)
    screen.give("roll", private=True)
    screen.undo()
    assert (ilse.board(), tv.board()) == before


def test_revealing_a_figure_does_not_reveal_what_it_did_before(screen, ilse):
    crossbow = [screen.key("Crossbow on the roof")]
    screen.give("add_condition", figures=crossbow, name="Aiming", rounds=1)
    screen.give("next_round")
    screen.give("reveal", figures=crossbow)
    assert "Crossbow on the roof appears" in ilse.sees()
    assert "Aiming" not in ilse.sees()


def test_the_duke_is_only_ever_the_hooded_man_until_unmasked(screen, ilse, road):
    duke = screen.key("Duke Aldemar")
    screen.give("change_hp", figures=[duke], amount=2)
    refusal = ilse.send("engage", figure=ilse.key("Brannoch"), targets=[duke])
    assert "Hooded man is a boss" in refusal.text
    received = ilse.page().text + refusal.text + ilse.post("open", _command=duke).text
    assert "Aldemar" not in received
    assert road.npcs.get(name="Duke Aldemar").key not in received
    screen.give("unmask", figure=duke)
    assert "Hooded man is Duke Aldemar" in ilse.sees()
    assert "Hooded man is hit for 2" in ilse.sees()


def test_a_hidden_figure_is_refused_just_as_one_that_does_not_exist(screen, ilse):
    hidden = screen.key("Crossbow on the roof")
    answers = {text_of(ilse.post("open", _command=key)) for key in (hidden, "nosuchkey0")}
    assert answers == {"They are not in this scene. ✕"}


def test_view_as_player_is_what_the_seat_gets(screen, ilse, road):
    first = screen.client.get(f"{screen.path}as/").url
    assert Place(screen.client, first, screen.table).board() == ilse.board()


def plant(campaign, screen):
    secrets = {"tags": [MARKER], "private_notes": MARKER, "public_notes": MARKER}
    unspoken = dict.fromkeys(("manner", "want", "secret"), MARKER)
    campaign.npcs.update(**unspoken)
    secrets |= {"calling": MARKER, **unspoken}
    portrait = PortraitFactory(campaign=campaign, key=MARKER)
    campaign.npcs.create(name=f"{MARKER} One", portrait=portrait, **secrets)
    campaign.npcs.create(name=f"{MARKER} Two", alias="A stranger", portrait=portrait, **secrets)
    screen.give("add", text=f"{MARKER} One", hidden=True, side="neutral")
    screen.give("add", text=f"{MARKER} Two", side="neutral")
    masked, friend = campaign.npcs.get(name=f"{MARKER} Two"), campaign.characters.first()
    guild = campaign.groups.create(name=MARKER, notes=MARKER)
    campaign.groups.create(name="Carters", known=True).members.add(masked, through_defaults=KNOWN)
    guild.members.add(*campaign.npcs.all(), through_defaults=KNOWN)
    for npc in campaign.npcs.all():
        tie(npc, MARKER, friend, known=MARKER in npc.name)
        npc.memories.create(campaign=campaign, text=MARKER, is_known=MARKER in npc.name)
    screen.give("narrate", text=f"[[{MARKER} Two]] nods.", answer=f"alias {masked.key}")
    screen.give("narrate", text=f"[[{MARKER} One|Someone]] coughs.")
    screen.give("add_clock", name=MARKER, visibility="secret", each_round=True)
    screen.give("set_notes", notes=MARKER, read_aloud=MARKER)
    plant_plots(campaign, screen, guild, masked)


def plant_plots(campaign, screen, guild, masked):
    """Goals, their rumours' drafts, a clue, and a whisper to another phone."""
    for owner in {"group": guild}, {"group": campaign.groups.get(name="Carters")}, {"npc": masked}:
        campaign.goals.create(name=f"Find {MARKER}", outcome=MARKER, **owner)
    campaign.threads.create(name=MARKER, notes=MARKER).clues.create(campaign=campaign, text=MARKER)
    for goal in campaign.goals.filter(outcome=MARKER):
        dice = "6" if goal.npc else "6 6"
        screen.give("time_passes", goals=[goal.key], dice=dice)
        screen.give("tick_goal", goal=goal.key)
    confidant = campaign.characters.create(name="Confidant")
    seat_client(Client(), campaign, confidant)
    screen.give("whisper", figure=screen.key("Confidant"), text=MARKER)


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=2)
@given(seed=st.integers(0, 1000))
def test_a_planted_secret_is_in_nothing_that_a_player_receives(gm, gm_client, system, seed):
    with transaction.atomic():
        campaign = load_demo(gm, SYSTEMS[system])
        character = campaign.characters.first()
        screen = Place.gm(gm_client, campaign)
        phone = Place.player(seat_client(Client(), campaign, character), campaign)
        plant(campaign, screen)
        monkey, received = Monkey(seed=seed), []
        for place, actor in [
            (screen, GM),
            (screen, GM),
            (phone, Actor("player", character.key)),
        ] * 8:
            request = monkey.request(LoadedScene.of(screen.table).sight(actor))
            if request and (do := request.pop("do")) not in TELLING:
                answers = place.ask(do, **request), place.send(do, **request)
                assert all(answer.status_code < 500 for answer in answers)
                received += [*answers, phone.page()] if place is phone else []
        received += [phone.post("open", _command=it.key) for it in screen.scene.figures]
        pages = "people/", "chronicle/", "search/?q=a", "search/?q=nods"
        pages += tuple(f"people/page/{it.handle}/" for it in acquaintances(campaign))
        pages += tuple(f"people/page/{it.handle}/" for it in known_groups(campaign))
        received += [phone.client.get(f"{phone.path}{page}") for page in pages]
        assert not [response.text for response in received if MARKER in response.text]
        transaction.set_rollback(True)


def test_someone_who_slips_away_and_returns_under_an_alias_cannot_be_traced(screen, ilse):
    knight = screen.key("Toll Knight")
    screen.give("hide", figures=[knight])
    screen.give("set_alias", figure=knight, alias="Beggar")
    screen.give("reveal", figures=[screen.key("Toll Knight")])
    assert knight not in ilse.board()
    assert screen.names()[-1] == "Toll Knight"
