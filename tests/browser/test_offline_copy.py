"""The offline copy, when the browser takes some or all of it away."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from support.browser import DIST, KEPT, Table

pytestmark = pytest.mark.usefixtures("first_visit")

FILES = sorted(file.name for file in DIST.glob("*") if file.name != "sw.js")
REMOVE = """async (start) => {
  const name = `tripeaks ${new URL(".", location)}`;
  if (!start) return caches.delete(name);
  const copy = await caches.open(name);
  for (const request of await copy.keys()) {
    if (new URL(request.url).pathname.startsWith(`/${start}`)) await copy.delete(request);
  }
}"""
DAMAGE = """async ([start, how]) => {
  const copy = await caches.open(`tripeaks ${new URL(".", location)}`);
  const request = (await copy.keys()).find(({ url }) => url.includes(`/${start}`));
  const file = await copy.match(request);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const half = bytes.length >> 1;
  const body = how === "altered" ? bytes.fill(0, half, half * 1.5) : bytes.slice(0, half);
  await copy.put(request, new Response(body, how === "replaced" ? {} : file));
}"""
NOTE_STATES = """window.said = [];
addEventListener("DOMContentLoaded", () => {
  const state = document.getElementById("offline-state");
  if (!state) return;
  const note = () => said.push(state.dataset.copy);
  new MutationObserver(note).observe(state, { attributeFilter: ["data-copy"], childList: true });
});"""
TAB_COMES_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
NETWORK_COMES_BACK = "dispatchEvent(new Event('online'))"


@pytest.fixture
def table(open_table):
    table = open_table(NOTE_STATES)
    table.wait_until_offline_ready()
    table.play("draw")
    return table


def remove(table, start=""):
    """Take away the files whose names start so, or the whole cache, and the HTTP cache's spares."""
    table.page.evaluate(REMOVE, start)
    devtools(table).send("Network.clearBrowserCache")
    table.page.evaluate("said = []")


def devtools(table):
    return table.page.context.new_cdp_session(table.page)


def hears(table, state):
    """Wait for the menu to give this state afresh."""
    table.page.wait_for_function("state => said.at(-1) === state", arg=state, polling=20)


def never_said_ready(table):
    return "whole" not in table.page.evaluate("said")


def assert_plays_offline(table, server):
    server.stop()
    devtools(table).send("Network.clearBrowserCache")
    assert (table.reload().state, table.text("#stock-count")) == ("playing", "22")


@pytest.mark.parametrize("gone", ["", "index", "python"])
def test_a_visit_fetches_what_is_gone_once_and_only_then_says_ready(table, server, gone):
    remove(table, gone)
    server.sent.clear()
    hears(table.reload(), "whole")
    assert table.page.evaluate(KEPT) == FILES
    sent = Counter(name for name, _ in server.sent)
    assert {sent[name] for name in FILES if name.startswith(gone)} == {1}
    assert_plays_offline(table, server)


def test_a_damaged_file_alone_is_fetched_again_and_the_game_goes_on(new_context, server):
    # With a Pyodide of its own, since a borrowed one would pass over its files.
    table = Table(new_context().new_page()).open(server.url())
    table.wait_until_offline_ready()
    table.play("draw")
    altered = dict.fromkeys(("index", "pyodide", "library", "engine"), "altered")
    for file, how in (altered | {"python": "cut off", "words": "replaced"}).items():
        table.page.evaluate(DAMAGE, [file, how])
        server.sent.clear()
        assert (table.reload().state, table.text("#stock-count")) == ("playing", "22")
        table.wait_until_offline_ready()
        assert {re.split("[-.]", name)[0] for name, _ in server.sent} - {"sw"} == {file, "index"}
    assert_plays_offline(table, server)


def test_offline_a_damaged_file_asks_for_the_network_and_the_rest_is_kept(table, server):
    table.page.evaluate(DAMAGE, ["engine", "cut off"])
    server.stop()
    assert "connection" in table.reload().text("#failure-detail")
    assert table.page.evaluate(KEPT) == [name for name in FILES if "engine" not in name]


