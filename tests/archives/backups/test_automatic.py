"""The backups that nobody has to remember."""

from contextlib import closing
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from archives.backups import automatic
from archives.backups.copying import open_database
from retinue import preparing
from tests.archives.backups.looking import campaign_in, rename_campaign, sql


@pytest.fixture
def watch(database):
    with closing(open_database()) as watched:
        yield automatic.Daily(watched)


@pytest.fixture
def on_day(monkeypatch):
    def set_date(day):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 1, day, tzinfo=UTC))

    return set_date


@pytest.fixture
def migrations(database, monkeypatch):
    """Stands in for Django's migrating, and notes how many backups there were at the time."""
    seen = []
    monkeypatch.setattr(
        migrate.Command, "handle", lambda *_, **__: seen.append(len(kept(database)))
    )
    return seen


def kept(database):
    return sorted(database.parent.glob("backups/*.sqlite3"))


def test_each_day_of_use_gets_one_backup_and_the_last_seven_stay(database, watch, on_day):
    for day in range(1, 10):
        on_day(day)
        for hour in ("Morning", "Evening"):
            rename_campaign(database, f"{hour} {day}")
            watch.look()
    assert [campaign_in(it) for it in kept(database)] == [f"Morning {it}" for it in range(3, 10)]


def test_an_evenings_play_is_backed_up_though_nobody_plays_again(database, watch, on_day):
    on_day(1)
    watch.look()
    rename_campaign(database, "After the game")
    for day in (1, 2, 3):
        on_day(day)
        watch.look()
    assert [campaign_in(it) for it in kept(database)] == ["The Salt Road", "After the game"]


def test_idle_days_push_out_no_backup(database, watch, on_day):
    for day in range(1, 10):
        on_day(day)
        watch.look()
    assert [it.name for it in kept(database)] == ["daily-2030-01-01.sqlite3"]


def test_a_server_with_no_account_has_nothing_to_keep(database, watch):
    sql(database, "DELETE FROM campaign_user")
    watch.look()
    assert kept(database) == []


def test_a_backup_that_fails_is_logged_and_stops_nothing(database, caplog):
    (database.parent / "backups").write_text("In the way")
    with automatic.daily():
        pass
    assert "Today’s backup failed" in caplog.text


def test_a_migration_comes_after_a_backup(migrations):
    MigrationRecorder(connection).record_unapplied("archives", "0002_version_2")
    try:
        preparing.migrate()
    finally:
        MigrationRecorder(connection).record_applied("archives", "0002_version_2")
    assert migrations == [1]


def test_a_start_with_nothing_to_migrate_makes_none(database, migrations):
    preparing.migrate()
    assert migrations == kept(database) == []


def test_no_backup_means_no_migration(database, migrations):
    (database.parent / "backups").write_text("In the way")
    with pytest.raises(CommandError, match="backs up before it upgrades"):
        call_command("migrate")
    assert migrations == []


def test_an_upgrade_tried_again_and_again_pushes_out_no_earlier_one(database, migrations, on_day):
    (database.parent / "backups").mkdir()
    (earlier := database.parent / "backups/before-upgrade-0001-2020.sqlite3").touch()
    for day in range(1, 6):
        on_day(day)
        call_command("migrate")
    assert kept(database)[:-1] == [earlier]
