"""What the Journey calls its chapters and goals, and says of a level."""

from tripeaks.app.core import Play
from tripeaks.app.journey.levels import Star, all_levels, chapter_of, earned_by, level_of
from tripeaks.app.table.layouts import layout_name
from tripeaks.app.table.position import points
from tripeaks.language import _, counted, lazy, listed, ngettext

CHAPTERS = (
    # Translators: the Journey's ten chapters, each a place on its map.
    lazy("Green Meadows"),
    lazy("Pine Woods"),
    lazy("Mirror Lake"),
    lazy("Golden Dunes"),
    lazy("The Old Castle"),
    lazy("Red Canyon"),
    lazy("Frozen Pass"),
    lazy("Fire Mountain"),
    lazy("Northern Lights"),
    lazy("The Summit"),
)
_LESSONS = {
    1: lazy("Take cards one after another, with no draw, to make a run."),
    2: lazy("A run can go from a king to an ace, and back."),
    3: lazy("Of two cards that fit, take the one that turns over more."),
    4: lazy("Keep a card back now, and it may lengthen a run later."),
}
INVITATION = lazy("A hundred levels await:")
STRICT = lazy("In this level, kings and aces don't go together.")


def goal_words(star: Star) -> str:
    return {
        # Translators: a level's three goals share one row of a small phone: 15 letters each.
        "clear": _("Clear it all"),
        "run": _("Run of {count}"),
        "score": points(star.target),
        # Translators: the cards that are still in the stock when the board is clear.
        "spare": ngettext("Spare {count} card", "Spare {count} cards", star.target),
    }[star.kind].format(count=star.target)


def stars_words(count: int) -> str:
    return counted("{count} star", "{count} stars", count)


def caption(play: Play) -> str:
    level = level_of(play)
    if play.helped:
        return _("This go has had help, so it can earn only the first star.")
    if lesson := STRICT if level.aces == "strict" else _LESSONS.get(level.level):
        return lesson()
    if level == next(each for each in all_levels() if each.layout == level.layout):
        return _("A new layout: {layout}.").format(layout=layout_name(play.game.layout))
    return CHAPTERS[chapter_of(level.level)]()


def briefing(play: Play) -> str:
    goals = listed(map(goal_words, level_of(play).stars))
    return " ".join([_("Goals: {goals}.").format(goals=goals), caption(play)])


def news(before: Play, after: Play) -> list[str]:
    """What a move has done for the goals."""
    if after.over and not before.over:
        return [_("This go earns {stars}.").format(stars=stars_words(len(earned_by(after))))]
    met = (it for it in level_of(after).stars if not it.is_met_in(before.game))
    met = (it for it in met if it.is_met_in(after.game) and not after.helped)
    return [_("Goal met: {goal}.").format(goal=goal_words(it)) for it in met]
