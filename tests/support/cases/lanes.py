"""Operations that choose or move lanes."""

from itertools import product

from ..by_value import GLOBAL, Case, Type
from .common import (
    FLOATS,
    I1,
    I32,
    VECTORS,
    WHOLE,
    cases_for,
    intrinsic,
)
from .memory import on_memory

SOME_VECTORS = [t for t in VECTORS if t.scalar in ("i1", "i16", "double")]


def with_lanes(t, lanes):
    return t._replace(lanes=lanes)


def shuffled(t, picks):
    mask = ", ".join(f"i32 {pick}" for pick in picks)
    return f"%r = shufflevector {t} %a, {t} %b, <{len(picks)} x i32> <{mask}>"


@cases_for("vector.reverse")
def reversal(name):
    return [intrinsic(name, t, t) for t in SOME_VECTORS]


@cases_for("vector.splice.left vector.splice.right")
def splices(name):
    return [intrinsic(name, t, t, t, extra=", i32 1") for t in SOME_VECTORS]


@cases_for("vector.extract vector.insert")
def subvectors(name):
    for t in (t for t in SOME_VECTORS if t.lanes >= 4):
        part = with_lanes(t, 2)
        if name == "vector.extract":
            yield intrinsic(name, part, t, extra=", i64 2")
        else:
            yield intrinsic(name, t, t, part, extra=", i64 2")


@cases_for(" ".join(f"vector.interleave{ways}" for ways in range(2, 9)))
def interleaving(name):
    ways, t = int(name[-1]), Type("i16", 2)
    whole, operands = (
        with_lanes(t, 2 * ways),
        ", ".join(f"{t} %{'abc'[k % 3]}" for k in range(ways)),
    )
    picks = f"<4 x i32> <i32 0, i32 1, i32 {ways + 1}, i32 {2 * ways - 1}>"
    code = f"%x = call {whole} @llvm.{name}({operands})\n"
    code += f"%r = shufflevector {whole} %x, {whole} poison, {picks}"
    reference = shuffled(t, [0, 2, 3, 0]).replace("%r", "%x")
    reference += f"\n%last = extractelement {t} %{'abc'[(ways - 1) % 3]}, i32 1"
    reference += "\n%r = insertelement <4 x i16> %x, i16 %last, i32 3"
    yield Case(with_lanes(t, 4), [t, t, t], code, reference=reference)


@cases_for(" ".join(f"vector.deinterleave{ways}" for ways in range(2, 9)))
def deinterleaving(name):
    ways, t = int(name[-1]), Type("i16", 16)
    whole, part = with_lanes(t, 2 * ways), with_lanes(t, 2)
    struct = "{" + ", ".join([str(part)] * ways) + "}"
    code = shuffled(t, range(2 * ways)).replace("%r", "%x")
    code += f"\n%s = call {struct} @llvm.{name}({whole} %x)\n%r = extractvalue {struct} %s, 1"
    yield Case(part, [t, t], code, reference=shuffled(t, [1, ways + 1]))


@cases_for("stepvector")
def steps(name):
    return [intrinsic(name, t) for t in VECTORS if t.scalar in ("i8", "i64")]


@cases_for("get.active.lane.mask")
def active_lanes(name):
    x = I32.within("positive")
    return [intrinsic(name, t, x, x) for t in VECTORS if t.scalar == "i1"]


@cases_for("experimental.cttz.elts")
def first_lane(name):
    return [intrinsic(name, I32, t, extra=", i1 false") for t in VECTORS if t.scalar == "i1"]


@cases_for("masked.load masked.store masked.gather masked.scatter")
def masked(name):
    for t in (Type("i32", 4), Type("float", 3), Type("i8", 16)):
        mask, pointers, indices = t.of("i1"), t.of(GLOBAL), t.of("i32")
        steps = ", ".join(f"i32 {k * 5 % 7}" for k in range(t.lanes))
        code, address = "", f"{GLOBAL} align 4 %m"
        if name in ("masked.gather", "masked.scatter"):
            code = f"""
            %some = getelementptr i32, {GLOBAL} %m, {indices} <{steps}>
            br label %next
            next:
            %p = phi {pointers} [%some, %entry]
            """
            address = f"{pointers} align 4 %p"
        if name in ("masked.load", "masked.gather"):
            code += f"%x = call {t} @llvm.{name}({address}, {mask} %c, {t} %b)\n"
            code += f"store {t} %x, {GLOBAL} %m, align 4"
        else:
            code += f"call void @llvm.{name}({t} %b, {address}, {mask} %c)"
        yield on_memory(GLOBAL, code, t, mask)


