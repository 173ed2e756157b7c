"""Rolling on a random table, and what the GM can do with the result."""

from collections.abc import Sequence
from string.templatelib import Template

from rulebook.core.commands.arrivals import bring_in, copy_of, usual_side
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Label, Sentence, Signed
from rulebook.core.people.mentions import mentions
from rulebook.core.random_tables.model import RandomTable, RandomTableListing
from rulebook.core.random_tables.rolling import Result, Roller
from rulebook.core.random_tables.shipped import KEYS
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import NEWS, Bookkeeping, Event, GmOnly, Public
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import LastResult, Mention
from rulebook.core.ui.parts import MOST_SHORTCUTS, Action
from rulebook.core.ui.prompts import Prompt


class RolledOn(Event, kind="rolled_on"):
    importance = NEWS

    name: Public[str]
    text: Public[str]
    working: Public[str] = ""

    def words(self) -> Template:
        colon = "" if self.name.endswith("?") else ":"
        return t"{self.name:b}{colon} {self.text}"

    def detail(self) -> str:
        return self.working


class ResultShown(Event, kind="result_shown"):
    importance = NEWS

    text: Public[str]

    def words(self) -> Template:
        return t"{self.text}"


class Shuffled(GmOnly, Bookkeeping, kind="shuffled"):
    name: str

    def words(self) -> Template:
        return t"{self.name:b} is shuffled"


class ResultPutAway(GmOnly, Bookkeeping, kind="result_put_away"):
    def words(self) -> Template:
        return t"The result is put away"


def roll_on(move: Move, random_table: RandomTable, dice: Dice, modifier: int = 0) -> Result:
    """Roll, and keep what was drawn from any deck. Nobody is told."""
    library = move.ruleset.library

    def find(name: str) -> RandomTable | None:
        found = library.random_table_named(name)
        return found and move.as_saved(found)

    roller = Roller(find, dice)
    result = roller.roll(move.as_saved(random_table), modifier)
    for deck in roller.decks.values():
        move.save(deck)
    return result


def bring_in_named(move: Move, text: str, *, hidden: bool) -> list[Figure]:
    """Add whoever a rolled row names, as many as it says. It may name nobody."""
    return _bring_in(move, mentions(move.ruleset.library, move.ruleset.system, text), hidden)


def _bring_in(move: Move, named: Sequence[Mention], hidden: bool) -> list[Figure]:
    library, arrived = move.ruleset.library, []
    for mention in named:
        listing = library.find(mention.source)
        if listing is None or move.scene.find_ref(listing.key):
            continue
        if listing.kind == "extra":
            fields = copy_of(move, listing)
        else:
            fields = {**library.take(listing), "kind": listing.kind, "ref": listing.key}
        side = usual_side(move.scene, fields["profile"].get("attitude", "neutral"))
        arrived += bring_in(move, mention.count, {**fields, "side": side}, hidden=hidden)
    return arrived


class RollOn(Command):
    """By its `source` key, or else the first whose name is like the `text`.

    A player whom an add-on lets roll reaches only Retinue's own, and those that stand in for them.
    """

    for_prep = True
    any_round = True

    text: Label = ""
    source: Key = ""
    modifier: Signed = 0
    dice: Sentence = ""
    private: bool = True

    def prompt(self, sight: Sight) -> Prompt:
        found = self.offered(sight)
        options = tuple(_option(sight, it) for it in found[:MOST_SHORTCUTS])
        hint = "The random table’s dice, then any in its row. Leave empty to roll here."
        return self.form(
            "Roll on…",
            self.input("text", "Find a random table"),
            self.dice_input(hint=hint),
            self.input("modifier", "Add to the roll", narrow=True),
            *self.private_input(sight),
            submit="Roll",
            options=options,
            options_answer=("text",),
            lines=(self._about(found),),
            live=True,
        )

    def _about(self, found: Sequence[RandomTableListing]) -> str:
        if not found:
            return f"No random table is called “{self.text}”."
        more = f" Type to find the other {len(found) - MOST_SHORTCUTS}."
        return f"Enter rolls on “{found[0].name}”.{more * (len(found) > MOST_SHORTCUTS)}"

    def offered(self, sight: Sight) -> list[RandomTableListing]:
        found = sight.ruleset.library.random_tables(self.text)
        return [it for it in found if sight.is_gm or it.key in KEYS.values()]

    def chosen(self, sight: Sight) -> RandomTable:
        library = sight.ruleset.library
        key = self.source or next((it.key for it in self.offered(sight)), "")
        if not key:
            raise Refusal(self._about([]))
        found = library.random_table(key) if sight.is_gm or key in KEYS.values() else None
        if found is None:
            raise Refusal("That random table is no longer in this campaign.")
        stand_in = found.purpose and key in KEYS.values() and library.stand_in(found.purpose)
        return stand_in or found

    def apply(self, move: Move) -> None:
        random_table = self.chosen(move)
        with move.rolling(self.dice) as dice:
            result = roll_on(move, random_table, dice, self.modifier)
        told = RolledOn(name=random_table.name, text=result.text, working=result.working)
        move.tell(told, secret=self.private)
        move.scene.last_result = LastResult(
            key=move.dice.key(),
            source=random_table.key,
            name=random_table.name,
            text=result.text,
            is_shown=not self.private,
            is_rumour=random_table.purpose == "rumours",
            mentions=mentions(move.ruleset.library, move.ruleset.system, result.text),
        )


def _option(sight: Sight, it: RandomTableListing) -> Action:
    if it.left == 0:
        return sight.button(it.name, Shuffle(source=it.key), aside="Shuffle")
    return sight.button(it.name, RollOn(source=it.key, private=sight.is_gm), aside=it.about)


class Shuffle(Command):
    any_round = True

    source: Key

    def apply(self, move: Move) -> None:
        if (deck := move.ruleset.library.row(RandomTable, self.source)) is None:
            raise Refusal("That random table is no longer in this campaign.")
        move.save(deck.model_copy(update={"drawn": []}))
        move.tell(Shuffled(name=deck.name))


class ForResult(Command):
    """It names the result that its button was beside, so a later roll is never taken for it."""

    any_round = True

    result: Key

    def last(self, sight: Sight) -> LastResult:
        if (last := sight.scene.last_result) is None or last.key != self.result:
            raise Refusal("That is no longer the latest result.")
        return last

    def require(self, sight: Sight) -> None:
        self.last(sight)


class ShowResult(ForResult):
    """Players get the words alone, without the random table's name or its dice."""

    def require(self, sight: Sight) -> None:
        if self.last(sight).is_shown:
            raise Refusal("They have been shown that.")

    def apply(self, move: Move) -> None:
        last = self.last(move)
        last.is_shown = True
        move.tell(ResultShown(text=last.text))


class PutOnTable(ForResult):
    """They arrive hidden, unless players have been shown the result."""

    for_prep = True

    def require(self, sight: Sight) -> None:
        if all(sight.scene.find_ref(it.source) for it in self.last(sight).mentions):
            raise Refusal("Everyone whom it names is here already.")

    def apply(self, move: Move) -> None:
        last = self.last(move)
        if not _bring_in(move, last.mentions, hidden=not last.is_shown):
            raise Refusal("They are no longer on the roster or in the bestiary.")
        last.mentions = []


class PutResultAway(ForResult):
    for_prep = True

    def apply(self, move: Move) -> None:
        move.scene.last_result = None
        move.tell(ResultPutAway())
