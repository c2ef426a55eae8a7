"""What softening does to a module: its memory, signatures, values and debug info."""

import re
import struct
from functools import partial
from itertools import product

import llvmlite.binding as llvm
import pytest
from support.float_cases import Batch, Case, Vector, samples
from support.float_model import (
    BFLOAT,
    BOOL,
    DOUBLE,
    FLOAT,
    FMAX,
    FP128,
    HALF,
    INFINITY,
    INT,
    X86_FP80,
    comparison,
    extremum,
)
from support.running import NO_DOUBLE, jit, new_context, on_buffers, softened

from legalize import legalize

both_words = pytest.mark.parametrize("widths", [(8, 16, 32, 64), (8, 16, 32)], ids=["64", "32"])
#: In each, some float differs in alignment or size from the integer of its bits.
LAYOUTS = {
    "none": "",
    "i386": "e-p:32:32-i128:128-f64:32:64-f80:32-n8:16:32-S128",
    "spirv64": "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512",
    "strict integers": "e-i16:32-i64:128-f80:16-f128:32",
}
RECORD = """
%pair = type { i8, x86_fp80 }
%record = type { i8, double, half, [2 x %pair], fp128, bfloat, <3 x double>, <{ i8, double }>, i8 }
"""
CONTENTS = """%record { i8 1, double 0.1, half 0xH1234,
    [2 x %pair] [%pair { i8 2, x86_fp80 0xK4000C90FDAA22168C235 },
                 %pair { i8 3, x86_fp80 0xKBFFE8123456789ABCDEF }],
    fp128 0xL0123456789ABCDEF4000FEDCBA987654, bfloat 0xR4321,
    <3 x double> <double 0.2, double 0.3, double -0.7>,
    <{ i8, double }> <{ i8 4, double 1.1 }>, i8 5 }"""
#: The path to each, its type, and its bytes.
FIELDS = [
    ((1,), "double", struct.pack("d", 0.1)),
    ((2,), "half", b"\x34\x12"),
    ((3, 0, 1), "x86_fp80", bytes.fromhex("4000C90FDAA22168C235")[::-1]),
    ((3, 1, 0), "i8", b"\3"),
    ((3, 1, 1), "x86_fp80", bytes.fromhex("BFFE8123456789ABCDEF")[::-1]),
    ((4,), "fp128", bytes.fromhex("4000FEDCBA9876540123456789ABCDEF")[::-1]),
    ((5,), "bfloat", b"\x21\x43"),
    ((6,), "<3 x double>", struct.pack("3d", 0.2, 0.3, -0.7)),
    ((7, 1), "double", struct.pack("d", 1.1)),
    ((8,), "i8", b"\5"),
]


def folded(text):
    """What each function returns, by LLVM's optimizer: the JIT knows only this machine's layout."""
    module = llvm.parse_assembly(text, new_context())
    machine = llvm.Target.from_default_triple().create_target_machine()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(2))
    builder.getModulePassManager().run(module, builder)
    defined = (f for f in module.functions if not f.is_declaration)
    return {f.name: int(re.search(r"ret i\d+ (.*)", str(f))[1]) for f in defined}


def field(path, base, first=0):
    return f"%record, ptr {base}" + "".join(f", i32 {at}" for at in (first, *path))


def offset_probe(name, operands):
    return f"""define i32 @{name}() {{
      %p = getelementptr {operands}
      %r = ptrtoint ptr %p to i32
      ret i32 %r
    }}\n"""


def byte_probe(name, code, base, offset):
    return f"""define i32 @{name}() {{
      %slot = alloca %record
      {code}
      %p = getelementptr i8, ptr {base}, i32 {offset}
      %byte = load i8, ptr %p
      %r = zext i8 %byte to i32
      ret i32 %r
    }}\n"""


