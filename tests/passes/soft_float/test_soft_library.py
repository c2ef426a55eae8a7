"""The math library against MPFR. Set SOFT_LIBRARY_TRIALS for a longer sweep, and -s for errors."""

import itertools
import math
import os
import random
import re
import struct
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from math import inf, nan
from typing import NamedTuple

import gmpy2 as mp
import pytest
from gmpy2 import mpfr
from support.paths import ROOT
from support.running import Program

from legalize.passes.soft_float import library

TRIALS = int(os.environ.get("SOFT_LIBRARY_TRIALS", 200))
#: Rounding takes a half. OpenCL allows from 2 to 16.
ULPS = 0.8
PRECISION = 192
LARGEST, SMALLEST = sys.float_info.max, 5e-324


def signed(*magnitudes):
    return [sign * float(x) for x in magnitudes for sign in (1, -1)]


FEW_SPECIALS = [nan, *signed(0, SMALLEST, 0.5, 1, 2, 3, 2.5, 2**53 - 1, 2**63, LARGEST, inf)]
SPECIALS = [
    *FEW_SPECIALS,
    *signed(sys.float_info.min, 0.25, 0.75, 1.5, 4, 5, 6, 8, 27, 28, 1000, 1024, 1074),
    *signed(1 - 2**-53, 1 + 2**-52, 2**30, 2**51 + 0.5, 2**52 + 1, 2**53 + 2, 1e22),
    *signed(math.ldexp(6381956970095103, 797)),  # the nearest to a multiple of pi / 2
]
SPECIAL_INTEGERS = [0, 1, -1, 2, -2, 3, -3, 10, 2**31 - 1, -(2**31)]


# Inputs: each is a function of a random generator.


def anything(rng):
    return from_bits(rng.getrandbits(64))


def between(low, high):
    return lambda rng: rng.uniform(low, high)


def binades(low, high):
    return lambda rng: rng.choice((1, -1)) * math.ldexp(1 + rng.random(), rng.randint(low, high))


def near(*points):
    return lambda rng: rng.choice(points) * (1 + binades(-54, -2)(rng))


def near_multiples(step):
    return lambda rng: near(step * rng.getrandbits(rng.randint(1, 40)))(rng)


def positive(sample):
    return lambda rng: abs(sample(rng))


def integer(rng):
    return rng.choice((1, -1)) * rng.getrandbits(rng.randint(1, 31))


def alone(*samples):
    return [lambda rng, sample=sample: (sample(rng),) for sample in (*COMMON, *samples)]


def lanes(count):
    samples = (*COMMON, binades(1015, 1023), lambda rng: rng.choice(FEW_SPECIALS))
    return [lambda rng, sample=s: tuple(sample(rng) for _ in range(count)) for s in samples]


def power_in_range(rng):
    x = abs(rng.choice((near(1), near(math.sqrt(2), math.sqrt(0.5)), anything))(rng))
    return x, rng.uniform(-1080, 1030) / (math.log2(x) or 1)


def integer_power_in_range(rng):
    n = integer(rng) or 1
    return rng.choice((1, -1)) * 2.0 ** min(rng.uniform(-1080, 1030) / n, 1023), n


COMMON = (anything, between(-1, 1), between(-8, 8), binades(-64, 64), binades(-1074, -1015))
EXPONENTS = alone(between(-1080, 1030), near(709.78, -708.4, -745.13, 308.25, -323.6, 0.3466))
LOGARITHMS = alone(positive(anything), near(1, -1, math.sqrt(2), math.sqrt(0.5), 0.4142, -0.2929))
RADIANS = alone(near_multiples(math.pi / 2), near_multiples(math.pi / 4))
HALF_TURNS = alone(near_multiples(0.25), lambda rng: integer(rng) / 4)
AROUND_ONE = alone(near(1, -1, math.sqrt(0.5)))
ERRORS = alone(between(0, 28), near(1, 2, 3, 4, 5, 6, 26.5, 27.2))
GAMMAS = alone(between(-190, 175), near(0.5, 1, 2, 4, -1, -2, -20, 171.62, 2.55e305))
POWERS = [*lanes(2), power_in_range, lambda rng: (rng.uniform(-4, 4), float(integer(rng)))]
DEGREES = [integer_power_in_range, lambda rng: (anything(rng), integer(rng))]


# References, where MPFR has none or OpenCL has its own rules.


def sinpi(x):
    return mp.copy_sign(mpfr(0), x) if mp.is_integer(x) else mp.sin(mp.fmod(x, 2) * mp.const_pi())


def cospi(x):
    return mpfr(0) if abs(mp.fmod(x, 1)) == 0.5 else mp.cos(mp.fmod(x, 2) * mp.const_pi())


def in_half_turns(function):
    return lambda *operands: function(*operands) / mp.const_pi()


def powr(x, y):
    has_no_limit = (abs(x) in (0, inf) and y == 0) or (x == 1 and abs(y) == inf)
    return mpfr(nan) if not x >= 0 or mp.is_nan(y) or has_no_limit else abs(x) ** y


