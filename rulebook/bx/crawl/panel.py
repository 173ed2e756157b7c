"""The delve on the board. Players see its time and its lights, and nothing of what wanders."""

from collections.abc import Iterator

from rulebook.bx.crawl.lights import DiscardLight, KindleLight, TendLight
from rulebook.bx.crawl.state import BURNS, REST_EVERY, Crawl, Light
from rulebook.bx.crawl.turns import WEARY, TenMinutes, is_check_next
from rulebook.bx.reaction import Reaction
from rulebook.bx.scene import Sight
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.ui.parts import Action, Card, Fact, Panel
from rulebook.core.words import counted, roll_call


def panel(sight: Sight) -> Panel:
    crawl = sight.scene.lasting.crawl
    at_hand = not sight.scene.is_open_fight
    if sight.scene.in_prep or not (crawl.is_under_way or (at_hand and sight.is_gm)):
        return Panel("crawl", "Exploring")
    cards = (*_approach(sight), *_time(sight, crawl), *(_light(sight, it) for it in crawl.lights))
    actions = (*_turns(sight, crawl), *_kindling(sight))
    return Panel("crawl", "Exploring", cards=cards, actions=actions, leads=at_hand)


def _turns(sight: Sight, crawl: Crawl) -> Iterator[Action]:
    if not sight.is_gm or sight.objection(TenMinutes()):
        return
    is_exploring = crawl.is_under_way and not sight.scene.is_open_fight
    yield sight.button("Ten minutes pass", TenMinutes(), "primary" if is_exploring else "")
    if is_exploring:
        yield sight.button("Rest a turn", TenMinutes(resting=True))
    spoken = "Dungeon level, real dice, or leaving"
    yield sight.prompt_button("⋯", TenMinutes(), "quiet", spoken=spoken)


def _kindling(sight: Sight) -> Iterator[Action]:
    for kind in BURNS:
        yield sight.button(f"Light a {kind}", KindleLight(light=kind))


def _time(sight: Sight, crawl: Crawl) -> Iterator[Card]:
    if not crawl.is_under_way:
        return
    facts = [_rest(crawl), *([] if crawl.has_light else [Fact("No light", "foe")])]
    if sight.is_gm:
        check = ", check next turn" if is_check_next(sight.scene) else ""
        facts.append(Fact(f"Level {sight.scene.lasting.dungeon_level}{check}", "secret"))
    hours, minutes = divmod(crawl.turn * 10, 60)
    name = f"Turn {crawl.turn} · {hours}:{minutes:02}"
    yield Card("crawl-turn", name, "gold", badge=str(crawl.turn), facts=tuple(facts))


def _rest(crawl: Crawl) -> Fact:
    if crawl.is_weary:
        return Fact(f"Weary: {WEARY}", "foe")
    if left := REST_EVERY - 1 - crawl.since_rest:
        return Fact(f"{counted(left, 'turn')} until a rest")
    return Fact("Time to rest", "gold")


def _light(sight: Sight, light: Light) -> Card:
    key, kind = light.key, light.kind
    corner = [sight.button("Put out", TendLight(light=key), "quiet", spoken=f"Put out the {kind}")]
    if not light.lit:
        relight = TendLight(light=key, lit=True)
        corner = [
            sight.button("Relight", relight, spoken=f"Relight the {kind}"),
            sight.button("×", DiscardLight(light=key), "quiet", spoken=f"Throw away the {kind}"),
        ]
    left = Fact(f"{counted(light.left, 'turn')} left", "foe" if light.left == 1 else "")
    return Card(
        key=key,
        name=kind.capitalize(),
        tone="gold" if light.lit else "dim",
        badge=str(light.left),
        facts=(left,) if light.lit else (Fact("Out"), left),
        corner=tuple(corner),
    )


def _approach(sight: Sight) -> Iterator[Card]:
    """A row that brought nobody is still an encounter, which the GM runs from its words."""
    approach, comers = sight.scene.approach, sight.scene.wanderers
    if not (sight.is_gm and approach and (comers or not approach.figures)):
        return
    spoken = "Reaction of the wandering monsters"
    actions = [sight.button("Reaction", Reaction(wanderers=True), spoken=spoken)]
    if hidden := [it.key for it in comers if it.hidden]:
        actions.append(sight.button("Reveal them", Reveal(figures=hidden)))
        actions.append(sight.button("They pass by", Remove(figures=hidden), "quiet"))
    said = (approach.row, f"{approach.feet} feet away", approach.surprise)
    yield Card(
        key="crawl-approach",
        name=roll_call(it.name for it in comers) if comers else "Something comes",
        tone="secret",
        badge="!",
        facts=tuple(Fact(it) for it in said if it),
        actions=tuple(actions),
        secret=True,
    )
