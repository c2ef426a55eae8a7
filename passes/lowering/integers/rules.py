"""Which rule serves each operation on scalars."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from legalize.ir.instructions import Flags
from legalize.ir.types import I32, Type, struct_type
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError

from .. import bits
from ..builder import Int, Lowered, RuleBuilder
from ..forms import from_bits, from_members, members, single, to_bits
from . import arithmetic, bitcounts, division, overflow
from .carryless import carryless_mul
from .comparisons import clamp, compare, extremum, three_way
from .floats import float_to_int, int_to_float
from .funnel import funnel_shift
from .shifts import shift

Operands = Sequence[Lowered]
_SIGNS = (("u", False), ("s", True))
_EITHER_SIGN: dict[str, Callable[..., Int]] = {
    "div": division.quotient,
    "rem": division.remainder,
    "add.sat": overflow.saturating_add,
    "sub.sat": overflow.saturating_sub,
    "shl.sat": overflow.saturating_shl,
    "mul.fix": partial(overflow.fixed_mul, saturate=False),
    "div.fix": partial(overflow.fixed_div, saturate=False),
    "mul.fix.sat": partial(overflow.fixed_mul, saturate=True),
    "div.fix.sat": partial(overflow.fixed_div, saturate=True),
}

#: Rules from integers to an integer of the first operand's width.
INTEGER_RULES: dict[str, Callable[..., Int]] = {
    "add": arithmetic.add,
    "sub": arithmetic.sub,
    "mul": arithmetic.mul,
    "clmul": carryless_mul,
    "abs": arithmetic.abs_,
    "and": bits.and_,
    "or": bits.or_,
    "xor": bits.xor,
    "ctlz": bitcounts.ctlz,
    "cttz": bitcounts.cttz,
    "ctpop": bitcounts.ctpop,
    "bswap": bitcounts.bswap,
    "bitreverse": bitcounts.bitreverse,
    "fshl": partial(funnel_shift, leftward=True),
    "fshr": partial(funnel_shift, leftward=False),
    **{name: partial(shift, opcode=name) for name in ("shl", "lshr", "ashr")},
    **{name: partial(extremum, name=name) for name in ("umin", "umax", "smin", "smax")},
    **{
        sign + name: partial(rule, signed=signed)
        for sign, signed in _SIGNS
        for name, rule in _EITHER_SIGN.items()
    },
}
CHECKED_RULES: dict[str, Callable[..., tuple[Int, Value]]] = {
    f"{sign}{name}.with.overflow": partial(rule, signed=signed)
    for sign, signed in _SIGNS
    for name, rule in (
        ("add", overflow.checked_add),
        ("sub", overflow.checked_sub),
        ("mul", overflow.checked_mul),
    )
}


def _integer(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, name: str) -> Lowered:
    ints = [to_bits(b, x) for x in operands]
    if flags and name in ("add", "sub", "mul"):
        exact = arithmetic.without_wrapping(b, name, flags, *ints)
        if exact:
            return from_bits(b, exact, ty)
    return from_bits(b, INTEGER_RULES[name](b, *ints), ty)


def _checked(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, name: str) -> Lowered:
    result, overflowed = CHECKED_RULES[name](b, *[to_bits(b, x) for x in operands])
    return from_members(b, ty, [from_bits(b, result, ty.members[0]), single(overflowed)])


def _compare(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type) -> Lowered:
    return single(compare(b, flags[-1], *[to_bits(b, x) for x in operands]))


def _select(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type) -> Lowered:
    condition, x, y = operands
    return from_bits(b, bits.select(b, condition.parts[0], to_bits(b, x), to_bits(b, y)), ty)


def _resize(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, signed: bool) -> Lowered:
    return from_bits(b, bits.resize(b, to_bits(b, operands[0]), ty.bits, signed), ty)


def _order(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, signed: bool) -> Lowered:
    order = three_way(b, to_bits(b, operands[0]), to_bits(b, operands[1]), signed)
    return from_bits(b, bits.resize(b, order, ty.bits, signed=True), ty)


def _to_float(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, signed: bool) -> Lowered:
    return single(int_to_float(b, to_bits(b, operands[0]), ty, signed))


def _from_float(
    b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, signed: bool, saturate: bool
) -> Lowered:
    return from_bits(b, float_to_int(b, operands[0].parts[0], ty.bits, signed, saturate), ty)


def _rounded(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, by: str) -> Lowered:
    whole = b.intrinsic(by, operands[0].type, *operands[0].parts)
    return from_bits(b, float_to_int(b, whole, ty.bits, signed=True, saturate=True), ty)


def _with_exponent(
    b: RuleBuilder, flags: Flags, operands: Operands, ty: Type, name: str
) -> Lowered:
    power = to_bits(b, operands[1])
    if power.bits > 32:
        if name == "powi":
            raise UnsupportedError("llvm.powi takes an exponent of at most 32 bits")
        power = clamp(b, power, 32, signed=True)
    exponent = from_bits(b, bits.resize(b, power, 32, signed=True), I32)
    return single(b.intrinsic(name, ty, *operands[0].parts, *exponent.parts))


def _frexp(b: RuleBuilder, flags: Flags, operands: Operands, ty: Type) -> Lowered:
    (x,), wanted = operands, ty.members[1]
    pair = b.intrinsic("frexp", struct_type([x.type, I32]), *x.parts)
    fraction, exponent = members(b, single(pair))
    return from_members(b, ty, [fraction, _resize(b, flags, [exponent], wanted, signed=True)])


#: By opcode or intrinsic. Each takes the builder, the flags, the operands and the result's type.
SCALAR_RULES: dict[str, Callable[[RuleBuilder, Flags, Operands, Type], Lowered]] = {
    **{name: partial(_integer, name=name) for name in INTEGER_RULES},
    **{name: partial(_checked, name=name) for name in CHECKED_RULES},
    "icmp": _compare,
    "select": _select,
    "trunc": partial(_resize, signed=False),
    "zext": partial(_resize, signed=False),
    "sext": partial(_resize, signed=True),
    "ucmp": partial(_order, signed=False),
    "scmp": partial(_order, signed=True),
    "uitofp": partial(_to_float, signed=False),
    "sitofp": partial(_to_float, signed=True),
    "fptoui": partial(_from_float, signed=False, saturate=False),
    "fptosi": partial(_from_float, signed=True, saturate=False),
    "fptoui.sat": partial(_from_float, signed=False, saturate=True),
    "fptosi.sat": partial(_from_float, signed=True, saturate=True),
    **dict.fromkeys(["lround", "llround"], partial(_rounded, by="round")),
    **dict.fromkeys(["lrint", "llrint"], partial(_rounded, by="rint")),
    "powi": partial(_with_exponent, name="powi"),
    "ldexp": partial(_with_exponent, name="ldexp"),
    "frexp": _frexp,
}


def scalar(b: RuleBuilder, name: str, flags: Flags, operands: Operands, ty: Type) -> Lowered:
    if name not in SCALAR_RULES:
        hint = "use a legal type for this operation"
        raise UnsupportedError(f"there is no rule for {name} on these types", hint)
    return SCALAR_RULES[name](b, flags, operands, ty)
