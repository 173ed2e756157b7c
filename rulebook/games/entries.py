"""Named paragraphs as text, and back."""

import re
from collections.abc import Iterable

_WORD = r"(?:[A-Z0-9À-Þ][\w’'/&+-]*|of|the|and|or|in|to|a|an|from|with|for|on|by|at|as|[-–&])"
_ASIDE = r"(?: ?\([^()]{1,80}\)){0,2}"
BY_FULL_STOP = re.compile(rf"([A-ZÀ-Þ][\w’'/-]*(?:,? {_WORD}){{0,6}}{_ASIDE})(?:\.|(?<=[!?])) (.+)")
BY_COLON = re.compile(rf"([^\W_][^.:()]{{0,60}}{_ASIDE}(?: [-–] \w+)?): +(.+)")
INDENT = "  "


def named(line: str) -> tuple[str, str]:
    """Its name, if it has one, and the rest."""
    found = BY_FULL_STOP.fullmatch(line) or BY_COLON.fullmatch(line)
    return (found[1].strip(), found[2]) if found else ("", line)


def as_entries(text: str) -> list[tuple[str, str]]:
    """One to a line. An indented line goes on with the one before."""
    entries: list[tuple[str, list[str]]] = []
    for line in filter(str.strip, text.splitlines()):
        if line.startswith(INDENT) and entries:
            entries[-1][1].append(line.strip())
        else:
            name, rest = named(line.strip())
            entries.append((name, [rest]))
    return [(name, "\n".join(lines)) for name, lines in entries]


def as_text(entries: Iterable[tuple[str, str]]) -> str:
    return "\n".join(_line(name, text).replace("\n", f"\n{INDENT}") for name, text in entries)


def _line(name: str, text: str) -> str:
    if not (name and text):
        return name or text
    with_full_stop = f"{name}. {text}"
    is_clear = named(with_full_stop.partition("\n")[0])[0] == name
    return with_full_stop if is_clear else f"{name}: {text}"
