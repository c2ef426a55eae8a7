"""LLVM's host back end runs the input, and is the oracle."""

import random
import re
from pathlib import Path

import pytest
from support.running import jit, legalized, on_buffers

import legalize

P = "ptr addrspace(1)"
PASSES = "lower-gather-scatter,type-legalizer,spirv-prepare"
STEPS = "<i8 0, i8 1, i8 2, i8 3>"
#: How the indices come from %all, a splat of an i8; and the class when every lane is on.
INDICES = {
    "uniform": ("%x = sext <4 x i8> %all to <4 x i64>", "broadcast"),
    "in a row": (
        "%w = sext <4 x i8> %all to <4 x i64> %x = add <4 x i64> %w, " + STEPS.replace("i8", "i64"),
        "contiguous",
    ),
    "wrapping": (f"%w = add <4 x i8> %all, {STEPS} %x = sext <4 x i8> %w to <4 x i64>", "gather"),
    "wrong flag": (
        f"%h = and <4 x i8> %all, splat (i8 127) %w = add nuw <4 x i8> %h, {STEPS}\n"
        "%x = sext <4 x i8> %w to <4 x i64>",
        "gather",
    ),
    "disjoint": (
        f"%h = shl <4 x i8> %all, splat (i8 2) %w = or disjoint <4 x i8> %h, {STEPS}\n"
        "%x = zext <4 x i8> %w to <4 x i64>",
        "contiguous",
    ),
    "colliding": (
        "%n = trunc <4 x i8> %all to <4 x i3> %w = mul <4 x i3> %n, <i3 1, i3 2, i3 1, i3 3>\n"
        "%x = sext <4 x i3> %w to <4 x i64>",
        "gather",
    ),
}


def kernel(access, element, indices, mask):
    ty, code = f"<4 x {element}>", INDICES[indices][0]
    address = f"{P} align 1 %middle" if access in ("load", "store") else f"<4 x {P}> align 1 %p"
    if access in ("gather", "load"):
        call = f"%v = call {ty} @llvm.masked.{access}({address}, <4 x i1> {mask}, {ty} %data)"
        call += f" store {ty} %v, {P} %control, align 1"
    else:
        call = f"call void @llvm.masked.{access}({ty} %data, {address}, <4 x i1> {mask})"
    pointers = f"%p = getelementptr {element}, {P} %middle, <4 x i64> %x" if "%p" in address else ""
    return f"""
    target triple = "spirv64"
    define spir_kernel void @k({P} %control, {P} %memory) {{
      %i = load i8, {P} %control
      %at = getelementptr i8, {P} %control, i32 1
      %byte = load i8, {P} %at
      %bits = trunc i8 %byte to i4
      %mask = bitcast i4 %bits to <4 x i1>
      %data = load {ty}, {P} %control, align 1
      %one = insertelement <4 x i8> poison, i8 %i, i32 0
      %all = shufflevector <4 x i8> %one, <4 x i8> poison, <4 x i32> zeroinitializer
      {code}
      %middle = getelementptr i8, {P} %memory, i32 1024
      {pointers}
      {call}
      ret void
    }}"""


def inputs():
    rng = random.Random(0)
    for index in (0, 5, 126, 127, 254, 255):
        for mask in range(16):
            yield [bytes([index, mask]) + rng.randbytes(30), rng.randbytes(4096)]


@pytest.mark.parametrize("element", ["i32", "i24"])
@pytest.mark.parametrize("mask", ["%mask", "splat (i1 true)", "<i1 0, i1 1, i1 1, i1 0>"])
@pytest.mark.parametrize("indices", INDICES)
@pytest.mark.parametrize("access", ["gather", "scatter"])
def test_gathers_and_scatters(access, indices, mask, element):
    source = kernel(access, element, indices, mask)
    result = legalize.legalize(source)
    kind = INDICES[indices][1]
    is_spoilt = kind == "contiguous" and (element == "i24" or "splat" not in mask)
    assert result.diagnostics[0].message == f"lowered as {'gather' if is_spoilt else kind}"
    assert "llvm.masked" not in result.text and "x ptr" not in result.text
    before, after = jit(source), jit(result.text, optimize=True)
    for given in inputs():
        assert on_buffers(after, "k", *given) == on_buffers(before, "k", *given)


