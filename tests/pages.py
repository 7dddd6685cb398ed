"""Helpers for tests of the app layer."""

from builder.headless import HeadlessPage, MemoryDevice
from tripeaks import Game
from tripeaks.app.saves import Play, play_record
from tripeaks.app.store import Store


def set_up(page, game, mode="classic"):
    Store(page.device, print).save(play_record(mode), Play(mode, game))
    page.do("refresh")


def page_with(game, seed=0):
    page = HeadlessPage(MemoryDevice(seed))
    set_up(page, game)
    return page


def play(page, *moves):
    for move in moves:
        reply = page.do("draw") if move == "draw" else page.do("take", slot=move)
    return reply


def play_through(page, game):
    set_up(page, Game(game.deal, game.aces))
    return play(page, *game.moves)


def figures(page, **choice):
    page.do("statistics", **choice)
    return {row["name"]["text"]: row["figure"]["text"] for row in page["figures"]["rows"]}


def reloaded(page, **start):
    return HeadlessPage(page.device, **start)


def export(page):
    return page.do("export_backup")["download"]["text"]


def import_text(page, text):
    return page.do("import_backup", text=text, size=len(text))["notice"]
