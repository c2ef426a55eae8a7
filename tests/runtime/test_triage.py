"""What a worker makes of a request before it runs any tool."""

import struct

import pytest

from legalize.runtime.build_options import BuildOptions
from legalize.runtime.device import Device
from legalize.runtime.protocol import Request
from legalize.runtime.triage import plainly_needs_nothing


@pytest.mark.parametrize(
    ("code", "options", "needs_nothing"),
    [
        ("float4 x = v.s01 * 1.5f + 1e3f + .5F + 0x1p-3f + 2.h + 0xdeadu + 10ul + a1.x;", "", True),
        ("x = M_PI_F * NUM_PI;", "-cl-std=CL3.0 -I /python3.11 -DN=4", True),
        *((f"x = {number};", "", False) for number in "0.5 .5 5. 1e3 1e-3 0x1p3 0x1.fp1".split()),
        *((f"x = {name};", "", False) for name in "M_PI M_2_SQRTPI DBL_MAX HUGE_VAL".split()),
        ("x = isnan(y) ? NAN : as_float(1);", '-I "/a b/3.11"', True),
        *((f"x = {call};", "", False) for call in ("__builtin_inf()", "nan(0ul)")),
        ("x = V;", "-DV=N-I*0.5", False),
        ("x = V;", '-D "V=N -I*0.5"', False),
        ("dou\\\nble x;", "", False),
        ("#define JOIN(a, b) a ## b", "", False),
        ('#include "other.h"', "", False),
        ("#ifdef cl_khr_fp64", "", False),
        ("T x;", "-DT=double", False),
        ("x = V;", "-D V=0.1", False),
        ("x = V;", "-include other.h", False),
    ],
)
def test_source_that_may_have_double_is_never_passed_over(code, options, needs_nothing):
    request = Request({"source": [code.encode()], "options": [options.encode()]})
    assert plainly_needs_nothing(request) == needs_nothing


def test_a_part_that_links_differently_is_ours_to_compile():
    assert plainly_needs_nothing(Request({"source": [b"long3 f(void);"]}))
    assert not plainly_needs_nothing(Request({"part": [b"long3 f(void);"]}))


def test_each_option_goes_to_whoever_knows_it():
    options = BuildOptions.parse(b'-D A=1 -I"x y" -w -cl-std=CL2.0 -cl-intel-no-prera -I @file')
    assert options.for_clang == ["-DA=1", "-Ix y", "-w", "-cl-std=CL2.0", "-I@file"]
    assert options.for_the_driver == ["-cl-std=CL2.0", "-cl-intel-no-prera"]


def described(*devices):
    fields = {}
    for vendor, kind, languages, extensions in devices:
        numbers = {"vendor": vendor, "type": kind, "address_bits": 64, "images": 1}
        row = {name: struct.pack("=I", number) for name, number in numbers.items()}
        row |= {"version": b"OpenCL 3.0 NEO\0", "features": b""}
        row |= {"languages": languages, "extensions": extensions}
        for name, value in row.items():
            fields.setdefault(name, []).append(value)
    return Device.common_to(Request(fields))


def test_the_profile_follows_from_what_the_devices_say():
    arc = 0x8086, 4, b"SPIR-V_1.2 \0", b"cl_khr_fp16 cl_khr_integer_dot_product\0"
    other = 0x1234, 4, b"SPIR-V_1.0 SPIR-V_1.1\0", b"cl_khr_integer_dot_product\0"

    def profile(*devices, mcpu=()):
        x = described(*devices).options(mcpu)
        return [*x.mcpu], sorted(x.floats), x.spirv_version, [*x.spirv_extensions]

    dot = ["+SPV_KHR_integer_dot_product"]
    assert profile(arc) == (["gen11"], ["float", "half"], "1.3", dot)
    assert profile(arc, other) == ([], ["float"], "1.1", dot)
    assert profile(other, mcpu=["pvc"]) == (["pvc"], ["float", "half"], None, [])
