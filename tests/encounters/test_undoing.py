from encounters import snapshots
from tests.encounters.places import text_of


def test_undo_gives_back_segment_wounds_call_and_engagement(screen, road):
    road.npcs.filter(name="Brannoch").update(level=9)
    brannoch, guard = screen.key("Brannoch"), screen.key("Guard 1")
    screen.give("engage", figure=brannoch, targets=[guard])
    before = screen.scene
    screen.give("move_clock", figure=brannoch, target=guard, dice="5", their_dice="2")
    assert (screen.figure("Guard 1").lasting.wounds, screen.scene.engagements) == (2, [])
    screen.undo()
    assert screen.scene == before


def test_undoing_next_round_spends_the_tags_again(screen, ilse):
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    screen.give("next_round")
    assert text_of(screen.undo()) == "Undone: Round 2"
    assert (screen.scene.round, screen.figure("Pip").call.by) == (1, "Ilse")
    assert screen.scene.clocks[0].value == 6


def test_undo_and_redo_reach_the_roster(screen, road):
    screen.give("change_hp", figures=[screen.key("Toll Knight")], amount=5)
    wounds = road.npcs.filter(name="Toll Knight").values_list("lasting__ap_lost", "lasting__damage")
    assert wounds.get() == (4, 1)
    screen.undo()
    assert wounds.get() == (None, None)
    screen.redo()
    assert wounds.get() == (4, 1)


def test_undo_never_reverts_an_edit_on_the_roster(screen, road):
    screen.give("change_hp", figures=[screen.key("Toll Knight")], amount=5)
    road.npcs.filter(name="Toll Knight").update(name="Sir Odo", level=4)
    screen.undo()
    assert (screen.figure("Sir Odo").level, screen.figure("Sir Odo").hp) == (4, 6)


def test_undo_takes_back_an_alias_given_at_the_table(screen, road):
    screen.give("set_alias", figure=screen.key("Toll Knight"), alias="Black helm")
    assert road.npcs.get(name="Toll Knight").alias == "Black helm"
    screen.undo()
    assert road.npcs.get(name="Toll Knight").alias == ""


def test_undo_never_takes_back_a_tap_that_arrived_a_moment_earlier(screen, ilse):
    screen.give("next_round")
    meant = screen.table.entries.last().key
    ilse.give("mark_acted", figure=ilse.key("Ilse"))
    assert "the last move is now: Ilse has acted" in text_of(screen.post("undo", entry=meant))
    assert (screen.scene.round, screen.figure("Ilse").acted) == (2, True)


def test_a_new_move_ends_the_chance_to_redo(screen):
    screen.give("next_round")
    undone = screen.table.entries.last().key
    screen.undo()
    screen.give("rest")
    assert "can no longer be redone" in screen.post("redo", entry=undone).text


def test_undone_moves_stay_in_the_gms_log_and_leave_the_players(screen, ilse):
    screen.give("add_trait", name="Thick fog")
    screen.undo()
    assert "Thick fog Undone" in screen.sees()
    assert "Thick fog" not in ilse.sees()


def test_undo_stops_at_the_scenes_start(screen):
    assert "Undo stops at the scene’s start" in text_of(screen.undo())


def test_undo_reaches_less_far_through_moves_that_replace_a_lot(screen, monkeypatch):
    monkeypatch.setattr(snapshots, "UNDO_BYTES", 25_000)
    for letter in "abcde":
        screen.give("set_figure_note", figure=screen.key("Guard 1"), note=letter * 10_000)
    assert [screen.undo().status_code for _ in range(3)] == [200, 200, 422]
    assert screen.figure("Guard 1").note == "c" * 10_000


def test_a_snapshot_holds_only_what_its_move_changed(screen):
    screen.give("set_figure_note", figure=screen.key("Guard 1"), note="Long. " * 5_000)
    screen.give("next_round")
    screen.give("remove", figures=[screen.key("Ilse")])
    assert "Long." not in str(list(screen.table.snapshots.values()))


def test_undo_reaches_only_so_far_and_the_log_is_kept(screen, monkeypatch):
    monkeypatch.setattr(snapshots, "UNDO_REACH", 3)
    for _ in range(5):
        screen.give("next_round")
    assert [screen.undo().status_code for _ in range(4)] == [200, 200, 200, 422]
    assert (screen.scene.round, screen.table.entries.count()) == (3, 6)


def test_a_second_quick_undo_goes_on_to_the_move_before(screen):
    screen.give("next_round")
    screen.give("next_round")
    last = screen.table.entries.last().key
    screen.post("undo", entry=last)
    assert text_of(screen.post("undo", entry=last, again="")) == "Undone: Round 2"


def test_a_second_quick_undo_spares_a_tap_that_came_between(screen, ilse):
    screen.give("next_round")
    last = screen.table.entries.last().key
    screen.post("undo", entry=last)
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    assert "Nothing was undone" in text_of(screen.post("undo", entry=last, again=""))
