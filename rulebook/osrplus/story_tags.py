"""A story tag adds +2. A roll takes one at most, and the log names it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from string.templatelib import Template

from rulebook.core.commands.tags import TagUsed, UseTag, spend_call
from rulebook.core.engine.command import Command
from rulebook.core.model import Label, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Input
from rulebook.osrplus.scene import Figure, Move, Scene, Sight

TAG = 2
NO_TAG, NEW_TAG = "none", "own"


class TagRolled(TagUsed, kind="osrplus.tag_rolled"):
    """It follows a roll, whose own line has named the tag."""

    def words(self) -> Template:
        return t"{self.caller} has called on {self.who} this round"


@dataclass(frozen=True)
class StoryTag:
    """With no `lender`, it is the roller's own."""

    name: str
    lender: Figure | None = None

    @property
    def key(self) -> str:
        return f"{self.lender.key if self.lender else NEW_TAG} {self.name}"

    def __str__(self) -> str:
        return f"{self.lender.name}’s “{self.name}”" if self.lender else f"“{self.name}”"


def called_on(sight: Sight, roller: Figure) -> list[StoryTag]:
    """The companions' tags that a character has called on, and has yet to roll with."""
    lenders = sight.scene.tag_lenders(roller) if roller.is_character else []
    return [StoryTag(it.call.text, it) for it in lenders if it.call and it.is_open]


def on_offer(sight: Sight, roller: Figure) -> list[StoryTag]:
    """A character may also call on any companion who is ready, as part of the roll."""
    if not roller.is_character:
        return [StoryTag(it) for it in roller.profile.tags]
    ready = [
        StoryTag(tag, companion)
        for companion in sight.scene.companions
        for tag in companion.profile.tags
        if companion.is_open and not sight.objection(UseTag(figure=companion.key, tag=tag))
    ]
    return [*called_on(sight, roller), *ready, *map(StoryTag, roller.lasting.habit.tags)]


class TaggedRoll(Command[Scene]):
    """The base of each roll that can take a tag. Unless told, it takes one just called on."""

    story_tag: Sentence = ""
    own_tag: Label = ""

    def tag(self, sight: Sight, roller: Figure) -> StoryTag | None:
        if self.story_tag == NO_TAG:
            return None
        if self.story_tag == NEW_TAG:
            return StoryTag(self.own_tag)
        if not self.story_tag:
            return next(iter(called_on(sight, roller)), None)
        if found := next((it for it in on_offer(sight, roller) if it.key == self.story_tag), None):
            return found
        raise Refusal("That story tag is not on offer now. Choose another, or none.")

    def tag_bonus(self, sight: Sight, roller: Figure) -> int:
        return TAG if self.tag(sight, roller) else 0

    def tag_inputs(self, sight: Sight, roller: Figure) -> tuple[Input, ...]:
        offered = {it.key: str(it) for it in on_offer(sight, roller)}
        choices = {NO_TAG: "None", **offered, NEW_TAG: f"A tag of {roller.name}’s own…"}
        field = self.input("story_tag", f"Story tag, +{TAG}", choices)
        if self.story_tag == NEW_TAG:
            return field, self.input("own_tag", "Which tag")
        tag = self.tag(sight, roller)
        return (replace(field, value=tag.key if tag else NO_TAG),)

    @contextmanager
    def using_tag(self, move: Move, roller: Figure) -> Iterator[str]:
        """Gives what the log calls the tag, and spends it once the roll has been told."""
        tag = self.tag(move, roller)
        if tag and not tag.name:
            raise Refusal("Name the story tag, so that the log can show it.")
        yield str(tag or "")
        if tag and tag.lender:
            _borrow(move, roller, tag.lender, tag.name)
        elif tag and roller.is_character:
            roller.lasting.habit.remember_tag(tag.name)


def _borrow(move: Move, roller: Figure, lender: Figure, tag: str) -> None:
    if not lender.call:
        by = spend_call(move, lender, roller.key, "tag", tag)
        move.tell(TagRolled(who=lender.who, by=by, tag=tag, grant=f"+{TAG}"))
    lender.tag_rolled = True
