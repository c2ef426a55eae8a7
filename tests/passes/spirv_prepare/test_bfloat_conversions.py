"""Intel's `bfloat` conversions, on a device that lacks their extension."""

import random
import struct

import pytest
from support.opencl import Launch
from support.paths import fault

from legalize import legalize

#: Ties of both parities, their neighbours, the step to infinity, NaNs and subnormals.
LOWER_HALVES = (0, 1, 0x7FFF, 0x8000, 0x8001, 0xFFFF)
UPPER_HALVES = (0, 1, 0x7F, 0x3F80, 0x3F81, 0x7F7E, 0x7F7F, 0x7F80, 0x7FBF, 0x7FFF)
WORDS = [
    sign << 31 | upper << 16 | lower
    for sign in (0, 1)
    for upper in UPPER_HALVES
    for lower in LOWER_HALVES
] + random.Random(0).choices(range(1 << 32), k=120)
SPELLINGS = {
    "float": ("_Z27__spirv_ConvertFToBF16INTELf", "_Z27__spirv_ConvertBF16ToFINTELs"),
    "<4 x float>": ("__spirv_ConvertFToBF16INTEL", "__spirv_ConvertBF16ToFINTEL"),
    "<2 x float>": (
        "_Z34intel_convert_bfloat162_as_ushort2Dv2_f",
        "_Z33intel_convert_as_bfloat162_float2Dv2_t",
    ),
}


def is_nan(word):
    return word & 0x7FFFFFFF > 0x7F800000


def rounded(word):
    """Within one exponent the bits are as evenly spaced as the values, and `round` picks even."""
    return "nan" if is_nan(word) else round(word / 65536) * 65536


def round_trip(ty):
    (narrow, widen), bits = SPELLINGS[ty], ty.replace("float", "i16")
    return f"""target triple = "spirv64"
    declare spir_func i64 @_Z13get_global_idj(i32)
    declare spir_func {bits} @{narrow}({ty})
    declare spir_func {ty} @{widen}({bits})
    define spir_kernel void @k(ptr addrspace(1) %all) {{
      %i = call spir_func i64 @_Z13get_global_idj(i32 0)
      %p = getelementptr {ty}, ptr addrspace(1) %all, i64 %i
      %x = load {ty}, ptr addrspace(1) %p
      %narrow = call spir_func {bits} @{narrow}({ty} %x)
      %wide = call spir_func {ty} @{widen}({bits} %narrow)
      store {ty} %wide, ptr addrspace(1) %p
      ret void
    }}"""


@pytest.mark.parametrize(("ty", "lanes"), [*zip(SPELLINGS, (1, 4, 2), strict=True)])
def test_they_round_to_nearest_even_and_keep_a_nan(intel, ty, lanes):
    binary = legalize(round_trip(ty), emit="spirv").output
    launch = Launch("k", [bytearray(struct.pack(f"{len(WORDS)}I", *WORDS))], len(WORDS) // lanes)
    got = struct.unpack(f"{len(WORDS)}I", intel.run(binary, [launch])[0][0])
    assert ["nan" if is_nan(word) else word for word in got] == list(map(rounded, WORDS))


@pytest.mark.parametrize(("device", "has_them"), [("mtl", False), ("dg2", True)])
def test_a_device_that_has_them_keeps_them(intel, device, has_them):
    source = fault("bf16-convert-builtin.ll")
    binary = legalize(source, emit="spirv", mcpu=[device, "intel-cpu"]).output
    assert (b"SPV_INTEL_bfloat16_conversion" in binary) == has_them
    launch = Launch("k", [bytearray(struct.pack("d", 1 + 3 / 256)), bytearray(64)])
    assert struct.unpack_from("d", intel.run(binary, [launch])[0][1]) == (1 + 4 / 256,)
