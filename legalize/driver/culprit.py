"""Finds the place in the input of a failure that the back end or a judge reports without one.

It cuts the input, not what the passes made of it, so the place is one that the user wrote.
"""

from __future__ import annotations

import re
import signal
from collections.abc import Callable
from contextlib import suppress

from ..ir.module import Module
from ..ir.symbols import Entity, Function
from ..support.diagnostics import Diagnostic, LegalizeError, RejectedError
from ..support.isolation import ChildDiedError, forked
from ..toolchain.cutting import Cutter, steps_of

SECONDS = 15.0
#: Names and numbers, which change as the module is cut.
_INCIDENTAL = re.compile(r"%[\w.]+|\d+|'[^' ]*'")


class _OutOfTime(BaseException):
    """No `Exception`, so that nothing takes it for the failure of one attempt."""


def placed(fault: Diagnostic, module: Module, attempt: Callable[[str], object]) -> Diagnostic:
    """`fault` with as much of a place as there is time to find. `attempt` repeats the run."""
    if not hasattr(signal, "setitimer"):
        return fault
    try:
        return forked(_Search(fault, module, attempt).run, lambda said: None)
    except (ChildDiedError, LegalizeError):
        return fault


def _gist(fault: Diagnostic) -> str:
    return _INCIDENTAL.sub("", fault.message.partition("\n")[0])


def _least(limit: int, fails: Callable[[int], bool]) -> int:
    """The lowest count from 1 to `limit` that fails, given that `limit` does and 0 does not."""
    low = 0
    while limit - low > 1:
        middle = (low + limit) // 2
        low, limit = (low, middle) if fails(middle) else (middle, limit)
    return limit


def _give_up(number: int, frame: object) -> None:
    raise _OutOfTime


class _Search:
    def __init__(self, fault: Diagnostic, module: Module, attempt: Callable[[str], object]) -> None:
        self._fault, self._module, self._attempt = fault, module, attempt
        self._cutter = Cutter(module)

    def run(self) -> Diagnostic:
        signal.signal(signal.SIGALRM, _give_up)
        signal.setitimer(signal.ITIMER_REAL, SECONDS)
        with suppress(_OutOfTime):
            self._narrow()
            signal.setitimer(signal.ITIMER_REAL, 0)
        return self._fault

    def _fails(self, parts: list[Entity]) -> bool:
        """Whether a module of these fails in the same way."""
        try:
            self._attempt(self._cutter.text(parts))
        except RejectedError as rejection:
            return _gist(rejection.diagnostics[0]) == _gist(self._fault)
        except LegalizeError:
            pass
        return False

    def _needed_parts(self) -> list[Entity]:
        """Parts that fail together, of which the last is to blame. Empty if no part is."""
        if self._fails([]):
            return []
        parts = self._cutter.parts()
        words = set(re.findall(r"[-\w.$]+", self._fault.message))
        for named in [part for part in parts if part.name in words][:2]:
            if self._fails([named]):
                return [named]
        parts = parts[: _least(len(parts), lambda count: self._fails(parts[:count]))]
        if self._fails(parts[-1:]):
            return parts[-1:]
        return parts if self._fails(parts) else []

    def _narrow(self) -> None:
        if not (parts := self._needed_parts()):
            return
        *others, culprit = parts
        self._fault = self._fault._replace(symbol="@" + culprit.name)
        if not isinstance(culprit, Function):
            self._fault = self._fault._replace(quote=culprit.text)
            return

        def fails(count: int) -> bool:
            return self._fails([*others, self._cutter.shortened(culprit, count)])

        metadata = self._module.metadata
        if fails(0):
            quote = culprit.text.partition("\n")[0].removesuffix(" {")
            fields = metadata.fields(culprit.attachment("dbg"))
            file = metadata.fields(fields.get("file")).get("filename")
            origin = f"{file[1:-1]}:{fields['line']}" if file and "line" in fields else None
        else:
            steps = steps_of(culprit)
            count = _least(len(steps), fails)
            if count == len(steps) and not fails(count):  # it is in no step that can run
                return
            step = steps[count - 1]
            quote, origin = step.source.strip(), metadata.position(step.attachment("dbg"))
        self._fault = self._fault._replace(quote=quote, origin=origin)
