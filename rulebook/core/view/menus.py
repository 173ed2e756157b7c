"""A figure's menu, and the strip that is a player's own."""

from dataclasses import dataclass

from rulebook.core import links
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.conditions import AddCondition, EndCondition
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.identity import JoinParty, Keep, LeaveParty, Rename
from rulebook.core.commands.improvising import FleshOut
from rulebook.core.commands.initiative import SetInitiative
from rulebook.core.commands.memories import Remember
from rulebook.core.commands.notes import Narrate, SetFigureNote
from rulebook.core.commands.person import EditPerson
from rulebook.core.commands.rounds import MarkActed, Rest
from rulebook.core.commands.secrecy import Hide, Reveal, SetAlias, ShowNumbers
from rulebook.core.commands.showing import ShowPortrait, Whisper
from rulebook.core.commands.sides import SetSide
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import NOT_STARTED, Sight
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import Action, Card
from rulebook.core.ui.prompts import Menu, Prompt
from rulebook.core.view import cards, gm_cards, memories, people, player_cards, tracks
from rulebook.core.view.stat_blocks import stat_block


@dataclass(frozen=True)
class Strip:
    card: Card
    action: Action | None
    roll: Action | None

    @property
    def summary(self) -> str:
        """The button already says whether they have acted."""
        facts = self.card.facts[1:] if self.action else self.card.facts
        return " · ".join(fact.text for fact in facts)


def strip(sight: Sight) -> Strip | None:
    """None for a player whose character is not in the scene."""
    figure = sight.scene.find_ref(sight.actor.character)
    if figure is None:
        return None
    mark = MarkActed(figure=figure.key, done=not figure.acted)
    action = sight.button(*(("Not yet", mark) if figure.acted else ("I’ve acted", mark, "primary")))
    if sight.is_fight:
        action = next(iter(cards.missing_initiative(sight, figure)), action)
    playing = sight.actor.role == "player" and figure.takes_turns and sight.counts_turns
    usual_roll = sight.ruleset.rules.usual_roll
    dice = usual_roll(sight.scene, figure) if usual_roll else Roll()
    roll = sight.prompt_button("⚄", dice, spoken="Roll dice")
    card = player_cards.figure_card(sight, figure)
    awaited = sight.ruleset.rules.awaited(sight, figure) if sight.actor.role == "player" else None
    return Strip(card, awaited or (action if playing else None), None if roll.refusal else roll)


def menu(sight: Sight, key: str) -> Menu:
    figure = sight.figure(key)
    return _gm_menu(sight, figure) if sight.is_gm else _player_menu(sight, figure)


def _gm_menu(sight: Sight, figure: Figure) -> Menu:
    profile, defence, in_prep = figure.profile, figure.pc.defence, sight.scene.in_prep
    notes = {
        "This scene": figure.note,
        "Story tags": " · ".join(profile.tags),
        sight.ruleset.system.armour or "Defence": "" if defence is None else str(defence),
        "Players know": profile.public_notes,
        "Only you know": profile.private_notes,
    }
    card = gm_cards.figure_card(sight, figure)
    numbers = None if figure.is_character else stat_block(sight, figure)
    at_hand = _at_hand(sight, figure, card)
    more = [] if figure.is_character else _layered(sight, figure)
    more += [*_rarer_upkeep(sight, figure), *_management(sight, figure)]
    if not sight.is_fight:
        more = [*cards.put_away(gm_cards.fighter_card(sight, figure), card, more), *more]
    offered = {(it.does, it.value) for it in (*at_hand, *(numbers.buttons if numbers else ()))}
    card = card._replace(brief=people.in_brief(sight, figure))
    return Menu(
        card=people.with_groups(sight, {figure.key: card}).get(figure.key, card),
        actions=_usable(at_hand),
        prompts=() if in_prep else _prompts(sight, figure),
        stat_block=numbers,
        ties=people.ties(sight, figure),
        details=people.in_full(figure),
        memories=memories.in_panel(sight, figure),
        box=_box(sight, figure),
        notes=tuple((heading, text) for heading, text in notes.items() if text),
        more=_usable([it for it in more if (it.does, it.value) not in offered]),
        ref=figure.ref if figure.kind == "npc" else "",
    )


def _box(sight: Sight, figure: Figure) -> Prompt | None:
    if sight.scene.in_prep:
        return None
    return (Whisper if figure.is_character else Remember)(figure=figure.key).prompt(sight)


def _at_hand(sight: Sight, figure: Figure, card: Card) -> list[Action]:
    """A line in a list may have had no room for its card's own buttons."""
    key = figure.key
    actions = [*(() if figure.is_companion else card.actions), *_condition_endings(sight, figure)]
    if figure.is_character:
        actions += _layered(sight, figure)
    if sight.is_fight and figure.in_action and not figure.in_party:
        actions.append(sight.button("Surrenders", SetFate(figures=[key], fate="surrendered")))
        actions.append(sight.button("Flees", SetFate(figures=[key], fate="fled")))
    if sight.is_fight or not figure.in_action:
        actions.append(_fall_or_rise(sight, figure))
    if sight.is_fight:
        return [*actions, *people.reroll_or_keep(sight, figure)]
    return [*actions, *_becoming_someone(sight, figure)]


