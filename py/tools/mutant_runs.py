"""Running the tests that can see each mutant, in copies of the checkout. Needs fork().

probe  a call put before a mutant's statement, so that one unmutated run shows which tests reach it
test   a test function, with all of its parameters
"""

import ast
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import unified_diff
from functools import partial
from importlib import import_module
from importlib.util import cache_from_source
from itertools import zip_longest
from multiprocessing import current_process, get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

_MEMORY = 3 << 30
_DEADLOCK_SECONDS = 3600
_NOT_COPIED = shutil.ignore_patterns(".*", "node_modules", "dist", "__pycache__")
# Loaded once, and not by each run.
_LIBRARIES = "babel.messages", "click", "hypothesis.strategies", "playwright.sync_api", "tqdm"
_PROBE = """import functools
@functools.cache
def note(number):
    with open(__file__ + ".log", "a") as log:
        print(number, file=log)
"""


class Mutant(NamedTuple):
    file: Path
    original: str
    mutated: str

    @property
    def line(self) -> int:
        pairs = zip_longest(self.original.splitlines(), self.mutated.splitlines())
        return next(number for number, (old, new) in enumerate(pairs, 1) if old != new)

    def __str__(self) -> str:
        diff = list(unified_diff(self.original.splitlines(), self.mutated.splitlines(), n=0))
        return "\n".join([f"{self.file}:{self.line}", *diff[3:]])


class Failure(NamedTuple):
    test: str
    hung: bool


Tried = tuple[Mutant, Failure | None]


@dataclass(eq=False)
class _Watch:
    """A pytest plugin. The timer ends the process, and the file then says in which test."""

    seconds: dict[str, float]
    running: Path

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.running.write_text(test := nodeid.partition("[")[0])
        signal.setitimer(signal.ITIMER_PROF, 5 + 5 * self.seconds[test])


