"""Those that a campaign turns on."""

CARDS = """
Warlord
Fighter (L: 8 Conqueror)
M: 7, D: 3, S: 4
HP: 8/10, DEF: +5, MP: 0, APR: 2
Skills: Intimidation +9, Influence +6, Riding +5
Stance: To Me!
“Never Lost a Siege”
“Eats with the Ranks”
(Full Plate, Shield)
- To Me!: every fleeing ally turns and fights.
Attacks:
- Black Axe +9: 7
> Small, hoarse and courteous, with the keys of eleven cities on one ring.
Calling: General of the free companies
Manner: Whispers, so that the whole tent has to lean in.
Wants: the twelfth key, without burning the city that it opens

Spymaster
Thief (L: 7 Spy)
M: 1, D: 5, S: 7
HP: 2/2, DEF: +5, MP: 0, APR: 2
Skills: Influence +9, Perception +9, Larceny +7
Stance: One of Mine
“Has a File on You”
“Three Moves Ahead”
(Lined Coat)
- One of Mine: a bystander turns out to be an agent.
Attacks:
- Sword Cane +7: 4
> Feeds the palace pigeons every noon, and reads each one.
Calling: Keeper of the palace pigeons
Manner: Asks after your mother by name, and waits.
Wants: one agent whom nobody has a file on

High Priest
Cleric (L: 9 Hierarch)
M: 4, D: 2, S: 8
HP: 5/6, DEF: +2, MP: 26, APR: 2
Skills: Piety +10, Influence +10, Lore +10
Stance: Sanctuary
“Speaks for Heaven”
“Crowns and Uncrowns”
(Gilded Mail)
- Sanctuary: nobody in earshot can draw blood for a round.
Attacks:
- Crozier +6: 4
> Still works miracles daily, and is no longer sure who is granting them.
Calling: Voice of the high altar
Manner: Stops mid-sentence to listen to something behind you.
Wants: proof of who has been answering the prayers

Archmage
Mage (L: 11 Archmage)
M: 2, D: 5, S: 8
HP: 3, DEF: +5, MP: 30, APR: 3
Skills: Sorcery +10, Lore +10, Perception +10
Stance: That Did Not Happen
“Wrote the Book on It”
“Older Than the Tower”
- Casts lightning, flight and far-stepping. That Did Not Happen: unpicks one spell.
Attacks:
- Staff of Storms +7: 6
> Answers the question you were about to ask, and is impatient for the next.
Calling: Warden of the tall tower
Manner: Says “yes, yes” all through your half of the talk.
Wants: to be surprised, just once more

Hill Giant
Giant (L: 8)
M: 8, D: 4, S: 2
HP: 13/4, DEF: +4, MP: 0, SOAK: 1, APR: 2
Skills: Athletics +10, Endurance +10
“Mistaken for a Hill”
“Slow to Anger”
(Barn Doors)
- One sweep strikes everyone in reach.
Attacks:
- Uprooted Pine +10: 9
- Boulder +6: 7
> Lay down for a nap and woke to find a village built on its cloak.
Calling: Landlord, as it turns out
Manner: Takes a whole minute over each reply, and whispers like a gale.
Wants: to get up without spilling the village

Vampire
Undead (L: 10)
M: 5, D: 5, S: 5
HP: 11/2, DEF: +5, MP: 0, SOAK: 2, APR: 3
Skills: Influence +7, Stealth +7, Lore +7
Boss
“A Perfect Host”
“Cannot Enter Unasked”
- Turns to mist at 0 HP; sunlight bypasses its soak.
Attacks:
- Draining Bite +7: 6
- Rapier +7: 5
> Remembers your great-grandmother fondly, and says you have her neck.
Calling: Last of an old family
Manner: Presses food on you, and watches every swallow.
Wants: an invitation to the wedding, in writing

Lich
Undead (L: 12)
M: 3, D: 5, S: 8
HP: 11/4, DEF: +5, MP: 32, SOAK: 2, APR: 3
Skills: Sorcery +10, Lore +10, Intimidation +5
Boss
“Has All the Time There Is”
“Keeps Its Death Elsewhere”
- Raises the fallen; returns in a month unless its reliquary is broken.
Attacks:
- Withering Touch +7: 8
> Gave up breathing to finish a book, and has not yet got past the preface.
Calling: Independent scholar
Manner: Corrects your history, having been there.
Wants: an honest reader for chapter one

Dragon
Dragon (L: 12)
M: 8, D: 3, S: 5
HP: 16/10, DEF: +3, MP: 0, SOAK: 2, APR: 3
Skills: Perception +7, Intimidation +10, Lore +7
Boss
“Knows Every Coin”
“Vain Beyond Reason”
(Scales)
- Flies; its breath strikes everyone in front of it, every third round.
Attacks:
- Bite +10: 9
- Fiery Breath +5: 8
> The hoard is mostly debts, and half the kings alive are behind on the interest.
Calling: Banker to kings
Manner: States the price of everything that you are wearing.
Wants: a collector bold enough to call on the queen
"""
