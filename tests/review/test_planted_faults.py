"""The audit is trusted because it catches these, wherever they are planted."""

from dataclasses import replace
from functools import cache

import pytest

from audits.audit import reviewed
from audits.audit_page import page_faults
from audits.audit_reviews import fact_faults
from audits.audit_table import BruteForce
from audits.audit_truth import Truth
from games import game_of
from tripeaks.app.review import view
from tripeaks.app.table import position
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.weighing import quick_options
from tripeaks.game.rules import positions_of, rewound
from tripeaks.game.seen import seen_in
from tripeaks.language.catalogue import ENGLISH, speak
from tripeaks.review import findings, words
from tripeaks.solver.reach import Outlook

pytestmark = pytest.mark.xdist_group("planted faults")


# The better move at move 8 loses, and the turning point is move 11.
LOSES = game_of(
    15, "18 d d 20 d 24 23 d d 27 22 d 14 d d 25 d 21 19 d 12 26 d 11 16 d d d d 10 d d d d d d d "
    "d 13 17 4", "strict",
)  # fmt: skip
# The better move loses at the turning point itself, move 1.
LOSES_AT_THE_TURN = game_of(
    37, "27 d 26 19 23 d 24 21 d d d d d d 22 d d 25 d d d d 20 d 18 10 d 9 d d 17 d d d 16 d d",
    "strict",
)  # fmt: skip
# The saving move at move 8 looked better than the one played.
FAVOURED = game_of(
    34, "23 19 22 d 24 d d 27 d d d 13 21 20 d d d 14 11 25 d 26 16 15 17 18 d d 7 d d d d d d d d "
    "6 d d 8 d", "strict",
)  # fmt: skip
GAMES = LOSES, LOSES_AT_THE_TURN, FAVOURED


@cache
def truth(game):
    return Truth(game, BruteForce())


honest = cache(reviewed)


@pytest.fixture
def plant(monkeypatch):
    """Puts `fault(real, *arguments)` in a function's place."""

    def plant(owner, name, fault):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, **named: fault(real, *given, **named))

    speak(ENGLISH)  # That empties the caches of words.
    yield plant
    speak(ENGLISH)


def in_the_facts(game):
    return list(fact_faults(truth(game), reviewed(game)))


def on_the_page(game):
    faults = page_faults(truth(game), honest(game))
    return [fault.removeprefix("the page is wrong in its ") for fault in faults]


@pytest.mark.parametrize("game", GAMES, ids=["loses", "loses at the turn", "favoured"])
def test_with_nothing_planted_nothing_is_found(game):
    assert [*fact_faults(truth(game), honest(game)), *on_the_page(game)] == []


def test_it_catches_a_losing_move_that_the_solver_says_wins(plant):
    after = rewound(LOSES, 7).play(honest(LOSES).slips[1].better)
    plant(Outlook, "winnable", lambda real, outlook, game: game == after or real(outlook, game))
    assert in_the_facts(LOSES) == ["the review's slips is untrue"]


@pytest.mark.parametrize(("game", "move"), [(LOSES, 8), (LOSES_AT_THE_TURN, 1)], ids=["8", "1"])
def test_it_catches_a_losing_move_that_is_marked_as_winning(plant, game, move):
    def fault(real, review, number):
        slip = findings.slip_at(review, number)
        return {slip.better: "wins"} if slip and number == move else real(review, number)

    plant(view, "other_moves", fault)
    assert on_the_page(game) == [f"marks at move {move}"]


def test_it_catches_a_losing_move_whose_mark_reads_wins(plant):
    plant(position, "_mark_words", lambda real, kind: real("wins" if kind == "better" else kind))
    assert "marks at move 8" in on_the_page(LOSES)


def test_it_catches_a_losing_move_whose_caption_lets_it_pass_for_winning(plant):
    plant(
        words,
        "better_words",
        lambda real, at, slip, **how: real(at, slip._replace(fate="wins"), **how),
    )
    assert on_the_page(LOSES) == ["plain words at move 8", "caption at move 8"]


def test_it_catches_a_losing_move_that_its_caption_names_as_the_one_that_wins(plant):
    def fault(real, review, slip, **how):
        return real(replace(review, saving_move=slip.better), slip, **how)

    plant(words, "better_words", fault)
    assert on_the_page(LOSES_AT_THE_TURN) == ["plain words at move 1", "caption at move 1"]


def test_it_catches_a_favoured_move_that_the_review_ranks_below_the_one_played(plant):
    def fault(real, seen):
        best, saving, played, *rest = yield from real(seen)
        return [best, played, saving._replace(chance=played.chance), *rest]

    plant(findings, "weighed_options", fault)
    assert "the review's sign is untrue" in in_the_facts(FAVOURED)


def test_it_catches_a_favoured_move_that_the_words_say_nobody_could_have_known(plant):
    plant(findings, "was_unlucky", lambda _, review: review.sign != "hinted")
    assert on_the_page(FAVOURED) == ["why"]


def worst_chances(game):
    return [quick_options(seen_in(each))[-1].chance for each in positions_of(game)[:-1]] + [0]


def test_it_catches_the_worst_moves_chance_from_options_in_the_wrong_order(plant):
    def fault(real, seen):
        return (yield from real(seen))[::-1]

    plant(findings, "quick_steps", fault)
    assert "the review's chances is untrue" in in_the_facts(FAVOURED)


def test_it_catches_the_worst_moves_chance_in_the_charts_view(plant):
    worst, last = worst_chances(FAVOURED), len(FAVOURED.moves)
    line = " ".join(
        f"{100 * n / last},{100 - 100 * each / CERTAIN}" for n, each in enumerate(worst)
    )
    drawn = {"chance-line": {"points": line}, "chance-area": {"points": f"0,100 {line} 100,100"}}
    plant(view, "_chart", lambda real, *given: real(*given) | drawn)
    assert on_the_page(FAVOURED) == ["chart"]


def test_it_catches_the_worst_moves_chance_in_the_captions(plant):
    worst = worst_chances(FAVOURED)

    def fault(real, found, at, **named):
        return real(replace(found, chances=worst), at, **named)

    plant(words, "position_words", fault)
    assert "caption at move 1" in on_the_page(FAVOURED)