def _run(copy: Path, seconds: dict[str, float]) -> Failure | None:
    """These tests in order, in a new process, as far as the first failure."""
    (running := copy / "running").write_text("collection")
    if not (child := os.fork()):
        try:
            os.setpgid(0, 0)
            current_process().daemon = False  # A pool's worker is, and may start no processes.
            os.chdir(copy)
            for stream in (1, 2):
                os.dup2(os.open("output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), stream)
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            # By processor time, so that a busy machine kills nothing. The alarm is for a deadlock.
            signal.setitimer(signal.ITIMER_PROF, 30)
            signal.alarm(_DEADLOCK_SECONDS)
            for name in list(sys.modules):
                if name.partition(".")[0] in ("tripeaks", "tools", "builder"):
                    del sys.modules[name]
            sys.path.insert(0, str(copy / "py"))
            sys.dont_write_bytecode = False
            options = "-xq", "--tb=no", "--timeout=0", "-pno:cacheprovider", "--basetemp=.tmp"
            os._exit(pytest.main([*options, *seconds], [_Watch(seconds, running)]))
        finally:
            os._exit(1)
    try:
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    finally:
        with suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)
    if status == pytest.ExitCode.INTERNAL_ERROR:  # That is no kill.
        raise RuntimeError((copy / "output").read_text())
    hung = -status in (signal.SIGPROF, signal.SIGALRM)
    return Failure(running.read_text(), hung) if status else None


def _own_copy(source: Path) -> Path:
    copy = source.with_name(f"{source.name}-{os.getpid()}")
    return copy if copy.exists() else shutil.copytree(source, copy)


def _add_probes(copy: Path, mutants: Sequence[Mutant]) -> None:
    (copy / "py/probe.py").write_text(_PROBE)
    probed: dict[Path, list[str]] = {}
    for number, mutant in enumerate(mutants):
        lines = probed.setdefault(mutant.file, mutant.original.splitlines(keepends=True))
        at, indent = max(
            (first - 1, node.col_offset)
            for node in ast.walk(ast.parse(mutant.original))
            if isinstance(node, ast.stmt) and not lines[node.lineno - 1].lstrip().startswith("elif")
            for first in [min(n.lineno for n in (node, *getattr(node, "decorator_list", ())))]
            if first <= mutant.line <= (node.end_lineno or first)
        )
        lines[at] = f"{' ' * indent}__import__('probe').note({number})\n{lines[at]}"
        (copy / mutant.file).write_text("".join(lines), "utf-8")


def _measure(probed: Path, test: str) -> tuple[str, float, set[int]] | None:
    """A test's seconds and probes. It runs alone, so that no cache hides what it depends on."""
    copy, start = _own_copy(probed), os.times().children_user
    (log := copy / "py/probe.py.log").write_text("")
    if _run(copy, {test: 120}):
        print(f"{test} fails with no mutant, and is left out.", flush=True)
        return None
    return test, os.times().children_user - start, set(map(int, log.read_text().split()))


def _batches(tests: dict[str, float], file: Path, proven: Counter[str]) -> list[list[str]]:
    """The quickest first, favouring tests that have killed in this file or are named like it."""
    in_file, cost = Counter[str](), {}
    for test in sorted(tests, key=tests.__getitem__):
        in_file[path := test.partition("::")[0]] += 1
        alike = sum(part in path for part in file.with_suffix("").parts[2:])
        cost[test] = tests[test] * in_file[path] ** 0.5 / 3**alike / (1 + 20 * proven[test])
    order = sorted(tests, key=cost.__getitem__)
    # Only a survivor pays for collecting them all.
    return [batch for batch in (order[:3], order[3:20], order[20:]) if batch]


def _try(clean: Path, mutants: list[tuple[Mutant, dict[str, float]]]) -> list[Tried]:
    """The mutants of one file."""
    copy, proven, tried = _own_copy(clean), Counter[str](), []

    def write(file: Path, source: str) -> None:
        (copy / file).write_text(source, "utf-8")
        # Bytecode passes for fresh if its source has the same size and second.
        Path(cache_from_source(str(copy / file))).unlink(missing_ok=True)

    for mutant, tests in mutants:
        write(mutant.file, mutant.mutated)
        batches = _batches(tests, mutant.file, proven)
        failures = (_run(copy, {test: tests[test] for test in batch}) for batch in batches)
        failure = next(filter(None, failures), None)
        tried.append((mutant, failure))
        proven.update([failure.test] if failure else [])
        write(mutant.file, mutant.original)
    return tried


def killers(
    root: Path, mutants: Sequence[Mutant], workers: int, choice: Sequence[str], always: list[str]
) -> Iterator[Tried]:
    """`choice` is pytest's arguments, and the tests in `always` may be tried on any mutant."""
    for library in _LIBRARIES:
        import_module(library)
    with TemporaryDirectory() as folder, get_context("fork").Pool(workers) as pool:
        clean = shutil.copytree(root, Path(folder, "clean"), ignore=_NOT_COPIED)
        command = sys.executable, "-m", "pytest", "--collect-only", "-q", *choice
        listed = subprocess.run(command, cwd=clean, text=True, capture_output=True, check=False)
        if listed.returncode:
            sys.exit(listed.stdout + listed.stderr)
        tests = sorted(set(re.findall(r"^\S+::[^\s[]+", listed.stdout, re.MULTILINE)))
        probed = shutil.copytree(clean, Path(folder, "probed"))
        _add_probes(probed, mutants)
        measured = [*filter(None, pool.map(partial(_measure, probed), tests, 1))]
        print(f"With no mutant, {len(measured)} of {len(tests)} tests pass.", flush=True)
        by_file = defaultdict(list)
        for number, mutant in enumerate(mutants):
            seeing = {test: took for test, took, hit in measured if number in hit or test in always}
            by_file[mutant.file].append((mutant, seeing))
        for tried in pool.imap_unordered(partial(_try, clean), by_file.values()):
            yield from tried
