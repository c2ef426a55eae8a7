"""Atomics that devices lack, as a compare-and-swap loop on a 32-bit or wider word."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from legalize.ir.builder import Builder
from legalize.ir.instructions import AtomicUpdate
from legalize.ir.types import I8, I32, IntType
from legalize.ir.values import Value, constant

from ..lowering.routines import routine
from .table import BACK_END, OCLOC, RUNTIME, Device, DeviceBuilder, Table

table = Table()

_UPDATES: dict[str, Callable[..., Value]] = {
    "xchg": lambda b, old, x: x,
    "add": Builder.add,
    "sub": Builder.sub,
    "and": Builder.and_,
    "or": Builder.or_,
    "xor": Builder.xor,
    "nand": lambda b, old, x: b.not_(b.and_(old, x)),
    "min": lambda b, old, x: b.intrinsic("smin", x.type, old, x),
    "max": lambda b, old, x: b.intrinsic("smax", x.type, old, x),
    "umin": lambda b, old, x: b.intrinsic("umin", x.type, old, x),
    "umax": lambda b, old, x: b.intrinsic("umax", x.type, old, x),
    "cmpxchg": lambda b, old, expected, x: b.select(b.icmp("eq", old, expected), x, old),
}


@routine
def _swap_until_unchanged(
    b: Builder, pointer: Value, *operands: Value, like: AtomicUpdate
) -> Value:
    ty = like.accessed
    word = I32 if ty.bits < 32 else ty
    shift: Value = constant(word, 0)
    if ty is not word:
        misalignment = b.and_(b.ptrtoint(pointer, I32), 3)
        pointer, shift = b.element_pointer(I8, pointer, b.neg(misalignment)), b.shl(misalignment, 3)
    orderings = (*like.orderings, "monotonic")[:2]
    # A wrong first guess costs one turn, and saves an atomic load.
    guess: Value = constant(word, 0)
    while True:
        old = b.trunc(b.lshr(guess, shift), ty)
        flipped = b.xor(old, _UPDATES[like.update](b, old, *operands))
        wanted = b.xor(guess, b.shl(b.zext(flipped, word), shift))
        swap = b.cmpxchg(pointer, guess, wanted, word.bits // 8, orderings, like.scope)
        found = b.extract_value(swap, 0)
        if b.icmp("eq", found, guess):
            return old
        guess = found


def _is_missing(device: Device, i: AtomicUpdate) -> bool:
    ty = i.accessed
    return isinstance(ty, IntType) and i.update in _UPDATES and (ty.bits < 32 or i.update == "nand")


@table.lowers("atomicrmw", "cmpxchg", when=_is_missing, needed_by=BACK_END | OCLOC | RUNTIME)
def loop_on_a_word(b: DeviceBuilder, i: AtomicUpdate) -> Value:
    """Intel's compilers build no atomic below 32 bits, and the back end has no `nand`."""
    pointer, *operands = i.operands
    operands = list(map(b.freeze, operands))
    name = " ".join(map(str, ["atomic", i.update, i.accessed, pointer.type, i.scope, *i.orderings]))
    body = partial(_swap_until_unchanged, like=i)
    old = b.helpers.call(b, name, body, pointer, *operands, pure=False)
    if i.opcode == "atomicrmw":
        return old
    return b.aggregate(i.type, [old, b.icmp("eq", old, operands[0])])
