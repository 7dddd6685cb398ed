from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import LOST, WON, deal_with, fresh_games, random_play, scripted
from tripeaks import Deal, Game
from tripeaks.game import errors
from tripeaks.game.cards import DECK
from tripeaks.game.layout import PEAKS
from tripeaks.game.rules import beep_hertz, rewound
from tripeaks.game.seen import seen_in


@pytest.mark.parametrize(
    ("runs", "stock", "score"),
    [([5], 23, 15), ([4] * 7, 17, 129), ([2] * 14, 10, 87), ([28], 23, 477)],
)
def test_the_score_table(runs, stock, score):
    deal, moves = scripted(runs)
    game, run, points = Game(deal), 0, 0
    for move in moves:
        game = game.play(move)
        run = 0 if move == "draw" else run + 1
        points += run
        assert game.run == run
        assert game.score == points or game.state == "won"
    assert (game.stock, game.score) == (stock, score)


@pytest.mark.parametrize("aces", ["wrap", "strict"])
def test_all_169_rank_pairs(aces):
    ladder = "KA23456789TJQKA" if aces == "wrap" else "A23456789TJQK"
    for waste, free in product(range(13), repeat=2):
        pair = "A23456789TJQK"[waste] + "A23456789TJQK"[free]
        game = Game(deal_with({28: waste, 18: free}), aces)
        if pair in ladder or pair[::-1] in ladder:
            assert 18 in game.takes
            assert game.play(18).waste.rank == free
        else:
            assert 18 not in game.takes
            with pytest.raises(errors.WrongRankError):
                game.play(18)


def test_a_game_starts_with_23_in_the_stock_and_draws_them_in_order():
    game = Game(Deal.numbered(1))
    assert (game.stock, str(game.waste), game.score) == (23, "5C", 0)
    assert [str(game.play(*["draw"] * count).waste) for count in (1, 2, 23)] == ["4H", "9D", "2S"]


def test_a_draw_is_allowed_beside_a_take_and_ends_the_run():
    deal, moves = scripted([5])
    game = Game(deal).play(*moves[:3])
    assert game.takes
    assert (game.play("draw").run, game.play("draw").score) == (0, 6)


def test_the_last_card_wins_with_an_empty_stock_and_an_open_take_is_no_loss():
    deal, moves = scripted([1] * 23 + [5])
    game = Game(deal).play(*moves[:-1])
    assert (game.stock, game.state) == (0, "playing")
    assert game.play(moves[-1]).state == "won"
    assert game.play(moves[-1]).score == 23 + 15 + 25


def test_no_take_is_a_loss_only_once_the_stock_is_empty():
    assert (LOST.state, LOST.stock, LOST.takes) == ("lost", 0, ())
    assert all(rewound(LOST, count).state == "playing" for count in range(len(LOST.moves)))


def test_the_beep_rises_with_the_run():
    assert [beep_hertz(run) for run in (1, 2, 3)] == [465, 510, 555]


@given(fresh_games, st.integers())
def test_what_holds_throughout_any_game(game, seed):
    final = random_play(game, seed)
    assert final.state != "playing"
    assert len(final.moves) <= 28 + 23
    cards, wasted = game.deal.cards, [game.waste]
    for move in final.moves:
        game = game.play(move)
        wasted.append(game.waste)
        stock = cards[52 - game.stock :]
        assert sorted([*(cards[slot] for slot in game.board), *wasted, *stock]) == sorted(DECK)
        seen = seen_in(game)
        assert set(seen.free) == {
            slot for slot in game.board if not PEAKS.coverers[slot] & game.board
        }
        assert seen.played == tuple(wasted)
        assert sum(seen.unseen) == game.stock + len(game.board) - len(seen.free)
    runs = "".join(" " if move == "draw" else "x" for move in game.moves).split()
    bonus = 0 if game.board else 25 + 2 * game.stock
    assert game.score == sum(len(run) * (len(run) + 1) // 2 for run in runs) + bonus


START = Game(Deal.numbered(1)).play(26)


@pytest.mark.parametrize(
    ("game", "move", "error", "cause"),
    [
        (START, 0, errors.IllegalMoveError, "covered"),
        (START, 26, errors.IllegalMoveError, "gone"),
        (START, 18, errors.WrongRankError, "You need a 5 or a 7"),
        (START.play(*["draw"] * 23), "draw", errors.IllegalMoveError, "empty"),
        (WON, "draw", errors.GameOverError, "over"),
        (LOST, 1, errors.GameOverError, "over"),
        *((START, junk, errors.IllegalMoveError, repr(junk)) for junk in (28, -2, "26", 26.0)),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(game, move, error, cause):
    before = rewound(game, len(game.moves))
    with pytest.raises(error, match=cause):
        game.play(move)
    assert game == before
