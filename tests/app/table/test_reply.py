"""What a reply asks of the page besides its elements: focus, motion, speech, panels and address."""

import pytest

from games import LOST, WON
from pages import new_tab, page_with, play, play_through, visit
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game
from tripeaks.app.table import speech

DEAL_1 = Game(Deal.numbered(1))
DEALT = [["deal", "stock", ""]]
ARRIVES = {"open": "", "focus": "slot-27", "motions": DEALT}


def effects(reply):
    return {name: reply[name] for name in ("open", "focus", "motions") if name in reply}


@pytest.mark.parametrize(
    ("command", "arguments", "expected"),
    [
        ("new_game", {}, ARRIVES),
        ("open_link", {"link": "#deal=2"}, ARRIVES),
        ("open_link", {"link": "#classic"}, {"open": "", "focus": "slot-27"}),
        ("open_link", {"link": "#"}, {}),
        ("choose_mode", {"mode": "classic"}, {}),
        ("choose_mode", {"mode": "daily"}, {"motions": DEALT}),
        ("choose_day", {}, ARRIVES),
        ("choose_level", {}, ARRIVES),
        ("choose_aces", {"value": "wrap"}, {}),
        ("open_game", {"game": "classic.gone"}, {"open": ""}),
        ("review", {"result": "ad91874fef8"}, {"open": ""}),
        ("import_backup", {"text": "", "size": 0}, {"open": ""}),
        ("restart", {}, {"open": ""}),
        ("show_me", {}, {"focus": "slot-27"}),
        ("chooser", {}, {"open": "chooser"}),
        ("statistics", {}, {"open": "statistics"}),
        ("unfinished", {}, {"open": "unfinished"}),
        ("copy_link", {}, {"open": "share"}),
        ("calendar", {}, {"open": "calendar", "focus": "day-cursor"}),
        ("share_daily", {}, {}),
        ("drill_habit", {}, {}),
        ("back_to_winnable", {}, {}),
    ],
)
def test_each_command_opens_focuses_and_moves_what_it_should(page, command, arguments, expected):
    page.do("open_link", link="#deal=1")
    assert effects(page.do(command, **arguments)) == expected


def test_a_game_that_comes_back_is_dealt_again_and_takes_the_focus():
    page = page_with(DEAL_1.play("draw"))
    page.do("new_game")
    assert effects(page.click(page["bring-back"])) == ARRIVES


def test_a_level_closes_the_panel_and_says_so_before_its_deal_is_found(page):
    reply = page.send("choose_level", level="easy")
    assert (reply["open"], reply["say"]) == ("", "Finding a winnable easy deal…")


def test_a_game_is_announced_as_it_comes_onto_the_table_and_as_it_goes_back(page):
    start = speech.position(DEAL_1)
    assert page.do("open_link", link="#deal=1")["say"] == f"Practice, deal 1. {start}"
    assert page.reloaded().first_reply["say"] == f"Practice, deal 1. {start}"
    for command, words in (("undo", "Undone."), ("restart", "Back to the start.")):
        play(page, 26)
        assert page.do(command)["say"] == f"{words} {start}"
    assert page.do("choose_language", catalogue={})["say"] == start
    assert page.do("new_game")["say"].startswith("New game. Waste: ")


def test_the_focus_has_a_refuge_beside_the_last_take_or_else_in_the_ending():
    page = page_with(DEAL_1)
    for move, refuge in ((26, "slot-25"), (19, "slot-18"), ("draw", "slot-18")):
        play(page, move)
        assert page["page"]["data-refuge"] == refuge
    play_through(page, LOST)
    refuges = [page["page"]["data-refuge"]]
    for command in ("review", "drill"):
        assert page.do(command)["focus"] == page["page"]["data-refuge"]
        refuges.append(page["page"]["data-refuge"])
    assert refuges == ["ending", "verdict", "question"]


