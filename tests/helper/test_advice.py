from random import Random

import pytest

from games import LOST, PERFECT_DEAL, WON, random_play, scripted
from support.other_app import OtherApp, ends_rightly
from tripeaks import Deal, Game, solve, winnable
from tripeaks.game.goals import CLEAR, Goal
from tripeaks.game.rules import positions_of
from tripeaks.game.steps import finish
from tripeaks.helper.advice import _knowledge, advice_steps
from tripeaks.helper.challenge import Challenge
from tripeaks.helper.facts import Follow, Lost, Reached, Rewind
from tripeaks.helper.knowledge import line_of, ranks_in
from tripeaks.helper.notes import Notes
from tripeaks.solver.solutions import most

EVERY_CARD = frozenset(range(52))
SCORE = Goal("score")
UNWINNABLE = [game for n in range(1, 16) if not winnable(game := Game(Deal.numbered(n), "strict"))]


def advice(game, known, rewound=True, goal=CLEAR):
    return finish(advice_steps(game, known, rewound, goal))


def reshuffled(game, known, seed):
    """The same line, with the unknown cards in another order."""
    cards = game.deal.cards
    unknown = [card for at, card in enumerate(cards) if at not in known]
    Random(seed).shuffle(unknown)
    deal = Deal(tuple(card if at in known else unknown.pop() for at, card in enumerate(cards)))
    return Game(deal, game.aces).play(*game.moves)


def after_careless_play(game, seed, until=lambda game: False, goal=CLEAR):
    app = OtherApp(game, goal)
    for move in random_play(game, seed, until=until).moves:
        app.play(move)
    return app


@pytest.mark.parametrize("goal", [CLEAR, SCORE, Goal("7", target=2)])
@pytest.mark.parametrize(("stock", "rewound"), [(20, False), (8, False), (8, True), (0, True)])
def test_the_stand_in_cards_never_affect_the_advice(stock, rewound, goal):
    app = after_careless_play(Game(Deal.numbered(4)), 1, lambda game: game.stock == stock)
    given = set()
    for seed in range(3):
        _knowledge.cache_clear()
        given.add(advice(reshuffled(app.game, app.known, seed), app.known, rewound, goal))
    assert len(given) == 1


@pytest.mark.parametrize("game", [Game(Deal.numbered(2)), UNWINNABLE[0]])
def test_following_it_wins_exactly_the_deals_that_can_be_won(game):
    assert ends_rightly(OtherApp(game))


@pytest.mark.parametrize("number", range(1, 5))
def test_it_ends_rightly_after_the_player_strays_and_claims_only_what_is_true(number):
    start, random = Game(Deal.numbered(number), "strict"), Random(number)
    app, strays = after_careless_play(start, number), 3
    for seed in range(600):
        if app.game.state == "won":
            return
        given = advice(app.stand_in(), app.known)
        if given == Lost():
            assert not winnable(start)
            return
        if isinstance(given, Follow) and given.certain:
            assert winnable(reshuffled(app.game, app.known, seed).play(given.plan[0]))
        if strays and app.game.legal_moves and random.random() < 0.1:
            strays -= 1
            app.play(random.choice(app.game.legal_moves))
        else:
            app.follow(given)
    pytest.fail("The advice never ended")


@pytest.mark.parametrize("game", UNWINNABLE)
def test_lost_only_when_no_order_of_the_unknown_cards_wins(game):
    assert advice(game, EVERY_CARD) == Lost()
    assert advice(game, OtherApp(game).known) != Lost()
    for known in (EVERY_CARD - {0, 1, 2}, EVERY_CARD - {0, 1, 2, 3, 4, 51}):
        if advice(game, known) == Lost():
            assert not any(winnable(reshuffled(game, known, seed)) for seed in range(20))


def test_a_win_is_certain_once_the_cards_that_it_needs_are_known():
    game = Game(PERFECT_DEAL)
    assert not advice(game, OtherApp(game).known, rewound=False).certain
    assert advice(game, frozenset(range(29)), rewound=False).certain


def test_with_every_card_known_it_rewinds_to_the_last_winnable_position():
    # Of its 50 moves, move 24 is the turning point.
    assert advice(LOST, EVERY_CARD) == Rewind(27)


def test_stock_cards_that_it_knows_are_used_before_they_are_drawn():
    game = Game(scripted([1] * 23 + [5])[0])
    assert advice(game, EVERY_CARD).certain
    assert not advice(game, frozenset(range(29))).certain
    # The coach can't see them, so it isn't asked, though nothing has been rewound.
    for number in range(1, 5):
        game, known = Game(Deal.numbered(number)), frozenset(range(18, 52))
        assert advice(game, known, rewound=False) == advice(game, known, rewound=True)


