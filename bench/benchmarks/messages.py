"""The bytes that a move sends to a player, with 12 figures and a full log."""

from contextlib import closing
from typing import Any

from bench.demo_tables import CLOCK, table_of
from bench.processes import serving
from bench.report import Report
from campaign.models import Campaign
from encounters.loading import LoadedScene
from encounters.models import Table
from rulebook.core.state.scene import Scene
from rulebook.core.state.turns import up_now

MOST_BYTES = 2_000


def run(report: Report) -> None:
    with serving() as server:
        campaign, gm, player = table_of(12, server)
        gm.tap(campaign, "set_order", order="numeric")
        gm.tap(campaign, "roll_initiative")
        # The turn of someone hidden sends nothing, so there would be no message to measure.
        gm.tap(campaign, "reveal", figures=[it.key for it in _scene(campaign).figures if it.hidden])
        with closing(player.follow(campaign)) as stream:

            def sent(do: str, **fields: Any) -> int:
                gm.tap(campaign, do, **fields)
                return len(stream.next_message())

            report.count("a whole board, as after a reconnect", len(stream.next_message()))
            clock = next(it.key for it in _scene(campaign).clocks if it.name == CLOCK)
            report.count("a clock's tick", sent("tick", clock=clock, by=-1), MOST_BYTES)
            turns = []
            while (scene := _scene(campaign)).round == 1:
                turns.append(sent("next_turn", up=up_now(scene)[0].key))
    report.count("Next turn, the largest within a round", max(turns[:-1]), MOST_BYTES)
    report.count("the Next turn that starts a new round", turns[-1])


def _scene(campaign: Campaign) -> Scene:
    return LoadedScene.of(Table.objects.live(campaign)).scene
