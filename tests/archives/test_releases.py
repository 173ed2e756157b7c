"""A newer release's database is refused, untouched."""

import gzip
from pathlib import Path

from tests.archives.backups.looking import dump, sql
from tests.serving import Server

FIXTURE = Path(__file__).parent / "fixtures/version-1/server.sqlite3.gz"


def test_a_command_that_knows_nothing_of_releases_is_stopped_too(tmp_path):
    database = tmp_path / "data/retinue.sqlite3"
    database.parent.mkdir()
    database.write_bytes(gzip.decompress(FIXTURE.read_bytes()))
    sql(database, "INSERT INTO django_migrations VALUES (999, 'npcs', '9999_later', '2099-01-01')")
    before = dump(database)
    refused = Server(database.parent).run("demo", "osrplus", check=False)
    assert refused.stderr.endswith("saved by a newer Retinue. Upgrade, then start again.\n")
    assert dump(database) == before
