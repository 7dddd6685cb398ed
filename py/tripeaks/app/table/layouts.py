"""A layout as the page shows it: its name, its places on the table, and its small picture."""

from collections.abc import Set as AbstractSet

from tripeaks.app.core import Elements
from tripeaks.game import FULL_BOARD, Layout
from tripeaks.language import cache_words, pgettext


def layout_name(layout: Layout) -> str:
    return {
        # Translators: the shape in which the cards lie. There is room for about ten letters.
        "peaks": pgettext("a layout", "Peaks"),
        "wall": pgettext("a layout", "Wall"),
        "volcano": pgettext("a layout", "Volcano"),
        "crown": pgettext("a layout", "Crown"),
        "slope": pgettext("a layout", "Slope"),
        "butterfly": pgettext("a layout", "Butterfly"),
        "dunes": pgettext("a layout", "Dunes"),
        "valley": pgettext("a layout", "Valley"),
        "twins": pgettext("a layout", "Twins"),
        "castle": pgettext("a layout", "Castle"),
    }[str(layout.name)]


def _columns(layout: Layout) -> float:
    return 1 + max(place.column for place in layout.places)


def _sun(layout: Layout) -> dict[str, float]:
    """The most open column near the middle, and its rows of sky: with its neighbours, and alone."""

    def sky(column: float) -> tuple[int, ...]:
        gaps = [(row, abs(at - column)) for row, at in layout.places]
        return tuple(min([2, *(row for row, gap in gaps if gap < reach)]) for reach in (1.5, 1))

    last = _columns(layout) - 1
    inner = (half / 2 for half in range(2, int(2 * last) - 1))
    column = max(inner, key=lambda at: (sky(at), -abs(at - last / 2), at))
    return dict(zip(("--sun-column", "--valley", "--notch"), (column, *sky(column)), strict=True))


@cache_words(2)
def layout_view(layout: Layout) -> Elements:
    view: Elements = {
        f"slot-{slot}": {"--row": row, "--column": column, "data-top": slot in layout.tops}
        for slot, (row, column) in enumerate(layout.places)
    }
    size = {"--rows": len(layout.row_sizes), "--columns": _columns(layout)}
    view["page"] = {"data-layout": layout.name, **size, **_sun(layout)}
    view["board"] = {"aria-label": layout_name(layout)}
    tops = (layout.places[slot] for slot in sorted(layout.tops))
    view["mountains"] = {"rows": [{"top": {"--row": row, "--column": at}} for row, at in tops]}
    return view


def outline(layout: Layout, board: AbstractSet[int] = FULL_BOARD) -> str:
    """An SVG path with a card at each of these slots, in the middle of a box of 39 by 24."""
    left, top = 20 - 2 * _columns(layout), 12.5 - 2.5 * len(layout.row_sizes)
    places = (layout.places[slot] for slot in sorted(board))
    return "".join(f"M{left + 4 * column:g} {top + 5 * row:g}h3v4h-3z" for row, column in places)
