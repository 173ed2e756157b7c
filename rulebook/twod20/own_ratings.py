"""A character's ratings: typed in from their own sheet once, and remembered by name."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field

from rulebook.core import limits
from rulebook.core.model import Name
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Input
from rulebook.twod20.attempts import Attempt
from rulebook.twod20.house_rules import Names
from rulebook.twod20.rolls import Target
from rulebook.twod20.scene import Figure, Habit, Sight
from rulebook.twod20.sheet import Rating


class CharactersAttempt(Attempt):
    """Each score's box is named after its rating, so choosing another brings that one's score."""

    attribute_scores: dict[Name, Rating] = Field(default={}, max_length=limits.ROWS)
    skill_scores: dict[Name, Rating] = Field(default={}, max_length=limits.ROWS)

    def require_ratings(self, sight: Sight, figure: Figure) -> None:
        if not figure.is_character:
            super().require_ratings(sight, figure)
            return
        attributes, skills = sight.scene.house_rules.rating_names
        for name, names in ((self.attribute, attributes), (self.skill, skills)):
            if name and name not in names:
                raise Refusal(f"“{name}” is not one of this campaign’s attributes or skills.")

    def habit(self, figure: Figure) -> Habit:
        if not figure.is_character:
            return super().habit(figure)
        last = figure.lasting.ratings
        return Habit(attribute=self.attribute or last.attribute, skill=self.skill or last.skill)

    def target(self, figure: Figure) -> Target:
        if not figure.is_character:
            return super().target(figure)
        known, habit = figure.lasting.ratings, self.habit(figure)
        attributes, skills = (
            known.attributes | self.attribute_scores,
            known.skills | self.skill_scores,
        )
        attribute = attributes.get(habit.attribute, self.attribute_score)
        return Target(attribute, skills.get(habit.skill, self.skill_score), self.specialized)

    def with_names(self, sight: Sight) -> Self:
        """A character's form starts from their last ratings, or else the campaign's first."""
        figure = sight.figure(self.figure)
        if not figure.is_character:
            return self
        habit, (attributes, skills) = self.habit(figure), sight.scene.house_rules.rating_names
        attribute = habit.attribute if habit.attribute in attributes else attributes[0]
        skill = habit.skill if habit.skill in skills else skills[0]
        return self.model_copy(update={"attribute": attribute, "skill": skill})

    def score_inputs(self, sight: Sight, figure: Figure) -> list[Input]:
        if not figure.is_character:
            return self.rating_inputs(figure)
        known, target = figure.lasting.ratings, self.target(figure)
        attributes, skills = sight.scene.house_rules.rating_names
        return [
            *_inputs("attribute", attributes, known.attributes, self.attribute, target.attribute),
            *_inputs("skill", skills, known.skills, self.skill, target.skill),
        ]

    def remember(self, figure: Figure) -> None:
        """A private roll leaves a character's own form as it was."""
        habit, target, known = self.habit(figure), self.target(figure), figure.lasting.ratings
        if not figure.is_character:
            figure.habit = habit
        elif habit.attribute and habit.skill and not self.private:
            known.attribute, known.skill = habit.attribute, habit.skill
            known.attributes[habit.attribute] = target.attribute
            known.skills[habit.skill] = target.skill


def _inputs(
    kind: str, names: Names, known: Mapping[str, int], name: str, score: int
) -> list[Input]:
    choices = tuple((it, f"{it} {known[it]}" if it in known else it) for it in names)
    return [
        Input(kind, kind.title(), "one", name, choices, narrow=True),
        Input(f"{kind}_scores.{name}", f"{name} score", "number", score),
    ]
