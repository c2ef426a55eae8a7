"""The plugin for opt and clang."""

import shutil
from pathlib import Path

import llvmlite.binding as llvm
import pytest
from support.legality import illegal_types
from support.manual import ATOMIC, ON_PATH, SOURCE, run, run_documented
from support.paths import ROOT
from support.running import legalized, new_context

DOUBLE = "define double @f(double %x) {\n%y = fadd double %x, 0.1\nret double %y\n}\n"
STRAY_LITERAL = (ROOT / "tests/stray_literal.ll").read_text()


@pytest.mark.slow
def test_opt_and_clang(checkout, tool):
    """One test, because building the plugin is slow."""
    opt, clang = tool("opt-22", "llvm-22"), tool("clang-22", "clang-22")
    if not Path("/usr/include/llvm-22").exists():
        tool("LLVM's headers", "llvm-22-dev")
    tool("ocloc", "intel-opencl-icd")
    run_documented("docs/pipelines.md#opt and clang", checkout)
    assert "--llvm-config" in run(checkout / "tools/build-plugin", "--help").stdout
    plugin = checkout / "igc-legalize.so"

    def through_opt(source, passes="igc-legalize", **options):
        return run(
            opt, f"-load-pass-plugin={plugin}", f"-passes={passes}", "-S", stdin=source, **options
        )

    for sample in ("rust-O3", "zig-fast", "hip-spirv64-linked", "cl-wide-spirv64-O2g"):
        source = (ROOT / f"tests/frontends/{sample}.ll").read_text()
        direct = run(opt, "-S", stdin=legalized(source)).stdout
        assert through_opt(source).stdout == direct != ""
    assert "%S = type" in through_opt(SOURCE).stdout
    assert "i24" in through_opt(SOURCE, "igc-legalize<keep-width=24>").stdout
    softened = through_opt(DOUBLE, "igc-legalize<legal-floats=half+float>").stdout
    assert "define i64 @f(i64 %x)" in softened and "call i64 @__igc_add_double" in softened
    native = checkout / "k.bin"
    on_a_gpu = f"igc-legalize<device=dg2+pvc;native-output={native}>"
    assert "fmul double" not in through_opt(STRAY_LITERAL, on_a_gpu).stdout != ""
    assert native.read_bytes().startswith(b"!<arch>")
    refused = through_opt(ATOMIC)
    assert refused.returncode == 1 and "in @f: an atomic i128 access" in refused.stderr
    kept = through_opt(ATOMIC, "default<O2>,igc-legalize<unsupported=keep>")
    assert kept.returncode == 0 and kept.stderr.count("left in place") == 1
    assert "is not on PATH" in through_opt(SOURCE, env={"PATH": "/nowhere"}).stderr
    named = {"IGC_LEGALIZE": shutil.which("igc-legalize", path=ON_PATH["PATH"])}
    named["IGC_LEGALIZE_OPTIONS"] = "legal-widths=8,16,32"
    assert "{ i32, i32 } @f" in through_opt(SOURCE.replace("i24", "i64"), env=named).stdout
    for level, name in (("-O0", "bitint.c"), ("-O2", "plain.cl")):
        command = [
            clang,
            "--target=spirv64",
            level,
            "-g",
            f"-fpass-plugin={plugin}",
            "-S",
            "-emit-llvm",
        ]
        text = run(*command, ROOT / "tests/frontends" / name, "-o", "-").stdout
        llvm.parse_assembly(text, new_context()).verify()
        assert "#dbg_" in text and text.count("DICompileUnit(") == 1 and not illegal_types(text)