@both_words
@pytest.mark.parametrize("layout", LAYOUTS)
def test_memory_does_not_move(layout, widths):
    text = f'target datalayout = "{LAYOUTS[layout]}"{RECORD}@g = constant {CONTENTS}\n'
    text += offset_probe("size", field((), "null", first=1))
    for k, (path, _, _) in enumerate(FIELDS):
        text += offset_probe(f"offset{k}", field(path, "null"))
    meant = folded(text)
    for k, (path, ty, data) in enumerate(FIELDS):
        start, spill = meant[f"offset{k}"], f"\nstore {ty} %x, ptr %slot"
        of_field = f"%x = load {ty}, ptr getelementptr ({field(path, '@g')}), align 1"
        of_all = "%all = load %record, ptr @g\n%x = extractvalue %record %all, "
        ways = {
            "initializer": ("", "@g", start),
            "stored": (f"store {CONTENTS}, ptr %slot", "%slot", start),
            "field": (of_field + spill, "%slot", 0),
            "loaded": (of_all + ", ".join(map(str, path)) + spill, "%slot", 0),
        }
        for (way, (code, base, first)), at in product(ways.items(), {0, len(data) - 1}):
            text += byte_probe(f"{way}{k}.{at}", code, base, first + at)
            meant[f"{way}{k}.{at}"] = data[at]
    assert folded(softened(text, widths=widths)) == meant


@both_words
def test_an_aggregate_with_empty_members_is_copied(widths):
    ty = "{ i8, [0 x x86_fp80], x86_fp80, [0 x double] }"
    text = f"""target datalayout = "e-f80:32"
    define void @copy(ptr %to, ptr %from) {{
      %x = load {ty}, ptr %from
      store {ty} %x, ptr %to
      ret void
    }}"""
    copy, given = on_buffers(
        jit(softened(text, widths=widths)), "copy", bytes(16), bytes(range(1, 17))
    )
    assert (copy[0], copy[4:14]) == (given[0], given[4:14])


LIBRARY = """
%mixed = type { i8, double, x86_fp80 }
@scale = global double 0.5
@twice = alias double (double), ptr @doubled
define double @doubled(double %x) {
  %r = fadd double %x, %x
  ret double %r
}
define { half, <3 x fp128> } @spread(x86_fp80 %x, <2 x bfloat> %unused) {
  %h = fptrunc x86_fp80 %x to half
  %q = fpext x86_fp80 %x to fp128
  %v = insertelement <3 x fp128> zeroinitializer, fp128 %q, i32 2
  %r = insertvalue { half, <3 x fp128> } { half 1.0, <3 x fp128> poison }, <3 x fp128> %v, 1
  %s = insertvalue { half, <3 x fp128> } %r, half %h, 0
  ret { half, <3 x fp128> } %s
}
define void @bump(ptr sret(%mixed) %out, ptr byval(%mixed) %in) {
  %at = getelementptr %mixed, ptr %in, i32 0, i32 1
  %old = load double, ptr %at
  %new = fadd double %old, 1.0
  store double %new, ptr %at
  %all = load %mixed, ptr %in
  store %mixed %all, ptr %out
  ret void
}
"""
USER = """
%mixed = type { i8, double, x86_fp80 }
@scale = external global double
@table = global ptr @twice
declare double @twice(double)
declare { half, <3 x fp128> } @spread(x86_fp80, <2 x bfloat>)
declare void @bump(ptr sret(%mixed), ptr byval(%mixed))
declare i32 @personality(...)
define void @run(ptr %p) personality ptr @personality {
entry:
  %given = alloca %mixed
  %bumped = alloca %mixed
  store %mixed { i8 1, double 0.25, x86_fp80 0xK4000C000000000000000 }, ptr %given
  call void @bump(ptr sret(%mixed) %bumped, ptr byval(%mixed) %given)
  %all = load %mixed, ptr %bumped
  %start = extractvalue %mixed %all, 1
  %three = extractvalue %mixed %all, 2
  br label %loop
loop:
  %x = phi fast double [ %start, %entry ], [ %next, %test ]
  %callee = load ptr, ptr @table
  %next = invoke double %callee(double %x) to label %test unwind label %caught
test:
  %more = fcmp olt double %next, 100.0
  br i1 %more, label %loop, label %done
caught:
  %exception = landingpad { ptr, i32 } cleanup
  br label %done
done:
  %last = phi double [ %next, %test ], [ -1.0, %caught ]
  %both = call { half, <3 x fp128> } @spread(x86_fp80 %three, <2 x bfloat> splat (bfloat 1.0))
  %h = extractvalue { half, <3 x fp128> } %both, 0
  %v = extractvalue { half, <3 x fp128> } %both, 1
  %q = extractelement <3 x fp128> %v, i32 2
  %narrow = fptrunc fp128 %q to double
  %is.three = fcmp oeq half %h, 3.0
  %scale = load double, ptr @scale
  %factor = select nnan i1 %is.three, double %scale, double 0.0
  %r = call double @llvm.fma(double %last, double %factor, double %narrow)
  store double %r, ptr %p
  ret void
}
"""


