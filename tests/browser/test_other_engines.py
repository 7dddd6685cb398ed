"""Firefox and WebKit, through Selenium."""

import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from games import LOST, WON
from programs import require
from support.browser import DIST, saved, selector_of
from support.server import Server
from tripeaks import Game

SET_UP = """Object.assign(localStorage, arguments[0]);
document.dispatchEvent(new Event("visibilitychange"));"""
CLICK_EACH = "for (const each of arguments[0]) document.querySelector(each).click()"


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(require("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit(monkeypatch):
    service = webdriver.WebKitGTKService(require("WebKitWebDriver", "Xvfb"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # With no GPU, WebKit paints through Mesa's software driver from several threads at once,
    # which now and then crashes the driver, and the page with it.
    monkeypatch.setenv("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")
    command = "Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_whole_game_a_reload_and_an_offline_start(engine, request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    driver = request.getfixturevalue(engine)
    driver.set_window_size(1280, 800)

    def find(selector):
        return driver.find_element(By.CSS_SELECTOR, selector)

    def wait_for(selector):
        WebDriverWait(driver, 90, 0.1).until(lambda _: find(selector))

    def reload(state):
        # Not refresh(): in Firefox that is a hard reload, which goes past the service worker.
        driver.get(driver.current_url)
        wait_for(f"body[data-state={state}]")

    def set_up(game):
        driver.execute_script(SET_UP, saved(game))

    def play(moves):
        for move in moves:
            find(selector_of(move)).click()

    with Server({"/": DIST}) as server:
        driver.get(server.url())
        wait_for("#offline-state[data-copy=whole]")
        set_up(Game(LOST.deal))
        play(LOST.moves[:5])
        waste = find("#waste").get_attribute("data-card")
    reload("playing")
    assert find("#waste").get_attribute("data-card") == waste
    driver.execute_script(CLICK_EACH, list(map(selector_of, LOST.moves[5:])))
    assert find("body").get_attribute("data-state") == "lost"
    set_up(Game(WON.deal).play(*WON.moves[:-3]))
    play(WON.moves[-3:])
    assert (find("body").get_attribute("data-state"), find("#best").text) == ("won", "477")
