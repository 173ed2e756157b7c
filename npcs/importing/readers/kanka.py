"""Kanka's characters and creatures, from a campaign export or its API."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from npcs.importing.documents import document_in
from npcs.importing.markup import from_html
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Reading, RecordDraft, check_count, record
from npcs.importing.sources import Source
from rulebook.core import limits
from rulebook.core.refusals import Refusal

CHARACTER, CREATURE = 1, 20
_MENTION = re.compile(r"\[([a-z_]{1,20}):([0-9]{1,12})((?:\|[^\[\]|]{0,200}){0,5})\]")
_PARTICULARS = ("title", "type", "age", "sex", "pronouns")
_MEMBERSHIPS = {"character_families": "family", "organisation_memberships": "organisation"}

type Entities = dict[str, tuple[str, bool]]
"""By entity id: its name, and whether it is private."""


def read(file: File) -> Reading | None:
    document = file.document
    if not (document and any(_is_kanka(it.node) for it in document.entries[:5])):
        return None
    people = [(at, it) for at, it in enumerate(document.entries, 1) if _is_someone(it.node)]
    check_count(len(people))
    entities = file.batch.learn(_entities) if people else {}
    records = [
        record(document.place(it, at), _name(it.node), partial(_draft, it.node, entities))
        for at, it in people
    ]
    return Reading(kind="Kanka", records=records, others=len(document.entries) - len(people))


def _is_kanka(node: Node) -> bool:
    return "type_id" in node["entity"] or ("is_private" in node and "entry" in node)


def _is_someone(node: Node) -> bool:
    kind = node["entity.type_id"].number
    is_someone = kind in {CHARACTER, CREATURE} if kind else "sex" in node or "is_extinct" in node
    return is_someone and not node["deleted_at"]


def _name(node: Node) -> str:
    return node["entity.name"].text or node["name"].text


def _is_private(node: Node) -> bool:
    return bool(node["is_private"] or node["entity.is_private"])


def _entities(sources: Sequence[Source]) -> Entities:
    entities: Entities = {}
    for source in sources:
        with suppress(Refusal):
            document = document_in(source) if b'"is_private"' in source.data else None
            for node in (it.node for it in document.entries) if document else ():
                number = node["entity.id"].text or node["entity_id"].text
                entities[number] = (_name(node), _is_private(node))
    return entities


def _draft(node: Node, entities: Entities) -> RecordDraft:
    """Only the entry can be public, and not if it names something that is private."""
    draft = RecordDraft(fate="dead" if node["is_dead"] else "active")
    html = node["entity.entry" if "entry" in node["entity"] else "entry"].text
    entry = _words(html, entities)
    tells_secret = any(entities.get(it[2], ("", False))[1] for it in _MENTION.finditer(html))
    if _is_private(node) or tells_secret or len(entry) > limits.NOTE:
        draft.notes.append(entry)
    else:
        draft.fields["public_notes"] = entry
    if not html:
        # The copy outside the entity may be stale, so it is not for the players.
        draft.notes.append(_words(node["entry"].text, entities))
    draft.note((it.title(), node[it].text or node[f"entity.{it}"].text) for it in _PARTICULARS)
    draft.note((label, _words(text, entities)) for label, text in _details(node))
    draft.note(_memberships(node, draft))
    return draft


def _details(node: Node) -> Iterator[tuple[str, str]]:
    yield "Tooltip", node["entity.tooltip"].text
    yield "Extinct", "yes" if node["is_extinct"] else ""
    yield from (("Race", it["race.name"].text) for it in node["character_races"])
    traits = node["character_traits"] or node["characterTraits"] or node["traits"]
    posts = node["entity.posts"] or node["posts"]
    yield from ((it["name"].text, it["entry"].text) for it in (*traits, *posts))
    entity = node["entity"]
    attributes = entity["entityAttributes"] or entity["attributes"] or node["attributes"]
    yield from ((it["name"].text, it["value"].text) for it in attributes)
    for it in entity["relationships"]:
        yield it["relation"].text or "Relation", f"[entity:{it['target_id'].text}]"
    for it in entity["inventories"]:
        yield "Carries", f"{it['name'].text} {it['description'].text}".strip()


def _memberships(node: Node, draft: RecordDraft) -> Iterator[tuple[str, str]]:
    """Each becomes a group. What is private, or more than a name, is for the notes."""
    for key, kind in _MEMBERSHIPS.items():
        for membership in node[key]:
            name, role = membership[f"{kind}.name"].text, membership["role"].text
            is_private = _is_private(membership) or _is_private(membership[kind])
            draft.groups += [] if is_private else [name]
            if is_private or role:
                yield kind.title(), ", ".join(filter(None, [name, role]))


def _words(html: str, entities: Entities) -> str:
    return _MENTION.sub(partial(_mentioned, entities), from_html(html))


def _mentioned(entities: Entities, mention: re.Match[str]) -> str:
    labels = [it for it in mention[3].split("|") if it and ":" not in it]
    name = entities.get(mention[2], ("", False))[0]
    return labels[0] if labels else name or f"(Kanka {mention[1]} {mention[2]})"
