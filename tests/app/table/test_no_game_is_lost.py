import pytest

from games import LOST, WON, random_play
from pages import (
    export,
    figures,
    import_text,
    listed,
    new_tab,
    page_with,
    play,
    play_through,
    position,
    press,
    titles,
    visit,
)
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game, solve
from tripeaks.app.practice import PRACTICE


@pytest.mark.parametrize("mode", ["classic", "practice"])
@pytest.mark.parametrize("replace", [{}, {"value": "strict"}], ids=["new game", "aces"])
def test_bring_it_back_survives_a_second_new_game_and_a_reload(page, mode, replace):
    play_through(page, WON)
    page.do("new_game")
    page.do("choose_mode", mode=mode)
    play(page, "draw", "draw")
    before = position(page), figures(page)
    assert page["bring-back"]["hidden"]
    page.do("choose_aces" if replace else "new_game", **replace)
    page.do("new_game")
    page = page.reloaded()
    assert (page["bring-back"]["hidden"], page["stock-count"]["text"]) == (False, 23)
    page.click(page["bring-back"])
    assert (position(page), figures(page)) == before
    assert page["bring-back"]["hidden"]


@pytest.mark.parametrize("mode", ["classic", "practice"])
def test_only_the_next_move_abandons_the_replaced_game(page, mode):
    page.do("choose_mode", mode=mode)
    play(page, "draw")
    page.do("new_game")
    page.do("new_game")  # The untouched game that this replaces counts for nothing.
    page.do("take", slot=0)
    assert figures(page)["Abandoned"] == "0"
    play(page, "draw")
    assert (figures(page)["Abandoned"], titles(page)) == ("1", [])
    assert page["bring-back"]["hidden"]


@pytest.mark.parametrize("seeds", [(1, 2), (2, 1)])
def test_a_link_resumes_the_last_played_of_several_and_only_under_its_setting(page, seeds):
    for draws, seed in zip((3, 2), seeds, strict=True):
        other = HeadlessPage(MemoryDevice(seed), link="#deal=5")
        other.device.clock += 10**6 // draws
        play(other, *["draw"] * draws)
        import_text(page, export(other))
    visit(page, "#deal=5&aces=strict")
    assert page["stock-count"]["text"] == 23
    visit(page, f"#cards={Deal.numbered(5).code}")
    assert page["stock-count"]["text"] == 21


def test_each_tab_keeps_its_own_practice_table_and_a_new_one_opens_on_the_last_used(page):
    first = visit(page, "#deal=111", "draw")
    other = new_tab(page, "#deal=222")
    page.do("refresh")
    assert position(page) == position(page.reloaded()) == first
    assert other.reloaded()["caption"]["text"] == "Deal 222"
    assert new_tab(page, "#practice")["caption"]["text"] == "Deal 222"
    play(page, "draw")
    first = position(page)
    assert new_tab(page)["caption"]["text"] == "Deal 111"
    page.do("choose_mode", mode="classic")
    page = page.reloaded()
    page.do("choose_mode", mode="practice")
    assert position(page) == first


@pytest.mark.parametrize("link", ["#classic", "#daily", "#deal=1"])
def test_two_tabs_on_one_game_share_it(page, link):
    visit(page, link, "draw")
    other = new_tab(page, link)
    play(other, "draw")
    play(page, "draw")
    assert page["stock-count"]["text"] == 20


@pytest.mark.parametrize("command", [("new_game", {}), ("choose_aces", {"value": "strict"})])
def test_nothing_replaces_a_game_that_the_player_cannot_see(page, command):
    play_through(page, LOST)
    page.do("new_game")
    play(page, "draw")
    before = position(page), figures(page)
    page.click(page["games"]["rows"][0]["game"])
    page.do(command[0], **command[1])
    assert (position(page), figures(page)) == before
    assert "still under way" in page.notice


def test_a_past_daily_is_in_the_list_and_cannot_be_deleted(page):
    before = visit(page, "#daily=2026-12-01", "draw")
    page.do("choose_mode", mode="classic")
    page = page.reloaded()
    page.do("choose_mode", mode="daily")
    [(title, row)] = listed(page)
    assert (title, row["delete"]["hidden"]) == ("Daily, 1 December 2026", True)
    assert row["progress"]["text"] == "1 move, 0 of 28 cards taken, just now"
    page.click(row["delete"])
    page.click(row["open"])
    assert position(page) == before


