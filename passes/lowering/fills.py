"""Filling memory with copies of a value."""

from __future__ import annotations

from functools import partial

from legalize.ir.instructions import Access, Call
from legalize.ir.layout import offset_alignment
from legalize.ir.types import VOID
from legalize.ir.values import Undefined, Value

from .builder import Int, Lowered, RuleBuilder
from .integers.operators import Bits
from .memory import Place
from .routines import routine
from .storage import Storage


@routine
def _store_repeatedly(
    b: RuleBuilder, to: Value, pattern: Lowered, count: Int, storage: Storage, like: Access
) -> None:
    left = Bits(b, count)
    while left != 0:
        Place(b, storage, to, like).store(pattern)
        to = b.offset(to, b.layout.alloc_size(pattern.type))
        left -= 1


def fill_with_pattern(
    b: RuleBuilder, storage: Storage, call: Call, to: Value, pattern: Lowered, count: Int
) -> None:
    """`llvm.experimental.memset.pattern`, whose copies lie as in an array."""
    align = offset_alignment(call.alignment(0), b.layout.alloc_size(pattern.type))
    flags = ("volatile",) if call.arguments[3].ones else ()
    each = Access(VOID, [Undefined(pattern.type), to], align, flags)
    name = " ".join(map(str, ["fill", *flags, to.type, pattern.type, count.bits, align]))
    body = partial(_store_repeatedly, storage=storage, like=each)
    b.helpers.call(b, name, body, to, pattern, count, pure=False)
