"""What each tier usually has, and how a sheet stands against that. None of it ever blocks."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rulebook.core.state.profile import TIERS, Guideline, Tier
from rulebook.twod20.sheet import Profile, usual_personal_threat


@dataclass(frozen=True)
class Spread:
    """Six ratings: just these, or if they have `bounds`, any within those with the same total."""

    ratings: tuple[int, ...]
    bounds: range | None = None

    def __str__(self) -> str:
        if self.bounds:
            return f"a total of {sum(self.ratings)}, each {_span(self.bounds)}"
        return ", ".join(map(str, self.ratings))

    def fits(self, ratings: Collection[int], bonuses: int = 0) -> bool:
        """With `bonuses`, that many different ratings are 1 higher."""
        if len(ratings) != len(self.ratings) or sum(ratings) != sum(self.ratings) + bonuses:
            return False
        if self.bounds is None:
            pairs = zip(sorted(ratings, reverse=True), self.ratings, strict=True)
            return all(rating - usual in {0, 1} for rating, usual in pairs)
        raised = sum(rating == self.bounds.stop for rating in ratings)
        raisable = sum(rating > self.bounds.start for rating in ratings)
        within = self.bounds.start <= min(ratings) and max(ratings) <= self.bounds.stop
        return within and raised <= bonuses <= raisable


@dataclass(frozen=True)
class Usual:
    attributes: Spread
    skills: Spread
    specializations: range
    values: range
    special_rules: range


USUAL: dict[Tier, Usual] = {
    "minor": Usual(
        Spread((9, 9, 8, 8, 7, 7)), Spread((2, 2, 1, 1, 0, 0)), range(1), range(1), range(1, 3)
    ),
    "notable": Usual(
        Spread((10, 9, 9, 8, 8, 7)),
        Spread((3, 2, 2, 1, 1, 0)),
        range(2, 4),
        range(1, 2),
        range(2, 4),
    ),
    "major": Usual(
        Spread((11, 10, 10, 9, 8, 8), range(7, 13)),
        Spread((4, 4, 3, 2, 2, 1), range(1, 6)),
        range(3, 7),
        range(2, 5),
        range(4, 5),
    ),
}
SPECIES_BONUSES = 3
SCALES_BY_TIER: dict[Tier, range] = {
    "minor": range(1, 3),
    "notable": range(3, 5),
    "major": range(5, 8),
}


def tier_of_scale(scale: int) -> Tier:
    return next(tier for tier, scales in SCALES_BY_TIER.items() if scale in scales)


def side_summary(profiles: Sequence[Profile]) -> str:
    """A side's people by tier, and its ships by Scale, which is the measure of balance."""
    scales = [it.sheet.scale for it in profiles if it.sheet and it.sheet.scale]
    people = Counter(it.tier for it in profiles if not (it.sheet and it.sheet.scale))
    parts = [f"{people[tier]} {label}" for tier, label in TIERS.items() if people[tier]]
    return ", ".join(parts + [f"Scale {sum(scales)} in ships"] * bool(scales)) or "no NPCs"


def suggested_tier(profile: Profile) -> Tier:
    """Values and specializations tell the tiers apart, and for a ship, Scale."""
    sheet = profile.sheet
    if sheet is None:
        return profile.tier
    if sheet.scale:
        return tier_of_scale(sheet.scale)
    if len(sheet.values) > 1 or len(sheet.specializations) > 3:
        return "major"
    return "notable" if sheet.values or sheet.specializations else "minor"


def guidelines(profile: Profile) -> Sequence[Guideline]:
    sheet, usual, tier = profile.sheet, USUAL[profile.tier], TIERS[profile.tier]
    if sheet is None:
        return ()
    if sheet.scale:
        return _for_ship(sheet.scale, sheet.shields)
    return (
        _attributes(sheet.attributes.values(), usual.attributes, tier),
        _spread("Skills", sheet.skills.values(), usual.skills, tier),
        _count("Specializations", len(sheet.specializations), usual.specializations, tier),
        _count("Values", len(sheet.values), usual.values, tier),
        _count("Special rules", len(sheet.special_rules), usual.special_rules, tier),
        _personal_threat(profile, len(sheet.values)),
    )


def _for_ship(scale: int, shields: int) -> Sequence[Guideline]:
    defeat = f"{scale + 1} in all defeat it, or {scale // 2 + 1} on one system"
    return (
        Guideline("Turns", f"{scale} a round", met=True),
        Guideline("Breaches", defeat, met=True),
        Guideline("Shields", str(shields or "None, so every hit is a breach"), met=bool(shields)),
    )


def _attributes(ratings: Collection[int], usual: Spread, tier: str) -> Guideline:
    if usual.fits(ratings, SPECIES_BONUSES):
        return Guideline("Attributes", f"{usual}, and a species’ +1 to three", met=True)
    return _spread("Attributes", ratings, usual, tier)


def _spread(subject: str, ratings: Collection[int], usual: Spread, tier: str) -> Guideline:
    if usual.fits(ratings):
        return Guideline(subject, str(usual), met=True)
    found = ", ".join(map(str, sorted(ratings, reverse=True))) or "None"
    total = f" (total {sum(ratings)})" if usual.bounds else ""
    return Guideline(subject, f"{found}{total}. A {tier} has {usual}", met=False)


def _count(subject: str, count: int, usual: range, tier: str) -> Guideline:
    advice = "" if count in usual else f". A {tier} has {_span(usual)}"
    return Guideline(subject, f"{count or 'None'}{advice}", met=not advice)


def _personal_threat(profile: Profile, values: int) -> Guideline:
    usual, has = usual_personal_threat(profile.tier, values), profile.personal_threat
    if profile.tier == "major":
        advice = "" if has == usual else f". 6 and one for each value makes {usual}"
        return Guideline("Personal Threat", f"{has}{advice}", met=has >= 6)
    return _count("Personal Threat", has, range(usual, usual + 1), TIERS[profile.tier])


def _span(counts: range) -> str:
    return f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else str(counts[0] or "none")
