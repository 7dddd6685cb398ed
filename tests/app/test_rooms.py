import ast
import inspect
import json
import re
import subprocess
import sys
from typing import get_args

from builder.shell import ROOT
from command import ENVIRONMENT
from tripeaks.app.commands.registry import COMMANDS
from tripeaks.app.modes import MODES
from tripeaks.app.view.page import page_view

APP = ROOT / "py/tripeaks/app"


def allows(kind, value):
    return kind in (value, type(value)) or any(allows(each, value) for each in get_args(kind))


def test_every_command_that_the_page_can_send_exists_and_takes_its_arguments():
    html = "".join(
        file.read_text("utf-8") for file in (ROOT / "index.html", *ROOT.glob("static/**/*.html"))
    )
    scripts = "".join(file.read_text("utf-8") for file in ROOT.glob("static/**/*.js"))
    html = html.replace("{{slot}}", "0")
    commands = [json.loads(text) for text in re.findall(r"data-command='(.*?)'", html)]
    sent = set(re.findall(r'do: "(\w+)"', scripts)) - {"start", "work", "snapshot"}
    commands += [{"do": name} for name in sent]
    assert len(commands) > 30
    for command in commands:
        parameters = inspect.signature(COMMANDS[command.pop("do")]).parameters
        for name, value in command.items():
            assert allows(parameters[name].annotation, value), command


def test_outside_modes_nothing_compares_a_modes_name():
    compared = [
        (file.name, node.lineno)
        for file in APP.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if file.parent.name != "modes" and isinstance(node, ast.Compare | ast.MatchValue)
        for part in ast.walk(node)
        if isinstance(part, ast.Constant) and part.value in MODES
    ]
    assert compared == []


def test_the_view_is_a_function_of_the_state_alone(page):
    page.do("choose_mode", mode="daily")
    page.play_out()
    for command in ("statistics", "unfinished", "review"):
        page.do(command)
    state = page.app.state
    before = page_view(state)
    page.do("choose_mode", mode="practice")
    page.device.storage.clear()
    assert page_view(state) == before
    assert page.device.storage == {}


def test_the_start_loads_no_solver_coach_or_reader():
    script = """import sys
from support.headless import MemoryDevice
from tripeaks.app.api import connect
connect(MemoryDevice())('{"do": "start"}')
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], env=ENVIRONMENT, text=True)
    assert "tripeaks.game.rules" in loaded
    assert not re.findall(r"tripeaks\.(?:solver|coach|review|read)\S*", loaded)
