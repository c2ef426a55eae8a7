"""What real kernels use gets a verdict: right pairs pass, and the same with a fault do not."""

import pytest
from support.checking import function, igc_check, verdicts
from support.paths import TESTS
from support.running import legalized

from legalize import legalize

DEVICE = 'target triple = "spirv64"\n'
CALLS = (
    function(
        "i24",
        "ptr %p, i24 %x",
        "store i24 %x, ptr %p",
        "%a = call i24 @first(i24 %x)",
        "%b = call i24 @second(i24 7)",
        "%c = load i24, ptr %p",
        "%s = sub i24 %a, %b %r = xor i24 %s, %c ret i24 %r",
    )
    + "declare i24 @first(i24) declare i24 @second(i24)"
)
ATOMIC = function(
    "i8",
    "ptr %p, i4 %x",
    "%w = zext i4 %x to i8",
    "%r = atomicrmw umax ptr %p, i8 %w acq_rel ret i8 %r",
)
LOADED = function(
    "i24", "ptr %p", "%q = load ptr, ptr %p", "%r = load i24, ptr %q, align 1 ret i24 %r"
)
ROUND_TRIP = function(
    "i24",
    "ptr %p",
    "%n = ptrtoint ptr %p to i64 %m = add i64 %n, 5",
    "%q = inttoptr i64 %m to ptr %r = load i24, ptr %q, align 1 ret i24 %r",
)
FAST = function(
    "float",
    "i24 %n, float %y",
    "%x = sitofp i24 %n to float",
    "%r = call nsz float @llvm.fmuladd(float %x, float %y, float 2.0) ret float %r",
)
CONVERT = (
    DEVICE
    + function("i8", "i32 %x", "%r = call spir_func i8 @_Z16convert_char_sati(i32 %x) ret i8 %r")
    + "declare spir_func i8 @_Z16convert_char_sati(i32)"
)
BARRIER = (
    DEVICE
    + function("i4", "i4 %x", "call spir_func void @_Z7barrierj(i32 3) ret i4 %x")
    + "declare spir_func void @_Z7barrierj(i32)"
)


@pytest.mark.parametrize(
    ("before", "old", "new"),
    [
        (CALLS, "@second(i32 7)", "@second(i32 6)"),
        (CALLS, "@second(i32 7)", "@first(i32 7)"),
        (ATOMIC, "umax", "max"),
        (LOADED, "i32 2", "i32 1"),
        (ROUND_TRIP, "%n, 5", "%n, 6"),
        (FAST, "ashr", "lshr"),
        (
            function("i4", "float %x", "%r = call i4 @llvm.fptosi.sat(float %x) ret i4 %r"),
            "i8 7",
            "i8 6",
        ),
        (CONVERT, "127", "126"),
        (BARRIER, "barrierj(i32 3)", "barrierj(i32 1)"),
    ],
    ids=lambda x: x if len(x) < 20 else "",
)
def test_a_right_pair_is_proved_and_a_fault_found(before, old, new):
    right = legalized(before)
    assert verdicts(before, right)["f"].kind == "proved"
    assert old in right
    assert verdicts(before, right.replace(old, new, 1))["f"].kind == "wrong"


@pytest.mark.parametrize(("effects", "kind"), [("memory(none)", "proved"), ("", "wrong")])
def test_only_pure_calls_may_change_places(effects, kind):
    calls = ["%a = call i8 @g(i8 %x)", "%b = call i8 @g(i8 1)"]
    before, after = (
        function("i8", "i8 %x", *order, "%r = sub i8 %a, %b ret i8 %r")
        + f"declare i8 @g(i8) {effects}"
        for order in (calls, calls[::-1])
    )
    assert verdicts(before, after)["f"].kind == kind


def test_a_store_may_not_pass_a_call():
    steps = ["store i8 1, ptr %p", "call void @g()"]
    before, after = (
        function("void", "ptr %p", *order, "store i8 2, ptr %p ret void") + "declare void @g()"
        for order in (steps, steps[::-1])
    )
    assert verdicts(before, after)["f"].kind == "wrong"


@pytest.mark.parametrize("name", ["atomics", "memory", "values"])
def test_the_lowerings_of_builtins_are_checked(name):
    source = (TESTS / f"ll/spirv-prepare/builtins/{name}.ll").read_text()
    found = verdicts(source, legalized(source), seconds=2, trials=40)
    assert {name: v.reason for name, v in found.items() if v.kind in ("wrong", "unknown")} == {}


def softened(ty, expression):
    source = function(ty, f"{ty} %x, {ty} %y", f"%r = {expression} ret {ty} %r")
    return source, legalized(source, floats=["float"])


@pytest.mark.parametrize("ty", ["half", "bfloat", "double", "x86_fp80", "fp128"])
def test_softened_arithmetic_is_held_to_an_exact_model(ty):
    source, right = softened(ty, f"fdiv {ty} %x, %y")
    assert verdicts(source, right, trials=24)["f"].kind == "tested"
    _, reversed_ = softened(ty, f"fdiv {ty} %y, %x")
    assert verdicts(source, reversed_, trials=24)["f"].kind == "wrong"


