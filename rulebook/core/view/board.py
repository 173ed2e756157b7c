"""The whole table, as the GM sees it and as players do."""

from dataclasses import dataclass

from rulebook.core import links
from rulebook.core.commands.notes import ChangeTrait
from rulebook.core.engine.addon import StoryRules
from rulebook.core.engine.move import Sight
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Showing
from rulebook.core.state.turns import in_order, seemingly_up, up_now
from rulebook.core.ui.parts import Action, Card, Panel, Pool
from rulebook.core.ui.story import Story
from rulebook.core.view import gm_cards, memories, people, player_cards, tracks
from rulebook.core.view.crowds import Crowd, gathered
from rulebook.core.view.goals import goals
from rulebook.core.words import clipped_copy, listed

NEXT_UP = 3


@dataclass(frozen=True)
class Board:
    """All that a player's page is given."""

    scene: str
    title: str
    is_fight: bool
    is_numeric: bool
    round: int
    up: str
    """The key of the figure whose turn it is, if it is one figure's."""
    turn: str
    """Whose turn it is, by name."""
    next_up: str
    characters: tuple[Card, ...]
    companions: tuple[Card, ...]
    opposition: tuple[Card | Crowd, ...]
    others: tuple[Card | Crowd, ...]
    in_order: tuple[Card | Crowd, ...]
    """One list: everyone but the party or, in a fight in numeric order, everyone with a turn."""
    clocks: tuple[Card, ...]
    goals: tuple[Card, ...]
    showing: Showing | None
    traits: tuple[Action, ...]
    pools: tuple[Pool, ...]
    panels: tuple[Panel, ...]
    story: Story | None

    @property
    def has_strangers(self) -> bool:
        return bool(self.opposition or self.others)


def board(sight: Sight) -> Board:
    scene = sight.scene
    has_turns = sight.is_fight and not scene.in_prep
    up = [] if not has_turns else up_now(scene) if sight.is_gm else seemingly_up(scene)
    draw = gm_cards.figure_card if sight.is_gm else player_cards.figure_card
    is_numeric = sight.is_fight and scene.order == "numeric"
    figures = in_order(scene, sight.figures()) if is_numeric else sight.figures()
    strangers = [figure for figure in figures if not figure.in_party]
    listed_as_one = [it for it in figures if not it.is_companion] if is_numeric else strangers
    drawn = {it.key: draw(sight, it, up=has_turns and _is_up(sight, it, up)) for it in figures}
    if sight.is_gm and not scene.is_fight:
        drawn |= memories.on_cards(sight, drawn)
    if not sight.is_fight:
        drawn |= people.with_groups(sight, drawn)

    def card(figure: Figure) -> Card:
        return drawn[figure.key]

    pools = tracks.pools(sight)
    panels = tuple(panel for rules in sight.ruleset.layers for panel in rules.panels(sight))
    if sight.actor.role == "watcher":
        pools = tuple(pool._replace(actions=()) for pool in pools)
        panels = tuple(map(_watched, panels))
    return Board(
        scene=scene.key,
        title=scene.title,
        is_fight=sight.is_fight,
        is_numeric=is_numeric,
        round=scene.round,
        up=up[0].key if is_numeric and up else "",
        turn=_whose_turn(sight, up),
        next_up=_next_up(sight, figures, up),
        characters=tuple(card(f) for f in figures if f.is_character),
        companions=tuple(card(f) for f in figures if f.is_companion),
        opposition=tuple(gathered(sight, [f for f in strangers if f.side == "foe"], card)),
        others=tuple(gathered(sight, [f for f in strangers if f.side != "foe"], card)),
        in_order=tuple(gathered(sight, listed_as_one, card)),
        clocks=_clocks(sight),
        goals=goals(sight),
        showing=_showing(sight),
        traits=_traits(sight),
        pools=pools,
        panels=panels,
        story=story(sight),
    )


def story(sight: Sight) -> Story | None:
    told = (it.story(sight) for it in sight.ruleset.addons if isinstance(it, StoryRules))
    return next(filter(None, told), None)


def _is_up(sight: Sight, figure: Figure, up: list[Figure]) -> bool:
    if sight.scene.order == "acted":
        return figure.is_character and figure.takes_turns and not figure.acted
    return any(figure is other for other in up)


def _whose_turn(sight: Sight, up: list[Figure]) -> str:
    if not up:
        return ""
    if sight.scene.order == "sides":
        return "The party" if up[0].friendly else "The opposition"
    return listed(_briefly(sight, up))


def _next_up(sight: Sight, in_turn: list[Figure], up: list[Figure]) -> str:
    """The two sides' cards are apart, so the order between them needs saying."""
    if sight.scene.order != "numeric" or not up:
        return ""
    waiting = [f for f in in_turn if f.takes_turns and not f.acted and f is not up[0]]
    return f"then {', '.join(_briefly(sight, waiting[:NEXT_UP]))}" if waiting else ""


def _briefly(sight: Sight, figures: list[Figure]) -> list[str]:
    return [clipped_copy(sight.name(figure)) for figure in figures]


def _clocks(sight: Sight) -> tuple[Card, ...]:
    clocks = sight.scene.clocks
    if sight.is_gm:
        return tuple(gm_cards.clock_card(sight, clock) for clock in clocks)
    return tuple(player_cards.clock_card(it) for it in clocks if it.visibility != "secret")


def _showing(sight: Sight) -> Showing | None:
    showing = sight.scene.showing
    return showing and Showing(text=links.plain(showing.text), picture=showing.picture)


def _traits(sight: Sight) -> tuple[Action, ...]:
    traits = sight.scene.traits
    if not sight.is_gm:
        return tuple(Action(trait.name) for trait in traits if not trait.secret)
    return tuple(
        sight.prompt_button(it.name, ChangeTrait(trait=it.key), aside="secret" if it.secret else "")
        for it in traits
    )


def _watched(panel: Panel) -> Panel:
    cards = tuple(map(player_cards.without_buttons, panel.cards))
    return panel._replace(cards=cards, actions=player_cards.only_tags(panel.actions))
