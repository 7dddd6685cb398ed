"""Printing an answer for each of many deals: on every core, in order, as they come."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from multiprocessing.pool import AsyncResult, Pool
from typing import TypeVar

from tqdm import tqdm

from tripeaks.game import DealError

# What a shell reports for a program that Ctrl-C or a closed pipe has stopped.
INTERRUPTED = 130
_PIPE_CLOSED = 141
_WORTH_A_POOL = 8
# Enough that one slow deal leaves no core idle.
_AHEAD_PER_CORE = 32

T = TypeVar("T")


@contextmanager
def _answers(answer: Callable[[T], str], inputs: Iterator[T]) -> Iterator[Iterable[str]]:
    first = list(islice(inputs, _WORTH_A_POOL))
    if len(first) < _WORTH_A_POOL:
        yield map(answer, first)
        return
    # Ctrl-C is the parent's to handle.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield _in_order(pool.apply_async(answer, (each,)) for each in chain(first, inputs))


def _in_order(tasks: Iterable[AsyncResult[str]]) -> Iterator[str]:
    """Unlike `Pool.imap`, it takes in only a little more than it has answered."""
    most = _AHEAD_PER_CORE * (os.cpu_count() or 1)
    waiting: deque[AsyncResult[str]] = deque()
    for task in tasks:
        waiting.append(task)
        while waiting and (len(waiting) >= most or waiting[0].ready()):
            yield waiting.popleft().get()
    for task in waiting:
        yield task.get()


def print_answers(answer: Callable[[T], str], inputs: Iterable[T], total: int | None) -> None:
    """A bad input is raised only after the answers before it."""
    refusals: list[DealError] = []

    def until_refused() -> Iterator[T]:
        try:
            yield from inputs
        except DealError as error:
            refusals.append(error)

    with _answers(answer, until_refused()) as answers:
        print_lines(answers, total)
    if refusals:
        raise refusals[0]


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
