"""Specialists, lieutenants and dangerous beasts."""

CARDS = """
Knight
Fighter (L: 3 Knight)
M: 5, D: 3, S: 3
HP: 6/8, DEF: +5, MP: 0, APR: 1
Skills: Riding +5, Influence +5
Stance: None Shall Pass
“Bound by an Oath”
(Half Plate, Shield)
- None Shall Pass: holds a door or bridge alone for a round.
Attacks:
- Longsword +7: 5
- Lance +7: 6
> Splendid from the front; the back of the armour is in pawn.
Calling: Sworn sword of a poor house
Manner: Never turns their back, and leaves rooms in reverse.
Wants: a ransom large enough to redeem the backplate

Bandit Chief
Thief (L: 4 Outlaw)
M: 4, D: 5, S: 3
HP: 5/4, DEF: +5, MP: 0, APR: 1
Skills: Influence +5, Stealth +7
Stance: Scatter!
“Loved by the Poor”
(Brigandine)
- Scatter!: the whole band breaks off with no parting blows.
Attacks:
- Sabre +7: 4
- Crossbow +7: 4
> Wears a bishop’s ring and a magistrate’s boots, and gives receipts.
Calling: Treasurer to the poor
Manner: Makes a speech, and pauses for the band to cheer.
Wants: a pardon, sealed, for all forty of them

Guard Captain
Fighter (L: 4 Officer)
M: 5, D: 3, S: 4
HP: 6/6, DEF: +5, MP: 0, APR: 1
Skills: Perception +6, Intimidation +7
Stance: Close Ranks
“Has Heard Every Excuse”
(Mail Shirt, Shield)
- Close Ranks: nearby allies cannot be moved or flanked this round.
Attacks:
- Broadsword +7: 5
> Honest, exhausted, and one scandal short of a pension.
Calling: Captain of the gate watch
Manner: Finishes your excuse for you, with eyes shut.
Wants: the body in the fountain to be some other ward’s

Priest
Cleric (L: 3 Healer)
M: 3, D: 2, S: 6
HP: 4/2, DEF: +2, MP: 12, APR: 1
Skills: Piety +8, Medicine +8
Stance: Not Your Time
“Trusted with Confessions”
(Quilted Vestments)
- Not Your Time: brings a friend back from death’s door.
Attacks:
- Staff +5: 2
> Heals first and sends the sermon afterwards, with a note about the roof.
Calling: Shepherd of a leaking chapel
Manner: Takes your pulse while shaking your hand.
Wants: lead for the roof, and no talk of where it came from

Hedge Witch
Druid (L: 4 Hedge Witch)
M: 2, D: 3, S: 7
HP: 3, DEF: +3, MP: 15, APR: 1
Skills: Sorcery +9, Medicine +9
Stance: A Little Something for That
“Knew You Were Coming”
- A Little Something for That: cures one poison or curse, for a favour.
Attacks:
- Sickle +5: 2
> Has set out exactly enough cups, counting one for whoever is following you.
Calling: Midwife and layer-out
Manner: Hands you a chore before she will hear the question.
Wants: an apprentice, before the first frost

Mage
Mage (L: 5 Battle Mage)
M: 1, D: 3, S: 8
HP: 2, DEF: +3, MP: 18, APR: 2
Skills: Sorcery +10, Lore +10
Stance: Warding Circle
“Has Read About This”
- Casts fire, sleep and fog. Warding Circle: turns aside one spell.
Attacks:
- Dagger +5: 2
> Singed cuffs, no eyebrows, and complete confidence in the next attempt.
Calling: Fellow of the college, suspended
Manner: Says “in theory”, and takes one step back.
Wants: a volunteer of about your weight

Assassin
Thief (L: 6 Assassin)
M: 2, D: 8, S: 3
HP: 3/2, DEF: +8, MP: 0, APR: 2
Skills: Stealth +10, Larceny +10
Stance: Never There
“A Face Nobody Remembers”
(Leather Jerkin)
- Never There: slips out of sight in plain view.
Attacks:
- Poisoned Stiletto +10: 5
- Hand Crossbow +10: 3
> You have met three times already, and tipped them twice.
Calling: Waiter, between engagements
Manner: Is holding your coat before you know that you are leaving.
Wants: to learn why the client paid double for this one

Bear
Beast (L: 3)
M: 7, D: 3, S: 1
HP: 9/2, DEF: +3, MP: 0, APR: 1
Skills: Athletics +9, Perception +3
“Between You and the Cubs”
(Thick Hide)
- Can be bought off with a day’s food.
Attacks:
- Maul +9: 6
> Stands up to get a better look at you, and keeps on standing up.
Manner: Huffs, sways, and looks anywhere but at you.
Wants: the cub that somebody sold to the fair

Giant Spider
Beast (L: 3)
M: 3, D: 7, S: 1
HP: 5/2, DEF: +7, MP: 0, APR: 1
Skills: Stealth +9, Athletics +5
“Feels Every Thread”
(Carapace)
- Walks on ceilings; its web holds until cut.
Attacks:
- Venomous Bite +9: 4
> The bundles overhead are neatly sorted by size, and one is still kicking.
Manner: Plucks one thread, and waits to see who flinches.
Wants: something large enough to lay its eggs in

Ghoul
Undead (L: 3)
M: 4, D: 5, S: 2
HP: 6, DEF: +5, MP: 0, APR: 1
Skills: Stealth +7, Perception +4
“Remembers What It Eats”
- Its touch deadens a limb for a round.
Attacks:
- Numbing Claws +7: 4
> Speaks in the voices of the lately buried, and knows where they hid their savings.
Calling: Sexton’s unofficial help
Manner: Changes voice in mid-sentence, and begs your pardon.
Wants: a taste of someone who could read

Ogre
Giant (L: 5)
M: 8, D: 3, S: 1
HP: 11/2, DEF: +3, MP: 0, SOAK: 1, APR: 2
Skills: Athletics +10, Intimidation +10
“Easily Flattered”
(Cowhides)
- A hit knocks its target flat.
Attacks:
- Gatepost +10: 7
- Thrown Barrel +5: 5
> Collects tolls on a road it does not own, and cannot count past four.
Calling: Owner of this road
Manner: Counts you, gets four, and starts again.
Wants: to be called “my lord” by someone who means it

Troll
Giant (L: 6)
M: 8, D: 4, S: 1
HP: 12, DEF: +4, MP: 0, SOAK: 1, APR: 2
Skills: Endurance +10, Perception +3
“It Grows Back”
- Regains 2 HP a round unless burned.
Attacks:
- Claws +10: 6
- Bite +10: 5
> Has three old swords healed into its back, and is proud of the collection.
Calling: Collector of swords
Manner: Turns its back to show you the best ones.
Wants: a famous blade, put in just under the shoulder
"""
