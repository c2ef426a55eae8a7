"""No invalid SPIR-V with status 0: the validator, versions and extensions."""

import os
import re
import struct

import pytest
from support.opencl import Launch
from support.paths import TESTS
from support.running import cli

import legalize

NO_TOOLS = {**os.environ, "PATH": ""}
KERNEL = b"""
target triple = "spirv64"
define spir_kernel void @k(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}"""
#: Only a constant can have a `SpecId`, and the back end passes the decoration on all the same.
INVALID = (
    KERNEL
    + b"""
@g = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 1, i32 7}}"""
)
SUBGROUP_SIZE = KERNEL.replace(b") {", b") !intel_reqd_sub_group_size !0 {") + b"\n!0 = !{i32 16}"
INDIRECT = b"define spir_func void @f(ptr %g) {\ncall spir_func void %g()\nret void\n}"
MATRIX = b"""
declare spir_func TYPE @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhil(ptr addrspace(1), i32, i64)
define spir_kernel void @k(ptr addrspace(1) %p) {
  %m = call spir_func TYPE @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhil(ptr addrspace(1) %p,
                                                                           i32 0, i64 16)
  ret void
}""".replace(b"TYPE", b'target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0)')
ORDINARY = """
static void twice(global float *restrict to, global const float *restrict from) {
  to[1] = from[0] * 2;
  to[2] = from[1] * 2;
}
kernel void k(global float *p, global float *q, global int *r) {
  __builtin_assume(r[0] < 100);
  if (__builtin_expect(r[0] > 3, 1)) p[0] = q[0] / q[1] + p[0] * q[1];
  twice(p, q);
  r[1] = r[0] * 3 + __builtin_bitreverse32(r[1]);
}"""


@pytest.fixture
def validator(tool):
    tool("spirv-val", "spirv-tools")


@pytest.fixture
def saying(stand_in):
    """An environment whose spirv-val, of the given version, rejects everything with `words`."""
    return lambda words, version="v2023.1": stand_in(
        "spirv-val",
        f"if '--version' in sys.argv: print('SPIRV-Tools {version}')\n"
        f"else: sys.exit({words!r}.format(*sys.argv))",
    )


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (["--emit=spirv"], 1),
        (["--emit=spirv", "--no-validate"], 0),
        (["--emit=spirv", "--no-validate", "--validate"], 1),
        (["--validate"], 1),
        ([], 0),
    ],
)
def test_what_is_validated(validator, options, status):
    done = cli(*options, stdin=INVALID)
    assert (done.returncode, bool(done.stdout)) == (status, not status)
    assert ("spirv-val rejects" in done.stderr) == bool(status)


def test_without_a_validator_the_module_is_written_quietly():
    done = cli("--emit=spirv", stdin=KERNEL, env=NO_TOOLS)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_keyword(validator):
    assert legalize.legalize(INVALID, emit="spirv", validate=False).output
    for options in ({"emit": "spirv"}, {"validate": True}):
        with pytest.raises(legalize.InputError, match="spirv-val rejects"):
            legalize.legalize(INVALID, **options)


def test_it_validates_for_the_version_written(saying):
    done = cli("--emit=spirv", "--spirv-version=1.2", stdin=KERNEL, env=saying("{1} {2}"))
    assert "--target-env spv1.2" in done.stderr


@pytest.mark.parametrize(
    ("ir", "words", "version", "status"),
    [
        (INDIRECT, "error: line 5: Invalid capability operand: 5603", "v2020.1", 0),
        (INDIRECT, "error: line 9: OpFunctionPointerCallINTEL is odd", "v2023.1", 0),
        (INDIRECT, "error: line 9: OpFunctionPointerCallINTEL is odd", "2026.4", 1),
        (INDIRECT, "error: line 9: Expected int scalar type", "v2023.1", 1),
        (INDIRECT, "error: line 5: Invalid capability operand: 99", "v2023.1", 1),
        (KERNEL, "error: line 5: Invalid capability operand: 5603", "v2020.1", 1),
    ],
)
def test_only_a_validator_that_is_too_old_is_excused(saying, ir, words, version, status):
    done = cli("--emit=spirv", "--spirv-ext=+all", stdin=ir, env=saying(words, version))
    assert (done.returncode, bool(done.stdout)) == (status, not status)
    warning = "warning: the result is not validated: spirv-val is too old for SPV_INTEL_function_p"
    assert (warning in done.stderr) == (not status)


@pytest.mark.parametrize(
    ("ir", "extensions", "version", "status", "message"),
    [
        (KERNEL, "+SPV_KHR_cooperative_matrix", "1.2", 2, "matrix needs SPIR-V 1.3"),
        (KERNEL, "+SPV_KHR_cooperative_matrix,-all", "1.2", 0, ""),
        (KERNEL, "+all", "1.0", 0, ""),
        (MATRIX, "+all", "1.2", 1, "in @k: SPV_KHR_cooperative_matrix needs SPIR-V 1.3"),
        (MATRIX, "+all", "1.3", 0, ""),
        (SUBGROUP_SIZE, "-all", "1.0", 1, "pass --spirv-version=1.1"),
        (SUBGROUP_SIZE, "-all", "1.1", 0, ""),
    ],
    ids=lambda x: "" if isinstance(x, bytes) else None,
)
def test_a_version_that_is_too_low_is_refused(ir, extensions, version, status, message):
    options = [f"--spirv-ext={extensions}", f"--spirv-version={version}"]
    done = cli("--emit=spirv", *options, stdin=ir, env=NO_TOOLS)
    assert done.returncode == status and message in done.stderr, done.stderr


@pytest.mark.parametrize("path", sorted(TESTS.glob("frontends/*spirv64*.ll")), ids=lambda p: p.stem)
def test_all_extensions_give_valid_modules(disassemble, path):
    assert "OpFunctionEnd" in disassemble(path.read_text(), "+all")


@pytest.fixture
def ordinary(clang, tmp_path):
    (tmp_path / "k.cl").write_text(ORDINARY)
    return lambda *options: clang(tmp_path / "k.cl", *options)


@pytest.mark.parametrize("option", ["-O2", "-O0", "-cl-fast-relaxed-math"])
def test_all_extensions_give_modules_that_run(ordinary, to_spirv, runtime, option):
    buffers = [struct.pack("3f", 1, 0, 0), struct.pack("2f", 6, 2), struct.pack("2I", 5, 1 << 31)]
    binary = to_spirv(ordinary(option), "--spirv-ext=+all")
    ((p, _, r),) = runtime.run(binary, [Launch("k", list(map(bytearray, buffers)))])
    assert struct.unpack("3f", p) == pytest.approx((5, 12, 4))
    assert r == struct.pack("2I", 5, 16)


@pytest.mark.parametrize(
    "entries", ["+all,+SPV_KHR_float_controls2", "+SPV_KHR_float_controls2,+all"]
)
def test_float_controls_are_declared_when_named(ordinary, disassemble, entries):
    assembly = disassemble(ordinary().decode(), entries)
    assert re.search(r"OpCapability FloatControls2.*FPFastMathDefault", assembly, re.S)
