#!/usr/bin/env python3
"""Regenerates the CHECK lines of FileCheck tests from the tool's present output.

usage: tools/update_checks.py FILE...

The first command of a file's first RUN line gives the output. Each function gets its lines just
above its `define`. Lines with another prefix than CHECK are left alone. Read the diff: a
generated line records what the tool does, not that it is right.
"""

from __future__ import annotations

import re
import shlex
import subprocess
import sys
from pathlib import Path

NOTE = "; NOTE: the lines for each function come from tools/update_checks.py."
_GENERATED = re.compile(r"; CHECK(-LABEL|-NEXT|-EMPTY)?(\{LITERAL\})?:")
_DEFINE = re.compile(r'define [^@]*@("[^"]*"|[^(]+)\(')


def tool_output(path: Path) -> str:
    run = re.search(r"^; RUN: igc-legalize ([^|\n]*)", path.read_text(), re.M)
    if not run:
        sys.exit(f"{path}: no RUN line starts with igc-legalize")
    arguments = [word.replace("%s", str(path)) for word in shlex.split(run[1])]
    command = [sys.executable, "-m", "legalize", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def check_line(directive: str, line: str) -> str:
    if not line:
        return "; CHECK-EMPTY:"
    line = re.sub(r" +; preds = .*", "", line)
    literal = "{LITERAL}" if "[[" in line or "{{" in line else ""
    return f"; CHECK-{directive}{literal}: {line}"


def updated(text: str, output: str) -> str:
    checks = {}
    for body in re.findall(r"^define .*?^}", output, re.M | re.S):
        first, *rest = body.split("\n")
        if name := _DEFINE.match(first):
            checks[name[1]] = [check_line("LABEL", first), *(check_line("NEXT", r) for r in rest)]
    lines = [NOTE]
    for line in text.splitlines():
        if name := _DEFINE.match(line):
            lines += checks[name[1]]
        if line != NOTE and not _GENERATED.match(line):
            lines.append(line)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    for test in map(Path, sys.argv[1:]):
        test.write_text(updated(test.read_text(), tool_output(test)))
