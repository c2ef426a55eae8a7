"""The conversions of 8-bit and 4-bit numbers, on every input, against ml_dtypes."""

from itertools import product

import ml_dtypes
import numpy as np
import pytest
from support.checking import verdicts
from support.opencl import Launch
from support.running import cli, jit, legalized, on_buffers

from legalize import InputError, legalize

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

#: NumPy's type, the width and the IR type.
FORMATS = {
    "FP16": (np.float16, 16, "half"),
    "BF16": (ml_dtypes.bfloat16, 16, "bfloat"),
    "E4M3": (ml_dtypes.float8_e4m3fn, 8, "i8"),
    "E5M2": (ml_dtypes.float8_e5m2, 8, "i8"),
    "E2M1": (ml_dtypes.float4_e2m1fn, 4, "i4"),
    "Int4": (ml_dtypes.int4, 4, "i4"),
    "Int8": (np.int8, 8, "i8"),
}
WIDE, SMALL = ("FP16", "BF16"), ("E4M3", "E5M2", "E2M1", "Int4")
WIDENING = [
    *(("Convert", a, b) for a, b in product(SMALL, WIDE)),
    *(("Convert", a, b) for a, b in product(("E2M1", "Int4"), ("E4M3", "E5M2"))),
    ("Convert", "Int4", "Int8"),
]
NARROWING = list(product(("Convert", "ClampConvert"), WIDE, SMALL))
STOCHASTIC = list(product(("StochasticRound", "ClampStochasticRound"), WIDE, SMALL))


def shapes(case, lanes, is_packed=False):
    def shape(name):
        _, bits, ty = FORMATS[name]
        if is_packed and bits < 16:
            return f"i{lanes * bits}"
        return ty if lanes == 1 else f"<{lanes} x {ty}>"

    return shape(case[1]), shape(case[2])


def callee(case):
    return "@__builtin_spirv_{}{}To{}INTEL".format(*case)


def loop(case, lanes=1, is_packed=False, decoration=""):
    """Converts `count` groups, each in a slot of 32 bytes. One seed runs through them all."""
    given, result = shapes(case, lanes, is_packed)
    more = ", i32 %seed, ptr %state" * ("Stochastic" in case[0])
    return f"""declare {result} {callee(case)}({given}{more})
    define void @f(ptr %in, ptr %out, ptr %count, ptr %state) {{
    entry:
      %n = load i32, ptr %count
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      %from = getelementptr [32 x i8], ptr %in, i32 %i
      %to = getelementptr [32 x i8], ptr %out, i32 %i
      %x = load {given}, ptr %from, align 1
      %seed = load i32, ptr %state
      %y = call {result} {callee(case)}({given} %x{more}){decoration}
      store {result} %y, ptr %to, align 1
      %next = add i32 %i, 1
      %goes_on = icmp ult i32 %next, %n
      br i1 %goes_on, label %loop, label %done
    done:
      ret void
    }}"""


