"""Making a request, and then putting everything back as it was."""

import copy
from contextlib import aclosing, contextmanager

from asgiref.sync import async_to_sync
from django.apps import apps
from django.db import connection, transaction

UNWATCHED = ("axes", "auth", "contenttypes", "sessions")


@contextmanager
def undone(client):
    """Neither the database nor this browser's cookies remember what happens here."""
    cookies = copy.deepcopy(client.cookies)
    with transaction.atomic():
        try:
            yield
        finally:
            transaction.set_rollback(True)
            client.cookies = cookies


@contextmanager
def writes():
    """A list that gains each statement that could change a row."""
    seen = []

    def watch(execute, sql, *more):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            seen.append(sql)
        return execute(sql, *more)

    with connection.execute_wrapper(watch):
        yield seen


def rows():
    """Everything that users have stored."""
    models = apps.get_models(include_auto_created=True)
    return {
        f"{model.__name__} {[bytes(it) if isinstance(it, memoryview) else it for it in row]}"
        for model in models
        if model._meta.app_label not in UNWATCHED and not model._meta.proxy
        for row in model._base_manager.values_list()
    }


def body(response):
    """All of a response as text or, of an endless stream, its first message."""
    if not response.streaming:
        return response.content.decode(errors="replace")
    if not response.is_async:
        return b"".join(response.streaming_content).decode(errors="replace")
    return async_to_sync(_first_part)(response).decode(errors="replace")


async def _first_part(response):
    async with aclosing(response._iterator):
        return await anext(response.streaming_content, b"")