@pytest.mark.parametrize(
    ("name", "error", "kind"), [("exp", 0, "tested"), ("exp", 8, "wrong"), ("sqrt", 1, "wrong")]
)
def test_a_library_function_is_held_to_its_bound(name, error, kind):
    source, right = softened("double", f"call double @llvm.{name}(double %x)")
    off = right.replace("ret i64 %r", f"%off = xor i64 %r, {error}\nret i64 %off", 1)
    assert off != right and verdicts(source, off, trials=40)["f"].kind == kind


def test_the_bits_of_a_computed_nan_decide_nothing():
    source = function(
        "float",
        "half %x",
        "%nan = fsub half %x, 0xH7E00 %bits = bitcast half %nan to i16",
        "%v = insertelement <2 x i16> splat (i16 16000), i16 %bits, i32 0",
        "%y = bitcast <2 x i16> %v to float %r = fmul float %y, 3.0 ret float %r",
    )
    other = source.replace("fsub half %x, 0xH7E00", "freeze half 0xHFFFF")
    assert verdicts(source, other, prove=False, seconds=0.3)["f"].kind == "tested"


def test_a_fault_beside_a_dropped_float_flag_is_still_wrong():
    code = "%f = fadd nsz float %y, 1.0 store float %f, ptr %p %r = add i32 %x, 1 ret i32 %r"
    before = function("i32", "i32 %x, float %y, ptr %p", code)
    right = before.replace("nsz ", "")
    assert verdicts(before, right)["f"].kind == "proved"
    assert verdicts(before, right.replace("= add", "= sub"))["f"].kind == "wrong"


def test_real_opencl(clang, tmp_path):
    (tmp_path / "k.cl").write_text("""
    typedef struct { char c; int i; short s[5]; } Padded;
    kernel void copy(global Padded *g, local Padded *l) {
      l[0] = g[0];
      g[1].i = (_BitInt(24))l[0].i / (_BitInt(24))3;
    }
    kernel void fetch(global long *g, local long *l) {
      event_t done = async_work_group_copy(l, g, 4, 0);
      wait_group_events(1, &done);
      g[get_global_id(0)] = l[1] + 1;
    }""")
    source = clang(tmp_path / "k.cl").decode()
    found = verdicts(source, legalized(source), ["copy", "fetch"], seconds=2, trials=40)
    assert {verdict.kind for verdict in found.values()} <= {"proved", "tested"}


@pytest.mark.parametrize(
    "name",
    "boundaries/promises memory/globals spirv-prepare/shapes/atomics spirv-prepare/shapes/copies "
    "spirv-prepare/builtins/names".split(),
)
def test_no_false_alarm(name, tmp_path):
    source = (TESTS / f"ll/{name}.ll").read_text()
    after = legalized(source, unsupported="keep")
    done = igc_check(tmp_path, source, after, "--timeout=0.3", "--trials=20")
    assert done.returncode in (0, 4) and "proved" in done.stdout, done.stdout + done.stderr


def test_unchanged_means_all_that_it_needs():
    before = (
        function("i8", "", "%r = call i8 @g() ret i8 %r")
        + "define i8 @g() { %r = load i8, ptr @k ret i8 %r }\n@k = internal constant i8 1\n"
        + "define void @other() { ret void }"
    )
    found = verdicts(before, before.replace("i8 1", "i8 2"))
    assert [v.kind for v in found.values()] == ["wrong", "wrong", "unchanged"]


@pytest.mark.parametrize(
    ("code", "right", "wrong"),
    [
        ("call i32 @llvm.ctlz.i32(i32 %x, i1 0)", "3clzj", "3ctzj"),
        ("call i32 @llvm.cttz.i32(i32 %x, i1 0)", "15__spirv_ocl_ctzi", "8popcountj"),
        ("call i32 @llvm.abs.i32(i32 %x, i1 0)", "3absi", "3absj"),
        ("call i32 @llvm.uadd.sat.i32(i32 %x, i32 7)", "7add_satjj", "7add_satii"),
        ("call i32 @llvm.ssub.sat.i32(i32 %x, i32 7)", "7sub_satii", "7sub_satjj"),
        ("call i32 @llvm.umul.fix.i32(i32 %x, i32 7, i32 32)", "6mul_hijj", "6mul_hiii"),
    ],
)
def test_integer_builtins_have_their_meaning(code, right, wrong):
    def module(code, declaration=""):
        body = f"define i32 @f(i32 %x) {{\n%r = {code}\nret i32 %r\n}}"
        return f'target triple = "spirv64"\n{declaration}\n{body}'

    for name, kind in ((right, "proved"), (wrong, "wrong")):
        count = 2 if name[-2:] in ("ii", "jj") else 1
        declaration = f"declare spir_func i32 @_Z{name}({', '.join(['i32'] * count)})"
        call = f"call spir_func i32 @_Z{name}({', '.join(['i32 %x', 'i32 7'][:count])})"
        assert verdicts(module(code), module(call, declaration))["f"].kind == kind


@pytest.mark.parametrize(("ty", "align"), [("i8", 1), ("i16", 2), ("i8", 4)])
def test_a_narrow_atomic_load_may_read_its_word(ty, align):
    load = f"%r = load atomic {ty}, ptr addrspace(1) %p acquire, align {align} ret {ty} %r"
    before = DEVICE + function(ty, "ptr addrspace(1) %p", load)
    after = legalize(before, mcpu="dg2", emit="spirv").text
    assert "AtomicLoad" in after and verdicts(before, after)["f"].kind == "proved"
    if align < 4:
        assert verdicts(before, after.replace("lshr", "shl"))["f"].kind == "wrong"
