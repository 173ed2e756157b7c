import pytest

from tests.encounters.places import act_on, text_of
from tests.forms import submitted


def listed(screen):
    return [
        it.encounter.name
        for it in screen.client.get(f"{screen.path}encounters/").context["summaries"]
    ]


def test_a_new_encounter_opens_in_prep(screen):
    page = screen.client.post(f"{screen.path}encounters/", {"name": "The Ford"}, follow=True)
    assert "The Ford Prep: players see none of this" in text_of(page)


def test_a_name_that_is_too_long_is_kept_in_the_form(screen):
    page = screen.post("encounters", name="x" * 201).text
    assert "at most 200 characters" in page
    assert "x" * 201 in page


def test_everyone_starts_hidden_and_prep_shows_each_sides_levels(prep):
    prep.give("set_fight")
    prep.give("add", text="Toll Knight")
    assert prep.figure("Toll Knight").hidden
    assert "Total levels: 5 with the party, 3 against it" in prep.sees()
    assert "Old Wenna would probably fall to Toll Knight" in prep.sees()


def test_prep_does_not_count_as_meeting_someone(prep, road):
    road.npcs.create(name="The Ferryman")
    prep.give("add", text="the ferryman")
    prep.give("reveal", figures=[prep.key("The Ferryman")])
    assert road.npcs.get(name="The Ferryman").lasting == {}


@pytest.mark.parametrize(
    ("do", "change"), [("set_alias", {"alias": ""}), ("rename", {"name": "Al"})]
)
def test_prep_cannot_unmask_or_rename_someone_whom_players_can_see(prep, ilse, do, change):
    prep.give("add", text="Duke Aldemar")
    before = ilse.board()
    answer = text_of(prep.send(do, figure=prep.key("Duke Aldemar"), **change))
    assert "Players have met Duke Aldemar. If they are in sight" in answer
    assert "Overrule" in answer
    assert ilse.board() == before


def test_someone_whom_players_have_not_met_can_be_given_an_alias_in_prep(prep, road):
    road.npcs.create(name="The Ferryman")
    prep.give("add", text="the ferryman")
    prep.give("set_alias", figure=prep.key("The Ferryman"), alias="Old man")
    assert road.npcs.get(name="The Ferryman").alias == "Old man"


def test_play_has_to_wait_for_the_start(prep):
    assert "Start the encounter first." in prep.send("next_round").text


def test_a_slip_in_prep_can_be_undone(prep):
    prep.give("add", text="Toll Knight")
    prep.give("remove", figures=[prep.key("Toll Knight")])
    prep.undo()
    assert "Toll Knight" in prep.names()


def test_encounters_in_prep_keep_the_order_that_the_gm_gives_them(screen, road, ambush):
    ford = road.encounters.create(name="The Ford")
    act_on(screen.client, ford, "earlier")
    act_on(screen.client, ford, "earlier")
    assert listed(screen) == ["The Toll Gate", "The Ford", "Supper at the Last Well", "The Ambush"]


def test_a_duplicate_is_the_encounter_as_it_was_prepared(screen, toll_gate):
    screen.give("remove", figures=[screen.key("Guard 1")])
    screen.give("next_round")
    copy = text_of(act_on(screen.client, toll_gate, "duplicate"))
    assert "The Toll Gate (copy)" in copy
    assert "Guard A Level 1" in copy
    assert "Guard B Level 1" in copy


def test_the_sheet_has_all_that_the_gm_needs_on_paper(gm_client, toll_gate):
    sheet = text_of(gm_client.get(f"{toll_gate.get_absolute_url()}sheet/"))
    for words in ("tarred oak", "HP 6 AP 4", "Guard 2", "Riders arrive", "Round 2:", "Hooded man"):
        assert words in sheet


def test_a_paused_scenes_sheet_keeps_the_numbers_that_the_table_knows(screen, toll_gate):
    screen.give("add", text="2 guards")
    screen.give("remove", figures=[screen.key("Guard 3")])
    screen.give("add_condition", figures=[screen.key("Guard 4")], name="Prone")
    act_on(screen.client, toll_gate, "pause")
    sheet = text_of(screen.client.get(f"{toll_gate.get_absolute_url()}sheet/"))
    assert "Guard 4 · 1 HP · Prone" in sheet


def test_a_deleted_encounter_can_be_taken_back(screen, prep, ambush):
    prep.give("add", text="3 wolves")
    act_on(screen.client, ambush, "bin")
    assert listed(screen) == ["The Toll Gate", "Supper at the Last Well"]
    assert "Wolf × 3" in text_of(act_on(screen.client, ambush, "restore"))


def test_a_running_encounter_cannot_be_deleted(gm_client, toll_gate):
    assert "Pause or end it first." in act_on(gm_client, toll_gate, "bin").text


def test_emptying_the_bin_takes_no_history_with_it(screen, road, toll_gate):
    screen.give("change_hp", figures=[screen.key("Toll Knight")], amount=2)
    act_on(screen.client, toll_gate, "end")
    act_on(screen.client, toll_gate, "bin")
    road.npcs.get(name="Toll Knight").bin()
    screen.post("bin/empty", **submitted(screen.client.get(f"{screen.path}bin/").text))
    assert (road.encounters.count(), road.npcs.count()) == (1, 9)
    assert "Toll Knight is hit for 2" in screen.log()


def test_a_whole_campaign_can_be_deleted(screen, prep, road, ambush):
    act_on(screen.client, ambush, "rehearse")
    screen.give("next_round")
    road.delete()
    assert screen.page().status_code == 404


@pytest.mark.parametrize("page", ["encounters/", "bin/", "scenes/"])
def test_lists_take_the_same_queries_at_ten_and_a_thousand_rows(
    screen, road, page, django_assert_num_queries, django_assert_max_num_queries
):
    def add(count):
        rows = road.encounters.model
        rows.objects.bulk_create(rows(campaign=road, name="Fight") for _ in range(count))

    add(10)
    with django_assert_max_num_queries(20) as few:
        screen.client.get(screen.path + page)
    queries = len(few)
    add(990)
    with django_assert_num_queries(queries):
        screen.client.get(screen.path + page)
