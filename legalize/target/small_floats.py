"""The 8-bit and 4-bit floats, and the calls that convert them. LLVM has no such types, so they are
`i8` and `i4`, under the names that the Khronos translator gives."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..ir.mangling import source_name
from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.types import BFLOAT, HALF, I8, FloatType, IntType, int_type
from .profile import BFLOAT16, Profile

PREFIX = "__builtin_spirv_"


class SmallFloat(FloatType):
    """Its top exponent may hold numbers too."""

    __slots__ = ("has_infinity", "largest")

    def __init__(self, exponent_bits: int, fraction_bits: int, largest: int) -> None:
        bits = 1 + exponent_bits + fraction_bits
        super().__init__(
            f"E{exponent_bits}M{fraction_bits}", bits, fraction_bits + 1, exponent_bits
        )
        #: The bits of the largest number. An infinity may come next, and then the NaNs.
        self.largest = largest
        self.has_infinity = largest < self.infinite_exponent << fraction_bits

    @property
    def nan(self) -> int | None:
        """The bits of a quiet one, if there is any."""
        if self.has_infinity:
            return self.largest + 1 | 1 << self.fraction_bits - 1
        return self.largest + 1 if self.largest + 1 < 1 << self.bits - 1 else None


E4M3, E5M2, E2M1 = SmallFloat(4, 3, 0x7E), SmallFloat(5, 2, 0x7B), SmallFloat(2, 1, 0x7)
INT4 = int_type(4)
Format = FloatType | IntType
_FORMATS: dict[str, Format] = {
    **{form.text: form for form in (E4M3, E5M2, E2M1)},
    "FP16": HALF,
    "BF16": BFLOAT,
    "Int4": INT4,
    "Int8": I8,
}
_NAME = re.compile(
    r"{}(Clamp)?(Convert|StochasticRound)({})To({})(EXT|INTEL)".format(
        PREFIX, *["|".join(_FORMATS)] * 2
    )
)


class Conversion(NamedTuple):
    source: Format
    result: Format
    clamps: bool
    is_stochastic: bool
    is_intels: bool

    @staticmethod
    def named(symbol: str) -> Conversion | None:
        if not (PREFIX in symbol and (found := _NAME.fullmatch(source_name(symbol)))):
            return None
        clamp, verb, source, result, vendor = found.groups()
        formats = _FORMATS[source], _FORMATS[result]
        return Conversion(*formats, bool(clamp), verb != "Convert", vendor == "INTEL")

    @property
    def small_formats(self) -> list[str]:
        formats = self.source, self.result
        return [
            name for name, x in _FORMATS.items() if x in formats and x.bits < 16 and x is not I8
        ]

    def is_lowered_for(self, profile: Profile) -> bool:
        """Only the translator can write it, and only with its extensions."""
        formats = self.source, self.result
        microscaling = "SPV_INTEL_float4" if self.is_intels else "SPV_EXT_ocp_microscaling_types"
        needed = {
            "SPV_EXT_float8": E4M3 in formats or E5M2 in formats,
            microscaling: E2M1 in formats,
            "SPV_INTEL_int4": INT4 in formats,
            "SPV_INTEL_fp_conversions": self.is_stochastic or (self.clamps and INT4 in formats),
            BFLOAT16: BFLOAT in formats,
        }
        if not profile.spirv or profile.is_written_as_spirv:
            return True
        return not all(profile.spirv.extensions.allows(name) for name in needed if needed[name])


def to_lower(module: Module, profile: Profile) -> dict[Function, Conversion]:
    """The declarations whose calls must go."""
    named = ((f, Conversion.named(f.name)) for f in module.functions if f.is_declaration)
    return {
        f: conversion
        for f, conversion in named
        if conversion and conversion.is_lowered_for(profile)
    }
