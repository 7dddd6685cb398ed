"""The middle of each card's face, put together from the parts in `static/art/cards.svg`."""

from tripeaks.cards import RANK_LETTERS, SUIT_LETTERS

WIDTH, HEIGHT = 84, 88
LEFT, MIDDLE, RIGHT = 18, 42, 66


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


def _pip(suit: str, size: float, x: float, y: float) -> str:
    corner = f'x="{x - size / 2:g}" y="{y - size / 2:g}"'
    return f'<use href="#suit-{suit}" {corner} width="{size}" height="{size}"/>'


def _face(code: str) -> str:
    rank, suit = code[0], code[1]
    if rank in PIPS:
        size, centres = PIPS[rank]
        drawing = "".join(_pip(suit, size, *centre) for centre in centres)
    else:
        drawing = f'<use href="#court-{rank}"/>{_pip(suit, 12, MIDDLE, 79)}'
    # A narrow card shows the middle of a portrait, and not a smaller one.
    fit = 'preserveAspectRatio="xMidYMax slice"'
    return f'<symbol id="art-{code}" viewBox="0 0 {WIDTH} {HEIGHT}" {fit}>{drawing}</symbol>'


def card_faces() -> str:
    """Those of a suit called ?, from which `drawSuits` in `show/bind.js` makes all four."""
    faces = "".join(_face(f"{rank}?") for rank in RANK_LETTERS)
    tag = f'<script type="text/plain" id="suit-of-faces" data-suits="{SUIT_LETTERS}">'
    return f"{tag}{faces}</script>"
