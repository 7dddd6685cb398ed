import pytest

from pages import export, figures, import_text, play, titles
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game, solve
from tripeaks.game.layout import PICTURES


def layout_on(page):
    return page["page"]["data-layout"]


def test_the_choice_goes_with_new_games_links_reloads_and_exports(page):
    page.do("chooser")
    page.click(page["layouts"]["rows"][3]["choice"])
    page.do("choose_level", level="easy")
    for command, arguments in ("new_game", {}), ("choose_aces", {"value": "strict"}):
        page.do(command, **arguments)
        assert layout_on(page) == layout_on(page.reloaded()) == "crown"
    assert page.do("copy_link")["copy"].endswith("&aces=strict&layout=crown")
    page.do("draw")
    page.do("choose_mode", mode="classic")
    assert (layout_on(page), page["slot-5"]["--row"]) == ("peaks", 1)
    import_text(other := HeadlessPage(MemoryDevice(1)), export(page))
    other.do("choose_mode", mode="practice")
    assert (layout_on(other), other["stock-count"]["text"]) == ("crown", 22)


def test_one_deal_on_two_layouts_is_two_games_and_an_unknown_layout_loses_neither(page):
    for link in "#deal=1&layout=wall", "#deal=1", "#deal=1&layout=Wall", "#deal=1&layout=moat":
        page.do("open_link", link=link)
        page.do("draw") if "moat" not in link else None
    assert "no layout called “moat”" in page.notice
    assert (page["caption"]["text"], page["stock-count"]["text"]) == ("Deal 1 (Wall)", 21)
    assert titles(page) == ["Practice, deal 1"]


def test_another_layout_has_its_review_and_its_retry_but_no_statistics_or_skill(page):
    page.do("open_link", link="#deal=2&layout=butterfly")
    play(page, *solve(Game(Deal.numbered(2), layout="butterfly")).moves)
    page.do("review")
    assert (page["verdict"]["data-verdict"], page["verdict"]["data-busy"]) == ("won", False)
    assert page["game-skill"]["text"] == ""
    page.do("retry")
    assert (layout_on(page), page.state) == ("butterfly", "playing")
    assert figures(page, mode="practice")["Finished"] == "0"


@pytest.mark.parametrize("name", PICTURES)
def test_arrows_reach_each_free_card_and_each_place_has_its_own_name(page, name):
    page.do("open_link", link=f"#deal=1&layout={name}")
    slots = [page[f"slot-{slot}"] for slot in range(28)]
    assert len({slot["aria-label"].split(", ", 1)[1] for slot in slots}) == 28
    focus, columns = "draw", []
    while (to := page.do("key", name="ArrowRight", focus=focus)["focus"]) != "stock":
        columns.append(slots[focus := int(to.removeprefix("slot-"))]["--column"])
    assert columns == sorted(slot["--column"] for slot in slots if slot["data-face"] == "up")
