"""The functions of C's `math.h`. Left external, they would be passed integers, and misread them."""

from __future__ import annotations

import re

from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.target.opencl import OVERLOADS

_AS_IN_OPENCL = (
    "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 exp10 "
    "expm1 fabs fdim floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma lgamma_r log log10 "
    "log1p log2 logb modf nextafter pow remainder remquo rint round sin sinh sqrt tan tanh tgamma "
    "trunc".split()
)
#: For each, our name and its types.
SUPPLIED = {
    **{name: (name, OVERLOADS[name]) for name in _AS_IN_OPENCL},
    **dict.fromkeys(["nearbyint", "roundeven"], ("rint", "F:F")),
    **dict.fromkeys(["scalbn", "scalbln"], ("ldexp", "F:Fz")),
    **dict.fromkeys(["lrint", "llrint"], ("lrint", "z:F")),
    **dict.fromkeys(["lround", "llround"], ("lround", "z:F")),
    "sincos": ("sincos", "v:Fpp"),
}
#: The others have no rule, and are refused.
_FUNCTIONS = {
    **SUPPLIED,
    **{name: (name, "F:F") for name in "j0 j1 y0 y1 significand gamma".split()},
    **{name: (name, "F:nF") for name in ("jn", "yn")},
    "nexttoward": ("nexttoward", "F:Fx"),
}


def function_of(module: Module, function: Function) -> tuple[str, str] | None:
    """C reserves these names on any target, unless the compiler was told otherwise."""
    spellings = (function.name, re.sub("(l|f64|f128)$", "", function.name))
    name = next((spelling for spelling in spellings if spelling in _FUNCTIONS), None)
    if name is None:
        return None
    said = {a.name for a in module.attribute_groups.of(function.signature.suffix)}
    if not said.isdisjoint(["nobuiltin", '"no-builtins"', f'"no-builtin-{function.name}"']):
        return None
    if name == "lgamma" and module.variable("signgam"):
        return "lgamma with signgam", OVERLOADS[name]
    return _FUNCTIONS[name]
