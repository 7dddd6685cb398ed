"""The Daily: the same winnable deal for everyone on a date, with no server."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from itertools import count
from typing import NamedTuple

from tripeaks.app.core import Job, Play, State, Store, Tab, add_feature, is_unfinished
from tripeaks.app.core.screen import Elements, Scene, does
from tripeaks.app.daily import days
from tripeaks.app.storage import games
from tripeaks.app.table import GameMode
from tripeaks.app.table.position import game_scene
from tripeaks.game import Deal, Game
from tripeaks.language import Words, _, day_name, lazy, ngettext, sentence


class Beside(NamedTuple):
    streak: int
    # Of a finished one: whether its deal was won afterwards, and a day that is still to play.
    solved_later: bool
    next_day: date | None


_AWAY: Elements = {"practise-this": {"class": None}}


class Daily(GameMode):
    name, code, controls = "daily", "d", ""
    shared, fixed, away = False, True, _AWAY

    def title(self) -> str:
        return _("Daily")

    def describe(self, play: Play) -> str:
        return _("Daily, {day}").format(day=self.tag_words(play.tag))

    def tag_for(self, game: Game, number: int | None) -> str:
        """The day whose Daily may have this deal number."""
        digits = f"{number or 0:010}"
        return f"{digits[:4]}-{digits[4:6]}-{digits[6:8]}" if number else ""

    def check_tag(self, tag: str) -> None:
        days.stored_day(tag)

    def tag_words(self, tag: str) -> str:
        return day_name(date.fromisoformat(tag))

    def of(self, day: date) -> Play:
        from tripeaks.solver.reach import winnable

        first = int(day.isoformat().replace("-", "")) * 100
        number = next(each for each in count(first) if winnable(Game(Deal.numbered(each))))
        return self.play(Game(Deal.numbered(number)), number)

    def find(self, store: Store, tab: Tab, link: Mapping[str, str]) -> Play:
        here = None if link else games.load_game(store, tab.tables.get(self.name))
        if here and is_unfinished(here):
            return here
        day = days.parse_day(link[self.name]) if link.get(self.name) else tab.today
        play = days.game_on(store, day)
        # One that was begun stays open, even if a change of time zone has put it in the future.
        if day > tab.today and not (play and play.begun):
            day, play = tab.today, days.game_on(store, tab.today)
        # One whose record was damaged has still had its try.
        result = None if play else days.result_on(store, day)
        return play or (result and result.replay()) or self.of(day)

    def arrived(self, state: State, link: Mapping[str, str]) -> State:
        day = days.parse_day(link.get(self.name) or state.play.tag)
        name = partial(day_name, day)
        words = sentence("The Daily of {day} opens on that day. Here is today's.", day=name)
        return state if str(day) == state.play.tag else state.notifying(words)

    def link(self, play: Play) -> str:
        return f"#daily={play.tag}"

    def address(self, play: Play, today: date) -> str:
        return "#daily" if play.tag == str(today) else self.link(play)

    def settle(self, state: State, store: Store) -> State:
        play, today = state.play, state.tab.today
        later = days.was_solved_later(store, date.fromisoformat(play.tag))
        month = (today.replace(day=day) for day in range(today.day, 0, -1) if play.over)
        next_day = next((day for day in month if not days.is_finished(store, day)), None)
        beside = Beside(days.streak(store, today), later, next_day)
        return state._replace(stored=state.stored._replace(own=beside))

    def follow_up(self, play: Play) -> tuple[object, Job | None]:
        def find_best_win() -> Job:
            from tripeaks.solver.solutions import solve_steps

            best = (yield from solve_steps(play.game.start)).best_score
            return lambda state, _: state._replace(found=state.found._replace(answer=best))

        return (play.id, find_best_win()) if play.over else (None, None)

    def after_any_win(self, state: State, store: Store) -> State:
        tag = self.tag_for(state.play.game, state.play.number)
        name = partial(self.tag_words, tag)
        words = sentence("The Daily of {day} is now marked as solved later.", day=name)
        return state.notifying(words) if days.note_win(store, tag, state.play.game) else state

    def figures(self, store: Store, today: date) -> list[tuple[Words, int]]:
        return [(lazy("Days in a row"), days.streak(store, today))]

    def scene(self, state: State) -> Scene:
        play, scene = state.play, game_scene(state, {})
        shown = f"{scene.shown} practise-this day daily-result share-daily"
        shown += " next-step" if play.over else " caption"
        shown += " today" * (play.tag != str(state.tab.today))
        return scene._replace(view=[*scene.view, _view(state, state.stored.own)], shown=shown)


DAILY = Daily()
_PARTS = "day today daily-result share-daily next-step"
add_feature(__name__, "calendar", DAILY, _PARTS, away=[_AWAY], sets=[days.SOLVED])


def _view(state: State, beside: Beside) -> Elements:
    play, best, streak = state.play, state.found.answer, ""
    if beside.streak and not is_unfinished(play):
        message = ngettext("{days}-day streak", "{days}-day streak", beside.streak)
        streak = message.format(days=beside.streak)
    if beside.solved_later:
        outcome = _("Solved later.")
    elif play.game.state != "won":  # Nobody who has just won wants to hear that.
        outcome = _("The best win scores {best}.").format(best=best or "…")
    else:
        outcome = _("{best} is the best possible!").format(best=best) * (play.game.score == best)
    onward = _("Next: a game of Classic"), does("choose_mode", mode="classic")
    if day := beside.next_day:
        onward = _("Next: {day}").format(day=day_name(day)), does("choose_day", day=str(day))
    midnight = _("A new Daily comes at midnight.")
    facts = [it for it in (outcome, streak, midnight) if it and play.over]
    lost = play.game.state == "lost" and not beside.solved_later
    return {
        "practise-this": {"class": "primary" if lost else None},
        "share-daily": {"class": None if lost else "primary"},
        "day": {"data-day": play.tag},
        "day-name": {"text": DAILY.tag_words(play.tag)},
        "caption": {"text": streak or _("The same deal for everyone. It can be won.")},
        "daily-result": {"rows": [{"fact": {"text": fact}} for fact in facts]},
        "next-step": {"text": onward[0], "data-command": onward[1]},
    }
