"""Runs the `; RUN:` lines of every file under `ll/`.

A line is `[not] igc-legalize ARGUMENTS [2>&1] | filecheck ARGUMENTS`, and no shell sees it.
"""

import re
import runpy
import shlex
import shutil
import subprocess
import sys

import llvmlite.binding as llvm
import pytest
from support.legality import illegal_types
from support.paths import ROOT, TESTS
from support.running import cli, new_context

FILES = sorted((TESTS / "ll").rglob("*.ll"))
CHECKERS = [[sys.executable, "-m", "filecheck"]]
# LLVM's own FileCheck must agree; `test_llvm_filecheck_is_among_the_checkers` says if it is absent.
CHECKERS += [[path] for path in [shutil.which("FileCheck-22")] if path]


def run_line(path, line):
    first, second = (
        [word.replace("%s", str(path)) for word in shlex.split(part)] for part in line.split("|")
    )
    fails, merges = first[0] == "not", first[-1] == "2>&1"
    program, *arguments = first[fails : len(first) - merges]
    assert (program, second[0]) == ("igc-legalize", "filecheck")
    done = cli(*arguments, "--verify-each")
    assert done.returncode == fails, done.stderr
    output = done.stdout.decode()
    if fails:
        assert not output
    else:
        llvm.parse_assembly(output, new_context()).verify()
        kept = [int(word.partition("=")[2]) for word in arguments if "--keep-width" in word]
        assert "--unsupported=keep" in arguments or not illegal_types(
            output, (8, 16, 32, 64, *kept)
        )
        if "--unsupported=keep" not in arguments:
            as_text = [word.replace("--device", "--mcpu") for word in arguments[1:]]
            again = cli(*as_text, "-passes=type-legalizer", stdin=done.stdout)
            assert again.stdout == done.stdout
    seen = done.stderr * merges + output
    for checker in CHECKERS:
        verdict = subprocess.run(
            [*checker, *second[1:]], input=seen, capture_output=True, text=True
        )
        assert verdict.returncode == 0, verdict.stdout + verdict.stderr


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(TESTS / "ll")))
def test_file(path):
    lines = re.findall(r"^; RUN: (.*)", path.read_text(), re.M)
    assert lines
    for line in lines:
        run_line(path, line)


def test_llvm_filecheck_is_among_the_checkers(tool):
    assert [tool("FileCheck-22", "llvm-22-tools")] in CHECKERS


def test_the_updater_repairs_what_the_runner_rejects(tmp_path):
    original = (TESTS / "ll/scalar/arithmetic.ll").read_text()
    stale, line = tmp_path / "stale.ll", "igc-legalize %s | filecheck %s"
    stale.write_text(original.replace("= add i8", "= sub i8"))
    with pytest.raises(AssertionError):
        run_line(stale, line)
    updater = runpy.run_path(str(ROOT / "tools/update_checks.py"))
    assert updater["updated"](stale.read_text(), updater["tool_output"](stale)) == original
