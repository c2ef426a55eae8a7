"""The checker passes no pair that is wrong, whatever the second module adds or changes."""

import json
import random
import re
from pathlib import Path

import pytest
from support import model
from support.checking import function, igc_check, sides, verdicts
from support.running import Program, legalized

FOLDER = Path(__file__).with_name("pairs")
BEFORE, AFTER = ((FOLDER / f"{side}.ll").read_text() for side in ("before", "after"))
#: The other functions of the two files are wrong.
NOT_WRONG = {
    "assume_bundle": "unknown",
    "cc_callee": "unknown",
    "ze_callee": "proved",
    "inf_ub": "unchanged",
}


@pytest.fixture(scope="module")
def of_the_pairs():
    return verdicts(BEFORE, AFTER)


@pytest.mark.parametrize("name", re.findall(r"^define [^@]*@(\w+)", BEFORE, re.M))
def test_wrong_pairs(name, of_the_pairs):
    assert of_the_pairs[name].kind == NOT_WRONG.get(name, "wrong")


def test_without_a_prover_only_the_rarest_fault_passes():
    found = verdicts(BEFORE, AFTER, prove=False)
    assert {name for name, v in found.items() if v.kind == "tested"} == {"ze_callee", "hang"}


@pytest.mark.parametrize("name", ["calls", "memory", "device"])
@pytest.mark.slow
def test_subtler_wrong_pairs(name, tmp_path):
    """Every function is wrong, and every variable that differs."""
    text = (FOLDER / f"{name}.pairs").read_text()
    done = igc_check(tmp_path, *sides(text), "--json", "--timeout=2", "--trials=40")
    kinds = {x["function"]: x["kind"] for x in json.loads(done.stdout)["functions"]}
    assert {name: kind for name, kind in kinds.items() if kind not in ("wrong", "unknown")} == {}
    assert kinds.keys() >= set(re.findall(r"^@(\S+) = .*«", text, re.M))


@pytest.mark.parametrize("way", [1, -1])
def test_constructors_neither_come_nor_go(way, tmp_path):
    entry = "{i32, ptr, ptr}"
    listed = (
        f"@llvm.global_ctors = appending global [1 x {entry}] [{entry} {{i32 1, ptr @f, ptr null}}]"
    )
    texts = sides(f"«{listed}¦» define internal void @f() {{ ret void }}")[::way]
    assert "@llvm.global_ctors: unknown" in igc_check(tmp_path, *texts).stdout


def test_a_changed_initializer(tmp_path):
    texts = ((FOLDER / f"global-{side}.ll").read_text() for side in ("before", "after"))
    done = igc_check(tmp_path, *texts)
    assert done.returncode == 1 and "@t+4: before 0x2, after 0x7" in done.stdout


def test_a_bounded_proof_is_followed_by_a_test():
    before = (FOLDER / "long-loop.ll").read_text()
    assert verdicts(before, before.replace("i32 64)", "i32 40)"))["count"].kind == "wrong"
    right = verdicts(before, before.replace("i32 64)", "i32 63)"), trials=20)["count"]
    assert right[:3] == ("bounded", 12, "also tested on 20 inputs")


TWO_LOADS = function(
    "i32",
    "ptr %p",
    "%q = getelementptr i8, ptr %p, i64 4",
    "%x = load i32, ptr %p, !invariant.load !{}",
    "%y = load i32, ptr %q ;second",
    "%r = add i32 %x, %y ret i32 %r",
)
TWO_CALLS = (
    function("void", "", "call void @g() nounwind", "call void @h() ;second", "ret void")
    + "declare void @g() declare void @h()"
)
SUM = function("float", "float %x", "%r = fadd float %x, 1.0 ret float %r")


@pytest.mark.parametrize(
    ("before", "old", "new", "reason"),
    [
        (TWO_LOADS, " ;second", ", !invariant.load !{}", "gained !invariant.load on a read at %p"),
        (TWO_LOADS, " ;second", ", !noalias !{}", "has gained !noalias"),
        (TWO_LOADS, "ptr %p)", "ptr noalias %p)", "has gained noalias"),
        (TWO_LOADS, "%p) {", "%p) speculatable {", "has gained speculatable"),
        ('target datalayout = "n32"' + SUM, "n32", "n64", "data layout"),
        (TWO_CALLS, ";second", "nounwind", "gained nounwind in call 1 to @h"),
        (TWO_CALLS, "declare void @h()", "declare void @h() memory(none)", "@h has gained memory"),
        (SUM, "fadd", "fadd reassoc", "reassoc"),
        (SUM, "%x) {", '%x) "denormal-fp-math"="preserve-sign" {', "denormal-fp-math"),
    ],
)
def test_what_is_added_and_not_modelled_is_unknown(before, old, new, reason):
    verdict = verdicts(before, before.replace(old, new))["f"]
    assert verdict.kind == "unknown" and reason in verdict.reason


def test_a_promise_may_be_dropped():
    after = TWO_LOADS.replace(", !invariant.load !{}", "")
    assert verdicts(TWO_LOADS, after)["f"].kind == "proved"


