"""A group from the roster joining a scene in one move."""

from typing import Any

from rulebook.core.commands.arrivals import bring_in, usual_side
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Side

STAY_BEHIND = {"dead", "captured"}


class AddGroup(Command):
    """The dead and the captured stay behind. Whoever had fled comes back as they left."""

    for_prep = True
    any_round = True

    members: list[Key]
    side: Side | None = None
    hidden: bool = False

    def arrivals(self, sight: Sight) -> list[dict[str, Any]]:
        """The fields of each member who would come."""
        scene, library = sight.scene, sight.ruleset.library
        absent = (
            library.find(ref) for ref in dict.fromkeys(self.members) if not scene.find_ref(ref)
        )
        members = ({**library.peek(it), "kind": it.kind, "ref": it.key} for it in absent if it)
        coming = (it for it in members if it.get("lasting", {}).get("fate") not in STAY_BEHIND)
        return [
            it | {"side": self.side or usual_side(scene, it["profile"].get("attitude", "neutral"))}
            for it in coming
        ]

    def apply(self, move: Move) -> None:
        if not (arrivals := self.arrivals(move)):
            raise Refusal("Everyone in that group is dead, captured, or in the scene already.")
        for fields in arrivals:
            if fields.get("lasting", {}).get("fate") == "fled":
                fields["lasting"] = fields["lasting"] | {"fate": "active"}
            bring_in(move, 1, fields, hidden=self.hidden)
