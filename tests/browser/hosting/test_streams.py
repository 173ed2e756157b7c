import http.client
import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.hosting import steps
from tests.postgresql import scratch_cluster


def open_stream(server, page):
    cookies = "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in page.context.cookies())
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    headers = {"Cookie": cookies, "Accept-Encoding": "gzip", "Connection": "close"}
    connection.request("GET", f"{urlsplit(page.url).path}stream/", headers=headers)
    return connection.getresponse()


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux")
def test_streams_hold_no_threads_are_not_gzipped_and_end_cleanly_at_ctrl_c(make_server, laptop):
    server, gm = make_server().start(), laptop()
    steps.make_the_first_account(gm, server.setup_link)
    steps.load_the_demo(gm)
    streams = [open_stream(server, gm) for _ in range(30)]
    assert {stream.read(6) for stream in streams} == {b"data: "}
    assert len(list(Path(f"/proc/{server.process.pid}/task").iterdir())) < 20
    assert server.stop() == 0
    assert all(stream.read().endswith(b"\n\n") for stream in streams)
    assert server.output.endswith("Press Ctrl-C to stop.\n")


@pytest.mark.database
@pytest.mark.skipif(not os.environ.get("RETINUE_TEST_DATABASE_URL"), reason="needs PostgreSQL")
def test_a_table_spans_two_servers_and_outlives_a_database_restart(make_server, laptop, phone):
    with scratch_cluster() as cluster:
        first, second = (make_server(RETINUE_DATABASE_URL=cluster.url).start() for _ in range(2))
        gm, player = laptop(), phone()
        steps.run_a_table(first.setup_link, gm, player)
        player.goto(player.url.replace(first.url, second.url))
        steps.play_on_to("Round 3", gm, player)
        cluster.stop()
        cluster.start()
        gm.reload()
        steps.play_on_to("Round 4", gm, player)
        first.kill()
        gm.goto(gm.url.replace(first.url, second.url))
        steps.play_on_to("Round 5", gm, player)
