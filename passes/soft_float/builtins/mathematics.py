"""Calls to the math, common, geometric and relational builtins."""

from __future__ import annotations

import re
from functools import partial
from math import nan

from legalize.ir.instructions import Call
from legalize.ir.mangling import c_type, mangle
from legalize.ir.symbols import calling_convention
from legalize.ir.types import FLOAT, I32, FloatType, VectorType, shaped_like, struct_type
from legalize.ir.values import Value

from .. import functions, library
from ..core.arithmetic import subtract
from ..core.reals import Real
from ..functions import EXACT
from ..site import Rule, Site
from . import common
from .common import COMMON, RELATIONS

#: Each stores a second result through its last argument.
_GIVE_INTEGERS, _GIVE_FLOATS = ("frexp", "lgamma_r", "remquo"), ("fract", "modf", "sincos")
_GEOMETRIC = ("dot", "cross", "length", "distance", "normalize")


def _call_on_floats(p: Site, name: str, *arguments: Value) -> Value:
    types = [x.type for x in arguments]
    symbol = mangle(name, map(c_type, types))
    callee = p.context.module.declare(symbol, FLOAT, types, "spir_func", "nounwind memory(none)")
    return p.b.pure_call(callee.name, FLOAT, arguments, calling_convention(callee.signature.prefix))


def _rule(p: Site, name: str, form: FloatType) -> Rule | None:
    if name in library.NAMES:
        return functions.inexact(name, form, partial(_call_on_floats, p))
    if name == "nan":
        return lambda b, code: common.nan_with_code(Real.of(b, form, nan), code)
    return EXACT.get(name) or COMMON.get(name)


def lower(p: Site, call: Call, name: str) -> Value | None:
    """None for any other builtin. `name` is OpenCL's."""
    name = re.sub("^(native|half|fast)_", "", name)
    scalars = (x.type.scalar for x in (call, *call.arguments))
    form = next((ty for ty in scalars if isinstance(ty, FloatType)), None)
    if form is None:
        return None
    if name in RELATIONS:
        return _relation(p, call, RELATIONS[name])
    if name in _GEOMETRIC:
        return _geometric(p, call, name, form)
    if not (rule := _rule(p, name, form)):
        return None
    if name not in _GIVE_INTEGERS + _GIVE_FLOATS:
        return p.lanewise(rule, call.arguments, call.type)
    *operands, pointer = call.arguments
    second = shaped_like(call.type, I32) if name in _GIVE_INTEGERS else call.type
    pair = p.lanewise(rule, operands, struct_type([call.type, second]))
    p.b.store(
        p.b.extract_value(pair, 1), p.operand(pointer), p.b.layout.alignment(second.scalar).abi
    )
    return p.b.extract_value(pair, 0)


def _relation(p: Site, call: Call, rule: Rule) -> Value:
    """True is 1 in a scalar, and -1 in a lane."""
    if isinstance(call.type, VectorType):
        return p.lanewise(lambda *operands: rule(*operands).signed, call.arguments, call.type)
    return p.lanewise(rule, call.arguments, call.type)


def _geometric(p: Site, call: Call, name: str, form: FloatType) -> Value | None:
    b, (xs, *others) = p.b, map(p.lanes, call.arguments)
    if name == "dot":
        return p.result([common.dot(b, xs, *others)], call.type)
    if name == "cross":
        return p.result(common.cross(b, xs, *others), call.type) if len(xs) in (3, 4) else None
    if name == "distance":
        name, xs = "length", list(map(partial(subtract, b), xs, *others))
    result = functions.inexact(name, form, partial(_call_on_floats, p))(b, tuple(xs))
    return p.result(result if name == "normalize" else [result], call.type)
