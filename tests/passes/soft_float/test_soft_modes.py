"""Each mode of a float operation is honoured or refused."""

import ctypes
import struct
from functools import partial

import pytest
from support import float_model as model
from support.float_cases import Batch, Case, Vector, samples
from support.float_model import BOOL, DOUBLE, EXACT, FLOAT, FP128, HALF, INT, Integer
from support.paths import TESTS
from support.running import jit, softened

from legalize import InputError, legalize

PROGRAMS = TESTS / "faults"
#: SPIR-V's number for each direction is also that of the node that decorates with it.
DIRECTIONS = {1: "towardzero", 2: "upward", 3: "downward"}
DECORATIONS = "".join(f"!{n} = !{{!{{i32 39, i32 {n}}}}}\n" for n in range(4))
SATURATED = "!4 = !{!{i32 28}}\n"
TO_WHOLE = [EXACT.rint, EXACT.rint_trunc, EXACT.rint_ceil, EXACT.rint_floor]
few = partial(samples, count=300)


def program(name):
    return (PROGRAMS / name).read_text()


def arithmetic(form, rounded):
    """`rounded` is a context of MPFR."""
    binary = {"fadd": rounded.add, "fsub": rounded.sub, "fmul": rounded.mul, "fdiv": rounded.div}
    fma = f"%r = call {form} @llvm.fma({form} %a, {form} %b, {form} %c)"
    return {
        **{op: Case(form, [form] * 2, f"%r = {op} {form} %a, %b", f) for op, f in binary.items()},
        "fma": Case(form, [form] * 3, fma, rounded.fma),
        "sqrt": Case(form, [form], f"%r = call {form} @llvm.sqrt({form} %a)", rounded.sqrt),
    }


def decorated(cases, node):
    return {
        f"{name}.{node}": case._replace(code=f"{case.code}, !spirv.Decorations !{node}")
        for name, case in cases.items()
    }


def to_float(opcode, source, form, mode):
    def meaning(x):
        return form.rounded(EXACT.add(x, model.ZERO) if isinstance(x, int) else x, mode)

    return Case(form, [source], f"%r = {opcode} {source} %a to {form}", meaning)


def to_integer(opcode, form, integer, meaning):
    return Case(integer, [form], f"%r = {opcode} {form} %a to {integer}", meaning)


@pytest.mark.parametrize("form", [HALF, DOUBLE], ids=str)
def test_directed_arithmetic(form):
    cases = {}
    for node, mode in DIRECTIONS.items():
        scale = f"%r = call {form} @llvm.ldexp({form} %a, i32 -3)"
        ldexp = Case(
            form, [form], scale, lambda x, mode=mode: form.rounded(model.scaled(x, -3), mode)
        )
        cases |= decorated({**arithmetic(form, form.modes[mode]), "ldexp": ldexp}, node)
    Batch(cases, DECORATIONS).check(few)


def test_directed_conversions_and_no_shortcut_past_them():
    cases, wide = {}, "%x = fpext float %a to double\n%y = fpext float %b to double\n"
    for node, mode in DIRECTIONS.items():

        def whole(x, node=node):
            return INT.truncated(TO_WHOLE[node](x))

        product = wide + "%z = fmul double %x, %y\n%r = fptrunc double %z to float"
        extended = "%x = fpext float %a to double\n%r = fptosi double %x to i32"
        each = {
            "narrow": to_float("fptrunc", DOUBLE, FLOAT, mode),
            "from": to_float("sitofp", Integer(64), DOUBLE, mode),
            "to": to_integer("fptosi", DOUBLE, INT, whole),
            "product": Case(FLOAT, [FLOAT] * 2, product, FLOAT.modes[mode].mul),
            "extended": Case(INT, [FLOAT], extended, whole),
        }
        cases |= decorated(each, node)
    cases |= decorated({"saturated": Case(INT, [FLOAT], extended, INT.saturated)}, 4)
    Batch(cases, DECORATIONS + SATURATED).check(few)


def flushed(form, x, keeps_sign=True):
    is_subnormal = x == x and 0 < EXACT.abs(x) < form.least_normal
    return model.with_sign_of(model.ZERO, x if keeps_sign else model.ONE) if is_subnormal else x


def flushing(case, inputs, result):
    return case._replace(meaning=lambda *xs: result(case.meaning(*map(inputs, xs))))


def check_in_functions(rows, prelude=""):
    """Each row has the attributes of a function, and the case that is its body."""
    cases = {}
    for at, (attributes, case) in enumerate(rows):
        listed = ", ".join(f"{ty} %{x}" for ty, x in zip(case.operands, "abc", strict=False))
        head = f"{case.result} @f{at}({listed})"
        prelude += f"define {head} {attributes} {{\n{case.code}\nret {case.result} %r\n}}\n"
        cases[f"case{at}"] = case._replace(code="%r = call " + head)
    Batch(cases, prelude).check(few)


