"""Years of factions, ties and memories, spread over a roster at random."""

import random

from campaign.models import Campaign
from npcs.models import Enmity, Membership, Memory, PlayersNote, Rumour, Tie
from npcs.models.lines import fold_line

GROUPS, TIES, MEMORIES, NOTES, RUMOURS, THREADS = 100, 3_000, 10_000, 2_000, 500, 20
MEMBERS, NIGHTS = 10, 100


def add_lore(campaign: Campaign) -> None:
    """Half of all of it is known to the players. Each group has a goal and an opponent."""
    noise, npcs = random.Random(2), list(campaign.npcs.all())
    groups = [
        campaign.groups.create(name=f"House {it}", known=bool(it % 2)) for it in range(GROUPS)
    ]
    for group, target in zip(groups, [*groups[1:], groups[0]], strict=True):
        Enmity.objects.create(group=group, target=target)
        campaign.goals.create(group=group, name=f"Bring down {target}", segments=12)
        Membership.objects.bulk_create(
            Membership(group=group, npc=npc, known=bool(at % 2))
            for at, npc in enumerate(noise.sample(npcs, MEMBERS))
        )
    keys = [it.key for it in npcs] + [it.key for it in groups]
    ends = (noise.sample(keys, 2) for _ in range(TIES))
    Tie.objects.bulk_create(
        Tie(campaign=campaign, one=one, text="owes a debt to", other=other, known=bool(at % 2))
        for at, (one, other) in enumerate(ends)
    )

    def line(at: int) -> dict[str, object]:
        text = f"Was owed {at} silver for the mule."
        return {"campaign": campaign, "text": text, "folded": fold_line(text), "night": at % NIGHTS}

    Memory.objects.bulk_create(
        Memory(
            npc=noise.choice(npcs),
            is_known=bool(at % 2),
            is_promise=not at % 10,
            is_open=not at % 100,
            **line(at),
        )
        for at in range(MEMORIES)
    )
    Rumour.objects.bulk_create(Rumour(**line(at)) for at in range(RUMOURS))
    PlayersNote.objects.bulk_create(
        PlayersNote(about=noise.choice(npcs).key, signed="Ilse", **line(at)) for at in range(NOTES)
    )
    for number in range(THREADS):
        thread = campaign.threads.create(name=f"Who hid mule {number}?")
        for clue in ("It was shod backwards.", "It knew the way.", "It came back fatter."):
            thread.clues.create(campaign=campaign, text=clue)
