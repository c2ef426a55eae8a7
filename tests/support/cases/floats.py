"""Float operations and conversions, on scalars and vectors of each legal type."""

from itertools import product

from ..by_value import Case, Type
from .common import (
    FLOATS,
    I32,
    WHOLE,
    call,
    cases_for,
    fields,
    intrinsic,
    same_lanes,
)

#: OpenCL's bounds for `float`, in units in the last place, and one more for the host's own error.
ULPS = dict.fromkeys("exp exp2 exp10 log log2 log10 sqrt".split(), 4)
ULPS |= dict.fromkeys("sin cos asin acos sinh cosh".split(), 5)
ULPS |= {"tan": 6, "atan": 6, "tanh": 6, "atan2": 7, "pow": 17, "fdiv": 3}


@cases_for("fadd fsub fmul fdiv frem")
def float_arithmetic(name):
    return [Case(t, [t, t], f"%r = {name} {t} %a, %b", ULPS.get(name, 0)) for t in FLOATS]


@cases_for("fneg")
def negation(name):
    return [Case(t, [t], f"%r = fneg {t} %a") for t in FLOATS]


@cases_for("fcmp")
def float_comparisons(name):
    predicates = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
    return [
        Case(t.of("i1"), [t, t], f"%r = fcmp {p} {t} %a, %b") for t in FLOATS for p in predicates
    ]


@cases_for("fptrunc fpext")
def float_resizing(name):
    pairs = [(s, r) for s, r in same_lanes(FLOATS, FLOATS) if s.bits != r.bits]
    chosen = [(s, r) for s, r in pairs if (s.bits > r.bits) == (name == "fptrunc")]
    return [Case(r, [s], f"%r = {name} {s} %a to {r}") for s, r in chosen]


@cases_for("uitofp sitofp")
def to_float(name):
    return [Case(r, [s], f"%r = {name} {s} %a to {r}") for s, r in same_lanes(WHOLE, FLOATS)]


@cases_for("fptoui fptosi")
def from_float(name):
    for s, r in same_lanes(FLOATS, WHOLE):
        limit = min(2.0 ** (r.bits - (name == "fptosi")), 32768.0 if s.bits == 16 else 2.0**64)
        low = -1.0 if name == "fptoui" else -max(limit, 2.0)
        low, high = (s.constant(f"{bound:.1f}") for bound in (low, limit))
        code = f"""
        %above = fcmp ogt {s} %a, {low}
        %below = fcmp olt {s} %a, {high}
        %fits = and {s.of("i1")} %above, %below
        %x = select {s.of("i1")} %fits, {s} %a, {s} zeroinitializer
        %r = {name} {s} %x to {r}"""
        yield Case(r, [s], code)


@cases_for("fptoui.sat fptosi.sat")
def saturating_from_float(name):
    return [intrinsic(name, r, s) for s, r in same_lanes(FLOATS, WHOLE)]


@cases_for("lround llround lrint llrint")
def rounding_to_integers(name):
    for s, r in product(FLOATS, ("i32", "i64")):
        if not s.lanes or name != "llround":
            rounded = call(name.lstrip("l"), s, s, to="x")
            reference = f"{rounded}\n%r = fptosi {s} %x to {s.of(r)}"
            yield intrinsic(name, s.of(r), s.within("small"), reference=reference)


@cases_for(
    "sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10 fabs floor ceil "
    "llvm.trunc rint nearbyint round roundeven canonicalize arithmetic.fence"
)
def of_one_float(name):
    for t in FLOATS:
        reference = f"%r = bitcast {t} %a to {t}" if name == "canonicalize" else ""
        yield intrinsic(
            name.removeprefix("llvm."), t, t, ulps=ULPS.get(name, 0), reference=reference
        )


@cases_for("pow atan2 copysign minimum maximum minimumnum maximumnum minnum maxnum")
def of_two_floats(name):
    ulps = 0.1 if name in ("minnum", "maxnum") else ULPS.get(name, 0)  # either zero will do
    return [intrinsic(name, t, t, t, ulps=ulps) for t in FLOATS]


@cases_for("fma fmuladd")
def fused(name):
    for t in FLOATS:
        x = t if name == "fma" and t.bits > 16 else t.within("small")
        yield intrinsic(name, t, x, x, x, ulps=0 if name == "fma" else 0.1)


