"""SPIR-V that validates, builds with Intel's GPU compiler, and runs on its CPU runtime."""

import os
import random
import re
import runpy
import struct
import subprocess
from pathlib import Path

import pytest
from support import model
from support.integers_as_floats import nearest
from support.legality import illegal_types
from support.operations import check, samples
from support.paths import ROOT, TESTS
from support.running import Program, cli, jit, legalized, on_buffers

from legalize.toolchain.downgrade import downgrade

KERNELS = Path(__file__).with_name("device_kernels.cl")
SERIES = ROOT / "examples/series.cl"
KERNEL = b"""
define spir_kernel void @k(ptr addrspace(1) %p) {
  store i24 1, ptr addrspace(1) %p
  ret void
}"""


@pytest.mark.parametrize("options", [[], ["--legal-widths=8,16,32"], ["--spirv-version=1.2"]])
def test_ordinary_opencl(clang, to_spirv, opencl, options):
    ir = clang(SERIES)
    assert {"i33", "i65"} <= illegal_types(ir.decode())
    run = opencl(to_spirv(ir, *options))
    for n in (0, 1, 1000, 2**31 + 5, 2**32 - 1):
        assert run("sum32", [struct.pack("I", n)]) == [struct.pack("I", n * (n - 1) // 2 % 2**32)]
        squares = (n - 1) * n * (2 * n - 1) // 6 % 2**64
        assert run("squares64", [struct.pack("Q", n)]) == [struct.pack("Q", squares)]


@pytest.mark.parametrize("options", [[], ["--legal-widths=8,16,32"]])
@pytest.mark.parametrize("target", ["spirv64", "spir64"])
def test_wide_arithmetic_and_kernel_arguments(clang, to_spirv, opencl, target, options):
    run = opencl(to_spirv(clang(KERNELS, target=target), *options))
    rng = random.Random(0)
    rows = [[rng.getrandbits(rng.choice([8, 64])) for _ in range(4)] for _ in range(64)]
    meant = [(a, nearest("float", a * b), a * b >> 64, a * b % (m | 1)) for a, b, m, _ in rows]
    given, wanted = (b"".join(struct.pack("4Q", *row) for row in table) for table in (rows, meant))
    assert run("modular", [given], items=len(rows)) == [wanted]
    scalars = [struct.pack("I", 0xABCDEF), struct.pack("b", -3), (5 << 100).to_bytes(16, "little")]
    wanted = struct.pack("QqQ", 0xABCDEF**2 % 2**24, -3, 5 << 30)
    assert run("arguments", [bytes(24)], scalars) == [wanted]


@pytest.mark.parametrize("path", sorted(TESTS.glob("ll/spirv-prepare/*.ll")), ids=lambda p: p.stem)
def test_workarounds_keep_the_meaning(path, to_spirv, opencl):
    text, rng = path.read_text(), random.Random(0)
    original, run = jit(text), opencl(to_spirv(text.encode()))
    for name in re.findall(r"^define spir_kernel void @(\w+)", text, re.M):
        for first in (0, 1, 0x20, 0x7F, 0x80, 0xA5, 0xFF):
            buffers = [bytes([first]) + rng.randbytes(31), b"\xa5" * 32]
            assert run(name, buffers) == on_buffers(original, name, *buffers), name


@pytest.mark.parametrize(("count", "bits"), [(0, 1), (4, 1), (0, 8), (0, 64), (2, 16)])
def test_every_operation_at_legal_widths(count, bits):
    names = [name for name in model.operations_at(bits) if bits > 1 or ".fix" not in name]
    source = "".join(model.function_for(name, count, bits) for name in names)
    program = Program(source, max(bits, 3) * (count or 1), for_spirv=True, llvm_version=15)
    assert not re.search(r"call .*@llvm\.(.*overflow|bitreverse|.shl|fsh|.cmp)", program.text)
    for name in names:
        assert check(program, name, count, bits, samples(bits, model.OPERATIONS[name].arity))


def test_32_bit_pointers_leave_no_i64(clang):
    ir = clang(KERNELS, target="spirv32")
    assert "i64" in illegal_types(ir.decode(), (8, 16, 32))
    assert not illegal_types(legalized(ir, widths=(8, 16, 32)), (8, 16, 32))


def test_the_extension_picks_spirv_and_the_version_is_honoured(tmp_path):
    assert cli("-o", tmp_path / "k.spv", "--spirv-version=1.1", stdin=KERNEL).returncode == 0
    assert struct.unpack("II", (tmp_path / "k.spv").read_bytes()[:8]) == (0x07230203, 0x10100)


INDIRECT = b"define spir_func void @f(ptr %g) {\ncall spir_func void %g()\nret void\n}"


@pytest.mark.parametrize(
    ("ir", "options", "status", "message"),
    [
        (INDIRECT, [], 1, "in @f: an indirect call needs SPV_INTEL_function_pointers"),
        (INDIRECT, ["--spirv-ext=+SPV_INTEL_function_pointers"], 0, ""),
        (INDIRECT, ["--spirv-ext=+all,-SPV_INTEL_function_pointers"], 1, "an indirect call"),
        (KERNEL, ["--spirv-ext=+SPV_NOPE"], 2, "Unknown SPIR-V extension"),
        (KERNEL, ["--llvm-version=15"], 2, "applies only to text"),
        (KERNEL, ["--legal-widths=32,64"], 2, "the supported sets are"),
        (b'target datalayout = "e-i64:32"\n' + KERNEL, [], 1, "differs from SPIR-V's for i64"),
        (KERNEL, ["--validate"], 1, "the package is spirv-tools"),
        (KERNEL, ["--device=dg2"], 1, "the package is intel-opencl-icd"),
    ],
)
def test_failures_are_diagnostics(ir, options, status, message):
    done = cli("--emit=spirv", *options, stdin=ir, env={**os.environ, "PATH": ""})
    assert (done.returncode, bool(done.stdout)) == (status, status == 0)
    assert message in done.stderr


@pytest.mark.parametrize(
    "path",
    sorted([*TESTS.glob("frontends/*.ll"), *TESTS.glob("ll/debug-info/*")]),
    ids=lambda p: p.stem,
)
def test_llvm_15_reads_the_text(tool, path):
    text = cli(path, "--llvm-version=15").stdout
    read = subprocess.run([tool("llvm-as-15", "llvm-15")], input=text, capture_output=True)
    assert (read.returncode, read.stderr) == (0, b"") and b"define" in text
    assert (b"#dbg_" in path.read_bytes()) == (b"call void @llvm.dbg." in text)


def test_the_llvm_15_translator_gives_the_same_results(tool, clang, opencl):
    data = cli("--llvm-version=15", stdin=clang(SERIES, "-g", target="spir64")).stdout
    for command in (
        [tool("llvm-as-15", "llvm-15")],
        [tool("llvm-spirv-15", "llvm-spirv-15"), "-o", "-"],
    ):
        data = subprocess.run(command, input=data, capture_output=True, check=True).stdout
    assert opencl(data)("sum32", [struct.pack("I", 100_000)]) == [
        struct.pack("I", 4_999_950_000 % 2**32)
    ]


def test_downgrading_leaves_names_and_strings_alone():
    source = """
    @nneg = global [18 x i8] c" disjoint range(1)"
    define <2 x i32> @range(<2 x i16> %nneg, ptr %disjoint) memory(argmem: read) {
    samesign:
      %x = zext nneg <2 x i16> %nneg to <2 x i32>
      %y = call <2 x i32> @llvm.masked.load(ptr align 4 %disjoint,
                                            <2 x i1> splat (i1 true), <2 x i32> %x)
      %r = or disjoint <2 x i32> %y, splat (i32 1)
      ret <2 x i32> %r
    }"""
    old, _ = downgrade(legalized(source), 15)
    assert 'c" disjoint range(1)"' in old and "readonly argmemonly" in old
    assert "%x = zext <2 x i16> %nneg to" in old and "or <2 x i32> %y, <i32 1, i32 1>" in old
    assert "(ptr %disjoint, i32 4, <2 x i1> <i1 true, i1 true>, <2 x i32> %x)" in old


@pytest.mark.parametrize("opcode", ["fptosi", "fptoui"])
def test_expanded_intrinsics_keep_their_meaning(opcode):
    source = f"""
    define i32 @f(i32 %bits) {{
      %real = bitcast i32 %bits to float
      %whole = call i32 @llvm.{opcode}.sat(float %real)
      %bytes = bitcast i32 %whole to <4 x i8>
      %largest = call i8 @llvm.vector.reduce.smax(<4 x i8> %bytes)
      %wide = zext i8 %largest to i32
      %r = add i32 %whole, %wide
      ret i32 %r
    }}"""
    rows = [[top << 23 | low] for top in range(512) for low in (0, 1, 2**23 - 1)]
    expanded, original = Program(source, 32, llvm_version=18), Program(source, 32)
    assert "reduce" not in expanded.text and ".sat" not in expanded.text
    assert expanded.run("f", rows, [32], 32) == original.run("f", rows, [32], 32)


def test_packed_bytes_that_load_as_a_word(to_spirv, opencl):
    source = """
    define spir_kernel void @k(ptr addrspace(1) %p) {
      %v = load <8 x i4>, ptr addrspace(1) %p
      %r = add <8 x i4> %v, splat (i4 1)
      store <8 x i4> %r, ptr addrspace(1) %p
      ret void
    }"""
    assert opencl(to_spirv(source.encode()))("k", [b"\x0f\x12\xf7\x88"]) == [b"\x10\x23\x08\x99"]


def test_only_spirv_takes_an_or_of_vectors_lane_by_lane():
    source = """target triple = "spirv64"
    define spir_func <2 x i16> @f(<2 x i16> %x, <2 x i16> %y) {
      %both = or <2 x i16> %x, %y
      %odd = or <2 x i16> %both, splat (i16 1)
      ret <2 x i16> %odd
    }"""
    assert legalized(source).count("= or <2 x i16>") == 2
    for device, forms in {
        "intel-cpu": ["i16", "i16", "<2 x i16>"],
        "dg2": ["<2 x i16>"] * 2,
    }.items():
        done = cli("--emit=spirv", "--print-after-all", "--mcpu", device, stdin=source.encode())
        last = done.stderr.partition("After spirv-finish")[2]
        assert re.findall(r"= or (i16|<2 x i16>)", last) == forms


def test_builtin_variables_stay_64_bits_wide():
    source = """
    target triple = "spirv64"
    @__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>
    define i64 @f() {
      %ids = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId
      %id = extractelement <3 x i64> %ids, i32 0
      ret i64 %id
    }"""
    text = legalized(source, widths=(8, 16, 32))
    assert "constant <3 x i64>" in text and "load <3 x i64>" in text and "{ i32, i32 } @f" in text


PURE_PAIR = b"""
define internal spir_func { i32, i32 } @pair(i32 %x) noinline memory(none) {
  %quotient = udiv i32 123456789, %x
  %r = insertvalue { i32, i32 } zeroinitializer, i32 %quotient, 1
  ret { i32, i32 } %r
}
define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load i32, ptr addrspace(1) %p
  %pair = call spir_func { i32, i32 } @pair(i32 %x)
  %second = extractvalue { i32, i32 } %pair, 1
  store i32 %second, ptr addrspace(1) %p
  ret void
}"""


def test_a_pure_function_that_returns_a_struct_survives_on_a_gpu(to_spirv):
    """Nothing here can run a GPU's code, but a call that is lost leaves an empty kernel."""
    kernels = runpy.run_path(str(ROOT / "tools/gpu_code.py"))["kernels"]
    pure, plain = (to_spirv(PURE_PAIR.replace(b"memory(none)", x)) for x in (b"memory(none)", b""))
    assert kernels(pure, "dg2")["k"] == kernels(plain, "dg2")["k"]
    assert kernels(pure, "dg2")["k"].instructions > 30
