"""OSR+ prep, which weighs every companion against the enemies."""

from bench.trial import Trial
from campaign.keys import new_key
from encounters import stored
from npcs.models import NPC
from rulebook.core.dice import Dice
from rulebook.core.people.casting import cast
from rulebook.core.state.profile import Profile


def run(trial: Trial) -> None:
    campaign, dice = trial.campaign, Dice(1)
    campaign.house_rules = {"contests": "both"}
    campaign.save()

    def someone(name: str) -> Profile:
        casting = cast(campaign.rules, dice, level=dice.between(1, 12))
        sheet = campaign.rules.generate(casting.level, casting.role, dice)
        profile: Profile = campaign.rules.profile_type(name=name, level=casting.level, sheet=sheet)
        return profile

    NPC.objects.bulk_create(
        NPC(campaign=campaign, **NPC.columns_for(someone(f"Friend {at}")) | {"in_party": True})
        for at in range(30)
    )
    foes = [
        {"key": new_key(), "hidden": True, "profile": someone(f"Foe {at}").model_dump(mode="json")}
        for at in range(150)
    ]
    scene = stored.blank_scene() | {"in_prep": True, "is_fight": True, "figures": foes}
    encounter = campaign.encounters.create(name="Battle", prepared=scene)
    page = trial.gm.send("GET", encounter.get_absolute_url())
    trial.answered("prep with 30 companions and 150 kinds of foe", page, "Outmatched")
