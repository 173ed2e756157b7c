"""A campaign comes back from its archive as it went in."""

import pytest
from django.apps import apps
from django.conf import settings

from archives.chronicle.fates import decide_fate
from archives.portable import records
from archives.portable.sections import SECTIONS
from campaign.models import Campaign
from encounters import preparing, running
from encounters.demos import load_demo
from npcs.acquaintances import acquaintances
from rulebook.registry import DEMOS
from tests.archives.played import everything_in, live_table, play_on, played
from tests.archives.portable.parcels import Parcel, exported, imported, unzipped, zipped
from tests.encounters.places import Place
from tests.factories import PortraitFactory, seat_client
from tests.rulebook.monkey import Monkey

LEFT_OUT = {
    "campaign.Campaign": {"key", "link", "gms", "deleted_at"},
    "encounters.Table": {"depth"},
    "encounters.Entry": {"request_key"},
}
REMADE = {
    "campaign.Portrait": {"data"},
    "npcs.NPC": {"groups", "folded_names", "folded_text", "folded_seen"},
    "npcs.Group": {"against"},
    "npcs.CampaignRandomTable": {"size", "nested", "folded"},
    **{f"npcs.{it}": {"folded"} for it in ("Memory", "Clue", "Rumour", "PlayersNote")},
    "encounters.Table": {"kind"},
    "encounters.Entry": {
        *("table", "is_public", "superseded", "turning", "called", "caller"),
        *("refs", "words", "players_words", "filed_under"),
    },
    "archives.Recap": {"words"},
}
MODELS_LEFT_OUT = {
    *("campaign.User", "campaign.Seat", "campaign.Invitation", "campaign.Submission"),
    "archives.DataVersion",
    *("npcs.Template", "npcs.Import", "encounters.Snapshot", "encounters.Proposal"),
    *("npcs.OwnRandomTable", "campaign.OwnGame"),
}


def test_every_field_of_every_model_is_carried_remade_or_named_as_left_out():
    carried = {it.model: it.record for it in SECTIONS} | {Campaign: records.CampaignRecord}
    forgotten = []
    for model in apps.get_models():
        meta = model._meta
        ours = meta.app_label in settings.RETINUE_APPS and not meta.proxy
        if not ours or meta.label in MODELS_LEFT_OUT:
            continue
        known = {"id", "campaign", *(carried[model].model_fields if model in carried else ())}
        known |= LEFT_OUT.get(meta.label, set()) | REMADE.get(meta.label, set())
        forgotten += [str(it) for it in (*meta.fields, *meta.many_to_many) if it.name not in known]
    assert forgotten == []


@pytest.mark.parametrize("system", DEMOS)
def test_export_import_and_export_again_gives_equal_content(gm, system):
    original = played(gm, DEMOS[system], seed=1, moves=8)
    first = exported(original)
    copy = imported(first, gm)
    again = Parcel(exported(copy))
    assert (again, again.files) == (Parcel(first), Parcel(first).files)
    assert everything_in(copy) == everything_in(original)


def test_a_fight_exported_midway_plays_its_next_turn_on_an_empty_server(gm, gm_client):
    original = load_demo(gm, DEMOS["osrplus"])
    screen = Place.gm(gm_client, original)
    screen.give("next_round")
    before, log, data = screen.scene, screen.log(), exported(original)
    original.delete()

    screen = Place.gm(gm_client, imported(data, gm))
    assert (screen.scene, screen.log()) == (before, log)
    screen.give("next_round")
    assert screen.scene.round == before.round + 1
    screen.undo()
    assert screen.scene == before
    assert "nothing to undo" in screen.undo().text


def test_an_imported_campaign_restarts_reopens_and_serves_its_portraits(road, gm_client):
    running.restart(road.encounters.get(state="running"))
    running.start(road.encounters.get(name="The Ford"))
    play_on(road, Monkey(), 3)
    face = road.portraits.get()
    assert gm_client.get(f"/c/{road.key}/portraits/{face.key}/").content == bytes(face.data)


