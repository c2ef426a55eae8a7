"""Every entry of the catalogue, and every lowering, through SPIR-V and against the host."""

import re
import subprocess

import pytest
from support.by_value import GLOBAL, Case, module_of, wrong_results
from support.cases import CASES
from support.cases.atomics import atomically
from support.cases.common import FLOATS, I32
from support.cases.memory import BLOCK
from support.cases.modules import MODULES, kernel
from support.paths import TESTS

import legalize
from legalize.passes.spirv_prepare.catalogue import CATALOGUE
from legalize.passes.spirv_prepare.families import LAST_TABLES

ALL = [case for make in CASES.values() for case in make()]
BATCH = 400


def batches(cases):
    chunks = [cases[at : at + BATCH] for at in range(0, len(cases), BATCH)]
    return pytest.mark.parametrize("cases", chunks, ids=range(len(chunks)))


def uses_half(case):
    return re.search("half|fp16", case.code + case.outside)


@batches(ALL)
def test_on_intel(intel, cases):
    assert wrong_results(intel, cases) == []


# With the workarounds for the other drivers left out, which shows each `needed_by` to be complete.
@batches([c for make in CASES.values() for c in list(make())[2::3]])
def test_for_intel_alone(intel, cases):
    assert wrong_results(intel, cases, mcpu="intel-cpu") == []


# It has no `half`, and compiles slowly: one case in three, which still has every operation.
@batches([c for make in CASES.values() for c in [c for c in make() if not uses_half(c)][::3]])
def test_on_pocl(pocl, cases):
    assert wrong_results(pocl, cases, mcpu="pocl") == []


@batches([c for make in CASES.values() for c in list(make())[::7]])
def test_in_spirv_1_0_with_32_bit_words(intel, cases):
    cases = [
        c
        for c in cases
        if not re.search(r"[aA]tomic.* (i64|double|<2 x float>)|xchg.*(i64|ptr a)", c.code)
    ]
    cases = [c for c in cases if "constrained" not in c.code and "ptrtoint (" not in c.outside]
    assert wrong_results(intel, cases, spirv_version="1.0", legal_widths=(8, 16, 32)) == []


@batches([c for make in CASES.values() for c in list(make())[1::7]])
def test_the_gpu_compiler_builds_them(tool, cases, tmp_path):
    result = legalize.legalize(module_of(cases)[0], emit="spirv", mcpu="pvc")
    (tmp_path / "k.spv").write_bytes(result.output)
    command = [
        tool("ocloc", "intel-opencl-icd"),
        "-spirv_input",
        "-file",
        "k.spv",
        "-device",
        "pvc",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


VARIABLE_LENGTH = f"""
%n = and i32 %b, 7
%count = add i32 %n, 16
%top = call ptr @llvm.stacksave()
%m = alloca i64, i32 %count, align 8
store {BLOCK} %a, ptr %m, align 8
%p = getelementptr i32, ptr %m, i32 %n
%r = load i32, ptr %p
call void @llvm.stackrestore(ptr %top)"""
INDIRECT = f"""
define spir_kernel void @k({GLOBAL} %p) {{
  %odd = load i1, {GLOBAL} %p
  %callee = select i1 %odd, ptr @one, ptr @other
  %three = call spir_func <3 x i64> %callee([1 x i32] [i32 5])
  %last = extractelement <3 x i64> %three, i32 2
  store i64 %last, {GLOBAL} %p
  ret void
}}
define internal spir_func <3 x i64> @one([1 x i32] %x) {{ ret <3 x i64> <i64 1, i64 2, i64 3> }}
define internal spir_func <3 x i64> @other([1 x i32] %x) {{
  %y = extractvalue [1 x i32] %x, 0
  %z = zext i32 %y to i64
  %v = insertelement <3 x i64> zeroinitializer, i64 %z, i32 2
  ret <3 x i64> %v
}}"""
WITH_EXTENSIONS = {
    "SPV_INTEL_variable_length_array": [Case(I32, [BLOCK, I32], VARIABLE_LENGTH)],
    **{
        f"SPV_EXT_shader_atomic_float_{name}": [
            atomically(
                GLOBAL, t.within("positive"), f"%old = atomicrmw {op} {GLOBAL} %p, {t} %b seq_cst"
            )
            for t in FLOATS
            for op in updates
            if not t.lanes
        ]
        for name, updates in {"add": ["fadd", "fsub"], "min_max": ["fmin", "fmax"]}.items()
    },
}


@pytest.mark.parametrize("extension", WITH_EXTENSIONS)
def test_what_an_extension_allows(intel, extension):
    assert (
        wrong_results(intel, WITH_EXTENSIONS[extension], spirv_extensions=["+" + extension]) == []
    )


def test_an_indirect_call_agrees_with_its_retyped_callee(opencl):
    extensions = ["+SPV_INTEL_function_pointers"]
    run = opencl(legalize.legalize(INDIRECT, emit="spirv", spirv_extensions=extensions).output)
    assert [run("k", [bytes([odd]) + bytes(7)])[0][0] for odd in (0, 1)] == [5, 3]


def test_a_wrong_result_would_be_seen(intel):
    case = Case(I32, [I32, I32], "%r = add i32 %a, %b", reference="%r = or i32 %a, %b")
    assert len(wrong_results(intel, [case])) == 1


def test_every_entry_has_a_case():
    cases = ALL + [case for listed in WITH_EXTENSIONS.values() for case in listed]
    words = set(re.findall(r"[\w.]+", " ".join(case.code + case.outside for case in cases)))
    named = {word.removeprefix("llvm.") for word in words} | words
    assert set(CATALOGUE) - named == set()


def test_every_lowering_applies_to_something_that_is_run():
    """Other tests run the files, and the builtins."""
    files = TESTS.glob("ll/spirv-prepare/*.ll")
    sources = [module_of(ALL[at : at + BATCH])[0] for at in range(0, len(ALL), BATCH)]
    sources += [path.read_text() for path in files]
    sources.append((TESTS / "ll/spirv-prepare/shapes/float-modes.ll").read_text())
    sources += [kernel(*module) for module in MODULES.values()]
    results = [legalize.legalize(s, emit="spirv", spirv_version="1.0") for s in sources]
    applied = {event.partition(": ")[2] for result in results for event in result.statistics}
    rewrites = {lowering.rewrite for table in LAST_TABLES for lowering in table.lowerings}
    ours = {r.__name__.replace("_", " ") for r in rewrites if ".builtins." not in r.__module__}
    assert len(ours) > 60 and ours - applied == set()
