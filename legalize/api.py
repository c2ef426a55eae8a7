"""The Python entry point."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from .diagnostics import Diagnostic, InputError
from .isolation import ChildDiedError, isolated_from_threads
from .options import DEFAULT_WIDTHS, Options

if TYPE_CHECKING:
    from llvmlite.binding import ModuleRef


class Result:
    """A legalized module."""

    def __init__(
        self,
        text: str,
        binary: bytes | None,
        diagnostics: Sequence[Diagnostic],
        statistics: Mapping[str, int],
    ) -> None:
        #: The module as LLVM IR.
        self.text = text
        #: Warnings and remarks.
        self.diagnostics = tuple(diagnostics)
        #: What the passes did, counted. The keys are for people, and may change.
        self.statistics = statistics
        self._binary = binary

    @property
    def output(self) -> bytes:
        """The module in the format that was asked for."""
        return self.text.encode() if self._binary is None else self._binary

    def to_module(self, context: Any = None) -> ModuleRef:
        """A new llvmlite module, in `context` or else in the global one."""
        from .llvm import parse_for_caller

        return parse_for_caller(self.text, context)


def run(source: str | bytes, options: Options) -> Result:
    from .pipeline import transform  # LLVM loads on first use, and for the command in the child

    return transform(source, options)


def died(death: ChildDiedError) -> InputError:
    hint = "the input may be damaged, or need more memory than there is"
    return InputError(Diagnostic(f"LLVM stopped on this input: {death}", hint=hint))


def legalize(
    source: str | bytes | ModuleRef,
    *,
    passes: str | None = None,
    plugins: Sequence[str | os.PathLike[str]] = (),
    legal_widths: Sequence[int] = DEFAULT_WIDTHS,
    keep_widths: Sequence[int] = (),
    unsupported: Literal["error", "keep"] = "error",
    emit: Literal["ll", "bc", "spirv"] = "ll",
    llvm_version: int | None = None,
    spirv_version: str | None = None,
    spirv_extensions: Sequence[str] = (),
    check: bool = False,
    isolate: bool = False,
) -> Result:
    """Legalize a module given as text, as bitcode or as a `ModuleRef`, which is left untouched.

    The options are those of the command. Damaged bitcode can make LLVM end the process; with
    `isolate` that happens in a child. Raises `InputError`, `UsageError` or `InternalError`.
    """
    options = Options(
        passes=passes,
        plugins=[os.fspath(path) for path in plugins],
        widths=tuple(legal_widths),
        kept_widths=tuple(keep_widths),
        unsupported=unsupported,
        emit=emit,
        llvm_version=llvm_version,
        spirv_version=spirv_version,
        spirv_extensions=tuple(spirv_extensions),
        check=check,
    )
    options.verify()
    if isinstance(source, (bytearray, memoryview)):
        source = bytes(source)
    elif hasattr(source, "as_bitcode") or hasattr(source, "globals"):  # also `llvmlite.ir.Module`
        source = str(source)
    if not isinstance(source, (str, bytes)):
        raise TypeError(f"expected text, bitcode or a ModuleRef, not {type(source).__name__}")
    if not (isolate or check or options.makes_spirv):
        return run(source, options)
    try:
        return isolated_from_threads(partial(run, source, options))
    except ChildDiedError as death:
        raise died(death) from None
