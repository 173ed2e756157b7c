"""What people do in a fantasy, and what goes with it. `callings.py` says how these are laid out."""

COMMON_FOLK = """
Ferryman, ferrywoman, boatman, boatwoman, bargeman, bargee: civilian
Manner: counts strokes under their breath | weighs you by eye, and says the figure
Wants: the fare, up front | to stop the bridge being built | someone else to make the night crossing
Secret: Rowed a body over last night, and it thanked them | Knows a ford, and keeps it quiet

Innkeeper, landlord, landlady, tavern keeper, barkeep, bartender, host: civilian halfling
Manner: polishes the same mug throughout | adds to your bill aloud as you talk
Wants: the guest in room four gone | one night with no furniture broken
  a famous guest to boast of
Secret: Reads every letter left in their care | Lost the inn at cards, and the winner is due

Potboy, barmaid, serving girl, serving boy, waiter, waitress, server: civilian minor
Manner: talks in passing, a sentence each trip | does the regulars’ voices
Wants: a tip big enough to leave on | to know who the hooded guest is | to sit down for one minute
Secret: Is paid by three people to report on each other | Found a purse, and a finger in it

Smith, blacksmith, farrier, armourer, armorer: civilian dwarf
Manner: shouts, from years at the anvil | tuts at the state of your gear
Wants: a lump of star iron | payment for forty spearheads | to know who is copying their mark
Secret: Made a key from a wax mould, no questions asked | The apprentice does all the fine work

Farmer, peasant, ploughman, farmhand, villager, commoner: civilian halfling minor
Manner: answers everything with the weather | leans on whatever is nearest
Wants: whatever is in the barn out of the barn | six more hands before the rain
  a son home from the levy
Secret: Ploughed up a crown and buried it again | Leaves a calf at the wood’s edge every month

Fisher, fisherman, fishwife, eeler, netter: civilian minor
Manner: mends a net while talking | shows the size of everything with both hands
Wants: to catch the tide | a share of the wreck on the sandbar | the thing that took the boat dead
Secret: Threw back something that offered three wishes | Shows a false light on stormy nights

Miller: civilian
Manner: sneezes flour | rests a thumb on any scales in reach
Wants: the dam upstream broken | to know what turns the wheel at night | a ban on hand mills
Secret: Has a loft full of grain in a hungry year | Cuts the flour with chalk, and lately with worse

Baker, cook, butcher, brewer: civilian halfling
Manner: feeds you instead of answering | breaks off to sniff for burning
Wants: saffron by tomorrow, from anywhere | an honest opinion of this pie | a rival’s recipe
Secret: Sends messages into the gaol inside loaves | Has had no sense of taste since the fever

Shepherd, shepherdess, goatherd, drover, swineherd: civilian minor
Manner: counts the party, twice | whistles orders at people
Wants: one particular ewe back | to be believed about the lights on the hill | a day in town
Secret: The flock has one more every morning | Saw the murder from the hill, and knows the coat

Pedlar, peddler, tinker, hawker: civilian halfling
Manner: has the very thing, somewhere in this pack | drops the price before you object
Wants: company past the gibbet | to be rid of one item, at any price | news worth carrying
Secret: Is mapping the defences for a foreign lord | One of the fake charms has begun to work

Merchant, trader, shopkeeper, shop keeper, grocer, chandler: civilian dwarf
Manner: fingers the cloth of your sleeve | calls everything an opportunity
Wants: guards who will work for a share | a rival’s wagons three days late | to sell before noon
Secret: Is ruined, and the bales are full of straw | Pays the bandits to rob everyone else

Moneylender, banker, pawnbroker, money changer: civilian dwarf
Manner: never raises their voice | rounds nothing, ever
Wants: a word with someone the party knows | a pledge fetched from a tomb | to be liked, for once
Secret: Holds the lord’s signet in pawn | Quietly forgives the debts of widows

Beggar, beggarwoman, vagrant, tramp, drunk, drunkard: civilian minor
Manner: blesses and curses in the same tone | knows your name already
Wants: your boots, when you have done with them | to be looked in the eye | their old corner back
Secret: Owns the house they sit outside | Commanded the army that lost the war

Urchin, child, boy, girl, orphan, kid: civilian minor
Manner: holds out a palm before each answer | copies the walk of the biggest person here
Wants: to hold the sword, just once | a big sister found | a penny to show you the way
Secret: Sleeps inside the castle, and knows the way in | Is the missing heir, and likes this better

Gravedigger, sexton, undertaker: civilian
Manner: measures you with a glance | gossips about the dead as neighbours
Wants: the dead to stay where they are put | one mourner for this afternoon | a drier plot
Secret: Last week’s coffin was much too light | Sells to a physician on moonless nights

Rat-catcher, ratcatcher, sweep, chimney sweep: civilian minor
Manner: consults the terrier | stops to listen to the walls
Wants: to know what the rats are running from | paying by the tail | a much bigger dog
Secret: Breeds them | Has a treaty with the rats, and is behind on its terms

Midwife, herbalist, healer, wise woman: civilian cleric
Manner: takes your pulse unasked | remembers everyone as a baby
Wants: an escort to a birth in the woods | a root that grows only on graves | one night’s sleep
Secret: Knows that the heir was a twin | Has delivered something with hooves, and visits it

Apothecary, physician, doctor, surgeon, barber, alchemist: civilian mage
Manner: asks to see your tongue | tastes things to find out what they are
Wants: a volunteer | a fresh gland from something dangerous | to know who bought all the nightshade
Secret: Has seen three cases of plague, and told nobody | Every remedy is the same gin

Scribe, clerk, librarian, scholar, sage, lawyer: civilian mage elf
Manner: spells out names to be sure of them | gives a source for every remark
Wants: a book back, eleven years overdue | a rubbing from a dangerous wall | a rival proved wrong
Secret: Added one line to the town charter | Copied a page that now whispers

Ostler, stable hand, stable boy, groom, carter, coachman: civilian minor
Manner: addresses the horse instead of you | clicks their tongue to hurry people
Wants: the owner of the grey mare to come back | a fast road and no questions
  a stable of their own
Secret: Hires out the guests’ horses by night | Knows who rode out at midnight, and came back wet

Sailor, sea captain, seaman, deckhand, docker, porter: civilian
Manner: stands braced for a swell | tops every story with a wetter one
Wants: a berth on anything leaving tonight | back pay from a sunken ship | to get far from the sea
Secret: Was the only survivor, and not by luck | Has half a chart tattooed where it does not show

Miner, mason, quarryman, prospector: civilian dwarf
Manner: checks the ceiling on entering | knocks on walls, and waits
Wants: the lowest gallery sealed | help to dig out a friend | a partner who cannot count
Secret: Something knocked back, and they have been trading | Struck silver under the temple

Weaver, tailor, seamstress, cobbler, washerwoman, laundress: civilian
Manner: talks through a mouthful of pins | tells where you have been from your hem
Wants: paying for a wedding that was called off | to dress someone who will be seen
  a bolt of forbidden purple
Secret: Got the blood out of a very fine shirt | Is making twelve guard uniforms, not for guards

Servant, maid, butler, steward, footman, page: civilian
Manner: agrees in a way that means no | is suddenly there
Wants: a broken vase replaced by six | a reference | the young master kept out of trouble
Secret: The master died in spring, and the staff carry on | Has a copy of every key

Pilgrim, traveller, traveler, wanderer, refugee: civilian minor
Manner: asks how far it is now | shows you the blisters
Wants: to walk behind someone armed | a stone carried the last mile | never quite to arrive
Secret: Is paid to do a murderer’s penance | Has been there, and the shrine is empty

Tax collector, toll keeper, tollkeeper, reeve, bailiff, official: civilian
Manner: counts your belongings, lips moving | says “I don’t make the rules”
Wants: a penny a leg | an escort to a village that ate the last one | the sums to come out
Secret: The tax was abolished two years ago | Makes up the poor’s share out of the rich’s

Noble, lord, lady, nobleman, noblewoman, courtier, baron, mayor: noble civilian
Manner: speaks to you through a servant, present or not | gets your name wrong, graciously
Wants: some letters back, unread | to be seen with dangerous people | a cousin to meet with delay
Secret: Owns nothing but the clothes | Was the valet, until the shipwreck
"""

