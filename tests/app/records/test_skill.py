import pytest

from games import LOST
from pages import export, import_text, new_tab, play, press
from support.headless import HeadlessPage, MemoryDevice
from support.history import long_history
from tripeaks.review import skill


def lines(page):
    page.do("statistics")
    return [page["skill"]["text"], *(row["line"]["text"] for row in page["skill-method"]["rows"])]


@pytest.fixture
def rated(monkeypatch):
    games, rate_steps = [], skill.rate_steps
    monkeypatch.setattr(skill, "rate_steps", lambda game: games.append(game) or rate_steps(game))
    return games


def test_stored_games_are_rated_once_and_a_habit_opens_an_example_of_the_players_own(rated):
    page = HeadlessPage(MemoryDevice(storage=long_history(30)))
    said = lines(page)
    assert said[0].startswith("You play like someone who wins ")
    assert (lines(new_tab(page)), len(rated)) == (said, 30)
    page.do("drill_habit")
    assert (page.app.state.lookback.slips[0][0] in rated[:30], page["drill-panel"]["hidden"]) == (
        True,
        False,
    )
    for number in range(1, 6):
        assert page["drill-count"]["text"].startswith(f"Position {number} of 5:")
        page.do("reveal")
        assert [look for look in page.elements.values() if look.get("data-mark") == "better"]
        reply = page.do("next_slip")
    assert (reply["open"], page["drill-panel"]["hidden"]) == ("statistics", True)


@pytest.mark.parametrize("help_", [None, "hint", "can_win", "undo", "seen before"])
def test_only_a_game_without_help_counts_here_and_after_an_import(help_):
    page = HeadlessPage(MemoryDevice(), link="#deal=1")
    assert "10 more" in lines(page)[0]
    play(page, LOST.moves[0])
    if help_ == "seen before":
        page.do("new_game")
        press(page, "delete", "Practice, deal 1")
        page.do("choose_number", number="1")
    elif help_:
        page.do(help_)
    page = page.reloaded()
    play(page, *LOST.moves[len(page.app.state.play.game.moves) :])
    other = HeadlessPage(MemoryDevice(seed=2))
    import_text(other, export(page))
    assert page.state == "lost"
    assert all(f"{10 if help_ else 9} more" in lines(each)[0] for each in (page, other))


@pytest.mark.parametrize("practice", [None, "before", "midway", "on another device", "after"])
def test_a_daily_whose_deal_was_first_seen_in_practice_shows_no_skill(page, practice):
    def practise(tab, to_the_end):
        tab.do("open_link", link="#deal=2026122500")
        tab.do("hint")
        if to_the_end:
            tab.play_out()
        return export(tab)

    if practice == "on another device":
        file = practise(HeadlessPage(MemoryDevice(seed=2)), True)
        page.device.clock += 10**7
    for moment in ("before", "midway"):
        if practice == moment:
            practise(page, False)
        page.do("choose_mode", mode="daily")
        play(page, "draw")
    page.play_out()
    if practice == "after":
        practise(page, True)
    elif practice == "on another device":
        import_text(page, file)
    assert f"{9 if practice in (None, 'after') else 10} more" in lines(page)[0]


def test_the_figures_come_first_and_rating_stops_when_the_panel_closes(rated):
    page = HeadlessPage(MemoryDevice(storage=long_history(30)))
    page.send("statistics")
    assert (len(page["figures"]["rows"]), rated) == (7, [])
    while not rated:
        page.send("work")
    page.do("refresh")
    assert len(rated) == 1


@pytest.mark.parametrize("elsewhere", ["another go", "another device"])
def test_help_elsewhere_with_the_same_deal_is_help(elsewhere):
    page = HeadlessPage(MemoryDevice(), link="#deal=1")
    play(page, LOST.moves[0])
    if elsewhere == "another go":
        page.do("open_link", link="#deal=1&aces=strict")
        page.do("show_me")
        page.click(page["bring-back"])
    else:
        other = HeadlessPage(MemoryDevice(seed=2), link="#practice")
        import_text(other, export(page))
        other.do("show_me")
        import_text(page, export(other))
    play(page, *LOST.moves[1:])
    assert (page.state, "10 more" in lines(page)[0]) == ("lost", True)
