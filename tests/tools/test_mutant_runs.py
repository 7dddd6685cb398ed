"""The runner of the mutation tests, on a project of one module."""

import subprocess
import sys

from builder.shell import ROOT

SOURCE = """\
from functools import cache
LIMIT = 3
@cache
def capped(number):
    if number < 0:
        return 0
    elif number > LIMIT:
        return LIMIT
    return number
"""
TESTS = """\
from toy import capped
def test_a_look(): assert capped(9)
def test_the_cap(): assert capped(9) == {cap}
"""
# In a process of its own, since it starts pytest.
SCRIPT = """\
import sys
from pathlib import Path
from tools.mutant_runs import Mutant, killers
root, file = Path(sys.argv[1]), Path("py/toy.py")
source = (root / file).read_text()
mutants = [Mutant(file, source, source.replace(*each.split("|"))) for each in sys.argv[2:]]
for mutant, killer in killers(root, mutants, 1, [], []):
    print(killer.test if killer else mutant)
"""


def run(root, cap, *changes):
    files = {
        "py/toy.py": SOURCE,
        "test_toy.py": TESTS.format(cap=cap),
        # Tests that don't see this conftest make pytest hash its plugins.
        "other/conftest.py": "",
        "other/test_other.py": "from toy import capped\ndef test_it(): assert capped(2)",
        "pytest.ini": "[pytest]\npythonpath = py",
    }
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    command = sys.executable, "-c", SCRIPT, root, *changes
    done = subprocess.run(command, cwd=ROOT / "py", capture_output=True, text=True, check=False)
    assert {str(file.relative_to(root)): file.read_text() for file in root.rglob("*.*")} == files
    return done


def test_a_mutant_is_killed_even_behind_a_cache_or_else_shown_as_a_diff(tmp_path):
    done = run(tmp_path, 3, "= 3|= 4", "return LIMIT|return 7", "> LIMIT|>= LIMIT")
    assert done.stdout.splitlines() == [
        "With no mutant, 3 of 3 tests pass.",
        *["test_toy.py::test_the_cap"] * 2,
        "py/toy.py:7",
        "-    elif number > LIMIT:",
        "+    elif number >= LIMIT:",
    ]


def test_a_test_that_fails_with_no_mutant_kills_none(tmp_path):
    said = run(tmp_path, 4, "= 3|= 5").stdout
    assert "test_the_cap fails with no mutant, and is left out." in said
    assert said.count("test_the_cap") == 1
