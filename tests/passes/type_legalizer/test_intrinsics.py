"""The rarer intrinsics and constants, run against Python."""

import math
import struct

import pytest
from support.running import Program, jit, legalized, on_buffers


def test_carryless_multiplication():
    source = (
        "define i70 @f(i70 %x, i70 %y) { %r = call i70 @llvm.clmul(i70 %x, i70 %y) ret i70 %r }"
    )
    rows, meant = [(3**k % 2**70, 7**k % 2**70) for k in range(60)], []
    for x, y in rows:
        meant.append(0)
        for index in range(70):
            meant[-1] ^= (x << index) * (y >> index & 1) % 2**70
    assert Program(source, 70).run("f", rows, [70, 70], 70) == meant


def test_active_lanes():
    source = """
    define i5 @f(i3 %base, i3 %limit) {
      %mask = call <5 x i1> @llvm.get.active.lane.mask(i3 %base, i3 %limit)
      %r = bitcast <5 x i1> %mask to i5
      ret i5 %r
    }"""
    rows = [(base, limit) for base in range(8) for limit in range(8)]
    meant = [sum((base + k < limit) << k for k in range(5)) for base, limit in rows]
    assert Program(source, 8).run("f", rows, [3, 3], 5) == meant


def test_exponents_and_rounding():
    source = """
    define i24 @f(i64 %bits, i5 %power) {
      %real = bitcast i64 %bits to double
      %scaled = call double @llvm.ldexp(double %real, i5 %power)
      %pair = call { double, i24 } @llvm.frexp(double %scaled)
      %exponent = extractvalue { double, i24 } %pair, 1
      %whole = call i24 @llvm.lround(double %scaled)
      %r = add i24 %exponent, %whole
      ret i24 %r
    }"""
    cases = [(real, power) for real in (0.001, 2.5, 100.75) for power in (-16, -1, 0, 15)]
    rows = [(struct.unpack("Q", struct.pack("d", real))[0], power % 32) for real, power in cases]
    scaled = [math.ldexp(*case) for case in cases]
    meant = [(math.frexp(x)[1] + math.floor(x + 0.5)) % 2**24 for x in scaled]
    assert Program(source, 64).run("f", rows, [64, 5], 24) == meant


def test_lane_addresses_masked_loads_and_constant_bitcasts():
    source = """
    target datalayout = "e-i64:64-i128:128"
    @nibbles = constant i64 bitcast (<16 x i4> splat (i4 3) to i64)
    define void @f(ptr %p) strictfp {
      %x = load i64, ptr @nibbles
      %lane = getelementptr <2 x i128>, ptr %p, i32 0, i32 1
      store i64 %x, ptr %lane, align 1
      %v = call <5 x i8> @llvm.masked.load(ptr %lane, <5 x i1> <i1 1, i1 0, i1 1, i1 0, i1 1>,
                                           <5 x i8> splat (i8 7))
      store <5 x i8> %v, ptr %p, align 1
      %sum = call <1 x float> @llvm.experimental.constrained.fadd(<1 x float> <float 1.0>,
        <1 x float> <float 1.0>, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
      %third = getelementptr i32, ptr %p, i32 2
      store <1 x float> %sum, ptr %third, align 1
      ret void
    }"""
    meant = b"\x33\x07\x33\x07\x33\0\0\0" + struct.pack("f4x", 2.0) + b"\x33" * 8
    assert on_buffers(jit(legalized(source)), "f", bytes(24)) == [meant]


@pytest.mark.parametrize(("count", "width"), [(5, 1), (3, 4), (4, 1), (2, 32), (70, 1)])
def test_the_first_lane_that_is_set(count, width):
    bits = count * width
    source = f"""
    define i9 @f(i{bits} %bits) {{
      %v = bitcast i{bits} %bits to <{count} x i{width}>
      %r = call i9 @llvm.experimental.cttz.elts(<{count} x i{width}> %v, i1 false)
      ret i9 %r
    }}"""
    rows = [[0], *([(-1 << at) % 2**bits] for at in range(bits))]
    meant = [count, *(at // width for at in range(bits))]
    assert Program(source, max(bits, 9)).run("f", rows, [bits], 9) == meant


@pytest.mark.parametrize("widths", [(8, 16, 32, 64), (8, 16, 32)])
@pytest.mark.parametrize(
    ("pattern", "counter", "element"),
    [
        ("i24 u0x030201", "i64", b"\1\2\3."),
        ("i128 258", "i5", (258).to_bytes(16, "little")),
        ("i16 258", "i70", b"\2\1"),
        ("<8 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0>", "i32", b"\5"),
    ],
)
def test_filling_with_a_pattern(pattern, counter, element, widths):
    source = f"""
    define void @f(ptr %p, ptr %count) {{
      %n = load {counter}, ptr %count, align 1
      call void @llvm.experimental.memset.pattern(ptr %p, {pattern}, {counter} %n, i1 false)
      ret void
    }}"""
    engine = jit(legalized(source, widths=widths))
    for count in (0, 1, 3):
        filled, _ = on_buffers(engine, "f", b"." * 64, count.to_bytes(16, "little"))
        assert filled == (element * count).ljust(64, b".")
