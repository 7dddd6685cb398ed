"""A state as the page takes it. `Reply` in `static/types.d.ts` says what each field does."""

from tripeaks.app.modes import DAILY, HelperGame
from tripeaks.app.state import Focus, State
from tripeaks.app.view.page import page_view, refuge
from tripeaks.app.view.position import move_element
from tripeaks.app.view.screen import Elements, Screen
from tripeaks.game import DRAW

Reply = dict[str, object]
# An element that changes, and the one that is then brought into view. The last matters most.
_ANSWERS = {
    "bring-back": "bring-back",
    "notice-text": "notice",
    "verdict": "verdict",
    "answer": "drill-panel",
    "ending": "ending",
    "plan": "sides",
    "note": "remark",
}


def reply_to(state: State, screen: Screen, *, same_place: bool) -> Reply:
    effects = state.effects
    reply: Reply = {**effects, "busy": bool(state.jobs)}
    reply["elements"] = changes = screen.changes_to(page_view(state))
    if answers := _answers(state, changes):
        reply["reveal"] = answers
    if motions := effects.get("motions"):
        reply["motions"] = [(kind, move_element(move), text) for kind, move, text in motions]
    if "focus" in effects:
        reply["focus"] = _focus_element(state, effects["focus"])
    if not same_place:
        reply["place"] = _place(state)
    return reply


def _answers(state: State, changes: Elements) -> list[str]:
    """What the player must see after this command: a new table's top, and whatever it has said."""
    dealt = ("deal", DRAW, "") in state.effects.get("motions", ())
    answers = ["top"] if dealt or "sides" in changes else []
    answers += map(_ANSWERS.__getitem__, filter(changes.__contains__, _ANSWERS))
    # The same refusal twice changes nothing.
    return [*answers, "remark"] if state.said.rebuff and "say" in state.effects else answers


def _focus_element(state: State, on: Focus) -> str:
    if on == "review" or on == "drill" or on == "calendar":
        return {"review": "step-on", "drill": "question", "calendar": "day-cursor"}[on]
    can_move = state.drill or not state.play.over
    if on != "table" and can_move and on in (DRAW, *state.game_in_hand.free):
        return move_element(on)
    return refuge(state.play)


def position_of(state: State) -> str:
    """Tells one position from another, and shows nothing of either."""
    play, game = state.play, state.play.game
    entries = len(play.notes.log) if isinstance(play, HelperGame) else 0
    return f"{play.id} {len(game.moves)} {game.waste} {game.score} {entries}"


def snapshot_of(state: State, links: list[str]) -> Reply:
    """The table as the next visit will first find it. What isn't saved, it won't find."""
    elements = Screen().changes_to(page_view(State(state.tab, state.play, state.stored)))
    del elements["page"]["data-state"]
    day = str(state.tab.today) if state.play.day else None
    kept = {"elements": elements, "game": state.play.id, "position": position_of(state)}
    snapshot = None if state.stored.troubles else {**kept, "links": links, "day": day}
    return {"snapshot": snapshot, "busy": bool(state.jobs)}


def _place(state: State) -> dict[str, object]:
    play = state.play
    # After a reload, the Daily is today's again unless it is on the table.
    others = [each for mode, each in state.tab.tables.items() if mode not in (play.mode, DAILY)]
    shown = play.mode.address(play, state.tab.today)
    games = {"tables": [play.id, *others], "trail": state.tab.trail}
    return {"exact": play.mode.link(play), "shown": shown, **games}
