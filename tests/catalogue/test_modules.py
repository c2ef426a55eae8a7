"""Runs whole modules, for the faults that no single operation shows."""

import struct

import pytest
from support.cases.modules import MODULES, P, kernel
from support.opencl import Launch
from support.running import legalized

import legalize


@pytest.mark.parametrize("name", MODULES)
def test_a_module(name, runtime, to_spirv):
    binary = to_spirv(kernel(*MODULES[name]).encode())
    assert runtime.run(binary, [Launch("k", [bytearray(4)])]) == [[struct.pack("i", 7)]]


def test_booleans_as_kernel_arguments_are_bytes(runtime, to_spirv):
    code = """
    %steps = call <8 x i32> @llvm.stepvector()
    %lanes = select <8 x i1> %mask, <8 x i32> %steps, <8 x i32> zeroinitializer
    %sum = call i32 @llvm.vector.reduce.add(<8 x i32> %lanes)
    %r = select i1 %flag, i32 %sum, i32 -1"""
    binary = to_spirv(kernel(code, "", ", i1 %flag, <8 x i1> %mask").encode())
    launches = [Launch("k", [bytearray(4), flag, b"\x24"]) for flag in (b"\1", b"\0")]
    assert runtime.run(binary, launches) == [[struct.pack("i", x)] for x in (7, -1)]


def test_a_counted_loop_stops_at_its_bound(runtime, to_spirv):
    """Without `NoSignedWrap`, Intel's CPU runtime rounds the count up to its vector length."""
    code = f"""
    br label %test
    test:
    %i = phi i32 [0, %entry], [%next, %body]
    %more = icmp sle i32 %i, %last
    br i1 %more, label %body, label %done
    body:
    %at = sext i32 %i to i64
    %p = getelementptr inbounds i32, {P} %out, i64 %at
    store i32 %i, {P} %p
    %next = add nsw i32 %i, 1
    br label %test
    done:
    %r = add i32 0, 0"""
    binary = to_spirv(kernel(code, "", ", i32 %last").encode())
    assert b"SPV_KHR" not in binary
    ((written,),) = runtime.run(binary, [Launch("k", [bytearray(80), struct.pack("i", 9)])])
    assert struct.unpack("20i", written) == (*range(10), *[0] * 10)


#: Ways for `%mask` to be `<i16 22, i16 22, i16 22, i16 -1>`.
MASKS = {
    "a constant": "%mask = bitcast {mask} to <4 x i16>",
    "on the stack": """%slot = alloca <4 x i16>
        store {mask}, ptr %slot
        %mask = load <4 x i16>, ptr %slot""",
    "from a loop": """br label %loop
        loop:
        %turn = phi i32 [0, %entry], [%next, %loop]
        %mask = phi <4 x i16> [%x, %entry], [{lanes}, %loop]
        %next = add i32 %turn, 1
        %more = icmp ult i32 %turn, 3
        br i1 %more, label %loop, label %done
        done:""",
}


@pytest.mark.parametrize("source", MASKS)
def test_or_with_a_lane_of_ones_sets_that_lane(runtime, to_spirv, source):
    lanes = "<i16 22, i16 22, i16 22, i16 -1>"
    code = f"""
    %x = load <4 x i16>, {P} %io
    {MASKS[source].format(lanes=lanes, mask=f"<4 x i16> {lanes}")}
    %mixed = shufflevector <4 x i16> %x, <4 x i16> splat (i16 1),
                           <4 x i32> <i32 4, i32 5, i32 6, i32 0>
    %set = or <4 x i16> %mixed, %mask
    %shifted = shl <4 x i16> %set, %x
    store <4 x i16> %shifted, {P} %io
    %r = add i32 0, 0"""
    binary = to_spirv(kernel(code, "", f", {P} %io").encode())
    given = bytearray(struct.pack("4h", 0, 1, 2, 3))
    ((_, written),) = runtime.run(binary, [Launch("k", [bytearray(4), given])])
    assert struct.unpack("4h", written) == (23, 46, 92, -8)


def test_atomic_accesses_and_fences_stay_so(disassemble):
    code = f"""
    %r = load atomic i32, {P} %out acquire, align 4
    fence syncscope("workgroup") release
    store atomic i32 1, {P} %out syncscope("device") seq_cst, align 4"""
    assembly = disassemble(kernel(code, ""), "-all")
    assert "OpAtomicLoad %uint %out" in assembly and "%uint_770" in assembly
    assert "OpMemoryBarrier %uint_2 %uint_772" in assembly
    assert "OpAtomicStore %out %uint_1 %uint_784 %uint_1" in assembly


def test_in_text_a_vector_of_pointers_that_crosses_a_call_stays():
    source = f'target triple = "spirv64"\ndefine void @f(<2 x {P}> %v) {{ ret void }}'
    assert f"@f(<2 x {P}> %v)" in legalized(source)
    assert f"@f({{ {P}, {P} }} %v)" in legalized(source, emit="spirv")


def test_functions_that_are_renamed_are_still_checked_and_kernels_keep_their_names():
    source = f"""
    define internal spir_func i24 @_ZL4nexti(i24 %x) {{ ret i24 %x }}
    define internal spir_kernel void @rotate({P} %p) {{ store i24 1, {P} %p ret void }}"""
    result = legalize.legalize(source, emit="spirv", check=True)
    assert result.statistics["check: functions proved"] == 2
    assert b"rotate\0" in result.output and b".rotate" not in result.output
