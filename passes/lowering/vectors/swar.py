"""Operations on all the lanes of one word at once.

Operands are frozen, and the bits above the last lane may hold anything. "Flags" are a word with
only the top bit of some lanes set; a "mask" has those lanes all ones.
"""

from __future__ import annotations

from legalize.ir.folding import INVERTED, SWAPPED
from legalize.ir.types import Type
from legalize.ir.values import Value, constant

from ..builder import RuleBuilder
from ..restride import repeated


class Word:
    """`count` lanes of `width` bits in an integer of type `ty`."""

    def __init__(self, b: RuleBuilder, ty: Type, width: int, count: int) -> None:
        self.b, self.type, self.width, self.count = b, ty, width, count
        self.full = (1 << width) - 1
        self.bottoms = repeated(1, width, count)
        self.tops = self.bottoms << width - 1
        #: Every lane's bits but the top one.
        self.lows = self.tops - self.bottoms

    def each(self, value: int) -> Value:
        return constant(self.type, self.bottoms * (value & self.full))

    def splat(self, lane: Value) -> Value:
        """`lane` must be zero-extended."""
        return self.b.mul(self.b.resize(lane, self.type), self.bottoms)

    def mask(self, flags: Value) -> Value:
        return self._top_bits(flags, self.width)

    def _top_bits(self, flags: Value, count: int) -> Value:
        """The top `count` bits of each flagged lane."""
        b = self.b
        return b.sub(b.shl(flags, 1), b.lshr(flags, count - 1)) if count > 1 else flags

    def _bit_mask(self, x: Value, index: int) -> Value:
        """The lanes that have bit `index` set."""
        return self.b.mul(self.b.and_(self.b.lshr(x, index), self.bottoms), self.full)

    def blend(self, mask: Value, x: Value, y: Value) -> Value:
        return self.b.xor(y, self.b.and_(self.b.xor(x, y), mask))

    # Addition leaves the top bits out, so that no carry crosses a lane, and then puts them back.

    def add(self, x: Value, y: Value) -> Value:
        b = self.b
        lows = b.add(b.and_(x, self.lows), b.and_(y, self.lows))
        return b.xor(lows, b.and_(b.xor(x, y), self.tops))

    def _low_difference(self, x: Value, y: Value) -> Value:
        """A lane's top bit stays set unless the bits below it borrowed."""
        return self.b.sub(self.b.or_(x, self.tops), self.b.and_(y, self.lows))

    def sub(self, x: Value, y: Value) -> Value:
        b = self.b
        return b.xor(self._low_difference(x, y), b.and_(b.not_(b.xor(x, y)), self.tops))

    def abs(self, x: Value) -> Value:
        b = self.b
        signs = b.and_(x, self.tops)
        return b.add(b.xor(x, self.mask(signs)), b.lshr(signs, self.width - 1))

    def negated_where(self, flags: Value, x: Value) -> Value:
        """No lane of `x` may be above the magnitude of the least signed number."""
        b = self.b
        lows = b.sub(flags, b.lshr(flags, self.width - 1))
        return b.xor(b.add(x, lows), lows)

    def compare(self, x: Value, y: Value, predicate: str) -> Value:
        b = self.b
        if predicate[1:] in ("gt", "le"):
            return self.compare(y, x, SWAPPED[predicate])
        if predicate[1:] == "lt":
            return b.xor(self.compare(x, y, INVERTED[predicate]), self.tops)
        differing = b.xor(x, y)
        if predicate == "ne":
            return self.nonzero(differing)
        # (x - y) / 2 is (x ^ y) / 2 - (y & ~x), which borrows the top bit only if it is negative.
        halved = b.or_(b.lshr(differing, 1), self.tops)
        outcome = b.sub(halved, differing if predicate == "eq" else b.and_(differing, y))
        return b.and_(b.xor(outcome, differing) if predicate == "sge" else outcome, self.tops)

    def nonzero(self, x: Value) -> Value:
        b = self.b
        return b.and_(b.or_(b.add(b.and_(x, self.lows), self.lows), x), self.tops)

    def extremum(self, x: Value, y: Value, name: str) -> Value:
        at_least = self.mask(self.compare(x, y, name[0] + "ge"))
        return self.blend(at_least, x, y) if name[1:] == "max" else self.blend(at_least, y, x)

    def checked(self, x: Value, y: Value, name: str) -> tuple[Value, Value]:
        """The result and overflow flags of `uadd`, `ssub`, `umul` and their like."""
        b = self.b
        if name[1:] == "mul":
            return self._checked_mul(x, y, signed=name == "smul")
        result = self.add(x, y) if name[1:] == "add" else self.sub(x, y)
        if name == "usub":
            overflow = self.blend(b.xor(x, y), y, result)
        elif name == "uadd":
            overflow = self.blend(b.xor(x, y), b.not_(result), x)
        else:
            overflow = b.and_(b.xor(x, result), b.xor(y, result if name == "sadd" else x))
        return result, b.and_(overflow, self.tops)

    def _checked_mul(self, x: Value, y: Value, signed: bool) -> tuple[Value, Value]:
        b = self.b
        if not signed:
            low, high = self._full_product(x, y)
            return low, self.nonzero(high)
        low, high = self._full_product(self.abs(x), self.abs(y))
        negative = b.and_(b.xor(x, y), self.tops)
        result = self.sub(b.xor(low, self.mask(negative)), self.mask(negative))
        wrong_sign = b.and_(b.xor(result, negative), self.nonzero(low))
        return result, b.or_(self.nonzero(high), wrong_sign)

    def _full_product(self, x: Value, y: Value) -> tuple[Value, Value]:
        """The low and high halves. Even lanes and then odd ones have room for whole products."""
        b, width, pairs = self.b, self.width, (self.count + 1) // 2
        (holder,) = b.target.holders(max(2 * width * pairs, self.type.bits))
        low = high = self.each(0)
        for odd, count in enumerate([pairs, self.count - pairs]):
            p, q = (b.any_extend(b.lshr(v, odd * width), holder) for v in (x, y))
            products = Word(b, holder, 2 * width, count)._of_lower_halves(p, q)
            halves = repeated(self.full, 2 * width, count)
            lower, upper = (b.and_(b.lshr(products, at), halves) for at in (0, width))
            low = b.or_(low, b.shl(b.trunc(lower, self.type), odd * width))
            high = b.or_(high, b.shl(b.trunc(upper, self.type), odd * width))
        return low, high

    def _of_lower_halves(self, x: Value, y: Value) -> Value:
        """The products of the lanes' lower halves: a row for each bit, or else for each lane."""
        b, half, total = self.b, self.width // 2, self.each(0)
        full = (1 << half) - 1
        if half < self.count:
            x = b.and_(x, self.each(full))
            for index in range(half):
                chosen = b.mul(b.and_(y, self.each(1 << index)), full)
                total = b.add(total, b.and_(b.shl(x, index), chosen))
            return total
        for at in range(0, self.count * self.width, self.width):
            total = b.or_(total, b.mul(b.and_(x, full << at), b.and_(b.lshr(y, at), full)))
        return total

    def _saturated(self, x: Value, result: Value, overflow: Value, signed: bool) -> Value:
        b = self.b
        if not signed:
            return b.or_(result, self.mask(overflow))
        limits = b.add(b.and_(b.lshr(x, self.width - 1), self.bottoms), self.lows)
        return self.blend(self.mask(overflow), limits, result)

    def saturating(self, x: Value, y: Value, name: str) -> Value:
        if name == "usub":
            b, enough = self.b, self.mask(self.compare(x, y, "uge"))
            return b.sub(b.and_(x, enough), b.and_(y, enough))
        return self._saturated(x, *self.checked(x, y, name), signed=name[0] == "s")

    def shift_by(self, x: Value, amount: int, opcode: str) -> Value:
        b, amount = self.b, min(amount, self.width - 1)
        if opcode == "shl":
            return b.and_(b.shl(x, amount), self.each(-1 << amount))
        moved = b.and_(b.lshr(x, amount), self.each(self.full >> amount))
        if opcode == "lshr" or amount == 0:
            return moved
        return b.or_(moved, self._top_bits(b.and_(x, self.tops), amount))

    def shift_all(self, x: Value, amount: Value, opcode: str) -> Value:
        """Shift every lane by one amount, which is known only at run time."""
        b = self.b
        amount = b.and_(b.resize(amount, self.type), (1 << (self.width - 1).bit_length()) - 1)
        kept = b.sub(b.shl(self.each(1), self.width), b.shl(self.each(1), amount))
        if opcode == "shl":
            return b.and_(b.shl(x, amount), kept)
        moved = b.lshr(b.and_(x, kept), amount)
        if opcode == "lshr":
            return moved
        signs = b.and_(x, self.tops)
        return b.or_(moved, b.shl(b.sub(signs, b.lshr(signs, amount)), 1))

    def shift(self, x: Value, amounts: Value, opcode: str) -> Value:
        """Each lane by its own amount, one bit of the amounts at a time."""
        for level in range((self.width - 1).bit_length()):
            x = self.blend(self._bit_mask(amounts, level), self.shift_by(x, 1 << level, opcode), x)
        return x

    def saturating_shl(self, x: Value, amounts: Value, signed: bool) -> Value:
        """Each step loses its top bits; with a sign, those that differ from the next one down."""
        b, moved, lost = self.b, x, self.each(0)
        for level in range((self.width - 1).bit_length()):
            moves, step = self._bit_mask(amounts, level), 1 << level
            telling = b.xor(moved, b.shl(moved, 1)) if signed else moved
            lost = b.or_(lost, b.and_(b.and_(telling, moves), self.each(-1 << self.width - step)))
            moved = self.blend(moves, self.shift_by(moved, step, "shl"), moved)
        return self._saturated(x, moved, self.nonzero(lost), signed)

    def funnel_shift(self, high: Value, low: Value, amounts: Value, leftward: bool) -> Value:
        """For a width that is a power of two, whose modulus is the amount's low bits."""
        opposite = self.b.not_(amounts)
        if leftward:
            low = self.shift(self.shift_by(low, 1, "lshr"), opposite, "lshr")
            return self.b.or_(self.shift(high, amounts, "shl"), low)
        high = self.shift(self.shift_by(high, 1, "shl"), opposite, "shl")
        return self.b.or_(self.shift(low, amounts, "lshr"), high)

    def scale(self, x: Value, factor: Value) -> Value:
        """Every lane times one zero-extended factor. Alternate lanes leave room for products."""
        b, factor = self.b, self.b.resize(factor, self.type)
        even = repeated(self.full, 2 * self.width, (self.count + 1) // 2)
        odd = self.bottoms * self.full ^ even
        return b.or_(*(b.and_(b.mul(b.and_(x, half), factor), half) for half in (even, odd)))

    def mul(self, x: Value, y: Value) -> Value:
        """Long multiplication by bits or one product for each lane, whichever is shorter."""
        b, total = self.b, self.each(0)
        if 2 * self.width <= self.count:
            for index in range(self.width):
                row = b.and_(self.shift_by(x, index, "shl"), self._bit_mask(y, index))
                total = self.add(total, row) if index else row
            return total
        for at in range(0, self.count * self.width, self.width):
            lane = self.full << at
            total = b.or_(total, b.and_(b.mul(b.and_(x, lane), b.lshr(y, at)), lane))
        return total

    def ctpop(self, x: Value) -> Value:
        """Add neighbouring fields of 1, 2, 4 and more bits."""
        b, size = self.b, 1
        while size < self.width:
            lower = repeated((1 << size) - 1, 2 * size, self.width) & self.full
            upper = b.and_(b.lshr(x, size), self.each(lower & self.full >> size))
            x, size = b.add(b.and_(x, self.each(lower)), upper), 2 * size
        return x

    def ctlz(self, x: Value) -> Value:
        for level in range((self.width - 1).bit_length()):
            x = self.b.or_(x, self.shift_by(x, 1 << level, "lshr"))
        return self.ctpop(self.b.not_(x))

    def cttz(self, x: Value) -> Value:
        return self.ctpop(self.b.and_(self.b.not_(x), self.add(x, self.each(-1))))

    def bitreverse(self, x: Value) -> Value:
        b, result = self.b, self.each(0)
        for index in range(self.width):
            distance = self.width - 1 - 2 * index
            bit = b.and_(x, self.each(1 << index))
            result = b.or_(result, b.shl(bit, distance) if distance > 0 else b.lshr(bit, -distance))
        return result

    def three_way(self, x: Value, y: Value, signed: bool) -> Value:
        """-1, 0 or 1 in each lane."""
        less = "slt" if signed else "ult"
        above = self.b.lshr(self.compare(y, x, less), self.width - 1)
        return self.b.or_(above, self.mask(self.compare(x, y, less)))

    def sign_extend(self, x: Value, bits: int) -> Value:
        """From lanes that are zero above their lowest `bits` bits."""
        b = self.b
        signs = b.and_(x, self.each(1 << bits - 1))
        return b.or_(x, b.mul(signs, (1 << self.width - bits + 1) - 2))
