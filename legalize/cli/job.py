"""One input file, from reading it to what the command has to say about it."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from ..driver import launch
from ..driver.options import Options
from ..support import files
from ..support.diagnostics import (
    IN_SOFTWARE,
    Diagnostic,
    InputError,
    LegalizeError,
    UsageError,
    format_all,
)
from ..support.isolation import ChildDiedError, isolated

T = TypeVar("T")


class Job(NamedTuple):
    input: str
    output: str
    options: Options
    verify_only: bool = False
    stats: bool = False
    native_output: str | None = None
    hides_warnings: bool = False

    def run(self) -> tuple[int, str]:
        """The exit status, and the text for standard error."""
        said: list[str] = []
        try:
            status = self._verify(said) if self.verify_only else self._convert(said)
        except LegalizeError as error:
            said.append(self._format(error.diagnostics, is_usage=isinstance(error, UsageError)))
            status = error.exit_status
        return status, "\n".join(filter(None, (text.rstrip("\n") for text in said)))

    def _is_shown(self, said: Diagnostic) -> bool:
        if said.severity == "warning":
            is_said_elsewhere = self.options.is_in_a_build and IN_SOFTWARE in said.message
            return not (self.hides_warnings or is_said_elsewhere)
        return said.severity != "remark" or self.options.explain

    def _format(self, diagnostics: Sequence[Diagnostic], is_usage: bool = False) -> str:
        path = "<stdin>" if self.input == "-" else self.input
        if is_usage or self.options.is_in_a_build:  # where the input is a compiler's scratch file
            path = "igc-legalize"
        shown = filter(self._is_shown, diagnostics)
        return format_all(shown, path, sys.stderr.isatty() and not os.environ.get("NO_COLOR"))

    def _in_child(self, work: Callable[[bytes, Options], T], said: list[str]) -> T:
        try:
            source = files.read(self.input)
        except OSError as error:
            raise InputError(Diagnostic(f"cannot read the input: {error.strerror}")) from None

        # clang needs a file's place to find its headers, but a pipe cannot be read twice.
        options = self.options._replace(path=self.input if os.path.isfile(self.input) else "")
        try:
            return isolated(partial(_without_collecting, work, source, options), said.append)
        except ChildDiedError as death:
            raise launch.died(death) from None
        except InputError as error:
            raise _with_a_way_in(error, self.input, source) from None

    def _convert(self, said: list[str]) -> int:
        result = self._in_child(launch.run, said)
        said.append(self._format(result.diagnostics))
        if self.stats:
            said += [f"{count:9}  {name}" for name, count in sorted(result.statistics.items())]
        write(self.output, result.output)
        if self.native_output and result.native:
            write(self.native_output, result.native)
        return 0

    def _verify(self, said: list[str]) -> int:
        listing, refusals, warnings = self._in_child(launch.verify, said)
        said.append(self._format(warnings))
        path = "<stdin>" if self.input == "-" else self.input
        lines = [f"{path}: {line}" for line in listing.splitlines(keepends=True)]
        lines += [refusal.format(path) + "\n" for refusal in refusals]
        write("-", "".join(lines).encode(errors="surrogateescape"))
        return 1 if lines else 0


def _with_a_way_in(error: InputError, path: str, source: bytes) -> InputError:
    """For what has failed to parse because it is no IR: the way in that suits it."""
    import shlex

    stem, extension = os.path.splitext(path)
    if source.startswith(b"\x7fELF"):
        kind, hint = "machine code", "if it is an application, run it with igc-run -- PROGRAM"
    elif not any(d.line for d in error.diagnostics):
        return error
    elif extension.lower() == ".hip":
        flags = "--offload=spirv64 --cuda-device-only -nogpulib -nogpuinc -O2 -S -emit-llvm"
        kind, hint = "HIP", f"clang-22 {flags} {shlex.quote(path)} -o {shlex.quote(stem + '.ll')}"
    elif extension.lower() in (".cpp", ".cc", ".cxx"):
        kind = "C++"
        hint = "for SYCL, write tools with --mcpu=dg2 --sycl-tools=DIR, and pass -BDIR to icpx"
    else:
        return error
    return InputError(Diagnostic(f"this is {kind}, not LLVM IR", hint=hint))


def _without_collecting(work: Callable[[bytes, Options], T], source: bytes, options: Options) -> T:
    gc.disable()  # the IR is one large graph that lives until the process ends
    return work(source, options)


def write(path: str, data: bytes) -> None:
    try:
        files.write(path, data)
    except BrokenPipeError:
        raise InputError from None  # the reader has left, as `head` does: nobody to tell
    except OSError as error:
        raise InputError(Diagnostic(f"cannot write {path!r}: {error.strerror}")) from None
