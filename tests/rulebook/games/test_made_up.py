"""What every system must do, a game that nobody has written yet does too."""

from hypothesis import Phase, given, settings

from tests.rulebook import test_contract as contract
from tests.rulebook import test_secrets as secrets
from tests.rulebook.games.made import registered, systems

few = settings(max_examples=8, phases=[Phase.generate])


@few
@given(systems())
def test_it_keeps_the_contract(system):
    with registered(system):
        contract.test_starters_and_the_demos_cast_are_legal_and_survive_storing(system)
        contract.test_every_role_and_level_generates_a_legal_sheet_and_a_seed_repeats_it(system)
        contract.test_an_empty_table_draws_and_plays(system)
        contract.test_a_watcher_has_no_button_to_press(system)
        assert True in contract.press_every_button(system, moves=10)


@few
@given(systems())
def test_random_play_is_stored_whole(system):
    with registered(system):
        contract.test_random_play_is_stored_whole_and_a_refusal_costs_nothing(system, 1)


@few
@given(systems())
def test_no_planted_secret_reaches_a_player(system):
    with registered(system):
        secrets.play_with_secrets(system.key, seed=1)
