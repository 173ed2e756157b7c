"""A stored scene brought to life, with everyone in it as they now are."""

from dataclasses import dataclass
from typing import Self

from campaign.models import Campaign
from encounters import owners, stored
from encounters.models import Table
from encounters.owners import Owners
from encounters.shelves import CampaignShelf
from rulebook import registry
from rulebook.core.move import Actor, Sight
from rulebook.core.scene import Scene
from rulebook.core.shelf import Shelf


@dataclass(frozen=True)
class Stage:
    campaign: Campaign
    scene: Scene
    owners: Owners

    @classmethod
    def of(cls, table: Table, known: Owners | None = None) -> Self:
        title = table.encounter.name if table.encounter else ""
        if table.holds_copies:
            return cls(table.campaign, _scene(table.campaign, table.stored_scene, title), {})
        return cls.set(table.campaign, table.stored_scene, title, known)

    @classmethod
    def set(
        cls,
        campaign: Campaign,
        stored_scene: stored.Stored,
        title: str = "",
        known: Owners | None = None,
    ) -> Self:
        """`known` has owners that were read a moment ago, the whole party among them."""
        figures = stored_scene.get("figures", [])
        refs = {figure["ref"] for figure in figures if figure.get("ref")}
        found = known if known and refs <= known.keys() else owners.find(campaign, refs)
        present = [current for figure in figures if (current := _as_now(figure, found))]
        stage = cls(campaign, _scene(campaign, stored_scene | {"figures": present}, title), found)
        stage._gather_party()
        return stage

    def sight(self, actor: Actor, shelf: Shelf | None = None) -> Sight:
        game = registry.game(self.campaign.system, shelf or CampaignShelf(self.campaign))
        return Sight(game, self.scene, actor)

    def _gather_party(self) -> None:
        figure_type = registry.SYSTEMS[self.campaign.system].figure_type
        present = {figure.ref for figure in self.scene.figures}
        arriving = {"side": "ally", "came_with_party": True, "appeared": True}
        self.scene.gather([
            figure_type(key=self.scene.key_for(ref), **arriving, **owners.figure_fields(owner))
            for ref, owner in self.owners.items()
            if owners.in_party(owner) and ref not in present
        ])  # fmt: skip


def _scene(campaign: Campaign, stored_scene: stored.Stored, title: str) -> Scene:
    fields = stored.fields(stored_scene) | {"title": title, "house_rules": campaign.house_rules}
    scene: Scene = registry.SYSTEMS[campaign.system].scene_type.model_validate(fields)
    return scene


def _as_now(figure: stored.Stored, found: Owners) -> stored.Stored | None:
    """Someone in the bin is gone, unless the scene holds a copy of them to play as an extra."""
    if not figure.get("ref"):
        return figure
    if owner := found.get(figure["ref"]):
        return figure | owners.figure_fields(owner)
    if figure["kind"] == "npc" and "profile" in figure:
        profile = figure["profile"] | {"in_party": False}
        return figure | {"kind": "extra", "ref": "", "profile": profile}
    return None
