"""Quick add: whoever the GM most likely means by what they typed."""

from typing import Any, Literal

from rulebook.core.commands.arrivals import bring_in, fields_for, usual_side
from rulebook.core.commands.groups import AddGroup
from rulebook.core.commands.improvising import someone
from rulebook.core.engine.command import Command
from rulebook.core.engine.library import GroupListing, Listing
from rulebook.core.engine.move import Move, Sight
from rulebook.core.formula import Formula
from rulebook.core.model import Key, Label
from rulebook.core.people.callings import is_a_calling
from rulebook.core.people.naming import is_anyone, likeliest, readings, split_count
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Side
from rulebook.core.words import bare_words, capitalized, listed, singular

MOST_NAMED = 4

type Meant = Listing | GroupListing | Literal["extra", "person"]
"""Someone in the library, a group, an extra with no sheet, or a whole person who is rolled."""


class Add(Command):
    """The text decides whom, unless the GM has chosen a `source`, or what to `make`."""

    for_prep = True
    any_round = True

    text: Label = ""
    source: Key = ""
    make: Literal["", "extra", "person"] = ""
    side: Side | None = None
    hidden: bool = False

    def meant(self, sight: Sight) -> Meant:
        if self.make == "person":
            return self.make
        if not self.text:
            raise Refusal("Type a name first, or roll someone.")
        return self.make or (self._chosen(sight) if self.source else self._likeliest(sight))

    def _chosen(self, sight: Sight) -> Meant:
        library = sight.ruleset.library
        groups = (it for it in library.groups(self.text) if it.key == self.source)
        if found := library.find(self.source) or next(groups, None):
            return found
        raise Refusal("That is no longer on the roster or in the bestiary.")

    def _likeliest(self, sight: Sight) -> Meant:
        library, system = sight.ruleset.library, sight.ruleset.system
        people = likeliest(library, system, self.text)
        found: list[Listing | GroupListing] = [*people, *library.groups(self.text)]
        wanted = [bare_words(it) for it in readings(self.text)]
        named = [it for name in wanted for it in found if bare_words(it.name) == name]
        named = named or self._going_by_it(sight)
        absent = [it for it in found if not sight.scene.find_ref(it.key)]
        is_exact = named or any(bare_words(system.name_in_play(it.name)) in wanted for it in found)
        if not is_exact and is_anyone(self.text) and is_a_calling(system.genre, self.name):
            return "person"
        match named[:1] or absent or found[:1]:
            case []:
                return "person" if is_anyone(self.text) else "extra"
            case [only]:
                return only
            case several:
                names = [it.name for it in several]
                names[MOST_NAMED:] = ["more"] if names[MOST_NAMED:] else []
                raise Refusal(f"“{self.text}” matches {listed(names)}. Choose one.")

    def _going_by_it(self, sight: Sight) -> list[Listing | GroupListing]:
        """The one person whose alias it is, unless they are here and it asks for a look-alike."""
        match sight.directory.named([self.text]).get(self.text):
            case [only] if only.words and not sight.scene.find_ref(only.key):
                return [*filter(None, [sight.ruleset.library.find(only.key)])]
        return []

    def how_many(self, meant: Meant) -> str:
        """A number, or dice. A name that starts with a number is only a name."""
        text = self.text.casefold()
        is_a_name = not isinstance(meant, str) and meant.name.casefold() in {text, f"the {text}"}
        return "1" if is_a_name else split_count(self.text)[0]

    @property
    def name(self) -> str:
        """What one of them is, where the library has nobody like it."""
        how_many, name = split_count(self.text)
        return capitalized(name if how_many == "1" else singular(name))

    def for_group(self, group: GroupListing) -> AddGroup:
        return AddGroup(members=group.members, side=self.side, hidden=self.hidden)

    def require(self, sight: Sight) -> None:
        meant = self.meant(sight)
        if isinstance(meant, Listing) and meant.kind != "extra" and sight.scene.find_ref(meant.key):
            raise Refusal(f"{meant.name} is already in this scene.")

    def apply(self, move: Move) -> None:
        meant = self.meant(move)
        if isinstance(meant, GroupListing):
            return self.for_group(meant).apply(move)
        count = self._count(move, meant)
        if meant == "person":
            for _ in range(count):
                self._bring(move, 1, someone(move, self.name), is_a_bystander=True)
        elif isinstance(meant, Listing):
            self._bring(move, count, fields_for(move, meant, count))
        else:
            self._bring(move, count, {"profile": {"name": self.name}})
        return None

    def _count(self, move: Move, meant: Meant) -> int:
        how_many = self.how_many(meant)
        count = Formula.read(how_many).roll(move.dice).total
        if count < 1 and how_many.isdigit():
            raise Refusal("Add at least one.")
        return max(count, 1)

    def _bring(
        self, move: Move, count: int, fields: dict[str, Any], *, is_a_bystander: bool = False
    ) -> None:
        usual = usual_side(move.scene, fields["profile"].get("attitude", "neutral"))
        side = self.side or ("neutral" if is_a_bystander else usual)
        bring_in(move, count, {**fields, "side": side}, hidden=self.hidden)