def test_a_return_visit_with_a_whole_copy_fetches_nothing_and_shows_no_note(table, server):
    expect(table.page.locator("#offline-note")).to_contain_text("Ready")
    server.sent.clear()
    hears(table.reload(), "whole")
    assert {name for name, _ in server.sent} <= {"sw.js"}
    assert table.text("#offline-note") == ""


@pytest.mark.parametrize("event", [TAB_COMES_BACK, NETWORK_COMES_BACK], ids=["tab", "network"])
def test_a_copy_emptied_under_an_open_page_is_made_again(table, server, event):
    remove(table)
    table.page.evaluate(event)
    hears(table, "whole")
    assert table.page.evaluate("said[0]") == "mending"
    assert table.page.evaluate(KEPT) == FILES
    assert_plays_offline(table, server)


def test_a_worker_removed_under_an_open_page_is_installed_again(table, server):
    origin = server.url().rstrip("/")
    gone = {"origin": origin, "storageTypes": "service_workers,cache_storage"}
    devtools(table).send("Storage.clearDataForOrigin", gone)
    table.page.evaluate(f"said = []; {TAB_COMES_BACK}")
    hears(table, "whole")
    expect(table.page.locator("#update")).to_be_hidden()
    assert_plays_offline(table, server)


@pytest.mark.parametrize("fault", ["missing", "altered"])
def test_a_file_that_cannot_be_had_is_owned_up_to_and_fetched_later(table, server, fault):
    remove(table, "notices")
    server.faults["notices"] = fault
    hears(table.reload(), "partial")
    assert never_said_ready(table)
    assert "incomplete" in table.text("#offline-note")
    server.faults.clear()
    table.page.evaluate(NETWORK_COMES_BACK)
    hears(table, "whole")
    assert table.page.evaluate(KEPT) == FILES


def test_a_first_copy_that_failed_is_tried_again(open_table, server):
    server.faults["notices"] = "missing"
    table = open_table(NOTE_STATES)
    hears(table, "none")
    server.faults.clear()
    table.page.evaluate(NETWORK_COMES_BACK)
    hears(table, "whole")
    assert table.page.evaluate(KEPT) == FILES


def test_with_no_room_it_says_so_and_makes_the_copy_when_there_is(table, server):
    remove(table)
    tools, origin = devtools(table), {"origin": server.url().rstrip("/")}
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1_000_000})
    hears(table.reload(), "no room")
    assert (table.state, never_said_ready(table)) == ("playing", True)
    tools.send("Storage.overrideQuotaForOrigin", origin)
    table.page.evaluate(TAB_COMES_BACK)
    hears(table, "whole")
    assert_plays_offline(table, server)


@pytest.mark.parametrize("gone", ["", "engine"])
def test_a_server_that_has_moved_on_starts_its_own_build(table, server, second_build, gone):
    remove(table, gone)
    server.folders["/"] = second_build
    assert table.reload().state == "playing"
    hears(table, "whole")
    assert next(second_build.glob("engine-*")).name in table.page.evaluate(KEPT)
    expect(table.page.locator("#update")).to_be_hidden()
    assert_plays_offline(table, server)


def test_an_open_page_whose_build_is_gone_offers_the_new_one(table, server, second_build):
    remove(table)
    server.folders["/"] = second_build
    table.page.evaluate(TAB_COMES_BACK)
    expect(table.page.locator("#update")).to_be_visible()
    hears(table, "whole")
    assert_plays_offline(table, server)


def test_offline_without_an_icon_it_plays_and_does_not_say_ready(table, server):
    remove(table, "icon-512")
    assert_plays_offline(table, server)
    hears(table, "partial")
    assert never_said_ready(table)


def test_offline_without_the_page_it_asks_for_the_network(table, server):
    remove(table)
    server.stop()
    table.page.reload()
    assert "online" in table.text("body")
