"""Passes, and the context that they run in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..ir.instructions import Instruction
from ..ir.layout import UnsizedTypeError
from ..ir.module import Module
from ..ir.parser import LimitError
from ..ir.symbols import Entity
from ..ir.types import Type
from ..support.diagnostics import Diagnostic, Severity, UnsupportedError
from ..target.actions import Target
from ..target.profile import Profile
from ..target.scan import Scanner


class Context:
    """One run over one module: where it is going, and what passes have to report."""

    def __init__(self, module: Module, profile: Profile) -> None:
        #: The `Module`.
        self.module = module
        self.profile = profile
        #: What is legal from here on, which after softening includes the floats that had to stay.
        self.target = Target(profile)
        self.scanner = Scanner(profile)
        self.pass_name = ""
        self.statistics: Counter[str] = Counter()
        self.diagnostics: list[Diagnostic] = []
        #: For each function that a pass renamed, what it was called.
        self.original_names: dict[str, str] = {}
        #: The illegal types that were left on purpose, by function.
        self.retained: dict[str, set[str]] = {}

    def count(self, event: str, times: int = 1) -> None:
        """Add to what `--stats` prints for the running pass."""
        self.statistics[f"{self.pass_name}: {event}"] += times

    def change_profile(self, change: Callable[[Profile], Profile]) -> None:
        if change(self.profile) != self.profile:
            self.profile = change(self.profile)
            self.target, self.scanner = Target(change(self.target.profile)), Scanner(self.profile)

    def report(
        self,
        severity: Severity,
        message: str,
        entity: Entity | None = None,
        instruction: Instruction | None = None,
        hint: str | None = None,
    ) -> None:
        """Say something at a place. `severity` is "error", "warning", "note" or "remark"."""
        symbol = "@" + entity.name if entity else None
        quote = origin = None
        if instruction:
            quote = (instruction.source or instruction.origin).strip()
            origin = self.module.metadata.position(instruction.attachment("dbg"))
        self.diagnostics.append(Diagnostic(message, severity, symbol, quote, origin, hint))

    def refuse(self, entity: Entity, instruction: Instruction, refusal: UnsupportedError) -> None:
        """Report an instruction that stays between casts, which the user may have asked for."""
        if self.profile.keeps_unsupported:
            self.report("warning", f"left in place: {refusal.reason}", entity, instruction)
        else:
            ways = [refusal.hint]
            if self.profile.is_open_ended:
                ways.append("leave it in place with --unsupported=keep")
            hint = ", or ".join(filter(None, ways)) or None
            self.report("error", refusal.reason, entity, instruction, hint)

    def retain(self, entity: Entity | None, ty: Type) -> None:
        """Tell the final scan that `ty` stays on purpose, in `entity` or in metadata."""
        allowed = self.retained.setdefault(entity.name if entity else "", set())
        if ty.text not in allowed:
            allowed.update([ty.text, *self.scanner.illegal_types(ty.text)])
            for member in ty.members:
                self.retain(entity, member)

    @contextmanager
    def refusals(
        self, entity: Entity | None = None, instruction: Instruction | None = None
    ) -> Iterator[None]:
        """Report what cannot be done as an error, and let the pass look for more."""
        try:
            yield
        except UnsupportedError as refusal:
            self.report(
                "error", refusal.reason, entity, refusal.instruction or instruction, refusal.hint
            )
        except LimitError as limit:
            self.report("error", str(limit), entity)
        except UnsizedTypeError as unsized:
            self.report("error", f"the size of {unsized} is not known", entity)


class Pass(ABC):
    """Changes a module in place.

    Ours set `changed` on each function or global that they alter, which saves looking. What any
    other pass alters is found after it has run.
    """

    #: What `-passes=` calls a pass from a plugin file.
    name = ""
    #: Whether the final scan must find no illegal type once this pass has run.
    legalizes = False

    def retarget(self, profile: Profile) -> Profile:
        """`profile` as this pass's options change it, for itself and those after it."""
        return profile

    @abstractmethod
    def run(self, module: Module, context: Context) -> None:
        """Do the work. A subclass defines this."""
