from datetime import UTC, date, datetime
from random import Random
from time import time

import pytest
from playwright.sync_api import expect

from scenes import click, send
from screens import assert_axe_finds_nothing
from support.browser import Table, selector_of
from support.hands import centre, press
from tripeaks import Deal, Game, solve
from tripeaks.app.daily import DAILY
from tripeaks.app.journey.levels import all_levels
from tripeaks.coach.advice import coached
from tripeaks.coach.words import hint_words
from tripeaks.game.rules import positions_of, rewound
from tripeaks.game.seen import seen_in

CHRISTMAS = DAILY.of(date(2026, 12, 25)).game


def mode(table):
    return table.page.get_attribute("body", "data-mode")


def paste(table, link):
    table.page.goto(table.page.url.partition("#")[0] + link)


@pytest.fixture
def practice(context, server):
    return Table(context.new_page()).open(server.url() + "#deal=1")


def test_pyodides_hints_are_those_of_the_hosts_python_all_through_a_game(practice):
    page = practice.page
    game, given = coached(Game(Deal.numbered(1)))
    for position, advice in list(zip(positions_of(game), given, strict=False))[::-4]:
        practice.set_up(position, "practice")
        page.keyboard.press("h")
        expect(page.locator(selector_of(advice.move))).to_have_attribute("data-hinted", "")
        page.click("#explain")
        assert practice.text("#note").startswith(hint_words(seen_in(position), advice))
        page.locator("[data-hinted]").press("Enter")
        assert page.get_attribute("#waste", "data-card") == str(position.play(advice.move).waste)


def test_undo_redo_restart_and_can_i_still_win(practice):
    page = practice.page
    practice.play(26, 19)
    page.click("#undo")
    page.keyboard.press("u")
    page.keyboard.press("r")
    assert practice.text("#score") == "1"
    practice.choose_from_menu("Restart")
    page.get_by_role("button", name="Can I win?").click()
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("[data-hinted]")).to_have_count(1)
    assert practice.text("#score") == "0"


def test_choosing_by_level_by_number_and_by_typing(practice):
    page = practice.page
    page.click("#choose")
    page.get_by_role("button", name="Easy").click()
    expect(page.locator("#caption")).to_contain_text("easy")
    page.click("#choose")
    page.get_by_label("By number").fill("2")
    page.keyboard.press("Enter")
    assert page.url.endswith("#deal=2")
    page.click("#choose")
    page.fill("#deal-text", "AD <b>&amp")
    page.get_by_role("button", name="Play these cards").click()
    expect(page.locator("#typed-error")).to_contain_text("is not a card")
    assert_axe_finds_nothing(practice)
    page.fill("#deal-text", "My deal\n" + Deal.numbered(5).code.replace("H", "♥️ "))
    shown = page.locator("#as-read li").all_text_contents()
    page.get_by_label("Flip the stock").check()
    assert page.locator("#as-read li").all_text_contents() == shown[:28] + shown[:27:-1] != shown
    assert_axe_finds_nothing(practice)
    code = Deal.numbered(6).code
    page.fill("#deal-text", f'Aces,strict\nstock,peaks\n"{code[56:]}",{code[:56]}')
    expect(page.get_by_label("Flip the stock")).not_to_be_checked()
    page.get_by_role("button", name="Play these cards").click()
    assert page.url.endswith(f"#cards={code}&aces=strict")


def test_links_work_offline_and_when_pasted_and_one_tap_brings_the_game_back(
    practice, context, server
):
    practice.play(26)
    practice.wait_until_offline_ready()
    server.stop()
    paste(practice, "#deal=2&aces=strict")
    expect(practice.page.locator("#aces")).to_have_value("strict")
    practice.reload().page.click("#bring-back")
    assert (practice.text("#score"), practice.page.url.endswith("#deal=1")) == ("1", True)
    daily = Table(context.new_page()).open(server.url() + "#daily=2026-12-20")
    assert (mode(daily), daily.page.get_attribute("#day", "data-day")) == ("daily", "2026-12-20")


def test_a_bad_link_is_explained_as_text(table, page):
    paste(table, "#deal=<img src=x>")
    expect(page.locator("#notice")).to_contain_text("<img src=x>")
    table.play("draw")
    assert (table.text("#stock-count"), page.locator("img").count()) == ("22", 0)


def test_a_link_goes_to_the_clipboard(practice, server):
    practice.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    practice.choose_from_menu("Copy a link")
    expect(practice.page.locator("#share-state")).to_contain_text("Copied")
    assert practice.page.evaluate("navigator.clipboard.readText()") == server.url() + "#deal=1"
    assert_axe_finds_nothing(practice)


