"""Station folk, rank and file, and small animals."""

CARDS = """
Dockhand
Difficulty 1 Worker
Body d8, Mind d4, Soul d6
Skills: Athletics d6, Force d8, Operate d6, Commerce d6
Attack: Cargo hook (Melee, damage 2)
Drops: 1 LOOT
“Knows What Is in Every Crate”
> Can lift anything, and will forget having seen it for a small fee.
Calling: Freight handler
Manner: Guesses your weight, and is right.
Wants: a berth on anything that leaves before the audit

Bartender
Difficulty 1 Trader
Body d4, Mind d6, Soul d8
Skills: Search d6, Commerce d6, Empathy d8, Persuade d6
Languages: Trade cant
Drops: 1 LOOT; 3 Credits
“Everyone Tells Me Things”
> Distils something blue behind the air plant, and listens for a living.
Calling: Keeper of the only still
Manner: Polishes one glass until you fill the silence.
Wants: a real lemon

Guard
Difficulty 2 Soldier
Body d8, Mind d6, Soul d6
Skills: Athletics d6, Light Weapons d8, Melee d8, Search d6, Intimidate d6, Tactics d6
Attack: Slug pistol (Light Weapons, damage 4)
Attack: Baton (Melee, damage 3)
Armour: Flak vest (reduction 1)
Perk: Watchful (+1 Perception)
Drops: 1 LOOT; 6 ammunition
“Papers, Please”
> Nine hours into a twelve-hour shift, and hoping you are not a problem.
Calling: Checkpoint officer
Manner: Sighs at each new page of your papers.
Wants: someone to cover the gate for a daughter’s recital

Scavenger
Difficulty 2 Scout
Body d8, Mind d8, Soul d4
Skills: Lockpick d8, Melee d6, Stealth d8, Engineering d8, Search d8, Survival d8
Attack: Cutting torch (Melee, damage 3)
Perk: Light-footed
Flaw: Poor (buys 3 skill points)
Drops: 3 LOOT
“It Was Like That When I Found It”
> Strips a wreck to the ribs before its beacon stops blinking.
Calling: Salvor, unlicensed
Manner: Unscrews things absently while talking.
Wants: the position of the wreck that you passed yesterday

Pirate
Difficulty 3 Smuggler
Body d10, Mind d4, Soul d8
Skills: Athletics d8, Light Weapons d10, Melee d10, Operate d8, Bluffing d8, Intimidate d8
Attack: Scattergun (Light Weapons, damage 5)
Attack: Boarding blade (Melee, damage 4)
Armour: Patched vac suit (reduction 1)
Perk: Lightning Reflexes
Flaw: One-eyed (buys 3 skill points)
Drops: 2 LOOT; 4 Credits; 5 ammunition
“First Through the Airlock”
> Wears a piece of every crew that said no.
Calling: Boarder, second wave
Manner: Compliments your jacket, and asks what size it is.
Wants: a suit that does not leak

Mechanic
Difficulty 3 Engineer
Body d8, Mind d10, Soul d4
Skills: Force d6, Lockpick d6, Melee d6, Operate d8, Engineering d10, Explosives d8, Search d6
Attack: Torque wrench (Melee, damage 3)
Perk: Resourceful
Drops: 2 LOOT; Tool roll
“Hit It There”
> Talks to engines kindly, and to their owners otherwise.
Calling: Dockside fitter
Manner: Sucks air through the teeth before naming any figure.
Wants: to meet whoever did that to your drive

Sentry Drone
Difficulty 2 Machine
Body d8, Mind d8, Soul d4
Skills: Athletics d8, Light Weapons d8, Stealth d8, Search d8
Attack: Dart gun (Light Weapons, damage 3, natural)
Armour: (reduction 2)
Trait: Hovers — Ignores floors, and the lack of them.
Perk: Lens Cluster (+2 Perception)
Drops: 2 LOOT; Power cell
“Never Blinks”
> Asks you to stand still, once, in a pleasant voice.
Calling: Automated watch
Manner: Counts down from five, brightly.
Wants: everyone behind the yellow line

Duct Rat
Difficulty 1 Beast
Animal
Body d8, Mind d6, Soul d4
Health 5
Skills: Athletics d6, Melee d6, Stealth d8, Survival d6
Attack: Bite (Melee, damage 1, natural)
Trait: Tiny — Goes wherever a cable does.
Drops: 1 meat
“Chews Through Anything”
> Has reached every world that people have, usually a day earlier.
Manner: Freezes in the light with a wire in its mouth.
Wants: the tasty blue cable, which is life support

Dog
Difficulty 1 Beast
Animal
Body d8, Mind d6, Soul d4
Perception 6, Pace 8
Skills: Athletics d6, Melee d8, Search d6, Survival d6
Attack: Bite (Melee, damage 3, natural)
Drops: 1 meat
“Smells Trouble”
> Took to low gravity better than its owner did.
Manner: Brings you things, not all of them safe.
Wants: the ball that floated into the vent

Ridge Wolf
Difficulty 2 Beast
Animal
Body d10, Mind d6, Soul d4
Pace 9
Skills: Athletics d6, Melee d10, Stealth d8, Search d6, Survival d6
Attack: Bite (Melee, damage 4, natural)
Perk: Light-footed
Drops: 2 meat; 1 hide
“Never Hunts Alone”
> Came with the first settlers, and has done better out of it.
Manner: Howls in tune with the landing sirens.
Wants: the warmth under your engines

Pack Strider
Difficulty 3 Beast
Animal
Body d12, Mind d6, Soul d4
Pace 10
Skills: Athletics d12, Force d12, Melee d6, Search d6, Survival d6
Attack: Kick (Force, damage 4, natural)
Perk: Healthy
Drops: 8 meat; 2 hides
“Carries It All”
> Six legs, two stomachs and one opinion, which it will not change.
Manner: Folds all six legs and looks at the horizon.
Wants: the load repacked, with the heavy things on the left"""
