from rulebook.core.commands.notes import (
    AddReminder,
    AddTrait,
    ChangeTrait,
    Narrate,
    RemoveReminder,
    SetFigureNote,
    SetNotes,
)
from rulebook.core.commands.rounds import NextRound


def test_a_secret_trait_is_shown_when_revealed_and_can_be_removed(table):
    table.play(AddTrait(name="Rotten floor", secret=True))
    key = table.scene.traits[0].key
    assert table.board().traits == ()
    table.play(ChangeTrait(trait=key, reveal=True))
    table.play(ChangeTrait(trait=key))
    assert [*map(str, table.players_log)] == ["The scene: Rotten floor", "No longer: Rotten floor"]
    assert table.refusal(ChangeTrait(trait=key)) == "That trait is already gone."


def test_a_note_left_out_stays_as_it_was_and_an_empty_one_is_cleared(table):
    table.play(SetNotes(notes="A trap", read_aloud="A door"))
    table.play(SetNotes(notes=""))
    table.play(SetFigureNote(figure="ogre", note="Bribable"))
    assert (table.scene.notes, table.scene.read_aloud, table["ogre"].note) == (
        "",
        "A door",
        "Bribable",
    )
    assert table.players_log == []


def test_a_reminder_comes_up_in_its_round_for_the_gm_alone(table):
    table.play(AddReminder(text="Riders", round=3))
    assert [table.play(NextRound())[1:] for _ in range(3)] == [[], ["Reminder: Riders"], []]
    assert [*map(str, table.players_log)] == ["Round 2", "Round 3", "Round 4"]


def test_a_reminder_needs_words_and_a_round_still_to_come(table):
    table.play(NextRound())
    assert table.refusal(AddReminder(round=3)) == "Write what to remind you of."
    assert table.refusal(AddReminder(text="Riders")) == "Round 1 is over. This is round 2."


def test_a_reminder_is_removed_once(table):
    table.play(AddReminder(text="Riders", round=2))
    removal = RemoveReminder(reminder=table.scene.reminders[0].key)
    table.play(removal)
    assert table.refusal(removal) == "That reminder is already gone."


def test_anyone_writes_in_the_log_and_only_the_gm_in_secret(table):
    table.play(Narrate(text="I kick the door."), "ilse")
    table.play(Narrate(text="It was unlocked.", secret=True))
    assert [*map(str, table.players_log)] == ["Ilse: I kick the door."]
    assert table.refusal(Narrate(text="Psst", secret=True), "ilse") == (
        "Only the GM can write in secret."
    )
    assert table.refusal(Narrate(text=" ")) == "Write something first."
