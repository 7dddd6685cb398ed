"""Each sentence of a review, from facts that are made up."""

import re

import pytest

from games import LOST, WON
from tripeaks.coach.reasons import Reason
from tripeaks.coach.weighing import Exact
from tripeaks.game.rules import rewound
from tripeaks.review import words
from tripeaks.review.findings import Review
from tripeaks.review.slips import Slip

# Move 1 of this game takes the 6 of clubs, move 2 the 5 of spades, and move 3 is a draw.
SIX = "taking the 6 of clubs"


def slip(move, cost=1000, fate="wins", better="draw"):
    return Slip(move, better, Reason("only-take"), cost, fate)


def missed(turn=1, saving="draw", sign="hidden", **others):
    return Review(LOST, "missed", turn, saving, sign, **others)


@pytest.mark.parametrize(("saving", "named"), [("draw", "drawing"), (26, SIX)])
def test_the_saving_move_is_named_with_what_could_be_seen_of_it(saving, named):
    def why(**facts):
        return words.why(missed(saving=saving, slips=[], **facts))

    assert why() == why(sign="favoured", sound=True)
    assert why().startswith(f"{named.capitalize()} at move 1 would")
    assert f"could have known that {named} at move 1" in why(sound=True)
    assert "Hint" in why(sign="hinted", sound=True)
    assert words.why(missed(saving=saving)).endswith("until move 1.")


def test_the_lesson_is_the_costliest_slip_and_the_turning_point_is_not_told_twice():
    review = missed(2, slips=[slip(1, 500), slip(2, 900), slip(3, 700)])
    assert "taking the 5 at move 2" in words.lesson(review)
    assert re.findall(r"move (\d)", words.summary(review)) == ["2"]
    assert "drawing at move 3" in words.lesson(missed(slips=[slip(3)]))
    assert "No single move" in words.lesson(missed(slips=[]))
    assert words.lesson(missed()) == ""


@pytest.mark.parametrize(("turn", "did"), [(2, "took the 5 of spades"), (3, "drew")])
def test_a_turning_point_that_is_a_slip_names_the_move_played(turn, did):
    assert f"move {turn}, when you {did}" in words.why(
        missed(turn, slips=[slip(turn), slip(9, 2000)])
    )


def test_a_verdict_stands_alone_until_the_solution_comes():
    assert words.summary(Review(WON, "won")).endswith("scored 477.")
    assert "took" not in words.why(Review(LOST, "unwinnable"))


@pytest.mark.parametrize(("cost", "said"), [(400, 4), (1260, 13), (10_000, 99)])
def test_a_cost_is_rounded_and_never_certain(cost, said):
    assert words.cost_words(slip(7, cost)) == f"Move 7: about −{said}%"


@pytest.mark.parametrize(
    ("review", "fate", "added"),
    [
        (missed(), "wins", "move left"),
        (missed(), "too late", "no move could win"),
        (missed(), "loses", "loses and drawing wins"),
        (missed(saving=19), "loses", "loses and taking the 5 wins"),
        (missed(turn=2), "loses", "it loses"),
    ],
)
def test_a_better_move_is_told_with_its_fate(review, fate, added):
    for better, named in (("draw", "drawing"), (26, "taking the 6")):
        said = words.better_words(review, slip(1, fate=fate, better=better))
        assert re.fullmatch(f"Better: {named}.*{added}.", said)


@pytest.mark.parametrize(("turn", "point"), [(9, ""), (None, ", the turning point")])
@pytest.mark.parametrize(("move", "did"), [(1, "took the 6 of clubs"), (3, "drew")])
def test_a_caption_gives_the_move_and_then_the_chance_before_it(move, did, turn, point):
    review, position = missed(turn or move), rewound(LOST, move - 1)
    step = f"Move {move} of 50{point}: you {did}."
    assert words.position_words(review, position) == step
    review.chances = [0] * (move - 1) + [6180]
    assert words.position_words(review, position).endswith("about 62%.")
    review.exact_chances = {move - 1: Exact(2, 6)}
    assert words.position_words(review, position).endswith("exactly 1 in 3.")


def test_the_end_has_a_caption_of_its_own():
    assert "you won" in words.position_words(Review(WON), WON)
    assert "no moves" in words.position_words(missed(), LOST)
