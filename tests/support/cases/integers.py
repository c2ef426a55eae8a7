"""Integer operations, on scalars and vectors of each legal type."""

from itertools import product

from ..by_value import Case, Type
from .common import (
    BOOLEANS,
    INTEGERS,
    WHOLE,
    amount,
    cases_for,
    divisor,
    fields,
    intrinsic,
    same_lanes,
)


@cases_for("add sub mul and or xor")
def arithmetic(name):
    return [Case(t, [t, t], f"%r = {name} {t} %a, %b") for t in WHOLE]


@cases_for("shl lshr ashr")
def shifts(name):
    for t in WHOLE:
        yield Case(t, [t, t], f"{amount(t)}%r = {name} {t} %a, %n")
        # The poison is not chosen, and must not stop the back end.
        oversized = f"%poison = {name} {t} {t.constant(1)}, {t.constant(t.bits)}"
        yield Case(t, [t], f"{oversized}\n%r = select i1 false, {t} %poison, {t} %a")


@cases_for("udiv urem sdiv srem")
def division(name):
    yield from (Case(t, [t, t], f"{divisor(t)}%r = {name} {t} %a, %n") for t in INTEGERS)
    for t in BOOLEANS:
        dividend = "%a" if name[0] == "u" else "zeroinitializer"
        yield Case(t, [t], f"%r = {name} {t} {dividend}, {t.constant(1)}")


@cases_for("icmp")
def comparisons(name):
    for t, predicate in product(WHOLE, "eq ne ult ule ugt uge slt sle sgt sge".split()):
        yield Case(t.of("i1"), [t, t], f"%r = icmp {predicate} {t} %a, %b")


@cases_for("trunc zext sext")
def resizing(name):
    for s, r in same_lanes(WHOLE, WHOLE):
        if s.bits > r.bits if name == "trunc" else s.bits < r.bits:
            yield Case(r, [s], f"%r = {name} {s} %a to {r}")
            if name != "trunc":
                wide = s.of("i64")
                yield Case(r, [wide], f"%t = trunc {wide} %a to {s}\n%r = {name} {s} %t to {r}")


@cases_for("smin smax umin umax uadd.sat sadd.sat usub.sat ssub.sat clmul")
def of_two_integers(name):
    return [intrinsic(name, t, t, t) for t in WHOLE if name != "clmul" or t.lanes in (0, 2)]


@cases_for("ctpop bitreverse bswap")
def of_one_integer(name):
    return [intrinsic(name, t, t) for t in WHOLE if name != "bswap" or t.bits >= 16]


@cases_for("abs ctlz cttz")
def with_a_poison_flag(name):
    for t in WHOLE:
        yield intrinsic(name, t, t, extra=", i1 false")
        if t.bits > 1:
            yield intrinsic(name, t, t.within("positive"), extra=", i1 true")


@cases_for("fshl fshr")
def funnel_shifts(name):
    return [intrinsic(name, t, t, t, t) for t in WHOLE]


@cases_for("ushl.sat sshl.sat")
def saturating_shifts(name):
    return [
        Case(t, [t, t], f"{amount(t)}%r = call {t} @llvm.{name}({t} %a, {t} %n)") for t in WHOLE
    ]


@cases_for("scmp ucmp")
def three_way(name):
    return [intrinsic(name, t.of(r), t, t) for t in WHOLE for r in ("i8", "i32")]


@cases_for(" ".join(f"{s}{op}.with.overflow" for s in "us" for op in ("add", "sub", "mul")))
def overflowing(name):
    return [case for t in WHOLE if t.lanes < 8 for case in fields(name, [t, t.of("i1")], t, t)]


@cases_for(
    " ".join(f"{s}{op}.fix{sat}" for s in "us" for op in ("mul", "div") for sat in ("", ".sat"))
)
def fixed_point(name):
    for t in (t for t in INTEGERS if t.lanes == 0 or t == Type("i32", 4)):
        small = t.within("small")
        scaled = (
            f"%x = shl {t} %a, {t.constant(2)}\n%r = call {t} @llvm.{name}({t} %x, {t} %b, i32 2)"
        )
        if "div" in name:  # how an inexact result rounds is not specified
            scaled = f"%x = mul {t} %a, %b\n%r = call {t} @llvm.{name}({t} %x, {t} %b, i32 1)"
            small = t.within("positive")
        yield Case(t, [small, small], scaled.replace("i32 1)", "i32 0)") if t.bits == 8 else scaled)
