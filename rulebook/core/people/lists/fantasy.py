"""People in a fantasy: their names, looks, habits and wants."""

GIVEN_NAMES = """
Adela | Aelric | Agnes | Ailsa | Alaric | Aldith | Amabel | Ambrose | Anselm | Anwen | Arkady | Asha
Audra | Averil | Azar | Bahram | Baldwin | Barnaby | Basil | Beatrix | Bede | Berrin | Bertil
Bettany | Bjarke | Blythe | Bodil | Bram | Brida | Bruna | Cadoc | Calla | Casimir | Cecily | Cerys
Clemence | Col | Conrad | Corin | Cosima | Crispin | Dagny | Dalia | Damaris | Darrow | Davit
Delphine | Denzil | Dervla | Dilys | Doran | Drusilla | Dunstan | Ebba | Edda | Edric | Eirik
Elspeth | Emeric | Enid | Esben | Esme | Evander | Ewart | Fabian | Farida | Fenella | Fergal
Finch | Florian | Freda | Fulke | Galen | Garrick | Gerda | Gervase | Gilda | Godric | Greer
Griselda | Gwil | Hadrian | Halima | Hamo | Hawise | Hedda | Hesper | Hob | Honor | Hugo | Ida
Idris | Ilario | Imre | Inga | Isaude | Ishan | Ivo | Jacoba | Jasper | Jehanne | Jocasta | Jory
Jovan | Juniper | Jutta | Kasia | Kazim | Kenver | Kerensa | Kester | Ketil | Kit | Lambert | Lark
Leocadia | Leof | Lettice | Linus | Lorcan | Lubna | Ludo | Mabyn | Madoc | Magda | Malik | Marisol
Matthias | Merrin | Milo | Mirela | Morwen | Nadir | Nessa | Niall | Nicodemus | Nils | Ninian
Noor | Nuala | Oda | Odo | Olwen | Orla | Orrin | Osbert | Oswin | Ottilie | Pascoe | Perrin | Petra
Philippa | Piers | Primrose | Quill | Quenby | Radomir | Rafe | Ragna | Renaud | Rhoda | Rohese
Roswitha | Rufus | Runa | Sabine | Samira | Sancho | Saskia | Senna | Sibyl | Sigrun | Silas
Soraya | Sorrel | Stellan | Tace | Tamsin | Tancred | Tariq | Thea | Thurstan | Tibor | Tilde
Tobit | Torvald | Ulla | Ulric | Una | Urien | Ursel | Valda | Vasco | Verity | Vesna | Vidal | Wat
Wilmot | Winifred | Wren | Wystan | Ximena | Yara | Yevgen | Yolande | Yorath | Ysolde | Yusuf
Zahra | Zelie | Zenon | Zofia | Zoltan
"""

# For a calling that says which it is, such as a barmaid or a ferryman.
WOMENS_NAMES = """
Adela | Agnes | Ailsa | Amabel | Anwen | Asha | Beatrix | Bettany | Bodil | Bruna | Cecily | Cerys
Cosima | Dagny | Damaris | Dervla | Dilys | Ebba | Elspeth | Enid | Farida | Fenella | Freda | Gerda
Griselda | Halima | Hedda | Ida | Inga | Jocasta | Jutta | Kerensa | Lettice | Lubna | Magda
Marisol | Morwen | Nessa | Nuala | Olwen | Ottilie | Petra | Ragna | Rhoda | Sabine | Samira | Sibyl
Tamsin | Thea | Ulla | Verity | Vesna | Winifred | Ximena | Yolande | Zahra | Zofia
"""

MENS_NAMES = """
Aelric | Alaric | Ambrose | Anselm | Bahram | Baldwin | Barnaby | Basil | Bjarke | Cadoc | Casimir
Conrad | Crispin | Davit | Denzil | Dunstan | Edric | Emeric | Ewart | Fabian | Fergal | Fulke
Garrick | Godric | Hamo | Hugo | Idris | Ivo | Jasper | Jory | Kazim | Kester | Lambert | Linus
Lorcan | Madoc | Malik | Milo | Niall | Odo | Osbert | Pascoe | Piers | Radomir | Rufus | Sancho
Silas | Tancred | Tariq | Tobit | Torvald | Ulric | Vasco | Wat | Wystan | Yusuf | Zoltan
"""

