"""Moving an NPC or a template into another system."""

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.system import AnySystem
from rulebook.core.people.role_matching import guess_role
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import TIERS, Profile, Sheet, Tier

type Rank = tuple[Tier, int]


def matching_rank(profile: Profile, source: AnySystem, target: AnySystem, role: str) -> Rank:
    """The tier and level at which the NPC is as strong in the target system, in that role.

    Where the tier decides the level, nobody is weakened for having been filed too low.
    """
    tier, level = profile.tier, profile.fighting_level
    if target.levels.is_fixed_by(tier):
        tier = max(tier, source.levels.tier_at(level), key=list(TIERS).index)
    least = target.roles.levels.get(role, target.levels.all)[0] if profile.sheet else 0
    return tier, target.levels.nearest(tier, max(level, least))


def recast(
    profile: Profile,
    source: AnySystem,
    target: AnySystem,
    dice: Dice,
    role: str = "",
    *,
    rank: Rank | None = None,
) -> Profile:
    """The person, portrait, notes and tags stay, and the target rolls a sheet of the same strength.

    The old stat block goes to the GM's notes. An NPC with no sheet still has none, and one that
    is in the target system already is only copied.
    """
    if source.key in target.native_keys:
        native: Profile = target.adopted(profile)
        return native
    role = role or guess_role(profile, source, target)
    tier, level = rank or matching_rank(profile, source, target, role)
    fields = profile.model_dump(include=set(Profile.model_fields) - {"sheet"})
    fields |= {"tier": tier, "level": level}
    if profile.sheet is not None:
        fields["private_notes"] = _notes_with_stat_block(profile, source)
        fields["sheet"] = with_hit_points(
            target.generate(level, role, dice), profile, source, target
        )
    moved: Profile = target.profile_type.model_validate(fields)
    return moved


def with_hit_points(sheet: Sheet, profile: Profile, source: AnySystem, target: AnySystem) -> Sheet:
    """The target's sheet, with the hit points that they had in the source, if both count them."""
    hp = source.figure_type(key="k", profile=profile).max_hp
    return target.with_hit_points(sheet, hp) if hp else sheet


def _notes_with_stat_block(profile: Profile, source: AnySystem) -> str:
    """Indented, so that Markdown shows the block as it is, whatever it holds."""
    block = "\n".join(f"    {line}" for line in source.stat_block(profile).splitlines())
    notes = f"{profile.private_notes}\n\nRecast from {source.name}:\n\n{block}".strip()
    if (excess := len(notes) - limits.NOTE) > 0:
        raise Refusal(
            f"The private notes of {profile.name} have no room for the old stat block: a note "
            f"holds {limits.NOTE:,} characters. Shorten them or the sheet by {excess:,} first."
        )
    return notes
