"""The `tripeaks` command. None of it is sent to the browser."""

import sys
from pathlib import Path

import click

from tripeaks.cli.coaching import coach, hint, review
from tripeaks.cli.output import INTERRUPTED, fit_output_to_its_encoding
from tripeaks.cli.solving import deal, journey, layouts, solve
from tripeaks.game import TriPeaksError
from tripeaks.hosting import DEFAULT_PORT, export_site, packaged_site, serve_site
from tripeaks.reading.notes import LineError

_UNUSABLE_INPUT = 2
_PORT = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="The browser keeps saves for each port apart.",
)
_NO_BROWSER = click.option("--no-browser", is_flag=True, help="Only print the address.")


@click.command()
@_PORT
@_NO_BROWSER
def serve(port: int, no_browser: bool) -> None:
    """Serve the game on 127.0.0.1, and open it."""
    serve_site(packaged_site(), port, open_browser=not no_browser)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def export(folder: Path) -> None:
    """Write the site to a new or empty folder, for any static host."""
    export_site(packaged_site(), folder)
    click.echo(f"Wrote the site to {folder}")


@click.group(
    commands=[serve, export, solve, hint, coach, review, deal, layouts, journey],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@_PORT
@_NO_BROWSER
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
