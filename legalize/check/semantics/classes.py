"""The class of a float, from its bits."""

from __future__ import annotations

from ...ir.types import FloatType
from .terms import Algebra, Term

#: The masks of `llvm.is.fpclass`, under the words of `nofpclass`.
BY_NAME = {
    word: 1 << at
    for at, word in enumerate("snan qnan ninf nnorm nsub nzero pzero psub pnorm pinf".split())
}
BY_NAME |= {
    kind: BY_NAME["n" + kind] | BY_NAME["p" + kind] for kind in ("inf", "norm", "sub", "zero")
}
BY_NAME |= {"nan": 3, "all": 1023}


def is_in_classes(a: Algebra, bits: Term, ty: FloatType, classes: int) -> Term:
    field = a.field(bits, ty.bits - 1 - ty.exponent_bits, ty.exponent_bits)
    is_top, is_bottom, is_whole = field == -1, field == 0, a.field(bits, 0, ty.fraction_bits) == 0
    is_quiet, is_negative = a.field(bits, ty.fraction_bits - 1, 1) == 1, bits < 0
    kinds = [
        a.all([is_bottom, is_whole]),
        a.all([is_bottom, a.no(is_whole)]),
        a.no(a.any([is_top, is_bottom])),
        a.all([is_top, is_whole]),
    ]
    tests = [
        a.all([is_top, a.no(is_whole), a.no(is_quiet)]),
        a.all([is_top, is_quiet]),
        *(a.all([kind, is_negative]) for kind in reversed(kinds)),
        *(a.all([kind, a.no(is_negative)]) for kind in kinds),
    ]
    return a.any(test for at, test in enumerate(tests) if classes >> at & 1)
