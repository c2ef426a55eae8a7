"""The functions of device libraries: SYCL's, Intel's `imf`, AMD's `ocml` and NVIDIA's."""

from __future__ import annotations

import re

from legalize.target.opencl import MATH

from . import libm

#: Modules define these, so one that has no rule here stays an import.
LINKED = ("__imf_", "__devicelib_")
#: The last suffix is a rounding, which `Modes` reads, or an accuracy that all our routines meet.
_NAME = re.compile(
    r"__(?:(?P<library>nv|(?:devicelib_)?imf|devicelib)_(?P<stem>\w+?)(?:f16)?"
    r"(?:_r[nzud]|_ha|_la|_ep)?|ocml_(?P<amds>\w+?)(?:_rt[ezpn])?(?:_f16|_f64)?)"
)
_FLOAT, _INTEGER = "(double|float|half)", "(int|ll|short)"
#: By their stems, those that neither C nor OpenCL C has: our name, and the types.
_OTHERS = {
    **{f"d?{name}": ("f" + name, "F:FF") for name in ("add", "sub", "mul", "div")},
    **{f"{name}d?": (name, "n:F") for name in ("isfinite", "isinf", "isnan", "signbit")},
    **{name: (name, "F:p") for name in ("cabs", "carg", "creal", "cimag")},
    "drcp|inv": ("recip", "F:F"),
    "dsqrt": ("sqrt", "F:F"),
    "powi": ("pown", "F:Fn"),
    "sincospi": ("sincospi", "v:Fpp F:Fp"),
    f"({_FLOAT}|{_INTEGER})2{_FLOAT}|{_FLOAT}2{_INTEGER}": ("convert", "L:F F:z"),
    f"u{_INTEGER}2{_FLOAT}|{_FLOAT}2u{_INTEGER}": ("convert_unsigned", "z:F F:z"),
    r"cvtrt[npz]_f\d\d(_[fs]\d\d)?": ("convert", "L:F F:z"),
    r"cvtrt[npz]_f\d\d_u\d\d": ("convert_unsigned", "F:z"),
    "double2bfloat16": ("to_bfloat_bits", "z:F"),
    "double_as_longlong|longlong_as_double|half_as_u?short|u?short_as_half": ("as", "z:F F:z"),
    "double2hiint": ("high_word", "n:F"),
    "double2loint": ("low_word", "n:F"),
    "hiloint2double": ("from_words", "F:nn"),
}


def meanings(symbol: str) -> list[tuple[str, str]]:
    """Our name and the types, for each function that `symbol` may be."""
    if not (found := _NAME.fullmatch(symbol)):
        return []
    stem = found["stem"] or found["amds"]
    if stem == "ilogb" and found["library"] in ("nv", "imf", "devicelib_imf"):
        return [("ilogb_with_least_nan", "n:F")]
    return [
        *([(stem, MATH[stem])] if stem in MATH else []),
        *([libm.SUPPLIED[stem]] if stem in libm.SUPPLIED else []),
        *(meaning for pattern, meaning in _OTHERS.items() if re.fullmatch(pattern, stem)),
    ]
