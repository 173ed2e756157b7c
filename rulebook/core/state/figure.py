"""A character, roster NPC or extra, as it stands in a scene."""

from typing import Literal

from pydantic import Field

from rulebook.core import links
from rulebook.core.model import Amount, Count, Key, Label, Model, Name, Note, Signed
from rulebook.core.state.events import Numbers, Public, Who
from rulebook.core.state.profile import Profile
from rulebook.core.words import counted

type Kind = Literal["character", "npc", "extra"]
type Side = Literal["foe", "ally", "neutral"]
type Fate = Literal["active", "dying", "out", "surrendered", "captured", "fled", "dead"]

SIDES: dict[Side, str] = {
    "foe": "Against the party",
    "ally": "With the party",
    "neutral": "Neither",
}
FATES: dict[Fate, str] = {
    "active": "In play",
    "dying": "On death’s door",
    "out": "Out of action",
    "surrendered": "Surrendered",
    "captured": "Captured",
    "fled": "Fled",
    "dead": "Dead",
}


class Condition(Model):
    name: Public[Name]
    rounds: Public[Amount | None] = None
    from_next_round: Public[bool] = False
    """Its rounds are counted from the next, as it came when their turn was over."""

    def __str__(self) -> str:
        return f"{self.name}, {counted(self.rounds, 'round')}" if self.rounds else self.name


class Glimpse(Model):
    """What players can know of someone outside a scene."""

    name: Name
    calling: Label = ""
    portrait: Key = ""
    notes: Note = ""


class Lasting(Model):
    """What a figure carries from scene to scene. Its character or roster NPC owns it."""

    fate: Fate = "active"
    damage: int = Field(default=0, ge=0)
    spent: dict[Key, Amount] = Field(default_factory=dict)
    """By track, for those that outlast a scene."""
    conditions: list[Condition] = Field(default_factory=list)
    met: bool = False
    nights: list[Count] = Field(default_factory=list)
    """The last two game nights on which players saw them, the latest last."""
    unmasked: bool = False
    last_seen: Glimpse | None = None
    """Them as themselves, when players last saw them. No edit reaches it."""
    aliases_seen: list[Name] = Field(default_factory=list)
    """The other people whom players take them for, the latest last."""
    turned_into: dict[Label, Label] = Field(default_factory=dict)
    """Each alias that players watched them drop, and what they became. Empty is themselves."""
    attitudes: dict[Key, Name] = Field(default_factory=dict)
    """How they feel about other roster NPCs, by those NPCs' keys."""


class Pc(Model):
    """The little that Retinue knows of a player's character."""

    max_hp: int | None = None
    defence: int | None = None


class Call(Model):
    """This round's one use of a companion."""

    use: str
    text: str = ""
    by: str = ""


