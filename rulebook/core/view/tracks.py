"""Tracks on cards and in menus, and pools on the board."""

from rulebook.core import limits
from rulebook.core.commands.pools import ChangePool, pools_in_sight
from rulebook.core.commands.tracks import SetTracks, SpendTrack, tracks_of
from rulebook.core.engine.move import Sight
from rulebook.core.state.figure import Figure
from rulebook.core.state.tracks import PoolTrack, Track
from rulebook.core.ui.parts import Action, Card, Fact, Meter, Pips, Pool, Tone


def with_tracks(sight: Sight, figure: Figure, card: Card) -> Card:
    """Only the GM's card has a meter, and only one. Any other is written out."""
    for track in _shown(sight, figure):
        left, most = track.left(figure), track.maximum(figure)
        reading = f"{track.label} {left}/{most}"
        if track.shown_as == "pips" and most <= limits.ROWS:
            card = card._replace(pips=(*card.pips, Pips(track.label, left, most)))
        elif sight.is_gm and not card.meter:
            card = card._replace(meter=Meter(reading, left, most))
        else:
            card = card.with_facts(Fact(reading))
    return card


def _shown(sight: Sight, figure: Figure) -> list[Track]:
    """Prep has no rounds, and so shows nothing that a round gives."""
    return [
        track
        for track in tracks_of(sight, figure)
        if figure.in_action and track.shown_as != "nothing"
        if sight.is_gm or track.players_see(sight.scene, figure)
        if not (sight.scene.in_prep and "round" in track.resets)
    ]


def track_buttons(sight: Sight, figure: Figure) -> list[Action]:
    """For the GM's menu: a row for each track that the system's own commands do not spend."""
    actions = []
    for track in (it for it in tracks_of(sight, figure) if it.spent_by == "gm"):
        spend = SpendTrack(figure=figure.key, track=track.key)
        regain = SpendTrack(figure=figure.key, track=track.key, regains=True)
        any_amount = regain if sight.objection(spend) else spend
        actions += [
            sight.button("Spend 1", spend, group=track.label),
            sight.button("Regain 1", regain, group=track.label),
            sight.prompt_button("More…", any_amount, "quiet", group=track.label),
        ]
    return actions and [*actions, sight.prompt_button("Set numbers…", SetTracks(figure=figure.key))]


def pools(sight: Sight) -> tuple[Pool, ...]:
    """Prep has no pools of its own: they are the campaign's, as they are when it starts."""
    return () if sight.scene.in_prep else tuple(_pool(sight, it) for it in pools_in_sight(sight))


def _pool(sight: Sight, pool: PoolTrack) -> Pool:
    name, add = pool.label, ChangePool(pool=pool.key)
    actions = [
        sight.button("+", add, spoken=f"Add 1 {name}"),
        sight.prompt_button("⋯", add, "quiet", spoken=f"Change {name}, with a reason"),
    ]
    if sight.is_gm or pool.spent_by == "players":
        spend = ChangePool(pool=pool.key, how="spend")
        actions.insert(0, sight.button("−", spend, spoken=f"Spend 1 {name}"))
    tone: Tone = "ally" if pool.spent_by == "players" else "foe"
    tone = "secret" if pool.seen_by == "gm" else tone
    return Pool(name, pool.held(sight.scene), pool.most, tone, tuple(actions))
