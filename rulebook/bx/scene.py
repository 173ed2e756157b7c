"""What B/X adds to a campaign, a scene and its figures."""

from typing import Literal

from pydantic import Field

from rulebook.bx import armour
from rulebook.bx.crawl.state import Approach, Crawl
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.house_rules import HouseRules
from rulebook.bx.retainers.state import Charisma, Employment
from rulebook.bx.sheet import NORMAL_HUMAN, Points, Profile, Sheet, Thac0
from rulebook.bx.treasure import Treasure
from rulebook.core.dice import Dice
from rulebook.core.engine import move as moves
from rulebook.core.model import Count, Key, Label, Model, Name
from rulebook.core.state import figure as figures
from rulebook.core.state import scene as scenes
from rulebook.core.state.figure import Side

type Alarm = Literal["first death", "half down"]


class BandRecord(Model):
    """`slain` holds members' places, so that the dead need not be in the scene."""

    slain: list[int] = []
    looted: bool = False
    treasure: Treasure | None = None
    """What the GM has made of the treasure that was rolled with them."""


class Find(Model):
    """Treasure that the GM has rolled and the party has yet to find."""

    key: Key
    source: str
    treasure: Treasure
    scene_title: Label = ""


class CampaignState(scenes.CampaignState):
    bands: dict[Key, BandRecord] = {}
    dungeon_level: int = 1
    finds: list[Find] = []
    defences_run: armour.Direction | None = None
    """Which way the characters' defence numbers run, once the GM has said."""
    crawl: Crawl = Crawl()
    haul: Points = 0
    """The worth in gold of what the party has found with its retainers, until it is shared."""
    pay_days: int = 0
    """How many there have been."""
    ill_will: Count = 0
    """What is taken off each hiring roll in this town."""


class Lasting(figures.Lasting):
    """`thac0` and `weapon` are what a character last attacked with."""

    cast: list[Name] = Field(default_factory=list)
    thac0: Thac0 = 19
    weapon: Label = "1d6"
    beaten: bool = False
    """Their XP has been counted."""
    searched: bool = False
    """The treasure that they carry has been rolled."""
    charisma: Charisma | None = None
    employment: Employment | None = None
    """It is kept when they leave the party, and holds again if they come back."""
    owed: int = 0
    """Pay, in copper."""
    earned: int = 0
    """Experience, as a retainer."""


class Aim(Model):
    """An NPC's last attack, which its card offers again."""

    target: Key
    choice: Count = 0


class Figure(figures.Figure):
    profile: Profile
    lasting: Lasting = Field(default_factory=Lasting)

    aim: Aim | None = None
    fleeing: bool = False
    fight_over: bool = False
    """Its side was beaten, so it does not count towards the morale of any who come later."""
    reaction: Label = ""
    """The last that was rolled for it."""

    @property
    def sheet(self) -> Sheet:
        return self.profile.sheet or NORMAL_HUMAN

    @property
    def max_hp(self) -> int | None:
        if self.profile.sheet:
            return self.profile.sheet.hp
        return self.lasting.employment.hp if self.lasting.employment else self.pc.max_hp

    @property
    def is_gone(self) -> bool:
        return self.lasting.fate in {"dead", "fled"}

    @property
    def is_retainer(self) -> bool:
        return self.is_companion and self.lasting.employment is not None

    @property
    def loyalty(self) -> int:
        return self.lasting.employment.loyalty if self.lasting.employment else 0

    def is_run_by(self, character: str) -> bool:
        """Whether that character's player rolls for it. The GM runs one who is in disguise."""
        job = self.lasting.employment
        return bool(job and job.employer == character and self.is_companion and self.is_open)

    @property
    def spells_left(self) -> list[str]:
        left = [spell.name for spell in self.sheet.spells]
        for name in self.lasting.cast:
            if name in left:
                left.remove(name)
        return left

    def roll_hit_points(self, dice: Dice) -> None:
        """Each copy of a monster rolls its own."""
        sheet = self.profile.sheet
        if sheet is None or self.kind != "extra" or sheet.calling or sheet.fixed_hp:
            return
        if hit_dice := HitDice.read(sheet.hit_dice):
            sheet.hp = hit_dice.roll(dice)


