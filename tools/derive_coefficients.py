#!/usr/bin/env python3
"""Derives the constants and polynomials of the math library, and writes its coefficients.py.

Each polynomial interpolates at Chebyshev's nodes, which is within a bit or two of the best, and
has the lowest degree that meets its tolerance. Run this with a Python that has gmpy2.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import gmpy2  # type: ignore[import-untyped, import-not-found, unused-ignore]

Number = Any  # an `mpfr`
Function = Callable[[Number], Number]
mp: Any = gmpy2

TARGET = Path(__file__).resolve().parents[1] / "passes/soft_float/library/coefficients.py"
HEADER = '''\
"""Written by tools/derive_coefficients.py; do not edit. In each polynomial, `0 <= t < 1`."""

from fractions import Fraction

from .fixed_point import Polynomial

# fmt: off'''
WORKING_BITS, CONSTANT_BITS = 320, 128
#: Enough to reduce the largest `double`.
REDUCTION_BITS = 1280
SAMPLES = 101


class Fit(NamedTuple):
    name: str
    meaning: str
    pieces: Sequence[Function]
    #: The bits after the point, and how many of them the approximation must get right.
    point: int
    accuracy: int
    #: The largest `t` that occurs.
    reach: float = 1


def log2_over_s(t: Number) -> Number:
    s = mp.sqrt(t / 32)
    return mp.log2((1 + s) / (1 - s)) / s


def sine_over_r(t: Number) -> Number:
    r = mp.sqrt(t) / 2
    return mp.sin(r * mp.const_pi() / 2) / r


def cosine(t: Number) -> Number:
    return mp.cos(mp.sqrt(t) * mp.const_pi() / 4)


def exp2_slope(t: Number) -> Number:
    r = t - 0.5
    return mp.expm1(r * mp.log(2)) / r if r else mp.log(2)


def arctangent_over_s(t: Number) -> Number:
    return mp.atan(mp.sqrt(t)) / mp.sqrt(t) / mp.const_pi()


def cube_root(piece: int, t: Number) -> Number:
    return mp.cbrt((1 + t) * 2**piece)


def erf(piece: int, t: Number) -> Number:
    return mp.erf(piece + t) if piece else mp.erf(t) / t


def scaled_erfc(t: Number) -> Number:
    x = 4 * t / (1 - t)
    return mp.erfc(x) * mp.exp(x * x) / (1 - t)


def stirling(t: Number) -> Number:
    z = 2 / t
    return mp.exp(mp.lngamma(z) + z - (z - 0.5) * mp.log(z))


def log_gamma_without_zeros(piece: int, t: Number) -> Number:
    x = (1 + t) * 2**piece / 2
    return mp.lngamma(x) / ((x - 1) * (x - 2))


def pieces(function: Callable[[int, Number], Number], how_many: int) -> list[Function]:
    return [partial(function, piece) for piece in range(how_many)]


LOG2_MEANING = "log2((1 + s) / (1 - s)) / s, where t = 32 * s**2"
FITS = [
    Fit("INVERSE_SQRT", "1 / sqrt(1 - t / 2**16)", [lambda t: mp.rec_sqrt(1 - t / 2**16)], 63, 62),
    Fit("CUBE_ROOT", "cbrt((1 + t) * 2**piece)", pieces(cube_root, 3), 62, 56),
    Fit("EXP2_SLOPE", "(2**r - 1) / r, where t = r + 1/2", [exp2_slope], 63, 59),
    Fit("LOG2", LOG2_MEANING, [log2_over_s], 62, 57, reach=0.943),
    Fit("LOG2_PRECISE", LOG2_MEANING, [log2_over_s], 75, 69, reach=0.943),
    Fit(
        "SINE_AND_COSINE",
        "sin(r * pi / 2) / r and cos(r * pi / 2), where t = 4 * r**2",
        [sine_over_r, cosine],
        point=62,
        accuracy=58,
    ),
    Fit("ARCTANGENT", "atan(s) / (s * pi), where t = s**2", [arctangent_over_s], 65, 59),
    Fit("ERF", "erf(t) / t, and then erf(piece + t)", pieces(erf, 6), 62, 57),
    Fit(
        "ERFC", "erfc(x) * exp(x**2) / (1 - t), where t = x / (x + 4)", [scaled_erfc], 62, 59, 0.875
    ),
    Fit("STIRLING", "gamma(z) * e**z / z**(z - 1/2), where t = 2 / z", [stirling], 62, 56),
    Fit(
        "LOG_GAMMA",
        "log(gamma(x)) / ((x - 1) * (x - 2)), where x = (1 + t) * 2**(piece - 1)",
        pieces(log_gamma_without_zeros, 3),
        point=63,
        accuracy=58,
    ),
]


def nodes(how_many: int, reach: float) -> list[Number]:
    """Chebyshev's, from 0 to `reach`."""
    angles = (mp.const_pi() * (2 * at + 1) / (2 * how_many) for at in range(how_many))
    return [(1 - mp.cos(angle)) * reach / 2 for angle in angles]


