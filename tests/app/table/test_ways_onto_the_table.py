from datetime import date

import pytest

from games import LOST, WON
from pages import (
    export,
    figures,
    import_text,
    listed,
    new_tab,
    play,
    play_through,
    position,
    press,
    titles,
    visit,
)
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal
from tripeaks.app.core import MODES
from tripeaks.app.daily import DAILY
from tripeaks.app.helper import HELPER
from tripeaks.app.table import GameMode

CODE = Deal.numbered(7).code


# Three ways to ask for deal 7, and then two to ask for any.
ASKS = [
    {"command": "choose_typed", "text": CODE},
    {"command": "choose_number", "number": "7"},
    {"command": "open_link", "link": f"#cards={CODE}"},
    {"command": "choose_level", "level": "easy"},
    {"command": "choose_level"},
]


@pytest.mark.parametrize("ask", ASKS)
@pytest.mark.parametrize("moves", [0, 1])
def test_a_deal_that_was_asked_for_is_kept_until_it_is_finished_or_deleted(page, ask, moves):
    visit(page, "#deal=1", "draw")
    page.do(**ask)
    before = visit(page, "", *["draw"] * moves)
    page = new_tab(page)
    assert (position(page), titles(page)) == (before, ["Practice, deal 1"])
    for _ in range(22):
        page.do("choose_mode", mode="classic")
        page.do("new_game")
    page.do("choose_mode", mode="practice")
    page.do("new_game")
    play(page, "draw")
    page.click(listed(page)[0][1]["open"])
    assert position(page) == before


@pytest.mark.parametrize("ask", ASKS)
@pytest.mark.parametrize(
    "then", [{"command": "new_game"}, {"command": "open_link", "link": "#deal=2"}]
)
def test_the_way_back_leads_through_each_game_that_was_on_the_table(page, ask, then):
    own = visit(page, "#classic", "draw")
    page.do(**ask)
    asked = position(page)
    page.do(**then)
    for before in (asked, own):
        page = page.reloaded()
        page.click(page["bring-back"])
        assert position(page) == before
    assert page["bring-back"]["hidden"]


@pytest.mark.parametrize("start", ["#classic", "#practice", "#deal=1", "#daily"])
@pytest.mark.parametrize("settings", [["strict"], ["strict", "wrap"]])
def test_after_a_link_and_a_change_of_aces_the_way_back_leads_to_ones_own_game(
    page, start, settings
):
    before = visit(page, start, "draw")
    page = new_tab(page, "#deal=7")
    for aces in settings:
        page.do("choose_aces", value=aces)
    page.click(page["bring-back"])
    assert (position(page), titles(page)) == (before, ["Practice, deal 7"])


@pytest.mark.parametrize("ask", [*ASKS[:2], {"command": "open_link", "link": "#deal=7"}])
def test_a_deal_that_was_asked_for_restarts_under_the_new_aces_setting(page, ask):
    page.do("choose_mode", mode="practice")
    page.do(**ask)
    play(page, "draw")
    page.do("choose_aces", value="strict")
    assert position(page) == position(HeadlessPage(MemoryDevice(), link="#deal=7&aces=strict"))
    page.do("new_game")
    dealt = page["caption"]["text"]
    page.do("choose_aces", value="wrap")
    assert "Deal 7" != dealt != page["caption"]["text"]


def test_another_tabs_visit_changes_neither_the_way_back_nor_what_the_next_move_abandons(page):
    play(page, "draw")
    other = new_tab(page, "#deal=1")
    page.do("new_game")
    way_back = page["bring-back"]["data-command"]
    visit(other, "#classic")
    page.do("refresh")
    assert page["bring-back"]["data-command"] == way_back
    play(page, "draw")
    other.click({"data-command": way_back})
    assert (position(other), titles(other)) == (position(page), ["Practice, deal 1"])
    assert figures(page)["Abandoned"] == "1"


@pytest.mark.parametrize("mode", ["classic", "practice", "helper"])
def test_undoing_a_deletion_leaves_the_table_as_it_is(page, mode):
    page.do("choose_mode", mode=mode)
    page.do("tell_rank", rank=0) if mode == "helper" else play(page, "draw")
    page.do("new_game")
    before = position(page), listed(page)
    page.click(before[1][0][1]["delete"])
    page.do("undelete")
    assert (position(page), listed(page)) == before


@pytest.mark.parametrize("start", ["#classic", "#deal=1", "#daily=2026-12-01"])
@pytest.mark.parametrize("glanced_at", ["", "#practice", "#helper"])
@pytest.mark.parametrize("link", ["#deal=2", "#daily"])
def test_a_page_opened_on_a_link_has_the_way_back_and_a_move_abandons_nothing(
    page, start, glanced_at, link
):
    before = visit(page, start, "draw")
    visit(page, glanced_at)
    opened = new_tab(page, link)
    opened.click(opened["bring-back"])
    assert position(opened) == before
    visit(opened, link, "draw")
    assert (opened["bring-back"]["hidden"], len(titles(opened))) == (True, 1)


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize(
    "command", [("new_game", {}), ("open_link", {"link": "#deal=2"}), ("retry", {})]
)
def test_no_way_back_is_offered_to_a_new_player_or_after_a_finished_game(page, finished, command):
    if finished:
        play_through(page, LOST)
    page.do(command[0], **command[1])
    assert page["bring-back"]["hidden"]


