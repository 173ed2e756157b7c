"""The fight that the demo opens on, and the people in it."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.demo_steps import reveal
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import AddReminder, SetNotes
from rulebook.core.engine.demo import DemoEncounter, cast
from rulebook.osrplus.reader import read
from rulebook.osrplus.sheet import Profile


def _npc(card: str, **more: object) -> Profile:
    return cast(read(card)[0], **more)


BRANNOCH = """Brannoch
Human Fighter (L: 3 Sellsword)
M: 5, D: 4, S: 2
HP: 6/6, DEF: +6, MP: 0, APR: 1
Skills: Athletics +7, Medicine +4
Stance: Field Stitching
“Stubborn as a Mule”
(Mail Shirt, Round Shield)
Field Stitching: closes a friend’s wound in the thick of a fight.
Attacks:
- Bearded Axe +6: 4"""

PIP = """Pip
Halfling Thief (L: 2 Cutpurse)
M: 2, D: 6, S: 3
HP: 3/2, DEF: +6, MP: 0, APR: 1
Skills: Larceny* +8, Stealth +8
“Light Fingers”
“Never Where You Left Her”
Attacks:
- Knife +8: 2"""

WENNA = """Old Wenna
Mule driver (L: 0)
M: 0, D: 0, S: 0
HP: 1
Class: Mule driver
Skills: Survival +2
“Knows Every Back Road”"""

DUKE = """Duke Aldemar
Human Paladin (L: 8 Oathbreaker)
M: 6, D: 4, S: 4
HP: 7/10, DEF: +6, MP: 8, APR: 2
Skills: Influence +6 (A), Statecraft +6
Boss
“Owns the Road and Everyone on It”
Attacks:
- Ducal Sabre +8: 5"""

KNIGHT = """Toll Knight
Human Fighter (L: 3 Knight)
M: 4, D: 4, S: 3
HP: 6/4, DEF: +6, MP: 0, APR: 1
Skills: Intimidation +6
“By the Duke’s Order”
Attacks:
- Longsword +6: 5"""

GUARD = """Guard
Human Fighter (L: 1 Watchman)
M: 3, D: 3, S: 4
HP: 4/2, DEF: +3, MP: 0, APR: 1
Skills: Perception +6
Attacks:
- Spear +5: 3"""

CROSSBOW = """Crossbow on the roof
Human Ranger (L: 2 Marksman)
M: 2, D: 6, S: 3
HP: 3/2, DEF: +6, MP: 0, APR: 1
Skills: Stealth +8
Attacks:
- Crossbow +8: 4"""


TOLL_GATE = DemoEncounter(
    "The Toll Gate",
    [
        SetFight(),
        Add(text="Toll Knight"),
        Add(text="2 guards"),
        Add(text="Duke Aldemar"),
        Add(text="Crossbow on the roof"),
        reveal("Toll Knight", "Guard", "Duke Aldemar"),
        AddClock(name="The gate closes", segments=6, counts_down=True, each_round=True),
        AddClock(name="Riders arrive", segments=4, visibility="secret"),
        AddReminder(text="The crossbow has a clear shot at whoever leads the mule", round=2),
        SetNotes(
            read_aloud="The road narrows to a gate of tarred oak. A knight lifts one mailed hand. "
            "Behind him, a hooded man goes on counting someone else’s money.",
            notes="The toll has tripled since spring. The Duke is here to learn who pays it.",
        ),
    ],
)


def roster() -> list[Profile]:
    return [
        _npc(
            BRANNOCH,
            calling="Sellsword",
            manner="Announces that he is leaving, then picks up the heaviest bag.",
            want="to be asked to stay",
            secret="He could not face going home, even if he were paid.",
            attitude="loyal",
            tier="notable",
            in_party=True,
            public_notes="Hired for a week, three years ago. Has not been paid since.",
        ),
        _npc(
            PIP,
            calling="Stowaway",
            manner="Hands back your things as a way of changing the subject.",
            want="to be far from the flats before anyone counts the silver",
            attitude="friendly",
            in_party=True,
            public_notes="Came with the cargo. Nobody remembers loading her.",
            private_notes="She has the Duke’s seal ring, and does not know whose it is.",
        ),
        _npc(
            WENNA,
            calling="Mule driver",
            manner="Gives her own opinions as the mule’s.",
            want="to see the sea once, with the mule",
            attitude="friendly",
            in_party=True,
            public_notes="Talks to the mule, and takes its advice.",
        ),
        _npc(
            DUKE,
            calling="Lord of the salt flats",
            manner="Goes on counting coins, and speaks between the numbers.",
            want="every cart searched, without having to say what for",
            secret="Nothing that he has signed since spring is lawful.",
            attitude="wary",
            tier="major",
            alias="Hooded man",
            public_notes="Lord of the salt flats, and of every gate between them and the sea.",
            private_notes="Deep in debt, and hunting for the thief who took his seal ring.",
        ),
        _npc(
            KNIGHT,
            calling="Warden of the gate",
            manner="Recites the tariff by heart, and starts again if interrupted.",
            want="to look incorruptible, today of all days",
            secret="One coin in ten goes into his boot.",
            attitude="hostile",
            tier="notable",
            public_notes="Has never let a cart through for free.",
        ),
    ]


def extras() -> list[Profile]:
    return [
        _npc(
            GUARD,
            calling="Gate hand",
            manner="Looks to the knight before answering anything.",
            want="to get through one day without unloading a cart",
        ),
        _npc(
            CROSSBOW,
            calling="Lookout",
            manner="Mutters the odds on each shot.",
            want="to come down out of the sun",
        ),
    ]
