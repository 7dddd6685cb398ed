import pytest

from games import LOST, WON
from pages import export, figures, import_text, new_tab, play, play_through
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game, solve
from tripeaks.game import PEAKS, positions_of, rewound

CODE = Deal.numbered(1).code


@pytest.fixture
def page():
    return HeadlessPage(MemoryDevice(), link="#deal=1", address="https://host.test/game/")


def hinted(page):
    return [name for name, look in page.elements.items() if look.get("data-hinted")]


def test_undo_and_redo_go_all_the_way_and_outlive_a_reload(page):
    play(page, *LOST.moves)
    for _ in range(len(LOST.moves) + 1):
        page.do("undo")
    assert (page["score"]["text"], page["stock-count"]["text"]) == (0, 23)
    page = new_tab(page, link="#deal=1")
    for _ in range(len(LOST.moves) + 1):
        page.do("redo")
    assert (page.state, page["score"]["text"]) == ("lost", LOST.score)


def test_another_move_ends_what_could_be_redone(page):
    play(page, 26, 19)
    page.do("restart")
    play(page, "draw")
    assert page["redo"]["aria-disabled"]


def test_undoing_a_loss_or_replaying_a_deal_adds_no_result_and_never_sets_best(page):
    play(page, *LOST.moves)
    page.do("restart")
    play(page, *solve(Game(LOST.deal)).moves)
    page.do("choose_number", number="1")
    play(page, *LOST.moves)
    assert (figures(page)["Finished"], figures(page)["Won"]) == ("1", "0")
    assert (figures(page, mode="classic")["Finished"], page["best"]["text"]) == ("0", 0)


def test_a_classic_deal_played_again_by_its_link_adds_no_result(page):
    page.do("choose_mode", mode="classic")
    play_through(page, WON)
    page.do("open_link", link=page.do("copy_link")["copy"].partition("#")[2])
    play(page, *WON.moves)
    assert (page.state, figures(page, mode="practice")["Finished"]) == ("won", "0")


@pytest.mark.parametrize("mode", ["classic", "daily"])
def test_the_other_modes_give_no_help_and_no_link_during_play(page, mode):
    page.do("choose_mode", mode=mode)
    play(page, "draw")
    before = dict(page.device.storage)
    for command in ("undo", "restart", "hint", "can_win", "copy_link", "review", "retry"):
        reply = page.send(command)
        assert not reply["busy"]
        assert "copy" not in reply
    assert (page.device.storage, page["tools"]["hidden"]) == (before, True)


def test_a_hint_marks_one_move_until_the_position_changes(page):
    reply = page.do("hint")
    assert hinted(page) == ["slot-26"]
    assert reply["say"].startswith("Take the 6 of clubs: base, card 9. ")
    play(page, "draw")
    assert hinted(page) == []


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_hint_for_a_position_that_has_changed_is_dropped(page, elsewhere):
    assert page.send("hint")["busy"]
    (new_tab(page, link="#deal=1") if elsewhere else page).send("draw")
    page.do("refresh")
    assert hinted(page) == []


def test_a_yes_shows_no_move_and_show_me_marks_the_best_line_while_it_is_followed(page):
    play(page, "draw")
    page.do("can_win")
    assert (page["note"]["text"], hinted(page)) == ("Yes, you can still win.", [])
    assert (page["show-me"]["hidden"], page["go-back"]["hidden"]) == (False, True)
    page.do("show_me")
    while page.state == "playing":
        assert " 142 points" in page["note"]["text"]
        [marked] = hinted(page)
        play(page, "draw" if marked == "stock" else int(marked.removeprefix("slot-")))
    assert page["score"]["text"] == 142


def test_the_marks_stop_when_the_player_leaves_the_line(page):
    page.do("show_me")
    play(page, 26 if hinted(page) == ["stock"] else "draw")
    assert (hinted(page), page["note"]["text"]) == ([], "")


def test_the_marks_outlast_an_undo_and_a_reload_but_not_a_restart(page):
    play(page, 26)
    page.do("show_me")
    marked = hinted(page)
    play(page, 19 if marked == ["stock"] else "draw")
    page.do("undo")
    for each in (page, page.reloaded()):
        assert (hinted(each), each["note"]["text"][:16]) == (marked, "Follow the marks")
    page.do("restart")
    assert hinted(page) == []


def test_can_i_still_win_answers_at_a_dead_end(page):
    play(page, *LOST.moves)
    assert page["can-win"]["aria-disabled"] is None
    page.do("can_win")
    page.do("back_to_winnable")
    assert (page.state, page.app.state.play.game) == ("playing", rewound(LOST, 23))


