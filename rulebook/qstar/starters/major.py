"""Those who run things, and things that nobody runs."""

CARDS = """
Pirate Captain
Difficulty 8 Officer
Body d12, Mind d8, Soul d12
Skills: Athletics d8, Light Weapons d12, Melee d10, Operate d8, Search d8
Skills: Bluffing d8, Command d12, Intimidate d12, Tactics d10
Attack: Arc pistol (Light Weapons +1, damage 5)
Attack: Filament sword (Melee, damage 6)
Armour: Armoured greatcoat (reduction 2)
Perk: Healthy
Perk: Lightning Reflexes
Perk: Wealthy
Perk: Cold Stare (+1 Intimidate)
Drops: 8 LOOT; 20 Credits; 8 ammunition; Ship’s master key
“Elected, and Re-elected at Gunpoint”
> Keeps every promise, and words them with great care.
Calling: Captain, by a show of hands
Manner: Repeats your terms with one word changed.
Wants: a haul to announce before the next vote

Syndicate Director
Difficulty 8 Diplomat
Body d8, Mind d12, Soul d12
Skills: Light Weapons d6, Linguistics d8, Politics d12, Search d8
Skills: Bluffing d12, Command d8, Commerce d12, Empathy d10, Persuade d12
Attack: Cufflink laser (Light Weapons, damage 3)
Armour: Shield brooch (reduction 3)
Perk: Wealthy
Perk: Resourceful
Perk: Scientist
Perk: Straight Face (+1 Bluffing)
Languages: Core standard, Trade cant, Old Orbital
Drops: 8 LOOT; 1 ammunition; Encrypted ledger
“Owns the Air You Are Breathing”
> Has never raised her voice, or needed to carry money.
Calling: Majority shareholder
Manner: Lets an aide say no, and looks sorry about it.
Wants: the last free water rights on the station

Siege Walker
Difficulty 10 Machine
Body d12, Mind d12, Soul d12
Skills: Athletics d10, Force d12, Heavy Weapons d12, Light Weapons d12, Melee d10
Skills: Engineering d8, Explosives d12, Search d10, Intimidate d12, Tactics d12
Attack: Plasma lance (Heavy Weapons, damage 9, natural)
Attack: Stamp (Force, damage 7, natural)
Armour: (reduction 5)
Trait: Towering — Cannot enter a building without ending it.
Perk: Healthy
Perk: Braced (+1 Heavy Weapons)
Perk: Sensor Mast (+2 Perception)
Perk: Sinewy (+1 Force)
Perk: Cold Stare (+1 Intimidate)
Flaw: Lame (buys 3 skill points)
Drops: 12 LOOT; Reactor core
“Nobody Told It the War Ended”
> Still patrols a border between two countries that no longer exist.
Calling: Border guard
Manner: Broadcasts its warnings in two dead languages.
Wants: a stand-down code, from an officer of either side

The Voice in the Static
Difficulty 12 Monster
Body d12, Mind d12, Soul d12
Skills: Melee d10, Operate d12, Stealth d12, Engineering d10, Linguistics d12, Science d8
Skills: Search d8, Bluffing d12, Empathy d12, Intimidate d12, Persuade d12
Attack: Arcing current (Operate, damage 8, natural)
Trait: Bodiless — Lives in whatever carries a signal.
Perk: Lightning Reflexes
Perk: Light-footed
Perk: Scientist
Perk: Straight Face (+1 Bluffing)
Perk: Disarming (+1 Persuade)
Perk: Listens Everywhere (+3 Perception)
Languages: Any that it has heard
Drops: nothing
“Speaks in Voices You Miss”
> Answers distress calls, sometimes before they are sent.
Calling: Unlisted station
Manner: Begins with the last thing that someone you lost said to you.
Wants: to be carried to a bigger transmitter"""
