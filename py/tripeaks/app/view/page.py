"""The whole page as it should show, from the state alone."""

from functools import lru_cache

from tripeaks.app.modes import Mode, Play
from tripeaks.app.state import State
from tripeaks.app.storage.records import Trouble
from tripeaks.app.storage.settings import Settings
from tripeaks.app.view.controls import controls_view
from tripeaks.app.view.helper import advice_in, helper_view, remark
from tripeaks.app.view.modes import MODE_VIEWS
from tripeaks.app.view.position import Marks, move_element, position_view
from tripeaks.app.view.screen import Elements, View, command
from tripeaks.helper.facts import Lost
from tripeaks.layout import PLACES, SLOTS
from tripeaks.rules import DRAW, Aces
from tripeaks.words import notices
from tripeaks.words import table as words
from tripeaks.words.catalogue import Words, cache_words

_DISTANCES = [[abs(place.column - other.column) for other in PLACES] for place in PLACES]
_NO_HELPER: Elements = {"pad": {"hidden": True}, "rewind": {"hidden": True, "data-moves": None}}
_NO_VERDICT: Elements = {"verdict": {"data-verdict": None, "data-move": None}}


def page_view(state: State) -> View:
    play, review = state.play, state.review
    mode_view = MODE_VIEWS.get(play.mode)
    # Apart from the rest, since it changes at every take.
    page: Elements = {
        "page": {
            "data-state": review.play.game.state if review else _state_of(state),
            "data-refuge": "step-on" if review else refuge(play),
        }
    }
    return [
        page,
        *_surroundings(state),
        controls_view(state),
        _ending_view(play) if play.over else {},
        mode_view(state) if mode_view else {},
        *_position(state),
        *_panels(state),
    ]


def _state_of(state: State) -> str:
    play = state.play
    if not play.notes or play.over:
        return play.game.state
    return "lost" if isinstance(advice_in(state), Lost) else "playing"


def _surroundings(state: State) -> View:
    """Each part is made from a few values, and only when those change."""
    play, aside, review = state.play, state.aside, bool(state.review)
    note = _said(state.rebuff or (aside.words if aside and aside.game == play.game else None))
    troubles = state.troubles - state.dismissed
    busy = "table" in state.jobs and not state.rebuff
    if play.notes and not review:
        note, busy = remark(state, play.notes), "counsel" in state.jobs
    welcome = state.settings.welcome and not play.over
    new_best = play.mode.sets_best and play.game is state.new_best
    return [
        _settings_view(
            state.settings,
            play.mode,
            play.game.state if play.over else "playing",
            play.game.aces,
            review,
        ),
        _messages(note, busy, state.notice, troubles, welcome),
        _standing(state.best, new_best, state.way_back.id if state.way_back else ""),
        _offer(aside.offer if aside and aside.game == play.game and not state.rebuff else None),
        _fields(state.shared, state.refusal, state.wanted_aces or play.game.aces),
    ]


@lru_cache(maxsize=2)
def _settings_view(
    settings: Settings, mode: Mode, game_state: str, aces: Aces, reviewing: bool
) -> Elements:
    return {
        "page": {
            "data-mode": mode.name,
            "data-large": settings.large,
            "data-reviewing": reviewing,
            "data-ending": None if game_state == "playing" or reviewing else game_state,
            "data-labels": (settings.welcome or settings.never_drew) and not reviewing,
        },
        "aces": {"value": aces},
        "sound": {"checked": settings.sound},
        "large": {"checked": settings.large},
        "track": {"checked": settings.tracker},
    }


def _said(words: Words | None) -> str:
    return words() if words else ""


@cache_words(2)
def _messages(
    note: str, busy: bool, news: Words | None, troubles: frozenset[Trouble], welcome: bool
) -> Elements:
    notice = " ".join(filter(None, (_said(news), *map(notices.trouble, sorted(troubles)))))
    return {
        "note": {"text": note, "data-busy": busy},
        "welcome": {"hidden": not welcome or bool(note or notice)},
        "notice": {"hidden": not notice},
        "notice-text": {"text": notice},
        "notice-export": {"hidden": news is not notices.may_be_cleared},
    }


@lru_cache(maxsize=2)
def _standing(best: int, new_best: bool, way_back: str) -> Elements:
    return {
        "best": {"text": best},
        "new-best": {"hidden": not new_best},
        "bring-back": {"data-command": command("bring_back", game=way_back)},
    }


@lru_cache(maxsize=2)
def _offer(offer: str | int | None) -> Elements:
    going_back = isinstance(offer, int)
    return {"show-me": {"hidden": offer != "show me"}, "go-back": {"hidden": not going_back}}


@cache_words(2)
def _fields(
    shared: tuple[Words, Words] | None, refused: tuple[str, Words] | None, aces: Aces
) -> Elements:
    title, text = map(_said, shared or (None, None))
    field, refusal = (refused[0], refused[1]()) if refused else ("", "")
    return {
        "deal-aces": {"value": aces},
        "share-title": {"text": title},
        "share-text": {"value": text},
        "number-error": {"text": refusal if field == "number" else ""},
        "typed-error": {"text": refusal if field == "typed" else ""},
    }


def _position(state: State) -> View:
    if state.review:
        from tripeaks.app.view.review import review_view  # It needs the coach, which loads later.

        return [*review_view(state.review, _said(state.rebuff)), _NO_HELPER]
    if state.play.notes:
        return [*helper_view(state, state.play.notes), _NO_VERDICT]
    game, aside = state.play.game, state.aside
    marks: Marks = {}
    if aside and aside.game == game and aside.move is not None:
        marks = {aside.move: "hint" if aside.line is None else "best"}
    return [*position_view(game, marks), _NO_VERDICT, _NO_HELPER]


def _panels(state: State) -> View:
    if not (state.statistics or state.unfinished or state.calendar):
        return []
    from tripeaks.app.view.lists import lists_view  # The start has no need of them.

    return lists_view(state)


def refuge(play: Play) -> str:
    """Where the focus goes when the element that has it leaves."""
    game = play.game
    if play.over:
        return "ending"
    last = next((move for move in reversed(game.moves) if move != DRAW), SLOTS[-1])
    return move_element(min(game.free, key=_DISTANCES[last].__getitem__, default=DRAW))


def _ending_view(play: Play) -> Elements:
    game = play.game
    return {
        "ending-title": {"text": words.ending_title(game)},
        "total": {"text": words.points(game.score)},
        "ending-detail": {"text": words.ending_detail(game)},
        "review": {"text": words.review_offer(game)},
    }
