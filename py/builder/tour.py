"""Sends every command. The build does so on the cut library, and fails if a module is missing."""

from builder.headless import HeadlessPage, MemoryDevice
from tripeaks.app.api import COMMANDS


def take_tour() -> None:
    page = HeadlessPage(MemoryDevice())
    page.do("switch", setting="large", value=True)
    page.do("key", name="ArrowRight", focus="")
    page.do("draw")
    page.do("choose_aces", value="strict")
    page.play_out()
    page.do("new_game")
    page.do("refresh")
    page.do("statistics")
    text = page.do("export_backup")["download"]["text"]
    page.device.storage.clear()
    for file in (text, text[:-1]):
        page.do("import_backup", text=file, size=len(file))
    if missed := COMMANDS.keys() - page.commands_sent:
        raise AssertionError(f"The tour leaves out {sorted(missed)}")
