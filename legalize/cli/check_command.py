"""The `igc-check` command."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain

from .. import __version__
from ..check import WITHOUT_Z3, Checker, Effort, can_prove, summary
from ..driver.options import Options
from ..driver.ways_in import as_ir
from ..ir.module import Module
from ..support import files
from ..support.diagnostics import Diagnostic, InputError, LegalizeError, format_all
from ..support.isolation import ChildDiedError, isolated
from ..support.progress import progress
from ..toolchain.loading import load
from ..toolchain.source import is_spirv

_EPILOG = """\
exit status: 0 nothing wrong or unknown, 1 a wrong function,
2 usage or unreadable input, 3 internal error, 4 something is unknown

examples:
  igc-legalize in.ll -o out.ll && igc-check in.ll out.ll
  igc-check in.ll out.ll --function=scale --timeout=60
  igc-check in.spv out.spv --json"""
#: The translator respells builtins and types, which would make right code seem wrong.
_ONLY_ONE_IS_SPIRV = Diagnostic(
    "SPIR-V can be checked only against SPIR-V",
    hint="to check the making of it, pass --check to igc-legalize",
)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="igc-check",
        usage="%(prog)s BEFORE AFTER [options]",
        description="Check, function by function, that AFTER means what BEFORE meant.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, default = parser.add_argument, Effort()
    add("before", metavar="BEFORE", help="the original: LLVM IR, SPIR-V or OpenCL C")
    add("after", metavar="AFTER", help="the module that should mean the same")
    add("--version", action="version", version=f"igc-check {__version__}")

    add = parser.add_argument_group("choosing what to check").add_argument
    add("--function", action="append", metavar="NAME", help="check only this; may be repeated")
    add("--translator", default="", metavar="PATH", help="the llvm-spirv that reads SPIR-V")

    add = parser.add_argument_group("choosing how hard to try").add_argument
    add(
        "--timeout",
        type=float,
        default=default.seconds,
        metavar="SECONDS",
        help="for each function's proof, and again for its test (%(default)s)",
    )
    add("--unroll", type=int, default=default.unroll, metavar="N", help="loop bound (%(default)s)")
    add(
        "--trials",
        type=int,
        default=default.trials,
        metavar="N",
        help="random inputs (%(default)s)",
    )
    add("--no-prove", action="store_true", help="only run, even if z3 is installed")

    add = parser.add_argument_group("reading the result").add_argument
    add("--json", action="store_true", help="print the verdicts as JSON")
    return parser


def _canonical(source: bytes, options: Options) -> tuple[str, list[Diagnostic]]:
    arrival = as_ir(source, options)
    loaded = load(arrival.ir)
    return loaded.canonical_text(), [*arrival.warnings, *loaded.warnings]


def _read(path: str, translator: str, may_be_spirv: bool = True) -> tuple[Module, bool]:
    """With whether it was SPIR-V."""
    try:
        source, options = files.read(path), Options(path=path, translator=translator)
        if is_spirv(source) and not may_be_spirv:
            raise InputError(_ONLY_ONE_IS_SPIRV)
        text, warnings = isolated(partial(_canonical, source, options))
        if warnings:
            print(format_all(warnings, path), file=sys.stderr)
        return Module(text), is_spirv(source)
    except (OSError, ChildDiedError) as error:
        failure: LegalizeError = InputError(Diagnostic(f"cannot read the input: {error}"))
    except LegalizeError as error:
        failure = error
    print(format_all(failure.diagnostics, path), file=sys.stderr)
    sys.exit(2)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _check(argv)
    except BrokenPipeError:  # the reader has left, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2


def _check(argv: Sequence[str] | None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if min(arguments.timeout, arguments.unroll, arguments.trials) <= 0:
        parser.error("--timeout, --unroll and --trials must be above zero")
    effort = Effort(arguments.timeout, arguments.unroll, arguments.trials, not arguments.no_prove)
    before, was_spirv = _read(arguments.before, arguments.translator)
    after, _ = _read(arguments.after, arguments.translator, may_be_spirv=was_spirv)
    checker = Checker(before, after, effort)
    if missing := set(arguments.function or ()) - set(checker.functions):
        parser.error(f"{arguments.before} does not define {', '.join(sorted(missing))}")
    checker.functions = arguments.function or checker.functions
    if effort.prove and not can_prove():
        print("note: " + WITHOUT_Z3, file=sys.stderr)
    verdicts = {}
    try:
        with progress(len(checker.functions), "function") as advance:
            variables = checker.faulty_variables(everywhere=not arguments.function)
            for name, verdict in chain(checker.verdicts(), variables):
                verdicts[name] = verdict
                advance("" if arguments.json else verdict.format(name), sys.stdout)
    except LegalizeError as error:
        print(format_all(error.diagnostics, parser.prog), file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    counts = Counter[str](verdict.kind for verdict in verdicts.values())
    if arguments.json:
        listed = [{"function": name, **verdict._asdict()} for name, verdict in verdicts.items()]
        print(json.dumps({"functions": listed, "counts": counts}, indent=2))
    else:
        print(summary(counts))
    return 1 if counts["wrong"] else 4 if counts["unknown"] else 0
