from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.utils import timezone

from tests.factories import PASSWORD


def sign_in(client, name="gm", password=PASSWORD, address="127.0.0.1", **more):
    data = {"username": name, "password": password, **more}
    return client.post("/sign-in/", data, REMOTE_ADDR=address)


def fail_five_times(client):
    for name in ("gm", "GM", "Gm", "gM", "gm"):
        sign_in(client, name, "wrong")


@pytest.mark.parametrize("name", ["gm", "GM", " gm "])
def test_a_gm_signs_in(client, gm, name):
    assert sign_in(client, name).url == "/"
    assert client.get("/account/").status_code == 200


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/account/", "/account/"), ("https://elsewhere.invalid/", "/")]
)
def test_signing_in_leads_on_only_within_this_site(client, gm, wanted, reached):
    assert sign_in(client, next=wanted).url == reached


@pytest.mark.parametrize("name", ["gm", "nobody"])
def test_a_failure_does_not_say_which_half_was_wrong(client, gm, name):
    assert "don’t match an active account" in sign_in(client, name, "wrong").text


def test_five_failures_lock_out_even_the_right_password(client, gm):
    fail_five_times(client)
    response = sign_in(client)
    assert response.status_code == 429
    assert "15 minutes" in response.text


def test_the_lockout_spares_other_names_and_other_addresses(client, gm, other_gm):
    fail_five_times(client)
    assert sign_in(client, "other").status_code == 302
    assert sign_in(client, address="127.0.0.2").status_code == 302


def test_the_lockout_ends_by_itself(client, gm):
    fail_five_times(client)
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert sign_in(client).status_code == 302


def test_signing_out_ends_open_streams(gm_client, publishes):
    assert publishes(lambda: gm_client.post("/sign-out/"))
    assert gm_client.get("/account/").status_code == 404


def test_signing_out_twice_is_harmless(stranger_client):
    assert stranger_client.post("/sign-out/").url == "/sign-in/"


def test_a_form_without_its_token_says_what_to_do(client, gm):
    client.handler.enforce_csrf_checks = True
    response = sign_in(client)
    assert response.status_code == 403
    assert "reload the page" in response.text
