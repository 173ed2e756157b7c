from enum import StrEnum
from typing import Annotated, Literal

import pytest
from bs4 import BeautifulSoup
from crispy_forms.layout import Layout, Row
from crispy_forms.utils import render_crispy_form
from django import forms
from django.core.exceptions import ImproperlyConfigured
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from campaign.schema_forms import SchemaForm, form_for
from rulebook.core.dice import Dice
from rulebook.registry import SYSTEMS
from tests.forms import submitted as sent_by_browser


class Reach(StrEnum):
    NEAR = "near"
    FAR = "far"


class Attack(BaseModel):
    """A docstring is for programmers."""

    name: str = Field(max_length=20)
    bonus: int = 2
    reach: Reach = Reach.NEAR
    magic: bool = False
    qualities: tuple[str, ...] = ()

    @field_validator("name")
    @classmethod
    def is_a_weapon(cls, name):
        if name == "spoon":
            raise ValueError("A spoon is no weapon.")
        return name


class Stance(BaseModel):
    name: str
    effect: str = ""


class Attributes(BaseModel):
    mighty: int = Field(1, ge=0, le=8)
    deft: int = 1


class Sheet(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = 1
    level: int = Field(gt=-1, lt=11, description="From <b>0</b> to 10.")
    max_hp: int | None = Field(5, title="HP")
    boss: bool = False
    die: Literal[6, 8] = Field(6, json_schema_extra={"labels": {6: "d6", 8: "d8"}})
    notes: str = Field("", max_length=2000)
    attributes: Attributes = Field(default_factory=lambda: Attributes(deft=3))
    stance: Stance | None = None
    tags: list[Annotated[str, Field(max_length=10)]] = Field([], max_length=2)
    attacks: tuple[Attack, ...] = ()
    skills: dict[str, int] = Field({}, json_schema_extra={"columns": ["Skill", "Bonus"]})
    senses: list[Literal["sight", "smell"]] = []

    @model_validator(mode="after")
    def bosses_have_levels(self):
        if self.boss and not self.level:
            raise ValueError("A boss needs a level.")
        return self


SheetForm = form_for(Sheet)
KNIGHT = Sheet(
    level=3,
    max_hp=None,
    boss=True,
    die=8,
    notes="Two\nlines",
    stance=Stance(name="Hold"),
    tags=["<Proud>", "Tired"],
    attacks=[Attack(name="Lance", bonus=0, reach="far", magic=True, qualities=["Long", "Slow"])],
    skills={"Riding": 4, "Lore": 0},
    senses=["smell"],
)


def page(form):
    return BeautifulSoup(render_crispy_form(form), "html.parser")


def submitted(form):
    return sent_by_browser(render_crispy_form(form))


def filled(typed):
    return SheetForm(submitted(SheetForm()) | {"level": "1"} | typed)


def validated(typed):
    form = filled(typed)
    assert form.errors == {}
    return form.validated


@pytest.mark.parametrize("prefix", [None, "sheet"])
def test_a_form_sent_back_untouched_gives_the_same_model(prefix):
    data = submitted(SheetForm(instance=KNIGHT, prefix=prefix))
    form = SheetForm(data, instance=KNIGHT, prefix=prefix)
    assert form.is_valid()
    assert form.validated == KNIGHT
    assert form.changed_data == []


def test_a_new_form_gives_the_defaults():
    assert validated({}) == Sheet(level=1)


def test_labels_help_and_limits_come_from_the_model():
    fields = SheetForm().fields
    assert (fields["max_hp"].label, fields["attributes__mighty"].label) == ("HP", "Mighty")
    assert (fields["level"].min_value, fields["level"].max_value) == (0, 10)
    assert fields["die"].choices == [("6", "d6"), ("8", "d8")]
    assert isinstance(fields["notes"].widget, forms.Textarea)
    assert "version" not in fields


def test_help_stays_text_and_docstrings_stay_off_the_page():
    text = page(SheetForm()).text
    assert "From <b>0</b> to 10." in text
    assert "programmers" not in text


def test_an_emptied_number_is_none_if_it_may_be_and_else_its_default():
    sheet = validated({"max_hp": "", "attributes__mighty": ""})
    assert (sheet.max_hp, sheet.attributes.mighty) == (None, 1)


def test_rows_keep_their_order_and_blank_ones_are_ignored():
    sheet = validated({"tags-7-value": "Proud", "tags-2-value": "  ", "tags-3-value": "Tired"})
    assert sheet.tags == ["Proud", "Tired"]


def test_a_row_needs_only_what_has_no_default():
    assert validated({"attacks-0-name": "Club"}).attacks == (Attack(name="Club", bonus=2),)


def test_an_optional_part_is_removed_by_emptying_it():
    form = SheetForm(submitted(SheetForm(instance=KNIGHT)) | {"stance__name": ""}, instance=KNIGHT)
    assert form.is_valid()
    assert form.validated.stance is None


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"level": ""}, "level", "This field is required."),
        ({"level": "11"}, "level", "Ensure this value is less than or equal to 10."),
        ({"level": "0", "boss": "on"}, "__all__", "A boss needs a level."),
        ({"stance__effect": "Heals"}, "stance__name", "This field is required."),
        ({"attacks-0-bonus": "3"}, "attacks", "Row 1, Name: This field is required."),
        ({"attacks-0-name": "spoon"}, "attacks", "Row 1, Name: A spoon is no weapon."),
        (
            {"skills-0-name": "Lore", "skills-0-value": "lots"},
            "skills",
            "Row 1, Bonus: Enter a whole number.",
        ),
        (
            {"skills-0-name": "A", "skills-0-value": 1, "skills-1-name": "A", "skills-1-value": 2},
            "skills",
            "“A” is listed more than once.",
        ),
        (
            {"tags-0-value": "a", "tags-1-value": "b", "tags-2-value": "c"},
            "tags",
            "At most 2 fit here.",
        ),
    ],
)
def test_an_error_lands_on_its_field(typed, field, message):
    assert filled(typed).errors == {field: [message]}


