"""Retainers on cards, in menus and on the GM's board."""

from rulebook.bx.retainers.employers import SetCharisma
from rulebook.bx.retainers.hiring import Hire, candidates
from rulebook.bx.retainers.loyalty import CheckLoyalty
from rulebook.bx.retainers.pay import PayRetainers, payees
from rulebook.bx.retainers.state import money
from rulebook.bx.retainers.terms import SetTerms
from rulebook.bx.scene import Figure, Sight
from rulebook.core.ui.parts import Action, Fact


def facts(sight: Sight, figure: Figure, *, with_terms: bool) -> list[Fact]:
    """Loyalty is the GM's alone. Players learn the rest of anyone who wears no disguise."""
    if figure.masked and not sight.is_gm:
        return []
    said = []
    if figure.is_companion and not figure.is_gone and (job := figure.lasting.employment):
        employer = sight.scene.employer_of(figure)
        said.append(Fact(f"works for {employer.name}" if employer else "Retainer"))
        said += [Fact(job.terms)] if with_terms else []
        said += [Fact(f"loyalty {job.loyalty}", "secret")] if sight.is_gm else []
    if figure.lasting.owed:
        said.append(Fact(f"owed {money(figure.lasting.owed)}", "gold"))
    return said


def menu(sight: Sight, figure: Figure) -> list[Action]:
    key = figure.key
    if figure.is_character:
        charisma = SetCharisma(figure=key, charisma=figure.lasting.charisma)
        return [] if sight.objection(charisma) else [sight.prompt_button("Charisma…", charisma)]
    if not sight.is_gm:
        return []
    if not figure.is_companion:
        return [sight.prompt_button("Hire…", Hire(figure=key))]
    terms = SetTerms.of(sight.scene, figure)
    if not figure.is_retainer:
        return [sight.prompt_button("Make a retainer…", terms)]
    loyalty = sight.prompt_button("Loyalty…", CheckLoyalty(figures=[key]))
    return [sight.prompt_button("Terms…", terms), loyalty]


def tools(sight: Sight) -> list[Action]:
    scene, actions = sight.scene, []
    if scene.in_prep:
        return []
    if not sight.is_fight and candidates(sight):
        actions.append(sight.prompt_button("Hire a retainer", Hire()))
    if not sight.objection(CheckLoyalty()):
        actions.append(sight.button("Check loyalty", CheckLoyalty()))
    if not sight.is_fight and payees(scene):
        pay = PayRetainers(haul=scene.lasting.haul)
        actions.append(sight.prompt_button("Pay the retainers", pay))
    return actions
