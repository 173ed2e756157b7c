import pytest

from tests.encounters.places import text_of


@pytest.fixture(autouse=True)
def _asks_approval(road):
    road.asks_approval = True
    road.save()


def propose(place, **more):
    return place.give("use_tag", figure=place.key("Pip"), tag="Light Fingers", **more)


def test_a_players_move_waits_until_the_gm_approves_it(screen, ilse, maud):
    assert propose(ilse) == "Sent to the GM."
    assert screen.figure("Pip").call is None
    assert "Ilse asks: Call on Pip’s Light Fingers" in screen.sees()
    assert "Waiting for the GM" in ilse.sees()
    assert "Waiting for the GM" not in maud.sees()
    outcome = screen.post("decide", approve=screen.table.proposals.get().key)
    assert text_of(outcome) == "Ilse calls on Pip’s Light Fingers: +2"
    assert screen.figure("Pip").call.by == "Ilse"
    assert "Waiting for the GM" not in ilse.sees()


def test_the_gm_is_told_an_amount_even_if_it_is_the_usual_one(screen, ilse):
    ilse.give("change_hp", {"amount": "1", "heals": "false"}, figures=[ilse.key("Ilse")])
    assert "Ilse asks: 1 damage to Ilse Approve" in screen.sees()


def test_the_gm_reads_a_prompt_as_the_player_filled_it_in(screen, ilse):
    ilse.give("add_condition", {"name": "Dazed", "rounds": "2"}, figures=[ilse.key("Ilse")])
    assert "Ilse asks: A condition for Ilse · Condition: Dazed · Rounds: 2" in screen.sees()


def test_a_declined_move_changes_nothing_and_its_player_is_told(screen, ilse):
    propose(ilse)
    screen.post("decide", decline=screen.table.proposals.get().key)
    assert screen.figure("Pip").call is None
    assert "The GM says no." in ilse.sees()


def test_a_move_that_the_rules_no_longer_allow_is_refused_to_both(screen, ilse, maud):
    propose(ilse)
    propose(maud)
    answers = [screen.post("decide", approve=it.key) for it in screen.table.proposals.all()]
    assert "Ilse has already called on Pip" in text_of(answers[1])
    assert "Ilse has already called on Pip" in maud.sees()


def test_a_resent_proposal_waits_once_and_lapses_with_the_round(screen, ilse):
    for _ in range(2):
        propose(ilse, form={"_request": "abc"})
    assert screen.table.proposals.count() == 1
    screen.give("next_round")
    assert "Ilse asks" not in screen.sees()


def test_a_player_cannot_approve_their_own_move(screen, ilse):
    propose(ilse)
    assert ilse.post("decide", approve=screen.table.proposals.get().key).status_code == 403


def test_ending_a_turn_does_not_wait(ilse):
    assert ilse.give("mark_acted", figure=ilse.key("Ilse")) == "Ilse has acted"


def test_a_player_can_have_five_moves_waiting_and_no_more(screen, ilse):
    for _ in range(5):
        propose(ilse)
    sixth = ilse.send("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    assert "You already have 5 moves waiting for the GM." in text_of(sixth)
    assert screen.table.proposals.count() == 5


def test_a_move_that_lapses_is_shown_to_its_player_and_the_gm(screen, ilse, maud):
    propose(ilse)
    screen.give("next_round")
    propose(maud)
    assert "Ilse asked: Call on Pip’s Light Fingers It lapsed with its round." in screen.sees()
    screen.post("decide", decline=screen.table.proposals.first().key)
    assert "Ilse asked" not in screen.sees()
    assert "The round ended before the GM answered. Call on Pip’s" in ilse.sees()
    screen.give("next_round")
    assert "The round ended" not in ilse.sees()
    assert "The round ended" in maud.sees()


def test_a_move_still_waits_when_approval_is_switched_off(road, screen, ilse):
    propose(ilse)
    road.asks_approval = False
    road.save()
    assert "Ilse asks" in screen.sees()
