"""Division and square roots stay exact on a device whose `float` is less so than the host's."""

import re

import pytest
from support.float_cases import Batch, Case, samples
from support.float_model import DOUBLE

#: What the one native quotient of each routine is multiplied by: 12 ulp less, and 12 more.
ERRORS = (1 - 12 * 2**-23, 1 + 12 * 2**-23)


@pytest.mark.parametrize("error", ERRORS)
def test_a_guess_may_be_off_either_way(error):
    def spoiled(text):
        code = rf"%guess = \2\n\1 = fmul float %guess, {error!r}"
        text, count = re.subn(r"(%\S+) = (fdiv float .*)", code, text)
        assert count == len(cases)
        return text

    exact = DOUBLE.nearest
    cases = {
        "quotient": Case(DOUBLE, [DOUBLE] * 2, "%r = fdiv double %a, %b", exact.div),
        "root": Case(DOUBLE, [DOUBLE], "%r = call double @llvm.sqrt(double %a)", exact.sqrt),
    }
    Batch(cases, edit=spoiled).check(lambda types: samples(types, 5000))
