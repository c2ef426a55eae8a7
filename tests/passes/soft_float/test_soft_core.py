"""Softened instructions and intrinsics give the correctly rounded result."""

import random
import re
from functools import partial, reduce

import pytest
from support import float_model as model
from support.float_cases import Batch, Case, Vector, samples
from support.float_model import (
    BFLOAT,
    BOOL,
    DOUBLE,
    EXACT,
    FLOAT,
    FORMATS,
    FP128,
    HALF,
    INT,
    X86_FP80,
    Format,
    Integer,
)

from legalize.ir.editing import replace_uses
from legalize.ir.instructions import Block
from legalize.ir.module import Module
from legalize.ir.symbols import Signature
from legalize.ir.types import I8, FloatType
from legalize.ir.values import Argument
from legalize.passes.lowering.builder import RuleBuilder
from legalize.passes.lowering.float_core import ordering
from legalize.passes.lowering.float_core.reals import Real
from legalize.passes.lowering.forms import join, split
from legalize.passes.lowering.helpers import Helpers
from legalize.passes.lowering.integers.operators import Bits
from legalize.passes.soft_float.operations import RULES
from legalize.target.actions import Target
from legalize.target.profile import Profile

WORDS = {"64": (8, 16, 32, 64), "32": (8, 16, 32)}
INTEGERS = [Integer(bits, signed) for bits in (1, 7, 33, 64, 200) for signed in (True, False)]


def call(name, result, operands, *more):
    arguments = [f"{ty} %{x}" for ty, x in zip(operands, "abc", strict=False)]
    return f"call {result} @llvm.{name}({', '.join([*arguments, *more])})"


def intrinsic(name, result, operands, meaning, *more):
    return Case(result, operands, "%r = " + call(name, result, operands, *more), meaning)


def member(name, members, at, form, meaning):
    pair = f"{{{members[0]}, {members[1]}}}"
    code = f"%pair = {call(name, pair, [form])}\n%r = extractvalue {pair} %pair, {at}"
    return Case(members[at], [form], code, lambda x: meaning(x)[at])


def cast(opcode, source, result, meaning):
    return Case(result, [source], f"%r = {opcode} {source} %a to {result}", meaning)


def unary(form):
    meanings = {**model.INTEGRALS, "sqrt": form.nearest.sqrt, "fabs": EXACT.abs}
    return {
        **{name: intrinsic(name, form, [form], meaning) for name, meaning in meanings.items()},
        "fneg": Case(form, [form], f"%r = fneg {form} %a", EXACT.minus),
        "fraction": member("frexp", (form, INT), 0, form, model.frexp),
        "exponent": member("frexp", (form, INT), 1, form, model.frexp),
        "part": member("modf", (form, form), 0, form, model.modf),
        "whole": member("modf", (form, form), 1, form, model.modf),
    }


def arithmetic(form):
    near = form.nearest
    return {
        "fadd": near.add,
        "fsub": near.sub,
        "fmul": near.mul,
        "fdiv": near.div,
        "frem": near.fmod,
    }


EXTREMA = {
    "minimumnum": model.FMIN,
    "maximumnum": model.FMAX,
    "minimum": model.extremum(min, keeps_nan=True),
    "maximum": model.extremum(max, keeps_nan=True),
}


def binary(form):
    two = [form, form]
    cases = {
        name: Case(form, two, f"%r = {name} {form} %a, %b", meaning)
        for name, meaning in arithmetic(form).items()
    }
    for name in model.PREDICATES:
        cases[name] = Case(BOOL, two, f"%r = fcmp {name} {form} %a, %b", model.comparison(name))
    return cases | {name: intrinsic(name, form, two, meaning) for name, meaning in EXTREMA.items()}


def others(form):
    long = Integer(64)
    cases = {
        "fma": intrinsic("fma", form, [form] * 3, form.nearest.fma),
        "copysign": intrinsic(
            "copysign", form, [form] * 2, lambda x, y: model.with_sign_of(x, y) if y == y else None
        ),
        "ldexp": intrinsic("ldexp", form, [form, INT], partial(model.ldexp, form)),
        "lrint": intrinsic("lrint", INT, [form], lambda x: INT.truncated(EXACT.rint(x))),
        "llround": intrinsic(
            "llround", long, [form], lambda x: long.truncated(EXACT.rint_round(x))
        ),
        "canonicalize": intrinsic("canonicalize", form, [form], lambda x: x),
    }
    return cases | {
        name: intrinsic(name, form, [form], EXACT.rint) for name in ("roundeven", "nearbyint")
    }


def to_formats(form, modes=model.ROUNDINGS[1:]):
    cases = {}
    for to in FORMATS:
        if to.bits != form.bits:
            opcode = "fpext" if to.bits > form.bits else "fptrunc"
            cases[f"to {to}"] = cast(opcode, form, to, to.rounded)
        for mode in modes if to.bits < form.bits else ():
            meaning, word = partial(to.rounded, mode=mode), f'metadata !"round.{mode}"'
            cases[f"to {to} {mode}"] = intrinsic("fptrunc.round", to, [form], meaning, word)
    return cases


