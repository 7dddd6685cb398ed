"""After a fault of ours, with Python failing on every command."""

import json

import pytest
from playwright.sync_api import expect

from games import LOST
from scenes import click
from screens import assert_axe_finds_nothing
from support.browser import FORBID_STORAGE, SAVES

# A command that Python doesn't know fails as any bug would.
BREAK_PYTHON = """{
  const write = JSON.stringify;
  JSON.stringify = (value, ...more) => write(value?.do ? { do: "fail" } : value, ...more);
}"""
REFUSE_WRITES = "Storage.prototype.setItem = () => { throw new Error('Full') }; 0"


def fault(table):
    table.page.evaluate(f"{BREAK_PYTHON}; document.dispatchEvent(new Event('visibilitychange'))")
    assert table.state == "error"
    return table.text("#failure-saves")


def exported(table):
    with table.page.expect_download() as download:
        table.page.click("#failure-export")
    return download.value.path().read_text("utf-8")


def test_a_fault_offers_the_saves_as_a_file_and_a_reload_resumes(table, page):
    table.play("draw")
    page.click("#open-menu")
    assert "saved" in fault(table)
    storage = dict(page.evaluate(SAVES))
    backup = {"format": "tripeaks-backup", "version": 4, "storage": storage}
    assert json.loads(exported(table)) == backup
    assert_axe_finds_nothing(table)
    with page.expect_navigation():
        page.click("#reload")
    assert table.wait().text("#stock-count") == "22"


def test_a_fault_in_the_review_is_shown_in_its_place(table, page):
    table.set_up(LOST)
    click(table, "#review")
    page.wait_for_selector("#review-panel")
    fault(table)
    expect(page.locator("#review-panel")).to_be_hidden()
    expect(page.locator("#reload")).to_be_in_viewport(ratio=1)


def test_a_fault_at_every_start_still_lets_the_saves_out(table, page):
    table.play("draw")
    storage = dict(page.evaluate(SAVES))
    page.add_init_script(BREAK_PYTHON)
    assert table.reload().state == "error"
    assert json.loads(exported(table))["storage"] == storage


def test_moves_that_storage_refused_are_not_called_saved_and_are_exported(table, page):
    table.play("draw")
    page.evaluate(REFUSE_WRITES)
    table.play("draw")
    assert "lose" in fault(table)
    storage, stored = json.loads(exported(table))["storage"], dict(page.evaluate(SAVES))
    assert (storage.keys(), storage != stored) == (stored.keys(), True)


def test_with_storage_forbidden_nothing_is_called_saved(open_table):
    table = open_table(FORBID_STORAGE)
    table.play("draw")
    assert "lose" in fault(table)


@pytest.mark.usefixtures("first_visit")
def test_a_first_visit_that_fails_speaks_of_no_saves(open_table, server):
    server.faults["engine"] = "missing"
    table = open_table()
    assert (table.text("#failure-saves"), table.page.is_visible("#failure-export")) == ("", False)
