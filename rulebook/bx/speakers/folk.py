"""Humans and demihumans."""

CARDS = """\
Acolyte
Calling: Novice on a holy errand
Manner: Blesses each thing before touching it, doors included.
Wants: to find the relic before the other novices do

Bandit
Calling: Woodcutter, lately
Manner: Asks the way, the time, and how many of you there are.
Wants: to know which day the tax cart comes through

Berserker
Calling: Oath-drunk warrior
Manner: Is very gentle, and chews a strap to stay so.
Wants: a death that the skald can get a whole verse from

Brigand
Calling: Soldier between wars
Manner: Calls robbery “requisition”, and salutes afterwards.
Wants: the wages that the baron still owes the company

Buccaneer
Calling: River raider
Manner: Puts everything to a vote of the crew, even lunch.
Wants: a pilot who knows the shoals below the abbey

Dervish
Calling: Rider of the true path
Manner: Gives you water first, and then examines your beliefs.
Wants: the unbelievers out of one particular well

Dwarf (Monster)
Calling: Surveyor for the clan
Manner: Raps on the stonework, and tuts.
Wants: grandfather’s pick, from the level that flooded

Elf (Monster)
Calling: Warden of the old wood
Manner: Takes you for your own ancestor, and resumes the quarrel.
Wants: an apology for an oak

Gnome
Calling: Gem-cutter and tinkerer
Manner: Looks at you through a lens, and finds a flaw.
Wants: the kobolds out of the east gallery by market day

Halfling (Monster)
Calling: Village constable
Manner: Will not discuss business until you have had seconds.
Wants: the big folk gone before the harvest supper

Medium
Calling: Wizard’s apprentice
Manner: Hints at vast powers, and has one spell.
Wants: to get the master’s book back before it is missed

Merchant
Calling: Caravan master
Manner: Counts the wagons again in the middle of your sentence.
Wants: six more swords, and no questions about the last six

Neanderthal (Caveman)
Calling: Hunter of the high caves
Manner: Acts out what is meant, and does all the animals.
Wants: help with the ogre who has moved into the painted cave

Noble
Calling: Lord of a small, damp manor
Manner: Speaks to you by way of the squire.
Wants: a monster’s head for the hall, and the credit for it

Nomad
Calling: Herder of the long grass
Manner: Asks after your horse’s health, and then after yours.
Wants: to cross the new lord’s fences as their mothers did

Normal Human
Calling: Villager
Manner: Says “I’m not one to talk”, and talks.
Wants: someone to look at what is in the well

Pirate
Calling: Sea robber
Manner: Laughs first, to see who does not join in.
Wants: the other half of a map, last seen on a shipmate’s back

Trader
Calling: Frontier fur dealer
Manner: Bites coins, sniffs pelts, and spits on a deal.
Wants: to be first to sell kettles to the lizard men

Veteran (1)
Calling: Pikeman, walking home
Manner: Flinches at drums, and makes a joke of it.
Wants: to deliver a dead friend’s pay, all of it

Veteran (2)
Calling: Sergeant without a company
Manner: Inspects your kit, unasked, and repacks it.
Wants: a captain who is worth following

Veteran (3)
Calling: Survivor of three sieges
Manner: Eats as if someone were about to take the plate.
Wants: five minutes alone with whoever opened the gate"""
