"""The values of float functions, from MPFR. Names are OpenCL's where LLVM has no other."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cache
from typing import Any

import gmpy2
from gmpy2 import is_finite, is_integer, is_nan, is_signed, mpfr

from ...ir.types import FloatType

#: An `mpfr`, or an integer operand or result. As a result, None stands for anything at all.
Number = Any
_FINE = gmpy2.context(precision=320)
_NAN, _PI = mpfr("nan"), _FINE.const_pi()
_ROUNDINGS = {
    "rte": gmpy2.RoundToNearest,
    "rtz": gmpy2.RoundToZero,
    "rtp": gmpy2.RoundUp,
    "rtn": gmpy2.RoundDown,
}


@cache
def context(ty: FloatType, rounding: str = "rte") -> Any:
    return gmpy2.context(
        precision=ty.precision,
        emax=ty.bias + 1,
        emin=3 - ty.bias - ty.precision,
        subnormalize=True,
        round=_ROUNDINGS[rounding],
    )


def _scaled(x: Number, power: int) -> Number:
    power = max(-(1 << 20), min(power, 1 << 20))
    return _FINE.mul_2exp(x, power) if power >= 0 else _FINE.div_2exp(x, -power)


def decode(bits: int, ty: FloatType) -> Number:
    """None for an encoding that the x87 has given up."""
    field = bits >> ty.bits - 1 - ty.exponent_bits & ty.infinite_exponent
    fraction = bits % (1 << ty.fraction_bits)
    if ty.stores_leading_one and bits >> ty.fraction_bits & 1 != bool(field):
        return None
    if field == ty.infinite_exponent:
        size = mpfr("nan" if fraction else "inf")
    else:
        significand = mpfr(fraction | bool(field) << ty.fraction_bits, ty.precision)
        size = _scaled(significand, max(field, 1) - ty.bias - ty.fraction_bits)
    return _FINE.minus(size) if bits >> ty.bits - 1 else size


def _last_place(x: Number, ty: FloatType) -> int:
    return int(max(gmpy2.get_exp(x) if x else -ty.bias, 2 - ty.bias)) - ty.precision


def encode(x: Number, ty: FloatType) -> int:
    """Of a value that `ty` has."""
    leading = 1 << ty.fraction_bits
    if is_finite(x):
        significand = int(_scaled(_FINE.abs(x), -_last_place(x, ty)))
        field = _last_place(x, ty) + ty.fraction_bits + ty.bias if significand >= leading else 0
    else:
        field, significand = ty.infinite_exponent, leading | leading // 2 * is_nan(x)
    size = ty.bits - 1 - ty.exponent_bits
    sign = is_signed(x) and not is_nan(x)
    return (sign << ty.exponent_bits | field) << size | significand % (1 << size)


def is_within(x: Number, exact: Number, ty: FloatType, ulps: float) -> bool:
    if x is None or not (is_finite(x) and is_finite(exact) and exact):
        return False
    return bool(_FINE.abs(_FINE.sub(x, exact)) <= _scaled(mpfr(ulps), _last_place(exact, ty)))


def compare(predicate: str, x: Number, y: Number) -> bool:
    if predicate in ("true", "false") or is_nan(x) or is_nan(y):
        return predicate[0] in "tu"
    return predicate == "ord" or (predicate != "uno" and getattr(operator, predicate[1:])(x, y))


def to_integer(x: Number, width: int, signed: bool, saturates: bool) -> int | None:
    """Toward zero."""
    low, high = (-(1 << width - 1), (1 << width - 1) - 1) if signed else (0, (1 << width) - 1)
    if is_finite(x) and low - 1 < x < high + 1:
        return int(_FINE.rint_trunc(x))
    return (0 if is_nan(x) else low if x < 0 else high) if saturates else None


def _extremum(pick: Callable[..., Number], keeps_nan: bool) -> Callable[..., Number]:
    def extremum(c: Any, x: Number, y: Number) -> Number:
        if is_nan(x) or is_nan(y):
            return _NAN if keeps_nan else y if is_nan(x) else x
        return pick(x, y, key=lambda z: (z, not is_signed(z)))

    return extremum


_fmin, _fmax = _extremum(min, False), _extremum(max, False)


def _by_magnitude(pick: Callable[..., Number]) -> Callable[..., Number]:
    def extremum(c: Any, x: Number, y: Number) -> Number:
        if compare("one", _FINE.abs(x), _FINE.abs(y)):
            return pick(x, y, key=_FINE.abs)
        return (_fmin if pick is min else _fmax)(c, x, y)

    return extremum


def _has_exponent(x: Number) -> bool:
    return bool(is_finite(x) and x)


def _signed_zero(x: Number) -> Number:
    return mpfr("-0") if is_signed(x) else mpfr(0)


def _fraction(c: Any, x: Number) -> Number:
    if is_nan(x) or (is_finite(x) and not is_integer(x)):
        return c.sub(x, _FINE.rint_trunc(x))
    return _signed_zero(x)


def _fract(c: Any, x: Number) -> Number:
    if not _has_exponent(x):
        return _fraction(c, x)
    return min(c.sub(x, _FINE.rint_floor(x)), c.next_below(mpfr(1, c.precision)))


def _nextafter(c: Any, x: Number, y: Number) -> Number:
    if is_nan(x) or is_nan(y) or x == y:
        return y if x == y else _NAN
    directed = gmpy2.context(c, round=gmpy2.RoundUp if y > x else gmpy2.RoundDown)
    if not is_finite(x):
        x = _scaled(mpfr(1 if x > 0 else -1), c.emax)
    return directed.add(x, _scaled(mpfr(1 if y > x else -1), c.emin - 8))


def _low_quotient(c: Any, x: Number, y: Number) -> int | None:
    if not (is_finite(x) and y) or is_nan(y):
        return None
    quotient = int(_FINE.remquo(x, y)[1])
    return abs(quotient) % 128 * (-1 if quotient < 0 else 1)


def _method(name: str) -> Callable[..., Number]:
    return lambda c, *operands: getattr(c, name)(*operands)


#: Each takes the context of its result, and has one right value. A suffix numbers the results.
EXACT: dict[str, Callable[..., Number]] = {
    **{"f" + name: _method(name) for name in ("add", "sub", "mul", "div")},
    **{name: _method(name) for name in ("fma", "sqrt", "fmod", "remainder", "rint")},
    **{name: _method("rint_" + name) for name in ("floor", "ceil", "trunc", "round")},
    "convert": _method("plus"),
    "minimum": _extremum(min, True),
    "maximum": _extremum(max, True),
    "fmin": _fmin,
    "fmax": _fmax,
    "minmag": _by_magnitude(min),
    "maxmag": _by_magnitude(max),
    "clamp": lambda c, x, low, high: _fmin(c, _fmax(c, x, low), high) if low <= high else None,
    "fdim": lambda c, x, y: mpfr(0) if x <= y else c.sub(x, y),
    "step": lambda c, edge, x: mpfr(not x < edge),
    "sign": lambda c, x: mpfr(0) if is_nan(x) else mpfr(gmpy2.sign(x)) if x else x,
    "nextafter": _nextafter,
    "ldexp": lambda c, x, n: c.plus(_scaled(x, n)),
    "ilogb": lambda c, x: gmpy2.get_exp(x) - 1 if _has_exponent(x) else None,
    "logb": lambda c, x: mpfr(gmpy2.get_exp(x) - 1) if _has_exponent(x) else c.log(_FINE.abs(x)),
    "frexp.0": lambda c, x: _scaled(x, -gmpy2.get_exp(x)) if _has_exponent(x) else x,
    "frexp.1": lambda c, x: (gmpy2.get_exp(x) if x else 0) if is_finite(x) else None,
    "modf.0": _fraction,
    "modf.1": _method("rint_trunc"),
    "fract.0": _fract,
    "fract.1": _method("rint_floor"),
    "remquo.0": _method("remainder"),
    "remquo.1": _low_quotient,
}


def _in_half_turns(name: str) -> Callable[..., Number]:
    """At a multiple of a half, the zero or the pole is left to the implementation."""

    def function(c: Any, x: Number) -> Number:
        value = getattr(c, name)(c.mul(_PI, c.fmod(x, 2)))
        return None if is_integer(c.mul(x, 2)) and not 0.5 < c.abs(value) < 2 else value

    return function


def _over_pi(name: str) -> Callable[..., Number]:
    return lambda c, *operands: c.div(getattr(c, name)(*operands), _PI)


def _rootn(c: Any, x: Number, n: int) -> Number:
    root = c.rootn(x, abs(n)) if n else _NAN
    return root if n >= 0 else c.div(1, root)


_ULPS = {
    2: "cbrt log1p",
    3: "exp exp2 exp10 expm1 log log2 log10",
    4: "acos acosh asin asinh cos cosh hypot sin sinh",
    5: "atan atanh tan tanh",
    6: "atan2",
    16: "erf erfc pow",
}
#: OpenCL's bound on each in ulp, and its value at the precision of the context that it gets.
BOUNDED: dict[str, tuple[float, Callable[..., Number]]] = {
    **{name: (ulps, _method(name)) for ulps, names in _ULPS.items() for name in names.split()},
    **{
        name + "pi": (ulps, _in_half_turns(name))
        for name, ulps in (("sin", 4), ("cos", 4), ("tan", 6))
    },
    **{
        name + "pi": (5 + (name == "atan2"), _over_pi(name))
        for name in ("asin", "acos", "atan", "atan2")
    },
    "rsqrt": (2, lambda c, x: c.div(1, c.sqrt(x))),
    "tgamma": (16, _method("gamma")),
    "pown": (16, _method("pow")),
    "powr": (16, lambda c, x, y: c.pow(x, y) if x > 0 and is_finite(x) and is_finite(y) else None),
    "rootn": (16, _rootn),
    "degrees": (2, lambda c, x: c.div(c.mul(x, 180), _PI)),
    "radians": (2, lambda c, x: c.div(c.mul(x, _PI), 180)),
}


def precisely(name: str, *operands: Number) -> Number:
    return BOUNDED[name][1](_FINE, *operands)


def integer(n: int) -> Number:
    return mpfr(n, max(n.bit_length(), 2))
