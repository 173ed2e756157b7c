"""A page of several people, each under a heading, with no stat block that any game reads."""

import re
from functools import partial

from npcs.importing.headings import SECRET, guess_fields
from npcs.importing.keyed import draft_from
from npcs.importing.markup import as_our_links, without_wiki_links
from npcs.importing.records import Hints, Reading, RecordDraft, check_count, record
from rulebook.core import limits
from rulebook.core.state.profile import PERSON

NOT_A_NAME = re.compile(
    r"(?i).*[`{<]|(?:overview|description|summary|about|notes?|profile|appearance|background"
    r"|personality|history|biography|stats|stat ?block|info(?:rmation)?|details"
    r"|relationships|motivations?|goals|roleplay(?:ing)?|traits|(?:gm |dm )?secrets?)$"
)
_FACT = re.compile(r"(?m)^(?:[-*] +)?[*_]{0,2}([\w ]{1,30}?)[*_]{0,2}::?[*_]{0,2} +(\S.*)\n?")
_STAT = re.compile(r"\b[A-Z]{2,4}\W{1,4}[0-9]")
_UNREAD = (
    "No game here reads its numbers, so they are in the notes. Under Games, you can add yours."
)


def people_under_headings(text: str, hints: Hints, *, is_private: bool) -> Reading | None:
    """At the first depth of heading where most have a person's facts, or a line of numbers."""
    for depth in range(1, 5):
        sections = _sections(text, depth)
        people = [it for it in sections if _is_someone(*it[1:], hints)]
        if len(people) > max(1, len(sections) // 2):
            check_count(len(people))
            records = [
                record(place, name, partial(_draft, body, hints, is_private))
                for place, name, body in people
            ]
            lines = {place for place, _, _ in people}
            rest = [
                f"“{name[:60]}”, which is nobody" for at, name, _ in sections if at not in lines
            ]
            if _has_more(text, sections):
                rest.append("the text that is under nobody’s heading")
            return Reading(kind="People under headings", records=records, passed_over=rest)
    return None


def _sections(text: str, depth: int) -> list[tuple[str, str, str]]:
    """Each one's place, heading and text."""
    found, line = [], 1
    for part in re.split(rf"(?m)^(?=#{{1,{depth}}} )", text):
        heading, _, body = part.partition("\n")
        if heading.startswith(f"{'#' * depth} "):
            found.append((f"line {line}", without_wiki_links(heading).strip("#*_ "), body))
        line += part.count("\n")
    return found


def _has_more(text: str, sections: list[tuple[str, str, str]]) -> bool:
    def size(part: str) -> int:
        return len(re.sub(r"(?m)^#.*|\s", "", part))

    return size(text) > sum(size(body) for _, _, body in sections)


def _facts(body: str, hints: Hints) -> list[tuple[str, str]]:
    """Up to its first heading or comment."""
    return of_a_person(_FACT.findall(re.split(r"(?m)^#|%%", body[: limits.NOTE])[0]), hints)


def of_a_person(pairs: list[tuple[str, str]], hints: Hints) -> list[tuple[str, str]]:
    pairs = pairs[: limits.ROWS]
    fields = guess_fields([it for it, _ in pairs], [[it for _, it in pairs]], None, hints)
    return [
        it for it, field in zip(pairs, fields, strict=True) if field in {*PERSON, "groups", "fate"}
    ]


def _has_numbers(body: str) -> bool:
    lines = re.split(r"(?m)^#", body[: limits.NOTE])[0].splitlines()
    return any(len(_STAT.findall(it)) > 2 for it in lines)


def _is_someone(name: str, body: str, hints: Hints) -> bool:
    is_a_name = not (NOT_A_NAME.match(name) or SECRET.fullmatch(name))
    return is_a_name and bool(_has_numbers(body) or _facts(body, hints))


def _draft(body: str, hints: Hints, is_private: bool) -> RecordDraft:
    facts = _facts(body, hints)
    draft = draft_from(facts, None, hints)
    prose = _FACT.sub(lambda it: "" if it.groups() in facts else it[0], body)
    draft.notes.insert(0, as_our_links(prose))
    if _has_numbers(body):
        draft.remarks.append(_UNREAD)
    if is_private:
        draft.keep_calling_private()
    return draft
