"""Group operations that are made of shuffles. The catalogue runs every kind."""

import struct

import pytest
from support.groups import Case, module, wrong_cases
from support.opencl import Launch
from support.paths import TESTS, fault
from support.running import NO_DOUBLE, cli


def test_sums_over_a_work_group(clang, to_spirv, intel):
    binary = to_spirv(clang(TESTS / "faults/group-sum-double.cl", "-cl-std=CL3.0"), NO_DOUBLE)
    given = [(at * 7 % 37 - 9) * 2**40 for at in range(37)]
    buffers = [bytearray(struct.pack("37d", *given)), bytearray(37 * 64)]
    ((_, got),) = intel.run(binary, [Launch("k", buffers, 37, 37)])
    expected = [(sum(given), max(given), sum(given[: at + 1])) for at in range(37)]
    assert [row[:3] for row in struct.iter_unpack("8d", got)] == expected


def test_reductions_as_triton_spells_them(to_spirv, intel):
    binary = to_spirv(fault("subgroup-reduce-double.ll").encode(), NO_DOUBLE)
    launch = Launch("k", [bytearray(8), struct.pack("d", 0.1)], 4, 4)
    assert intel.run(binary, [launch]) == [[struct.pack("d", 0.4)]]


def test_a_product_needs_no_extension(to_spirv, intel):
    cases = [Case("work_group", "scan_exclusive", "mul", "i64")]
    assert wrong_cases(intel, to_spirv(module(cases)), cases, (5, 3, 2)) == []


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ((b"i32 3, i32 0", b"i32 2, i32 0"), "2 is not supported as this group"),
        ((b"i32 3, i32 0", b"i32 3, i32 6"), "use 0 (Reduce) or 1 (InclusiveScan)"),
        ((b"spir64-unknown-unknown", b"nvptx64"), "supplied only for SPIR-V"),
    ],
)
def test_refusals(edit, message):
    done = cli(NO_DOUBLE, stdin=fault("subgroup-reduce-double.ll").encode().replace(*edit))
    assert done.returncode == 1 and message in done.stderr
