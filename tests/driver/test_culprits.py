"""A failure of the back end, spirv-val or ocloc gets its place in the input."""

import os
import time

import pytest
from support.running import cli, legalized

import legalize
from legalize.driver import culprit
from legalize.support.isolation import ChildDiedError, isolated
from legalize.toolchain.cutting import Cutter, steps_of
from legalize.toolchain.llvm import ParsedModule
from legalize.toolchain.loading import load

MODULE = """
target triple = "spirv64"
@table = addrspace(1) global i32 5
define spir_func i32 @inner(ptr addrspace(1) %p, ptr %g, i32 %n) !dbg !3 {
entry:
  br label %loop
done:
  %narrow = trunc i32 %next to i24
  %wide = zext i24 %narrow to i32
  ret i32 %wide
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr addrspace(1) @table
  CULPRIT, !dbg !4
  %next = add i32 %i, %y
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
}
define spir_kernel void @bystander(ptr addrspace(1) %p) {
  store i32 0, ptr addrspace(1) %p
  ret void
}
define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %r = call spir_func i32 @inner(ptr addrspace(1) %p, ptr null, i32 %n)
  store i32 %r, ptr addrspace(1) %p
  ret void
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "k.cl", directory: "")
!3 = distinct !DISubprogram(name: "inner", file: !2, line: 4, type: !DISubroutineType(types: !{}),
                            spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocation(line: 7, column: 3, scope: !3)
"""
INDIRECT = "%y = call spir_func i32 %g(i32 %x)"
DECORATED = "%y = mul i32 %x, 3, !spirv.Decorations !{!{i32 1, i32 7}}"
RARE = "%y = mul i32 %x, 1234567"


def module(instruction):
    return MODULE.replace("CULPRIT", instruction)


def assert_placed(done, message, instruction):
    said = done.stderr[done.stderr.index("<stdin>: error") :].replace(
        "note: in the kernel @k\n", ""
    )
    head, *_, quote, origin, hint = said.splitlines()
    assert done.returncode == 1 and head.startswith(f"<stdin>: error: in @inner: {message}"), head
    assert quote.startswith(f"    {instruction.partition(', !')[0]}, !dbg ")
    assert origin == "note: from k.cl:7:3" and hint.startswith("hint: ")


@pytest.mark.parametrize(
    ("instruction", "option", "message"),
    [
        (INDIRECT, "--emit=spirv", "LLVM's SPIR-V back end failed: LLVM ERROR: An indirect"),
        ("%y = call i32 @llvm.get.rounding()", "--emit=spirv", "LLVM's SPIR-V back end"),
        (DECORATED, "--validate", "spirv-val rejects"),
    ],
)
def test_real_failures(to_spirv, instruction, option, message):
    done = cli("--unsupported=keep", option, stdin=module(instruction).encode())
    assert_placed(done, message, instruction)


def test_what_the_device_lacks(to_spirv):
    convert = "%d = uitofp i32 %x to double"
    rest = "%root = fdiv double 7.0e5, %d\n%y = fptoui double %root to i32\n%next = add"
    ir = module(convert).replace("%next = add", rest)
    done = cli("-passes=type-legalizer", "--device=dg2", "--legal-floats=double", stdin=ir.encode())
    assert_placed(done, "ocloc cannot build the result for dg2: ", convert)
    assert "Command was" not in done.stderr and done.stderr.count("error: ") == 2
    assert "--legal-floats=half,float" in done.stderr


@pytest.fixture
def failing_on_a_number(stand_in):
    """An environment whose ocloc does `action` if the module holds a certain constant."""
    test = "(1234567).to_bytes(4, 'little') in open('module.spv', 'rb').read()"
    return lambda action: stand_in("ocloc", f"if {test}: {action}")


@pytest.mark.parametrize(
    ("action", "said"), [("sys.exit(1)", "exit status 1"), ("os.abort()", "Ab")]
)
def test_a_silent_failure(failing_on_a_number, action, said):
    done = cli("--device=dg2", stdin=module(RARE).encode(), env=failing_on_a_number(action))
    assert_placed(done, f"ocloc cannot build the result for dg2: no message ({said}", RARE)


def test_a_variable(failing_on_a_number):
    ir = module("%y = add i32 %x, 1").replace("global i32 5", "global i32 1234567")
    done = cli("--device=dg2", stdin=ir.encode(), env=failing_on_a_number("sys.exit(1)"))
    assert "in @table: " in done.stderr and "global i32 1234567" in done.stderr


def test_a_signature(to_spirv):
    ir = module(RARE).replace("ptr %g,", "ptr addrspace(99) %g,")
    ir = ir.replace(
        "call spir_func i32 @inner(ptr addrspace(1) %p, ptr null, i32 %n)", "add i32 %n, 1"
    )
    done = cli("--unsupported=keep", "--validate", stdin=ir.encode())
    assert "in @inner: " in done.stderr and "\n    define spir_func i32 @inner(" in done.stderr
    assert "note: from k.cl:4\n" in done.stderr


def test_a_failure_of_every_module_gets_no_place(to_spirv):
    said = cli("--device=no-such-gpu", stdin=module(RARE).encode()).stderr
    assert said.startswith("<stdin>: error: ocloc cannot build")


def test_the_search_ends_in_time(monkeypatch):
    monkeypatch.setattr(culprit, "SECONDS", 0.2)
    fault, start = legalize.Diagnostic("it failed"), time.monotonic()
    assert culprit.placed(fault, load(module(RARE)).module, lambda _: time.sleep(30)) == fault
    assert time.monotonic() - start < 10


def test_every_cut_is_valid_ir():
    whole = load(module(RARE)).module
    cutter, function = Cutter(whole), whole.function("inner")
    counts = range(len(steps_of(function)) + 1)
    texts = {ParsedModule(cutter.text([cutter.shortened(function, n)])).text() for n in counts}
    assert len(texts) == len(counts) and not any("@bystander" in text for text in texts)


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (
            "python: /build/llvm/lib/Thing.cpp:12: void f(" + "int, " * 99 + "): "
            'Assertion `x && "why"\' failed.',
            'an assertion in Thing.cpp does not hold: x && "why"',
        ),
        (
            "UNREACHABLE executed at /build/llvm/Thing.cpp:7!",
            "UNREACHABLE executed at Thing.cpp:7!",
        ),
    ],
)
def test_no_paths_from_the_machine_that_built_llvm(said, shown):
    with pytest.raises(ChildDiedError) as death:
        isolated(lambda: os._exit(bool(os.write(2, said.encode()))))
    assert str(death.value) == shown


def test_verify_only_lists_refusals_beside_types():
    done = cli("--verify-only", stdin=module(INDIRECT).encode())
    types, refusal, quote, *_ = done.stdout.decode().splitlines()
    assert (done.returncode, done.stderr, types) == (1, "", "<stdin>: i24: in @inner")
    assert refusal.startswith("<stdin>: error: in @inner: ") and INDIRECT in quote


@pytest.mark.parametrize(
    ("instruction", "triple", "options", "status"),
    [
        (RARE, "spirv64", [], 0),
        (INDIRECT, "spirv64", [], 1),
        (INDIRECT, "spirv64", ["--spirv-ext=+SPV_INTEL_function_pointers"], 0),
        (INDIRECT, "x86_64", [], 0),
    ],
)
def test_verify_only_on_legal_types(instruction, triple, options, status):
    ir = legalized(module(instruction).replace("spirv64", triple))
    done = cli("--verify-only", *options, stdin=ir.encode())
    assert (done.returncode, bool(done.stdout)) == (status, bool(status))
