"""Who may run the Demiurge, and how much of the world each person knows."""

from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Sight
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.state.events import Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Scene
from rulebook.demiurge.state import Aspect, Entity, Result, Settings, Subject, World


class WorldCommand(Command):
    """The GM's to give, and any seated player's when there is no GM."""

    def require(self, sight: Sight) -> None:
        if not is_on(sight):
            raise Refusal("The world’s turn is switched off in this campaign’s settings.")


class ForTheGm(WorldCommand):
    any_round = True

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not sight.is_gm:
            raise Forbidden("Only the GM can do that.")


def is_on(sight: Sight) -> bool:
    return Settings.of(sight.scene).mode != "off"


def is_gmless(sight: Sight) -> bool:
    return Settings.of(sight.scene).mode == "gmless"


def runs_it(sight: Sight) -> bool:
    return is_on(sight) if sight.is_gm else sight.actor.role == "player" and is_gmless(sight)


def has_story(sight: Sight) -> bool:
    return is_gmless(sight) and runs_it(sight) and not sight.scene.in_prep


def is_shown(sight: Sight, subject: Subject) -> bool:
    """One shown result does not open it to a table with no GM, which would see its settings."""
    return subject.shown and not (subject.only_glimpsed and is_gmless(sight))


def is_open(sight: Sight, subject: Subject) -> bool:
    """Whether its rolls are told to everyone as they are made."""
    return is_gmless(sight) and is_shown(sight, subject)


def figure_of(scene: Scene, subject: Subject) -> Figure | None:
    if not isinstance(subject, Entity):
        return None
    return scene.find_ref(subject.ref) or scene.find(subject.figure)


def copy_from_figure(entity: Entity, figure: Figure) -> None:
    """Note who a figure is and what players know of that, for when it has left the scene."""
    entity.name, entity.ref, entity.hidden = figure.profile.name, figure.ref, figure.hidden
    entity.alias = figure.known_as if figure.masked else ""
    entity.dead = figure.lasting.fate == "dead"
    entity.captured = figure.lasting.fate == "captured"


def sits_out(scene: Scene, subject: Subject) -> str:
    """Why it does not roll, if it does not. Death and captivity outlast the scene."""
    if figure := figure_of(scene, subject):
        return "" if figure.in_action else figure.health.lower()
    if not isinstance(subject, Entity):
        return ""
    return "dead" if subject.dead else "captured" if subject.captured else ""


def who(scene: Scene, subject: Subject) -> Who:
    if figure := figure_of(scene, subject):
        return figure.who
    if not isinstance(subject, Entity):
        return Who(name=subject.name, seen_as=Who(name=subject.name))
    seen_as = Who(name=subject.alias or subject.name, ref="" if subject.alias else subject.ref)
    return Who(name=subject.name, ref=subject.ref, seen_as=None if subject.hidden else seen_as)


def name(sight: Sight, subject: Subject) -> str:
    known = who(sight.scene, subject)
    return str(known if sight.is_gm else known.seen_as)


def knows(sight: Sight, subject: Subject) -> bool:
    return sight.is_gm or (is_shown(sight, subject) and bool(who(sight.scene, subject).seen_as))


def active(sight: Sight, world: World) -> list[Aspect | Entity]:
    return [it for it in world.subjects if not it.gone and knows(sight, it)]


def known_results(sight: Sight, world: World) -> list[Result]:
    return [
        result
        for result in world.results
        if sight.is_gm or (result.key in world.heard and knows(sight, world.subject_of(result)))
    ]


def find_result(sight: Sight, world: World, key: str) -> Result:
    for result in known_results(sight, world):
        if result.key == key:
            return result
    raise Refusal("That result has been rerolled, or belongs to an earlier turn.")
