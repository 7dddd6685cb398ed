import pytest

from games import WON, random_play
from pages import export, figures, import_text, new_tab, play, play_through, titles, visit
from support.headless import HeadlessPage, MemoryDevice
from tripeaks.app.journey.levels import all_levels

pytestmark = pytest.mark.usefixtures("hasty_coach")

FIRST = all_levels()[0]
COACHED, SOLVED = FIRST.stars[1].moves, FIRST.stars[2].moves
LOSING = random_play(FIRST.game, 1, draw_chance=1).moves


@pytest.fixture
def page():
    return HeadlessPage(MemoryDevice(), link="#journey")


def stars(page):
    return page["star-count"]["text"]


def goals(page):
    return [row["goal"]["data-goal"] for row in page["goals"]["rows"]]


def clear(page, *levels):
    for level in levels:
        visit(page, f"#level={level}", *all_levels()[level - 1].stars[0].moves)


def stops(page):
    page.do("open_map")
    return [row["stop"] for each in page["chapters"]["rows"] for row in each["levels"]["rows"]]


def test_stars_are_judged_at_the_end_and_add_up_over_goes_whatever_is_undone(page):
    play(page, *COACHED[:-1])
    assert (stars(page), goals(page)) == (0, ["open", "met", "open"])
    page.do("undo")
    assert play(page, *COACHED[-2:])["say"].endswith("This go earns 2 stars.")
    assert [row["star"]["--count"] for row in page["stars-won"]["rows"]] == [1, 1, 0]
    page.do("undo")
    page.do("new_game")
    play(page, *SOLVED)
    assert (stars(page.reloaded()), page["next-step"]["hidden"]) == (3, True)
    page.click(page["level-on"])
    assert (page["level-name"]["text"], page["aces"]["hidden"]) == ("Level 2", True)
    assert (page["best"]["text"], figures(page)["Finished"]) == (0, "0")


def test_a_hint_is_given_only_once_its_cost_is_told_and_holds_for_that_go_alone(page):
    for command in ("hint", "hint", "can_win", "show_me"):
        page.do(command)
        assert page["note"]["text"] == "After a hint, this go can earn only the first star."
    assert goals(page) == ["open"] * 3
    page.do("hint", agreed=True)
    assert not page["explain"]["hidden"]
    assert goals(new_tab(page, "#level=1"))[1] == "open"
    play(page := page.reloaded(), *COACHED)
    assert stars(page) == 1
    page.do("new_game")
    play(page, *COACHED)
    assert stars(page) == 2


@pytest.mark.parametrize(("aid", "barred"), [("", False), ("hint", True), ("watch", True)])
def test_a_retry_stays_in_the_level_and_carries_any_help_that_its_moves_had(page, aid, barred):
    page.do("hint", agreed=aid == "hint")
    play(page, *LOSING)
    assert page["level-on"]["text"] == "Try again"
    page.do("review")
    page.do("watch" if aid == "watch" else "go_to", **{} if aid == "watch" else {"value": 0})
    page.do("step", by=9)
    page.do("retry")
    assert (page["page"]["data-mode"], page.state) == ("journey", "playing")
    assert page["caption"]["text"].startswith("This go has had help") == barred


def test_three_failed_goes_bring_a_winning_line_that_earns_one_star(page):
    for _ in range(3):
        assert page["show-line"]["hidden"]
        page.do("show_line")
        page.do("new_game")
        play(page, *LOSING)
    assert not page["show-line"]["hidden"]
    page.do("show_line")
    while page.state == "playing":
        [name] = (name for name, look in page.elements.items() if look.get("data-hinted"))
        play(page, "draw" if name == "stock" else int(name.removeprefix("slot-")))
    assert (page.state, stars(page), page["show-line"]["hidden"]) == ("won", 1, True)


def test_the_map_opens_the_next_levels_and_lets_two_be_passed(page):
    clear(page, 3, 37)
    page.do("open_link", link="#level=60")
    shown = stops(page)
    assert [it["data-level"] for it in shown if not it["disabled"]] == [1, 2, 3, 4, 37, 38, 60]
    assert (shown[2]["aria-label"], shown[2]["data-stars"]) == ("Level 3, Peaks, 2 stars", 2)
    page.do("map_key", name="ArrowDown")
    assert page["chapters"]["rows"][3]["levels"]["rows"][7]["stop"]["id"] == "map-cursor"


def test_a_finished_chapter_and_the_last_level_are_moments(page):
    clear(page, *range(10, 1, -1))
    assert page["postcard"]["hidden"]
    for level, words in ((1, "Chapter complete: Green Meadows!"), (100, "You have reached")):
        clear(page, level)
        assert (page["postcard"]["hidden"], page["note"]["text"].startswith(words)) == (False, True)
    assert page["level-on"]["text"] == "See the map"


@pytest.mark.parametrize("text", ["0", "101", "", "1.5", "-1"])
def test_a_link_to_no_level_says_so_and_a_go_is_kept_like_any_game(page, text):
    play(page, "draw")
    page.do("open_link", link=f"#level={text}")
    assert page.notice.endswith(f"The levels are 1 to 100, not “{text}”.")
    visit(page, "#level=61")
    assert page["note"]["text"] == "In this level, kings and aces don't go together."
    assert titles(page) == ["Journey, level 1"]
    assert page.do("copy_link")["copy"] == "#level=61"
    assert new_tab(page, "#level=1")["stock-count"]["text"] == 22


def test_stars_merge_as_a_union_and_outlive_the_statistics(page):
    other = HeadlessPage(MemoryDevice(1))
    clear(page, 1)
    clear(other, 2)
    visit(page, "#level=5")
    assert import_text(page, export(other)) == "Your progress now includes the file's."
    page.do("erase_statistics")
    assert [it["data-stars"] for it in stops(page)[:3]] == [2, 2, 0]


def test_only_the_first_win_in_classic_points_to_the_journey():
    page = HeadlessPage(MemoryDevice())
    level = all_levels()[2]
    for game, hidden in ((WON, False), (level.game.play(*level.stars[0].moves), True)):
        play_through(page, game)
        assert (page.state, page["try-journey"]["hidden"]) == ("won", hidden)
