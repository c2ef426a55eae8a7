"""The error function and its complement."""

from __future__ import annotations

from math import nextafter

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from .coefficients import ERF, ERFC
from .exponentials import wide_exp
from .wide import PRECISE, Wide

#: From here on, `erf` rounds to 1 and `erfc` to 0.
_ERF_END, _ERFC_END = nextafter(len(ERF.pieces), 0), 28


def _magnitude_up_to(x: Real, limit: float) -> Wide:
    return Wide.of(Real(x.format, x.magnitude.at_most(x.like(limit).magnitude)))


@outlined
def erf(b: RuleBuilder, x: Real) -> Real:
    """A piece from each integer to the next. The first is of `erf(x) / x`."""
    size = _magnitude_up_to(x, _ERF_END)
    fixed = size.fixed(61)
    piece = fixed[61:]
    value = Wide.of_polynomial(ERF, fixed << 3, piece)
    return (piece == 0).choose(value * size, value).with_sign(x.negative).rounded(x)


@outlined
def erfc(b: RuleBuilder, x: Real) -> Real:
    """The tail is near `exp(-x**2) / x`. What is left is smooth in `4 / (x + 4)`."""
    size = _magnitude_up_to(x, _ERFC_END)
    precise, u = size.resize(PRECISE), 4 / (size + 4)
    tail = wide_exp(b, -precise * precise) * u * Wide.of_polynomial(ERFC, ~u.fraction())
    return x.negative.choose(2 - tail, tail).rounded(x)
