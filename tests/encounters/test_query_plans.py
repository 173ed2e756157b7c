"""A move must cost no more in a campaign of many years than in a new one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plans")


def steps_of(sql):
    with connection.cursor() as cursor:
        cursor.execute(f"EXPLAIN QUERY PLAN {sql}")
        return [step for *_, step in cursor.fetchall()]


def test_a_move_looks_up_its_own_npcs_and_does_not_read_the_roster(screen):
    with CaptureQueriesContext(connection) as queries:
        screen.give("roll")
    steps = {
        step for it in queries if 'FROM "npcs_npc"' in it["sql"] for step in steps_of(it["sql"])
    }
    searches = {step[step.rindex("(") :] for step in steps if "npc" in step}
    assert searches == {"(campaign_id=? AND key=?)", "(campaign_id=? AND in_party=?)"}
