"""An encounter's state as the rules see it."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import blake2s
from string import ascii_uppercase
from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import Field, JsonValue
from pydantic.json_schema import SkipJsonSchema

from rulebook.core.model import Amount, Key, Label, Model, Name, Note, Sentence, labelled
from rulebook.core.state.clock import Clock
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import Attitude

type Order = Literal["acted", "numeric", "sides"]
ORDERS: dict[Order, str] = {
    "acted": "Who has acted",
    "numeric": "Numeric initiative",
    "sides": "Side by side",
}
TurnOrder = Annotated[
    Order,
    Field(
        title="Turn order",
        description="What scenes start with. You can change it at the table.",
        json_schema_extra=labelled(ORDERS),
    ),
]

F_co = TypeVar("F_co", bound=Figure, covariant=True, default=Figure)

_LETTERS = [first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase]


class HouseRules(Model):
    """A campaign's settings. Each system adds its own, and their titles label the form."""

    turn_order: TurnOrder = "acted"
    shared_initiative: bool = Field(default=True, title="Look-alikes share one initiative")
    # Left out of the system's form, as each add-on has a form of its own.
    addons: SkipJsonSchema[dict[str, JsonValue]] = {}


class CampaignState(Model):
    """What the campaign carries from scene to scene, such as a system's pools."""

    pools: dict[Key, int] = {}
    addons: dict[str, JsonValue] = {}


class Trait(Model):
    key: Key
    name: Name
    secret: bool = False


class Reminder(Model):
    key: Key
    round: Amount
    text: Sentence


class Departure(Model):
    """When a character or roster NPC was removed, and the fields that they would come back with."""

    round: int
    state: dict[str, JsonValue] = {}


class Reaction(Model):
    """The attitude that a reaction roll proposes, until the GM answers or the round ends."""

    figures: list[Key]
    attitude: Attitude


class Showing(Model):
    """What the GM is holding up for everyone: words, or the key of a picture."""

    text: Note = ""
    picture: Key = ""


class Mention(Model):
    """Someone whom a result names, by their key in the library."""

    source: Key
    name: Label
    count: Amount = 1


class LastResult(Model):
    """What the random table whose key is `source` gave, for the GM to show or to act on."""

    key: Key
    source: Key
    name: Label
    question: Label = ""
    text: Note
    was_open: bool = False
    """Whether players saw it rolled, and were not only shown it afterwards."""
    is_shown: bool = False
    is_rumour: bool = False
    mentions: list[Mention] = []


class Scene(Model, Generic[F_co]):
    key: Key
    salt: Key
    title: Label = ""
    in_prep: bool = False
    house_rules: HouseRules = HouseRules()
    lasting: CampaignState = CampaignState()

    is_fight: bool = False
    is_ambush: bool = False
    """A fight that players have yet to learn of."""
    round: int = 1
    chosen_order: Order | None = None
    foes_first: bool = False
    figures: list[F_co] = []
    away: list[Key] = []
    departures: dict[Key, Departure] = {}
    shown_copies: dict[str, list[Key]] = {}
    clocks: list[Clock] = []
    traits: list[Trait] = []
    reminders: list[Reminder] = []
    reaction: Reaction | None = None
    showing: Showing | None = None
    last_result: LastResult | None = None
    shown_goals: list[Key] = []
    """The goals that are among the players' clocks in this scene."""
    has_whispers: bool = False
    read_aloud: Note = ""
    notes: Note = ""
    addons: dict[str, JsonValue] = {}

    @property
    def order(self) -> Order:
        return self.chosen_order or self.house_rules.turn_order

    @property
    def is_open_fight(self) -> bool:
        return self.is_fight and not self.is_ambush

    @property
    def characters(self) -> list[F_co]:
        return [figure for figure in self.figures if figure.is_character]

    @property
    def companions(self) -> list[F_co]:
        return [figure for figure in self.figures if figure.is_companion]

    @property
    def is_bare(self) -> bool:
        """Whether it holds nothing but what the next scene inherits anyway."""
        own_figures = any(not figure.in_party for figure in self.figures)
        own_clocks = any(not clock.lasts for clock in self.clocks)
        prose = self.traits or self.reminders or self.read_aloud or self.notes
        return not (own_figures or own_clocks or prose)

    def find(self, key: str) -> F_co | None:
        return next((figure for figure in self.figures if figure.key == key), None)

    def find_ref(self, ref: str) -> F_co | None:
        return next((figure for figure in self.figures if ref and figure.ref == ref), None)

    def look_alikes(self, figure: Figure) -> list[F_co]:
        """Those on its side whom players would take for more of the same, itself among them."""
        return [it for it in self.figures if it.likeness == figure.likeness]

    def key_for(self, ref: str) -> str:
        """A party member's key here: the same on every load, and no clue to who they are."""
        return blake2s(ref.encode(), key=self.salt.encode()[:32], digest_size=5).hexdigest()

    def gather(self, party: Sequence[Figure]) -> None:
        """Bring in whoever belongs to the party, and let go of whoever has left it."""
        self.figures = [f for f in self.figures if f.in_party or not f.came_with_party]
        present = {figure.ref for figure in self.figures}.union(self.away)
        for member in party:
            if member.ref not in present:
                self.admit(member)

    def admit(self, figure: Figure) -> None:
        self.figures = [*self.figures, figure]  # type: ignore[list-item]  # pydantic checks it

    def number_copies(self) -> None:
        """Number look-alikes in the order players saw them, so no gap betrays a hidden one."""
        shown = [f for f in self.figures if not f.hidden and (f.kind == "extra" or f.masked)]
        for figure in shown:
            copies = self.shown_copies.setdefault(figure.known_as, [])
            if figure.key not in copies:
                copies.append(figure.key)
        for figure in shown:
            copies = self.shown_copies[figure.known_as]
            figure.number = copies.index(figure.key) + 1 if len(copies) > 1 else 0
        self.letter_copies()

    def letter_copies(self) -> None:
        """Until they have numbers, the GM tells look-alikes apart by letters."""
        waiting = defaultdict(list)
        for figure in self.figures:
            if (figure.hidden or self.in_prep) and figure.kind == "extra" and not figure.number:
                waiting[figure.profile.name].append(figure)
            elif figure.letter:
                figure.letter = ""
        for copies in (it for it in waiting.values() if len(it) > 1):
            taken = {figure.letter for figure in copies}
            free = (letter for letter in _LETTERS if letter not in taken)
            for figure in copies:
                figure.letter = figure.letter or next(free)

    def inherit(self, earlier: Self) -> None:
        """Take over what belongs to the campaign.

        A campaign clock made in prep is new. A paused scene's is stale, and may since have gone.
        """
        self.lasting = earlier.lasting.model_copy(deep=True)
        carried = {clock.key: clock.model_copy() for clock in earlier.clocks if clock.lasts}
        own = (clock for clock in self.clocks if self.in_prep or not clock.lasts)
        self.clocks = [*(clock for clock in own if clock.key not in carried), *carried.values()]
