"""Commands that play: take, draw and deal again."""

from tripeaks.app import speech
from tripeaks.app.position_view import move_element
from tripeaks.app.results import record_best, record_result
from tripeaks.app.saves import SETTINGS, Play
from tripeaks.app.session import Session
from tripeaks.errors import IllegalMoveError
from tripeaks.rules import DRAW, Aces, Game, Move, beep_hertz


def take(session: Session, slot: int) -> None:
    make_move(session, slot)


def draw(session: Session) -> None:
    make_move(session, DRAW)


def new_game(session: Session) -> None:
    choose_aces(session, session.play.game.aces)


def choose_aces(session: Session, value: Aces) -> None:
    if level := session.play.level:
        from tripeaks.app.choosing import choose_level  # That module imports this one.

        choose_level(session, level, value)
        # Until the deal is found, the game on the table keeps its setting.
        session.show({"aces": {"value": session.play.game.aces}})
    elif session.mode != "daily":
        deal_out(session, session.fresh_play(value))


def deal_out(session: Session, play: Play) -> None:
    session.abandon(session.play)
    session.keep(play)
    session.animate("deal", "stock")
    session.say(f"New game. {speech.position_words(play.game)}")


def make_move(session: Session, move: Move) -> None:
    if session.review:
        session.animate("shake", move_element(move))
        session.say("This is the review. To play this position, choose Try again from here.")
        return
    play = session.play
    try:
        game = play.game.play(move)
    except IllegalMoveError as error:
        session.animate("shake", move_element(move))
        session.say(str(error))
        return
    play = play._replace(game=game, undone=play.undone[1:] if play.undone[:1] == (move,) else ())
    present_move(session, game)
    if game.state != "playing":
        _finish(session, play)
    # Last, so that a game that is saved as finished always has its result.
    session.keep(play)
    session.remember_place(play)
    if move != DRAW and session.settings.welcome:
        session.store.save(SETTINGS, session.settings._replace(welcome=False))


def present_move(session: Session, game: Game) -> None:
    """Animate, sound and speak the last move of the game."""
    move = game.moves[-1]
    session.animate("fly", move_element(move))
    session.say(speech.move_words(game))
    if move != DRAW:
        session.animate("points", move_element(move), f"+{game.run}")
        if session.settings.sound:
            session.reply["beep"] = beep_hertz(game.run)


def _finish(session: Session, play: Play) -> None:
    record_result(session.store, play, session.device.now())
    session.say(speech.ending_words(play.game))
    if record_best(session.store, play):
        session.new_best_game = play.game
        session.say("A new best!")
    if play.game.state == "won":
        session.animate("celebrate", "board")
