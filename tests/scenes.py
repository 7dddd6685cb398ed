"""The page in each state that has to fit the screen. A generator yields as each is set up."""

import json
from datetime import date

from games import LOST, PERFECT_DEAL, PERFECT_MOVES, WON, random_play
from languages import catalogue_of, translation
from support.browser import SEND, selector_of
from support.history import first_move_game
from tripeaks import Deal, Game
from tripeaks.app.daily import DAILY
from tripeaks.app.journey.levels import all_levels
from tripeaks.app.table.placing import MAY_BE_CLEARED
from tripeaks.coach.advice import Advice
from tripeaks.coach.reasons import Reason
from tripeaks.coach.words import hint_words
from tripeaks.game.layout import PEAKS
from tripeaks.game.seen import seen_in
from tripeaks.language.catalogue import using

FULL_BOARD_LOST = next(
    game
    for number in range(1, 999)
    if (game := Game(Deal.numbered(number), "strict").play(*["draw"] * 23)).state == "lost"
)


def language_of(table):
    return table.page.get_attribute("html", "lang")


def in_its_language(table, words, *arguments):
    with using(catalogue_of(language_of(table))):
        return words(*arguments)


def long_hint(table):
    advice = Advice(26, 0.69, Reason("run-turns-over", 19, 3, run=(9, 8, 7, 6)), changes_plan=True)
    return in_its_language(table, hint_words, seen_in(Game(Deal.numbered(1))), advice)


def long_notice(table):
    return in_its_language(table, MAY_BE_CLEARED)


def click(table, *selectors):
    table.page.evaluate("all => all.forEach(one => document.querySelector(one).click())", selectors)


def send(table, **command):
    table.page.evaluate(SEND, json.dumps(command))


def hurry(table):
    """Until its next load, the page's timers run a hundred times as fast."""
    table.page.evaluate(
        "() => { const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms / 100); }"
    )


def follow(table, link, mode):
    table.page.evaluate("link => { location.hash = link }", link)
    table.page.wait_for_selector(f"body[data-mode={mode}]")


def say(table, note="", notice=""):
    """Shows the longest messages at will, as Python would."""
    table.page.evaluate(
        """([note, notice]) => {
            const byId = (id) => document.getElementById(id);
            byId("note").textContent = note;
            byId("notice-text").textContent = notice;
            byId("notice").hidden = byId("notice-export").hidden = !notice;
        }""",
        [note, notice],
    )


def with_a_notice(table, scene, note=""):
    say(table, note, long_notice(table))
    yield f"{scene}, with a notice"
    say(table)


def classic(table):
    yield "welcome"
    table.set_up(Game(PERFECT_DEAL).play(*PERFECT_MOVES[:-1]))
    yield "a run"
    click(table, selector_of(PERFECT_MOVES[-1]))
    yield "new best"
    yield from with_a_notice(table, "new best")
    table.set_up(FULL_BOARD_LOST)
    yield "lost"
    said = "The game couldn't load.", "{file} didn't arrive whole: check your connection."
    said += ("This browser wouldn't save, so a reload may lose your latest moves.",)
    table.page.evaluate(
        """([summary, detail, saves]) => {
            document.body.dataset.state = "error";
            document.getElementById("failure-summary").textContent = summary;
            document.getElementById("failure-detail").textContent = detail;
            document.getElementById("failure-saves").textContent = saves;
        }""",
        [
            translation(language_of(table), each).format(file="python-0123456789.bin")
            for each in said
        ],
    )
    yield "failure"


def practice(table):
    follow(table, "#deal=1", "practice")
    click(table, "#track", selector_of(26), "#new-game")
    table.page.wait_for_selector("#bring-back")
    yield "tracker and a way back"
    say(table, long_hint(table))
    yield "hint"
    yield from with_a_notice(table, "hint", long_hint(table))
    table.set_up(FULL_BOARD_LOST, "practice")
    yield "practice lost"
    yield from with_a_notice(table, "practice lost")
    table.set_up(WON, "practice")
    yield "practice won"


def journey(table):
    follow(table, "#level=4", "journey")
    yield "a level"
    click(table, "#hint")
    yield "what a hint costs"
    follow(table, "#level=100", "journey")
    level = all_levels()[-1]
    for _ in range(3):
        click(
            table, "#new-game", *map(selector_of, random_play(level.game, 1, draw_chance=1).moves)
        )
    yield "level lost"
    click(table, "#level-on", *map(selector_of, level.stars[0].moves))
    yield "the summit"
    click(table, "#open-map")
    yield "map"


def daily(table):
    follow(table, "#daily=2026-12-20", "daily")
    yield "past daily"
    moves = first_move_game(DAILY.of(date(2026, 12, 20)).game.deal).moves
    click(table, *map(selector_of, moves))
    yield "daily ended"
    yield from with_a_notice(table, "daily ended")
    click(table, "#day")
    yield "calendar"


def helper(table):
    table.play("draw")
    follow(table, "#helper", "helper")
    yield "first question"
    question = translation(language_of(table), "Which card is that ({place})?")
    question = question.format(place=in_its_language(table, PEAKS.place_name, 6))
    yield from with_a_notice(table, "first question", question)
    click(table, *(f'[data-rank="{letter}"]' for letter in "Q5J9KQ32685"))
    table.page.wait_for_selector("[data-hinted]")
    yield "advice"
    send(table, do="choose_typed", text=" ".join(["?", "?", *map(str, Deal.numbered(1).cards[2:])]))
    table.page.wait_for_selector("#plan li:nth-child(9)")
    send(table, do="choose_several", value=True)
    send(table, do="choose_goal", value="score")
    send(table, do="choose_target", value="100")
    table.page.wait_for_selector("#plan li:nth-child(9)")
    yield "a long plan"
    click(table, "#goal-line")
    yield "goal"
    click(table, "#goal-panel .primary", selector_of(26), *["#stock"] * 23)
    table.page.wait_for_selector("#rewind")
    table.page.evaluate("restarted.hidden = false")
    message = "Stop at this waste card: {card}, with {stock} in the stock and {left} on the peaks."
    say(table, f"{table.text('#note')} {translation(language_of(table), message)}"[:150])
    yield "rewind"
    click(table, "#correct")
    yield "corrections"


def open_review(table):
    table.set_up(Game(LOST.deal).play(*LOST.moves[:-1]))
    click(table, selector_of(LOST.moves[-1]), "#review")
    table.page.wait_for_selector("#verdict[data-verdict]:not([data-busy])")


def review_and_dialogs(table):
    open_review(table)
    yield "review"
    yield from with_a_notice(table, "review")
    click(table, "#step-on")
    yield "review of a run that can't be won"
    click(table, "#details")
    yield "the review's details"
    click(table, "#drill")
    click(table, "#stock", "#show-answer")
    yield "drill"
    click(table, "#drill-panel .leave", "#close-review", "#open-statistics")
    table.page.wait_for_selector("#games button")
    click(table, "#about-skill summary")
    yield "statistics"
    follow(table, "#deal=2", "practice")
    click(table, "#stock")
    table.set_up(Game(LOST.deal).play("draw"), "practice")
    for opener in ("#open-unfinished", "#open-menu", "[data-opens=help]", "#choose", "#copy-link"):
        click(table, opener)
        table.page.wait_for_selector("dialog[open]")
        yield opener
        if opener == "#choose":
            table.page.fill("#deal-text", LOST.deal.code)
            yield "a typed deal"


SCENES = classic, practice, journey, daily, helper, review_and_dialogs
