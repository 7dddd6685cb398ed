"""The state machine, and faults planted to show that it can fail."""

import pytest

from audits import careless_player
from audits.careless_player import CarelessPlayer
from tripeaks.app.core import Store
from tripeaks.app.storage import games, lines, results
from tripeaks.app.table import placing

pytestmark = pytest.mark.usefixtures("hasty_coach")


def test_two_tabs_and_a_second_device_never_lose_a_game_and_meet_every_outcome():
    careless_player.counts.clear()
    careless_player.steer()
    careless_player.live(3)
    assert careless_player.never_met(careless_player.counts) == []


def test_it_catches_an_import_that_overwrites_a_game_that_went_another_way(monkeypatch):
    newest = lines._newest
    monkeypatch.setattr(lines, "_newest", lambda copies: newest(copies)[:1])
    with pytest.raises(AssertionError, match="lost Line"):
        careless_player.steer()


def test_it_catches_an_import_that_drops_a_win(monkeypatch):
    monkeypatch.setattr(results.Result, "rank", property(lambda it: (it.finished, -it.score)))
    with pytest.raises(AssertionError, match=r"lost a result|wrong result"):
        careless_player.steer()


def test_it_catches_a_link_that_abandons_the_game_that_it_puts_aside(monkeypatch):
    put = placing.put
    machine = CarelessPlayer()
    machine.move(0, "draw", 1)
    monkeypatch.setattr(placing, "put", lambda *arguments: put(*arguments[:-1], "replace"))
    with pytest.raises(AssertionError, match="lost Line"):
        machine.follow_link(0, "#deal=2", 1)


def test_it_catches_new_game_abandoning_a_game_that_another_tab_has_played_on(monkeypatch):
    def keep(state, store, play, keep=placing.keep):
        if left := play.replaced:
            now = games.load_game(store, left.id)
            play = play._replace(replaced=left._replace(played=now.played))
        return keep(state, store, play)

    monkeypatch.setattr(placing, "keep", keep)
    with pytest.raises(AssertionError, match="lost Line"):
        CarelessPlayer().both_tabs_play_one_game("#practice", full=False)


def test_it_catches_dropped_moves_that_were_made_while_storage_was_full(monkeypatch):
    begin = Store.begin
    monkeypatch.setattr(Store, "begin", lambda store: begin(store) and {})
    with pytest.raises(AssertionError, match="lost Line"):
        CarelessPlayer().both_tabs_play_one_game("#deal=1", full=True)
