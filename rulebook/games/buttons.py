"""What a game adds to cards, menus and stat blocks at the table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulebook.core.commands.tracks import SpendTrack
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import CommandLike
from rulebook.core.refusals import Refusal
from rulebook.core.state.tracks import Track
from rulebook.core.ui.parts import Action, Card, Fact, Style
from rulebook.core.ui.stat_blocks import Paragraph, Section, StatBlock
from rulebook.core.view.stat_blocks import with_written_rolls
from rulebook.games import hits
from rulebook.games.attacks import Attack, SetEdge, edges
from rulebook.games.definition import Game, GameRoll, SheetTrack
from rulebook.games.harm import SetHitPoints
from rulebook.games.models import Figure, Scene, Sight
from rulebook.games.paragraphs import StatLine, saves_in
from rulebook.games.rolls import Check
from rulebook.games.saves import Save, save_named
from rulebook.games.strikes import has_attacks, strikes_of
from rulebook.games.tracks import cost_of, own_track, uses_in, uses_of
from rulebook.games.typesetting import keyed_lines, shown

ATTACKS_WITH_TARGETS = 4


def gm_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.in_action:
        card = card.with_facts(*_on_card(figure), at=1 + figure.hidden)
    return hits.on_card(sight, figure, card)


def player_card(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.in_party or not figure.in_action:
        return card
    card = card.with_facts(*(_on_card(figure) if figure.is_open else ()))
    game = sight.scene.game
    if figure.side != "foe" or not has_attacks(game) or game.turn_order == "acted":
        return card
    spoken = f"Attack {figure.public_name}"
    return card.with_corner(sight.prompt_button("Attack", Attack(target=figure.key), spoken=spoken))


def _on_card(figure: Figure) -> Iterator[Fact]:
    profile = figure.profile
    game, numbers = profile.game, profile.numbers
    if figure.is_character:
        if figure.pc.defence is not None and (key := game.defence or game.armour):
            yield Fact(f"{game.parts[key].label} {figure.pc.defence}")
    elif profile.sheet:
        for field in (it for it in game.fields if it.on_card and not it.retired):
            if value := shown(profile, numbers, field.id):
                yield Fact(f"{field.label} {value}")


def menu(sight: Sight, figure: Figure) -> list[Action]:
    game, key, actions = sight.scene.game, figure.key, []
    if figure.is_character:
        if not (sight.is_gm or figure.ref == sight.actor.character):
            return []
        own = (it for it in game.rolls if it.for_players)
        actions += [
            sight.prompt_button(f"{it.label}…", Check(figure=key, roll=it.label)) for it in own
        ]
        if sight.is_gm and has_attacks(game):
            actions.append(sight.prompt_button("Attack…", Attack(figure=key)))
    elif not sight.is_gm:
        if has_attacks(game) and figure.can_fall and not figure.in_party:
            actions.append(sight.prompt_button("Attack…", Attack(target=key)))
    else:
        if game.rolls:
            check = Check(figure=key, roll=game.rolls[0].label, private=not figure.is_open)
            actions.append(sight.prompt_button("Roll…", check))
        if figure.kind == "extra" and game.health:
            as_now = SetHitPoints(figures=[key], hp=figure.max_hp or 1)
            actions.append(sight.prompt_button("Set hit points…", as_now))
    return actions


def usual_roll(scene: Scene, figure: Figure) -> CommandLike:
    own = (Check(figure=figure.key, roll=it.label) for it in scene.game.rolls if it.for_players)
    return next(own, None) or (Roll(formula=scene.game.attack) if scene.game.attack else Roll())


def stat_block(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    game, lines = sight.scene.game, list(keyed_lines(figure.profile))
    rows = {entry: tuple(_spending(sight, figure, line)) for line, entry in lines}
    block = block.map_entries(lambda it: replace(it, row=rows.get(it, ())))
    buttons = dict(_save_buttons(sight, lines)) | dict(_track_buttons(sight, figure))
    buttons |= {it.field: _check(sight, figure, it) for it in reversed(game.rolls) if it.field}
    block = _with_attacks(sight, figure, block.with_buttons(buttons))
    placed = {it.value for it in block.buttons}
    others = (_check(sight, figure, it, "Roll") for it in _rolls_in_a_row(game))
    block = block.with_row([it for it in others if it.value not in placed])
    for kind in ("attack", "bonus") if game.attack else ():
        block = with_written_rolls(sight, figure, block, kind, game.attack)
    return _with_tags(figure, _attacks_first(block) if sight.scene.is_fight else block)


def _rolls_in_a_row(game: Game) -> Iterator[GameRoll]:
    """Those with no other button. A player's roll is left out if a field rolls the same dice."""
    on_fields = {it.dice for it in game.rolls if it.field}
    for roll in game.rolls:
        if not (roll.field or roll.damage or (roll.for_players and roll.dice in on_fields)):
            yield roll


