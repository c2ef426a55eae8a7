"""The checker's model of floats, the inputs that it tries, and the modes that it heeds."""

import json
import math
import struct
from pathlib import Path

import pytest
from support.checking import function, igc_check, sides, verdicts
from support.running import legalized

from legalize import legalize
from legalize.check.semantics import reals
from legalize.check.semantics.float_operation import Operation
from legalize.ir.types import DOUBLE, I64

FOLDER = Path(__file__).with_name("pairs")


def kinds(before, after, **effort):
    return {name: v.kind for name, v in verdicts(before, after, prove=False, **effort).items()}


def test_an_infinity_is_no_nan():
    nan = (FOLDER / "nan.ll").read_text()
    assert kinds(nan, nan.replace("fdiv double 0.0", "fdiv double 1.0")) == {"f": "wrong"}
    found = kinds(*sides((FOLDER / "nans.pairs").read_text()), trials=8)
    assert set(found.values()) == {"wrong"}, found


@pytest.mark.parametrize("result", ["0x7FF0000000000001", "0xFFF8000000000000"])
def test_a_signalling_nan_may_stay_or_be_quieted(result):
    code = f"%r = «fmul double 0x7FF0000000000001, 1.0¦freeze double {result}»"
    pair = sides(function("double", "ptr %p", code, "store double %r, ptr %p ret double %r"))
    assert kinds(*pair, trials=4) == {"f": "tested"}


def test_faults_beside_ties_and_thresholds_are_found(tmp_path):
    before = (FOLDER / "narrowing.ll").read_text()
    after = before.replace("bitcast double %x to double", "fptrunc double %x to float")
    assert igc_check(tmp_path, before, after.replace("double %m", "float %m")).returncode == 1
    pairs = sides((FOLDER / "rounding.pairs").read_text())
    done = igc_check(tmp_path, *pairs, "--no-prove", "--json")
    assert json.loads(done.stdout)["counts"] == {"wrong": 12}


@pytest.mark.parametrize(
    "code",
    [
        *(f"{opcode} T %x, %y" for opcode in ("fadd", "fsub", "fmul", "fdiv")),
        "call T @llvm.sqrt(T %x)",
    ],
)
def test_arithmetic_that_rounds_twice_is_found(code):
    """As on the x87, which is wrong for about one random input in two thousand."""
    before = function("double", "double %x, double %y", f"%r = {code} ret T %r")
    after = function(
        "double",
        "double %a, double %b",
        "%x = fpext double %a to T %y = fpext double %b to T",
        f"%m = {code} %r = fptrunc T %m to double ret double %r",
    )
    pair = before.replace("T", "double"), after.replace("T", "x86_fp80")
    assert kinds(*pair, trials=100) == {"f": "wrong"}


def test_a_right_power_passes():
    source = (FOLDER / "power.ll").read_text()
    assert kinds(source, legalized(source, floats=["float"]), trials=60) == {"power": "tested"}


