import pytest

from campaign.models import User
from campaign.setup import setup_path
from tests.factories import PASSWORD

pytestmark = pytest.mark.django_db
ANNA = {"username": "anna", "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_makes_the_owner_and_signs_them_in(client):
    page = client.post(setup_path(), ANNA, follow=True)
    owner = User.objects.get()
    assert (owner.username, owner.is_owner, owner.is_superuser) == ("anna", True, False)
    assert "Load the demo" in page.text
    assert "New campaign" in page.text


def test_the_link_works_once(client, stranger_client):
    path = setup_path()
    client.post(path, ANNA)
    page = stranger_client.post(path, ANNA | {"username": "bert"}, follow=True)
    assert "That link has been used" in page.text
    assert User.objects.count() == 1
    assert setup_path() is None


def test_of_two_who_use_it_at_once_only_one_owns_the_server(client, stranger_client, monkeypatch):
    path = setup_path()
    client.post(path, ANNA)
    monkeypatch.setattr("campaign.views.signing_in.has_owner", lambda: False)
    assert stranger_client.post(path, ANNA | {"username": "bert"}).url == "/"
    assert User.objects.get().username == "anna"


def test_another_servers_link_makes_nobody(client, settings):
    path = setup_path()
    settings.SECRET_KEY = "another server"
    assert client.post(path, ANNA).status_code == 404
    assert not User.objects.exists()


def test_a_weak_password_is_refused_and_the_name_kept(client):
    page = client.post(setup_path(), ANNA | {"password1": "abc", "password2": "abc"})
    assert "too short" in page.text
    assert 'value="anna"' in page.text


def test_a_new_server_points_to_the_link_without_giving_it_away(client):
    page = client.get("/", follow=True)
    assert "one-time link" in page.text
    assert "/setup/" not in page.text
