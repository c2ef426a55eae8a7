"""Every group operation that is made of shuffles, on both runtimes, at awkward sizes."""

import math
import struct

import pytest
from support.groups import IN_OPENCL_C, KINDS, Case, compiled, module, wrong_cases
from support.opencl import Launch, built, context
from support.running import NO_DOUBLE, cli

OPERATORS = ("add", "mul", "min", "max")
SHAPES = [(1,), (2,), (16,), (37,), (5, 3, 2), (40, 7), (1024,), (4093,)]
FOR_A_GPU = "--validate", "--device=dg2", "--mcpu=intel-cpu"


@pytest.fixture(autouse=True)
def _tools(tool):
    tool("spirv-val", "spirv-tools")
    tool("ocloc", "intel-opencl-icd")


def of_floats(group):
    """Each operator in each kind, with the formats and the spellings taking turns."""
    formats, spellings = ("double", "half", "bfloat"), ("opencl", "spirv", "template")
    return [
        Case(group, kind, operator, formats[(row + column) % 3], spellings[row % 3])
        for row, operator in enumerate(OPERATORS)
        for column, kind in enumerate(KINDS)
    ]


def clustered():
    sizes = zip(OPERATORS * 2, (1, 2, 4, 8, 16), ("opencl", "spirv") * 3, strict=False)
    return [
        Case("sub_group_clustered", "reduce", operator, "double", spelling, cluster=size)
        for operator, size, spelling in sizes
    ]


def of_the_extension(group):
    bitwise = ("and", "or", "xor")
    scalars = [*(("mul", ty) for ty in ("i8", "i32", "i64", "float"))]
    scalars += zip(bitwise, ("i16", "i32", "i64"), strict=True)
    return [
        *(Case(group, KINDS[at % 3], *each) for at, each in enumerate(scalars)),
        Case(group, "scan_exclusive", "logical_and", "i1"),
        *(Case("work_group", "scan_exclusive", "logical_" + x, "i32", "opencl") for x in bitwise),
    ]


FAMILIES = {
    "work-group": of_floats("work_group"),
    "sub-group": of_floats("sub_group"),
    "non-uniform": of_floats("sub_group_non_uniform") + clustered(),
    "extension": of_the_extension("work_group"),
    "vectors": [
        Case("work_group", "reduce", "add", "double", lanes=3),
        Case("sub_group", "scan_exclusive", "min", "half", lanes=16),
        Case("sub_group_non_uniform", "scan_inclusive", "mul", "double", lanes=2),
        Case("sub_group", "reduce", "mul", "i32", lanes=4),
    ],
}


@pytest.mark.parametrize("family", FAMILIES)
def test_on_intels_runtime(family, intel):
    cases = FAMILIES[family]
    binary = compiled(cases, *FOR_A_GPU, sub_group_size=16)
    assert [(x, shape) for shape in SHAPES for x in wrong_cases(intel, binary, cases, shape)] == []


@pytest.mark.parametrize("family", FAMILIES)
def test_on_pocl(family, pocl):
    """It builds anew for each shape, and has no calls that only some work-items make."""
    cases = FAMILIES[family][::2]
    binary = compiled(cases, "--mcpu=pocl", metadata=IN_OPENCL_C)
    for shape in [(13, 35, 2), *[(1,), (4093,)] * (family == "work-group")]:
        assert wrong_cases(pocl, binary, cases, shape, share_active=1) == []


@pytest.mark.parametrize("metadata", [IN_OPENCL_C, ""], ids=["slots", "sums"])
def test_in_a_loop_and_in_functions_that_are_not_inlined(metadata, runtime):
    cases = [Case("work_group", kind, "add", "double") for kind in KINDS]
    devices = "--device=dg2", "--mcpu=intel-cpu,pocl"
    binary = compiled(cases, *devices, attributes="noinline", metadata=metadata)
    assert wrong_cases(runtime, binary, cases, (11, 3), turns=3) == []


@pytest.mark.parametrize(
    ("size", "options"),
    [(4, ["--spirv-version=1.2"]), (32, ["--legal-widths=8,16,32"]), (64, [])],
)
def test_other_sub_group_sizes_and_profiles(size, options, intel):
    cases = [Case("work_group", "scan_exclusive", "add", "double")]
    if size > 4:
        cases += [Case("sub_group_non_uniform", kind, "add", "double") for kind in KINDS]
    binary = compiled(cases, "--mcpu=intel-cpu", *options, sub_group_size=size)
    for shape, share in [((8191,), 0.5), ((200,), 0.05)]:
        assert wrong_cases(intel, binary, cases, shape, share) == []


def local_memory_of(binary):
    import pyopencl as cl

    size = cl.kernel_work_group_info.LOCAL_MEM_SIZE
    return cl.Kernel(built(binary), "k").get_work_group_info(size, context().devices[0])


def test_each_work_group_has_256_bytes_for_all_its_operations(runtime):
    cases = [
        Case("work_group", "reduce", "add", "double"),
        Case("work_group", "reduce", "mul", "i8"),
    ]
    assert runtime.call(local_memory_of, compiled(cases, metadata=IN_OPENCL_C)) == 256


def test_a_native_half_product(intel):
    cases = [Case("work_group", "scan_exclusive", "mul", "half")]
    binary = cli("--emit=spirv", *FOR_A_GPU, stdin=module(cases)).stdout
    assert wrong_cases(intel, binary, cases, (37,)) == []


def test_zeros_and_votes(runtime, clang, tmp_path):
    (tmp_path / "k.cl").write_text("""
        bool __attribute__((overloadable)) __spirv_GroupNonUniformAllEqual(int, double2);
        kernel void k(global double4 *p) {
            double x = p[get_global_id(0)].x;
            p[get_global_id(0)] = (double4)(
                work_group_reduce_add(x), work_group_scan_exclusive_add(x),
                sub_group_non_uniform_all_equal(x),
                __spirv_GroupNonUniformAllEqual(3, (double2)(1, x)));
        }""")
    ir = clang(tmp_path / "k.cl", "-cl-std=CL3.0")
    binary = cli("--emit=spirv", NO_DOUBLE, "--validate", stdin=ir).stdout
    given = [-0.0, -0.0, 0.0, -0.0, 1, 1 + 2**-52, math.inf, math.inf, math.nan, math.nan]
    launch = Launch("k", [bytearray(b"".join(struct.pack("d24x", x) for x in given))], 10, 2)
    ((got,),) = runtime.run(binary, [launch])
    second_of_each = [" ".join(map(str, row)) for row in struct.iter_unpack("4d", got)][1::2]
    assert second_of_each == [
        "-0.0 -0.0 1.0 1.0",
        "0.0 0.0 1.0 1.0",
        "2.0 1.0 0.0 0.0",
        "inf inf 1.0 1.0",
        "nan nan 0.0 0.0",
    ]
