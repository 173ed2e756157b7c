"""A page that was opened earlier, or by a second GM, asks for something that no longer fits."""

from tests.encounters.places import act_on, text_of


def test_starting_the_running_scene_again_changes_nothing(screen, toll_gate):
    screen.give("next_round")
    assert "The Toll Gate is already running." in text_of(act_on(screen.client, toll_gate, "start"))
    assert screen.scene.round == 2


def test_the_prep_address_of_a_running_scene_leads_to_the_table(screen, toll_gate):
    assert screen.client.get(toll_gate.get_absolute_url()).url == screen.path


def test_the_prep_address_of_an_ended_scene_leads_to_its_sheet(screen, toll_gate):
    act_on(screen.client, toll_gate, "end")
    address = toll_gate.get_absolute_url()
    assert screen.client.get(address).url == f"{address}sheet/"


def test_an_extra_is_kept_on_the_roster_only_once(screen, road):
    guard = screen.key("Guard 1")
    screen.give("keep", figure=guard)
    assert "They already have a place" in text_of(screen.send("keep", figure=guard))
    assert road.npcs.filter(name="Guard 1").count() == 1


def test_someone_who_has_left_the_party_cannot_leave_it_again(screen):
    screen.give("leave_party", figure=screen.key("Pip"))
    refusal = screen.send("leave_party", figure=screen.key("Pip"))
    assert "They are not a companion." in text_of(refusal)


def test_a_second_unmasking_is_refused(screen):
    duke = screen.key("Duke Aldemar")
    screen.give("unmask", figure=duke)
    assert "Players already know who that is." in text_of(screen.send("unmask", figure=duke))
