"""Intrinsics that speak to an optimizer, which the back end would choke on or pass on badly."""

from __future__ import annotations

from legalize.ir.instructions import (
    Call,
)
from legalize.ir.values import (
    TRUE,
    Value,
    constant,
    zero,
)
from legalize.target.profile import BACK_END

from ..table import DeviceBuilder, Table

table = Table()


@table.lowers(
    *"donothing sideeffect fake.use pseudoprobe prefetch var.annotation debugtrap".split(),
    *"codeview.annotation invariant.end experimental.noalias.scope.decl".split(),
    needed_by=BACK_END,
)
def drop_a_hint(b: DeviceBuilder, i: Call) -> None:
    """It computes nothing."""


@table.lowers("assume", when=lambda device, i: bool(i.bundles), needed_by=BACK_END)
def drop_an_assumption_with_bundles(b: DeviceBuilder, i: Call) -> None:
    """The back end dies on a pointer in a bundle."""


@table.lowers(
    *"expect.with.probability ssa.copy annotation ptr.annotation".split(),
    *"launder.invariant.group strip.invariant.group preserve.static.offset".split(),
    needed_by=BACK_END,
)
def keep_the_operand(b: DeviceBuilder, i: Call) -> Value:
    """It gives its first operand back."""
    return i.arguments[0]


@table.lowers("is.constant", "invariant.start", needed_by=BACK_END)
def answer_no(b: DeviceBuilder, i: Call) -> Value:
    """No optimizer follows that could prove a constant, or use the invariant's token."""
    return zero(i.type)


@table.lowers(
    "allow.runtime.check",
    "allow.ubsan.check",
    "experimental.widenable.condition",
    needed_by=BACK_END,
)
def answer_yes(b: DeviceBuilder, i: Call) -> Value:
    """Either answer is right, and this is the one that LLVM's own back ends give."""
    return TRUE


@table.lowers("objectsize", needed_by=BACK_END)
def size_is_unknown(b: DeviceBuilder, i: Call) -> Value:
    """That is always a valid answer."""
    wants_least = i.arguments[1].ones
    return constant(i.type, 0 if wants_least else -1)
