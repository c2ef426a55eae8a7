"""Variables keep their size and layout, and stores reach them by whatever way the address comes.
Most kernels write 7."""

import itertools
import re
import struct

import pytest
from support.opencl import Launch

import legalize

G, L, GENERIC = "ptr addrspace(1)", "ptr addrspace(3)", "ptr addrspace(4)"
LOCALS = """
@a = internal addrspace(3) global [8 x i32] undef, align 16
@b = internal addrspace(3) global [8 x i32] undef, align 16"""
#: Local memory keeps what earlier kernels left, so a lost store shows only with a new value.
MARKS = itertools.count(1000)


def kernel(code, outside=""):
    """`%one` is 1, which no compiler knows."""
    return f"""
    target triple = "spirv64"
    {outside}
    define spir_kernel void @k({G} %out) {{
    entry:
      %one = load i32, {G} %out
      %seven = add i32 %one, 6
      {code}
      store i32 %r, {G} %out
      ret void
    }}"""


@pytest.fixture
def result(runtime, to_spirv):
    def run(code, outside="", *options):
        binary = to_spirv(kernel(code, outside).encode(), *options)
        ((written,),) = runtime.run(binary, [Launch("k", [bytearray(struct.pack("i", 1))])])
        return struct.unpack("i", written)[0]

    return run


PICK = """
define internal spir_func ptr @pick(i32 %which, ptr %x, ptr %y) noinline {
  %first = trunc i32 %which to i1
  %p = select i1 %first, ptr %x, ptr %y
  ret ptr %p
}"""
#: The back end would shrink `slot`, which has this many bytes.
SHRUNK = {
    "a pointer that is passed on": (
        8,
        f"""%slot = alloca {G}
        %other = alloca {G}
        store {G} %out, ptr %slot
        store {G} null, ptr %other
        %p = call spir_func ptr @pick(i32 %one, ptr %slot, ptr %other)
        %q = load {G}, ptr %p
        %x = load i32, {G} %q
        %r = add i32 %x, 6""",
        PICK,
    ),
    "an array that is first used by a phi": (
        32,
        f"""br label %loop
        loop:
        %turn = phi i32 [%one, %entry], [%next, %body]
        %p = phi {L} [@first, %entry], [@slot, %body]
        %more = icmp sgt i32 %turn, 0
        br i1 %more, label %body, label %done
        body:
        store <8 x i32> splat (i32 7), {L} @slot, align 16
        %next = sub i32 %turn, 1
        br label %loop
        done:
        %r = load i32, {L} %p""",
        """@first = internal addrspace(3) global i8 undef, align 16
        @slot = internal addrspace(3) global [32 x i8] undef, align 16""",
    ),
    "a struct whose first member is a pointer": (
        16,
        f"""%slot = alloca {{ {G}, i32, i32 }}
        %last = getelementptr i8, ptr %slot, i32 12
        store i32 6, ptr %last
        store {G} %out, ptr %slot
        %p = load {G}, ptr %slot
        store volatile {G} %p, ptr %slot
        %y = load volatile i32, ptr %last
        %r = add i32 %one, %y""",
        "",
    ),
    "a struct that holds a handle": (
        24,
        f"""%slot = alloca {{ {G}, i32, i32, target("spirv.Event") }}
        %last = getelementptr i8, ptr %slot, i32 12
        store i32 6, ptr %last
        store {G} %out, ptr %slot
        %p = load {G}, ptr %slot
        store volatile {G} %p, ptr %slot
        %y = load volatile i32, ptr %last
        %r = add i32 %one, %y""",
        "",
    ),
}


@pytest.mark.parametrize("name", SHRUNK)
def test_a_variable_keeps_its_size(name, result, disassemble):
    size, code, outside = SHRUNK[name]
    assembly = disassemble(kernel(code, outside), "-all")
    assert re.search(rf"%slot = OpVariable %\w+_arr_uchar_uint_{size}(_\d)? ", assembly)
    assert result(code, outside) == 7


def test_a_variable_keeps_its_own_decorations(disassemble):
    outside = """@g = addrspace(1) global i32 0, !spirv.Decorations !0
    !0 = !{!1}
    !1 = !{i32 21}"""
    assembly = disassemble(kernel(f"%r = load i32, {G} @g", outside), "-all")
    assert "OpDecorate %g Volatile" in assembly


PACKED = f"<{{ i8, {G} }}>"