@both_words
def test_modules_that_are_legalized_apart_link(widths):
    never_called = "define i32 @personality(...) {\n ret i32 0\n}"
    engine = jit(softened(LIBRARY, widths=widths), softened(USER, widths=widths), never_called)
    assert on_buffers(engine, "run", bytes(8)) == [struct.pack("d", 1.25 * 128 * 0.5 + 3)]


@both_words
def test_each_changed_declaration_gets_one_warning(widths):
    said = legalize(USER, legal_floats=["float"], legal_widths=widths).diagnostics
    assert sorted(d.symbol for d in said if "signature" in d.message) == ["@spread", "@twice"]


@both_words
def test_the_output_is_a_fixed_point(widths):
    once = softened(LIBRARY, widths=widths)
    assert not re.search(r" (half|bfloat|double|x86_fp80|fp128)\b", once)
    assert softened(once, widths=widths) == once


def test_the_option_of_the_pass_does_what_the_flag_does():
    by_option = legalize(LIBRARY, passes="type-legalizer<legal-floats=half+float>")
    assert by_option.text == legalize(LIBRARY, legal_floats=["half"]).text != legalize(LIBRARY).text


def test_without_the_flag_text_keeps_every_float():
    text = LIBRARY.replace("<3 x fp128>", "<3 x ppc_fp128>").replace(" fp128", " ppc_fp128")
    assert legalize(text).text == str(llvm.parse_assembly(text, new_context()))


def test_masked_accesses_touch_only_their_lanes():
    text = """define void @f(ptr %p) {
      %x = call <4 x double> @llvm.masked.load(ptr align 8 %p, <4 x i1> <i1 1, i1 0, i1 1, i1 0>,
                                               <4 x double> splat (double 0.5))
      %y = fmul <4 x double> %x, <double 2.0, double 3.0, double 4.0, double poison>
      call void @llvm.masked.store(<4 x double> %y, ptr align 8 %p,
                                   <4 x i1> <i1 0, i1 1, i1 1, i1 0>)
      ret void
    }"""
    (numbers,) = on_buffers(jit(softened(text)), "f", struct.pack("4d", 1, 2, 3, 4))
    assert struct.unpack("4d", numbers) == (1, 1.5, 12, 4)


def test_atomic_updates():
    def cases(operation, ty, meaning):
        code = f"""store {ty} %a, ptr @cell
            %old = atomicrmw {operation} ptr @cell, {ty} %b acq_rel
            %new = load {ty}, ptr @cell"""
        for name, meant in (("old", lambda x, y: x), ("new", meaning)):
            yield (
                f"{operation} {ty} {name}",
                Case(ty, [ty, ty], f"{code}\n%r = freeze {ty} %{name}", meant),
            )

    updates = [
        ("fadd", DOUBLE, DOUBLE.nearest.add),
        ("fsub", BFLOAT, BFLOAT.nearest.sub),
        ("fmax", HALF, FMAX),
        ("fminimum", DOUBLE, extremum(min, keeps_nan=True)),
        ("xchg", DOUBLE, lambda x, y: y),
        ("fadd", Vector(2, HALF), partial(map, HALF.nearest.add)),
    ]
    named = dict(case for update in updates for case in cases(*update))
    Batch(named, "@cell = global i64 0, align 8").check(partial(samples, count=100))