@pytest.mark.parametrize("ask", ASKS[:2])
def test_choosing_a_deal_resumes_its_unfinished_game_says_so_and_offers_its_start(page, ask):
    before = visit(page, "#deal=7", "draw")
    visit(page, "#deal=2")
    page.do(**ask)
    assert (position(page), titles(page)) == (before, ["Practice, deal 2"])
    assert ("begun" in page["note"]["text"], page["start-again"]["hidden"]) == (True, False)
    page.do("restart")
    assert (page["stock-count"]["text"], page["start-again"]["hidden"]) == (23, True)


@pytest.mark.parametrize("link", ["#deal=1", f"#cards={LOST.deal.code}"])
def test_a_link_to_a_finished_deal_starts_a_fresh_go_and_a_reload_keeps_the_ending(page, link):
    visit(page, link, *LOST.moves)
    assert page.reloaded().state == "lost"
    opened = new_tab(page, link)
    visit(page, link)
    for each in (opened, page):
        assert (each.state, each["stock-count"]["text"]) == ("playing", 23)


@pytest.mark.parametrize("link", ["#deal=1", "#daily"])
@pytest.mark.parametrize("elsewhere", [False, True])
def test_trying_again_from_statistics_keeps_the_deals_number(page, link, elsewhere):
    visit(page, link)
    page.play_out()
    file = export(page)
    if elsewhere:
        page = HeadlessPage(MemoryDevice(seed=5))
        import_text(page, file)
    visit(page, "#classic")
    for key in [key for key in page.device.storage if ".game.practice" in key]:
        del page.device.storage[key]
    figures(page, mode="daily" if link == "#daily" else "practice")
    page.click(page["games"]["rows"][0]["game"])
    page.do("retry")
    number = DAILY.of(date(2026, 12, 25)).number if link == "#daily" else 1
    assert page.place["exact"] == f"#deal={number}"


def test_the_bin_can_be_undone_one_game_after_another(page):
    classic = visit(page, "#classic", "draw")
    visit(page, "#deal=1", "draw")
    visit(page, "#daily")
    before = listed(page)
    for _, row in before:
        page.click(row["delete"])
    assert (page["deleted-game"]["text"], page["deleted"]["hidden"]) == ("Deleted: Classic.", False)
    for _ in before:
        page.do("undelete")
    assert (page["deleted"]["hidden"], listed(page)) == (True, before)
    assert (figures(page, mode="classic")["Abandoned"], visit(page, "#classic")) == ("0", classic)


def test_a_row_shows_the_deal_how_far_it_got_and_when(page):
    visit(page, "#deal=1", 26, 19, "draw")
    visit(page, "#daily")
    page.device.clock += 7_200_000
    [(title, row)] = listed(page)
    assert (title, row["cards"]["text"]) == ("Practice, deal 1", "Q♠ 5♠ J♦ 9♠ K♦ …")
    assert row["progress"]["text"] == "3 moves, 2 of 28 cards taken, 2 hours ago"


def test_the_limit_stops_a_new_game_in_the_helper_and_never_one_in_classic(page, monkeypatch):
    monkeypatch.setattr(HELPER, "limit", 2)
    visit(page, "#deal=1", "draw")
    visit(page, "#helper")
    page.do("tell_rank", rank=0)
    page.do("new_game")
    assert ("Delete some" in page.notice, page["slot-18"]["data-card"]) == (True, "A")
    visit(page, "#classic", "draw")
    page.do("new_game")
    assert (page.notice, page["stock-count"]["text"]) == ("", 23)


def test_an_aces_choice_that_was_cancelled_is_forgotten(page):
    visit(page, "#deal=1")
    for arguments in ({}, {"value": "strict"}, {}):
        page.do("chooser", **arguments)
    page.do("choose_number", number="2")
    assert page["deal-aces"]["value"] == page["aces"]["value"] == "wrap"


def test_a_new_mode_is_one_class_and_takes_nothing_from_the_others(page, monkeypatch):
    class Casual(GameMode):
        name = code = "casual"

        def title(self):
            return "Casual"

    play_through(page, WON)
    monkeypatch.setitem(MODES, "casual", Casual())
    before = visit(page, "#casual", "draw")
    assert position(new_tab(page)) == before
    visit(page, "#deal=1")
    press(page, "open", "Casual")
    page.play_out()
    other = HeadlessPage(MemoryDevice(seed=3))
    import_text(other, export(page))
    for each in (page, other):
        counts = [figures(each, mode=mode) for mode in ("classic", "casual")]
        assert [it["Finished"] for it in counts] == ["1", "1"]
        assert [it["Top score"] for it in counts] == ["477", str(page["score"]["text"])]


def test_the_way_back_from_a_visit_goes_at_a_switch_of_mode(page):
    visit(page, "#classic", "draw")
    visit(page, "#deal=1")
    for mode in ("daily", "practice"):
        page.do("choose_mode", mode=mode)
    assert page["bring-back"]["hidden"] is True


def test_the_way_back_from_the_helper_stays_until_a_card_is_told(page):
    visit(page, "#classic", "draw")
    visit(page, "#helper")
    page.do("choose_goal", value="K")
    assert page["bring-back"]["hidden"] is False
    page.do("tell_rank", rank=0)
    assert page["bring-back"]["hidden"] is True


def test_a_typed_deal_that_a_change_of_aces_comes_back_to_stays_listed(page):
    page.do("choose_typed", text=CODE)
    visit(page, "#deal=7&aces=strict")
    page.do("choose_aces", value="wrap")
    visit(page, "#classic")
    assert titles(page) == ["Practice, deal 7"]
