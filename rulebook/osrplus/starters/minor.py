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
Calling: Tapster at the corner house
Manner: Tells it in instalments, one for each round you buy.
Wants: someone to read her the letter that a guest left behind

Smith
Smith (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Smith
Skills: Craft +2
“Can Fix That by Morning”
> Judges strangers by the state of their blades, aloud.
Calling: Village farrier
Manner: Shouts, from thirty years at the anvil, and thinks it a murmur.
Wants: a lump of the iron that fell on the moor

Innkeeper
Innkeeper (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Innkeeper
Skills: Influence +2
“Never Forgets a Face”
> Has one room left, and a different price for everyone who asks.
Calling: Host of the last inn before the pass
Manner: Calls you “friend” and adds it to the bill.
Wants: the guest in room four to pay, or at least to come out

Merchant
Merchant (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Merchant
Skills: Influence +2
“Knows What It Is Worth”
> Weighs every coin, and mourns over each one paid out.
Calling: Dealer in cloth and pepper
Manner: Clutches at the heart on hearing any price.
Wants: one cart over the border before the tax goes up

Farmer
Farmer (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Farmer
Skills: Survival +2
“Smells Weather Coming”
> Saw something in the top field last night, and would rather talk about turnips.
Calling: Tenant of the top field
Manner: Leans on something, and agrees with you very slowly.
Wants: someone else to bring the sheep down tonight

Urchin
Urchin (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Urchin
Skills: Stealth +2
“Fits Through Anything”
> Will guide you anywhere for a penny, and tell anyone where you went for two.
Calling: Guide to the back streets
Manner: Holds out a palm before each sentence.
Wants: a pair of shoes, and a place in your gang

Porter
Porter (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Class: Porter
Skills: Endurance +2
“Carries More Than a Mule”
> Holds the torch, hauls the loot, and keeps an exact count of stairs for the bill.
Calling: Bearer, by the day
Manner: Sets everything down before saying a word.
Wants: the words “no tombs” in the next contract

Giant Rat
Beast (L: 0)
M: 0, D: 0, S: 0
HP: 1, DEF: +0, MP: 0, APR: 1
Skills: Stealth +2
“Never Just One”
> Terrier-sized, wet to the skin, and no longer afraid of lanterns.
Manner: Sits up and washes its face while the others get behind you.
Wants: the cheese at the bottom of your pack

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
Calling: Watchman on the late shift
Manner: Stamps both feet, and asks everything twice.
Wants: nothing to happen until the bell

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
Calling: Toll-taker, self-appointed
Manner: Reads the threat off a scrap of paper, and loses the place.
Wants: the price of seed corn, and not a penny over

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
Calling: Finder of unattended things
Manner: Agrees with whoever spoke last, or is tallest.
Wants: a hat grander than the chief’s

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
Manner: Keeps exactly one stone’s throw away, and yawns.
Wants: whichever of you is limping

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
Calling: Sentry of a fallen keep
Manner: Salutes anyone in a helmet, and waits for the password.
Wants: to be relieved of its post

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
Calling: Lately of this parish
Manner: Pats its pockets for a door key.
Wants: to be home in time for supper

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
Calling: Baker, by daylight
Manner: Smiles as if sorry that you will miss what is coming.
Wants: to bring one more guest, and so earn a better robe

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
Calling: Bow for hire
Manner: Gives the range of everyone mentioned, in paces.
Wants: the silver arrow that was lost to a cheat at the fair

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
Calling: Champion of a small war band
Manner: Admires your scars, and asks who made each.
Wants: a name worth adding to the list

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
Calling: Collector of small debts
Manner: Picks up something fragile and turns it over while you talk.
Wants: a job that can be done sitting down
"""