def test_a_no_offers_the_last_position_that_could_be_won(page):
    play(page, *LOST.moves[:30])
    page.do("can_win")
    assert page["note"]["text"] == "No, it can't be won now, but it could 7 moves ago."
    assert (page["show-me"]["hidden"], page["go-back"]["hidden"]) == (True, False)
    page.do("back_to_winnable")
    assert page.app.state.play.game == rewound(LOST, 23)
    assert (page["show-me"]["hidden"], page["redo"]["aria-disabled"]) == (False, None)


@pytest.mark.parametrize(("number", "answer"), [(1, "Yes, this deal can"), (106, "No, this deal")])
def test_a_typed_deal_is_told_at_once_whether_it_can_be_won(page, number, answer):
    page.do("choose_typed", text=Deal.numbered(number).code)
    assert page["note"]["text"].startswith(answer)
    assert (hinted(page), page["go-back"]["hidden"]) == ([], True)


def test_a_deal_in_another_order_says_so_and_an_old_error_goes_at_the_next_choice(page):
    page.do("choose_typed", text="oops")
    page.do("chooser", value="strict")
    assert page["typed-error"]["text"] == ""
    page.do("choose_typed", text=f"{CODE[56:]}\n{CODE[:56]}")
    assert page.app.state.play.game == Game(Deal.numbered(1), "strict")
    assert "stock first" in page.notice
    assert page.notice.endswith("The stock starts 4, 9, queen.")


def test_the_tracker_is_off_until_asked_for(page):
    assert page["tracker"]["hidden"]
    page.do("switch", setting="tracker", value=True)
    counts = [row["figure"]["text"] for row in page["unseen"]["rows"]]
    assert counts == [4, 3, 3, 4, 2, 3, 4, 3, 3, 4, 3, 2, 3]


def test_a_level_shows_that_it_is_working_and_lasts_for_the_next_game(page):
    page.send("choose_level", level="hard")
    assert page["note"] == {"text": "Finding a winnable hard deal…", "data-busy": True}
    page.do("refresh")
    first = page["caption"]["text"]
    page.do("new_game")
    assert first.endswith(", hard")
    assert first != page["caption"]["text"]
    assert page["caption"]["text"].endswith(", hard")


def test_a_refused_deal_says_why_and_leaves_the_game(page):
    play(page, 26)
    page.do("choose_typed", text=CODE[:-2])
    assert page["typed-error"]["text"] == "51 cards were found and 52 are needed."
    page.do("choose_typed", text="12x")
    assert "“12x” is no deal number" in page["typed-error"]["text"]
    assert page["score"]["text"] == 1


@pytest.mark.parametrize("text", ["12345", " #12,345\n", "12 345"])
def test_the_one_field_takes_a_number_too(page, text):
    page.do("choose_typed", text=text, preview=True)
    assert (page["deal-text"]["enterkeyhint"], page["caption"]["text"]) == ("go", "Deal 1")
    page.do("choose_typed", text=text)
    assert page.app.state.play.game.deal == Deal.numbered(12345)


def as_read(page):
    parts = "read-board", "read-waste", "read-stock"
    return " ".join(row["card"]["text"] for part in parts for row in page[part]["rows"])


def test_a_typed_deal_is_shown_as_it_is_read_and_then_played_as_it_was_shown(page):
    ranks = Deal.numbered(2).code[::2]
    text = ranks[18:28] + ranks[9:18] + ranks[3:9] + ranks[:3] + ranks[:27:-1]
    before = dict(page.device.storage)
    page.do("choose_typed", text=text[:20], preview=True)
    assert (page["as-read"]["hidden"], page["typed-error"]["text"]) == (True, "")
    assert page["typed-note"]["text"] == "20 cards were found and 52 are needed."
    page.do("choose_typed", text=text, preview=True)
    assert as_read(page) == " ".join(text).replace("T", "10")
    page.do("choose_typed", text=text, preview=True, rows="on", stock="on")
    page.do("chooser", value="strict")
    assert as_read(page) == " ".join(ranks).replace("T", "10")
    assert "base row first. Read with the stock backwards." in page["typed-note"]["text"]
    assert (page["as-read"]["hidden"], page.device.storage) == (False, before)
    page.do("choose_typed", text=text, rows="on", stock="on")
    assert page.app.state.play.game.deal.code[::2] == ranks


def test_the_11_cards_in_sight_open_the_helper(page):
    page.do("choose_typed", text=CODE[36:58])
    assert as_read(page) == "? " * 18 + "Q♠ 5♠ J♦ 9♠ K♦ Q♣ 3♥ 2♦ 6♣ 8♥ 5♣" + " ?" * 23
    assert (page["page"]["data-mode"], page["waste"]["data-card"]) == ("helper", "5")
    assert len(hinted(page)) == 1


