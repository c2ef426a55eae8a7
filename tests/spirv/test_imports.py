"""What a binary still imports, and the addresses in the initializers of OpenMP's modules."""

import struct
import subprocess

import pytest
from support.opencl import Launch
from support.paths import TESTS

from legalize import InputError, legalize

LIBRARIES = ["__imf_erfinvf", "__devicelib_cabsf", "__ocml_j0_f32", "__nv_j0f", "mine"]
OF_DRIVERS = ["_Z3sinf", "__builtin_IB_native_sinf"]


def calling(*names):
    calls = (f"%x{at + 1} = call spir_func float @{x}(float %x{at})" for at, x in enumerate(names))
    lines = [
        'target triple = "spirv64"',
        *(f"declare spir_func float @{name}(float)" for name in (*names, "never_called")),
        "define spir_kernel void @k(ptr addrspace(1) %p, float %x0) {",
        *calls,
        f"store float %x{len(names)}, ptr addrspace(1) %p\nret void\n}}",
    ]
    return "\n".join(lines)


def test_one_warning_names_all_that_no_driver_supplies():
    result = legalize(calling(*OF_DRIVERS, *LIBRARIES), emit="spirv", mcpu="dg2")
    (warning,) = result.diagnostics
    assert warning.message.startswith(", ".join("@" + name for name in LIBRARIES) + " are not")


@pytest.mark.parametrize("form", ["ll", "spirv"])
def test_a_gpus_binary_may_import_nothing(form, request):
    if form == "spirv":
        request.getfixturevalue("translator")
    source = legalize(calling("mine"), emit=form).output
    with pytest.raises(InputError, match="error: in @k: @mine is not defined"):
        legalize(source, emit="native", mcpu="dg2")


def test_spirv_that_a_gpus_compiler_checks_may_still_be_linked(tool):
    tool("ocloc", "intel-opencl-icd")
    result = legalize(calling("mine"), emit="spirv", device="dg2")
    assert [said.severity for said in result.diagnostics] == ["warning"]
    again = legalize(result.output, emit="spirv", device="dg2", translator="never-run")
    assert again.output == result.output


def test_a_variable_is_an_import_only_if_it_is_used():
    source = """target triple = "spirv64"
    @used = external addrspace(1) global i32
    @unused = external addrspace(1) global i32
    define spir_kernel void @k() { store i32 1, ptr addrspace(1) @used\n ret void }"""
    (warning,) = legalize(source, emit="spirv").diagnostics
    assert warning.message.startswith("@used is not defined")


def test_a_spelling_that_is_left_is_refused():
    source = calling("__spirv_NoSuchInstruction")
    with pytest.raises(InputError, match="in @k: @__spirv_NoSuchInstruction is no SPIR-V instr"):
        legalize(source, emit="spirv")
    (warning,) = legalize(source, emit="spirv", unsupported="keep").diagnostics
    assert warning.severity == "warning"


@pytest.mark.parametrize("space", ["generic", "global"])
def test_an_address_in_an_initializer(space, clang, disassemble, to_spirv, intel):
    ir = clang(TESTS / f"faults/{space}-in-initializer.cl", "-cl-std=CL3.0")
    assert "OpSpecConstantComposite" in disassemble(ir.decode(), "-all")
    launch = Launch("k", [bytearray(8), bytearray(5 * 64)], 5)
    got = struct.unpack("40d", intel.run(to_spirv(ir), [launch])[0][1])
    assert got[::8] == (0.5, 1.5, 2.5, 3.5, 0.5)


def test_openmps_module_is_valid_and_needs_its_library(tool, disassemble):
    tool("ocloc", "intel-opencl-icd")
    flags = "-fopenmp -fopenmp-targets=spirv64-intel --offload-device-only -nogpulib -O2 -S"
    command = [tool("clang-22", "clang-22"), *flags.split(), "-emit-llvm", "-o", "-"]
    ir = subprocess.check_output([*command, TESTS / "faults/omp-saxpy.c"], text=True)
    extension = "+SPV_INTEL_function_pointers"
    assert '"__kmpc_target_init" Import' in disassemble(ir, extension, "--device=dg2")
    with pytest.raises(InputError, match=r"error: .*@__kmpc_target_init, .* are not defined"):
        legalize(ir, emit="native", mcpu="dg2", spirv_extensions=[extension])
