"""Printing an answer for each of many deals: on every core, in order, as they come."""

import codecs
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from io import TextIOWrapper
from multiprocessing.pool import AsyncResult, Pool
from typing import cast

from tqdm import tqdm

from tripeaks.game import DealError, T

# What a shell reports for a program that Ctrl-C or a closed pipe has stopped.
INTERRUPTED = 130
_PIPE_CLOSED = 141
_WORTH_A_POOL = 8
# Enough that one slow deal leaves no core idle.
_AHEAD_PER_CORE = 32
_PLAIN_SIGNS = str.maketrans("−–—‘’“”×·", "---''\"\"x-") | {ord("…"): "..."}


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    failed = cast(UnicodeEncodeError, error)
    plain = failed.object[failed.start : failed.end].translate(_PLAIN_SIGNS)
    return plain.encode("ascii", "backslashreplace").decode(), failed.end


def fit_output_to_its_encoding() -> None:
    """For one that lacks some characters, as cp1252 and ASCII do."""
    codecs.register_error("in_ascii", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="in_ascii")


def _from_every_core(answer: Callable[[T], str], inputs: Iterable[T]) -> Generator[str, None, None]:
    """Unlike `Pool.imap`, it takes in only a little more than it has answered."""
    most = _AHEAD_PER_CORE * (os.cpu_count() or 1)
    waiting: deque[AsyncResult[str]] = deque()
    # Ctrl-C is the parent's to handle.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            for each in inputs:
                waiting.append(pool.apply_async(answer, (each,)))
                while waiting and (len(waiting) >= most or waiting[0].ready()):
                    yield waiting.popleft().get()
        except DealError:
            yield from (task.get() for task in waiting)
            raise
        yield from (task.get() for task in waiting)


def print_answers(answer: Callable[[T], str], inputs: Iterable[T], total: int | None) -> None:
    """A bad input is raised only after the answers before it."""
    if total is not None and total < _WORTH_A_POOL:
        print_lines(map(answer, inputs), total)
    else:
        with closing(_from_every_core(answer, inputs)) as answers:
            print_lines(answers, total)


def print_lines(lines: Iterable[str], total: int | None) -> None:
    # disable=None: a bar only where stderr is a terminal.
    bar = tqdm(lines, total=total, unit="deal", leave=False, disable=True if total == 1 else None)
    try:
        with bar:
            for line in bar:
                bar.write(line)
                sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Or Python would meet the closed pipe again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(_PIPE_CLOSED)
