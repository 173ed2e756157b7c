"""Moving an NPC or a template into another system."""

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.kinship import guess_role
from rulebook.core.profile import Profile
from rulebook.core.refusals import Refusal
from rulebook.core.system import AnySystem


def recast(
    profile: Profile, source: AnySystem, target: AnySystem, dice: Dice, role: str = ""
) -> Profile:
    """Name, portrait, notes, tags and level stay, and the target rolls a sheet at that level.

    The old stat block goes to the GM's notes. An NPC with no sheet still has none, and one that
    is in the target system already is only copied.
    """
    if source.key == target.key:
        return profile.model_copy(deep=True)
    level = target.level_for(profile.tier, profile.level)
    fields = profile.model_dump(include=set(Profile.model_fields) - {"sheet"}) | {"level": level}
    if profile.sheet is not None:
        fields["private_notes"] = _notes_with_stat_block(profile, source)
        fields["sheet"] = target.generate(level, role or guess_role(profile, source, target), dice)
    moved: Profile = target.profile_type.model_validate(fields)
    return moved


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
