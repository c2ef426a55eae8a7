"""Branches and calls."""

from ..by_value import Case
from .common import (
    FLOATS,
    I1,
    I32,
    WHOLE,
    cases_for,
)
from .memory import STRUCTS, at, leaf_sum, on_memory


@cases_for("br switch ret unreachable")
def control_flow(name):
    for t in (t for t in WHOLE if not t.lanes):
        cases = f"{t} 0, label %one {t} -1, label %join"
        if t.bits > 1:
            cases += (
                f" {t} 1, label %join {t} {-(2 ** (t.bits - 1))}, label %two {t} 100, label %two"
            )
        third = "[5, %entry], " if t.bits > 1 else ""
        code = f"""
        switch {t} %a, label %other [{cases}]
        dead:
        %never = add i32 %never, 1
        br label %join
        one:
        br i1 %b, label %join, label %join
        two:
        br i1 true, label %join, label %impossible
        impossible:
        unreachable
        other:
        switch i32 0, label %join []
        join:
        %r = phi i32 [5, %entry], {third}[%never, %dead],
                     [1, %one], [1, %one], [2, %two], [3, %other]"""
        yield Case(I32, [t, I1], code)
    irreducible = """
    br i1 %b, label %left, label %right
    left:
    %x = phi i32 [%a, %entry], [%halved, %right]
    %less = lshr i32 %x, 3
    br label %right
    right:
    %r = phi i32 [%a, %entry], [%less, %left]
    %halved = lshr i32 %r, 1
    %more = icmp ugt i32 %halved, 9
    br i1 %more, label %left, label %done
    done:"""
    yield Case(I32, [I32, I1], irreducible)


@cases_for("call")
def calls(name):
    for t in WHOLE + FLOATS:
        callee = f"define internal spir_func {t} @second#({t} %x, {t} %y) noinline {{ ret {t} %y }}"
        yield Case(t, [t, t], f"%r = call spir_func {t} @second#({t} %a, {t} %b)", outside=callee)
    for struct in STRUCTS:
        callee = f"""
        define internal fastcc {struct} @same#({struct} %x) noinline {{ ret {struct} %x }}
        define internal spir_func void @copy#(ptr sret({struct}) %to,
                                              ptr byval({struct}) %x) noinline {{
          %v = load {struct}, ptr %x
          store {struct} zeroinitializer, ptr %x
          store {struct} %v, ptr %to
          ret void
        }}"""
        code = f"""
        %slot = alloca {struct}
        call spir_func void @copy#(ptr sret({struct}) %slot, ptr byval({struct}) %m)
        %x = load {struct}, ptr %slot
        %w = call fastcc {struct} @same#({struct} %x)
        {leaf_sum(struct)}
        {at("q", "ptr", 64)}store i64 %sum, ptr %q"""
        yield on_memory("ptr", code, outside=callee)
