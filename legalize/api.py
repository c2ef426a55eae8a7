"""The Python entry point."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

from .driver.launch import died, run
from .driver.options import TOOL_TIMEOUT, Options, listed
from .driver.result import Result
from .support.isolation import ChildDiedError, isolated_from_threads
from .target.profile import DEFAULT_WIDTHS, INLINE_BUDGET

if TYPE_CHECKING:
    from llvmlite.binding import ModuleRef


def _names(given: str | Sequence[str]) -> list[str]:
    return listed(given if isinstance(given, str) else ",".join(given))


def legalize(
    source: str | bytes | ModuleRef,
    *,
    passes: str | None = None,
    plugins: Sequence[str | os.PathLike[str]] = (),
    legal_widths: Sequence[int] = DEFAULT_WIDTHS,
    keep_widths: Sequence[int] = (),
    unsupported: Literal["error", "keep"] = "error",
    emit: Literal["ll", "bc", "spirv", "native"] = "ll",
    llvm_version: int | None = None,
    spirv_version: str | None = None,
    spirv_extensions: Sequence[str] = (),
    check: bool = False,
    isolate: bool = False,
    validate: bool | None = None,
    legal_floats: str | Sequence[str] | None = None,
    mcpu: str | Sequence[str] | None = None,
    device: str | Sequence[str] | None = None,
    tool_timeout: float = TOOL_TIMEOUT,
    language: Literal["cl", "clcpp"] | None = None,
    clang: str | os.PathLike[str] | None = None,
    clang_options: Sequence[str] = (),
    translator: str | os.PathLike[str] | None = None,
    entries: Sequence[str] = (),
    ocloc_options: str = "",
    inline_budget: int = INLINE_BUDGET,
) -> Result:
    """Legalize a module given as text, bitcode, SPIR-V, source or a `ModuleRef`, which is copied.

    The options are those of the command. Damaged bitcode can make LLVM end the process; with
    `isolate` that happens in a child. Raises `InputError`, `UsageError` or `InternalError`.
    """
    options = Options(
        passes=passes,
        plugins=[os.fspath(path) for path in plugins],
        widths=tuple(legal_widths),
        kept_widths=tuple(keep_widths),
        floats=None if legal_floats is None else _names(legal_floats),
        mcpu=_names(mcpu or ()),
        devices=_names(device or ()),
        unsupported=unsupported,
        inline_budget=inline_budget,
        emit=emit,
        llvm_version=llvm_version,
        spirv_version=spirv_version,
        spirv_extensions=tuple(spirv_extensions),
        validate=validate,
        check=check,
        tool_timeout=tool_timeout,
        ocloc_options=ocloc_options,
        language=language or "",
        clang=os.fspath(clang or ""),
        clang_options=tuple(clang_options),
        translator=os.fspath(translator or ""),
        entries=[entries] if isinstance(entries, str) else tuple(entries),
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