def through(wide, form, operation, meaning, result=None):
    """Extends the operands to `%x` and `%y`, and truncates what `operation` makes of them."""
    used = [(new, old) for new, old in (("%x", "%a"), ("%y", "%b")) if new in operation]
    code = "".join(f"{new} = fpext {form} {old} to {wide}\n" for new, old in used)
    if result:
        return Case(result, [form, form], f"{code}%r = {operation}", meaning)
    code += f"%z = {operation}\n%r = fptrunc {wide} %z to {form}"
    return Case(form, [form, form], code, lambda x, y: form.rounded(meaning(x, y)))


NEAR = DOUBLE.nearest
ON_EXTENDED = partial(through, DOUBLE, FLOAT)
SHORTCUTS = {
    "add": ON_EXTENDED("fadd double %x, %y", NEAR.add),
    "multiply by a float": ON_EXTENDED("fmul double %x, 0.75", lambda x, y: NEAR.mul(x, 0.75)),
    "divide": ON_EXTENDED("fdiv double %x, %y", NEAR.div),
    "remainder": ON_EXTENDED("frem double %x, %y", NEAR.fmod),
    "root": ON_EXTENDED("call double @llvm.sqrt(double %x)", lambda x, y: NEAR.sqrt(x)),
    "floor": ON_EXTENDED("call double @llvm.floor(double %x)", lambda x, y: NEAR.rint_floor(x)),
    "compare": ON_EXTENDED("fcmp ult double %x, %y", comparison("ult"), BOOL),
    "compare with infinity": ON_EXTENDED(
        "fcmp oeq double %x, 0x7FF0000000000000", lambda x, y: x == INFINITY, BOOL
    ),
    "to an integer": ON_EXTENDED("fptosi double %x to i32", lambda x, y: INT.truncated(x), INT),
    "halves": through(DOUBLE, HALF, "fmul double %x, %y", NEAR.mul),
}
#: Each would give another result in the narrow format.
NO_SHORTCUTS = {
    "inexact constant": ON_EXTENDED("fmul double %x, 0.1", lambda x, y: NEAR.mul(x, 0.1)),
    "huge constant": ON_EXTENDED(
        "fmul double %x, 0x47F0000000000000", lambda x, y: NEAR.mul(x, 2.0**128)
    ),
    "compare with 0.1": ON_EXTENDED("fcmp ole double %x, 0.1", lambda x, y: x <= 0.1, BOOL),
    "fused": ON_EXTENDED(
        "call double @llvm.fma(double %x, double %x, double %y)", lambda x, y: NEAR.fma(x, x, y)
    ),
}


def test_shortcuts_leave_no_routine_on_doubles():
    for name, case in (SHORTCUTS | NO_SHORTCUTS).items():
        called = re.search(r"@__igc_\w*double", Batch({"f": case}).text)
        assert bool(called) == (name in NO_SHORTCUTS), name


def test_shortcuts_keep_the_value():
    of_doubles = through(FP128, DOUBLE, "fdiv fp128 %x, %y", FP128.nearest.div)
    Batch(SHORTCUTS | NO_SHORTCUTS | {"fp128": of_doubles}).check(partial(samples, count=1000))


PROGRAM = """
typedef struct { char c; double d; long double l; _Float16 h; double a[3]; } Record;
typedef double Four __attribute__((vector_size(32)));
Record table[2] = {{1, 0.1, 0.2L, 1.5, {1, 2, 3}}, {2, -0.0, 1e300L}};

__attribute__((noinline)) static Record step(Record r, double x) {
    const double weight = 1.5;
    r.d += x * weight;
    r.l = r.l / 3 + r.d;
    r.a[r.c] = __builtin_sqrt(r.d);
    return r;
}

void run(double *p) {
    Record r = step(table[0], p[0]);
    double total = 0;
    for (int i = 0; i < (int)p[1]; i++)
        total += p[i] / 7;
    Four v = {r.a[1], r.l, total, table[1].l};
    v = v / 3 - 1;
    if (__builtin_expect_with_probability(total > 1, 1, 0.9))
        __builtin_memcpy(p, &v, sizeof v);
}
"""


