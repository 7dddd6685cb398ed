"""Statistics, Unfinished games, Deals and Share."""

import json

import pytest

from games import LOST, WON
from pages import listed, play, play_through, visit
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal
from tripeaks.app.records.statistics import Statistics
from tripeaks.app.storage.results import Result
from tripeaks.app.table import CLASSIC

MINUTE = 60_000
CODE = Deal.numbered(1).code


def statistics(*results, **others):
    """Each result is an ending and a score, a minute after the one before."""
    made = [
        Result(CLASSIC, "wrap", f"id{at}", at * MINUTE, ending, score, at, "cards" * (score > 0))
        for at, (ending, score) in enumerate(results)
    ]
    return Statistics(CLASSIC, "wrap", len(made) * MINUTE, made, **others).view()


def counted(shown):
    rows = shown["figures"]["rows"]
    return ", ".join(f"{row['name']['text']} {row['figure']['text']}" for row in rows)


def test_an_abandoned_game_ends_a_streak():
    assert "Win streak 0, Best streak 1" in counted(statistics(("won", 9), ("abandoned", 0)))


def test_the_statistics_count_chart_and_list_the_results():
    shown = statistics(("won", 200), ("won", 100), ("abandoned", 0), ("lost", 50), ("won", 80))
    assert counted(shown) == (
        "Finished 4, Won 3, Top score 200, Longest run 4, Win streak 1, Best streak 2, Abandoned 1"
    )
    assert [tuple(row["bar"].values()) for row in shown["score-chart"]["rows"]] == [
        (200, 1, "won"),
        (100, 0.5, "won"),
        (50, 0.25, "lost"),
        (80, 0.4, "won"),
    ]
    assert shown["score-chart"]["aria-label"] == (
        "The latest games, oldest first: won with 200, won with 100, lost with 50, won with 80"
    )
    first, second, *_ = (row["game"] for row in shown["games"]["rows"])
    assert first["text"] == "Won with 80, 1 minute ago"
    assert second["text"] == "Lost with 50, 2 minutes ago"
    assert json.loads(first["data-command"]) == {"do": "review", "result": "cw.id4"}
    assert (shown["recent"]["hidden"], shown["no-results"]["hidden"]) == (False, True)


def test_the_chart_has_the_last_15_games_even_if_none_has_scored():
    rows = statistics(("won", 9), *[("lost", 0)] * 15)["score-chart"]["rows"]
    assert [row["bar"]["--share"] for row in rows] == [0] * 15
    assert statistics(("lost", 1))["score-chart"]["rows"][0]["bar"]["--share"] == 1


def test_no_results_are_all_zeros_and_nothing_is_claimed_while_they_are_being_read():
    empty, reading = statistics(), Statistics(CLASSIC, "wrap").view()
    assert [row["figure"]["text"] for row in empty["figures"]["rows"]] == ["0"] * 7
    assert (empty["no-results"]["hidden"], empty["recent"]["hidden"]) == (False, True)
    assert reading["figures"] == {"rows": [], "data-busy": True}
    assert reading["no-results"] == {"hidden": True}


@pytest.mark.parametrize(("left", "end"), [(0, "…"), (1, ": 1 to go…"), (12, ": 12 to go…")])
def test_the_skill_is_busy_while_games_are_rated(left, end):
    shown = statistics(skill=left)
    assert shown["skill"] == {"text": f"Looking through your games{end}", "aria-busy": "true"}
    assert shown["habit-example"]["hidden"] is True


@pytest.mark.parametrize(
    ("link", "mode", "aces"),
    [
        ("#deal=1&aces=strict", "practice", {"value": "strict", "hidden": False}),
        ("#daily", "daily", {"value": "wrap", "hidden": True}),
        ("#helper", "classic", {"value": "wrap", "hidden": False}),
    ],
)
def test_the_statistics_open_on_the_mode_and_aces_of_the_table(page, link, mode, aces):
    page.do("open_link", link=link)
    page.do("statistics")
    assert (page["stats-mode"]["value"], page["stats-aces"]) == (mode, aces)
    assert page["skill"]["aria-busy"] is None


def test_a_daily_is_listed_by_its_day_under_wrapping_aces(page):
    page.do("open_link", link="#daily=2026-12-01")
    page.play_out()
    page.do("statistics", mode="daily", aces="strict")
    assert page["games"]["rows"][0]["game"]["text"].endswith(", 1 December 2026")


