"""Remembering something of someone, and ticking off a promise."""

from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.commands.identity import keep
from rulebook.core.commands.notes import Writing
from rulebook.core.commands.targets import ForNpc
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import NEWS, VITAL, Event, GmOnly, Public, Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.rows import MemoryRow
from rulebook.core.ui.prompts import Prompt

_VERBS = {
    *("promised", "promises", "owes", "owed", "is", "was", "has", "had", "knows", "knew", "saw"),
    *("wants", "gave", "took", "told", "swore", "agreed", "offered", "lent", "paid", "refused"),
    *("caught", "thinks", "believes", "suspects", "trusts", "hates", "likes", "fears", "lied"),
}


class Remembered(Event, kind="remembered"):
    importance = VITAL

    who: Who
    text: Public[str]
    is_promise: Public[bool] = False

    def words(self) -> Template:
        return t"{self.who} remembers{' a promise' * self.is_promise}: {self.text}"

    def retold(self) -> Template:
        """A line that begins with its verb has them for its subject: "Promised Ysolde a boat"."""
        verb, _, rest = self.text.partition(" ")
        if verb.lower() in _VERBS:
            return t"{self.who} {verb.lower()} {rest}"
        return self.words() if self.is_promise else t"Of {self.who}: {self.text}"


class PromiseTicked(GmOnly, kind="promise_ticked"):
    importance = NEWS

    who: Who
    text: str

    def words(self) -> Template:
        return t"Ticked off for {self.who}: {self.text}"

    def retold(self) -> Template:
        return t"A promise is settled with {self.who}: {self.text}"


def require_room_for_memory(name: str, theirs: int, in_all: int) -> None:
    if theirs >= limits.MEMORIES:
        raise Refusal(
            f"One person has {limits.MEMORIES} memories at most. "
            f"Strike out one on {name}’s page first."
        )
    if in_all >= limits.CAMPAIGN_MEMORIES:
        raise Refusal(
            f"A campaign holds {limits.CAMPAIGN_MEMORIES:,} memories at most. "
            "Strike some out first."
        )


def _is_seen_as_themselves(figure: Figure) -> bool:
    """Players find a known memory under the real name, which would give away any other guise."""
    return not (figure.masked or figure.hidden)


class Remember(Writing, ForNpc):
    """An extra is kept on the roster, so that the memory has somewhere to be."""

    any_round = True

    text: Sentence = ""
    promise: bool = False
    known: bool = False

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if self.known and not _is_seen_as_themselves(figure):
            raise Refusal(
                f"Players would read that under {figure.name}’s real name. "
                "Write it for yourself, and mark it as known on their page later."
            )

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        inputs = [self.input("text", "Remember…"), self.input("promise", "A promise")]
        if _is_seen_as_themselves(figure):
            inputs.append(self.input("known", "Players know it"))
        return self.form(f"Remember something of {figure.name}", *inputs, submit="Remember")

    def apply(self, move: Move) -> None:
        if not self.text:
            raise Refusal("Write what to remember first.")
        figure = move.figure(self.figure)
        require_room_for_memory(figure.name, *move.ruleset.library.count_memories(figure.ref))
        text = self.written(move, self.text, is_public=self.known)
        if figure.kind == "extra":
            keep(move, figure)
        marks = {"is_known": self.known, "is_promise": self.promise, "is_open": self.promise}
        move.save(MemoryRow(key=move.dice.key(), about=figure.ref, text=text, **marks))
        told = Remembered(who=figure.who, text=text, is_promise=self.promise)
        move.tell(told, secret=not self.known)


class TickPromise(ForNpc):
    any_round = True

    memory: Key

    def apply(self, move: Move) -> None:
        figure, memory = move.figure(self.figure), move.ruleset.library.row(MemoryRow, self.memory)
        if memory is None or memory.about != figure.ref:
            raise Refusal("That promise has been struck out.")
        if not memory.is_open:
            raise Refusal("That promise is already ticked off.")
        move.save(memory.model_copy(update={"is_open": False}))
        move.tell(PromiseTicked(who=figure.who, text=memory.text))
