"""A whole challenge in another app, followed through the page's hooks and checked by the solver."""

from collections.abc import Iterator

from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Game, most, winnable
from tripeaks.game import RANK_LETTERS, Goal, rewound


def helper_for(goal: Goal, brought: int = 0) -> HeadlessPage:
    page = HeadlessPage(MemoryDevice(), link="#helper")
    fields = {
        "several": True,
        "goal": goal.kind,
        "scoring": goal.scoring,
        "target": str(goal.target),
    }
    for field, value in fields.items():
        page.do(f"choose_{field}", value=value)
    page.do("choose_target", value=str(brought), field="brought")
    return page


def follow(page: HeadlessPage, game: Game) -> Game:
    """Until the deal is done, or the goal is reached or lost."""
    while page.state == "playing" and page["carry-on"]["hidden"]:
        marked = (name for name, look in page.elements.items() if look.get("data-asked"))
        if (asked := next(marked, None)) is None and not page["plan"]["hidden"]:
            moves = page["plan"]["data-moves"].split()
            game = game.play(*(move if move == "draw" else int(move) for move in moves))
            asked = page["plan"]["data-asks"]
        if asked is not None:
            slot = str(asked).removeprefix("slot-")
            card = game.waste if slot == "waste" else game.seen.free[int(slot)]
            page.do("key", name=RANK_LETTERS[card.rank])
        elif page["rewind"]["hidden"]:
            page.click(page["plan-done"])
        else:
            assert game.board, "a cleared board can't be undone"
            game = rewound(game, len(game.moves) - page["rewind"]["data-moves"])
            page.do("rewind")
    return game


def earned_in(game: Game, goal: Goal) -> int:
    """Worked out here, and not by the goal."""
    taken = [game.deal.cards[move].rank for move in game.moves if move != "draw"]
    if goal.kind != "score":
        return (
            int(len(taken) == 28)
            if goal.kind == "clear"
            else taken.count(RANK_LETTERS.index(goal.kind))
        )
    tops = (0, 500, 1500, 6500)[len({0, 1, 2} - game.board)]
    return game.score if goal.scoring == "classic" else tops + sum(100 * n * n for n in game.runs)


def take_challenge(goal: Goal, deals: Iterator[Game], brought: int = 0) -> list[Game]:
    """The deals that it took. It fails on a wrong total, or a deal that could do better."""
    page, total, played = helper_for(goal, brought), brought, list[Game]()
    while page.state != "won":
        if played:
            page.do("carry_on")
        start, needed = next(deals), (goal.target or 0) - total
        page.do("choose_aces", value=start.aces)
        played.append(game := follow(page, start))
        total += (earned := earned_in(game, goal))
        assert page["so-far"]["text"] == total, "a wrong total"
        assert (page.state == "won") == (earned >= needed), "a wrong ending"
        allowed = (
            winnable(start) if goal.kind == "clear" else most(start, goal.kind, goal.scoring).most
        )
        assert earned >= needed or allowed < needed, "the target was in reach"
        if earned < needed and game.board:
            assert not winnable(start), "a board was lost that could have been cleared"
            assert earned == allowed, "the deal allowed more"
    return played
