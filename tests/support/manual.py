"""Runs the commands that the manual shows, and holds the modules that their tests share."""

import os
import re
import subprocess
import sys
from pathlib import Path

from .paths import ROOT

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
    """The blocks of a page, or with `page#Heading` those of one section."""
    name, _, heading = page.partition("#")
    text = (ROOT / name).read_text()
    if heading:
        text = text.split(f"\n## {heading}\n")[1].partition("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def shell(script, folder, env=ON_PATH):
    """Gives what it printed, messages included."""
    done = run("/bin/sh", "-ec", "exec 2>&1\n" + script, cwd=folder, env=env)
    assert done.returncode == 0, (script, done.stdout)
    return done.stdout


def run_documented(page, folder, skip="venv .venv|activate", env=ON_PATH):
    """Runs a page's commands in one shell. Those that install the project are `.ci/run`'s job."""
    lines = [line for block in documented(page, "sh") for line in block.splitlines()]
    # The shell's -e does not stop at a failure before `&&`.
    commands = [part for line in lines if not re.search(skip, line) for part in line.split("&&")]
    assert commands
    return shell("\n".join(commands), folder, env)


def routed(holding):
    """The command that the README gives to a reader who holds that."""
    row = re.search(rf"^\| {holding} \| `(.*?)` \|", (ROOT / "README.md").read_text(), re.M)
    return row[1].replace(" && ", "\n")
