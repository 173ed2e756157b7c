"""A link that lets one GM in, once."""

from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.keys import KEY_LENGTH, new_key, new_token
from campaign.models.campaign import Campaign
from campaign.models.user import User

INVITATION_LIFE = timedelta(days=7)


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def pending(self) -> Self:
        return self.filter(
            created_at__gt=timezone.now() - INVITATION_LIFE,
            sender__is_active=True,
            campaign__deleted_at=None,
        )


class Invitation(models.Model):
    """To run `campaign` too; to choose a new password for `account`; or else to make an account."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True, editable=False)
    token = models.CharField(max_length=32, default=new_token, unique=True, editable=False)
    sender = models.ForeignKey(User, models.CASCADE, related_name="invitations_sent")
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    account = models.ForeignKey(
        User, models.CASCADE, null=True, blank=True, related_name="password_links"
    )
    created_at = models.DateTimeField(auto_now_add=True)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        if self.account:
            return f"New password for {self.account}"
        return f"Co-GM of {self.campaign}" if self.campaign else "New account"

    def get_absolute_url(self) -> str:
        return reverse("campaign:invitation", args=[self.token])

    @property
    def expires_at(self) -> datetime:
        return self.created_at + INVITATION_LIFE

    @property
    def makes_an_account(self) -> bool:
        """Only the owner decides who has an account on this server."""
        return self.sender.is_owner and self.account is None
