"""One list of passes, made up front: what is appended to it, and what cannot change its result."""

import runpy
import struct

import pytest
from support.paths import ROOT, TESTS, fault
from support.running import cli

from legalize import InternalError, legalize
from legalize.driver.options import Options
from legalize.driver.pipeline import transform
from legalize.driver.plan import plan
from legalize.framework.registry import Registry
from legalize.passes.drop_freeze import DropFreeze
from legalize.target.profile import Form, Profile, Spirv

LEGAL = "lower-gather-scatter lower-small-floats soften-floats type-legalizer"
TO_SPIRV = LEGAL + " limit-inlining spirv-prepare spirv-finish"
FORGETFUL = """
from legalize.pass_api import Pass

class Forgetful(Pass):
    name = "forgetful"

    def run(self, module, context):
        {edit}
"""
TWO_FUNCTIONS = "define i8 @f(i8 %x) {\n%y = add i8 %x, 1\nret i8 %y\n}\ndeclare void @g()"


@pytest.mark.parametrize(
    ("passes", "form", "names"),
    [
        (None, Form.IR, LEGAL + " limit-inlining spirv-prepare"),
        ("drop-freeze", Form.IR, "drop-freeze"),
        (None, Form.SPIRV, TO_SPIRV),
        ("", Form.SPIRV, TO_SPIRV),
        ("type-legalizer", Form.SPIRV, TO_SPIRV),
        ("spirv-prepare", Form.SPIRV, TO_SPIRV),
        ("type-legalizer,spirv-prepare", Form.SPIRV, TO_SPIRV),
        ("drop-freeze", Form.SPIRV, "drop-freeze " + TO_SPIRV),
        (
            "type-legalizer,drop-freeze",
            Form.SPIRV,
            "lower-small-floats soften-floats type-legalizer drop-freeze " + TO_SPIRV,
        ),
    ],
)
def test_what_the_format_needs_is_appended(passes, form, names):
    registry = Registry()
    chosen = None if passes is None else registry.pipeline(passes)
    steps = plan(chosen, registry, Profile(spirv=Spirv(), form=form), 22)
    assert [step.name for step in steps] == names.split()


def test_chosen_passes_still_give_legal_spirv(opencl):
    source = fault("passes-skip-the-legalizer.ll")
    run = opencl(legalize(source, passes="drop-freeze", emit="spirv").output)
    for x in range(16):
        wrapped = (x + 9 + 8) % 16 - 8
        assert run("k", [bytes([x])]) == [struct.pack("b", int(wrapped / 3))]


def test_chosen_passes_still_get_the_lowerings():
    source = fault("passes-skip-the-lowerings.ll")
    chosen = legalize(source, passes="type-legalizer", emit="spirv")
    assert chosen.output == legalize(source, emit="spirv").output
    assert "__spirv_AtomicLoad" in chosen.text and "@llvm.minimum" not in chosen.text


def test_checking_changes_no_byte():
    source = fault("check-changes-the-output.ll")
    checked = legalize(source, emit="spirv", check=True)
    assert checked.output == legalize(source, emit="spirv").output
    assert "checked: 1 " in checked.diagnostics[-1].message


def test_packed_lanes_are_loaded_as_bytes_in_ir_and_as_words_in_spirv():
    done = cli("--emit=spirv", "--print-after-all", TESTS / "faults/check-changes-the-output.ll")
    before, after = done.stderr.split("; *** IR Dump After ")[-2:]
    assert before.startswith("spirv-prepare") and "load <4 x i8>" in before
    assert after.startswith("spirv-finish") and "load i32" in after and " x i8>" not in after


def test_text_and_a_binary_come_from_one_legalization(stand_in):
    options = "-S", "--device=dg2", "--time-passes", TESTS / "faults/check-changes-the-output.ll"
    done = cli(*options, env=stand_in("ocloc", ""))
    ran = [line.split()[-1] for line in done.stderr.splitlines()]
    assert ran == ["type-legalizer", "spirv-prepare", "spirv-finish"]
    assert b"load <4 x i8>" in done.stdout


@pytest.mark.parametrize(
    ("edit", "shown", "gone"),
    [
        ("next(module.functions[0].instructions()).opcode = 'sub'", "sub i8", "add i8"),
        ("module.functions[1].name = 'h'", "@h", "@g"),
        ("del module.functions[1]", "@f", "@g"),
    ],
)
def test_an_edit_needs_no_mark(edit, shown, gone, tmp_path):
    (tmp_path / "p.py").write_text(FORGETFUL.format(edit=edit))
    text = legalize(TWO_FUNCTIONS, plugins=[tmp_path / "p.py"], passes="forgetful").text
    assert shown in text and gone not in text


def test_verify_each_catches_one_of_our_passes_that_leaves_no_mark(monkeypatch):
    def forget(self, module, context):
        next(module.functions[0].instructions()).opcode = "sub"

    monkeypatch.setattr(DropFreeze, "run", forget)
    with pytest.raises(InternalError, match="drop-freeze did not mark @f"):
        transform(TWO_FUNCTIONS, Options(passes="drop-freeze", verify_each=True))


def test_a_workaround_is_only_for_the_drivers_that_need_it(clang):
    source = clang(TESTS / "faults/slot-on-a-gpu.cl")

    def has_slots(devices):
        events = legalize(source, emit="spirv", mcpu=devices).statistics
        return "spirv-prepare: addresses put in a volatile slot" in events

    assert has_slots(None) and has_slots("intel-cpu") and has_slots("dg2,intel-cpu")
    assert not has_slots("dg2") and not has_slots("pocl")


def test_a_gpu_pays_nothing_for_a_cpu_runtimes_fault(clang, to_spirv):
    source = clang(TESTS / "faults/slot-on-a-gpu.cl")
    kernels = runpy.run_path(str(ROOT / "tools/gpu_code.py"))["kernels"]
    alone, shared = (
        kernels(legalize(source, emit="spirv", mcpu=devices).output, "dg2")["k"].instructions
        for devices in ("dg2", "dg2,intel-cpu")
    )
    assert alone < 0.7 * shared


def test_signatures_are_the_same_for_every_driver():
    source = """target triple = "spirv64"
    define <3 x i64> @f([2 x i32] %x) { ret <3 x i64> zeroinitializer }
    define <3 x i64> @g() {
      %r = call <3 x i64> @f([2 x i32] zeroinitializer)
      ret <3 x i64> %r
    }"""
    (text,) = {legalize(source, mcpu=name).text for name in (None, "dg2", "intel-cpu", "pocl")}
    assert "define { i64, i64, i64 } @f({ i32, i32 }" in text


def test_what_a_later_pass_adds_is_softened_too(tmp_path):
    edit = "module.declare('late', DOUBLE, [])"
    (tmp_path / "p.py").write_text(
        "from legalize.ir.types import DOUBLE" + FORGETFUL.format(edit=edit)
    )
    source = "define spir_func double @f(double %x) { ret double %x }"
    options = {"plugins": [tmp_path / "p.py"], "mcpu": "dg2", "emit": "spirv"}
    assert (
        "declare i64 @late" in legalize(source, passes="type-legalizer,forgetful", **options).text
    )
