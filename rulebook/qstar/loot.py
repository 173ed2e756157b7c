"""The GM gives out, changes and adds to the loot."""

from string.templatelib import Template

from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Count, Key, Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import GmOnly, Reward, Who
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.core.words import listed
from rulebook.qstar.gear import KINDS, Thing, ThingKind
from rulebook.qstar.scene import Move, Pile, Scene, Share, Sight
from rulebook.qstar.spoils import add_to_loot, carried, drop, take

MOST_PILES = 500


class Looted(Reward, kind="qstar.looted"):
    who: Who
    thing: Thing

    def words(self) -> Template:
        return t"{self.who} takes {self.thing:b}"


class LootChanged(GmOnly, kind="qstar.loot_changed"):
    gone: list[Thing] = []
    new: list[Thing] = []

    def words(self) -> Template:
        if self.gone and self.new:
            return t"Loot: {listed(self.gone)} is now {listed(self.new)}"
        return (
            t"{'Added to the loot' if self.new else 'Left behind'}: {listed(self.new or self.gone)}"
        )


class OnPile(Command[Scene]):
    pile: Key

    def found(self, sight: Sight) -> Pile:
        if pile := next((it for it in sight.scene.lasting.loot if it.key == self.pile), None):
            return pile
        raise Refusal("That is no longer on the loot list.")

    def require(self, sight: Sight) -> None:
        self.found(sight)


class GiveLoot(OnPile):
    """All of one line of the list goes to a character, unless an amount is given."""

    to: Key = ""
    amount: Amount | None = None

    def require(self, sight: Sight) -> None:
        pile = self.found(sight)
        if not sight.scene.characters:
            raise Refusal("There is no character in this scene to take it.")
        if (self.amount or 0) > pile.amount:
            raise Refusal(f"There is only {pile} to give.")

    def check(self, sight: Sight) -> None:
        pile = self.found(sight)
        if pile.kind == "credits" and self.amount not in (None, pile.amount):
            raise AgainstTheRules("Credits are taken whole.")

    def prompt(self, sight: Sight) -> Prompt:
        pile = self.found(sight)
        divides = pile.amount > 1 and pile.kind != "credits"
        return self.form(
            f"Who takes {pile}?",
            *([self.input("amount", "How many", hint="Empty gives all.")] if divides else []),
            submits=tuple(Submit(it.name, "to", it.key) for it in sight.scene.characters),
            help="Credits are taken whole." if pile.kind == "credits" else "",
            rulings="Q*: Loot",
        )

    def apply(self, move: Move) -> None:
        pile, taker = self.found(move), move.figure(self.to)
        if not taker.is_character:
            raise Refusal("Loot goes to a player’s character.")
        thing = take(move, pile, self.amount or pile.amount)
        share = move.scene.shares.setdefault(taker.key, Share(name=taker.name))
        had = sum(it.amount for it in share.things if it.is_like(thing))
        others = [it for it in share.things if not it.is_like(thing)]
        share.things = [*others, thing.portion(had + thing.amount)]
        move.tell(Looted(who=taker.who, thing=thing))


class ChangeLoot(OnPile):
    """What is left empty stays as it is."""

    name: Label = ""
    amount: Count | None = None

    def prompt(self, sight: Sight) -> Prompt:
        pile = self.found(sight)
        inputs = [self.input("amount", "How many", hint=f"Now {pile.amount:,}")]
        options = [sight.button("Leave it behind", ChangeLoot(pile=pile.key, amount=0), "danger")]
        if pile.kind == "item":
            inputs.append(self.model_copy(update={"name": pile.name}).input("name", "Name"))
            options.insert(0, self._breaking(sight, pile))
        return self.form(str(pile), *inputs, submit="Change it", options=tuple(options))

    def _breaking(self, sight: Sight, pile: Pile) -> Action:
        label = (
            f"Mark {'one' if pile.amount > 1 else 'it'} as {'working' if pile.broken else 'broken'}"
        )
        return sight.button(label, BreakLoot(pile=pile.key))

    def apply(self, move: Move) -> None:
        pile = self.found(move)
        before = pile.portion(pile.amount)
        if self.amount == 0:
            take(move, pile, pile.amount)
            move.tell(LootChanged(gone=[before]))
            return
        pile.amount = self.amount or pile.amount
        pile.name = self.name if self.name and pile.kind == "item" else pile.name
        move.tell(LootChanged(gone=[before], new=[pile.portion(pile.amount)]))


class BreakLoot(OnPile):
    """Mark one item as broken, or a broken one as working."""

    def require(self, sight: Sight) -> None:
        if self.found(sight).kind != "item":
            raise Refusal("Only an item can be broken.")

    def apply(self, move: Move) -> None:
        before = take(move, self.found(move), 1)
        after = before.model_copy(update={"broken": not before.broken})
        add_to_loot(move, after)
        move.tell(LootChanged(gone=[before], new=[after]))


class AddLoot(Command[Scene]):
    what: ThingKind = "item"
    name: Label = ""
    amount: Amount = 1

    def require(self, sight: Sight) -> None:
        if len(sight.scene.lasting.loot) >= MOST_PILES:
            raise Refusal(f"The loot list is full at {MOST_PILES} lines. Hand some out first.")

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Add to the loot",
            self.input("what", "Kind", {it: k[0].upper() + k[1:] for it, k in KINDS.items()}),
            *([self.input("name", "Name")] if self.what == "item" else []),
            self.input("amount", "How many"),
            submit="Add it",
            live=True,
        )

    def apply(self, move: Move) -> None:
        if self.what == "item" and not self.name:
            raise Refusal("Give the item a name.")
        thing = Thing(kind=self.what, name=self.name * (self.what == "item"), amount=self.amount)
        add_to_loot(move, thing)
        move.tell(LootChanged(new=[thing]))


class LeaveLoot(Command[Scene]):
    def require(self, sight: Sight) -> None:
        if not sight.scene.lasting.loot:
            raise Refusal("The loot list is empty.")

    def apply(self, move: Move) -> None:
        gone = [take(move, pile, pile.amount) for pile in list(move.scene.lasting.loot)]
        move.tell(LootChanged(gone=gone))


class DropThings(Command[Scene]):
    """For an NPC who surrenders or is robbed, or a fallen friend."""

    figure: Key

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if figure.hidden:
            raise Refusal("Reveal them first.")
        if not carried(figure):
            raise Refusal(f"{figure.name} has nothing to drop.")

    def apply(self, move: Move) -> None:
        drop(move, move.figure(self.figure))
