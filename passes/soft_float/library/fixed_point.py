"""Products and polynomials in fixed point, at widths that are multiples of 32.

A *fraction* is an unsigned integer with the point before its top bit: a number from 0 to below 1.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from ...lowering.integers.operators import Bits, Signed

B = TypeVar("B", bound=Bits)

#: More units than truncation takes from any product.
_SLACK = 8


class Polynomial(NamedTuple):
    """In a fraction. It may have several pieces of one degree, of which an index picks one."""

    #: The bits after the point, in the coefficients and in the value.
    point: int
    #: The coefficients of each piece, the constant first.
    pieces: tuple[tuple[int, ...], ...]


def _words(x: Bits) -> list[Bits]:
    return [x[at : at + 32] for at in range(0, x.width, 32)]


def scaled(x: B, fraction: Bits) -> B:
    """`x * fraction`, without the partial products that reach only its last place.

    Of `n` words, it is short by less than `2n - 1` units.
    """
    fraction, total = fraction[-x.width :], x.like(0)
    for depth, factor in enumerate(reversed(_words(fraction))):
        for place, word in enumerate(_words(x)[depth:]):
            product = word.times(factor)
            if place:
                total += product.resize(x.width) << 32 * (place - 1)
            else:
                total += (product >> 32).resize(x.width)
    if x.is_signed:  # a negative `x` was read as `2**width` too large
        total -= x.sign_fill() & fraction.resize(x.width) << x.width - fraction.width
    return total


def picked(index: Bits, choices: Sequence[B]) -> B:
    """`choices[index]`, by a tree of selects."""
    if len(choices) == 1:
        return choices[0]
    level = (len(choices) - 1).bit_length() - 1
    lower, upper = choices[: 1 << level], choices[1 << level :]
    return index[level].choose(picked(index, upper), picked(index, lower))


def _zero_with_room(t: Bits, low: int, high: int) -> Bits:
    """Of the narrowest type that holds every value from `low` to `high`."""
    bits = max(-low, high).bit_length() + (low < 0)
    return (Signed if low < 0 else Bits).of(t.builder, -(-bits // 32) * 32, 0)


def evaluated(polynomial: Polynomial, t: Bits, piece: Bits | None = None) -> Bits:
    """Horner's rule, with each partial sum no wider than its bounds ask for.

    A sum that is never positive is held negated, since a product without a sign is cheaper.
    """
    total: Bits | None = None
    bounds, negated = [(0, 0)] * len(polynomial.pieces), False
    for column in reversed(list(zip(*polynomial.pieces, strict=True))):
        bounds = [
            (c + min(low, 0) - _SLACK, c + max(high, 0) + _SLACK)
            for c, (low, high) in zip(column, bounds, strict=True)
        ]
        low, high = min(low for low, _ in bounds), max(high for _, high in bounds)
        was_negated, negated = negated, high <= 0
        zero = _zero_with_room(t, -high, -low) if negated else _zero_with_room(t, low, high)
        choices = [zero.like(-c if negated else c) for c in column]
        term = choices[0] if piece is None else picked(piece, choices)
        if total is not None:
            product = scaled(total, t).resize(term.width)
            term = term + product if negated == was_negated else term - product
        total = term
    assert total is not None and not negated
    return total
