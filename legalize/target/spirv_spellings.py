"""SPIR-V's instructions as calls, the way the Khronos translator, SYCL and Triton spell them."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from ..ir.mangling import source_name

PREFIX = "__spirv_"
#: By the values of SPIR-V's `FPRoundingMode`.
ROUNDINGS = ("rte", "rtz", "rtp", "rtn")
_NAME = re.compile(rf"{PREFIX}(\w+?)(?:_R[a-z]+\d*)?(_sat)?(?:_({'|'.join(ROUNDINGS)}))?(?:\..*)?")


class Spelling(NamedTuple):
    #: Such as "BitCount", or "ocl_fma" from the extended set. Empty for any other function.
    instruction: str = ""
    saturates: bool = False
    rounding: str = ""


@lru_cache(maxsize=4096)
def spelling_of(symbol: str) -> Spelling:
    """The symbol may be mangled, as a template too, and may name its result: `_Rfloat4`."""
    found = _NAME.fullmatch(source_name(symbol))
    if not found:
        return Spelling()
    name, sat, rounding = found.groups("")
    if name.startswith("ocl_"):  # where `_sat` is no suffix, but part of a name
        return Spelling(name + sat, rounding=rounding)
    return Spelling(name, bool(sat), rounding)
