"""Reading the input: its data layout, its debug info, and words that only look like syntax."""

import os
import re
import subprocess
import sys

import llvmlite.binding as llvm
import pytest
from support.paths import TESTS
from support.running import Program, cli, new_context

import legalize
from legalize.check import Checker, Effort
from legalize.toolchain import llvm as door
from legalize.toolchain.llvm import ParsedModule
from legalize.toolchain.loading import load

TRIPLE = 'target triple = "i686-unknown-linux-gnu"\n'
LOAD = "define double @f(ptr %p, i24 %x) {\n  %r = load double, ptr %p\n  ret double %r\n}\n"
DEBUG = """
@text = global [22 x i8] c", !dbg !4 #dbg_value(x", !dbg !9
define i24 @f(i24 %x) !dbg !3 {
entry:
  %slot = alloca i24, !DIAssignID !11
  br label %loop
loop:
  %y = add i24 %x, 1, !dbg !4
    #dbg_value(i24 %y, !5, !DIExpression(), !4)
  br i1 false, label %loop, label %done, !llvm.loop !7
done:
  ret i24 %y, !dbg !4
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!mine = !{!12}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "k.c", directory: "/")
!3 = distinct !DISubprogram(name: "f", file: !2, unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocalVariable(name: "y", scope: !3, type: !6)
!6 = !DIBasicType(name: "int", size: 24)
!7 = distinct !{!7, !4, !4, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "text", scope: !1, type: !6, isDefinition: true)
!11 = distinct !DIAssignID()
!12 = !{!"kept, !dbg !4"}
"""
INVALID = {
    "no unit": DEBUG.replace("unit: !1, ", ""),
    "unlisted unit": DEBUG.replace("!llvm.dbg.cu = !{!1}", ""),
    "file as scope": DEBUG.replace("line: 1, scope: !3", "line: 1, scope: !2"),
    "file as type": DEBUG.replace("scope: !3, type: !6", "scope: !3, type: !2"),
    "bad expression": DEBUG.replace("!5, !DIExpression()", "!5, !DIExpression(DW_OP_swap)"),
    "tuple as subprogram": DEBUG.replace("%x) !dbg !3", "%x) !dbg !8"),
}


@pytest.mark.parametrize(
    "header",
    [
        TRIPLE,
        "; datalayout\n" + TRIPLE,
        '; target datalayout = "e"\r' + TRIPLE,
        '/* target datalayout = "e" " */' + TRIPLE,
        'source_filename = "datalayout;.c"\n' + TRIPLE,
        TRIPLE + 'target datalayout = ""',
        'target datalayout = "e"\ntarget ; why not\n datalayout\n=""' + TRIPLE,
        TRIPLE + '@datalayout = global [10 x i8] c"datalayout"\n',
    ],
)
def test_a_module_without_a_layout_gets_its_triples(header):
    text = legalize.legalize(header + LOAD).text
    assert "load double, ptr %p, align 4" in text and "-f64:32:64-" in text


def test_a_stated_layout_stays():
    text = legalize.legalize(TRIPLE + 'target datalayout = "e-f64:128"\n' + LOAD).text
    assert "load double, ptr %p, align 16" in text


def test_a_block_comment_cannot_hide_deep_nesting():
    source = f"/* ; */ @g = external global {'[1 x ' * 50_000}i8{']' * 50_000}"
    assert "limit of 256 levels" in cli(stdin=source.encode()).stderr


def test_names_are_not_respelt_for_an_older_llvm():
    source = "declare void @target(i32)\ndeclare void @DW_CC_LLVM_DeviceKernel()\n"
    assert source in legalize.legalize(source, llvm_version=15).text.replace("\n\n", "\n")


def test_only_the_triple_says_that_the_translator_is_next():
    source = DEBUG.replace("!5, !DIExpression()", "!5, !DIExpression(DW_OP_lit0, DW_OP_plus)")
    source = source.replace("i24", "i32")
    assert "DW_OP_lit0" in legalize.legalize(source, llvm_version=15).text
    source = 'target triple = "spir64"\n' + source
    assert "DW_OP_constu, 0" in legalize.legalize(source, llvm_version=15).text


def verdict(before, after):
    return Checker(load(before).module, load(after).module, Effort(prove=False)).verdict("f")


def test_the_checker_takes_no_name_for_a_builtin_that_it_only_contains():
    source = "declare i32 @{0}()\ndefine void @f() {{ call i32 @{0}() ret void }}"
    without = "define void @f() { ret void }"
    assert verdict(source.format("budget_local"), without).kind == "wrong"
    assert verdict(source.format("_Z12get_work_dimv"), without).kind == "tested"


