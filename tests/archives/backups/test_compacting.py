"""A database that has grown gives the space back."""

import gzip
import json

from encounters import differences
from tests.archives.backups.looking import sql
from tests.archives.fixture_files import DATABASE_1

MB = 2**20


def undo_history(database, column):
    """For each live table: its scene, and its snapshots from the newest that can be undone."""
    tables = sql(database, "SELECT id, depth, scene FROM encounters_table WHERE kind = 'live'")
    for table, depth, scene in tables:
        where = f"table_id = {table} AND depth <= {depth} ORDER BY depth DESC"
        rows = sql(database, f"SELECT {column} FROM encounters_snapshot WHERE {where}")
        yield json.loads(scene), [json.loads(it) for (it,) in rows]


def as_in_version_1(scene):
    added = {"is_fight", "is_ambush"}
    figures = [{name: it for name, it in one.items() if it != {}} for one in scene["figures"]]
    scene = scene | {"figures": figures}
    return {name: it for name, it in scene.items() if name not in added} | {"version": 1}


def test_version_1_shrinks_at_the_first_start_and_keeps_its_undo(make_server):
    server = make_server()
    database = server.data / "retinue.sqlite3"
    database.write_bytes(gzip.decompress(DATABASE_1.read_bytes()))
    for name in ("table", "snapshot"):
        long_notes = "json_set(scene, '$.notes', hex(zeroblob(100000)))"
        sql(database, f"UPDATE encounters_{name} SET scene = {long_notes}")
    assert database.stat().st_size > 12 * MB
    expected = [scenes for _, scenes in undo_history(database, "scene")]

    server.start().stop()

    assert database.stat().st_size < 5 * MB
    for (scene, steps), scenes in zip(undo_history(database, "difference"), expected, strict=True):
        restored = [scene := differences.applied(scene, it) for it in steps]
        assert [*map(as_in_version_1, restored)] == [*map(as_in_version_1, scenes)]


def test_what_is_deleted_is_given_back_at_once(make_server):
    database = make_server().data / "retinue.sqlite3"
    size = database.stat().st_size
    sql(database, f"CREATE TABLE ballast AS SELECT zeroblob({5 * MB})")
    sql(database, "DROP TABLE ballast")
    assert database.stat().st_size == size
