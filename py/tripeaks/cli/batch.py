"""Printing an answer for each of many deals: on every core, in order, as they come."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import Pool
from typing import TypeVar

from tqdm import tqdm

# What a shell reports for a program that Ctrl-C or a closed pipe has stopped.
INTERRUPTED = 130
_PIPE_CLOSED = 141
_WORTH_A_POOL = 8

T = TypeVar("T")


@contextmanager
def _answers(
    answer: Callable[[T], str], inputs: Iterable[T], total: int
) -> Iterator[Iterable[str]]:
    if total < _WORTH_A_POOL:
        yield map(answer, inputs)
        return
    # Ctrl-C is the parent's to handle.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap(answer, inputs, chunksize=max(1, min(total // 200, 8)))


def print_answers(answer: Callable[[T], str], inputs: Iterable[T], total: int) -> None:
    with _answers(answer, inputs, total) as answers:
        print_lines(answers, total)


def print_lines(lines: Iterable[str], total: int) -> None:
    # disable=None: a bar only where stderr is a terminal.
    bar = tqdm(lines, total=total, unit="deal", leave=False, disable=None if total > 1 else True)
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
