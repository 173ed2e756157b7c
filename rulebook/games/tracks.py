"""A figure's tracks: its game's, and one for each limited use that its sheet's words give it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2s
from string.templatelib import Template

from rulebook.core.state.events import Bookkeeping, GmOnly, Who
from rulebook.core.state.tracks import Moment, Track
from rulebook.core.state.turns import up_now
from rulebook.core.view.stat_blocks import MOST_PIPS
from rulebook.games.definition import Reset, SheetTrack
from rulebook.games.models import Figure, Move
from rulebook.games.numbers import SheetNumbers
from rulebook.games.paragraphs import StatLine, lines_of

RECHARGE_DIE = 6
MOST_USES = 40

_MOMENTS: dict[Reset, list[Moment]] = {
    "never": [],
    "turn": ["rest"],  # `begin_turns` also gives it back.
    "round": ["round"],
    "scene": ["scene"],
    "rest": ["rest"],
}
_RECHARGE = re.compile(r"(?i)\brecharges?:? ([1-6])\b")
_AFTER_A_REST = re.compile(r"(?i)\brecharges? (?:after|on) an? .{0,20}rest")
_SO_OFTEN = re.compile(r"(?i)\b([1-9][0-9]?) ?(?:/|per ) ?(day|rest|scene)( each)?")
_SLOTS = re.compile(r"(?i)\(([1-9]) (?:\S+-level )?slots?\)")
_COST = re.compile(r"(?i)\bcosts? ([1-9])\b")


@dataclass(frozen=True)
class Use:
    """Something that can be done `most` times. With `recharge`, that roll or more gives it back."""

    label: str
    most: int
    resets: Moment = "rest"
    recharge: int = 0

    @property
    def track(self) -> Track:
        key = "use-" + blake2s(self.label.casefold().encode(), digest_size=4).hexdigest()
        return Track(
            key, self.label, self.most, resets=[self.resets], seen_by="gm", shown_as="nothing"
        )


@lru_cache(maxsize=1024)
def uses_in(line: StatLine) -> tuple[Use, ...]:
    """By its name or first words, or by what opens a line of spells: "1st level (4 slots): …"."""
    lead, _, listed = (line.name, "", line.text) if line.name else line.text.partition(": ")
    if line.name and not line.is_a_field and (opening := _SO_OFTEN.match(line.text)):
        lead = f"{lead} ({opening[0]})"
    label = lead.partition("(")[0].strip()[:60]
    if not (listed and label) or len(lead) > 100:
        return ()
    if found := _RECHARGE.search(lead):
        return (Use(label, 1, recharge=int(found[1])),)
    if found := _SLOTS.search(lead):
        return (Use(label, int(found[1])),)
    if not (found := _SO_OFTEN.search(lead)):
        return (Use(label, 1),) if _AFTER_A_REST.search(lead) else ()
    spells = re.sub(r"\([^()]*\)", "", listed).split(",") if found[3] else [listed]
    labels = [it.strip(" .*_")[:60] for it in spells] if found.start() == 0 else [label]
    resets: Moment = "scene" if found[2].lower() == "scene" else "rest"
    return tuple(Use(it, int(found[1]), resets) for it in labels if it)


def cost_of(line: StatLine) -> int:
    found = _COST.search(line.name)
    return int(found[1]) if found else 1


def uses_of(figure: Figure) -> list[Use]:
    uses = {it.track.key: it for line in lines_of(figure.profile) for it in uses_in(line)}
    return list(uses.values())[:MOST_USES]


def own_track(figure: Figure, track: SheetTrack) -> Track:
    """Pips suit a small number. One that is not `on_card` appears there once some is spent."""
    most = figure.profile.maximum(track.id)
    own: Track = Track(track.id, track.label, lambda _: most, resets=_MOMENTS[track.resets])
    if track.health:
        return replace(own, shown_as="nothing", spent_by="rules", stored_in="lasting.damage")
    if track.on_card:
        return replace(own, shown_as="meter") if most > MOST_PIPS else own
    is_spent = track.id in figure.spent or track.id in figure.lasting.spent
    return replace(own, shown_as="meter" if is_spent else "nothing")


def tracks_for(figure: Figure) -> Iterator[Track]:
    yield from (own_track(figure, it) for it in figure.profile.game.tracks_in_use)
    yield from (use.track for use in uses_of(figure))


def numbers_now(figure: Figure) -> SheetNumbers:
    """In a roll, a track stands for what is left of it."""
    profile = figure.profile
    tracks = (own_track(figure, it) for it in profile.game.tracks_in_use)
    left = {it.key: it.left(figure) for it in tracks if it.maximum(figure)}
    given = figure.lasting.numbers if figure.is_character else profile.sheet and vars(profile.sheet)
    return SheetNumbers(profile.game, (given or {}) | left, profile.level)


class Recharged(GmOnly, Bookkeeping, kind="game.recharged"):
    who: Who
    label: str
    face: int
    needed: int

    def words(self) -> Template:
        verb = "is ready again" if self.face >= self.needed else "does not recharge"
        return t"{self.who}’s {self.label} {verb}"

    def detail(self) -> str:
        return f"{self.face} on a d{RECHARGE_DIE}, needing {self.needed}"


def begin_turns(move: Move) -> None:
    """With no order of turns, everyone's begins with the round."""
    scene = move.scene
    has_order = scene.is_fight and scene.order != "acted"
    up = {it.key for it in (up_now(scene) if has_order else scene.figures)}
    for figure in scene.figures:
        if figure.key in up and figure.last_turn < scene.round and figure.in_action:
            _begin_turn(move, figure)


def _begin_turn(move: Move, figure: Figure) -> None:
    each_turn = [it for it in move.scene.game.tracks_in_use if it.resets == "turn"]
    recharging = [it for it in uses_of(figure) if it.recharge]
    if figure.profile.sheet and (each_turn or recharging):
        figure.last_turn = move.scene.round
    for track in (own_track(figure, it) for it in each_turn):
        track.set_left(figure, track.maximum(figure))
    for use in recharging if move.scene.house_rules.rolls_recharges else ():
        if not use.track.left(figure):
            face = move.dice.roll(RECHARGE_DIE)
            use.track.set_left(figure, int(face >= use.recharge))
            move.tell(Recharged(who=figure.who, label=use.label, face=face, needed=use.recharge))
