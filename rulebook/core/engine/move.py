"""Who is looking at a scene, the move that they make in it, and the rules that take part.

A sight asks the rules, and the rules are given the sight, so they share this module.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from rulebook.core.dice import Dice, real_or
from rulebook.core.engine.base_system import BaseSystem
from rulebook.core.engine.directory import Directory
from rulebook.core.engine.library import Library
from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.state.events import Event, Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.rows import Row
from rulebook.core.state.scene import Scene
from rulebook.core.ui.parts import Action, Card, Panel, Style
from rulebook.core.ui.stat_blocks import StatBlock

S_co = TypeVar("S_co", bound=Scene, covariant=True, default=Scene)


@dataclass(frozen=True)
class Actor:
    """The GM, a watcher, or a player with the key of their character.

    The board that all players share is drawn for a player with no character.
    """

    role: Literal["gm", "player", "watcher"]
    character: str = ""


NOT_STARTED = "Start the encounter first."
GM = Actor("gm")
PLAYERS = Actor("player")
WATCHER = Actor("watcher")


class CommandLike(Protocol):
    """As much of a `Command` as it takes to check it, or to put it on a button."""

    for_players: ClassVar[bool]
    for_prep: ClassVar[bool]
    repeats: ClassVar[bool]

    @property
    def is_private(self) -> bool: ...
    def require(self, sight: Sight[Any]) -> None: ...
    def check(self, sight: Sight[Any]) -> None: ...
    def encoded(self) -> str: ...


@dataclass(frozen=True)
class Sight(Generic[S_co]):
    """A scene through one person's eyes. What they may not know of is simply not there."""

    ruleset: Ruleset
    scene: S_co
    actor: Actor

    @property
    def is_gm(self) -> bool:
        return self.actor.role == "gm"

    @property
    def directory(self) -> Directory:
        """Only a GM's links are looked up, or a player could try names until one led somewhere."""
        return self.ruleset.library.directory if self.is_gm else Directory()

    @property
    def is_fight(self) -> bool:
        return self.scene.is_fight if self.is_gm else self.scene.is_open_fight

    @property
    def counts_turns(self) -> bool:
        """Whether it matters who has acted."""
        in_talk = (rules.counts_turns_in_talk(self) for rules in self.ruleset.layers)
        return not self.scene.in_prep and (self.is_fight or any(in_talk))

    def figures[F: Figure](self: Sight[Scene[F]]) -> list[F]:
        return [figure for figure in self.scene.figures if self.is_gm or not figure.hidden]

    def figure[F: Figure](self: Sight[Scene[F]], key: str) -> F:
        figure = self.scene.find(key)
        if figure is None or (figure.hidden and not self.is_gm):
            raise Refusal("They are not in this scene." if key else "Choose someone first.")
        return figure

    def own[F: Figure](self: Sight[Scene[F]], key: str) -> F:
        """A figure that this person may change: any for the GM, their character for a player."""
        figure = self.figure(key)
        if not self.is_gm and not (figure.is_character and figure.ref == self.actor.character):
            raise Forbidden("You can only do that for your own character.")
        return figure

    def npc[F: Figure](self: Sight[Scene[F]], key: str) -> F:
        figure = self.figure(key)
        if figure.is_character:
            raise Refusal("That is for NPCs, not a player’s character.")
        return figure

    def caller[F: Figure](self: Sight[Scene[F]], by: str = "") -> F | None:
        """The character behind a move: a player's own, or the one the GM names, if any."""
        figure = self.own(by) if by else self.scene.find_ref(self.actor.character)
        if figure is None and not self.is_gm:
            raise Refusal("Your character is not in this scene.")
        if figure and not figure.is_character:
            raise Refusal("Only a player’s character can do that.")
        return figure

    def name(self, figure: Figure) -> str:
        return figure.name if self.is_gm else figure.public_name

    def knows_numbers(self, *figures: Figure) -> bool:
        return self.is_gm or all(figure.is_open for figure in figures)

    def entrusted(self, command: CommandLike) -> bool:
        return any(rules.entrusts(self, command) for rules in self.ruleset.layers)

    def validate(self, command: CommandLike, *, overruled: bool = False) -> AgainstTheRules | None:
        """The one check behind every button and every request. Returns the rule overruled."""
        if self.actor.role == "watcher":
            raise Forbidden("This screen only watches.")
        if not self.is_gm and (overruled or not (command.for_players or self.entrusted(command))):
            raise Forbidden("Only the GM can do that.")
        if self.scene.in_prep and not command.for_prep:
            raise Refusal(NOT_STARTED)
        command.require(self)
        if command.is_private and not self.is_gm:
            raise Forbidden("Only the GM can roll in private.")
        try:
            command.check(self)
            for rules in self.ruleset.layers:
                rules.check(self, command)
        except AgainstTheRules as broken:
            if overruled:
                return broken
            raise
        return None

    def objection(self, command: CommandLike) -> str:
        try:
            self.validate(command)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def button(self, label: str, command: CommandLike, style: Style = "", **more: Any) -> Action:
        """A button that gives this command at once."""
        more["repeats"] = command.repeats
        return Action(label, command.encoded(), "give", style, self.objection(command), **more)

    def prompt_button(
        self, label: str, command: CommandLike, style: Style = "", **more: Any
    ) -> Action:
        """A button that opens this command's prompt."""
        return Action(label, command.encoded(), "ask", style, self.objection(command), **more)


