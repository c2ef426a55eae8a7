"""Runs the checker on two texts."""

import subprocess
import sys

from legalize.check import Checker, Effort
from legalize.ir.module import Module
from legalize.toolchain.loading import canonical_text


def verdicts(before, after, functions=None, **effort):
    modules = (Module(canonical_text(text)) for text in (before, after))
    checker = Checker(*modules, Effort(**{"seconds": 60, **effort}))
    return {name: checker.verdict(name) for name in functions or checker.functions}


def igc_check(folder, before, after, *options, prelude="pass"):
    for name, text in (("before.ll", before), ("after.ll", after)):
        (folder / name).write_text(text)
    script = f"import sys; {prelude}; from legalize.cli.check_command import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "before.ll", "after.ll", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def function(result, parameters, *body):
    return f"define {result} @f({parameters}) {{\n" + "\n".join(body) + "\n}\n"