def test_importing_twice_makes_two_campaigns_and_changes_neither(archive, road, gm):
    play_on(road, Monkey(), 2)
    before = everything_in(road)
    twin = imported(archive, gm)
    assert twin.key != road.key
    assert twin.link != road.link
    assert everything_in(road) == before
    assert live_table(twin).revision == live_table(road).revision - 2


def test_an_archive_holds_no_way_in_and_no_other_campaign(road, gm, other_gm, client):
    seat = seat_client(client, road).seat
    whole = b"".join(unzipped(exported(road)).values()).decode("latin-1")
    for secret in (road.link, gm.password, seat.token_digest, seat.key, "Another Table"):
        assert secret not in whole


def test_a_rehearsal_stays_behind(road):
    before = Parcel(exported(road))
    preparing.rehearse(road.encounters.get(name="The Ford"))
    assert Parcel(exported(road)) == before


def test_a_campaign_that_was_never_played_comes_back(campaign, gm):
    assert everything_in(imported(exported(campaign), gm))["campaign"][0] == "The Salt Road"


def test_scenes_may_name_someone_who_was_deleted_for_good(road, gm):
    road.npcs.all().delete()
    assert everything_in(imported(exported(road), gm)) == everything_in(road)


def test_an_extra_put_on_the_roster_mid_fight_still_leaves_it_at_a_restart(road, gm, gm_client):
    screen = Place.gm(gm_client, road)
    screen.give("keep", figure=next(it.key for it in screen.scene.figures if it.kind == "extra"))
    copy = imported(exported(road), gm)
    running.restart(copy.encounters.get(state="running"))
    assert copy.npcs.binned().count() == road.npcs.binned().count() + 1


def test_an_attitude_changed_mid_fight_still_goes_back_at_a_restart(road, gm, gm_client):
    screen, was = Place.gm(gm_client, road), road.npcs.get(name="Toll Knight").attitude
    screen.give("set_attitude", figure=screen.key("Toll Knight"), attitude="loyal")
    copy = imported(exported(road), gm)
    assert copy.npcs.get(name="Toll Knight").attitude == "loyal"
    running.restart(copy.encounters.get(state="running"))
    assert copy.npcs.get(name="Toll Knight").attitude == was


def test_one_unpacked_edited_on_windows_and_zipped_again_in_a_folder_is_the_same(archive, road, gm):
    files = {"__MACOSX/._manifest.json": b"\0", "road/.DS_Store": b"\0"}
    for name, data in unzipped(archive).items():
        text = b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n")
        files[f"road/{name}"] = data if name.endswith(".webp") else text
    assert everything_in(imported(zipped(files), gm)) == everything_in(road)


def test_what_players_remember_and_a_fate_from_the_roster_come_along(gm, campaign):
    odo = campaign.npcs.create(name="Voss", lasting={"met": True, "last_seen": {"name": "Odo"}})
    decide_fate(odo, "dead")
    assert everything_in(imported(exported(campaign), gm)) == everything_in(campaign)


def test_a_face_that_only_players_remember_comes_along(gm, campaign):
    seen = {"name": "Odo", "portrait": PortraitFactory(campaign=campaign, key="oldface").key}
    campaign.npcs.create(name="Odo", lasting={"met": True, "last_seen": seen})
    copy = imported(exported(campaign), gm)
    assert [it.portrait for it in acquaintances(copy)] == ["oldface"]
    assert [it.key for it in copy.portraits.all()] == ["oldface"]


def test_a_restart_still_takes_back_a_memory_and_a_tick(road, gm, gm_client):
    screen, knight = Place.gm(gm_client, road), road.npcs.get(name="Toll Knight")
    owed = knight.memories.create(campaign=road, text="Owed.", is_promise=True, is_open=True)
    screen.give("tick_promise", figure=screen.key("Toll Knight"), memory=owed.key)
    screen.give("remember", figure=screen.key("Toll Knight"), text="Paid.")
    copy = imported(exported(road), gm)
    running.restart(copy.encounters.get(state="running"))
    memories = copy.memories.filter(text__in=["Owed.", "Paid."])
    assert list(memories.values_list("text", "is_open")) == [("Owed.", True)]
