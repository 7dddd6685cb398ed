"""The `tripeaks` command. None of it is sent to the browser."""

import sys

import click

from tripeaks.cli.batch import INTERRUPTED
from tripeaks.cli.coach import coach
from tripeaks.cli.deal import deal
from tripeaks.cli.encoding import fit_output_to_its_encoding
from tripeaks.cli.hint import hint
from tripeaks.cli.review import review
from tripeaks.cli.site import export, serve, serving_options
from tripeaks.cli.solve import solve
from tripeaks.game import TriPeaksError
from tripeaks.reading.notes import LineError

_UNUSABLE_INPUT = 2


@click.group(
    commands=[serve, export, solve, hint, coach, review, deal],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@serving_options
@click.version_option(package_name="tripeaks")
@click.pass_context
def tripeaks(context: click.Context, port: int, no_browser: bool) -> None:
    """TriPeaks solitaire. With no command, serve the game and open it."""
    context.default_map = {"serve": {"port": port, "no_browser": no_browser}}
    if context.invoked_subcommand is None:
        context.invoke(serve, port=port, no_browser=no_browser)


def main() -> None:
    fit_output_to_its_encoding()
    try:
        sys.exit(tripeaks.main(prog_name="tripeaks", standalone_mode=False))
    except click.Abort:
        sys.exit(INTERRUPTED)
    except (click.ClickException, TriPeaksError) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else str(error)
        if isinstance(error, LineError) and error.flag:
            message += f" Or give {error.flag}."
        click.echo(f"tripeaks: {' '.join(message.split())}", err=True)
        sys.exit(_UNUSABLE_INPUT)
