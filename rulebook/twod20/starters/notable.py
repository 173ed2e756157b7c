"""Notable NPCs: specialists and lieutenants."""

CARDS = """\
Boarding Sergeant
Notable NPC: Soldier
Story tags: Nobody Stops in a Doorway
Values: Everyone comes home
Attributes: Agility 8, Brawn 10, Coordination 9, Insight 8, Reason 7, Will 9
Skills: Fight 3, Know 0, Move 2, Operate 1, Survive 2, Talk 1
Specializations: Boarding actions; Zero-g combat
Protection: 1
Personal Threat: 3
Attacks:
- Pulse carbine: severity 4, stun or deadly (Accurate)
Special rules:
- Proficiency: shooting
- Guidance: leading a squad
- Covering fire [2 Threat]: leaving cover is at +1 Difficulty this round
Escalation:
- Powered armour | Protection +2
- Breaching charge | Attack Breaching charge: severity 5, deadly (Area)
> Has been through forty hatches, and remembers who was behind each.
Calling: Leader of the breach team
Manner: Moves you out of the doorway before saying hello.
Wants: to bring back as many as went in

Bounty Hunter
Notable NPC: Soldier
Story tags: Has Your Picture
Values: The contract is the only law out here
Attributes: Agility 9, Brawn 8, Coordination 10, Insight 9, Reason 7, Will 8
Skills: Fight 3, Know 1, Move 2, Operate 1, Survive 2, Talk 0
Specializations: Tracking; Pistols; Warrants
Protection: 1
Personal Threat: 3
Attacks:
- Long pistol: severity 4, stun or deadly
Special rules:
- Threatening: attacking the quarry
- Substitution [use Survive]: asking after a fugitive
Escalation:
- Net launcher | Attack Shock net: severity 3, stun (Entangling)
- Tracker planted | Trait Knows where you are
> Polite to everyone who is not on the list.
Calling: Licensed recovery agent
Manner: Holds a photograph up beside your face, and apologizes.
Wants: the one warrant that was withdrawn without a reason

Ace Pilot
Notable NPC: Pilot
Story tags: Closer Than It Looks
Values: Brakes are an opinion
Attributes: Agility 9, Brawn 7, Coordination 10, Insight 8, Reason 8, Will 9
Skills: Fight 1, Know 1, Move 2, Operate 3, Survive 2, Talk 0
Specializations: Evasive flying; Small craft
Personal Threat: 3
Attacks:
- Pulse pistol: severity 3, stun or deadly
Special rules:
- Proficiency: flying
- Familiarity: flying with no instruments
Escalation:
- Combat stims | Rule Threatening: anything done at speed
> Has never landed a ship that could be used again that day.
Calling: Test pilot, uninsurable
Manner: Flies every story with both hands, and spills things.
Wants: ten minutes at the helm of your ship

Chief Engineer
Notable NPC: Engineer
Story tags: Give Me Ten Minutes
Values: The ship outlives us all
Attributes: Agility 7, Brawn 9, Coordination 9, Insight 8, Reason 10, Will 8
Skills: Fight 1, Know 2, Move 1, Operate 3, Survive 2, Talk 0
Specializations: Reactors; Jury-rigging
Personal Threat: 3
Attacks:
- Cutting torch: severity 3, deadly (Piercing)
Special rules:
- Proficiency: repairs
- Pulls a fuse [2 Threat]: lights, gravity or doors fail in one compartment
Escalation:
- Repair drones | Rule Guidance: any work on machines
> Regards the captain as a passenger.
Calling: Head of the engine room
Manner: Hushes you to listen to a pump.
Wants: two days in dock with nobody touching anything

Ship’s Surgeon
Notable NPC: Medic
Story tags: Hold Still
Values: I do not ask whose side they are on
Attributes: Agility 8, Brawn 7, Coordination 9, Insight 10, Reason 9, Will 8
Skills: Fight 0, Know 3, Move 1, Operate 2, Survive 2, Talk 1
Specializations: Trauma surgery; Toxins
Personal Threat: 3
Attacks:
- Sedative jet: severity 2, stun
Special rules:
- Familiarity: first aid
- Back on your feet [2 Threat]: a defeated Minor within reach returns
Escalation:
- Trauma kit | Rule Proficiency: surgery
> Struck off in three systems, and sought after in nine.
Calling: Doctor, in most jurisdictions
Manner: Diagnoses you instead of greeting you.
Wants: a licence back, under any name at all

Data Broker
Notable NPC: Spy
Story tags: Everything Is for Sale
Values: Never sell the same secret once
Attributes: Agility 8, Brawn 7, Coordination 8, Insight 10, Reason 9, Will 9
Skills: Fight 0, Know 2, Move 1, Operate 2, Survive 1, Talk 3
Specializations: Ciphers; Blackmail; Security systems
Personal Threat: 3
Attacks:
- Needle gun: severity 3, stun or deadly (Hidden)
Special rules:
- Proficiency: breaking into a network
- Was listening [2 Threat]: knows one thing that the party said in private
Escalation:
- Dead man’s switch | Trait Secrets set to publish
> Greets you by a name that you stopped using years ago.
Calling: Archivist for hire
Manner: Starts a timer when you ask a question.
Wants: to know who has been buying the broker’s own file

Hull Stalker
Notable NPC: Beast
Story tags: Knocks From the Outside
Traits: Lives in vacuum
Values: The warm ones are inside
Attributes: Agility 9, Brawn 10, Coordination 8, Insight 9, Reason 7, Will 8
Skills: Fight 3, Know 1, Move 2, Operate 1, Survive 2, Talk 0
Specializations: Ambush; Tracking by heat
Protection: 1
Personal Threat: 3
Attacks:
- Hooked limbs: severity 4, deadly
Special rules:
- Threatening: attacking from hiding
- Drags its prey [2 Threat]: pulls someone it has hurt toward an airlock
Escalation:
- Mirror hide | Trait Almost invisible
- Grown huge | Protection +2
> Rides between the stars on other people’s ships.
Manner: Knocks three times, because that once got a hatch opened.
Wants: a ship that is bound for its spawning ground"""