def test_advice_that_is_dropped_halfway_spoils_no_later_advice():
    app = after_careless_play(Game(Deal.numbered(5)), 2)
    expected = advice(app.game, app.known)
    _knowledge.cache_clear()
    steps = advice_steps(app.game, app.known, True, CLEAR)
    for _ in range(40):
        next(steps)
    assert advice(app.game, app.known) == expected


@pytest.mark.parametrize("above", [-1, 0, 1, None])
@pytest.mark.parametrize(
    ("number", "aces", "goal"),
    [(3, "strict", SCORE), (2, "wrap", Goal("score", "microsoft")), (37, "strict", Goal("Q"))],
)
def test_a_challenge_ends_rightly_from_a_careless_start(number, aces, goal, above):
    game = Game(Deal.numbered(number), aces)
    if above is not None:
        goal = goal._replace(target=most(game, goal.kind, goal.scoring).most + above)
    assert ends_rightly(after_careless_play(game, number, lambda game: game.stock == 9, goal))


@pytest.mark.parametrize("goal", [CLEAR, Goal("score", target=160), Goal("A")])
def test_a_plan_holds_move_by_move_and_ends_at_the_card_that_the_notes_ask_for(goal):
    app = after_careless_play(Game(Deal.numbered(1)), 1, lambda game: game.stock == 6, goal)
    longest = 0
    while isinstance(given := app.advice(), Follow | Rewind):
        if isinstance(given, Follow):
            longest = max(longest, len(given.plan))
            for count in range(1, len(given.plan) + 1):
                game = app.game.play(*given.plan[:count])
                asked = Notes(game, told=tuple(app.known), moves=game.moves).asked
                assert asked == (given.asks if count == len(given.plan) else None)
                if count < len(given.plan) and count % 5 == 1:
                    rest = advice(game, app.known, bool(app.rewinds), goal)
                    assert (rest.plan, rest.asks) == (given.plan[count:], given.asks)
        app.follow(given)
    assert longest > 5


@pytest.mark.parametrize("goal", [SCORE, Goal("K")])
def test_with_most_of_the_peaks_unknown_at_a_dead_end_it_restarts(goal):
    app = OtherApp(Game(Deal.numbered(2)), goal)
    app.play(*["draw"] * 23)
    assert app.advice() == Rewind(23)


@pytest.mark.parametrize("number", [4, 5])
def test_it_ends_rightly_after_the_player_strays_and_changes_the_goal(number):
    app, random = OtherApp(Game(Deal.numbered(number), "strict")), Random(number)
    for _ in range(40):
        app.goal = random.choice([SCORE, Goal("score", target=90), Goal("9"), Goal("J")])
        if app.game.legal_moves and random.random() < 0.4:
            app.play(random.choice(app.game.legal_moves))
        elif isinstance(given := app.advice(), Follow | Rewind):
            app.follow(given)
    assert ends_rightly(app)


def test_a_plan_stops_at_the_target():
    given = advice(Game(PERFECT_DEAL), EVERY_CARD, goal=Goal("score", target=6))
    assert (len(given.plan), given.asks, given.certain) == (3, None, True)


def test_the_board_is_cleared_at_once_where_that_is_proved_the_most():
    app = OtherApp(Game(PERFECT_DEAL), SCORE, known=frozenset(range(29)))
    assert ends_rightly(app)
    assert (app.game.score, app.rewinds) == (477, [])


def test_a_board_cleared_short_of_the_goal_is_rewound_to_the_last_position_that_meets_it():
    start = Game(Deal.numbered(1))
    won = start.play(*solve(start).moves)
    given = advice(won, EVERY_CARD, goal=Goal("score", target=150))
    before, after = positions_of(won)[-1 - given.moves :][:2]
    assert most(before, "score").most >= 150 > most(after, "score").most
    assert isinstance(advice(won, frozenset(range(52 - won.stock)), False, SCORE), Rewind)
    assert advice(WON, EVERY_CARD) == Reached(28)


def test_a_lost_challenge_names_the_most_only_where_that_is_proved():
    game = Game(Deal.numbered(1))
    assert advice(game, EVERY_CARD, goal=Goal("score", target=180)) == Lost(179)
    assert advice(game, OtherApp(game).known, goal=Goal("score", target=478)) == Lost()
    # The waste card is a five, so the peaks can't hold four.
    assert advice(game, OtherApp(game).known, goal=Goal("5", target=4)) == Lost()


def test_a_sample_counts_as_settled_only_while_the_goal_is_in_reach():
    game = Game(Deal.numbered(1))
    challenge = Challenge(ranks_in(game, EVERY_CARD - {50, 51}), "wrap", Goal("A", target=1))
    start, *_, drawn_out = line_of(game.play(*["draw"] * 23))
    assert [finish(challenge.merit(each))[0] for each in (start, drawn_out)] == [2, 0]
