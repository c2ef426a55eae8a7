"""Every byte stays where the original types put it."""

import random

import llvmlite.binding as llvm
import pytest
from support.running import jit, legalized, new_context, on_buffers

from legalize.ir.layout import DataLayout
from legalize.ir.parser import Parser

X86 = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
LAYOUTS = ["", X86, "e-i24:64-i64:64-i128:256-v96:32", "e-i16:32-i64:32-a:32-v16:32"]
TYPES = {
    "i4": 4,
    "i24": 24,
    "i33": 33,
    "i56": 56,
    "i65": 65,
    "i128": 128,
    "i200": 200,
    "<3 x i4>": 12,
    "<5 x i24>": 120,
    "<3 x i1>": 3,
    "<16 x i1>": 16,
    "<70 x i1>": 70,
    "<1 x i16>": 16,
    "<5 x float>": 160,
    "<7 x i16>": 112,
}


def llvm_layout(layout, ty):
    """LLVM's own answer: the size, the alignment, and a struct's field offsets."""
    module = llvm.parse_assembly(f"@g = external global {ty}", new_context())
    parsed, data = (
        module.get_global_variable("g").global_value_type,
        llvm.create_target_data(layout),
    )
    fields = range(len(list(parsed.elements))) if parsed.is_struct else ()
    offsets = [data.get_element_offset(parsed, at) for at in fields]
    return data.get_abi_size(parsed), data.get_abi_alignment(parsed), offsets


def compiled(layout, source):
    return jit(legalized(f'target datalayout = "{layout}"\n{source}'))


@pytest.mark.parametrize("layout", [*LAYOUTS, "e-p:32:32-p1:16:16"])
def test_layout_agrees_with_llvm(layout):
    ours = DataLayout(layout)
    for ty in [
        *TYPES,
        "ptr",
        "ptr addrspace(1)",
        "<3 x ptr>",
        "x86_fp80",
        "half",
        "[3 x i24]",
        "{}",
    ]:
        for text in (f"{{ i8, {ty}, i16 }}", f"<{{ i8, {ty} }}>", f"{{ [3 x {ty}], {{ {ty} }} }}"):
            parsed = Parser({}).type_from(text)
            found = (
                ours.alloc_size(parsed),
                ours.alignment(parsed).abi,
                [*ours.struct(parsed).offsets],
            )
            assert found == llvm_layout(layout, text), text


@pytest.mark.parametrize("ty", TYPES)
@pytest.mark.parametrize("volatile", ["", "volatile"])
def test_an_access_touches_exactly_its_store_size(ty, volatile):
    source = f"""
    define void @copy(ptr %from, ptr %to) {{
      %v = load {volatile} {ty}, ptr %from, align 1
      %at = getelementptr i8, ptr %to, i32 3
      store {volatile} {ty} %v, ptr %at, align 1
      ret void
    }}"""
    size, given = (TYPES[ty] + 7) // 8, random.Random(0).randbytes(39) + b"\xff"
    value = int.from_bytes(given[-size:], "little") % 2 ** TYPES[ty]
    _, after = on_buffers(compiled("", source), "copy", given[-size:], b"\xaa" * 40)
    assert after == b"\xaa" * 3 + value.to_bytes(size, "little") + b"\xaa" * (37 - size)


