"""What people do in science fiction, and what goes with it. `callings.py` has the layout."""

COMMON_FOLK = """
Courier, messenger, runner: civilian scout
Manner: jogs on the spot while you answer | needs a thumbprint for everything
Wants: a signature, anyone’s | to be across the station in nine minutes | the parcel to stop ticking
Secret: The parcel is in their skull | Has carried one letter for six years, and read it

Dockhand, docker, cargo handler, loader, stevedore, porter: brute civilian minor
Manner: guesses the mass of everything | signals with both arms, even up close
Wants: bay nine left alone until morning | your name on the strike ballot
  double pay for that crate
Secret: Lives in a container marked as in transit | Heard knocking in a crate, and loaded it anyway

Bartender, barkeep, barmaid, waiter, waitress, innkeeper: civilian
Manner: pours what you need, not what you ordered | remembers people by their drinks
Wants: a dead crew’s tab settled | one real lemon | the booth at the back vacated
Secret: Every table is wired, for three different clients | Was an admiral on the losing side

Noodle seller, cook, chef, vendor: civilian minor
Manner: will not talk until you eat | calls everyone “cousin”
Wants: a pitch nearer the lifts | live yeast through quarantine | the inspector distracted
Secret: The broth is older than the station, and may be aware | Feeds forty stowaways every night

Customs officer, customs clerk, inspector, clerk, official, bureaucrat: civilian officer
Manner: says “interesting” and writes something down | stamps things for emphasis
Wants: the blue form, not the teal one | one big seizure before the review | to close on time
Secret: Waved through the thing on the news | Was made redundant last year, and still comes in

Asteroid miner, miner, prospector, driller: civilian brute
Manner: talks as if air cost money | coughs, and checks the colour
Wants: a claim filed before the company hears | a partner dug out | a bath, with water
Secret: The rock is hollow, and furnished | Has been drawing a dead partner’s air ration

Hydroponics farmer, farmer, gardener, botanist, colonist, settler: civilian scientist
Manner: introduces the plants by name | rubs everything between finger and thumb
Wants: bees, at any price | two more hours of light a day | the supply ship to be real this time
Secret: The crop has failed, and the front rows are plastic
  Something native has crossed with the beans

Free trader, trader, merchant, shopkeeper, dealer, pawnbroker: trader civilian
Manner: checks prices in one eye while smiling | throws in a free sample of nothing much
Wants: nine tonnes of socks off their hands | to undock before the bank opens | an exclusive
Secret: Has sold the same cargo three times | The ship owns the business, and they are the front

Salvager, scavenger, scrapper, junk dealer: scout engineer civilian
Manner: eyes your implants for resale | pockets loose screws
Wants: a tow, and no questions | first go at the wreck | to know what this part does
Secret: The wreck was not empty when they started cutting | Has a warhead, and uses it as a table

Reporter, journalist, broadcaster: civilian diplomat
Manner: asks you to say that again, with feeling | narrates events as they happen
Wants: a second source | ten minutes in the restricted section | you, on the record
Secret: Invented the witness, who has just called | Files every story with the police first

Preacher, chaplain, priest, monk, pilgrim, missionary: diplomat civilian
Manner: blesses machinery in passing | waits out silences with a smile
Wants: passage for sixty of the faithful | a funeral for a robot | one convert, for the report
Secret: Has decoded the holy signal, and it is an advert | Smuggles people out in the coffins

Lounge singer, singer, musician, entertainer, actor, dancer: civilian diplomat
Manner: finds the best light before speaking | hums your last sentence back
Wants: the rights to their own voice | an admirer discouraged | a booking anywhere sunward
Secret: Is the third person to wear this face | The set list tells the pirates which ship to hit

Tourist, passenger, traveller, traveler, refugee: civilian minor
Manner: takes pictures of ordinary doors | reads aloud from an outdated guide
Wants: their luggage, last seen two systems ago | to see the real station | a stamp on one last form
Secret: Is travelling on a dead twin’s papers | Owns the company, and is taking notes

Duct kid, kid, child, boy, girl, urchin, stowaway, orphan: scout civilian minor
Manner: answers from somewhere above you | trades facts one for one
Wants: a look at your ship | to be on a register, any register | batteries for a friend
Secret: Knows a deck that is on no plan | Is being raised by the maintenance system

Janitor, cleaner, steward, recycler: civilian engineer minor
Manner: mops round your feet until you move | knows people by their rubbish
Wants: to know what keeps blocking vent twelve | you to stay off the wet part | a thank-you
Secret: Has the only pass that opens everything | Has pieced together the shredded evacuation list

Executive, director, manager, company agent, lawyer, banker: diplomat trader civilian
Manner: calls disasters “learnings” | gives you exactly four minutes
Wants: a problem gone by the end of the quarter | someone deniable | a signature on page ninety
Secret: Has had no word from head office in two years | Has already sold the station

Envoy, diplomat, ambassador, governor, noble, politician: diplomat notable major
Manner: rephrases your insult as a proposal | observes the etiquette of somewhere else
Wants: the talks to last one more week | a gift replaced before it is opened | a neutral ship
Secret: Their government fell on Tuesday | Mistranslated one word, and it started the war

Interpreter, translator, fixer, guide: diplomat trader spy
Manner: says everything twice, the second time nicer | knows someone who knows someone
Wants: ten per cent | a favour, to be named later | two clients kept apart tonight
Secret: Has been improving both sides’ offers for years | Owes everyone the same money
"""