@pytest.mark.parametrize(
    ("initializer", "offset"),
    [
        (f"{PACKED} <{{ i8 1, {G} @x }}>", 1),
        (f"{{ {PACKED}, i128 }} {{ {PACKED} <{{ i8 1, {G} @x }}>, i128 1 }}", 1),
        (f"[2 x {PACKED}] [{PACKED} zeroinitializer, {PACKED} <{{ i8 1, {G} @x }}>]", 10),
        (f"<{{ i8, [1 x {G}] }}> <{{ i8 1, [1 x {G}] [{G} @x] }}>", 1),
    ],
)
@pytest.mark.parametrize("runtime", ["intel"], indirect=True)
def test_an_initializer_stays_packed(initializer, offset, result):
    """PoCL gets such a struct wrong, also from OpenCL C."""
    code = f"""%p = load volatile {G}, {G} getelementptr (i8, {G} @g, i32 {offset}), align 1
    %r = load i32, {G} %p"""
    outside = f"@x = addrspace(1) global i32 7\n@g = addrspace(1) global {initializer}"
    assert result(code, outside) == 7


#: A variable, and the type of the pointer `%a` to it.
TARGETS = {
    "private": ("%a = alloca i32", "ptr"),
    "global": (f"%a = getelementptr i8, {G} @v, i32 0", G),
    "generic": (f"%a = addrspacecast {L} @b to {GENERIC}", GENERIC),
}
#: How `%pair` gives `%p`.
ROUTES = {
    "memory": """store {pair} %pair, ptr addrspace(1) @held
        store i8 5, ptr addrspace(1) @held
        %back = load {pair}, ptr addrspace(1) @held
        %p = extractvalue {pair} %back, 1""",
    "a call": "%p = call spir_func {pointer} @second({pair} %pair)",
}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("target", TARGETS)
def test_a_store_through_a_pointer_from_a_struct(target, route, result):
    address, pointer = TARGETS[target]
    pair = f"{{ i32, {pointer} }}"
    code = f"""{address}
    store i32 %one, {pointer} %a
    %pair = insertvalue {pair} zeroinitializer, {pointer} %a, 1
    {ROUTES[route].format(pair=pair, pointer=pointer)}
    store i32 %seven, {pointer} %p
    %r = load i32, {pointer} %a"""
    outside = f"""{LOCALS}
    @v = internal addrspace(1) global i32 0
    @held = internal addrspace(1) global {pair} zeroinitializer
    define spir_func {pointer} @second({pair} %pair) noinline {{
      %p = extractvalue {pair} %pair, 1
      ret {pointer} %p
    }}"""
    assert result(code, outside) == 7
    assert result(code, outside, "--legal-widths=8,16,32") == 7


PICKED_BY_A_LOOP = f"""store <8 x i32> zeroinitializer, {L} @a, align 16
    br label %loop
    loop:
    %turn = phi i32 [%one, %entry], [%next, %loop]
    %p = phi {L} [@a, %entry], [@b, %loop]
    %at = getelementptr i32, {L} @b, i32 %turn
    %x = mul i32 %turn, %seven
    store i32 %x, {L} %at
    %next = sub i32 %turn, 1
    %more = icmp sgt i32 %turn, 0
    br i1 %more, label %loop, label %done
    done:
    %read = getelementptr i32, {L} %p, i32 %one
    %r = load i32, {L} %read"""


def pick_after_a_loop(address):
    """The runtime unrolls the loop, and then forgets that `@a` is local in its other uses."""
    return f"""%slot = alloca {L}
    store volatile {L} null, ptr %slot
    %other = load volatile {L}, ptr %slot
    %turns = and i32 %one, 3
    %is_none = icmp eq i32 %turns, 0
    br i1 %is_none, label %done, label %loop
    loop:
    %turn = phi i32 [%turns, %entry], [%next, %loop]
    store volatile i32 2, {G} %out
    %next = add nsw i32 %turn, -1
    %is_last = icmp eq i32 %next, 0
    br i1 %is_last, label %done, label %loop
    done:
    %p = phi {L} [%other, %entry], [{address}, %loop]
    %r = load volatile i32, {L} %p"""


def through_memory(code, stored):
    return f"""%held = alloca [2 x {L}]
    {code}
    store {stored}, ptr %held
    %a = load {L}, ptr %held
    {pick_after_a_loop("%a")}"""


#: The runtime's optimizer follows `@a` along these to the `phi`.
DETOURS = {
    "memory": through_memory("", f"{L} @a"),
    "a step": through_memory(f"%at = getelementptr i32, {L} @a, i32 0", f"{L} %at"),
    "an integer": through_memory(f"%bits = ptrtoint {L} @a to i64", "i64 %bits"),
    "a struct": through_memory(f"%s = insertvalue {{ {L} }} poison, {L} @a, 0", f"{{ {L} }} %s"),
    "a constant array": through_memory("", f"[2 x {L}] [{L} @a, {L} @b]"),
    "an argument": f"%r = call spir_func i32 @read({L} @a, i32 %one, {G} %out)",
    "a result": f"%a = call spir_func {L} @address()\n{pick_after_a_loop('%a')}",
}


