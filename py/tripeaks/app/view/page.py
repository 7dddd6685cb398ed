"""The whole page as it should show, from the state alone."""

from functools import lru_cache

from tripeaks.app.modes import AnyGame, HelperGame, Mode, Play, is_unfinished
from tripeaks.app.state import Offline, State, Stored
from tripeaks.app.storage.records import Trouble
from tripeaks.app.storage.settings import FELTS
from tripeaks.app.view.controls import controls_view
from tripeaks.app.view.position import Marks, move_element, position_view
from tripeaks.app.view.screen import Elements, View, command
from tripeaks.app.words import next_steps, notices
from tripeaks.app.words import table as words
from tripeaks.game import DRAW, PLACES, RANK_LETTERS, SLOTS, Aces, Deal, Game, Move, seen_in
from tripeaks.helper.facts import Lost
from tripeaks.language import Words, cache_words, day_name

_DISTANCES = [[abs(place.column - other.column) for other in PLACES] for place in PLACES]
_NO_HELPER: Elements = {
    **{name: {"hidden": True} for name in ("pad", "plan-done", "restarted")},
    "rewind": {"hidden": True, "data-moves": None},
    "plan": {"hidden": True, "data-moves": None, "data-asks": None},
}
_NO_DRILL: Elements = {"drill-panel": {"hidden": True}, "answer": {"data-right": None, "text": ""}}
_NO_VERDICT: Elements = {"verdict": {"data-verdict": None, "data-move": None}}


def page_view(state: State) -> View:
    """Each part is made from a few values and, if it is cached, only when those change."""
    play, review, said, stored = state.play, state.looks_back, state.said, state.stored
    ending = ("lost" if play.game.board else "won") if play.over else None
    showing: str = play.game.state
    if isinstance(play, HelperGame):  # Its goal may be met with cards left, or not with none.
        lost = isinstance(state.found.advice, Lost)
        showing = "won" if play.over else "lost" if lost else "playing"
    page: dict[str, object]
    if state.drill:
        page = {"data-state": state.drill.game.state, "data-refuge": "question"}
    elif state.review:
        page = {"data-state": state.review.play.game.state, "data-refuge": "step-on"}
    else:
        page = {"data-state": showing, "data-refuge": refuge(play)}
    note, busy = state.remark, "table" in state.jobs and not said.rebuff
    if not (note or review) and isinstance(play, Play) and play.guided_move is not None:
        note = words.guide(_score_of(play.game.deal, play.game.aces, play.guide))
    offer = None if said.rebuff else said.offer
    if isinstance(play, HelperGame) and not review:
        from tripeaks.app.view.helper import remark  # No other mode's start needs it.

        note, busy = remark(state, play), "follow up" in state.jobs
        offer = "wrap" if showing == "lost" and play.game.aces == "strict" else None
    other_day = play.day not in (None, state.tab.today)
    troubles, welcome = stored.troubles - state.tab.dismissed, stored.settings.welcome
    return [
        {"page": page},
        _offers(offer, said.new_best, bool(state.review and not state.drill), other_day),
        _stored_view(stored, play.mode, ending, play.game.aces, review),
        _messages(note, busy, state.notice, troubles, welcome and not ending),
        _offline_view(state.offline),
        controls_view(play.mode, play.over, review, bool(note), stored.settings.tracker),
        _ending_view(play.game) if ending and isinstance(play, Play) else {},
        _practice_view(state, play) if isinstance(play, Play) and play.mode.has_tools else {},
        _daily_view(state, play) if play.day else {},
        _next_step(state) if ending else {},
        *_position(state),
        *_panel(state),
    ]


@lru_cache(maxsize=2)
def _offers(offer: object, new_best: bool, in_review: bool, other_day: bool) -> Elements:
    shown = {"show-me": offer == "show me", "go-back": isinstance(offer, int)}
    shown |= {"wrap": offer == "wrap", "start-again": offer == "start", "new-best": new_best}
    shown |= {"review-panel": in_review, "today": other_day}
    return {name: {"hidden": not on} for name, on in shown.items()}


@lru_cache(maxsize=2)
def _stored_view(
    stored: Stored, mode: Mode, ending: str | None, aces: Aces, reviewing: bool
) -> Elements:
    settings, way_back = stored.settings, stored.way_back if not reviewing else ""
    return {
        "page": {
            "data-mode": mode.name,
            "data-large": settings.large,
            "data-reviewing": reviewing,
            "data-ending": None if reviewing else ending,
            "data-labels": (settings.welcome or settings.never_drew) and not reviewing,
        },
        "aces": {"value": aces},
        "sound": {"checked": settings.sound},
        "large": {"checked": settings.large},
        "track": {"checked": settings.tracker},
        "face-up": {"checked": settings.face_up},
        "root": {"data-theme": settings.theme, "data-felt": settings.felt},
        "theme": {"value": settings.theme},
        **{f"felt-{felt}": {"checked": felt == settings.felt} for felt in FELTS},
        "best": {"text": stored.best},
        "bring-back": {
            "hidden": not way_back,
            "data-command": command("open_game", game=way_back, back=True),
        },
    }


