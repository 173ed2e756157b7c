"""A group from the roster joining a scene in one move. The app gives this itself."""

from typing import Any

from rulebook.core.command import Command
from rulebook.core.commands.arrivals import bring_in
from rulebook.core.model import Key
from rulebook.core.move import Move
from rulebook.core.refusals import Refusal


class AddGroup(Command):
    """The dead stay behind. Whoever had fled comes back, in the state in which they left."""

    for_prep = True
    any_round = True

    members: list[Key]
    hidden: bool = False

    def apply(self, move: Move) -> None:
        scene, shelf = move.scene, move.game.shelf
        absent = filter(None, (shelf.find(ref) for ref in self.members if not scene.find_ref(ref)))
        arriving = False
        for listing in absent:
            fields: dict[str, Any] = {
                **shelf.take(listing),
                "kind": listing.kind,
                "ref": listing.key,
            }
            lasting = fields.get("lasting", {})
            if lasting.get("fate") == "fled":
                fields["lasting"] = lasting | {"fate": "active"}
            if lasting.get("fate") != "dead":
                scene.away = [ref for ref in scene.away if ref != listing.key]
                bring_in(move, 1, fields, hidden=self.hidden)
                arriving = True
        if not arriving:
            raise Refusal("Everyone in that group is dead, or in the scene already.")
