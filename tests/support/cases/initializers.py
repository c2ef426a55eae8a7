"""Global variables, and the addresses in them."""

from ..by_value import GLOBAL, Case
from .common import (
    I8,
    I32,
    cases_for,
)

THROUGH_A_PHI = f"""
%odd = trunc i32 %a to i1
br i1 %odd, label %side, label %join
side:
br label %join
join:
%at = phi {GLOBAL} [@holder#, %entry],
                   [getelementptr ([2 x PTR], {GLOBAL} @holder#, i64 0, i64 1), %side]
%p = load volatile PTR, {GLOBAL} %at"""


def loaded_through(initializer, code="", space=1):
    pointer = f"ptr addrspace({space})"
    outside = f"""
    @data# = internal addrspace({space}) constant {{ i8, [6 x i32], i16 }}
        {{ i8 1, [6 x i32] [i32 2, i32 3, i32 5, i32 7, i32 11, i32 13], i16 17 }}
    @plain# = internal addrspace({space}) constant [4 x i16] [i16 19, i16 23, i16 29, i16 31]
    @holder# = internal addrspace(1) global {initializer}""".replace("PTR", pointer)
    code = code or f"%p = load volatile PTR, {GLOBAL} @holder#"
    return Case(I8, [I32], f"{code}\n%r = load i8, PTR %p".replace("PTR", pointer), outside=outside)


@cases_for("initializers")
def initializers(name):
    offset = "PTR getelementptr (i8, PTR @{}#, i64 {})".format
    table = f"""
    %n = and i32 %a, 1
    %at = getelementptr i64, {GLOBAL} @holder#, i32 %n
    %p = load volatile PTR, {GLOBAL} %at"""
    for space in (1, 2):
        yield loaded_through("PTR @plain#", space=space)
        yield loaded_through(offset("plain", 4), space=space)
        yield loaded_through(offset("data", 9), space=space)
        yield loaded_through(
            "PTR getelementptr ([4 x i16], PTR @plain#, i32 0, i32 3)", space=space
        )
        yield loaded_through(
            "PTR getelementptr ({ i8, [6 x i32] }, PTR @data#, i32 0, i32 1, i32 2)", space=space
        )
        yield loaded_through(f"[2 x PTR] [PTR @plain#, {offset('data', 12)}]", table, space)
        yield loaded_through(
            f"{{ PTR, PTR, PTR }} {{ PTR @data#, {offset('plain', 2)}, PTR null }}", table, space
        )
        nested = "[{ PTR } { PTR @data# }, { PTR } { PTR @plain# }, { PTR } zeroinitializer]"
        yield loaded_through("[3 x { PTR }] " + nested, table, space)
        yield loaded_through("[2 x PTR] [PTR @data#, PTR @plain#]", THROUGH_A_PHI, space)
        yield loaded_through(f"<2 x PTR> <PTR @data#, {offset('plain', 6)}>", table, space)
        yield loaded_through("i64 ptrtoint (PTR @plain# to i64)", space=space)
        yield loaded_through("i8 0", f"%p = getelementptr i8, {offset('data', 8)}, i32 4", space)
    generic = f"ptr addrspace(4) addrspacecast ({offset('data', 8)} to ptr addrspace(4))"
    code = f"""
    %g = load volatile ptr addrspace(4), {GLOBAL} @holder#
    %p = addrspacecast ptr addrspace(4) %g to PTR"""
    yield loaded_through(generic, code)
    for data in [
        '[5 x i8] c"ab\\00cd"',
        "{ i8, i1, i16, [0 x i8] } { i8 1, i1 true, i16 -2, [0 x i8] undef }",
        "{ half, [2 x i8], float } { half 1.5, [2 x i8] zeroinitializer, float -0.0 }",
        "[2 x <2 x i16>] [<2 x i16> splat (i16 258), <2 x i16> zeroinitializer]",
        "<{ i8, i64 }> <{ i8 -1, i64 81985529216486895 }>",
        "double 0.1",
        "PTR inttoptr (i64 258 to PTR)",
    ]:
        code = "%n = and i32 %a, 3\n%p = getelementptr i8, PTR @holder#, i32 %n"
        yield loaded_through(data, code)