@pytest.mark.parametrize("detour", DETOURS)
def test_a_local_variable_that_is_picked_after_a_detour(detour, result):
    outside = f"""{LOCALS}
    define internal spir_func {L} @address() {{ ret {L} @a }}
    define internal spir_func i32 @read({L} %a, i32 %one, {G} %out) {{
    entry:
      {pick_after_a_loop("%a")}
      ret i32 %r
    }}"""
    mark = next(MARKS)
    assert result(f"store volatile i32 {mark}, {L} @a\n{DETOURS[detour]}", outside) == mark


def slots(code, outside="", **options):
    source = kernel(code, LOCALS + "\n" + outside)
    statistics = legalize.legalize(source, **{"emit": "spirv"} | options).statistics
    return statistics.get("spirv-prepare: addresses put in a volatile slot", 0)


def test_stores_to_a_local_variable_that_a_loop_picks(result):
    mark = next(MARKS)
    assert result(PICKED_BY_A_LOOP.replace("%seven", str(mark)), LOCALS) == mark


@pytest.mark.parametrize(
    ("choices", "count"),
    [
        ([("@a", "%stepped")], 0),
        ([("@a", "%stepped"), ("%p0", "@a")], 0),
        ([("@a", "@b")], 2),
        ([("%stepped", "null")], 1),
        ([("@a", "%stepped"), ("@b", "%p0")], 2),
        ([("null", "@b"), ("%p0", "%stepped")], 2),
    ],
)
def test_a_local_variable_gets_a_slot_if_it_meets_another_address(choices, count):
    code = f"%stepped = getelementptr i32, {L} @a, i32 %one\n%c = trunc i32 %one to i1\n"
    for at, (x, y) in enumerate(choices):
        code += f"%p{at} = select i1 %c, {L} {x}, {L} {y}\n"
    assert slots(code + f"%r = load i32, {L} %p{at}") == count


def test_builtins_and_volatile_stores_need_no_slot():
    code = f"""store volatile {L} @a, {L} @b
    call void @llvm.memcpy({L} @a, {L} @b, i64 8, i1 false)
    %r = call spir_func i32 @_Z10atomic_incPU3AS3Vi({L} @a)"""
    assert slots(code, f"declare spir_func i32 @_Z10atomic_incPU3AS3Vi({L})") == 0


def test_a_gpu_needs_no_slots(tool):
    tool("ocloc", "intel-opencl-icd")
    assert slots(PICKED_BY_A_LOOP, mcpu="dg2,intel-cpu") == 2
    assert slots(PICKED_BY_A_LOOP, device="dg2") == 0
    assert slots(PICKED_BY_A_LOOP, device="dg2", emit="native") == 0


def test_nested_loops_over_one_local_variable_need_no_slot(result):
    code = f"""%last = getelementptr i32, {L} @a, i32 %seven
    store i32 %seven, {L} %last
    br label %rows
    rows:
    %row = phi {L} [@a, %entry], [%next, %row_done]
    %y = phi i32 [0, %entry], [%y1, %row_done]
    br label %columns
    columns:
    %p = phi {L} [%row, %rows], [%next, %columns]
    %x = phi i32 [%one, %rows], [%x1, %columns]
    %next = getelementptr i32, {L} %p, i32 %one
    %x1 = add i32 %x, 1
    %is_short = icmp ult i32 %x, 4
    br i1 %is_short, label %columns, label %row_done
    row_done:
    %y1 = add i32 %y, 1
    %more = icmp ult i32 %y, %one
    br i1 %more, label %rows, label %done
    done:
    %r = load i32, {L} %p"""
    assert result(code, LOCALS) == 7
    assert slots(code) == 0


def test_a_copy_to_a_local_variable_that_a_branch_picks(result):
    code = f"""store <8 x i32> zeroinitializer, {L} @a, align 16
    %is_set = icmp ne i32 %one, 0
    br i1 %is_set, label %copy, label %done
    copy:
    call void @llvm.memcpy({L} align 16 @b, {G} align 16 @sevens, i64 32, i1 false)
    call spir_func void @touch({L} @a)
    br label %done
    done:
    %p = phi {L} [@a, %entry], [@b, %copy]
    call spir_func void @touch({L} %p)
    %r = load i32, {L} %p"""
    outside = f"""{LOCALS}
    @sevens = addrspace(1) global <8 x i32> splat (i32 7)
    define internal spir_func void @touch({L} %p) noinline {{
      %last = getelementptr i32, {L} %p, i32 7
      store i32 0, {L} %last
      ret void
    }}"""
    assert result(code, outside) == 7


def test_a_buffer_in_a_struct_needs_no_slot():
    code = f"""%pair = insertvalue {{ i32, {G} }} zeroinitializer, {G} %out, 1
    store {{ i32, {G} }} %pair, {G} %out
    %r = add i32 3, 4"""
    assert "alloca" not in legalize.legalize(kernel(code), emit="spirv").text
