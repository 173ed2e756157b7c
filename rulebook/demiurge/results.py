"""Rolling one subject's result, telling it, and taking it back."""

from rulebook.core.commands.arrivals import Left
from rulebook.core.commands.identity import LeaveParty
from rulebook.core.dice import Dice
from rulebook.core.engine.move import Move, Sight
from rulebook.core.state.events import Numbers
from rulebook.demiurge import audience, leaving, procedure
from rulebook.demiurge.commands import tokens
from rulebook.demiurge.happenings import Change, Deed, Happened
from rulebook.demiurge.procedure import ByHand
from rulebook.demiurge.rolls import Roller
from rulebook.demiurge.state import Aspect, Decision, Entity, Question, Result, World
from rulebook.demiurge.tables import SHIFTS, STANCES, TEMPERS, TOKEN_NAMES

_ASKED_BY_CATCH: dict[int, Question] = {1: "bane", 2: "fade", 6: "wreck"}


def roll(move: Move, world: World, subject: Aspect | Entity, dice: Dice, hand: ByHand) -> Result:
    roller, before = Roller(dice), subject.model_dump()
    what = (
        procedure.act(world, subject, roller, hand)
        if isinstance(subject, Entity)
        else procedure.shift(world, subject, roller, hand, move.ruleset.library)
    )
    decision = _decision(world, what, move.dice)
    if decision and isinstance(what, Deed):
        what.token = _suggested_token(world, decision)
    return Result(
        key=move.dice.key(),
        subject=subject.key,
        what=what,
        working=roller.working,
        before={name: was for name, was in before.items() if getattr(subject, name) != was},
        decision=decision,
    )


def _question(what: Deed | Change) -> Question | None:
    if isinstance(what, Change):
        if SHIFTS[what.face] == "catch":
            return _ASKED_BY_CATCH.get(what.detail)
        return "encounter" if what.met else None
    match what.aim:
        case "boon" | "bane" | "lift" | "wreck" as aim if what.worked:
            return aim
        case "approach" if what.worked and what.stance == "friend" and what.detail >= 5:
            return "join"
        case "leave" if what.now == "gone":
            return "leave"
    return None


def _decision(world: World, what: Deed | Change, dice: Dice) -> Decision | None:
    match question := _question(what):
        case None:
            return None
        case "boon" | "bane" as kind:
            taken = {token.name for token in world.tokens}
            taken |= {it.decision.suggestion for it in world.results if it.decision}
            fresh = [name for name in TOKEN_NAMES[kind] if name not in taken]
            return Decision(question=kind, suggestion=dice.pick(fresh or TOKEN_NAMES[kind]))
    met = what.met if isinstance(what, Change) else None
    return Decision(question=question, suggestion=met.name if met else "")


def _suggested_token(world: World, decision: Decision) -> str:
    if decision.question not in {"lift", "wreck"}:
        return decision.suggestion
    return next((it.name for it in tokens.candidates(world, decision.question)), "")


def event(sight: Sight, world: World, result: Result) -> Happened:
    """A GM's dice stay private, as they would give away an entity's interest and competence."""
    working = Numbers(text=result.working, open=audience.is_gmless(sight))
    who = audience.who(sight.scene, world.subject_of(result))
    return Happened(who=who, what=result.what, working=working)


def tell(move: Move, world: World, result: Result) -> None:
    is_open = audience.is_open(move, world.subject_of(result))
    move.tell(event(move, world, result), secret=not is_open)
    if is_open:
        let_players_hear(move, world, result)


def let_players_hear(move: Move, world: World, result: Result) -> Happened | None:
    """Put a result on the players' panel, in place of any from earlier turns."""
    if public := event(move, world, result).for_players():
        subject = world.subject_of(result)
        was_open = audience.is_open(move, subject)
        subject.shown, subject.seen = True, status(subject)
        subject.only_glimpsed = not was_open
        heard = world.heard | {result.key: str(public.line())}
        world.heard = {it.key: heard[it.key] for it in world.results if it.key in heard}
        world.heard_order = list(world.heard)
    return public


def status(subject: Aspect | Entity) -> str:
    if isinstance(subject, Aspect):
        return TEMPERS[subject.temper]
    return "Gone" if subject.gone else f"{STANCES[subject.stance]} · {subject.distance}"


def take_back(move: Move, world: World, result: Result) -> None:
    """Undo what this one result changed, and nothing that has happened since."""
    subject = world.subject_of(result)
    for name, was in result.before.items():
        setattr(subject, name, was)
    if decision := result.decision:
        _restore_tokens(move, world, decision)
        _send_away(move, world, decision)
        leaving.bring_back(move, result)


def _restore_tokens(move: Move, world: World, decision: Decision) -> None:
    for token in list(world.tokens):
        if token.key == decision.added:
            tokens.remove(move, world, token)
        elif token.key == decision.faded:
            tokens.fade(move, token, fading=False)
    if decision.removed:
        tokens.add(move, world, decision.removed)
    # Another result may have removed the same token, and would bring it back as it then was.
    for other in (it.decision for it in world.results):
        if other and other.removed and other.removed.key == decision.added:
            other.removed = None
        elif other and other.removed and other.removed.key == decision.faded:
            other.removed.fading = False


def _send_away(move: Move, world: World, decision: Decision) -> None:
    if (friend := move.scene.find_ref(decision.joined)) and friend.is_companion:
        LeaveParty(figure=friend.key).apply(move)
    for figure in list(move.scene.figures):
        if figure.key in decision.brought and not figure.in_party:
            move.scene.figures.remove(figure)
            move.tell(Left(who=figure.who))
    for entity in world.entities:
        if entity.key == decision.added:
            entity.gone = True
