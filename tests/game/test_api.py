import sys
from importlib import import_module
from itertools import pairwise

import pytest

import tripeaks
from games import LOST, WON
from tripeaks import Deal, Game
from tripeaks.game.rules import positions_of
from tripeaks.game.seen import before_take
from tripeaks.game.steps import importing_first


def test_every_public_name_is_there_and_no_other():
    assert [getattr(tripeaks, name).__name__ for name in tripeaks.__all__] == tripeaks.__all__
    with pytest.raises(AttributeError, match="no attribute 'peek'"):
        tripeaks.peek  # noqa: B018


def test_a_game_shows_as_its_deal_its_aces_and_its_moves():
    deal = Deal.numbered(1)
    assert repr(Game(deal).play(26)) == (
        f"Game(deal=Deal.from_code('{deal.code}'), aces='wrap', moves=(26,))"
    )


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
        Game(game.deal, "wrap", ())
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
