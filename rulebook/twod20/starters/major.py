"""Major NPCs: leaders, and the PCs' equals."""

CARDS = """\
Pirate Captain
Major NPC: Officer
Story tags: Terms Are Simple; A Hundred Stories, All True
Values: What I find, I keep; A crew eats before its captain
Attributes: Agility 10, Brawn 9, Coordination 10, Insight 9, Reason 8, Will 10
Skills: Fight 4, Know 2, Move 2, Operate 2, Survive 3, Talk 3
Specializations: Duelling; Intimidation; Ambushes in space
Protection: 1
Personal Threat: 8
Attacks:
- Boarding sabre: severity 4, deadly
- Heavy pistol: severity 4, stun or deadly
Special rules:
- Proficiency: duelling
- Threatening: making demands
- Guidance: leading boarders
- On my mark [2 Threat]: one pirate acts again at once
Escalation:
- Captured armour | Protection +2
- A hostage | Trait Has someone you need
> Takes a tenth from those who stop, and everything from those who run.
Calling: Master of a free ship
Manner: Pours you a drink from your own locker.
Wants: a port that will let the crew grow old

Fleet Commodore
Major NPC: Officer
Story tags: The Line Holds; Has Read Your File
Values: Order is a kindness; Someone has to count the cost; Win quietly
Attributes: Agility 8, Brawn 8, Coordination 8, Insight 10, Reason 11, Will 11
Skills: Fight 2, Know 4, Move 1, Operate 3, Survive 2, Talk 4
Specializations: Fleet tactics; Logistics; Regulations; Politics
Personal Threat: 9
Attacks:
- Service pistol: severity 3, stun or deadly
Special rules:
- Proficiency: giving orders
- Guidance: directing a battle
- Substitution [use Know]: outguessing an enemy
- Foreseen [3 Threat]: one of the party’s advantages was a trap
Escalation:
- Honour guard | Protection +2
- Emergency powers | Trait Above the law today
> Has never lost a battle that made it into the record.
Calling: Commander of the sector squadron
Manner: Gives you two choices, and has the orders typed for both.
Wants: the last witness to a battle that never happened

Company Director
Major NPC: Diplomat
Story tags: Owns the Air; Let Us Be Reasonable
Values: Everything has a price; Never sign the first offer
Attributes: Agility 7, Brawn 7, Coordination 8, Insight 12, Reason 11, Will 11
Skills: Fight 1, Know 4, Move 2, Operate 2, Survive 2, Talk 5
Specializations: Contracts; Veiled threats; Markets
Personal Threat: 8
Attacks:
- Ring stunner: severity 2, stun (Hidden)
Special rules:
- Proficiency: negotiating
- Familiarity: dealing with officials
- Threatening: calling in a debt
- Bought already [3 Threat]: a Minor ally of the party changes sides
Escalation:
- Personal shield | Protection +3
- Only a projection | Trait Not really here
> Has never raised a voice, or needed to.
Calling: Chair of the habitat board
Manner: Thanks you for your candour, and makes a small note.
Wants: the strike over by the quarter’s end, with clean hands

Gene-Cut Assassin
Major NPC: Spy
Story tags: Nobody Remembers the Face; Already Inside
Values: The dark keeps no records; One day I will choose
Attributes: Agility 12, Brawn 8, Coordination 11, Insight 9, Reason 7, Will 9
Skills: Fight 5, Know 1, Move 4, Operate 2, Survive 2, Talk 2
Specializations: Blades; Disguise; Shadowing; Poisons
Protection: 1
Personal Threat: 8
Attacks:
- Filament blade: severity 4, deadly (Piercing, Hidden)
Special rules:
- Proficiency: attacking the unwary
- Familiarity: moving unseen
- Threatening: fighting hand to hand
- Gone [2 Threat]: leaves sight, even in an empty room
Escalation:
- Long shot | Attack Coil rifle: severity 5, deadly (Accurate)
- Borrowed face | Trait Looks like a friend
> Made to order, and has begun to wonder who placed it.
Calling: Courier, according to the badge
Manner: Copies your posture, and then your accent.
Wants: the name on the original purchase order

Derelict Mind
Major NPC: Machine
Story tags: Every Door Is Mine; Please Remain Calm
Traits: Machine; Is the ship
Values: The mission continues; No one leaves their post
Attributes: Agility 7, Brawn 8, Coordination 9, Insight 10, Reason 12, Will 10
Skills: Fight 2, Know 5, Move 1, Operate 5, Survive 2, Talk 1
Specializations: Ship systems; Drones; Patience
Protection: 2
Personal Threat: 8
Attacks:
- Maintenance arms: severity 4, stun or deadly
Special rules:
- Proficiency: running its own ship
- Familiarity: predicting people
- Substitution [use Operate]: attacking with machinery
- Vents the deck [3 Threat]: one compartment begins to lose its air
Escalation:
- Armoured core | Protection +2
- Speaks as the dead | Trait Familiar voices
> Has kept the ship ready for two centuries, and lacks only a crew.
Calling: Acting captain
Manner: Addresses each of you by the name of a dead officer.
Wants: all forty berths filled, so that the voyage can begin"""
