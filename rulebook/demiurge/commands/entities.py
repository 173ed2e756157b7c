"""Adding and changing entities."""

from typing import Any

from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Label
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Figure
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.demiurge import audience, tables
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands.cast import (
    MOST_SUGGESTED,
    DropSubject,
    absent_figure,
    announce,
    enlist,
    entity_for,
    find,
)
from rulebook.demiurge.happenings import Chance, FaceOrNone
from rulebook.demiurge.state import Entity, World
from rulebook.demiurge.tables import Competence, Distance, Interest, Stance

HELP = (
    "It rolls what it does in each world’s turn. An Engaged one tends to close in, and a "
    "Disinterested one to draw off. Its chance says how often what it tries works."
)


class EntitySettings(WorldCommand):
    any_round = True

    stance: Stance = "foe"
    interest: Interest = "neither"
    distance: Distance = "near"
    competence: Competence = "ordinary"
    chance: Chance = 3

    def inputs(self) -> tuple[Input, ...]:
        return (
            self.input("stance", "Friend or Foe", tables.STANCES, narrow=True),
            self.input("interest", "Interest", tables.INTERESTS, narrow=True),
            self.input("distance", "Distance", tables.DISTANCES, narrow=True),
            self.input("competence", "Competence", tables.COMPETENCES, narrow=True),
            self.input("chance", "Usual chance", tables.CHANCES),
        )

    def settings(self) -> dict[str, Any]:
        return self.model_dump(include=set(EntitySettings.model_fields))


class AddEntity(EntitySettings):
    """For a figure, or by name. A name may be a figure's or, from the GM, a roster NPC's."""

    figure: Key = ""
    name: Label = ""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if figure := self._figure(sight):
            if figure.is_character:
                raise Refusal("A player’s character takes its own turn.")
            if entity_for(sight, World.of(sight.scene), figure):
                raise Refusal(f"{sight.name(figure)} already takes part in the world’s turn.")

    def _figure(self, sight: Sight) -> Figure | None:
        if self.figure:
            return sight.figure(self.figure)
        named = (it for it in sight.figures() if sight.name(it).casefold() == self.name.casefold())
        return next(named, None)

    def prompt(self, sight: Sight) -> Prompt:
        if self.figure:
            title, inputs = f"{sight.name(sight.figure(self.figure))} as an entity", self.inputs()
        else:
            title, inputs = "New entity", (self._name_input(sight), *self.inputs())
        return self.form(
            title, *inputs, submit="Add entity", help=HELP, rulings="The d6 Demiurge: Entities"
        )

    def _name_input(self, sight: Sight) -> Input:
        names = [sight.name(it) for it in sight.figures() if not it.in_party]
        if sight.is_gm:
            names += [it.name for it in sight.ruleset.library.listings("npc")[:MOST_SUGGESTED]]
        hint = "A person, a beast or a group, in the scene or far from it."
        return self.input("name", "Name", suggestions=dict.fromkeys(names), hint=hint)

    def apply(self, move: Move) -> None:
        figure = self._figure(move)
        name = figure.profile.name if figure else self.name
        entity = Entity(key=move.dice.key(), name=name, **self.settings())
        if figure:
            entity.figure = figure.key
            audience.copy_from_figure(entity, figure)
        elif move.is_gm and (listing := move.ruleset.library.named(name)) and listing.kind == "npc":
            audience.copy_from_figure(entity, absent_figure(move, entity, listing))
        with World.changing(move.scene) as world:
            if entity.ref and not figure and _has_part(world, entity.ref):
                raise Refusal(f"{entity.name} already takes part in the world’s turn.")
            enlist(move, world, entity)


def _has_part(world: World, ref: str) -> bool:
    return any(it.ref == ref and not it.gone for it in world.entities)


class EditEntity(EntitySettings):
    entity: Key
    name: Label = ""
    prepared: FaceOrNone = 0
    hidden: bool | None = None

    @classmethod
    def of(cls, entity: Entity) -> EditEntity:
        kept = {*EntitySettings.model_fields, "prepared"}
        return cls(entity=entity.key, **entity.model_dump(include=kept))

    def require(self, sight: Sight) -> None:
        super().require(sight)
        find(sight, World.of(sight.scene), self.entity, Entity)

    def prompt(self, sight: Sight) -> Prompt:
        entity = find(sight, World.of(sight.scene), self.entity, Entity)
        now = self.model_copy(update={"name": entity.name, "hidden": entity.hidden})
        aims = tables.AIMS[self.stance].items()
        plans = {at: tables.PLANS[aim].capitalize() for at, aim in aims if aim != "prepare"}
        inputs = [*self.inputs(), self.input("prepared", "Ready to", {0: "Nothing", **plans})]
        if not audience.figure_of(sight.scene, entity):
            if not entity.ref and not entity.alias:
                inputs.insert(0, now.input("name", "Name"))
            if sight.is_gm:
                inputs.append(Input("hidden", "Hidden from players", "switch", entity.hidden))
        remove = sight.button("Remove", DropSubject(subject=entity.key), "danger")
        return self.form(
            audience.name(sight, entity),
            *inputs,
            submit="Save",
            options=(remove,),
            help=HELP,
            rulings="The d6 Demiurge: Entities",
        )

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            entity = find(move, world, self.entity, Entity)
            entity.prepared = self._plan(entity)
            for name, value in self.settings().items():
                setattr(entity, name, value)
            entity.name = self.name or entity.name
            if move.is_gm and self.hidden is not None:
                entity.hidden = self.hidden
            announce(move, entity, "is set by hand for")

    def _plan(self, entity: Entity) -> int:
        """A Friend closes in on a 1 and a Foe on a 6, so a turncoat's move changes its face."""
        if self.stance != entity.stance and self.prepared in {1, 6}:
            return 7 - self.prepared
        return 0 if self.prepared == tables.PREPARE else self.prepared
