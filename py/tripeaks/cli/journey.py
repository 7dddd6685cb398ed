"""The command that lists the Journey's levels."""

import json

import click

from tripeaks.app.journey.levels import JourneyLevel, all_levels
from tripeaks.app.journey.words import goal_words
from tripeaks.cli.inputs import JSON
from tripeaks.cli.output import print_lines


@click.command()
@JSON
def journey(as_json: bool) -> None:
    """List the Journey's levels. With --json, each goal has a game that meets it."""
    print_lines(map(_as_json if as_json else _as_text, all_levels()), 1)


def _as_text(level: JourneyLevel) -> str:
    goals = ", ".join(map(goal_words, level.stars))
    return f"{level.level:3}  {level.layout:9}  {level.aces:6}  deal {level.number:<9}  {goals}"


def _as_json(level: JourneyLevel) -> str:
    about = level._asdict()
    goals = [
        {"kind": it.kind, **({"target": it.target} if at else {}), "moves": it.moves}
        for at, it in enumerate(about.pop("stars"))
    ]
    return json.dumps({**about, "goals": goals})