def interpolated(function: Function, ts: Sequence[Number]) -> list[Number]:
    """The coefficients, the constant first, by Newton's divided differences."""
    differences = list(map(function, ts))
    for order in range(1, len(ts)):
        for at in reversed(range(order, len(ts))):
            differences[at] = (differences[at] - differences[at - 1]) / (ts[at] - ts[at - order])
    result: list[Number] = []
    for t, difference in zip(reversed(ts), reversed(differences), strict=True):
        result = [p - t * q for p, q in zip([difference, *result], [*result, 0], strict=True)]
    return result


def is_accurate(fit: Fit, function: Function, coefficients: Sequence[Number]) -> bool:
    return all(
        abs(sum(c * t**power for power, c in enumerate(coefficients)) - function(t))
        < 2.0**-fit.accuracy
        for t in nodes(SAMPLES, fit.reach)
    )


def fitted(fit: Fit) -> list[list[int]]:
    for terms in count(2):
        rows = [interpolated(function, nodes(terms, fit.reach)) for function in fit.pieces]
        if all(map(partial(is_accurate, fit), fit.pieces, rows)):
            break
    return [[int(mp.rint(c * 2**fit.point)) for c in row] for row in rows]


def polynomial_lines(fit: Fit) -> Iterator[str]:
    yield f"\n#: {fit.meaning}; within 2**-{fit.accuracy}."
    yield f"{fit.name} = Polynomial({fit.point}, ("
    for row in fitted(fit):
        yield "    ("
        for at in range(0, len(row), 4):
            yield " " * 8 + " ".join(f"{c:#x}," for c in row[at : at + 4])
        yield "    ),"
    yield "))"


def constant_lines() -> Iterator[str]:
    constants = {
        "PI": mp.const_pi(),
        "LN_2": mp.log(2),
        "LOG10_2": mp.log10(2),
        "LOG2_E": 1 / mp.log(2),
        "LOG2_10": mp.log2(10),
    }
    for name, value in constants.items():
        yield f"{name} = Fraction({int(mp.rint(value * 2**CONSTANT_BITS)):#x}, 2**{CONSTANT_BITS})"
    with mp.context(precision=2 * REDUCTION_BITS):
        digits = f"{int(mp.floor(2 / mp.const_pi() * 2**REDUCTION_BITS)):x}"
    yield "TWO_OVER_PI = Fraction(int("
    for at in range(0, len(digits), 80):
        yield f'    "{digits[at : at + 80]}"'
    yield f", 16), 2**{REDUCTION_BITS})"


def source() -> str:
    with mp.context(precision=WORKING_BITS):
        polynomials = (line for fit in FITS for line in polynomial_lines(fit))
        return "\n".join([HEADER, *constant_lines(), *polynomials, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=TARGET)
    parser.parse_args().output.write_text(source())


if __name__ == "__main__":
    main()
