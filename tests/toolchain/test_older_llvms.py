"""With `--llvm-version=N`, either LLVM N reads the text and knows all in it, or it is refused."""

import itertools
import math
import re
import struct
import subprocess
from pathlib import Path

import pytest
from support.running import Program, legalized

from legalize import InputError, legalize

FOLDER = Path(__file__).parent / "older_llvms"
DEBUG = (FOLDER / "debug.ll").read_text()
VERSIONS = [15, 16, 19]


@pytest.fixture(params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def run(tool, version):
    """Gives a tool's output. LLVM only warns when it throws debug info away."""

    def run_(name, text, *options):
        command = [tool(f"{name}-{version}", f"llvm-{version}"), *options, "-o", "-"]
        done = subprocess.run(command, input=text.encode(), capture_output=True)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        return done.stdout.decode(errors="replace")

    return run_


def function(body, parameters="ptr %p, float %x, i32 %n, <4 x float> %v", attributes=""):
    return f"define void @f({parameters}) {attributes} {{\n{body}\nret void\n}}\n"


def kept(ty, expression):
    return function(f"%r = {expression}\nstore volatile {ty} %r, ptr %p")


def called(ty, name, arguments):
    return kept(ty, f"call {ty} @llvm.{name}({arguments})")


RESPELT = [
    function("", attributes="sanitize_type sanitize_realtime coro_elide_safe"),
    function("", attributes='"frame-pointer"="non-leaf-no-reserve"'),
    function("", "ptr dead_on_return captures(address) initializes((0, 4)) %p"),
    function("", "{float, float} nofpclass(nan) %s, i8 range(i8 0, 0) %b"),
    function("", attributes="memory(read, errnomem: write, target_mem0: write)"),
    function("%r = load atomic <4 x i8>, ptr %p acquire, align 4"),
    function("store atomic <4 x i8> splat (i8 1), ptr %p release, align 4"),
    function("%r = load <4 x i32>, ptr %p, !range !{i32 0, i32 9}"),
    function('call void @llvm.assume(i1 true) ["separate_storage"(ptr %p, ptr %p)]'),
    function('call void @llvm.assume(i1 true) ["dereferenceable"(ptr %p, i32 %n)]'),
    function("call void (...) @llvm.fake.use(i32 %n)"),
    function("call void @llvm.prefetch(ptr %p, i32 0, i32 3, i32 1)"),
    function("call void @llvm.memcpy.inline(ptr align 4 %p, ptr %p, i64 8, i1 false)"),
    function("call void @llvm.var.annotation(ptr %p, ptr %p, ptr %p, i32 1, ptr null)"),
    function("", attributes='!prof !{!"unknown", !"pass"}'),
    function("%r = call fast <32 x float> %p(<32 x float> zeroinitializer)"),
    kept("{float, float}", "select nnan i1 true, {float, float} poison, {float, float} undef"),
    kept("i64", "ptrtoaddr ptr %p to i64"),
    kept("double", "fpext fast float %x to double"),
    called("ptr", "thread.pointer", ""),
    called("ptr", "ptrmask", "ptr %p, i64 -8"),
    called("i32", "get.rounding", ""),
    called("i32", "clmul", "i32 %n, i32 %n"),
    called("i1", "fptosi.sat", "float %x"),
    called("<4 x i1>", "is.fpclass", "<4 x float> %v, i32 99"),
    called("<4 x i32>", "stepvector", ""),
    called("<4 x i64>", "lround", "<4 x float> %v"),
    called("<4 x i64>", "llrint", "<4 x float> %v"),
    called("<4 x float>", "vector.reverse", "<4 x float> %v"),
    called("<4 x float>", "atan2", "<4 x float> %v, <4 x float> %v"),
    called("<4 x float>", "ldexp", "<4 x float> %v, <4 x i32> splat (i32 3)"),
    called("float", "vector.reduce.fmaximum", "<4 x float> %v"),
    called("half", "exp10", "half 1.0"),
    called("{float, float}", "sincos", "float %x"),
    called("{<4 x float>, <4 x i32>}", "frexp", "<4 x float> %v"),
]


def test_what_is_respelt_compiles_without_unknown_intrinsics(version, run):
    source = "".join(case.replace("@f(", f"@f{at}(") for at, case in enumerate(RESPELT))
    text = legalized(source, llvm_version=version)
    assembly = run("llc", text, "-O0", "-mtriple=x86_64-linux-gnu")
    assert f"f{len(RESPELT) - 1}:" in assembly and "llvm." not in assembly


def test_a_c_program_calls_no_intrinsic(version, run):
    assembly = run("llc", legalized((FOLDER / "intrinsics.ll").read_text(), llvm_version=version))
    assert "tanf" in assembly and not re.search(r"llvm\.(va_|stack|thread|ldexp|tan)", assembly)


def test_lifetimes_where_functions_have_their_own_address_space(version, run):
    body = "%a = alloca i8\ncall addrspace(1) void @llvm.lifetime.start.p0(ptr %a)"
    declaration = "declare void @llvm.lifetime.start.p0(ptr)\n"
    source = 'target datalayout = "e-P1"\n' + declaration + function(body)
    assert run("llvm-as", legalized(source, llvm_version=version))


def test_cuda_barriers(version, run):
    source = 'target triple = "nvptx64"\ndeclare void @llvm.nvvm.barrier0()\n'
    text = legalized(source + function("call void @llvm.nvvm.barrier0()"), llvm_version=version)
    assert re.search(r"bar\.sync\s+0;", run("llc", text))


def test_an_intrinsic_of_a_target_that_is_not_listed_gets_a_warning():
    result = legalize(called("i64", "riscv.orc.b", "i64 1"), llvm_version=19)
    assert "@llvm.riscv.orc.b.i64(" in result.text
    assert "whether LLVM 19 has llvm.riscv.orc.b.i64" in result.diagnostics[0].message


def test_a_device_allows_no_extension_that_the_translator_lacks():
    update = "atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic"
    source = 'target triple = "spir64"\n' + function(update, "ptr addrspace(1) %p")
    assert "atomicrmw fadd" in legalized(source, mcpu=["dg2"])
    assert "atomicrmw fadd" not in legalized(source, mcpu=["dg2"], llvm_version=15)


def test_debug_info_survives(version, run):
    assembly = run("llc", legalized(DEBUG, llvm_version=version))
    assert "DW_TAG_imported_" in assembly and "DW_TAG_variable" in assembly


@pytest.mark.parametrize("language", ["HIP", "Zig", "C_plus_plus_20", "Metal"])
def test_a_newer_language_becomes_its_nearest(language, version, run):
    source = re.sub(r"DW_LANG_\w+", f"DW_LANG_{language}", DEBUG)
    assert "DW_AT_language" in run("llc", legalized(source, llvm_version=version))


def test_an_unreadable_expression_loses_only_its_variable(version, run):
    source = DEBUG.replace("!13, !DIExpression()", "!13, !DIExpression(DW_OP_neg)")
    text = legalized(source, llvm_version=version)
    assert text.count("i8 poison") == 1 and run("llvm-as", text)


@pytest.mark.parametrize(
    ("source", "what", "since"),
    [
        ('@f = global i32 0, code_model "large"', "code_model", 18),
        ("define preserve_nonecc void @f() { ret void }", "preserve_nonecc", 19),
        (function("", attributes="hybrid_patchable"), "hybrid_patchable", 19),
        (function("atomicrmw fadd ptr %p, <4 x float> %v monotonic"), "on a vector", 19),
        (function("atomicrmw usub_sat ptr %p, i32 %n monotonic"), "usub_sat", 20),
        (function("%r = load atomic <2 x ptr>, ptr %p acquire, align 16"), "atomic access", 22),
        (function("", 'target("spirv.Event") %e'), "target extension type", 16),
        (function('call void %p() ["kcfi"(i32 1)]'), "bundle kcfi", 16),
        (function("call void @llvm.va_end(ptr addrspace(4) null)"), "llvm.va_end.p4", 19),
        (
            function("call void @llvm.memcpy.inline(ptr %p, ptr %p, i32 %n, i1 false)"),
            "not constant",
            19,
        ),
        (called("<2 x ptr>", "ptrmask", "<2 x ptr> poison, <2 x i64> poison"), "ptrmask", 18),
        (called("ptr addrspace(4)", "amdgcn.implicitarg.ptr", ""), "hidden arguments", 18),
        (kept("ptr", "freeze ptr dso_local_equivalent @f"), "dso_local_equivalent", 16),
        (called("i64", "readsteadycounter", ""), "llvm.readsteadycounter", 19),
        (called("{float, float}", "sincospi", "float %x"), "llvm.sincospi", 21),
    ],
)
def test_the_rest_is_refused_until_the_version_that_has_it(source, what, since, version, run):
    options = {"passes": "", "llvm_version": version}
    if version >= since:
        assert run("llvm-as", legalized(source, **options))
        return
    with pytest.raises(InputError) as refusal:
        legalized(source, **options)
    (error,) = refusal.value.diagnostics
    assert what in error.message and f"needs LLVM {since}" in error.message
    assert error.symbol == "@f" and error.quote and f"--llvm-version={since}" in error.hint


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('target datalayout = "e-pu1:64:64"', "entry `pu1:64:64`"),
        ("declare void @llvm.new()\n" + function("call void @llvm.new()"), "not known to have"),
        ('target triple = "nvptx64"\n' + called("float", "tan", "float %x"), "no library"),
        ("declare i8 @tanf()\n" + called("float", "tan", "float %x"), "the module's own"),
    ],
)
def test_other_refusals(source, message):
    with pytest.raises(InputError, match=message):
        legalized(source, llvm_version=18)


