"""The active list: the entities and aspects that roll."""

from string.templatelib import Template
from typing import Any, Literal

from rulebook.core.events import Event, Who
from rulebook.core.figure import Figure
from rulebook.core.model import Key
from rulebook.core.move import Move, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.shelf import Listing
from rulebook.demiurge import audience
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.state import Aspect, Entity, World

MOST_SUBJECTS = 40


class CastChanged(Event, kind="demiurge.cast_changed"):
    who: Who
    change: Literal["takes part in", "is set by hand for", "leaves"]

    def words(self) -> Template:
        return t"{self.who} {self.change} the world’s turn"


def require_room(world: World) -> None:
    if sum(not it.gone for it in world.subjects) >= MOST_SUBJECTS:
        raise Refusal(f"The world holds {MOST_SUBJECTS} aspects and entities at most.")


def enlist(move: Move, world: World, subject: Aspect | Entity) -> None:
    require_room(world)
    subject.shown = audience.is_gmless(move)
    if isinstance(subject, Entity):
        world.entities.append(subject)
    else:
        world.aspects.append(subject)
    announce(move, subject, "takes part in")


def announce(move: Move, subject: Aspect | Entity, change: str) -> None:
    told = CastChanged.model_validate({"who": audience.who(move.scene, subject), "change": change})
    move.tell(told, secret=not (subject.shown and audience.is_gmless(move)))


def roster_fields(sight: Sight, listing: Listing) -> dict[str, Any]:
    return {**sight.game.shelf.take(listing), "kind": "npc", "ref": listing.key}


def follow_from_afar(move: Move, entity: Entity, listing: Listing) -> None:
    fields = {"key": entity.key, "hidden": entity.hidden, **roster_fields(move, listing)}
    audience.follow(entity, move.game.system.figure_type.model_validate(fields))


def refresh(move: Move, world: World) -> None:
    """Those outside the scene may have been renamed or disguised on the roster."""
    for entity in world.entities:
        away = entity.ref and not move.scene.find_ref(entity.ref)
        if away and (listing := move.game.shelf.find(entity.ref)):
            follow_from_afar(move, entity, listing)


def entity_for(sight: Sight, world: World, figure: Figure) -> Entity | None:
    """The entity that stands for a figure, as far as this person knows."""
    entities = (it for it in audience.active(sight, world) if isinstance(it, Entity))
    return next((it for it in entities if audience.figure_of(sight.scene, it) is figure), None)


def find(sight: Sight, world: World, key: str) -> Aspect | Entity:
    for subject in audience.active(sight, world):
        if subject.key == key:
            return subject
    raise Refusal("That is no longer part of the world’s turn.")


class DropSubject(WorldCommand):
    any_round = True

    subject: Key

    def require(self, sight: Sight) -> None:
        super().require(sight)
        find(sight, World.of(sight.scene), self.subject)

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            subject = find(move, world, self.subject)
            subject.gone, subject.seen = True, ""
            announce(move, subject, "leaves")
            world.forget_the_gone()
