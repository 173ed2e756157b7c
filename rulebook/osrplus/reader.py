"""Reading NPC shorthand. A line that is not understood is kept as text."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from rulebook.core import limits
from rulebook.core.model import explain
from rulebook.core.refusals import Refusal
from rulebook.osrplus.sheet import Profile, may_have_stance
from rulebook.osrplus.shorthand import LINEAGE, NO_SHEET, lineage

_BONUS = r"[+\-−–] ?[0-9]{1,9}"
_EDGE = r"(?: ?\((?P<edge>[AD⮝⮟])\))?"
_BULLET = r"[-*•–] "
_HEADING = re.compile(
    r"(?P<words>.*?) ?\((?:L|LV|LVL|Level) ?:? ?(?P<level>[0-9]{1,9})[ ,]*(?P<kit>.*)\)",
    re.IGNORECASE,
)
_STAT = re.compile(
    r"\b(?P<name>M|D|S|Mighty|Deft|Smart|HP|AP|DEF|MP|SOAK|INIT|APR)(?: ?: ?| )"
    rf"(?P<value>{_BONUS}|[0-9]{{1,9}})(?: ?/ ?(?P<ap>[0-9]{{1,9}}))?{_EDGE}(?![\w/])",
    re.IGNORECASE,
)
_SKILL = re.compile(rf"(?P<name>.+?)(?P<star>\*)? (?P<bonus>{_BONUS}){_EDGE}", re.IGNORECASE)
_ATTACK = re.compile(
    rf"(?:{_BULLET})?(?P<name>[^:]+?) (?P<bonus>{_BONUS}){_EDGE}(?: ?: ?(?P<damage>.*))?",
    re.IGNORECASE,
)
_TAG = re.compile(r"[“\"„](?P<tag>.+)[”\"“]")
_LABELLED = re.compile(r"(?P<label>[^:]{1,20}?) ?: ?(?P<rest>.*)")
_FIELDS = {"m": "mighty", "d": "deft", "s": "smart", "def": "defence", "init": "initiative"}
_EDGES = {"a": "advantage", "⮝": "advantage", "d": "disadvantage", "⮟": "disadvantage"}
_LINEAGE = {label.lower(): name for name, label in LINEAGE.items()}


def read(text: str) -> list[Profile]:
    return [card.profile() for card in cards(text)]


def cards(text: str) -> list[Card]:
    """Each card runs from its name to the next card's. Anything above the first stays with it."""
    numbered = [(at, _plain(line)) for at, line in enumerate(text.splitlines(), 1) if line.strip()]
    lines = [line for _, line in numbered]
    starts = [start for at in range(len(lines)) if (start := _start(lines, at)) is not None]
    starts = list(dict.fromkeys(starts))
    found = [Card(numbered[a][0], lines[a:b]) for a, b in pairwise([*starts, len(lines)])]
    if found:
        found[0].kept += lines[: starts[0]]
    return found


def _plain(line: str) -> str:
    return " ".join(line.replace("**", "").replace("\\*", "*").split())


def _heading(line: str) -> re.Match[str] | None:
    if len(line) > limits.LINE or re.match(_BULLET, line):
        return None
    return _HEADING.fullmatch(line)


def _is_name(line: str) -> bool:
    marked = re.match(rf"{_BULLET}|[(“\"]|skills ?:|stance ?:|boss$", line, re.IGNORECASE)
    return not (marked or line.endswith(":") or _STAT.match(line) or _heading(line))


def _start(lines: list[str], at: int) -> int | None:
    """Where a card starts, if this is its heading, or with no heading its attributes."""
    before = lines[at - 1] if at else ""
    if heading := _heading(lines[at]):
        has_stats = any(_STAT.match(line) for line in lines[at + 1 : at + 4])
        if not (has_stats or heading["words"].casefold() == NO_SHEET.casefold()):
            return None
        return at - 1 if before and _is_name(before) else at
    attributes = re.match(r"(M|Mighty) ?: ?\S+.{0,8}\b(D|Deft) ?:", lines[at], re.IGNORECASE)
    headed = any(_heading(line) for line in lines[max(at - 3, 0) : at])
    return at - 1 if attributes and before and _is_name(before) and not headed else None


def _number(text: str) -> int:
    return int(re.sub("[−–]", "-", text).replace(" ", ""))


def _edge(match: re.Match[str]) -> str:
    return _EDGES.get((match["edge"] or "").lower(), "")