FAMILY_NAMES = """
Abernoth | Ashdown | Applegarth | Bellwether | Blackthorn | Bracken | Brandreth | Brightwater
Burdock | Cask | Caldry | Candlewick | Carrow | Chaffin | Cinderby | Coldharbour | Corvane | Crake
Crowther | Culpepper | Dace | Daventry | Dray | Drummel | Dunmarrow | Eddery | Elderkin | Emberly
Fairweather | Fallow | Farthing | Fennick | Flint | Foxglove | Gall | Gannet | Garland | Gorse
Greave | Grimsditch | Hallam | Harrowgate | Hask | Hatchett | Heron | Hollin | Honeysett | Inchbald
Ironmonger | Ivers | Jessop | Juddock | Kestrel | Kettle | Knapp | Lacey | Lanyon | Larkspur
Latimer | Loam | Lovibond | Mallow | Marl | Merriman | Mossop | Mudge | Nettlefold | Nightingale
Norrow | Oakhanger | Orchard | Osier | Pardoe | Pennywhistle | Pike | Plover | Quarrel | Quince
Ravel | Redfern | Rook | Rudge | Rushlight | Sallow | Saltmarsh | Scarrow | Sedge | Shackle | Sloe
Sparrowhawk | Stroud | Tallow | Tansy | Teasel | Thackery | Thorne | Tolliver | Trask | Tredgold
Umber | Underbough | Vane | Varley | Vetch | Wainwright | Weir | Whitlock | Wick | Winterbourne
Woad | Wyvill | Yarrow | Yeo | al-Marrak | ap Gethin | Belmonte | Castellane | d’Orrec | Dragomir
Esfandi | Halvarsen | ibn Sarraf | Kovrin | Maravel | Orsolo | Ravandi | Skarsgill | Szarka
Tessaro | van Orrel | Voskuil | Zaranth | the Younger | the Elder | the Unlucky | the Lesser
the Twice-Hanged | the Quiet | the Late | the Foundling | the Unwashed | the Pardoned | Half-Boot
Two-Suppers | Ninefingers | Longshanks | Neverpay | Threecoats | Goodenough | Sixpence | Come-Lately
of the Fens | of Nowhere | of the Ferry | of Gallows Hill | of the Far Shore | from Upriver
of the Burnt Mill
"""

BODIES = """
Tall and stooped | Built like a barrel | Thin as a rake | Small and quick | Broad and slow-moving
All knees and elbows | Round and rosy | Straight as a pike | Weathered brown | Pale as tallow
Young and overgrown | Old and wiry | Handsome once | Barely grown | Bull-necked | Long in the jaw
Soft and well fed | Hollow-cheeked | Bow-legged | Freckled all over | Grey before their time
Sleek as an otter | Square and solid | Startlingly beautiful | Short and deep-chested
Lean and sunburnt | Heavy-lidded | Fine-boned | Huge and careful | Stiff in one hip
Wrinkled as a walnut | Baby-faced | Rangy and loose-limbed | Ruddy and windblown
Gaunt from a recent fever | Dark and stately | Plain as a loaf | Light on their feet
Hunched against no wind | Of no age you could guess
"""

FEATURES = """
a nose broken both ways | one white eyebrow | ink-black fingertips | a braid long enough to sit on
a rope scar at the throat | a wooden tooth | eyes of two colours | a notch out of one ear
a shaved and tattooed scalp | hands dyed blue to the wrist | a laugh-lined face
a wine-coloured birthmark | three fingers on the left hand | a haystack of red hair
a squint from years at sea | a thief’s brand half burned away | tiny bells in their hair
a milky eye | forearms speckled with forge burns | a gap-toothed grin | pox-pitted cheeks
hair cropped with a knife | a fresh black eye | bitten nails | a silver nose
claw marks across the chin | a prayer tattooed round one wrist | enormous eyebrows
a sunburnt bald crown | oiled ringlets | a lip split by an old duel | a smell of woodsmoke
a smell of cloves | flour in every crease | a hook worn bright with use | lashes white as frost
ears like jug handles | bee-stung knuckles | a lightning scar down one arm | kohl-rimmed eyes
a dimple on one side only | teeth stained with berry juice | a tremor in the right hand
shackle marks on both wrists | a pale band where a ring was | a topknot pinned with a nail
an unblinking green stare | a jaw swollen with toothache | badly dyed hair
a bandage that needs changing | deep shadows under the eyes | a gold ring through one nostril
a ropemaker’s calluses | a widow’s peak | a stripe of ash on the brow | a shadow slightly too long
grey locks tied with red thread | a crutch carved with place names | a tally inked on one forearm
perfectly kept hands
"""

