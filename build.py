#!/usr/bin/env python3
"""Build, serve or test TriPeaks. Each command sets up what it needs, given Python and Node."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - an old Python must get a message, not a traceback
    sys.exit("TriPeaks needs Python 3.11 or newer.")

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from builder.checks import run_linters, run_tests, run_tool, update_languages
from builder.shell import ROOT, BuildError
from builder.site import build_site
from tripeaks.game.errors import TriPeaksError
from tripeaks.hosting import DEFAULT_PORT, serve_site


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", help="with none, write the site to dist/")
    serve = commands.add_parser("serve", help="build, and serve dist/ on 127.0.0.1")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT)
    test = commands.add_parser(
        "test", help="run the tests; further arguments go to pytest", allow_abbrev=False
    )
    test.add_argument("--quick", action="store_true", help="only those that need no built site")
    commands.add_parser("lint", help="run the linters and type checkers, and check the catalogues")
    languages = commands.add_parser("languages", help="bring the catalogues up to date")
    languages.add_argument("tags", nargs="*", help="languages to add, such as it or pt-PT")
    tool = commands.add_parser("tool", help="run one of py/tools or tests/audits", add_help=False)
    tool.add_argument("name")
    options, rest = parser.parse_known_args()

    if options.command == "test":
        return run_tests(rest, quick=options.quick)
    if options.command == "tool":
        return run_tool(options.name, rest)
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.command == "lint":
        return run_linters()
    if options.command == "languages":
        return update_languages(options.tags)
    build_site(ROOT / "dist")
    if options.command == "serve":
        serve_site(ROOT / "dist", options.port, open_browser=False)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (BuildError, TriPeaksError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
