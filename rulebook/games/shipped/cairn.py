"""Cairn: some of the Wood’s inhabitants, and a demo."""

from rulebook.core.engine.demo import Demo, DemoCharacter, cast
from rulebook.games.models import Profile
from rulebook.games.shipped.cards import companion, fight, from_cards
from rulebook.games.system import GameSystem

_DECK = """
Charcoal burner
3 HP, 11 STR, 9 DEX, 10 WIL, Danger 0, rake (d6)
> Black to the elbows, and never far from the smoke.
Calling: Tender of the mounds
Manner: Listens to the fire while you talk.
Wants: one night’s sleep, with someone else watching the mound

Poacher
4 HP, 9 STR, 14 DEX, 9 WIL, Danger 1, bow (d6)
> Has a coat that twitches.
Calling: Unofficial gamekeeper
Manner: Stands so that a tree is always half in the way.
Wants: the warden’s dog befriended

Bandit
4 HP, 1 Armor, 11 STR, 11 DEX, 8 WIL, Danger 1, short sword (d6)
> Wears three people’s cloaks.
Calling: Collector of tolls
Manner: Names a price, and then haggles it down unasked.
Wants: to go home with something to show

Road warden
5 HP, 1 Armor, 12 STR, 10 DEX, 11 WIL, Danger 1, spear (d8)
> Wears the badge of a lord who died long ago.
Calling: Keeper of the old road
Manner: Writes down your name, and spells it wrongly.
Wants: a relief that was promised nine years ago

Thorn hound
4 HP, 10 STR, 14 DEX, 6 WIL, Danger 1, bite (d6+d6)
Burrs. Whoever it bites can be tracked for a week.
> A dog’s shape, woven of bramble.
Manner: Circles twice before it does anything.
Wants: a master who will throw something

Moss pilgrim
2 HP, 8 STR, 6 DEX, 15 WIL, Danger 0, staff (d6)
> Walks so slowly that things grow on her.
Calling: Walker to the far shrine
Manner: Answers the question that you asked yesterday.
Wants: to be carried just one mile, in secret

Lantern wight
6 HP, 6 STR, 13 DEX, 15 WIL, Danger 2, cold touch (d8)
False Light. Whoever follows it saves with WIL or leaves the path.
> A light at shoulder height, with nobody under it.
Calling: Drowned guide
Manner: Waits politely whenever you stop.
Wants: company at the bottom of the mere

Root witch
7 HP, 9 STR, 11 DEX, 16 WIL, Danger 3, sickle (d6)
Tangle (2/day). Roots hold everyone near her who fails a DEX save.
> Has earth under her nails, and in her voice.
Calling: Midwife to the trees
Manner: Sniffs each coin, and prefers a tooth.
Wants: the axe that felled her sister

Barrow boar
8 HP, 2 Armor, 16 STR, 9 DEX, 7 WIL, Danger 3, tusks (d10)
Critical Damage. It tosses its victim into the nearest thicket.
> Grave goods hang from its tusks.
Manner: Scratches itself on whatever you value most.
Wants: whatever is buried under your camp

Antlered knight
12 HP, 3 Armor, 15 STR, 12 DEX, 14 WIL, Danger 4, long axe (d10)
Fair Dealing. He cannot strike anyone who has shared his food.
> The antlers do not come off with the helm.
Calling: Champion of the deep Wood
Manner: Offers you the first blow, and means it.
Wants: a worthy successor, willing or not

Hollow oak
16 HP, 2 Armor, 18 STR, 4 DEX, 13 WIL, Danger 5, boughs (d12)
Dry Heart. Fire ignores its armor.
> It was not standing there this morning.
Calling: Oldest of the parish
Manner: Speaks once a minute, in creaks.
Wants: the bees to come back and live in it
"""


def starters(system: GameSystem) -> list[Profile]:
    return from_cards(system, _DECK)


def demo(system: GameSystem) -> Demo:
    known = {it.name: it for it in starters(system)}
    friend = companion(
        "Pell",
        ["Knows Which Mushrooms", "Never Drops the Lantern"],
        "Lantern-bearer",
        "Names each bird aloud when frightened.",
        "to see the far side of the Wood",
    )
    rival = cast(
        known["Road warden"],
        name="Warden Oake",
        calling="Last warden of the ford",
        manner="Salutes the river before he crosses it.",
        want="the toll, in bread",
    )
    scene = fight(
        "The Ford",
        {rival.name: 1, "Thorn hound": 3},
        "Lantern wight",
        "The light fails",
        "A man in a rusted badge stands in the ford. The brambles on either bank are breathing.",
    )
    return Demo(
        name="The Road Under the Leaves",
        characters=[
            DemoCharacter("Maud", 5, 1),
            DemoCharacter("Tam", 3, 0),
            DemoCharacter("Edric", 6, 2),
        ],
        roster=[system.profile_type.model_validate(friend), rival],
        extras=[known["Thorn hound"], known["Lantern wight"]],
        encounters=[scene],
    )