@cases_for("powi")
def integer_powers(name):
    return [intrinsic(name, t, t.within("positive"), I32.within("small"), ulps=17) for t in FLOATS]


@cases_for("ldexp")
def scaling(name):
    for t in FLOATS:
        yield intrinsic(name, t, t, t.of("i32"))
        power = f"%n = srem {t.of('i32')} %b, {t.of('i32').constant(2200 if t.bits == 64 else 290)}"
        yield Case(
            t, [t, t.of("i32")], f"{power}\n%r = call {t} @llvm.ldexp({t} %a, {t.of('i32')} %n)"
        )


@cases_for("frexp")
def fraction_and_exponent(name):
    for t, field in product(FLOATS, (0, 1)):
        pair, result = f"{{{t}, {t.of('i32')}}}", (t, t.of("i32"))[field]
        code = f"%s = call {pair} @llvm.frexp({t} %a)\n%x = extractvalue {pair} %s, {field}\n"
        # The exponent of an infinity or a NaN is not specified.
        finite = call("is.fpclass", t.of("i1"), t, extra=", i32 504", to="finite")
        chosen = (
            f"{finite}\n%r = select {t.of('i1')} %finite, {result} %x, {result} zeroinitializer"
        )
        ending = chosen if field else f"%r = bitcast {t} %x to {t}"
        reference = frexp_of_each_lane(t, field) + ending if t.lanes else ""
        yield Case(result, [t], code + ending, reference=reference)


def frexp_of_each_lane(t, field):
    """The host has none for a vector."""
    pair, lane = f"{{{t.scalar}, i32}}", (t.scalar, "i32")[field]
    code = f"%x0 = bitcast {t.of(lane)} poison to {t.of(lane)}\n"
    for k in range(t.lanes):
        code += f"""%a{k} = extractelement {t} %a, i32 {k}
        %s{k} = call {pair} @llvm.frexp({t.scalar} %a{k})
        %f{k} = extractvalue {pair} %s{k}, {field}
        %x{k + 1} = insertelement {t.of(lane)} %x{k}, {lane} %f{k}, i32 {k}
        """
    return code.replace(f"%x{t.lanes} =", "%x =")


@cases_for("modf")
def whole_and_fraction(name):
    for t in FLOATS:
        wide = t.of("float")  # the host has none for a half
        for at, case in enumerate(fields(name, [t, t], t)):
            reference = f"""
            %x = fpext {t} %a to {wide}
            %s = call {{{wide}, {wide}}} @llvm.modf({wide} %x)
            %y = extractvalue {{{wide}, {wide}}} %s, {at}
            %r = fptrunc {wide} %y to {t}"""
            yield case._replace(reference=reference) if t.bits == 16 else case


@cases_for("sincos sincospi")
def sine_and_cosine(name):
    for t in FLOATS:
        x = t if name == "sincos" else t.within("small")
        for case, function in zip(fields(name, [t, t], x, ulps=5), ("sin", "cos"), strict=True):
            if (
                name == "sincospi"
            ):  # of quarters, where rounding to sixteenths hides only zero's error
                wide = t.of("double")
                reference = f"""
                %w = {"bitcast" if t.bits == 64 else "fpext"} {t} %a to {wide}
                %x = fmul {wide} %w, {wide.constant(3.141592653589793)}
                %y = call {wide} @llvm.{function}({wide} %x)
                %size = call {wide} @llvm.fabs({wide} %y)
                %tiny = fcmp olt {wide} %size, {wide.constant(0.125)}
                %z = select {t.of("i1")} %tiny, {wide} zeroinitializer, {wide} %y
                %r = {"bitcast" if t.bits == 64 else "fptrunc"} {wide} %z to {t}"""
                case = case._replace(reference=reference, ulps=16)
            yield case


@cases_for("is.fpclass")
def classes(name):
    tests = [*(1 << bit for bit in range(10)), 0, 3, 504, 516, 96, 264, 1020, 1023, 0b0110100101]
    return [
        intrinsic(name, t.of("i1"), t, extra=f", i32 {test}")
        for t in FLOATS
        for test in (tests if t.lanes in (0, 4) else tests[-1:])
    ]


@cases_for("convert.to.fp16 convert.from.fp16")
def half_as_bits(name):
    for t in (Type("float"), Type("double")):
        if name == "convert.to.fp16":
            yield intrinsic(name, Type("i16"), t.within("small"))
        else:
            yield intrinsic(name, t, Type("i16"))