@dataclass(frozen=True)
class Move(Sight[S_co]):
    """A command under way: a scene that may be changed, dice, and the story so far."""

    dice: Dice
    events: list[Event] = field(default_factory=list)
    players_events: list[Event] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)

    def save(self, row: Row) -> None:
        """Make or change a row outside the scene. The library has it once the move is stored."""
        self.rows.append(row)

    def as_saved[R: Row](self, row: R) -> R:
        """A row from the library, with whatever this move has done to it."""
        saved = (it for it in reversed(self.rows) if isinstance(it, type(row)))
        return next((it for it in saved if it.key == row.key), row)

    def tell(self, event: Event, *, secret: bool = False) -> None:
        public = None if secret else self._for_players(event)
        self.events.append(event.model_copy(update={"secret": public is None}))
        if public:
            self.players_events.append(public)

    def tell_apart(self, event: Event, *, to_players: Event) -> None:
        """Tell the GM one thing and players less: that a pool changed, but not why."""
        self.events.append(event)
        if public := self._for_players(to_players):
            self.players_events.append(public)

    def _for_players(self, event: Event) -> Event | None:
        return None if self.scene.in_prep else event.for_players()

    def caller_who(self, by: str = "") -> Who | None:
        caller = self.caller(by)
        return caller.who if caller else None

    def rolling(self, typed: str) -> AbstractContextManager[Dice]:
        """The real dice that someone typed in, all of which must be used, or else the app's."""
        return real_or(self.dice, typed)


def _nothing(*given: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Rules[F: Figure = Figure, S: Scene = Scene]:
    """The points at which a system or an add-on takes part in play. Any may be left out."""

    check: Callable[[Sight[S], CommandLike], None] = _nothing
    """Raises `AgainstTheRules` if these rules forbid one of the core's commands."""
    entrusts: Callable[[Sight[S], CommandLike], bool] = lambda sight, command: False
    """Whether this player may give a command that is otherwise the GM's."""
    counts_turns_in_talk: Callable[[Sight[S]], bool] = lambda sight: False
    """Whether characters mark that they have acted, even with no fight on."""

    enter: Callable[[Move[S], F], None] = _nothing
    """A figure has been added, perhaps hidden, perhaps in prep. Coming back does not count."""
    appear: Callable[[Move[S], F], None] = _nothing
    """Players see a figure for the first time in this scene."""
    fate_changed: Callable[[Move[S], F], None] = _nothing
    """A figure has fallen, fled or come back."""
    rest: Callable[[Move[S], F], None] = _nothing
    party_rested: Callable[[Move[S]], None] = _nothing
    """The whole party has rested together, and each has had their `rest`."""
    begin_scene: Callable[[Move[S]], None] = _nothing
    begin_round: Callable[[Move[S]], None] = _nothing
    end_scene: Callable[[Move[S]], None] = _nothing
    reopen_scene: Callable[[Move[S]], None] = _nothing
    """Gives back what `end_scene` took. Other scenes may have been played since."""
    settle: Callable[[Move[S]], None] = _nothing
    """Draws the consequences of any move, such as ending a fight that has one side left."""

    gm_card: Callable[[Sight[S], F, Card], Card] = lambda sight, figure, card: card
    player_card: Callable[[Sight[S], F, Card], Card] = lambda sight, figure, card: card
    """Adds only what players may know. This is never called for a hidden figure."""
    talk_card: Callable[[Sight[S], F, Card], Card] = lambda sight, figure, card: card
    """In talk it stands in for both, whose buttons move to the menu. It is for every audience."""
    stat_block: Callable[[Sight[S], F, StatBlock], StatBlock] = lambda sight, figure, block: block
    """Gives the rolls in the GM's stat block their buttons."""
    menu: Callable[[Sight[S], F], Sequence[Action]] = lambda sight, figure: ()
    """More for a figure's menu. What the viewer is never allowed to do is left out for them."""
    tools: Callable[[Sight[S]], Sequence[Action]] = lambda sight: ()
    """More for the GM's toolbar."""
    panels: Callable[[Sight[S]], Sequence[Panel]] = lambda sight: ()
    """Called for every audience, and in prep."""
    for_selected: Mapping[str, CommandLike] = field(default_factory=dict)
    """More prompts for the figures that the GM selects, by label. Each command has `figures`."""

    # These replace what the core would do, so only a system's count.
    hurt: Callable[[Move[S], F, int, bool], None] | None = None
    """Damage to an NPC, or anyone in a system with `armour`: how much, and if it is direct."""
    heal: Callable[[Move[S], F, int], None] | None = None
    usual_roll: Callable[[S, F], CommandLike] | None = None
    """What the die on a player's strip opens."""
    awaited: Callable[[Sight[S], F], Action | None] = lambda sight, figure: None
    """What a character's player is asked for. Until they answer, it is their strip's button."""


@dataclass(frozen=True)
class Ruleset:
    """A system, its own rules and its add-ons', ready to play."""

    system: BaseSystem[Any, Any, Any]
    rules: Rules[Any, Any]
    addons: Sequence[Rules]
    library: Library

    @property
    def layers(self) -> tuple[Rules[Any, Any], ...]:
        return (self.rules, *self.addons)
