"""Whole modules, for the faults that no single operation shows. Each kernel writes 7."""

import struct

import pytest
from support.opencl import Launch
from support.running import legalized

import legalize

P = "ptr addrspace(1)"
LONG = "a" * 69_996 + r"\07\00\00\00"
#: The code that computes `%r`, and what it needs outside the kernel.
MODULES = {
    "a variable in address space 0 lasts from call to call": (
        """call spir_func void @bump()
        call spir_func void @bump()
        call void @llvm.memcpy(ptr getelementptr (i32, ptr @g, i32 1), ptr @g, i64 4, i1 false)
        %r = load i32, ptr getelementptr (i32, ptr @g, i32 1)""",
        """@g = internal global [2 x i32] [i32 5, i32 0]
        define internal spir_func void @bump() noinline {
          %old = atomicrmw add ptr @g, i32 1 monotonic
          ret void
        }""",
    ),
    "a constant in address space 0 that is passed on": (
        "%r = call spir_func i32 @second(ptr @table)",
        """@table = internal constant [2 x i32] [i32 1, i32 7]
        define internal spir_func i32 @second(ptr %p) noinline {
          %at = getelementptr i32, ptr %p, i32 1
          %x = load i32, ptr %at
          ret i32 %x
        }""",
    ),
    "an alloca in a loop": (
        """br label %loop
        loop:
        %turn = phi i32 [0, %entry], [%r, %loop]
        %slot = alloca i32
        store volatile i32 %turn, ptr %slot
        %same = load volatile i32, ptr %slot
        %r = add i32 %same, 1
        %more = icmp ult i32 %r, 7
        br i1 %more, label %loop, label %done
        done:""",
        "",
    ),
    "inline definitions": (
        "%r = call spir_func i32 @f()",
        f"""@c = available_externally addrspace(1) constant i32 7
        define available_externally hidden spir_func i32 @f() {{
          %x = load i32, {P} @c
          ret i32 %x
        }}""",
    ),
    "a builtin without mangling": (
        "%r = call spir_func i32 @popcount(i32 127)",
        "declare spir_func i32 @popcount(i32)",
    ),
    "undefined variables": (
        f"""%x = load volatile i32, ptr addrspace(2) @c
        store volatile i32 7, {P} @g
        %r = load volatile i32, {P} @g""",
        "@g = internal addrspace(1) global i32 undef\n@c = addrspace(2) constant i32 undef",
    ),
    "a list of what is used": (
        "%r = add i32 3, 4",
        '@llvm.used = appending addrspace(1) global [1 x ptr] [ptr @k], section "llvm.metadata"',
    ),
    "a long table": (
        f"%r = load i32, {P} getelementptr (i8, {P} @g, i32 70004)",
        f'@g = addrspace(1) constant {{ i64, [70000 x i8] }} {{ i64 1, [70000 x i8] c"{LONG}" }}',
    ),
    "a reduction of three truncated lanes": (
        f"""%zero = load i32, {P} %out
        %wide = insertelement <3 x i32> <i32 0, i32 256, i32 7>, i32 %zero, i32 0
        %bytes = trunc <3 x i32> %wide to <3 x i8>
        %most = call i8 @llvm.vector.reduce.umax(<3 x i8> %bytes)
        %r = zext i8 %most to i32""",
        "",
    ),
    "a reduction of a constant": (
        f"""%sum = call i32 @llvm.vector.reduce.xor(<2 x i32> <i32 0, i32 536870912>)
        %pair = insertvalue {{ i16, i16 }} zeroinitializer, i16 1, 0
        store {{ i16, i16 }} %pair, {P} %out
        %zero = and i32 %sum, 3
        %r = add i32 %zero, 7""",
        "",
    ),
    "accesses through a frozen pointer": (
        f"""%slot = alloca {P}
        %same = call spir_func ptr @same(ptr %slot)
        %frozen = freeze ptr %same
        store {P} @g, ptr %frozen
        %p = load {P}, ptr %frozen
        %r = load i32, {P} %p""",
        """@g = addrspace(1) global i32 7
        define internal spir_func ptr @same(ptr %p) noinline { ret ptr %p }""",
    ),
    "a constant with undefined padding": (
        """%v = call spir_func %padded @make()
        %r = extractvalue %padded %v, 2""",
        """%padded = type { i8, [3 x i8], i32 }
        define internal spir_func %padded @make() noinline {
          ret %padded { i8 1, [3 x i8] undef, i32 7 }
        }""",
    ),
    "an array of structs is copied as a value": (
        f"""%v = load [2 x {{ i32, i32 }}], {P} getelementptr (i8, {P} @g, i32 4)
        store [2 x {{ i32, i32 }}] %v, {P} @copy
        %r = load i32, {P} getelementptr (i8, {P} @copy, i32 12)""",
        """@g = addrspace(1) global [5 x i32] [i32 1, i32 2, i32 3, i32 4, i32 7]
        @copy = addrspace(1) global [4 x i32] zeroinitializer""",
    ),
    "an address is stored in an array through a generic pointer": (
        f"""%slots = alloca [2 x {P}]
        %at = getelementptr inbounds [2 x {P}], ptr %slots, i64 0, i64 1
        %generic = addrspacecast ptr %at to ptr addrspace(4)
        store {P} @g, ptr addrspace(4) %generic
        %p = load {P}, ptr addrspace(4) %generic
        %r = load i32, {P} %p""",
        "@g = addrspace(1) global { i32, i64 } { i32 7, i64 0 }",
    ),
    "an index from a frozen pointer": (
        f"""%same = call spir_func {P} @same({P} @g)
        %frozen = freeze {P} %same
        %again = freeze {P} %frozen
        %at = getelementptr inbounds [2 x i32], {P} %again, i64 1, i64 1
        %r = call spir_func i32 @read({P} %at)""",
        f"""@g = addrspace(1) global [4 x i32] [i32 1, i32 2, i32 3, i32 7]
        define internal spir_func {P} @same({P} %p) noinline {{ ret {P} %p }}
        define internal spir_func i32 @read({P} %p) noinline {{
          %x = load i32, {P} %p
          ret i32 %x
        }}""",
    ),
    "an atomic on a pointer from a call": (
        f"""%same = call spir_func {P} @same({P} @g)
        %old = atomicrmw add {P} %same, i32 1 monotonic
        %swap = cmpxchg {P} %same, i32 8, i32 1 monotonic monotonic
        store atomic i32 %old, {P} %same monotonic, align 4
        %r = load atomic i32, {P} %same monotonic, align 4""",
        f"""@g = addrspace(1) global [4 x i8] c"\\07\\00\\00\\00", align 4
        define internal spir_func {P} @same({P} %p) noinline {{ ret {P} %p }}""",
    ),
    "a struct is stored, and so is a vector out of it": (
        f"""%pair = load {{ <2 x i32> }}, {P} @g
        store {{ <2 x i32> }} %pair, {P} @copy
        %lanes = extractvalue {{ <2 x i32> }} %pair, 0
        store <2 x i32> %lanes, {P} @copy
        %r = load i32, {P} getelementptr (i8, {P} @copy, i32 4)""",
        """@g = addrspace(1) global { <2 x i32> } { <2 x i32> <i32 1, i32 7> }
        @copy = addrspace(1) global <2 x i32> zeroinitializer""",
    ),
    "a struct is stored, and so is a vector that a call makes of it": (
        f"""%single = load {{ i32 }}, {P} @g
        store {{ i32 }} %single, {P} @copy
        %lanes = call spir_func <2 x i32> @spread({{ i32 }} %single)
        store <2 x i32> %lanes, {P} @copy
        %r = load i32, {P} getelementptr (i8, {P} @copy, i32 4)""",
        """@g = addrspace(1) global i32 7
        @copy = addrspace(1) global <2 x i32> zeroinitializer
        define internal spir_func <2 x i32> @spread({ i32 } %single) {
          %x = extractvalue { i32 } %single, 0
          %lanes = insertelement <2 x i32> zeroinitializer, i32 %x, i32 1
          ret <2 x i32> %lanes
        }""",
    ),
    "a copy whose size the back end finds to be zero": (
        f"""%size = and i64 16, 15
        call void @llvm.memcpy({P} @g, {P} %out, i64 %size, i1 false)
        %r = load i32, {P} @g""",
        "@g = addrspace(1) global i32 7",
    ),
    "a choice among the addresses of held pointers is also read as bytes": (
        f"""%first = getelementptr inbounds [2 x {P}], {P} @table, i64 0, i64 1
        %second = getelementptr inbounds [2 x {P}], {P} @table, i64 1, i64 1
        store {P} @seven, {P} getelementptr (i8, {P} @table, i64 24)
        %is_set = load volatile i1, {P} @flag
        %at = select i1 %is_set, {P} %second, {P} %first
        %p = load {P}, {P} %at
        call spir_func void @peek({P} %at)
        %r = load i32, {P} %p""",
        f"""@flag = addrspace(1) global i8 1
        @seven = addrspace(1) global i32 7
        @table = addrspace(1) global [4 x {P}] zeroinitializer
        define internal spir_func void @peek({P} %p) noinline {{
          %part = load volatile i16, {P} %p
          ret void
        }}""",
    ),
    "an invoke": (
        """%r = invoke spir_func i32 @f() to label %fine unwind label %thrown
        thrown:
        %exception = landingpad { ptr, i32 } cleanup
        resume { ptr, i32 } %exception
        fine:""",
        "define internal spir_func i32 @f() { ret i32 7 }",
    ),
    **{
        f"stack memory aligned to {align}": (
            f"""%m = alloca i32, align {align}
            call void @llvm.lifetime.start(ptr %m)
            store volatile i32 7, ptr %m
            %address = ptrtoint ptr %m to i32
            %misalignment = and i32 %address, {align - 1}
            %x = load volatile i32, ptr %m
            %r = add i32 %x, %misalignment""",
            "",
        )
        for align in (128, 1024)
    },
    **{
        f"a frozen overflow is one value, {how}": (
            f"""%zero = load i32, {P} %out
            %top = xor i32 %zero, 2147483647
            {overflow}
            %x = freeze i32 %over
            %larger = icmp sgt i32 %x, %top
            %r = select i1 %larger, i32 0, i32 7""",
            "define internal spir_func i32 @next(i32 %x) { %y = add nsw i32 %x, 1 ret i32 %y }",
        )
        for how, overflow in {
            "directly": "%over = add nsw i32 %top, 1",
            "through an intrinsic": "%y = add nsw i32 %top, 1\n"
            "%over = call i32 @llvm.smax(i32 %y, i32 -5)",
            "from a callee": "%over = call spir_func i32 @next(i32 %top)",
        }.items()
    },
}


def kernel(code, outside, parameters=""):
    return f"""
    target triple = "spirv64"
    {outside}
    define spir_kernel void @k({P} %out{parameters}) personality ptr null {{
    entry:
      {code}
      store i32 %r, {P} %out
      ret void
    }}"""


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