ADVENTUROUS = """
Security guard, guard, sentry, security officer, cop, police officer, marshal: soldier minor
Manner: reads warnings off a card | mutters into a radio that is switched off
Wants: no paperwork tonight | to see some identification | backup, requested an hour ago
Secret: The gun has had no charge since the budget cuts | Wiped the footage, for a friend

Mercenary, soldier, marine, veteran, trooper, bodyguard, deserter: soldier brute
Manner: gives directions by the clock face | eats as if timed
Wants: half now, half after | the rest of the squad found | a contract with no children in it
Secret: Is listed as dead, and the family needs the pension | Still obeys one spoken code word

Bounty hunter, hunter, tracker, debt collector, detective: scout soldier spy
Manner: compares your face with a list | lets you finish, then asks again
Wants: to know if you have seen this person | a prisoner minded for an hour | expenses
Secret: Found the target years ago, and married them | Holds a warrant for one of the party

Enforcer, thug, bouncer, ganger, pirate: brute soldier smuggler
Manner: admires how breakable things are | apologizes beforehand
Wants: this week’s payment | to be asked for an opinion | a way out of the outfit
Secret: The boss has been dead a month, and they give the orders | The arms are rented, and overdue

Ship’s captain, captain, commander, admiral: officer notable major
Manner: ends conversations with “carry on” | listens to the engines while you talk
Wants: a crew by morning | an order put in writing | one more voyage out of the old ship
Secret: Heard the distress call, and kept going | Is going blind, and the mate covers for it

Quartermaster, first mate, officer, lieutenant, traffic controller, cadet: officer
Manner: repeats orders back, with a tone | gives times to the second
Wants: the count to match, just once | a command of their own | your ship moved, now
Secret: Keeps an imaginary crewman, who has been promoted | Has been asked to lead the mutiny

Shuttle pilot, pilot, ferryman, cab driver, driver, navigator: pilot
Manner: flies the story with both hands | calls every landing “textbook”
Wants: the fare, and the cleaning charge | to try the gap in the rings | a witness for the inquiry
Secret: Has never landed without the autopilot | Loses eleven minutes on every run, at the same spot

Test pilot, racer, fighter pilot, ace: pilot
Manner: is bored by anything under three gravities | signs things unasked
Wants: a sponsor with no morals | a rival’s engine looked at | one clean run
Secret: Blacks out in the turns | Ejected first, and the report says last

Mechanic, engineer, technician, repairman: engineer
Manner: sucks their teeth before naming a price | hits things, and they work
Wants: a part that is no longer made | to know who did this to the wiring | six hours, not two
Secret: Life support has been on the spare since spring | Builds a small fault into every repair

Hacker, programmer, data broker, slicer: engineer spy scientist
Manner: answers before you finish, having read your mail | types on any flat surface
Wants: thirty seconds at a real terminal | an old handle forgotten | this plugged in, anywhere
Secret: Something in the network does the work, for favours | Just guesses passwords

Medic, doctor, surgeon, nurse, physician, paramedic: medic
Manner: scans you in the middle of a handshake | says “this will hurt” about everything
Wants: a cold box taken through customs | a donor of your exact type | to sleep for nine hours
Secret: Trained as a vet | Has a patient who is not human any more, and is happier

Implant fitter, street doctor, pharmacist, chemist, therapist: medic scientist
Manner: suggests improvements to your face | hums along with the drill
Wants: a recalled batch back, from its wearers | a test subject | you to forget this address
Secret: The stock is second-hand, and remembers | Keeps a copy of every mind that goes under

Xenobiologist, scientist, researcher, biologist, physicist, professor: scientist
Manner: says “oh, lovely” at horrors | labels things, including you
Wants: a live one | the funding renewed by Friday | specimen six back in its jar
Secret: The great discovery was a smudge on the lens | Is the experiment

Surveyor, explorer, scout, archaeologist, cartographer: scout scientist pilot
Manner: is out of practice at talking | paces out every room
Wants: a lift back to a place not on the chart | someone to check these readings | fresh fruit
Secret: Found a paradise, and reported a rock | Found their own boot print in a sealed ruin

Smuggler, gunrunner, fence, thief, pickpocket: smuggler
Manner: never says a noun if “the item” will do | leans on the panel that you should not open
Wants: a clean transponder | a respectable face for one trip | the cargo collected, at last
Secret: Carries medicine at a loss, and would die of shame | Dumped the load, and still took the fee

Gambler, con artist, card sharp, forger: smuggler spy trader
Manner: offers odds on your next sentence | has been to your home town, what a coincidence
Wants: a partner who looks honest | to lose a moon won last night | a seat at the top table
Secret: An implant counts the cards, and wants a cut | Has fallen for the mark

Cultural attaché, spy, agent, informer, assassin: spy diplomat
Manner: is hard to describe afterwards | greets you with half a password
Wants: a bag left on a bench | to come in from the field | to know who else has asked
Secret: Reports to both sides, and neither reads it | Does not know yet, and will wake on a phrase
"""