def _becoming_someone(sight: Sight, figure: Figure) -> list[Action]:
    if figure.is_character:
        return []
    key = figure.key
    actions = [sight.prompt_button("Edit person…", EditPerson(figure=key))]
    if figure.kind == "extra" and not figure.is_just_rolled:
        actions.append(sight.button("Flesh out", FleshOut(figure=key)))
        actions.append(sight.button("Keep on the roster", Keep(figure=key)))
    return actions


def _player_menu(sight: Sight, figure: Figure) -> Menu:
    card = player_cards.figure_card(sight, figure)
    playing = sight.actor.role == "player"
    actions = _layered(sight, figure) if playing else []
    if not sight.is_fight:
        in_a_fight = player_cards.fighter_card(sight, figure)
        actions += cards.put_away(in_a_fight, card, actions)
        card = in_a_fight if figure.is_open else card
    if figure.is_character:
        if not (playing and figure.ref == sight.actor.character):
            return Menu(card)
        tools = (
            sight.prompt_button("Dice", Roll()),
            sight.prompt_button("Write in the log", Narrate()),
        )
        return Menu(card, (*actions, *_upkeep(sight, figure), *tools), _prompts(sight, figure))
    runs_them = playing and sight.entrusted(SetFate(figures=[figure.key]))
    if runs_them:
        actions += [it for it in _upkeep(sight, figure) if not it.refusal]
    known = "" if figure.masked else links.plain(figure.profile.public_notes)
    return Menu(
        card,
        tuple(actions),
        _prompts(sight, figure) if runs_them else (),
        summary=sight.ruleset.system.summary(figure.profile) if figure.is_open else "",
        notes=(("What you know", known),) if known else (),
    )


def _usable(actions: list[Action]) -> tuple[Action, ...]:
    return tuple(action for action in actions if action.refusal != NOT_STARTED)


def _layered(sight: Sight, figure: Figure) -> list[Action]:
    """The headed rows come first, so that the rest make one row."""
    actions = [action for rules in sight.ruleset.layers for action in rules.menu(sight, figure)]
    actions += tracks.track_buttons(sight, figure) if sight.is_gm else []
    return sorted(actions, key=lambda action: not action.group)


def _prompts(sight: Sight, figure: Figure) -> tuple[Prompt, ...]:
    hit_points = () if figure.hp is None else (ChangeHp(figures=[figure.key]).prompt(sight),)
    return (*hit_points, AddCondition(figures=[figure.key]).prompt(sight))


def _upkeep(sight: Sight, figure: Figure) -> list[Action]:
    fall = _fall_or_rise(sight, figure)
    return [*_condition_endings(sight, figure), fall, *_rarer_upkeep(sight, figure)]


def _condition_endings(sight: Sight, figure: Figure) -> list[Action]:
    return [
        sight.button(f"End “{it.name}”", EndCondition(figures=[figure.key], name=it.name))
        for it in figure.lasting.conditions
    ]


def _rarer_upkeep(sight: Sight, figure: Figure) -> list[Action]:
    actions = [sight.prompt_button("Fate…", SetFate(figures=[figure.key]))]
    if sight.scene.order == "numeric" and not figure.is_companion:
        initiative = SetInitiative(figure=figure.key, initiative=figure.initiative)
        actions.append(sight.prompt_button("Initiative…", initiative))
    return actions


def _fall_or_rise(sight: Sight, figure: Figure) -> Action:
    if not figure.in_action:
        return sight.button("Put back in play", SetFate(figures=[figure.key]))
    label = "Mark as defeated" if figure.is_character else "Put out of action"
    return sight.button(label, SetFate(figures=[figure.key], fate="out"))


def _management(sight: Sight, figure: Figure) -> list[Action]:
    key, profile = figure.key, figure.profile
    remove = sight.button("Remove from scene", Remove(figures=[key]), "danger")
    note = sight.prompt_button("Note…", SetFigureNote(figure=key))
    if figure.is_character:
        return [note, remove]
    actions = [
        sight.button("Reveal", Reveal(figures=[key]))
        if figure.hidden
        else sight.button("Hide", Hide(figures=[key])),
        note,
        *_becoming_someone(sight, figure),
        sight.prompt_button("Alias…", SetAlias(figure=key, alias=profile.alias)),
        sight.prompt_button("Rename…", Rename(figure=key, name=profile.name)),
        sight.button("Rest", Rest(figure=key)),
    ]
    if profile.portrait:
        actions.append(sight.button("Show the portrait", ShowPortrait(figure=key)))
    if figure.is_companion:
        return [*actions, sight.button("Leave the party", LeaveParty(figure=key)), remove]
    opening = ShowNumbers(figure=key, open=not figure.numbers_open)
    actions += [
        sight.button("Open numbers" if opening.open else "Close numbers", opening),
        sight.prompt_button("Side…", SetSide(figures=[key], side=figure.side)),
        sight.button("Join the party", JoinParty(figure=key)),
    ]
    return [*actions, remove]
