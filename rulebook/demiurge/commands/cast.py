"""The active list: the entities and aspects that roll."""

from string.templatelib import Template
from typing import Any, Literal

from rulebook.core.engine.library import Listing
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Public, Who
from rulebook.core.state.figure import Figure
from rulebook.demiurge import audience
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.grammar import agreeing
from rulebook.demiurge.state import Aspect, Entity, Subject, World

type CastChange = Literal["takes part in", "is set by hand for", "leaves"]

MOST_SUBJECTS = 40
MOST_SUGGESTED = 500


class CastChanged(Bookkeeping, kind="demiurge.cast_changed"):
    who: Who
    change: Public[CastChange]

    def words(self) -> Template:
        verb, _, rest = self.change.partition(" ")
        does = agreeing(f"<{verb}> {rest}", self.who.name).strip()
        return t"{self.who} {does} the world’s turn"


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


def announce(move: Move, subject: Subject, change: CastChange) -> None:
    told = CastChanged(who=audience.who(move.scene, subject), change=change)
    move.tell(told, secret=not audience.is_open(move, subject))


def roster_fields(sight: Sight, listing: Listing) -> dict[str, Any]:
    return {**sight.ruleset.library.take(listing), "kind": "npc", "ref": listing.key}


def absent_figure(move: Move, entity: Entity, listing: Listing) -> Figure:
    """A roster NPC who is outside the scene, as they would stand in it."""
    fields = {"key": entity.key, "hidden": entity.hidden, **roster_fields(move, listing)}
    figure: Figure = move.ruleset.system.figure_type.model_validate(fields)
    return figure


def refresh(move: Move, world: World) -> None:
    """Those outside the scene may have been renamed or disguised on the roster."""
    for entity in list(world.entities):
        away = entity.ref and not move.scene.find_ref(entity.ref)
        if away and (listing := move.ruleset.library.find(entity.ref)):
            sync_with_figure(move, world, entity, absent_figure(move, entity, listing))


def sync_with_figure(move: Move, world: World, entity: Entity, figure: Figure) -> None:
    """One who is disguised out of sight starts afresh, so nothing links the two names."""
    alias = entity.alias
    audience.copy_from_figure(entity, figure)
    out_of_sight = figure.hidden or not move.scene.find(figure.key)
    if entity.shown and out_of_sight and entity.alias not in {"", alias}:
        world.results = [it for it in world.results if it.subject != entity.key]
        world.entities.sort(key=lambda other: other is entity)
        entity.key, entity.shown, entity.seen = move.dice.key(), False, ""


def entity_for(sight: Sight, world: World, figure: Figure) -> Entity | None:
    """The entity that stands for a figure, as far as this person knows."""
    entities = (it for it in audience.active(sight, world) if isinstance(it, Entity))
    return next((it for it in entities if audience.figure_of(sight.scene, it) is figure), None)


def find[S: Subject](sight: Sight, world: World, key: str, kind: type[S]) -> S:
    for subject in audience.active(sight, world):
        if subject.key == key and isinstance(subject, kind):
            return subject
    raise Refusal("That is no longer part of the world’s turn.")


class DropSubject(WorldCommand):
    any_round = True

    subject: Key

    def require(self, sight: Sight) -> None:
        super().require(sight)
        find(sight, World.of(sight.scene), self.subject, Subject)

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            subject = find(move, world, self.subject, Subject)
            subject.gone, subject.seen = True, ""
            announce(move, subject, "leaves")
            world.forget_the_gone()
