"""A small typed record of something to be told. `words/` makes its sentence."""

from collections.abc import Sequence
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Fact:
    """Written like a dataclass, but cheap enough to define by the dozen at the page's start.

    >>> class TurnsOver(Fact):
    ...     cards: int
    >>> TurnsOver(2), TurnsOver(2) == TurnsOver(cards=2)
    (TurnsOver(cards=2), True)
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *values: object, **named: object) -> None:
        names: Sequence[str] = self.__match_args__
        if named:
            names = [name for name in names if name not in named]
        self.__dict__ = dict(zip(names, values, strict=True), **named)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"
