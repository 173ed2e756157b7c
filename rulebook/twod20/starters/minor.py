"""Minor NPCs: the rank and file."""

CARDS = """\
Station Guard
Minor NPC: Soldier
Story tags: Just Doing the Rounds
Attributes: Agility 8, Brawn 9, Coordination 9, Insight 7, Reason 7, Will 8
Skills: Fight 2, Know 0, Move 1, Operate 0, Survive 1, Talk 2
Protection: 1
Attacks:
- Shock baton: severity 2, stun
- Pulse pistol: severity 3, stun or deadly
Special rules:
- Proficiency: searching people and luggage
Escalation:
- Riot gear | Protection +2
- Arms locker | Attack Pulse carbine: severity 4, stun or deadly (Accurate)
> Eleven hours into a ten-hour shift.
Calling: Concourse security
Manner: Talks to your pass, and never to your face.
Wants: any outcome that does not need a report

Pirate Boarder
Minor NPC: Soldier
Story tags: First Through the Hatch
Attributes: Agility 9, Brawn 9, Coordination 8, Insight 7, Reason 7, Will 8
Skills: Fight 2, Know 0, Move 2, Operate 1, Survive 1, Talk 0
Attacks:
- Boarding axe: severity 3, deadly
Special rules:
- Threatening: fighting hand to hand
Escalation:
- Scattergun | Attack Scattergun: severity 4, deadly (Area)
- Hull-plate shield | Protection +1
- Stim rush | Trait Feels no pain
> Paid in shares, and has done the sum on your cargo.
Calling: Deckhand, on one share
Manner: Chalks a price on things in the middle of a fight.
Wants: a prize big enough to buy out a sister’s contract

Fleet Marine
Minor NPC: Soldier
Story tags: By the Numbers
Attributes: Agility 8, Brawn 9, Coordination 9, Insight 7, Reason 7, Will 8
Skills: Fight 2, Know 0, Move 1, Operate 1, Survive 2, Talk 0
Protection: 2
Attacks:
- Pulse carbine: severity 4, stun or deadly (Accurate)
Special rules:
- Proficiency: shooting
- Guidance: helping another marine
Escalation:
- Breaching armour | Protection +1
- Grenades | Attack Concussion grenade: severity 4, stun (Area)
> Moves in fours, and speaks in numbers.
Calling: Private, second squad
Manner: Repeats what you say into a collar, and waits for the answer.
Wants: an order that makes sense, from anyone

Dockhand
Minor NPC: Civilian
Story tags: Saw Nothing
Attributes: Agility 8, Brawn 9, Coordination 8, Insight 7, Reason 7, Will 9
Skills: Fight 1, Know 0, Move 1, Operate 2, Survive 2, Talk 0
Attacks:
- Cargo hook: severity 2, deadly
Special rules:
- Familiarity: shifting heavy loads
Escalation:
- Loader frame | Protection +2 | Attack Hydraulic claw: severity 4, deadly
> Knows what is really in every crate, and what it costs to forget.
Calling: Loader on the night ring
Manner: Keeps working, so that you must walk alongside.
Wants: the ticking crate gone from bay nine

Deck Technician
Minor NPC: Engineer
Story tags: It Was Like That When I Came
Attributes: Agility 8, Brawn 7, Coordination 9, Insight 8, Reason 9, Will 7
Skills: Fight 0, Know 2, Move 1, Operate 2, Survive 1, Talk 0
Attacks:
- Spanner: severity 2, stun
Special rules:
- Proficiency: routine repairs
Escalation:
- Cutting torch | Attack Cutting torch: severity 3, deadly (Piercing)
> Only ever seen from the knees down.
Calling: Fitter, third class
Manner: Answers from inside the wall, and asks you to pass things.
Wants: one part that has been on order for six years

Sentry Drone
Minor NPC: Machine
Story tags: Halt and Be Counted
Traits: Machine; Hovers
Attributes: Agility 9, Brawn 7, Coordination 9, Insight 8, Reason 8, Will 7
Skills: Fight 2, Know 0, Move 2, Operate 1, Survive 1, Talk 0
Protection: 1
Attacks:
- Stun emitter: severity 3, stun
Special rules:
- Familiarity: spotting movement
Escalation:
- Live rounds | Attack Slug thrower: severity 4, deadly
- Networked | Rule Guidance: helping another drone
> A lens, a fan and a very short list of people it likes.
Calling: Perimeter unit
Manner: Thanks you for your cooperation in advance.
Wants: a valid badge, held quite still

Corridor Ganger
Minor NPC: Smuggler
Story tags: This Is Our Deck
Attributes: Agility 9, Brawn 8, Coordination 8, Insight 7, Reason 7, Will 9
Skills: Fight 2, Know 0, Move 2, Operate 0, Survive 1, Talk 1
Attacks:
- Shiv: severity 2, deadly (Hidden)
Special rules:
- Threatening: leaning on someone who is alone
Escalation:
- Printed pistol | Attack Printed pistol: severity 3, deadly (Inaccurate)
> Born on this deck, and charges a toll on it.
Calling: Gatekeeper of deck twelve
Manner: Glances back to check that the others saw that.
Wants: the heating turned on again below deck ten

Customs Clerk
Minor NPC: Civilian
Story tags: Wrong Form
Attributes: Agility 7, Brawn 7, Coordination 8, Insight 9, Reason 9, Will 8
Skills: Fight 0, Know 2, Move 0, Operate 1, Survive 1, Talk 2
Attacks:
- Heavy stamp: severity 1, stun
Special rules:
- Proficiency: finding the flaw in a manifest
Escalation:
- Silent alarm | Trait Guards on the way
> Can hold a freighter for a week with one raised eyebrow.
Calling: Inspector of manifests
Manner: Reads your answer back to you, without expression.
Wants: one seizure large enough to earn a window

Duct Crawler
Minor NPC: Beast
Story tags: Something in the Vents
Traits: Clings to any surface
Attributes: Agility 9, Brawn 9, Coordination 8, Insight 8, Reason 7, Will 7
Skills: Fight 2, Know 1, Move 2, Operate 0, Survive 1, Talk 0
Attacks:
- Mandibles: severity 3, deadly
Special rules:
- Familiarity: squeezing through gaps
Escalation:
- Acid glands | Attack Acid spit: severity 3, deadly (Piercing)
- Old shell | Protection +2
> Eats insulation, until it finds something warmer.
Manner: Taps along overhead, and stops when you stop.
Wants: the warm place behind the reactor

Colonist
Minor NPC: Civilian
Story tags: We Built This Ourselves
Attributes: Agility 7, Brawn 9, Coordination 8, Insight 7, Reason 8, Will 9
Skills: Fight 0, Know 1, Move 0, Operate 2, Survive 2, Talk 1
Attacks:
- Bolt driver: severity 2, deadly
Special rules:
- Familiarity: living off bad land
Escalation:
- Militia rifle | Attack Hunting rifle: severity 4, deadly
> Was promised a green world, and means to have one.
Calling: Homesteader, first landing
Manner: Tells you who died building whatever you are leaning on.
Wants: the rain that was in the brochure"""
