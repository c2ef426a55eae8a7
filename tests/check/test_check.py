"""The checker catches planted faults, claims no more than it knows, and proves our own rules."""

import json
import subprocess
import sys

import pytest
from support import model
from support.checking import function, igc_check, unproved_rules, verdicts
from support.operations import WORD_8
from support.paths import ROOT, TESTS
from support.running import cli, legalized

INSERT = function(
    "<3 x i4>",
    "<3 x i4> %v, i4 %x",
    "%r = insertelement <3 x i4> %v, i4 %x, i32 1",
    "ret <3 x i4> %r",
)
MINIMUM = function("i4", "i4 %x, i4 %y", "%r = call i4 @llvm.smin(i4 %x, i4 %y)", "ret i4 %r")
STORE = function("void", "ptr %p, i24 %x", "store i24 %x, ptr %p", "ret void")
ADD = function("i24", "i24 %x, i24 %y", "%r = add nsw i24 %x, %y", "ret i24 %r")
LOAD = function("i24", "ptr %p", "%r = load i24, ptr %p, align 1", "ret i24 %r")
COPY = function("i64", "i64 %x", "%r = xor i64 %x, 5", "ret i64 %r")
RARE = "%is = icmp eq i64 %x, 81985529216486895\n%s = select i1 %is, i64 0, i64 %r\nret i64 %s"
#: The original, what is replaced in its legal form, and whether running alone must find it.
FAULTS = {
    "merge with and": (INSERT, "= or i16", "= and i16", True),
    "missing mask": (INSERT, ", 15", ", -1", True),
    "smin on zero-extended operands": (MINIMUM, "ashr", "lshr", True),
    "four-byte store": (
        STORE,
        None,
        function("void", "ptr %p, i32 %x", "store i32 %x, ptr %p", "ret void"),
        True,
    ),
    "four-byte load": (
        LOAD,
        None,
        function("i32", "ptr %p", "%r = load i32, ptr %p, align 1", "ret i32 %r"),
        False,
    ),
    "stale nsw": (ADD, "add i32", "add nsw i32", True),
    "missing freeze": (INSERT, "freeze i8 %x", "or i8 %x, 0", False),
    "one input in 2^64": (COPY, "ret i64 %r", RARE, False),
    "division by junk": (COPY, "ret i64 %r", "%q = udiv i64 1, %x\nret i64 %r", True),
}


@pytest.mark.parametrize("name", FAULTS)
def test_planted_faults(name):
    before, old, new, shows_when_run = FAULTS[name]
    right = legalized(before)
    assert verdicts(before, right)["f"].kind == ("unchanged" if before is COPY else "proved")
    faulty = right.replace(old, new) if old else new
    assert faulty != right
    verdict = verdicts(before, faulty)["f"]
    assert verdict.kind == "wrong" and verdict.inputs
    assert verdict.reason or any(is_wrong for *_, is_wrong in verdict.results)
    assert verdicts(before, faulty, prove=False, seconds=2)["f"].kind == (
        "wrong" if shows_when_run else "tested"
    )


def test_a_counterexample_reads_lane_by_lane(tmp_path):
    done = igc_check(tmp_path, COPY, COPY.replace("ret i64 %r", RARE))
    assert done.returncode == 1
    assert "%x = 0x123456789abcdef\n    result: before 0x123456789abcdea, after 0x0" in done.stdout
    done = igc_check(tmp_path, INSERT, legalized(INSERT).replace("= or i16", "= and i16"))
    assert all(f"result[{lane}]: before" in done.stdout for lane in range(3))


LOOP = function(
    "i24",
    "i24 %n",
    "entry: br label %loop",
    "loop: %i = phi i24 [0, %entry], [%next, %loop]",
    "%next = add i24 %i, 1 %more = icmp ult i24 %next, %n",
    "br i1 %more, label %loop, label %done",
    "done: ret i24 %next",
)


@pytest.mark.parametrize(
    ("source", "options", "line", "status"),
    [
        (ADD, [], "@f: proved", 0),
        (LOOP, ["--unroll=3"], "@f: proved up to 3 iterations", 0),
        (MINIMUM, ["--no-prove"], "@f: tested on 256 inputs: all that there are", 0),
        (function("i4", "i4 %x", "%r = udiv i4 %x, 0 ret i4 %r"), [], "@f: always undefined", 0),
        (COPY, [], "@f: unchanged", 0),
        (
            function("i4", "i4 %x", 'call void asm "nop", ""() ret i4 %x'),
            [],
            "@f: unknown: inline assembly",
            4,
        ),
        (
            function("void", "i4 %x", "br label %a a: br label %a"),
            ["--timeout=1", "--trials=2"],
            "@f: unknown",
            4,
        ),
    ],
)
def test_verdicts_and_exit_statuses(tmp_path, source, options, line, status):
    done = igc_check(tmp_path, source, legalized(source), *options)
    assert done.stdout.startswith(line) and done.returncode == status


