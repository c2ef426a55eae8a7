"""Starts a run without loading LLVM first, so that a child process can be the one to load it."""

from __future__ import annotations

from ..support.diagnostics import Diagnostic, InputError
from ..support.isolation import ChildDiedError
from .options import Options
from .result import Findings, Result


def load(with_passes: bool = False) -> None:
    """For a process that will fork a child for each of many runs."""
    from ..toolchain import llvm
    from . import pipeline  # noqa: F401

    llvm.ParsedModule("")  # which loads the library
    if with_passes:
        from ..framework.registry import load_those_for_spirv
        from . import binaries, ways_in  # noqa: F401

        load_those_for_spirv()


def run(source: str | bytes, options: Options) -> Result:
    from .pipeline import transform  # LLVM loads on first use, and for the command in the child

    return transform(source, options)


def verify(source: str | bytes, options: Options) -> Findings:
    from . import pipeline

    return pipeline.verify(source, options)


def died(death: ChildDiedError) -> InputError:
    hint = "the input may be damaged, or need more memory than there is"
    return InputError(Diagnostic(f"LLVM stopped on this input: {death}", hint=hint))
