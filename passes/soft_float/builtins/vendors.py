"""The functions of device libraries that are no math function under another name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from legalize.ir.instructions import Call
from legalize.ir.types import BFLOAT, FloatType
from legalize.ir.values import Value

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.conversions import convert
from ...lowering.float_core.reals import Real
from ...lowering.float_core.scaling import ilogb
from ...lowering.integers.operators import Bits
from ..modes import flushing
from ..site import Rule, Site
from .conversions import conversion


def _convert(is_signed: bool, p: Site, call: Call) -> Value:
    plain = conversion(p.modes(call), call.type.scalar, is_signed)

    def as_nvidia_does(b: RuleBuilder, x: Real) -> Bits:
        n: Bits = plain(b, x)
        return x.is_nan.choose(n.like(1 << n.width - 1), n)

    keeps_nan = call.callee_name.startswith("__nv_") and not isinstance(call.type, FloatType)
    return p.lanewise(as_nvidia_does if keeps_nan else plain, call.arguments, call.type)


def _on_bits(rule: Rule, p: Site, call: Call) -> Value:
    return p.lanewise(rule, call.arguments, call.type)


def _on_numbers(rule: Rule, p: Site, call: Call) -> Value:
    return _on_bits(flushing(p.modes(call), "convert", rule), p, call)


def _ilogb_with_least_nan(b: RuleBuilder, x: Real) -> Bits:
    return ilogb(b, x.is_nan.choose(x.like(0), x))


RULES: dict[str, Callable[[Site, Call], Value]] = {
    "convert": partial(_convert, True),
    "convert_unsigned": partial(_convert, False),
    "to_bfloat_bits": partial(_on_numbers, lambda b, x: convert(b, x, BFLOAT)),
    "ilogb_with_least_nan": partial(_on_numbers, _ilogb_with_least_nan),
    "as": partial(_on_bits, lambda b, x: x),
    "high_word": partial(_on_bits, lambda b, x: x.bits >> x.bits.width // 2),
    "low_word": partial(_on_bits, lambda b, x: x.bits),
    "from_words": partial(_on_bits, lambda b, high, low: high.above(low)),
}