def _said(words: Words | None) -> str:
    return words() if words else ""


@cache_words(2)
def _messages(
    note: str, busy: bool, news: Words | None, troubles: frozenset[Trouble], welcome: bool
) -> Elements:
    unsaved = "cannot save" in troubles
    notice = "\n".join(filter(None, (_said(news), *map(notices.trouble, sorted(troubles)))))
    return {
        "note": {"text": note, "data-busy": busy},
        "welcome": {"hidden": not welcome or bool(note or notice)},
        "notice": {"hidden": not notice},
        "notice-text": {"text": notice},
        "notice-export": {"hidden": news is not notices.may_be_cleared and not unsaved},
        "notice-erase": {"hidden": not unsaved},
    }


@cache_words(2)
def _offline_view(offline: Offline) -> Elements:
    text = notices.offline_copy(offline.copy) if offline.copy else ""
    return {
        "offline-state": {"text": text, "data-copy": offline.copy},
        "offline-note": {"text": text if offline.is_news else ""},
    }


def _practice_view(state: State, play: Play) -> Elements:
    can = {"undo": play.game.moves, "redo": play.undone, "hint": not play.over}
    can["can-win"] = bool(play.game.board)
    view: Elements = {name: {"aria-disabled": None if on else "true"} for name, on in can.items()}
    if state.stored.settings.tracker:
        seen = seen_in(play.game)
        if state.face_up:
            seen = seen._replace(free={at: play.game.deal.cards[at] for at in seen.board})
        rows = [
            {"name": {"text": name.replace("T", "10")}, "figure": {"text": left, "data-left": left}}
            for name, left in zip(RANK_LETTERS, seen.unseen, strict=True)
        ]
        view["unseen"] = {"rows": rows}
    return view | {"caption": {"text": words.deal_caption(play.number, play.level)}}


def _daily_view(state: State, play: AnyGame) -> Elements:
    days = 0 if is_unfinished(play) else state.stored.streak
    streak = [words.streak(days)] if days else []
    later = next_steps.solved_later() if state.stored.solved_later else ""
    best = play.over and words.beside_the_best(play.game, state.found.best_win)
    facts = [fact for fact in (later or best, *streak) if fact and play.over]
    return {
        "day": {"data-day": str(play.day)},
        "day-name": {"text": play.day and day_name(play.day)},
        "caption": {"text": streak[0] if streak else words.daily_caption()},
        "daily-result": {"rows": [{"fact": {"text": fact}} for fact in facts]},
    }


def _next_step(state: State) -> Elements:
    play, day = state.play, state.stored.next_day
    if play.day:
        does = (
            command("choose_day", day=str(day)) if day else command("choose_mode", mode="classic")
        )
        text = next_steps.after_a_daily(day)
    else:
        does = command("choose_level", level="easy", aces=play.game.aces)
        text = next_steps.easy_deal() if state.said.offer == "easy" else ""
    return {"next-step": {"hidden": not text, "text": text, "data-command": does}}


@lru_cache(maxsize=1)
def _score_of(deal: Deal, aces: Aces, moves: tuple[Move, ...]) -> int:
    return Game(deal, aces).play(*moves).score


def _position(state: State) -> View:
    if state.drill:
        from tripeaks.app.view.drill import drill_view

        return [*drill_view(state.drill, _said(state.said.rebuff)), _NO_VERDICT, _NO_HELPER]
    if state.review:
        from tripeaks.app.view.review import review_view  # It needs the coach, which loads later.

        return [*review_view(state.review, _said(state.said.rebuff)), _NO_DRILL, _NO_HELPER]
    if isinstance(state.play, HelperGame):
        from tripeaks.app.view.helper import helper_view

        return [*helper_view(state, state.play), _NO_VERDICT, _NO_DRILL]
    move, guided = state.said.move, state.play.guided_move
    marks: Marks = (
        {move: "hint"} if move is not None else {} if guided is None else {guided: "best"}
    )
    position = position_view(state.play.game, marks, face_up=state.face_up)
    return [*position, _NO_VERDICT, _NO_DRILL, _NO_HELPER]


def _panel(state: State) -> View:
    if not state.panel:
        return []
    from tripeaks.app.view.panels import panel_view  # The start has no need of them.

    return [panel_view(state.panel)]


def refuge(play: AnyGame) -> str:
    """Where the focus goes when the element that has it leaves."""
    game = play.game
    if play.over:
        return "ending"
    last = next((move for move in reversed(game.moves) if move != DRAW), SLOTS[-1])
    return move_element(min(game.free, key=_DISTANCES[last].__getitem__, default=DRAW))


def _ending_view(game: Game) -> Elements:
    return {
        "ending-title": {"text": words.ending_title(game)},
        "total": {"text": words.points(game.score)},
        "ending-detail": {"text": words.ending_detail(game)},
        "review": {"text": words.review_offer(game)},
    }
