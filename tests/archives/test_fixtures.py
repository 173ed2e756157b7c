"""What every released version stored still opens, whole, and plays on."""

import pytest

from campaign.models import Campaign, User
from encounters import running
from encounters.undoing import redo, within_reach
from npcs.acquaintances import acquaintances
from npcs.models import Template
from rulebook.core.versions import VERSION
from rulebook.registry import SYSTEMS
from tests.archives.fixture_files import FIXTURES
from tests.archives.played import live_table, play_on
from tests.archives.portable.parcels import exported, imported
from tests.cast import signed_in
from tests.factories import PASSWORD, seat_client
from tests.rulebook.monkey import Monkey


def named(file):
    return str(file.relative_to(FIXTURES))


def assert_plays_on(campaign, gm):
    assert campaign.npcs.get(name="Éowyn <b>").portrait.data[8:12] == b"WEBP"
    assert campaign.npcs.get(name="Odo").deleted_at
    owes, riders = campaign.ties.get(text="owes money to"), campaign.groups.get(name="Riders")
    ends = [campaign.npcs.get(key=key).name for key in (owes.one, owes.other)]
    assert (ends, owes.known, riders.members.count()) == (["Odo", "Éowyn <b>"], False, 2)
    assert not riders.memberships.get(npc__key=owes.other).known
    assert acquaintances(campaign)
    assert all(
        it in acquaintances(campaign, f"{it.name} {it.notes}") for it in acquaintances(campaign)
    )
    revision = live_table(campaign).revision
    play_on(campaign, Monkey(), 2)
    assert live_table(campaign).revision == revision + 2
    running.start(campaign.encounters.get(name="The Mill"))
    client = seat_client(signed_in(gm), campaign, campaign.characters.first())
    for page in (campaign.get_absolute_url(), campaign.tracker_path):
        assert "The Mill" in client.get(page).text


def test_this_version_has_an_archive_for_every_system():
    assert {it.stem for it in FIXTURES.glob(f"version-{VERSION}/*.zip")} == set(SYSTEMS)


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/*.zip")), ids=named)
def test_an_archive_opens_and_plays_on(gm, file):
    assert_plays_on(imported(file.read_bytes(), gm), gm)


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/*.sqlite3.gz")), ids=named)
def test_a_database_opens_and_plays_on(open_backup, settings, file):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    open_backup(file)

    gm = User.objects.get()
    assert gm.check_password(PASSWORD)
    assert all(it.rules.stat_block(it.profile) for it in Template.objects.filter(owner=gm))
    assert all(it in gm.templates.matching(f"{it} {it.summary}") for it in gm.templates.all())
    campaigns = list(Campaign.objects.all())
    assert {it.system for it in campaigns} == {it.stem for it in file.parent.glob("*.zip")}
    for campaign in campaigns:
        table = live_table(campaign)
        redo(table, within_reach(table)[1].key)
        assert_plays_on(campaign, gm)
        imported(exported(campaign), gm)  # Which reads every scene, sheet and event.