def test_a_wrong_row_keeps_what_was_typed():
    data = submitted(filled({"skills-5-name": "Lore", "skills-5-value": "lots"}))
    assert (data["skills-0-name"], data["skills-0-value"]) == ("Lore", "lots")


def test_a_subclass_replaces_excludes_and_arranges_fields():
    class ShortForm(SchemaForm[Sheet]):
        schema = Sheet
        exclude = ("attacks", "stance")
        level = forms.IntegerField(label="Rank")

        def layout(self):
            return Layout(Row("max_hp", "level"))

    form = ShortForm(submitted(ShortForm(instance=KNIGHT)) | {"level": 4}, instance=KNIGHT)
    assert [label.text for label in page(form).select(".fields label")] == ["HP", "Rank"]
    assert form.validated == KNIGHT.model_copy(update={"level": 4})


def test_a_value_with_no_fitting_field_is_named_at_once():
    class Odd(BaseModel):
        either: int | str

    with pytest.raises(ImproperlyConfigured, match="'either'"):
        form_for(Odd)


@pytest.mark.parametrize("attributes", [None, Attributes()])
def test_what_is_optional_stays_as_it_was(attributes):
    class Extra(BaseModel):
        attributes: Attributes | None = None
        is_loyal: bool | None = None

    extra = Extra(attributes=attributes)
    form = form_for(Extra)(submitted(form_for(Extra)(instance=extra)), instance=extra)
    assert form.is_valid()
    assert form.validated == extra


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_systems_sheet_survives_its_form(system):
    form_class = form_for(system.sheet_type)
    sheet = system.generate(
        system.levels.all[-1], next(iter(system.roles.labels), ""), Dice(seed=1)
    )
    form = form_class(submitted(form_class(instance=sheet)), instance=sheet)
    assert form.errors == {}
    assert form.validated == sheet
