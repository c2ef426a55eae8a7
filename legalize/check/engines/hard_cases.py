"""The operands on which a float operation is most often wrong, and that chance never finds.

Any operation gets special values, and operands beside a step in its result: an overflow, the edge
of its domain, or the point halfway between two results. Bisection on the model finds the steps.
Products, quotients and roots come nearest to halfway only for operands that must be solved for.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from ...ir.types import FloatType, Type
from ..semantics import reals
from ..semantics.float_operation import MAY_FUSE, Operation


def _largest(ty: Type) -> int:
    """A magnitude counts the values from zero up to this one, which for a float is infinity."""
    if isinstance(ty, FloatType):
        return ty.infinite_exponent << ty.fraction_bits
    return 1 << ty.bits - 1


def _pattern(ty: Type, is_negative: int, magnitude: int) -> int:
    if not isinstance(ty, FloatType):
        return (-magnitude if is_negative else magnitude) % (1 << ty.bits)
    field, fraction = divmod(magnitude, 1 << ty.fraction_bits)
    if ty.stores_leading_one:
        field = field << 1 | bool(field)
    return is_negative << ty.bits - 1 | field << ty.fraction_bits | fraction


def _magnitude(ty: FloatType, significand: int, exponent: int) -> int:
    """The leading bits of `significand`, scaled to lie between 2^exponent and twice that."""
    bits = (significand << ty.precision) >> significand.bit_length()
    field = exponent + ty.bias
    if field < 1:
        return bits >> 1 - field
    return min((field - 1 << ty.fraction_bits) + bits, _largest(ty))


def _odd_part(ty: FloatType, pattern: int) -> int:
    significand = pattern % (1 << ty.fraction_bits) | 1 << ty.fraction_bits
    return significand // (significand & -significand)


def _kind(value: reals.Number, ty: Type) -> object:
    """Its sign, and whether it is zero, subnormal, normal, infinite or a NaN."""
    if value is None or not isinstance(ty, FloatType):
        return value
    bits = reals.encode(reals.context(ty).plus(value), ty)
    sign, field = divmod(bits >> ty.bits - 1 - ty.exponent_bits, 1 << ty.exponent_bits)
    is_normal = 0 < field < ty.infinite_exponent
    return sign, is_normal or (field, bits % (1 << ty.fraction_bits) == 0)


class _Case:
    def __init__(
        self, rng: Random, operation: Operation, operands: Sequence[int], free: Sequence[int]
    ) -> None:
        self._rng, self._operation, self._free = rng, operation, free
        self.operands = list(operands)

    def _bits(self, count: int) -> int:
        """A number of exactly so many bits."""
        return self._rng.getrandbits(count) | 1 << count - 1

    def _special(self, ty: Type) -> int:
        rng, top = self._rng, _largest(ty)
        if not isinstance(ty, FloatType):
            return rng.choice((0, 1, 2, 3, top - 1, top))
        normal, size = 1 << ty.fraction_bits, ty.precision
        nans = [top + 1, top + normal // 2]
        ends = [0, 0, 1, normal - 1, normal, top - 1, top, top, *nans]
        halves = [_magnitude(ty, n, n.bit_length() - 2) for n in (1, 2, 2, 3, 4, 5, 6)]
        # The last number with a fraction, and the last odd one.
        long = [_magnitude(ty, (1 << size) - 1, size - below) for below in (2, 1)]
        return rng.choice(ends + halves + long)

    def _ordinary(self, ty: Type) -> int:
        """Near one, or anywhere in the range of the result, or near either end of that."""
        rng, result = self._rng, self._operation.result
        if not isinstance(ty, FloatType):
            return self._bits(rng.randint(1, max(ty.bits - 1, 1)))
        high = result.bias if isinstance(result, FloatType) else result.bits
        low = -high - result.precision if isinstance(result, FloatType) else -2
        exponents = (rng.randint(-2, 4), rng.randint(-2, ty.precision), rng.randint(low, high))
        exponent = rng.choice((*exponents, high, rng.randint(low, max(low, 1 - high))))
        length = rng.choice((ty.precision, rng.randint(1, ty.precision)))
        return _magnitude(ty, self._bits(length), exponent)

    def _draw(self, *kinds: Callable[[Type], int]) -> None:
        for at in self._free:
            ty = self._operation.operands[at]
            self.operands[at] = _pattern(ty, self._rng.getrandbits(1), self._rng.choice(kinds)(ty))

    def special(self) -> None:
        self._draw(self._special, self._special, self._special, self._ordinary)

    def at_a_threshold(self) -> None:
        self._beside_a_step(lambda value: _kind(value, self._operation.result))

    def halfway(self) -> None:
        """For a function that need not round correctly, a step in the value means nothing."""
        if self._operation.name in reals.BOUNDED:
            self.at_a_threshold()
        else:
            self._beside_a_step(str)

    def _beside_a_step(self, level: Callable[[reals.Number], object]) -> None:
        """Moves one operand to where the `level` of the result changes."""
        rng, operation = self._rng, self._operation
        self._draw(self._ordinary)
        at, sign = rng.choice(self._free), rng.getrandbits(1)
        ty = operation.operands[at]

        def level_at(magnitude: int) -> object:
            self.operands[at] = _pattern(ty, sign, magnitude)
            return level(reals.evaluate(operation, reals.operands_of(operation, self.operands)))

        ends = [0, _largest(ty)]
        rng.shuffle(ends)
        inside = rng.choice((ends[0], self._ordinary(ty), self._ordinary(ty)))
        outside, start = ends[1], level_at(inside)
        while abs(inside - outside) > 1:
            middle = (inside + outside) // 2
            inside, outside = (middle, outside) if level_at(middle) == start else (inside, middle)
        # A single bit anywhere below must still tip the rounding.
        nudge = rng.choice((0, 0, 1, 1 << rng.randrange(ty.bits))) * rng.choice((1, -1))
        chosen = rng.choice((inside, outside)) + nudge
        self.operands[at] = _pattern(ty, sign, max(0, min(chosen, _largest(ty))))

    def _factor(self, odd: int, residue: int, low_bits: int, length: int) -> int:
        """A number of `length` bits, if possible, whose product with `odd` ends in `residue`."""
        modulus = 1 << low_bits
        return self._bits(length) // modulus * modulus + residue * pow(odd, -1, modulus) % modulus

    def nearly_halfway(self) -> None:
        """The exact result misses a tie only in the last bits of a double-length product."""
        rng, (name, _, ty, *_) = self._rng, self._operation
        assert isinstance(ty, FloatType)
        self._draw(self._ordinary)
        at = self._free[0]
        if 2 in self._free:  # the least addend tips a product that is a tie
            self.operands[2] = _pattern(ty, rng.getrandbits(1), rng.getrandbits(1))
        if name == "sqrt":
            miss, root = 8 * rng.randrange(-8, 8) - 1, 1
            for bit in range(3, ty.precision + 1):  # Hensel's lifting
                root += ((root * root + miss) >> bit & 1) << bit - 1
            solved = (root | 1 << ty.precision) ** 2 + miss
            exponent = solved.bit_length() - 1 - 2 * ty.precision
        elif name == "fdiv":
            miss, odd = rng.choice((1, -1, 3, -3)), _odd_part(ty, self.operands[1])
            solved = odd * self._factor(odd, -miss, odd.bit_length() + 1, ty.precision + 1) + miss
            exponent = 0
        else:
            odd = _odd_part(ty, self.operands[at == 0])
            dropped = max(odd.bit_length() - rng.getrandbits(1), 1)
            residue = (1 << dropped - 1) + rng.choice((0, 1, -1))
            solved, exponent = self._factor(odd, residue, dropped, ty.precision), 0
        self.operands[at] = _pattern(ty, 0, _magnitude(ty, abs(solved) or 1, exponent))


def hard_operands(
    rng: Random, operation: Operation, operands: Sequence[int], free: Sequence[int]
) -> list[int]:
    """`operands`, as bits, with others at the positions that are `free`."""
    case = _Case(rng, operation, operands, free)
    ways = [case.special, case.at_a_threshold, case.halfway]
    if operation.name in ("fmul", "fdiv", "sqrt", "fma", *MAY_FUSE):
        ways.append(case.nearly_halfway)
    rng.choice(ways)()
    return case.operands
