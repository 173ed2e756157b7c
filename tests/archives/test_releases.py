"""A newer release's database is refused, untouched."""

import gzip

from tests.archives.backups.looking import dump, sql
from tests.archives.fixture_files import DATABASE_1
from tests.serving import Server


def test_a_command_that_knows_nothing_of_releases_is_stopped_too(tmp_path):
    database = tmp_path / "data/retinue.sqlite3"
    database.parent.mkdir()
    database.write_bytes(gzip.decompress(DATABASE_1.read_bytes()))
    sql(database, "INSERT INTO django_migrations VALUES (999, 'npcs', '9999_later', '2099-01-01')")
    before = dump(database)
    refused = Server(database.parent).run("demo", "osrplus", check=False)
    assert refused.stderr.endswith("saved by a newer Retinue. Upgrade, then start again.\n")
    assert dump(database) == before
