"""A form that was sent a moment ago."""

from datetime import timedelta

from django.db import models

REMEMBERED_FOR = timedelta(minutes=10)


class Submission(models.Model):
    """It has no `location` until it is answered. A row, so that every server process sees it."""

    digest = models.CharField(max_length=64, primary_key=True)
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=list)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.digest
