import pytest

from pages import export, figures, import_text, new_tab, play, position, titles
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game
from tripeaks.game.rules import rewound

pytestmark = pytest.mark.usefixtures("hasty_coach")

GAME = Game(Deal.numbered(1))


@pytest.fixture
def page():
    return HeadlessPage(MemoryDevice(), link="#helper")


def having(page, hook):
    return [name for name, look in page.elements.items() if look.get(hook)]


def answer(page, game):
    """Tell it each card that it asks for. Those must be cards that the player can see."""
    while asked := having(page, "data-asked"):
        [name] = asked
        slot = None if name == "waste" else int(name.removeprefix("slot-"))
        assert slot is None or slot in game.free
        assert (having(page, "data-hinted"), page["pad"]["hidden"]) == ([], False)
        page.do("tell_rank", rank=(game.waste if slot is None else game.deal.cards[slot]).rank)


def follow(page, game):
    answer(page, game)
    while page.state == "playing":
        [name] = {*having(page, "data-hinted"), *having(page, "data-moves")} - {"plan"}
        if name == "rewind":
            game = rewound(game, len(game.moves) - page[name]["data-moves"])
            page.do("rewind")
        else:
            game = game.play("draw" if name == "stock" else int(name.removeprefix("slot-")))
            play(page, game.moves[-1])
        answer(page, game)
    return game


def entered(page, game):
    for count in range(len(game.moves) + 1):
        if count:
            play(page, game.moves[count - 1])
        answer(page, rewound(game, count))


def test_following_it_wins_and_leaves_no_result_and_no_best(page):
    assert (follow(page, GAME).state, page.state) == ("won", "won")
    assert not [key for key in page.device.storage if "result" in key or "best" in key]
    assert (page["review"]["hidden"], figures(page)["Finished"]) == (True, "0")
    assert "copy" not in page.do("copy_link")


def test_a_deal_that_cannot_be_won_ends_as_lost_until_the_aces_are_set_right(page):
    page.do("choose_aces", value="strict")
    follow(page, Game(Deal.numbered(106), "strict"))
    assert (page.state, having(page, "data-hinted")) == ("lost", [])
    told = page["told"]["rows"]
    page.do("choose_aces", value="wrap")
    assert (page["aces"]["value"], page["told"]["rows"]) == ("wrap", told)


def test_nothing_of_the_stand_in_deal_is_shown_or_said(page):
    said = [
        page.first_reply["say"],
        page.do("draw")["say"],
        page.do("choose_language", catalogue={})["say"],
    ]
    assert having(page, "data-card") == []
    answer(page, GAME)
    said += [page.do("take", slot=18)["say"], str(page.elements)]
    assert page["slot-18"]["data-card"] == "Q"
    assert not any(suit in words for words in said for suit in ("clubs", "hearts", "spades"))


def test_a_rank_with_all_four_known_is_greyed_and_says_why(page):
    for _ in range(5):
        page.do("key", name="k")
    keys = [row["rank"] for row in page["pad"]["rows"]]
    assert [key["data-rank"] for key in keys if key["aria-disabled"]] == ["K"]
    assert (having(page, "data-asked"), page["note"]["text"][:8]) == (["slot-22"], "All four")


def test_a_typed_deal_with_unknown_cards_opens_here_and_the_last_one_fills_itself_in():
    page = HeadlessPage(MemoryDevice(), link="#practice")
    page.do("chooser", value="strict")
    cards = [str(card) for card in GAME.deal.cards]
    page.do("choose_typed", text=" ".join([*cards[:18], "??", "?", *cards[20:]]))
    assert (page["page"]["data-mode"], page["aces"]["value"]) == ("helper", "strict")
    page.do("tell_rank", rank=11)
    assert (having(page, "data-asked"), page["slot-19"]["data-card"]) == ([], "5")


def test_a_wrong_card_is_corrected_keeping_the_moves_that_still_hold(page):
    entered(page, GAME.play(26, 19, "draw"))
    for rank, moves in ((3, 3), (1, 0)):  # A 4 goes with the 5s as the 6 did, and a 2 doesn't.
        page.do("forget_card", position=26)
        assert having(page, "data-asked") == ["slot-26"]
        page.do("tell_rank", rank=rank)
        assert (len(page.app.state.play.game.moves), len(page["told"]["rows"])) == (moves, 12)
    assert page.reloaded()["note"]["text"].startswith("The last 3 moves no longer hold")
    for _ in range(2):
        page.do("take_back")
    assert page["stock-count"]["text"] == 22


def test_a_slip_is_undone_whether_a_card_or_a_move(page):
    answer(page, GAME)
    before = position(page)
    play(page, "draw")
    page.do("tell_rank", rank=0)
    for _ in range(2):
        page.do("key", name="u")
    assert position(page) == before


def test_a_reload_an_import_and_bring_back_all_keep_it(page):
    entered(page, GAME.play(26, "draw"))
    before = position(page)
    other = HeadlessPage(MemoryDevice(seed=4), link="#helper")
    assert "1 is on the Helper table" in import_text(other, export(page))
    page.do("new_game")
    page = page.reloaded()
    page.click(page["bring-back"])
    assert position(page) == position(other) == position(page.reloaded()) == before
    play(other, "draw")
    page.do("forget_card", position=18)
    import_text(page, export(other))
    assert titles(page) == ["A game in another app"]


