"""Things coming onto the loot list as NPCs fall, and leaving it if they get up."""

from string.templatelib import Template

from rulebook.core.state.events import GmOnly, Who
from rulebook.core.words import listed
from rulebook.qstar.gear import Thing, without
from rulebook.qstar.scene import Figure, Move, Pile


class Dropped(GmOnly, kind="qstar.dropped"):
    who: Who
    things: list[Thing]

    def words(self) -> Template:
        return t"{self.who} drops {listed(self.things)}"


def carried(figure: Figure) -> list[Thing]:
    return [] if figure.lasting.looted else without(figure.sheet.belongings, figure.lasting.lost)


def _as_loot(figure: Figure, thing: Thing) -> Thing:
    """The names of its things could give an alias away, so those wait for the GM to name them."""
    return Thing(name="Unidentified item") if figure.masked and thing.kind == "item" else thing


def add_to_loot(move: Move, thing: Thing) -> None:
    """Like things share a line, but Credits are taken whole, so each purse has its own."""
    loot = move.scene.lasting.loot
    alike = next((pile for pile in loot if pile.is_like(thing)), None)
    if alike and thing.kind != "credits":
        alike.amount += thing.amount
    else:
        loot.append(Pile(key=move.dice.key(), **dict(thing)))


def take(move: Move, pile: Pile, amount: int) -> Thing:
    if amount < pile.amount:
        pile.amount -= amount
    else:
        move.scene.lasting.loot.remove(pile)
    return pile.portion(amount)


def drop(move: Move, figure: Figure) -> None:
    things = [_as_loot(figure, it) for it in carried(figure)]
    figure.lasting.lost, figure.lasting.looted = figure.sheet.belongings, figure.defeated
    for thing in things:
        add_to_loot(move, thing)
    if things:
        move.tell(Dropped(who=figure.who, things=things))


def drop_for_the_defeated(move: Move) -> None:
    """Defeated NPCs drop their things, unless they are friends or nobody has found them."""
    for figure in move.scene.figures:
        if figure.defeated and not (figure.lasting.looted or figure.friendly or figure.hidden):
            drop(move, figure)


def pick_up(move: Move, figure: Figure) -> None:
    """Back on its feet, it takes whatever of its own is still on the list."""
    if figure.lasting.looted:
        own = figure.sheet.belongings
        back = [it.portion(n) for it in own if (n := _reclaim(move, _as_loot(figure, it)))]
        figure.lasting.lost, figure.lasting.looted = without(own, back), False


def _reclaim(move: Move, thing: Thing) -> int:
    """Take as much of it off the list as is there, and say how much that was."""
    alike = [pile for pile in move.scene.lasting.loot if pile.is_like(thing)]
    if thing.kind == "credits":
        alike = [pile for pile in alike if pile.amount == thing.amount]
    return take(move, alike[0], min(alike[0].amount, thing.amount)).amount if alike else 0
