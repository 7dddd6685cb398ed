"""A long mix of everything, in two tabs and on a second device. Nothing may fail or be lost."""

import json
from random import Random

import pytest

from builder.headless import HeadlessPage, MemoryDevice
from pages import export, import_text, reloaded

LINKS = [
    "",
    "#deal=1",
    "#deal=2&aces=strict",
    "#daily",
    "#daily=2026-12-20",
    "#daily=2030-01-01",
    "#?",
]
MODES = ["classic", "practice", "daily"]
PLAIN = [
    "undo",
    "undo",
    "redo",
    "restart",
    "hint",
    "spoiler",
    "review",
    "review",
    "retry",
    "watch",
    "tick",
    "close_review",
    "bring_back",
    "practise_this",
    "copy_link",
    "share_daily",
    "statistics",
    "refresh",
]
# These give up the game on the table because the player says so.
DEALING = {"new_game", "choose_any", "choose_aces", "choose_number"}


def random_command(random):
    [command] = random.choices(
        [
            ("take", {"slot": random.randrange(28)}),
            ("draw", {}),
            ("key", {"name": random.choice("a23456789tjqkdur"), "focus": "stock"}),
            (random.choice(PLAIN), {}),
            ("step", {"by": random.choice([-9, -1, 1, 9])}),
            ("choose_mode", {"mode": random.choice(MODES)}),
            ("open_link", {"link": random.choice(LINKS)}),
            (random.choice(["new_game", "choose_any"]), {}),
            ("choose_aces", {"value": random.choice(["wrap", "strict"])}),
            ("choose_number", {"number": random.choice("123x")}),
        ],
        weights=[25, 15, 25, 22, 3, 4, 3, 1, 1, 1],
    )
    return command


def stored(device, family):
    prefix = f"tripeaks.v1.{family}"
    return {
        key: json.loads(text)["data"]
        for key, text in device.storage.items()
        if key.startswith(prefix)
    }


def finished(device):
    return {key: data for key, data in stored(device, "result.").items() if data[1][2] != "a"}


def games_under_way(device):
    """The deals of Classic and Daily games with a move made, and how far each has got."""
    games = stored(device, "game.classic") | stored(device, "game.daily")
    return {game["cards"]: game["moves"] for game in games.values() if game["moves"]}


@pytest.mark.parametrize("seed", range(4))
def test_no_error_and_no_lost_game_or_record(seed):
    random = Random(seed)
    here, there = MemoryDevice(seed), MemoryDevice(seed + 100)
    tabs = [HeadlessPage(here), HeadlessPage(here), HeadlessPage(there)]
    for _ in range(2500):
        at = random.choice([0, 0, 0, 1, 2])
        tab, device = tabs[at], tabs[at].device
        results, games = finished(device), games_under_way(device)
        best = max(stored(device, "best").values(), default=0)
        command, arguments = random_command(random)
        roll = random.random()
        if roll < 0.02:
            command = "reload"
            tab.do("close_review")
            tab = reloaded(tab, link=tab.do("refresh")["place"]["exact"])
            assert [tab[part] for part in ("waste", "score", "page")] == [
                tabs[at][part] for part in ("waste", "score", "page")
            ]
            tabs[at] = tab
        elif roll < 0.03:
            command = "import"
            assert "Nothing was changed" not in import_text(tab, export(random.choice(tabs)))
        elif roll < 0.05:
            command = "finish"
            tab.do("close_review")
            tab.play_out()
        elif roll < 0.052:
            device.day = f"2026-12-{random.randint(23, 28)}"
        else:
            tab.send(command, **arguments)
            for _ in range(random.choice([0, 5, 60])):
                tab.send("work")

        assert not stored(device, "damaged")
        assert results.keys() <= finished(device).keys()
        assert command == "import" or results.items() <= finished(device).items()
        classic = [data[2] for data in finished(device).values() if data[1][0] == "c"]
        assert max(stored(device, "best").values(), default=0) == max(classic, default=0) >= best
        if command not in {*DEALING, "import"}:
            now = games_under_way(device)
            assert all(now[cards].startswith(moves) for cards, moves in games.items())
    assert {data[1][0] for data in finished(here).values()} == {"c", "p", "d"}
