"""The laws of merging. `test_careless_use` holds whole devices to them as well."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import LOST
from pages import export, figures, import_text, listed, page_with, play, position, titles, visit
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game, solve
from tripeaks.app.core import is_unfinished
from tripeaks.app.practice import PRACTICE
from tripeaks.app.storage import recent
from tripeaks.app.storage.lines import settled
from tripeaks.app.table import CLASSIC

START = Game(Deal.numbered(1))
WIN = solve(START.play(26)).moves


def along(picks):
    game = START
    for pick in picks:
        game = game.play(game.legal_moves[pick % len(game.legal_moves)])
    return game


copies = st.builds(
    lambda mode, game, played, abandoned: mode._replace(
        game=game, played=played, abandoned=abandoned
    ),
    st.sampled_from([CLASSIC.play(START), PRACTICE.play(START, 1, 0)]),
    st.lists(st.integers(0, 1), min_size=1, max_size=5).map(along) | st.just(LOST),
    st.integers(0, 2),
    st.sampled_from([False, False, True]),
)
devices = st.lists(copies, min_size=1, max_size=3).map(settled)


@given(devices, devices)
def test_settling_is_symmetric_can_be_repeated_and_loses_no_unfinished_line(ours, theirs):
    merged = settled(ours + theirs)
    assert set(merged) == set(settled(theirs + ours)) == set(settled(merged + theirs))
    assert len({each.id for each in merged}) == len(merged)
    kept = [each.line for each in merged] + [it.line for it in ours + theirs if it.abandoned]
    for line in (each.line for each in ours + theirs if is_unfinished(each)):
        assert any(each[: len(line)] == line for each in kept)


def two_phones(link="#classic"):
    one = page_with(START) if link == "#classic" else HeadlessPage(MemoryDevice())
    visit(one, link, 26)
    other = HeadlessPage(MemoryDevice(seed=8), link=link.replace("deal=1", "practice"))
    import_text(other, export(one))
    assert position(other) == position(one)
    return one, other


def swap(one, other):
    files = export(one), export(other)
    return import_text(one, files[1]), import_text(other, files[0])


def unfinished(page):
    page.do("open_link", link="#deal=99")
    return sorted(
        (row["progress"]["text"][:8], title, row["terms"]["text"]) for title, row in listed(page)
    )


def test_a_win_on_one_phone_beats_new_game_on_the_other_even_once_both_games_are_swept():
    one, other = two_phones()
    play(other, "draw", "draw", "draw")
    other.do("new_game")
    play(other, "draw")
    play(one, *WIN)
    one.do("new_game")
    for each in (one, other):
        del each.device.storage["tripeaks.v4.game.classic.ad91874fef8"]
    swap(one, other)
    assert (figures(other)["Won"], figures(other)["Abandoned"]) == ("1", "0")
    assert (other["best"], figures(other)) == (one["best"], figures(one))
    assert unfinished(one) == unfinished(other) == [("1 move, ", "Classic", "")]


def test_where_lines_part_the_further_keeps_the_mode_and_the_other_is_one_second_go():
    one, other = two_phones()
    play(one, 19, "draw")
    play(other, "draw")
    assert all("1 game went two ways, and both are kept." in each for each in swap(one, other))
    second = "Practice, a deal with no number", "A second go: it doesn't count."
    expected = [("2 moves,", *second), ("3 moves,", "Classic", "")]
    assert unfinished(one) == unfinished(other) == expected


def test_a_line_that_overtakes_its_rival_leaves_no_copy_behind():
    one, other = two_phones()
    play(one, 19, "draw")
    for _ in range(2):
        play(other, "draw")
        import_text(one, export(other))
        play(other, "draw", "draw")
    assert [each[:2] for each in unfinished(one)] == [
        ("3 moves,", "Practice, a deal with no number"),
        ("5 moves,", "Classic"),
    ]


@pytest.mark.parametrize("swept", [False, True])
def test_a_practice_game_won_there_ends_here_and_a_retry_of_it_is_never_older_news(swept):
    one, other = two_phones("#deal=1")
    play(one, *WIN)
    one.do("review")
    one.do("go_to", value=2)
    won = f"tripeaks.v4.game.{one.place['tables'][0]}"
    one.do("retry")
    if swept:
        del one.device.storage[won]
    swap(one, other)
    assert other.state == "won"
    expected = [("2 moves,", "Practice, deal 1", "A second go: it doesn't count.")]
    assert unfinished(one) == unfinished(other) == expected


def test_a_classic_game_whose_finish_has_shed_its_moves_cannot_be_tried_again(monkeypatch):
    one, other = two_phones()
    play(one, *WIN)
    one.do("new_game")
    monkeypatch.setattr(recent, "REPLAYS_KEPT", 1)
    one.play_out()
    del one.device.storage["tripeaks.v4.game.classic.ad91874fef8"]
    swap(one, other)
    assert unfinished(one) == unfinished(other)
    assert titles(other) == ["Practice, a deal with no number"]


def test_a_result_that_is_replaced_keeps_its_own_word_on_help():
    one, other = two_phones("#deal=1")
    play(other, *LOST.moves[1:])
    one.do("hint")
    play(one, *WIN)
    import_text(other, export(one))
    assert json.loads(export(other))["records"]["result.pw.ad91874fef8"][-2:] == [1, 1]
