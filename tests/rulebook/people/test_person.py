from itertools import islice

import pytest

from rulebook.core.dice import Dice
from rulebook.core.people.casting import Casting, allowed_levels, cast
from rulebook.core.people.decks import Hand, entries
from rulebook.core.people.names import personal_names
from rulebook.core.people.person import Person, people
from rulebook.core.people.vocabulary import vocabulary
from rulebook.core.refusals import Refusal
from rulebook.registry import SYSTEMS
from tests.rulebook.people.void import VOID

OSR = SYSTEMS["osrplus"]
every_system = pytest.mark.parametrize("system", [*SYSTEMS.values(), VOID], ids=lambda it: it.key)


def some(system, count, seed="1", **asked):
    return list(islice(people(system, seed, **asked), count))


@every_system
def test_a_seed_gives_the_same_people_and_another_gives_others(system):
    assert some(system, 3) == some(system, 5)[:3]
    assert some(system, 3) != some(system, 3, seed="2")


@every_system
def test_every_role_and_level_makes_a_whole_legal_npc(system):
    levels = allowed_levels(system)
    for role in system.roles.labels or [""]:
        for level in (levels[0], levels[len(levels) // 2], levels[-1]):
            [npc] = some(system, 1, role=role, level=level)
            assert (npc.level, dict(system.faults(npc))) == (level, {})
            assert all([npc.calling, npc.manner, npc.want, npc.secret])
            assert all([npc.tags, npc.public_notes, npc.sheet is not None])


@pytest.mark.parametrize("genre", ["fantasy", "scifi"])
def test_a_hundred_in_a_row_share_no_name_no_trapping_and_no_goal(genre):
    words, hands = vocabulary(genre, "person"), [Hand("a", number) for number in range(100)]
    for deck in (words.names, words.bynames, words.trappings, words.wants):
        assert len({hand.card(deck) for hand in hands}) == 100
    for deck in vars(words).values():
        dealt = [hand.card(deck) for hand in hands]
        assert max(map(dealt.count, dealt)) <= 3


@pytest.mark.parametrize("genre", ["fantasy", "scifi"])
@pytest.mark.parametrize("nature", ["person", "creature", "vessel"])
def test_no_list_has_a_blank_or_says_a_thing_twice(genre, nature):
    for words in map(entries, filter(None, vars(vocabulary(genre, nature)).values())):
        assert all(words)
        assert len(set(words)) == len(words)


def test_only_the_look_goes_in_the_notes():
    person = Person.roll(OSR, Casting("minor", 1, "thief"), "Cutpurse", Hand("a"))
    profile = person.profile(OSR)
    assert (profile.public_notes, profile.private_notes) == (person.look, "")
    assert (profile.calling, profile.want) == ("Cutpurse", person.want)


@pytest.mark.parametrize(("tier", "tags"), [("minor", 1), ("notable", 2), ("major", 3)])
def test_a_higher_tier_has_more_tags(tier, tags):
    assert {len(set(it.tags)) for it in some(OSR, 90, tier=tier)} == {tags}


@pytest.mark.parametrize(
    ("role", "nature"), [("medic", "person"), ("alien", "creature"), ("ship", "vessel")]
)
def test_a_role_is_named_as_what_it_is(role, nature):
    [npc] = some(VOID, 1, role=role)
    assert npc.name.split()[0] in entries(vocabulary("scifi", nature).names)


def test_a_personal_name_follows_the_dice():
    first, again, other = (next(personal_names(Dice(seed))) for seed in (1, 1, 2))
    assert first == again != other


def castings(system, **asked):
    return [cast(system, Dice(seed), **asked) for seed in range(60)]


def test_a_tier_keeps_to_its_levels_and_with_no_role_asked_is_people():
    rolled = castings(OSR, tier="Notable")
    assert {it.level for it in rolled} == {3, 4, 5, 6}
    assert not {it.role for it in rolled} & {"beast", "monster", "undead", "townsfolk"}


def test_a_role_keeps_to_its_usual_levels_unless_asked():
    assert {it.level for it in castings(OSR, role="townsfolk")} == {0}
    assert {it.level for it in castings(OSR, role="Fighter", tier="minor")} == {1, 2}
    assert cast(OSR, Dice(1), role="townsfolk", level=5) == Casting("notable", 5, "townsfolk")


def test_any_level_may_be_filed_in_any_tier():
    assert cast(OSR, Dice(1), tier="major", level=1, role="mage") == Casting("major", 1, "mage")


@pytest.mark.parametrize(
    ("system", "asked", "message"),
    [
        (OSR, {"level": 13}, "Level must be from 0 to 12 in OSR+."),
        (OSR, {"tier": "boss"}, "There is no tier “boss”. There are: minor, notable, major."),
        (VOID, {"level": 5}, "Level must be 1 or 4 or 8 in Void."),
        (VOID, {"level": 1, "tier": "major"}, "Level must be 8 for a Major NPC in Void."),
        (
            VOID,
            {"role": "elf"},
            "Void has no role “elf”. It has: civilian, soldier, medic, alien, ship.",
        ),
    ],
)
def test_what_makes_no_sense_is_told_what_would(system, asked, message):
    with pytest.raises(Refusal) as refusal:
        cast(system, Dice(1), **asked)
    assert str(refusal.value) == message