@cases_for("select")
def choices(name):
    for t in WHOLE + FLOATS:
        for chooser in dict.fromkeys([I1, t.of("i1")]):
            yield Case(t, [t, t, chooser], f"%r = select {chooser} %c, {t} %a, {t} %b")


@cases_for("freeze")
def freezing(name):
    for t in WHOLE + FLOATS:
        yield Case(t, [t], f"%r = freeze {t} %a")
    for t in WHOLE:
        yield Case(t, [], f"%x = freeze {t} undef\n%r = xor {t} %x, %x")


@cases_for("bitcast")
def reinterpretation(name):
    for s, r in product(WHOLE + FLOATS, repeat=2):
        if s.bits * (s.lanes or 1) == r.bits * (r.lanes or 1):
            yield Case(r, [s], f"%r = bitcast {s} %a to {r}")


@cases_for("extractelement insertelement")
def one_lane(name):
    for t in VECTORS:
        lane = t._replace(lanes=0)
        result = lane if name == "extractelement" else t
        operands = f"{t} %a" if name == "extractelement" else f"{t} %a, {lane} %c"
        for index in (Type("i8"), Type("i64")):
            # An index that is out of range gives poison, which is not chosen.
            code = f"""
            %x = {name} {operands}, {index} %b
            %inside = icmp ult {index} %b, {t.lanes}
            %r = select i1 %inside, {result} %x, {result} zeroinitializer"""
            reference = code.replace(f"{index} %b\n", f"{index} %n\n", 1)
            reference = f"%n = urem {index} %b, {t.lanes}" + reference
            yield Case(result, [t, index, lane], code, reference=reference)
        code = f"""
        %poison = {name} {operands}, i32 {t.lanes}
        %x = {name} {operands}, i1 true
        %r = select i1 true, {result} %x, {result} %poison"""
        yield Case(result, [t, I32, lane], code)


@cases_for("shufflevector")
def shuffles(name):
    for t, count in product(VECTORS, (2, 3, 16)):
        picks = ", ".join(f"i32 {(5 * k + 1) % (2 * t.lanes)}" for k in range(count))
        code = f"%r = shufflevector {t} %a, {t} %b, <{count} x i32> <{picks}>"
        yield Case(t._replace(lanes=count), [t, t], code)
    for t in VECTORS:
        mask = f"<2 x i32> <i32 poison, i32 {t.lanes - 1}>"
        code = f"%x = shufflevector {t} %a, {t} poison, {mask}"
        lane = t._replace(lanes=0)
        yield Case(lane, [t], f"{code}\n%r = extractelement <2 x {lane}> %x, i32 1")


@cases_for(
    " ".join("vector.reduce." + op for op in "add mul and or xor umin umax smin smax".split())
)
def integer_reductions(name):
    return [intrinsic(name, t._replace(lanes=0), t) for t in WHOLE if t.lanes]


@cases_for(
    " ".join("vector.reduce." + op for op in "fadd fmul fmin fmax fminimum fmaximum".split())
)
def float_reductions(name):
    for t in (t for t in FLOATS if t.lanes):
        lane = t._replace(lanes=0)
        operands = [lane, t] if name.endswith(("fadd", "fmul")) else [t]
        if t.bits == 16 and len(operands) == 2:  # the host may keep a half in a float meanwhile
            operands = [lane.within("small"), t.within("small")]
        yield intrinsic(
            name,
            lane,
            *operands,
            ulps=(name[-4:] in ("fmin", "fmax")) * 0.1
            + (t.bits == 16 and name.endswith("fmul")) * 16,
        )
