"""What the Demiurge remembers."""

from typing import Literal, Self

from pydantic import Field, JsonValue

from rulebook.core.engine.addon import AddonSettings, CampaignData, SceneData
from rulebook.core.model import Key, Label, Model, Name, labelled
from rulebook.demiurge.happenings import Chance, Change, Deed
from rulebook.demiurge.tables import Competence, Distance, Interest, Stance, Temper, TokenKind

KEY = "demiurge"

type Mode = Literal["off", "gm", "gmless"]
type Question = Literal["boon", "bane", "lift", "wreck", "fade", "encounter", "join", "leave"]

MODES: dict[Mode, str] = {
    "off": "Off",
    "gm": "With a GM: results are private until you show them",
    "gmless": "Solo or GM-less: results are open, and seated players can run it",
}


class Settings(AddonSettings):
    addon = KEY

    mode: Mode = Field(
        default="off",
        title="The world’s turn",
        description="A panel on the table that rolls what NPCs and the surroundings do next.",
        json_schema_extra=labelled(MODES),
    )

    def news_for_the_table(self, before: Self) -> str:
        if self.mode != "gmless" or before.mode == "gmless":
            return ""
        return "What was private stays so until you open it."


class Subject(Model):
    """Something that rolls in the world's turn.

    `seen` is its status when a GM last showed one of its results, and `only_glimpsed` means that
    players know no more than that. `kept_private` means that the GM chose not to open it to them.
    """

    key: Key
    name: Name
    shown: bool = False
    seen: Label = ""
    gone: bool = False
    only_glimpsed: bool = False
    kept_private: bool = False


class Aspect(Subject):
    temper: Temper = "neutral"


class Entity(Subject):
    """It may stand for a figure or a roster NPC, and then follows their name and secrecy."""

    figure: Key = ""
    ref: Key = ""
    alias: str = ""
    hidden: bool = False
    dead: bool = False
    captured: bool = False

    stance: Stance = "foe"
    interest: Interest = "neither"
    competence: Competence = "ordinary"
    chance: Chance = 3
    distance: Distance = "near"
    prepared: int = 0


class Token(Model):
    key: Key
    kind: TokenKind
    name: Name
    fading: bool = False


class Decision(Model):
    """What a result asks of the table and, once that is answered, what the answer changed."""

    question: Question
    suggestion: str = ""
    made: bool = False
    added: Key = ""
    removed: Token | None = None
    faded: Key = ""
    brought: list[Key] = []
    joined: Key = ""


class Result(Model):
    """One subject's part in the last turn. `before` holds the fields that it changed."""

    key: Key
    subject: Key
    what: Deed | Change
    working: str
    before: dict[str, JsonValue] = {}
    decision: Decision | None = None
    goal_before: dict[Key, int] = {}
    """Where its goal stood, if it worked on one."""


class Answer(Model):
    """The last reaction, attempt, outcome or oracle. `unshown` is the event players may yet get."""

    text: str
    private: bool = False
    unshown: dict[str, JsonValue] | None = None
    figure: Key = ""
    stance: Stance = "foe"


class World(CampaignData):
    """`heard` and `heard_answer` are what players were told, in the words used at the time."""

    addon = KEY

    aspects: list[Aspect] = []
    entities: list[Entity] = []
    tokens: list[Token] = []
    turns: int = 0
    results: list[Result] = []
    answer: Answer | None = None
    heard: dict[Key, str] = {}
    heard_order: list[Key] = []
    """PostgreSQL does not keep the order of a mapping."""
    heard_answer: str = ""

    @property
    def heard_lines(self) -> list[str]:
        keys = dict.fromkeys([*self.heard_order, *self.heard])
        return [self.heard[key] for key in keys if key in self.heard]

    @property
    def subjects(self) -> list[Aspect | Entity]:
        """In the order that they roll: the environment, then NPCs."""
        return [*self.aspects, *self.entities]

    def subject_of(self, result: Result) -> Aspect | Entity:
        return next(it for it in self.subjects if it.key == result.subject)

    def tokens_of(self, kind: TokenKind) -> list[Token]:
        return [token for token in self.tokens if token.kind == kind]

    def forget_the_gone(self) -> None:
        """All but those that a result still speaks of, since a reroll may bring them back."""
        spoken_of = {result.subject for result in self.results}
        self.aspects = [it for it in self.aspects if not it.gone or it.key in spoken_of]
        self.entities = [it for it in self.entities if not it.gone or it.key in spoken_of]


class Pace(SceneData):
    """The round in which the world last went and, in a fight, the one that it next waits for."""

    addon = KEY

    went_in: int = 0
    pause_after: int = 0
    left: dict[Key, dict[str, JsonValue]] = {}
    """By result, the figures that the last turn sent away, for a reroll to bring back."""
