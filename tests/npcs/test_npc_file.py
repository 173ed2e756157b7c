import io
import json

import pytest
from django.core.management import CommandError, call_command

from npcs import npc_file
from rulebook.core.refusals import Refusal
from rulebook.registry import SYSTEMS
from tests.npcs.importing.reading import reading


def generate(*arguments):
    output = io.StringIO()
    call_command("generate", *arguments, stdout=output)
    return output.getvalue()


def read(text):
    """As the import page reads it. Its first problem is raised."""
    found = reading("npcs.json", text.encode(errors="surrogatepass"))
    for problem in filter(None, [found.problem, *(it.problem for it in found.records)]):
        raise Refusal(problem)
    rows = [(SYSTEMS[it.system], it.profile) for it in found.records]
    return [npc_file.NpcEntry(system, system.profile_type(**fields)) for system, fields in rows]


def file_of(*npcs, **more):
    return json.dumps({"format": "retinue-npcs", "version": 1, "npcs": list(npcs)} | more)


def korg(**fields):
    return {"name": "Korg", "system": "osrplus"} | fields


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_what_is_written_is_read_back_whole(system):
    entries = [npc_file.NpcEntry(system, it) for it in system.starters()]
    assert read(npc_file.write(entries)) == entries


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_command_prints_the_same_file_for_the_same_seed(system):
    text = generate(system, "--count=4", "--seed=0", "--json")
    assert text == generate(system, "--count=4", "--seed=0", "--json")
    assert len(read(text)) == 4


def test_the_file_has_the_promised_keys():
    document = json.loads(generate("OSRplus", "--level=3", "--role=thief", "--json"))
    [npc] = document.pop("npcs")
    assert document == {"format": "retinue-npcs", "version": 2}
    assert (npc["system"], npc["tier"], npc["level"]) == ("osrplus", "notable", 3)
    assert {"mighty", "deft", "smart", "hp", "ap"} <= set(npc["sheet"])


def test_without_json_it_prints_stat_blocks_with_the_words():
    text = generate("osrplus", "--count=2", "--level=2", "--role=mage")
    assert (text.count("Mage (L: 2"), text.count("\nWants: ")) == (2, 2)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--level=-1", "from 0 to 12"),
        ("--count=0", "from 1 to 5,000"),
        ("--count=5001", "from 1 to 5,000"),
        ("--role=pilot", "It has: townsfolk, fighter"),
    ],
)
def test_an_option_that_makes_no_sense_gets_the_allowed_range(option, message):
    with pytest.raises(CommandError, match=message):
        generate("osrplus", option)


@pytest.mark.parametrize("one", [1.0, "1"])
def test_numbers_may_be_spelled_as_other_programs_spell_them(one):
    assert read(file_of(korg(level=one), version=one))[0].profile.level == 1


def test_a_name_and_a_system_are_enough_and_a_portrait_key_is_not_trusted():
    [entry] = read(file_of(korg(portrait="someone-elses")))
    assert (entry.profile.name, entry.profile.sheet, entry.profile.portrait) == ("Korg", None, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format":\n oops}', "not valid JSON at line 2, column 2"),
        ("[" * 200_000, "nested too deeply|not valid JSON"),
        ("9" * 5000, "endless number"),
        ("[]", "found no NPC in it"),
        (file_of(version=3), "A newer Retinue wrote this file"),
        (file_of(version="one"), "“version” should be a number"),
        (file_of(npcs={}), "no list of “npcs”"),
        (file_of(*[0] * 5001), "has 5,001 NPCs, and can have 5,000"),
        (file_of(korg(), "Pip"), "“System” should be one of"),
        (file_of(korg(system=["gurps"])), "“System” should be one of osrplus"),
        (file_of({"system": "osrplus"}), "“Name” is missing"),
        (file_of(korg(name="\ud800")), "“Name”"),
        (file_of(korg(sheet={"hp": 0})), "“HP” must be 1 or more"),
        (file_of(korg(colour="red")), "“Colour” is not expected here"),
        (file_of(korg(sheet={"stance": "Duck"})), "A stance needs level 2"),
    ],
    ids=lambda it: it[:20],
)
def test_a_bad_file_is_refused_with_the_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)
