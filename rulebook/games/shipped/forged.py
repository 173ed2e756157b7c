"""Forged in the Dark: people of a crooked city, and a demo."""

from rulebook.core.engine.demo import Demo, DemoCharacter, cast
from rulebook.games.models import Profile
from rulebook.games.shipped.cards import companion, fight, from_cards
from rulebook.games.system import GameSystem

_DECK = """
Lookout
Tier 0, Rating 1
Edges: Overlooked
Flaws: Hungry
> A child on a step, who has been there all day.
Calling: Eyes for hire
Manner: Holds out a hand before each answer.
Wants: a place in a real crew

Dock toughs
Tier 1, Rating 1
Scale: A gang of six
Edges: Fearless in a crowd
Flaws: Drunk by ten
> Hooks in their belts, and nothing to unload.
Calling: Muscle by the hour
Manner: All laugh a moment after the biggest does.
Wants: last month’s wages

Bandit
Tier 1, Rating 1
Edges: Knows every back lane
Flaws: Owes everyone
> A scarf over the face, and a borrowed pistol.
Calling: Stopper of carriages
Manner: Says please, out of habit.
Wants: one score that needs no running

Constable
Tier 1, Rating 2
Assets: A whistle, and friends in earshot
Flaws: Takes bribes
> A wet cape and sore feet.
Calling: Walker of the night beat
Manner: Mentions the price of coal, and waits.
Wants: a transfer to a dry district

Fence
Tier 1, Rating 2
Assets: Three back doors
Edges: Knows what everything is worth
> Sells umbrellas, to nobody.
Calling: Dealer in lost property
Manner: Finds a flaw in it before it is unwrapped.
Wants: one piece too fine to sell

Ledger clerk
Tier 1, Rating 1
Assets: Keys to the records room
Flaws: Keeps copies
> Ink on one cuff, and a tremor.
Calling: Under-clerk of customs
Manner: Whispers, even about the weather.
Wants: one entry to have never been made

Inspector
Tier 3, Rating 3
Assets: Warrants, already signed
Moves
One More Thing. Starts a clock of four that ends in a name.
> Stands in the rain, looking at the wrong window.
Calling: Officer of the magistrate
Manner: Thanks you for things that you did not say.
Wants: a case that nobody above can close

Duellist
Tier 2, Rating 3
Edges: Deadly, one to one
Moves
First Blood. Deals harm before anyone can roll, unless it is resisted.
> Dressed a season ahead, with one plain glove.
Calling: Second for hire
Manner: Looks at your wrist and never at your face.
Wants: to lose, once, honestly

Medium
Tier 2, Rating 2
Assets: A bottle that must stay corked
Flaws: Is not always alone in there
> Grey at thirty.
Calling: Interpreter for the dead
Manner: Pauses to let someone else finish speaking.
Wants: an hour of real silence

Guild enforcers
Tier 3, Rating 3
Scale: A gang of twelve
Moves
Close the Street. Every way out but one is watched.
> Matching coats, and no hurry.
Calling: Collectors of dues
Manner: Read you the rule before they break your arm.
Wants: an example made before quarter day

Magnate
Tier 5, Rating 4
Assets: A bank, a newspaper and two judges
Moves
Buy It. Whatever the crew relies on has a new owner.
> Smaller than the portraits.
Calling: Benefactor of the city
Manner: Asks what you would need, and writes it down.
Wants: the one street that will not sell
"""


def starters(system: GameSystem) -> list[Profile]:
    return from_cards(system, _DECK)


def demo(system: GameSystem) -> Demo:
    known = {it.name: it for it in starters(system)}
    friend = companion(
        "Old Marl",
        ["Knows the Drains", "Owed by Every Boatman"],
        "Boatman",
        "Gives the tide in place of a greeting.",
        "to die owing nothing",
    )
    rival = cast(
        known["Inspector"],
        name="Inspector Voss",
        calling="The magistrate’s terrier",
        manner="Peels an orange through every interview.",
        want="whoever hired you",
    )
    scene = fight(
        "The Bonded Warehouse",
        {rival.name: 1, "Constable": 2},
        "Duellist",
        "The alarm spreads",
        "The crate is where you were told. So is a woman sitting on it, peeling an orange.",
    )
    return Demo(
        name="The Customs House Job",
        characters=[DemoCharacter("Sparrow"), DemoCharacter("Dutch"), DemoCharacter("Ione")],
        roster=[system.profile_type.model_validate(friend), rival],
        extras=[known["Constable"], known["Duellist"]],
        encounters=[scene],
    )
