"""Reads a call's operands as lanes, and picks the way to its result."""

from __future__ import annotations

from collections.abc import Iterator

from legalize.ir.instructions import Call
from legalize.ir.types import (
    HALF,
    I8,
    I32,
    FloatType,
    IntType,
    PointerType,
    TargetType,
    Type,
    int_type,
    lane_count,
    shaped_like,
    vector_type,
)
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError
from legalize.target.small_floats import E2M1, INT4, Conversion, Format, SmallFloat

from ..lowering.builder import Int, RuleBuilder
from ..lowering.float_core.reals import Real
from ..lowering.float_modes import Modes, Subnormals
from ..lowering.integers.operators import Bits
from ..lowering.rounding import Direction, Dither, Rounding
from . import narrowing, widening


def _lanes_in(ty: Type, form: Format) -> int:
    """Integers of any shape may pack them."""
    if isinstance(ty, TargetType):
        hint = "convert the matrix's elements in memory, or name a device that has the format"
        raise UnsupportedError("a cooperative matrix of such elements cannot be converted", hint)
    holds_it = isinstance(ty.scalar, IntType) or ty.scalar is form
    if not (holds_it and ty.bits and ty.bits % form.bits == 0):
        raise UnsupportedError(f"{ty} cannot hold lanes of {form}")
    return ty.bits // form.bits


def _require_known_form(call: Call, conversion: Conversion) -> int:
    """Gives the number of lanes."""
    if call.opcode != "call":
        raise UnsupportedError("a conversion cannot end a block", "use a plain call")
    source, result, *_ = conversion
    rest = [x.type for x in call.arguments[1:]]
    takes_a_seed = rest[:1] == [I32] and [type(ty) for ty in rest[1:]] in ([], [PointerType])
    if not call.arguments or not (takes_a_seed if conversion.is_stochastic else not rest):
        raise UnsupportedError("this conversion has the wrong arguments")
    count = _lanes_in(call.arguments[0].type, source)
    if count != _lanes_in(call.type, result):
        raise UnsupportedError("the operand and the result differ in their number of lanes")
    narrows = source.bits == 16 and result.bits < 16 and result is not I8
    is_exact = source in (INT4, E2M1) or (isinstance(source, SmallFloat) and result.bits == 16)
    is_defined = narrows or (is_exact and (isinstance(result, FloatType) or source is INT4))
    if not is_defined or source is result or (conversion.is_stochastic and not narrows):
        raise UnsupportedError(f"no extension has this conversion of {source} to {result}")
    return count


def _directions(b: RuleBuilder, call: Call, count: int) -> Iterator[Direction]:
    """For stochastic rounding: a Weyl sequence from the seed, through MurmurHash3's finalizer."""
    state = Bits(b, Int(32, (b.freeze(call.arguments[1]),)))
    for _ in range(count):
        state += 0x9E3779B9
        mixed = (state ^ state >> 16) * 0x85EBCA6B
        yield Dither((mixed ^ mixed >> 13) * 0xC2B2AE35 >> 32 - Dither.BITS)
    for next_seed in call.arguments[2:]:
        b.store(state.held.top, next_seed, 4)


def _narrowed(b: RuleBuilder, call: Call, lanes: Value, how: Conversion, modes: Modes) -> Value:
    count, stated, to = lane_count(lanes.type), modes.stated_rounding, how.result
    if stated and (how.is_stochastic or (to is not INT4 and stated is not Rounding.NEAREST)):
        raise UnsupportedError("this conversion takes no rounding mode", "remove the decoration")
    usual = stated or (Rounding.TOWARD_ZERO if to is INT4 else Rounding.NEAREST)
    directions = list(_directions(b, call, count)) if how.is_stochastic else [usual] * count
    assert isinstance(how.source, FloatType)
    results = []
    for at, direction in enumerate(directions):
        lane = b.extract_element(lanes, at) if count > 1 else lanes
        x = Real(how.source, Bits(b, Int(16, (lane,))))
        if isinstance(to, SmallFloat):
            clamps = how.clamps or to.nan is None or (how.is_stochastic and not to.has_infinity)
            results.append(narrowing.to_float(x, to, direction, clamps))
        else:
            results.append(narrowing.to_integer(x, to.bits, direction))
    narrow = [b.trunc(bits.held.top, int_type(to.bits)) for bits in results]
    return b.vector(narrow) if count > 1 else narrow[0]


def converted(b: RuleBuilder, call: Call, conversion: Conversion, modes: Modes) -> Value:
    """Raises `UnsupportedError`."""
    modes.refuse_unknown()
    count, source, result = _require_known_form(call, conversion), *conversion[:2]
    lane = int_type(source.bits)
    lanes = b.bitcast(b.freeze(call.arguments[0]), vector_type(count, lane) if count > 1 else lane)
    if source.bits == 16:
        bits = _narrowed(b, call, lanes, conversion, modes)
    elif not isinstance(result, FloatType):
        bits = b.sext(lanes, shaped_like(lanes.type, result))
    else:
        keeps = all(modes.subnormals(HALF, of_result=x) is Subnormals.KEPT for x in (False, True))
        has_half = keeps and HALF.text in b.target.profile.floats
        bits = widening.exactly(b, lanes, source, result, has_half)
    return b.bitcast(bits, call.type)