def test_deleting_abandons_a_classic_game_and_only_forgets_a_practice_one(page):
    play(page, "draw")
    showing_it = new_tab(page)
    visit(page, "#deal=1", "draw")
    visit(page, "#daily")
    for title in titles(page):
        press(page, "delete", title)
    assert page["unfinished-games"]["rows"] == listed(page) == []
    abandoned = [figures(page, mode=mode)["Abandoned"] for mode in ("classic", "practice")]
    assert abandoned == ["1", "0"]
    visit(page, "#deal=1")
    showing_it.do("refresh")
    assert page["stock-count"]["text"] == showing_it["stock-count"]["text"] == 23


def test_at_the_limit_the_player_is_asked_to_delete_some_and_none_is_dropped(page, monkeypatch):
    monkeypatch.setattr(PRACTICE, "limit", 3)
    for number in (1, 2, 3):
        visit(page, f"#deal={number}", "draw")
    visit(page, "#deal=999")
    assert "Delete some" in page.notice
    assert (len(listed(page)), page["stock-count"]["text"]) == (2, 22)
    press(page, "delete", "Practice, deal 1")
    visit(page, "#deal=999")
    assert page["caption"]["text"] == "Deal 999"


def test_spent_games_are_swept_and_a_tab_that_shows_one_keeps_it(page):
    idle = new_tab(page, "#deal=1")
    play(page, "draw")
    before = position(page)
    for _ in range(60):
        page.do("new_game")
    assert sum(".game." in key for key in page.device.storage) < 25
    page.click(page["bring-back"])
    play(idle, 26)
    assert (position(page), idle["score"]["text"]) == (before, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_a_deal_has_a_result_for_each_aces_setting(page, order):
    strict = random_play(Game(Deal.numbered(13), "strict"), 1, draw_chance=1)
    games = ("#deal=13&aces=strict", strict.moves), ("#deal=13", solve(Game(strict.deal)).moves)
    for link, moves in games[::order]:
        visit(page, link, *moves)
    counts = [figures(page, aces=aces) for aces in ("strict", "wrap")]
    assert [(each["Finished"], each["Won"]) for each in counts] == [("1", "0"), ("1", "1")]


def test_a_player_with_results_is_told_once_that_the_browser_may_clear_them():
    unasked = page_with(Game(LOST.deal))
    play(unasked, *LOST.moves)
    unasked.do("new_game")
    assert unasked.notice == ""
    page = page_with(Game(LOST.deal))
    page.do("note_storage", persistent=False)
    play(page, *LOST.moves)
    assert page.notice == ""
    page.do("new_game")
    assert ("may clear" in page.notice, page["notice-export"]["hidden"]) == (True, False)
    page = page.reloaded()
    page.do("note_storage", persistent=False)
    assert page.notice == ""


@pytest.mark.parametrize(("how", "button"), [("prompt", "install"), ("by hand", "notice-export")])
def test_installing_is_offered_once_after_three_finished_games(page, how, button):
    offers = []
    for _ in range(5):
        page.do("note_installing", how=how)
        play(page, "draw")
        page.do("new_game")  # An abandoned game doesn't count.
        page.play_out()
        page.do("new_game")
        offers.append(("nstall" in page.notice, not page[button]["hidden"]))
        page = page.reloaded()
    assert offers == [(count == 3, count == 3) for count in range(1, 6)]


def test_new_game_in_another_tab_takes_nothing_off_this_tabs_table(page):
    before = visit(page, "#practice", "draw")
    other = new_tab(page)
    other.do("new_game")
    play(other, "draw")
    for mode in ("classic", "practice"):
        page.do("choose_mode", mode=mode)
    assert position(page) == before
    play(page, "draw")
    assert (figures(page)["Abandoned"], len(titles(other))) == ("0", 1)


def test_a_second_go_counts_under_a_setting_that_was_never_tried(page):
    visit(page, "#deal=1&aces=strict")
    page.play_out()
    page.do("retry")
    page.do("choose_aces", value="wrap")
    page.play_out()
    assert figures(page)["Finished"] == "1"


def test_going_back_through_the_history_finds_the_very_game_that_was_left(page):
    ended = visit(page, "#deal=1", *LOST.moves)
    left = page.place["tables"][0]
    visit(page, "#deal=2")
    page.do("open_link", link="#deal=1", game=left)
    assert position(page) == ended


def test_a_daily_whose_game_is_damaged_cannot_be_tried_again(page):
    visit(page, "#daily")
    page.play_out()
    page.device.storage["tripeaks.v4.game.daily.2026-12-25"] = "{"
    assert position(new_tab(page, "#daily")) == position(page)
