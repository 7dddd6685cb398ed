"""The middle of each card's face, put together from the parts in `static/art/cards.svg`."""

from tripeaks.game.cards import RANK_LETTERS, SUIT_LETTERS

WIDTH, HEIGHT = 84, 88
LEFT, MIDDLE, RIGHT = 18, 42, 66
_SUIT_BOX = 32


def _sides(*heights: float) -> list[tuple[float, float]]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


def _middle(*heights: float) -> list[tuple[float, float]]:
    return [(MIDDLE, y) for y in heights]


# For each rank: the size of a pip, and the centre of each.
PIPS: dict[str, tuple[int, list[tuple[float, float]]]] = {
    "A": (56, _middle(44)),
    "2": (28, _middle(23, 65)),
    "3": (24, _middle(17, 44, 71)),
    "4": (26, [(x, y) for x in (23, 61) for y in (23, 65)]),
    "5": (23, _sides(18, 70) + _middle(44)),
    "6": (23, [(x, y) for x in (23, 61) for y in (17, 44, 71)]),
    "7": (21, _sides(17, 44, 71) + _middle(30.5)),
    "8": (21, _sides(17, 44, 71) + _middle(30.5, 57.5)),
    "9": (18, _sides(14, 34, 54, 74) + _middle(44)),
    "T": (18, _sides(14, 34, 54, 74) + _middle(24, 64)),
}


def _pips(size: float, centres: list[tuple[float, float]]) -> str:
    """One path, since the browser restyles every element of a face whenever a card changes."""
    scale = size / _SUIT_BOX
    corners = (f"M{(x - size / 2) / scale:.4g} {(y - size / 2) / scale:.4g}@" for x, y in centres)
    return f'<path transform="scale({scale:g})" d="{"".join(corners)}"/>'


def _face(code: str) -> str:
    rank = code[0]
    if rank in PIPS:
        drawing = _pips(*PIPS[rank])
    else:
        drawing = f'<use href="#court-{rank}"/>{_pips(12, _middle(79))}'
    # A narrow card shows the middle of a portrait, and not a smaller one.
    fit = 'preserveAspectRatio="xMidYMax slice"'
    return f'<symbol id="art-{code}" viewBox="0 0 {WIDTH} {HEIGHT}" {fit}>{drawing}</symbol>'


def card_faces() -> str:
    """Of a suit called ? and shaped @, from which `drawSuits` in `show/bind.js` makes all four."""
    faces = "".join(_face(f"{rank}?") for rank in RANK_LETTERS)
    tag = f'<script type="text/plain" id="suit-of-faces" data-suits="{SUIT_LETTERS}">'
    return f"{tag}{faces}</script>"
