ASKED = "Someone has asked for a pause."


def test_a_pause_shows_on_every_screen_and_is_in_no_log(screen, ilse, maud, tv):
    log = screen.log()
    ilse.post("breather")
    assert [ASKED in place.sees() for place in (screen, maud, tv)] == [True, True, True]
    assert screen.log() == log
    screen.post("breather", play_on="")
    assert ASKED not in maud.sees()


def test_a_player_who_only_watches_can_ask_but_the_tv_cannot(road, ilse, tv):
    road.watch_only = True
    road.save()
    assert (tv.post("breather").status_code, ilse.post("breather").status_code) == (403, 204)


def test_the_gm_stars_a_moment(screen, ilse):
    key = screen.table.entries.get().key
    assert ilse.post("star", star=key).status_code == 403
    screen.post("star", star=key)
    assert screen.table.entries.get().starred
    screen.post("star", unstar=key)
    assert not screen.table.entries.get().starred