def in_slots(codes, bits, lanes):
    fields = np.resize(codes, (-(-len(codes) // lanes), lanes, 1)) >> np.arange(bits) & 1
    flat = np.pad(fields.reshape(len(fields), -1), ((0, 0), (0, 256 - lanes * bits)))
    return np.packbits(flat.astype("u1"), bitorder="little").tobytes()


def from_slots(data, bits, lanes):
    flat = np.unpackbits(np.frombuffer(data, "u1"), bitorder="little").reshape(-1, 256)
    return flat[:, : lanes * bits].reshape(-1, bits) @ (1 << np.arange(bits))


def values(codes, name):
    dtype, bits, _ = FORMATS[name]
    return codes.astype("u2" if bits == 16 else "u1").view(dtype).astype("f8")


def every(name):
    return np.arange(1 << FORMATS[name][1])


def converted(case, codes, lanes=1, text=None, **options):
    slots = in_slots(codes, FORMATS[case[1]][1], lanes)
    engine = jit(legalized(text or loop(case, lanes), **options), with_half=True)
    count = (len(slots) // 32).to_bytes(4, "little")
    _, out, *_ = on_buffers(engine, "f", slots, bytes(len(slots)), count, bytes(4))
    return values(from_slots(out, FORMATS[case[2]][1], lanes)[: len(codes)], case[2])


def expected(case, x, to_whole=np.trunc):
    verb, _, result = case
    if result.startswith("Int"):
        return np.clip(to_whole(np.nan_to_num(x)), -8, 7) + 0.0
    dtype = FORMATS[result][0]
    largest = float(ml_dtypes.finfo(dtype).max)
    if result == "E2M1":
        x = np.where(np.isnan(x), np.copysign(largest, x), x)
    if "Clamp" in verb or result == "E2M1":
        x = np.clip(x, -largest, largest)
    return x.astype("f4").astype(dtype).astype("f8")


def is_same(x, y):
    return (x == y) & (np.signbit(x) == np.signbit(y)) | np.isnan(x) & np.isnan(y)


def assert_right(case, lanes, is_packed=False, **options):
    codes = every(case[1])
    found = converted(case, codes, lanes, loop(case, lanes, is_packed), **options)
    assert codes[~is_same(found, expected(case, values(codes, case[1])))].tolist() == []


@pytest.mark.parametrize("case", WIDENING, ids="-".join)
def test_widening(case):
    for lanes, is_packed in ((1, False), (3, False), (8, True), (16, False)):
        assert_right(case, lanes, is_packed)
    assert_right(case, 4, floats=["float"], widths=(8, 16, 32))


@pytest.mark.parametrize("case", NARROWING, ids="-".join)
def test_narrowing(case):
    assert_right(case, *((3, False) if "Clamp" in case[0] else (2, True)))


@pytest.mark.parametrize(("mode", "to_whole"), [(0, np.rint), (2, np.ceil), (3, np.floor)])
def test_a_rounding_mode_on_a_conversion_to_an_integer(mode, to_whole):
    case, codes = ("ClampConvert", "BF16", "Int4"), every("BF16")
    modes = f"\n!0 = !{{!1}}\n!1 = !{{i32 39, i32 {mode}}}"
    found = converted(case, codes, text=loop(case, decoration=", !spirv.Decorations !0") + modes)
    assert is_same(found, expected(case, values(codes, "BF16"), to_whole)).all()


@pytest.mark.parametrize("case", STOCHASTIC, ids="-".join)
def test_stochastic_rounding_picks_a_neighbour_without_bias(case):
    verb, source, result = case
    numbers = np.unique(values(every(result), result))
    numbers = numbers[np.isfinite(numbers)]
    samples = np.array([0.01, -0.3, 1.03, 2.7, -5.9]).astype(FORMATS[source][0]).view("u2")
    codes = np.concatenate([every(source), np.repeat(samples, 20000)])
    x, found = values(codes, source), converted(case, codes, 2)
    below = numbers[np.maximum(np.searchsorted(numbers, x, "right") - 1, 0)]
    above = numbers[np.minimum(np.searchsorted(numbers, x), len(numbers) - 1)]
    is_right = (found == below) | (found == above)
    if (verb, result) == ("StochasticRound", "E5M2"):  # the only one that can overflow
        is_right = is_right & (abs(x) < 65536) | (abs(x) > 57344) & (found == x * np.inf)
    assert np.where(np.isnan(x), is_same(found, expected(case, x)), is_right).all()
    errors, steps = ((y[65536:].reshape(5, -1)) for y in (found - x, above - below))
    # Four standard deviations. Neighbouring draws do not go together either.
    assert (abs(errors.mean(1)) <= 4 * steps[:, 0] / 2 / 20000**0.5).all()
    assert abs(np.corrcoef(errors[3, 1:], errors[3, :-1])[0, 1]) < 0.03


def test_on_a_device(runtime, to_spirv):
    there, back = ("Convert", "E4M3", "BF16"), ("ClampConvert", "BF16", "E2M1")
    source = f"""declare spir_func <8 x bfloat> {callee(there)}(<8 x i8>)
    declare spir_func <4 x i8> {callee(back)}(<8 x bfloat>)
    declare spir_func i64 @_Z13get_global_idj(i32)
    define spir_kernel void @k(ptr addrspace(1) %p) {{
      %i = call spir_func i64 @_Z13get_global_idj(i32 0)
      %at = getelementptr [32 x i8], ptr addrspace(1) %p, i64 %i
      %x = load <8 x i8>, ptr addrspace(1) %at
      %y = call spir_func <8 x bfloat> {callee(there)}(<8 x i8> %x)
      %z = call spir_func <4 x i8> {callee(back)}(<8 x bfloat> %y)
      store <4 x i8> %z, ptr addrspace(1) %at
      ret void
    }}"""
    binary = to_spirv(source.encode(), *["--mcpu=pocl"] * (runtime.name == "pocl"))
    codes = every("E4M3")
    ((out,),) = runtime.run(binary, [Launch("k", [bytearray(in_slots(codes, 8, 8))], 32)])
    found, x = values(from_slots(out, 4, 8), "E2M1"), values(codes, "E4M3")
    assert (is_same(found, expected(back, x)) | np.isnan(x) & (abs(found) == 6)).all()


def single(case, lanes=1, is_packed=False):
    given, result = shapes(case, lanes, is_packed)
    more = ", i32 %seed, ptr %state" * ("Stochastic" in case[0])
    return f"""declare {result} {callee(case)}({given}{more})
    define {result} @f({given} %x{more}) {{
      %y = call {result} {callee(case)}({given} %x{more})
      ret {result} %y
    }}"""


@pytest.mark.parametrize(
    ("case", "other"),
    [
        (("Convert", "E4M3", "FP16"), ("Convert", "E5M2", "FP16")),
        (("Convert", "Int4", "E4M3"), ("Convert", "E2M1", "E4M3")),
        (("Convert", "FP16", "E4M3"), ("ClampConvert", "FP16", "E4M3")),
        (("Convert", "BF16", "Int4"), ("Convert", "BF16", "E2M1")),
        (("StochasticRound", "BF16", "E5M2"), ("ClampStochasticRound", "BF16", "E5M2")),
    ],
    ids="-".join,
)
@pytest.mark.slow
def test_the_checker_knows_them(case, other):
    def verdict(compiled):
        return verdicts(single(case), legalized(single(compiled)), seconds=2)["f"].kind

    assert verdict(case) in ("proved", "tested") and verdict(other) == "wrong"


def test_they_are_listed_and_kept_only_for_a_translator_that_has_them():
    source = 'target triple = "spir64"\n' + single(("Convert", "E4M3", "FP16"))
    done = cli("--verify-only", stdin=source.encode())
    assert (done.returncode, done.stdout) == (1, b"<stdin>: E4M3: in @f\n")
    assert "E4M3: converted in software\n  in @f" in cli("--explain", stdin=source.encode()).stderr
    assert "__builtin_spirv" in legalize(source, spirv_extensions=["+SPV_EXT_float8"]).text
    assert b"__builtin" not in legalize(source, emit="spirv", spirv_extensions=["+all"]).output


def test_a_function_that_flushes_subnormals_keeps_those_of_the_format():
    source = single(("Convert", "E4M3", "FP16"))
    flushing = source.replace(" {", ' "denormal-fp-math"="preserve-sign" {')
    assert "fmul half" in legalized(source) and "fmul half" not in legalized(flushing)


MATRIX = 'target("spirv.CooperativeMatrixKHR", {}, 3, 8, 8, 0)'


@pytest.mark.parametrize(
    ("name", "given", "result", "message"),
    [
        ("ConvertE4M3ToFP16EXT", MATRIX.format("i8"), MATRIX.format("half"), "cooperative matrix"),
        ("ConvertE4M3ToFP16EXT", "i16", "half", "number of lanes"),
        ("ConvertE4M3ToFP16EXT", "i8", "bfloat", "cannot hold"),
        ("ConvertE4M3ToE5M2EXT", "i8", "i8", "no extension has"),
        ("StochasticRoundFP16ToE4M3INTEL", "half", "i8", "wrong arguments"),
    ],
)
def test_refusals(name, given, result, message):
    with pytest.raises(InputError, match=message):
        legalize(f"""declare {result} @__builtin_spirv_{name}({given})
        define {result} @f({given} %x) {{
          %y = call {result} @__builtin_spirv_{name}({given} %x)
          ret {result} %y
        }}""")


@pytest.mark.parametrize(
    ("use", "message"),
    [
        ("@table = global ptr {}", "has no address"),
        ("define ptr @f() {{ ret ptr {} }}", "has no address"),
        (
            """define half @f(i8 %x) personality ptr null {{
              %y = invoke half {}(i8 %x) to label %done unwind label %pad
            done:
              ret half %y
            pad:
              %caught = landingpad i32 cleanup
              unreachable
            }}""",
            "use a plain call",
        ),
    ],
    ids=["initializer", "operand", "invoke"],
)
def test_only_a_plain_call_may_name_a_conversion(use, message):
    name = callee(("Convert", "E4M3", "FP16"))
    with pytest.raises(InputError, match=message):
        legalize(f"declare half {name}(i8)\n" + use.format(name))
