"""Cards for the world's aspects and entities, and for the questions that its turn leaves open."""

import re

from rulebook.core.commands.random_tables import PutOnTable, PutResultAway
from rulebook.core.engine.move import Sight
from rulebook.core.ui.parts import Action, Card, Fact, Tone
from rulebook.demiurge import audience, leaving, tables
from rulebook.demiurge.commands.aspects import SetAspect
from rulebook.demiurge.commands.decisions import QUESTIONS, DecideResult
from rulebook.demiurge.commands.entities import EditEntity
from rulebook.demiurge.commands.opening import (
    WHAT_OPENS,
    OpenWorld,
    as_players_would_know,
    unopened,
)
from rulebook.demiurge.commands.tokens import candidates
from rulebook.demiurge.state import Aspect, Decision, Entity, Result, World

_TONES: dict[str, Tone] = {"friend": "ally", "fair": "ally", "foe": "foe", "foul": "foe"}


def subjects(sight: Sight, world: World) -> tuple[Card, ...]:
    if sight.is_gm or audience.is_gmless(sight):
        return tuple(_subject(sight, it) for it in audience.active(sight, world))
    # Under a GM, each stays as it was last shown, whatever it has done in private since.
    seen = (it for it in world.subjects if it.seen and audience.knows(sight, it))
    return tuple(_card(sight, it, "dim", [Fact(it.seen)]) for it in seen)


def _card(
    sight: Sight, subject: Aspect | Entity, tone: Tone, facts: list[Fact], *corner: Action
) -> Card:
    name = audience.name(sight, subject)
    initial = re.sub("(?i)^(the|an?) ", "", name)[0].upper()
    return Card(subject.key, name, tone, badge=initial, facts=tuple(facts), corner=corner)


def _subject(sight: Sight, subject: Aspect | Entity) -> Card:
    spoken = f"Change {audience.name(sight, subject)}"
    if isinstance(subject, Entity):
        tone, facts = _TONES[subject.stance], _entity_facts(sight, subject)
        edit = sight.prompt_button("⋯", EditEntity.of(subject), "quiet", spoken=spoken)
    else:
        tone, facts = _TONES.get(subject.temper, "dim"), [Fact(tables.TEMPERS[subject.temper])]
        change = SetAspect(aspect=subject.key, name=subject.name, temper=subject.temper)
        edit = sight.prompt_button("⋯", change, "quiet", spoken=spoken)
    if not (audience.is_shown(sight, subject) and audience.who(sight.scene, subject).seen_as):
        facts.append(Fact("private", "secret"))
    return _card(sight, subject, tone, facts, edit)


def _entity_facts(sight: Sight, entity: Entity) -> list[Fact]:
    facts = [Fact(tables.STANCES[entity.stance]), Fact(entity.distance)]
    unusual = (
        it for it in (entity.interest, entity.competence) if it not in {"neither", "ordinary"}
    )
    facts += map(Fact, unusual)
    if entity.chance != 3:
        facts.append(Fact(tables.CHANCES[entity.chance]))
    if entity.prepared:
        plan = tables.plan(entity.stance, entity.prepared, close=entity.distance == "close")
        facts.append(Fact(f"ready to {plan}", "gold"))
    if reason := audience.sits_out(sight.scene, entity):
        facts.append(Fact(f"{reason}, so does not roll"))
    return facts


def named(sight: Sight) -> tuple[Card, ...]:
    """Whoever a random table has just named. The name may be on the roster, so only for the GM."""
    last = sight.scene.last_result
    if not (sight.is_gm and last and last.mentions):
        return ()
    bring = sight.button("Bring them in", PutOnTable(result=last.key), "primary")
    skip = sight.button("×", PutResultAway(result=last.key), "quiet", spoken="Skip: Are they here?")
    facts = (Fact(last.text),)
    card = Card("named", "Are they here?", "gold", facts=facts, corner=(skip,), actions=(bring,))
    return () if bring.refusal else (card,)


def opening(sight: Sight, world: World) -> tuple[Card, ...]:
    """Asks a GM who has stepped down whether players may see what was made in private."""
    asked = [it for it in unopened(sight, world) if not it.kept_private] if sight.is_gm else []
    if not asked:
        return ()
    everything = OpenWorld.of(sight)
    card = Card(
        key="opening",
        name="Open the world to the players?",
        tone="secret",
        badge="?",
        facts=tuple(Fact(_as_it_would_open(sight, it)) for it in asked),
        actions=(
            sight.button("Open it", everything, "primary"),
            sight.prompt_button("Choose…", everything),
            sight.button("Keep it private", OpenWorld()),
        ),
        footnote=WHAT_OPENS,
    )
    return (card,)


def _as_it_would_open(sight: Sight, subject: Aspect | Entity) -> str:
    facts = (it.text for it in _subject(sight, subject).facts if it.tone != "secret")
    return f"{as_players_would_know(sight, subject)} ({', '.join(facts)})"


def decisions(sight: Sight, world: World) -> tuple[Card, ...]:
    found = []
    for result in audience.known_results(sight, world):
        decision = result.decision
        if decision and not decision.made and (answers := _answers(sight, world, result, decision)):
            question = QUESTIONS[decision.question]
            skip = DecideResult(result=result.key, skip=True)
            card = Card(
                key=result.key,
                name=question,
                tone="gold",
                badge="?",
                facts=(Fact(audience.name(sight, world.subject_of(result))),),
                corner=(sight.button("×", skip, "quiet", spoken=f"Skip: {question}"),),
                actions=answers,
            )
            found.append(card)
    return tuple(found)


def _answers(sight: Sight, world: World, result: Result, decision: Decision) -> tuple[Action, ...]:
    """The suggestion comes first."""
    key = result.key
    suggested = DecideResult(result=key, answer=decision.suggestion)
    match decision.question:
        case "leave":
            remove = sight.button("Take them off the table", suggested, "primary")
            return (remove,) if leaving.still_here(sight, world, result) else ()
        case "join":
            return (sight.button("Join the party", suggested, "primary"),)
        case "boon" | "bane" | "encounter":
            verb = "Bring in " if decision.question == "encounter" else ""
            return (
                sight.button(verb + decision.suggestion, suggested, "primary"),
                sight.prompt_button("Change…", suggested),
            )
    return tuple(
        sight.button(it.name, DecideResult(result=key, answer=it.key), "" if at else "primary")
        for at, it in enumerate(candidates(world, decision.question))
    )
