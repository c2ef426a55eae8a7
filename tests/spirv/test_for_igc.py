"""What Debian 12's `ocloc` cannot build is mended in the binary, and means the same."""

import struct

import pytest
from support.manual import run
from support.opencl import Launch
from support.paths import fault

from legalize import legalize

LANE = fault("builtin-variable-lane.ll")
SIZES = LANE.replace("InvocationId", "Size")


@pytest.mark.parametrize(
    ("address", "meant"),
    [
        ("{0}", 3),
        ("getelementptr (i8, ptr addrspace(1) {0}, i64 8)", 1),
        ("getelementptr inbounds (<3 x i64>, ptr addrspace(1) {0}, i64 0, i64 2)", 1),
    ],
)
def test_a_lane_of_a_builtin_variable(address, meant, to_spirv, intel):
    variable = "@__spirv_BuiltInGlobalSize"
    source = SIZES.replace(f"{variable}, align 32", address.format(variable))
    launch = Launch("k", [bytearray(8)], items=3)
    assert intel.run(to_spirv(source.encode()), [launch]) == [[struct.pack("q", meant)]]


def test_an_explicit_generic_cast(to_spirv, intel):
    binary = to_spirv(fault("generic-cast-explicit.ll").encode())
    assert intel.run(binary, [Launch("k", [bytearray(8)])]) == [[struct.pack("q", 1)]]


def test_spirv_that_needs_nothing_else_is_mended_only_for_ocloc(to_spirv):
    unmended = legalize(LANE, emit="spirv", mcpu="intel-cpu").output
    assert legalize(unmended, emit="spirv", mcpu="dg2", translator="none").output == unmended
    assert legalize(unmended, emit="spirv", device="dg2", translator="none").output != unmended


def test_a_device_global_builds_and_is_validated(to_spirv):
    result = legalize(fault("device-global.ll"), emit="spirv", device="dg2", validate=True)
    assert result.diagnostics == () and b"SPV_INTEL_global_variable_decorations" in result.output


def test_a_helper_with_several_results_gets_no_debug_section(tool, tmp_path):
    tool("ocloc", "intel-opencl-icd")
    source = """target triple = "spirv64"
    define spir_kernel void @k(ptr addrspace(1) %p) {
      %x = load double, ptr addrspace(1) %p
      %y = call double @llvm.exp(double %x)
      store double %y, ptr addrspace(1) %p
      ret void
    }"""
    made = legalize(source, emit="spirv", mcpu="dg2")

    (tmp_path / "k.spv").write_bytes(made.output)
    run("ocloc", "-spirv_input", "-file", "k.spv", "-device", "dg2", cwd=tmp_path, check=True)
    assert list(tmp_path.glob("*.bin")) and not list(tmp_path.glob("*.dbg"))
