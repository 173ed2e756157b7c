"""A system that could not be played is refused as it is registered, which stops start-up."""

from dataclasses import replace

import pytest

from rulebook.core.engine.command import Command
from rulebook.osrplus.system import OSRPLUS
from rulebook.registry import SYSTEMS, register


@pytest.mark.parametrize(
    ("name", "clash"),
    [
        ("Tick", "“tick”, in rulebook.core.commands.clocks and mine."),
        ("Engage", "“engage”, in rulebook.osrplus.engagements and mine."),
        ("AskOracle", "“ask_oracle”, in mine and rulebook.demiurge.commands.questions."),
    ],
)
def test_two_commands_of_one_kind_are_refused(name, clash):
    twin = type(name, (Command,), {"__module__": "mine"})
    with pytest.raises(ValueError, match=clash):
        register(replace(OSRPLUS, key="mine", commands=(*OSRPLUS.commands, twin)))
    assert "mine" not in SYSTEMS


def test_two_systems_with_one_key_are_refused():
    with pytest.raises(ValueError, match="Two systems have the key “osrplus”."):
        register(replace(OSRPLUS, name="Another"))
