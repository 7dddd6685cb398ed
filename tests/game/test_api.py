import sys
from collections import Counter
from importlib import import_module
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tripeaks
from games import LOST, WON, any_games, random_play
from tripeaks import Deal, Game
from tripeaks.game.rules import positions_of
from tripeaks.game.seen import before_take
from tripeaks.game.steps import importing_first


def test_every_public_name_is_there_and_no_other():
    assert [getattr(tripeaks, name).__name__ for name in tripeaks.__all__] == tripeaks.__all__
    with pytest.raises(AttributeError, match="no attribute 'peek'"):
        tripeaks.peek  # noqa: B018


@given(any_games, st.integers(), st.integers(0, 30))
def test_an_imagined_game_looks_the_same_and_nothing_shows_a_hidden_card(game, seed, count):
    game = random_play(game, seed, until=lambda game: len(game.moves) == count)
    twin = game.seen.imagine(seed)
    assert twin == twin.seen.imagine(seed)
    assert len({twin.seen, game.seen}) == 1
    assert [*map(repr, (twin, twin.deal)), str(twin)] == [*map(repr, (game, game.deal)), str(game)]


def test_each_unseen_card_is_imagined_in_each_hidden_place_about_as_often():
    seen = Game(Deal.numbered(1), layout="crown").play("draw").seen
    deals = [seen.imagine(seed).deal.cards for seed in range(2100)]
    for place in 0, 51:
        counts = Counter(cards[place] for cards in deals)
        assert len(counts) == 42
        assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 75  # Chi squared, 0.1%.


def test_a_view_has_the_games_own_figures_and_a_take_can_be_thought_away():
    for before, game in pairwise(positions_of(LOST)):
        for name in "aces", "board", "waste", "stock", "run", "score", "moves", "legal_moves":
            assert getattr(game.seen, name) == getattr(game, name)
        assert not game.run or before_take(game.seen) == before.seen
    assert WON.seen.legal_moves == ()
    assert str(WON).startswith("Waste: ")


def test_a_hint_is_refused_for_a_game_that_is_over_or_that_could_be_peeked_at():
    for game in LOST, WON:
        with pytest.raises(tripeaks.IllegalMoveError, match="over"):
            tripeaks.hint(game.seen)
    with pytest.raises(TypeError, match=r"takes game\.seen, not Game"):
        tripeaks.hint(LOST)


def test_only_a_move_changes_a_game():
    game = Game(Deal.numbered(1))
    with pytest.raises(TypeError, match="positional"):
        Game(game.deal, "wrap", "peaks", ())
    for target, name in ((game, "score"), (game.deal, "game.cards")):
        with pytest.raises(AttributeError, match=name):
            setattr(target, name, None)


def test_what_a_job_imports_is_loaded_first_one_module_to_a_step(monkeypatch):
    def job():
        from tripeaks.coach.levels import WINS

        yield len(WINS)

    names = "tripeaks.solver.reach", "tripeaks.coach.levels"
    import_module(names[-1])
    for name in names:
        monkeypatch.setattr(name, sys.modules[name])  # So that its folder gets it back too.
        monkeypatch.delitem(sys.modules, name)
    loaded = [(step, sum(it in sys.modules for it in names)) for step in importing_first(job())]
    assert loaded == [(None, 1), (None, 2), (3, 2)]
