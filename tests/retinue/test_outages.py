import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.urls import path

from retinue import outages, views
from retinue.urls import handler500  # noqa: F401


def write(request):
    """Writes a megabyte to a real SQLite database, after the statement in the query string."""
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute(request.GET["first"])
            database.execute("CREATE TABLE portrait AS SELECT zeroblob(1000000)")
        except sqlite3.OperationalError as error:
            raise OperationalError(*error.args) from error
    return HttpResponse()


urlpatterns = [path("write/", write), path("healthz", views.health)]


@pytest.fixture
def client(client, settings):
    settings.ROOT_URLCONF = __name__
    client.raise_request_exception = False
    return client


@pytest.mark.parametrize(
    ("first", "said"),
    [
        ("PRAGMA max_page_count=5", "disk is full, so that was not saved"),
        ("PRAGMA query_only=ON", "cannot write to its data folder"),
    ],
)
def test_a_write_that_the_machine_refuses_is_explained(client, first, said):
    response = client.get("/write/", {"first": first})
    assert (response.status_code, response["Content-Type"]) == (503, "text/plain; charset=utf-8")
    assert said in response.text


def test_a_bug_is_not_passed_off_as_an_outage():
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as bug:
        database.execute("SELECT * FROM nowhere")
    assert outages.explain(bug.value) is None
    assert outages.explain(KeyError("name")) is None
    assert outages.explain(FileNotFoundError(2, "No such file")) is None


def test_the_health_check_fails_while_the_database_is_away(db, client):
    def away(*query):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(away):
        response = client.get("/healthz")
    assert response.status_code == 503
    assert "cannot reach its database" in response.text
    assert client.get("/healthz").status_code == 200
