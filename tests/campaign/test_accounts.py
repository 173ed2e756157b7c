import pytest
from django.core.management import CommandError, call_command

from campaign.models import Invitation
from tests.cast import signed_in
from tests.factories import PASSWORD

NEW = "seven salt carts"
NEW_TWICE = {"new_password1": NEW, "new_password2": NEW}


def has_password(user, password):
    user.refresh_from_db()
    return user.check_password(password)


def test_a_new_password_signs_out_every_other_device(gm, gm_client, publishes):
    other_device = signed_in(gm)
    assert publishes(lambda: gm_client.post("/account/", {"old_password": PASSWORD} | NEW_TWICE))
    assert has_password(gm, NEW)
    assert gm_client.get("/account/").status_code == 200
    assert other_device.get("/account/").status_code == 404


def test_a_new_password_needs_the_old_one(gm, gm_client):
    page = gm_client.post("/account/", {"old_password": "wrong"} | NEW_TWICE)
    assert "old password was entered incorrectly" in page.text
    assert has_password(gm, PASSWORD)


def test_the_owner_sees_accounts_but_not_their_campaigns(gm_client, other_gm):
    page = gm_client.get("/account/everyone/").text
    assert "<strong>other</strong>" in page
    assert "Another Table" not in page


def test_deactivating_shuts_a_gm_out_until_they_are_reactivated(
    gm_client, other_gm, other_gm_client, campaign, publishes
):
    campaign.gms.add(other_gm)
    assert publishes(lambda: gm_client.post(f"/account/everyone/{other_gm.pk}/deactivate/"))
    assert other_gm_client.get("/account/").status_code == 404
    gm_client.post(f"/account/everyone/{other_gm.pk}/reactivate/")
    assert other_gm_client.get("/account/").status_code == 404
    assert "Another Table" in signed_in(other_gm).get("/").text


def test_the_owner_cannot_be_deactivated(gm, gm_client):
    assert gm_client.post(f"/account/everyone/{gm.pk}/deactivate/").status_code == 404


@pytest.mark.parametrize("action", ["", "invite/", "{}/password/", "{}/deactivate/"])
def test_only_the_owner_manages_accounts(other_gm, other_gm_client, action):
    response = other_gm_client.post("/account/everyone/" + action.format(other_gm.pk))
    assert response.status_code == 404


def test_a_password_link_lets_a_gm_back_in_once(gm_client, other_gm, client):
    gm_client.post(f"/account/everyone/{other_gm.pk}/password/")
    link = Invitation.objects.get().get_absolute_url()
    assert link in gm_client.get("/account/everyone/").text
    assert "Another Table" in client.post(link, NEW_TWICE, follow=True).text
    assert has_password(other_gm, NEW)
    assert client.get(link).status_code == 404


def test_deactivating_voids_a_password_link(gm_client, other_gm):
    gm_client.post(f"/account/everyone/{other_gm.pk}/password/")
    gm_client.post(f"/account/everyone/{other_gm.pk}/deactivate/")
    assert not Invitation.objects.exists()


@pytest.fixture
def reset_password(monkeypatch):
    def run(*arguments, typed=(NEW, NEW)):
        answers = iter(typed)
        prompt = "campaign.management.commands.reset_password.getpass"
        monkeypatch.setattr(prompt, lambda _: next(answers))
        call_command("reset_password", *arguments)

    return run


def test_the_command_lets_a_locked_out_owner_back_in(gm, client, reset_password, capsys):
    for _ in range(5):
        client.post("/sign-in/", {"username": "gm", "password": "forgotten"})
    reset_password()
    assert capsys.readouterr().out == "gm can sign in with the new password.\n"
    assert client.post("/sign-in/", {"username": "gm", "password": NEW}).url == "/"


def test_the_command_takes_another_gms_name(gm, other_gm, reset_password):
    reset_password("Other")
    assert has_password(other_gm, NEW)
    assert has_password(gm, PASSWORD)


def test_the_command_lists_the_names_it_knows(gm, other_gm, reset_password):
    with pytest.raises(CommandError, match="There are: gm, other"):
        reset_password("anna")


def test_the_command_changes_nothing_after_a_slip(gm, reset_password):
    with pytest.raises(CommandError, match="didn’t match"):
        reset_password(typed=(NEW, "seven salt cats"))
    assert has_password(gm, PASSWORD)
