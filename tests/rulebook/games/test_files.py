import subprocess
import sys

import pytest

from rulebook.core.refusals import Refusal
from rulebook.games import files, shipped
from rulebook.registry import GAMES
from tests.rulebook.games.made import LANTERN


def test_a_game_is_read_and_written_back_the_same():
    game = files.read(LANTERN)
    assert (list(game.parts)[:2], game.turn_order) == (["hp", "nerve"], "numeric")
    assert files.read(files.write(game)) == game


@pytest.mark.parametrize("system", GAMES, ids=lambda it: it.key)
def test_a_shipped_game_passes_the_checks_that_a_gms_own_must(system):
    assert files.read(shipped.text_of(system.key)) == system.game


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("d20 + dex", "d20 + agility", ["“initiative”", "agility"]),
        ("d20 + wis", "d20 +", ["rolls, item 1 (Morale), dice"]),
        ("id: wis", "id: dex", ["item 3 (WIS), id", "already the id of DEX"]),
        ("id: wis", "id: d6", ["“d6” means something else"]),
        ("also: [W]", "formula: wis + 1", ["It needs itself: wis needs wis"]),
        ("also: [W]", "formula: d6", ["has no dice in it"]),
        ("also: [W]", "colour: red", ["item 3 (WIS), colour"]),
        ("tag_grant", "tag_gift", ["tag_gift"]),
        ("kind: entries", "kind: table", ["item 5 (Traits), kind"]),
        ("kind: entries", "kind: choice", ["List its choices"]),
        ("defence: ac", "defence: attacks", ["No number has the id “attacks”"]),
        ("resets: rest", "health: true", ["HP is the health already"]),
        ("major: 7", "major: 2", ["It must be above 3"]),
        ("{text: Flees}", "{from: 16, text: Flees}", ["from the highest down"]),
        ("version: 1", "version: 2", ["Upgrade Retinue"]),
        ("retinue-game", "other", ["not a Retinue game"]),
        ("d20 + dex", "__import__('os')", ["“initiative”"]),
        ("d20 + dex", "d20" + " + 1" * 200, ["“initiative”"]),
        ("fields:", "fields:" + "\n  - {label: Spare}" * 100, ["“fields”", "100"]),
        ("name: Lantern Dark", "name: " + "x" * 200_000, ["200,000 characters"]),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_fault_is_named_with_its_place(old, new, said):
    with pytest.raises(Refusal) as refused:
        files.read(LANTERN.replace(old, new))
    assert [it for it in said if it not in str(refused.value)] == [], str(refused.value)


def test_a_loop_of_derived_numbers_is_spelled_out():
    looped = LANTERN.replace("also: [D]", "formula: wis").replace("also: [W]", "formula: dex")
    with pytest.raises(Refusal, match="dex needs wis needs dex"):
        files.read(looped)


def test_a_python_tag_runs_nothing(tmp_path):
    made = tmp_path / "made"
    text = LANTERN.replace("Lantern Dark", f"!!python/object/apply:os.mkdir ['{made}']")
    with pytest.raises(Refusal):
        files.read(text)
    assert not made.exists()


def test_an_id_comes_from_the_label_and_a_label_stands_for_it():
    game = files.checked({"name": "G", "fields": [{"label": "Évasion"}], "defence": "ÉVASION"})
    assert (game.fields[0].id, game.defence) == ("evasion", "evasion")


def test_the_srd_is_not_loaded_until_it_is_used():
    asked = (
        "import sys, rulebook.registry as it; it.SYSTEMS['5e']; print('dnd5e_db' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", asked], text=True) == "False\n"


def test_a_formula_may_use_a_label_and_no_two_scripts_share_an_id():
    def made(label):
        return files.checked(
            {"name": "G", "fields": [{"label": label}], "initiative": f"d6+{label}"}
        )

    games = [made(it) for it in ("Сила", "Мана", "Attack Bonus")]
    assert [it.initiative for it in games] == [f"d6+{it.fields[0].id}" for it in games]
    assert len({it.fields[0].id for it in games}) == 3
