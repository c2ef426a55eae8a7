"""Calls to the math, common, geometric and relational builtins."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from math import nan

from legalize.ir.instructions import Call
from legalize.ir.mangling import c_type, mangle
from legalize.ir.symbols import calling_convention
from legalize.ir.types import (
    FLOAT,
    I32,
    FloatType,
    PointerType,
    VectorType,
    lane_count,
    shaped_like,
    struct_type,
)
from legalize.ir.values import Value

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.arithmetic import subtract
from ...lowering.float_core.conversions import to_signed
from ...lowering.float_core.reals import Real
from .. import functions, library
from ..fast_math import relaxed
from ..functions import EXACT
from ..modes import flushing, following
from ..site import Rule, Site
from . import common
from .common import COMMON, RELATIONS

#: Each stores a second result through its last argument.
_GIVE_INTEGERS, _GIVE_FLOATS = (
    ("frexp", "lgamma_r", "remquo"),
    ("fract", "modf", "sincos", "sincospi"),
)
_GEOMETRIC = ("dot", "cross", "length", "distance", "normalize")


def _call_on_floats(p: Site, like: Call, name: str, *arguments: Value) -> Value:
    """From the same library as the call that it replaces."""
    types, convention = [x.type for x in arguments], calling_convention(like.prefix)
    is_amds = like.callee_name.startswith("__ocml_")
    symbol = f"__ocml_{name}_f32" if is_amds else mangle(name, map(c_type, types))
    keyword = "".join(attribute.text for attribute in convention)
    callee = p.context.module.declare(symbol, FLOAT, types, keyword, "nounwind memory(none)")
    return p.b.pure_call(callee.name, FLOAT, arguments, convention)


def inexact(p: Site, call: Call, name: str, form: FloatType) -> Rule:
    return functions.inexact(name, form, partial(_call_on_floats, p, call))


def _rule(p: Site, call: Call, name: str, form: FloatType) -> Rule | None:
    if name in library.NAMES:
        return inexact(p, call, name, form)
    if name == "nan":
        return lambda b, code: common.nan_with_code(Real.of(b, form, nan), code)
    if name in ("lrint", "lround"):
        return lambda b, x: to_signed(b, EXACT[name[1:]](b, x), call.type.bits)
    return EXACT.get(name) or COMMON.get(name)


def lower(p: Site, call: Call, name: str) -> Value | None:
    """None for any other builtin. `name` is OpenCL's."""
    name = re.sub("^(native|half|fast)_", "", name)
    scalars = (x.type.scalar for x in (call, *call.arguments))
    form = next((ty for ty in scalars if isinstance(ty, FloatType)), None)
    if form is None:
        return None
    if name in RELATIONS:
        return _relation(p, call, flushing(p.modes(call), name, RELATIONS[name]))
    if name in _GEOMETRIC:
        return _geometric(p, call, name, form)
    if not (rule := _rule(p, call, name, form)):
        return None
    rule = following(p.modes(call), name, relaxed(p.modes(call), name, rule), form)
    if name not in _GIVE_INTEGERS + _GIVE_FLOATS:
        return p.lanewise(rule, call.arguments, call.type)
    second = shaped_like(call.arguments[0].type, I32 if name in _GIVE_INTEGERS else form)
    operands = [x for x in call.arguments if not isinstance(x.type, PointerType)]
    pair = p.lanewise(rule, operands, struct_type([operands[0].type, second]))
    results = [p.b.extract_value(pair, at) for at in range(2)]
    # C's `sincos` stores both.
    for result, pointer in zip(results[::-1], call.arguments[len(operands) :][::-1], strict=False):
        p.b.store(result, p.operand(pointer), p.b.layout.alignment(second.scalar).abi)
    return results[0]


def _relation(p: Site, call: Call, rule: Rule) -> Value:
    """True is 1 in a scalar, and -1 in a lane."""
    if isinstance(call.type, VectorType):
        return p.lanewise(lambda *operands: rule(*operands).signed, call.arguments, call.type)
    return p.lanewise(rule, call.arguments, call.type)


def _geometric(p: Site, call: Call, name: str, form: FloatType) -> Value | None:
    def rule(b: RuleBuilder, xs: Sequence[Real], *others: Sequence[Real]) -> Sequence[Real]:
        if name == "dot":
            return [common.dot(b, xs, *others)]
        if name == "cross":
            return common.cross(b, xs, *others)
        routine = "normalize" if name == "normalize" else "length"
        if name == "distance":
            xs = list(map(partial(subtract, b), xs, *others))
        result = inexact(p, call, routine, form)(b, tuple(xs))
        return list(result) if name == "normalize" else [result]

    if name == "cross" and lane_count(call.type) not in (3, 4):
        return None
    lanes = following(p.modes(call), name, rule, form)(p.b, *map(p.lanes, call.arguments))
    return p.result(lanes, call.type)
