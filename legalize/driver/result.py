"""What a run gives back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..support.diagnostics import Diagnostic

if TYPE_CHECKING:
    from llvmlite.binding import ModuleRef


class Findings(NamedTuple):
    """What `--verify-only` has to say."""

    #: A line for each illegal type.
    listing: str
    refusals: list[Diagnostic]
    warnings: list[Diagnostic]


class Result:
    """A legalized module."""

    def __init__(
        self,
        text: str,
        binary: bytes | None,
        diagnostics: Sequence[Diagnostic],
        statistics: Mapping[str, int],
        native: bytes | None = None,
    ) -> None:
        #: The module as LLVM IR; empty for SPIR-V that needed nothing, and so was not read.
        self.text = text
        #: Warnings and remarks.
        self.diagnostics = tuple(diagnostics)
        #: What the passes did, counted. The keys are for people, and may change.
        self.statistics = statistics
        #: `ocloc`'s binary, if it was asked for.
        self.native = native
        self._binary = binary

    @property
    def output(self) -> bytes:
        """The module in the format that was asked for."""
        return self.text.encode() if self._binary is None else self._binary

    def to_module(self, context: Any = None) -> ModuleRef:
        """A new llvmlite module, in `context` or else in the global one."""
        from ..toolchain.llvm import parse_for_caller

        return parse_for_caller(self.text, context)
