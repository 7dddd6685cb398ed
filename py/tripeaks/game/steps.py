"""Long work as a generator that pauses often, so that a page can do it between frames."""

import sys
from collections.abc import Generator, Iterable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar, cast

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


def importing(names: Iterable[str], begun: tuple[str, ...] = ()) -> Steps[None]:
    """Import those that are modules of ours, each after those that it imports, one to a step."""
    for name in names:
        if name.startswith("tripeaks.") and name not in sys.modules and name not in begun:
            spec: Any = find_spec(name)
            yield from importing(spec.loader.get_code(name).co_names, (*begun, name))
            import_module(name)
            yield


def importing_first(work: Generator[Any, None, T]) -> Generator[Any, None, T]:
    """What a generator imports inside itself would be one long task, so do that in steps first."""
    yield from importing(cast("Any", work).gi_code.co_names)
    return (yield from work)
