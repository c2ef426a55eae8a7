"""Which routine computes each function of floats, by its name in OpenCL C."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from legalize.ir.types import DOUBLE, FLOAT, FloatType
from legalize.support.diagnostics import UnsupportedError

from ..lowering.builder import RuleBuilder
from ..lowering.float_core import constant_operands, division, ordering, scaling
from ..lowering.float_core.conversions import convert
from ..lowering.float_core.reals import Real
from ..lowering.integers.operators import Bits
from ..lowering.rounding import Rounding
from . import library
from .site import Rule, closed, opened


def _with_last(rule: Rule, last: object) -> Rule:
    return lambda b, *operands: rule(b, *operands, last)


#: Exact or correctly rounded, in every format.
EXACT: dict[str, Rule] = {
    "fabs": lambda b, x: abs(x),
    "copysign": lambda b, x, y: x.with_sign(y.negative),
    "sqrt": division.sqrt,
    "fma": constant_operands.fma,
    "fmod": lambda b, x, y: division.remainder(b, x, y, Rounding.TOWARD_ZERO)[0],
    "remainder": lambda b, x, y: division.remainder(b, x, y, Rounding.NEAREST)[0],
    "remquo": _with_last(division.remainder, Rounding.NEAREST),
    "floor": _with_last(scaling.integral, Rounding.DOWN),
    "ceil": _with_last(scaling.integral, Rounding.UP),
    "trunc": _with_last(scaling.integral, Rounding.TOWARD_ZERO),
    "rint": _with_last(scaling.integral, Rounding.NEAREST),
    "round": _with_last(scaling.integral, Rounding.NEAREST_AWAY),
    "fmin": ordering.fmin,
    "fmax": ordering.fmax,
    "ldexp": scaling.ldexp,
    "frexp": scaling.frexp,
    "modf": scaling.modf,
    "ilogb": scaling.ilogb,
    "logb": scaling.logb,
    "nextafter": scaling.nextafter,
}
#: Calls the device's own function of that name, on `float` and `int` values.
DeviceCall = Callable[..., Any]
_PAIRS = {"sincos": ("sin", "cos"), "sincospi": ("sinpi", "cospi")}
#: A device gives their results through memory or takes vectors, so our own routines are simpler.
_THROUGH_DOUBLE = ("lgamma_r", "length", "normalize")


def _converted(b: RuleBuilder, x: Any, form: FloatType) -> Any:
    if isinstance(x, tuple):
        return tuple(_converted(b, member, form) for member in x)
    return convert(b, x, form) if isinstance(x, Real) else x


def _through_float(
    name: str, call: DeviceCall, b: RuleBuilder, x: Real, *rest: Real | Bits
) -> Real:
    values = [
        closed(b, [convert(b, y, FLOAT)], FLOAT) if isinstance(y, Real) else y.resize(32).held.top
        for y in (x, *rest)
    ]
    return convert(b, opened(b, call(name, *values), FLOAT)[0], x.format)


def _through_double(name: str, form: FloatType, b: RuleBuilder, *operands: object) -> Any:
    return _converted(b, library.find(name)(b, *_converted(b, operands, DOUBLE)), form)


def inexact(name: str, form: FloatType, call: DeviceCall) -> Rule:
    """The rule for one of `library.NAMES`."""
    if form is DOUBLE:
        return library.find(name)
    if form.bits > DOUBLE.bits:
        raise UnsupportedError(f"there is no {name} for a softened {form}", "compute it in double")
    if name in _THROUGH_DOUBLE:
        return partial(_through_double, name, form)
    if name in _PAIRS:
        return lambda b, x: tuple(_through_float(each, call, b, x) for each in _PAIRS[name])
    return partial(_through_float, name, call)