def test_denormal_modes():
    signed, positive, kept = (
        partial(flushed, DOUBLE),
        partial(flushed, DOUBLE, keeps_sign=False),
        lambda x: x,
    )
    plain = arithmetic(DOUBLE, DOUBLE.nearest)
    equal = Case(BOOL, [DOUBLE] * 2, "%r = fcmp oeq double %a, %b", model.comparison("oeq"))
    magnitude = Case(DOUBLE, [DOUBLE], "%r = call double @llvm.fabs(double %a)", EXACT.abs)
    widen = to_float("fpext", FLOAT, DOUBLE, "tonearest")
    back = Case(
        FLOAT, [FLOAT], "%x = fpext float %a to double\n%r = fptrunc double %x to float", kept
    )
    atomic = """%p = alloca double
    store double %a, ptr %p
    atomicrmw fadd ptr %p, double %b monotonic
    %r = load double, ptr %p"""
    update = plain["fadd"]._replace(code=atomic)
    rows = [
        ('"denormal-fp-math"="preserve-sign"', flushing(plain["fdiv"], signed, signed)),
        ('"denormal-fp-math"="preserve-sign,ieee"', flushing(plain["fadd"], kept, signed)),
        ('"denormal-fp-math"="ieee,positive-zero"', flushing(plain["fmul"], positive, kept)),
        ('"denormal-fp-math"="dynamic"', plain["fadd"]),
        ('"denormal-fp-math"="preserve-sign"', flushing(equal, signed, kept)),
        ('"denormal-fp-math"="preserve-sign"', magnitude),
        ('"denormal-fp-math"="preserve-sign"', flushing(update, signed, signed)),
        ("", update),
        ('"denormal-fp-math-f32"="preserve-sign"', plain["fadd"]),
        ('"denormal-fp-math-f32"="preserve-sign"', flushing(widen, partial(flushed, FLOAT), kept)),
        ('"denormal-fp-math"="preserve-sign"', flushing(back, partial(flushed, FLOAT), kept)),
        ('"denormal-fp-math"="preserve-sign" "denormal-fp-math-f32"="ieee"', widen),
    ]
    check_in_functions(rows)


def kernel(name, *callees):
    calls = "".join(f"call double @{callee}(double 0.0, double 0.0)\n" for callee in callees)
    return f"define spir_kernel void @{name}() {{\n{calls}ret void\n}}\n"


def test_execution_modes_reach_callees_at_their_width():
    def add(mode):
        return arithmetic(DOUBLE, DOUBLE.modes[mode])["fadd"]

    signed = partial(flushed, DOUBLE)
    prelude = kernel("k", "f0", "f1") + kernel("flushes", "f2") + kernel("floats", "f3")
    prelude += """
    !spirv.ExecutionMode = !{!10, !11, !12}
    !10 = !{ptr @k, i32 4463, i32 64}
    !11 = !{ptr @flushes, i32 4460, i32 64}
    !12 = !{ptr @floats, i32 4463, i32 32}
    !13 = !{!{i32 5822, i32 64, i32 3}}
    """
    rows = [
        ("", add("towardzero")),
        ("", *decorated({"": add("upward")}, 2).values()),
        ("", flushing(add("tonearest"), signed, signed)),
        ("", add("tonearest")),
        ("!spirv.Decorations !13", add("downward")),
        ('"VCFloatControl"="1232"', add("upward")),
    ]
    check_in_functions(rows, prelude + DECORATIONS)


#: What the JIT calls for `llvm.powi.f32`, and does not have.
HOSTS_POWI = """
define float @__powisf2(float %x, i32 %n) noinline optnone {
  %base = fpext float %x to double
  %exponent = sitofp i32 %n to double
  %power = call double @pow(double %base, double %exponent) nobuiltin
  %r = fptrunc double %power to float
  ret float %r
}
declare double @pow(double, double)"""


@pytest.mark.parametrize("form", [HALF, DOUBLE, FP128], ids=str)
def test_a_wide_exponent_counts_in_full(form):
    long = Integer(64)
    powers = (2**32, 2**32 + 1, -(2**32), 1 - 2**40, -(2**63), 3)
    rows = [(x, n) for x in (0.5, -0.5, -1, 2) for n in powers]
    columns = [[form.encoded(x) for x, _ in rows], [long.encoded(n) for _, n in rows]]
    case = Case(
        form, [form, long], f"%r = call {form} @llvm.powi({form} %a, i64 %b)", form.nearest.pow
    )
    Batch({"powi": case}, edit=lambda text: text + HOSTS_POWI).check(lambda _: columns)


def test_a_shortcut_takes_a_scalar_beside_a_vector():
    four = Vector(4, FLOAT)
    code = """%x = fpext <4 x float> %a to <4 x double>
    %y = call spir_func <4 x double> @_Z4fminDv4_dd(<4 x double> %x, double {})
    %r = fptrunc <4 x double> %y to <4 x float>"""
    cases = {
        text: Case(
            four, [four], code.format(text), lambda xs, y=y: tuple(model.FMIN(x, y) for x in xs)
        )
        for text, y in (("1.0", model.ONE), ("0.0", model.ZERO))
    }
    Batch(cases, "declare spir_func <4 x double> @_Z4fminDv4_dd(<4 x double>, double)").check(few)
    assert "__igc_fmin_float" in softened(program("shortcut-scalar-operand.ll"))


