"""Pointers as values: cast, compared, chosen, stored and passed."""

from itertools import product

from .common import (
    I32,
    cases_for,
)
from .memory import SPACES, on_memory


def two_pointers(pointer):
    return f"""
    %i = and i32 %b, 15
    %j = and i32 %c, 7
    %p = getelementptr i32, {pointer} %m, i32 %i
    %q = getelementptr i64, {pointer} %m, i32 %j
    """


def with_pointers(pointer, code, outside=""):
    return on_memory(pointer, two_pointers(pointer) + code, I32, I32, outside=outside)


@cases_for("ptrtoint inttoptr ptrtoaddr ptrmask addrspacecast")
def pointer_operations(name):
    for pointer in SPACES:
        mark = f"\nstore i16 7, {pointer} %s, align 1"
        if name in ("ptrtoint", "ptrtoaddr"):
            for t in ("i1", "i8", "i32", "i64") if name == "ptrtoint" else ("i64",):
                code = f"%x = {name} {pointer} %p to {t}\n%y = {name} {pointer} %q to {t}\n"
                yield with_pointers(
                    pointer, f"{code}%d = sub {t} %x, %y\nstore {t} %d, {pointer} %m"
                )
            for predicate in "eq ne ult uge sgt".split():
                for other in (
                    ("%q", "null")
                    if predicate in ("eq", "ne") and SPACES[pointer] != 3
                    else ("%q",)
                ):
                    code = f"%d = icmp {predicate} {pointer} %p, {other}\nstore i1 %d, {pointer} %m"
                    yield with_pointers(pointer, code)
        elif name == "inttoptr":
            code = f"%x = ptrtoint {pointer} %p to i64\n%y = add i64 %x, 3\n"
            yield with_pointers(pointer, f"{code}%s = inttoptr i64 %y to {pointer}{mark}")
            code = f"%t = trunc i32 %b to i1\n%s = inttoptr i1 %t to {pointer}\n"
            code += f"%x = ptrtoint {pointer} %s to i64\nstore i64 %x, {pointer} %m"
            yield with_pointers(pointer, code)
        elif name == "ptrmask":
            yield with_pointers(
                pointer, f"%s = call {pointer} @llvm.ptrmask({pointer} %p, i64 -8){mark}"
            )
        elif SPACES[pointer] != 4:
            code = f"%g = addrspacecast {pointer} %p to ptr addrspace(4)\n"
            code += "store i8 1, ptr addrspace(4) %g\n"
            code += "%h = getelementptr i16, ptr addrspace(4) %g, i32 1\n"
            yield with_pointers(
                pointer, f"{code}%s = addrspacecast ptr addrspace(4) %h to {pointer}{mark}"
            )


PAIR, VECTOR = "{ PTR, i32, PTR }", "<2 x PTR>"
IN_A_PAIR = f"""
%half = insertvalue {PAIR} zeroinitializer, PTR %p, 0
%pair = insertvalue {PAIR} %half, PTR %q, 2"""
IN_A_VECTOR = f"""
%one = insertelement {VECTOR} poison, PTR %p, i32 0
%v = insertelement {VECTOR} %one, PTR %q, i32 1
%odd = and i32 %b, 1"""
CALLEES = f"""
define internal spir_func {PAIR} @swap#({PAIR} %pair) noinline {{
  %x = extractvalue {PAIR} %pair, 2
  store i16 3, PTR %x
  %y = insertvalue {PAIR} %pair, PTR %x, 0
  ret {PAIR} %y
}}
define internal spir_func PTR @next#(PTR %x) noinline {{
  %y = getelementptr i16, PTR %x, i32 1
  ret PTR %y
}}
define internal spir_func {VECTOR} @same#({VECTOR} %x) noinline {{ ret {VECTOR} %x }}"""
#: Each makes `%s` of `%p` and `%q`, which the back end takes to point to different types.
JOURNEYS = f"""
%s = select i1 %t, PTR %p, PTR %q
--
%n = select i1 %t, PTR null, PTR %q
%s = select i1 %t, PTR %p, PTR %n
--
br i1 %t, label %side, label %join
side:
br label %join
join:
%s = phi PTR [%p, %entry], [%q, %side]
--
%s = freeze PTR %q
--
%slot = alloca PTR
store volatile PTR %p, ptr %slot
store volatile PTR %q, ptr %slot
%s = load volatile PTR, ptr %slot
--
%slot = alloca i64
store PTR %p, ptr %slot
%x = load i64, ptr %slot
store i64 %x, ptr %slot
%s = load PTR, ptr %slot
--{IN_A_PAIR}
%s = extractvalue {PAIR} %pair, 2
--{IN_A_PAIR}
%slot = alloca {PAIR}
store {PAIR} %pair, ptr %slot
%copy = load {PAIR}, ptr %slot
%s = extractvalue {PAIR} %copy, 0
--{IN_A_PAIR}
%slot = alloca {PAIR}
store {PAIR} %pair, ptr %slot
%field = getelementptr {PAIR}, ptr %slot, i32 0, i32 2
%s = load PTR, ptr %field
--{IN_A_PAIR}
%copy = call spir_func {PAIR} @swap#({PAIR} %pair)
%s = extractvalue {PAIR} %copy, 0
--
%u = call spir_func PTR @next#(PTR %p)
%s = call spir_func PTR @next#(PTR %q)
store float 1.0, PTR %u, align 1
--{IN_A_VECTOR}
%s = extractelement {VECTOR} %v, i32 %odd
--{IN_A_VECTOR}
%w = getelementptr i16, {VECTOR} %v, <2 x i32> <i32 1, i32 2>
%x = shufflevector {VECTOR} %w, {VECTOR} %v, <2 x i32> <i32 1, i32 2>
%lower = icmp ult {VECTOR} %x, %v
%y = select <2 x i1> %lower, {VECTOR} %x, {VECTOR} %w
%s = extractelement {VECTOR} %y, i32 %odd
--{IN_A_VECTOR}
%x = ptrtoint {VECTOR} %v to <2 x i64>
%y = add <2 x i64> %x, splat (i64 2)
%z = inttoptr <2 x i64> %y to {VECTOR}
%slot = alloca {VECTOR}
store {VECTOR} %z, ptr %slot
%w = load {VECTOR}, ptr %slot
%s = extractelement {VECTOR} %w, i32 1
--{IN_A_VECTOR}
%w = call spir_func {VECTOR} @same#({VECTOR} %v)
%s = extractelement {VECTOR} %w, i32 %odd
""".split("--")


@cases_for("pointers")
def pointers_as_values(name):
    for pointer, journey in product(SPACES, JOURNEYS):
        code = f"%t = icmp ult i32 %b, %c{journey}store i16 7, PTR %s, align 1"
        outside = CALLEES if "call" in journey else ""
        yield with_pointers(pointer, code.replace("PTR", pointer), outside.replace("PTR", pointer))
