"""Python objects that hold IR values: taking the values out, and putting others in their place."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeVar, cast

from legalize.ir.builder import Builder
from legalize.ir.values import Value

T = TypeVar("T")


class Symbolic(ABC):
    """A holder of values that is no tuple or list."""

    parts: tuple[Value, ...]

    @abstractmethod
    def with_parts(self, b: Any, parts: tuple[Value, ...]) -> Symbolic:
        """A holder like this one, of values that belong to the builder `b`."""

    @abstractmethod
    def shape(self) -> object:
        """Equal for two holders if either could take the other's parts."""

    @abstractmethod
    def condition(self) -> Value:
        """The `i1` that `if` and `while` test."""


def values_in(holder: object) -> list[Value]:
    if isinstance(holder, (tuple, list)):
        return [value for member in holder for value in values_in(member)]
    if isinstance(holder, Symbolic):
        return list(holder.parts)
    return [holder] if isinstance(holder, Value) else []


def with_values(b: Builder, holder: T, values: Iterator[Value]) -> T:
    """A copy of `holder` that has the next of `values` in place of its own."""
    copy: Any = holder
    if isinstance(holder, (tuple, list)):
        make = getattr(holder, "_make", type(holder))  # a named tuple has the first
        copy = make([with_values(b, member, values) for member in holder])
    elif isinstance(holder, Symbolic):
        copy = holder.with_parts(b, tuple(islice(values, len(holder.parts))))
    elif isinstance(holder, Value):
        copy = next(values)
    return cast("T", copy)


def shape_of(holder: object) -> object:
    """Everything about `holder` but which values it has."""
    if isinstance(holder, (tuple, list)):
        return list(map(shape_of, holder))
    if isinstance(holder, Symbolic):
        return holder.shape()
    return holder.type if isinstance(holder, Value) else holder
