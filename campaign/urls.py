"""Accounts, campaigns, characters and seats."""

from django.urls import include, path

from campaign.on_demand import OnDemand

about = OnDemand("campaign.views.about")
accounts = OnDemand("campaign.views.accounts")
campaigns = OnDemand("campaign.views.campaigns")
characters = OnDemand("campaign.views.characters")
gms = OnDemand("campaign.views.gms")
invitations = OnDemand("campaign.views.invitations")
joining = OnDemand("campaign.views.joining")
portraits = OnDemand("campaign.views.portraits")
seats = OnDemand("campaign.views.seats")
signing_in = OnDemand("campaign.views.signing_in")

one_campaign = [
    path("settings/", campaigns.settings, name="settings"),
    path("settings/bin/", campaigns.move_to_bin, name="bin"),
    path("settings/restore/", campaigns.restore, name="restore"),
    path("settings/gms/", gms.index, name="gms"),
    path("settings/gms/invite/", gms.invite, name="invite_gm"),
    path("settings/gms/<int:account_id>/remove/", gms.remove, name="remove_gm"),
    path("characters/", characters.index, name="characters"),
    path("characters/<slug:character_key>/", characters.edit, name="character"),
    path("characters/<slug:character_key>/bin/", characters.move_to_bin, name="bin_character"),
    path("characters/<slug:character_key>/restore/", characters.restore, name="restore_character"),
    path("invite/", seats.invite, name="invite"),
    path("invite/replace/", seats.replace_link, name="replace_link"),
    path("invite/network/open/", seats.open_lan, name="open_lan"),
    path("invite/network/close/", seats.close_lan, name="close_lan"),
    path("seats/", seats.index, name="seats"),
    path("seats/<slug:seat_key>/remove/", seats.remove, name="remove_seat"),
    path("portraits/<slug:portrait_key>/", portraits.show, name="portrait"),
]

everyones_accounts = [
    path("", accounts.index, name="accounts"),
    path("invite/", accounts.invite, name="invite_account"),
    path("<int:account_id>/password/", accounts.offer_password, name="offer_password"),
    path("<int:account_id>/deactivate/", accounts.set_active, {"active": False}, name="deactivate"),
    path("<int:account_id>/reactivate/", accounts.set_active, {"active": True}, name="reactivate"),
]

app_name = "campaign"
urlpatterns = [
    path("", campaigns.index, name="campaigns"),
    path("campaigns/new/", campaigns.new, name="new"),
    path("campaigns/empty-bin/", campaigns.empty_bin, name="empty_bin"),
    path("about/", about.about, name="about"),
    path("c/<slug:key>/", include(one_campaign)),
    path("sign-in/", signing_in.sign_in, name="sign_in"),
    path("sign-out/", signing_in.sign_out, name="sign_out"),
    path("account/", accounts.own, name="account"),
    path("account/everyone/", include(everyones_accounts)),
    path("invitations/<slug:invitation_key>/withdraw/", invitations.withdraw, name="withdraw"),
    path("setup/<slug:token>/", signing_in.set_up, name="setup"),
    path("invitation/<slug:token>/", invitations.accept, name="invitation"),
    path("join/", joining.enter_link, name="enter_link"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("join/<slug:token>/<slug:portrait_key>/", joining.portrait, name="join_portrait"),
]
