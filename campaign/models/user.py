"""A GM's account. Players have none."""

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import AbstractUser
from django.contrib.sessions.models import Session
from django.db import models
from django.db.models.functions import Lower

from campaign.live import publish_change


class User(AbstractUser):
    is_owner = models.BooleanField(default=False, help_text="Manages this server's accounts.")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"
            ),
            models.UniqueConstraint(
                Lower("username"),
                name="one_account_per_name",
                violation_error_message="Someone here already has that name.",
            ),
        )

    def publish_to_campaigns(self) -> None:
        """Have this GM's open pages check that they may still be open."""
        for campaign_id in self.campaigns.values_list("pk", flat=True):
            publish_change(campaign_id)

    def sign_out_everywhere(self) -> None:
        for session in Session.objects.all():
            if session.get_decoded().get(SESSION_KEY) == str(self.pk):
                session.delete()
        self.publish_to_campaigns()
