"""Between a float's bits and LLVM's spelling of it."""

from __future__ import annotations

import math
import struct

from .types import BFLOAT, DOUBLE, FLOAT, FP128, HALF, PPC_FP128, X86_FP80, FloatType

_PREFIXES = {HALF: "0xH", BFLOAT: "0xR", X86_FP80: "0xK", FP128: "0xL", PPC_FP128: "0xM"}
_WIDENING = DOUBLE.precision - FLOAT.precision


def _in_printed_order(ty: FloatType, pattern: int) -> int:
    """The 128-bit formats print their low word first."""
    high, low = divmod(pattern, 1 << 64)
    return low << 64 | high if ty.bits == 128 else pattern


def _float_as_double(pattern: int) -> int:
    """Not by the processor's conversion, which would quieten a signalling NaN."""
    sign, magnitude = divmod(pattern, 1 << 31)
    exponent, fraction = divmod(magnitude, 1 << FLOAT.fraction_bits)
    if exponent == FLOAT.infinite_exponent:
        return encode(DOUBLE, math.inf) | sign << 63 | fraction << _WIDENING
    return encode(DOUBLE, struct.unpack("<f", pattern.to_bytes(4, "little"))[0])


def spell(ty: FloatType, pattern: int) -> str:
    if ty is FLOAT:
        ty, pattern = DOUBLE, _float_as_double(pattern)
    return f"{_PREFIXES.get(ty, '0x')}{_in_printed_order(ty, pattern):0{ty.bits // 4}X}"


def parse(ty: FloatType, text: str) -> int:
    """`text` is as LLVM prints it, and so names a value of `ty` exactly."""
    if ty in _PREFIXES:
        return _in_printed_order(ty, int(text[3:], 16))
    if not text.startswith("0x"):
        return encode(ty, float(text))
    double = int(text, 16)
    if ty is DOUBLE:
        return double
    (value,) = struct.unpack("<d", double.to_bytes(8, "little"))
    if math.isnan(value):
        payload = double % (1 << DOUBLE.fraction_bits) >> _WIDENING
        return encode(FLOAT, math.inf) | double >> 63 << 31 | payload
    return encode(FLOAT, value)


def encode_magnitude(ty: FloatType, value: float) -> int:
    """The exponent and the fraction, side by side."""
    infinity = ty.infinite_exponent << ty.fraction_bits
    if math.isnan(value):
        return infinity | 1 << ty.fraction_bits - 1
    if value in (0, math.inf):
        return infinity if value else 0
    exponent = max(math.frexp(value)[1] - 1, 1 - ty.bias)
    significand = round(math.ldexp(value, ty.fraction_bits - exponent))
    # The leading one, or a carry out of the fraction, adds to the exponent.
    return min((exponent + ty.bias - 1 << ty.fraction_bits) + significand, infinity)


def is_negative(value: float) -> bool:
    return math.copysign(1, value) < 0


def encode(ty: FloatType, value: float) -> int:
    """The bits of the nearest value of `ty`; a tie goes to the even one."""
    if ty is PPC_FP128:
        return encode(DOUBLE, value)
    pattern = encode_magnitude(ty, abs(value))
    if ty.stores_leading_one:
        exponent, fraction = divmod(pattern, 1 << ty.fraction_bits)
        pattern = exponent << ty.precision | bool(exponent) << ty.fraction_bits | fraction
    return pattern | is_negative(value) << ty.bits - 1
