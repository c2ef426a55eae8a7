"""Errors and warnings, and how they read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from .demangling import readable

if TYPE_CHECKING:
    from ..ir.instructions import Instruction

Severity = Literal["error", "warning", "note", "remark"]
IN_SOFTWARE = "arithmetic runs in software"
MAX_SHOWN = 20
_MAX_QUOTED = 200
_COLOURS = {"error": "1;31", "warning": "1;35", "hint": "1;36", "note": "1;36", "remark": "1;34"}


class Diagnostic(NamedTuple):
    message: str
    severity: Severity = "error"
    #: The function or global variable, with its `@`.
    symbol: str | None = None
    #: The instruction, or for a syntax error the line.
    quote: str | None = None
    #: `file:line:column` in the front end's source, from debug info.
    origin: str | None = None
    hint: str | None = None
    #: Where a syntax error is in the input, counted from 1.
    line: int | None = None
    column: int | None = None
    #: A kernel that reaches `symbol`, if that is no kernel itself.
    kernel: str | None = None

    def format(self, path: str = "<input>", colour: bool = False) -> str:
        def label(kind: str) -> str:
            return f"\033[{_COLOURS[kind]}m{kind}:\033[0m" if colour else f"{kind}:"

        place = ":".join(str(part) for part in (path, self.line, self.column) if part)
        within = f"in {self.symbol}: " if self.symbol else ""
        lines = [f"{place}: {label(self.severity)} {readable(within + self.message)}"]
        if self.quote:
            lines += _excerpt(self.quote, self.column)
        if self.origin:
            lines.append(f"{label('note')} from {self.origin}")
        if self.kernel:
            lines.append(f"{label('note')} in the kernel {readable(self.kernel)}")
        if self.hint:
            lines.append(f"{label('hint')} {self.hint}")
        return "\n".join(lines)


def _excerpt(text: str, column: int | None) -> list[str]:
    """At most a screenful of `text`, with a caret under `column`."""
    start = max((column or 0) - _MAX_QUOTED // 2, 0)
    shown = "".join(c if c.isprintable() else " " for c in text[start : start + _MAX_QUOTED])
    if len(text) > start + _MAX_QUOTED:
        shown += " ..."
    lines = [f"    {shown}"]
    if column:
        lines.append(" " * (3 + column - start) + "^")
    return lines


def format_all(diagnostics: Iterable[Diagnostic], path: str, colour: bool = False) -> str:
    """Errors last, and otherwise a note that sums up. Warnings and errors each have a cap."""
    listed, lines = list(diagnostics), []
    for severity in ("remark", "warning", "note", "error"):
        chosen = [d for d in listed if d.severity == severity]
        cap = len(chosen) if severity == "remark" else MAX_SHOWN
        lines += [d.format(path, colour) for d in chosen[:cap]]
        if len(chosen) > cap:
            lines.append(f"{path}: {len(chosen) - cap} more {severity}s are not shown")
    return "\n".join(lines)


def nearest(word: str, known: Iterable[str], otherwise: str) -> str:
    """A hint for a mistyped name."""
    import difflib

    close = difflib.get_close_matches(word, known, n=1)
    return f"did you mean {close[0]}?" if close else otherwise


class LegalizeError(Exception):
    """A run that gave no module. `diagnostics` says why."""

    exit_status = 1

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return format_all(self.diagnostics, "<input>")


class InputError(LegalizeError):
    """The input is invalid, or holds something that cannot be legalized."""


class RejectedError(InputError):
    """The back end or a judge fails on something in the module, and does not say where it is."""


class UsageError(LegalizeError):
    """The options make no sense."""

    exit_status = 2


class InternalError(LegalizeError):
    """A bug in this tool."""

    exit_status = 3

    @classmethod
    def because(cls, reason: str) -> InternalError:
        hint = (
            "this is a bug in igc-legalize; report it with the input file, the command line, "
            "this message and the output of `igc-legalize --version`"
        )
        return cls(Diagnostic(f"internal error: {reason}", hint=hint))


class UnsupportedError(Exception):
    """Raised to decline an instruction. It becomes an error that names the place, and nothing is
    written."""

    def __init__(self, reason: str, hint: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.hint = hint
        self.instruction: Instruction | None = None
