"""Loading a stored scene, with everyone in it as they now are."""

from dataclasses import dataclass, field
from typing import Self

from campaign.models import Campaign
from encounters import owners, stored
from encounters.library import CampaignLibrary
from encounters.models import Table
from encounters.owners import Owners
from rulebook import registry
from rulebook.core import limits
from rulebook.core.engine.library import Library
from rulebook.core.engine.move import Actor, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Scene


@dataclass
class LoadedScene:
    campaign: Campaign
    scene: Scene
    owners: Owners
    binned: dict[int, Figure] = field(default_factory=dict)
    """By their places, the figures who are in the bin. The rules never see them."""

    def __post_init__(self) -> None:
        """A move changes the scene in place, and storing it depends on how it began."""
        self._first_round, self._first_count = self.scene.round, len(self.scene.figures)

    @classmethod
    def of(cls, table: Table) -> Self:
        title = table.encounter.name if table.encounter else ""
        if table.holds_copies:
            return cls(table.campaign, _scene(table.campaign, table.stored_scene, title), {})
        return cls.from_stored(table.campaign, table.stored_scene, title)

    @classmethod
    def from_stored(cls, campaign: Campaign, stored_scene: stored.Stored, title: str = "") -> Self:
        figures, refs = stored_scene.get("figures", []), stored.refs(stored_scene)
        known = owners.find(campaign, refs, binned_too=True)
        everyone = [current for figure in figures if (current := _as_now(figure, known))]
        scene = _scene(campaign, stored_scene | {"figures": everyone}, title)
        found = {ref: owner for ref, owner in known.items() if not owner.deleted_at}
        in_bin = known.keys() - found.keys()
        binned = {at: figure for at, figure in enumerate(scene.figures) if figure.ref in in_bin}
        scene.figures = [figure for figure in scene.figures if figure.ref not in in_bin]
        _gather_party(campaign, scene, found)
        return cls(campaign, scene, found, binned)

    def sight(self, actor: Actor, library: Library | None = None) -> Sight:
        ruleset = registry.ruleset(self.campaign.rules, library or CampaignLibrary(self.campaign))
        return Sight(ruleset, self.scene, actor)

    @property
    def is_bare(self) -> bool:
        return self.scene.is_bare and all(it.came_with_party for it in self.binned.values())

    def to_store(self, scene: Scene, *, copies: bool = False) -> stored.Stored:
        """The scene that this one has become, with a place kept for whoever is in the bin."""
        kept = stored.with_copies(scene) if copies else stored.with_references(scene)
        figures = list(kept.get("figures", []))
        if len(figures) > max(self._first_count, limits.FIGURES - len(self.binned)):
            raise Refusal(
                f"A scene holds {limits.FIGURES} figures at most, "
                f"counting {len(self.binned)} whom you have moved to the bin."
            )
        for at, figure in self.binned.items():
            if scene.round != self._first_round:
                figure.begin_round()
                for track in self.campaign.rules.all_tracks(figure):
                    track.reset(figure, "round")
            fields = figure.model_dump(mode="json", exclude_defaults=True)
            figures.insert(at, stored.as_reference(fields))
        return kept | {"figures": figures}


def _gather_party(campaign: Campaign, scene: Scene, found: Owners) -> None:
    figure_type = campaign.rules.figure_type
    present = {figure.ref for figure in scene.figures}
    arriving = {"side": "ally", "came_with_party": True, "appeared": True}
    scene.gather([
        figure_type(key=scene.key_for(ref), **arriving, **owners.figure_fields(owner))
        for ref, owner in found.items()
        if owners.in_party(owner) and ref not in present
    ])  # fmt: skip


def _scene(campaign: Campaign, stored_scene: stored.Stored, title: str) -> Scene:
    fields = stored.fields(stored_scene) | {"title": title, "house_rules": campaign.house_rules}
    scene: Scene = campaign.rules.scene_type.model_validate(fields)
    return scene


def _as_now(figure: stored.Stored, found: Owners) -> stored.Stored | None:
    """Someone deleted for good is gone, unless the scene has a copy to play as an extra."""
    if not figure.get("ref"):
        return figure
    if owner := found.get(figure["ref"]):
        return figure | owners.figure_fields(owner)
    if figure["kind"] == "npc" and "profile" in figure:
        profile = figure["profile"] | {"in_party": False}
        return figure | {"kind": "extra", "ref": "", "profile": profile}
    return None
