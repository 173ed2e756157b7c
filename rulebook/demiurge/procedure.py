"""The environment's turn and the NPCs' turn, for one aspect or entity at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.core.engine.library import Library
from rulebook.demiurge.happenings import Change, Deed, Meeting
from rulebook.demiurge.rolls import FACES, HIGH, LOW, PLAIN, Roller
from rulebook.demiurge.state import Aspect, Entity, World
from rulebook.demiurge.tables import (
    DISTANCES,
    PREPARE,
    REMOVE_TOKEN,
    SHIFTS,
    TEMPERS,
    Competence,
    Interest,
    Temper,
)

COMPETENCE_LEANS: dict[Competence, int] = {"competent": HIGH, "ordinary": PLAIN, "incompetent": LOW}
_FOES_LEANS: dict[Interest, int] = {"engaged": HIGH, "neither": PLAIN, "disinterested": LOW}
_TEMPER_LEANS: dict[Temper, int] = {"fair": LOW, "neutral": PLAIN, "foul": HIGH}


@dataclass(frozen=True)
class ByHand:
    """The parts of a result that are chosen. The rest is rolled."""

    face: int = 0
    detail: int = 0
    chance: int | None = None
    works: bool | None = None


def action_lean(entity: Entity) -> int:
    """Interest draws either kind towards its own "comes closer": a Foe's 6, a Friend's 1."""
    return _FOES_LEANS[entity.interest] * (1 if entity.stance == "foe" else -1)


def open_actions(world: World, entity: Entity) -> list[int]:
    """With no bane to lift or boon to wreck, that action is rerolled."""
    target = world.tokens_of("bane" if entity.stance == "friend" else "boon")
    return [face for face in FACES if target or face != REMOVE_TOKEN]


def open_plans(world: World, entity: Entity) -> list[int]:
    return [face for face in open_actions(world, entity) if face != PREPARE]


def open_catches(world: World) -> Sequence[int]:
    """The second and sixth need a boon."""
    return FACES if world.tokens_of("boon") else (1, 3, 4, 5)


def act(world: World, entity: Entity, roller: Roller, hand: ByHand) -> Deed:
    """An entity does what it prepared, or else rolls. Moving and preparing cannot fail."""
    actions, lean = open_actions(world, entity), action_lean(entity)
    planned = entity.prepared in actions and hand.face in {0, entity.prepared}
    face = (
        entity.prepared if planned else roller.roll("action", lean, among=actions, fixed=hand.face)
    )
    deed = Deed(stance=entity.stance, face=face, planned=planned, close=entity.distance == "close")
    entity.prepared = 0
    if planned:
        roller.notes.append("prepared last turn")
    if deed.aim == "prepare":
        plans = open_plans(world, entity)
        deed.detail = entity.prepared = roller.roll("plan", lean, among=plans, fixed=hand.detail)
    elif deed.aim == "leave" and entity.distance == "far":
        deed.now, entity.gone = "gone", True
    elif deed.aim == "leave" or (deed.aim == "approach" and not deed.close):
        step = 1 if deed.aim == "leave" else -1
        deed.now = entity.distance = _along(list(DISTANCES), entity.distance, step)
    else:
        _attempt(entity, deed, roller, hand)
    return deed


def _attempt(entity: Entity, deed: Deed, roller: Roller, hand: ByHand) -> None:
    """Preparing makes an entity Competent for the attempt, or cancels Incompetent."""
    if deed.aim == "approach":
        deed.detail = roller.roll("method", fixed=hand.detail)
    if hand.works is None:
        lean = min(COMPETENCE_LEANS[entity.competence] + deed.planned, HIGH)
        deed.worked = roller.attempt(entity.chance if hand.chance is None else hand.chance, lean)
    else:
        deed.worked = hand.works
        roller.notes.append(f"{'works' if hand.works else 'fails'}, by hand")


def shift(world: World, aspect: Aspect, roller: Roller, hand: ByHand, library: Library) -> Change:
    """Improving moves an aspect one step towards Fair, and worsening one towards Foul."""
    change = Change(face=roller.roll("aspect", _TEMPER_LEANS[aspect.temper], fixed=hand.face))
    match SHIFTS[change.face]:
        case "catch":
            change.detail = roller.roll("catch", among=open_catches(world), fixed=hand.detail)
        case "twist":
            change.detail = roller.roll("twist", fixed=hand.detail)
        case "encounter":
            change.met = _meet(roller, library)
    step = -1 if change.face <= 2 else 1 if change.face >= 5 else 0
    if (temper := _along(list(TEMPERS), aspect.temper, step)) != aspect.temper:
        change.now = aspect.temper = temper
    return change


def _meet(roller: Roller, library: Library) -> Meeting:
    """The lower in level of two from the bestiary, since a world has more rats than dragons."""
    name = "Stranger"
    if bestiary := library.listings("extra"):
        name = min(
            roller.dice.pick(bestiary), roller.dice.pick(bestiary), key=lambda it: it.level
        ).name
    return Meeting(name=name, manner=roller.roll("manner"), intent=roller.roll("intent"))


def _along[T](scale: list[T], now: T, step: int) -> T:
    return scale[min(max(scale.index(now) + step, 0), len(scale) - 1)]
