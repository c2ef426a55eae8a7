"""OpenCL's functions that are a few correctly rounded operations, in any format."""

from __future__ import annotations

from collections.abc import Sequence
from math import pi

from ...lowering.builder import RuleBuilder
from ...lowering.float_core import constant_operands
from ...lowering.float_core.arithmetic import add, fma, multiply, subtract
from ...lowering.float_core.division import divide, remainder
from ...lowering.float_core.ordering import compare, fmax, fmin
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from ...lowering.float_core.scaling import integral
from ...lowering.integers.operators import Bits
from ...lowering.rounding import Rounding
from ..site import Rule


def _clamp(b: RuleBuilder, x: Real, low: Real, high: Real) -> Real:
    return fmin(b, fmax(b, x, low), high)


@outlined
def _fdim(b: RuleBuilder, x: Real, y: Real) -> Real:
    return compare(b, x, y, "ole").choose(x.like(0), subtract(b, x, y))


@outlined
def _fract(b: RuleBuilder, x: Real) -> tuple[Real, Real]:
    whole, one = integral(b, x, Rounding.DOWN), x.like(1)
    part = Real(x.format, subtract(b, x, whole).bits.at_most(one.bits - 1))
    return x.is_special.choose(x.is_nan.choose(x, x.like(0).with_sign(x.negative)), part), whole


@outlined
def _maxmag(b: RuleBuilder, x: Real, y: Real) -> Real:
    differ = compare(b, abs(x), abs(y), "one")
    return differ.choose((x.magnitude > y.magnitude).choose(x, y), fmax(b, x, y))


@outlined
def _minmag(b: RuleBuilder, x: Real, y: Real) -> Real:
    differ = compare(b, abs(x), abs(y), "one")
    return differ.choose((x.magnitude < y.magnitude).choose(x, y), fmin(b, x, y))


def _sign(b: RuleBuilder, x: Real) -> Real:
    return x.is_nan.choose(x.like(0), x.is_zero.choose(x, x.like(1).with_sign(x.negative)))


@outlined
def _smoothstep(b: RuleBuilder, low: Real, high: Real, x: Real) -> Real:
    t = _clamp(b, divide(b, subtract(b, x, low), subtract(b, high, low)), x.like(0), x.like(1))
    return multiply(b, multiply(b, t, t), fma(b, t, x.like(-2), x.like(3)))


def _with_divisors_sign(b: RuleBuilder, x: Real, y: Real) -> Real:
    rest = remainder(b, x, y, Rounding.TOWARD_ZERO)[0]
    wraps = ~rest.is_zero & (rest.negative ^ y.negative)
    return wraps.choose(add(b, rest, y), rest).with_sign(y.negative)


COMMON: dict[str, Rule] = {
    "fadd": add,
    "fsub": subtract,
    "fmul": constant_operands.multiply,
    "fdiv": constant_operands.divide,
    "fneg": lambda b, x: -x,
    "FMod": _with_divisors_sign,
    "clamp": _clamp,
    "degrees": lambda b, x: multiply(b, x, x.like(180 / pi)),
    "radians": lambda b, x: multiply(b, x, x.like(pi / 180)),
    "divide": divide,
    "VectorTimesScalar": multiply,
    "recip": lambda b, x, *rounding: divide(b, x.like(1), x, *rounding),
    "fdim": _fdim,
    "fract": _fract,
    "mad": constant_operands.fma,
    "max": fmax,
    "min": fmin,
    "maxmag": _maxmag,
    "minmag": _minmag,
    "mix": lambda b, x, y, share: fma(b, subtract(b, y, x), share, x),
    "sign": _sign,
    "smoothstep": _smoothstep,
    "step": lambda b, edge, x: compare(b, x, edge, "olt").choose(x.like(0), x.like(1)),
}


def _comparison(predicate: str) -> Rule:
    return lambda b, x, y: constant_operands.compare(b, x, y, predicate)


UNORDERED_RELATIONS = {
    "FUnordEqual": "ueq",
    "FUnordLessThan": "ult",
    "FUnordLessThanEqual": "ule",
    "FUnordGreaterThan": "ugt",
    "FUnordGreaterThanEqual": "uge",
}
#: Each gives one bit.
RELATIONS: dict[str, Rule] = {
    "isfinite": lambda b, x: x.is_finite,
    "isinf": lambda b, x: x.is_infinite,
    "isnan": lambda b, x: x.is_nan,
    "isnormal": lambda b, x: x.is_normal,
    "signbit": lambda b, x: x.negative,
    "isequal": _comparison("oeq"),
    "isnotequal": _comparison("une"),
    "isgreater": _comparison("ogt"),
    "isgreaterequal": _comparison("oge"),
    "isless": _comparison("olt"),
    "islessequal": _comparison("ole"),
    "islessgreater": _comparison("one"),
    "isordered": _comparison("ord"),
    "isunordered": _comparison("uno"),
    **{name: _comparison(predicate) for name, predicate in UNORDERED_RELATIONS.items()},
}


def nan_with_code(default: Real, code: Bits) -> Real:
    form = default.format
    return Real(
        form, default.bits | code.resize(form.fraction_bits).unsigned.resize(default.bits.width)
    )


def dot(b: RuleBuilder, xs: Sequence[Real], ys: Sequence[Real]) -> Real:
    total = multiply(b, xs[0], ys[0])
    for x, y in zip(xs[1:], ys[1:], strict=True):
        total = add(b, total, multiply(b, x, y))
    return total


def cross(b: RuleBuilder, xs: Sequence[Real], ys: Sequence[Real]) -> list[Real]:
    """Not fused, so that parallel vectors give zero. A fourth lane is zero."""
    lanes = [
        subtract(b, multiply(b, xs[p], ys[q]), multiply(b, xs[q], ys[p]))
        for p, q in ((1, 2), (2, 0), (0, 1))
    ]
    return lanes + [x.like(0) for x in xs[3:]]
