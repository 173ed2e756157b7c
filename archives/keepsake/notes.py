"""A keepsake as a folder of Markdown notes, with the front matter and links that Obsidian reads."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from archives.chronicle.history import Moment
from archives.chronicle.prose import escaped, full_stop
from archives.keepsake.contents import Keepsake, KeepsakeNight, KeepsakeScene
from archives.keepsake.lore import CAMPAIGN, Sections
from archives.keepsake.people import KeepsakePerson
from campaign.templatetags.markdown import without_links
from npcs.ties.web import End, KnownTie
from rulebook.core.state.events import Line


def files(keepsake: Keepsake) -> Iterator[tuple[str, str | bytes]]:
    for whole_night in keepsake.whole_nights():
        yield f"Nights/{whole_night.file}.md", _note(_night(whole_night, keepsake))
    for person in keepsake.people:
        yield f"People/{person.file}.md", _note(_person(person, keepsake))
    for key, data in keepsake.portraits():
        yield f"Portraits/{key}.webp", data
    yield "Chronicle.md", _note(_contents(keepsake))


def _contents(keepsake: Keepsake) -> Iterator[str]:
    yield _front_matter(type="campaign", name=keepsake.title, party=keepsake.party)
    yield f"# {escaped(keepsake.title)}\n\n{keepsake.edition}."
    dated = (f"{_link('Nights', file)}, {it.date}" for it, file in keepsake.nights)
    yield _section("Game nights", _list(dated))
    yield _section("People", _list(map(_person_link, keepsake.people)))
    for group, ties, lore in keepsake.groups:
        yield f"## {escaped(group.name)}"
        yield ", ".join(_end(member, keepsake) for member in group.members)
        yield _ties(ties, keepsake)
        yield from _lore(lore, "###")
    yield _section("Ties in the party", _ties(keepsake.web.party_ties, keepsake))
    yield from _lore(keepsake.lore[CAMPAIGN])


def _lore(sections: Sections, level: str = "##") -> Iterator[str]:
    for heading, lines in sections.items():
        if written := _list(map(escaped, filter(None, lines))):
            yield f"{level} {escaped(heading)}\n\n{written}"


def _night(whole_night: KeepsakeNight, keepsake: Keepsake) -> Iterator[str]:
    night = whole_night.night
    facts = {"number": night.number, "date": night.date}
    yield _front_matter(type="game night", campaign=keepsake.title, **facts)
    yield f"# {night}"
    for heading, text in whole_night.recaps:
        yield _section(heading, _markdown(text))
    for scene in whole_night.scenes:
        yield from _scene(scene)


def _scene(scene: KeepsakeScene) -> Iterator[str]:
    yield f"## {escaped(scene.title)}"
    if scene.cast:
        yield f"With {', '.join(map(_person_link, scene.cast))}."
    for round_ in scene.rounds:
        yield f"### Round {round_.number}"
        yield _list(map(_moment, round_.moments))


def _moment(moment: Moment) -> str:
    return "★ " * moment.starred + " ".join(map(_line, moment.lines))


def _line(line: Line) -> str:
    asides = "; ".join(filter(None, (line.detail, "secret" * line.secret)))
    return escaped(f"{line}{full_stop(line)}") + (f" *({escaped(asides)})*" if asides else "")


def _person(person: KeepsakePerson, keepsake: Keepsake) -> Iterator[str]:
    yield _front_matter(
        type="person",
        name=person.name,
        campaign=keepsake.title,
        calling=person.calling,
        manner=person.manner,
        wants=person.want,
        secret=person.secret,
        attitude="" if person.attitude == "neutral" else person.attitude,
        aliases=[person.alias] if person.alias else [],
        in_party=person.in_party,
        fate=person.fate,
        story_tags=list(person.tags),
        groups=list(person.groups),
    )
    yield f"# {escaped(person.name)}"
    yield f"![[Portraits/{person.portrait}.webp]]" if person.portrait else ""
    yield _markdown(person.notes)
    yield _section("Private notes", _markdown(person.private_notes))
    yield _section("Stat block", _code(person.stat_block))
    yield _section("Ties", _ties(person.ties, keepsake))
    yield from _lore(person.lore)
    seen = (f"{_link('Nights', file)}: {escaped(scene)}" for _, file, scene in person.appearances)
    yield _section("Appearances", _list(seen))


def _front_matter(**facts: Any) -> str:
    stated = (f"{name}: {_yaml(it)}" for name, it in facts.items() if it or it is False)
    return "\n".join(["---", *stated, "---"])


def _yaml(value: object) -> str:
    """Text is always quoted: PyYAML leaves 08 and 1e3 bare, which YAML 1.2 reads as numbers."""
    import yaml

    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    if isinstance(value, str):
        return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=math.inf).strip()
    return str(value).lower()


def _markdown(text: str) -> str:
    from archives.keepsake.rewriting import rewritten

    return rewritten(without_links(text)) if text else ""


def _code(text: str) -> str:
    """Indented, since a fence can be closed from within."""
    return "\n".join(f"    {line}" for line in text.splitlines())


def _person_link(person: KeepsakePerson) -> str:
    return _link("People", person.file)


def _ties(ties: Iterable[KnownTie], keepsake: Keepsake) -> str:
    return _list(
        f"{_end(it.one, keepsake)} {escaped(it.text)} {_end(it.other, keepsake)}" for it in ties
    )


def _end(end: End, keepsake: Keepsake) -> str:
    file = keepsake.files.get(end.key)
    return _link("People", file) if file else escaped(end.name)


def _link(folder: str, file: str) -> str:
    return f"[[{folder}/{file}|{file}]]"


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _section(heading: str, body: str) -> str:
    return f"## {heading}\n\n{body}" if body else ""


def _note(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
