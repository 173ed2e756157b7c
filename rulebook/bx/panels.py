"""The panels of a B/X board. All but the delve's are the GM's own."""

from collections.abc import Iterator

from rulebook.bx import defences, experience, hits
from rulebook.bx.band_treasure import SetTreasure
from rulebook.bx.bands import KeepBand, LootBand, bands_in, record_of, treasure_of
from rulebook.bx.crawl import panel as crawl
from rulebook.bx.finds import DiscardTreasure, FindTreasure
from rulebook.bx.loot import treasure_rolls
from rulebook.bx.morale import CheckMorale, WaiveMorale, standing
from rulebook.bx.reaction import Reaction
from rulebook.bx.saves import Save
from rulebook.bx.scene import Figure, Sight
from rulebook.bx.sheet import Membership
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.initiative import OrderSides
from rulebook.core.state.figure import Side
from rulebook.core.ui.parts import Action, Card, Fact, Panel, Style

_SIDES: dict[Side, str] = {
    "foe": "the opposition",
    "ally": "the party’s allies",
    "neutral": "the bystanders",
}


def panels(sight: Sight) -> list[Panel]:
    every = [crawl.panel(sight)]
    if sight.is_gm:
        every = [_your_call(sight), *every, _rolls(sight), _spoils(sight)]
    return [it for it in every if it.lines or it.cards or it.actions]


def _your_call(sight: Sight) -> Panel:
    cards = () if sight.scene.in_prep else (*defences.question(sight), *hits.waiting(sight))
    return Panel("calls", "Your call", cards=cards, leads=True)


def _rolls(sight: Sight) -> Panel:
    scene = sight.scene
    if scene.in_prep or not any(it.in_action and not it.in_party for it in scene.figures):
        return Panel("rolls", "Quick rolls")
    cards = tuple(
        _morale_due(sight, it) for it in _SIDES if it in scene.morale_due and sight.is_fight
    )
    return Panel("rolls", "Quick rolls", cards=cards, actions=_quick_rolls(sight), leads=True)


def _spoils(sight: Sight) -> Panel:
    scene = sight.scene
    earned = (Fact(f"So far, {experience.earned(scene).line()}"),) if scene.defeated else ()
    cards = (*(_band(sight, *it) for it in bands_in(scene)), *_finds(sight))
    return Panel("spoils", "Treasure and experience", earned, cards, tuple(_searches(sight)))


def _searches(sight: Sight) -> Iterator[Action]:
    """Once no foe of a kind still stands, its treasure is one tap away until it is rolled."""
    foes = [it for it in sight.scene.figures if it.side == "foe" and not (it.in_party or it.hidden)]
    unbeaten = {it.profile.name for it in foes if it.in_action}
    beaten = {it.profile.name: it for it in foes if it.profile.name not in unbeaten}
    for name, figure in beaten.items():
        for place, roll in treasure_rolls(figure).items():
            if roll.is_new(sight):
                yield sight.button(f"{name} treasure", roll, aside=place)


def _quick_rolls(sight: Sight) -> tuple[Action, ...]:
    scene = sight.scene
    actions = [sight.button("Reaction", Reaction())]
    if not sight.is_fight:  # A fight has this button at the head of its list.
        if scene.order == "sides":
            actions.append(sight.button("Roll initiative", OrderSides()))
        return tuple(actions)
    if standing(scene, "foe"):
        actions.append(_check(sight, "foe", "Morale"))
    if foes := [it.key for it in scene.side("foe") if it.in_action]:
        actions.append(sight.prompt_button("Saves…", Save(figures=foes)))
    if len(fleeing := [it.key for it in scene.figures if it.fleeing]) > 1:
        actions.append(sight.button("All get away", SetFate(figures=fleeing, fate="fled")))
        actions.append(sight.button("All surrender", SetFate(figures=fleeing, fate="surrendered")))
    return tuple(actions)


def _check(sight: Sight, side: Side, label: str, style: Style = "") -> Action:
    """One tap, unless none of them has a morale score."""
    figures = standing(sight.scene, side)
    button = sight.button if any(it.sheet.morale for it in figures) else sight.prompt_button
    return button(label, CheckMorale(figures=[it.key for it in figures]), style)


def _morale_due(sight: Sight, side: Side) -> Card:
    keys = [figure.key for figure in standing(sight.scene, side)]
    return Card(
        key=f"morale-{side}",
        name="A morale check is due",
        tone="gold",
        badge="!",
        facts=(Fact(f"{sight.scene.morale_due[side].capitalize()} among {_SIDES[side]}"),),
        actions=(
            _check(sight, side, "Check morale", "primary"),
            sight.prompt_button("Adjust…", CheckMorale(figures=keys)),
            sight.button("Skip", WaiveMorale(side=side), "quiet"),
        ),
    )


def _band(sight: Sight, band: Membership, members: list[Figure]) -> Card:
    record, fates = record_of(sight.scene, band), {it.lasting.fate for it in members}
    state = f"{len(record.slain)} of {band.size} slain"
    if record.looted:
        state = "Their treasure has dropped"
    elif "fled" in fates and fates <= {"fled", "dead"}:
        state += ", and the treasure has left with the rest"
    offers = (
        sight.button("Drop their treasure", LootBand(band=band.key)),
        sight.prompt_button("Change it…", SetTreasure(band=band.key)),
        sight.button("Keep them on the roster", KeepBand(band=band.key)),
    )
    return Card(
        key=f"band-{band.key}",
        name=band.name,
        tone="secret",
        badge="◆",
        facts=(Fact(state),),
        actions=tuple(it for it in offers if not it.refusal),
        footnote=f"Treasure: {treasure_of(sight.scene, band)}",
    )


def _finds(sight: Sight) -> Iterator[Card]:
    for find in sight.scene.unfound:
        found = sight.button("The party finds it", FindTreasure(find=find.key))
        discard = sight.button("Discard", DiscardTreasure(find=find.key), "quiet")
        yield Card(
            key=find.key,
            name=f"Worth {find.treasure.worth:,} gp",
            tone="secret",
            badge="◆",
            facts=tuple(Fact(it) for it in (find.source, find.scene_title) if it),
            actions=(discard,) if sight.scene.in_prep else (found, discard),
            footnote=str(find.treasure),
            secret=True,
        )
