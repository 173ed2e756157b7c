"""A tie, as it is made or corrected on the page of one of its ends."""

from collections import Counter
from functools import cached_property
from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict

from campaign.forms.merging import MergingForm
from campaign.locking import lock_campaign
from campaign.models import Campaign
from npcs.forms.picking import OFFERED
from npcs.links.kinds import Listed
from npcs.models import Tie
from npcs.sheets.editor import profile_field
from npcs.ties.sentences import ends, sentences
from rulebook.core import limits
from rulebook.core.refusals import Refusal


class TieForm(MergingForm):
    """It reads "`end` `text` `who`", unless it is `backwards`. `npcs/ties.html#fields` draws it."""

    text = profile_field("name", "The tie")
    find = forms.CharField(required=False)
    who = forms.CharField(error_messages={"required": "Choose someone."})
    backwards = forms.BooleanField(label="The other way round", required=False)
    known = forms.BooleanField(label="Known to the players", required=False)

    def __init__(
        self, tie: Tie, end: Listed, data: QueryDict | None = None, find: str = ""
    ) -> None:
        backwards = tie.other == end.key
        who = tie.one if backwards else tie.other
        initial = {"text": tie.text, "who": who, "backwards": backwards, "known": tie.known}
        super().__init__(data, auto_id="tie-%s", initial=initial | {"find": find})
        self.tie, self.end, self.ends = tie, end, ends(tie.campaign)
        self.remember(_parts(tie))

    @cached_property
    def options(self) -> list[tuple[str, str]]:
        """Whoever is chosen stays on offer, unless the GM has just looked for someone else."""
        find, chosen = self["find"].value() or "", self["who"].value() or ""
        offered = {it.key: it for it in self.ends.resembling(find, OFFERED)}
        if chosen.isalnum() and (self.is_bound or not find):
            offered = self.ends.find([chosen]) | offered
        offered.pop(self.end.key, None)
        labels = [(key, f"{it.name} ({it.about or it.kind.label})") for key, it in offered.items()]
        return labels if find or not labels else [("", "Choose…"), *labels]

    @property
    def is_searchable(self) -> bool:
        return len(self.options) >= OFFERED or bool(self["find"].value())

    def clean_who(self) -> str:
        who: str = self.cleaned_data["who"]
        if who == self.end.key or not self.ends.find([who]):
            raise forms.ValidationError("They cannot be chosen any more. Choose someone else.")
        return who

    @transaction.atomic
    def merge(self) -> bool:
        """A new tie that is there already is not made twice."""
        campaign, typed = self.tie.campaign, self._typed()
        lock_campaign(campaign.pk)
        if not self.tie.pk:
            twin = campaign.ties.kept().filter(one=typed.one, text=typed.text, other=typed.other)
            self.tie = twin.first() or self.tie
            typed.known |= self.tie.known
            changed = tuple(_parts(typed))
        else:
            self.tie.refresh_from_db()
            changed = self.parts_to_save(_parts(typed), _parts(self.tie))
        return not self.clashes and self._write(typed, changed)

    def describe(self, part: str, stored: Any) -> str:
        if part != "sentence":
            return super().describe(part, stored)
        campaign = self.tie.campaign
        return "".join(map(str, sentences(campaign, campaign.ties.filter(pk=self.tie.pk))))

    def _typed(self) -> Tie:
        typed, pair = self.cleaned_data, (self.end.key, self.cleaned_data["who"])
        one, other = reversed(pair) if typed["backwards"] else pair
        return Tie(one=one, text=" ".join(typed["text"].split()), other=other, known=typed["known"])

    def _write(self, typed: Tie, changed: tuple[str, ...]) -> bool:
        tie = self.tie
        if "sentence" in changed:
            try:
                check_room(tie.campaign, {typed.one, typed.other} - {tie.one, tie.other}, tie)
            except Refusal as refusal:
                self.add_error(None, str(refusal))
                return False
            tie.one, tie.text, tie.other = typed.one, typed.text, typed.other
        if "known" in changed:
            tie.known = typed.known
        tie.save()
        return True


def check_room(campaign: Campaign, new_ends: set[str], tie: Tie) -> None:
    others = campaign.ties.kept().exclude(key=tie.key)
    if new_ends and others.count() >= limits.TIES:
        raise Refusal(f"A campaign holds {limits.TIES:,} ties. Remove one first.")
    counts = Counter(
        end for pair in others.of(*new_ends).values_list("one", "other") for end in pair
    )
    full = {end for end in new_ends if counts[end] >= limits.TIES_EACH}
    if end := next(iter(ends(campaign).find(full).values()), None):
        raise Refusal(f"{end} has {limits.TIES_EACH} ties, which is the most. Remove one first.")


def _parts(tie: Tie) -> dict[str, Any]:
    return {"sentence": [tie.one, tie.text, tie.other], "known": tie.known}