TRAPPINGS = """
Wears a necklace of milk teeth | Carries a birdcage with a candle in it
Has a shovel wrapped in velvet | Wears a jester’s cap with the bells stopped
Is never without a wheel of cheese | Wears a bearskin, badly cured
Has a list of names stitched to one sleeve | Carries a cradle full of tools
Wears clogs painted with roses | Has a snail living on their hat | Wears a gallows rope as a belt
Carries a hunting horn plugged with wax | Is bundled in a monk’s habit, dyed red
Wears a tin crown from a mummers’ play | Has a toad in a breast pocket
Carries a fan of raven feathers | Wears a smock stiff with paint
Has an arrow through their hat, left there | Walks on pattens a hand high
Wears a cloak pinned with a fish hook | Carries a doll with its eyes bound
Has dice plaited into their hair | Wears a sealskin that is always damp
Pushes a barrow of other people’s boots | Wears one earring, a tiny key
Has a wreath of garlic and no explanation | Carries a staff that is putting out leaves
Wears a half mask of boiled leather | Has a kettle slung where a sword should be
Wears silk stockings with a ploughman’s boots | Is followed everywhere by moths
Carries a slate for things not safe to say | Wears antlers on feast days, and today
Has a purse sewn shut | Wears a quilt with a hole for the head | Carries a chess piece, and rubs it
Has a lamb buttoned into their coat | Wears a sword belt notched ever tighter
Keeps a pressed flower in their hat | Wears a bell to warn of their coming
Wears a dead man’s coat, the hole neatly darned | Carries a hen under one arm
Wears boots far better than the rest | Jingles with the charms of six rival gods
Wears mourning black gone green with age | Keeps a spoon in their hatband | Is muddy to the thigh
Wears a livery with the badge picked off | Carries a ring of keys to a house that burned
Wears a wolfskin, head and all | Has a ferret asleep in one sleeve
Wears three shawls in any weather | Chews an unlit clay pipe | Wears a child’s daisy chain, wilting
Carries a lantern even at noon | Is dressed for a wedding, days ago | Wears one long leather glove
Has a book chained to their belt | Goes barefoot by vow | Wears a cloak cut from a battle flag
Is trailed by an elderly goose | Wears a string of river pearls under rags
Carries an empty scabbard | Wears spectacles with one lens | Is patched in a dozen colours
Wears a hat with a whole pheasant on it | Has herbs drying from every buckle
Wears last decade’s court fashion | Carries a sealed letter, soft with handling
Is wrapped in a horse blanket | Wears a pilgrim’s shell and a gambler’s rings
Drips, though it has not rained | Wears a scarf knitted by someone with no talent
Leans on a boathook | Has an apron full of windfall apples | Wears spurs and owns no horse
Carries a cracked hand mirror | Is spotless, whatever the road
Wears an iron collar with the chain filed off | Has a jackdaw on one shoulder
Wears a veil of fishing net | Carries their own stool everywhere | Has a sprig of rowan in each boot
Wears a belt of foreign coins | Keeps a jar of leeches close to hand
Wears sleeves that trail in the soup | Has a fiddle with two strings on their back
Wears a medal from the losing side | Carries a loaf like a club
Wears everything inside out, against fairies | Has a locket that they never open
Is hung about with mousetraps | Wears a saffron sash from over the sea
Carries an urn, and sets a place for it | Wears a straw hat that a goat has been at
Has a small hourglass on a cord | Wears borrowed clothes, two sizes out
Is powdered with stone dust | Wears a fox-fur collar that seems to watch
Carries a map drawn on a shirt
"""

HABITS = """
spits over one shoulder at any mention of magic | bites every coin
quotes a saint nobody has heard of | whittles small, rude animals
will not sit with their back to a well | blames everything on the new duke
reads omens in spilled beer | greets horses before riders | touches iron when anyone lies
swears by a different god each time | knits without looking down | asks after everyone’s grandmother
leaves a crumb out for the house spirit | hums hymns with the wrong words
sharpens a knife that is already sharp | dates everything from the great flood
offers snuff to all comers | bows a little too low | counts magpies aloud
never speaks a dead person’s name | seals every bargain with salt | cracks walnuts in one fist
recommends goose fat for any ill | claims kinship with every lord mentioned
ties a knot in a cord for each promise
"""

