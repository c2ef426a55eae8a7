"""What operations on floats mean, by MPFR. It shares no code with the pass.

A number is an `mpfr`, and its format is a context that rounds as IEEE 754 does.
"""

import operator
from functools import cache

import gmpy2
from gmpy2 import is_finite, is_nan, is_signed, mpfr

#: Wide enough for the sum of two neighbours, and for any integer in the tests.
EXACT = gmpy2.context(precision=256)
NAN, INFINITY, ZERO, ONE = mpfr("nan"), mpfr("inf"), mpfr(0), mpfr(1)
_MODES = {
    "tonearest": gmpy2.RoundToNearest,
    "towardzero": gmpy2.RoundToZero,
    "upward": gmpy2.RoundUp,
    "downward": gmpy2.RoundDown,
    "awayfromzero": gmpy2.RoundAwayZero,
}
ROUNDINGS = ("tonearest", "towardzero", "upward", "downward", "tonearestaway")


class Format:
    def __init__(self, name, precision, exponent_bits, stores_one=False):
        self.name, self.precision, self.stores_one = name, precision, stores_one
        self.bits = precision + exponent_bits + stores_one
        self.bias, self.top_field = 2 ** (exponent_bits - 1) - 1, 2**exponent_bits - 1
        limits = {"emax": self.bias + 1, "emin": 3 - self.bias - precision, "subnormalize": True}
        self.modes = {
            mode: gmpy2.context(precision=precision, round=code, **limits)
            for mode, code in _MODES.items()
        }
        self.nearest = self.modes["tonearest"]
        self.least_normal = EXACT.mul_2exp(ONE, 1) ** (1 - self.bias)

    def __str__(self):
        return self.name

    def pattern(self, sign, field, fraction):
        one = (self.stores_one and field > 0) << self.precision - 1
        return (
            sign << self.bits - 1 | field << self.precision - 1 + self.stores_one | one | fraction
        )

    def _value(self, bits):
        point = self.precision - 1
        sign, fraction = bits >> self.bits - 1, bits % 2**point
        field = bits >> point + self.stores_one & self.top_field
        assert not self.stores_one or bits == self.pattern(sign, field, fraction), hex(bits)
        if field == self.top_field:
            return NAN if fraction else -INFINITY if sign else INFINITY
        whole = mpfr(fraction | (field > 0) << point, self.precision)
        magnitude = scaled(whole, max(field, 1) - self.bias - point)
        return EXACT.minus(magnitude) if sign else magnitude

    @cache  # noqa: B019
    def _table(self):
        return list(map(self._value, range(2**self.bits)))

    def values(self, patterns):
        return list(map(self._table().__getitem__ if self.bits <= 16 else self._value, patterns))

    def encoded(self, number):
        """The bits of the nearest value."""
        x = self.rounded(number)
        sign, point = int(is_signed(x)), self.precision - 1
        if not is_finite(x):
            return self.pattern(sign, self.top_field, is_nan(x) << point - 1)
        field = max(gmpy2.get_exp(x) - 1 + self.bias, 0) if x else 0
        whole = int(scaled(EXACT.abs(x), point + self.bias - max(field, 1)))
        return self.pattern(sign, field, whole % 2**point)

    def rounded(self, x, mode="tonearest"):
        if mode != "tonearestaway":
            return self.modes[mode].mul(x, ONE)
        inner, outer = self.rounded(x, "towardzero"), self.rounded(x, "awayfromzero")
        return outer if EXACT.sub(x, inner) == EXACT.sub(outer, x) else self.rounded(x)

    def edges(self):
        """Each sign of the numbers around zero, one, the last fraction and infinity, and NaNs."""
        top, point = self.top_field, self.precision - 1
        fields = (0, 1, self.bias - 1, self.bias, min(self.bias + point - 1, top), top - 1, top)
        fractions = (0, 1, 2 ** (point - 1), 2**point - 1)
        return [self.pattern(s, e, f) for s in (0, 1) for e in fields for f in fractions]

    def draw(self, rng):
        """Close exponents cancel, and long runs of equal bits make ties and carries."""
        point, near = self.precision - 1, rng.randint(-self.precision - 2, self.precision + 2)
        centre = rng.choice([self.bias] * 3 + [0, self.top_field, rng.randrange(self.top_field)])
        field = min(abs(centre + near // rng.choice([1, 1, 16])), self.top_field - 1)
        run = 2 ** rng.randint(0, point) - 2 ** rng.randint(0, point)
        noise = rng.getrandbits(point)
        fraction = rng.choice([noise, noise, run, noise & run, noise | run]) % 2**point
        return self.pattern(rng.getrandbits(1), field, fraction)


class Integer:
    def __init__(self, bits, signed=True):
        self.bits, self.low = bits, -(2 ** (bits - 1)) if signed else 0
        self.high = self.low + 2**bits - 1

    def __str__(self):
        return f"i{self.bits}"

    def values(self, patterns):
        low, mask = self.low, 2**self.bits - 1
        return [(x - low & mask) + low for x in patterns]

    def encoded(self, number):
        return number % 2**self.bits

    def edges(self):
        return [self.encoded(x) for x in (0, 1, -1, self.low, self.low + 1, self.high)]

    def draw(self, rng):
        run = 2 ** rng.randrange(self.bits) + 2 ** rng.randrange(self.bits) + rng.randint(-1, 1)
        magnitude = rng.choice([run, rng.getrandbits(rng.randint(1, self.bits))])
        return self.encoded(rng.choice([1, -1]) * magnitude)

    def saturated(self, x):
        if self.low <= x <= self.high:
            return int(EXACT.rint_trunc(x))
        return 0 if is_nan(x) else self.high if x > 0 else self.low

    def truncated(self, x):
        """None where it does not fit."""
        return self.saturated(x) if self.low - 1 < x < self.high + 1 else None


HALF, BFLOAT = Format("half", 11, 5), Format("bfloat", 8, 8)
FLOAT, DOUBLE = Format("float", 24, 8), Format("double", 53, 11)
X86_FP80, FP128 = Format("x86_fp80", 64, 15, stores_one=True), Format("fp128", 113, 15)
FORMATS = (HALF, BFLOAT, FLOAT, DOUBLE, X86_FP80, FP128)
BOOL, INT = Integer(1, signed=False), Integer(32)


def scaled(x, power):
    return EXACT.mul_2exp(x, power) if power >= 0 else EXACT.div_2exp(x, -power)


def with_sign_of(x, y):
    return EXACT.minus(x) if is_signed(x) != is_signed(y) else x


def _signed_zeros(x):
    return x, not is_signed(x)


def extremum(pick, keeps_nan):
    def meaning(x, y):
        if is_nan(x) or is_nan(y):
            return NAN if keeps_nan else y if is_nan(x) else x
        return pick(x, y, key=_signed_zeros)

    return meaning


FMIN, FMAX = extremum(min, keeps_nan=False), extremum(max, keeps_nan=False)


def comparison(predicate):
    """Of an `fcmp`."""
    holds = getattr(operator, predicate[1:], lambda x, y: predicate in ("ord", "true"))
    if_unordered = predicate[0] in "ut"
    return lambda x, y: if_unordered if x != x or y != y else holds(x, y)


PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
INTEGRALS = {
    "floor": EXACT.rint_floor,
    "ceil": EXACT.rint_ceil,
    "trunc": EXACT.rint_trunc,
    "round": EXACT.rint_round,
    "rint": EXACT.rint,
}


def frexp(x):
    """The exponent of what is not finite may be anything."""
    if not is_finite(x) or not x:
        return x, None if x else 0
    return scaled(x, -gmpy2.get_exp(x)), gmpy2.get_exp(x)


def modf(x):
    whole = EXACT.rint_trunc(x)
    return with_sign_of(ZERO if x == whole else EXACT.sub(x, whole), x), whole


def ldexp(form, x, power):
    return form.rounded(scaled(x, max(-(10**5), min(power, 10**5))))


def class_of(form, bits):
    """The number of its bit in the mask of `llvm.is.fpclass`."""
    (x,) = form.values([bits])
    if is_nan(x):
        return bits >> form.precision - 2 & 1
    rank = sum([x != 0, EXACT.abs(x) >= form.least_normal, not is_finite(x)])
    return 5 - rank if is_signed(x) else 6 + rank
