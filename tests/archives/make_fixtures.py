"""Makes this version's fixtures: a backup of a whole server, and an archive for each system.

Once a version is released its fixtures stand for what users have, and are never made again.
"""

import gzip
import os
import sys
import tempfile
from pathlib import Path

import django
from django.core.management import call_command

from rulebook.core.versions import VERSION
from rulebook.registry import SYSTEMS
from tests.archives.fixture_files import FIXTURES

FOLDER = FIXTURES / f"version-{VERSION}"


def make(scratch):
    from npcs.models import Template
    from tests.archives.played import played
    from tests.factories import PortraitFactory, UserFactory

    call_command("migrate", verbosity=0)
    gm = UserFactory(username="gm", is_owner=True)
    for key, system in SYSTEMS.items():
        campaign = played(gm, system, seed=1, moves=12)
        call_command("export_campaign", campaign.key, FOLDER / f"{key}.zip", force=True)
        own = {"owner": gm, "system": key, "portrait": PortraitFactory(campaign=None)}
        Template.objects.create(**own, **Template.columns_for(system.starters()[0]))
    call_command("backup", scratch / "server.sqlite3")
    backup = (scratch / "server.sqlite3").read_bytes()
    (FOLDER / "server.sqlite3.gz").write_bytes(gzip.compress(backup, mtime=0))


if __name__ == "__main__":
    if FOLDER.exists() and "--force" not in sys.argv:
        sys.exit(f"Version {VERSION} has its fixtures. If it is not yet released, add --force.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(RETINUE_DATA=scratch, RETINUE_DATABASE_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "retinue.settings"
        django.setup()
        make(Path(scratch))
