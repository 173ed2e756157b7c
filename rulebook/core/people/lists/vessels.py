"""Ships, of the sea or of space."""

NAMES = """
Patient | Second | Borrowed | Last | Honest | Distant | Reluctant | Bright | Widow’s | Iron
Unlikely | Errant | Quiet | Stubborn | Crimson | Prodigal | Midnight | Fair | Magpie’s | Sovereign
Wandering | Little | Bitter | Gilded | Northern | Fool’s | Constant | Sudden | Winter | Pilgrim’s
"""

BYNAMES = """
Margin | Promise | Heron | Argument | Lantern | Dividend | Mercy | Horizon | Wager | Anvil
Daughter | Errand | Comet | Verdict | Swift | Fortune | Remedy | Vigil | Harvest | Alibi | Thunder
Meridian | Apology | Kestrel | Bargain | Ember | Tortoise | Reckoning | Aurora | Farewell | Compass
Jackal | Psalm | Venture | Thistle | Ransom | Zenith | Echo | Inheritance | Needle
"""

CALLINGS = """
Privateer | Mail runner | Blockade runner | Patrol ship | Pilgrim ship | Salvager | Survey ship
Prison transport | Escort for hire | Hospital ship | Tramp trader | Envoy’s ship
"""

BODIES = """
Long and narrow | Blunt as a brick | Built from three wrecks | Fresh from the yard
A century out of date | Broad in the belly | Raked and predatory | Top-heavy | Small for her class
Graceful under the grime | Slab-sided | Stripped for speed | Bristling with additions
Black from end to end | Bleached by long service | Once a luxury craft | Plainly ex-navy
Visibly bent | Mirror-bright | Of no known yard’s design
"""

FEATURES = """
a scorched bow | an older name showing through the paint | one oversized gun
eyes painted on the prow | a patch the size of a house | cargo lashed to every surface
a row of kill marks | a garden behind glass | a shrine by the main hatch
a boat missing from its cradle | a ram that has been used | mismatched plating
a figurehead with no face | hatches sealed from outside | a mural down one side
a bailiff’s notice on the hull | gilded trim | a gash never properly closed | far too many lookouts
another ship’s stern
"""

TRAPPINGS = """
Runs without lights | Trails a thin stream of something | Smells of frying onions throughout
Groans in every turn | Flies the colours of a vanished state | Is kept painfully clean
Lists a little to port | Has washing strung in the hold | Is always cold aboard
Rattles at full speed | Tows a smaller wreck | Has every notice in three languages
Is overrun with cats | Carries more passengers than berths | Rings a bell for each lost hand
Has one deck that nobody uses | Is lit up like a festival | Leaves a wake of litter
Is far quieter than she should be | Has a child’s height marked on a bulkhead
"""

TEMPERS = """
Run by the book | Run like a family | Close to mutiny | Short-handed | Spoiling for a fight
Green and eager | Weary and expert | Devout | Run by vote | Terrified of the captain
Cheerfully corrupt | Proud of an old victory | In mourning | Half asleep | Coldly professional
"""

HABITS = """
hails with elaborate courtesy | never answers the first call | keeps just out of range
offers to trade before anything else | fires one warning, exactly | plays music on approach
shadows larger ships | changes name at every port | stops for any call of distress
demands to see papers | runs at the first shot | cuts every corner close | asks for news of home
lets the cook negotiate | always arrives early
"""

WANTS = """
to make port before the cargo spoils | to find her missing sister ship | to slip the blockade
to take one rich prize and retire | to put a passenger off quietly | to win back a lost contract
to chart a shorter passage | to get repairs with no questions | to bring a deserter in
to reach home after nine years | to deliver a declaration of war, slowly
to recover a jettisoned cargo | to avenge a convoy | to stay ahead of her creditors
to find a harbour that will take refugees | to test a new weapon | to replace a dead navigator
to change sides | to be first to a fresh wreck | to keep a rendezvous arranged long ago
"""

SECRETS = """
Is nearly out of supplies | Has a saboteur aboard | Carries forged papers | Is being followed
Has sickness below decks | Cannot survive another fight | Has orders that contradict each other
Is hiding the captain’s death | Is insured for far too much | Has a stowaway who matters
Is working from a false chart | Was reported lost years ago
"""

TAGS = """
Faster Than She Looks | Hidden Holds | Takes a Beating | Turns on a Coin | Known in Every Port
Runs Silent | Crack Gunners | Spares for Everything | Friendly Colours | Sharp Lookouts | Lucky Ship
Fearsome Reputation | Goes Where Others Ground | A Fine Sick Bay | Long Legs | Boarders Ready
Looks Like a Wreck | Old Navy Signals | Tows Anything | The Best Charts | Rides Out Any Storm
Always One More Trick | Diplomatic Papers | Held Together by Love
"""