@pytest.mark.parametrize("mask", ["%mask", "splat (i1 true)"])
@pytest.mark.parametrize("access", ["load", "store"])
def test_masked_loads_and_stores(access, mask):
    source = kernel(access, "i16", "uniform", mask)
    before, after = jit(source), jit(legalized(source))
    for given in inputs():
        assert on_buffers(after, "k", *given) == on_buffers(before, "k", *given)


def test_a_lane_that_is_off_touches_nothing():
    source = """
    define void @f(ptr %p) {
      %byte = load i8, ptr %p
      %on = trunc i8 %byte to i1
      %mask = insertelement <2 x i1> <i1 true, i1 true>, i1 %on, i32 1
      %pointers = insertelement <2 x ptr> zeroinitializer, ptr %p, i32 0
      %v = call <2 x i8> @llvm.masked.gather(<2 x ptr> %pointers, <2 x i1> %mask,
                                             <2 x i8> splat (i8 9))
      call void @llvm.masked.scatter(<2 x i8> %v, <2 x ptr> %pointers, <2 x i1> %mask)
      store <2 x i8> %v, ptr %p
      ret void
    }"""
    assert on_buffers(jit(legalized(source, passes=PASSES)), "f", b"\x02\x00") == [b"\x02\x09"]


def test_output_of_the_loop_vectorizer(clang):
    ir = clang(
        Path(__file__).parent / "vectorized.c", "-mavx512f", "-mavx512vl", target="x86_64-linux-gnu"
    )
    source = re.sub(r'"target-features"="[^"]*"', "", ir.decode())  # this machine may lack them
    assert all(f"@llvm.masked.{name}" in source for name in ("gather", "scatter"))
    before, after, rng = jit(source), jit(legalized(source, passes=PASSES)), random.Random(0)
    for name in ["gather", "scatter"] * 20:
        given = [rng.randbytes(256), rng.randbytes(256)]
        assert on_buffers(after, name, *given) == on_buffers(before, name, *given) != given


@pytest.mark.parametrize(
    ("access", "element", "indices", "mask"),
    [
        ("gather", "i24", "wrapping", "%mask"),
        ("gather", "i32", "uniform", "%mask"),
        ("scatter", "i32", "colliding", "%mask"),
        ("scatter", "i32", "in a row", "splat (i1 true)"),
        ("load", "i16", "uniform", "%mask"),
    ],
)
def test_on_the_opencl_runtime(access, element, indices, mask, to_spirv, opencl):
    source = kernel(access, element, indices, mask)
    before, run = jit(source), opencl(to_spirv(source.encode()))
    for given in inputs():
        assert run("k", given) == on_buffers(before, "k", *given)


def test_a_long_vector_of_pointers_built_lane_by_lane():
    """Lane 0 is replaced, lane 1 is a constant expression, and the first chain is used twice."""
    count, pointers = 300, "<300 x ptr>"
    start = ", ".join(["ptr null", "ptr getelementptr (i8, ptr @g, i64 1)", *["ptr null"] * 298])
    steps = "".join(
        f"%p{k} = getelementptr i8, ptr %in, i32 {count - k}\n"
        f"%v{k} = insertelement {pointers} %v{k - 1}, ptr %p{k}, i32 {k}\n"
        for k in range(2, count)
    )
    every_lane = "<300 x i1> splat (i1 1), <300 x i8> poison"
    gather = f"call <300 x i8> @llvm.masked.gather({pointers} {{}}, {every_lane})"
    source = f"""@g = constant [2 x i8] c"ab"
    define void @f(ptr %in, ptr %first, ptr %second) {{
      %v1 = insertelement {pointers} <{start}>, ptr %in, i32 0
      {steps} %x = {gather.format("%v299")}
      %again = insertelement {pointers} %v299, ptr @g, i32 0
      %y = {gather.format("%again")}
      store <300 x i8> %x, ptr %first, align 1
      store <300 x i8> %y, ptr %second, align 1
      ret void
    }}"""
    text = legalized(source, passes="lower-gather-scatter")
    assert pointers not in text
    data = random.Random(0).randbytes(count)
    _, first, second = on_buffers(jit(text), "f", data, bytes(count), bytes(count))
    assert (first, second) == (data[:1] + b"b" + data[298:0:-1], b"ab" + data[298:0:-1])
