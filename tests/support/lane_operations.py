"""Cases for the intrinsics that work across lanes, or that compute nothing. See `operations`."""

from .by_value import GLOBAL, Case, Type
from .memory_operations import on_memory
from .operations import CASES, I1, I32, VECTORS, cases_for, intrinsic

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


def constrained(name, case, plain):
    """`case`, with the constrained intrinsic for the plain operation."""
    exact = "fptoui fptosi fpext fcmp fcmps maxnum minnum maximum minimum ceil floor round"
    modes = 'metadata !"fpexcept.strict"'
    if plain not in f"{exact} roundeven lround llround trunc".split():
        modes = 'metadata !"round.dynamic", ' + modes
    *before, last = case.code.strip().split("\n")
    words = last.split()
    if "call" in words:
        last = last.replace(f"llvm.{plain}", f"llvm.{name}").removesuffix(")") + f", {modes})"
    else:
        given = [
            f"{ty} %{x}" for ty, x in zip(case.operands, "xb" if before else "ab", strict=False)
        ]
        if words[2] == "fcmp":
            given.append(f'metadata !"{words[3]}"')
        last = f"%r = call {case.result} @llvm.{name}({', '.join(given)}, {modes})"
    return case._replace(code="\n".join([*before, last]), reference=case.reference or case.code)


CONSTRAINED = """fadd fsub fmul fdiv frem fma fmuladd fptoui fptosi uitofp sitofp fptrunc fpext fcmp
fcmps sqrt pow powi ldexp sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log10 log2
rint lrint llrint nearbyint maxnum minnum maximum minimum ceil floor round roundeven lround llround
trunc"""


@cases_for(" ".join("experimental.constrained." + name for name in CONSTRAINED.split()))
def in_the_default_environment(name):
    plain = name.rpartition(".")[2]
    cases = CASES[{"fcmps": "fcmp", "trunc": "llvm.trunc"}.get(plain, plain)]()
    lanes = (0,) if plain.startswith("l") and plain.endswith(("rint", "round")) else (0, 4)
    chosen = [c for c in cases if c.result.lanes in lanes and " true " not in c.code]
    chosen = [c for c in chosen if " false " not in c.code and "float" in c.code]
    return [constrained(name, case, plain) for case in chosen[-3:]]


STRING = '@text# = internal addrspace(1) constant [2 x i8] c"a\\00"'
PLACE = f"{GLOBAL} @text#, {GLOBAL} @text#, i32 1"
#: Each leaves `%b` as `%x`, or else `%p` as `%q`, or computes nothing.
HINTS = {
    "assume": 'call void @llvm.assume(i1 true) ["align"(ptr %m, i64 8)]\n'
    "%true = icmp eq i32 %b, %b\ncall void @llvm.assume(i1 %true)",
    "donothing": "call void @llvm.donothing()",
    "sideeffect": "call void @llvm.sideeffect()",
    "debugtrap": "call void @llvm.debugtrap()",
    "fake.use": "call void (...) @llvm.fake.use(i32 %b)",
    "pseudoprobe": "call void @llvm.pseudoprobe(i64 1, i64 1, i32 0, i64 -1)",
    "prefetch": "call void @llvm.prefetch(ptr %m, i32 0, i32 3, i32 1)",
    "var.annotation": f"call void @llvm.var.annotation(ptr %m, {PLACE}, {GLOBAL} null)",
    "codeview.annotation": "call void @llvm.codeview.annotation(metadata !{})",
    "experimental.noalias.scope.decl": (
        'call void @llvm.experimental.noalias.scope.decl(metadata !{!{!"scope", !{!"domain"}}})'
    ),
    "invariant.start": "%t = call ptr @llvm.invariant.start(i64 4, ptr %m)",
    "invariant.end": "%t = call ptr @llvm.invariant.start(i64 4, ptr %m)\n"
    "call void @llvm.invariant.end(ptr %t, i64 4, ptr %m)",
    "lifetime.start": "%s = alloca i32\ncall void @llvm.lifetime.start(ptr %s)\n"
    "store i32 %b, ptr %s\n%x = load i32, ptr %s",
    "lifetime.end": "%s = alloca [4 x i32]\ncall void @llvm.lifetime.start(ptr %s)\n"
    "store i32 %b, ptr %s\n%x = load i32, ptr %s\ncall void @llvm.lifetime.end(ptr %s)",
    "expect": "%x = call i32 @llvm.expect(i32 %b, i32 1)",
    "expect.with.probability": "%x = call i32 @llvm.expect.with.probability(i32 %b, i32 1, double 0.5)",
    "ssa.copy": "%x = call i32 @llvm.ssa.copy(i32 %b)",
    "annotation": f"%x = call i32 @llvm.annotation(i32 %b, {PLACE})",
    "ptr.annotation": f"%q = call ptr @llvm.ptr.annotation(ptr %m, {PLACE}, {GLOBAL} null)",
    "launder.invariant.group": "%q = call ptr @llvm.launder.invariant.group(ptr %m)",
    "strip.invariant.group": "%q = call ptr @llvm.strip.invariant.group(ptr %m)",
    "preserve.static.offset": "%q = call ptr @llvm.preserve.static.offset(ptr %m)",
}


@cases_for(" ".join(HINTS))
def hints(name):
    hint = HINTS[name]
    value, place = ("%x" if "%x =" in hint else "%b"), ("%q" if "%q =" in hint else "%m")
    code = f"{hint}\n%at = getelementptr i8, ptr {place}, i32 8\nstore i32 {value}, ptr %at"
    meant = on_memory("ptr", "%at = getelementptr i8, ptr %m, i32 8\nstore i32 %b, ptr %at", I32)
    yield on_memory("ptr", code, I32, outside=STRING)._replace(reference=meant.code)


#: Each question, and the answer that it gets.
QUESTIONS = {
    "is.constant": (I1, "i32 %a", "false"),
    "allow.runtime.check": (I1, 'metadata !"bounds"', "true"),
    "allow.ubsan.check": (I1, "i8 1", "true"),
    "experimental.widenable.condition": (I1, "", "true"),
    "objectsize": (I32, f"{GLOBAL} %to, i1 false, i1 true, i1 false", "-1"),
}


@cases_for(" ".join(QUESTIONS))
def questions(name):
    t, arguments, answer = QUESTIONS[name]
    yield Case(
        t, [I32], f"%r = call {t} @llvm.{name}({arguments})", reference=f"%r = or {t} {answer}, 0"
    )


@cases_for("trap ubsantrap")
def traps_that_are_not_reached(name):
    code = f"""
    %r = or i32 %a, 1
    %never = icmp eq i32 %r, 0
    br i1 %never, label %stop, label %go
    stop:
    call void @llvm.{name}({"i8 1" if name == "ubsantrap" else ""})
    unreachable
    go:"""
    yield Case(I32, [I32], code)
