"""OpenCL's math functions for `double`, worked out in wider integers and rounded once."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any

_FAMILIES = {
    "error_function": "erf erfc",
    "exponentials": "exp exp2 exp10 expm1",
    "gamma": "lgamma lgamma_r tgamma",
    "hyperbolics": "acosh asinh atanh cosh sinh tanh",
    "inverse_trigonometry": "acos acospi asin asinpi atan atan2 atan2pi atanpi",
    "logarithms": "log log2 log10 log1p",
    "powers": "pow pown powr rootn",
    "roots": "cbrt hypot length normalize rsqrt",
    "trigonometry": "cos cospi sin sincos sincospi sinpi tan tanpi",
}
_FAMILY_OF = {name: family for family, names in _FAMILIES.items() for name in names.split()}
NAMES = _FAMILY_OF.keys()


def find(name: str) -> Callable[..., Any]:
    """The outlined function for one of `NAMES`. Only its family is imported."""
    function: Callable[..., Any] = getattr(import_module(f".{_FAMILY_OF[name]}", __name__), name)
    return function
