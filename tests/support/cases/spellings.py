"""SPIR-V's instructions as `__spirv_*` calls, each against plain IR."""

import re
from itertools import product

from ..by_value import GLOBAL, Case, Type
from .atomics import atomically
from .common import I1, I8, I16, I32, I64, cases_for, divisor

HALF, FLOAT, DOUBLE = map(Type, ("half", "float", "double"))
BYTES, FLOATS4 = Type("i8", 4), Type("float", 4)
INTEGERS = [I8, I32, I64, Type("i16", 3)]
#: The device's scope, and the strongest order on global memory.
ORDER = "i32 1, i32 528"


def spelt(name, result, arguments, to="r"):
    """A call and its declaration. The name is a template's, so it says nothing of any type."""
    symbol = f"_Z{len(name) + 8}__spirv_{name}IiET_S0_#"
    types = re.sub(r" \S+(,|$)", r"\1", arguments)
    call = f"call spir_func {result} @{symbol}({arguments})"
    named = call if result == "void" else f"%{to} = {call}"
    return named, f"declare spir_func {result} @{symbol}({types})"


def case(name, result, operands, reference, arguments=None, before=""):
    listed = ", ".join(f"{ty} %{x}" for ty, x in zip(operands, "abc", strict=False))
    call, declaration = spelt(name, result, arguments or listed)
    return Case(result, operands, before + call, reference=before + reference, outside=declaration)


def resized(to, name, old, new, signed=False):
    widening = "sext" if signed else "zext"
    opcode = "bitcast" if old.bits == new.bits else "trunc" if old.bits > new.bits else widening
    return f"%{to} = {opcode} {old} %{name} to {new}\n"


def relationals():
    predicates = {"LessOrGreater": "one", "FUnordEqual": "ueq", "FUnordLessThan": "ult"}
    predicates |= {"FUnordLessThanEqual": "ule", "FUnordGreaterThan": "ugt"}
    predicates |= {"FUnordGreaterThanEqual": "uge", "FOrdEqual": "oeq", "Unordered": "uno"}
    for (name, predicate), (t, result) in product(
        predicates.items(), [(FLOAT, I1), (FLOATS4, BYTES), (Type("double", 2), Type("i1", 2))]
    ):
        reference = f"%h = fcmp {predicate} {t} %a, %b\n" + resized("r", "h", t.of("i1"), result, 1)
        yield case(name, result, [t, t], reference)
    for (name, combine), t in product({"Any": "or", "All": "and"}.items(), [BYTES, Type("i1", 3)]):
        reference = f"%h = icmp ne {t} %a, zeroinitializer\n"
        reference += f"%r = call i1 @llvm.vector.reduce.{combine}({t.of('i1')} %h)"
        yield case(name, I1, [t], reference)
    for t in (I1, BYTES):
        reference = f"%h = icmp ne {t} %a, zeroinitializer\n"
        reference += f"%r = select {t.of('i1')} %h, {FLOATS4} %b, {FLOATS4} %c"
        yield case("Select", FLOATS4, [t, FLOATS4, FLOATS4], reference)


def conversions():
    clamp = "%h = call i32 @llvm.{}(i32 %a, i32 {})\n%l = call i32 @llvm.smax(i32 %h, i32 {})\n"
    for name, limits in {
        "SConvert_Rchar_sat_rte": ("smin", 127, -128),
        "UConvert_Ruchar_sat": ("umin", 255, 0),
        "SatConvertSToU_Ruchar": ("smin", 255, 0),
        "SatConvertUToS_Rchar": ("umin", 127, 0),
    }.items():
        yield case(name, I8, [I32], clamp.format(*limits) + "%r = trunc i32 %l to i8")
    yield case("SConvert_Rlong_rtz", I64, [I8], "%r = sext i8 %a to i64")
    yield case("UConvert", I64, [I8], "%r = zext i8 %a to i64")
    yield case("ConvertUToF_Rfloat", FLOAT, [I32], "%r = uitofp i32 %a to float")
    yield case("ConvertSToF_Rfloat_rte", FLOAT, [I32], "%r = sitofp i32 %a to float")
    yield case("FConvert_Rfloat", FLOAT, [DOUBLE], "%r = fptrunc double %a to float")
    upward = "%h = call float @llvm.ceil(float %a)\n%r = call i16 @llvm.fpto{}i.sat(float %h)"
    yield case("ConvertFToS_Rshort_sat_rtp", I16, [FLOAT], upward.format("s"))
    yield case("ConvertFToU_Rushort_sat_rtp", I16, [FLOAT], upward.format("u"))


