"""The conversions of 8-bit and 4-bit numbers, by a search through every number of the format."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator

from ....ir.types import I32, FloatType, lane_count
from ....target.small_floats import PREFIX, Conversion, Format, SmallFloat
from ..float_operation import Operation
from ..terms import Algebra, Lane, Lanes, Term, UnmodelledError
from .site import Rule, Site

# Magnitudes are in fixed point, and none is above this many whole bits.
_WIDTH, _POINT, _WHOLE = 80, 40, 20
_NOISE_BITS = 16


def _magnitude(form: Format, code: int) -> int:
    """The top exponent counts as any other."""
    if not isinstance(form, FloatType):
        return code << _POINT
    field, fraction = divmod(code, 1 << form.fraction_bits)
    significand = fraction + (bool(field) << form.fraction_bits)
    return (significand << _POINT + max(field, 1)) >> form.bias + form.fraction_bits


def _exact(form: Format, code: int, to: Format) -> int:
    negative, code = divmod(code, 1 << form.bits - 1)
    if not isinstance(form, SmallFloat) and negative:
        code = (1 << form.bits - 1) - code
    if not isinstance(to, FloatType):
        return -code % (1 << to.bits) if negative else code
    sign, infinity = negative << to.bits - 1, to.infinite_exponent << to.fraction_bits
    if isinstance(form, SmallFloat) and code > form.largest:
        return sign | infinity | (code > form.largest + form.has_infinity) << to.fraction_bits - 1
    codes = range(1 << to.bits - 1)
    return sign | bisect_left(codes, _magnitude(form, code), key=lambda x: _magnitude(to, x))


def _looked_up(a: Algebra, x: Term, form: Format, to: Format) -> Term:
    found = a.number(0, to.bits)
    for code in range(1, 1 << form.bits):
        found = a.pick(x == code, a.number(_exact(form, code, to), to.bits), found)
    return found


def _fixed(a: Algebra, x: Term, form: FloatType) -> Term:
    """Too small a number is zero, and too large a one, an infinity or a NaN is still large."""
    field = a.resize(a.field(x, form.fraction_bits, form.exponent_bits), _WIDTH)
    fraction = a.resize(a.field(x, 0, form.fraction_bits), _WIDTH)
    significand = a.pick(field == 0, fraction << 1, fraction | 1 << form.fraction_bits)
    up = field + (_POINT - form.bias - form.fraction_bits)
    scaled = a.pick(up < 0, a.z.LShR(significand, a.number(0, _WIDTH) - up), significand << up)
    return a.pick(field > form.bias + _WHOLE - 1, a.number(1 << _POINT + _WHOLE, _WIDTH), scaled)


def _narrowed(a: Algebra, x: Term, how: Conversion, noise: Term | None) -> Term:
    form, to = how.source, how.result
    assert isinstance(form, FloatType)
    last = 1 << to.bits - 1
    if isinstance(to, SmallFloat):
        clamps = how.clamps or to.nan is None or (how.is_stochastic and not to.has_infinity)
        last = to.largest + (not clamps)
    value, code = _fixed(a, x, form), a.number(0, to.bits)
    for below in range(last):
        low, high = _magnitude(to, below), _magnitude(to, below + 1)
        if noise is not None:
            passes = value + noise * (high - low >> _NOISE_BITS) >= high
        elif isinstance(to, SmallFloat):
            passes = value >= (low + high) // 2 + (below % 2 == 0)
        else:
            passes = value >= high
        code = a.pick(passes, a.number(below + 1, to.bits), code)
    infinity = form.infinite_exponent << form.fraction_bits
    is_nan = a.z.ULT(a.number(infinity, form.bits - 1), a.field(x, 0, form.bits - 1))
    if not isinstance(to, SmallFloat):
        whole = a.pick(x < 0, a.number(0, to.bits) - code, a.pick(code == last, code - 1, code))
        return a.pick(is_nan, a.number(0, to.bits), whole)
    code = code if to.nan is None else a.pick(is_nan, a.number(to.nan, to.bits), code)
    return a.pick(x < 0, code | 1 << to.bits - 1, code)


def _noises(s: Site, count: int) -> Iterator[Term]:
    """The extension leaves the generator open. This is the one in docs/floats.md."""
    a, ((seed,), *rest) = s.m.a, s.arguments[1:]
    state = seed.bits
    for _ in range(count):
        state = state + 0x9E3779B9
        mixed = (state ^ a.z.LShR(state, 16)) * 0x85EBCA6B
        mixed = (mixed ^ a.z.LShR(mixed, 13)) * 0xC2B2AE35
        yield a.resize(a.field(mixed, 32 - _NOISE_BITS, _NOISE_BITS), _WIDTH)
    for (pointer,) in rest:
        s.m.store(I32, [Lane(state, seed.poison)], pointer, 4)


def _convert(s: Site, name: re.Match[str]) -> Lanes | None:
    if not (how := Conversion.named(s.name)) or not s.call.type.bits:
        return None
    if s.call.attachment("spirv.Decorations"):
        raise UnmodelledError(f"a decoration on {s.name}")
    m, (form, to, *_) = s.m, how
    count = s.call.type.bits // to.bits
    lanes = m.a.regroup(s.arguments[0], [form.bits] * count)
    noises = list(_noises(s, count)) if how.is_stochastic else [None] * count
    seeds = [seed.poison for (seed,) in s.arguments[1:2]]
    results = []
    for x, noise in zip(map(m.settled, lanes), noises, strict=True):
        if form.bits == 16:
            result = Lane(_narrowed(m.a, x.bits, how, noise), m.a.any([x.poison, *seeds]))
        else:
            result = Lane(_looked_up(m.a, x.bits, form, to), x.poison)
        if isinstance(form, SmallFloat) and form.nan is not None:  # which may become any NaN
            result = m.float(Operation("convert", [to], to), [result])
        results.append(result)
    return m.a.regroup(results, [s.call.type.scalar.bits] * lane_count(s.call.type))


RULES: list[Rule] = [(PREFIX + r"\w+", _convert)]