def rootn(x, n):
    if n == 0 or (x < 0 and n % 2 == 0):
        return mpfr(nan)
    root = abs(x) ** (1 / n)
    return mp.copy_sign(root, x) if n % 2 else root


def gamma_sign(x):
    if mp.is_nan(x):
        return None
    return mpfr(0 if x <= 0 and x == mp.rint(x) else mp.lgamma(x)[1])


def length(*xs):
    return mp.sqrt(sum(x * x for x in xs))


def normalized(*xs):
    if any(map(mp.is_nan, xs)):
        return [mpfr(nan)] * len(xs)
    if any(map(mp.is_infinite, xs)):
        xs = [mp.copy_sign(mpfr(int(mp.is_infinite(x))), x) for x in xs]
    return [x / (length(*xs) or 1) for x in xs]


class Case(NamedTuple):
    """`body` makes the double %r from %x0 and on; `operands` has a `d` or an `i` for each."""

    operands: str
    body: str
    reference: Callable
    samples: list


def call(result, name, mangled, arguments):
    return f"call {result} @_Z{len(name)}{name}{mangled}({arguments})"


def plain(name, reference, samples, operands="d"):
    types = {"d": "double", "i": "i32"}
    arguments = ", ".join(f"{types[kind]} %x{at}" for at, kind in enumerate(operands))
    body = "%r = " + call("double", name, operands, arguments)
    return name, Case(operands, body, reference, samples)


def two_results(name, kind, references, samples):
    stored = {"d": "double", "i": "i32"}[kind]
    start = f"%p = alloca {stored}\n%v = " + call("double", name, f"dP{kind}", "double %x0, ptr %p")
    second = (
        f"%s = load {stored}, ptr %p\n%r = {'sitofp' if kind == 'i' else 'bitcast'} {stored} %s"
    )
    for at, end in enumerate(("%r = bitcast double %v", second)):
        yield f"{name}.{at}", Case("d", f"{start}\n{end} to double", references[at], samples)


def paired_intrinsic(name, references, samples):
    pair = "{double, double}"
    for at, reference in enumerate(references):
        body = f"%v = call {pair} @llvm.{name}.f64(double %x0)\n%r = extractvalue {pair} %v, {at}"
        yield f"{name}.{at}", Case("d", body, reference, samples)


def geometric(count):
    vector, operands = f"<{count} x double>", "d" * count
    start = "".join(
        f"%v{at + 1} = insertelement {vector} {f'%v{at}' if at else 'poison'}, "
        f"double %x{at}, i32 {at}\n"
        for at in range(count)
    )
    mangled, argument = f"Dv{count}_d", f"{vector} %v{count}"
    body = f"{start}%r = {call('double', 'length', mangled, argument)}"
    yield f"length.{count}", Case(operands, body, length, lanes(count))
    body = f"{start}%n = {call(vector, 'normalize', mangled, argument)}\n"
    body += f"%r = extractelement {vector} %n, i32 1"
    yield f"normalize.{count}", Case(operands, body, lambda *xs: normalized(*xs)[1], lanes(count))


def lgamma(x):
    return mp.lgamma(x)[0]


CASES = dict(
    [
        *(plain(n, getattr(mp, n), EXPONENTS) for n in "exp exp2 exp10 expm1".split()),
        *(plain(n, getattr(mp, n), EXPONENTS) for n in "sinh cosh tanh".split()),
        *(plain(n, getattr(mp, n), LOGARITHMS) for n in "log log2 log10 log1p cbrt".split()),
        *(plain(n, getattr(mp, n), LOGARITHMS) for n in "asinh acosh atanh".split()),
        *(plain(n, getattr(mp, n), RADIANS) for n in "sin cos tan".split()),
        *(plain(n, getattr(mp, n), ERRORS) for n in "erf erfc".split()),
        *(plain(n, getattr(mp, n), AROUND_ONE) for n in "asin acos atan".split()),
        *(
            plain(n + "pi", in_half_turns(getattr(mp, n)), AROUND_ONE)
            for n in "asin acos atan".split()
        ),
        plain("sinpi", sinpi, HALF_TURNS),
        plain("cospi", cospi, HALF_TURNS),
        plain("tanpi", lambda x: sinpi(x) / cospi(x), HALF_TURNS),
        plain("rsqrt", lambda x: 1 / mp.sqrt(x), LOGARITHMS),
        plain("tgamma", mp.gamma, GAMMAS),
        plain("lgamma", lgamma, GAMMAS),
        plain("atan2", mp.atan2, lanes(2), "dd"),
        plain("atan2pi", in_half_turns(mp.atan2), lanes(2), "dd"),
        plain("hypot", mp.hypot, lanes(2), "dd"),
        plain("pow", pow, POWERS, "dd"),
        plain("powr", powr, POWERS, "dd"),
        plain("pown", pow, DEGREES, "di"),
        plain("rootn", rootn, DEGREES, "di"),
        *two_results("sincos", "d", (mp.sin, mp.cos), RADIANS),
        *paired_intrinsic("sincospi", (sinpi, cospi), HALF_TURNS),
        *two_results("lgamma_r", "i", (lgamma, gamma_sign), GAMMAS),
        *geometric(2),
        *geometric(4),
    ]
)


