"""People in science fiction: their names, looks, habits and wants."""

GIVEN_NAMES = """
Abeni | Adaeze | Ade | Aiko | Akil | Alba | Alexei | Amara | Amadou | Anahi | Anders | Anouk | Arjun
Asante | Astrid | Ayla | Bao | Baptiste | Bex | Bilal | Bo | Bronte | Caio | Calix | Camila | Cass
Cato | Chidi | Chiyo | Ciro | Cleo | Dae | Dagmar | Dante | Dara | Dashiell | Deka | Dev | Dilnoza
Dmitri | Echo | Efua | Eitan | Eleni | Elio | Emeka | Enzo | Esi | Eun | Ezra | Farah | Faris | Femi
Fen | Fiora | Florin | Freya | Gael | Gita | Goran | Grisha | Gus | Hana | Halcyon | Haru | Hassan
Hemi | Hollis | Hye | Ibrahim | Ife | Ilya | Imani | Indra | Ines | Io | Isamu | Itzel | Jae | Jalen
Jamila | Jericho | Jin | Joaquin | Jolie | Juno | Kai | Kalani | Kamal | Katya | Keiko | Kenji
Kepler | Kiran | Kofi | Kwame | Lani | Lars | Leila | Lev | Lian | Lior | Lucan | Lupe | Lyra
Mahala | Makena | Malak | Manu | Marek | Mateo | Mei | Mika | Minh | Mira | Nadia | Naveen | Nkechi
Neve | Niko | Nima | Noa | Nuru | Nyx | Odalys | Odile | Oksana | Olu | Omar | Oona | Orion | Oskar
Paloma | Pavel | Paz | Pema | Pilar | Priya | Qiang | Quinn | Rafi | Rangi | Rasheed | Ren | Rhea
Rio | Rohan | Roza | Ruslan | Sade | Sanjay | Sasha | Sefa | Selin | Seo | Shirin | Signe | Sol
Soren | Suki | Sunil | Tadeo | Tala | Tamar | Tau | Teodor | Thandi | Tomo | Tova | Tuan | Tycho
Uma | Umar | Uri | Valentin | Vega | Vera | Vikram | Vo | Wanjiru | Wei | Wes | Wilder | Xan
Xiomara | Xiu | Yael | Yara | Yuki | Yuri | Zadie | Zain | Zeke | Zhen | Zinnia | Zora | Zuri
"""

WOMENS_NAMES = """
Abeni | Aiko | Alba | Amara | Anouk | Astrid | Camila | Chiyo | Cleo | Dagmar | Efua | Eleni | Farah
Freya | Gita | Hana | Ines | Itzel | Jamila | Katya | Keiko | Leila | Lyra | Makena | Mei | Nadia
Nkechi | Odile | Oksana | Paloma | Priya | Rhea | Sade | Shirin | Thandi | Vera | Xiomara | Zora
"""

MENS_NAMES = """
Akil | Alexei | Amadou | Anders | Arjun | Baptiste | Bilal | Caio | Dante | Dmitri | Eitan | Emeka
Enzo | Faris | Goran | Gus | Hassan | Ibrahim | Isamu | Joaquin | Kamal | Kenji | Kofi | Lars | Lev
Marek | Mateo | Naveen | Omar | Pavel | Rasheed | Sanjay | Soren | Tadeo | Tuan | Vikram | Zeke
"""

