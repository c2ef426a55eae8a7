"""The part of z3's interface that the semantics use, on Python integers.

One description of LLVM then serves as both the prover's model and an interpreter.
"""

from __future__ import annotations

import operator
from collections.abc import Callable


def _wrapping(function: Callable[[int, int], int]) -> Callable[[BitVec, BitVec | int], BitVec]:
    return lambda x, y: BitVec(function(x.value, x.like(y).value), x.width)


def _signed(function: Callable[[int, int], bool]) -> Callable[[BitVec, BitVec | int], bool]:
    return lambda x, y: function(x.signed, x.like(y).signed)


class BitVec:
    __slots__ = ("value", "width")

    def __init__(self, value: int, width: int) -> None:
        self.value, self.width = value & (1 << width) - 1, width

    def size(self) -> int:
        return self.width

    def as_long(self) -> int:
        return self.value

    def like(self, other: BitVec | int) -> BitVec:
        return other if isinstance(other, BitVec) else BitVec(other, self.width)

    @property
    def signed(self) -> int:
        return self.value - (self.value >> self.width - 1 << self.width)

    __add__, __sub__, __mul__ = map(_wrapping, (operator.add, operator.sub, operator.mul))
    __and__, __or__, __xor__ = map(_wrapping, (operator.and_, operator.or_, operator.xor))
    __lt__, __le__ = map(_signed, (operator.lt, operator.le))
    __gt__, __ge__ = map(_signed, (operator.gt, operator.ge))

    def __eq__(self, other: object) -> bool:
        assert isinstance(other, (BitVec, int))
        return self.value == self.like(other).value

    def __lshift__(self, amount: BitVec | int) -> BitVec:
        return BitVec(self.value << min(self.like(amount).value, self.width), self.width)

    def __rshift__(self, amount: BitVec | int) -> BitVec:
        return BitVec(self.signed >> min(self.like(amount).value, self.width), self.width)

    def __truediv__(self, other: BitVec) -> BitVec:
        magnitude = abs(self.signed) // (abs(other.signed) or 1)
        return self.like(magnitude if (self.signed < 0) == (other.signed < 0) else -magnitude)


BitVecVal = BitVec
UDiv = _wrapping(lambda x, y: x // (y or 1))
URem = _wrapping(lambda x, y: x % (y or 1))
LShR = _wrapping(lambda x, y: x >> min(y, x.bit_length()))
Not = operator.not_


def SRem(x: BitVec, y: BitVec) -> BitVec:
    return x - x / y * y


def ULT(x: BitVec, y: BitVec | int) -> bool:
    return x.value < x.like(y).value


def Extract(high: int, low: int, x: BitVec) -> BitVec:
    return BitVec(x.value >> low, high - low + 1)


def Concat(*fields: BitVec) -> BitVec:
    value = width = 0
    for field in fields:
        value, width = value << field.width | field.value, width + field.width
    return BitVec(value, width)


def ZeroExt(more: int, x: BitVec) -> BitVec:
    return BitVec(x.value, x.width + more)


def SignExt(more: int, x: BitVec) -> BitVec:
    return BitVec(x.signed, x.width + more)


def simplify(x: object) -> object:
    return x


def is_bv_value(x: object) -> bool:
    return True
