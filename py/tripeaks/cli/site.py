"""The commands that hand out the page."""

from pathlib import Path

import click

from tripeaks.cli.inputs import Command
from tripeaks.hosting import DEFAULT_PORT, export_site, packaged_site, serve_site


def serving_options(command: Command) -> Command:
    port = click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=DEFAULT_PORT,
        show_default=True,
        help="The browser keeps saves for each port apart.",
    )
    no_browser = click.option("--no-browser", is_flag=True, help="Only print the address.")
    return port(no_browser(command))


@click.command()
@serving_options
def serve(port: int, no_browser: bool) -> None:
    """Serve the game on 127.0.0.1, and open it."""
    serve_site(packaged_site(), port, open_browser=not no_browser)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def export(folder: Path) -> None:
    """Write the site to a new or empty folder, for any static host."""
    export_site(packaged_site(), folder)
    click.echo(f"Wrote the site to {folder}")