def to_integers(form, integers):
    names = [("fptosi.sat" if ty.low else "fptoui.sat", ty) for ty in integers]
    return {f"{name} {ty}": intrinsic(name, ty, [form], ty.saturated) for name, ty in names}


def from_integers(form, integers):
    names = [("sitofp" if ty.low else "uitofp", ty) for ty in integers]
    return {
        f"{name} {ty}": cast(name, ty, form, lambda n: form.rounded(EXACT.add(n, model.ZERO)))
        for name, ty in names
    }


@pytest.mark.parametrize("form", [HALF, BFLOAT], ids=str)
def test_every_16_bit_operand(form):
    shorts = [Integer(16), Integer(16, signed=False)]
    cases = unary(form) | to_integers(form, [Integer(7, signed=False), Integer(33)])
    Batch(cases | from_integers(form, shorts)).check(lambda types: [range(2**16)])


def on_eight_bits(rules):
    """A module with a function of bytes for each rule of the core and its number of operands."""
    module, form = Module(""), FloatType("f8", 8, 4, 4)
    helpers = Helpers(module, is_spirv=False)
    for name, (rule, count) in rules.items():
        b, arguments = (
            RuleBuilder(Target(Profile()), helpers, Block()),
            [Argument(I8) for _ in range(count)],
        )
        result = rule(b, *(Real(form, Bits(b, split(b, x))) for x in arguments))
        b.ret(join(b, (result.bits if isinstance(result, Real) else result.resize(8)).held))
        replace_uses([b.block], b.assumptions())
        function = module.add_function(f"core.{name}", Signature(I8, arguments), [b.block])
        helpers.define_callees(function.instructions())
    return module.format()


def test_every_pair_of_an_8_bit_format():
    form, byte, rules, cases = Format("i8", 4, 4), Integer(8), {}, {}
    meanings = {**arithmetic(form), **EXTREMA, "remainder": form.nearest.remainder}
    entries = [(name, RULES[name], form, 2, meaning) for name, meaning in meanings.items()]
    entries += [("fma", RULES["fma"], form, 3, form.nearest.fma)]
    entries += [("sqrt", RULES["sqrt"], form, 1, form.nearest.sqrt)]
    for name in ("oeq", "olt", "ole", "ugt", "uge", "one"):
        rule = lambda b, x, y, name=name: ordering.compare(b, x, y, name)  # noqa: E731
        entries.append((name, rule, byte, 2, model.comparison(name)))
    for name, rule, result, count, meaning in entries:
        rules[name], arguments = (rule, count), ", ".join(f"i8 %{x}" for x in "abc"[:count])
        cases[name] = Case(
            result, [form] * count, f"%r = call i8 @core.{name}({arguments})", meaning
        )
    pairs = [[x for x in range(256) for _ in range(256)], list(range(256)) * 256]
    triples = [pairs[0] * 3, pairs[1] * 3, list(random.Random(0).randbytes(3 * 2**16))]
    columns = {1: [range(256)], 2: pairs, 3: triples}
    Batch(cases, on_eight_bits(rules)).check(lambda types: columns[len(types)])


@pytest.mark.parametrize("word", WORDS)
@pytest.mark.parametrize("form", [HALF, BFLOAT, DOUBLE, X86_FP80, FP128], ids=str)
def test_edges_and_random_operands(form, word):
    cases = unary(form) | binary(form) | others(form) | to_formats(form)
    cases |= to_integers(form, INTEGERS) | from_integers(form, INTEGERS)
    Batch(cases, widths=WORDS[word]).check(partial(samples, count=500, seed=word))


@pytest.mark.parametrize("form", [DOUBLE, X86_FP80, FP128], ids=str)
def test_fma_gives_the_error_of_a_product(form):
    """Random addends almost never cancel the product."""
    xs, ys = samples([form, form], 1000)
    products = map(form.nearest.mul, form.values(xs), form.values(ys))
    zs = [form.encoded(EXACT.minus(x)) for x in products]
    Batch({"fma": others(form)["fma"]}).check(lambda types: [xs, ys, zs])


@pytest.mark.parametrize("form", [HALF, BFLOAT, DOUBLE, X86_FP80, FP128], ids=str)
def test_classes(form):
    masks = [1 << at for at in range(10)] + [0, 0x207, 0x3FF]
    batch = Batch({str(m): intrinsic("is.fpclass", BOOL, [form], None, f"i32 {m}") for m in masks})
    patterns = form.edges()
    classes = [model.class_of(form, x) for x in patterns]
    assert set(classes) == set(range(10))
    for mask in masks:
        assert list(batch.run(str(mask), [patterns])) == [mask >> at & 1 for at in classes]


