"""Small turns of English that labels and the log share."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

_COPY_MARK = re.compile(r" (?:[0-9]+|[A-Z]{1,2})$")
_QUALIFIER = re.compile(r" (?:of|at|with|on|in|from) |-at-")
_ROOM_FOR_A_KIND = 12
NUMBERS = (
    *("one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def spelled(number: int) -> str:
    return NUMBERS[number - 1] if 1 <= number <= len(NUMBERS) else str(number)


def listed(things: Iterable[object]) -> str:
    *others, last = [str(thing) for thing in things] or ["nobody"]
    return f"{', '.join(others)} and {last}" if others else last


def roll_call(figures: Iterable[object]) -> str:
    """Their names, but "Guard 1, 2 and 3" for copies alone, and "Guard × 20" for four or more."""
    runs = [(kind, list(run)) for kind, run in groupby(map(str, figures), _without_copy_mark)]
    said = []
    for kind, names in runs:
        if len(runs) == 1 and kind not in names:
            names[1:] = (name.removeprefix(f"{kind} ") for name in names[1:])
        said += names if len(names) < 4 else [f"{kind} × {len(names)}"]
    return listed(said)


def clipped_copy(name: str) -> str:
    """A copy's long name gives way to its number, which is what tells it from the rest."""
    kind = _without_copy_mark(name)
    if kind == name or len(kind) <= _ROOM_FOR_A_KIND:
        return name
    return f"{kind[: _ROOM_FOR_A_KIND - 1].rstrip()}…{name.removeprefix(kind)}"


def _without_copy_mark(name: str) -> str:
    return _COPY_MARK.sub("", name)


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that isn't one."""
    if 0 < chance < Fraction(1, 100):
        return "under 1%"
    if Fraction(99, 100) < chance < 1:
        return "over 99%"
    return f"{round(chance * 100)}%"


def plus(number: int) -> str:
    """A term of a sum: " + 2", " − 1", or nothing for 0."""
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""


_SINGULARS = (
    *(("wolves", "wolf"), ("elves", "elf"), ("dwarves", "dwarf"), ("thieves", "thief")),
    *(("zombies", "zombie"), ("pixies", "pixie"), ("nixies", "nixie"), ("mice", "mouse")),
    *(("knives", "knife"), ("wives", "wife"), ("geese", "goose"), ("cyclops", "cyclops")),
    *(("brownies", "brownie"), ("genies", "genie"), ("valkyries", "valkyrie"), ("heroes", "hero")),
    *(("cyclopes", "cyclops"), ("pegasi", "pegasus"), ("octopi", "octopus"), ("puses", "pus")),
    *(("nxes", "nx"), ("medusae", "medusa"), ("djinn", "djinni")),
    *(("men", "man"), ("children", "child"), ("people", "person"), ("oxen", "ox")),
    *(("ies", "y"), ("sses", "ss"), ("ches", "ch"), ("shes", "sh"), ("oxes", "ox")),
    *(("ss", "ss"), ("us", "us"), ("s", "")),
)


_PLURALS = (
    *((r"(?<!hu)(?<!sha)(m)an$", r"\1en"), (r"(l|ar|ie)f$", r"\1ves"), (r"(child)$", r"\1ren")),
    *((r"([^aeiou])y$", r"\1ies"), (r"(dead|folk|fish)$", r"\1"), (r"(s|x|[cs]h)$", r"\1es")),
)


def head_phrase(name: str) -> str:
    """The part that says what something is: "men" of "men at arms"."""
    return _QUALIFIER.split(name, maxsplit=1)[0]


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def singular(name: str) -> str:
    """The likeliest singular of a typed plural: "city guards", "men at arms"."""
    if (head := head_phrase(name)) != name:
        return singular(head) + name.removeprefix(head)
    for plural, one in _SINGULARS:
        if name.lower().endswith(plural) and name.lower() != "s":
            start = len(name) - len(plural)
            kept = 1 if one[:1] == plural[0] else 0
            return name[: start + kept] + one[kept:]
    return name


def plural(name: str) -> str:
    if (head := head_phrase(name)) != name:
        return plural(head) + name.removeprefix(head)
    for ending, several in _PLURALS:
        if re.search(ending, name, re.IGNORECASE):
            return re.sub(ending, several, name, flags=re.IGNORECASE)
    return f"{name}s"


def plain_lines(text: str) -> list[str]:
    """The lines that are not blank, with single spaces."""
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def bare_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def resembles(name: str, typed: str) -> bool:
    """Whether each typed word begins a word of the name. "Owlbear" and "Owl Bear" are alike."""
    words, wanted = bare_words(name), bare_words(typed)
    endings = tuple("".join(words[at:]) for at in range(len(words)))

    def begins_one(start: str) -> bool:
        return any(it.startswith(start) for it in endings)

    return bool(wanted) and (all(map(begins_one, wanted)) or begins_one("".join(wanted)))