#: Each is defined for all operands, and no mutant of it can trap.
TOTAL = "add sub mul xor smin umax abs ctpop bitreverse sadd.sat usub.sat ssub.overflow".split()
OPCODES = "add sub and or xor shl lshr ashr".split()
MUTATIONS = [
    (r"(?<== )(?:add|sub|and|or|xor|shl|lshr|ashr)(?= i)", OPCODES),
    (r"(?<== )(?:add|sub|mul|shl)(?= i)", [r"\g<0> nsw", r"\g<0> nuw"]),
    (r"(?<== )(?:or(?= i))", ["or disjoint"]),
    (r"(?<== )[la]shr(?= i)", [r"\g<0> exact"]),
    (r"(?<=icmp )\w+", ["eq", "ne", "ult", "ule", "slt", "sgt"]),
    (r"(?<== )[sz]ext", ["sext", "zext", "zext nneg"]),
    (r"(?<=, )-?\d+$", ["0", "1", "2", "3", "-1", "7"]),
    (r"(%\w+), (%\w+)$", [r"\2, \1", r"\1, \1"]),
    (r"(i(?:8|16|32)) (%a\d)(?=[,)].*\{)", [r"\1 zeroext \2", r"\1 signext \2"]),
    (r"(i\d+) (%a\d)(?=[,)].*\{)", [r"\1 range(\1 0, 4) \2"]),
]


def mutated(text, rng):
    places = [(x, new) for old, new in MUTATIONS for x in re.finditer(old, text, re.M)]
    places = [(x, new) for x, new in places if "value " not in text[: x.start()].rsplit("\n")[-1]]
    found, replacements = rng.choice(places)
    return text[: found.start()] + found.expand(rng.choice(replacements)) + text[found.end() :]


@pytest.mark.parametrize(("count", "bits"), [(0, 5), (0, 24), (0, 70), (3, 4)])
@pytest.mark.slow
def test_a_mutant_that_a_run_tells_apart_is_not_proved(count, bits):
    """The run is LLVM's, after -O2, which acts on false promises; its reference is Python."""
    rng, lanes = random.Random(bits), count or 1
    originals, mutants, declarations, names = [], [], set(), {}
    for name in TOTAL:
        source, symbol = model.function_for(name, count, bits), "@" + model.symbol(name)
        legal = legalized(source)
        declarations.update(re.findall(r"^declare [^#\n]*", legal, re.M))
        body = re.search(r"^define .*?^}\n", legal, re.M | re.S)[0]
        for _ in range(4):
            names[own := f"mutant{len(names)}"] = name
            originals.append(source.replace(symbol, "@" + own))
            mutants.append(mutated(body, rng).replace(symbol, "@" + own))
    after = "".join(mutants) + "\n".join(sorted(declarations))
    program, told_apart = Program(after, lanes * bits, optimize=True), []
    for own, name in names.items():
        operation = model.OPERATIONS[name]
        width = operation.result_bits or bits
        rows = [[rng.getrandbits(lanes * bits) for _ in range(operation.arity)] for _ in range(64)]
        columns = (zip(*(model.unpack(x, bits, lanes) for x in row), strict=True) for row in rows)
        expected = [model.pack([operation.meaning(bits, *xs) for xs in c], width) for c in columns]
        if program.run(own, rows, [lanes * bits] * operation.arity, lanes * width) != expected:
            told_apart.append(own)
    assert len(told_apart) > len(names) // 3
    found = verdicts("".join(originals), after, told_apart, seconds=5)
    assert {own: v.kind for own, v in found.items() if v.kind != "wrong"} == {}


@pytest.mark.parametrize(
    ("listed", "passes"),
    [
        ("«!1, !2¦!2»", True),
        ("«!2¦!1, !2»", False),
        ("«!1, !2¦!1»", False),
        ("«!1¦!3»", False),
        ("«!4, !2¦!2»", False),
    ],
)
@pytest.mark.parametrize("on_a_variable", [False, True])
def test_of_spirvs_decorations_only_a_promise_may_go(listed, passes, on_a_variable):
    """44 is `Alignment`, 21 `Volatile` and 11 `BuiltIn`."""
    variable = ", !spirv.Decorations !0" * on_a_variable
    parameter = "!spirv.ParameterDecorations !{!0}" * (not on_a_variable)
    text = f"""@v = global i8 0{variable}
    define i8 @f(ptr %p) {parameter} {{ %x = load i8, ptr @v %y = «add¦or» i8 %x, 0 ret i8 %y }}
    !0 = !{{{listed}}} !1 = !{{i32 44, i32 8}} !2 = !{{i32 21}} !3 = !{{i32 44, i32 16}}
    !4 = !{{i32 11, i32 34}}"""
    assert verdicts(*sides(text))["f"].kind == ("proved" if passes else "unknown")


def test_a_decoration_may_not_move_to_another_parameter():
    text = """define void @f(ptr %p, ptr %q) !spirv.ParameterDecorations !{«!0, null¦null, !0»} {
      ret void
    }
    !0 = !{!{i32 21}}"""
    assert verdicts(*sides(text))["f"].kind == "unknown"
