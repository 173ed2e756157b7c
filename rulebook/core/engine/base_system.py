"""What a system says of its NPCs. Commands and views read this, and it knows of neither."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebook.core.dice import Dice
from rulebook.core.formula import Formula, Rolled
from rulebook.core.state.figure import Figure
from rulebook.core.state.levels import Levels
from rulebook.core.state.profile import Guideline, Profile, Sheet, Tier
from rulebook.core.state.roles import Genre, Roles
from rulebook.core.state.scene import HouseRules, Scene
from rulebook.core.state.tracks import PoolTrack, Track
from rulebook.core.ui.stat_blocks import StatBlock

type AnyBaseSystem = BaseSystem[Any, Any, Any]


def _total_levels(friends: Sequence[Profile], foes: Sequence[Profile]) -> str:
    ours, theirs = (sum(it.level for it in side) for side in (friends, foes))
    return f"Total levels: {ours} with the party, {theirs} against it"


@dataclass(frozen=True, kw_only=True, eq=False)
class BaseSystem[P: Profile = Profile, F: Figure = Figure, S: Scene = Scene]:
    key: str
    name: str

    # The core's models, or the subclasses that narrow them.
    house_rules: type[HouseRules]
    sheet_type: type[Sheet]
    profile_type: type[P]
    figure_type: type[F]
    scene_type: type[S]

    levels: Levels
    suggested_tier: Callable[[P], Tier]
    summary: Callable[[P], str]
    """A few words for a list: "Level 3 Fighter"."""
    name_in_play: Callable[[str], str] = lambda name: name
    """What a template's copies are called, in a system whose books list them otherwise."""
    typeset: Callable[[P], StatBlock]
    """The NPC's numbers as every page shows them, with or without a sheet."""
    stat_block: Callable[[P], str]
    """The NPC in this system's usual text, for copying, exports and the command line."""
    read: Callable[[str], list[P]] = lambda text: []
    """The NPCs in text like `stat_block`'s: none if it is not that, or a `Refusal`."""
    faults: Callable[[P], Mapping[str, str]] = lambda profile: {}
    """What the rules forbid, by the sheet's field. Forms refuse these."""
    guidelines: Callable[[P], Sequence[Guideline]] = lambda profile: ()
    blank_sheet: Callable[[], Sheet | None] = lambda: None
    """What the editor starts from, if not the sheet's defaults."""

    genre: Genre = "fantasy"
    roles: Roles = field(default_factory=Roles)
    generate: Callable[[int, str, Dice], Sheet]
    """A legal sheet for one of `levels` and one of `roles`."""

    with_hit_points: Callable[[Any, int], Sheet] = lambda sheet, hp: sheet
    """A generated sheet for someone who had so many elsewhere, if the system can keep them."""
    adopt: Callable[[Any], Sheet] = lambda sheet: sheet
    """A sheet of this system as another copy of it wrote it, or one of the system it `borrows`."""
    borrows: str = ""
    """The key of a system whose templates serve as its own."""

    tracks: Sequence[Track[F]] = ()
    tracks_for: Callable[[F], Iterable[Track[F]]] = lambda figure: ()
    """More, that depend on a figure's sheet."""
    pools: Sequence[PoolTrack] = ()
    conditions: Sequence[str] = ()
    direct_damage: str = ""
    """The label of a switch on damage that ignores armour, in a system that has any."""
    armour: str = ""
    """What a character's defence is called, if it comes off damage and no attack must reach it."""
    tag_grant: Callable[[S], str]
    """What a companion's story tag gives."""
    initiative: Callable[[F, Dice], Rolled] = lambda figure, dice: Formula.read("d6").roll(dice)
    strength: Callable[[Sequence[P], Sequence[P]], str] = _total_levels
    """How the party's friends and its foes compare, for prep."""

    @property
    def native_keys(self) -> set[str]:
        """Those of the systems whose NPCs need no recasting to come here."""
        return {self.key, self.borrows or self.key}

    def all_tracks(self, figure: F) -> list[Track[F]]:
        return [*self.tracks, *self.tracks_for(figure)]

    def adopted(self, profile: Profile) -> P:
        """Someone of one of its `native_keys`, as its own."""
        sheet = profile.sheet
        if sheet and not isinstance(sheet, self.sheet_type):
            sheet = self.adopt(sheet)
        fields = profile.model_dump(exclude={"sheet"})
        return self.profile_type.model_validate(fields | {"sheet": sheet and sheet.model_dump()})
