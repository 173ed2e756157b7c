"""Checking the rulebook's JSON: sheets, lasting state, scenes and events."""

from collections import Counter
from collections.abc import Mapping

from pydantic import JsonValue

from archives.portable.faults import quoted, trying
from archives.portable.records import LARGEST, Json
from archives.portable.values import as_meant
from encounters import stored
from rulebook import registry
from rulebook.core import limits
from rulebook.core.engine.addon import AddonData, AddonSettings, CampaignData, SceneData
from rulebook.core.engine.move import GM, PLAYERS, Sight
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Scene
from rulebook.core.versions import VERSION
from rulebook.core.view.board import board
from rulebook.core.view.desk import desk
from rulebook.core.view.menus import menu

GONE: Json = {"profile": {"name": "Someone deleted"}}
"""Stands in for an NPC who was deleted for good, and whom scenes may still name."""


class StateChecker:
    """The checks for one campaign, which know its rules and whom its scenes may refer to."""

    def __init__(self, system: AnySystem, house_rules: Json) -> None:
        rules = system.house_rules.model_validate(house_rules)
        _check_addons(AddonSettings, rules.addons)
        self.house_rules = as_meant(house_rules, rules)
        self.system, self.ruleset = system, registry.ruleset(system)
        self.owners: dict[str, Json] = {}
        self._figure_fields = system.figure_type.model_fields.keys()

    def owner(self, ref: str, fields: Json) -> Figure:
        """A character or a roster NPC, who must be fit to stand in a scene."""
        if ref in self.owners:
            raise Refusal(f"A character already has the key “{ref}”.")
        figure = self._figure(ref, fields)
        self._look_at(self._scene({"key": "k", "salt": "s", "figures": [figure]}))
        with trying("This sheet"):
            if not figure.is_character:
                self.system.summary(figure.profile)
                self.system.stat_block(figure.profile)
        notes = {"profile": {"public_notes", "private_notes"}, "key": True}
        self.owners[ref] = figure.model_dump(mode="json", exclude_defaults=True, exclude=notes)  # type: ignore[arg-type]
        return figure

    def earlier_self(self, ref: str, lasting: Json, profile: Json) -> Figure:
        """An owner as a restart would leave them."""
        now = self.owners.get(ref, GONE | {"kind": "npc"})
        return self._figure(ref, now | {"lasting": lasting, "profile": now["profile"] | profile})

    def scene(self, given: Json, *, on_the_table: bool = False) -> Json:
        fields = stored.fields(given)
        with trying("This scene"):
            figures = fields.get("figures", [])
            clocks = fields.get("clocks", [])
            if max(len(figures) - limits.FIGURES, len(clocks) - limits.CLOCKS) > limits.LEEWAY:
                raise Refusal(f"A scene holds {limits.FIGURES} figures and {limits.CLOCKS} clocks.")
            scene = self._scene(fields | {"figures": [self._whole(it) for it in figures]})
        _check_scene(scene)
        self._look_at(scene, closely=on_the_table)
        usual = stored.fields(stored.with_copies(scene))
        for figure, own in zip(usual.get("figures", []), figures, strict=True):
            for lent in stored.OWNED - own.keys():
                figure.pop(lent, None)
            if own.get("ref"):
                # Version 1's own fields wait for the scene to be played, which updates their owner.
                figure |= {name: own[name] for name in own.keys() - self._figure_fields}
        return {"version": VERSION} | as_meant(fields, scene, usual)

    def events(self, given: list[Json]) -> tuple[list[Event], list[Json]]:
        """The events, and how they are to be stored."""
        for fields in given:
            if str(fields.get("kind")) not in Event.kinds:
                kind = quoted(fields.get("kind"))
                raise Refusal(f"This Retinue knows no event called “{kind}”. A newer one may.")
        with trying("An event"):
            events = [Event.load(fields) for fields in given]
            for event in events:
                event.line()
        return events, list(map(_as_stored, given, events, strict=True))

    def _figure(self, ref: str, fields: Json) -> Figure:
        figure: Figure = self.system.figure_type.model_validate(fields | {"key": ref, "ref": ref})
        return figure

    def _scene(self, fields: Json) -> Scene:
        with_rules = fields | {"house_rules": self.house_rules}
        scene: Scene = self.system.scene_type.model_validate(with_rules)
        return scene

    def _whole(self, figure: Json) -> Json:
        ref = figure.get("ref", "")
        if bool(ref) == (figure.get("kind", "extra") == "extra"):
            raise Refusal("Every character and NPC in a scene needs a “ref”, and no extra has one.")
        return self.owners.get(ref, GONE) | figure if ref else figure

    def _look_at(self, scene: Scene, *, closely: bool = False) -> None:
        gm = Sight(self.ruleset, scene, GM)
        with trying("What is here"):
            board(gm)
            if closely:
                board(Sight(self.ruleset, scene, PLAYERS))
                desk(gm)
                for figure in scene.figures:
                    menu(gm, figure.key)


def _as_stored(given: Json, event: Event) -> Json:
    facts = {name: value for name, value in given.items() if name != "kind"}
    return {"kind": event.kind} | as_meant(facts, event)


def _check_scene(scene: Scene) -> None:
    keys = {
        "figures": [figure.key for figure in scene.figures],
        "clocks": [clock.key for clock in scene.clocks],
        "figures from the roster": [figure.ref for figure in scene.figures if figure.ref],
    }
    for things, used in keys.items():
        if twice := [key for key, times in Counter(used).items() if times > 1]:
            raise Refusal(f"Two {things} in a scene have the same key, “{twice[0]}”.")
    if not 0 <= scene.round <= LARGEST:
        raise Refusal(f"A scene cannot be in round {quoted(scene.round)}.")
    _check_addons(SceneData, scene.addons)
    _check_addons(CampaignData, scene.lasting.addons)


def _check_addons(base: type[AddonData], place: Mapping[str, JsonValue]) -> None:
    """An add-on may read its data only once the GM switches it on."""
    for schema in base.__subclasses__():
        if schema.addon in place:
            schema.model_validate(place[schema.addon])