def test_json_and_bad_input(tmp_path):
    report = json.loads(igc_check(tmp_path, ADD, legalized(ADD), "--json").stdout)
    assert (report["functions"][0]["function"], report["counts"]) == ("f", {"proved": 1})
    done = igc_check(tmp_path, ADD, "nonsense")
    assert done.returncode == 2 and "after.ll:1:1: error" in done.stderr


def test_without_z3_it_still_runs(tmp_path):
    done = igc_check(tmp_path, ADD, legalized(ADD), prelude="sys.modules['z3'] = None")
    assert done.returncode == 0 and "tested on" in done.stdout and "[prove]" in done.stderr


@pytest.mark.parametrize("prove", [True, False])
def test_what_the_original_leaves_open_is_no_mismatch(prove):
    before = function(
        "i8",
        "i8 %x, i8 %y",
        "%s = shl i8 %x, %y %q = udiv i8 %s, %y",
        "%r = freeze i8 %q ret i8 %r",
    )
    after = before.replace("%s = shl i8 %x, %y", "%n = and i8 %y, 7 %s = shl i8 %x, %n")
    assert verdicts(before, after, prove=prove, seconds=3)["f"].kind in ("proved", "tested")


def test_check_writes_nothing_on_a_mismatch(tmp_path):
    (tmp_path / "bad.py").write_text(
        "from legalize.pass_api import InstructionPass\n"
        "class Bad(InstructionPass):\n"
        "    name = 'bad'\n"
        "    def matches(self, i): return i.opcode == 'add'\n"
        "    def rewrite(self, b, i): return b.sub(*i.operands)\n"
    )
    options = ["--check", f"--load-pass-plugin={tmp_path}/bad.py", "-o", tmp_path / "out.ll"]
    done = cli(*options, "-passes=type-legalizer,bad", stdin=ADD.encode())
    assert (
        done.returncode == 3 and "@f: wrong" in done.stderr and not (tmp_path / "out.ll").exists()
    )
    done = cli(*options, stdin=ADD.encode())
    assert done.returncode == 0 and "checked: 1 proved" in done.stderr


@pytest.mark.parametrize(
    "sample", ["cl-wide-spirv64-O2", "c-bitfields-x86-O2", "c-bitint-spirv64-O0"]
)
@pytest.mark.slow
def test_no_false_alarm_on_real_modules(sample):
    text = (TESTS / f"frontends/{sample}.ll").read_text()
    kinds = [v.kind for v in verdicts(text, legalized(text), seconds=1, trials=40).values()]
    assert "wrong" not in kinds and "proved" in kinds


@pytest.mark.parametrize(
    ("count", "bits", "options"),
    [(0, 5, {}), (0, 9, WORD_8), (0, 19, WORD_8), (5, 2, {}), (3, 3, WORD_8)],
    ids=["promoted", "two parts", "three parts", "packed", "straddling"],
)
@pytest.mark.slow
def test_our_rules_are_proved(count, bits, options):
    """With a byte for a word. The catalogue has the slow proofs; long divisions are only run."""
    provable_bits = {"div.fix": 0, "div": 8, "rem": 8, "mul": 8, "fsh": 8}
    too_hard = [word for word, most in provable_bits.items() if bits > most]
    names = [n for n in model.operations_at(bits) if not any(word in n for word in too_hard)]
    assert unproved_rules(names, count, bits, **options) == {}


@pytest.mark.parametrize(
    "code",
    [
        "%s = select i1 %c, i70 %x, i70 1 %r = freeze i70 %s",
        "%n = call i4 @llvm.fptosi.sat(float %f) %r = zext i4 %n to i70",
        "%n = fptoui float %f to i12 %r = zext i12 %n to i70",
    ],
)
def test_frozen_poison_and_conversions_are_proved(code):
    source = function("i70", "i1 %c, i70 %x, float %f", code, "ret i70 %r")
    assert verdicts(source, legalized(source))["f"].kind == "proved"


@pytest.mark.parametrize(
    "path",
    [
        "packed/across-lanes",
        "packed/extract-insert",
        "packed/masks",
        "scalar/control-flow",
        "vectors/lane-counts",
    ],
)
@pytest.mark.slow
def test_rules_across_lanes_and_blocks_are_proved(path):
    source = (TESTS / f"ll/{path}.ll").read_text()
    kinds = {name: v.kind for name, v in verdicts(source, legalized(source)).items()}
    not_proved = {name: kind for name, kind in kinds.items() if kind != "proved"}
    allowed = {"loop": "bounded", "freezes_in_a_loop": "bounded", "chunks": "unknown"}
    assert not_proved.items() <= allowed.items()


@pytest.mark.slow
def test_random_programs(tmp_path):
    command = [sys.executable, ROOT / "tools/fuzz.py", "--programs=200"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "200 tested\n")