def to_bits(x):
    return x % 2**32 if isinstance(x, int) else struct.unpack("Q", struct.pack("d", x))[0]


def from_bits(bits):
    return struct.unpack("d", struct.pack("Q", bits))[0]


def definition(name, case):
    parameters = ", ".join(f"i64 %a{at}" for at in range(len(case.operands)))
    casts = {"d": "bitcast i64 %a{} to double", "i": "trunc i64 %a{} to i32"}
    start = "".join(f"%x{at} = {casts[k].format(at)}\n" for at, k in enumerate(case.operands))
    end = "%bits = bitcast double %r to i64\nret i64 %bits"
    return f"define i64 @test.{name}({parameters}) {{\n{start}{case.body}\n{end}\n}}\n"


def module():
    text = "".join(itertools.starmap(definition, CASES.items()))
    callees = dict.fromkeys(re.sub(r" %\w+", "", c) for c in re.findall(r"call (.*)", text))
    return 'target triple = "spir64"\n' + text + "".join(f"declare {c}\n" for c in callees)


@cache
def program(word):
    return Program(
        module(), 64, floats=("float",), widths=(8, 16, 32, 64)[: 4 if word == 64 else 3]
    )


def results(name, rows, word):
    encoded = [list(map(to_bits, row)) for row in rows]
    return list(map(from_bits, program(word).run(f"test.{name}", encoded, [64] * len(rows[0]), 64)))


def inputs(name):
    case, rng = CASES[name], random.Random(name)
    specials = {
        "d": [SPECIALS],
        "dd": [FEW_SPECIALS] * 2,
        "di": [FEW_SPECIALS, SPECIAL_INTEGERS],
        "dddd": [[-0.0, 3.0, inf, nan]] * 4,
    }[case.operands]
    drawn = (sample(rng) for sample in case.samples for _ in range(TRIALS))
    return [*itertools.product(*specials), *drawn]


def ulps(got, exact):
    """A special result, and one that a `double` can hold, must be met to the bit."""
    nearest = float(exact)
    if math.isnan(nearest) or math.isnan(got):
        return 0 if math.isnan(nearest) and math.isnan(got) else inf
    if nearest == exact or math.isinf(nearest) or got == nearest == 0:
        return 0 if to_bits(got) == to_bits(nearest) else inf
    return float(abs(got - exact) / max(mp.exp2(mp.get_exp(exact) - 53), SMALLEST))


def error(name, row, got):
    exact = CASES[name].reference(*map(mpfr, row))
    if exact is None:
        return 0
    if CASES[name].reference is lgamma and row[0] < 0 and abs(exact) < 2:
        return float(abs(got - exact) / math.ulp(1))  # near its zeros, an absolute bound
    return ulps(got, exact)


@pytest.mark.parametrize("name", CASES)
def test_accuracy(name):
    rows = inputs(name)
    wide, narrow = (results(name, rows, word) for word in (64, 32))
    assert list(map(to_bits, wide)) == list(map(to_bits, narrow))
    with mp.context(precision=PRECISION):
        errors = [error(name, row, got) for row, got in zip(rows, wide, strict=True)]
    worst = errors.index(max(errors))
    print(f"{name}: {errors[worst]:.3f} ulp in {len(rows)} inputs")
    assert errors[worst] < ULPS, f"{name}{rows[worst]} gave {wide[worst]}"


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("exp10", (22.0,), 1e22),
        ("log10", (1e22,), 22),
        ("log2", (SMALLEST,), -1074),
        ("pow", (3.0, 33.0), 3**33),
        ("pow", (2.0, -1074.0), SMALLEST),
        ("pown", (-7.0, 17), -(7**17)),
        ("rootn", (-243.0, 5), -3),
        ("cbrt", (-(12345.0**3),), -12345),
        ("hypot", (3 * 2.0**1000, 4 * 2.0**1000), 5 * 2.0**1000),
        ("tgamma", (23.0,), math.factorial(22)),
    ],
)
def test_exact_results(name, operands, expected):
    assert results(name, [operands], 64) == [expected]


def test_every_function_has_a_case():
    assert {name.partition(".")[0] for name in CASES} == set(library.NAMES)


def test_the_coefficients_are_what_the_script_derives(tmp_path):
    derived = tmp_path / "coefficients.py"
    subprocess.run([sys.executable, ROOT / "tools/derive_coefficients.py", derived], check=True)
    assert derived.read_text() == (ROOT / "passes/soft_float/library/coefficients.py").read_text()
