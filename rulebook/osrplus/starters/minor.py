"""Townsfolk, rank and file, and small trouble."""

CARDS = """
Barmaid
Barmaid (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Barmaid
Skills: Perception +2
“Hears Everything”
> Carries six tankards and the whole town’s business without spilling either.

Smith
Smith (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Smith
Skills: Craft +2
“Can Fix That by Morning”
> Judges strangers by the state of their blades, aloud.

Innkeeper
Innkeeper (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Innkeeper
Skills: Influence +2
“Never Forgets a Face”
> Has one room left, and a different price for everyone who asks.

Merchant
Merchant (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Merchant
Skills: Influence +2
“Knows What It Is Worth”
> Weighs every coin, and mourns over each one paid out.

Farmer
Farmer (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Farmer
Skills: Survival +2
“Smells Weather Coming”
> Saw something in the top field last night, and would rather talk about turnips.

Urchin
Urchin (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Urchin
Skills: Stealth +2
“Fits Through Anything”
> Will guide you anywhere for a penny, and tell anyone where you went for two.

Porter
Porter (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Porter
Skills: Endurance +2
“Carries More Than a Mule”
> Holds the torch, hauls the loot, and keeps an exact count of stairs for the bill.

Giant Rat
Beast (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Skills: Stealth +2
“Never Just One”
> Terrier-sized, wet to the skin, and no longer afraid of lanterns.

Guard
Fighter (L: 1 Watchman)
M: 4, D: 3, S: 3
HP: 5/4, DEF: +5, MP: 0, APR: 1
Skills: Perception +5
“Who Goes There?”
(Brigandine, Shield)
- Blows a whistle when hurt; two more come in d6 rounds.
Attacks:
- Spear +6: 3
> Cold feet, a borrowed helmet and an hour left on the watch.

Bandit
Thief (L: 1 Highwayman)
M: 3, D: 5, S: 2
HP: 4/2, DEF: +5, MP: 0, APR: 1
Skills: Stealth +7
“Knows the Ambush Spots”
(Leather Jerkin)
- Runs once the leader falls.
Attacks:
- Shortsword +7: 3
- Bow +7: 3
> A farmer until two harvests ago, and still says please when robbing you.

Goblin
Goblinoid (L: 1)
M: 2, D: 5, S: 3
HP: 3/2, DEF: +5, MP: 0, APR: 1
Skills: Stealth +7, Larceny +7
“Brave in a Crowd”
(Stolen Pot Lids)
- Sees in the dark; changes sides when losing.
Attacks:
- Jagged Knife +7: 2
- Sling +7: 2
> All ears and elbows, wearing something that went missing from your camp.

Wolf
Beast (L: 1)
M: 4, D: 5, S: 1
HP: 5, DEF: +5, MP: 0, APR: 1
Skills: Perception +3, Survival +3
“Hunts with the Pack”
- Pulls down anyone whom a packmate has bitten this round.
Attacks:
- Bite +7: 3
> The one you can see is there to keep you looking at it.

Skeleton
Undead (L: 1)
M: 4, D: 5, S: 1
HP: 5/2, DEF: +7, MP: 0, APR: 1
Skills: Endurance +6
“Still Obeys the Last Order”
(Rotten Leather, Shield)
- Arrows pass through it; it feels no fear.
Attacks:
- Notched Sword +6: 3
> Walks a patrol round walls that fell down a century ago.

Zombie
Undead (L: 1)
M: 7, D: 2, S: 1
HP: 8, DEF: +2, MP: 0, APR: 1
Skills: Endurance +9
“Does Not Stop”
- Always acts last; holds on to whoever it hits.
Attacks:
- Grasp +9: 3
> Still in its burial clothes, and heading for the house where it lived.

Cultist
Cleric (L: 1 Zealot)
M: 3, D: 3, S: 4
HP: 4, DEF: +3, MP: 6, APR: 1
Skills: Piety +6, Influence +6
“Has Seen the Sign”
(Hooded Robe)
- Three chanting together put out every flame in the room.
Attacks:
- Curved Dagger +5: 2
> Under the hood is somebody who sold you bread this morning.

Archer
Ranger (L: 2 Marksman)
M: 3, D: 6, S: 2
HP: 4/2, DEF: +6, MP: 0, APR: 1
Skills: Perception +4
Stance: Covering Shot
“Already Has the High Ground”
(Leather Jerkin)
- Covering Shot: a friend crosses open ground untouched.
Attacks:
- Longbow +8: 4
- Knife +8: 2
> Counts arrows under their breath, and expects every one back.

Orc
Goblinoid (L: 2)
M: 6, D: 3, S: 2
HP: 7/4, DEF: +3, MP: 0, APR: 1
Skills: Intimidation +8, Athletics +8
“Respects Only Scars”
(Brigandine)
- Strikes one last blow as it falls.
Attacks:
- Cleaver +8: 5
> Recites the names of those it has beaten, and politely asks for yours.

Thug
Fighter (L: 2 Enforcer)
M: 6, D: 3, S: 2
HP: 7/2, DEF: +3, MP: 0, APR: 1
Skills: Intimidation +8
“Nothing Personal”
(Leather Jerkin)
- Breaks things before people.
Attacks:
- Cudgel +8: 4
> Fills the doorway, and has been paid only until midnight.
"""
