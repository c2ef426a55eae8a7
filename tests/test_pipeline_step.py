"""The ways in: opt and clang, Python, plugins, batches and builds."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import llvmlite.binding as llvm
import pytest
from support.legality import illegal_types
from support.running import Program, cli, legalized, new_context

import legalize

ROOT = Path(__file__).parent.parent
TUTORIAL = ROOT / "examples/division_to_shift.py"
SOURCE = """
%S = type { i8 }
@s = global %S { i8 1 }
define i24 @f(i24 %x) {
  %y = udiv i24 %x, 8
  ret i24 %y
}
"""
ATOMIC = "define void @f(ptr %p) {\nstore atomic i128 0, ptr %p seq_cst, align 16\nret void\n}\n"
ON_PATH = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}


def run(*command, stdin="", env=ON_PATH, **options):
    return subprocess.run(command, input=stdin, env=env, capture_output=True, text=True, **options)


def documented(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.S)


@pytest.fixture
def checkout(tmp_path):
    """What the manual's commands refer to."""
    for folder in ("examples", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / ".venv").symlink_to(Path(sys.executable).parent.parent)
    return tmp_path


def run_documented(page, folder, skip="$^"):
    lines = [line for block in documented(page, "sh") for line in block.splitlines()]
    commands = [part for line in lines if not re.search(skip, line) for part in line.split("&&")]
    assert commands
    for command in commands:
        words = [
            str(match)
            for word in shlex.split(command)
            for match in (sorted(folder.glob(word)) if "*" in word else [word])
        ]
        done = run(*words, cwd=folder)
        assert done.returncode == 0, (command, done.stderr)


def test_the_readme(checkout, tool):
    (
        tool("clang-22", "clang-22"),
        tool("ocloc", "intel-opencl-icd"),
        tool("spirv-val", "spirv-tools"),
    )
    run_documented("README.md", checkout, skip="venv .venv")
    before, after = documented("README.md", "llvm")
    assert before == (ROOT / "examples/nibbles.ll").read_text() and after in legalized(before)
    assert any(checkout.glob("series*.bin"))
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


def test_opt_and_clang(checkout, tool):
    """One test, because building the plugin is slow."""
    opt, clang = tool("opt-22", "llvm-22"), tool("clang-22", "clang-22")
    if not Path("/usr/include/llvm-22").exists():
        tool("LLVM's headers", "llvm-22-dev")
    run_documented("docs/pipelines.md", checkout)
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


def test_the_make_rule(checkout, tool):
    tool("clang-22", "clang-22")
    make, folder = tool("make", "make"), checkout / "examples"
    assert documented("docs/pipelines.md", "make")[0] in (folder / "Makefile").read_text()
    assert run(make, "-j2", cwd=folder).returncode == 0
    assert (folder / "series.spv").read_bytes().startswith(b"\x03\x02\x23\x07")
    assert run(make, "--question", cwd=folder).returncode == 0


@pytest.mark.parametrize(
    ("option", "hint"),
    [
        ("-passes=type-legaliser", "did you mean type-legalizer?"),
        ("-passes=type-legalizer<keep-widht=4>", "did you mean keep-width?"),
        ("-passes=type-legalizer<keep-width=four>", "cannot take 'keep-width=four'"),
        ("-passes=type-legalizer<", "cannot read the pipeline"),
        ("--explian", "did you mean --explain?"),
        ("--load-pass-plugin=missing.py", "cannot load 'missing.py'"),
    ],
)
def test_mistakes_get_a_hint(option, hint):
    done = cli(option, stdin=SOURCE.encode())
    assert done.returncode == 2 and hint in done.stderr


def test_the_habits_of_opt():
    assert (
        b"type-legalizer<keep-width=...;unsupported=...>\n    Removes"
        in cli("--list-passes").stdout
    )
    flags = ["-print-after-all", "--verify-each", "--time-passes", "-stats"]
    done = cli(
        *flags,
        "-passes=type-legalizer<keep-width=4;keep-width=5>,spirv-prepare",
        stdin=SOURCE.encode(),
    )
    assert re.findall(r"IR Dump After (\S+)", done.stderr) == ["type-legalizer", "spirv-prepare"]
    assert re.search(r"ms  type-legalizer", done.stderr)
    assert "2  type-legalizer: instructions rewritten" in done.stderr
    assert b"i24" in cli("-passes=type-legalizer<keep-width=24>", stdin=SOURCE.encode()).stdout


def test_an_installed_pass_is_found_by_its_entry_point(tmp_path):
    shutil.copy(TUTORIAL, tmp_path)
    (tmp_path / "mine-1.dist-info").mkdir()
    (tmp_path / "mine-1.dist-info/METADATA").write_text("Name: mine\nVersion: 1\n")
    (tmp_path / "mine-1.dist-info/entry_points.txt").write_text(
        "[igc_legalize.passes]\nmine = division_to_shift:DivisionToShift\n"
        "type-legalizer = no:Such\n"
    )
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    assert (
        b"lshr i32"
        in cli("-passes=mine,type-legalizer", stdin=SOURCE.encode(), env=environment).stdout
    )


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


def test_many_files(tmp_path):
    (tmp_path / "twin").mkdir()
    for name, text in {
        "a.ll": SOURCE,
        "b.ll": "junk",
        "c d.ll": SOURCE,
        "twin/a.bc": SOURCE,
    }.items():
        (tmp_path / name).write_text(text)
    done = cli("a.ll", "twin/a.bc", "--out-dir", "out", cwd=tmp_path)
    assert done.returncode == 2 and "would both be written" in done.stderr
    done = cli("a.ll", "b.ll", "--out-dir", "out", "c d.ll", "-j", "2", cwd=tmp_path)
    assert done.returncode == 1 and done.stderr.endswith("1 of 3 files failed: b.ll\n")
    written = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
    assert written == dict.fromkeys(["a.ll", "c d.ll"], legalized(SOURCE))


def test_the_python_interface(capsys):
    exec(documented("docs/pipelines.md", "python")[0], {})
    assert "add i32" in capsys.readouterr().out
    module = llvm.parse_assembly(SOURCE, new_context())
    untouched, sources = str(module), [SOURCE, SOURCE.encode(), module.as_bitcode(), module]
    with ThreadPoolExecutor(4) as pool:
        texts = set(pool.map(lambda source: legalize.legalize(source).text, sources * 10))
    assert texts == {legalized(SOURCE)} and str(module) == untouched
    assert legalize.legalize(SOURCE, emit="bc").output.startswith(b"BC")
    assert legalize.legalize(ATOMIC, unsupported="keep").diagnostics[0].severity == "warning"
    with pytest.raises(legalize.InputError) as caught:
        legalize.legalize(ATOMIC)
    assert caught.value.diagnostics[0].symbol == "@f"
    with pytest.raises(legalize.UsageError):
        legalize.legalize(SOURCE, legal_widths=[64])


def test_isolation_survives_a_death_even_from_a_thread(tmp_path):
    (tmp_path / "abort.py").write_text("import os\nos.abort()\n")
    with ThreadPoolExecutor(1) as pool:
        assert (
            pool.submit(legalize.legalize, SOURCE, emit="spirv").result().output[:2] == b"\x03\x02"
        )
        with pytest.raises(legalize.InputError, match="Aborted"):
            pool.submit(
                legalize.legalize, SOURCE, plugins=[tmp_path / "abort.py"], isolate=True
            ).result()