def test_the_checker_takes_no_argument_for_the_stack():
    source = "define ptr @f(ptr %stack, ptr %other) {{ ret ptr %{} }}"
    assert verdict(source.format("stack"), source.format("other")).kind == "wrong"


def test_valid_debug_info_stays():
    result = legalize.legalize(DEBUG)
    assert result.diagnostics == () and "#dbg_value(i32 %y" in result.text


@pytest.mark.parametrize("fault", INVALID)
@pytest.mark.parametrize("header", ["", TRIPLE])
def test_invalid_debug_info_is_stripped(fault, header, capfd):
    result = legalize.legalize(header + INVALID[fault])
    (warning,) = result.diagnostics
    assert warning.severity == "warning" and "ignoring invalid debug info: " in warning.message
    assert 'c", !dbg !4 #dbg_value(x"' in result.text and '"kept, !dbg !4"' in result.text
    assert not re.search("dbg|!DI", re.sub('".*"', "", result.text))
    assert re.search(r'(!\d+) = distinct !{\1, (!\d+)}\n\2 = !{!"llvm.loop.must', result.text)
    assert capfd.readouterr().err == ""


def test_stripped_code_still_computes():
    assert Program(INVALID["no unit"], 24).run("f", [[41], [2**24 - 1]], [24], 24) == [42, 0]


def test_stripping_a_front_ends_output_leaves_what_opt_leaves(tool):
    source = (TESTS / "frontends/cl-wide-spirv64-O2g.ll").read_text()
    source = re.sub(r", unit: !\d+", "", source)
    opt = subprocess.run([tool("opt-22", "llvm-22")], input=source.encode(), capture_output=True)
    assert b"ignoring invalid debug info" in opt.stderr
    expected = str(llvm.parse_bitcode(opt.stdout, new_context()))
    assert load(source).text.split("\ntarget triple")[1] == expected.split("\ntarget triple")[1]


@pytest.mark.parametrize("as_bitcode", [False, True])
def test_each_command_warns_once(tmp_path, as_bitcode):
    source = INVALID["unlisted unit"]
    content = ParsedModule(source, verify=False).bitcode() if as_bitcode else source.encode()
    (tmp_path / "in").write_bytes(content)
    warning = "in: warning: ignoring invalid debug info: DICompileUnit not listed in llvm.dbg.cu\n"
    done = cli("in", "-o", "out.ll", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, warning)
    done = cli("in", "--verify-only", cwd=tmp_path)
    assert (done.stdout, done.stderr) == (b"in: i24: in @f\n", warning)
    done = cli("in", "--check", cwd=tmp_path)
    assert done.returncode == 0 and done.stderr.count(warning) == 1
    command = [sys.executable, "-m", "legalize.check", "in", "out.ll", "--no-prove"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, warning)


def test_invalid_debug_info_does_not_hide_invalid_code():
    source = INVALID["no unit"] + "define void @g() {\n%a = add i4 %a, 1\nret void\n}"
    with pytest.raises(legalize.InputError, match="invalid IR: Only PHI nodes may reference"):
        legalize.legalize(source)


def test_the_direct_calls_agree_with_the_binding():
    source = 'define i24 @"\\FF"(i24 %x) { ret i24 %x }'
    theirs = llvm.parse_assembly(source, new_context())
    assert ParsedModule(source).text() == str(theirs)
    assert ParsedModule(source).bitcode() == theirs.as_bitcode()
    assert ParsedModule(theirs.as_bitcode()).text() == str(theirs)


@pytest.mark.parametrize("triple", ["spirv64", "i686-linux-gnu", "aarch64-apple-macosx", "nvptx64"])
def test_code_and_layouts_agree_with_the_binding(triple):
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(triple).create_target_machine(opt=0)
    assert door.default_layout(triple) == str(machine.target_data)
    if triple != "nvptx64":  # which has no object code
        source = "define i32 @f(ptr %p) { %r = load i32, ptr %p ret i32 %r }"
        theirs = llvm.parse_assembly(source, new_context())
        theirs.triple, theirs.data_layout = triple, str(machine.target_data)
        assert ParsedModule(source).object_code(triple) == machine.emit_object(theirs)


def test_an_unknown_target_has_no_layout():
    assert door.default_layout("abacus-unknown-none") == ""


@pytest.mark.parametrize("output", ["out.ll", "out.spv"])
def test_legalizing_does_not_import_the_binding(tmp_path, output):
    environment = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    source = b"define void @f(i24 %x) { ret void }"
    done = cli("-o", output, stdin=source, cwd=tmp_path, env=environment)
    assert done.returncode == 0 and "legalize.toolchain.llvm" in done.stderr
    assert "llvmlite.binding" not in done.stderr
