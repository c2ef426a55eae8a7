"""The commands that the manual shows do what it says."""

import os
import shutil

import pytest
from support.manual import SOURCE, TUTORIAL, documented, routed, run, run_documented, shell
from support.paths import ROOT
from support.running import Program, cli, legalized

SPIRV = b"\x03\x02\x23\x07"


def test_the_readme(checkout):
    said = run_documented("README.md", checkout)
    assert "double arithmetic runs in software" in said and "hint" not in said
    assert (checkout / "kernels.spv").read_bytes().startswith(SPIRV)
    before, after = documented("README.md", "llvm")
    assert before == (ROOT / "examples/nibbles.ll").read_text()
    (checkout / "in.ll").write_text(before)
    shell(routed("LLVM IR"), checkout)
    assert after in (checkout / "out.ll").read_text()


def test_ci_runs_the_commands_that_install():
    blocks = documented("README.md", "sh") + documented("docs/getting-started.md", "sh")
    installing = [line for block in blocks for line in block.splitlines() if "pip" in line]
    assert len(installing) == 3
    assert [x for x in installing if f"{x}\n" not in (ROOT / ".ci/run").read_text()] == []


def test_the_readme_on_source_and_spirv(checkout, tool, translator):
    tool("clang-22", "clang-22")
    shutil.copy(checkout / "examples/decay.cl", checkout / "k.cl")
    shell("igc-legalize k.cl -o in.spv", checkout)
    for holding, module in (("OpenCL C", "k.spv"), ("SPIR-V", "out.spv")):
        assert "runs in software" in shell(routed(holding), checkout)
        assert cli("--verify-only", "--mcpu=dg2", checkout / module).returncode == 0


def test_getting_started(checkout, tool):
    tool("clang-22", "clang-22")
    tool("ocloc", "intel-opencl-icd")
    for heading in ("Legalize LLVM IR", "Make a module for a GPU"):
        section = "docs/getting-started.md#" + heading
        assert run_documented(section, checkout).startswith("".join(documented(section, "text")))
    assert (checkout / "decay.bin").read_bytes().startswith(b"\x7fELF")


def test_many_files_and_the_gate(checkout):
    run_documented("docs/pipelines.md#Many files", checkout)
    assert run_documented("docs/pipelines.md#A gate for CI", checkout) == ""
    assert sorted(os.listdir(checkout / "legal")) == ["kernels.ll", "nibbles.ll"]


def test_text_for_an_older_llvm(checkout, tool):
    tool("llvm-as-15", "llvm-15")
    tool("llvm-spirv-15", "llvm-spirv-15")
    run_documented("docs/older-llvms.md", checkout)
    assert (checkout / "kernels.spv").read_bytes().startswith(SPIRV)


def test_the_tutorial_and_the_checking_page(checkout):
    assert documented("docs/writing-a-pass.md", "python") == [TUTORIAL.read_text()]
    run_documented("docs/writing-a-pass.md", checkout)
    assert [run_documented("docs/checking.md", checkout)] == documented("docs/checking.md", "text")
    program = Program(
        SOURCE, 24, plugins=[str(TUTORIAL)], passes="division-to-shift,type-legalizer"
    )
    assert "udiv" not in program.text and program.run("f", [[0xFFFFF8]], [24], 24) == [0x1FFFFF]
    options = [f"--load-pass-plugin={TUTORIAL}", "-passes=division-to-shift<strict>"]
    done = cli(*options, stdin=SOURCE.replace(", 8", ", 7").encode())
    assert done.returncode == 1 and "in @f: this division is no shift\n    %y = udiv" in done.stderr


@pytest.mark.slow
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
    assert (folder / "series.spv").read_bytes().startswith(SPIRV)
    assert run(make, "--question", cwd=folder).returncode == 0


def test_explain():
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
