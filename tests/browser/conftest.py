import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from builder.languages.catalogues import write
from languages import PSEUDO, pseudo_catalogue
from programs import copy_with_tools
from tools.browser import DIST, Table, chromium
from tools.server import Server

# Playwright's own 5 seconds would make every wait for the solver a test of the machine's speed.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="package")
def browser():
    assert (DIST / "index.html").exists(), "There is no site: run `python3 build.py test`."
    # A test is over before optimised wasm or an imitated GPU could repay their cost.
    quick = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up", "--disable-gpu"
    with chromium("--host-resolver-rules=MAP elsewhere.test 127.0.0.1", *quick) as browser:
        yield browser


@pytest.fixture
def server():
    with Server({"/": DIST}) as server:
        yield server


@pytest.fixture
def new_context(browser):
    """Makes browser profiles. An uncaught error or a request to another host fails the test."""
    contexts, errors, addresses = [], [], []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 650}, **options})
        context.on("weberror", lambda error: errors.append(error.error.message))
        context.on("request", lambda request: addresses.append(request.url))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert errors == []
    ours = ("http://127.0.0.1:", "http://elsewhere.test:", "file:", "blob:", "data:")
    assert [address for address in addresses if not address.startswith(ours)] == []


@pytest.fixture(scope="package")
def pseudo_site(tmp_path_factory):
    """The site with one more catalogue, which is all that a new language needs."""
    source = copy_with_tools(tmp_path_factory.mktemp("pseudo") / "source")
    write(pseudo_catalogue(), source / f"py/tripeaks/locale/{PSEUDO}.po")
    subprocess.run([sys.executable, "build.py"], cwd=source, check=True)
    return source / "dist"


@pytest.fixture
def open_in(request, new_context):
    """Makes a first visit, in a browser that is set to a language."""
    with ExitStack() as servers:

        def open_in(language):
            site = request.getfixturevalue("pseudo_site") if language == PSEUDO else DIST
            server = servers.enter_context(Server({"/": site}))
            return Table(new_context(locale=language).new_page()).open(server.url())

        yield open_in


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def table(context, server):
    return Table(context.new_page()).open(server.url())


@pytest.fixture
def page(table):
    return table.page
