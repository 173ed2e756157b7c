"""Beasts and monsters. The sheet says what shape one is, so nothing here does."""

FANTASY_NAMES = """
Old | Black | Grey | Mother | Father | Long | Red | Blind | Pale | Crooked | Hungry | Little | King
Widow | Gentle | Lame | Whistling | Sly | Granny | Saint
"""

FANTASY_BYNAMES = """
Gallowsmaw | Sheepbane | Tatters | Mossback | Nightcough | Rattle | Gristle | Mudlark | Harrow
Thornhide | Sorrow | Marrow | Cinders | Knuckle | Wellwatcher | Hob | Snatch | Barrowbreath | Winter
Gnash | Fenlight | Scritch | Tithe | Hollow | Lantern-Eye | Bramble | Dreadnail | Mumble
Crowfeeder | Stump | Millrace | Hush | Ragwort | Churchyard | Soot | Ninelives | Bellyache | Dusk
Grudge | Nobody
"""

SCIFI_NAMES = """
Specimen | Contact | Subject | Sample | Anomaly | Hazard | Big | Old | Stowaway | Exhibit | Lucky
Baby | Strain | Lot | Ugly | Uncle | Silent | Project | Blind | Mama
"""

SCIFI_BYNAMES = """
Nineteen | Kilo | Static | Rivet | Blip | Sigma | Gasket | Tango | Zero | Slag | Flicker | Bilge
Umbra | Ratchet | Omega | Crawlspace | Glitch | Forty | Vesper | Shrike | Sump | Cobalt | Redline
Mildew | Quasar | Scrap | Klaxon | Indigo | Breach | Tremor | Halo | Fallout | Lockjaw | Drift
Cinder | Nadir | Payload | Sprocket | Rust | Eclipse
"""

CALLINGS = """
Man-eater | Local legend | Escaped pet | Pack leader | Lair guardian | Stray | Scavenger
Last of its kind | Night prowler | Bad omen | Collector’s prize | Outcast of the pack
"""

BODIES = """
Huge for its kind | Starved to the frame | Bone white | Black as a shaft | Low and quick
Old and slow to turn | Half grown | Bloated | Mottled like lichen | Lopsided | Sleek and well fed
Caked in dried mud | Rust red | Long and sinuous | Hunched | Ash grey | Oddly beautiful
Small and dense | Slick with wet | Gaunt and towering | Striped like shadows | Ragged all over
Hard to see when still | Thickset | Faintly luminous
"""

FEATURES = """
one clouded eye | a broken blade lodged in its back | a burn across its face | too many teeth
a dragging limb | eyes that throw back the light | a ring of old bite marks | fungus along its spine
a jaw that hangs askew | a brand on its flank | a length of chain still attached
a pale blaze like a handprint | a wound that will not close | a collar grown into the flesh
a crust of parasites | an almost human gaze | a tongue that tastes the air | scars in tidy rows
a torn net wound round it | a second, smaller mouth | a patch rubbed bare | stains up to the eyes
a hunter’s tag | ribs that show when it turns | someone’s ribbon tied to it
"""

TRAPPINGS = """
Smells of wet stone | Makes no sound at all | Clicks as it moves | Flies arrive before it does
Leaves a sour, oily trail | The air is colder near it | Wheezes like a bellows
Small creatures fall silent round it | Smells sweet, like rotting fruit | Its tracks double back
Hums too low to hear | Steams in the open air | Scores the walls as it passes
Sheds flakes like ash | Its call sounds like laughter | Lights gutter when it is close
Reeks of old smoke | Scavengers follow at a distance | Leaves its kills in neat rows
Grinds its teeth without pause | Makes old wounds ache | Drips steadily
Is heard long before it is seen | Smells of hot metal | Drags something behind it
"""

TEMPERS = """
Patient | Skittish | Playful in a dreadful way | Bold from never losing | Sullen | Ravenous
Curious | Maddened by pain | Lazy until crossed | Fiercely territorial | Cunning | Wary of people
Half tame | Spiteful | Mournful | Single-minded | Easily startled | Proud | Drowsy by day | Frantic
"""

HABITS = """
circles twice before closing | goes for whoever holds the light | mimics sounds it has heard
feigns injury | backs away from fire | follows for hours without attacking | steals shiny things
singles out the loudest | freezes when looked at | tests every barrier
drags its prizes somewhere high | answers a whistle | will not cross running water
makes a great show before a charge | ignores anything that keeps still | returns to the same spot
leaves gifts | attacks from behind only | stops to listen to music | remembers who hurt it
buries what it cannot finish | hides its face | waits by doors | flees upward
sniffs each stranger in turn
"""

WANTS = """
to get back to its young | to be rid of the thing stuck in its side | to find its dead keeper
to eat enough for the long sleep | to reclaim its lair | to be left alone
to find another of its kind | to get back what was taken from its nest
to reach the place where it began | to stop the noise from below | to get warm
to follow one particular scent | to guard a door that no longer matters
to escape whatever is hunting it | to punish the one who caged it | to find somewhere dark to change
to lead its pack again | to get at the salt in the stores | to protect a child who once fed it
to find clean water | to add to its hoard | to obey an order given long ago
to lure something bigger here | to be let in | to die somewhere quiet
"""

SECRETS = """
Is weaker than it looks | Can be bought with food | Has been blamed for another’s kills
Is being driven by someone | Is not alone | Grows bolder every night
Would follow anyone who helped | Has a settlement in its way | Is worth more alive
Carries a sickness | Has learned how traps work | Is sacred to the locals | Will not last the season
Keeps something worse away | Has swallowed something valuable
"""

TAGS = """
Never Loses a Scent | Silent Until Too Late | Thick-Skinned | Sees in the Dark | Frightful Cry
Squeezes Through Gaps | Tireless | Senses Fear | Knows Every Bolt-Hole | Will Not Let Go
Climbs Anything | Eats Anything | Sudden Burst of Speed | Plays Dead | Smarter Than It Looks
Feels Footsteps | Loyal Once Fed | Digs Fast | Blends In | Smashes Through | At Home in Water
Wakes at a Whisper | Too Angry to Die | Warns of Danger | Leaps Without Warning
Others Flee from It | Finds the Weak One | Carries a Heavy Load | Always Finds the Way Back
Unsettling Stare
"""
