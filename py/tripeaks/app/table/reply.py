"""A state as the page takes it. `Reply` in `static/types.d.ts` says what each field does."""

from tripeaks.app.core import MODES, Elements, Scene, Screen, State
from tripeaks.app.table.page import page_view
from tripeaks.app.table.position import move_element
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
    effects, scene = state.effects, state.holder.scene(state)
    reply: Reply = {**effects, "busy": bool(state.jobs)}
    reply["elements"] = changes = screen.changes_to(page_view(state, scene))
    if answers := _answers(state, changes):
        reply["reveal"] = [*answers, *scene.in_view.split()]
    if motions := effects.get("motions"):
        reply["motions"] = [(kind, move_element(move), text) for kind, move, text in motions]
    if "focus" in effects:
        reply["focus"] = _focus_element(state, scene, effects["focus"])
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


def _focus_element(state: State, scene: Scene, on: int | str) -> str:
    if isinstance(on, str) and on not in ("table", DRAW):
        return on
    can_move = state.lookback or not state.play.over
    if can_move and on in (DRAW, *state.holder.position(state).free):
        return move_element(on if isinstance(on, int) else DRAW)
    return scene.refuge


def position_of(state: State) -> str:
    """Tells one position from another, and shows nothing of either."""
    play, game = state.play, state.play.game
    return f"{play.id} {len(play.made)} {game.waste} {game.score}"


def snapshot_of(state: State, links: list[str]) -> Reply:
    """The table as the next visit will first find it. What isn't saved, it won't find."""
    bare = State(state.tab, state.play, state.stored)
    elements = Screen().changes_to(page_view(bare, bare.holder.scene(bare)))
    del elements["page"]["data-state"]
    day = str(state.tab.today) if state.play.mode.fixed else None
    kept = {"elements": elements, "game": state.play.id, "position": position_of(state)}
    snapshot = None if state.stored.troubles else {**kept, "links": links, "day": day}
    return {"snapshot": snapshot, "busy": bool(state.jobs)}


def _place(state: State) -> dict[str, object]:
    play = state.play
    # After a reload, a mode of fixed games opens on its usual one, unless it has the table.
    tables = [it for mode, it in state.tab.tables.items() if not MODES[mode].fixed]
    shown = play.mode.address(play, state.tab.today)
    games = {"tables": [*dict.fromkeys([play.id, *tables])], "trail": state.tab.trail}
    return {"exact": play.mode.link(play), "shown": shown, **games}