def function(code, attributes="", rest=""):
    body = f"%r = {code}\nret double %r"
    return f"define double @f(double %x, double %y) {attributes} {{\n{body}\n}}\n{rest}"


def constrained(rounding, exceptions):
    modes = f'metadata !"round.{rounding}", metadata !"fpexcept.{exceptions}"'
    return f"call double @llvm.experimental.constrained.fadd(double %x, double %y, {modes})"


SUM, SINE = "fadd double %x, %y", "call double @llvm.sin(double %x)"
SETTER, READER = "declare i32 @fesetround(i32)\n", "declare i32 @fetestexcept(i32)\n"
LIBM = "call double @sqrt(double %x) strictfp", "strictfp", "declare double @sqrt(double)\n"
TWO_KERNELS = kernel("k", "f") + kernel("other", "f") + "!spirv.ExecutionMode = !{!0}\n"
REFUSED = [
    ("mode that @llvm.set.rounding sets", program("dynamic-rounding-ignored.ll")),
    ("rounding mode that @fesetround sets", function(*LIBM) + SETTER),
    ("denormal mode that @fesetround", function(SUM, '"denormal-fp-math"="dynamic"', SETTER)),
    ("for @fetestexcept to see", function(constrained("tonearest", "strict"), "strictfp", READER)),
    ("sin rounds to nearest", function(SINE + ", !spirv.Decorations !1", rest=DECORATIONS)),
    ("decoration 5909", function(SUM + ", !spirv.Decorations !{!{i32 5909}}")),
    ("no rounding mode 7", function(SUM + ", !spirv.Decorations !{!{i32 39, i32 7}}")),
    ('bundle "fp.control"', function(LIBM[0] + ' [ "fp.control"() ]', *LIBM[1:])),
    ("more than 0.5 ulp", function(SINE + ' "fpbuiltin-max-error"="0.5"')),
    ("more than 0.5 ulp", function(SINE + ', !fpbuiltin-max-error !{!"0.500000"}')),
    ("more than 0.5 ulp", function(SINE + ", !spirv.Decorations !{!{i32 6170, i32 1056964608}}")),
    ("no ALT", function(SUM, "!spirv.Decorations !{!{i32 6080, i32 64, i32 1}}")),
    ("differ in their rounding", function(SUM) + TWO_KERNELS + "!0 = !{ptr @k, i32 4463, i32 64}"),
]
HARMLESS = [
    function(
        "fadd reassoc nsz arcp contract afn double %x, %y, !fpmath !{float 2.5}",
        '"unsafe-fp-math"="true"',
    ),
    function(SUM + ", !spirv.Decorations !{!{i32 40, i32 16}, !{i32 42}, !{i32 39, i32 0}}"),
    function(SUM + ', !fpbuiltin-max-error !{!"0.500000"}'),
    function(constrained("tonearest", "strict"), "strictfp", SETTER),
    function(constrained("dynamic", "ignore"), "strictfp", READER),
    function(SUM) + TWO_KERNELS + "!0 = !{ptr @k, i32 4459, i32 64}",
]


@pytest.mark.parametrize(("reason", "text"), REFUSED, ids=[reason for reason, _ in REFUSED])
def test_what_cannot_be_honoured_is_refused(reason, text):
    with pytest.raises(InputError) as refusal:
        legalize(text, legal_floats=[])
    (error,) = (d for d in refusal.value.diagnostics if d.severity == "error")
    assert reason in error.message
    assert error.hint


@pytest.mark.parametrize("text", HARMLESS, ids=range(len(HARMLESS)))
def test_what_is_harmless_costs_nothing(text):
    assert "\n  %r = call i64 @__igc_add_double(i64 " in softened(text)
    assert softened(text).count(" select ") == softened(function(SUM)).count(" select ")


def test_a_mode_that_another_module_may_set_gets_a_warning():
    result = legalize(function(constrained("dynamic", "ignore"), "strictfp"), legal_floats=[])
    assert "do not follow a mode that is set at run time" in result.diagnostics[-1].message


@pytest.mark.parametrize(
    ("name", "status"),
    [("denormal-mode-ignored", 1), ("powi-exponent-truncated", 0), ("complex-division-libcall", 6)],
)
def test_whole_programs(name, status):
    engine = jit(softened(program(name + ".ll")))
    assert ctypes.CFUNCTYPE(ctypes.c_int)(engine.get_function_address("main"))() == status


def test_a_rounding_decoration_on_a_device(to_spirv, opencl):
    run = opencl(to_spirv(program("rounding-decoration-lost.ll").encode()))
    assert run("k", [bytes(4)], [struct.pack("d", 0.1)]) == [struct.pack("I", 0x3DCCCCCC)]
