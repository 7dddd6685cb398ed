"""Long work as a generator that pauses often, so that a page can do it between frames."""

from collections.abc import Generator
from importlib import import_module
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]


def finish(steps: Steps[T]) -> T:
    """Do all the work at once."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def loading(*modules: str) -> Steps[None]:
    """Import modules of this package one to a step, since all at once would be a long task."""
    for module in modules:
        import_module(f"tripeaks.{module}")
        yield
