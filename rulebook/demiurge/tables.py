"""The Demiurge's tables, by the face of the d6, in our own words."""

from typing import Literal

from rulebook.core.state.profile import Attitude

type Stance = Literal["friend", "foe"]
type Interest = Literal["engaged", "neither", "disinterested"]
type Competence = Literal["competent", "ordinary", "incompetent"]
type Distance = Literal["close", "near", "far"]
type Temper = Literal["fair", "neutral", "foul"]
type TokenKind = Literal["boon", "bane"]
type Aim = Literal["approach", "boon", "bane", "talk", "taunt", "prepare", "lift", "wreck", "leave"]
type Shift = Literal["improves", "catch", "steady", "encounter", "twist", "worsens"]


def d6[T](*entries: T) -> dict[int, T]:
    return dict(zip(range(1, 7), entries, strict=True))


STANCES: dict[Stance, str] = {"friend": "Friend", "foe": "Foe"}
INTERESTS: dict[Interest, str] = {
    "engaged": "Engaged",
    "neither": "Neither",
    "disinterested": "Disinterested",
}
COMPETENCES: dict[Competence, str] = {
    "competent": "Competent",
    "ordinary": "Ordinary",
    "incompetent": "Incompetent",
}
DISTANCES: dict[Distance, str] = {"close": "Close", "near": "Near", "far": "Far"}
TEMPERS: dict[Temper, str] = {"fair": "Fair", "neutral": "Neutral", "foul": "Foul"}
CHANCES = {chance: f"{chance} in 6" for chance in range(7)}

PREPARE, REMOVE_TOKEN = 4, 5
AIMS: dict[Stance, dict[int, Aim]] = {
    "friend": d6("approach", "boon", "talk", "prepare", "lift", "leave"),
    "foe": d6("leave", "bane", "taunt", "prepare", "wreck", "approach"),
}
PLANS: dict[Aim, str] = {
    "approach": "close in",
    "boon": "bring a boon into play",
    "bane": "bring a bane into play",
    "talk": "ask what the party needs",
    "taunt": "taunt the party or demand a ransom",
    "prepare": "prepare",
    "lift": "lift a bane",
    "wreck": "wreck a boon",
    "leave": "draw off",
}
METHODS: dict[Stance, dict[int, str]] = {
    "friend": d6(
        "from afar, unseen",
        "from afar, in plain sight",
        "by heading off a distant danger",
        "by taking on a danger at hand",
        "by joining the party for a long while",
        "by joining the party for a short while",
    ),
    "foe": d6(
        "at range, from hiding",
        "at range",
        "warily, only when it is safe",
        "warily, closing in at an opening",
        "hand to hand, with care and skill",
        "hand to hand, in a frenzy",
    ),
}

SHIFTS: dict[int, Shift] = d6("improves", "catch", "steady", "encounter", "twist", "worsens")
SHIFT_LABELS: dict[Shift, str] = {
    "improves": "Improves",
    "catch": "Improves, with a catch",
    "steady": "Stays as it is",
    "encounter": "Brings an encounter",
    "twist": "Worsens, with a twist",
    "worsens": "Worsens",
}
CATCHES = d6(
    "a bane is forming far off",
    "a boon begins to run out",
    "it will not last",
    "it takes a toll on the mind",
    "it takes a toll on the body",
    "a boon is used up",
)
# Ours, as are the oracle's riders and the names suggested for tokens.
TWISTS = d6(
    "it hinders the party’s foes as well",
    "it lays bare something hidden",
    "it opens a new and risky way",
    "it cuts off the way back",
    "it parts someone from what they need",
    "it draws unwelcome attention",
)
RIDERS = d6(", but…", ".", ".", ".", ".", ", and…")
TOKEN_NAMES: dict[TokenKind, tuple[str, ...]] = {
    "boon": (
        *("A short cut", "Fresh supplies", "A timely warning", "Safe shelter"),
        *("High ground", "The right tool", "A favour owed", "A good omen"),
    ),
    "bane": (
        *("A blocked path", "Spoiled supplies", "The alarm is raised", "A false trail"),
        *("A hidden snare", "Failing light", "Being followed", "An ugly rumour"),
    ),
}

MANNERS = d6("calm", "aloof", "gruff", "boisterous", "scornful", "furious")
INTENTS = d6(
    "eager to help",
    "willing to help",
    "open to talk",
    "looking for a quarrel",
    "itching to attack",
    "on the point of attacking",
)
ATTITUDES: dict[int, Attitude] = {
    1: "friendly",
    2: "friendly",
    3: "neutral",
    4: "wary",
    5: "hostile",
    6: "hostile",
}
"""By intent. Loyalty is earned, and never rolled."""

SUCCESSES = (
    "It works, only just, and not for long.",
    "It works, only just.",
    "It works with room to spare.",
    "It works, and the character gains a great deal.",
    "It works, with a great and lasting gain for the character and their allies.",
)
FAILURES = (
    "It fails: a small setback, and a red face.",
    "It fails, and the trouble could turn dangerous.",
    "It fails, and the danger is here and now.",
    "It fails, in disaster for the character.",
    "It fails, in disaster for the character and their allies.",
)


def plan(stance: Stance, face: int, *, close: bool) -> str:
    """What that face would have an entity do, from where it stands."""
    aim = AIMS[stance][face]
    if aim == "approach" and close:
        return "help" if stance == "friend" else "attack"
    return PLANS[aim]


def attitude(manner: int, intent: int) -> str:
    return f"{MANNERS[manner]} and {INTENTS[intent]}"


def stance_for(intent: int) -> Stance:
    return "friend" if intent <= 3 else "foe"
