"""Goblins, giants and the other peoples of the wild."""

CARDS = """\
Bugbear
Calling: Muscle for hire
Manner: Starts talking from just behind you.
Wants: the goblins to do the dangerous half of the job

Centaur
Calling: Herald of the meadow herds
Manner: Paces in a circle, so that you must keep turning.
Wants: the foal that a circus took

Cloud Giant
Calling: Lord of the upper air
Manner: Picks you up to hear you better.
Wants: the name of whoever planted that vine

Cyclops
Calling: Shepherd and winemaker
Manner: Makes you say your name twice, having been tricked before.
Wants: a fair price for the vintage, for once

Fire Giant
Calling: Forge-lord
Manner: Finds it chilly here, and blames you.
Wants: a captive who can do the fine work on a crown

Frost Giant
Calling: Jarl of the glacier
Manner: Opens with a boast, and waits for you to top it.
Wants: a wager worth a long winter’s retelling

Gnoll
Calling: Raider, when it must
Manner: Giggles at threats, its own included.
Wants: someone else to carry all this

Goblin
Calling: Tunnel scavenger
Manner: Haggles over everything, even its own surrender.
Wants: to sell you something that belongs to the hobgoblins

Hill Giant
Calling: Cattle thief
Manner: Repeats long words angrily, in case they were insults.
Wants: the bad tooth out

Hobgoblin
Calling: Drillmaster of the warren
Manner: Demands your rank, and talks only to the highest.
Wants: a written treaty, to break at a better time

Kobold
Calling: Trap-setter
Manner: Keeps glancing at the flagstone in front of you.
Wants: word sent to the gnomes that it was very fierce

Lizard Man
Calling: Fisher of the black fen
Manner: Stays quite still, and blinks once for yes.
Wants: the eggs back that a collector took

Merman
Calling: Herder of the shoals
Manner: Pities you for all that walking.
Wants: an end to anchors dropped on the village

Minotaur
Calling: Keeper of the maze
Manner: Gives directions with great pride, all of them wrong.
Wants: to hear what a field is like

Ogre
Calling: Mercenary, paid in mutton
Manner: Asks whether you are going to finish that, of your mule.
Wants: a bigger sack

Orc
Calling: Spear of the tribe
Manner: Insults its chief quietly, and watches how you take it.
Wants: the chief to meet with an adventurer

Stone Giant
Calling: Carver of the deep galleries
Manner: Throws you a boulder by way of hello.
Wants: quiet, for the last ten years of a statue

Storm Giant
Calling: Watcher of the weather
Manner: Has moods that you can see coming for miles.
Wants: a message taken to a daughter under the sea

Thoul
Calling: Bodyguard to the hobgoblin king
Manner: Is forever offering to shake hands.
Wants: to find out what it is, and who did it

Troglodyte
Calling: Lurker by the underground river
Manner: Changes colour when it lies.
Wants: anything made of steel

Troll
Calling: Tenant of the ruined mill
Manner: Pulls off a finger to point with.
Wants: you to put out that torch, and come closer"""
