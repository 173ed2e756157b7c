"""Storing a long log. `bulk_create` would spend half of an import building models and SQL."""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Field, Model

from archives.portable.records import Json


@transaction.atomic
def insert(model: type[Model], rows: Sequence[Json]) -> None:
    """Each row holds values that are already checked, by their fields' `attname`."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]

    def value(field: Field[Any, Any], row: Json) -> Any:
        given = row[field.attname] if field.attname in row else field.get_default()
        return given if isinstance(given, str | int) else field.get_db_prep_save(given, database)

    names = ", ".join(database.ops.quote_name(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    with database.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({marks})",  # noqa: S608
            [[value(field, row) for field in fields] for row in rows],
        )
