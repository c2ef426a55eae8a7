"""The commands that the manual shows do what it says."""

import os
import runpy
import shutil

from support.manual import SOURCE, TUTORIAL, documented, run, run_documented
from support.paths import ROOT
from support.running import Program, cli, legalized


def test_the_readme(checkout, tool):
    tool("clang-22", "clang-22")
    tool("ocloc", "intel-opencl-icd")
    tool("spirv-val", "spirv-tools")
    run_documented("README.md", checkout, skip="venv .venv")
    before, after = documented("README.md", "llvm")
    assert before == (ROOT / "examples/nibbles.ll").read_text() and after in legalized(before)
    assert (checkout / "decay.bin").read_bytes().startswith(b"\x7fELF")
    assert (checkout / "kernels.spv").read_bytes().startswith(b"\x03\x02\x23\x07")
    assert documented("README.md", "sh")[1] in (ROOT / ".ci/run").read_text()


def test_the_tutorial_and_the_checking_page(checkout):
    assert documented("docs/writing-a-pass.md", "python") == [TUTORIAL.read_text()]
    run_documented("docs/writing-a-pass.md", checkout)
    run_documented("docs/checking.md", checkout, skip="fuzz")
    program = Program(
        SOURCE, 24, plugins=[str(TUTORIAL)], passes="division-to-shift,type-legalizer"
    )
    assert "udiv" not in program.text and program.run("f", [[0xFFFFF8]], [24], 24) == [0x1FFFFF]
    options = [f"--load-pass-plugin={TUTORIAL}", "-passes=division-to-shift<strict>"]
    done = cli(*options, stdin=SOURCE.replace(", 8", ", 7").encode())
    assert done.returncode == 1 and "in @f: this division is no shift\n    %y = udiv" in done.stderr


def test_contributing(checkout, tool):
    tool("llvm-reduce-22", "llvm-22")
    shutil.copytree(ROOT / "tests/ll", checkout / "tests/ll")
    run_documented("CONTRIBUTING.md", checkout)
    updated = "tests/ll/spirv-prepare/builtins/memory.ll"
    assert (checkout / updated).read_text() == (ROOT / updated).read_text()
    reduced = (checkout / "small.ll").read_text()
    assert reduced.count("define") == 1 and "musttail" in reduced


def test_the_make_rule(checkout, tool):
    tool("clang-22", "clang-22")
    make, folder = tool("make", "make"), checkout / "examples"
    assert documented("docs/pipelines.md", "make")[0] in (folder / "Makefile").read_text()
    assert run(make, "-j2", cwd=folder).returncode == 0
    assert (folder / "series.spv").read_bytes().startswith(b"\x03\x02\x23\x07")
    assert run(make, "--question", cwd=folder).returncode == 0


def test_explain():
    said = cli("--explain", ROOT / "examples/nibbles.ll").stderr
    assert documented("docs/usage.md", "text")[0] in said
    said = cli("--explain", ROOT / "tests/ll/errors/width-is-meaning.ll").stderr
    assert (
        "i128: Expand to i64, i64\n  i64: | bits 63..0 |" in said and "@atomics at k.cl:7:3" in said
    )


def test_verify_only(tmp_path):
    done = cli("--verify-only", "-o", tmp_path / "out.ll", stdin=SOURCE.encode())
    assert (done.returncode, done.stdout) == (1, b"<stdin>: i24: in @f\n") and not os.listdir(
        tmp_path
    )
    done = cli("--verify-only", stdin=legalized(SOURCE).encode())
    assert (done.returncode, done.stdout) == (0, b"")


def test_the_page_of_lowerings_is_up_to_date():
    page = runpy.run_path(str(ROOT / "tools/list_lowerings.py"))["page"]()
    assert page == (ROOT / "docs/lowerings.md").read_text() and "|  |" not in page
