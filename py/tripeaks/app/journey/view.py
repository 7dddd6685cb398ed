"""A level on the table: its goals, its ending, and the winning line that it offers."""

from tripeaks.app.core import Elements, Play, Said, Scene, State, Store, command_in, does
from tripeaks.app.journey import JOURNEY, Progress, levels, words
from tripeaks.app.journey.levels import LAST_LEVEL, Star, Stars, chapter_of, level_of
from tripeaks.app.table import placing, speech
from tripeaks.game import STOCK_SIZE
from tripeaks.language import Words, _, lazy, sentence

_FAILURES_BEFORE_A_LINE = 3


def level_scene(state: State, scene: Scene) -> Scene:
    play, progress, level = state.play, state.stored.own, level_of(state.play)
    goals = [
        _goal(play, star, owned=(level.level, at) in progress.stars, barred=play.helped and at > 1)
        for at, star in enumerate(level.stars, 1)
    ]
    view: Elements = {
        "goals": {"rows": goals},
        "star-count": {"text": len(progress.stars)},
        "level-name": {"text": _("Level {level}").format(level=level.level)},
    }
    note, shown = scene.note, scene.shown
    if play.over:
        view |= _ending(play, progress.stars)
        shown += " stars-won level-on" + " next-step" * bool(view["next-step"] and not note)
    if not note and _offers_a_line(play, progress):
        note = _("Stuck? Follow a winning line, for one star.")
        shown += " show-line"
    elif not (note or play.game.moves) and level.aces == "strict":
        note = words.STRICT()
    return scene._replace(view=[*scene.view, view], shown=shown, note=note)


def _goal(play: Play, star: Star, *, owned: bool, barred: bool) -> Elements:
    have, spare = star.progress(play.game), star.kind == "spare"
    status = "met" if star.is_met_in(play.game) else "open"
    if barred or (status == "open" and (play.over or (spare and have < star.target))):
        status = "missed"
    said = {"met": _("Met."), "missed": _("Missed."), "open": ""}[status]
    return {
        "goal": {"data-goal": status, "--done": have / (STOCK_SIZE if spare else star.target)},
        "star": {"--count": int(owned)},
        "picture": {"href": f"#icon-{star.kind}"},
        "progress": {"text": have if spare else f"{min(have, star.target)}/{star.target}"},
        "words": {"text": words.goal_words(star)},
        "status": {"text": " ".join([said, _("You have this star.") * owned])},
    }


def _ending(play: Play, stars: Stars) -> Elements:
    level, earned = level_of(play).level, levels.earned_by(play)
    again: dict[str, object] = {"text": _("Try again"), "data-command": does("new_game")}
    onward: dict[str, object] = {"text": _("See the map"), "data-command": does("open_map")}
    if level < LAST_LEVEL:
        link = f"#level={level + 1}"
        onward = {"text": _("Next level"), "data-command": does("open_link", link=link)}
    if play.game.state == "won":
        main, other = onward, {} if {(level, 2), (level, 3)} <= stars else again
    else:
        main, other = again, onward if level + 1 in levels.open_levels(stars) else {}
    rows = [{"star": {"--count": int((level, at) in earned), "--at": at}} for at in (1, 2, 3)]
    return {
        "stars-won": {"rows": rows, "aria-label": words.stars_words(len(earned))},
        "level-on": main,
        "next-step": other,
        "postcard-land": {"href": f"#land-{chapter_of(level)}"},
    }


def with_moment(state: State, had: Stars, stars: Stars) -> State:
    """The first win at the last level, or the one that completes a chapter, gets its picture."""
    level = level_of(state.play).level
    if (level, 1) not in stars - had:
        return state
    if level == LAST_LEVEL:
        said: Words = lazy("You have reached the summit. What a climb!")
    elif chapter_of(level) not in map(chapter_of, levels.uncleared(stars)):
        said = sentence("Chapter complete: {name}!", name=words.CHAPTERS[chapter_of(level)])
    else:
        return state
    return state._replace(said=Said(said, offer="postcard")).saying(said())


def _offers_a_line(play: Play, progress: Progress) -> bool:
    cleared = (level_of(play).level, 1) in progress.stars
    between_goes = play.over or not (play.game.moves or play.guide)
    return progress.failures >= _FAILURES_BEFORE_A_LINE and between_goes and not cleared


@command_in("journey")
def show_line(state: State, store: Store) -> State:
    if not _offers_a_line(play := state.play, state.stored.own):
        return state
    guide = level_of(play).stars[0].moves
    go = JOURNEY.second_go(play, play.game.start, store.entropy())
    state = placing.put(state, store, go._replace(helped=True, guide=guide), "replace")
    return state.saying(speech.advised(go.game, guide[0]))