def test_a_stray_tap_never_hides_the_rewind(page):
    game = GAME.play(*["draw"] * 23)
    while game.takes:
        game = game.play(game.takes[0])
    entered(page, game)
    said = page["note"]["text"]
    for move in ("draw", 0):
        play(page, move)
        assert (page["note"]["text"], page["rewind"]["hidden"]) == (said, False)


def test_a_card_corrected_after_the_win_is_asked_for_as_any_other(page):
    follow(page, GAME)
    for at in (26, 19):
        page.do("forget_card", position=at)
    assert (page.state, page["ending"]["hidden"], page["pad"]["hidden"]) == ("playing", True, False)
    assert page["note"]["text"].startswith("Which card should that be (base, card 2)")


def test_moves_that_the_aces_cost_go_at_once_and_return_with_the_setting(page):
    entered(page, Game(Deal.numbered(9)).play(20, "draw"))
    play(page, "draw")
    before = position(page)
    page.do("choose_aces", value="strict")
    assert (page["note"]["text"][:16], having(page, "data-asked")) == ("The last 3 moves", [])
    page.do("choose_aces", value="wrap")
    assert position(page) == before


def test_a_slip_after_new_game_loses_nothing(page):
    answer(page, GAME)
    page.do("new_game")
    page.do("tell_rank", rank=0)
    page.do("take_back")
    assert titles(page) == ["A game in another app"]


def test_an_older_export_never_puts_back_a_slip_that_was_undone(page):
    for rank in (0, 1):
        page.do("tell_rank", rank=rank)
    file = export(page)
    page.do("take_back")
    import_text(page, file)
    assert having(page, "data-asked") == ["slot-19"]


def test_a_refusal_goes_when_another_tab_moves_on(page):
    play(page, "draw")
    new_tab(page, "#helper").do("tell_rank", rank=0)
    page.do("refresh")
    assert page["note"]["text"] == "Which card is that (base, card 2)?"


def test_a_game_whose_only_card_is_being_corrected_is_still_listed(page):
    page.do("tell_rank", rank=0)
    page.do("forget_card", position=18)
    page.do("choose_mode", mode="classic")
    assert titles(page) == ["A game in another app"]


def test_a_correction_is_asked_for_before_the_card_that_was_in_question(page):
    entered(page, GAME.play(26, "draw"))
    page.do("forget_card", position=18)
    page.do("forget_card", position=29)
    assert having(page, "data-asked") == ["waste"]
    page.do("tell_rank", rank=GAME.play("draw").waste.rank)
    assert having(page, "data-asked") == ["slot-18"]


def test_each_entry_is_answered_aloud_and_a_move_flies_or_shakes(page):
    assert page.do("take_back")["say"] == "There is nothing to undo."
    assert page.do("tell_rank", rank=11)["say"] == "Which card is that (base, card 2)?"
    assert page.do("take_back")["say"].startswith("Undone. Restart the deal")
    refused = play(page, "draw")
    assert (refused["motions"], refused["say"][:22]) == (
        [["shake", "stock", ""]],
        "Enter this card first.",
    )
    answer(page, GAME)
    assert play(page, 0)["say"] == "That card is still covered. You need a 4 or a 6."
    assert play(page, 18)["say"] == "You need a 4 or a 6."
    taken = play(page, 26)
    assert (taken["motions"], taken["say"][:26]) == (
        [["fly", "slot-26", ""]],
        "Play this in the other app",
    )


def test_a_card_that_is_out_of_sight_is_forgotten_with_a_word_and_none_is_forgotten_twice(page):
    entered(page, GAME.play("draw"))
    assert (page.do("forget_card", position=29)["open"], page.notice) == ("", "")
    assert "open" not in page.do("forget_card", position=29)
    page.do("choose_typed", text=f"?? ?? ?? {GAME.deal.code[6:]}")
    page.do("forget_card", position=51)
    assert page.notice == "That card is forgotten, and will be asked for when it turns up."


def test_a_game_that_has_filled_its_log_says_so(page, monkeypatch):
    monkeypatch.setattr("tripeaks.app.helper.commands.MOST_ENTRIES", 2)
    said = [page.do("tell_rank", rank=0)["say"] for _ in range(2)]
    assert ["The limit is 2 entries" in each for each in said] == [False, True]


def test_a_change_of_aces_leaves_the_focus_on_the_table(page):
    for aces in ("strict", "wrap"):
        assert page.do("choose_aces", value=aces)["focus"] == "slot-27"
    assert page["take-back"]["aria-disabled"] == "true"


def test_the_note_is_busy_for_as_long_as_it_thinks(page):
    answer(page, GAME)
    page.send("take", slot=26)
    assert page["note"] == {"text": "Thinking…", "data-busy": True}
    page.do("work")
    assert page["note"]["data-busy"] is False


def test_taking_back_the_only_card_reaches_another_device_and_the_game_stays_listed(page):
    page.do("tell_rank", rank=0)
    other = HeadlessPage(MemoryDevice(seed=4), link="#helper")
    import_text(other, export(page))
    page.do("take_back")
    import_text(other, export(page))
    for each in (page, other):
        assert having(each, "data-asked") == ["slot-18"]
        each.do("choose_mode", mode="classic")
        assert titles(each) == ["A game in another app"]
