"""Treasure types, and what they come to."""

from osrlib import data
from osrlib.core import items, monsters, treasure

from rulebook.bx.library.adapters import Stream, plain
from rulebook.bx.sheet import Book
from rulebook.bx.treasure import Treasure
from rulebook.core.dice import Dice


def treasure_letters(letters: list[str], in_lair: list[str]) -> tuple[list[str], ...]:
    """Treasure types sorted into what each monster carries, the group carries, and a lair holds."""
    reference = monsters.TreasureRef(letters=tuple(letters), parenthetical=tuple(in_lair))
    plan = treasure.plan_treasure_ref(reference)
    return list(plan.individual), list(plan.group), list(plan.lair)


def roll_treasure(letter: str, kind: Book, dice: Dice) -> Treasure:
    ids = monsters.IdAllocator()
    found = treasure.generate_treasure(letter, tier=kind, stream=Stream(dice), allocator=ids)
    return bundle(found)


def bundle(found: items.GeneratedTreasure) -> Treasure:
    return Treasure(
        coins=found.coins.model_dump(exclude_defaults=True),
        gems=[it.value_gp for it in found.valuables if it.kind == "gem"],
        jewellery=[it.value_gp for it in found.valuables if it.kind == "jewellery"],
        magic_items=[magic_item(it) for it in found.magic_items],
    )


def magic_item(item: items.MagicItemInstance) -> str:
    template, details = items.magic_item_template(item), []
    if item.base_item_id and not template.base_item_id:
        details.append(item.base_item_id.replace("_", " "))
    if item.charges_remaining is not None:
        details.append(f"{item.charges_remaining} charges")
    if isinstance(spells := item.state.get("spells"), tuple):
        details += [data.load_spells().get(str(it)).name for it in spells]
    if mind := item.sentience:
        details.append(f"sentient, INT {mind.intelligence}, Ego {mind.ego}, {mind.alignment}")
    name = plain(template.name) + (f" × {item.quantity}" if item.quantity > 1 else "")
    return f"{name} ({', '.join(details)})" if details else name
