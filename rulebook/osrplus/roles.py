"""What the generator can make: each role's strengths, gear and tricks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Role:
    """`lean` weighs Mighty, Deft and Smart. Of `skills`, the first is always taken."""

    name: str
    lean: tuple[int, int, int]
    kits: str
    humble: str
    skills: str
    weapons: str
    tricks: str
    stances: str = ""
    armour: tuple[int, int] = (0, 2)
    shield: bool = False
    caster: bool = False
    monster: bool = False


SKILLS = {
    "mighty": ("Athletics", "Endurance", "Intimidation"),
    "deft": ("Acrobatics", "Craft", "Larceny", "Performance", "Riding", "Stealth"),
    "smart": ("Influence", "Lore", "Medicine", "Perception", "Piety", "Sorcery", "Survival"),
}
TRADES = {
    "Baker": "Craft",
    "Beekeeper": "Survival",
    "Carter": "Riding",
    "Chandler": "Craft",
    "Clerk": "Lore",
    "Cooper": "Craft",
    "Ferryman": "Athletics",
    "Fisher": "Survival",
    "Gravedigger": "Endurance",
    "Herbalist": "Medicine",
    "Innkeeper": "Influence",
    "Lamplighter": "Perception",
    "Mason": "Craft",
    "Midwife": "Medicine",
    "Ostler": "Riding",
    "Miller": "Endurance",
    "Pedlar": "Influence",
    "Porter": "Athletics",
    "Sexton": "Piety",
    "Rat-catcher": "Stealth",
    "Shepherd": "Perception",
    "Tanner": "Craft",
    "Weaver": "Craft",
    "Smith": "Craft",
    "Farmer": "Endurance",
    "Merchant": "Influence",
    "Moneylender": "Influence",
    "Noble": "Influence",
    "Apothecary": "Medicine",
    "Urchin": "Larceny",
    "Pilgrim": "Piety",
}
ARMOUR = {2: "Leather Jerkin", 4: "Brigandine", 6: "Mail Shirt", 8: "Half Plate", 10: "Full Plate"}
LIGHT_WEAPONS = frozenset({
    *("Bow", "Crossbow", "Dagger", "Knife", "Rapier", "Sling", "Shortsword", "Fist", "Kick"),
    *("Spit", "Sting", "Chill Touch"),
})  # fmt: skip

ROLES = {
    "townsfolk": Role(
        "Townsfolk", (2, 2, 3), "", "",
        skills="Influence, Craft, Perception, Endurance",
        weapons="Cudgel, Knife, Hatchet",
        tricks="Owed a favour on every street, Hears all gossip first, Can raise a mob by dusk",
    ),
    "fighter": Role(
        "Fighter", (4, 3, 1), "Sellsword, Watchman, Duellist, Veteran, Bodyguard", "Recruit",
        skills="Athletics, Intimidation, Perception, Riding, Endurance",
        weapons="Longsword, Spear, Mace, Battleaxe, Crossbow",
        tricks="Takes a blow meant for a friend, Disarms a beaten foe, Cannot be flanked",
        stances="Hold the Door, Back to Back, Press the Attack",
        armour=(2, 8), shield=True,
    ),
    "barbarian": Role(
        "Barbarian", (5, 2, 1), "Reaver, Pit Fighter, Clan Champion", "Herder",
        skills="Endurance, Athletics, Intimidation, Survival",
        weapons="Greataxe, Maul, Spear",
        tricks="Fights on for a round after falling, Goes through doors, Laughs at fear",
        stances="Red Mist, Roar of Challenge",
        armour=(0, 4),
    ),
    "paladin": Role(
        "Paladin", (4, 2, 2), "Knight Errant, Temple Guard, Oathbreaker", "Page",
        skills="Piety, Riding, Influence, Athletics",
        weapons="Longsword, Lance, Warhammer",
        tricks="Knows when an oath is false, Heals with a touch once a day, Steadies the afraid",
        stances="None Shall Pass, Sworn Protector",
        armour=(6, 10), shield=True, caster=True,
    ),
    "ranger": Role(
        "Ranger", (2, 4, 2), "Scout, Poacher, Bounty Hunter, Warden", "Trapper",
        skills="Survival, Stealth, Perception, Athletics",
        weapons="Bow, Hatchet, Shortsword",
        tricks="Tracks over bare rock, Has a snare already set, Is never ambushed outdoors",
        stances="Covering Shot, Mark the Quarry",
        armour=(2, 4),
    ),
    "thief": Role(
        "Thief", (1, 5, 2), "Cutpurse, Burglar, Smuggler, Spy, Assassin", "Urchin",
        skills="Larceny, Stealth, Acrobatics, Influence, Perception",
        weapons="Dagger, Shortsword, Sling, Crossbow",
        tricks="Always has a way out, Strikes twice from hiding, Slips any knot",
        stances="Look Over There, Already Picked It",
    ),
    "monk": Role(
        "Monk", (2, 4, 2), "Pilgrim, Wrestler, Hermit", "Novice",
        skills="Acrobatics, Athletics, Lore, Medicine",
        weapons="Fist, Kick, Staff",
        tricks="Catches arrows, Falls without harm, Throws a foe twice as heavy",
        stances="Still Water, Borrowed Strength",
        armour=(0, 0),
    ),
    "bard": Role(
        "Bard", (1, 3, 4), "Minstrel, Herald, Courtier, Swindler", "Busker",
        skills="Performance, Influence, Lore, Larceny",
        weapons="Rapier, Dagger, Sling",
        tricks="Holds a crowd spellbound, Mimics any voice, Knows a verse about every ruin",
        stances="Rousing Chorus, Cutting Remark",
        caster=True,
    ),
    "cleric": Role(
        "Cleric", (3, 1, 4), "Friar, Exorcist, Inquisitor, Healer", "Acolyte",
        skills="Piety, Medicine, Influence, Lore",
        weapons="Mace, Staff, Flail",
        tricks="Closes wounds with a prayer, Turns back the dead, Wards a threshold until dawn",
        stances="Sanctuary, Not Your Time",
        armour=(2, 6), shield=True, caster=True,
    ),
    "druid": Role(
        "Druid", (2, 2, 4), "Grove Keeper, Hedge Witch, Storm Caller", "Forager",
        skills="Survival, Sorcery, Medicine, Perception",
        weapons="Sickle, Staff, Sling",
        tricks="Wakes roots to bind feet, Questions animals, Calls down fog, Takes a crow’s shape",
        stances="Skin of Bark, The Wild Answers",
        caster=True,
    ),
    "mage": Role(
        "Mage", (1, 2, 6), "Illusionist, Necromancer, Seer, Alchemist, Battle Mage", "Apprentice",
        skills="Sorcery, Lore, Perception, Influence",
        weapons="Staff, Dagger",
        tricks="Hurls fire, Puts a room to sleep, Steps through a wall, Unpicks another’s spell",
        stances="Warding Circle, I Have Read About This",
        armour=(0, 0), caster=True,
    ),
    "beast": Role(
        "Beast", (5, 4, 1), "", "",
        skills="Perception, Stealth, Athletics, Survival",
        weapons="Bite, Claw, Charge",
        tricks="Follows a scent for days, Drags prey away, Fiercest when cornered, Outruns a horse",
        monster=True,
    ),
    "monster": Role(
        "Monster", (5, 2, 2), "", "",
        skills="Intimidation, Athletics, Stealth, Perception",
        weapons="Rend, Bite, Crush, Sting, Spit",
        tricks="Heals unless burned, Sees in the dark, Clings to ceilings, Its cry freezes blood",
        armour=(0, 6), monster=True,
    ),
    "undead": Role(
        "Undead", (4, 2, 2), "", "",
        skills="Endurance, Intimidation, Stealth, Lore",
        weapons="Grasp, Chill Touch, Rusted Blade",
        tricks="Rises again unless buried, Snuffs nearby flames, Smells the living, Never tires",
        armour=(0, 4), monster=True,
    ),
}  # fmt: skip