def test_the_daily_goes_by_the_players_own_day_and_survives_midnight(new_context, server):
    context = new_context(timezone_id="Pacific/Auckland")
    context.clock.set_fixed_time(datetime(2026, 12, 24, 20, tzinfo=UTC))
    table = Table(context.new_page()).open(server.url() + "#daily")
    solution = solve(CHRISTMAS)
    table.play(*solution.moves[:3])
    context.clock.set_fixed_time(datetime(2026, 12, 25, 11, 1, tzinfo=UTC))
    click(table.reload(), *map(selector_of, solution.moves[3:]))
    expect(table.page.locator("#daily-result")).to_contain_text(str(solution.best_score))
    assert (table.state, table.text("#best")) == ("won", "0")
    assert_axe_finds_nothing(table)
    table.page.click("#today")
    assert table.page.get_attribute("#day", "data-day") == "2026-12-26"
    table.page.click("#day")
    assert_axe_finds_nothing(table)
    table.page.keyboard.press("ArrowLeft")
    expect(table.page.get_by_role("button", name="December 25, 2026, won")).to_be_focused()
    table.page.keyboard.press("Enter")
    table.page.click("#practise-this")
    assert (mode(table), table.text("#stock-count")) == ("practice", "23")


def test_a_level_is_won_offline_and_the_map_opens_at_it_and_works_by_keys(table, page, server):
    table.wait_until_offline_ready()
    server.stop()
    table.reload().page.click("#mode-journey")
    assert_axe_finds_nothing(table)
    click(table, *map(selector_of, all_levels()[0].stars[0].moves))
    assert (table.state, table.text("#star-count"), table.text("#best")) == ("won", "2", "0")
    page.click("#open-map")
    expect(page.locator('[data-stars="2"] + [data-level="2"]:focus')).to_be_in_viewport()
    assert_axe_finds_nothing(table)
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    assert (page.url.endswith("#level=3"), table.reload().text("#star-count")) == (True, "2")


def test_the_helper_wins_a_game_in_another_app_by_keys_and_taps(table, page):
    table.choose_from_menu("Stuck in another app?")
    page.keyboard.press("q")
    expect(page.locator('[data-slot="18"]')).to_have_attribute("data-card", "Q")
    other = Game(Deal.numbered(2))
    send(
        table, do="choose_typed", text=" ".join([*"???", *map(str, other.deal.cards[3:-2]), *"??"])
    )
    page.wait_for_selector("[data-hinted]")
    assert_axe_finds_nothing(table)
    while table.state == "playing":
        next_up = page.wait_for_selector(":is([data-asked], #plan, #rewind):visible")
        moves = next_up.get_attribute("data-moves") or ""
        asks = next_up.get_attribute("data-slot") or next_up.get_attribute("data-asks")
        if next_up.get_attribute("id") == "rewind":
            other = rewound(other, len(other.moves) - int(moves))
            next_up.dispatch_event("click")
            continue
        other = other.play(*(each if each == "draw" else int(each) for each in moves.split()))
        card = asks and (other.waste if asks == "waste" else other.deal.cards[int(asks)])
        page.locator(f'[data-rank="{str(card)[0]}"]' if card else "#plan-done").dispatch_event(
            "click"
        )
    assert (other.state, table.reload().state, table.text("#best")) == ("won", "won", "0")


def test_a_double_tap_confirms_one_plan_and_a_bad_target_is_no_empty_one(table, page):
    table.choose_from_menu("Stuck in another app?")
    click(table, *(f'[data-rank="{letter}"]' for letter in "Q5J9KQ32685"))
    page.wait_for_selector("#plan[data-asks]")
    key, start = centre(page, '[data-rank="A"]'), time()
    for at in (0, 0.2):
        press(page, *key, 1, start=start + at)
        page.wait_for_selector("#plan[data-asks], [data-asked]")
    expect(page.locator("#told button")).to_have_count(12)
    page.click("#goal-line")
    page.select_option("#goal", "score")
    page.locator("#target").press_sequentially("1e")
    page.keyboard.press("Enter")
    expect(page.locator("#target-error")).not_to_be_empty()
    assert_axe_finds_nothing(table)


def test_a_short_random_mix_raises_no_error(table, page):
    random = Random(7)
    for _ in range(60):
        if random.random() < 0.1:
            paste(table, random.choice(["#deal=1", "#daily", "#deal=x", "#deal=2&aces=strict"]))
        buttons = page.locator("button:visible:not([data-opens], [data-face=down])")
        buttons.evaluate_all("(all, at) => all[at % all.length].click()", random.randrange(999))
    assert "error" not in (table.state, table.reload().state)


def test_at_midnight_the_address_of_a_daily_in_play_takes_its_date(new_context, server):
    context = new_context()
    context.clock.install(time=datetime(2026, 12, 25, 23, 50).astimezone())
    table = Table(context.new_page()).open(server.url() + "#daily")
    table.play("draw")
    context.clock.fast_forward("11:00")
    expect(table.page).to_have_url(server.url() + "#daily=2026-12-25")
    paste(table, "#daily")
    expect(table.page.locator("#day")).to_have_attribute("data-day", "2026-12-26")
