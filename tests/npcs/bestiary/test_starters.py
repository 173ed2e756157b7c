import subprocess
from dataclasses import replace

import pytest

from npcs.bestiary import starters
from npcs.bestiary.starters import refresh_starters, starters_are_current
from npcs.models import Template
from retinue import preparing
from rulebook.osrplus.sheet import Profile
from rulebook.registry import SYSTEMS
from tests.npcs.bestiary.pages import template

pytestmark = pytest.mark.django_db


@pytest.fixture
def release(monkeypatch):
    """Installs a rulebook whose only starters have these names and levels."""

    def install(**levels):
        profiles = [Profile(name=name, level=level) for name, level in levels.items()]
        system = replace(SYSTEMS["osrplus"], starters=lambda: profiles)
        monkeypatch.setattr(starters, "SYSTEMS", {"osrplus": system})
        monkeypatch.setattr(starters, "edition", lambda: str(levels))

    return install


def built_in():
    return dict(Template.objects.built_in().values_list("name", "level"))


def test_every_systems_starters_are_stored_whole():
    refresh_starters()
    for key, system in SYSTEMS.items():
        stored = {row.name: row.profile for row in Template.objects.filter(system=key)}
        assert stored == {profile.name: profile for profile in system.starters()}


def test_an_upgrade_adds_changes_and_removes_and_keeps_links_working(release):
    release(Baker=0, Guard=1)
    refresh_starters()
    key = Template.objects.get(name="Guard").key
    release(Guard=2, Witch=5)
    refresh_starters()
    assert built_in() == {"Guard": 2, "Witch": 5}
    assert Template.objects.get(name="Guard").key == key


def test_refreshing_twice_gives_the_same_and_spares_a_gms_own(release, gm):
    template("Guard", gm, level=7)
    release(Guard=1)
    assert (refresh_starters(), refresh_starters()) == (1, 1)
    assert built_in() == {"Guard": 1}
    assert gm.templates.get().level == 7


def test_starters_are_current_until_the_rulebook_changes(release):
    release(Guard=1)
    assert not starters_are_current()
    refresh_starters()
    assert starters_are_current()
    release(Guard=2)
    assert not starters_are_current()


def test_the_edition_follows_the_rulebooks_files_but_not_its_caches(tmp_path, monkeypatch):
    monkeypatch.setattr(starters.rulebook, "__file__", tmp_path / "__init__.py")
    (tmp_path / "__pycache__").mkdir()
    before = starters.edition()
    (tmp_path / "__pycache__" / "starters.pyc").write_text("compiled")
    assert starters.edition() == before
    (tmp_path / "starters.py").write_text("a witch")
    assert starters.edition() != before


def test_a_second_start_runs_no_subprocess(release, monkeypatch):
    commands = []

    def run(command, **options):
        commands.append(command[3])
        refresh_starters()
        return subprocess.CompletedProcess(command, 0)

    release(Guard=1)
    monkeypatch.setattr(subprocess, "run", run)
    preparing.refresh_bestiary()
    preparing.refresh_bestiary()
    assert commands == ["refresh_bestiary"]
