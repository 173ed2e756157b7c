"""Deleting that can be taken back."""

from typing import Any, ClassVar, Self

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


class KeptManager(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().filter(deleted_at=None)


class HiddenInBin(Binnable):
    """While it is in the bin, `objects` and every related manager leave it out."""

    objects: ClassVar = KeptManager()
    with_binned = BinnableQuerySet.as_manager()

    class Meta:
        abstract = True
