import json

import pytest

from games import LOST
from pages import new_tab, play, play_through
from tripeaks import Deal
from tripeaks.app.core import SETTINGS

CARDS = Deal.numbered(1).cards


def covered(page):
    looks = [page[f"slot-{slot}"] for slot in range(28)]
    assert not [look for look in looks if look["data-face"] == "down" and look["data-card"]]
    return [look["data-card"] for look in looks if look["data-face"] == "covered"]


@pytest.fixture
def face_up(page):
    page.do("open_link", link="#deal=1")
    page.do("switch", setting="face_up", value=True)
    return page


def test_face_up_shows_the_covered_cards_and_they_are_still_not_free(face_up):
    assert covered(face_up) == [str(card) for card in CARDS[:18]]
    assert face_up["slot-0"]["aria-label"] == "ace of diamonds, covered, top row, card 1"
    assert (face_up["slot-0"]["art"][0], face_up["slot-0"]["tabindex"]) == ("rank-A", -1)
    assert play(face_up, 13)["say"] == "That card is still covered."
    assert "Freed the 4 of clubs" in play(face_up, 26, 19, "draw", 24, 25)["say"].replace(
        "5 of hearts and the ", ""
    )
    face_up.do("switch", setting="face_up", value=False)
    assert covered(face_up) == []


@pytest.mark.parametrize("link", ["#classic", "#daily", "#helper"])
def test_no_other_mode_shows_them(face_up, link):
    face_up.do("open_link", link=link)
    assert covered(face_up) == covered(new_tab(face_up, link)) == []
    assert face_up["face-up-entry"]["hidden"]


def test_nor_does_the_review_of_a_classic_game_from_practice(page):
    play_through(page, LOST)
    page.do("choose_mode", mode="practice")
    page.do("switch", setting="face_up", value=True)
    page.do("statistics", mode="classic")
    page.click(page["games"]["rows"][0]["game"])
    page.do("go_to", value=0)
    assert covered(page) == []


@pytest.mark.parametrize("glanced", [True, False])
def test_one_glance_makes_a_game_a_helped_one(page, glanced):
    page.do("switch", setting="face_up", value=glanced)
    page.do("open_link", link="#deal=1")
    page.do("switch", setting="face_up", value=False)
    (page := page.reloaded()).play_out()
    assert json.loads(page.device.storage["tripeaks.v4.result.pw.ad91874fef8"])[-1] == glanced


def test_the_hint_says_that_it_goes_by_the_free_cards_and_the_tracker_counts_the_stock(face_up):
    said = face_up.do("hint")["say"]
    assert said.endswith(face_up["note"]["text"])
    assert said.endswith("The hint goes by the free cards only.")
    face_up.do("switch", setting="tracker", value=True)
    assert sum(row["figure"]["text"] for row in face_up["unseen"]["rows"]) == 23
    face_up.do("switch", setting="face_up", value=False)
    assert "free cards only" not in face_up["note"]["text"]


def test_the_colours_are_kept_beside_the_settings_of_a_release_that_had_none(page):
    page.device.storage[SETTINGS.key] = json.dumps({"large": True})
    assert new_tab(page)["root"] == {"data-theme": "system", "data-felt": "green"}
    page.do("switch", setting="theme", value="dark")
    page.do("switch", setting="felt", value="plum")
    again = new_tab(page)
    assert again["root"] == {"data-theme": "dark", "data-felt": "plum"}
    assert (again["felt-plum"]["checked"], again["large"]["checked"]) == (True, True)
