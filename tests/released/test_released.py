"""The interface of release 0.1.0. Names may be added; none of these may go or change."""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.paths import TESTS
from support.running import Program, cli

import legalize
from legalize import pass_api
from legalize.passes.type_legalizer import TypeLegalizer

RELEASED = Path(__file__).parent
SOURCE = "define i24 @f(i24 %x) {\n  %y = udiv i24 %x, 8\n  ret i24 %y\n}\n"
NAMES = "Diagnostic InputError InternalError LegalizeError Result UsageError legalize"
PASS_NAMES = """
    I1 I8 I16 I32 I64 PTR VOID Access Block Builder Call ConstantInt Context DataLayout FloatType
    Function GetElementPtr Instruction InstructionPass IntType Module Pass PointerType ScalableType
    TargetType Type Undefined UnsupportedError Value VectorType constant definition elements_of
    int_type lane_count offset_alignment vector_type zero"""
BUILDER = """
    add(x y) aggregate(ty members) and_(x y) any_extend(x ty) append(instruction) ashr(x amount)
    at_definition(value build) binary(opcode x y flags) bitcast(x ty) branch(operands)
    call(callee arguments) call_intrinsic(name ty arguments) cast(opcode x ty)
    element_pointer(indexed pointer indices) extract_element(vector index)
    extract_value(aggregate path) fcmp(predicate x y) freeze(x) guarded(condition build otherwise)
    icmp(predicate x y) insert_element(vector lane index) insert_value(aggregate member path)
    intrinsic(name ty arguments) load(ty pointer align) lshr(x amount) mul(x y) neg(x) not_(x)
    offset(pointer size index_bits) or_(x y) phi(ty) pure_call(name ty arguments prefix)
    pure_calls() resize(x ty signed) ret(value) select(condition x y) sext(x ty) shl(x amount)
    shuffle(x y picks) splat(lane ty) stack_slot(ty align space) store(value pointer align)
    sub(x y) trunc(x ty) udiv(x y) urem(x y) vector(lanes) xor(x y) zext(x ty)"""
KEYWORDS = {
    "passes": None,
    "plugins": (),
    "legal_widths": (8, 16, 32, 64),
    "keep_widths": (),
    "unsupported": "error",
    "emit": "ll",
    "llvm_version": None,
    "spirv_version": None,
    "spirv_extensions": (),
    "check": False,
    "isolate": False,
}
FLAGS = """
    -h --help --version -o -S --emit --llvm-version --out-dir -j --jobs --legal-widths --keep-width
    --unsupported --spirv-ext --spirv-version --spirv-max-version --validate --device --passes
    -passes --load-pass-plugin -load-pass-plugin --list-passes -list-passes --print-after-all
    -print-after-all --verify-each -verify-each --time-passes -time-passes --stats -stats --explain
    --verify-only --check"""
CHECK_FLAGS = "-h --help --function --timeout --unroll --trials --no-prove --json --version"
PASSES = """
    type-legalizer<keep-width=4;keep-width=5;unsupported=keep> type-legalizer<unsupported=error>
    spirv-prepare lower-gather-scatter<only-illegal> flatten-block-access lower-buffer-rsrc
    legalize-coop-matrix<pointee=mangled> legalize-coop-matrix<pointee=component>
    expand-intrinsics drop-freeze"""


