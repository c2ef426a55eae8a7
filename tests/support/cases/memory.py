"""Loads, stores, addresses, aggregates and copies, in each address space."""

from itertools import product

from ..by_value import GLOBAL, Case, Type
from .common import (
    FLOATS,
    I1,
    I8,
    I16,
    I32,
    WHOLE,
    cases_for,
)

BLOCK = Type("i64", 16)
SPACES = {"ptr": 0, GLOBAL: 1, "ptr addrspace(3)": 3, "ptr addrspace(4)": 4}


def scratch(pointer):
    """Code that makes `%m` 128 bytes of memory that hold `%a`, and what it needs outside."""
    code, outside = {
        "ptr": ("%m = alloca [16 x i64], align 128", ""),
        GLOBAL: (f"%m = getelementptr i8, {GLOBAL} %to, i32 0", ""),
        "ptr addrspace(3)": (
            "%m = getelementptr i8, ptr addrspace(3) @local#, i32 0",
            "@local# = internal addrspace(3) global [16 x i64] undef, align 128",
        ),
        "ptr addrspace(4)": (f"%m = addrspacecast {GLOBAL} %to to ptr addrspace(4)", ""),
    }[pointer]
    return f"{code}\nstore {BLOCK} %a, {pointer} %m, align 8\n", outside


def on_memory(pointer, code, *operands, outside=""):
    """The result is what the memory holds afterwards."""
    before, variable = scratch(pointer)
    after = f"\n%r = load {BLOCK}, {pointer} %m, align 8"
    return Case(BLOCK, [BLOCK, *operands], before + code + after, outside=f"{variable}\n{outside}")


def at(name, pointer, offset):
    return f"%{name} = getelementptr i8, {pointer} %m, i32 {offset}\n"


@cases_for("load store")
def accesses(name):
    types = [t for t in WHOLE + FLOATS if t.lanes in (0, 3, 8) and t != Type("i1", 3)]
    for pointer, t in product(SPACES, types):
        flag = "volatile" if t.lanes == 3 else ""
        if name == "store":
            yield on_memory(
                pointer, f"{at('p', pointer, 1)}store {flag} {t} %b, {pointer} %p, align 1", t
            )
        elif t != I1:
            code, outside = scratch(pointer)
            code += f"{at('p', pointer, 1)}%r = load {flag} {t}, {pointer} %p, align 1"
            yield Case(t, [BLOCK], code, outside=outside)


#: Each with the path to a member, and that member's type.
STRUCTS = {
    "{ i8, i32 }": ("1", "i32"),
    "<{ i8, i64, i16 }>": ("2", "i16"),
    "{ { i16, [3 x i8] }, <2 x float> }": ("0, 1, 2", "i8"),
    "[2 x { i8, [0 x i32], i16 }]": ("1, 2", "i16"),
    "{ i32, {}, [2 x [2 x i16]] }": ("2, 1, 0", "i16"),
}


@cases_for("getelementptr")
def addresses(name):
    for pointer, index in product(SPACES, ("i1", "i8", "i16", "i32", "i64")):
        start = f"{at('mid', pointer, 64)}"
        for indexed, path in [
            ("i16", f"{index} %b"),
            ("i16", f"{index} -1"),
            ("{ i8, [2 x i16] }", f"{index} %b, i32 0"),
            ("{ i8, [2 x i16] }", f"i32 0, i32 1, {index} %b"),
            ("[0 x i32]", f"i32 0, {index} %b"),
            ("<4 x i16>", f"i32 -1, {index} 1"),
            ("{ i8, [0 x i16] }", f"i32 1, i32 1, {index} %b"),
            ("{}", f"{index} %b"),
        ]:
            code = f"{start}%p = getelementptr {indexed}, {pointer} %mid, {path}\n"
            yield on_memory(pointer, f"{code}store i8 77, {pointer} %p", Type(index, 0, "small"))


