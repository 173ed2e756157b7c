"""Looking for text in a column, in the same way on either database."""

from django.db.models import Expression, Q, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan


def containing(column: str | Expression, *texts: str) -> Q:
    """Rows that hold every text. On SQLite, `__contains` is slower, and ignores case."""
    return Q(*(GreaterThan(StrIndex(column, Value(text)), 0) for text in texts))