@pytest.mark.parametrize("options", ["-O0", "-O2", "-Og -fextend-variable-liveness"])
def test_a_c_program_computes_what_the_processor_does(options, clang, tmp_path):
    (tmp_path / "program.c").write_text(PROGRAM)
    flags = [*options.split(), "-g", "-ffp-contract=off", "-fno-math-errno"]
    text = clang(tmp_path / "program.c", *flags, target="x86_64-linux-gnu").decode()
    given = struct.pack("4d", 2.7, 4, 1e-3, 9)
    meant = on_buffers(jit(text), "run", given)
    assert meant != [given]
    assert on_buffers(jit(softened(text)), "run", given) == meant


KERNEL = """
typedef struct { char c; double d; double3 v; } Record;
constant Record table[2] = {{1, 0.5, (double3)(1, 2, 3)}, {2, 0.25, (double3)(4)}};
float twice(float x) { return x * 2.0f; }
double3 scaled(Record r, double x) {
    return r.v * x + r.d;
}
__attribute__((vec_type_hint(double4)))
kernel void k(global double *p, char c, Record r, double x, double2 pair) {
    double3 sum = scaled(table[c], x) + scaled(r, pair.y);
    vstore3(sum, 0, p);
}
"""


@pytest.fixture
def kernel(clang, tmp_path):
    (tmp_path / "kernel.cl").write_text(KERNEL)
    return partial(clang, tmp_path / "kernel.cl", "-g")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_kernel_arguments_keep_their_bytes(level, kernel, to_spirv, opencl):
    run = opencl(to_spirv(kernel(level), NO_DOUBLE))
    record = struct.pack("bd16x4d", 0, 100, 1, 2, 3, 0)
    arguments = [b"\1", record, struct.pack("d", 3), struct.pack("2d", 0, 10)]
    assert run("k", [bytes(24)], arguments) == [struct.pack("3d", 122.25, 132.25, 142.25)]


def test_a_kernel_argument_whose_integers_would_lie_elsewhere(to_spirv, opencl):
    """Here an `fp128` is aligned to 16 bytes, and an `i128` to 8."""
    text = b"""target triple = "spirv64"
    define spir_kernel void @k(ptr addrspace(1) %p, { i8, fp128 } %pair, x86_fp80 %x) {
      %second = extractvalue { i8, fp128 } %pair, 1
      %wide = fpext x86_fp80 %x to fp128
      %sum = fadd fp128 %second, %wide
      store fp128 %sum, ptr addrspace(1) %p
      ret void
    }"""

    def held(form, number):
        return form.encoded(number).to_bytes(16, "little")

    arguments = [bytes(16) + held(FP128, 1.5), held(X86_FP80, 2)]
    assert opencl(to_spirv(text))("k", [bytes(16)], arguments) == [held(FP128, 3.5)]


def test_one_warning_names_the_functions_and_their_first_lines(kernel):
    (warning,) = legalize(kernel("-O0"), legal_floats=["half"]).diagnostics
    assert warning.severity == "warning"
    assert re.fullmatch(
        r"double arithmetic runs in software, here and in @k \(\S*kernel.cl:10:\d+\)",
        warning.message,
    )
    assert warning.symbol == "@scaled" and "kernel.cl:6:" in warning.origin
    assert warning.hint is None


def test_the_warning_names_a_kernel_once_and_counts_the_rest():
    body = "(double %x) { %y = fadd double %x, 1.0 ret double %y }\n"
    names = ["k", "__clang_ocl_kern_imp_k", "__clang_ocl_kern_imp_a", "b", "c"]
    source = "".join(f"define double @{name}{body}" for name in names)
    (warning,) = legalize(source, legal_floats=["half"]).diagnostics
    assert warning.message == "double arithmetic runs in software, here and in @a, @b and 1 more"


def test_variables_keep_their_locations(kernel):
    def places(text, kind):
        return re.findall(rf"#dbg_value\({kind} (%|poison)", text)

    source = kernel("-O2").decode()
    assert "%" in places(source, "double")
    assert places(softened(source), "i64") == places(source, "double")
