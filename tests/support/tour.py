"""Sends every command. A test does so on the cut library, and fails if a module is missing."""

from support.headless import HeadlessPage, MemoryDevice
from tripeaks.app.core import COMMANDS


def take_tour() -> None:
    page = HeadlessPage(MemoryDevice(), warm_up=True)
    page.do("switch", setting="large", value=True)
    page.do("key", name="ArrowRight")
    page.do("draw")
    page.do("choose_aces", value="strict")
    page.play_out()
    page.do("new_game")
    page.do("refresh")
    points = {"{score} point\0": ["{score} Punkt", "{score} Punkte"]}
    page.do("choose_language", catalogue={"messages": points, "plural": "n != 1"})
    page.do("note_storage", persistent=False)
    page.do("note_offline", copy="whole", earlier=False)
    page.do("end_offline_note")
    page.do("note_installing", how="by hand")
    page.do("dismiss")
    page.do("statistics")
    page.click(page["games"]["rows"][0]["game"])
    page.do("close_review")

    page.do("choose_mode", mode="daily")
    page.do("calendar")
    page.do("calendar_key", name="PageUp")
    page.do("calendar_key", name="Home")
    page.do("choose_day", day="2026-01-01")
    page.do("snapshot")
    page.play_out()
    page.do("share_daily")
    page.do("retry")

    page.do("open_link", link="#level=2")
    page.do("open_map")
    page.do("map_key", name="Home")
    page.do("hint")
    page.play_out()
    page.do("show_line")

    page.do("open_link", link="#deal=1&aces=strict")
    page.do("switch", setting="tracker", value=True)
    tools = "draw hint explain can_win show_me back_to_winnable undo redo restart copy_link"
    for command in (*tools.split(), "choose_level"):
        page.do(command)
    page.do("choose_layout", name="crown")
    page.do("choose_level", level="medium")
    page.do("choose_layout", name="peaks")
    for text in ("ｎｏ ♠ deal", "A23456789TJQK" * 4):
        page.do("choose_typed", text=text, rows="on", stock="on", preview=True)
        page.do("choose_typed", text=text)
    page.do("choose_number", number="1")
    page.play_out()
    page.do("review")
    page.do("step", by=1)
    page.do("details")
    page.do("go_to", value="3")
    for command in ("drill", "draw", "reveal", "next_slip", "close_review", "drill_habit"):
        page.do(command)
    page.do("review")
    for command in ("watch", "tick", "play_on", "retry"):
        page.do(command)

    page.do("unfinished")
    page.click(page["unfinished-games"]["rows"][0]["open"])
    page.do("unfinished")
    page.click(page["unfinished-games"]["rows"][0]["delete"])
    page.do("undelete")

    page.do("chooser", value="wrap")
    page.do("open_link", link="#helper")
    for rank in range(11):
        page.do("tell_rank", rank=rank)
    page.do("forget_card", position=18)
    for command in ("take_back", "rewind"):
        page.do(command)
    for command, value in (("goal", "score"), ("scoring", "microsoft"), ("target", "x")):
        page.do(f"choose_{command}", value=value)
    page.click(page["pad"]["rows"][-1]["rank"])
    page.do("choose_several", value=True)
    page.do("whole_stock")
    page.do("carry_on")

    text = page.do("export_backup")["download"]["text"]
    page.device.storage.clear()
    for file in (text, text[:-1]):
        page.do("import_backup", text=file, size=len(file))
    page.do("erase_statistics")
    page.do("choose_language", catalogue={})
    if missed := COMMANDS.keys() - page.commands_sent:
        raise AssertionError(f"The tour leaves out {sorted(missed)}")