@dataclass
class Card:
    """One NPC's lines, and the line of the text at which they start."""

    line: int
    lines: list[str]
    kept: list[str] = field(default_factory=list)
    _sheet: dict[str, Any] = field(default_factory=dict)
    _tags: list[str] = field(default_factory=list)
    _in_attacks: bool = False

    def profile(self) -> Profile:
        name, words, level, body = self._head()
        for line in body:
            self._take(line)
        sheet = self._finished_sheet(words)
        try:
            profile = Profile.model_validate(
                {"name": name, "level": level, "tags": self._tags, "sheet": sheet}
            )
            return _without_illegal_stance(profile)
        except ValidationError as error:
            raise Refusal(f"Line {self.line}, {name[:40]}: {explain(error)}") from error

    def _head(self) -> tuple[str, str, int, list[str]]:
        first, *rest = self.lines
        name, heading = first.lstrip("# "), _heading(first)
        if heading:
            name, words = heading["words"].lstrip("# "), ""
        elif rest and (heading := _heading(rest[0])):
            words, rest = heading["words"], rest[1:]
        else:
            return name, "", 0, rest
        self._sheet |= {"kit": heading["kit"]} if heading["kit"] else {}
        return name, words, int(heading["level"]), rest

    def _take(self, line: str) -> None:
        if len(line) > limits.LINE * 10 or not (self._attack(line) or self._understood(line)):
            self.kept.append(line)

    def _attack(self, line: str) -> bool:
        if re.fullmatch("attacks? ?:?", line, re.IGNORECASE):
            self._in_attacks = True
            return True
        if not self._in_attacks:
            return False
        match = _ATTACK.fullmatch(line)
        if match and match["name"].casefold() != "spells":
            attack = {"name": match["name"], "bonus": _number(match["bonus"]), "edge": _edge(match)}
            self._sheet.setdefault("attacks", []).append(attack | {"damage": match["damage"] or ""})
            return True
        self._in_attacks = bool(re.match(_BULLET, line))
        if self._in_attacks and "Other attacks:" not in self.kept:
            self.kept.append("Other attacks:")
        return False

    def _understood(self, line: str) -> bool:
        if tag := _TAG.fullmatch(line):
            self._tags += [tag["tag"]] if len(tag["tag"]) <= limits.NAME else []
            return len(tag["tag"]) <= limits.NAME
        if line.casefold().strip("()[]") == "boss":
            self._sheet["boss"] = True
            return True
        if _STAT.match(line):
            return self._stats(line)
        labelled = _LABELLED.fullmatch(line)
        return bool(labelled and self._labelled(labelled["label"].lower(), labelled["rest"]))

    def _labelled(self, label: str, rest: str) -> bool:
        if label == "skills" and rest:
            self._skills(rest)
            return True
        name = "stance" if label == "stance" else _LINEAGE.get(label)
        if not name or name in self._sheet or not 0 < len(rest) <= limits.NAME:
            return False
        self._sheet[name] = rest
        return True

    def _stats(self, line: str) -> bool:
        """A stat that is given twice, as for a second phase, leaves its line as text."""
        stats: dict[str, object] = {}
        for match in _STAT.finditer(line):
            name = _FIELDS.get(match["name"].lower(), match["name"].lower())
            has_edge = name in {"mighty", "deft", "smart"}
            misplaced = (match["ap"] and name != "hp") or (match["edge"] and not has_edge)
            if name in self._sheet or name in stats:
                return False
            stats[name] = _number(match["value"])
            stats |= {"ap": int(match["ap"])} if match["ap"] and name == "hp" else {}
            stats |= {f"{name}_edge": _edge(match)} if has_edge else {}
            self.kept += [match[0]] if misplaced else []
        self._sheet |= stats
        rest = (part.strip(" ,;|") for part in _STAT.sub("\n", line).splitlines())
        self.kept += filter(None, [", ".join(filter(None, rest))])
        return True

    def _skills(self, text: str) -> None:
        unread = []
        for part in filter(None, re.split(r" ?[,;] ?(?![^(]*\))", text)):
            if match := _SKILL.fullmatch(part):
                skill = {"name": match["name"], "bonus": _number(match["bonus"])}
                skill |= {"edge": _edge(match), "starred": bool(match["star"])}
                self._sheet.setdefault("skills", []).append(skill)
            else:
                unread.append(part)
        self.kept += [f"Other skills: {', '.join(unread)}"] if unread else []

    def _finished_sheet(self, words: str) -> dict[str, Any] | None:
        sheet = self._sheet
        if words.casefold() == NO_SHEET.casefold() and not (sheet or self.kept):
            return None
        spelled_out = " ".join(sheet[name] for name in LINEAGE if name in sheet)
        if spelled_out.casefold() != words.casefold():
            self.kept += [f"{LINEAGE[it]}: {sheet.pop(it)}" for it in LINEAGE if it in sheet]
            sheet |= lineage(words, has_kit="kit" in sheet)
        return sheet | {"lines": "\n".join(self.kept)}


def _without_illegal_stance(profile: Profile) -> Profile:
    """The rules refuse a stance at too low a level, so it stays only as text."""
    sheet = profile.sheet
    if sheet and sheet.stance and not may_have_stance(profile.level, sheet):
        sheet.lines = f"{sheet.lines}\nStance, once of level 2: {sheet.stance}"
        sheet.stance = ""
    return profile
