"""A table with no database behind it, for testing rules."""

import re

import pytest

from rulebook.core.commands.scenes import Begin
from rulebook.core.dice import Dice, Thrown
from rulebook.core.engine.demo import command_for
from rulebook.core.engine.library import Listing
from rulebook.core.engine.move import GM, PLAYERS, Actor, Sight
from rulebook.core.play import play
from rulebook.core.refusals import Refusal
from rulebook.core.view.board import board
from rulebook.registry import find_system, ruleset


class Table:
    """Figures are keyed by their names in lower case: `table.add("Old Wenna")` is "old-wenna"."""

    is_fight = True
    """How its scenes start."""

    def __init__(self, system="osrplus", characters=("Ilse", "Corvin"), **house_rules):
        self.ruleset = ruleset(find_system(system))
        self.scene = self.ruleset.system.scene_type(
            key="scene", salt="salt", is_fight=self.is_fight, house_rules=house_rules
        )
        self.log, self.players_log, self.outcome = [], [], None
        for name in characters:
            self.add(name, kind="character", pc={"max_hp": 8})

    @classmethod
    def demo(cls, system, encounter=0, *, begun=True):
        """One of the system's demo encounters, prepared and, unless told otherwise, under way."""
        demo, dice = find_system(system).demo(), Dice(1)
        table = cls(system, characters=(), **demo.house_rules)
        for it in demo.characters:
            table.add(it.name, kind="character", pc={"max_hp": it.max_hp, "defence": it.defence})
        for profile in demo.roster:
            if profile.in_party:
                table.add(profile.name, profile=profile)
            else:
                table.stock(profile, "npc")
        for profile in demo.extras:
            table.stock(profile)
        steps, table.scene.is_fight = [], False
        if demo.encounters:
            table.scene.in_prep = True
            steps += [*demo.encounters[encounter].prep, *[Begin()] * begun]
        for step in [*steps, *(demo.opening if begun and not encounter else ())]:
            table.play(command_for(step, table.scene), dice=dice)
        return table

    def add(self, name, *, kind="npc", profile=None, **state):
        """`state` takes the fields of a profile and of a figure alike."""
        system, key = self.ruleset.system, re.sub(r"\W+", "-", name.lower())
        told = {it: state.pop(it) for it in list(state) if it in system.profile_type.model_fields}
        profile = (profile.model_dump() if profile else {}) | {"name": name} | told
        fields = {"key": key, "kind": kind, "ref": "" if kind == "extra" else f"ref-{key}"}
        fields["appeared"] = not state.get("hidden")
        self.scene.admit(system.figure_type(profile=profile, **fields | state))
        return key

    def next_scene(self):
        """Begin a new scene, to which the party brings only what lasts."""
        system, earlier = self.ruleset.system, self.scene
        self.scene = system.scene_type(
            key="next", salt="salt", is_fight=self.is_fight, house_rules=earlier.house_rules
        )
        self.scene.inherit(earlier)
        kept = {"key", "kind", "ref", "profile", "pc", "lasting", "appeared"}
        party = (figure.model_dump(include=kept) for figure in earlier.figures if figure.in_party)
        self.scene.gather([system.figure_type(**fields) for fields in party])

    def stock(self, profile, kind="extra"):
        listing = Listing(
            f"library-{len(self.ruleset.library.stock)}", kind, profile.name, profile.level
        )
        self.ruleset.library.stock[listing] = {"profile": profile.model_dump()}
        return listing.key

    def __getitem__(self, key):
        return self.scene.find(key)

    def sight(self, by=GM):
        """`by` is an actor, or the key of a character whose player is meant."""
        actor = Actor("player", f"ref-{by}") if isinstance(by, str) else by
        return Sight(self.ruleset, self.scene, actor)

    def play(self, command, by=GM, *, dice=(), overrule=False):
        """`dice` scripts every roll, and must be used up; or it is a `Dice`. Returns the lines."""
        thrown = dice if isinstance(dice, Dice) else Thrown(dice)
        self.outcome = play(self.sight(by), command, thrown, overrule=overrule)
        assert not getattr(thrown, "unread", None), "some scripted dice were not rolled"
        self.scene = self.outcome.scene
        self.ruleset.library.rows |= {row.key: row for row in self.outcome.rows}
        self.log += [event.line() for event in self.outcome.events]
        self.players_log += [event.line() for event in self.outcome.players_events]
        return [str(event.line()) for event in self.outcome.events]

    def refusal(self, command, by=GM, **how):
        """Why the command is refused, which it must be."""
        with pytest.raises(Refusal) as refused:
            self.play(command, by, **how)
        return str(refused.value)

    def objection(self, command, by=GM):
        return self.sight(by).objection(command)

    @property
    def players(self):
        return [Actor("player", character.ref) for character in self.scene.characters]

    def board(self, by=PLAYERS):
        return board(self.sight(by))

    def card(self, key, by=PLAYERS):
        seen = self.board(by)
        pieces = (*seen.characters, *seen.companions, *seen.opposition, *seen.others)
        cards = (card for it in pieces for card in getattr(it, "cards", [it]))
        return next(card for card in cards if card.key == key)