ADVENTUROUS = """
Guard, gate guard, watchman, sentry, gaoler, jailer, town guard, city guard: fighter minor
Manner: says “move along” when stuck for words | shifts from foot to aching foot
Wants: a quiet hour until the bell | one arrest that the captain notices | a reason to look away
Secret: Was asleep when it happened | Has forgotten the password, and accepts any

Sellsword, mercenary, soldier, veteran, bodyguard, deserter: fighter dwarf barbarian
Manner: prices every favour by the day | sits facing the door
Wants: eight months’ back pay | to be on the winning side for once | a dead friend’s share delivered
Secret: Is being paid by the other side as well | Has never killed anyone

Knight, captain, guard captain, sergeant, paladin: paladin fighter notable major
Manner: makes a vow of every small promise | inspects you as if on parade
Wants: a worthy opponent before dusk | a way out of an oath, with honour | a squire who lasts
Secret: The famous deed was the squire’s | Took the armour, and the name, from a ditch

Pit fighter, wrestler, brawler, thug, bouncer, raider, barbarian: barbarian monk fighter
Manner: names each scar as an old friend | is very gentle with cups
Wants: a rematch | to lose on Saturday, convincingly | someone to write home for them
Secret: One more blow to the head will be the last | Keeps doves, and would kill for them

Hunter, huntress, poacher, trapper, tracker, guide, scout, forester: ranger fighter elf halfling
Manner: stands downwind of you | points with the chin
Wants: to know what left this print | an arrow back before it is recognized | to be out of this town
Secret: Shot something that turned back into a person | Has been lost for two days

Cutpurse, pickpocket, burglar, thief, fence: thief halfling
Manner: hands back your things as a courtesy | never stands in the middle of a room
Wants: to put something back | a loud distraction at nine | a buyer with no curiosity
Secret: Stole a thing that will not be put down | Informs for the watch on Tuesdays

Smuggler, bandit, highwayman, highwaywoman, outlaw, pirate: thief ranger fighter
Manner: calls every crime “the trade” | is scrupulous about small courtesies
Wants: a pardon, in writing | one crate taken through the gate | a better likeness on the poster
Secret: Opened the cargo, and has been feeding it | The gang of forty is three people and some hats

Gambler, spy, charlatan, con artist, informer, assassin: thief bard elf
Manner: gives a different home town each time | shuffles cards one-handed
Wants: a stake for one last game | an introduction | to be seen here, all evening
Secret: Has forgotten which side they began on | Was hired to watch one of the party

Minstrel, bard, actor, jester, juggler, storyteller: bard civilian elf
Manner: tries out rhymes for your name | bows after ordinary remarks
Wants: to be there when something happens | a lute out of pawn | one verse never sung again
Secret: The songs carry orders for the rebels | Got every good song from someone in a well

Priest, priestess, acolyte, preacher, cleric, inquisitor: cleric paladin
Manner: forgives you in advance | glances upward for a second opinion
Wants: a new roof | a relic that is really a relic | one of the party at the dawn service
Secret: Something else has been answering the prayers
  Heard a confession, and has three days to act

Friar, monk, nun, abbot, abbess: monk cleric
Manner: keeps a vow of silence, mostly | tells parables with no point
Wants: the abbey’s cask back | a runaway novice left unfound | to be tempted, just to see
Secret: Is wanted in three counties, under the tonsure | Guards a door, and has left it unwatched

Hermit, hedge witch, witch, druid, fortune teller, seer: druid mage cleric elf
Manner: answers the question you will ask next | passes on remarks from the birds
Wants: a lock of your hair, for nothing much | the woodcutters gone by spring
  a promise, unspecified
Secret: Made up one prophecy, and it is coming true | Is all that keeps the hill asleep

Wizard, mage, sorcerer, sorceress, magician, apprentice, necromancer: mage elf
Manner: says “fascinating” at bad moments | pats out small fires in one sleeve
Wants: someone to go in first | a familiar coaxed down | to borrow your shadow until Thursday
Secret: The toad is the real wizard | Summoned something, and is not sure that it left

Adventurer, treasure hunter, tomb robber, explorer: fighter thief mage cleric dwarf elf halfling
Manner: taps the floor ahead with a pole | divides everything into shares, aloud
  listens at doors, even open ones | names the friend each trap has killed
  appraises your gear as if you were dead | sleeps in armour, and creaks
Wants: a bigger share | to lead, since nobody else can | one good haul, and then a farm
  a friend raised from the dead | first pick of anything magical | to go home and not be laughed at
  to join a luckier company | a look at your map | to get there before anyone else
Secret: Pocketed the best gem from the last haul | Shut the door on a friend who was still running
  Is terrified of the dark | Has sold the route to someone else | Was bitten, and has told nobody
  Drew the map from imagination
"""
