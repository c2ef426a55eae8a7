"""Every `half` and `bfloat`, to and from every wider format, in every rounding mode."""

from itertools import pairwise

import pytest
from support import float_model as model
from support.float_cases import Batch, Case
from support.float_model import BFLOAT, FLOAT, FORMATS, HALF, Integer


@pytest.mark.parametrize("form", [HALF, BFLOAT], ids=str)
def test_every_16_bit_float_widens_exactly_and_comes_back(form):
    cases = {}
    for wide in FORMATS[2:]:
        cases[f"to {wide}"] = Case(wide, [form], f"%r = fpext {form} %a to {wide}", wide.rounded)
        cases[f"from {wide}"] = Case(form, [wide], f"%r = fptrunc {wide} %a to {form}", None)
    batch, patterns = Batch(cases), range(2**16)
    numbers = form.values(patterns)
    for wide in FORMATS[2:]:
        widened = batch.run(f"to {wide}", [patterns])
        assert not batch.mistakes(f"to {wide}", [patterns], [numbers])
        back = batch.run(f"from {wide}", [widened])
        quiet = 1 << form.precision - 2
        assert all(
            y in (x, x | quiet * (n != n)) for x, y, n in zip(patterns, back, numbers, strict=True)
        )


@pytest.mark.parametrize("form", [HALF, BFLOAT], ids=str)
def test_narrowing_at_and_beside_every_16_bit_float_and_tie(form):
    """Between neighbours `n` and `n + 1` the answer is known without arithmetic."""
    sign, infinity = 2**15, form.pattern(0, form.top_field, 0)
    lows = [*range(infinity), *range(sign, sign + infinity)]
    numbers = [*form.values(range(infinity)), model.scaled(model.ONE, form.bias + 1)]
    exact = [FLOAT.encoded(x) for x in numbers[:-1]]
    ties = [FLOAT.encoded((x + y) / 2) for x, y in pairwise(numbers)]
    exact, ties = (positive + [x | 2**31 for x in positive] for positive in (exact, ties))
    grows = {  # below a tie, at it and above it
        "tonearest": lambda n: (0, n & 1, 1),
        "tonearestaway": lambda n: (0, 1, 1),
        "towardzero": lambda n: (0, 0, 0),
        "upward": lambda n: (n < sign,) * 3,
        "downward": lambda n: (n >= sign,) * 3,
    }
    meant = {
        mode: lows + [n + step for n in lows for step in steps(n)] for mode, steps in grows.items()
    }
    for wide in FORMATS[2:]:
        # The step is of the lowest bit. Just below a power of two, x87 needs its leading one back.
        bits, widen = f"i{wide.bits}", "bitcast" if wide is FLOAT else "fpext"
        nudged = f"""%wide = {widen} float %a to {wide}
            %bits = bitcast {wide} %wide to {bits}
            %step = sext i8 %b to {bits}
            %one = and {bits} %bits, {wide.stores_one << wide.precision - 1}
            %rest = xor {bits} %bits, %one
            %sum = add {bits} %rest, %step
            %mended = or {bits} %sum, %one
            %x = bitcast {bits} %mended to {wide}"""
        narrow = f'\n%r = call {form} @llvm.fptrunc.round({wide} %x, metadata !"round.{{}}")'
        batch = Batch(
            {m: Case(form, [FLOAT, Integer(8)], nudged + narrow.format(m), None) for m in grows}
        )
        columns = [
            exact + [x for x in ties for _ in "<=>"],
            [0] * len(exact) + [255, 0, 1] * len(ties),
        ]
        for mode in grows:
            is_right = list(batch.run(mode, columns)) == meant[mode]
            assert is_right, (str(wide), mode)
