"""Calls to compiler-rt and libgcc on softened floats."""

from functools import partial
from itertools import product

import pytest
from gmpy2 import is_finite, is_infinite, mpfr
from support import float_model as model
from support.float_cases import Batch, Case, Vector, samples
from support.float_model import DOUBLE, EXACT, FLOAT, FP128, HALF, INT, X86_FP80, Integer
from support.running import softened

from legalize import InputError, legalize


def complex_case(name, form, returned, parameter="{}"):
    """`%a` and `%b` are the operands. However the result is `returned`, it ends in `@result`."""
    pair, code, arguments = Vector(2, form), [], []
    for at, (z, lane) in enumerate(product("ab", (0, 1))):
        code += [f"%x{at} = extractelement {pair} %{z}, i32 {lane}"]
        code += [f"store {form} %x{at}, ptr @slot{at}"]
        arguments += [f"ptr byval({form}) @slot{at}" if parameter == "ptr" else f"{form} %x{at}"]
    types = [parameter.format(form)] * 4
    if returned == "void":
        arguments, types = [f"ptr sret({{{form}, {form}}}) @result", *arguments], ["ptr", *types]
    call = f"call {returned} @{name}({', '.join(arguments)})"
    code += [call] if returned == "void" else [f"%z = {call}", f"store {returned} %z, ptr @result"]
    code += [f"%r = load {pair}, ptr @result, align 16"]
    return Case(
        pair, [pair] * 2, "\n".join(code), None
    ), f"declare {returned} @{name}({', '.join(types)})\n"


SLOTS = "".join(
    f"@{name} = global [32 x i8] zeroinitializer, align 16\n"
    for name in ("result", "slot0", "slot1", "slot2", "slot3")
)


def run_complex(name, form, rows, *passing):
    case, declaration = complex_case(name, form, *passing)
    batch = Batch({"f": case}, SLOTS + declaration)
    assert name not in batch.text
    columns = [[form.encoded(x) for row in rows for x in row[at : at + 2]] for at in (0, 2)]
    found = form.values(batch.run("f", columns))
    return list(zip(found[::2], found[1::2], strict=True))


@pytest.mark.parametrize(
    ("name", "form", "passing"),
    [
        ("__mulhc3", HALF, ["<2 x half>"]),
        ("__divhc3", HALF, ["i32"]),
        ("__muldc3", DOUBLE, ["[2 x double]"]),
        ("__muldc3", DOUBLE, ["void", "ptr"]),
        ("__multc3", FP128, ["void"]),
    ],
    ids=str,
)
def test_each_way_of_passing_complex_numbers(name, form, passing):
    z, w = complex(-11, 3), complex(2, 2)
    meant = z * w if "mul" in name else z / w
    row = (z.real, z.imag, w.real, w.imag)
    assert run_complex(name, form, [row], *passing) == [(meant.real, meant.imag)]


def kind(*parts):
    if any(map(is_infinite, parts)):
        return "infinite"
    return "nan" if not all(map(is_finite, parts)) else "finite" if any(parts) else "zero"


#: What Annex G of the C standard asks, by the kinds of the operands.
PRODUCTS = dict.fromkeys(
    [("infinite", "finite"), ("finite", "infinite"), ("infinite",) * 2], "infinite"
)
QUOTIENTS = {
    **dict.fromkeys([("infinite", "finite"), ("infinite", "zero"), ("finite", "zero")], "infinite"),
    **dict.fromkeys([("finite", "infinite"), ("zero", "infinite"), ("zero", "finite")], "zero"),
    **dict.fromkeys([("zero", "zero"), ("infinite", "infinite"), ("nan", "finite")], "nan"),
}


@pytest.mark.parametrize(("name", "kinds"), [("__muldc3", PRODUCTS), ("__divdc3", QUOTIENTS)])
def test_infinities_are_recovered(name, kinds):
    rows = list(product(map(mpfr, ["0", "-0", "3", "-1e30", "inf", "-inf", "nan"]), repeat=4))
    for row, result in zip(rows, run_complex(name, DOUBLE, rows, "{double, double}"), strict=True):
        assert kinds.get((kind(*row[:2]), kind(*row[2:]))) in (None, kind(*result)), row


def test_a_quotient_needs_no_square_in_range():
    rows = [[x * 2.0**power for x in (-11, 3, 2, 2)] for power in (-1000, 1000)]
    assert run_complex("__divdc3", DOUBLE, rows, "void") == [(-2, 3.5)] * 2


def test_plain_routines():
    near, wide, natural = DOUBLE.nearest, Integer(128), Integer(64, signed=False)

    def order(if_unordered):
        return lambda x, y: if_unordered if x != x or y != y else (x > y) - (x < y)

    rows = [
        ("__adddf3", DOUBLE, [DOUBLE] * 2, near.add),
        ("__divdf3", DOUBLE, [DOUBLE] * 2, near.div),
        ("__subxf3", X86_FP80, [X86_FP80] * 2, X86_FP80.nearest.sub),
        ("__negtf2", FP128, [FP128], EXACT.minus),
        ("__ledf2", INT, [DOUBLE] * 2, order(1)),
        ("__gedf2", Integer(64), [DOUBLE] * 2, order(-1)),
        ("__unorddf2", INT, [DOUBLE] * 2, model.comparison("uno")),
        ("__extendhfsf2", FLOAT, [HALF], FLOAT.rounded),
        ("__truncdfhf2", HALF, [DOUBLE], HALF.rounded),
        ("__fixdfti", wide, [DOUBLE], wide.truncated),
        ("__fixunsdfdi", natural, [DOUBLE], natural.truncated),
        ("__floattidf", DOUBLE, [wide], lambda n: near.add(n, model.ZERO)),
        ("__floatundidf", DOUBLE, [natural], lambda n: near.add(n, model.ZERO)),
    ]
    cases, prelude = {}, "declare fp128 @__powitf2(fp128, i32)\n"
    for name, result, operands, meaning in rows:
        listed = ", ".join(f"{ty} %{x}" for ty, x in zip(operands, "ab", strict=False))
        prelude += f"declare {result} @{name}({listed})\n"
        cases[name[2:]] = Case(result, operands, f"%r = call {result} @{name}({listed})", meaning)
    square = "%r = call fp128 @__powitf2(fp128 %a, i32 2)"
    cases["square"] = Case(FP128, [FP128], square, FP128.nearest.square)
    batch = Batch(cases, prelude)
    assert not [line for line in batch.text.splitlines() if "declare" in line and "@__" in line]
    batch.check(partial(samples, count=100))


@pytest.mark.parametrize(
    "callee", ["double @__aeabi_dadd", "double @__muldc3", "double @__addtf3", "i64 @__fixdfti"]
)
def test_other_routines_are_refused(callee):
    call = f"call {callee}(double %x, double %x)"
    text = f"declare {callee}(double, double)\ndefine void @f(double %x) {{\n{call}\nret void\n}}"
    with pytest.raises(InputError, match="cannot be supplied with these types"):
        legalize(text, legal_floats=[])


def test_a_module_keeps_its_own_routine():
    text = softened("define double @__adddf3(double %x, double %y) {\nret double %y\n}")
    assert "define i64 @__adddf3(i64 %x, i64 %y) {\n  ret i64 %y" in text
