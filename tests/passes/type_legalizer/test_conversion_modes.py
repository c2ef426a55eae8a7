"""A conversion of an illegal integer keeps its rounding mode and its saturation."""

from functools import partial

import pytest
from support.float_cases import Batch, Case, Vector, samples
from support.float_model import DOUBLE, EXACT, FLOAT, ZERO, Integer

from legalize import InputError, legalize

ROUNDINGS = ["tonearest", "towardzero", "upward", "downward"]
TO_WHOLE = [EXACT.rint, EXACT.rint_trunc, EXACT.rint_ceil, EXACT.rint_floor]


def conversion(opcode, source, result, decorations, meaning):
    code = f"%r = {opcode} {source} %a to {result}, !spirv.Decorations !{{{decorations}}}"
    return Case(result, [source], code, meaning)


def check(cases, prelude=""):
    named = {f"f{at}": case for at, case in enumerate(cases)}
    Batch(named, prelude, floats=None).check(partial(samples, count=200))


def rounded(form, mode, n):
    return form.rounded(EXACT.add(n, ZERO), ROUNDINGS[mode])


@pytest.mark.parametrize("mode", range(4), ids=ROUNDINGS)
def test_decorations(mode):
    rounding, small, wide = f"!{{i32 39, i32 {mode}}}", Integer(24), Integer(200, signed=False)
    both, whole, five = rounding + ", !{i32 28}", TO_WHOLE[mode], partial(Vector, 5)
    to_float = partial(rounded, FLOAT, mode)
    check(
        [
            conversion("sitofp", Integer(33), FLOAT, rounding, to_float),
            conversion("sitofp", Integer(200), FLOAT, rounding, to_float),
            conversion("uitofp", wide, DOUBLE, rounding, partial(rounded, DOUBLE, mode)),
            conversion("fptosi", FLOAT, small, rounding, lambda x: small.truncated(whole(x))),
            conversion("fptosi", FLOAT, small, both, lambda x: small.saturated(whole(x))),
            conversion("fptoui", DOUBLE, wide, both, lambda x: wide.saturated(whole(x))),
            conversion(
                "sitofp",
                five(Integer(128)),
                five(FLOAT),
                rounding,
                lambda ns: tuple(map(to_float, ns)),
            ),
        ]
    )


def test_an_execution_mode():
    prelude = """
    define float @convert(i33 %n) {
      %r = sitofp i33 %n to float
      ret float %r
    }
    define spir_kernel void @k() {
      call float @convert(i33 0)
      ret void
    }
    !spirv.ExecutionMode = !{!0}
    !0 = !{ptr @k, i32 4463, i32 32}"""
    code = "%r = call float @convert(i33 %a)"
    check([Case(FLOAT, [Integer(33)], code, partial(rounded, FLOAT, 1))], prelude)


@pytest.mark.parametrize(
    ("code", "decoration", "reason"),
    [
        ("trunc i64 %n to i24", "i32 28", "a saturated trunc"),
        ("fptosi float %x to i24", "i32 5909", "decoration 5909"),
        ("call i24 @llvm.fptosi.sat(float %x)", "i32 39, i32 2", "takes no rounding mode"),
    ],
)
def test_refusals(code, decoration, reason):
    body = f"%r = {code}, !spirv.Decorations !{{!{{{decoration}}}}}\nret i24 %r"
    with pytest.raises(InputError, match=reason):
        legalize(f"define i24 @f(i64 %n, float %x) {{\n{body}\n}}")