class Hit(Model):
    """A hit whose damage waits for the GM. `unrolled` is any that the sheet gives as no roll."""

    key: Key
    by: str
    target: Key
    damage: int = 0
    unrolled: list[Label] = []


class Scene(scenes.Scene[Figure]):
    house_rules: HouseRules = HouseRules()
    lasting: CampaignState = CampaignState()

    casualties: dict[Side, list[Key]] = {}
    alarms: dict[Side, list[Alarm]] = {}
    morale_due: dict[Side, Alarm] = {}
    fallen: dict[Key, Name] = {}
    """The kind of each who lies here, for their treasure. It stays when they are cleared away."""
    finds: list[Find] = []
    """Rolled in prep. In play they pass to the campaign, so that they outlast the scene."""
    searched: list[Key] = []
    """Those whose carried treasure has been rolled."""
    lairs_searched: list[Name] = []
    defeated: dict[Key, int] = {}
    """The XP of each beaten foe. It stays when the figure is cleared away."""
    awarded: list[Key] = []
    got_away: list[Key] = []
    """Those who were still fleeing when it ended."""
    deserters: list[Key] = []
    """The retainers who left the party by fleeing."""
    hits: list[Hit] = []
    approach: Approach | None = None
    fight_turn: Literal["", "running", "counted"] = ""
    """Since ten minutes last passed: no fight, one that is yet to take a turn, or one that has."""
    fought: list[Key] = []
    """The foes of those fights."""

    @property
    def survivors(self) -> list[Figure]:
        return [it for it in self.characters if it.lasting.fate != "dead"]

    @property
    def retainers(self) -> list[Figure]:
        """Those who still serve."""
        return [it for it in self.figures if it.is_retainer and not it.is_gone]

    def employer_of(self, figure: Figure) -> Figure | None:
        job = figure.lasting.employment
        return self.find_ref(job.employer) if job else None

    def retainers_of(self, character: Figure) -> list[Figure]:
        return [it for it in self.retainers if self.employer_of(it) is character]

    @property
    def wanderers(self) -> list[Figure]:
        """Those whom the last wandering check brought, while they are strangers on their feet."""
        keys = self.approach.figures if self.approach else []
        return [it for it in self.figures if it.key in keys and it.in_action and not it.in_party]

    @property
    def unfound(self) -> list[Find]:
        return [*self.lasting.finds, *self.finds]

    @property
    def armour_runs(self) -> armour.Direction:
        """The scale on which prompts take an armour class."""
        shown = self.house_rules.armour_class
        return (self.lasting.defences_run or "descending") if shown == "both" else shown

    def armour_of(self, figure: Figure) -> int | None:
        """Descending. None for a slime, and for a character whose defence is missing or in doubt.

        Until the GM says which way defences run, they run as prompts do, so long as that leaves
        nobody worse off than unarmoured.
        """
        if not figure.is_character:
            return figure.sheet.ac
        if (defence := figure.pc.defence) is None:
            return None
        if said := self.lasting.defences_run:
            ac = armour.descending(defence, said)
            return ac if ac <= armour.WORST else None
        party = (it.pc.defence for it in self.characters if it.pc.defence is not None)
        if all(armour.descending(it, self.armour_runs) <= armour.UNARMOURED for it in party):
            return armour.descending(defence, self.armour_runs)
        return armour.self_evident(defence)

    def shown_armour(self, ac: int | None) -> str:
        return f"AC {armour.shown(ac, self.house_rules.armour_class)}"

    def side(self, side: Side) -> list[Figure]:
        """Those in sight on one side of the present fight. The party is on none."""
        present = (it for it in self.figures if not (it.in_party or it.hidden or it.fight_over))
        return [it for it in present if it.side == side]


type Sight = moves.Sight[Scene]
type Move = moves.Move[Scene]
