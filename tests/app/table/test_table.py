"""The cards, the counters and the controls, as each kind of position shows them."""

from itertools import count

import pytest

from games import LOST, WON
from pages import new_tab, page_with, play, play_through
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game

DEAL_1 = Game(Deal.numbered(1))
UNMARKED = {"data-mark": None, "data-word": None, "data-hinted": False, "data-asked": False}
NO_FACE = {"data-card": None, "art": [], **UNMARKED}


def test_a_card_shows_its_face_only_while_it_is_free_and_only_then_takes_the_focus():
    page = page_with(DEAL_1.play(26))
    assert page["slot-18"] == UNMARKED | {
        "data-face": "up",
        "data-card": "QS",
        "art": ["rank-Q", "suit-S", "art-QS"],
        "aria-label": "queen of spades, base, card 1",
        "tabindex": 0,
        **{"data-top": False, "--row": 3, "--column": 0},
    }
    down, gone = "Face down, top row, card 1", "Gone, base, card 9"
    assert page["slot-0"] == NO_FACE | {
        **{"data-top": True, "--row": 0, "--column": 1.5},
        "data-face": "down",
        "aria-label": down,
        "tabindex": -1,
    }
    assert page["slot-26"] == NO_FACE | {
        **{"--row": 3, "--column": 8},
        "data-top": False,
        "data-face": "gone",
        "aria-label": gone,
        "tabindex": 0,
    }
    assert page["waste"]["aria-label"] == "Waste: 6 of clubs"
    counted = {"data-left": 23, "--left": 23, "aria-label": "Stock: draw, 23 left"}
    assert (page["stock"], page["stock-left"]["text"]) == (UNMARKED | counted, 23)


def test_a_card_of_another_app_has_a_rank_and_no_suit(page):
    page.do("open_link", link="#helper")
    page.do("tell_rank", rank=9)
    assert page["slot-18"]["art"] == ["rank-T", "plain", "plain"]
    assert (page["slot-19"]["data-word"], page["slot-19"]["data-face"]) == ("?", "down")


@pytest.mark.parametrize(("command", "word"), [("hint", "hint"), ("show_me", "best")])
def test_a_mark_is_shown_and_spoken_with_its_card(page, command, word):
    page.do("open_link", link=f"#cards={WON.deal.code}")
    page.do(command)
    card = page["slot-27"]
    assert (card["data-mark"], card["data-word"], card["data-hinted"]) == (word, word, True)
    assert card["aria-label"] == f"2 of clubs, base, card 10 ({word})"


def test_a_run_shows_from_its_second_card_and_each_take_flies_with_its_points():
    page, seen = page_with(DEAL_1), []
    for move in (26, 19, "draw"):
        motions = play(page, move)["motions"]
        seen.append((page["run"]["hidden"], page["run-length"]["text"], motions))
    assert seen == [
        (True, 1, [["fly", "slot-26", ""], ["points", "slot-26", "+1"]]),
        (False, 2, [["fly", "slot-19", ""], ["points", "slot-19", "+2"]]),
        (True, 0, [["fly", "stock", ""]]),
    ]


def test_a_take_beeps_unless_the_sound_is_off():
    page = page_with(DEAL_1)
    assert (page["sound"]["checked"], "beep" in play(page, 26)) == (True, True)
    page.do("switch", setting="sound", value=False)
    assert (page["sound"]["checked"], "beep" in play(page, 19)) == (False, False)


@pytest.mark.parametrize(
    ("setting", "box"), [("large", "large"), ("tracker", "track"), ("face_up", "face-up")]
)
def test_each_other_box_of_the_menu_starts_off_and_is_kept(page, setting, box):
    assert page[box]["checked"] is False
    page.do("switch", setting=setting, value=True)
    assert new_tab(page)[box]["checked"] is True


CONTROLS = """new-game deal-again aces-choice aces day daily-result share-daily tools hint can-win
choose restart face-up-entry track-entry game-entries tracker caption helper-tools towards-goal
practise-this sides options ending welcome today review-panel new-best show-me go-back wrap pad
plan plan-done rewind restarted drill-panel notice notice-export bring-back"""
DEALING = "new-game deal-again aces-choice aces"
TOOLS = "tools hint can-win choose restart face-up-entry track-entry game-entries"
DATED = "day daily-result share-daily practise-this"


def shown(page):
    return {name for name in CONTROLS.split() if not page[name]["hidden"]}


