"""A rival band in play. Its treasure drops once, when the last of them is slain."""

from rulebook.bx.finds import hand_over, hide
from rulebook.bx.scene import BandRecord, Figure, Move, Scene, Sight
from rulebook.bx.sheet import Membership
from rulebook.bx.treasure import Treasure
from rulebook.core.commands.identity import keep
from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal


def bands_in(scene: Scene) -> list[tuple[Membership, list[Figure]]]:
    bands: dict[str, tuple[Membership, list[Figure]]] = {}
    for figure in scene.figures:
        if band := figure.sheet.band:
            bands.setdefault(band.key, (band, []))[1].append(figure)
    return list(bands.values())


def record_of(scene: Scene, band: Membership) -> BandRecord:
    return scene.lasting.bands.get(band.key, BandRecord())


def treasure_of(scene: Scene, band: Membership) -> Treasure:
    return record_of(scene, band).treasure or band.treasure


def disown_copy(figure: Figure) -> None:
    """A copy of a rival is not that rival, and its death brings the treasure no nearer."""
    if figure.kind == "extra" and figure.sheet.band:
        figure.sheet.band = None


def count_the_slain(move: Move) -> None:
    for band, members in bands_in(move.scene):
        record = record_of(move.scene, band)
        living = {_place(it) for it in members if it.lasting.fate != "dead"}
        record.slain = sorted({*record.slain, *map(_place, members)} - living)
        move.scene.lasting.bands[band.key] = record
        if len(record.slain) >= band.size and not record.looted:
            _drop(move, band, members)


def _place(figure: Figure) -> int:
    return figure.sheet.band.place if figure.sheet.band else 0


def _drop(move: Move, band: Membership, members: list[Figure]) -> None:
    move.scene.lasting.bands.setdefault(band.key, BandRecord()).looted = True
    leave = hide if all(it.hidden for it in members) else hand_over
    leave(move, treasure_of(move.scene, band), band.name)


class ForBand(Command[Scene]):
    any_round = True

    band: Key

    def found(self, sight: Sight) -> tuple[Membership, list[Figure]]:
        for band, members in bands_in(sight.scene):
            if band.key == self.band:
                return band, members
        raise Refusal("That band is not in this scene.")

    def require_treasure(self, sight: Sight) -> None:
        band, _ = self.found(sight)
        if record_of(sight.scene, band).looted:
            raise Refusal(f"{band.name} have already lost their treasure.")


class LootBand(ForBand):
    """For a band that is robbed, captured or bought off."""

    def require(self, sight: Sight) -> None:
        self.require_treasure(sight)
        band, members = self.found(sight)
        if all(figure.hidden for figure in members):
            raise Refusal(f"Reveal one of {band.name} first.")

    def apply(self, move: Move) -> None:
        _drop(move, *self.found(move))


class KeepBand(ForBand):
    """Put a wandering band's survivors on the roster, so that they can come back."""

    def strays(self, sight: Sight) -> list[Figure]:
        _, members = self.found(sight)
        return [it for it in members if it.kind == "extra" and it.lasting.fate != "dead"]

    def require(self, sight: Sight) -> None:
        if not self.strays(sight):
            raise Refusal("Its survivors are on the roster already.")

    def apply(self, move: Move) -> None:
        for figure in self.strays(move):
            keep(move, figure)