def igc_check(*arguments, **options):
    command = [sys.executable, "-m", "legalize.check", *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.mark.parametrize(("module", "names"), [(legalize, NAMES), (pass_api, PASS_NAMES)])
def test_names(module, names):
    assert set(names.split()) - set(module.__all__) == set()
    assert [name for name in module.__all__ if not hasattr(module, name)] == []


def test_the_builder():
    for name, parameters in re.findall(r"(\w+)\((.*?)\)", BUILDER):
        _, *now = inspect.signature(getattr(pass_api.Builder, name)).parameters.values()
        released = parameters.split()
        assert [parameter.name for parameter in now[: len(released)]] == released, name
        assert all(added.default is not added.empty for added in now[len(released) :]), name


def test_keywords():
    parameters = inspect.signature(legalize.legalize).parameters
    assert next(iter(parameters)) == "source"
    assert {name: parameters[name].default for name in KEYWORDS} == KEYWORDS


def test_results_and_errors():
    result = legalize.legalize(SOURCE)
    assert result.output == result.text.encode() and result.diagnostics == ()
    assert str(result.to_module().get_function("f").global_value_type) == "i32 (i32)"
    assert sum(result.statistics.values()) > 0
    with pytest.raises(legalize.InputError) as caught:
        legalize.legalize("\n  junk")
    (fault,) = caught.value.diagnostics
    assert (fault.severity, fault.message) == ("error", "expected top-level entity")
    assert (fault.line, fault.column, fault.quote) == (2, 3, "  junk")
    assert (fault.symbol, fault.origin, fault.hint) == (None, None, None)
    for error in (legalize.InputError, legalize.UsageError, legalize.InternalError):
        assert issubclass(error, legalize.LegalizeError)


def test_actions():
    actions = (TypeLegalizer().action(pass_api.int_type(bits)) for bits in (32, 24, 128))
    assert [(action.name, action.value) for action in actions] == [
        ("LEGAL", "Legal"),
        ("PROMOTE", "Promote"),
        ("EXPAND", "Expand"),
    ]


def test_flags():
    for page, flags in (
        (cli("--help").stdout.decode(), FLAGS),
        (igc_check("--help").stdout, CHECK_FLAGS),
    ):
        assert set(flags.split()) - set(re.findall(r"(?<!\S)-[-\w]+", page)) == set()


@pytest.mark.parametrize("pipeline", PASSES.split())
def test_passes_and_their_options(pipeline):
    assert "@f(" in legalize.legalize(SOURCE, passes=pipeline).text


def test_exit_statuses(tmp_path):
    (tmp_path / "faulty.py").write_text(
        "from legalize.pass_api import Pass\n"
        "class Faulty(Pass):\n"
        "    name = 'faulty'\n"
        "    def run(self, module, context): raise RuntimeError\n"
    )
    (tmp_path / "in.ll").write_text(SOURCE)
    for status, arguments in (
        (0, ["in.ll"]),
        (1, ["missing.ll"]),
        (1, ["in.ll", "--verify-only"]),
        (2, ["in.ll", "--legal-widths=64"]),
        (3, ["in.ll", "--load-pass-plugin=faulty.py", "-passes=faulty"]),
    ):
        assert cli(*arguments, cwd=tmp_path).returncode == status, arguments


def test_the_checkers_statuses_and_json(tmp_path):
    for name, text in (("in", SOURCE), ("wrong", SOURCE.replace(", 8", ", 4")), ("empty", "")):
        (tmp_path / f"{name}.ll").write_text(text)
    assert cli("in.ll", "-o", "out.ll", cwd=tmp_path).returncode == 0
    for status, kind, after in (
        (0, "tested", "out"),
        (1, "wrong", "wrong"),
        (4, "unknown", "empty"),
    ):
        done = igc_check("in.ll", f"{after}.ll", "--json", "--no-prove", cwd=tmp_path)
        report = json.loads(done.stdout)
        (verdict,) = report["functions"]
        assert (done.returncode, report["counts"]) == (status, {kind: 1})
        assert (verdict["function"], verdict["kind"]) == ("f", kind)
        assert verdict.keys() >= {"evidence", "reason", "inputs", "results"}
    assert igc_check("in.ll", "missing.ll", cwd=tmp_path).returncode == 2


def test_the_example_pass():
    plugins = [str(RELEASED / "division_to_shift.py")]
    program = Program(SOURCE, 24, plugins=plugins, passes="division-to-shift,type-legalizer")
    assert "udiv" not in program.text and program.run("f", [[0xFFFFF8]], [24], 24) == [0x1FFFFF]
    with pytest.raises(legalize.InputError, match="this division is no shift"):
        source = SOURCE.replace(", 8", ", 7")
        legalize.legalize(source, plugins=plugins, passes="division-to-shift<strict>")


def test_every_documented_member():
    source = """
    target triple = "spirv64"
    declare i32 @old(ptr, i32)
    define spir_kernel void @k(ptr %p, i32 %x) "target-cpu"="dg2" !sizes !0 {
      %more = add nuw i32 %x, 1
      %r = call i32 @old(ptr align 8 %p, i32 %more)
      store i32 %r, ptr %p
      ret void
    }
    !0 = !{i32 4, i32 2}"""
    result = legalize.legalize(
        source,
        plugins=[TESTS / "support/documented_members.py"],
        passes="survey,replace<max-size=7;label=new;loud;lanes=2;lanes=3>",
    )
    assert [diagnostic.message for diagnostic in result.diagnostics] == [
        "spirv64, 64-bit pointers, ['old', 'k']",
        "k: kernel True, declaration False, 1 block, dg2, sizes [4, 2]",
        "add add i32 2 ['nuw']",
        "legal: True False",
        "old(2 arguments), align 8, used by ['store'], ones 0xff",
        "finished k with 7 True (2, 3)",
    ]
    assert result.statistics["replace: calls"] == 1
    assert "call i32 @new(" in result.text and "@old" not in result.text
    node = re.search(r"!seen (!\d+)", result.text)[1]
    assert f"{node} = !{{i32 9}}" in result.text