FAMILY_NAMES = """
Abara | Achterberg | Adeyemi | Akana | Alcaraz | Amankwah | Anand | Aquino | Arslan | Ashkar
Baptista | Barzani | Beaumont | Bekele | Bergstrom | Bhatt | Boateng | Brandt | Bui | Calloway
Cardozo | Castellan | Chaudhry | Chen | Chikore | Cho | Costa | Cruz | Dacosta | Dang | Delacroix
Demir | Desai | Diallo | Dragan | Duarte | Eberhardt | Ekwueme | Eriksen | Escobar | Eze | Falk
Farouk | Fontaine | Fujita | Galanis | Garrow | Ghosh | Greaves | Gurung | Haddad | Halloran
Hashemi | Hayashi | Holt | Huaman | Ibarra | Idowu | Ilves | Ishikawa | Ivanenko | Jansen
Jaramillo | Joshi | Juarez | Kahale | Kamara | Kapoor | Karimi | Kessler | Khumalo | Kovac | Kuznets
Kwan | Laghari | Larkin | Lindqvist | Liu | Lozano | Macaraeg | Maddox | Mahlangu | Marchetti
Mbeki | Mensah | Moreau | Nakamura | Navarro | Ndiaye | Ngata | Novak | Nyberg | Obuya | Okafor
Olander | Orlov | Osei | Ozturk | Pacheco | Park | Petrakis | Pham | Prakash | Quaye | Quispe
Rahimi | Rask | Reyes | Rinaldi | Rostami | Rourke | Saarinen | Salazar | Sandoval | Sato | Sesay
Shen | Sokolov | Strand | Suleiman | Tamura | Tanaka-Bell | Tembo | Thorsen | Toivonen | Tran
Tuala | Ueda | Ulloa | Usman | Valdez | Varga | Venkat | Villanueva | Wachira | Walcott | Wojcik
Wu | Xiang | Yamada | Yilmaz | Yun | Zaman | Zhao | Zielinski | Zuma | Okoro-Lind | Diaz-Ito
Singh-Marsh | Ali-Novak | Nine | Batch-Four | Twelve | of Ring Six | Lastship | Farside | Downwell
Coldberth | Vatborn | Driftborn
"""

BODIES = """
Stretched tall by low gravity | Squat from a heavy world | Station-pale | Tanned on one side only
Lean from short rations | Soft from years at a desk | Younger than their eyes | Vat-perfect
Small enough for the ducts | Broad as a cargo hatch | Still puffy from cold sleep
Old and whip-thin | Parade-ground straight | Unsteady in full gravity | Round and quick
Barely out of school | Grey and unhurried | Muscled by prescription | Hollow-eyed
Expensively ageless | Wind-scoured | Compact and coiled | Long-armed and slouching
Freckled by a foreign sun | Big and apologetic | Sharp-featured | Deep-chested from thin air
Forgettable by design | Dark and elegant | Stooped from low ceilings | Gaunt and bright-eyed
Heavy and graceful | Twitchy with stimulants | Battered but upright | Fresh-faced | Bony and angular
Sleek and well insured | Stocky and flushed | Frail inside a walking frame
Handsome as a recruiting poster
"""

FEATURES = """
a second-hand eye that whirs | a helmet-seal callus round the neck | a barcode half lasered off
a prosthetic hand in the wrong skin tone | hair that glows faintly
vacuum-burst veins in both cheeks | a data port behind one ear | a steel jaw
orbits tattooed up one arm | no eyebrows | a plasma burn shaped like a leaf
grease in every knuckle | mirrored pupils | a regulation haircut growing out
locs threaded with fibre optics | a voice box that buzzes | gill scars | a patch of new pink skin
teeth of hull ceramic | six fingers on each hand | a nose tube for richer air
a ship’s name inked on the throat | goggle marks that never fade | frostbitten ears
a shaved head mapped with sutures | a smell of ozone | a smell of real coffee
coolant-blue fingernails | a tattoo that tells the time | an ear rebuilt as an antenna
a squint from cheap displays | a row of injection marks | a magnificent silver mane
one arm thinner, newly regrown | a famous person’s face | ore dust under the skin
a split lip, taped | subtitles scrolling on one cheek | a magnetic stud in each fingertip
a clan stripe across the nose | eyes that never quite track together | a leg that hisses on stairs
a tight braid pinned for free fall | a rash from the local air | a prison tracker’s scar
gold circuitry at the temples | a wide, chipped smile | a sunburn in the pattern of a visor
a blinking light under the collarbone | lips stained by algae tea | a streak of radiation white
knuckles reinforced with something | a dented skull plate | a nervous eyelid | immaculate nails
a nose that has met a bulkhead | a sponsor’s logo on the brow | laugh lines and burn lines
amber night-adapted eyes | a tally of jumps on one wrist
"""

