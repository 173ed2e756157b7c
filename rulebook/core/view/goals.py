"""Goals among the clocks, and clues to tick off."""

from rulebook.core.commands.clues import TickClue
from rulebook.core.commands.goals import ShowGoal, TickGoal
from rulebook.core.engine.move import Sight
from rulebook.core.state.goals import Pursuit
from rulebook.core.state.rows import GoalRow
from rulebook.core.ui.parts import Action, Card, Fact, Ring

MOST_GOALS, MOST_CLUES = 8, 12


def goals(sight: Sight) -> tuple[Card, ...]:
    """The GM has those of whoever is here. Players have those that were shown in this scene."""
    library, scene = sight.ruleset.library, sight.scene
    if not sight.is_gm:
        shown = (library.row(GoalRow, key) for key in scene.shown_goals[-MOST_GOALS:])
        return tuple(_as_seen(it) for it in shown if it and it.seen is not None)
    here = [it.ref for it in scene.figures if it.kind == "npc"]
    pursuits = library.pursuits([*here, *scene.shown_goals]) if here or scene.shown_goals else []
    return tuple(_for_gm(sight, it) for it in pursuits[:MOST_GOALS])


def _as_seen(goal: GoalRow) -> Card:
    reading = Fact(f"{goal.seen} of {goal.segments}")
    return Card(goal.key, goal.name, "gold", Ring(goal.segments, goal.seen), facts=(reading,))


def _for_gm(sight: Sight, pursuit: Pursuit) -> Card:
    goal, key, name = pursuit.goal, pursuit.goal.key, pursuit.goal.name
    is_on_show = goal.seen == goal.value and key in sight.scene.shown_goals
    known = "secret" if goal.seen is None else f"players saw {goal.seen}"
    switches = {"Show": not is_on_show, "Hide": goal.seen is not None}
    corner = (
        *(
            sight.button(it, ShowGoal(goal=key, shown=it == "Show"), "quiet", spoken=f"{it} {name}")
            for it, applies in switches.items()
            if applies
        ),
        sight.button("−", TickGoal(goal=key, by=-1), spoken=f"Take 1 from {name}"),
        sight.button("+", TickGoal(goal=key), spoken=f"Add 1 to {name}"),
    )
    return Card(
        key=key,
        name=name,
        tone="gold" if is_on_show else "secret",
        ring=Ring(goal.segments, goal.value),
        facts=(Fact(pursuit.owner.name), *(() if is_on_show else [Fact(known, "secret")])),
        corner=() if sight.scene.in_prep else corner,
        footnote=f"Now: {goal.outcome}" if goal.is_filled and goal.outcome else "",
        secret=not is_on_show,
    )


def clues(sight: Sight) -> tuple[Action, ...]:
    if sight.scene.in_prep:
        return ()
    return tuple(
        sight.button(sight.directory.in_words(it.text), TickClue(clue=it.key), "quiet")
        for it in sight.ruleset.library.open_clues(MOST_CLUES)
    )
