"""Comparisons, extrema and classes."""

from __future__ import annotations

from functools import reduce
from math import inf
from operator import or_

from ..builder import RuleBuilder
from ..integers.operators import Bits
from .outlining import outlined
from .reals import Real


def precedes(x: Real, y: Real) -> Bits:
    """The order of numbers, with -0 before +0. For equal bits the answer is the sign."""
    return (x.bits.signed < y.bits.signed) ^ (x.bits & y.bits)[-1]


def _outcome(predicate: str, unordered: Bits, equal: Bits, less: Bits) -> Bits:
    """`predicate` is that of an `fcmp`, or for operands that are no NaNs such as "lt"."""
    outcomes = {
        "eq": equal,
        "ne": ~equal,
        "lt": less & ~equal,
        "le": less | equal,
        "gt": ~(less | equal),
        "ge": ~less | equal,
    }
    fixed = {"false": less.like(0), "true": less.like(1), "ord": ~unordered, "uno": unordered}
    if predicate in fixed:
        return fixed[predicate]
    if predicate in outcomes:
        return outcomes[predicate]
    return unordered.choose(less.like(predicate[0] == "u"), outcomes[predicate[1:]])


@outlined
def compare(b: RuleBuilder, x: Real, y: Real, predicate: str) -> Bits:
    high = x.rank.at_least(y.rank)
    equal = (x.bits == y.bits) | (high == 0)
    return _outcome(predicate, high > x.like(inf).rank, equal, precedes(x, y))


@outlined
def compare_with_zero(b: RuleBuilder, x: Real, predicate: str) -> Bits:
    return _outcome(predicate, x.is_nan, x.is_zero, x.negative)


def _extremum(x: Real, y: Real, takes_x: Bits, keeps_nan: bool) -> Real:
    if keeps_nan:
        result = (x.is_nan | takes_x & ~y.is_nan).choose(x, y)
    else:
        result = (y.is_nan | takes_x & ~x.is_nan).choose(x, y)
    return result.is_nan.choose(result.quieted, result)


@outlined
def lesser(b: RuleBuilder, x: Real, y: Real) -> Real:
    """Of two that are no NaNs."""
    return precedes(x, y).choose(x, y)


@outlined
def greater(b: RuleBuilder, x: Real, y: Real) -> Real:
    return precedes(y, x).choose(x, y)


@outlined
def minimum(b: RuleBuilder, x: Real, y: Real) -> Real:
    return _extremum(x, y, precedes(x, y), keeps_nan=True)


@outlined
def maximum(b: RuleBuilder, x: Real, y: Real) -> Real:
    return _extremum(x, y, precedes(y, x), keeps_nan=True)


@outlined
def fmin(b: RuleBuilder, x: Real, y: Real) -> Real:
    return _extremum(x, y, precedes(x, y), keeps_nan=False)


@outlined
def fmax(b: RuleBuilder, x: Real, y: Real) -> Real:
    return _extremum(x, y, precedes(y, x), keeps_nan=False)


@outlined
def is_in_class(b: RuleBuilder, x: Real, classes: int) -> Bits:
    """`classes` is the mask of `llvm.is.fpclass`."""
    is_quiet = x.fraction[-1]
    kinds = (x.is_zero, (x.field == 0) & ~x.is_zero, x.is_normal, x.is_infinite)
    tests = [
        x.is_nan & ~is_quiet,
        x.is_nan & is_quiet,
        *(kind & x.negative for kind in reversed(kinds)),
        *(kind & ~x.negative for kind in kinds),
    ]
    return reduce(or_, (t for at, t in enumerate(tests) if classes >> at & 1), is_quiet.like(0))