def bits():
    for t in INTEGERS:
        yield case("BitCount", t, [t], f"%r = call {t} @llvm.ctpop({t} %a)")
        yield case("BitReverse", t, [t], f"%r = call {t} @llvm.bitreverse({t} %a)")
        for name, shift in {"BitFieldSExtract": "ashr", "BitFieldUExtract": "lshr"}.items():
            reference = f"%h = shl {t} %a, {t.constant(t.bits - 7)}\n"
            reference += f"%r = {shift} {t} %h, {t.constant(t.bits - 5)}"
            yield case(name, t, [t], reference, f"{t} %a, i8 2, i64 5")
        reference = f"""%kept = and {t} %a, {t.constant(~124)}
        %moved = shl {t} %b, {t.constant(2)}
        %field = and {t} %moved, {t.constant(124)}
        %r = or {t} %kept, %field"""
        yield case("BitFieldInsert", t, [t, t], reference, f"{t} %a, {t} %b, i16 2, i32 5")


def dots():
    signs = {"S": (1, 1), "U": (0, 0), "SU": (1, 0)}
    shapes = [(BYTES, I32), (I32, I32), (Type("i16", 3), I64)]
    for (prefix, signed), (t, result), adds in product(signs.items(), shapes, (False, True)):
        lanes = t if t.lanes else BYTES
        wide, reference = lanes.of(result.scalar), ""
        for x, is_signed in zip("ab", signed, strict=True):
            reference += f"%{x}.lanes = bitcast {t} %{x} to {lanes}\n"
            reference += resized(f"{x}.wide", f"{x}.lanes", lanes, wide, is_signed)
        saturating, addend = "sadd.sat" if signed[0] else "uadd.sat", "%c" if adds else 0
        reference += f"""%products = mul {wide} %a.wide, %b.wide
        %sum = call {result} @llvm.vector.reduce.add({wide} %products)
        %r = call {result} @llvm.{saturating}({result} %sum, {result} {addend})"""
        arguments = f"{t} %a, {t} %b" + f", {result} %c" * adds + ", i32 0" * (not t.lanes)
        name = f"{prefix}Dot{'AccSat' * adds}KHR_Rint"
        yield case(name, result, [t, t, result], reference, arguments)


def pairs():
    opcodes = {"IAddCarry": "add", "ISubBorrow": "sub", "UMulExtended": "mul"}
    opcodes["SMulExtended"] = "mul"
    for (name, opcode), t, half in product(opcodes.items(), (I32, Type("i16", 3)), (0, 1)):
        wide, pair, signed = t.of("i64"), f"{{{t}, {t}}}", name[0] == "S"
        reference = resized("x", "a", t, wide, signed) + resized("y", "b", t, wide, signed)
        reference += f"""%whole = {opcode} {wide} %x, %y
        %moved = lshr {wide} %whole, {wide.constant(half * t.bits)}
        %kept = and {wide} %moved, {wide.constant(1 if half and opcode != "mul" else -1)}
        %r = trunc {wide} %kept to {t}"""
        if t.lanes:
            call, declaration = spelt(name, "void", f"ptr %p, {t} %a, {t} %b")
            code = f"%p = alloca {pair}\n{call}\n%s = load {pair}, ptr %p"
        else:
            code, declaration = spelt(name, pair, f"{t} %a, {t} %b", to="s")
        code += f"\n%r = extractvalue {pair} %s, {half}"
        yield Case(t, [t, t], code, reference=reference, outside=declaration)