class Figure(Model):
    """Every move loads each one, so defaults have factories. Pydantic would deep-copy them."""

    key: Key
    kind: Kind = "extra"
    ref: Key = ""
    profile: Profile
    pc: Pc = Field(default_factory=Pc)
    lasting: Lasting = Field(default_factory=Lasting)

    side: Side = "foe"
    came_with_party: bool = False
    hidden: bool = False
    appeared: bool = False
    seen_before: bool = False
    """Players saw it in this scene before it was removed and added again."""
    numbers_open: bool = False
    number: int = 0
    letter: str = ""
    initiative: Signed | None = None
    acted: bool = False
    call: Call | None = None
    spent: dict[Key, Amount] = Field(default_factory=dict)
    """By track, for those that a round or a scene gives back."""
    note: Note = ""
    rolled: list[Key] = Field(default_factory=list)
    """The parts of its profile that were rolled at the table, while they may be rolled again."""
    cut_short: list[Condition] = Field(default_factory=list)
    """The timed conditions that the scene's end took away, in case it is reopened."""

    @property
    def is_character(self) -> bool:
        return self.kind == "character"

    @property
    def is_companion(self) -> bool:
        return self.profile.in_party and not self.is_character

    @property
    def in_party(self) -> bool:
        return self.is_character or self.is_companion

    @property
    def is_just_rolled(self) -> bool:
        return bool(self.rolled) and self.in_action and not self.lasting.damage

    @property
    def friendly(self) -> bool:
        return self.in_party or self.side == "ally"

    @property
    def in_action(self) -> bool:
        return self.lasting.fate == "active"

    @property
    def is_subdued(self) -> bool:
        """Out of the fight, but still there to be questioned, or hurt."""
        return self.lasting.fate in {"surrendered", "captured"}

    @property
    def can_fall(self) -> bool:
        return self.in_action or self.is_subdued

    def end_surrender(self) -> None:
        """It lasts until their next scene. Nobody is told, as that would give a new alias away."""
        if self.lasting.fate == "surrendered" and self.kind != "extra":
            self.lasting.fate = "active" if self.can_stand else "out"

    @property
    def takes_turns(self) -> bool:
        """A companion never gets a turn: the players use them."""
        return self.in_action and not self.is_companion

    @property
    def turn_is_over(self) -> bool:
        """Whether it has done all that it can this round."""
        return self.acted or self.call is not None

    def begin_round(self) -> None:
        """Give back whatever can be used once a round."""
        self.acted, self.call, self.rolled = False, None, []

    def give_back_call(self) -> None:
        """The GM vetoes this round's use of a companion."""
        self.call = None

    @property
    def masked(self) -> bool:
        return bool(self.profile.alias) and not self.lasting.unmasked

    @property
    def is_open(self) -> bool:
        """Whether players may see its numbers. Those would give an alias away."""
        return (self.numbers_open or self.in_party) and not (self.masked or self.hidden)

    @property
    def known_as(self) -> str:
        return self.profile.alias if self.masked else self.profile.name

    @property
    def likeness(self) -> tuple[str, ...]:
        """Equal for look-alikes. Someone disguised as one of a crowd must pass for one."""
        is_copy = (self.kind == "extra" or self.masked) and not self.in_party
        return (self.known_as, self.side) if is_copy else (self.key,)

    @property
    def _as_themselves(self) -> Glimpse:
        profile = self.profile
        look = {"portrait": profile.portrait, "notes": links.plain(profile.public_notes)}
        return Glimpse(name=profile.name, calling=profile.calling, **look)

    def be_seen(self) -> None:
        """Players know them as they now are. An alias is one more person, until it comes off."""
        self.lasting.met = True
        self._forget_alias()
        if self.masked:
            self.lasting.aliases_seen.append(self.profile.alias)
        else:
            self.lasting.last_seen = self._as_themselves

    @property
    def guise(self) -> str:
        """The alias that they go by, or nothing if they go as themselves."""
        return self.profile.alias if self.masked else ""

    def drop_guise(self, becoming: str) -> None:
        """Players watch whom they now see turn into someone else. Any other guise stays apart."""
        if becoming != self.guise:
            self.lasting.turned_into[self.guise] = becoming
        if self.masked:
            self._forget_alias()
        else:
            self.lasting.last_seen = None

    def _forget_alias(self) -> None:
        aliases = self.lasting.aliases_seen
        self.lasting.aliases_seen = [it for it in aliases if it != self.profile.alias]

    @property
    def has_changed_unseen(self) -> bool:
        """Whether players know them, but not as they now are."""
        seen, aliases = self.lasting.last_seen, self.lasting.aliases_seen
        if not (seen or aliases):
            return False
        if self.masked:
            return self.profile.alias not in aliases
        return self.profile.alias in aliases or seen != self._as_themselves

    @property
    def name(self) -> str:
        if self.letter and not self.number:
            return f"{self.profile.name} {self.letter}"
        return self._numbered(self.profile.name)

    @property
    def public_name(self) -> str:
        return "someone unseen" if self.hidden else self._numbered(self.known_as)

    def _numbered(self, name: str) -> str:
        return f"{name} {self.number}" if self.number else name

    @property
    def who(self) -> Who:
        seen_as = Who(name=self.public_name, ref="" if self.masked else self.ref)
        return Who(name=self.name, ref=self.ref, seen_as=None if self.hidden else seen_as)

    def numbers(self, text: str) -> Numbers:
        return Numbers(text=text, open=self.is_open)

    @property
    def max_hp(self) -> int | None:
        """None for a figure whose hit points are not tracked. Systems read it off the sheet."""
        return self.pc.max_hp

    @property
    def hp(self) -> int | None:
        return None if self.max_hp is None else max(self.max_hp - self.lasting.damage, 0)

    @property
    def can_stand(self) -> bool:
        """Whether nothing that puts a figure out still holds."""
        return self.hp != 0

    @property
    def health(self) -> str:
        """How it looks to someone who cannot see its numbers."""
        if not self.in_action:
            defeated = self.is_character and self.lasting.fate == "out"
            return "Defeated" if defeated else FATES[self.lasting.fate]
        if self.max_hp is None:
            return ""
        if not self.lasting.damage:
            return "Unhurt"
        return "Hurt" if 3 * self.lasting.damage < 2 * self.max_hp else "Badly hurt"
