"""A line about each encounter in a list, without loading its scene."""

from collections import Counter
from dataclasses import dataclass

from campaign.models import Campaign
from encounters import stored
from encounters.models import Encounter


@dataclass(frozen=True)
class EncounterSummary:
    encounter: Encounter
    cast: list[str]
    clocks: int
    round: int


def summaries(campaign: Campaign, encounters: list[Encounter]) -> list[EncounterSummary]:
    scenes = [stored.fields(it.latest_scene) for it in encounters]
    refs = {ref for scene in scenes for ref in stored.refs(scene)}
    roster = campaign.npcs.kept().filter(key__in=refs, in_party=False)
    names = dict(roster.values_list("key", "name"))
    return [
        EncounterSummary(
            encounter, _cast(scene, names), len(scene.get("clocks", [])), scene.get("round", 1)
        )
        for encounter, scene in zip(encounters, scenes, strict=True)
    ]


def _cast(scene: stored.Stored, names: dict[str, str]) -> list[str]:
    counts = Counter(
        names.get(figure["ref"]) if figure.get("ref") else figure["profile"]["name"]
        for figure in scene.get("figures", [])
    )
    return [name if count == 1 else f"{name} × {count}" for name, count in counts.items() if name]
