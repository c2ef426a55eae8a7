"""Float conversions, against exact rational arithmetic."""

import random

import pytest
from support import model
from support.integers_as_floats import FORMATS, assemble, nearest
from support.running import Program

CASES = [
    *((real, bits, 64) for real in ("float", "double") for bits in (4, 24, 33, 63)),
    *((real, bits, 64) for real in FORMATS for bits in (65, 128, 200)),
    *((real, 64, 32) for real in ("half", "float", "double")),
    ("double", 1100, 64),
]


def size_of(real):
    return sum(FORMATS[real]) + 1 + (real == "x86_fp80")


def options(word):
    return {} if word == 64 else {"widths": (8, 16, word)}


@pytest.mark.parametrize(("real", "bits", "word"), CASES)
@pytest.mark.parametrize("opcode", ["uitofp", "sitofp"])
def test_integer_to_float_rounds_once(opcode, real, bits, word):
    size, precision, rng = size_of(real), FORMATS[real][1] + 1, random.Random(bits)
    source = f"""
    define i{size} @f(i{bits} %x) {{
      %real = {opcode} i{bits} %x to {real}
      %bits = bitcast {real} %real to i{size}
      ret i{size} %bits
    }}"""
    ties = [
        (2 * rng.choice([rng.getrandbits(precision), 2**precision - 1]) + 1 << shift) + nudge
        for shift in range(bits)
        for nudge in (-1, 0, 1)
    ]
    values = model.edge_values(bits) + [v * sign % 2**bits for v in ties for sign in (1, -1)]
    program = Program(source, max(bits, size), **options(word))
    meant = [model.signed(v, bits) if opcode == "sitofp" else v for v in values]
    assert program.run("f", [[v] for v in values], [bits], size) == [
        nearest(real, v) for v in meant
    ]


@pytest.mark.parametrize(("real", "bits", "word"), CASES)
@pytest.mark.parametrize("opcode", ["fptoui", "fptosi"])
def test_float_to_integer_truncates_and_saturates(opcode, real, bits, word):
    size, (exponent_bits, fraction_bits), rng = size_of(real), FORMATS[real], random.Random(bits)
    bias, top = 2 ** (exponent_bits - 1) - 1, 2**exponent_bits - 1
    source = "".join(
        f"""
        define i{bits} @{name}(i{size} %x) {{
          %real = bitcast i{size} %x to {real}
          %r = {code}
          ret i{bits} %r
        }}"""
        for name, code in (
            ("plain", f"{opcode} {real} %real to i{bits}"),
            ("saturating", f"call i{bits} @llvm.{opcode}.sat({real} %real)"),
        )
    )
    exact = {}
    for exponent in {0, top, *range(bias - 2, min(bias + bits + 2, top))}:
        for fraction in (0, 1, 2**fraction_bits - 1, rng.getrandbits(fraction_bits)):
            magnitude = (2**fraction_bits + fraction << exponent) >> bias + fraction_bits
            if exponent == top:
                magnitude = 0 if fraction else 2 ** (bits + 1)
            for negative in (0, 1):
                exact[assemble(real, negative, exponent, fraction)] = (-1) ** negative * magnitude
    limited = {x: model.clamp(value, bits, opcode == "fptosi") for x, value in exact.items()}
    is_finite = lambda x: x >> size - 1 - exponent_bits & top != top  # noqa: E731
    in_range = {x: value for x, value in exact.items() if limited[x] == value and is_finite(x)}
    program = Program(source, max(bits, size), **options(word))
    for name, meant in (("plain", in_range), ("saturating", limited)):
        results = program.run(name, [[x] for x in meant], [size], bits)
        assert results == [value % 2**bits for value in meant.values()]
