"""With 32-bit words and 64-bit pointers a builtin keeps its `long`, and is lowered all the same."""

import struct

from support.paths import fault


def test_conversions_extend_and_saturate(opencl, to_spirv):
    source = fault("convert-long-vector-32bit-words.ll").encode()
    buffers = [struct.pack("2i", -1, -2), bytes(16), struct.pack("2q", 2**40, -(2**40)), bytes(8)]
    _, wide, _, narrow = opencl(to_spirv(source, "--legal-widths=8,16,32"))("k", buffers)
    assert (wide, narrow) == (struct.pack("2q", -1, -2), struct.pack("2i", 2**31 - 1, -(2**31)))


def test_any_looks_at_the_sign_bits(opencl, to_spirv):
    source = fault("any-long-vector-32bit-words.ll").encode()
    run = opencl(to_spirv(source, "--legal-widths=8,16,32"))
    found = [run("k", [struct.pack("2q", *lanes)])[0][0] for lanes in ((2, 2**31), (2, -1))]
    assert found == [0, 1]
