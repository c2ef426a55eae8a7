"""Runs the commands that the manual shows, and holds the modules that their tests share."""

import os
import re
import shlex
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


def run_documented(page, folder, skip="$^", env=ON_PATH):
    """Gives what the last command printed."""
    lines = [line for block in documented(page, "sh") for line in block.splitlines()]
    commands = [part for line in lines if not re.search(skip, line) for part in line.split("&&")]
    assert commands
    for command in commands:
        words = [
            str(match)
            for word in shlex.split(command)
            for match in (sorted(folder.glob(word)) if "*" in word else [word])
        ]
        done = run(*words, cwd=folder, env=env)
        assert done.returncode == 0, (command, done.stderr)
    return done.stdout
