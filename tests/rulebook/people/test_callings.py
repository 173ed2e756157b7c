from itertools import islice

import pytest

from rulebook.bx.rivals import roll_band
from rulebook.core.dice import Dice
from rulebook.core.people.callings import calling_named, callings
from rulebook.core.people.decks import Hand, entries
from rulebook.core.people.person import Person, people
from rulebook.core.people.suiting import cast_as
from rulebook.core.people.vocabulary import vocabulary
from rulebook.registry import SYSTEMS

OSR = SYSTEMS["osrplus"]


def rolled(calling, number=0, system=OSR):
    casting = cast_as(system, calling, Dice(number))
    return Person.roll(system, casting, calling, Hand("a", number)).profile(system)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_twenty_in_a_row_share_no_name_calling_manner_want_or_secret(system):
    twenty = list(islice(people(system, "1"), 20))
    for part in ("name", "calling", "manner", "want", "secret"):
        assert len({getattr(it, part) for it in twenty}) == 20, part


@pytest.mark.parametrize("genre", ["fantasy", "scifi"])
def test_no_two_callings_share_a_name_and_each_has_choices(genre):
    names = [name.casefold() for it in callings(genre) for name in it.names]
    assert sorted(names) == sorted(set(names))
    for it in callings(genre):
        assert min(len(entries(words)) for words in (it.habits, it.wants, it.secrets)) >= 2


def test_a_ferryman_mostly_wants_what_ferrymen_want():
    ferrymen = [rolled("Drunk ferryman from the south", number) for number in range(4)]
    assert {it.want for it in ferrymen} > {
        "the fare, up front",
        "to stop the bridge being built",
        "someone else to make the night crossing",
    }


def test_a_calling_that_is_on_no_list_still_makes_a_whole_person():
    person = rolled("Cheese inspector")
    assert calling_named("fantasy", "Cheese inspector").wants == ""
    assert (person.calling, person.level) == ("Cheese inspector", 0)
    assert all([person.manner, person.want, person.secret])


@pytest.mark.parametrize(
    ("calling", "names"),
    [
        ("Barmaid", "womens_names"),
        ("Ferrywoman", "womens_names"),
        ("High priestess of the moon", "womens_names"),
        ("Ferryman", "mens_names"),
    ],
)
def test_a_name_suits_the_calling(calling, names):
    given = {rolled(calling, number).name.split()[0] for number in range(10)}
    assert given <= set(entries(getattr(vocabulary("fantasy", "person"), names)))


@pytest.mark.parametrize(
    ("system", "calling", "role", "tier"),
    [
        ("osrplus", "Ferryman", "townsfolk", "minor"),
        ("osrplus", "Rat-catcher", "townsfolk", "minor"),
        ("osrplus", "Knight", "paladin", "notable"),
        ("osrplus", "Old wizard", "mage", "minor"),
        ("osrplus", "Wolf", "beast", "minor"),
        ("bx", "Ferryman", "commoner", "minor"),
        ("bx", "Dwarf smith", "dwarf", "minor"),
        ("bx", "Wizard", "magic_user", "minor"),
        ("2d20", "Courier", "civilian", "minor"),
        ("2d20", "Nurse", "medic", "minor"),
        ("qstar", "Docker", "brute", "minor"),
        ("plain", "Ferryman", "", "minor"),
    ],
)
def test_a_sheet_suits_the_calling(system, calling, role, tier):
    castings = [cast_as(SYSTEMS[system], calling, Dice(seed)) for seed in range(10)]
    assert {(it.role, it.tier) for it in castings} == {(role, tier)}


def test_townsfolk_have_their_calling_as_their_trade():
    sheet = rolled("Boatman").sheet
    assert (sheet.calling, [it.name for it in sheet.skills]) == ("Boatman", ["Athletics"])


def test_a_calling_suits_the_role_that_is_asked_for():
    medics = islice(people(SYSTEMS["2d20"], "1", role="medic"), 10)
    assert {it.calling for it in medics} == {"Medic", "Implant fitter"}


def test_each_rival_has_a_want_of_their_own():
    members = roll_band("basic", 7, 6).members
    assert {it.calling for it in members} == {"Adventurer"}
    assert len({it.want for it in members}) == len({it.secret for it in members}) == 6
