"""Dragons, spirits, shape-changers and the dead."""

CARDS = """\
Black Dragon
Calling: Tyrant of the marsh
Manner: Talks with only its eyes above the water.
Wants: the causeway let fall, and the toll paid to it instead

Blue Dragon
Calling: Owner of the only oasis
Manner: Sets out terms in numbered clauses.
Wants: a rival’s egg, and no witnesses

Gold Dragon
Calling: Wandering tinker
Manner: Asks a small favour, and notes how you do it.
Wants: one mortal fit to be trusted with a terrible thing

Green Dragon
Calling: Counsellor of the deep forest
Manner: Tells each of you what another has said about you.
Wants: two villages to go on hating each other

Red Dragon
Calling: Sovereign of the burning mountain
Manner: Supplies any of its titles that you leave out.
Wants: one cup, stolen ninety years ago

Sea Dragon
Calling: Keeper of wrecks
Manner: Lists the ships that it has sunk, fondly, like old loves.
Wants: the lighthouse dark for a single night

White Dragon
Calling: Terror of the pass
Manner: Loses the thread, and roars to cover it.
Wants: to be told that it is the largest you have seen

Devil Swine
Calling: Generous host
Manner: Pinches your arm, and says that you must eat more.
Wants: you to stay for the feast, and bring friends

Djinni (Lesser)
Calling: Steward of the winds
Manner: Grants the small things before you ask, with a flourish.
Wants: to be asked what it would wish for

Doppelgänger
Calling: Fellow traveller
Manner: Laughs at your jokes with your laugh.
Wants: an hour alone with the richest of you

Dryad
Calling: Spirit of one oak
Manner: Speaks from behind the trunk, whichever side you go.
Wants: the woodcutters’ red mark moved to another tree

Efreeti (Lesser)
Calling: Servant, under protest
Manner: Obeys the exact words, and bows.
Wants: its master to say one careless sentence

Gargoyle
Calling: Ornament of the west tower
Manner: Moves only while you are looking at someone else.
Wants: a new view, after three hundred years

Harpy
Calling: Singer on the cliffs
Manner: Hums between sentences, and sulks if you cover your ears.
Wants: one listener who stays by choice

Invisible Stalker (Monster)
Calling: Bound servant of a wizard
Manner: Sighs, close to your ear.
Wants: this errand over, by the shortest reading of it

Manticore
Calling: Man-eater of the foothills
Manner: Makes courtly small talk through too many teeth.
Wants: to be told which of you the others would miss least

Medusa
Calling: Sculptor, much admired
Manner: Asks you to hold that pose.
Wants: a conversation that lasts to the end

Nixie
Calling: Keeper of the millpond
Manner: Talks in chorus with her sisters, half a beat apart.
Wants: a strong back, for a year and a day

Pixie
Calling: Unseen neighbour
Manner: Answers from a different place each time.
Wants: the saucer of milk that the new farmer has stopped leaving

Sprite
Calling: Maker of small misfortunes
Manner: Cannot finish a sentence for laughing.
Wants: to see the most dignified of you fall in the stream

Treant
Calling: Elder of the forest
Manner: Is still answering your first question.
Wants: every axe left at the edge of the wood

Spectre
Calling: Late master of the house
Manner: Carries on as if you were the servants.
Wants: the true will found, behind the panelling

Vampire (7)
Calling: Newcomer to the district
Manner: Forgets to breathe, then overdoes it.
Wants: to be free of the one who made it

Vampire (8)
Calling: Patron of the night hospital
Manner: Looks a little below your chin while you speak.
Wants: six boxes of earth moved, by day, with care

Vampire (9)
Calling: Count of the border marches
Manner: Is bored by threats, and quotes better ones.
Wants: a portrait painted, having forgotten its own face

Werebear
Calling: Beekeeper
Manner: Lets a long silence do the arguing.
Wants: the trappers gone before it loses its temper

Wereboar
Calling: Charcoal burner
Manner: Takes offence at “good morning”.
Wants: someone to start it

Wererat
Calling: Rag and bone dealer
Manner: Nibbles at something, and knows a short cut.
Wants: the key to the city granary

Weretiger
Calling: Hunting guide
Manner: Pushes things slowly off the table while you talk.
Wants: to see what you will do when you are lost

Werewolf
Calling: Shepherd with a dwindling flock
Manner: Asks what the date is, and then asks again.
Wants: a cellar with a lock on the outside, by tonight"""
