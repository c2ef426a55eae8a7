"""Runs the checker on two texts."""

import re
import subprocess
import sys

from legalize.check import Checker, Effort
from legalize.ir.module import Module
from legalize.toolchain.loading import canonical_text

from . import model
from .running import legalized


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


def _with_vector_arguments(name, count, bits):
    """Unlike a bitcast integer, a vector argument can have poison in just some lanes."""
    operation, ty = model.OPERATIONS[name], model.shape(count, bits)
    result = model.shape(count, operation.result_bits or bits)
    operands = ", ".join(f"{ty} %x{k}" for k in range(operation.arity))
    code = operation.code.format(t=ty, m=model.shape(count, 1), r=result, x=operands)
    code = code if "%r = " in code else "%r = " + code
    return f"define {result} @{model.symbol(name)}({operands}) {{\n{code}\nret {result} %r\n}}\n"


def unproved_rules(names, count, bits, **options):
    """The verdicts on those of the model's operations that z3 does not prove at this type."""
    source = "".join(_with_vector_arguments(name, count, bits) for name in names)
    found = verdicts(source, legalized(source, **options), seconds=300)
    assert len(found) == len(names) > 0
    return {name: v.kind for name, v in found.items() if v.kind != "proved"}


def sides(text):
    """A difference is written «before¦after»."""
    return [re.sub("«(.*?)¦(.*?)»", group, text, flags=re.S) for group in (r"\1", r"\2")]
