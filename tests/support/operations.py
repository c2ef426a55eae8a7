"""Each instruction and intrinsic that computes a value, on scalars and vectors of each legal type."""

from functools import partial
from itertools import product

from .by_value import Case, Type

I1, I32 = Type("i1"), Type("i32")
LANES = (0, 2, 3, 4, 8, 16)
BOOLEANS = [Type("i1", lanes) for lanes in LANES]
INTEGERS = [Type(f"i{bits}", lanes) for bits in (8, 16, 32, 64) for lanes in LANES]
FLOATS = [Type(name, lanes) for name in ("half", "float", "double") for lanes in LANES]
WHOLE = BOOLEANS + INTEGERS
VECTORS = [t for t in WHOLE + FLOATS if t.lanes]
#: For each opcode or intrinsic, a function that gives its cases.
CASES = {}


def cases_for(names):
    def register(make):
        for name in names.split():
            CASES[name] = partial(make, name)
        return make

    return register


def call(name, result, *operands, extra="", to="r"):
    listed = ", ".join(f"{ty} %{x}" for ty, x in zip(operands, "abc", strict=False))
    return f"%{to} = call {result} @llvm.{name}({listed}{extra})"


def intrinsic(name, result, *operands, extra="", **options):
    return Case(result, list(operands), call(name, result, *operands, extra=extra), **options)


def fields(name, members, *operands, **options):
    """One case for each field of a struct result, with the others unused."""
    struct = "{" + ", ".join(map(str, members)) + "}"
    for at, member in enumerate(members):
        code = f"{call(name, struct, *operands, to='s')}\n%r = extractvalue {struct} %s, {at}"
        yield Case(member, list(operands), code, **options)


def same_lanes(sources, results):
    return [(s, r) for s, r in product(sources, results) if s.lanes == r.lanes]


def amount(t):
    return f"%n = and {t} %b, {t.constant(t.bits - 1)}\n"


def divisor(t):
    """Neither 0 nor -1."""
    return f"%odd = or {t} %b, {t.constant(1)}\n%n = and {t} %odd, {t.constant(-3)}\n"


# Integers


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


# Floats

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


# Lanes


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