TRAPPINGS = """
Wears a bandolier of hot sauce | Has a fishbowl built into one shoulder
Carries a hull fragment as a worry stone | Wears a kimono over thermal underwear
Has a countdown showing on one cuff | Wears boots resoled with tyre
Carries a thermos that nobody may touch | Is haloed by holographic moths
Wears a judge’s collar from a dissolved court | Has moss growing on their backpack, on purpose
Wears a visor cracked straight across | Carries a ukulele printed in one piece
Has a tether clipped to nothing | Wears a jersey of a banned team
Keeps a beetle in a specimen tube | Wears a cape of solar film | Has a meal tray for a breastplate
Carries a brass sextant | Wears headphones with the cord cut | Has a tiny flag of no known world
Wears a hospital bracelet, recent | Carries a chess game played by post
Is dusted with red grit that never washes out | Wears a tie that changes with their mood
Has a row of key cards on a bootlace | Wears a fur hat, vat-grown
Carries a fire extinguisher from habit | Has a baby monitor on their belt
Wears a veil against face scanners | Keeps a spare hand in a holster
Wears a lab coat with a boot print on it | Has a rescue whistle between their teeth
Carries a snow globe of a drowned city | Wears ankle weights, training for a planet
Has a parrot that does alarm sounds | Wears a belt of old seat webbing
Carries a folding stool stamped FIRST CLASS | Has a price tag still on their armour
Wears a locket that plays four seconds of laughter | Is strung with drying noodles
Wears a flight jacket from a ship that was lost with all hands | Carries a seedling in a jar
Is followed by a limping drone | Wears a pressure suit that is mostly tape
Has a paper book in one pocket | Wears magnetic boots, even planetside
Keeps three comms, all buzzing | Wears a company blazer with the logo cut out
Has a vial of Earth soil on a chain | Wears a hand-knitted helmet liner
Carries a mug bolted to a lanyard | Is in dress uniform, slept in | Wears someone else’s name patch
Has a ship’s cat in a sling | Wears a dosimeter that has turned black
Carries a wrench with a name engraved on it | Is wrapped in a foil blanket, stylishly
Wears real leather, and mentions it | Has a child’s stickers all over their gear
Wears a breath mask painted with teeth | Clicks a string of prayer bearings
Wears a wind-up watch set to a dead colony’s time | Has a case cuffed to one wrist
Wears slippers on duty | Carries two spare air bottles at all times
Wears a coat that shows adverts | Has visitor badges from forty stations
Is dressed for a much colder planet | Wears a holster with a sandwich in it
Has a translator that lags a second behind | Wears surgical scrubs under armour
Carries a deck of cards worn blank | Wears a wedding ring on a tether
Has a lizard living in their collar | Wears overalls signed by a whole crew
Is spotless in white, on a mining dock | Wears a medal turned to face inward
Carries a robot’s head, which offers advice | Wears a poncho of parachute silk
Has a harmonica taped to one sleeve | Wears dark glasses against ordinary light
Keeps a checklist strapped to one thigh | Wears earrings made of spent fuses
Has a quarantine tag, expired | Wears a tourist’s shirt from a war zone
Carries an umbrella, and has never seen rain | Wears a sash of union pins
Has a camera hovering at one shoulder | Wears gloves that never come off
Is festooned with cable ties | Wears a suit worth more than the shuttle
Carries a fresh orange like a jewel | Wears a cadet’s cap, decades old
Has a flight recorder in a shopping bag | Wears a scarf that drifts as if weightless
Keeps a stylus behind each ear | Wears an alien trinket upside down
Has a faded photograph taped to one cuff | Wears prison orange, tailored
Carries a toolbox full of spices
"""

HABITS = """
checks the air gauge mid-sentence | thanks every door | lets go of cups as if they would float
quotes regulations by number | argues with an implant | prices everything in litres of water
knocks twice on any airlock | says “over” when finished | records everything, for the memoirs
will not speak near a terminal | diagnoses engines by humming along
gives odds to one decimal place | is forty years behind on slang | salutes by accident
takes apart whatever is on the table | avoids looking at open sky
shrugs with the hands, as in a suit | sings advertising jingles | hoards sugar packets
asks which calendar you mean | reads the small print aloud | names every machine
keeps one hand on a rail | compares all food with a moon you never heard of
counts down before doing anything
"""