@cases_for("alloca")
def stack_memory(name):
    for allocated in [
        "i32, i32 32",
        "i64, i64 16",
        "{ i8, i1, [0 x i8], [126 x i8] }",
        "[128 x i1]",
    ]:
        yield Case(
            I32,
            [BLOCK, I32],
            f"""
            %empty = alloca [0 x i32]
            %none = alloca i32, i32 0
            br label %later
            later:
            %m = alloca {allocated}, align 16
            store {BLOCK} %a, ptr %m, align 16
            %n = and i32 %b, 31
            %p = getelementptr i32, ptr %m, i32 %n
            %r = load i32, ptr %p""",
        )


@cases_for("extractvalue insertvalue phi")
def aggregates(name):
    for pointer, struct in product(SPACES, STRUCTS):
        pair = f"{{ i8, {struct} }}"
        code = f"""
        {at("p", pointer, 32)}{at("q", pointer, 64)}
        %x = load {struct}, {pointer} %m, align 8
        %y = load {pair}, {pointer} %p, align 8
        %z = insertvalue {pair} %y, {struct} %x, 1
        br i1 %b, label %side, label %join
        side:
        br label %join
        join:
        %either = phi {pair} [%z, %entry], [zeroinitializer, %side]
        %chosen = select i1 %c, {pair} %either, {pair} %y
        %frozen = freeze {pair} %chosen
        %w = extractvalue {pair} %frozen, 1
        {leaf_sum(struct)}
        store i64 %sum, {pointer} %q, align 8"""
        yield on_memory(pointer, code, I1, I1)


def leaf_sum(struct):
    """Padding is not copied, so a member stands for `%w`."""
    path, leaf = STRUCTS[struct]
    return f"%leaf = extractvalue {struct} %w, {path}\n%sum = zext {leaf} %leaf to i64"


@cases_for("memcpy memcpy.inline memmove")
def copies(name):
    offsets = [(0, 64), (65, 3), (8, 16), (16, 8), (5, 4)][: 5 if name == "memmove" else 2]
    lengths = ("i64 0", "i32 32", "i8 %n", "i64 %wide")
    for to, source in [*zip(SPACES, SPACES, strict=True), ("ptr addrspace(4)", GLOBAL)]:
        for (first, second), length in product(offsets, lengths):
            align, is_volatile = 1 if first % 8 else 8, "true" if first == 5 else "false"
            code = f"""
            {at("p", to, first)}
            %q = getelementptr i8, {source} {"%m" if to == source else "%to"}, i32 {second}
            %n = and i8 %b, 31
            %wide = zext i8 %n to i64
            call void @llvm.{name}({to} align {align} %p, {source} align {align} %q,
                                   {length}, i1 {is_volatile})"""
            yield on_memory(to, code, I8)
    for to in ("ptr", "ptr addrspace(3)"):
        code = f"""
        %q = getelementptr i8, {GLOBAL} %a.at, i32 1
        call void @llvm.{name}({to} align 8 %m, {GLOBAL} align 1 %q, i64 24, i1 false)"""
        yield on_memory(to, code)


@cases_for("memset memset.inline")
def fills(name):
    lengths = ("i64 0", "i32 3", "i64 48", "i32 100", "i8 %n")
    for pointer, value, length, first in product(SPACES, ("0", "%c"), lengths, (0, 3)):
        code = f"{at('p', pointer, first)}%n = and i8 %b, 63\n"
        to = f"{pointer} align {1 if first else 8} %p"
        code += f"call void @llvm.{name}({to}, i8 {value}, {length}, i1 false)"
        yield on_memory(pointer, code, I8, I8)


@cases_for("experimental.memset.pattern")
def patterns(name):
    for pointer, t in product(SPACES, (I16, Type("float"), Type("i32", 4))):
        code = f"%n = and i32 %b, 7\ncall void @llvm.{name}({pointer} %m, {t} %c, i32 %n, i1 false)"
        yield on_memory(pointer, code, I32, t)