# The JIT uses the host's layout, so these differ from it only in illegal types.
@pytest.mark.parametrize("layout", [X86, "e-i64:64", "e-i24:64-i64:64-i128:256-v96:32"])
@pytest.mark.parametrize("ty", TYPES)
def test_globals_fields_and_aggregates_keep_their_places(layout, ty):
    bits, record = TYPES[ty], f"{{ i8, {ty}, i16 }}"
    value = random.Random(bits).getrandbits(bits)
    stride, _, offsets = llvm_layout(layout, record)
    if "float" in ty:
        value, initializer = 0x3F800000 * (2**160 // (2**32 - 1)), "splat (float 1.0)"
    elif ty[0] == "<":
        count, lane = int(ty[1:].split()[0]), ty[:-1].split()[-1]
        width = bits // count
        lanes = (f"{lane} {value >> at * width & 2**width - 1}" for at in range(count))
        initializer = f"<{', '.join(lanes)}>"
    else:
        initializer = value
    field_by_field = "".join(
        f"""
        %v{k} = extractvalue [2 x %record] %r, 1, {k}
        %p{k} = getelementptr [2 x %record], ptr %out, i4 0, i65 1, i32 {k}
        store {field} %v{k}, ptr %p{k}, align 1"""
        for k, field in enumerate(("i8", ty, "i16"))
    )
    second = f"%record {{ i8 1, {ty} {initializer}, i16 515 }}"
    source = f"""
    %record = type {record}
    @table = global [2 x %record] [%record zeroinitializer, {second}]
    define void @raw(ptr %out) {{
      call void @llvm.memcpy(ptr %out, ptr @table, i32 {2 * stride}, i1 false)
      ret void
    }}
    define void @by_value(ptr %out) {{
      %slot = alloca %record
      %r = load %record, ptr getelementptr ([2 x %record], ptr @table, i32 0, i32 1)
      store %record %r, ptr %slot
      %again = load %record, ptr %slot
      %to = getelementptr %record, ptr %out, i32 1
      store %record %again, ptr %to, align 1
      ret void
    }}
    define void @by_field(ptr %out) {{
      %r = load [2 x %record], ptr @table
      {field_by_field}
      ret void
    }}"""
    fields = zip((1, value, 515), offsets, strict=True)
    meant = sum(field << 8 * (stride + offset) for field, offset in fields)
    engine = compiled(layout, source)
    for name in ("raw", "by_value", "by_field"):
        assert on_buffers(engine, name, bytes(2 * stride)) == [meant.to_bytes(2 * stride, "little")]


def test_pointers_survive_beside_illegal_fields_and_through_casts():
    source = """
    @x = global i32 7
    @mixed = global { i24, ptr, i128 } { i24 -1, ptr @x, i128 ptrtoint (ptr @x to i128) }
    define void @f(ptr %out) {
      %all = load { i24, ptr, i128 }, ptr @mixed
      %p = extractvalue { i24, ptr, i128 } %all, 1
      %n = extractvalue { i24, ptr, i128 } %all, 2
      %q = inttoptr i128 %n to ptr
      %narrow = ptrtoint ptr %p to i57
      %r = inttoptr i57 %narrow to ptr
      %a = load i32, ptr %q
      %b = load i32, ptr %r
      %sum = add i32 %a, %b
      %back = getelementptr i8, ptr %out, i3 -4
      %forth = getelementptr i32, ptr %back, i128 2
      store i32 %sum, ptr %forth
      call void @llvm.memset(ptr %out, i8 9, i2 3, i1 false)
      ret void
    }"""
    assert on_buffers(compiled(X86, source), "f", bytes(8)) == [bytes([9, 9, 9, 0, 14, 0, 0, 0])]


def test_a_64_bit_index_needs_no_64_bit_integer():
    text = legalized(
        """define void @f(ptr %row) {
          %i = load i64, ptr %row
          %p = getelementptr [3 x i32], ptr null, i64 %i, i64 %i
          store ptr %p, ptr %row
          ret void
        }""",
        widths=(8, 16, 32),
    )
    assert "i64" not in text
    engine = jit(text, optimize=True)
    for index in (0, 5, -1, 2**31 - 1, 2**31, 2**32 + 7, -(2**31) - 1, 2**59 + 2**31):
        (address,) = on_buffers(engine, "f", index.to_bytes(8, "little", signed=True))
        assert int.from_bytes(address, "little") == 16 * index % 2**64


def test_an_address_in_metadata_follows_its_variable():
    variable = "@g = global [2 x i24] zeroinitializer\n"
    text = legalized(variable + "!n = !{!0}\n!0 = !{ptr getelementptr (i24, ptr @g, i64 1)}")
    assert "!{ptr getelementptr (i32, ptr @g, i64 1)}" in text
