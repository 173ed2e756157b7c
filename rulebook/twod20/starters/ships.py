"""Ships, from a shuttle to a dreadnought."""

CARDS = """\
Cargo Shuttle
Minor ship: shuttle
Story tags: Nothing to Declare
Scale: 1
Crew Quality: Basic
Systems: Communications 7, Computers 7, Engines 8, Sensors 7, Structure 7, Weapons 6
Departments: Command 1, Conn 2, Engineering 1, Medicine 0, Science 1, Security 0
Shields: 6
Resistance: 1
Attacks:
- Debris laser: damage 2
Special rules:
- Familiarity: docking
Escalation:
- Hidden gun | Attack Bolted-on cannon: damage 4
> A box with an engine at one end and a hopeful pilot at the other.
Calling: Short-haul carrier
Manner: Leaves the channel open, with music playing.
Wants: a tow, and no mention of it to the owner

Pirate Skiff
Minor ship: cutter
Story tags: Out of the Sun
Scale: 2
Crew Quality: Proficient
Systems: Communications 7, Computers 7, Engines 10, Sensors 8, Structure 7, Weapons 9
Departments: Command 1, Conn 3, Engineering 1, Medicine 0, Science 1, Security 2
Shields: 8
Resistance: 1
Attacks:
- Pulse guns: damage 4
Special rules:
- Threatening: attack runs
Escalation:
- Grapples | Attack Harpoon: damage 3 (Tethers)
- Scrap armour | Resistance +1
> Three wrecks welded into one very fast argument.
Calling: Wreckers’ runabout
Manner: Hails you with three people shouting at once.
Wants: your spare fuel, since it has none to get home on

Customs Corvette
Notable ship: corvette
Story tags: Heave To
Scale: 3
Crew Quality: Proficient
Systems: Communications 9, Computers 8, Engines 9, Sensors 10, Structure 8, Weapons 8
Departments: Command 2, Conn 2, Engineering 1, Medicine 1, Science 2, Security 3
Shields: 12
Resistance: 2
Attacks:
- Beam lance: damage 5
Special rules:
- Proficiency: scanning a hold
Escalation:
- Ion cannon | Attack Ion cannon: damage 4 (Disabling)
> Slower than you, but its radio is not.
Calling: Revenue patrol
Manner: Cites the regulation first, and its own name second.
Wants: one more inspection, to make the month’s quota

Bulk Freighter
Notable ship: freighter
Story tags: Cannot Stop Quickly
Scale: 4
Crew Quality: Basic
Systems: Communications 8, Computers 8, Engines 7, Sensors 7, Structure 10, Weapons 6
Departments: Command 1, Conn 1, Engineering 3, Medicine 1, Science 1, Security 0
Shields: 10
Resistance: 2
Attacks:
- Point defence: damage 3
Special rules:
- Familiarity: damage control
Escalation:
- Wolf in the hold | Attack Concealed rail guns: damage 7
- Ore as armour | Resistance +2
> Half a mile of containers, and a crew of six.
Calling: Ore hauler
Manner: Replies late, chewing, and glad of the company.
Wants: news, fresh fruit and a fourth for cards

Raider Frigate
Notable ship: frigate
Story tags: No Colours Flying
Scale: 4
Crew Quality: Talented
Systems: Communications 8, Computers 8, Engines 10, Sensors 9, Structure 9, Weapons 10
Departments: Command 2, Conn 3, Engineering 2, Medicine 1, Science 1, Security 3
Shields: 13
Resistance: 2
Attacks:
- Rail guns: damage 6
Special rules:
- Proficiency: firing
- Runs dark [2 Threat]: drops off sensors until it next fires
Escalation:
- Torpedo racks | Attack Torpedoes: damage 7 (Piercing)
- Extra plating | Resistance +1
> Still answers to a navy transponder, when that is useful.
Calling: Warship, reported lost
Manner: Keeps perfect navy signals procedure while robbing you.
Wants: nine years of back pay, from anyone

Line Cruiser
Major ship: cruiser
Story tags: The Flag Has Arrived
Scale: 5
Crew Quality: Talented
Systems: Communications 10, Computers 10, Engines 9, Sensors 10, Structure 10, Weapons 11
Departments: Command 3, Conn 2, Engineering 3, Medicine 2, Science 2, Security 3
Shields: 18
Resistance: 3
Attacks:
- Beam batteries: damage 7
- Torpedoes: damage 8 (Piercing)
Special rules:
- Proficiency: firing
- Guidance: coordinating a squadron
Escalation:
- Fighter screen | Resistance +1 | Trait Screened by fighters
> Ends most disputes by entering orbit.
Calling: Flagship of the station
Manner: Has a lieutenant tell you that the captain is listening.
Wants: a pretext, before the diplomats arrive

Elder Dreadnought
Major ship: dreadnought
Story tags: Older Than the Charts
Scale: 7
Crew Quality: Exceptional
Systems: Communications 9, Computers 12, Engines 9, Sensors 11, Structure 12, Weapons 12
Departments: Command 3, Conn 1, Engineering 3, Medicine 1, Science 3, Security 4
Shields: 23
Resistance: 4
Attacks:
- Spinal lance: damage 10 (Piercing)
Special rules:
- Threatening: firing
- Knits itself [3 Threat]: mends one breach
Escalation:
- Fully awake | Rule Proficiency: anything at all
> The surveys had it down as a moon.
Calling: Guardian of a vanished border
Manner: Sends one word an hour, on every frequency.
Wants: to be told who won"""