def test_a_refusal_points_into_the_source():
    source = DEBUG.replace("add nsw i32 %2, %0", "call i32 @llvm.get.fpenv.i32()")
    with pytest.raises(InputError, match=r"from u\.cpp:\d+:\d+"):
        legalized(source, llvm_version=16)


@pytest.mark.parametrize(
    ("effects", "llvm_version", "expected"),
    [
        ("target_mem0: write", 21, "memory(inaccessiblemem: write)"),
        ("errnomem: write", 20, "memory(write, argmem: none, inaccessiblemem: none)"),
        ("argmem: read, target_mem1: write", 15, "{ inaccessiblemem_or_argmemonly }"),
        ("errnomem: read", 15, "{ readonly }"),
    ],
)
def test_newer_kinds_of_memory_join_the_kind_they_came_from(effects, llvm_version, expected):
    assert expected in legalized(f"declare void @f() memory({effects})", llvm_version=llvm_version)


def bits_of(number):
    return struct.unpack("I", struct.pack("f", number))[0]


MAGNITUDES = [0, 1, 0x7FFFFF, 0x800000, 0x7F7FFFFF, 0x7F800000, 0x7F800001, 0x7FC00000]
FLOATS = [sign | x for sign in (0, 1 << 31) for x in [*MAGNITUDES, *map(bits_of, (0.5, 1, 2.75))]]
EXPONENTS = [n % 2**32 for n in (0, 1, -1, 127, 277, -149, -150, -300, 2**31 - 1, -(2**31))]
PAIR = "call {{float, {0}}} @llvm.{1}(float %x)\n%r = extractvalue {{float, {0}}} %pair, {2}"


