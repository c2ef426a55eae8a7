"""The values of float functions, from MPFR. Names are OpenCL's where LLVM has no other."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import gmpy2
from gmpy2 import is_finite, is_integer, is_nan, is_signed, mpfr

from ...ir.types import FloatType, Type
from .float_operation import FROM_INTEGER, MAY_FUSE, TO_INTEGER, Operation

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
_TO_WHOLE = {"rte": "rint", "rtp": "rint_ceil", "rtn": "rint_floor", "rtz": "rint_trunc"}


@cache
def context(ty: FloatType, rounding: str = "rte") -> Any:
    return gmpy2.context(
        precision=ty.precision,
        emax=ty.bias + 1,
        emin=3 - ty.bias - ty.precision,
        subnormalize=True,
        round=_ROUNDINGS[rounding],
    )


def _exactly(n: int) -> Number:
    return mpfr(n, max(n.bit_length(), 2))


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
    if x is None or is_nan(x) or not _has_exponent(exact):
        return False
    if not is_finite(x):  # which stands for the first power of two that is out of range
        x = _scaled(mpfr(gmpy2.sign(x)), ty.bias + 1)
    return bool(_FINE.abs(_FINE.sub(x, exact)) <= _scaled(mpfr(ulps), _last_place(exact, ty)))


def _compare(predicate: str, x: Number, y: Number) -> bool:
    if predicate in ("true", "false") or is_nan(x) or is_nan(y):
        return predicate[0] in "tu"
    return predicate == "ord" or (predicate != "uno" and getattr(operator, predicate[1:])(x, y))


def _to_integer(x: Number, width: int, signed: bool, saturates: bool) -> int | None:
    low, high = (-(1 << width - 1), (1 << width - 1) - 1) if signed else (0, (1 << width) - 1)
    if low <= x <= high:
        return int(x)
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
        if _compare("one", _FINE.abs(x), _FINE.abs(y)):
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


def _low_quotient(c: Any, x: Number, y: Number) -> int:
    if not (is_finite(x) and y) or is_nan(y):
        return 0
    quotient = int(_FINE.remquo(x, y)[1])
    return abs(quotient) % 128 * (-1 if quotient < 0 else 1)


def _ilogb(c: Any, x: Number) -> int | None:
    """What a zero and a NaN give is the implementation's choice."""
    if gmpy2.is_infinite(x):
        return (1 << 31) - 1
    return gmpy2.get_exp(x) - 1 if _has_exponent(x) else None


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
    "ilogb": _ilogb,
    "logb": lambda c, x: mpfr(gmpy2.get_exp(x) - 1) if _has_exponent(x) else c.log(_FINE.abs(x)),
    "frexp.0": lambda c, x: _scaled(x, -gmpy2.get_exp(x)) if _has_exponent(x) else x,
    "frexp.1": lambda c, x: gmpy2.get_exp(x) if _has_exponent(x) else 0,
    "modf.0": _fraction,
    "modf.1": _method("rint_trunc"),
    "fract.0": _fract,
    "fract.1": _method("rint_floor"),
    "remquo.0": _method("remainder"),
    "remquo.1": _low_quotient,
}


def _sinpi(c: Any, x: Number) -> Number:
    return _signed_zero(x) if is_integer(x) else c.sin(c.mul(_PI, c.fmod(x, 2)))


def _cospi(c: Any, x: Number) -> Number:
    turn = c.fmod(x, 2)
    return mpfr(0) if c.abs(turn) in (0.5, 1.5) else c.cos(c.mul(_PI, turn))


def _powr(c: Any, x: Number, y: Number) -> Number:
    """`exp(y * log(x))`, and so a NaN wherever that product is."""
    return _NAN if is_nan(c.mul(y, c.log(x))) else c.pow(c.abs(x), y)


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
    "sinpi": (4, _sinpi),
    "cospi": (4, _cospi),
    "tanpi": (6, lambda c, x: c.div(_sinpi(c, x), _cospi(c, x))),
    **{
        name + "pi": (5 + (name == "atan2"), _over_pi(name))
        for name in ("asin", "acos", "atan", "atan2")
    },
    "rsqrt": (2, lambda c, x: c.div(1, c.sqrt(x))),
    "tgamma": (16, _method("gamma")),
    "pown": (16, lambda c, x, n: c.pow(x, _exactly(n))),
    "powr": (16, _powr),
    "rootn": (16, _rootn),
    "degrees": (2, lambda c, x: c.div(c.mul(x, 180), _PI)),
    "radians": (2, lambda c, x: c.div(c.mul(x, _PI), 180)),
}


def is_known(name: str) -> bool:
    return (
        name in EXACT or name in BOUNDED or name in ("fcmp", *MAY_FUSE, *FROM_INTEGER, *TO_INTEGER)
    )


def operands_of(operation: Operation, patterns: Sequence[int]) -> list[Number]:
    def number(bits: int, ty: Type) -> Number:
        if isinstance(ty, FloatType):
            return decode(bits, ty)
        return bits if operation.name == "uitofp" else bits - (bits >> ty.bits - 1 << ty.bits)

    return list(map(number, patterns, operation.operands))


def evaluate(operation: Operation, operands: Sequence[Number]) -> Number:
    """Rounded to the type of the result, unless the function is one of `BOUNDED`."""
    name, _, ty, flags, rounding = operation
    if any(x is None for x in operands):
        return None
    if name == "fcmp":
        return _compare(flags[-1], *operands)
    if name in TO_INTEGER:
        whole = getattr(_FINE, _TO_WHOLE[rounding or "rtz"])(*operands)
        return _to_integer(whole, ty.bits, name[4] == "s", name.endswith("sat"))
    if name in BOUNDED:
        return BOUNDED[name][1](_FINE, *operands)
    c = context(ty, rounding or "rte") if isinstance(ty, FloatType) else _FINE
    if name in FROM_INTEGER:
        return c.plus(_exactly(*operands))
    return EXACT["fma" if name in MAY_FUSE else name](c, *operands)


def tolerance(operation: Operation, patterns: Sequence[int]) -> float:
    """In ulp, for a function of `BOUNDED`. A result that C or OpenCL prescribes has none."""
    name, operands = operation.name, operands_of(operation, patterns)
    if name in ("acospi", "erfc") and operands == [0]:
        return BOUNDED[name][0]
    is_special = not all(map(_has_exponent, operands)) or (
        name in ("pow", "powr") and operands[0] == 1
    )
    assert isinstance(operation.result, FloatType)
    exact = evaluate(operation, operands) if is_special else _NAN
    return 0 if context(operation.result).plus(exact) == exact else BOUNDED[name][0]
