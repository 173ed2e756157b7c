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
"""
