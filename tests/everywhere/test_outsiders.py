"""Every address, as those who have no business there. A new one is private until listed here."""

from django.test import Client

from tests.everywhere.visits import body, rows, undone, writes
from tests.everywhere.world import OURS, PART, SECRET, make_world, routes
from tests.factories import seat_client

FOR_ANYONE = {"healthz", "", "about/", "join/", "rulings/", "sign-in/", "sign-out/"}
FOR_ANY_GM = {
    *("account/", "campaigns/new/", "campaigns/empty-bin/", "campaigns/import/", "demo/"),
    *("random-tables/", "random-tables/add/", "random-tables/empty-bin/"),
    *("bestiary/", "bestiary/minor/", "bestiary/notable/", "bestiary/major/"),
    *("bestiary/minor/add/", "bestiary/notable/add/", "bestiary/major/add/"),
    *("bestiary/export/", "bestiary/imports/", "bestiary/bin/"),
    *("bestiary/imports/<slug:import_key>/", "bestiary/imports/<slug:import_key>/undo/"),
    *("games/", "games/new/", "games/preview/", "sheets/<slug:system>/preview/"),
}
FOR_PLAYERS = {route for route in routes() if route.startswith("play/")}
A_GUESS = {"token": "0" * 32}
NOT_THERE = {404, 405}


def answers(client, path):
    """For GET and POST: the status, all that came back, and the rows changed or added."""
    for method in (client.get, client.post):
        with undone(client), writes() as written:
            response = method(path)
            said = f"{response.headers} {body(response)}"
            after = rows() if written else None
        yield response.status_code, said, after ^ rows() if after else set()


def trespasses(world, client, open_to_them, unknown):
    tokens = [value for name, value in world.parts.items() if name.endswith("token")]
    for route in routes():
        for status, said, changed in answers(client, world.path(route, **A_GUESS)):
            if route not in open_to_them and status not in NOT_THERE:
                yield f"{route} answers {status}"
            if changed and route != "play/<slug:key>/breather/":
                yield f"{route} changes {changed}"
            yield from (f"{route} tells {it}" for it in [*unknown, *tokens] if it in said)


def test_every_address_of_the_walk_is_there_for_those_it_is_meant_for(world):
    def is_there(route):
        found = answers(world.rightful(route), world.path(route))
        return any(status not in NOT_THERE for status, _, _ in found)

    told_in_the_post = ["demo/", "c/<slug:key>/chronicle/star/"]
    need_a_server = ["c/<slug:key>/invite/network/open/", "c/<slug:key>/invite/network/close/"]
    need_a_game = [f"c/<slug:key>/settings/game/{it}" for it in ("", "file/", "update/")]
    missing = {route for route in routes() if not is_there(route)}
    assert missing == {*told_in_the_post, *need_a_server, *need_a_game}


def test_a_stranger_learns_nothing_and_changes_nothing(world, stranger_client):
    assert list(trespasses(world, stranger_client, FOR_ANYONE, [SECRET, OURS])) == []


def test_a_player_learns_no_secret_and_changes_nothing(world):
    assert list(trespasses(world, world.player, FOR_ANYONE | FOR_PLAYERS, [SECRET])) == []


def test_another_campaigns_gm_with_a_seat_of_their_own_gets_no_further(
    world, other_gm, other_gm_client
):
    seat_client(other_gm_client, other_gm.campaigns.get())
    open_to_them = FOR_ANYONE | FOR_ANY_GM
    assert list(trespasses(world, other_gm_client, open_to_them, [SECRET, OURS])) == []


def test_our_keys_open_nothing_under_another_campaigns_address(world, other_gm):
    theirs, opened = make_world(other_gm), []
    for route in routes():
        ours, own = world.path(route).split("/"), theirs.path(route).split("/")
        for at in [at for at, it in enumerate(route.split("/"), 1) if PART.match(it)][1:]:
            if ours[at] == own[at]:
                continue
            mixed = "/".join([*own[:at], ours[at], *own[at + 1 :]])
            for status, _, changed in answers(theirs.rightful(route), mixed):
                if changed or status not in NOT_THERE | {302}:
                    opened.append(f"{route} answers {status}, changing {changed}")
    assert opened == []


def test_no_post_from_another_site_is_taken(world):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = world.gm.cookies
    assert [it for it in routes() if forged.post(world.path(it)).status_code != 403] == []
