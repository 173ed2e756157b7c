"""Deleting that can be taken back."""

from typing import Self

from django.db import models
from django.utils import timezone


class BinnableQuerySet[Row: models.Model](models.QuerySet[Row]):
    def kept(self) -> Self:
        return self.filter(deleted_at=None)

    def binned(self) -> Self:
        return self.exclude(deleted_at=None)


class Binnable(models.Model):
    """A row that is only marked when deleted, until the GM empties the bin."""

    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)

    objects = BinnableQuerySet.as_manager()

    class Meta:
        abstract = True

    def bin(self) -> None:
        self.deleted_at = timezone.now()
        self.save(update_fields=["deleted_at"])

    def restore(self) -> None:
        self.deleted_at = None
        self.save(update_fields=["deleted_at"])
