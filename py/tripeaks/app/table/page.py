"""The whole page as it should show, from the state alone."""

from functools import lru_cache

from tripeaks.app.core import AWAY, FELTS, MODES, PARTS, Elements, Mode, Scene, Trouble, View, does
from tripeaks.app.core.state import Offline, Panel, State, Stored
from tripeaks.app.table.placing import INSTALL, MAY_BE_CLEARED
from tripeaks.game import Aces
from tripeaks.language import Words, _, cache_words

_BUTTONS = "classic", "journey", "practice", "daily"


def page_view(state: State, scene: Scene) -> View:
    """Each part is made from a few values and, if it is cached, only when those change."""
    play, stored, away = state.play, state.stored, state.holder.away
    ending = ("lost" if play.game.board else "won") if play.over else None
    return [
        {"page": {"data-state": scene.state, "data-refuge": scene.refuge}},
        _stored_view(stored, play.mode, ending, play.game.aces, bool(state.lookback)),
        _messages(scene.note, scene.busy, state.notice, stored.troubles - state.tab.dismissed),
        _offline_view(state.offline),
        _controls(play.mode, scene.shown),
        _panel_view(state.panel),
        *({} if each is away else each for each in AWAY),
        *scene.view,
    ]


@cache_words(4)
def _controls(mode: Mode, shown: str) -> Elements:
    on = {*shown.split(), *mode.controls.split()}
    view: Elements = {name: {"hidden": name not in on} for name in PARTS}
    view["new-game"]["aria-label"] = words = mode.new_game_words()
    view["new-game-words"] = {"text": words}
    for name in _BUTTONS:
        pressed = str(name == mode.name).lower()
        view[f"mode-{name}"] = {"aria-pressed": pressed, "hidden": name not in MODES}
    return view


@lru_cache(maxsize=2)
def _stored_view(
    stored: Stored, mode: Mode, ending: str | None, aces: Aces, reviewing: bool
) -> Elements:
    settings, way_back = stored.settings, "" if reviewing else stored.way_back
    return {
        "page": {
            "data-mode": mode.name,
            "data-large": settings.large,
            "data-reviewing": reviewing,
            "data-ending": None if reviewing else ending,
            "data-labels": settings.welcome and not reviewing,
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
            "data-command": does("open_game", game=way_back, back=True),
        },
    }


def trouble_words(trouble: Trouble) -> str:
    if trouble == "damaged":
        return _("Part of your save was damaged, and has been set aside. Everything else is here.")
    return _("This browser won't let the game save. Play on, but closing the page will lose it.")


@cache_words(2)
def _messages(note: str, busy: bool, news: Words | None, troubles: frozenset[Trouble]) -> Elements:
    unsaved = "cannot save" in troubles
    notice = "\n".join([*([news()] if news else []), *map(trouble_words, sorted(troubles))])
    return {
        "note": {"text": note, "data-busy": busy},
        "notice": {"hidden": not notice},
        "notice-text": {"text": notice},
        "notice-export": {
            "hidden": news not in (MAY_BE_CLEARED, INSTALL["by hand"]) and not unsaved
        },
        "install": {"hidden": news is not INSTALL["prompt"]},
        "notice-erase": {"hidden": not unsaved},
    }


@cache_words(2)
def _offline_view(offline: Offline) -> Elements:
    text = {
        None: "",
        "whole": _("Ready to play offline."),
        "unconfirmed": _(
            "The offline copy is not confirmed yet, so a reload may need the network."
        ),
        "mending": _("The offline copy is being made again."),
        "partial": _("The offline copy is incomplete, so a reload may need the network."),
        "no room": _(
            "There is no room for a whole offline copy, so a reload may need the network."
        ),
        "none": _("There is no offline copy here, so a reload will need the network."),
    }[offline.copy]
    return {
        "offline-state": {"text": text, "data-copy": offline.copy},
        "offline-note": {"text": text if offline.is_news else ""},
    }


@cache_words(1)
def _panel_view(panel: Panel | None) -> Elements:
    return panel.view() if panel else {}
