"""The whole table as the page should show it, and which controls go with it."""

from collections.abc import Iterable

from tripeaks.app import daily
from tripeaks.app.links import FIRST_DAY
from tripeaks.app.position_view import move_element, position_view
from tripeaks.app.results import best_score
from tripeaks.app.saves import MODES, PREVIOUS, Play
from tripeaks.app.session import Aside, Elements, Session
from tripeaks.cards import RANK_LETTERS
from tripeaks.layout import PLACES, SLOTS
from tripeaks.rules import BONUS_PER_STOCK_CARD, CLEAR_BONUS, DRAW, Game, Move, run_points
from tripeaks.seen import seen_in
from tripeaks.wording import counted

WELCOME = "Tap a card one rank above or below the waste card. Stuck? Tap the stock."


def table_view(session: Session) -> Elements:
    play, settings, review = session.play, session.settings, session.review
    game = play.game
    aside = session.aside if session.aside and session.aside.game == game else None
    note = WELCOME if settings.welcome and game.state == "playing" else ""
    view: Elements = {
        **(review.view() if review else position_view(game, _hint_mark(aside))),
        **{f"mode-{mode}": {"aria-pressed": str(mode == play.mode).lower()} for mode in MODES},
        **(_ending_view(game) if game.state != "playing" else {}),
        **(_practice_view(session, play) if play.mode == "practice" else {}),
        **(_daily_view(session, play) if play.mode == "daily" else {}),
        "page": {
            "data-state": (review.play.game if review else game).state,
            "data-mode": play.mode,
            "data-large": settings.large and not review,
            "data-reviewing": bool(review),
            "data-refuge": "step-on" if review else _refuge(game),
        },
        "best": {"text": best_score(session.store)},
        "aces": {"value": game.aces},
        "note": {"text": aside.words if aside else note, "data-busy": "table" in session.jobs},
        "sound": {"checked": settings.sound},
        "large": {"checked": settings.large},
        "track": {"checked": settings.tracker},
        **({} if review else {"verdict": {"data-verdict": None, "data-move": None}}),
    }
    for name, shown in _controls(session, play).items():
        view[name] = {**view.get(name, {}), "hidden": not shown}
    return view


def _hint_mark(aside: Aside | None) -> dict[Move, str]:
    return {aside.move: aside.mark} if aside and aside.move is not None else {}


def _controls(session: Session, play: Play) -> dict[str, bool]:
    """Whether each element that comes and goes is shown."""
    reviewing = session.review is not None
    over = play.game.state != "playing"
    practice, is_daily = play.mode == "practice" and not reviewing, play.mode == "daily"
    has_previous = practice and session.store.has(PREVIOUS.name)
    return {
        "review-panel": reviewing,
        "sides": not reviewing,
        "options": not reviewing,
        "new-game": not is_daily,
        "aces-choice": not is_daily,
        "aces": not is_daily,
        "day-choice": is_daily,
        "today": is_daily and play.day != session.today,
        "tools": practice,
        "hint": practice and not over,
        "spoiler": practice and not over,
        "choose": practice,
        "practice-entries": practice,
        "tracker": practice and session.settings.tracker and not over,
        "bring-back": has_previous and play.game == session.just_opened and not session.aside,
        "bring-back-entry": has_previous,
        "caption": play.mode != "classic" and not over and not (practice and session.aside),
        "ending": over,
        "afterwards": over,
        "new-best": play.game == session.new_best_game and play.mode == "classic",
        "daily-result": is_daily,
        "deal-again": not is_daily,
        "copy-link": not is_daily,
        "share-daily": is_daily,
        "practise-this": is_daily,
    }


def _refuge(game: Game) -> str:
    """Where the focus goes when the element that has it leaves."""
    if game.state != "playing":
        return "ending"
    last = next((move for move in reversed(game.moves) if move != DRAW), SLOTS[-1])
    return move_element(
        min(game.free, key=lambda slot: abs(PLACES[slot].column - PLACES[last].column))
    )


def _ending_view(game: Game) -> Elements:
    runs = [length for length in game.runs if length]
    parts = [(f"From {counted(len(runs), 'run')}", sum(map(run_points, runs)))]
    if game.state == "won":
        parts += [("Clear bonus", CLEAR_BONUS), ("Stock bonus", BONUS_PER_STOCK_CARD * game.stock)]
    else:
        parts += [("Cards left", len(game.board))]
    return {
        "ending-title": {"text": "You won!" if game.state == "won" else "No moves left"},
        "total": {"text": game.score},
        "score-parts": {"rows": figure_rows(parts)},
    }


def figure_rows(figures: Iterable[tuple[str, int]]) -> list[Elements]:
    return [{"name": {"text": name}, "figure": {"text": f"{figure:,}"}} for name, figure in figures]


def _practice_view(session: Session, play: Play) -> Elements:
    deal = f"Deal {play.number}" if play.number else "A deal from its cards"
    view: Elements = {
        "caption": {"text": f"{deal}, {play.level}" if play.level else deal},
        "undo": {"aria-disabled": None if play.game.moves else "true"},
        "redo": {"aria-disabled": None if play.undone else "true"},
    }
    if session.settings.tracker:
        rows = [
            {
                "name": {"text": letter.replace("T", "10")},
                "figure": {"text": left, "data-left": left},
            }
            for letter, left in zip(RANK_LETTERS, seen_in(play.game).unseen, strict=True)
        ]
        view["unseen"] = {"rows": rows}
    return view


def _daily_view(session: Session, play: Play) -> Elements:
    game = play.game
    # Counting a long streak at every move would slow the taps.
    days = 0 if play.under_way else daily.streak(session)
    streak = f"{days}-day streak"
    best = daily.best_possible(session, game.deal) if game.state != "playing" else None
    compared = f"You {game.score}, best possible win {best or '…'}"
    if game.state == "won" and game.score == best:
        compared = f"{best} is the best possible!"
    return {
        "day": {"value": str(play.day), "min": str(FIRST_DAY), "max": str(session.today)},
        "caption": {"text": streak if days else "The same deal for everyone. It can be won."},
        "daily-result": {"rows": [{"fact": {"text": fact}} for fact in (compared, streak)]},
    }
