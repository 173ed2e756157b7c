"""Accounts, campaigns, and who sits at them."""

from campaign.models.binnable import Binnable, BinnableQuerySet, HiddenInBin, KeptManager
from campaign.models.campaign import Campaign
from campaign.models.character import Character
from campaign.models.game import OwnGame
from campaign.models.in_campaign import InCampaign
from campaign.models.invitation import Invitation
from campaign.models.portrait import Portrait
from campaign.models.seat import Seat
from campaign.models.submission import Submission
from campaign.models.user import User

__all__ = [
    "Binnable",
    "BinnableQuerySet",
    "Campaign",
    "Character",
    "HiddenInBin",
    "InCampaign",
    "Invitation",
    "KeptManager",
    "OwnGame",
    "Portrait",
    "Seat",
    "Submission",
    "User",
]
