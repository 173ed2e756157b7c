"""Reading NPC shorthand. A line that is not understood is kept as text."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from rulebook.core import limits
from rulebook.core.model import refusing_invalid
from rulebook.osrplus.pasted import BONUS, BULLET, EDGE, STAT, TAGS, Pasted, heading_of
from rulebook.osrplus.sheet import Profile, may_have_stance
from rulebook.osrplus.shorthand import LINEAGE, NO_SHEET, lineage

_SKILL = re.compile(
    rf"(?P<name>.+?)(?P<star>\*)?(?: |(?=\+))(?P<bonus>{BONUS}){EDGE}", re.IGNORECASE
)
_LIST_ITEM = re.compile(r"(?:[^,;(]+|\([^()]*\)|\()+")
_ATTACK = re.compile(
    rf"(?:{BULLET})?(?P<name>[^:]+?) (?P<bonus>{BONUS}){EDGE}(?: ?: ?(?P<damage>.*))?",
    re.IGNORECASE,
)
_BETWEEN_TAGS = re.compile(r"[”\"“][,;]? [“\"„]")
_LABELLED = re.compile(r"(?P<label>[^:]{1,20}?) ?: ?(?P<rest>.*)")
_FIELDS = {"m": "mighty", "d": "deft", "s": "smart", "init": "initiative"}
_FIELDS |= {"def": "defence", "defense": "defence"}
_EDGES = {"a": "advantage", "⮝": "advantage", "d": "disadvantage", "⮟": "disadvantage"}
_LINEAGE = {label.lower(): name for name, label in LINEAGE.items()}


def read(text: str) -> list[Profile]:
    return [card.profile() for card in cards(text)]


def cards(text: str) -> list[NpcLines]:
    """Each card runs from its name to the next card's. Anything above the first stays with it."""
    pasted = Pasted(text)
    lines, starts = pasted.lines, pasted.card_starts()
    found = [NpcLines(pasted.numbers[a], lines[a:b]) for a, b in pairwise([*starts, len(lines)])]
    if found:
        found[0].kept += lines[: starts[0]]
    return found


def _number(text: str) -> int:
    return int(re.sub("[−–]", "-", text).replace(" ", ""))


def _edge(match: re.Match[str]) -> str:
    return _EDGES.get((match["edge"] or "").lower(), "")


@dataclass
class NpcLines:
    """One NPC's lines, and the line of the text at which they start."""

    line: int
    lines: list[str]
    kept: list[str] = field(default_factory=list)
    _sheet: dict[str, Any] = field(default_factory=dict)
    _tags: list[str] = field(default_factory=list)
    _in_attacks: bool = False
    _has_other_attacks: bool = False

    def profile(self) -> Profile:
        name, words, level, body = self._head()
        for line in body:
            self._take(line)
        sheet = self._finished_sheet(words)
        with refusing_invalid(f"Line {self.line}, {name[:40]}"):
            profile = Profile.model_validate(
                {"name": name, "level": level, "tags": self._tags, "sheet": sheet}
            )
            return _without_illegal_stance(profile)

    def _head(self) -> tuple[str, str, int, list[str]]:
        first, rest = re.sub("^#+ ", "", self.lines[0]), self.lines[1:]
        name, heading = first, heading_of(first)
        if heading:
            name, words = heading["words"], ""
        elif rest and (heading := heading_of(rest[0])):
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
        fits = match and all(len(part or "") <= limits.NAME for part in match.groups())
        if match and fits and match["name"].casefold() != "spells":
            attack = {"name": match["name"], "bonus": _number(match["bonus"]), "edge": _edge(match)}
            self._sheet.setdefault("attacks", []).append(attack | {"damage": match["damage"] or ""})
            return True
        self._in_attacks = bool(re.match(BULLET, line))
        if self._in_attacks and not self._has_other_attacks:
            self._has_other_attacks = True
            self.kept.append("Other attacks:")
        return False

    def _understood(self, line: str) -> bool:
        if quoted := TAGS.fullmatch(line):
            tags = _BETWEEN_TAGS.split(quoted["tags"])
            fit = all(0 < len(tag.strip()) <= limits.NAME for tag in tags)
            self._tags += tags if fit else []
            return fit
        if line.casefold().strip("()[]") == "boss":
            self._sheet["boss"] = True
            return True
        if STAT.match(line):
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
        unread = []
        for match in STAT.finditer(line):
            name = _FIELDS.get(match["name"].lower(), match["name"].lower())
            has_edge = name in {"mighty", "deft", "smart"}
            misplaced = (match["ap"] and name != "hp") or (match["edge"] and not has_edge)
            found: dict[str, object] = {name: _number(match["value"])}
            found |= {"ap": int(match["ap"])} if match["ap"] and name == "hp" else {}
            found |= {f"{name}_edge": _edge(match)} if has_edge else {}
            if any(it in self._sheet or it in stats for it in found):
                return False
            stats |= found
            unread += [match[0]] if misplaced else []
        self._sheet |= stats
        self.kept += unread
        rest = (part.strip(" ,;|") for part in STAT.sub("\n", line).splitlines())
        self.kept += filter(None, [", ".join(filter(None, rest))])
        return True

    def _skills(self, text: str) -> None:
        unread = []
        for part in filter(None, map(str.strip, _LIST_ITEM.findall(text))):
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
