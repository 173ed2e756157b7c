"""Kanka's characters and creatures, from a campaign export or its API."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from npcs.importing.documents import document_in
from npcs.importing.markup import from_html
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Reading, RecordDraft, check_count, record, shown
from npcs.importing.sources import Source
from npcs.npc_file import End, TieEntry, Web
from rulebook.core import limits
from rulebook.core.refusals import Refusal

CHARACTER, FAMILY, ORGANISATION, CREATURE = 1, 2, 4, 20
_KINDS = {
    CHARACTER: "character",
    FAMILY: "family",
    ORGANISATION: "organisation",
    CREATURE: "creature",
}
# An export gives only the numbers, which Kanka deals out in this order as it is installed.
_STATUSES = {"1": "alive", "2": "missing", "3": "dead", "4": "dead", "5": "extinct"}
_EARLIER_STATUSES = {"0": "alive", "1": "dead", "2": "missing"}

_MENTION = re.compile(r"\[([a-z_]{1,20}):([0-9]{1,12})((?:\|[^\[\]|]{0,200}){0,5})\]")
_PARTICULARS = ("type", "age", "sex", "pronouns")
_MEMBERSHIPS = {"character_families": "family", "organisation_memberships": "organisation"}
_IN_THE_API = {"families": "family", "organisations": "organisation"}


@dataclass(frozen=True)
class Entity:
    name: str = ""
    is_private: bool = False
    kind: str = ""


@dataclass
class Entities:
    """Mentions and relations use an entity's id, and memberships its id among its own kind."""

    by_id: dict[str, Entity] = field(default_factory=dict)
    by_kind: dict[tuple[str, str], Entity] = field(default_factory=dict)


def read(file: File) -> Reading | None:
    document = file.document
    if not (document and any(_is_kanka(it.node) for it in document.entries[:5])):
        return None
    check_count(sum(_is_someone(it.node) for it in document.entries))
    reading, web = Reading(kind="Kanka"), Web()
    for at, it in enumerate(document.entries, 1):
        node, place = it.node, document.place(it, at)
        if _is_someone(node):
            entities = file.batch.once(_entities)
            reading.records.append(record(place, _name(node), partial(_draft, node, entities)))
            web.ties += _ties(node, entities)
        else:
            reading.passed_over.append(f"“{_name(node)}”, which is no character or creature")
    reading.web = web.model_dump(mode="json")
    return reading


def _is_kanka(node: Node) -> bool:
    return "type_id" in node["entity"] or ("is_private" in node and "entry" in node)


def _kind(node: Node) -> str:
    """The API says it only in the address of the entry."""
    if number := node["entity.type_id"].number or node["type_id"].number:
        return _KINDS.get(number, "other")
    listed = re.search(
        r"/(character|creature|organisation|famil)[a-z]*/[0-9]+$", node["urls.api"].text
    )
    by_keys = "character" if "sex" in node else "creature" if "is_extinct" in node else ""
    return listed[1].replace("famil", "family") if listed else by_keys


def _is_someone(node: Node) -> bool:
    return _kind(node) in {"character", "creature"} and not node["deleted_at"]


def _name(node: Node) -> str:
    return node["entity.name"].text or node["name"].text


def _id(node: Node) -> str:
    return node["entity.id"].text or node["entity_id"].text


def _is_private(node: Node) -> bool:
    return bool(node["is_private"] or node["entity.is_private"])


def _entities(sources: Sequence[Source]) -> Entities:
    entities = Entities()
    for source in sources:
        with suppress(Refusal):
            document = document_in(source) if b'"is_private"' in source.data else None
            for node in (it.node for it in document.entries) if document else ():
                entity = Entity(shown(_name(node)), _is_private(node), _kind(node))
                entities.by_id[_id(node)] = entities.by_kind[entity.kind, node["id"].text] = entity
    return entities


def _draft(node: Node, entities: Entities) -> RecordDraft:
    """Only the entry and the title can be public, and not if they name something private."""
    draft = RecordDraft()
    draft.life.id = _id(node) and f"kanka-{_id(node)}"
    html = node["entity.entry" if "entry" in node["entity"] else "entry"].text
    entry, title = _words(html, entities), node["title"].text
    tells_secret = any(
        entities.by_id.get(it[2], Entity()).is_private for it in _MENTION.finditer(html)
    )
    if _is_private(node) or tells_secret or len(entry) > limits.NOTE:
        draft.notes.append(entry)
    else:
        draft.fields["public_notes"] = entry
    if not html:
        # The copy outside the entity may be stale, so it is not for the players.
        draft.notes.append(_words(node["entry"].text, entities))
    if not _is_private(node) and len(title) <= limits.NAME:
        draft.fields["calling"], title = title, ""
    facts = [(it.title(), node[it].text or node[f"entity.{it}"].text) for it in _PARTICULARS]
    draft.note([("Title", title), *facts, ("Status", _status(node, draft))])
    draft.note((label, _words(text, entities)) for label, text in _details(node, entities))
    draft.note(_memberships(node, draft, entities))
    return draft