def _with_tags(figure: Figure, block: StatBlock) -> StatBlock:
    """In a game whose stat blocks list them, as Fate's list aspects."""
    label, tags = figure.profile.game.tags, figure.profile.tags
    if not (label and tags):
        return block
    section = Section("", (Paragraph(label, (" · ".join(tags),)),), compact=True)
    return replace(block, sections=(section, *block.sections))


def _attacks_first(block: StatBlock) -> StatBlock:
    """So that a turn's targets are in sight without scrolling."""
    ordered = sorted(
        block.sections, key=lambda it: not any(entry.holds("attack 0") for entry in it.entries)
    )
    return replace(block, sections=tuple(ordered))


def _check(sight: Sight, figure: Figure, roll: GameRoll, group: str = "") -> Action:
    check = Check(figure=figure.key, roll=roll.label, private=not figure.is_open)
    return sight.button(roll.label, check, group=group)


def _track_buttons(sight: Sight, figure: Figure) -> Iterator[tuple[str, Action]]:
    for track in sight.scene.game.spendable_tracks:
        if figure.profile.maximum(track.id):
            spend = SpendTrack(figure=figure.key, track=track.id)
            yield track.id, sight.button(f"Spend 1 {track.label}", spend)


def _save_buttons(
    sight: Sight, lines: list[tuple[StatLine, Paragraph]]
) -> Iterator[tuple[str, Action]]:
    for at, (line, _) in enumerate(lines):
        for it in saves_in(line):
            if roll := save_named(sight.scene.game, it.ability):
                save = Save(roll=roll.label, against=it.against, damage=it.damage, halves=it.halves)
                yield f"save {at} {it.start}", sight.prompt_button(roll.label, save)


def _spending(sight: Sight, figure: Figure, line: StatLine) -> Iterator[Action]:
    """A button for each use that the line has, and for the track that its section spends."""
    game = sight.scene.game
    uses = [it for it in uses_in(line) if it in uses_of(figure)]
    for use in uses:
        yield _spend(sight, figure, use.track, 1, "Use" if len(uses) == 1 else use.label)
    spent = game.parts.get(getattr(game.parts.get(line.field), "spends", ""))
    if line.name and isinstance(spent, SheetTrack) and figure.profile.maximum(spent.id):
        cost = cost_of(line)
        yield _spend(sight, figure, own_track(figure, spent), cost, f"Spend {cost}", refills=False)


def _spend(
    sight: Sight, figure: Figure, track: Track, cost: int, label: str, *, refills: bool = True
) -> Action:
    left = track.left(figure)
    spend = SpendTrack(
        figure=figure.key, track=track.key, amount=cost, regains=refills and not left
    )
    more: dict[str, Any] = {"aside": f"{left} of {track.maximum(figure)}", "group": "Uses"}
    if spend.regains:
        label = "Regain" if label == "Use" else f"Regain {label}"
        return sight.button(label, spend, "quiet", spoken=f"Regain {track.label}", **more)
    return sight.button(label, spend, spoken=f"{label}: {track.label}, {left} left", **more)


def _with_attacks(sight: Sight, figure: Figure, block: StatBlock) -> StatBlock:
    """Under each attack are its targets, and then any damage that it has yet to deal."""
    strikes = strikes_of(figure) if has_attacks(sight.scene.game) else []
    for at, strike in enumerate(strikes):
        key, attack = f"attack {at}", Attack(figure=figure.key, choice=at, edge=figure.edge)
        ask = sight.prompt_button(f"Attack with {strike.name}", attack)
        holders = [it for it in block.entries if it.holds(key)]
        is_alone = any(it.name == strike.name for it in holders)
        group, row = "Against" if is_alone else strike.name, []
        if at < ATTACKS_WITH_TARGETS and not sight.objection(attack):
            with suppress(Refusal):
                row += attack.shortcuts(sight, group)
        if not holders:
            row.append(ask._replace(label="More…", style="quiet", group=group))
        if row and not at and strike.bonus is not None:
            row += _edges(sight, figure)
        for hit in (it for it in sight.scene.hits if (it.by, it.attack) == (figure.key, at)):
            if target := sight.scene.find(hit.target):
                row += hits.buttons(sight, hit, f"Hit {target.name}")
        block = block.with_buttons({key: ask}).with_row(row, key)
    return block


def _edges(sight: Sight, figure: Figure) -> Iterator[Action]:
    for edge in edges(sight.scene.game):
        is_on = figure.edge == edge
        switch = SetEdge(figure=figure.key, edge="" if is_on else edge)
        spoken = f"Stop attacking with {edge}" if is_on else f"Attack with {edge}"
        style: Style = "primary" if is_on else "quiet"
        yield sight.button(edge.capitalize(), switch, style, spoken=spoken, group="With")
