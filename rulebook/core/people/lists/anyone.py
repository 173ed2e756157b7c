"""What people are like in any age."""

TEMPERS = """
Cheerful about terrible things | Gravely polite | Suspicious of kindness | Eager to be liked
Bone-tired and past caring | Loud and generous | Dry as dust | Quick to anger, quicker to apologize
Shy until the subject is work | Grandly condescending | Motherly to everyone | Nervous and thorough
Blunt to the point of injury | Dreamy and late | Smooth as a bribe | Gloomy and always right
Brisk and overbooked | Flirts out of habit | Calm in a way that worries people
Boastful but good for it | Humble as a tactic | Curious past all manners | Prickly about rank
Easily delighted | Slow to speak and hard to stop | Earnest and humourless
Conspiratorial about trifles | Sulky but dependable | Theatrically wronged | Patient as a heron
Restless and cornered | Warm, and forgets you at once | Stern with a soft centre
Mocking, self included | Devout and practical | Competitive about everything
Apologetic and immovable | Hearty and not listening | Watchful and sparing | Recklessly honest
Fussy and brave | Wistful for better days | Sly and lazy | Fiercely proud of small things
Rattled, and hiding it badly | Gentle and very direct | Sour until fed
Hopeful against the evidence | Businesslike even in grief | Friendly as a pickpocket
"""

HABITS = """
answers questions with questions | whispers anything important | finishes your sentences, wrongly
laughs a beat late | never uses a name when a nickname will do | is always eating
stands much too close | repeats your last three words | numbers every point
looks at your shoes while talking | begins with “to be fair”
tells one story, differently each time | haggles over gifts | says goodbye several times
straightens other people’s collars | pauses so long that you start again
speaks of themself as “we” | mangles proverbs | bets on everything
talks only to the quietest person present | winks at the wrong moments | apologizes to furniture
keeps glancing at the door | uses long words, nearly correctly | sighs before agreeing
writes down what you say | cites a spouse as the final authority | swears inventively and softly
cannot whisper | drums out a march on any surface | gives advice in threes
acts out both sides of a quarrel | yawns when frightened | corrects your grammar
lists their ailments by way of greeting | agrees warmly, then does otherwise
sniffs before bad news | shuts both eyes to think | calls everyone “captain”
trails off just before the point | shakes hands and does not let go | explains their jokes
paces while others sit | asks what you paid for that | never says no outright
"""

SECRETS = """
Is living under a dead friend’s name | Cannot read, and has bluffed for years
Has two families, a day apart | Started the fire | Is being blackmailed, over the wrong thing
Recognizes one of the party, and hopes it is not mutual | Has a month to live, and feels wonderful
Let someone else take the blame, and visits them | Is hiding a fugitive, who will not leave
Has already spent the money | Writes the anonymous letters | Is far richer than they look
Was paid to be here today | Saw who did it, and is fond of them | Has a bag packed for tonight
Is in love with their worst enemy | Ran away once, and was decorated for it
Has promised the same thing to two dangerous people | Takes the party for someone else entirely
Remembers nothing before last winter | Is the informer everyone is hunting
Sends half of all they earn to someone they wronged | Knows a way in that is meant to be sealed
Was hired to kill someone, and befriended them | Has a child in a high place, who does not know
Understands the language they pretend not to | Faked a death, and went to the funeral
Is covering for a sibling, again | Has the missing thing under the bed | Knows they are followed
"""

TAGS = """
Honest Face | Never Forgets a Debt | Sleeps with One Eye Open | Stronger Than They Look
Lies Beautifully | First Through the Door | Always Has String | Hears a Pin Drop
Too Stubborn to Fall | Everyone’s Confidant | Counts the Exits | Lucky at the Worst Times
Steady Hands | Voice Like a Foghorn | Looks Like They Belong | Reads a Room | Drives a Hard Bargain
Nobody Gets Left Behind | Fights Dirty | Head for Figures | Beneath Notice | Runs Like a Hare
Has Seen Worse | Asks the Obvious Question | Perfect Mimic | Iron Stomach | Packed a Spare
Terrifying When Quiet | Makes a Fine Distraction | No Fear of Heights | Good with Children
Spots a Cheat | Throws True | Keeps Spirits Up | Knows When to Run | Can Wait All Night
Picks Up Languages | Remembers Every Word | Takes the Blame Well | Friends in Low Places
"""
