"""The ABI in docs/abi.md. Released modules depend on it, so these expectations never change."""

import pytest
from support.running import jit, legalized, on_buffers

LAYOUT = 'target datalayout = "e-i64:64-i128:128"\n'


@pytest.mark.parametrize(
    ("ty", "ordinary", "kernel"),
    [
        ("i2", "i8", "i8"),
        ("i24", "i32", "i32"),
        ("i33", "i64", "i64"),
        ("i65", "{ i64, i64 }", "{ i64, i64 }"),
        ("i136", "{ i64, i64, i64 }", "{ i64, i64, i64, i64 }"),
        ("<3 x i4>", "i16", "i16"),
        ("<4 x i24>", "{ i64, i64 }", "{ i64, i64 }"),
        ("<1 x float>", "float", "float"),
        ("<7 x i8>", "{ <4 x i8>, <3 x i8> }", "{ i8, i8, i8, i8, i8, i8, i8, i8 }"),
        ("<17 x i1>", "{ <16 x i1>, i1 }", "i32"),
        ("{ i24 }", "i32", "{ i32 }"),
        ("{ i8, [2 x i4], [2 x i8] }", "{ i8, i8, i8, [2 x i8] }", "{ i8, [2 x i8], [2 x i8] }"),
    ],
)
def test_separately_legalized_modules_link(ty, ordinary, kernel):
    def copy(name, source, convention=""):
        return f"""
        define {convention} void @{name}({source}, ptr %to) {{
          {"" if source.endswith("%x") else f"%x = load {ty}, ptr %from, align 1"}
          store {ty} %x, ptr %to, align 1
          ret void
        }}"""

    library = copy("put", f"{ty} %x") + copy("kernel", f"{ty} %x", "spir_kernel")
    library += copy("directly", "ptr %from")
    library += f"define {ty} @get(ptr %p) {{ %x = load {ty}, ptr %p, align 1 ret {ty} %x }}"
    caller = f"""
    declare void @put({ty}, ptr)
    declare {ty} @get(ptr)
    define void @across(ptr %from, ptr %to) {{
      %x = call {ty} @get(ptr %from)
      call void @put({ty} %x, ptr %to)
      ret void
    }}"""
    host = f"""
    declare void @kernel({kernel}, ptr)
    define void @launch(ptr %from, ptr %to) {{
      %bytes = load {kernel}, ptr %from, align 1
      call void @kernel({kernel} %bytes, ptr %to)
      ret void
    }}"""
    library, caller = (legalized(LAYOUT + text) for text in (library, caller))
    assert f"define {ordinary} @get(" in library and f"@put({ordinary} %x" in library
    assert f"@kernel({kernel} %x" in library
    engine, given = jit(library, caller, host), bytes(range(0x5D, 0x7D))
    across, launched, directly = (
        on_buffers(engine, name, given, bytes(32))[1] for name in ("across", "launch", "directly")
    )
    assert across == launched == directly != bytes(32)


@pytest.mark.parametrize(("attribute", "meant"), [("zeroext", 0x0D), ("signext", 0xFD)])
def test_extension_is_the_senders_duty(attribute, meant):
    sender = f"""
    declare void @record(i4 {attribute}, ptr)
    define {attribute} i4 @send(ptr %p) {{
      %byte = load i8, ptr %p
      %x = trunc i8 %byte to i4
      call void @record(i4 {attribute} %x, ptr %p)
      ret i4 %x
    }}"""
    by_hand = f"""
    declare {attribute} i8 @send(ptr)
    define void @record(i8 {attribute} %x, ptr %p) {{
      store i8 %x, ptr %p
      ret void
    }}
    define void @main(ptr %p, ptr %q) {{
      %r = call i8 @send(ptr %p)
      store i8 %r, ptr %q
      ret void
    }}"""
    assert (
        on_buffers(jit(legalized(sender), by_hand), "main", b"\x5d", b"\0") == [bytes([meant])] * 2
    )


def test_what_is_kept_between_casts_still_computes():
    source = """
    define void @f(ptr %p) {
      %x = load i128, ptr %p, align 1
      %more = add i128 %x, 1
      %same = call i128 @__spirv_twice(i128 %more)
      store i128 %same, ptr %p, align 1
      ret void
    }
    declare i128 @__spirv_twice(i128)
    """
    device = "define i128 @__spirv_twice(i128 %x) {\n%r = shl i128 %x, 1\nret i128 %r\n}"
    engine = jit(legalized(source, unsupported="keep"), device)
    given = (2**64 - 1).to_bytes(16, "little")
    assert on_buffers(engine, "f", given) == [(2**65).to_bytes(16, "little")]
