"""Practice: going back and forth in a game, and opening another without losing this one."""

from tripeaks.app.opening import enter
from tripeaks.app.playing import make_move
from tripeaks.app.results import result_record
from tripeaks.app.saves import PREVIOUS, Play, play_record
from tripeaks.app.session import Session
from tripeaks.app.speech import position_words
from tripeaks.rules import Game, rewound


def practising(session: Session) -> bool:
    return session.mode == "practice" and session.review is None


def undo(session: Session) -> None:
    _go_back(session, len(session.play.game.moves) - 1, "Undone.")


def restart(session: Session) -> None:
    _go_back(session, 0, "Back to the start.")
    session.reply["open"] = ""


def redo(session: Session) -> None:
    if practising(session) and session.play.undone:
        make_move(session, session.play.undone[0])
    elif practising(session):
        session.say("There is nothing to redo.")


def _go_back(session: Session, move_count: int, words: str) -> None:
    play = session.play
    if practising(session) and play.game.moves:
        game = rewound(play.game, move_count)
        session.keep(play._replace(game=game, undone=play.game.moves[move_count:] + play.undone))
        session.say(f"{words} {position_words(game)}")
    elif practising(session):
        session.say("There is nothing to undo.")


def practise_this(session: Session) -> None:
    """A second go at the finished game on the table."""
    play = session.play
    if play.game.state != "playing":
        replace_game(session, Play("practice", rewound(play.game, 0), play.number, counts=False))


def first_go(session: Session, game: Game, number: int | None) -> Play:
    """A Daily's result is kept by its day, so its deal has to be known by its number."""
    digits = f"{number or 0:010}"
    daily = result_record(f"{digits[:4]}-{digits[4:6]}-{digits[6:8]}")
    result = session.store.load(daily)
    was_daily = result is not None and result.cards in ("", game.deal.code)
    return Play("practice", game, number, counts=not was_daily)


def open_deal(session: Session, wanted: Play) -> None:
    """Open a link's deal, carrying on where it was left if it is one of the two that are kept."""
    current, previous = (session.store.load(each) for each in (play_record("practice"), PREVIOUS))
    if current and rewound(current.game, 0) == wanted.game:
        enter(session, "practice")
    elif previous and rewound(previous.game, 0) == wanted.game:
        bring_back(session)
    else:
        replace_game(session, first_go(session, wanted.game, wanted.number))


def replace_game(session: Session, play: Play) -> None:
    """The game that was there steps aside, unless a more precious one already has."""
    current, previous = (session.store.load(each) for each in (play_record("practice"), PREVIOUS))
    if current and _worth(current) >= _worth(previous):
        session.store.save(PREVIOUS, current)
    session.just_opened = session.keep(play).game
    enter(session, "practice")
    session.animate("deal", "stock")


def _worth(play: Play | None) -> int:
    if play is None:
        return 0
    return bool(play.game.moves or play.undone) + (play.under_way and play.counts)


def bring_back(session: Session) -> None:
    if previous := session.store.load(PREVIOUS):
        session.store.remove(PREVIOUS)
        replace_game(session, previous)
        session.just_opened = None
        session.reply["open"] = ""
