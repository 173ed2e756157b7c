"""Fate: a cast for any adventure, and a demo."""

from rulebook.core.engine.demo import Demo, DemoCharacter, cast
from rulebook.games.models import Profile
from rulebook.games.shipped.cards import companion, fight, from_cards
from rulebook.games.system import GameSystem

_DECK = """
Henchman
Peak skill 1, Stress 1
Aspects: Paid by the Day
Skills: Fight +1
> One of several, in the same hat.
Calling: Hired help
Manner: Checks what the others are doing first.
Wants: to be somewhere else when it goes wrong

Bandit
Peak skill 2, Stress 1
Aspects: Brave in Company
Skills: Shoot +2, Stealth +1
> Steps out from behind a rock that was too small.
Calling: Highway robber
Manner: Counts you twice, moving his lips.
Wants: a poster with a better likeness

Sentry
Peak skill 2, Stress 2
Aspects: Nothing Gets Past Me
Skills: Notice +2, Shoot +1
> Counts paces under his breath.
Calling: Night watch
Manner: Asks for papers that he cannot read in this light.
Wants: one real intruder, for the record

Bystander
Peak skill 0, Mental stress 1
Aspects: Saw the Whole Thing
Skills: Notice +0
> Still holding the shopping.
Calling: Passer-by
Manner: Begins the story from breakfast.
Wants: to be in the newspaper

Mechanic
Peak skill 2, Stress 1
Aspects: It Only Needs a Kick
Skills: Crafts +2, Drive +1
> Visible from the knees down.
Calling: Mender of engines
Manner: Sucks her teeth at whatever you show her.
Wants: her good spanner back

Informant
Peak skill 2, Mental stress 2
Aspects: Everybody’s Second-Best Friend
Skills: Contacts +2, Deceive +1
> Sits facing both doors.
Calling: Go-between
Manner: Sells each fact in two halves.
Wants: a ticket on the next boat

Reporter
Peak skill 3, Stress 2, Mental stress 3, Consequences 1
Aspects: The Public Has a Right; Always Past Deadline
Skills: Investigate +3, Rapport +2, Stealth +1
> Has a pencil behind each ear.
Calling: Correspondent
Manner: Repeats your words back as a headline.
Wants: the story that her editor spiked

Bruiser
Peak skill 4, Stress 4, Mental stress 2, Consequences 1
Aspects: Built Like a Boiler; Soft on Animals
Skills: Physique +4, Fight +3, Provoke +2
Stunts
Immovable. +2 to defend against being pushed or thrown.
> Goes through doors sideways.
Calling: Persuader
Manner: Takes off your spectacles for you first.
Wants: a small farm, with goats

Ace pilot
Peak skill 4, Stress 3, Mental stress 2, Consequences 1
Aspects: Never Lost a Passenger Yet; Owes Money in Six Ports
Skills: Drive +4, Shoot +3, Notice +2
Stunts
Under the Bridge (1/scene). Shake off one pursuer without a roll.
> A scarf, whatever the weather.
Calling: Flier for hire
Manner: Explains everything with both hands.
Wants: a race against the one who got away

Master thief
Peak skill 5, Stress 3, Mental stress 3, Consequences 2
Aspects: Was Never Here; Must Leave a Card; Honour of a Sort
Skills: Burglary +5, Stealth +4, Deceive +3, Athletics +2
Stunts
Already Have It (1/scene). Produce one small thing that was in the room.
> Looks like someone whom you almost know.
Calling: Collector
Manner: Hands back your watch as a greeting.
Wants: a lock that is worth the evening

Mastermind
Peak skill 6, Stress 2, Mental stress 4, Consequences 3
Aspects: All According to Plan; Cannot Resist Explaining; A Friend in Every Ministry
Skills: Lore +6, Resources +5, Will +4, Provoke +3
Stunts
A Double. The first time that they are taken out, it was someone else.
> Has laid a place for you.
Calling: Patron of the sciences
Manner: Finishes your sentences, correctly.
Wants: one person clever enough to admire it
"""


def starters(system: GameSystem) -> list[Profile]:
    return from_cards(system, _DECK)


def demo(system: GameSystem) -> Demo:
    known = {it.name: it for it in starters(system)}
    friend = companion(
        "Bosun",
        ["Can Splice Anything", "Afraid of Heights"],
        "Ship’s rigger",
        "Keeps one hand on something solid.",
        "a post on the ground",
    )
    rival = cast(
        known["Bruiser"],
        name="Mister Anvil",
        calling="The count’s valet",
        manner="Folds his jacket before a fight.",
        want="the case returned unopened",
    )
    scene = fight(
        "The Cargo Deck",
        {rival.name: 1, "Henchman": 3},
        "Master thief",
        "The ship loses height",
        "The cargo doors are open on two miles of night. A very large man is folding his jacket.",
    )
    return Demo(
        name="The Midnight Airship",
        characters=[DemoCharacter("Juno"), DemoCharacter("Kit"), DemoCharacter("Professor Abara")],
        roster=[system.profile_type.model_validate(friend), rival],
        extras=[known["Henchman"], known["Master thief"]],
        encounters=[scene],
    )