def test_the_list_says_when_it_is_empty_and_otherwise_gives_its_limit(page):
    def hidden():
        listed(page)
        return [page[name]["hidden"] for name in ("none-unfinished", "unfinished-limit", "deleted")]

    play(page, "draw")
    assert hidden() == [False, True, True]
    page.do("choose_mode", mode="daily")
    assert hidden() == [True, False, True]
    assert "room for 200 games" in page["unfinished-limit"]["text"]


def test_a_row_has_its_terms_a_picture_of_its_board_and_a_bin_that_speaks(page):
    visit(page, f"#cards={WON.deal.code}&aces=strict", *WON.moves[:11])
    visit(page, f"#cards={WON.deal.code}", *WON.moves[:24])
    page.do("choose_mode", mode="classic")
    (title, row), (_, strict) = listed(page)
    assert (row["terms"]["text"], strict["terms"]["text"]) == ("", "Aces do not wrap.")
    corners = "6 2.5", "18 2.5", "30 2.5", "4 7.5"
    assert sorted(row["board"]["d"].split("z")) == sorted(
        ["", *(f"M{at}h3v4h-3" for at in corners)]
    )
    assert (row["delete"]["aria-label"], row["delete"]["hidden"]) == (f"Delete: {title}", False)
    assert page.click(row["delete"])["say"] == f"Deleted: {title}."
    assert page.do("undelete")["say"] == f"Brought back: {title}."
    assert (len(page["unfinished-games"]["rows"]), page["deleted-game"]["text"]) == (2, "")


def test_the_row_of_a_game_in_another_app_shows_only_the_ranks_told(page):
    page.do("choose_mode", mode="helper")
    page.do("tell_rank", rank=9)
    page.do("choose_mode", mode="classic")
    [(_, row)] = listed(page)
    assert (row["cards"]["text"], row["terms"]["text"]) == ("10 ? ? ? ? …", "")


def test_the_bin_never_takes_the_game_on_the_table(page):
    play(page, "draw")
    listed(page)
    page.do("delete_game", game=page.place["tables"][0])
    assert (page["deleted"]["hidden"], page.reloaded()["stock-count"]["text"]) == (True, 22)


@pytest.mark.parametrize(
    ("text", "key", "label", "hidden"),
    [("12", "go", "Play this number", True), (CODE, None, "Play these cards", False)],
)
def test_the_field_says_what_it_would_play(page, text, key, label, hidden):
    page.do("choose_typed", text=text, preview=True)
    assert (page["deal-text"]["enterkeyhint"], page["play-typed"]["aria-label"]) == (key, label)
    assert (page["as-read"]["hidden"], page["typed-note"]["text"]) == (hidden, "")


def test_a_typed_deal_is_laid_out_as_on_the_table(page):
    page.do("choose_typed", text=f"????{CODE[4:]}", preview=True)
    peaks = [row["card"] for row in page["read-board"]["rows"]]
    assert peaks[0] == {"text": "?", "data-suit": "?", "--row": 0, "--column": 1.5}
    assert peaks[27] == {"text": "8♥", "data-suit": "H", "--row": 3, "--column": 9}
    assert page["read-waste"]["rows"] == [{"card": {"text": "5♣", "data-suit": "C"}}]


def test_a_refusal_of_a_typed_deal_is_given_once(page):
    page.do("choose_typed", text=CODE[:-2])
    assert (bool(page["typed-error"]["text"]), page["typed-note"]["text"]) == (True, "")


def test_a_link_is_copied_and_a_daily_is_shared_too():
    page = HeadlessPage(MemoryDevice(), address="https://host.test/")
    play_through(page, LOST)
    reply = page.do("copy_link")
    assert (page["share-title"]["text"], "share" in reply) == ("A link to this deal", False)
    assert page["share-text"]["value"] == reply["copy"] == f"https://host.test/#cards={CODE}"
    page.do("choose_mode", mode="daily")
    assert "copy" not in page.do("share_daily")
    page.play_out()
    reply = page.do("share_daily")
    assert (page["share-title"]["text"], reply["share"]) == ("Your Daily", True)
    assert reply["copy"].endswith(" https://host.test/#daily=2026-12-25")


def test_it_opens_on_what_the_player_plays_and_stays_on_what_they_choose():
    page = HeadlessPage(MemoryDevice(), link="#deal=1&aces=strict")
    page.play_out()
    page.do("choose_mode", mode="classic")
    page.do("statistics")
    assert (page["stats-mode"]["value"], page["stats-aces"]["value"]) == ("practice", "strict")
    page.do("statistics", mode="daily")
    page.do("refresh", panel="statistics")
    assert page["stats-mode"]["value"] == "daily"
    page.play_out()
    page.do("statistics")
    assert (page["stats-mode"]["value"], page["stats-aces"]["value"]) == ("classic", "wrap")
