"""The store's own promises, and what is kept when old things go."""

from datetime import date

import pytest

from games import LOST, random_play
from support.headless import MemoryDevice
from tripeaks import Game
from tripeaks.app.core import Store, text_record
from tripeaks.app.daily import DAILY, days
from tripeaks.app.practice import PRACTICE
from tripeaks.app.storage import games, recent, results, tidying
from tripeaks.app.storage.results import BEST, Result, result_from
from tripeaks.app.table import CLASSIC
from tripeaks.game.steps import finish

NOTE = text_record("note.a")


@pytest.fixture
def store():
    return Store(MemoryDevice())


def test_a_result_is_written_before_its_game_and_the_game_before_what_points_at_it(store):
    play = CLASSIC.play(LOST)
    games.make_latest(store, play)
    games.save_game(store, play)
    results.raise_best(store, 46)
    assert store.device.storage == {}
    store.commit()
    assert [key.split(".")[2] for key in store.device.storage] == ["best", "game", "table"]


def test_what_waits_to_be_written_or_removed_already_shows(store):
    store.save(NOTE, "kept")
    assert (store.names("note."), store.names("game."), store.has(NOTE)) == (["a"], [], True)
    assert (store.changes_only(NOTE), store.changes_only(BEST)) == (True, False)
    store.commit()
    store.remove(NOTE.key)
    assert (store.names("note."), store.load(NOTE), len(store.device.storage)) == ([], None, 1)
    store.commit()
    assert store.device.storage == {}


def test_a_change_that_found_no_room_is_handed_back_once_another_tab_has_taken_its_place(store):
    store.device.full = True
    store.save(NOTE, "ours")
    store.commit()
    assert (store.begin(), store.troubles) == ({}, {"cannot save"})
    store.device.storage[NOTE.key] = '"theirs"'
    assert (store.begin(), store.load(NOTE)) == ({"note.a": "ours"}, "theirs")


def test_an_equal_score_is_no_new_best(store):
    news = [results.raise_best(store, score) for score in (0, 5, 5, 6)]
    assert news == [False, True, False, True]


def test_a_table_never_points_at_another_modes_game(store):
    store.save(text_record("table.classic"), "practice.0.0")
    assert games.latest_id(store, CLASSIC) is None


def test_only_a_change_that_keeps_the_line_must_be_later_than_a_clock_that_was_ahead(store):
    ahead = 2 * store.device.clock
    games.save_game(store, play := CLASSIC.play(Game(LOST.deal))._replace(played=ahead))
    assert games.next_moment(store, play) == ahead + 1
    assert games.next_moment(store, play._replace(game=LOST)) == store.device.clock


def test_a_sweep_keeps_the_20_latest_untouched_and_ended_games_and_every_one_in_use(store):
    def stored(game):
        plays = [
            PRACTICE.play(game, None, (game.moves, at))._replace(played=at) for at in range(23)
        ]
        for play in plays:
            games.save_game(store, play)
        return [play.id for play in plays]

    untouched, ended, unfinished = map(stored, (Game(LOST.deal), LOST, Game(LOST.deal).play(26)))
    games.make_latest(store, games.load_game(store, ended[0]))
    assert not store.names("result.")
    finish(tidying.sweep(store, {untouched[1]}))
    gone = {*untouched, *ended, *unfinished} - {*games.game_ids(store)}
    assert gone == {untouched[0], untouched[2], ended[1], ended[2]}
    assert store.names("result.") == ["pw.ad91874fef8"]


def test_a_sweep_spares_a_game_that_another_tab_plays_meanwhile(store):
    plays = [PRACTICE.play(Game(LOST.deal), None, at)._replace(played=at) for at in range(24)]
    for play in plays:
        games.save_game(store, play)
    steps = tidying.sweep(store, ())
    for _ in range(3):  # It has loaded them all, eight to a step.
        next(steps)
    games.save_game(store, plays[0]._replace(game=plays[0].game.play("draw")))
    finish(steps)
    assert [bool(games.load_game(store, play.id)) for play in plays[:2]] == [True, False]


def test_of_two_results_the_better_ending_stands_then_the_higher_score_and_the_earlier():
    def result(ending, score, ended):
        return Result(CLASSIC, "wrap", "0" * 11, ended, ending, score, 1)

    rising = [("abandoned", 0, 1), ("lost", 0, 9), ("lost", 90, 9), ("won", 80, 9), ("won", 80, 1)]
    ranks = [result(*each).rank for each in rising]
    assert ranks == sorted(set(ranks))


@pytest.mark.parametrize(("number", "kept"), [(1, 1), (2, None)])
def test_a_number_is_kept_for_a_replay_only_if_it_is_that_of_the_cards(store, number, kept):
    assert result_from(CLASSIC.play(LOST)._replace(number=number)).replay().number == kept


def test_only_a_lost_daily_is_made_good_and_only_once(store):
    daily = DAILY.of(date(2026, 12, 25))
    again = PRACTICE.play(daily.game, daily.number, 0)
    games.save_game(store, daily)
    assert days.note_win(store, daily.tag, again.game) is False
    games.save_game(store, daily := daily._replace(game=random_play(daily.game, 1, draw_chance=1)))
    recent.record_result(store, daily)
    assert [days.note_win(store, daily.tag, again.game) for _ in range(2)] == [True, False]
