"""Each record comes back as it was stored, and one that breaks a rule of its own is refused."""

import json
from datetime import date
from itertools import product

import pytest

from games import LOST, WON
from tripeaks import Deal, Game
from tripeaks.app.core import LAST_PLACE, SETTINGS, Play, Replaced, Settings, parse_json
from tripeaks.app.daily import DAILY
from tripeaks.app.daily.days import SOLVED
from tripeaks.app.helper import HELPER
from tripeaks.app.helper.session import new_play
from tripeaks.app.practice import PRACTICE
from tripeaks.app.storage.games import game_record
from tripeaks.app.storage.recent import LATEST, RATINGS, RECENT
from tripeaks.app.storage.results import BEST, Result, result_from, result_record
from tripeaks.app.table import CLASSIC
from tripeaks.game.errors import TriPeaksError
from tripeaks.game.goals import Goal

GO = PRACTICE.play(Game(Deal.numbered(1), "strict").play(26, "draw"), 1, 0)
GUIDED = PRACTICE.play(Game(WON.deal), None, 0)._replace(guide=WON.moves)
HELPED = new_play(HELPER, 0, ["strict", "18=Q", "19=5"])
TODAY = DAILY.of(date(2026, 12, 25))
END_OF_9999 = 253_402_300_799_999
EITHER = {"played": END_OF_9999, "abandoned": True}
FLAGS = {"counts": False, "chosen": True, "wanted": True, "helped": True}
OF_A_GO = EITHER | FLAGS | {"level": "hard", "undone": ("draw",), "number": None}
OF_A_GO["replaced"] = Replaced("classic.0", 5)
SESSION = HELPED.own._replace(
    goal=Goal("score", "microsoft", 999_999), at_the_most=True, midway=(1,)
)
OF_THE_HELPER = EITHER | {"undone": ("20=J",), "own": SESSION}
RESULT = result_from(CLASSIC.play(LOST))
RATED = {"a": (0.5, (1,), (2,))}


@pytest.mark.parametrize(
    "value",
    [GO, GUIDED, HELPED, TODAY, CLASSIC.play(LOST), RESULT]
    + [GO._replace(**{name: value}) for name, value in OF_A_GO.items()]
    + [HELPED._replace(**{name: value}) for name, value in OF_THE_HELPER.items()],
)
def test_every_field_of_a_game_or_a_result_is_kept(value):
    assert spoiled(value, {}) == value


@pytest.mark.parametrize(
    ("record", "name", "value", "data"),
    [
        (BEST, "best", 477, 477),
        (RECENT, "recent", ["a", "b"], "a b"),
        (LATEST, "latest", 7, 7),
        (LAST_PLACE, "place", "#daily", "#daily"),
        (RATINGS, "ratings", {"a": (0.5, (1, 2), (3, 4))}, {"a": [0.5, [1, 2], [3, 4]]}),
        (SOLVED, "solved", {date(2026, 1, 2), date(2026, 1, 1)}, "2026-01-01 2026-01-02"),
    ],
)
def test_a_record_has_its_documented_key_and_shape(record, name, value, data):
    assert (record.key, json.loads(record.text_of(value))) == (f"tripeaks.v4.{name}", data)
    assert record.parse(data) == value


def record_of(value):
    if isinstance(value, Play | Result):
        return (game_record if isinstance(value, Play) else result_record)(value.id)
    return SETTINGS if isinstance(value, Settings) else RATINGS


def spoiled(value, changes):
    record = record_of(value)
    data = json.loads(record.text_of(value))
    for name, change in changes.items():
        data[name] = change
    return record.parse(data)


ODD_TEXTS = "", "x", "²", "1=", "<", "99=A"
JUNK = None, True, -1, 0.5, 10**30, *ODD_TEXTS, [], [[]], [None] * 3, {}, {"a": 1}


@pytest.mark.parametrize(
    "value",
    [GO._replace(**OF_A_GO), HELPED._replace(**OF_THE_HELPER), RESULT, RATED, Settings()],
)
def test_junk_in_any_field_is_read_or_refused_and_never_a_fault(value):
    record = record_of(value)
    data, refused = record.dump(value), 0
    for field, junk in product(range(len(data)) if isinstance(data, list) else data, JUNK):
        try:
            spoiled(value, {field: junk})
            record.parse(junk)
        except TriPeaksError:
            refused += 1
    assert refused > len(JUNK) // 2


@pytest.mark.parametrize(
    ("value", "changes"),
    [
        (GO, {"undone": "0"}),
        (GO, {"level": "fiendish"}),
        (GO, {"played": -1}),
        (GO, {"played": END_OF_9999 + 1}),
        (GO, {"counts": 1}),
        (GO, {"replaced": ["classic.0", "5"]}),
        (GO, {"cards": WON.deal.code, "moves": "", "number": 0}),
        (GUIDED, {"guide": "27"}),
        (CLASSIC.play(LOST), {"level": "easy"}),
        (TODAY, {"cards": LOST.deal.code, "number": 1}),
        (HELPED, {"goal": ["Z", "classic", None]}),
        (HELPED, {"goal": ["score", "vegas", None]}),
        (HELPED, {"goal": ["score", "classic", 1_000_000]}),
        (HELPED, {"midway": ["1"]}),
        *product([RESULT], [{0: -1}, {1: "x"}, {1: ["l"]}, {2: 478}, {3: 29}, {4: 7}, {6: -1}]),
        (Settings(), {"sound": "no"}),
    ],
)
def test_a_record_that_cannot_be_is_refused(value, changes):
    with pytest.raises(TriPeaksError):
        spoiled(value, changes)


def test_an_unknown_setting_is_passed_over():
    assert spoiled(Settings(), {"glitter": 1}) == Settings()


@pytest.mark.parametrize("day", ["1900-01-01", "9998-12-31"])
def test_the_first_and_the_last_day_have_a_result(day):
    assert result_record(f"dw.{day}").parse([0, "l", 1, 1]).tag == day


def test_json_may_be_wide_or_hold_brackets_in_its_text_but_is_never_deep():
    for value in ([[{}]] * 99, ['\\"' + "[" * 99]):
        assert parse_json(json.dumps(value)) == value
    for start, end in (("[", "]"), ('{"a":', "}")):
        assert parse_json(f"{start * 20}0{end * 20}")
        with pytest.raises(TriPeaksError, match="nested"):
            parse_json(f"{start * 51}0{end * 51}")
