"""Lanes, and logic that works alike on z3's terms and on concrete values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...ir.types import Type, is_aggregate, lane_count, member_types

#: A bit vector or a truth value. A truth value that is known is a Python `bool`.
Term = Any
OFFSET_BITS = 64


class UnmodelledError(Exception):
    """The function does something that the checker has no meaning for."""


class Lane(NamedTuple):
    """One scalar. A pointer is an offset in `bits` from the object `base`."""

    bits: Term
    poison: Term = False
    base: str | None = None
    #: The bits that could as well be others, such as the sign and payload of a computed NaN.
    loose: int = 0
    #: The positions of loose bits that are not all zero, being the fraction of a NaN. Each range
    #: ends in this lane, and starts below zero if the NaN has been cut into pieces.
    fractions: tuple[range, ...] = ()


#: A value of any type: its scalars, in order.
Lanes = Sequence[Lane]


def leaves(ty: Type) -> Iterator[Type]:
    """The scalars and vectors in `ty`."""
    if is_aggregate(ty):
        for member in member_types(ty):
            yield from leaves(member)
    elif ty.text != "void":
        yield ty


def width_of(ty: Type) -> int:
    """Of a lane. A pointer is an offset, and a handle such as an image is a number."""
    return ty.bits or OFFSET_BITS


def lane_types(ty: Type) -> list[Type]:
    return [leaf.scalar for leaf in leaves(ty) for _ in range(lane_count(leaf))]


def _moved(positions: range, by: int) -> range:
    return range(positions.start + by, positions.stop + by)


class Algebra:
    """`z` is the module `z3`, or `concrete`."""

    def __init__(self, z: Any) -> None:
        self.z = z

    def number(self, value: int, width: int) -> Term:
        return self.z.BitVecVal(value, width)

    def known(self, x: Term) -> int | None:
        x = self.z.simplify(x)
        return int(x.as_long()) if self.z.is_bv_value(x) else None

    def any(self, conditions: Iterable[Term]) -> Term:
        open_ones = [c for c in conditions if c is not False]
        if any(c is True for c in open_ones):
            return True
        return self.z.Or(open_ones) if open_ones[1:] else open_ones[0] if open_ones else False

    def all(self, conditions: Iterable[Term]) -> Term:
        return self.no(self.any(map(self.no, conditions)))

    def no(self, condition: Term) -> Term:
        return not condition if isinstance(condition, bool) else self.z.Not(condition)

    def pick(self, condition: Term, x: Term, y: Term) -> Term:
        if isinstance(condition, bool) or x is y:
            return y if condition is False else x
        return self.z.If(condition, x, y)

    def bit(self, condition: Term) -> Term:
        return self.pick(condition, self.number(1, 1), self.number(0, 1))

    def field(self, x: Term, offset: int, width: int) -> Term:
        return x if width == x.size() else self.z.Extract(offset + width - 1, offset, x)

    def resize(self, x: Term, width: int, signed: bool = False) -> Term:
        if width <= x.size():
            return self.field(x, 0, width)
        return (self.z.SignExt if signed else self.z.ZeroExt)(width - x.size(), x)

    def join(self, fields: Sequence[Term]) -> Term:
        """The first is the lowest."""
        return self.z.Concat(*fields[::-1]) if fields[1:] else fields[0]

    def regroup(self, lanes: Lanes, widths: Iterable[int], spreads: bool = True) -> list[Lane]:
        """The same bits cut at other places. A piece is poison if any lane that it overlaps is,
        or without `spreads` only if they all are."""
        whole, owners = self.join([lane.bits for lane in lanes]), list[int]()
        loose, fractions = 0, list[range]()
        for at, lane in enumerate(lanes):
            loose |= lane.loose << len(owners)
            fractions += (_moved(x, len(owners)) for x in lane.fractions)
            owners += [at] * lane.bits.size()
        pieces, start = [], 0
        for width in widths:
            overlapped = lanes[owners[start] : owners[start + width - 1] + 1]
            poison = (self.any if spreads else self.all)(lane.poison for lane in overlapped)
            own = loose >> start & (1 << width) - 1
            ending = tuple(_moved(x, -start) for x in fractions if start < x.stop <= start + width)
            pieces.append(Lane(self.field(whole, start, width), poison, None, own, ending))
            start += width
        return pieces
