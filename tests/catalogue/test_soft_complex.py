"""The complex product and quotient that clang calls for, on a device without `double`."""

import struct
from pathlib import Path


def test_complex_numbers_on_a_device(clang, to_spirv, opencl):
    run = opencl(to_spirv(clang(Path(__file__).with_name("complex-product.clcpp"))))
    _, found = run("k", [struct.pack("4d", -11, 3, 2, 2), bytes(32)])
    assert struct.unpack("4d", found) == (-28, -16, -2, 3.5)