@pytest.mark.parametrize(
    ("key", "focus", "after"),
    [
        ("d", None, "slot-27"),
        ("d", 19, "slot-19"),
        ("d", "draw", "stock"),
        ("6", 26, "slot-25"),
        ("3", 19, None),
        ("ArrowLeft", None, "stock"),
        ("ArrowRight", 27, "stock"),
        ("ArrowRight", "draw", "slot-18"),
        ("ArrowLeft", 19, "slot-18"),
        ("ArrowUp", 20, "slot-19"),
        ("ArrowDown", 20, "slot-21"),
    ],
)
def test_a_key_leaves_the_focus_on_the_table_where_it_can_stay(key, focus, after):
    assert page_with(DEAL_1).do("key", name=key, focus=focus).get("focus") == after


@pytest.mark.parametrize(("key", "moves"), [("u", 0), ("r", 2), ("h", 1)])
def test_practice_has_a_key_for_each_tool(page, key, moves):
    visit(page, "#deal=1", 26, 19)
    page.do("undo")
    page.do("key", name=key)
    assert (len(page.app.state.play.game.moves), bool(page["note"]["text"])) == (moves, key == "h")


def test_what_answers_a_command_is_brought_into_view():
    page = page_with(DEAL_1.play(26))
    assert "reveal" not in play(page, 19)
    assert [play(page, 0)["reveal"][-1] for _ in range(2)] == ["remark", "remark"]
    assert page.do("new_game")["reveal"][:2] == ["top", "bring-back"]
    assert page.do("open_link", link="#nowhere")["reveal"] == ["notice"]
    assert "ending" in play_through(page, LOST)["reveal"]
    assert page.do("review")["reveal"] == ["verdict"]
    assert page.do("drill")["reveal"][-1] == "drill-panel"
    assert page.do("open_link", link="#helper")["reveal"][0] == "top"


@pytest.mark.parametrize(
    ("link", "exact", "shown"),
    [
        ("#classic", "#classic", ""),
        ("#deal=7&aces=strict", "#deal=7&aces=strict", "#deal=7&aces=strict"),
        (f"#cards={WON.deal.code}", f"#cards={WON.deal.code}", f"#cards={WON.deal.code}"),
        ("#daily", "#daily=2026-12-25", "#daily"),
        ("#daily=2026-12-01", "#daily=2026-12-01", "#daily=2026-12-01"),
        ("#helper=2026-12-01", "#helper", "#helper"),
    ],
)
def test_each_table_has_an_address_which_a_plain_move_leaves_alone(link, exact, shown):
    page = HeadlessPage(MemoryDevice(), link=link)
    assert (page.place["exact"], page.place["shown"]) == (exact, shown)
    if exact != "#helper":
        assert "place" not in play(page, "draw", "draw")


@pytest.mark.parametrize(("link", "day"), [("#daily=2026-12-01", "2026-12-25"), ("#classic", None)])
def test_a_kept_view_names_its_game_and_a_daily_holds_only_for_the_day(link, day):
    page = HeadlessPage(MemoryDevice(), link=link)
    snapshot = page.do("snapshot")["snapshot"]
    assert (snapshot["day"], snapshot["game"]) == (day, page.place["tables"][0])
    page.device.full = True
    play(page, "draw")
    assert page.do("snapshot")["snapshot"] is None


def test_a_card_told_to_the_helper_makes_another_position():
    page = HeadlessPage(MemoryDevice(), link="#helper")
    before = page.do("snapshot")["snapshot"]["position"]
    new_tab(page, "#helper").do("tell_rank", rank=3)
    assert "motions" in HeadlessPage(page.device, link="#helper", painted=before).first_reply


def test_a_field_that_the_player_has_changed_is_sent_again(page):
    page.do("choose_mode", mode="daily")
    sent = page.do("choose_aces", value="strict")["elements"]
    assert (sent["aces"], sent["sound"]) == ({"value": "wrap"}, {"checked": True})