@pytest.mark.parametrize(
    ("link", "aces"),
    [
        ("#deal=1", "wrap"),
        ("#deal=1&aces=strict", "strict"),
        ("#deal%3D1%26aces%3Dstrict.", "strict"),
        (f"#cards={CODE.lower()}&aces=wrap&from=chat", "wrap"),
        (f"#cards={CODE}&aces=strict", "strict"),
    ],
)
def test_a_link_opens_its_deal_and_a_reload_resumes_it(link, aces):
    page = HeadlessPage(MemoryDevice(), link=link)
    play(page, 26)
    page = new_tab(page, link=link)
    assert (page["page"]["data-mode"], page["aces"]["value"]) == ("practice", aces)
    assert page["waste"]["data-card"] == "6C"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#deal=0", "no deal number"),
        ("#deal=", "no deal number"),
        ("#deal=10000000000", "no deal number"),
        ("#deal=1&aces=high", "wrap or strict"),
        (f"#cards={CODE[:-2]}", "104 characters, not 102"),
        (f"#cards=TH{CODE[2:]}", "TH is there more than once"),
        ("#daily=2026-02-30", "not a date"),
        ("#daily=0001-01-01", "before 1900"),
        ("#top", "starts with “top”"),
        ("#deal=" + "1" * 5000, "limit of 1,000"),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_leaves_a_playable_page(link, cause):
    page = HeadlessPage(MemoryDevice(), link=link)
    assert cause in page.notice
    assert (page.state, page["page"]["data-mode"]) == ("playing", "classic")
    play(page, "draw")
    assert page.notice == ""


def test_the_way_back_passes_over_deals_that_nobody_asked_for_or_played(page):
    play(page, 26)
    page.do("choose_mode", mode="classic")
    play(page, "draw", "draw")
    page.do("new_game")
    page.do("open_link", link="#daily")
    page.do("open_link", link="#helper")
    page.click(page["bring-back"])
    assert page["stock-count"]["text"] == 21
    page.do("open_link", link="#deal=1")
    assert page["waste"]["data-card"] == "6C"


def test_with_no_link_it_opens_on_the_game_in_progress_or_else_on_classic(page):
    assert new_tab(page)["page"]["data-mode"] == "practice"
    page.play_out()
    assert new_tab(page)["page"]["data-mode"] == "classic"


def test_each_mode_remembers_its_own_aces_and_a_link_carries_them(page):
    page.do("choose_aces", value="strict")
    assert page.do("copy_link")["copy"].startswith("https://host.test/game/#deal=")
    assert page.do("copy_link")["copy"].endswith("&aces=strict")
    page.do("choose_mode", mode="classic")
    assert page["aces"]["value"] == "wrap"


def test_export_and_import_cover_every_mode(page):
    play(page, 26)
    page.do("open_link", link="#deal=2")
    play(page, "draw")
    page.do("open_link", link="#daily=2026-12-01")
    page.play_out()
    page.do("open_link", link="#daily")
    play(page, "draw")
    other = HeadlessPage(MemoryDevice(seed=9))
    assert import_text(other, export(page)) == (
        "Imported 1 result and 3 games.\n2 are on the Practice and Daily tables.\n"
        "1 is under Unfinished games, in the menu."
    )
    for link in ("#daily=2026-12-01", "#daily", "#deal=2", "#deal=1"):
        for each in (page, other):
            each.do("open_link", link=link)
        assert (other["waste"], other["score"]) == (page["waste"], page["score"])


def test_a_hint_is_plain_and_marks_what_it_turns_over_and_explain_gives_the_odds(page):
    kinds = set()
    for position in positions_of(LOST)[:12]:
        page.do("hint")
        marks = {at: page[f"slot-{at}"]["data-mark"] for at in range(28)}
        taken = {at for at, mark in marks.items() if mark in ("hint", "then")}
        left = position.board - taken
        turned = {at for at in left - {*position.free} if not PEAKS.coverers[at] & left}
        assert {at for at, mark in marks.items() if mark == "turns"} == turned
        assert ("%" in page["note"]["text"], page["explain"]["hidden"]) == (False, False)
        assert page.do("explain")["say"] == page["note"]["text"]
        assert ("%" in page["note"]["text"], page["explain"]["hidden"]) == (True, True)
        assert len(hinted(page)) == 1
        kinds |= {*marks.values()}
        play(page, LOST.moves[len(position.moves)])
    assert kinds == {None, "hint", "then", "turns"}


@pytest.mark.parametrize("command", ["draw", "hint", "can_win", "statistics"])
def test_a_search_for_a_deal_goes_on_through_whatever_is_done_meanwhile(page, command):
    page.send("choose_level", level="hard")
    page.do(command)
    assert page["caption"]["text"].endswith(", hard")


def test_a_search_that_another_mode_stops_says_so(page):
    page.send("choose_level", level="hard")
    page.do("choose_mode", mode="classic")
    assert (page["page"]["data-mode"], "stopped" in page.notice) == ("classic", True)
