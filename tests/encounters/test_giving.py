import json
import re

import pytest

from encounters import throttle
from tests.encounters.places import text_of


def light_fingers(place, **more):
    return place.send("use_tag", figure=place.key("Pip"), tag="Light Fingers", **more)


def test_a_tag_lights_up_for_everyone_with_who_used_it(screen, ilse, maud, tv):
    assert "Ilse calls on Pip’s Light Fingers: +2" in text_of(light_fingers(ilse))
    for place in (screen, maud, tv):
        assert "Light Fingers +2 · Ilse" in place.sees()


def test_of_two_players_calling_on_one_npc_the_second_is_told_who_won(ilse, maud):
    light_fingers(ilse)
    response = light_fingers(maud)
    assert response.status_code == 409
    assert "Ilse has already called on Pip this round." in text_of(response)
    assert "Overrule" not in response.text


def test_a_resent_request_counts_once(screen, ilse):
    for _ in range(2):
        said = ilse.give("change_hp", {"_request": "abc"}, figures=[ilse.key("Ilse")], amount=2)
    assert said == "That had already been counted. Ilse is hit for 2 HP 9 → 7"
    assert screen.figure("Ilse").hp == 7


def test_two_different_requests_both_count(screen):
    for _ in range(2):
        screen.give("tick", clock=screen.key("Riders arrive"))
    assert screen.scene.clocks[1].value == 2


def test_a_tap_from_an_earlier_round_is_refused(screen, ilse):
    screen.give("next_round")
    screen.give("next_round")
    response = light_fingers(ilse, form={"_round": 2})
    assert "That was meant for round 2. It is now round 3." in text_of(response)
    assert screen.figure("Pip").call is None


def test_a_note_begun_in_an_earlier_round_is_still_saved(screen):
    screen.give("next_round")
    screen.give("set_notes", {"_round": 1, "notes": "Slowly typed"})
    assert screen.scene.notes == "Slowly typed"


def test_a_tap_from_an_earlier_scene_is_refused(ilse):
    assert "an earlier scene" in text_of(light_fingers(ilse, form={"_scene": "gone"}))


def test_a_player_cannot_give_a_gms_command(screen, ilse):
    before = screen.table.revision
    for response in (ilse.send("next_round"), ilse.ask("add_clock"), ilse.undo(), ilse.redo()):
        assert (response.status_code, text_of(response)) == (403, "Only the GM can do that. ✕")
    assert screen.table.revision == before


def test_a_player_cannot_change_another_character(screen, ilse):
    assert ilse.send("change_hp", figures=[ilse.key("Maud")]).status_code == 403
    assert screen.figure("Maud").hp == 6


def test_a_removed_player_cannot_post_an_old_form(screen, ilse):
    ilse.client.seat.remove()
    assert light_fingers(ilse).status_code == 404
    assert screen.figure("Pip").call is None


def test_the_tv_and_a_watch_only_tracker_cannot_act(road, ilse, tv):
    road.watch_only = True
    road.save()
    for place in (ilse, tv):
        assert "This screen only watches." in text_of(light_fingers(place))
        assert 'name="_command" value="{' not in place.board()


def test_the_gm_can_overrule_a_rule_and_the_log_says_so(screen, ilse):
    light_fingers(ilse)
    refusal = light_fingers(screen).text
    overrule = re.search(r'name="_overrule" value="([^"]+)"', refusal)[1].replace("&quot;", '"')
    screen.give("", {"_overrule": overrule})
    assert screen.log()[-2:] == ["The GM overrules", "The GM calls on Pip’s Light Fingers: +2"]


def test_a_player_cannot_overrule(ilse, maud):
    light_fingers(ilse)
    again = json.dumps({"do": "use_tag", "figure": maud.key("Pip"), "tag": "Light Fingers"})
    assert maud.send("", {"_overrule": again}).status_code == 403


@pytest.mark.parametrize(
    "form",
    [
        *({"_command": it} for it in ("", "[]", "7", '{"do": []}', '{"do": "begin"}', "[" * 9999)),
        *({"_round": it} for it in ("", "two", "9" * 5000, "²")),
        *({"_request": it} for it in ("", "\0", "a" * 65)),
    ],
)
def test_a_garbled_request_changes_nothing_and_says_so(screen, form):
    response = screen.send("next_round", form)
    assert (response.status_code, screen.scene.round) == (422, 1)
    assert "could not read that request" in response.text


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ({"name": "", "segments": "6"}, "“Name” cannot be empty."),
        ({"name": "x" * 201}, "“Name” can have 200 characters at most."),
        ({"name": "Tide", "segments": "25"}, "“Segments” must be 24 or less."),
        ({"name": "Tide", "segments": "six"}, "“Segments” needs a whole number."),
        ({"name": "Ti\0de"}, "NUL character"),
    ],
)
def test_a_wrong_answer_is_named_as_the_prompt_names_it(screen, answers, message):
    assert message in text_of(screen.send("add_clock", answers))
    assert len(screen.scene.clocks) == 2


def test_a_prompts_answers_are_laid_over_its_button(screen):
    answers = {"name": "Alarm", "segments": "", "value": "3", "lasts": ["false", "true"]}
    screen.give("add_clock", answers)
    counter = screen.scene.clocks[-1]
    assert (counter.name, counter.segments, counter.value, counter.lasts) == (
        "Alarm",
        None,
        3,
        True,
    )


def test_real_dice_decide_a_contest(screen):
    screen.give(
        "engage", {"targets": ["", screen.key("Toll Knight")]}, figure=screen.key("Brannoch")
    )
    answers = {"dice": "6 3", "their_dice": "4", "target": screen.key("Toll Knight")}
    said = screen.give("move_clock", answers, figure=screen.key("Brannoch"))
    assert "6 + 3 (exploded) + 6 = 15 against 4 + 6 = 10" in said
    assert screen.figure("Toll Knight").clock == 2


def test_the_gm_is_asked_what_a_player_is_refused(screen, ilse, maud):
    light_fingers(ilse)
    assert maud.ask("aid", figure=maud.key("Pip")).status_code == 422
    assert "The errand" in screen.ask("aid", figure=screen.key("Pip")).text


def test_markup_stays_text_on_every_screen(screen, ilse):
    screen.give("add", text="<img src=x onerror=alert(1)>")
    for place in (screen, ilse):
        assert "<img src=x" not in place.board()
        assert "&lt;img src=x onerror=alert(1)&gt;" in place.board()


def test_a_seat_gets_twenty_commands_a_second(ilse, monkeypatch):
    monkeypatch.setattr(throttle, "monotonic", lambda: 7.5)
    statuses = [ilse.post("give").status_code for _ in range(21)]
    assert statuses == [422] * 20 + [429]