@pytest.mark.parametrize(
    ("ty", "code"),
    [
        *(("float", f"%r = call float @llvm.{f}(float %x)") for f in ("tan", "acos", "sinh")),
        *(
            ("float", f"%r = call float @llvm.{f}(float %x, float %y)")
            for f in ("atan2", "minimum", "maximum", "minimumnum", "maximumnum")
        ),
        ("float", "%r = call float @llvm.ldexp(float %x, i32 %n)"),
        *(("float", "%pair = " + PAIR.format("float", "modf", at)) for at in (0, 1)),
        *(("float", "%pair = " + PAIR.format("float", "sincos", at)) for at in (0, 1)),
        ("float", "%pair = " + PAIR.format("i32", "frexp", 0)),
        *(("i1", f"%r = call i1 @llvm.is.fpclass(float %x, i32 {1 << k})") for k in range(10)),
        ("i1", "%r = call i1 @llvm.is.fpclass(float %x, i32 615)"),
        ("i1", "%r = call i1 @llvm.fptosi.sat(float %x)"),
        ("i1", "%r = call i1 @llvm.fptoui.sat(float %x)"),
        ("i32", "%r = call i32 @llvm.clmul(i32 %m, i32 %n)"),
    ],
)
def test_an_expansion_computes_what_llvm_22_does(ty, code):
    source = f"""
    define i32 @f(i32 %m, i32 %n) {{
      %x = bitcast i32 %m to float
      %y = bitcast i32 %n to float
      {code}
      %bits = {"zext" if ty == "i1" else "bitcast"} {ty} %r to i32
      ret i32 %bits
    }}"""
    rows = list(itertools.product(FLOATS, FLOATS + EXPONENTS))

    def results(program):
        found = program.run("f", rows, [32, 32], 32)
        return ["NaN" if ty == "float" and x & 0x7FFFFFFF > 0x7F800000 else x for x in found]

    expanded = Program(source, 32, llvm_version=15)
    assert re.search(r"@llvm\.[\w.]+", code)[0] + "." not in expanded.text
    assert results(expanded) == results(Program(source, 32))


def test_exp10_is_a_power_of_ten():
    source = """
    define i32 @f(i32 %n) {
      %x = bitcast i32 %n to float
      %r = call float @llvm.exp10(float %x)
      %bits = bitcast float %r to i32
      ret i32 %bits
    }"""
    rows = [[bits_of(x)] for x in (3, -math.inf)]
    assert Program(source, 32, llvm_version=17).run("f", rows, [32], 32) == [bits_of(1000), 0]


def test_on_a_device_the_library_is_opencl():
    source = 'target triple = "spir64"\n' + called("float", "tan", "float %x")
    assert "call spir_func float @_Z3tanf(float %x)" in legalized(source, llvm_version=15)
