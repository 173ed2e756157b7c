import pytest

from tests.encounters.places import Place, text_of
from tests.forms import submitted


def opened(place, name):
    """The prompt's answers, as a browser would send them back."""
    form = submitted(place.ask("edit_person", figure=place.key(name)).text)
    return {field: value for field, value in form.items() if not field.startswith("_")}


def save(place, name, form, **typed):
    return place.send("edit_person", form | typed, figure=place.key(name))


def test_an_npc_is_changed_on_the_roster_until_it_is_undone(screen, road):
    assert "Edit person…" in text_of(screen.post("open", _command=screen.key("Toll Knight")))
    save(screen, "Toll Knight", opened(screen, "Toll Knight"), want="A nap.", attitude="loyal")
    knight = road.npcs.matching("nap").get()
    assert (knight.want, knight.attitude, knight.calling) == (
        "A nap.",
        "loyal",
        "Warden of the gate",
    )
    assert screen.log()[-2:] == ["Notes changed: Toll Knight", "Toll Knight is now loyal"]
    screen.undo()
    knight.refresh_from_db()
    assert (knight.want, knight.attitude) == ("to look incorruptible, today of all days", "hostile")


def test_an_extra_is_changed_alone_and_keeps_it_on_the_roster(screen, road):
    save(screen, "Guard 1", opened(screen, "Guard 1"), secret="A deserter", manner="")
    assert screen.figure("Guard 2").profile.secret == ""
    screen.give("keep", figure=screen.key("Guard 1"))
    assert road.npcs.filter(secret="A deserter", manner="", calling="Gate hand").count() == 1


def test_players_are_sent_nothing_and_cannot_ask(screen, ilse):
    before, knight = ilse.board(), screen.key("Toll Knight")
    screen.give("edit_person", figure=knight, manner="Zz", want="zz", secret="Zz", attitude="loyal")
    assert ilse.board() == before
    assert ilse.ask("edit_person", figure=knight).status_code == 403


def test_two_gms_each_save_their_own_part_and_neither_loses_words(screen):
    form = opened(screen, "Pip")
    save(screen, "Pip", form, want="a boat", attitude="wary")
    save(screen, "Pip", form, manner="Hums")
    clash = save(screen, "Pip", form, want="a mule", attitude="loyal")
    assert '<data value="want"> / a boat</data></span>' in clash.text
    pip = screen.figure("Pip").profile
    assert (pip.want, pip.manner, pip.attitude) == ("a boat", "Hums", "wary")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"want": "x" * 1001}, "“Wants” can have 1,000 characters at most."),
        ({"attitude": "smug"}, "“Attitude”"),
    ],
)
def test_a_bad_answer_is_refused_by_its_label(screen, typed, reason):
    assert reason in text_of(save(screen, "Pip", opened(screen, "Pip"), **typed))


def test_prep_warns_only_of_a_calling_that_players_would_see(screen, road):
    prep = Place.prep(screen.client, road.encounters.create(name="Later"))
    prep.give("add", text="Toll Knight")
    form = opened(prep, "Toll Knight")
    assert "Players have met" in text_of(save(prep, "Toll Knight", form, calling="Traitor"))
    assert save(prep, "Toll Knight", form, want="a nap").status_code == 200
    assert road.npcs.filter(want="a nap", calling="Warden of the gate").exists()
