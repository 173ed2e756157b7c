"""What a task and an assist share: an NPC's ratings, special rules, and real or private dice."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from rulebook.core import limits
from rulebook.core.commands.tags import check_in_action
from rulebook.core.model import Key, Label, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Input
from rulebook.core.words import counted
from rulebook.twod20.costs import Cost, Paid
from rulebook.twod20.rolls import Target
from rulebook.twod20.scene import Figure, Habit, Sight
from rulebook.twod20.sheet import CREW_RATINGS, EFFECTS, Effect, Rating, SpecialRule


def with_complications(complications: int) -> str:
    return f", with {counted(complications, 'complication')}" if complications else ""


def chosen_rating(ratings: Mapping[str, int], *wanted: str) -> str:
    """The first of these names that the sheet has, or else its best."""
    best = max(ratings, key=ratings.__getitem__, default="")
    return next((name for name in wanted if name in ratings), best)


def require_rating(ratings: Mapping[str, int], name: str) -> None:
    if name and name not in ratings:
        raise Refusal(f"“{name}” is not on their sheet.")


class Attempt(Paid):
    """Someone with no ratings of their own rolls the scores given here."""

    for_players = True
    irrelevant_effects: ClassVar[frozenset[Effect]]

    attribute: Label = ""
    skill: Label = ""
    attribute_score: Rating = 8
    skill_score: Rating = 1
    specialized: bool = False
    rules: list[Key] = Field(default=[], max_length=limits.ROWS)
    complication_range: int = Field(default=1, ge=1, le=5)
    dice: Sentence = ""
    private: bool = False

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        self.require_ratings(sight, figure)
        if not self.offered_rules(figure).keys() >= set(self.rules):
            raise Refusal("They have no such special rule.")
        for rule in self.applied(figure, "substitution"):
            require_rating(figure.sheet.skills, self._substitute(figure, rule))

    def require_ratings(self, sight: Sight, figure: Figure) -> None:
        require_rating(figure.sheet.attributes, self.attribute)
        require_rating(figure.sheet.skills, self.skill)

    def check(self, sight: Sight) -> None:
        check_in_action(sight, sight.figure(self.figure))
        super().check(sight)

    def offered_rules(self, figure: Figure) -> dict[str, SpecialRule]:
        unused = self.irrelevant_effects | ({"substitution"} if figure.scale else set())
        return {
            str(at): it for at, it in enumerate(figure.special_rules) if it.effect not in unused
        }

    def applied(self, figure: Figure, effect: Effect | None = None) -> list[SpecialRule]:
        rules = (it for key, it in self.offered_rules(figure).items() if key in self.rules)
        return [rule for rule in rules if effect in {None, rule.effect}]

    def cost(self, figure: Figure) -> Cost:
        return Cost(threat=sum(rule.cost for rule in self.applied(figure)))

    def habit(self, figure: Figure) -> Habit:
        return Habit(
            attribute=chosen_rating(
                figure.sheet.attributes, self.attribute, figure.habit.attribute
            ),
            skill=chosen_rating(figure.sheet.skills, self.skill, figure.habit.skill),
        )

    def _substitute(self, figure: Figure, rule: SpecialRule) -> str:
        same = (it for it in figure.sheet.skills if it.casefold() == rule.skill.casefold())
        return next(same, rule.skill)

    def _skill(self, figure: Figure) -> str:
        substitutes = (self._substitute(figure, it) for it in self.applied(figure, "substitution"))
        return next(substitutes, self.habit(figure).skill)

    def target(self, figure: Figure) -> Target:
        """Crew Quality gives a ship's every task its attribute and skill, always specialized."""
        sheet = figure.sheet
        if figure.scale:
            return Target(*CREW_RATINGS[sheet.crew], specialized=True)
        attribute = sheet.attributes.get(self.habit(figure).attribute, self.attribute_score)
        skill = sheet.skills.get(self._skill(figure), self.skill_score)
        return Target(attribute, skill, self.specialized)

    def working(self, figure: Figure) -> str:
        target = self.target(figure)
        if figure.scale:
            ratings = f"{figure.sheet.crew.title()} crew {target.attribute} + {target.skill}"
        else:
            attribute, skill = self.habit(figure).attribute, self._skill(figure)
            ratings = f"{attribute} {target.attribute} + {skill} {target.skill}".strip()
        notes = ["specialized"] * target.specialized + [it.title for it in self.applied(figure)]
        return ", ".join([f"{' '.join(ratings.split())} = {target.number}", *notes])

    def rating_input(self, name: str, ratings: Mapping[str, int], chosen: str) -> Input:
        choices = {it: f"{it} {rating}" for it, rating in ratings.items()}
        return replace(self.input(name, name.title(), choices, narrow=True), value=chosen)

    def rating_inputs(self, figure: Figure) -> list[Input]:
        sheet, habit = figure.sheet, self.habit(figure)
        if figure.scale:
            return []
        return [
            self.rating_input("attribute", sheet.attributes, habit.attribute)
            if sheet.attributes
            else self.input("attribute_score", "Attribute"),
            self.rating_input("skill", sheet.skills, habit.skill)
            if sheet.skills
            else self.input("skill_score", "Skill"),
        ]

    def edge_inputs(self, figure: Figure) -> list[Input]:
        inputs = []
        if not figure.scale and (figure.sheet.specializations or not figure.profile.sheet):
            known = ", ".join(figure.sheet.specializations)
            inputs.append(self.input("specialized", "A specialization fits", hint=known))
        if rules := {key: _switch(it) for key, it in self.offered_rules(figure).items()}:
            inputs.append(self.input("rules", "Special rules", rules))
        return inputs

    def complication_input(self) -> Input:
        faces = {it: f"{21 - it}–20" if it > 1 else "20" for it in range(1, 6)}
        return self.input("complication_range", "Complication on", faces, narrow=True)


def _switch(rule: SpecialRule) -> str:
    price = f" ({rule.cost} Threat)" if rule.cost else ""
    if rule.effect == "custom":
        return f"{rule.title}{price}{rule.text and ': '}{rule.text}"
    effect = f"use {rule.skill}" if rule.effect == "substitution" else EFFECTS[rule.effect]
    return f"{rule.title}{price}{rule.text and ', for '}{rule.text}: {effect}"
