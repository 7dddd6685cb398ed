from random import Random

import pytest

from games import LOST, PERFECT_DEAL, random_play
from tools.bench_helper import OtherApp, followed
from tripeaks import Deal, Game, winnable
from tripeaks.helper import knowledge
from tripeaks.helper.advice import advice_steps
from tripeaks.helper.facts import Lost, Play, Rewind
from tripeaks.rules import positions_of
from tripeaks.steps import finish

EVERY_CARD = frozenset(range(52))
UNWINNABLE = [game for n in range(1, 16) if not winnable(game := Game(Deal.numbered(n), "strict"))]


def advice(game, known, rewound=True):
    return finish(advice_steps(game, known, rewound))


def reshuffled(game, known, seed):
    """The same line, with the unknown cards in another order."""
    cards = game.deal.cards
    unknown = [card for at, card in enumerate(cards) if at not in known]
    Random(seed).shuffle(unknown)
    deal = Deal(tuple(card if at in known else unknown.pop() for at, card in enumerate(cards)))
    return Game(deal, game.aces).play(*game.moves)


def after_careless_play(game, seed, until=lambda game: False):
    app = OtherApp(game)
    for move in random_play(game, seed, until=until).moves:
        app.play(move)
    return app


@pytest.mark.parametrize(("stock", "rewound"), [(20, False), (8, False), (8, True), (0, True)])
def test_the_stand_in_cards_never_affect_the_advice(stock, rewound):
    app = after_careless_play(Game(Deal.numbered(4)), 1, lambda game: game.stock == stock)
    given = set()
    for seed in range(3):
        knowledge._remembered.cache_clear()
        given.add(advice(reshuffled(app.game, app.known, seed), app.known, rewound))
    assert len(given) == 1


@pytest.mark.parametrize("game", [Game(Deal.numbered(2)), UNWINNABLE[0]])
def test_following_it_wins_exactly_the_deals_that_can_be_won(game):
    app = OtherApp(game)
    list(followed(app))
    assert (app.game.state == "won") == winnable(game)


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
        if isinstance(given, Play) and given.certain:
            assert winnable(reshuffled(app.game, app.known, seed).play(given.move))
        if strays and app.game.legal_moves and random.random() < 0.1:
            strays -= 1
            given = Play(random.choice(app.game.legal_moves), False, (), None)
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
    back = [winnable(game) for game in reversed(positions_of(LOST))].index(True)
    assert advice(LOST, EVERY_CARD) == Rewind(back)


def test_advice_that_is_dropped_halfway_spoils_no_later_advice():
    app = after_careless_play(Game(Deal.numbered(5)), 2)
    expected = advice(app.game, app.known)
    knowledge._remembered.cache_clear()
    steps = advice_steps(app.game, app.known, True)
    for _ in range(40):
        next(steps)
    assert advice(app.game, app.known) == expected
