"""Helper functions, written with Python's own `if`, `while`, `break` and `return`.

    @routine
    def greatest_divisor(b: RuleBuilder, x: Bits, y: Bits) -> Bits:
        while y != 0:
            x, y = y, x % y
        return x

Calling a routine builds its code. A `while` becomes a loop and an `if` on an IR value a branch,
with phis for the variables that they assign. Any other `if`, and every `for`, is decided while
building.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def routine(function: F) -> F:
    """For a module-level function whose first parameter is the builder of a helper.

    What a loop carries from turn to turn must never be poison.
    """

    @wraps(function)
    def build(*arguments: Any, **keywords: Any) -> Any:
        from .tracing import trace  # few modules need a helper, and start-up counts

        return trace(function, *arguments, **keywords)

    return cast("F", build)
