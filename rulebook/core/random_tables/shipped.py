"""Retinue's own random tables, for solo play. They suit any setting."""

from functools import cache

from rulebook.core.random_tables.model import Purpose, RandomTable

_HERE = """
Someone at work, who would rather not be watched
Tracks that come in and do not go out
A meal, still warm, and nobody to eat it
A way on, blocked from the other side
Two strangers in the middle of a quarrel
A warning, left by someone in a hurry
Something valuable, in plain sight and out of reach
A hiding place that is already taken
The remains of a fight, with one survivor
An animal that knows this place better than you do
A message meant for someone else
A guard who has been forgotten at their post
Damage that somebody has tried to cover up
A short cut, with a price
Shelter, dry and easy to defend
A thing that you lost, far from where you lost it
A trap that has caught the wrong prey
Someone who is waiting for you by name
A ceremony, half finished
A view of where you are going, and of what is in the way
Supplies for 1d6 days, marked with their owner’s sign
A crowd, all looking the same way
A sound that stops whenever you do
A locked container that is heavier than it looks
Somebody lost, who is sure of the way
A repair that will not hold much longer
The marks of a search, thorough and recent
A trader with one thing that you need
A boundary, and somebody who takes it seriously
Nothing at all, and time to catch your breath
"""

_WANTS = """
To get away from here before someone arrives
To be paid what they were promised
To learn what you know, without asking
To have something carried, unopened
To keep you talking a little longer
To be rid of a thing that they cannot throw away
To find someone who does not wish to be found
To be taken seriously, for once
To put the blame on somebody else
To protect a person who does not deserve it
To get back what was taken from them
To come with you
To finish their work in peace
To see a rival embarrassed
To be forgiven, without having to confess
To know whose side you are on
To sell something quickly
To have a witness for what they are about to do
To keep a promise that they regret
To be let into a place that has shut them out
To hear news of home
To borrow your good name
To make you owe them a favour
To stop you from going any further
To be told that it was not their fault
To test you before they trust you
To hide an injury or an illness
To impress someone who is watching
To undo a bargain
To live through today
"""

_TWISTS = """
Someone here is not who they said they were
It has already been done, by somebody else
There is far less time than you thought
An enemy needs your help, and can pay for it
An ally has made a promise in your name
The thing that you came for is a copy
You were expected
The way back has closed
A bystander saw everything, and is leaving
The victim arranged it
Two of your problems turn out to be one
Someone thought to be gone for good walks in
What you are carrying is wanted by a third party
The orders have changed, and nobody was told why
It works, but much too well
An old debt is called in, here and now
The person in charge is afraid of someone else
You are mistaken for somebody important
A small kindness is repaid at an awkward moment
The danger was keeping something worse away
Your opponents fall out among themselves
The place itself begins to give way
What you were told was true, but out of date
The reward belongs to someone who needs it more
Help arrives, and takes over
Someone changes sides, for a good reason
A secret of yours is common knowledge here
The trail leads back to where you began
A tool that you rely on fails
Both sides make you the same offer
"""

_FIRST_WORDS = """
Abandoned Borrowed Brittle Buried Burning Counterfeit Crowded Distant Divided Drowned Eager Empty
Faithful Forbidden Forgotten Fragile Frozen Generous Guarded Hasty Hidden Hollow Hungry Inherited
Jealous Last Leaking Lucky Mended Missing Noisy Overgrown Patient Poisoned Proud Restless Rival
Sacred Shared Silent Sleeping Stolen Stubborn Tangled Twin Unfinished Unpaid Upturned Wandering
Wounded
"""

_SECOND_WORDS = """
alarm apprentice bargain beacon border bridge burden cargo cellar challenge child cure custom debt
disguise door engine exile feast flock gift grave grudge guest harvest heir hunt key ladder ledger
letter map market mask messenger mirror nest oath patrol prisoner refuge rumour signal song storm
throne toll trail weapon well
"""

KEYS: dict[Purpose, str] = {
    "here": "our.here",
    "wants": "our.wants",
    "twists": "our.twists",
    "sparks": "our.sparks",
}


@cache
def shipped() -> tuple[RandomTable, ...]:
    """The four that have a purpose come first."""

    def ours(purpose: Purpose, name: str, lines: str) -> RandomTable:
        return RandomTable.of(name, lines.strip().splitlines(), key=KEYS[purpose], purpose=purpose)

    return (
        ours("here", "What is here?", _HERE),
        ours("wants", "What do they want?", _WANTS),
        ours("twists", "A twist", _TWISTS),
        ours("sparks", "Sparks", "[[First spark]] [[Second spark]]"),
        RandomTable.of("First spark", _FIRST_WORDS.split(), key="our.first-spark"),
        RandomTable.of("Second spark", _SECOND_WORDS.split(), key="our.second-spark"),
    )
