"""The map: a path up through ten chapters, with a cursor that keys move."""

from dataclasses import dataclass, replace
from functools import cached_property

from tripeaks.app.core import Elements, Panel, State, Store, command_in, does, own_command
from tripeaks.app.core.play import is_unfinished
from tripeaks.app.journey import levels
from tripeaks.app.journey.levels import CHAPTER, STARS, JourneyLevel, Stars
from tripeaks.app.journey.words import CHAPTERS, stars_words
from tripeaks.app.table.layouts import layout_name, outline
from tripeaks.game import Layout
from tripeaks.language import _, in_order

# Where a chapter's levels stand on the road of `panels/map.html`, in a box of 100 by 150.
_ROAD = [(20, 137), (50, 136), (80, 133), (67, 111), (36, 112)]
_ROAD += [(17, 89), (48, 87), (80, 86), (67, 62), (36, 63)]
_STEPS_BY_KEY = {"ArrowUp": 1, "ArrowRight": 1, "ArrowDown": -1, "ArrowLeft": -1}
_STEPS_BY_KEY |= {"PageUp": CHAPTER, "PageDown": -CHAPTER, "Home": -999, "End": 999}


@dataclass(frozen=True, eq=False)
class Map(Panel):
    name = "map"
    stars: Stars
    # The level on the table, and the one that has the focus: at first, the player's place.
    here: int
    cursor: int

    @cached_property
    def opened(self) -> list[int]:
        return sorted({self.here, *levels.open_levels(self.stars)})

    def refreshed(self, state: State, store: Store) -> State:
        return state._replace(panel=replace(self, stars=self.stars | (store.load(STARS) or set())))

    @own_command
    def map_key(self, state: State, store: Store, name: str) -> State:
        if name not in _STEPS_BY_KEY:
            return state.then(ignored=True)
        at = max(0, self.opened.index(self.cursor) + _STEPS_BY_KEY[name])
        moved = replace(self, cursor=self.opened[: at + 1][-1])
        return state._replace(panel=moved).then(focus="map-cursor")

    def view(self) -> Elements:
        return {"chapters": {"rows": [*map(self._chapter, range(len(CHAPTERS)))]}}

    def _chapter(self, at: int) -> Elements:
        count = sum(levels.chapter_of(level) == at for level, _star in self.stars)
        return {
            "land": {"href": f"#land-{at}"},
            "name": {"text": CHAPTERS[at]()},
            "total": {"text": f"{count}/{3 * CHAPTER}"},
            "levels": {"rows": [*map(self._stop, levels.all_levels()[at * CHAPTER :], _ROAD)]},
        }

    def _stop(self, level: JourneyLevel, place: tuple[int, int]) -> Elements:
        number, layout = level.level, Layout.named(level.layout)
        count = sum((number, star) in self.stars for star in (1, 2, 3))
        status = stars_words(count) if number in self.opened else _("not open yet")
        name = _("Level {level}").format(level=number)
        button: dict[str, object] = {
            "id": "map-cursor" if number == self.cursor else None,
            "tabindex": 0 if number == self.cursor else -1,
            "disabled": number not in self.opened,
            "aria-current": "step" if number == self.here else None,
            "aria-label": in_order([name, layout_name(layout), status]),
            "data-level": number,
            "data-stars": count,
            "data-command": does("open_link", link=f"#level={number}"),
            "--count": count,
            "--across": place[0],
            "--down": place[1],
        }
        return {"stop": button, "outline": {"d": outline(layout)}, "number": {"text": number}}


@command_in("journey")
def open_map(state: State, store: Store) -> State:
    here, stars = levels.level_of(state.play).level, state.stored.own.stars
    ahead = min((level for level in levels.uncleared(stars) if level >= here), default=here)
    place = here if is_unfinished(state.play) else ahead
    return state.opening(Map(stars, here, place)).then(focus="map-cursor")