WANTS = """
to get a ghost to move out | to match a dowry coin for coin | to learn who fathered the new lord
to bring the salmon back up the river | to hide one more year from the tax rolls
to see a wizard apologize | to get a portrait of them destroyed
to have the boundary stone put back | to walk a condemned friend to the gallows
to brew the ale that their grandmother made | to find the midwife who swapped two babies
to be cured of turning into a hare | to lead a caravan across the waste
to get into the tower for one hour | to keep a false miracle going
to give away a fortune that brings bad luck | to free a dancing bear
to relight the beacon on the headland | to win a lawsuit older than they are
to climb the mountain that killed their father | to warn the next village
to have a statue turned back into a husband | to stop a daughter from taking vows
to forge one perfect blade | to get the old company together again
to learn what was said at a certain feast | to sell a haunted house by quarter day
to be rid of a devoted follower | to make the prophecy be about someone else
to see a hostage exchanged unharmed | to find where the bees have gone
to retake a keep with six people | to get a song about them stopped
to buy a friend out of the galleys | to dig under the chapel floor
to make peace with the goblins first | to track down a physician who sold false hope
to see the white hart and let it go | to steal one night in a royal bed
to find out why they woke in a tomb | to buy back the family mill
to find a sister who walked into the hills | to be knighted, by anyone
to see the sea before winter | to get a body out of the wrong grave
to break a betrothal without starting a feud | to return a relic before it is missed
to learn to read, in secret | to see the reeve hanged | to have a curse moved onto someone deserving
to win back a child promised to a witch | to be let into the guild
to cross the border before the new moon | to prove that the heir is a changeling
to pay off a debt to the river | to reopen the old silver mine | to be forgiven by a former captain
to find out who keeps leaving flowers | to burn one page of the parish register
to open an inn at the crossroads | to kill the beast that took the flock
to hear a dead friend’s last words | to steal back a prize ram | to be named in a ballad
to get a brother out of the debtors’ tower | to finish a pilgrimage begun twenty years ago
to sell a map that is mostly true | to keep the bridge from being rebuilt
to marry above their station by harvest | to ring the drowned bell once more
to find an apprentice worth the trouble | to get their own name back from the fairies
to stop dreaming of the same locked door | to clear a mother’s name of witchcraft
to deliver a letter to a town on no map | to be somewhere else when the army comes
to learn what the monks keep in the cellar | to lose a sword that keeps coming back
to win the midsummer wrestling just once | to put the old queen back on the throne
to plant an orchard on a battlefield | to smuggle a family past the toll gate
to find the rest of a half-heard song | to have an exile lifted | to ruin a rival at the autumn fair
to hatch an egg found in a barrow | to be released from an oath sworn drunk
to get medicine to a quarantined village | to meet the god who answered, once
to keep a harmless monster hidden | to inherit before the will is changed
to know what lies under the standing stones | to bring a deserter safely home
to get the well unpoisoned before anyone asks how | to recover a shadow lost at cards
to see the old forest left standing | to die somewhere with a view
to be taken along on an adventure | to collect a reward without meeting whoever posted it
to find the other half of a broken coin
"""

SECRETS = """
Is a changeling, and has only just found out | Sold their firstborn, and is now expecting
Was dead for a day, and made a deal | Owes the river one life | Has no reflection before noon
Worships the old god, in the cellar | Wakes up muddy after every full moon
Is ninety years older than they look | Opened the gate on the night of the siege
Has a royal birthmark, and hates fuss | Cannot tell a lie, and works round it
Was a goose until last spring | Keeps a dragon’s egg in the bread oven
Is haunted, and takes the ghost’s advice | Trades with the goblins, and likes them better
Moved the boundary stone, and let something in | Carries the saint’s real finger
Has three wishes, and dares not say “I wish” | Is the villain of a well-known ballad
Drew the short straw for the sacrifice, and swapped it
"""

TAGS = """
Raised by Smugglers | Knows the Old Songs | Friend to Every Dog | Once Served at Court
Reads Tracks Like Letters | Owed a Favour by a Witch | Speaks a Little Goblin
Born Under a Lucky Comet | Survived the Siege | Can Smell a Curse | Grew Up in the Mines
Knows Every Coat of Arms | Sleeps in Graveyards | A Cousin in Every Village | Half a Year a Monk
Handy with a Poultice | Ran with the Circus | Marked by the Fairies | Never Lost in a Forest
Drinks Dwarves to Sleep | Ghosts Confide in Them | Rowed in the Galleys | Keeper of Odd Keys
Talks Down Angry Mobs | Seventh Child | Knows Which Mushrooms | Whispers to Horses
Forges a Fair Seal | Swims Like an Eel | Remembers the Old Road | Wizard’s Former Servant
Hard to Hang | Carries a Saint’s Tooth | Good with Riddles | Makes Fire in the Rain
Knows the Thieves’ Marks | Dreams a Day Ahead | Climbed the Cathedral | Cooks Anything
Has Met a Dragon
"""