def test_arithmetic_makes_a_signalling_nan_quiet():
    cases = binary(DOUBLE) | others(DOUBLE) | unary(DOUBLE)
    names = [*arithmetic(DOUBLE), *EXTREMA, "fma", "sqrt", "canonicalize"]
    batch, signalling = Batch({name: cases[name] for name in names}), 0x7FF0000000000001
    for name in names:
        (result,) = batch.run(name, [[signalling]] * len(cases[name].operands))
        assert model.class_of(DOUBLE, result) == 1, name


@pytest.mark.parametrize("form", [HALF, DOUBLE, FP128], ids=str)
def test_vectors_and_reductions(form):
    five, near = Vector(5, form), form.nearest
    cases = {
        "fmul": Case(five, [five] * 2, f"%r = fmul {five} %a, %b", partial(map, near.mul)),
        "fneg": Case(five, [five], f"%r = fneg {five} %a", partial(map, EXACT.minus)),
    }
    for name, step in (("fadd", near.add), ("fmul", near.mul)):
        meaning = lambda start, lanes, step=step: reduce(step, lanes, start)  # noqa: E731
        cases[f"ordered {name}"] = intrinsic(f"vector.reduce.{name}", form, [form, five], meaning)
    for name, step in zip(("fmin", "fmax", "fminimum", "fmaximum"), EXTREMA.values(), strict=True):
        cases[name] = intrinsic(f"vector.reduce.{name}", form, [five], partial(reduce, step))
    Batch(cases).check(partial(samples, count=200))


@pytest.mark.parametrize("form", [DOUBLE, X86_FP80, FP128], ids=str)
def test_integer_powers_that_are_exact(form):
    rows = [(x, n) for x in (3, -3, 1.5) for n in range(30)]
    rows += [(x, n) for x in (2, -0.5, 1, -1, 0) for n in (-(2**31), -1000, -3, -1, 2**31 - 1)]
    columns = [[form.encoded(x) for x, _ in rows], [INT.encoded(n) for _, n in rows]]
    Batch({"powi": intrinsic("powi", form, [form, INT], form.nearest.pow)}).check(lambda _: columns)


def test_constrained_intrinsics():
    near, long, strict = DOUBLE.nearest, Integer(64), 'metadata !"fpexcept.strict"'
    dynamic, up = 'metadata !"round.dynamic"', 'metadata !"round.upward"'
    rows = [
        ("fadd", DOUBLE, [DOUBLE] * 2, near.add, dynamic),
        ("frem", DOUBLE, [DOUBLE] * 2, near.fmod, dynamic),
        ("fmuladd", DOUBLE, [DOUBLE] * 3, near.fma, dynamic),
        ("sqrt", DOUBLE, [DOUBLE], near.sqrt, dynamic),
        ("trunc", DOUBLE, [DOUBLE], EXACT.rint_trunc),
        ("fpext", DOUBLE, [FLOAT], DOUBLE.rounded),
        ("fptosi", INT, [DOUBLE], INT.truncated),
        ("lround", INT, [DOUBLE], lambda x: INT.truncated(EXACT.rint_round(x))),
        ("fcmp", BOOL, [DOUBLE] * 2, model.comparison("ult"), 'metadata !"ult"'),
        ("fcmps", BOOL, [DOUBLE] * 2, model.comparison("oge"), 'metadata !"oge"'),
        ("fptrunc", FLOAT, [DOUBLE], partial(FLOAT.rounded, mode="upward"), up),
        (
            "sitofp",
            DOUBLE,
            [long],
            lambda n: DOUBLE.rounded(EXACT.add(n, model.ZERO), "upward"),
            up,
        ),
    ]
    cases = {
        name: intrinsic(f"experimental.constrained.{name}", *row, strict) for name, *row in rows
    }
    Batch(cases).check(partial(samples, count=200))


def off_by(division, root):
    """Makes the device's `float` quotients and roots that many units in the last place wrong."""

    def perturbed(found):
        name, error = found[1], division if "fdiv" in found[2] else root
        exact, bits, off = (f"%{stage}.{name}" for stage in ("exact", "bits", "off"))
        return (
            f"{exact} = {found[2]}\n{bits} = bitcast float {exact} to i32\n"
            f"{off} = add i32 {bits}, {error}\n%{name} = bitcast i32 {off} to float"
        )

    def edit(text):
        text, count = re.subn(r"%([\w.]+) = (fdiv .*|.*call .*@llvm\.sqrt\.f32.*)", perturbed, text)
        assert count
        return text

    return edit


@pytest.mark.parametrize(("division", "root"), [(3, -3), (-3, 3)])
def test_quotients_and_roots_do_not_depend_on_how_the_device_rounds(division, root):
    """The root is a divisor, so these two pairs give the largest errors."""
    cases = {}
    for form in (HALF, DOUBLE, X86_FP80, FP128):
        known = unary(form) | binary(form)
        cases |= {f"{name} {form}": known[name] for name in ("fdiv", "frem", "sqrt")}
    Batch(cases, edit=off_by(division, root)).check(partial(samples, count=2000))
