import inspect
import json
import re
import shutil
import subprocess
import sys
from typing import get_args

from builder.shell import ROOT
from command import ENVIRONMENT
from tripeaks.app.core import COMMAND_MODULES, COMMANDS
from tripeaks.app.table.page import page_view
from tripeaks.game import finish, importing

APP = ROOT / "py/tripeaks/app"


def allows(kind, value):
    return kind in (value, type(value)) or any(allows(each, value) for each in get_args(kind))


def test_every_command_that_the_page_can_send_exists_and_takes_its_arguments():
    finish(importing(COMMAND_MODULES))
    html = "".join(
        file.read_text("utf-8") for file in (ROOT / "index.html", *ROOT.glob("static/**/*.html"))
    )
    scripts = "".join(file.read_text("utf-8") for file in ROOT.glob("static/**/*.js"))
    html = html.replace(":#}", ":0}")
    commands = [json.loads(text) for text in re.findall(r"data-command='(.*?)'", html)]
    sent = set(re.findall(r'do: "(\w+)"', scripts)) - {"start", "work", "snapshot"}
    commands += [{"do": name} for name in sent]
    assert len(commands) > 30
    for command in commands:
        parameters = inspect.signature(COMMANDS[command.pop("do")]).parameters
        for name, value in command.items():
            assert allows(parameters[name].annotation, value), command


def test_the_view_is_a_function_of_the_state_alone(page):
    page.do("choose_mode", mode="daily")
    page.play_out()
    for command in ("statistics", "unfinished", "review"):
        page.do(command)
    state = page.app.state
    before = page_view(state, state.holder.scene(state))
    page.do("choose_mode", mode="practice")
    page.device.storage.clear()
    assert page_view(state, state.holder.scene(state)) == before
    assert page.device.storage == {}


def test_the_start_loads_no_solver_coach_or_reader():
    script = """import sys
from support.headless import MemoryDevice
from tripeaks.app.api import connect
connect(MemoryDevice())('{"do": "start"}')
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], env=ENVIRONMENT, text=True)
    assert "tripeaks.game.rules" in loaded
    assert not re.findall(
        r"tripeaks\.(?:solver|coach|review|read|app.journey.(?:map|view))\S*", loaded
    )


def test_without_a_features_folder_and_its_line_the_game_still_plays(tmp_path):
    app = shutil.copytree(APP.parent, tmp_path / "tripeaks") / "app"
    shutil.rmtree(app / "daily")
    (app / "api.py").write_text((app / "api.py").read_text("utf-8").replace('"daily", ', ""))
    script = """from support.headless import HeadlessPage, MemoryDevice
page = HeadlessPage(MemoryDevice(), link="#daily")
assert "can't be opened" in page.notice
page.play_out()
for command in ("review", "retry", "hint", "unfinished", "export_backup"):
    page.do(command)
page.do("statistics", mode="classic")
print(page["figures"]["rows"][0]["figure"]["text"])"""
    command = [sys.executable, "-c", script]  # It finds the copy first, in its own folder.
    assert subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT, text=True) == "1\n"
