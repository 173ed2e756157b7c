"""Changes published between processes. These run when the suite is given a PostgreSQL."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaign.live.relay import RETRY_SECONDS
from tests.postgresql import scratch_cluster
from tests.serving import CHECKOUT

pytestmark = [
    pytest.mark.database,
    pytest.mark.skipif(not os.environ.get("RETINUE_TEST_DATABASE_URL"), reason="needs PostgreSQL"),
]

LISTEN = """
import asyncio
from campaign import live

async def report():
    async with live.subscribe(7) as subscription:
        live.relay.start()
        while await asyncio.wait_for(subscription.wait(), 60):
            subscription.clear()
            print(live.generation(7), live.generation(8), flush=True)

asyncio.run(report())
"""
PUBLISH = """
from django.db import transaction
from campaign import live

with transaction.atomic():
    live.publish_change(8)
    transaction.set_rollback(True)
live.publish_change(8)
live.publish_change(7)
"""


@pytest.fixture
def cluster():
    with scratch_cluster() as cluster:
        yield cluster


@pytest.fixture
def next_change(cluster, tmp_path):
    """Another process listens to campaign 7, and gives 7's and 8's generations at each change."""
    command = [sys.executable, CHECKOUT / "manage.py", "shell", "--no-imports", "-c", LISTEN]
    variables = os.environ | {"RETINUE_DATABASE_URL": cluster.url, "RETINUE_DATA": str(tmp_path)}
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as listener:
        yield lambda: listener.stdout.readline().strip()
        listener.kill()


def test_committed_changes_cross_processes_and_outlive_a_restart(cluster, next_change, make_server):
    other = make_server(RETINUE_DATABASE_URL=cluster.url)
    assert next_change() == "1 0"
    other.run("shell", "--no-imports", "-c", PUBLISH)
    assert next_change() == "2 1"
    cluster.stop()
    cluster.start()
    assert next_change() == "3 1"
    other.run("shell", "--no-imports", "-c", PUBLISH)
    assert next_change() == "4 2"


def test_the_relay_outlives_a_database_that_comes_back_in_recovery(cluster, next_change):
    assert next_change() == "1 0"
    cluster.stop()
    cluster.start_in_recovery()
    time.sleep(2 * RETRY_SECONDS)
    cluster.promote()
    assert next_change() == "2 0"


def test_servers_start_together_and_recover_when_the_database_returns(cluster, make_server):
    servers = [make_server(RETINUE_DATABASE_URL=cluster.url) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda server: server.start(), servers)
    cluster.stop()
    response = first.request("GET", "/healthz")
    assert (response.status, b"cannot reach its database" in response.body) == (503, True)
    cluster.start()
    assert [server.request("GET", "/healthz").status for server in (first, second)] == [200, 200]


def test_a_start_with_a_wrong_password_gives_postgresqls_reason(cluster, make_server):
    server = make_server(RETINUE_DATABASE_URL=cluster.url.replace(cluster.password, "guess"))
    said = server.run("serve", "--port", 0, check=False).stderr
    assert said.startswith("Retinue cannot reach its database")
    assert "password authentication failed" in said
