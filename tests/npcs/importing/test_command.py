import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.npcs.importing.reading import KORG, ORC


@pytest.fixture
def run(tmp_path):
    def run(text, *options, name="a.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        out, err = StringIO(), StringIO()
        call_command("import_npcs", tmp_path / name, *options, stdout=out, stderr=err)
        return out.getvalue(), err.getvalue()

    return run


def test_a_dry_run_needs_no_database_and_prints_a_file_that_reads_back(run):
    out, err = run(f"{ORC}\nImp: AC 2, HD 1, ML 40", "--dry-run", "--json")
    [orc] = json.loads(out)["npcs"]
    assert (orc["name"], orc["system"], orc["sheet"]["ac"]) == ("Orc", "bx", 6)
    assert err == "a.txt, line 2, Imp: “Morale” must be 12 or less.\n1 to add, 1 broken.\n"
    assert run(out, "--dry-run", "--json", name="b.json")[0] == out


def test_the_system_is_for_those_who_have_none(run):
    out, _ = run("A miller.", "--dry-run", "--json", "--system", "2d20", name="Odo.md")
    [odo] = json.loads(out)["npcs"]
    assert (odo["name"], odo["system"], odo["sheet"]) == ("Odo", "2d20", None)


def test_with_a_campaign_they_are_stored_and_a_second_run_skips_them(run, campaign):
    assert run(KORG, "--campaign", campaign.name)[0] == "1 added.\n"
    assert run(KORG, "--campaign", campaign.key)[0] == "0 added, 1 skipped.\n"
    assert campaign.npcs.get().name == "Korg"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [(ORC, [], "--campaign"), ("", ["--dry-run"], "No NPC could be read")],
)
def test_a_run_that_can_do_nothing_fails_with_the_reason(run, text, options, message):
    with pytest.raises(CommandError, match=message):
        run(text, *options)
