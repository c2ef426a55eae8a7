"""Makes a routine follow the modes of the instruction that it computes, or refuses them."""

from __future__ import annotations

from math import inf
from typing import Any

from legalize.ir.types import Type
from legalize.support.diagnostics import UnsupportedError

from ..lowering.builder import RuleBuilder
from ..lowering.float_core.reals import Real
from ..lowering.float_modes import Modes, Subnormals
from ..lowering.rounding import Rounding
from . import library
from .site import Rule

#: These see a float as its bits, so no mode applies.
_ON_BITS = frozenset(
    "fneg fabs copysign signbit nan is.fpclass isfinite isinf isnan isnormal "
    "arithmetic.fence".split()
)
#: These never round, or always in the same way.
_EXACT = frozenset(
    "frem fmod remainder remquo floor ceil trunc round roundeven lround frexp modf ilogb logb "
    "nextafter canonicalize fmin fmax minnum maxnum minimum maximum minimumnum maximumnum min max "
    "fminimum fmaximum minmag maxmag clamp sign step".split()
)
#: Their routines take a rounding as a last operand.
_DIRECTED = frozenset(
    "fadd fsub fmul fdiv recip fma fmuladd mad sqrt ldexp VectorTimesScalar".split()
)
_CORRECTLY_ROUNDED = _DIRECTED.union("rint nearbyint lrint fdim fract divide".split())
_WITHIN_AN_ULP = library.NAMES - {"lgamma", "lgamma_r"}


def _flushed(modes: Modes, x: Any, *, of_result: bool) -> Any:
    if isinstance(x, (tuple, list)):
        make = getattr(x, "_make", type(x))  # a named tuple has the first
        return make(_flushed(modes, member, of_result=of_result) for member in x)
    if not isinstance(x, Real):
        return x
    subnormals = modes.subnormals(x.format, of_result=of_result)
    if subnormals is Subnormals.SIGNED_ZERO:
        return (x.field == 0).choose(x.like(0).with_sign(x.negative), x)
    if subnormals is Subnormals.POSITIVE_ZERO:
        return ((x.field == 0) & ~x.is_zero).choose(x.like(0), x)
    return x


def departures(modes: Modes, name: str, form: Type) -> list[str]:
    """Words that tell a helper under `modes` from one under any others. The default has none."""
    rounding = Rounding.NEAREST if name in _EXACT else modes.rounding(form)
    each = (rounding, *(modes.subnormals(form, of_result=x) for x in (True, False)))
    is_default = each == (Rounding.NEAREST, Subnormals.KEPT, Subnormals.KEPT)
    return [] if is_default else [mode.value for mode in each]


def flushing(modes: Modes, name: str, rule: Rule) -> Rule:
    """`rule` with the subnormals that `modes` asks for. It must see to any rounding itself."""
    if name in _ON_BITS:
        return rule
    modes.refuse_seen_exceptions()

    def flushing_rule(b: RuleBuilder, *operands: object) -> Any:
        return _flushed(modes, rule(b, *_flushed(modes, operands, of_result=False)), of_result=True)

    return flushing_rule


def following(modes: Modes, name: str, rule: Rule, form: Type) -> Rule:
    """`rule`, which computes the function `name` in the format `form`, under all of `modes`."""
    if name in _ON_BITS or name in _EXACT:
        return flushing(modes, name, rule)
    allowed = modes.most_error
    if name not in _CORRECTLY_ROUNDED and allowed < (1 if name in _WITHIN_AN_ULP else inf):
        reason = f"a softened {name} may be off by more than {allowed:g} ulp"
        raise UnsupportedError(reason, "ask for less accuracy, or for none in particular")
    rounding = modes.rounding(form)
    if rounding is Rounding.NEAREST:
        return flushing(modes, name, rule)
    if name not in _DIRECTED:
        hint = "only arithmetic, fma, sqrt, ldexp and conversions take another rounding mode"
        raise UnsupportedError(f"a softened {name} rounds to nearest", hint)
    return flushing(modes, name, lambda b, *operands: rule(b, *operands, rounding))