def arithmetic():
    for t in INTEGERS:
        reference = f"""%rest = srem {t} %a, %n
        %signs = xor {t} %rest, %n
        %differ = icmp slt {t} %signs, zeroinitializer
        %some = icmp ne {t} %rest, zeroinitializer
        %moves = and {t.of("i1")} %differ, %some
        %moved = add {t} %rest, %n
        %r = select {t.of("i1")} %moves, {t} %moved, {t} %rest"""
        yield case("SMod", t, [t, t], reference, f"{t} %a, {t} %n", divisor(t))
    reference = """%rest = frem float %a, %b
    %moved = fadd float %rest, %b
    %r = frem float %moved, %b"""
    operands = [FLOAT.within("small"), FLOAT.within("positive")]
    yield case("FMod", FLOAT, operands, reference)._replace(ulps=0.1)
    splat = f"%one = insertelement {FLOATS4} poison, float %b, i32 0\n"
    splat += f"%all = shufflevector {FLOATS4} %one, {FLOATS4} poison, <4 x i32> zeroinitializer\n"
    operands = [FLOATS4.within("small"), FLOAT.within("small")]
    yield case("VectorTimesScalar", FLOATS4, operands, f"{splat}%r = fmul {FLOATS4} %a, %all")
    reference = f"%r = fmul {FLOATS4} %a, splat (float 8.0)"
    yield case("ocl_ldexp", FLOATS4, operands[:1], reference, f"{FLOATS4} %a, i32 3")
    reference = f"%r = extractelement {FLOATS4} %a, i32 %n"
    place = "%n = and i32 %b, 3\n"
    yield case(
        "VectorExtractDynamic", FLOAT, [FLOATS4, I32], reference, f"{FLOATS4} %a, i32 %n", place
    )


def atomic(name, t, operands, reference):
    call, declaration = spelt("Atomic" + name, t, f"{GLOBAL} %p, {ORDER}{operands}", to="old")
    made = atomically(GLOBAL, t, call)
    return made._replace(reference=atomically(GLOBAL, t, reference).code, outside=declaration)


def atomics():
    updates = {"Exchange": "xchg", "IAdd": "add", "ISub": "sub", "SMin": "min", "SMax": "max"}
    updates |= {"UMin": "umin", "UMax": "umax", "And": "and", "Or": "or", "Xor": "xor"}
    floats = {"FAddEXT": "fadd", "FMinEXT": "fmin", "FMaxEXT": "fmax", "Exchange": "xchg"}
    positive = [t.within("positive") for t in (HALF, FLOAT, DOUBLE)]
    for (name, update), t in (
        *product(updates.items(), (I16, I32)),
        *product(floats.items(), positive),
    ):
        reference = f"%old = atomicrmw {update} {GLOBAL} %p, {t} %b seq_cst"
        yield atomic(name, t, f", {t} %b", reference)
    for t in (I8, I32, I64):
        for name, update in {"IIncrement": "add", "IDecrement": "sub"}.items():
            yield atomic(name, t, "", f"%old = atomicrmw {update} {GLOBAL} %p, {t} 1 seq_cst")
        reference = f"%s = cmpxchg {GLOBAL} %p, {t} 1, {t} %b seq_cst seq_cst\n"
        reference += f"%old = extractvalue {{{t}, i1}} %s, 0"
        for name in ("CompareExchange", "CompareExchangeWeak"):
            yield atomic(name, t, f", i32 0, {t} %b, {t} 1", reference)
        yield atomic("Load", t, "", f"%old = load {t}, {GLOBAL} %p")
        call, declaration = spelt("AtomicStore", "void", f"{GLOBAL} %p, {ORDER}, {t} %b")
        code, reference = (
            atomically(GLOBAL, t, f"%old = add {t} %c, 0\n{store}")
            for store in (call, f"store {t} %b, {GLOBAL} %p")
        )
        yield code._replace(reference=reference.code, outside=declaration)


def through_pointers():
    call, declaration = spelt("ocl_modf", FLOAT, "float %a, ptr %p", to="fraction")
    code = f"%p = alloca [2 x i32]\n{call}\n%r = load float, ptr %p"
    reference = "%r = call float @llvm.trunc(float %a)"
    yield Case(FLOAT, [FLOAT], code, reference=reference, outside=declaration)
    three = Type("i16", 3)
    before = "%p = alloca <8 x i16>\nstore <8 x i16> %a, ptr %p\n"
    reference = "%r = shufflevector <8 x i16> %a, <8 x i16> poison, <3 x i32> <i32 3, i32 4, i32 5>"
    arguments = "i64 1, ptr %p, i32 3"
    yield case("ocl_vloadn_Rshort3", three, [Type("i16", 8)], reference, arguments, before)


FAMILIES = (relationals, conversions, bits, dots, pairs, arithmetic, atomics, through_pointers)


@cases_for("spellings")
def spellings(name):
    for family in FAMILIES:
        yield from family()
