"""What keeps one person's input from weighing on every move. `bin/bench limits` has the caps."""

from npcs.models import Template
from tests.encounters.places import text_of

ESSAY = "x" * 50_000


def test_a_scene_takes_only_so_many_figures_with_long_notes(world, gm):
    Template.objects.create(owner=gm, system="osrplus", name="Bore", private_notes=ESSAY)
    world.screen.give("add", text="41 bores")
    refusal = text_of(world.screen.send("add", text="2 bores"))
    assert refusal.startswith("A scene holds 2 MB of its figures’ sheets and notes at most.")


def test_a_scene_that_edits_on_the_roster_have_overfilled_still_plays(world, gm):
    Template.objects.create(owner=gm, system="osrplus", name="Bore", private_notes=ESSAY)
    world.screen.give("add", text="41 bores")
    world.campaign.npcs.update(private_notes=ESSAY)
    assert "Round 2" in world.screen.give("next_round")


def test_a_board_has_the_start_of_a_long_story_and_the_chronicle_all_of_it(world):
    world.tracker.give("narrate", text=ESSAY)
    for place in (world.tracker, world.screen):
        assert f": {'x' * 1000}… (the rest is in the chronicle)" in place.sees()
    story = world.path("play/<slug:key>/chronicle/scenes/<slug:entry_key>/")
    assert ESSAY in world.player.get(story).text
