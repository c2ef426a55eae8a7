"""The commands of docs/recipes.md, taken from the page, give modules that compute rightly."""

import math
import os
import shutil
import struct
import sys
from pathlib import Path
from textwrap import indent

import pytest
from support.manual import ON_PATH, documented, run, run_documented
from support.opencl import Launch
from support.paths import ROOT

PAGE = "docs/recipes.md#"
WORDS = [3, 0xFEDCBA9876543210]


@pytest.fixture
def launch(checkout, tool, intel):
    """Builds a module for a GPU without double, runs it, and unpacks its buffers."""
    tool("clang-22", "clang-22")
    ocloc = tool("ocloc", "intel-opencl-icd")

    def launch(module, kernel, buffers, scalars=(), items=1):
        built = run(ocloc, "-spirv_input", "-file", module, "-device", "dg2", cwd=checkout)
        assert built.returncode == 0, built.stdout
        given = [bytearray(struct.pack(layout, *values)) for layout, values in buffers]
        launches = [Launch(kernel, [*given, *scalars], items)]
        [held] = intel.run((checkout / module).read_bytes(), launches)
        return [list(struct.unpack(b[0], data)) for b, data in zip(buffers, held, strict=True)]

    return launch


@pytest.fixture
def on_intel(intel):
    return {**ON_PATH, "OCL_ICD_VENDORS": str(Path(sys.prefix, "lib/libintelocl.so"))}


@pytest.fixture
def with_translator(missing):
    """An environment in which conda-forge's llvm-spirv-19 is found."""
    path = f"{ON_PATH['PATH']}:{os.environ.get('POCL_PREFIX', '')}/bin"
    if not shutil.which("llvm-spirv-19", path=path):
        missing("llvm-spirv-19 is not installed; tools/setup brings it with PoCL")
    return {**ON_PATH, "PATH": path}


def check_decay(launch, module):
    scalars = [struct.pack("d", 0.3), struct.pack("d", 7)]
    [got] = launch(module, "decay", [("2d", [1, 1e200])], scalars, items=2)
    assert got == pytest.approx([math.exp(-0.3 * 7), 1e200 * math.exp(-0.3 * 7)], rel=1e-15, abs=0)


def test_opencl_c(checkout, launch):
    run_documented(PAGE + "OpenCL C", checkout)
    large = 2.0**127  # twice this is too much for a float
    buffers = [("2f", [large, large]), ("I", [0])]
    assert launch("average.spv", "average", buffers) == [[large, large], [64]]
    assert launch("single.spv", "average", buffers) == [[math.inf, large], [32]]


def test_cpp_for_opencl(checkout, launch):
    run_documented(PAGE + "C++ for OpenCL", checkout)
    assert launch("powers.spv", "powers", [("2d", [0.1, -1e100]), ("2Q", WORDS)], items=2) == [
        [x * (x * x) for x in (0.1, -1e100)],
        [x**3 % 2**128 >> 64 for x in WORDS],
    ]


def test_hip(checkout, launch):
    run_documented(PAGE + "HIP", checkout)
    by, buffers = 10**19, [("2d", [0.1, -1e100]), ("2Q", WORDS)]
    assert launch("scale.spv", "scale", buffers, [struct.pack("Q", by)], items=2) == [
        [0.1 / by, -1e100 / by],
        [x * by >> 64 for x in WORDS],
    ]


@pytest.mark.parametrize("maker", ["translator", "llc", "igc-legalize"])
def test_an_existing_module(maker, checkout, launch, tool, clang, with_translator):
    old = tool("llvm-spirv-15", "llvm-spirv-15")
    source = checkout / "examples/decay.cl"
    source.write_text(source.read_text() + "kernel void clear(global double *p) { *p = 0; }\n")
    (checkout / "k.ll").write_bytes(clang(source))
    commands = {
        "translator": [
            ["igc-legalize", "k.ll", "--llvm-version=15", "-o", "old.ll"],
            [tool("llvm-as-15", "llvm-15"), "old.ll"],
            [old, "old.bc", "-o", "hard.spv"],
        ],
        "llc": [[tool("llc-22", "llvm-22"), "-filetype=obj", "k.ll", "-o", "hard.spv"]],
    }
    for command in commands.get(maker, []):
        assert run(*command, cwd=checkout).returncode == 0
    made = "-o hard.spv" if maker in commands else "$^"
    run_documented(PAGE + "An existing SPIR-V module", checkout, made, with_translator)
    check_decay(launch, "soft.spv")


def test_one_kernel_of_a_module(checkout, launch):
    run_documented(PAGE + "Julia and other JITs", checkout)
    assert launch("root.spv", "root", [("d", [2])]) == [[math.sqrt(2)]]
    assert b"brighten" not in (checkout / "root.spv").read_bytes()


def test_cmake(checkout, launch, tool):
    tool("cmake", "cmake")
    tool("make", "make")
    source, header = checkout / "examples/decay.cl", checkout / "examples/empty.h"
    source.write_text('#include "empty.h"\n' + source.read_text())
    header.touch()
    assert "Generating decay.spv" in run_documented(PAGE + "CMake", checkout)
    check_decay(launch, "build/kernels/decay.spv")
    assert "Generating" not in run_documented(PAGE + "CMake", checkout, skip="-S")
    header.touch()
    assert "Generating decay.spv" in run_documented(PAGE + "CMake", checkout, skip="-S")


def test_pyopencl(checkout, on_intel):
    [excerpt], [printed] = (documented(PAGE + "pyopencl", kind) for kind in ("python", "text"))
    assert indent(excerpt, "    ") in (ROOT / "examples/run_kernels.py").read_text()
    quiet = on_intel | {"PYTHONWARNINGS": "ignore"}  # pyopencl warns of any build log
    assert run_documented(PAGE + "pyopencl", checkout, env=quiet) == printed
    assert f"root(2.0) = {math.sqrt(2)}\n" in printed


def test_the_comparison_of_tools(tool, on_intel, with_translator):
    tool("llc-22", "llvm-22")
    tool("llvm-as-19", "llvm-19")
    tool("ocloc", "intel-opencl-icd")
    done = run(sys.executable, ROOT / "tools/compare_tools.py", "--only=add i4", env=on_intel)
    heading, rule, row = done.stdout.splitlines()
    assert f"{heading}\n{rule}\n" in (ROOT / "README.md").read_text()
    assert row == "| `i4`, `i24`, `i33` | 0 / 1 / 0 | 1 / 0 / 0 | 1 / 0 / 0 | 1 / 0 / 0 |"
