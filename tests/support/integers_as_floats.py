"""The bits of the float nearest to an integer, by exact arithmetic."""

from fractions import Fraction

#: Exponent and fraction bits.
FORMATS = {
    "half": (5, 10),
    "bfloat": (8, 7),
    "float": (8, 23),
    "double": (11, 52),
    "fp128": (15, 112),
    "x86_fp80": (15, 63),
}


def assemble(real, negative, exponent, fraction):
    exponent_bits, fraction_bits = FORMATS[real]
    if real == "x86_fp80":
        fraction, fraction_bits = fraction | (exponent > 0) << 63, 64
    return (negative << exponent_bits | exponent) << fraction_bits | fraction


def nearest(real, value):
    exponent_bits, fraction_bits = FORMATS[real]
    if value == 0:
        return 0
    power = abs(value).bit_length() - 1
    significand = round(Fraction(abs(value) << fraction_bits, 2**power))  # ties go to even
    exponent = power + 2 ** (exponent_bits - 1) - 1 + (significand >> fraction_bits + 1)
    if exponent >= 2**exponent_bits - 1:
        return assemble(real, value < 0, 2**exponent_bits - 1, 0)
    return assemble(real, value < 0, exponent, significand % 2**fraction_bits)
