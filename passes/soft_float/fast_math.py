"""Cheaper rules for an operation whose fast-math flags allow them."""

from __future__ import annotations

import struct

from legalize.ir.types import DOUBLE

from ..lowering.builder import RuleBuilder
from ..lowering.float_core import arithmetic, constant_operands, ordering
from ..lowering.float_core.reals import Real
from ..lowering.float_modes import Modes
from ..lowering.rounding import Rounding
from .site import Rule


def _add(b: RuleBuilder, x: Real, y: Real, *rounding: Rounding) -> Real:
    """In another direction than to nearest, an overflow may give a finite number."""
    return arithmetic.add(b, x, y, *rounding) if rounding else arithmetic.add_finite(b, x, y)


def _divide(b: RuleBuilder, x: Real, y: Real, *rounding: Rounding) -> Real:
    if x.format is DOUBLE and (bits := y.bits.held.value) and not rounding:
        (divisor,) = struct.unpack("<d", bits.to_bytes(8, "little"))
        if 2.0**-1022 <= abs(divisor) <= 2.0**1022:  # so that the reciprocal is normal
            return constant_operands.multiply(b, x, y.like(1 / divisor))
    return constant_operands.divide(b, x, y, *rounding)


#: Each with the flags that it needs.
_RULES: dict[str, tuple[set[str], Rule]] = {
    "fadd": ({"nnan", "ninf"}, _add),
    "fsub": ({"nnan", "ninf"}, lambda b, x, y, *rounding: _add(b, x, -y, *rounding)),
    "fdiv": ({"arcp"}, _divide),
    **dict.fromkeys(["fmin", "minnum", "minimum", "minimumnum"], ({"nnan"}, ordering.lesser)),
    **dict.fromkeys(["fmax", "maxnum", "maximum", "maximumnum"], ({"nnan"}, ordering.greater)),
}


def relaxed(modes: Modes, name: str, rule: Rule) -> Rule:
    needed, cheaper = _RULES.get(name, (set(), rule))
    return cheaper if needed <= modes.fast_math else rule
