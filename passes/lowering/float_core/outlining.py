"""Makes an operation a helper function, one for each format, that takes and gives plain `iN`."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import wraps
from typing import Any, TypeVar, cast

from legalize.ir.types import FloatType
from legalize.ir.values import Value

from ..builder import RuleBuilder
from ..forms import join, split
from ..integers.operators import Bits
from ..symbolic import Symbolic
from .reals import Real

F = TypeVar("F", bound=Callable[..., Any])
_STEMS: set[str] = set()


class _Whole(Symbolic):
    """A `Real` or `Bits` as one value, whatever the word."""

    def __init__(self, kind: FloatType | type[Bits], value: Value) -> None:
        self.kind = kind
        self.parts = (value,)

    def with_parts(self, b: RuleBuilder, parts: tuple[Value, ...]) -> _Whole:
        return _Whole(self.kind, parts[0])

    def shape(self) -> object:
        return self.kind, self.parts[0].type

    def condition(self) -> Value:
        raise TypeError("it must be opened first")


def _each_member(convert: Callable[[RuleBuilder, Any], Any], b: RuleBuilder, x: Any) -> Any:
    if not isinstance(x, tuple):
        return x
    return getattr(x, "_make", tuple)(convert(b, member) for member in x)


def _closed(b: RuleBuilder, x: Any) -> Any:
    if isinstance(x, Real):
        return _Whole(x.format, join(b, x.bits.held))
    if isinstance(x, Bits):
        return _Whole(type(x), join(b, x.held))
    return _each_member(_closed, b, x)


def _opened(b: RuleBuilder, x: Any) -> Any:
    if not isinstance(x, _Whole):
        return _each_member(_opened, b, x)
    held = split(b, x.parts[0])
    return Real(x.kind, Bits(b, held)) if isinstance(x.kind, FloatType) else x.kind(b, held)


def _label(x: object) -> str:
    if isinstance(x, Real):
        return x.format.text
    if isinstance(x, Bits):
        return f"{'s' if x.is_signed else 'u'}{x.width}"
    if isinstance(x, tuple):
        return " ".join(map(_label, x))
    return str(x.value if isinstance(x, Enum) else x).replace("-", "minus").lower()


def outlined(function: F) -> F:
    """For a function of a builder and then positional operands. Those that hold no IR value, such
    as a format or a rounding mode, are part of the helper's name."""
    stem = function.__name__.strip("_")
    assert stem not in _STEMS, "two operations would share a helper"
    _STEMS.add(stem)

    def body(b: RuleBuilder, *operands: object) -> Any:
        return _closed(b, function(b, *_opened(b, operands)))

    @wraps(function)
    def call(b: RuleBuilder, *operands: object) -> Any:
        labels = list(map(_label, operands))
        said = labels[:1] if len(set(labels)) == 1 else labels
        name = " ".join([stem, *said])
        return _opened(b, b.helpers.call(b, name, body, *_closed(b, operands)))

    return cast("F", call)