def _status(node: Node, draft: RecordDraft) -> str:
    """The dead stay dead. Any other status but alive is given back, for the notes."""
    flagged = next((it for it in ("dead", "extinct") if node[f"is_{it}"]), "")
    status = flagged or node["status.key"].text
    if not status and "status_id" in node["entity"]:
        number = node["entity.status_id"].text
        status = _STATUSES.get(number, number and f"number {number}")
    elif not status:
        status = _EARLIER_STATUSES.get(node["status_id"].text or node["status"].text, "")
    if status.startswith("number"):
        draft.remarks.append(
            f"Its status is {status}, which the export does not name. Set its fate."
        )
    draft.life.fate = "dead" if status == "dead" else "active"
    return "" if status in {"alive", "dead"} else status


def _details(node: Node, entities: Entities) -> Iterator[tuple[str, str]]:
    yield "Tooltip", node["entity.tooltip"].text
    yield from (("Race", it["race.name"].text) for it in node["character_races"])
    traits = node["character_traits"] or node["characterTraits"] or node["traits"]
    posts = node["entity.posts"] or node["posts"]
    yield from ((it["name"].text, it["entry"].text) for it in (*traits, *posts))
    entity = node["entity"]
    attributes = (
        entity["entityAttributes"]
        or entity["entity_attributes"]
        or entity["attributes"]
        or node["attributes"]
    )
    yield from ((it["name"].text, it["value"].text) for it in attributes)
    for it in _relations(node):
        if not _other_end(it, entities):
            yield it["relation"].text or "Relation", f"[entity:{it['target_id'].text}]"
    for it in entity["inventories"] or node["inventory"]:
        name = it["name"].text or it["item.name"].text or it["item.entity.name"].text
        yield "Carries", f"{name} {it['description'].text}".strip()


def _relations(node: Node) -> Node:
    return node["entity.relationships"] or node["relations"]


def _other_end(relation: Node, entities: Entities) -> End | None:
    number = relation["target_id"].text
    other = entities.by_id.get(number, Entity())
    if not (other.name and other.kind in _KINDS.values()) or len(_tie_text(relation)) > limits.NAME:
        return None
    if other.kind in _MEMBERSHIPS.values():
        return None if other.is_private else End(name=other.name, is_group=True)
    return End(name=other.name, id=f"kanka-{number}")


def _tie_text(relation: Node) -> str:
    """Kanka's "Mother" on Odo's page says what the other is to Odo."""
    return f"is tied as “{shown(relation['relation'].text) or 'relation'}” to"


def _ties(node: Node, entities: Entities) -> list[TieEntry]:
    """Players know of none until the GM says."""
    if not (name := shown(_name(node))):
        return []
    own = End(name=name, id=f"kanka-{_id(node)}")
    ends = ((it, _other_end(it, entities)) for it in _relations(node))
    return [TieEntry(one=own, text=_tie_text(it), other=other) for it, other in ends if other]


def _memberships(node: Node, draft: RecordDraft, entities: Entities) -> Iterator[tuple[str, str]]:
    """Each becomes a group. What is private, or more than a name, is for the notes."""
    for key, kind in (_MEMBERSHIPS | _IN_THE_API).items():
        for it in node[key]["data"] or node[key]:
            number = it[f"{kind}_id"].text or it.text
            group = entities.by_kind.get((kind, number), Entity())
            name = it[f"{kind}.name"].text or group.name
            is_private = _is_private(it) or _is_private(it[kind]) or group.is_private
            is_private |= number in (one.text for one in node[f"private_{key}"])
            draft.join(*([] if is_private else [name]))
            if not name:
                draft.remarks.append(
                    f"Its {kind} {number} is not among these files, so it makes no group."
                )
            elif is_private or it["role"]:
                yield kind.title(), ", ".join(filter(None, [name, it["role"].text]))


def _words(html: str, entities: Entities) -> str:
    return _MENTION.sub(partial(_mentioned, entities), from_html(html))


def _mentioned(entities: Entities, mention: re.Match[str]) -> str:
    labels = [it for it in mention[3].split("|") if it and ":" not in it]
    name = entities.by_id.get(mention[2], Entity()).name
    return labels[0] if labels else name or f"(Kanka {mention[1]} {mention[2]})"
