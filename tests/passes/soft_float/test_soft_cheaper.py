"""The cheaper routines for a constant operand, and for fast-math flags."""

import pytest
from gmpy2 import is_finite, is_nan, mpfr
from support import float_model as model
from support.float_cases import Batch, Case, samples
from support.float_model import BOOL, DOUBLE, HALF, X86_FP80


def literal(form, number):
    return f"bitcast (i{form.bits} {form.encoded(number)} to {form})"


def with_constants(form):
    """Powers of two up to the ends of the range, the zeros, and others that need the long way."""
    exact, cases = form.nearest, {}
    ends = [model.scaled(model.ONE, n) for n in (form.bias, 1 - form.bias, -form.bias)]
    for at, c in enumerate([*map(mpfr, ("2", "-0.25", "-1", "3", "0", "-0", "inf")), *ends]):
        given, fma = f"{form} {literal(form, c)}", f"call {form} @llvm.fma"
        for name, code, meaning in (
            ("times", f"fmul {given}, %a", lambda x, y, c=c: exact.mul(x, c)),
            ("over", f"fdiv {form} %a, {literal(form, c)}", lambda x, y, c=c: exact.div(x, c)),
            (
                "factor",
                f"{fma}({form} %a, {given}, {form} %b)",
                lambda x, y, c=c: exact.fma(x, c, y),
            ),
            ("term", f"{fma}({form} %a, {form} %b, {given})", lambda x, y, c=c: exact.fma(x, y, c)),
        ):
            cases[f"{name} {at}"] = Case(form, [form] * 2, "%r = " + code, meaning)
    for predicate in model.PREDICATES:
        holds, zero = model.comparison(predicate), literal(form, mpfr("-0"))
        for side, operands, meaning in (
            ("right", f"%a, {zero}", lambda x, y, holds=holds: holds(x, 0)),
            ("left", f"{zero}, %a", lambda x, y, holds=holds: holds(0, x)),
        ):
            code = f"%r = fcmp {predicate} {form} {operands}"
            cases[f"{predicate} {side}"] = Case(BOOL, [form] * 2, code, meaning)
    return cases


def unless(is_excused, meaning):
    def excusing(*operands):
        result = meaning(*operands)
        return None if any(is_excused(mpfr(x, 200)) for x in (*operands, result)) else result

    return excusing


def with_flags(form):
    pair, cases = [form] * 2, {}
    for name, meaning in (("fadd", form.nearest.add), ("fsub", form.nearest.sub)):
        finite = unless(lambda x: not is_finite(x), meaning)
        cases[name] = Case(form, pair, f"%r = {name} nnan ninf {form} %a, %b", finite)
        cases[name + " nnan"] = Case(
            form, pair, f"%r = {name} nnan {form} %a, %b", unless(is_nan, meaning)
        )
    for name, meaning in (("minimum", model.FMIN), ("maximum", model.FMAX)):
        code = f"%r = call nnan {form} @llvm.{name}({form} %a, {form} %b)"
        cases[name] = Case(form, pair, code, unless(is_nan, meaning))
    for predicate in model.PREDICATES:
        code = f"%r = fcmp nnan {predicate} {form} %a, %b"
        cases[predicate] = Case(BOOL, pair, code, unless(is_nan, model.comparison(predicate)))
    return cases


@pytest.mark.parametrize("cases", [with_constants, with_flags])
@pytest.mark.parametrize(("form", "word"), [(HALF, 64), (DOUBLE, 32), (X86_FP80, 64)], ids=str)
def test_the_result_is_the_same(cases, form, word):
    widths = (8, 16, 32, 64)[: 3 + (word == 64)]
    Batch(cases(form), widths=widths).check(lambda types: samples(types, 1500))


def test_only_arcp_makes_a_product_of_a_quotient():
    exact = DOUBLE.nearest
    third, quotient = exact.div(1, 3), "%r = fdiv {} double %a, 3.0"
    cases = {
        "with": Case(DOUBLE, [DOUBLE], quotient.format("arcp"), lambda x: exact.mul(x, third)),
        "without": Case(
            DOUBLE, [DOUBLE], quotient.format("afn contract"), lambda x: exact.div(x, 3)
        ),
    }
    Batch(cases).check(lambda types: samples(types, 500))


@pytest.mark.parametrize(
    "code",
    [
        "call fast double @__nv_ddiv_rn(double %a, double 3.0)",
        "call arcp double @__imf_ddiv_rn(double %a, double 3.0)",
        "fdiv arcp double %a, 3.0, !spirv.Decorations !{!{i32 39, i32 0}}",
        'fdiv arcp double %a, 3.0, !fpbuiltin-max-error !{!"0.5"}',
    ],
)
def test_a_stated_rounding_or_error_outweighs_arcp(code):
    prelude = "".join(f"declare double @__{x}_ddiv_rn(double, double)\n" for x in ("nv", "imf"))
    case = Case(DOUBLE, [DOUBLE], "%r = " + code, lambda x: DOUBLE.nearest.div(x, 3))
    Batch({"third": case}, prelude).check(lambda types: samples(types, 200))
