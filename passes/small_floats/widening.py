"""From 8 or 4 bits to a format that holds every such number."""

from __future__ import annotations

from legalize.ir.builder import Builder
from legalize.ir.types import (
    FLOAT,
    HALF,
    I32,
    FloatType,
    int_type,
    lane_count,
    shaped_like,
    vector_type,
)
from legalize.ir.values import Value
from legalize.target.small_floats import Format, SmallFloat

#: Times a number of 16 bits, this gives it in both halves of a word.
_BOTH = 0x10001


def _words(b: Builder, lanes: Value) -> list[Value]:
    count = -(-lanes.type.bits // 32)
    if lanes.type.bits % 32:
        lanes = b.zext(b.bitcast(lanes, int_type(lanes.type.bits)), int_type(32 * count))
    whole = b.bitcast(lanes, vector_type(count, I32) if count > 1 else I32)
    return [b.extract_element(whole, at) for at in range(count)] if count > 1 else [whole]


def _pair(b: Builder, word: Value, position: int, form: SmallFloat) -> Value:
    """The lanes at one position in each half of `word`, with their fields placed as in `half`."""
    tops = b.shl(word, 16 - form.bits * (position + 1))
    shift, sign = HALF.precision - form.precision, 1 << form.bits - 1
    if not (gap := HALF.exponent_bits - form.exponent_bits):
        return b.and_(tops, (2 * sign - 1 << shift) * _BOTH)
    signs = b.and_(tops, 0x8000 * _BOTH)
    magnitudes = b.and_(b.lshr(tops, gap), (sign - 1 << shift) * _BOTH)
    pair = b.or_(magnitudes, signs)
    if form.nan is None:
        return pair
    # The NaN is all ones, and so carries into the exponent's top bit.
    return b.or_(pair, b.and_(b.add(magnitudes, _BOTH << shift), 0x4000 * _BOTH))


def _as_halves(b: Builder, lanes: Value, form: SmallFloat) -> Value:
    """Two at a time. One product then mends the bias, of subnormals too."""
    words, per_half, halves = _words(b, lanes), 16 // form.bits, []
    for at in range(lane_count(lanes.type)):
        (word, is_upper), position = divmod(at // per_half, 2), at % per_half
        pair = b.bitcast(_pair(b, words[word], position, form), vector_type(2, HALF))
        halves.append(b.extract_element(pair, is_upper))
    unscaled = b.vector(halves) if halves[1:] else halves[0]
    return unscaled if form.bias == HALF.bias else b.fmul(unscaled, 2.0 ** (HALF.bias - form.bias))


def _respelt(b: Builder, numbers: Value, to: FloatType) -> Value:
    """With another range of exponents, this is right only for zero and normal numbers."""
    form = numbers.type.scalar
    assert isinstance(form, FloatType)
    if form is to:
        return numbers
    bits = b.bitcast(numbers, shaped_like(numbers.type, int_type(form.bits)))
    result = b.lshr(bits, form.bits - to.bits)
    if to.exponent_bits != form.exponent_bits:
        magnitude = b.lshr(b.and_(bits, (1 << form.bits - 1) - 1), form.precision - to.precision)
        lowered = b.sub(magnitude, form.bias - to.bias << to.fraction_bits)
        lowered = b.select(b.icmp("eq", magnitude, 0), magnitude, lowered)
        result = b.or_(b.and_(result, 1 << to.bits - 1), lowered)
    return b.trunc(result, shaped_like(numbers.type, int_type(to.bits)))


def _without_half(b: Builder, lanes: Value, form: SmallFloat, to: FloatType) -> Value:
    """Through `float`, in which none of these is subnormal."""
    floats, words = (shaped_like(lanes.type, ty) for ty in (FLOAT, I32))
    sign = 1 << form.bits - 1
    magnitude = b.zext(b.and_(lanes, sign - 1), words)
    rise = FLOAT.bias - form.bias << FLOAT.fraction_bits
    normal = b.bitcast(b.add(b.shl(magnitude, FLOAT.precision - form.precision), rise), floats)
    subnormal = b.fmul(b.uitofp(magnitude, floats), 2.0 ** (1 - form.bias - form.fraction_bits))
    is_subnormal = b.icmp("ult", magnitude, 1 << form.fraction_bits)
    result = _respelt(b, b.select(is_subnormal, subnormal, normal), to)
    if form.nan is not None:
        special = b.or_(result, to.infinite_exponent << to.fraction_bits)
        result = b.select(b.icmp("ugt", magnitude, form.largest), special, result)
    return b.or_(result, b.shl(b.zext(b.and_(lanes, sign), result.type), to.bits - form.bits))


def exactly(b: Builder, lanes: Value, form: Format, to: FloatType, has_half: bool) -> Value:
    """`has_half` if the device computes with `half`, subnormals included. The result has the
    bits of `to`, whatever its type."""
    if not isinstance(form, SmallFloat):
        native = HALF if has_half and to is HALF else FLOAT
        return _respelt(b, b.sitofp(lanes, shaped_like(lanes.type, native)), to)
    if not has_half and (form.bias != HALF.bias or to is not HALF):
        return _without_half(b, lanes, form, to)
    halves = _as_halves(b, lanes, form)
    is_wider = to.exponent_bits > HALF.exponent_bits
    return _respelt(b, b.fpext(halves, shaped_like(lanes.type, FLOAT)) if is_wider else halves, to)
