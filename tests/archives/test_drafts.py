"""What a killed restore, backup or export leaves half written does not stay."""

import signal

from archives.files import drafting

STOPPED_WHILE_WRITING = """
import os, pathlib, time
from archives.files import drafting
with drafting(pathlib.Path({target!r})) as draft:
    draft.write_text("Every secret")
    os.kill(os.getpid(), {how})
    time.sleep(60)
"""


def stop_while_writing(server, target, how=signal.SIGKILL):
    script = STOPPED_WHILE_WRITING.format(target=str(target), how=int(how))
    server.run("shell", "--no-imports", "--command", script, check=False)


def drafts(folder):
    return list(folder.glob(".retinue-draft-*"))


def test_the_next_file_written_in_a_folder_clears_a_killed_commands_draft(make_server, tmp_path):
    server = make_server()
    stop_while_writing(server, tmp_path / "monday")
    assert len(drafts(tmp_path)) == 1
    server.run("backup", tmp_path / "tuesday")
    assert drafts(tmp_path) == []


def test_the_server_clears_a_killed_restores_copy_when_it_starts(make_server):
    server = make_server()
    stop_while_writing(server, server.data / "retinue.sqlite3")
    assert len(drafts(server.data)) == 1
    server.start().stop()
    assert drafts(server.data) == []


def test_a_command_that_is_asked_to_stop_leaves_no_draft(make_server, tmp_path):
    stop_while_writing(make_server(), tmp_path / "monday", signal.SIGTERM)
    assert drafts(tmp_path) == []


def test_a_draft_that_is_being_written_is_left_alone(tmp_path):
    with drafting(tmp_path / "slow") as slow:
        slow.write_text("Whole")
        with drafting(tmp_path / "quick"):
            pass
    assert (tmp_path / "slow").read_text() == "Whole"
