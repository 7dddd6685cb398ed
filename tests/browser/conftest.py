import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from builder.languages.catalogues import write
from builder.site import assemble, site_parts, xz
from languages import PSEUDO, pseudo_catalogue
from programs import copy_with_tools
from screens import HIDE_ART, in_a_frame
from support.browser import DIST, Table, chromium
from tabs import Tabs

# Playwright's own 5 seconds would make every wait for the solver a test of the machine's speed.
expect.set_options(timeout=60_000)
# The first four spare each profile a renderer for its address bar. The flag replaces Playwright's
# own, and the rest are from that: most keep Chromium off the network.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)


@pytest.fixture(scope="session")
def browser():
    assert (DIST / "index.html").exists(), "There is no site: run `python3 build.py test`."
    elsewhere = "--host-resolver-rules=MAP elsewhere.test 127.0.0.1"
    with chromium(elsewhere, f"--disable-features={UNWANTED}", "--disable-gpu") as browser:
        yield browser


def watched_context(browser, faults, **options):
    """An uncaught error or a request to another host is a fault."""
    ours = ("http://127.0.0.1:", "http://elsewhere.test:", "file:", "blob:", "data:")
    usual = {"viewport": {"width": 1366, "height": 650}, "reduced_motion": "reduce"}
    context = browser.new_context(**usual | options)
    context.add_init_script(HIDE_ART)
    context.on("weberror", lambda error: faults.append(error.error.message))
    context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
    return context


@pytest.fixture
def new_context(browser):
    """Makes real profiles, in which every page starts a Pyodide of its own."""
    contexts, faults = [], []

    def make(**options):
        contexts.append(watched_context(browser, faults, **options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def _tabs(browser):
    faults = []
    return Tabs(watched_context(browser, faults)), faults


@pytest.fixture
def context(_tabs):
    """A profile with no saves, whose tabs borrow Pyodide. It may have the offline copy."""
    tabs, faults = _tabs
    yield tabs
    tabs.reset()
    found, faults[:] = faults[:], []
    assert found == []


@pytest.fixture
def first_visit(context):
    """For a test that watches the downloads, or meddles with them or with the offline copy."""
    context.forget_the_site()


@pytest.fixture
def server(context):
    return context.server


@pytest.fixture(scope="session")
def pseudo_site(tmp_path_factory):
    """The site with one more catalogue, which is all that a new language needs."""
    source = copy_with_tools(tmp_path_factory.mktemp("pseudo") / "source")
    write(pseudo_catalogue(), source / f"py/tripeaks/locale/{PSEUDO}.po")
    subprocess.run([sys.executable, "build.py"], cwd=source, check=True)
    return source / "dist"


@pytest.fixture(scope="session")
def second_build(tmp_path_factory):
    """A build whose engine has another name for the waste."""
    parts, engine, site = site_parts(), BytesIO(), tmp_path_factory.mktemp("second")
    with ZipFile(BytesIO(parts["engine.zip"])) as old, ZipFile(engine, "w") as new:
        for name in old.namelist():  # In bytecode a string has its length before it.
            new.writestr(name, old.read(name).replace(b"\rWaste: {card}", b"\rAgain: {card}"))
    parts |= {"engine.zip": engine.getvalue(), "engine.zip.xz": xz(engine.getvalue())}
    for name, content in assemble(parts).items():
        (site / name).write_bytes(content)
    return site


@pytest.fixture
def open_in(request, context, server):
    """Makes a first visit, in a browser that is set to a language."""

    def open_in(language, *, framed=False):
        context.reset()
        context.forget_the_site()
        if language == PSEUDO:
            server.folders["/"] = request.getfixturevalue("pseudo_site")
        context.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{ value: ['{language}'] }})"
        )
        page = context.new_page()
        return in_a_frame(page, server.url()) if framed else Table(page).open(server.url())

    return open_in


@pytest.fixture
def open_table(context, server):
    """Opens a tab at a link, with scripts that run before the page's own."""

    def open_table(*scripts, link=""):
        for script in scripts:
            context.add_init_script(script)
        return Table(context.new_page()).open(server.url() + link)

    return open_table


@pytest.fixture
def table(open_table):
    return open_table()


@pytest.fixture
def page(table):
    return table.page
