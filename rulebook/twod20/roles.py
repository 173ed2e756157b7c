"""What the generator knows of each kind of spacefarer."""

from dataclasses import dataclass

from rulebook.twod20.sheet import Attack


@dataclass(frozen=True)
class Role:
    """`favours` are its best attributes and skills, in either of the usual sets of names."""

    label: str
    favours: str
    specializations: str
    tasks: str
    attack: Attack
    trick: str
    protection: int = 0


PISTOL = Attack(name="Pulse pistol", severity=3, harm="either")
STUNNER = Attack(name="Pocket stunner", severity=2, harm="stun", qualities="Hidden")

PEOPLE = {
    "civilian": Role(
        "Civilian",
        "Will Insight Presence Survive Talk Command",
        "Station gossip, Haggling, Hydroponics, Queue-jumping, Cargo handling, Local law",
        "their own trade; finding someone on the station; keeping out of trouble",
        Attack(name="Fists", severity=2, harm="stun"),
        "Calls for help: a crowd gathers, and it is on their side",
    ),
    "soldier": Role(
        "Soldier",
        "Coordination Brawn Control Fitness Fight Survive Security",
        "Boarding actions, Rifles, Zero-g combat, Demolitions, Field drill, Sentry duty",
        "shooting; fighting in a corridor; holding a position",
        Attack(name="Pulse carbine", severity=4, harm="either", qualities="Accurate"),
        "Covering fire: whoever leaves cover this round does so at +1 Difficulty",
        protection=1,
    ),
    "officer": Role(
        "Officer",
        "Will Reason Presence Daring Talk Fight Command Security",
        "Fleet tactics, Regulations, Reading a room, Logistics, Duelling, Interrogation",
        "giving orders; seeing through a bluff; planning an assault",
        PISTOL,
        "On my mark: one subordinate acts again at once",
    ),
    "pilot": Role(
        "Pilot",
        "Coordination Agility Daring Control Operate Move Conn Engineering",
        "Evasive flying, Astrogation, Docking, Atmospheric entry, Small craft, Debris fields",
        "flying; plotting a course; flying blind",
        PISTOL,
        "Already leaving: reaches the nearest hatch or cockpit before anyone reacts",
    ),
    "engineer": Role(
        "Engineer",
        "Reason Coordination Control Operate Know Engineering Science",
        "Reactors, Jury-rigging, Hull repair, Drones, Life support, Salvage",
        "repairs; work in a vacuum suit; sabotage",
        Attack(name="Cutting torch", severity=3, qualities="Piercing"),
        "Pulls a fuse: lights, gravity or doors fail in one compartment",
    ),
    "medic": Role(
        "Medic",
        "Insight Reason Know Survive Medicine Science",
        "Trauma surgery, Toxins, Xenobiology, Triage, Cold sleep, Bedside manner",
        "first aid; diagnosis; calming the wounded",
        Attack(name="Sedative jet", severity=2, harm="stun"),
        "Back on your feet: a defeated Minor within reach returns to the scene",
    ),
    "scientist": Role(
        "Scientist",
        "Reason Insight Know Operate Science Medicine",
        "Astrophysics, Dead languages, Machine minds, Geology, Sensor data, Grant writing",
        "research; reading instruments; anything never seen before",
        STUNNER,
        "Untested prototype: adds a strange trait to the scene",
    ),
    "diplomat": Role(
        "Diplomat",
        "Insight Will Presence Talk Know Command",
        "Treaties, Etiquette, Veiled threats, Trade law, Languages, Stalling",
        "negotiating; lying politely; dealing with officials",
        STUNNER,
        "Immunity: the next act against them has a political price",
    ),
    "smuggler": Role(
        "Smuggler",
        "Agility Insight Daring Presence Talk Move Conn Command",
        "False manifests, Hidden holds, Bribery, Back routes, Locks, Card games",
        "hiding something; talking past an inspection; slipping away",
        Attack(name="Sleeve pistol", severity=3, qualities="Hidden"),
        "Planned for this: has just the right thing stashed close by",
    ),
    "spy": Role(
        "Spy",
        "Insight Agility Control Move Talk Security Command",
        "Disguise, Ciphers, Shadowing, Security systems, Poisons, Dead drops",
        "moving unseen; passing as someone else; breaking into a network",
        Attack(name="Needle gun", severity=3, harm="either", qualities="Hidden"),
        "Was listening: already knows one thing that the party said in private",
    ),
    "beast": Role(
        "Beast",
        "Brawn Agility Fitness Daring Fight Move Survive Security Conn",
        "Ambush, Tracking by heat, Climbing, Crawlways, Lying still, Pack hunting",
        "hunting; attacking from hiding; squeezing through gaps",
        Attack(name="Claws", severity=3),
        "Drags its prey: pulls someone it has hurt into the dark",
        protection=1,
    ),
}

VALUES = (
    "A debt is a debt",
    "Air first, questions later",
    "Everyone comes home",
    "I was here before the Charter",
    "Never sign the first offer",
    "Nobody is paid enough to die",
    "Orders are a starting point",
    "Someone has to count the cost",
    "The dark keeps no records",
    "The ship outlives us all",
    "Trust the instruments",
    "What I find, I keep",
    "Win quietly",
    "You are only as good as your last run",
)
BEAST_VALUES = ("Guard the nest", "Hunger", "Never leave the dark", "The weakest first")

HULLS = ("shuttle", "cutter", "corvette", "frigate", "cruiser", "battleship", "dreadnought")
GUNS = ("Rail guns", "Beam lances", "Pulse batteries", "Mass drivers")
SHIP_TASKS = ("firing", "sensor sweeps", "hard manoeuvres", "damage control", "jamming")
