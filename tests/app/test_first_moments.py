"""What the player did while Python loaded, and what is said of the offline copy afterwards."""

import pytest

from support.headless import HeadlessPage
from tripeaks.app.api import Page


def returning(page, **start):
    painted = page.do("snapshot")["snapshot"]["position"]
    return HeadlessPage(page.device, **{"painted": painted} | start)


def early(page, *commands):
    for command, arguments in commands:
        page.do(command, **arguments, early=True)
    return page["stock-count"]["text"]


DRAW = "draw", {}


def test_of_the_early_taps_only_the_first_is_played(page):
    assert early(returning(page), DRAW, DRAW) == 22


def test_a_refused_early_tap_is_the_one_tap_too(page):
    assert early(returning(page), ("take", {"slot": 0}), DRAW) == 23


@pytest.mark.parametrize("name", ["x", "Escape", "ArrowLeft"])
def test_a_key_that_plays_nothing_and_a_refresh_are_no_taps(page, name):
    assert early(returning(page), ("key", {"name": name}), ("refresh", {}), DRAW) == 22


def test_an_early_letter_is_a_tap(page):
    assert early(returning(page), ("key", {"name": "d"}), DRAW) == 22


@pytest.mark.parametrize("painted", ["", "another position"])
def test_a_table_that_the_player_has_not_seen_is_dealt_and_takes_no_early_tap(page, painted):
    again = returning(page, painted=painted)
    assert again.first_reply["motions"] == [["deal", "stock", ""]]
    assert early(again, DRAW) == 23


def test_early_settings_and_modes_always_count_and_a_tap_after_them_is_for_the_old_table(page):
    again = returning(page)
    large, practice = {"setting": "large", "value": True}, {"mode": "practice"}
    assert early(again, ("switch", large), ("choose_mode", practice), DRAW) == 23
    assert (again["page"]["data-large"], again["page"]["data-mode"]) == (True, "practice")


def told(page, copy, earlier=False):
    reply = page.do("note_offline", copy=copy, earlier=earlier)
    assert page["offline-state"]["data-copy"] == copy
    assert page["offline-note"]["text"] in ("", page["offline-state"]["text"])
    return page["offline-note"]["text"], reply.get("later")


def test_a_new_copy_gets_a_note_for_ten_seconds(page):
    assert told(page, "unconfirmed") == ("", None)
    assert told(page, "whole") == ("Ready to play offline.", ["end_offline_note", 10_000])
    assert told(page, "whole") == ("Ready to play offline.", None)
    page.do("end_offline_note")
    assert told(page, "whole") == ("", None)


def test_a_copy_from_an_earlier_visit_gets_a_note_only_when_it_has_changed(page):
    for copy in ("whole", "mending", "whole"):
        assert told(page, copy, earlier=True) == ("", None)
    assert "incomplete" in told(page, "partial", earlier=True)[0]
    assert told(page, "mending", earlier=True) == ("", None)
    assert "Ready" in told(page, "whole", earlier=True)[0]


def test_the_kept_view_says_nothing_of_the_copy(page):
    told(page, "whole")
    assert "offline" not in "".join(
        str(look.get("text")) for look in page.do("snapshot")["snapshot"]["elements"].values()
    )


@pytest.mark.parametrize(
    ("key", "stock"), [({"name": "d"}, 22), ({"name": "z", "held": ["Control"]}, 23)]
)
def test_a_held_key_repeats_only_as_a_shortcut(page, key, stock):
    page.do("open_link", link="#deal=1")
    page.do("draw")
    assert "ignored" not in page.do("key", **key, repeat=True)
    assert page["stock-count"]["text"] == stock


def test_a_held_arrow_moves_on_and_a_held_tab_is_the_browsers(page):
    assert page.do("key", name="ArrowRight", repeat=True)["focus"] == "slot-18"
    assert page.do("key", name="Tab", repeat=True)["ignored"]


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("choose_aces", {"value": "strict"}),
        ("open_link", {"link": "#deal=1"}),
        ("import_backup", {"text": "", "size": 0}),
        ("export_backup", {}),
        ("statistics", {}),
        ("unfinished", {}),
    ],
)
def test_what_is_no_tap_on_the_table_counts_whatever_was_painted(page, command, arguments):
    assert "elements" in returning(page, painted="").send(command, **arguments, early=True)


def test_the_rehearsal_wins_a_game_and_stores_nothing(page, monkeypatch):
    before, said, handle = dict(page.device.storage), [], Page.handle
    monkeypatch.setattr(Page, "handle", lambda *call: said.append(handle(*call)) or said[-1])
    HeadlessPage(page.device, warm_up=True)
    assert any("You won" in each for each in said)
    assert (any("Drew" in each for each in said), page.device.storage) == (True, before)