#: From C's Annex F and OpenCL's "Edge Case Behavior": operands, and the one right result.
PRESCRIBED = {
    "pown": "-0 1 -0, -0 2 0, -0 -1 -inf, -0 -2 inf, nan 0 1, -inf 3 -inf, -inf -3 -0, "
    "-1 4611686018427387905 -1, 0.5 4294967296 0",
    "rootn": "-0 3 -0, -0 2 0, -0 -3 -inf, -0 -2 inf, -8 2 nan, 1 0 nan, -inf 3 -inf, -inf -3 -0",
    "pow": "1 nan 1, nan 0 1, -1 inf 1, -0 -3 -inf, -0 -inf inf, -0 3 -0, -2 0.5 nan",
    "powr": "2 -0 1, -0 -1 inf, -0 -inf inf, -0 3 0, 1 5 1, -1 2 nan, 0 0 nan, inf 0 nan, "
    "1 inf nan, 1 nan nan, nan 0 nan, inf -1 0",
    "sinpi": "-0 -0, 1 0, -1 -0, -2 -0, inf nan",
    "cospi": "-0 1, 0.5 0, -0.5 0, 1.5 0, inf nan",
    "tanpi": "-0 -0, 2 0, -2 -0, 1 -0, -1 0, 0.5 inf, 1.5 -inf, -0.5 -inf, -1.5 inf, inf nan",
    "asinpi": "-0 -0, 2 nan",
    "acospi": "1 0, 2 nan",
    "atanpi": "-0 -0, -inf -0.5",
    "atan2pi": "-0 -0 -1, -0 0 -0, 0 -1 1, -1 0 -0.5, -1 inf -0, inf -inf 0.75, -inf inf -0.25",
    "rsqrt": "0 inf, inf 0, -1 nan",
    "degrees": "-0 -0, -inf -inf",
    "radians": "-0 -0, -inf -inf",
    "ldexp": "-0 5 -0, -inf -5 -inf, -1 -4294967296 -0, 1 4294967296 inf",
    "fma": "-0 1 -0 -0, -0 1 0 0, inf 0 1 nan",
    "fract.0": "-0 -0, -inf -0, nan nan, -2 0, -1e-300 0.9999999999999999",
    "fract.1": "-0 -0, -inf -inf",
    "modf.0": "-3 -0, -inf -0, nan nan",
    "modf.1": "-0.5 -0, -inf -inf",
    "frexp.0": "-0 -0, -inf -inf",
    "frexp.1": "-0 0, inf 0, nan 0",
    "remquo.0": "-4 2 -0, inf 1 nan, 1 inf 1",
    "remquo.1": "inf 1 0, 1 0 0, nan 1 0, 1 inf 0, -131 1 -3",
    "ilogb": "-inf 2147483647, 5e-324 -1074",
    "sign": "-0 -0, nan 0, -inf -1",
    "minimum": "0 -0 -0, nan 1 nan",
    "maxmag": "-2 2 2, nan -1 -1",
}


@pytest.mark.parametrize("name", PRESCRIBED)
def test_special_values(name):
    for case in PRESCRIBED[name].split(", "):
        *words, expected = case.split()
        types = [DOUBLE, I64] if name in ("pown", "rootn", "ldexp") else [DOUBLE] * len(words)
        patterns = [
            int(word) % 2**64 if ty is I64 else struct.unpack("Q", struct.pack("d", float(word)))[0]
            for word, ty in zip(words, types, strict=True)
        ]
        operation = Operation(name, types, DOUBLE)
        found = float(reals.evaluate(operation, reals.operands_of(operation, patterns)))
        assert (case, str(found)) == (case, str(float(expected)))


@pytest.mark.parametrize(("x", "kind"), [(0.0, "wrong"), (1.0, "tested")])
def test_a_prescribed_result_has_no_tolerance(x, kind):
    before = function("double", "", f"%r = call double @llvm.exp(double {x}) ret double %r")
    after = function("double", "", f"%r = call double @near(double {x}) ret double %r")
    near = math.nextafter(math.exp(x), math.inf)
    after += f"define internal double @near(double %x) {{ ret double {near} }}"
    assert kinds(before, after) == {"f": kind}


def decorated(code, decoration):
    return f"%r = {code}, !spirv.Decorations !{{!{{{decoration}}}}}"


TINY = "0x0000000000004000"
TOWARD_ZERO = "i32 39, i32 1"
FLUSH = '"denormal-fp-math"='
#: The type, what is said of the function, its code, its result, and that without the mode.
MODES = [
    ("half", "", decorated("fptrunc float 4095.0 to half", TOWARD_ZERO), "4094.0", "4096.0"),
    ("half", "", decorated("sitofp i32 -4093 to half", "i32 39, i32 3"), "-4094.0", "-4092.0"),
    ("half", "", decorated("fadd half 2048.0, 0.5", "i32 39, i32 2"), "2050.0", "2048.0"),
    ("i8", "", decorated("fptosi double 1.5 to i8", "i32 39, i32 0"), "2", "1"),
    ("i8", "", decorated("fptoui double 300.0 to i8", "i32 28"), "255", "44"),
    ("i1", FLUSH + '"preserve-sign"', f"%r = fcmp oeq double {TINY}, 0.0", "true", "false"),
    ("half", FLUSH + '"ieee,positive-zero"', "%r = fmul half 0xH8001, 1.0", "0.0", "-0.0"),
    ("half", FLUSH + '"dynamic"', "%r = fmul half 0xH0001, 1.0", "0xH0001", "0.0"),
    (
        "half",
        '"denormal-fp-math-f32"="preserve-sign"',
        "%r = fmul half 0xH0001, 1.0",
        "0xH0001",
        "0.0",
    ),
    ("double", "", "%r = call double @llvm.powi(double 0.5, i64 4294967296)", "0.0", "1.0"),
]


