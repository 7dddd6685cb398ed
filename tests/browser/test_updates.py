import pytest
from playwright.sync_api import expect

from support.browser import DIST, KEPT, Table

pytestmark = [pytest.mark.xdist_group("updates"), pytest.mark.usefixtures("first_visit")]

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
}"""


def files_of(build):
    return sorted(file.name for file in build.iterdir() if file.name != "sw.js")


def is_second(table):
    return "Again" in table.page.get_attribute("#waste", "aria-label")


@pytest.fixture
def table(table):
    table.wait_until_offline_ready()
    table.play("draw")
    return table


def test_an_update_fetches_only_what_changed_and_keeps_the_game(table, server, second_build):
    server.folders["/"] = second_build
    server.sent.clear()
    table.page.evaluate(UPDATE)
    assert {name.split("-")[0] for name, _ in server.sent} == {"sw.js", "index.html", "engine"}
    assert not is_second(table)
    server.stop()
    with table.page.expect_navigation():
        table.page.click("#update [data-reloads]")
    assert is_second(table.wait())
    assert table.text("#stock-count") == "22"
    assert table.page.evaluate(KEPT) == files_of(second_build)


def test_an_update_found_at_one_start_is_used_from_the_next(table, server, second_build):
    server.folders["/"] = second_build
    assert not is_second(table.reload())
    expect(table.page.locator("#update")).to_be_visible()
    assert is_second(table.reload())


@pytest.mark.parametrize(("file", "fault"), [("engine", "missing"), ("index", "cut off")])
def test_a_half_fetched_update_leaves_the_old_one_working(table, server, second_build, file, fault):
    server.folders["/"] = second_build
    server.faults[file] = fault
    table.page.evaluate(UPDATE)
    expect(table.page.locator("#update")).to_be_hidden()
    server.stop()
    assert (table.reload().state, is_second(table)) == ("playing", False)


def test_two_copies_on_one_origin_leave_each_other_alone(context, server, second_build):
    server.folders["/inner/"] = DIST
    outer, inner = Table(context.new_page()), Table(context.new_page())
    outer.open(server.url()).wait_until_offline_ready()
    inner.open(server.url("/inner/")).wait_until_offline_ready()
    server.folders["/"] = second_build
    outer.page.evaluate(UPDATE)
    expect(inner.page.locator("#update")).to_be_hidden()
    server.stop()
    assert (is_second(outer.reload()), is_second(inner.reload())) == (True, False)
    assert (inner.state, inner.page.evaluate(KEPT)) == ("playing", files_of(DIST))