@pytest.mark.parametrize(
    ("link", "always", "playing", "ended"),
    [
        ("#classic", f"{DEALING} practise-this", "", "game-entries new-best"),
        ("#deal=1", DEALING, f"{TOOLS} tracker caption", TOOLS),
        ("#daily", DATED, "caption", "game-entries"),
    ],
)
def test_each_mode_has_its_own_controls_in_play_at_the_end_and_in_review(
    link, always, playing, ended
):
    page = HeadlessPage(MemoryDevice(), link=link)
    page.do("switch", setting="tracker", value=True)
    assert shown(page) == {*f"{always} {playing} sides options welcome".split()}
    page.play_out()
    assert shown(page) == {*f"{always} {ended} sides options ending".split()}
    assert (page["page"]["data-ending"], page["total"]["hidden"]) == (page.state, False)
    page.do("review")
    assert shown(page) == {*always.split(), "review-panel"} - {*DATED.split()}
    assert (page["page"]["data-ending"], page["page"]["data-reviewing"]) == (None, True)


def test_the_helper_has_its_own_controls():
    page = HeadlessPage(MemoryDevice(), link="#helper")
    assert shown(page) == {*f"{DEALING} helper-tools towards-goal pad sides options".split()}
    assert page["total"]["hidden"] is True


@pytest.mark.parametrize("mode", ["classic", "practice", "daily", "helper"])
def test_only_the_button_of_the_mode_in_play_is_pressed(page, mode):
    page.do("choose_mode", mode=mode)
    for each in ("classic", "practice", "daily"):
        assert page[f"mode-{each}"]["aria-pressed"] == ("true" if each == mode else "false")


def test_a_tool_is_greyed_while_it_can_do_nothing(page):
    def greyed():
        tools = "undo", "redo", "hint", "can-win"
        return [name for name in tools if page[name]["aria-disabled"] == "true"]

    page.do("open_link", link=f"#cards={WON.deal.code}")
    assert greyed() == ["undo", "redo"]
    assert page.do("undo")["say"] == "There is nothing to undo."
    assert page.do("redo")["say"] == "There is nothing to redo."
    play(page, *WON.moves)
    assert greyed() == ["redo", "hint", "can-win"]
    assert page.do("hint")["say"] == page.do("can_win")["say"] == "The game is over."
    page.do("undo")
    assert greyed() == []


def test_the_tracker_names_each_rank_and_a_remark_takes_the_captions_place(page):
    page.do("open_link", link="#deal=1")
    page.do("switch", setting="tracker", value=True)
    rows = page["unseen"]["rows"]
    assert " ".join(row["name"]["text"] for row in rows) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    assert rows[4]["figure"] == {"text": 2, "data-left": 2}
    page.do("can_win")
    assert page["caption"]["hidden"] is True
    play(page, 0)
    assert page["note"]["text"] == "That card is still covered. You need a 4 or a 6."
    assert page["show-me"]["hidden"] is True


def test_the_labels_stay_for_a_player_who_has_only_drawn_and_never_show_in_a_review():
    page = page_with(DEAL_1)
    play(page, "draw")
    assert (page["welcome"]["hidden"], page["page"]["data-labels"]) == (False, True)
    drawn_out = (Game(Deal.numbered(at)).play(*["draw"] * 22) for at in count(1))
    play(page := page_with(next(it for it in drawn_out if it.play("draw").state == "lost")), "draw")
    assert (page.state, page["page"]["data-labels"]) == ("lost", True)
    page.do("review")
    assert page["page"]["data-labels"] is False


def test_a_notice_can_be_dismissed_and_a_trouble_returns_only_if_it_has_ended_meanwhile(page):
    page.do("open_link", link="#nowhere")
    page.do("dismiss")
    hidden = [page["notice"]["hidden"]]
    for full, command in ((True, "draw"), (True, "dismiss"), (True, "draw"), (False, "draw")):
        page.device.full = full
        page.do(command)
        hidden.append(page["notice"]["hidden"])
    page.device.full = True
    page.do("draw")
    assert [*hidden, page["notice"]["hidden"]] == [True, False, True, True, True, False]


def test_a_past_daily_is_named_and_leads_back_to_today(page):
    page.do("open_link", link="#daily=2026-12-01")
    assert (page["day-name"]["text"], page["today"]["hidden"]) == ("1 December 2026", False)
    assert page["caption"]["text"] == "The same deal for everyone. It can be won."
    assert page["daily-result"]["rows"] == []


def test_only_an_ending_sets_best_and_a_higher_one_is_announced(page):
    play_through(page, Game(WON.deal).play(*WON.moves[:-1]))
    assert page["best"]["text"] == 0
    said = [play_through(page, game)["say"] for game in (LOST, WON)]
    assert ["A new best!" in each for each in said] == [True, True]
    assert page["ending-title"]["text"] == "You won!"
