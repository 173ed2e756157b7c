"""Reading the stat block that `stat_line` writes, and those that books and adventures print."""

from rulebook.bx.sheet import Profile


def read(text: str) -> list[Profile]:
    from rulebook.bx.reading.armour_class import Ways
    from rulebook.bx.reading.blocks import blocks_in
    from rulebook.bx.reading.profiles import profile_of

    blocks = blocks_in(text)
    ways = Ways.of(block.facts for block in blocks)
    return [profile_of(block, ways) for block in blocks]