@pytest.mark.parametrize(("ty", "attributes", "code", "right", "wrong"), MODES)
def test_a_mode_decides_the_result(ty, attributes, code, right, wrong):
    def returning(result, code=""):
        return f"define {ty} @f() {attributes} {{ {code}\nret {ty} {result} }}"

    assert kinds(returning("%r", code), returning(right)) == {"f": "tested"}
    assert verdicts(returning("%r", code), returning(wrong))["f"].kind == "wrong"


@pytest.mark.parametrize(
    ("result", "kind"), [("0xH8200", "tested"), ("-0.0", "tested"), ("0.0", "unknown")]
)
def test_a_subnormal_result_may_be_flushed(result, kind):
    code = f"%r = «fmul half 0xH8400, 0.5¦freeze half {result}» ret half %r"
    pair = sides(f'define half @f() {FLUSH}"preserve-sign,ieee" {{ {code} }}')
    assert kinds(*pair) == {"f": kind}


@pytest.mark.parametrize(
    ("mode", "code", "right"),
    [(4463, "fadd half 4094.0, 1.5", "4094.0"), (4460, "fmul half 0xH0001, 4096.0", "0.0")],
)
def test_an_execution_mode_reaches_what_a_kernel_calls(mode, code, right):
    text = f"""
    define half @f() {{ %r = {code} ret half %r }}
    define spir_kernel void @k(ptr %p) {{ %r = call half @f() store half %r, ptr %p ret void }}
    «!spirv.ExecutionMode = !{{!0}} !0 = !{{ptr @k, i32 {mode}, i32 16}}¦»"""
    before, dropped = sides(text)
    assert {v.kind for v in verdicts(before, dropped).values()} == {"wrong"}
    honoured = dropped.replace(code, "freeze half " + right)
    assert set(kinds(before, honoured, trials=4).values()) == {"tested"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            function("i8", "i32 %x", decorated("trunc i32 %x to i8", "i32 «28¦42»"), "ret i8 %r"),
            "SaturatedConversion on trunc",
        ),
        (
            function("void", "", "«call void @llvm.set.rounding(i32 2)¦» ret void"),
            "set.rounding",
        ),
        (
            "define double @f(double %x) strictfp { %r = «call double "
            "@llvm.experimental.constrained.fdiv(double %x, double 3.0, "
            'metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp¦fdiv double %x, 3.0» '
            "ret double %r }",
            "constrained.fdiv",
        ),
        (
            "declare {T, T} @__divdc3(T, T, T, T) define {T, T} @f(T %x) { "
            "%r = call {T, T} @__divdc3(T %x, T %x, T %x, T %x) ret {T, T} %r }".replace(
                "T", "«double¦i64»"
            ),
            "run-time library has @__divdc3",
        ),
        (
            "«declare¦define internal» {T, T} @__muldc3(T, T, T, T) "
            "«¦{ ret {T, T} zeroinitializer }» "
            "define {T, T} @f(T %x) { %r = call {T, T} @__muldc3(T %x, T 0.0, T %x, T 0.0) "
            "ret {T, T} %r }".replace("T", "double"),
            "@__muldc3",
        ),
    ],
    ids=["saturation", "set.rounding", "round.dynamic", "retyped routine", "supplied routine"],
)
def test_what_is_not_modelled_is_unknown(text, reason):
    verdict = verdicts(*sides(text), trials=8)["f"]
    assert verdict.kind == "unknown" and reason in verdict.reason


def test_intels_modes_for_a_function_are_unknown_rather_than_wrong():
    source = """define double @f(double %x, double %y) "VCFloatControl"="1264" {
      %r = fadd double %x, %y
      ret double %r
    }"""
    result = legalize(source, legal_floats="float", check=True)
    assert result.statistics["check: functions unknown"] == 1
