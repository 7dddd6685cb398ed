"""Each record comes back as it was stored, and one that breaks a rule of its own is refused."""

import json
from datetime import date

import pytest

from games import LOST, WON
from tripeaks import Deal, Game
from tripeaks.app.modes import CLASSIC, DAILY, HELPER, PRACTICE
from tripeaks.app.modes.play import Left
from tripeaks.app.storage.days import SOLVED
from tripeaks.app.storage.games import game_record
from tripeaks.app.storage.recent import NUMBERS, RATINGS, RECENT, UNAIDED
from tripeaks.app.storage.records import MALFORMED, parse_json
from tripeaks.app.storage.results import BEST, result_from, result_record
from tripeaks.app.storage.settings import LAST_PLACE, SETTINGS, Settings
from tripeaks.goals import Goal

GO = PRACTICE.go(Game(Deal.numbered(1), "strict").play(26, "draw"), 1, 0)
GUIDED = PRACTICE.go(Game(WON.deal), None, 0)._replace(guide=WON.moves)
HELPED = HELPER.go(["strict", "18=Q", "19=5"], 0)
TODAY = DAILY.of(date(2026, 12, 25))
END_OF_9999 = 253_402_300_799_999
EITHER = {"played": END_OF_9999, "left": Left("classic.0", 5), "abandoned": True}
FLAGS = {"counts": False, "chosen": True, "typed": True, "helped": True}
OF_A_GO = EITHER | FLAGS | {"level": "hard", "undone": ("draw",), "number": None}
OF_THE_HELPER = EITHER | {"undone": ("20=J",), "at_the_most": True, "midway": (1, 2)}
OF_THE_HELPER["goal"] = Goal("score", "microsoft", 999_999)
RESULT = result_from(CLASSIC.play(LOST))


@pytest.mark.parametrize(
    "play",
    [GO, GUIDED, HELPED, TODAY, CLASSIC.play(LOST)]
    + [GO._replace(**{name: value}) for name, value in OF_A_GO.items()]
    + [HELPED._replace(**{name: value}) for name, value in OF_THE_HELPER.items()],
)
def test_every_field_of_a_game_is_kept(play):
    record = game_record(play.id)
    assert record.value_of(record.text_of(play)) == play


@pytest.mark.parametrize(
    ("record", "key", "value", "data"),
    [
        (BEST, "v1.best", 477, 477),
        (RECENT, "v1.recent", ["a", "b"], "a b"),
        (LAST_PLACE, "v1.place", "#daily", "#daily"),
        (UNAIDED, "v2.unaided", ["a"], "a"),
        (RATINGS, "v2.ratings", {"a": (0.5, (1, 2), (3, 4))}, {"a": [0.5, [1, 2], [3, 4]]}),
        (NUMBERS, "v3.numbers", {"a": 7}, {"a": 7}),
        (SOLVED, "v3.solved", {date(2026, 1, 2), date(2026, 1, 1)}, "2026-01-01 2026-01-02"),
    ],
)
def test_a_record_has_the_key_and_the_shape_that_released_builds_read(record, key, value, data):
    text = record.text_of(value)
    assert (record.key, record.value_of(text)) == (f"tripeaks.{key}", value)
    assert json.loads(text) == {"version": int(key[1]), "data": data}


def spoiled(record, value, changes):
    envelope = json.loads(record.text_of(value))
    for name, change in changes.items():
        envelope["data"][name] = change
    return record.value_of(json.dumps(envelope))


@pytest.mark.parametrize(
    ("play", "changes"),
    [
        (GO, {"undone": "0"}),
        (GO, {"level": "fiendish"}),
        (GO, {"played": -1}),
        (GO, {"played": END_OF_9999 + 1}),
        (GO, {"counts": 1}),
        (GO, {"replaced": ["classic.0", "5"]}),
        (GO, {"cards": WON.deal.code, "moves": "", "number": None}),
        (GUIDED, {"guide": "27"}),
        (CLASSIC.play(LOST), {"level": "easy"}),
        (TODAY, {"cards": LOST.deal.code, "number": 1}),
        (HELPED, {"goal": ["Z", "classic", None]}),
        (HELPED, {"goal": ["score", "vegas", None]}),
        (HELPED, {"goal": ["score", "classic", 1_000_000]}),
        (HELPED, {"midway": ["1"]}),
    ],
)
def test_a_game_that_cannot_be_is_refused(play, changes):
    with pytest.raises(MALFORMED):
        spoiled(game_record(play.id), play, changes)


@pytest.mark.parametrize("changes", [{0: -1}, {1: "xwl"}, {1: "cwx"}, {2: 478}, {3: 29}, {4: 7}])
def test_a_result_that_cannot_be_is_refused(changes):
    assert spoiled(result_record(RESULT.id), RESULT, {}) == RESULT
    with pytest.raises(MALFORMED):
        spoiled(result_record(RESULT.id), RESULT, changes)


def test_a_setting_of_the_wrong_kind_is_refused_and_an_unknown_one_is_passed_over():
    assert spoiled(SETTINGS, Settings(), {"glitter": 1}) == Settings()
    with pytest.raises(MALFORMED):
        spoiled(SETTINGS, Settings(), {"sound": "no"})


@pytest.mark.parametrize("missing", ["played", "helped", "goal", "at_the_most", "midway"])
def test_a_field_that_an_earlier_build_did_not_write_has_its_cautious_value(missing):
    play = GO._replace(helped=True) if missing in ("played", "helped") else HELPED
    data = game_record(play.id).dump(play)
    del data[missing]
    assert game_record(play.id).parse(data) == play


@pytest.mark.parametrize("day", ["1900-01-01", "9998-12-31"])
def test_the_first_and_the_last_day_have_a_record(day):
    assert game_record(f"daily.{day}").key == f"tripeaks.v1.game.daily.{day}"


def test_json_may_be_wide_or_hold_brackets_in_its_text_but_is_never_deep():
    for value in ([[{}]] * 99, ['\\"' + "[" * 99]):
        assert parse_json(json.dumps(value)) == value
    for start, end in (("[", "]"), ('{"a":', "}")):
        assert parse_json(f"{start * 20}0{end * 20}")
        with pytest.raises(ValueError, match=r"^nested too deeply, or cut short$"):
            parse_json(f"{start * 51}0{end * 51}")
