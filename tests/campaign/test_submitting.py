"""A form that is sent twice counts once."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from campaign import middleware
from campaign.models import Campaign, Submission
from tests.cast import signed_in
from tests.factories import PASSWORD
from tests.forms import submitted

NEW = "/campaigns/new/"


@pytest.fixture
def form(gm_client):
    return submitted(gm_client.get(NEW).text) | {"name": "Ashes"}


def test_the_second_lands_where_the_first_did(gm_client, form):
    landed = [gm_client.post(NEW, form).url for _ in range(2)]
    assert landed == [f"/c/{Campaign.objects.get().key}/characters/"] * 2


@pytest.mark.django_db(transaction=True)
def test_of_several_at_once_one_counts(gm, form):
    def send(client):
        try:
            return client.post(NEW, form).url
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        landed = set(pool.map(send, [signed_in(gm) for _ in range(4)]))
    assert landed == {f"/c/{Campaign.objects.get().key}/characters/"}


def test_other_answers_another_visit_and_another_page_all_count(gm_client, form):
    reloaded = submitted(gm_client.get(NEW).text) | {"name": "Ashes"}
    for each in (form, form | {"name": "Embers"}, form | {"_visit": "2"}, reloaded):
        gm_client.post(NEW, each)
    assert Campaign.objects.count() == 4


def test_a_form_is_forgotten_after_ten_minutes(gm_client, form):
    gm_client.post(NEW, form)
    Submission.objects.update(created_at=timezone.now() - timedelta(minutes=11))
    gm_client.post(NEW, form)
    assert (Campaign.objects.count(), Submission.objects.count()) == (2, 1)


def test_a_form_with_a_fault_is_answered_each_time(gm_client, form):
    for _ in range(2):
        assert "This field is required" in gm_client.post(NEW, form | {"name": ""}).text


def test_a_first_that_never_finished_is_not_repeated(gm_client, form, monkeypatch):
    monkeypatch.setattr(middleware, "PATIENCE_SECONDS", 0)
    gm_client.post(NEW, form)
    Submission.objects.update(location="")
    assert "sent already" in gm_client.post(NEW, form).text
    assert Campaign.objects.count() == 1


@pytest.mark.parametrize("heard_the_first", [True, False])
def test_signing_in_twice_signs_in(gm, heard_the_first):
    client = Client(enforce_csrf_checks=True)
    form = submitted(client.get("/sign-in/").text) | {"username": "gm", "password": PASSWORD}
    before = client.cookies.output(header="")
    client.post("/sign-in/", form)
    if not heard_the_first:
        client.cookies.clear()
        client.cookies.load(before)
    again = client.post("/sign-in/", form)
    assert (again.url, again.cookies["retinue_session"]["httponly"]) == ("/", True)
    assert client.get(NEW).status_code == 200


def test_only_a_saved_form_drops_its_draft(gm_client, form):
    refused = gm_client.post(NEW, form | {"name": "", "_draft": "1x2"})
    assert "retinue_saved" not in refused.cookies
    assert gm_client.post(NEW, form | {"_draft": "1x2"}).cookies["retinue_saved"].value == "1x2"
