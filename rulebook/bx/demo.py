"""The Barrow of the Tin King: a demo campaign, opening with goblins at the door."""

from rulebook.bx.crawl.lights import KindleLight
from rulebook.bx.retainers.terms import SetTerms
from rulebook.bx.rivals import roll_band
from rulebook.bx.sheet import Profile
from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import SetNotes
from rulebook.core.dice import Dice
from rulebook.core.engine.demo import Demo, DemoCharacter, DemoEncounter, Step, cast, key_of

RIVALS_SEED = 12
RIVALS = (
    ("Scout and lock-picker", "Says “after you” at every door, with a bow.",
     "your map, for just long enough to copy it"),
    ("Chaplain and paymaster", "Turns every quarrel into a sum, and does it aloud.",
     "a fifth share, for the god"),
    ("Cook and slinger", "Offers you a pie, and counts your weapons while you chew.",
     "to change sides, if yours eats better"),
    ("Leader of the expedition", "Claims whatever she can see by chalking her mark on it.",
     "the crown, which her clan made and was never paid for"),
)  # fmt: skip
"""The calling, manner and want of each member of that seed's band."""


GOBLIN_DOOR = DemoEncounter(
    "The Goblin Door",
    [
        SetFight(),
        Add(text="4 goblins"),
        Add(text="Bugbear"),
        reveal("Goblin"),
        AddClock(name="The door gives way", segments=6),
        SetNotes(
            read_aloud="Four goblins are trying to lever a tin door off its hinges. They stop, "
            "and look from your torch to your purses.",
            notes="Roll their **reaction** first: they would sell the door. The bugbear who hired "
            "them waits behind it. When this is over, start *The Other Expedition*.",
        ),
    ],
)


def _other_expedition(rivals: list[Profile]) -> DemoEncounter:
    notes = SetNotes(
        read_aloud="There is lantern light ahead, and someone is arguing about shares.",
        notes="If any of them gets away, so does their treasure. Add them to a later scene, and "
        "they come back with the wounds and spells that they left with.",
    )
    return DemoEncounter("The Other Expedition", [*(Add(text=it.name) for it in rivals), notes])


def _retainers() -> list[Profile]:
    from rulebook.bx import library

    return [
        Profile(
            name="Hob Tallow",
            calling="Torchbearer",
            manner="Says “did you hear that?” and is usually right.",
            want="eleven more days’ pay, which buys a chandler’s stall",
            attitude="friendly",
            tags=["Holds the Torch Steady", "Hears It First"],
            in_party=True,
            public_notes="Two silver a day, and he does not go first.",
        ),
        Profile(
            name="Sister Orrin",
            calling="Cleric of the quiet order",
            manner="Begs pardon of each corpse that she steps over.",
            want="to be the first into the king’s chamber, alone",
            attitude="friendly",
            level=2,
            tags=["Knows the Burial Rites"],
            in_party=True,
            public_notes="Came to bless the barrow, and stayed for half a share.",
            private_notes="Her order wants the Tin King’s crown left where it is.",
            sheet=library.adventurer("cleric", 2, Dice(3)),
        ),
    ]


def _employed(name: str, employer: str, terms: SetTerms) -> Step:
    return lambda scene: terms.model_copy(
        update={"figure": key_of(scene, name), "employer": key_of(scene, employer)}
    )


def demo() -> Demo:
    from rulebook.bx import library

    band = roll_band("basic", RIVALS_SEED, len(RIVALS))
    rivals = [
        cast(member, calling=calling, manner=manner, want=want, attitude="wary")
        for member, (calling, manner, want) in zip(band.members, RIVALS, strict=True)
    ]
    return Demo(
        name="The Barrow of the Tin King",
        characters=[
            DemoCharacter("Aldith", 14, 2),
            DemoCharacter("Borin", 12, 4),
            DemoCharacter("Nim", 7, 6),
            DemoCharacter("Sable", 5, 9),
        ],
        roster=[*_retainers(), *rivals],
        extras=[library.bestiary()[it] for it in ("goblin", "bugbear")],
        encounters=[GOBLIN_DOOR, _other_expedition(rivals)],
        opening=[
            _employed("Hob Tallow", "Aldith", SetTerms(fee=2, coin="sp", share="none", hp=4)),
            _employed("Sister Orrin", "Borin", SetTerms(fee=0, loyalty=9)),
            KindleLight(),
        ],
    )
