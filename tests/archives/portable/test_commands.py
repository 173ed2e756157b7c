"""Export and import from the command line."""

import io

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from campaign.models import Campaign
from tests.archives.played import everything_in
from tests.factories import CampaignFactory


@pytest.fixture
def file(tmp_path, archive):
    (tmp_path / "road.zip").write_bytes(archive)
    return tmp_path / "road.zip"


def run(*arguments, **options):
    said = io.StringIO()
    call_command(*map(str, arguments), stdout=said, **options)
    return said.getvalue()


def test_a_campaign_goes_out_by_name_and_comes_in_for_the_owner(road, gm, tmp_path):
    run("export_campaign", "the salt ROAD", tmp_path / "out.zip")
    said = run("import_campaign", tmp_path / "out.zip")
    assert said.startswith("The Salt Road (OSR+)\n        1  Portraits\n")
    assert "already one of that name, which has not changed" in said
    assert everything_in(gm.campaigns.exclude(pk=road.pk).get()) == everything_in(road)


def test_two_campaigns_of_one_name_are_told_apart_by_id(campaign, tmp_path):
    twin = CampaignFactory()
    with pytest.raises(CommandError, match=f"(?s)Several campaigns.*{campaign.key}.*{twin.key}"):
        run("export_campaign", "The Salt Road", tmp_path / "out.zip")
    assert "The Salt Road is in" in run("export_campaign", twin.key, tmp_path / "out.zip")


def test_an_export_replaces_a_file_only_when_told_to(campaign, file, archive):
    with pytest.raises(CommandError, match="is already there"):
        run("export_campaign", campaign.key, file)
    assert file.read_bytes() == archive
    run("export_campaign", campaign.key, file, "--force")
    assert file.read_bytes() != archive
    assert list(file.parent.iterdir()) == [file]


def test_a_file_that_is_not_there_is_named(gm, tmp_path):
    with pytest.raises(CommandError, match="nowhere.zip: No such file"):
        run("import_campaign", tmp_path / "nowhere.zip")


def test_it_can_go_to_another_gm_under_another_name(file, other_gm):
    run("import_campaign", file, "--gm", "OTHER", "--name", "Theirs")
    assert other_gm.campaigns.get(name="Theirs").gms.count() == 1


def test_a_dry_run_needs_no_account_and_stores_nothing(file):
    assert "The archive is sound." in run("import_campaign", file, "--dry-run")
    assert not Campaign.objects.exists()


def test_a_server_with_no_owner_says_what_to_do(file):
    with pytest.raises(CommandError, match="no owner yet"):
        run("import_campaign", file)


def test_a_newer_releases_database_is_left_alone(file, gm):
    MigrationRecorder(connection).record_applied("campaign", "9999_later")
    with pytest.raises(CommandError, match="newer Retinue"):
        run("import_campaign", file)
    assert not Campaign.objects.exists()


def test_a_terminal_is_shown_progress(file, gm):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    run("import_campaign", file, stderr=terminal)
    assert "\r100%  Recaps" in terminal.getvalue()
