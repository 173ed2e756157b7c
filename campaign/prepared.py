"""Queries whose SQL is written once.

Django takes several times longer to build a small query than the database takes to answer it.
That matters only for the dozen behind every move and board, so use this nowhere else.
"""

from collections.abc import Callable
from copy import copy
from functools import wraps
from itertools import count
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, QuerySet, Value


class Blank(Expression):
    """Stands for one value in the SQL."""

    def __init__(self, position: int, example: object) -> None:
        super().__init__(Value(example).output_field)
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", (self,)


class Statement:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], arguments: list[Any]) -> None:
        self.queryset = build(*arguments)
        self.compiler = self.queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = self.compiler.as_sql()

    def rows(self, values: list[object]) -> list[Any]:
        """Django still runs it and reads the rows, through a compiler that has its answer ready."""
        connection = connections[DEFAULT_DB_ALIAS]
        params = tuple(
            it.output_field.get_db_prep_value(values[it.position], connection)
            if isinstance(it, Blank)
            else it
            for it in self.params
        )
        compiler, queryset = copy(self.compiler), self.queryset.all()
        vars(compiler).update(connection=connection, as_sql=lambda: (self.sql, params))
        vars(queryset.query).update(get_compiler=lambda *_, **__: compiler)
        return list(queryset)


def prepared[**P, Row](build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Makes a function that returns a queryset return its rows, read afresh at every call.

    The function itself runs once, with blanks for arguments. So it may only pass them to filters,
    and whatever varies must be among them, the time included. They are positional: numbers,
    text, times, or lists of those that are not empty.
    """
    statements: dict[tuple[int | None, ...], Statement] = {}

    @wraps(build)
    def read(*arguments: P.args, **_: P.kwargs) -> list[Row]:
        lengths = tuple(len(it) if isinstance(it, list) else None for it in arguments)
        if lengths not in statements:
            statements[lengths] = Statement(build, _blanks(arguments))
        values = [value for it in arguments for value in (it if isinstance(it, list) else [it])]
        return statements[lengths].rows(values)

    return read


def _blanks(arguments: tuple[object, ...]) -> list[Any]:
    position = count()
    return [
        [Blank(next(position), value) for value in it]
        if isinstance(it, list)
        else Blank(next(position), it)
        for it in arguments
    ]
