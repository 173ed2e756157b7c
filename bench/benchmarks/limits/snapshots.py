"""What undo costs on disk, in the fullest scene."""

import secrets

from django.db import connection

from bench.trial import Trial
from bench.visitor import owner
from encounters import running
from npcs.models import Template

MOVES = 110


def _megabytes() -> float:
    with connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return float(cursor.fetchone()[0] / 2**20)


def run(trial: Trial) -> None:
    gm, campaign, report = trial.gm, trial.campaign, trial.report
    notes = secrets.token_urlsafe(7_000)
    Template.objects.create(owner=owner(), system="osrplus", name="Drone", private_notes=notes)
    running.improvise(campaign, "The Long Wait")
    gm.tap(campaign, "add", text="190 drones")
    before = _megabytes()
    for _ in range(MOVES):
        gm.tap(campaign, "next_round")
    report.figure("110 moves among long notes add", _megabytes() - before, "MB", at_most=2)
    encounter = campaign.encounters.get(name="The Long Wait")
    for _ in range(10):
        running.pause(encounter)
        running.start(encounter)
    report.figure("  with 10 pauses after them", _megabytes() - before, "MB", at_most=15)
    running.end(encounter)
    running.improvise(campaign, "The Next")
    report.figure("  once the next scene begins", _megabytes() - before, "MB", at_most=2)
