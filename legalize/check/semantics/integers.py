"""The Language Reference's integer operations, on one lane."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection, Sequence
from functools import reduce

from .terms import Algebra, Lane, Term

_ARITHMETIC = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
_BITWISE = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}
_DIVISIONS = ("udiv", "urem", "sdiv", "srem")


class Integers:
    def __init__(self, algebra: Algebra, undefined_if: Callable[[Term], None]) -> None:
        self.a, self.z, self._undefined_if = algebra, algebra.z, undefined_if

    def compare(self, predicate: str, x: Term, y: Term) -> Term:
        if predicate in ("eq", "ne"):
            return x == y if predicate == "eq" else x != y
        if predicate[1:] in ("gt", "le"):
            x, y = y, x
        less = x < y if predicate[0] == "s" else self.z.ULT(x, y)
        return less if predicate[2] == "t" else self.a.no(less)

    def _exactly(self, name: str, x: Term, y: Term, signed: bool) -> Term:
        """As a signed number that is wide enough not to wrap."""
        width = x.size() * (2 if name == "mul" else 1) + 2
        return _ARITHMETIC[name](self.a.resize(x, width, signed), self.a.resize(y, width, signed))

    def _overflows(self, exact: Term, width: int, signed: bool) -> Term:
        return self.a.resize(self.a.resize(exact, width), exact.size(), signed) != exact

    def clamped(self, exact: Term, width: int, signed: bool) -> Term:
        a, most = self.a, (1 << width - signed) - 1
        limit = a.pick(exact < 0, a.number(~most if signed else 0, width), a.number(most, width))
        return a.pick(self._overflows(exact, width, signed), limit, a.resize(exact, width))

    def checked(self, name: str, x: Lane, y: Lane) -> tuple[Lane, Lane]:
        """`uadd.with.overflow` and its kin."""
        poison, signed = self.a.any([x.poison, y.poison]), name[0] == "s"
        exact = self._exactly(name[1:4], x.bits, y.bits, signed)
        overflow = self.a.bit(self._overflows(exact, x.bits.size(), signed))
        return Lane(_ARITHMETIC[name[1:4]](x.bits, y.bits), poison), Lane(overflow, poison)

    def apply(
        self, name: str, flags: Collection[str], lanes: Sequence[Lane], width: int
    ) -> Lane | None:
        """`width` is the result's. None for an operation that is not listed here."""
        if name in _DIVISIONS:
            self._check_division(name, *lanes)
        poisons = [lane.poison for lane in lanes]
        operands = [lane.bits for lane in lanes]
        for family in (self._instruction, self._shift, self._bit_intrinsic, self._saturating):
            if (result := family(name, flags, operands, width, poisons)) is not None:
                return Lane(result, self.a.any(poisons))
        return None

    def _check_division(self, name: str, x: Lane, y: Lane) -> None:
        self._undefined_if(self.a.any([y.poison, y.bits == 0]))
        if name[0] == "s":
            lowest = self.a.any([x.poison, x.bits == 1 << x.bits.size() - 1])
            self._undefined_if(self.a.all([lowest, y.bits == -1]))

    # Each family returns the result, and adds to `poisons` what else makes it poison.

    def _instruction(
        self,
        name: str,
        flags: Collection[str],
        operands: list[Term],
        width: int,
        poisons: list[Term],
    ) -> Term:
        a, z, x, y = self.a, self.z, operands[0], operands[-1]
        promised = [flag == "nsw" for flag in ("nuw", "nsw") if flag in flags]
        if name in _ARITHMETIC:
            poisons += [self._overflows(self._exactly(name, x, y, s), width, s) for s in promised]
            return _ARITHMETIC[name](x, y)
        if name in _BITWISE:
            if "disjoint" in flags:
                poisons.append(x & y != 0)
            return _BITWISE[name](x, y)
        if name in _DIVISIONS:
            rest = z.URem(x, y) if name[0] == "u" else z.SRem(x, y)
            if "exact" in flags:
                poisons.append(rest != 0)
            return rest if name in ("urem", "srem") else z.UDiv(x, y) if name == "udiv" else x / y
        if name in ("trunc", "zext", "sext"):
            poisons += [self._overflows(x, width, signed) for signed in promised]
            if "nneg" in flags:
                poisons.append(x < 0)
            return a.resize(x, width, signed=name == "sext")
        if name == "icmp":
            if "samesign" in flags:
                poisons.append(x ^ y < 0)
            return a.bit(self.compare(list(flags)[-1], x, y))
        if name in ("umin", "umax", "smin", "smax"):
            return a.pick(
                self.compare(name[0] + ("lt" if name in ("umin", "smin") else "gt"), x, y), x, y
            )
        if name in ("ucmp", "scmp"):
            above, below = (a.bit(self.compare(name[0] + way, x, y)) for way in ("gt", "lt"))
            return a.resize(above, width) - a.resize(below, width)
        if name == "abs":
            poisons.append(a.all([y == 1, x == 1 << width - 1]))
            return a.pick(x < 0, a.number(0, width) - x, x)
        return None

    def _shift(
        self,
        name: str,
        flags: Collection[str],
        operands: list[Term],
        width: int,
        poisons: list[Term],
    ) -> Term:
        a, z, x, amount = self.a, self.z, operands[0], operands[-1]
        if name in ("fshl", "fshr"):
            both = a.join([operands[1], x])
            by = a.resize(z.URem(amount, width), 2 * width)
            return (
                a.field(both << by, width, width)
                if name == "fshl"
                else a.resize(z.LShR(both, by), width)
            )
        if name not in ("shl", "lshr", "ashr", "ushl.sat", "sshl.sat"):
            return None
        poisons.append(a.no(z.ULT(amount, width)))
        if name in ("lshr", "ashr"):
            result = z.LShR(x, amount) if name == "lshr" else x >> amount
            if "exact" in flags:
                poisons.append(result << amount != x)
            return result
        result = x << amount
        lost = {"nuw": z.LShR(result, amount) != x, "nsw": result >> amount != x}
        poisons += [lost[flag] for flag in flags]
        if name == "sshl.sat":
            return a.pick(lost["nsw"], (x >> width - 1) ^ (1 << width - 1) - 1, result)
        return a.pick(lost["nuw"], a.number(-1, width), result) if name == "ushl.sat" else result

    def _bit_intrinsic(
        self,
        name: str,
        flags: Collection[str],
        operands: list[Term],
        width: int,
        poisons: list[Term],
    ) -> Term:
        a, x = self.a, operands[0]
        if name not in ("bswap", "bitreverse", "ctpop", "ctlz", "cttz"):
            return None
        unit = 8 if name == "bswap" else 1
        units = [a.field(x, at, unit) for at in range(0, width, unit)]
        if name in ("bswap", "bitreverse"):
            return a.join(units[::-1])
        if name == "ctpop":
            return a.resize(
                reduce(operator.add, (a.resize(u, width.bit_length()) for u in units)), width
            )
        poisons.append(a.all([operands[1] == 1, x == 0]))
        count = a.number(width, width)
        for skipped, unit in reversed(list(enumerate(units if name == "cttz" else units[::-1]))):
            count = a.pick(unit == 1, a.number(skipped, width), count)
        return count

    def _saturating(
        self,
        name: str,
        flags: Collection[str],
        operands: list[Term],
        width: int,
        poisons: list[Term],
    ) -> Term:
        signed = name[0] == "s"
        if name[1:] in ("add.sat", "sub.sat"):
            return self.clamped(
                self._exactly(name[1:4], operands[0], operands[1], signed), width, signed
            )
        if name[1:] not in ("mul.fix", "mul.fix.sat"):
            return None
        # The rounding is unspecified; this is the direction that LLVM's own lowering takes.
        exact = self._exactly("mul", operands[0], operands[1], signed) >> self.a.known(operands[2])
        if not name.endswith("sat"):
            self._undefined_if(self._overflows(exact, width, signed))
        return self.clamped(exact, width, signed)