WANTS = """
to get a refund on a new body | to find the pilot who left them behind
to keep a dying language in the database | to rig one lottery, for a good cause
to be taken off a watch list | to bring a derelict’s crew home
to learn what their missing year was spent on | to get a pet through quarantine
to buy the air rights to their own deck | to shut a mine before it breaks through
to marry someone on the other side of a war | to see a forged diploma made real
to crack a dead partner’s vault | to put an asteroid back where it was
to stop being the face of a product | to get one honest reading from the sensors
to hand over command without a mutiny | to trace a child sent away in a lifepod
to make an android admit that it remembers | to fence a cargo that has started to hatch
to win the free-fall boxing title | to visit the crater that was home
to get asylum before the ship leaves | to have a court martial reopened
to build a drive that everyone says cannot work | to find who is living in the sealed section
to cancel a subscription to their own eyes | to get the water ration raised
to lead pilgrims to a dying star | to blackmail a director, only slightly
to be forgotten by a certain algorithm | to steal a terraformer | to keep two families from meeting
to hear the ocean on a world that has one | to return a medal in person
to map the tunnels under the dome | to get a friend’s backup restored
to delay the evacuation by one day | to find the original of a famous fake
to learn why the probe came back | to buy out an indenture
to find a ship that vanished with a twin aboard | to stand under a real sky
to get a memory back from the pawnshop | to prove that the reactor failure was no accident
to be declared legally alive | to own a ship outright | to get a family off a failing station
to erase eleven seconds of footage | to answer a signal that nobody else hears
to win back a pilot’s licence | to meet the person they were cloned from | to call a general strike
to free a ship’s mind from its owners | to sell a claim before the survey comes back
to wake a lover from cold sleep | to get a transfer to anywhere | to see an admiral tried
to grow one decent tomato | to return an artefact to where it was dug up
to beat the record on the outer run | to have an implant taken out quietly | to defect, with the dog
to get a moon named after a friend | to keep a colony off the charts
to collect nineteen years of back pay | to learn who is paying their medical bills
to ship a coffin home with no scan | to be first to speak with something new
to stop a terraforming project | to pass an inspection, just this once
to buy the bar on the docking ring | to find the last of an old squad
to leak the true casualty figures | to get a child into the academy
to outlive a contract on their life | to replace a failing heart | to salvage the flagship
to know what was in the crate | to get a stolen patent back
to vote in a homeworld’s first election | to stay ahead of a very patient auditor
to broadcast a banned song | to swap places with their double
to shut down a copy of their own mind | to reach a beacon before its battery dies
to see the old gate opened again | to be promoted over one particular person
to smuggle seed stock through the blockade | to retire somewhere with weather
to end a feud between two docks | to keep an obsolete robot from the scrapyard
to see a sealed personnel file | to finish a parent’s star survey
to get a place on the next colony ship | to undo a message still in transit
to corner the market in air filters | to find out why the last crew left
to join any crew that will not ask questions | to warn a world that will not listen
"""

SECRETS = """
Is the backup, and the original is still alive | Is an android, and suspects it
Skipped quarantine, and has a small cough | Rents out their sleeping hours to a stranger
Knows how many lifeboats there really are | Has an implant that reports to someone
Was frozen for a century, and is bluffing | Sold their childhood to pay a fine
Is company property, on paper | Shelters an illegal mind in a kitchen appliance
Closed the bulkhead with people behind it | Has been answering the signal
Is one of twelve, and the others are looking | Shares their body with something polite
Has the codes to a warship that nobody has missed | Gets messages dated next year
Comes from a world that officially never existed | Is wanted for a crime not yet committed
Has never been outside, and lies about it | Holds the one share that decides the vote
"""

TAGS = """
Born in Free Fall | Knows a Guy on Every Dock | Talks to Engines | Former Customs Officer
Reads Raw Sensor Feed | Survived Hard Vacuum | Union to the Bone | Has a Spare Identity
Fluent in Bureaucracy | Flew in the Blockade | Fits in the Ducts | Dropped Out of Medical School
Remembers the Old Codes | Raised by a Ship’s Mind | Can Land Anything Once | Smells a Leak First
Black-Market Regular | Minor Celebrity | Steady at Nine Gravities | Knows Alien Table Manners
Wrote Part of That Software | Salvager’s Eye | Plots Jumps on Paper | Still Has the Uniform
Did Time on an Ice Moon | Friend to Robots | Makes Rations Taste Good | Disinherited Shareholder
Never Trips an Alarm | Good with Explosives, Mostly | Listens to Every Channel
Grew Up on a Frontier | Patches Suits Blindfolded | Knows Salvage Law | Invisible to Cameras
Older Than the Colony | Keeps a Drone Handy | Walked Away from the Crash
Owed a Favour by an Admiral | Has Read the Manual
"""
