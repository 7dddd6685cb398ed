import json

import pytest

from games import LOST, PERFECT_DEAL, PERFECT_MOVES, WON, deal_with
from pages import new_tab, page_with, play, play_through, visit
from support.headless import MemoryDevice
from tripeaks import Deal, Game
from tripeaks.game import positions_of
from tripeaks.solver.reach import Puzzle

DEAL_1 = Game(Deal.numbered(1))


def test_a_reply_holds_nothing_of_a_hidden_card():
    reply = json.dumps(page_with(DEAL_1).do("draw"))
    cards = DEAL_1.deal.cards
    for hidden in cards[:18] + cards[30:]:
        assert f'"{hidden}"' not in reply
        assert hidden.name not in reply
    assert cards[29].name in reply


def test_a_wrong_tap_shakes_and_costs_nothing():
    page = page_with(DEAL_1.play(26))
    before = dict(page.device.storage)
    reply = play(page, 18)
    assert reply["motions"] == [["shake", "slot-18", ""]]
    assert "beep" not in reply
    assert page.device.storage == before


def test_the_ending_shows_how_the_score_was_made(page):
    reply = play_through(page, WON)
    assert [page[part]["text"] for part in ("total", "ending-detail", "review")] == [
        "477 points",
        "406 for your runs, 25 for the board, 46 for the stock you saved.",
        "Review",
    ]
    assert "won" in reply["say"]
    assert not page["new-best"]["hidden"]
    assert reply["motions"][-2:] == [["best", "stock", ""], ["celebrate", "stock", "71"]]
    assert page["run"]["hidden"] is True
    reply = play_through(page, LOST)
    assert ("no moves" in reply["say"], "celebrate" in str(reply["motions"])) == (True, False)
    assert page["ending-detail"]["text"] == "No moves are left, with 1 card to go."
    assert (page["ending"]["--cleared"], page["run"]["hidden"]) == (1 - 1 / 28, True)
    assert (page["review"]["text"], page["new-best"]["hidden"]) == ("Could I have won?", True)
    assert page["best"]["text"] == 477


def test_a_first_game_shows_which_ranks_fit_until_eight_takes_and_a_draw():
    page, takes, stuck = page_with(Game(LOST.deal)), 0, 0
    assert [row["fact"]["text"] for row in page["fits"]["rows"]] == ["4", "6"]
    for position, move in zip(positions_of(LOST), LOST.moves[:30], strict=False):
        learning = takes < 8
        assert [not page[name]["hidden"] for name in ("fits", "welcome")] == [learning] * 2
        assert (page["stock"]["data-mark"] == "draw") == (learning and not position.takes)
        assert not any(page[f"slot-{slot}"]["data-mark"] for slot in range(28))
        stuck += page["stock"]["data-mark"] == "draw"
        said = play(page, move)["say"]
        assert takes or said.endswith("score 1. You need a 5 or a 7.")
        takes += move != "draw"
    assert (stuck > 0, new_tab(page)["fits"]["hidden"]) == (True, True)


@pytest.mark.parametrize(
    ("command", "arguments", "words"),
    [
        ("take", {"slot": 0}, "That card is still covered. You need a 4 or a 6."),
        ("take", {"slot": 18}, "You need a 4 or a 6."),
        ("key", {"name": "a"}, "No ace is free."),
        ("key", {"name": "u"}, "Undo, redo and hints are in Practice and the Journey."),
    ],
)
def test_a_refused_move_says_why_on_the_table_until_the_next_move(command, arguments, words):
    page = page_with(DEAL_1)
    assert page.do(command, **arguments)["say"] == page["note"]["text"] == words
    play(page, 26)
    assert page["note"]["text"] == ""


def test_a_rank_key_takes_the_only_card_and_steps_through_several():
    page = page_with(DEAL_1)
    assert page.do("key", name="q")["focus"] == "slot-18"
    assert page.do("key", name="Q", focus=18)["focus"] == "slot-23"
    assert page.do("key", name="q", focus=23)["focus"] == "slot-18"
    assert page.do("key", name="0")["say"] == "No 10 is free."
    page.do("key", name="6")
    assert page["waste"]["data-card"] == "6C"


def test_a_move_reads_each_record_once(monkeypatch):
    reads, read = [], MemoryDevice.read
    monkeypatch.setattr(MemoryDevice, "read", lambda *call: reads.append(call[1]) or read(*call))
    page = page_with(DEAL_1)
    reads.clear()
    play(page, 26)
    assert any(".game.classic." in key for key in reads)
    assert len(reads) == len(set(reads))


def test_the_solver_never_runs_during_a_classic_game(monkeypatch):
    solved, puzzle_of = [], Puzzle.of
    monkeypatch.setattr(Puzzle, "of", lambda game: solved.append(game) or puzzle_of(game))
    page = page_with(DEAL_1)
    for command in ("hint", "can_win", "show_me", "review"):
        page.do(command)
    page.play_out()
    assert not solved
    page.do("review")
    assert solved


@pytest.mark.parametrize(
    ("name", "code", "held", "moves"),
    [
        ("в", "KeyD", [], ("draw",)),  # Russian
        ("-", "Digit6", [], (26,)),  # French
        ("6", "Digit6", ["Shift"], (26,)),
        ("d", "KeyH", [], ("draw",)),  # Dvorak
        ("e", "KeyD", [], ()),
        ("ğ", "KeyD", [], ()),  # A Latin layout has a D elsewhere.
        ("^", "Digit6", ["Shift"], ()),
        ("Dead", "Digit6", [], ()),
        ("d", "KeyD", ["Control"], ()),
        ("6", "Digit6", ["Meta"], ()),
    ],
)
def test_a_key_goes_by_what_it_writes_or_on_other_layouts_by_its_place(name, code, held, moves):
    page = page_with(DEAL_1)
    reply = page.do("key", name=name, code=code, held=held)
    assert (page.app.state.play.game.moves, "ignored" in reply) == (moves, not moves)


@pytest.mark.parametrize("control", ["Control", "Meta"])
def test_the_usual_shortcuts_undo_and_redo(page, control):
    visit(page, "#deal=1", "draw", "draw")
    for name, code, shift, stock in (
        ("z", "KeyY", [], 22),  # German
        ("я", "KeyZ", [], 23),
        ("Z", "KeyZ", ["Shift"], 22),
        ("y", "KeyZ", [], 21),
    ):
        page.do("key", name=name, code=code, held=[control, *shift])
        assert page["stock-count"]["text"] == stock


@pytest.mark.parametrize(("slot", "named"), [(18, True), (19, False), (0, False)])
def test_a_refusal_names_the_aces_setting_only_where_that_is_its_cause(slot, named):
    page = page_with(Game(deal_with({28: 0, 18: 12, 19: 5, 0: 12}), "strict"))
    for _ in range(2):
        said = play(page, slot)["say"]
        assert (said, said.count("“Do not wrap”")) == (page["note"]["text"], named)


def test_each_peak_has_its_flourish():
    page = page_with(Game(PERFECT_DEAL))
    motions = [each for move in PERFECT_MOVES for each in play(page, move)["motions"]]
    assert [at for kind, at, _ in motions if kind == "summit"] == ["slot-2", "slot-1", "slot-0"]
    assert page["run"]["--length"] == 28
