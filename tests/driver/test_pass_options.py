"""Choosing passes, giving them options and watching them run."""

import os
import re
import shutil

import pytest
from support.manual import SOURCE, TUTORIAL
from support.running import cli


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
        b"type-legalizer<keep-width=...;unsupported=...;legal-floats=...>\n    Removes"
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
