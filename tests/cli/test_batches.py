"""Many files in one run, and the progress bar."""

import fcntl
import os
import pty
import struct
import subprocess
import sys
import termios
from contextlib import suppress

import pytest
from support.manual import SOURCE
from support.running import cli, legalized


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


@pytest.fixture
def inputs(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "x.ll").write_text(SOURCE)
    (tmp_path / "y.ll").write_text(SOURCE.replace("@f", "@g"))
    return tmp_path


def contents(folder):
    return {path: path.read_text() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("link", "exists"), [(os.symlink, True), (os.symlink, False), (os.link, True)]
)
def test_outputs_that_are_one_file_are_refused(inputs, link, exists):
    if exists:
        (inputs / "out/x.ll").write_text("precious")
    link(inputs / "out/x.ll", inputs / "out/y.ll")
    before = contents(inputs)
    done = cli("x.ll", "y.ll", "--out-dir", "out", "-j2", cwd=inputs)
    assert done.returncode == 2 and contents(inputs) == before
    assert "both be written to 'out/y.ll', which is the same file as 'out/x.ll'" in done.stderr


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_output_that_is_another_input_is_refused(inputs, link):
    link(inputs / "y.ll", inputs / "out/x.ll")
    before = contents(inputs)
    done = cli("x.ll", "y.ll", "--out-dir", "out", cwd=inputs)
    assert done.returncode == 2 and contents(inputs) == before
    assert "'out/x.ll', which is the same file as the input 'y.ll'" in done.stderr


def test_each_input_may_be_its_own_output(inputs):
    (inputs / "here").symlink_to(".")
    assert cli("x.ll", "y.ll", "--out-dir", "here", cwd=inputs).returncode == 0
    assert (inputs / "x.ll").read_text() == legalized(SOURCE)


def on_a_terminal(folder, *arguments):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    command = [sys.executable, "-m", *arguments]
    environment = {**os.environ, "NO_COLOR": "1", "TQDM_MININTERVAL": "0"}
    with subprocess.Popen(command, cwd=folder, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode()


def lines_left(shown):
    """What stays on the screen, given that a bar is blanked before it is written over."""
    return [line.rpartition("\r")[2] for line in shown.split("\r\n")]


def test_a_terminal_gets_a_bar_that_leaves_only_the_messages(inputs):
    shown = on_a_terminal(inputs, "legalize", "x.ll", "gone.ll", "y.ll", "--out-dir", "out")
    assert "| 0/3 [" in shown and "| 3/3 [" in shown
    assert lines_left(shown) == [
        "gone.ll: error: cannot read the input: No such file or directory",
        "1 of 3 files failed: gone.ll",
        "",
    ]


def test_the_checker_has_a_bar_too(tmp_path):
    (tmp_path / "in.ll").write_text("define void @f() { ret void } define void @g() { ret void }")
    shown = on_a_terminal(tmp_path, "legalize.check", "in.ll", "in.ll", "--no-prove")
    assert "| 2/2 [" in shown
    assert lines_left(shown) == ["@f: unchanged", "@g: unchanged", "2 unchanged", ""]


def test_check_has_a_bar_and_ends_with_the_counts(tmp_path):
    (tmp_path / "in.ll").write_text(SOURCE + "define void @g() { ret void }")
    shown = on_a_terminal(tmp_path, "legalize", "in.ll", "--check", "-o", "out.ll")
    assert "| 0/2 [" in shown and shown.rstrip().endswith("checked: 1 proved, 1 unchanged")
