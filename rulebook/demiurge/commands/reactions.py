"""An NPC's attitude to the party, or to another NPC or group."""

from dataclasses import dataclass
from itertools import permutations
from string.templatelib import Template

from rulebook.core.commands.attitudes import propose_attitude
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import COLOUR, Public, Who
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import MOST_SHORTCUTS, Action
from rulebook.core.ui.prompts import Prompt
from rulebook.core.view.crowds import shortlist
from rulebook.demiurge import audience, tables
from rulebook.demiurge.commands.questions import Answered, SingleRoll, answer
from rulebook.demiurge.grammar import agreeing
from rulebook.demiurge.rolls import Roller
from rulebook.demiurge.state import Entity, World


class Reacted(Answered, kind="demiurge.reacted"):
    importance = COLOUR

    who: Who | None = None
    towards: Who | None = None
    manner: Public[int]
    intent: Public[int]

    def words(self) -> Template:
        who, attitude = self.who or "The stranger", tables.attitude(self.manner, self.intent)
        be = agreeing("<is>", str(who))
        if self.towards:
            return t"Towards {self.towards}, {who:b} {be} {attitude}."
        stance = tables.STANCES[tables.stance_for(self.intent)]
        return t"{who:b} {be} {attitude}: likely a {stance}."


@dataclass(frozen=True)
class Someone:
    who: Who
    figure: Figure | None = None
    known_to_players: bool = True


def _present(sight: Sight) -> dict[str, Someone]:
    """The NPCs in the scene and the entities outside it, by key."""
    found = {it.key: Someone(it.who, it) for it in sight.figures() if not it.is_character}
    for entity in audience.active(sight, World.of(sight.scene)):
        if isinstance(entity, Entity) and not audience.figure_of(sight.scene, entity):
            is_known = audience.is_shown(sight, entity)
            found[entity.key] = Someone(audience.who(sight.scene, entity), None, is_known)
    return found


def _names(sight: Sight) -> dict[str, str]:
    present = _present(sight).items()
    return {key: str(it.who if sight.is_gm else it.who.seen_as) for key, it in present}


def _few_others(sight: Sight, who: str) -> list[str]:
    others = {key: it.figure for key, it in _present(sight).items() if key != who}
    figures = shortlist(sight, [it for it in others.values() if it])
    entities = [key for key, figure in others.items() if not figure]
    return [*(it.key for it in figures), *entities][:MOST_SHORTCUTS]


def _few_pairs(sight: Sight) -> list[tuple[str, str]]:
    """None at all, if there are too many to give each a button."""
    present = _present(sight).items()
    keys = [key for key, it in present if not (it.figure and it.figure.in_party)]
    return list(permutations(keys, 2)) if len(keys) * (len(keys) - 1) <= MOST_SHORTCUTS else []


class RollAttitude(SingleRoll):
    """One die for manner and one for intent. Between two roster NPCs, the roster keeps it."""

    who: Key = ""
    towards: Key = ""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.scene.find(self.who)
        if figure and not figure.is_character:
            sight.figure(self.who)
        elif self.who and self.who not in _present(sight):
            raise Refusal("They are not in this scene.")
        if self.towards:
            _figure_that_remembers(sight, _present(sight).get(self.who), self._other(sight))

    def shortcuts(self, sight: Sight, group: str = "") -> tuple[Action, ...]:
        """Towards each of the others; or with nobody chosen, each pair outside the party."""
        names = _names(sight)
        if self.who:
            labels = {(self.who, key): names[key] for key in _few_others(sight, self.who)}
        else:
            labels = {(a, b): f"{names[a]} to {names[b]}" for a, b in _few_pairs(sight)}
        return tuple(
            sight.button(label, RollAttitude(who=who, towards=other, dice=self.dice), group=group)
            for (who, other), label in labels.items()
        )

    def prompt(self, sight: Sight) -> Prompt:
        names, refs = _names(sight), {it.who.ref for it in _present(sight).values()}
        roster = sight.ruleset.library.listings("npc") if sight.is_gm else ()
        elsewhere = {it.key: it.name for it in roster if it.key not in refs}
        return self.form(
            f"{names[self.who]} reacts to…" if self.who else "A reaction",
            self.input("who", "Of", {"": "A stranger", **names}),
            self.input("towards", "Towards", {"": "The party", **names, **elsewhere}),
            self.dice_input(hint="Manner, then intent. Leave empty to roll here."),
            submit="Roll the reaction",
            options=self.shortcuts(sight),
            options_answer=("who", "towards"),
            help="One between two roster NPCs is kept with their relationships.",
            live=True,
            rulings="The d6 Demiurge: Meetings",
        )

    def apply(self, move: Move) -> None:
        who, other = _present(move).get(self.who), self._other(move)
        keeper = _figure_that_remembers(move, who, other)
        with move.rolling(self.dice) as dice:
            roller = Roller(dice)
            manner, intent = roller.roll("manner"), roller.roll("intent")
        told = Reacted(manner=manner, intent=intent, working=roller.working)
        told.who, told.towards = who.who if who else None, other.who if other else None
        answer(move, told, private=any(it and not it.known_to_players for it in (who, other)))
        if keeper and other:
            keeper.lasting.attitudes[other.who.ref] = tables.attitude(manner, intent)
        if who and who.figure and not other:
            propose_attitude(move, [who.figure], tables.ATTITUDES[intent])
            with World.changing(move.scene) as world:
                assert world.answer
                world.answer.figure, world.answer.stance = who.figure.key, tables.stance_for(intent)

    def _other(self, sight: Sight) -> Someone | None:
        if not self.towards:
            return None
        if self.towards == self.who:
            raise Refusal("Choose two different people.")
        if found := _present(sight).get(self.towards):
            return found
        listing = sight.ruleset.library.find(self.towards) if sight.is_gm else None
        if listing is None or listing.kind != "npc":
            raise Refusal("They are not in this scene.")
        return Someone(Who(name=listing.name, ref=listing.key))


def _figure_that_remembers(
    sight: Sight, who: Someone | None, other: Someone | None
) -> Figure | None:
    """The table can only write to the roster NPCs who are in its scene."""
    if not (who and other and who.who.ref and other.who.ref):
        return None
    known = (it.who if sight.is_gm else it.who.seen_as for it in (who, other))
    if who.figure is None and all(it and it.ref for it in known):
        raise Refusal("Add the one who reacts to the scene first, so that the roster keeps it.")
    return who.figure
