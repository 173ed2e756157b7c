"""Professionals, and animals that hunt them."""

CARDS = """
Marine
Difficulty 4 Soldier
Body d10, Mind d8, Soul d6
Skills: Athletics d8, Heavy Weapons d8, Light Weapons d10, Melee d8
Skills: Explosives d8, Search d8, Tactics d6
Attack: Pulse rifle (Light Weapons, damage 6)
Attack: Knife (Melee, damage 2)
Armour: Combat plate (reduction 3)
Perk: Healthy
Perk: Lightning Reflexes
Drops: 2 LOOT; 10 ammunition
“Hold This Corridor”
> Sleeps anywhere, wakes at once, and counts the exits aloud.
Calling: Corporal, on contract
Manner: Takes the seat that faces the door, even if you are in it.
Wants: word of the squad that was left on the last drop

Ship’s Doctor
Difficulty 4 Medic
Body d4, Mind d12, Soul d8
Skills: Linguistics d6, Medicine d12, Science d10, Search d8, Empathy d8, Persuade d8
Attack: Sedative jet (Melee, damage 2)
Perk: Scientist
Perk: Calm Hands (+1 Medicine)
Drops: 2 LOOT; Trauma kit
“Not on My Table”
> Has put the whole crew back together, some of them twice.
Calling: Medical officer
Manner: Says “interesting”, and will not say why.
Wants: everyone to turn up for one physical

Free Trader
Difficulty 4 Trader
Body d6, Mind d6, Soul d12
Skills: Light Weapons d6, Operate d6, Linguistics d6, Bluffing d10, Commerce d12
Skills: Empathy d8, Persuade d10
Attack: Holdout pistol (Light Weapons, damage 3)
Perk: Wealthy
Perk: Versatile
Languages: Trade cant, Core standard
Drops: 4 LOOT; 12 Credits; 3 ammunition
“I Know a Buyer”
> Owes money in nine ports and is welcome in all of them.
Calling: Owner and master, mortgaged
Manner: Embraces you, and has made an offer by the end of it.
Wants: a partner for nine tons of something that is hatching

Ace Pilot
Difficulty 5 Pilot
Body d12, Mind d8, Soul d6
Skills: Athletics d8, Heavy Weapons d10, Light Weapons d10, Operate d12
Skills: Engineering d8, Search d8, Tactics d6
Attack: Slug pistol (Light Weapons, damage 4)
Armour: Flight suit (reduction 1)
Perk: Lightning Reflexes
Perk: Born Flier (+1 Operate)
Drops: 3 LOOT; 6 ammunition; Route charts
“It Will Fit”
> Regards docking limits as an opening offer.
Calling: Blockade runner
Manner: Says “probably” where others would say “no”.
Wants: the record for the ring passage, back from a former pupil

Bounty Hunter
Difficulty 6 Scout
Body d12, Mind d8, Soul d8
Skills: Athletics d8, Light Weapons d12, Lockpick d6, Melee d10, Stealth d10
Skills: Search d8, Survival d8, Bluffing d6, Intimidate d8
Attack: Long rifle (Light Weapons +1, damage 6)
Attack: Shock baton (Melee, damage 5)
Armour: Mesh undersuit (reduction 2)
Perk: Light-footed
Perk: Lightning Reflexes
Perk: Watchful (+1 Perception)
Drops: 4 LOOT; 8 Credits; 8 ammunition; Restraints
“Already Knows Your Next Stop”
> Polite, punctual, and paid the same either way.
Calling: Skip tracer
Manner: Makes an appointment to arrest you, and keeps it.
Wants: this one to come quietly, as it is a long way back

Glass Stalker
Difficulty 5 Beast
Animal
Body d12, Mind d8, Soul d6
Pace 9
Skills: Athletics d10, Force d8, Melee d10, Stealth d12, Search d8, Survival d8, Intimidate d6
Attack: Scything claws (Melee, damage 6, natural)
Trait: Translucent — Seen best by its shadow.
Perk: Light-footed
Perk: Lightning Reflexes
Drops: 3 meat; 2 hides
“Was There All Along”
> A cat the size of a loader, which light mostly passes through.
Manner: Purrs, from no particular direction.
Wants: the one who strays from the lamps

Dune Borer
Difficulty 7 Beast
Animal
Body d12, Mind d10, Soul d8
Skills: Athletics d12, Force d12, Melee d12, Stealth d12, Search d10, Survival d10
Skills: Intimidate d10
Attack: Grinding maw (Melee, damage 8, natural)
Armour: Ring plates (reduction 3)
Trait: Burrows — Moves through sand at full Pace.
Perk: Healthy
Perk: Feels Footsteps (+4 Search)
Perk: Sinewy (+1 Force)
Flaw: Blind (buys 3 skill points)
Drops: 20 meat; 4 hides
“The Ground Hums First”
> Miners follow its tunnels to ore, at a distance of several days.
Manner: Circles anything that keeps a steady beat.
Wants: the drilling to stop"""
