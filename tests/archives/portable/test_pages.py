"""Export and import from the pages."""

import errno
import json
from unittest.mock import Mock

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from campaign.models import Campaign
from tests.archives.portable.parcels import Parcel
from tests.encounters.places import text_of
from tests.factories import seat_client

IMPORT = "/campaigns/import/"


def send(client, data, accept="text/html", **fields):
    upload = {"archive": SimpleUploadedFile("road.zip", data)}
    return client.post(IMPORT, upload | fields, headers={"Accept": accept})


def reports(response):
    return [json.loads(line) for line in response.streaming_content]


def test_a_gm_downloads_the_archive_even_of_an_archived_campaign(road, gm_client):
    Campaign.objects.update(name='Röad "\r\n/..', archived_at=timezone.now())
    assert "Download the archive" in gm_client.get(f"/c/{road.key}/export/").text
    response = gm_client.get(f"/c/{road.key}/export/archive/")
    assert response["Content-Disposition"].startswith('attachment; filename="road-20')
    assert len(Parcel(response.getvalue())["recaps"]) == 2


def test_an_archive_that_could_not_be_imported_again_is_not_made(road, gm_client, monkeypatch):
    monkeypatch.setattr("archives.portable.exporting.MAX_UNPACKED", 100)
    assert "Back up the server instead" in gm_client.get(f"/c/{road.key}/export/archive/").text


def test_an_export_that_fills_the_disk_says_so(campaign, gm_client, monkeypatch):
    monkeypatch.setattr("zipfile.ZipFile.writestr", Mock(side_effect=OSError(errno.ENOSPC, "")))
    assert "disk may be full" in gm_client.get(f"/c/{campaign.key}/export/archive/").text


def test_only_its_gms_may_export_a_campaign(road, other_gm_client, stranger_client, client):
    for visitor in (other_gm_client, stranger_client, seat_client(client, road)):
        for page in ("export/", "export/archive/"):
            assert visitor.get(f"/c/{road.key}/{page}").status_code == 404


def test_only_a_gm_may_import(archive, player_client):
    assert send(player_client, archive, confirmed="yes").status_code == 404


def test_looking_inside_shows_what_is_there_and_stores_nothing(archive, gm_client):
    page = text_of(send(gm_client, archive))
    assert "The Salt Road" in page
    assert "Recaps2" in page
    assert not Campaign.objects.exists()


def test_a_name_that_is_taken_gets_another_suggested(archive, road, gm_client):
    assert 'value="The Salt Road (imported)"' in send(gm_client, archive).text


def test_importing_leads_to_the_new_table(archive, other_gm, other_gm_client):
    response = send(other_gm_client, archive, confirmed="yes", name="Second Road")
    assert response.url == other_gm.campaigns.get(name="Second Road").get_absolute_url()


def test_a_page_that_asks_for_progress_gets_it_line_by_line(archive, gm, gm_client):
    *steps, last = reports(send(gm_client, archive, "application/x-ndjson", confirmed="yes"))
    assert steps[-1] == {"doing": "Recaps", "percent": 100}
    assert last == {"go": gm.campaigns.get().get_absolute_url()}


def test_a_fault_is_shown_as_text(parcel, gm_client):
    parcel["log"][0]["events"] = [{"kind": "<script>"}]
    shown = reports(send(gm_client, bytes(parcel), "application/x-ndjson"))[-1]["html"]
    assert "log.jsonl, line 1: This Retinue knows no event called “&lt;script&gt;”" in shown


def test_sending_no_file_asks_for_one(gm_client):
    assert "Choose the archive’s file." in gm_client.post(IMPORT).text
