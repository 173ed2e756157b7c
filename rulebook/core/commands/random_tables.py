"""Rolling on a random table, and what the GM can do with the result."""

from collections.abc import Sequence
from string.templatelib import Template

from rulebook.core.commands.arrivals import bring_in, fields_for, usual_side
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Label, Sentence, Signed
from rulebook.core.people.mentions import Names
from rulebook.core.random_tables.model import RandomTable, RandomTableListing
from rulebook.core.random_tables.rolling import Result, Roller, Unrollable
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


def roll_on(
    move: Move, random_table: RandomTable, dice: Dice, modifier: int = 0, *, stands_in: bool = False
) -> tuple[Result, list[Mention]]:
    """Roll, and keep what was drawn from any deck. Nobody is told.

    A deck that `stands_in` for one of our lists is shuffled when it runs out, so play goes on.
    """
    library = move.ruleset.library

    def find(name: str) -> RandomTable | None:
        found = library.random_table_named(name)
        return found and move.as_saved(found)

    roller, names = Roller(find, dice, reshuffles=stands_in), Names(library, move.ruleset.system)
    try:
        result = roller.roll(move.as_saved(random_table), modifier)
    except Unrollable:
        if move.is_gm:
            raise
        raise Refusal(
            "That roll gave nothing. Roll again, or tell whoever keeps the random tables."
        ) from None
    result = roller.with_ranges_rolled(result.text, names.ranges(result.text, result.totals))
    for deck in roller.decks.values():
        move.save(deck)
    return result, names.mentions(result.text, result.totals)


def bring_in_named(move: Move, named: Sequence[Mention], *, hidden: bool) -> list[Figure]:
    library, arrived = move.ruleset.library, []
    for mention in named:
        listing = library.find(mention.source)
        if listing is None or move.scene.find_ref(listing.key):
            continue
        fields = fields_for(move, listing, mention.count)
        side = usual_side(move.scene, fields["profile"].get("attitude", "neutral"))
        arrived += bring_in(move, mention.count, {**fields, "side": side}, hidden=hidden)
    return arrived


class RollOn(Command):
    """By its `source` key, or else the first whose name is like the `text`.

    A player whom an add-on lets roll reaches only Retinue's own, and those that stand in for them.
    Players are told the `question` or the name that was asked for, and no other random table's.
    """

    for_prep = True
    any_round = True

    text: Label = ""
    source: Key = ""
    question: Label = ""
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

    def asked_for(self, sight: Sight) -> RandomTable:
        library = sight.ruleset.library
        key = self.source or next((it.key for it in self.offered(sight)), "")
        if not key:
            raise Refusal(self._about([]))
        found = library.random_table(key) if sight.is_gm or key in KEYS.values() else None
        if found is None:
            raise Refusal("That random table is no longer in this campaign.")
        return found

    def apply(self, move: Move) -> None:
        asked = self.asked_for(move)
        stand_in = _stand_in(move, asked)
        rolled = stand_in or asked
        with move.rolling(self.dice) as dice:
            result, named = roll_on(move, rolled, dice, self.modifier, stands_in=bool(stand_in))
        told = RolledOn(name=self.question or rolled.name, text=result.text, working=result.working)
        if self.private:
            move.tell(told, secret=True)
        else:
            public = {"name": self.question or asked.name, "working": result.bare_working}
            move.tell_apart(told, to_players=told.model_copy(update=public))
        move.scene.last_result = LastResult(
            key=move.dice.key(),
            source=asked.key,
            name=rolled.name,
            question=self.question,
            text=result.text,
            was_open=not self.private,
            is_shown=not self.private,
            is_rumour=rolled.purpose == "rumours",
            mentions=named,
        )


def _stand_in(sight: Sight, asked: RandomTable) -> RandomTable | None:
    is_ours = asked.key in KEYS.values()
    return sight.ruleset.library.stand_in(asked.purpose) if asked.purpose and is_ours else None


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
        if not bring_in_named(move, last.mentions, hidden=not last.is_shown):
            raise Refusal("They are no longer on the roster or in the bestiary.")
        last.mentions = []


class PutResultAway(ForResult):
    for_prep = True

    def apply(self, move: Move) -> None:
        move.scene.last_result = None
        move.tell(ResultPutAway())
